/** What the page shows. Input and the session change it; the field and the components follow. */
import type { Action, Board, Button, Card, Cell, Reach, Status } from "../engine/calls.ts";
import { Observable } from "../shell/observable.ts";
import { readNote } from "../storage/local.ts";

export type DialogName = "stats" | "settings" | "help" | "custom" | "give-up";

/** What the player does to the board. A null cell is off the board. */
export type Intent =
  | { do: Action; cell: Cell | null }
  | { do: "press" | "release"; button: Button; cell: Cell | null }
  | { do: "let go" };

/** The last visit leaves a note, so that the first frame has the right board. */
export interface Glimpse {
  board: Board;
  underWay: boolean;
}

function isDrawable(board: Board | undefined): board is Board {
  const sides = [board?.width, board?.height];
  return sides.every((side) => Number.isInteger(side) && side && side > 0 && side <= 100);
}

const glimpse = readNote<Glimpse>("minesweeper") ?? {};

export function isOver(now: Status): boolean {
  return now === "won" || now === "lost";
}

export const board = new Observable(
  isDrawable(glimpse.board) ? glimpse.board : FIRST_VIEW.presets[0],
);
export const busy = new Observable(true);
export const status = new Observable<Status>("ready");
export const minesLeft = new Observable(board.value.mines);
export const elapsed = new Observable(0);
/** The clock is stopped in mid-game, for whatever reason. */
export const veiled = new Observable(glimpse.underWay === true);
export const reach = new Observable<Reach>(null);
export const card = new Observable<Card | null>(null);
export const dialog = new Observable<DialogName | null>(null);
