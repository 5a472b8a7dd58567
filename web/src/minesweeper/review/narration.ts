/** A replay's moves and remarks as sentences for a screen reader. */

import type { Cell, Frame, Remark } from "../../generated/engine.ts";
import { paragraph, sentence } from "../../text/joining.ts";
import { reviewText } from "../../text/review.ts";
import { field } from "../viewport.ts";

const words = reviewText.player;

/**
 * Returns a cell's row and column in words. They are counted as on the screen, as they are in the
 * cell's accessible name.
 */
function placeOf(cell: Cell): string {
  const [column, row] = field.swap(cell);
  return words.place(column + 1, row + 1);
}

export function describeMove(frame: Frame | undefined): string {
  if (!frame) return "";
  const [, cell, , status, , marks, action, opened] = frame;
  if (action === "undo") return words.move.undone;
  if (!cell) return words.move.offBoard;
  const place = placeOf(cell);
  if (action === "flag" && marks) return words.move[marks === "F" ? "flagged" : "unflagged"](place);
  if (!opened) return words.move.idle(action, place);
  if (status === "lost") return words.move.lost(action, place);
  return words.move.opened(action, place, opened, status === "won");
}

export function describeRemark(remark: Remark): string {
  const safe = remark.safe && words.safeAt(placeOf(remark.safe));
  return paragraph(sentence(words.remarks[remark.kind]), words.explain(remark), safe);
}
