/** Restarting and sharing this deal, and the ways to another. */
import { useState } from "preact/hooks";
import { ShareLink } from "../../shell/Copy.tsx";
import { Dialog } from "../../shell/Dialog.tsx";
import { useGamesInProgress } from "../../shell/Games.tsx";
import { useValue } from "../../shell/observable.ts";
import { solitaireText } from "../../text/solitaire.ts";
import type { Session } from "../session.ts";
import { game, isVisit, variant, view } from "../state.ts";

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
    const fault = session.visit(typed.normalize("NFKC"));
    if (fault) setProblem(fault);
    else close();
  };
  return (
    <>
      <form class="field" noValidate onSubmit={submit}>
        <label for="another">{game === "freecell" ? words.number : words.paste}</label>
        <input
          id="another"
          type="text"
          inputMode={game === "freecell" ? "numeric" : "url"}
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

/** Another variant's game is reached by choosing it. These have no other way back. */
function Waiting({ session, close }: Props) {
  const saves = useGamesInProgress(session.store)?.filter(
    (save) =>
      save.game === game &&
      save.variant !== variant.value &&
      (isVisit(save.variant) || save.variant === session.own),
  );
  if (!saves?.length) return null;
  const resume = (name: string) => {
    close();
    session.load(name);
  };
  return (
    <section class="backup">
      <h3>{words.waiting}</h3>
      {saves.map((save) => (
        <div key={save.variant} class="setting">
          <span id={save.id}>
            {game === "freecell"
              ? solitaireText.dealNumber(`${save.deal}`)
              : solitaireText.variant(save.variant)}
            <small>{solitaireText.clock(save.ms)}</small>
          </span>
          <button type="button" aria-describedby={save.id} onClick={() => resume(save.variant)}>
            {words.resume}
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
  const restart = () => (won ? session.visit(shown.link) : session.step("a"));
  return (
    <Dialog title={solitaireText.thisDeal} narrow onClose={close}>
      <div class="buttons wide">
        <button type="button" disabled={!won && !shown.can_undo} onClick={then(restart)}>
          {words.restart}
        </button>
        {game === "freecell" && (
          <button type="button" disabled={won} onClick={then(() => session.adviser.canWin())}>
            {solitaireText.hint.ask}
          </button>
        )}
      </div>
      {!won && <p class="note outcome">{words.restartNote}</p>}
      <ShareLink label={words.link} path={`${game}/#${shown.link}`} note={words.linkNote} />
      <Another session={session} close={close} />
      <Waiting session={session} close={close} />
    </Dialog>
  );
}
