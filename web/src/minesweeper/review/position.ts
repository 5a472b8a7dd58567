/** A position that was pasted or dropped. It is shown on the main board, with its odds and hints. */

import { Refusal } from "../../engine/calls.ts";
import { ask } from "../../engine/solver.ts";
import type { Cell, Certainties } from "../../generated/engine.ts";
import { plainCharacters } from "../../platform/typed-text.ts";
import { positionText as words } from "../../text/position.ts";
import { cover } from "../display.ts";
import type { Session } from "../session.ts";
import * as state from "../state.ts";
import { showPanel } from "../teaching/panels.tsx";
import { field } from "../viewport.ts";
import { show, type TypedText } from "./pages.ts";

let boards = 0;

interface Solved {
  rows: string[];
  mines: number;
  found: Certainties;
}

/** Nothing is known of what lies under a covered cell, so cells can be flagged but not opened. */
class PositionMode implements state.BoardMode {
  readonly newGame: () => unknown;
  private rows: string[];
  private mines: number;

  constructor(rows: string[], mines: number, leave: () => unknown) {
    this.rows = rows;
    this.mines = mines;
    this.newGame = leave;
  }

  receive(intent: state.Intent): void {
    if (intent.do === "let go" || !intent.cell || state.dialog.value) return;
    // A hint is about the cells nearest to the cursor.
    field.moveCursor(intent.cell);
    const isRightClick = intent.do === "press" && intent.button === "right";
    if (isRightClick || intent.do === "flag" || intent.do === "mark") this.toggleFlag(intent.cell);
  }

  unfinished(): Cell[] {
    return [];
  }

  draw(isCleared = state.status.value === "won"): void {
    const { rows } = this;
    const mines_left = this.mines - rows.join("").replace(/[^F]/g, "").length;
    const status = isCleared ? "won" : "playing";
    field.draw(rows);
    state.minesLeft.set(mines_left);
    state.status.set(status);
    const rest = { ms: 0, assisted: false, practice: false, before: null, exploded: [] };
    state.view.set({ rows, status, mines_left, ...rest });
  }

  private toggleFlag([x, y]: Cell): void {
    const row = this.rows[y] ?? "";
    const mark = { ".": "F", F: "." }[row[x] ?? ""];
    if (!mark) return;
    const changed = row.slice(0, x) + mark + row.slice(x + 1);
    this.rows = this.rows.map((other, index) => (index === y ? changed : other));
    this.draw();
  }
}

function showOnBoard(session: Session, typed: TypedText, position: Solved): void {
  const { rows, mines, found } = position;
  const close = () => session.comeBack();
  const mode = new PositionMode(rows, mines, close);
  state.dialog.set(null);
  session.standAside(mode);
  const size = { width: rows[0]?.length ?? 0, height: rows.length, mines };
  cover({ variant: `position:${++boards}`, custom: false, ...size });
  mode.draw(found.is_cleared);
  state.odds.set(!found.is_cleared);
  const edit = { label: words.edit, run: () => show({ name: "position", typed, from: null }) };
  const [name, body, closeLabel] = [words.name, words.summary(found), words.leave];
  showPanel("lesson", { name, title: name, body, actions: [edit], closeLabel, close });
  // The board cannot take the focus until the dialog has gone.
  setTimeout(() => field.focus());
}

/**
 * Shows a position on the board. If it cannot, it returns the text with the reason, and with the
 * usual number of mines if none was given and the size is a preset's.
 */
export async function tryPosition(
  session: Session,
  { text, mines: given }: TypedText,
  signal?: AbortSignal,
): Promise<(TypedText & { refusal?: Refusal }) | undefined> {
  let mines = plainCharacters(given).trim();
  try {
    await ask("solver.check_position_size", { size: text.length }, signal);
    const read = await ask("solver.read_position", { text: plainCharacters(text) }, signal);
    const { rows } = read;
    mines ||= `${read.mines ?? ""}`;
    if (!/^\d{1,5}$/.test(mines)) {
      const fits = ({ width, height }: { width: number; height: number }) =>
        width === rows[0]?.length && height === rows.length;
      const usual = mines ? undefined : FIRST_VIEW.presets.find(fits)?.mines;
      return { text, mines: `${usual ?? mines}`, problem: usual ? words.usual : words.needsMines };
    }
    const found = await ask("solver.certainties", { rows, mines: Number(mines) }, signal);
    showOnBoard(session, { text, mines: given }, { rows, mines: Number(mines), found });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return {
      text,
      mines: given,
      problem: words.problem(error.code, error.details),
      refusal: error,
    };
  }
  return undefined;
}

/** Shows a position, or else asks the player to mend it. Returns false if the text has no rows. */
export async function openPosition(session: Session, text: string): Promise<boolean> {
  const typed = await tryPosition(session, { text, mines: "" });
  if (typed?.refusal?.code === "position-empty") return false;
  if (typed?.refusal?.code === "position-large") throw typed.refusal;
  if (typed) show({ name: "position", typed, from: null });
  return true;
}

/** Opens a file as a position. Returns false if it is not one. */
export async function openPositionFile(session: Session, file: File): Promise<boolean> {
  // Unlike `file.text()`, this reader follows a byte order mark, so it reads UTF-16 too.
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsText(file);
  });
  const text = `${reader.result ?? ""}`;
  return !text.includes("\0") && openPosition(session, text);
}
