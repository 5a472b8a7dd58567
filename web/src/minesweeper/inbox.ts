/** Carries input to the session, and keeps it while the engine or a saved game is loading. */

import type { Board } from "../engine/calls.ts";
import { changeSetting, settings } from "../shell/settings.ts";
import type { Session } from "./session.ts";
import { board, busy, card, type Intent, minesLeft, reach, status, veiled, view } from "./state.ts";
import type { Teacher } from "./teaching/teacher.ts";
import { levelOf, sizeOf, withLevel } from "./variants.ts";

let session: Session | undefined;
const intents: Intent[] = [];
const commands: ((session: Session) => void)[] = [];

export function send(intent: Intent): void {
  if (session && !busy.value) return session.receive(intent);
  intents.push(intent);
  reach.set(intent.do === "press" && intent.button === "left" ? "cell" : null);
}

export function command(run: (session: Session) => void): void {
  if (session && !busy.value) return run(session);
  commands.push(run);
}

export function askTeacher(run: (teacher: Teacher) => unknown): void {
  command((session) => session.withTeacher(run));
}

export function askNewGame(): void {
  if (!session?.cancelDeal()) command((session) => session.askNewGame());
}

/** This does not wait for a load, since the panel may be the one that cancels it. */
export function closePanel(): void {
  session?.withTeacher((teacher) => teacher.closePanel());
}

export function forgetInput(): void {
  intents.length = 0;
}

/** Shows another board, covered, and forgets input that was meant for the last one. */
export function cover(next: Board): void {
  forgetInput();
  view.set(null);
  board.set(next);
  minesLeft.set(next.mines);
  status.set("ready");
  card.set(null);
  veiled.set(false);
}

/** Changes the size, and keeps the no-guess level. */
export function chooseSize(next: Board): void {
  chooseBoard(withLevel(next, levelOf({ variant: settings.value["minesweeper.board"] })));
}

export function chooseBoard(next: Board): void {
  if (next.custom) changeSetting("minesweeper.custom", sizeOf(next));
  changeSetting("minesweeper.board", next.variant);
  if (next.variant === board.value.variant) return;
  if (session) session.load(next);
  else cover(next);
}

export function connect(started: Session): void {
  session = started;
  busy.watch(() => {
    if (!busy.value) started.catchUp(intents.splice(0));
    while (!busy.value && commands.length) commands.shift()?.(started);
  });
}
