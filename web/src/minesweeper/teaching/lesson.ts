/** A lesson. It uses the main board, and so takes every kind of input. The game waits meanwhile. */

import { ask } from "../../engine/solver.ts";
import type { Action, Cell, Exercise, Proof } from "../../generated/engine.ts";
import { randomHex } from "../../platform/random.ts";
import { changeSetting } from "../../platform/settings.ts";
import { playSound } from "../../platform/sound.ts";
import { paragraph } from "../../text/joining.ts";
import { learning } from "../../text/lessons.ts";
import { teaching } from "../../text/teaching.ts";
import { cover } from "../display.ts";
import type { Session } from "../session.ts";
import * as state from "../state.ts";
import { field } from "../viewport.ts";
import { closeAdvice, reportFault, waitFor } from "./advice.ts";
import { spokenArea } from "./pages.ts";
import { focusMainAction, type Page, type Panel, showPanel } from "./panels.tsx";

const DRILLS = 3;
let boards = 0;

export class Lesson implements state.BoardMode {
  private session: Session;
  private names: string[];
  private exercise: Exercise | undefined;
  /** The number of the present drill, or 0 on the lesson's own board. */
  private turn = 0;
  private moves = Promise.resolve();

  constructor(session: Session, names: string[]) {
    this.session = session;
    this.names = names;
  }

  async begin(name: string, turn = 0): Promise<void> {
    const seed = turn ? randomHex() : null;
    const exercise = await waitFor(learning.name, teaching.thinking, (signal) =>
      ask("solver.exercise", { lesson: name, seed }, signal),
    );
    if (!exercise) return;
    const { rows, mines } = exercise;
    const size = { width: rows[0]?.length ?? 0, height: rows.length, mines };
    this.session.standAside(this);
    cover({ variant: `lesson+${++boards}`, custom: false, ...size });
    state.status.set("playing");
    this.turn = turn;
    this.show(exercise);
    // The board cannot take the focus until any dialog has gone.
    setTimeout(() => field.focus());
  }

  receive(intent: state.Intent): void {
    if (intent.do === "let go") return state.pressedArea.set(null);
    let action: Action | undefined;
    if ("button" in intent) {
      const [pressed, right] = [intent.do === "press", intent.button === "right"];
      const flags = pressed && right && !state.pressedArea.value;
      action = flags ? "flag" : !pressed && state.pressedArea.value ? "open" : undefined;
      state.pressedArea.set(pressed && !flags ? "cell" : null);
      const covered = intent.cell && field.markAt(intent.cell) === ".";
      if (action === "open" && intent.button !== "left" && covered) return;
    } else action = intent.do;
    const [{ cell }, board] = [intent, state.board.value];
    if (!action || !cell) return;
    this.moves = this.moves
      .then(() => (board === state.board.value ? this.play(action, cell) : undefined))
      .catch(reportFault);
  }

  newGame(): void {
    if (this.exercise)
      this.begin(this.exercise.lesson, this.turn + Number(this.solved || !this.turn));
  }

  unfinished(): Cell[] {
    return this.exercise?.unfinished ?? [];
  }

  help(signal: AbortSignal): Promise<Proof | undefined> {
    const { exercise } = this;
    if (!exercise || this.solved) return Promise.resolve(undefined);
    return ask("solver.exercise_hint", { exercise, near: field.cursor }, signal);
  }

  private get solved(): boolean {
    return !this.exercise?.goal.length;
  }

  private async play(action: Action, cell: Cell): Promise<void> {
    const before = this.exercise;
    if (!before || this.solved) return;
    const { exercise, refused } = await ask("solver.attempt", { exercise: before, action, cell });
    if (before !== this.exercise || state.boardMode.value !== this) return;
    field.moveCursor(cell);
    if (refused === undefined && exercise.rows.join() === before.rows.join()) return;
    closeAdvice();
    if (refused !== undefined) return this.show(exercise, learning.refused(refused));
    const nearer = exercise.goal.length < before.goal.length;
    const flagged = exercise.mines_left !== before.mines_left;
    playSound(!exercise.goal.length ? "won" : flagged ? "flag" : "open");
    const unflagged = exercise.mines_left > before.mines_left;
    this.show(
      exercise,
      unflagged ? undefined : nearer || flagged ? learning.right : learning.alsoRight,
    );
  }

  private show(exercise: Exercise, remark?: string): void {
    this.exercise = exercise;
    field.draw(exercise.rows);
    state.minesLeft.set(exercise.mines_left);
    const close = () => this.session.comeBack();
    const page = this.solved ? this.congratulate(exercise) : this.instruct(exercise, remark);
    showPanel("lesson", { ...page, name: learning.name, closeLabel: learning.leave, close });
    if (this.solved) focusMainAction();
  }

  private instruct({ lesson, goal, flags, area }: Exercise, remark?: string): Page {
    const { title = lesson, body, task } = learning.lessons[lesson] ?? {};
    const told = paragraph(remark ?? (this.turn ? task : body), learning.left(goal.length, flags));
    if (this.turn) return { title: learning.drill(title, this.turn, DRILLS), body: told };
    if (!area) return { title, body: told };
    return { title, body: told, area, spoken: remark ? undefined : spokenArea(area) };
  }

  private congratulate({ lesson }: Exercise): Page & Pick<Panel, "actions"> {
    const title = learning.solved;
    if (this.turn < DRILLS) {
      const actions = [{ label: teaching.next, run: () => this.newGame() }];
      return { title, body: this.turn ? learning.toNextDrill : learning.toDrills, actions };
    }
    changeSetting(`minesweeper.learned.${lesson}`, true);
    const next = this.names[this.names.indexOf(lesson) + 1];
    const action = next
      ? { label: learning.nextLesson, run: () => this.begin(next) }
      : { label: teaching.done, run: () => this.session.comeBack() };
    return { title, body: next ? learning.learned : learning.allLearned, actions: [action] };
  }
}
