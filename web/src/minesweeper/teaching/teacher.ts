/**
 * Hints, odds, verdicts, lessons and no-guess deals, which all need the solver. extras.ts loads
 * this module at first need, so a first visit pays nothing for it.
 */

import { Refusal } from "../../engine/calls.ts";
import { ask, wakeSolver } from "../../engine/solver.ts";
import { game } from "../../game/state.ts";
import type { BoardView, Cell } from "../../generated/engine.ts";
import { announce } from "../../platform/announce.ts";
import { notify } from "../../platform/notices.ts";
import { randomHex } from "../../platform/random.ts";
import { paragraph, sentence } from "../../text/joining.ts";
import { text } from "../../text/page.ts";
import { teaching } from "../../text/teaching.ts";
import { chooseBoard, command, send } from "../commands.ts";
import type { Session } from "../session.ts";
import * as state from "../state.ts";
import { levelOf, withLevel } from "../variants.ts";
import { field } from "../viewport.ts";
import { advise, closeAdvice, continueAdvice, dismiss, waitFor } from "./advice.ts";
import { Learn } from "./Learn.tsx";
import { Lesson } from "./lesson.ts";
import { followOdds, toggleOdds } from "./odds.ts";
import { hintPages, proofPages, verdictPage } from "./pages.ts";
import { showPanel, topPanel } from "./panels.tsx";

/**
 * The time limit for dealing a custom no-guess board. The solver limits only its amount of work,
 * which takes longer on a slow device.
 */
const DEALING_MS = 6000;

export class Teacher {
  readonly Learn = Learn;
  readonly wake = wakeSolver;
  readonly stop = closeAdvice;
  private session: Session;
  /** The cell that the present hint is about. A flag on any other cell leaves the hint open. */
  private subject: Cell | undefined;

  constructor(session: Session) {
    this.session = session;
    let seen = state.view.value;
    state.view.subscribe((view) => {
      if (this.outdates(seen, view)) closeAdvice();
      seen = view;
    });
    // A lesson has no view, so a change of board is the only sign that its hint is out of date.
    state.board.subscribe(closeAdvice);
    state.boardMode.subscribe((boardMode) => boardMode || showPanel("lesson"));
    followOdds(() => session.assist());
  }

  /** Gives a hint, or goes on to its next step. After a loss, it gives the verdict. */
  async hint(): Promise<void> {
    if (state.stopped.value) this.session.togglePause();
    if (continueAdvice()) return;
    const { name, start, replayOver } = teaching.hint;
    const [view, boardMode, mines] = [
      state.view.value,
      state.boardMode.value,
      state.board.value.mines,
    ];
    if (view?.status === "ready") return advise(name, [{ title: name, body: start }]);
    if (view && view.status !== "playing") {
      if (boardMode) return advise(name, [{ title: name, body: replayOver }]);
      return state.verdict.value?.explain();
    }
    this.subject = undefined;
    const hint = await waitFor(name, teaching.thinking, async (signal) => {
      if (boardMode instanceof Lesson) return boardMode.help(signal);
      return view && ask("solver.hint", { rows: view.rows, mines, near: field.cursor }, signal);
    });
    if (!hint) return;
    this.session.assist();
    this.subject = hint.cell;
    advise(name, hintPages(hint));
  }

  toggleOdds(): void {
    if (state.view.value?.status !== "playing") return;
    if (state.stopped.value) this.session.togglePause();
    toggleOdds();
  }

  closePanel(): void {
    topPanel()?.close();
  }

  /**
   * Has the solver judge a loss, and offers the verdict. It is recorded even if the player has
   * moved on by then.
   */
  async judge(lost: BoardView, id: string, mines: number): Promise<void> {
    if (!lost.before) return;
    const verdict = await ask("solver.verdict", {
      rows: lost.before,
      mines,
      exploded: lost.exploded,
    });
    const { proof, safest, ...details } = verdict;
    if (!lost.practice) this.session.store.addVerdict(game, id, details);
    if (state.view.value !== lost) return;
    const words = teaching.verdict;
    const page = verdictPage(verdict);
    const takeBack = { label: words.takeBack, run: () => this.session.takeBack() };
    const explain = () =>
      advise(words.name, [page, ...(proof ? proofPages(proof) : [])], [takeBack]);
    state.verdict.set({ title: page.title, explain });
    announce(paragraph(sentence(page.title), page.body, page.spoken, words.offer));
  }

  /** Returns a no-guess layout, or nothing if the player gave up waiting or none was found. */
  async deal(first: Cell): Promise<string[] | undefined> {
    const board = state.board.value;
    const words = teaching.dealing;
    const layout = await waitFor(words.name, words.working, async (closed) => {
      const limit = new AbortController();
      closed.addEventListener("abort", () => limit.abort());
      // The three preset sizes need no time limit: a board is always found for them, and soon.
      if (board.custom) setTimeout(() => limit.abort(), DEALING_MS);
      const given = { variant: board.variant, first, seed: randomHex() };
      return ask("solver.deal", given, limit.signal).catch((error) => {
        if (error instanceof Refusal || limit.signal.aborted) return null;
        throw error;
      });
    });
    if (layout !== null) return layout;
    const run = () => {
      dismiss();
      chooseBoard(withLevel(board, ""));
      command((session) => {
        if (state.status.value === "playing")
          return notify({ id: "deal", message: words.underWay });
        if (state.status.value !== "ready") session.newGame();
        send({ do: "open", cell: first });
      });
    };
    const body = words.noneBody(text.levels[levelOf(board)] ?? "");
    const actions = [{ label: words.ordinary, run }];
    showPanel("advice", { name: words.name, title: words.none, body, actions, close: dismiss });
  }

  /**
   * Returns whether a change of view makes the advice out of date. Flagging a mine on the way to a
   * hint's move does not.
   */
  private outdates(before: BoardView | null, after: BoardView | null): boolean {
    if (!before || after?.status !== "playing") return before !== after;
    if (!this.subject) return before.rows.join() !== after.rows.join();
    const [x, y] = this.subject;
    const opened = ({ rows }: BoardView) => rows.join().replaceAll("F", ".");
    return opened(before) !== opened(after) || before.rows[y]?.[x] !== after.rows[y]?.[x];
  }
}
