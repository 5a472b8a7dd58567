/** Hints, and whether the game can still be won. Both come from the solver's worker. */

import { ask } from "../engine/solver.ts";
import type { Advice, Plan, SolitaireHint, SolitaireSave } from "../generated/engine.ts";
import { LatestWork, showIfSlow } from "../platform/work.ts";
import { paragraph } from "../text/joining.ts";
import { text } from "../text/page.ts";
import { solitaireText } from "../text/solitaire.ts";
import type { Cursor } from "./cursor.ts";
import { busy, game, message, offer, type Stack, say, status } from "./state.ts";
import { table } from "./table.ts";

const words = solitaireText.hint;

/** What the adviser needs of the session. */
interface Advised {
  readonly save: SolitaireSave;
  /** Stores what the solver has found, and marks the game as assisted. */
  keepPlan(plan: Plan): void;
  move(stack: Stack, target: string | null): boolean;
  step(way: "u", times: number): void;
}

function describe(hint: SolitaireHint, verdict: Advice["verdict"]): string {
  const [source, target, count] = hint.move;
  const cards = table.cardsOf(source);
  const face = source === "s" ? undefined : cards.at(-count)?.[1];
  const onto = target.startsWith("c") ? table.cardsOf(target).at(-1)?.[1] : null;
  return words.move(hint, { face, onto, hasStock: cards.length > 0 }, verdict, game);
}

export class Adviser {
  private session: Advised;
  private cursor: Cursor;
  private work = new LatestWork();
  /** What the solver is being asked now, if anything. */
  private question: "move" | "verdict" | undefined;

  constructor(session: Advised, cursor: Cursor) {
    this.session = session;
    this.cursor = cursor;
    // A hint's words, its button and its marks come and go together.
    table.onUnhinted = () => offer.value?.play && message.set("");
    offer.listen((now) => now?.play || table.unhint());
  }

  /** Cancels any request to the solver, and takes away its answer. */
  drop(): void {
    this.work.restart();
    this.question = undefined;
    if (offer.value) message.set("");
  }

  /** Stops a search, or puts its answer away. Returns whether there was either. */
  dismiss(): boolean {
    const wasActive = Boolean(this.question || offer.value);
    if (offer.value?.cancel) offer.value.cancel();
    else this.drop();
    return wasActive;
  }

  /** Plays the hint that is shown. Returns whether there was one. */
  play(): boolean {
    const play = offer.value?.play;
    play?.();
    return Boolean(play);
  }

  async hint(): Promise<void> {
    const advice = await this.consult("move");
    if (!advice) return;
    const { hint, verdict } = advice;
    if (!hint) return this.answer(advice, verdict === "unknown" ? words.none : undefined);
    const [source, target, count] = hint.move;
    const stack = { source, count };
    this.cursor.putBack();
    // The focus leaves the Hint button, so that Enter plays the move.
    this.cursor.goTo(stack);
    say(describe(hint, verdict), {
      play: () => this.session.move(stack, source === "s" ? null : target),
      back: this.wayBack(advice),
    });
    table.mark(stack, "hint", [target]);
    table.reveal(stack);
  }

  async canWin(): Promise<void> {
    const advice = await this.consult("verdict");
    if (advice) this.answer(advice);
  }

  private answer(advice: Advice, said = words.verdicts[advice.verdict]): void {
    const more = advice.back ? words.wasWinnable(advice.back) : words.undoSome;
    say(paragraph(said, advice.verdict === "no" && more), { back: this.wayBack(advice) });
  }

  private wayBack({ back }: Advice) {
    return back ? () => this.session.step("u", back) : undefined;
  }

  private async consult(question: "move" | "verdict"): Promise<Advice | undefined> {
    // Asking again would only start the same search from its beginning.
    if (busy.value || status.value === "won" || this.question === question) return;
    this.drop();
    this.question = question;
    const { signal } = this.work;
    try {
      const given = { save: this.session.save, wants_move: question === "move" };
      const advice = await showIfSlow(ask("solitaire.advice", given, signal), () =>
        say(words.thinking, { cancel: () => this.drop() }),
      );
      if (signal.aborted) return;
      this.drop();
      this.session.keepPlan(advice.plan);
      return advice;
    } catch (error) {
      if (signal.aborted) return;
      this.drop();
      console.error(error);
      say(text.partFailed);
    }
  }
}
