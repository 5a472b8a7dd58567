/** Restarting and sharing this deal, and the ways to another. */

import { useState } from "preact/hooks";
import { useGamesInProgress } from "../../game/Games.tsx";
import type { SolitaireSave } from "../../generated/engine.ts";
import { useValue } from "../../platform/useValue.ts";
import { solitaireText } from "../../text/solitaire.ts";
import { ShareLink } from "../../ui/Copy.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import type { Session } from "../session.ts";
import { game, isSingleDeal, traits, variant, view } from "../state.ts";

const words = solitaireText.deal;

interface Props {
  session: Session;
  close(): void;
}

function Another({ session, close }: Props) {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState<string>();
  const submit = (event: Event) => {
    event.preventDefault();
    const fault = session.openDeal(typed);
    if (fault) setProblem(fault);
    else close();
  };
  return (
    <>
      <form class="field" noValidate onSubmit={submit}>
        <label for="another">{traits.numbered ? words.number : words.paste}</label>
        <input
          id="another"
          type="text"
          inputMode={traits.numbered ? "numeric" : "url"}
          autocomplete="off"
          spellcheck={false}
          value={typed}
          aria-invalid={problem !== undefined}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit">{words.play}</button>
      </form>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}

/**
 * Lists the games in progress that the variant picker does not lead to: single deals, and the
 * player's own game while such a deal is shown.
 */
function Waiting({ session, close }: Props) {
  const saves = useGamesInProgress(session.store)?.filter(
    (save) =>
      save.game === game &&
      save.variant !== variant.value &&
      (isSingleDeal(save.variant) || save.variant === session.own),
  );
  if (!saves?.length) return null;
  const resume = (name: string) => {
    close();
    session.open(name);
  };
  return (
    <section class="backup">
      <h3>{words.waiting}</h3>
      {saves.map((save) => (
        <div key={save.variant} class="setting">
          <span id={save.id}>
            {traits.numbered
              ? solitaireText.dealNumber((save as SolitaireSave).deal)
              : solitaireText.variant(save.variant, game)}
            <small>{solitaireText.clock(save.ms)}</small>
          </span>
          <button type="button" aria-describedby={save.id} onClick={() => resume(save.variant)}>
            {isSingleDeal(save.variant) ? words.resume : solitaireText.backToOwn}
          </button>
        </div>
      ))}
    </section>
  );
}

export function Deal({ session, close }: Props) {
  const shown = useValue(view);
  if (!shown) return null;
  const won = shown.status === "won";
  const then = (run: () => void) => () => {
    close();
    run();
  };
  const restart = () => (won ? session.openDeal(shown.link) : session.step("a"));
  return (
    <Dialog title={words.title} narrow onClose={close}>
      <div class="buttons wide">
        <button type="button" disabled={!won && !shown.can_undo} onClick={then(restart)}>
          {words.restart}
        </button>
      </div>
      <p class="note outcome">{won ? words.practiceNote : words.restartNote}</p>
      {!won && (
        <div class="buttons wide">
          <button type="button" onClick={then(() => session.adviser.canWin())}>
            {solitaireText.hint.ask}
          </button>
        </div>
      )}
      <ShareLink label={words.link} path={`${game}/#${shown.link}`} note={words.linkNote} />
      <Another session={session} close={close} />
      <Waiting session={session} close={close} />
    </Dialog>
  );
}
