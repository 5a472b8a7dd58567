/** Replays, charts, sharing and files. The session loads it at first need. */
import type { Replay } from "../../engine/review-tasks.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { notify, withdraw } from "../../shell/notices.ts";
import { useValue } from "../../shell/observable.ts";
import { reviewText as words } from "../../text/review.ts";
import { nameOfBoard } from "../dialogs/Stats.tsx";
import type { Session } from "../session.ts";
import { dialog, view } from "../state.ts";
import { Charts } from "./Charts.tsx";
import { DAILY, Daily, DailyResult } from "./Daily.tsx";
import { openFile } from "./files.ts";
import { Game } from "./Game.tsx";
import { type Page, page, show, showGame } from "./pages.ts";
import { Replays } from "./Replays.tsx";
import { shelved, tidy, titleOf } from "./shelf.ts";
import { openLink, practise } from "./visiting.ts";
import { report } from "./watching.tsx";

/** Work that ends sooner than this shows no sign of itself. */
const UNNOTICED_MS = 400;

function contents(session: Session, shown: Page) {
  if (shown.name === "game") {
    const date = shown.subject.id?.match(/^daily-(.*)/)?.[1];
    const body = (
      <>
        <Game session={session} subject={shown.subject} />
        {date && <DailyResult session={session} date={date} />}
      </>
    );
    return [words.game.title, body] as const;
  }
  if (shown.name === "charts") {
    const size = shown.variant
      .match(/^\d+x\d+-\d+/)?.[0]
      .replace("x", " × ")
      .replace("-", ", ");
    const title = `${nameOfBoard(shown)}${size ? ` · ${size}` : ""}`;
    return [title, <Charts key="charts" session={session} variant={shown.variant} />] as const;
  }
  if (shown.name === "daily")
    return [words.daily.title, <Daily key="daily" session={session} />] as const;
  return [words.replays.title, <Replays key="replays" session={session} />] as const;
}

export class Review {
  readonly show = show;
  private session: Session;

  constructor(session: Session) {
    this.session = session;
  }

  readonly Dialog = ({ close }: { close(): void }) => {
    const shown = useValue(page);
    const [title, body] = contents(this.session, shown);
    const { from } = shown;
    const back = from === null ? undefined : () => (from ? show(from) : dialog.set("stats"));
    const narrow = shown.name === "game" || shown.name === "daily";
    return (
      <Dialog key={shown.name} title={title} narrow={narrow} onClose={close}>
        {back && (
          <button type="button" class="link back" onClick={back}>
            {words.back}
          </button>
        )}
        {body}
      </Dialog>
    );
  };

  /** The game that has just ended on the board. It need not have been stored. */
  async showEnding(): Promise<void> {
    const { save, store } = this.session;
    const title = titleOf({ ...view.value, variant: save.variant });
    await store.settled();
    const ended = (await shelved(save.id).catch(() => undefined))?.ended;
    showGame({ id: save.id, title, ended, replay: save as unknown as Replay });
  }

  playAgain(): Promise<void> {
    return this.attempt(practise(this.session, this.session.save as unknown as Replay));
  }

  tidy(): Promise<void> {
    return tidy().catch(console.error);
  }

  openFile(file: File): Promise<void> {
    return this.attempt(openFile(this.session, file));
  }

  /** Follows the end of the page's address, if that is one of ours. */
  async arrive(hash: string): Promise<void> {
    const name = hash.slice(1).toLowerCase();
    const isDaily = name.match(/^[a-z]*/)?.[0] === DAILY;
    if (!isDaily && !name.startsWith("board") && !"board".startsWith(name)) return;
    // The game is saved, and a reload must not open the link over whatever is played next.
    history.replaceState(null, "", location.pathname + location.search);
    if (isDaily) show({ name: DAILY, from: null });
    else await this.attempt(openLink(this.session, hash));
  }

  private async attempt(work: Promise<void>): Promise<void> {
    withdraw("review");
    const slow = setTimeout(() => notify({ id: "opening", message: words.working }), UNNOTICED_MS);
    await work.catch((error) => {
      // A dialog would hide the message.
      dialog.set(null);
      report(error);
    });
    clearTimeout(slow);
    withdraw("opening");
  }
}
