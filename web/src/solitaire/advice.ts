/** Hints, and whether the game can still be won. Both come from the solver's worker. */
import type { Advice } from "../engine/solitaire-calls.ts";
import { ask } from "../engine/solver.ts";
import { device } from "../input/device.ts";
import { text } from "../text/page.ts";
import { solitaireText } from "../text/solitaire.ts";
import type { Session } from "./session.ts";
import { busy, game, message, say, status, view } from "./state.ts";
import { table } from "./table.ts";

const words = solitaireText.hint;
/** An answer that comes sooner than this needs no sign that it is coming. */
const UNNOTICED_MS = 350;

function verdict({ winnable }: Advice): string {
  if (winnable === null) return words.unknown;
  return winnable ? words.yes : view.value?.can_undo ? words.no : words.never;
}

export class Adviser {
  private session: Session;
  private work = new AbortController();

  constructor(session: Session) {
    this.session = session;
  }

  /** The table has changed, so an answer on its way is of no use. */
  drop(): void {
    this.work.abort();
  }

  async hint(): Promise<void> {
    const advice = await this.consult();
    if (!advice) return;
    if (!advice.move) return say(game === "freecell" ? verdict(advice) : words.none);
    const [source, target, count] = advice.move;
    const { cursor } = this.session;
    cursor.putBack();
    table.mark({ source, count }, "hint", [target]);
    cursor.goTo({ source, count }, device.value === "keyboard" || device.value === "controller");
    if (source === "s") return say(words.draw(game, table.cardsOf(source).length > 0));
    const onto = target.startsWith("c") ? table.cardsOf(target).at(-1)?.[1] : null;
    say(words.move(table.cardsOf(source).at(-count)?.[1] ?? "", onto ?? undefined, target, game));
  }

  async canWin(): Promise<void> {
    const advice = await this.consult();
    if (advice) say(verdict(advice));
  }

  private async consult(): Promise<Advice | undefined> {
    if (busy.value || status.value === "won") return;
    this.drop();
    this.work = new AbortController();
    const { signal } = this.work;
    const slow = setTimeout(() => say(words.thinking), UNNOTICED_MS);
    try {
      const advice = await ask("patience.advice", { save: this.session.save }, signal);
      message.set("");
      this.session.assist();
      return advice;
    } catch (error) {
      if (signal.aborted) return;
      console.error(error);
      say(text.partFailed);
    } finally {
      clearTimeout(slow);
    }
  }
}
