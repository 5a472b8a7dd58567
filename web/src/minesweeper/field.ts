/**
 * The board: a grid of elements for assistive technology and for programs, over the canvas that
 * people see. It shows the rows that it is given, and knows no rule.
 */
import type { BoardSize, Cell, PressedArea } from "../generated/engine.ts";
import type { Point } from "../input/point.ts";
import { text } from "../text/page.ts";
import { BoardCanvas } from "./canvas.ts";

const STATES: Record<string, string> = {
  ".": "covered",
  F: "flag",
  "*": "mine",
  "!": "exploded",
  X: "wrong-flag",
};

function stateOf(mark: string): string {
  return STATES[mark] ?? mark;
}

export function nameOf(mark: string): string {
  return text.field.states[stateOf(mark)] ?? mark;
}

/** A cell whose mark has changed. `index` is its number in the screen's row order. */
export interface Change {
  index: number;
  before: string;
  after: string;
}

function element(role: string): HTMLElement {
  const made = document.createElement("div");
  made.setAttribute("role", role);
  return made;
}

/** Extra marks that another module draws on the cells, such as hints and odds. */
export interface CellAnnotations {
  /** Marks a cell's element, and returns its name with words for those marks. */
  apply(cell: Cell, state: string, name: string): string;
  redraw(): void;
  clear(): void;
}

/**
 * The grid of cells. A `Cell` is a position in the engine's coordinates, and a "place" is a
 * position on the screen. The two differ when the board is turned upright, which swaps its rows and
 * columns.
 */
export class Field {
  readonly grid = element("grid");
  readonly canvas = new BoardCanvas();
  columns = 0;
  rows = 0;
  cursor: Cell = [0, 0];
  annotations: CellAnnotations | undefined;
  private upright = false;
  private marks: string[] = [];
  private cells: HTMLElement[] = [];
  private pressed: HTMLElement[] = [];

  constructor() {
    this.grid.className = "grid";
    this.grid.setAttribute("aria-label", text.field.name);
    // A screen reader can move the focus by itself, and the cursor has to follow.
    this.grid.addEventListener("focusin", (event) => {
      const cell = this.cellOf(event.target);
      if (cell) this.moveCursor(cell);
    });
  }

  /** Shows this board, covered. */
  cover({ width, height }: BoardSize, upright: boolean): void {
    this.marks = Array(height).fill(".".repeat(width));
    this.annotations?.clear();
    this.cursor = [width >> 1, height >> 1];
    this.build(upright);
  }

  /** Returns whether that turned the board. */
  turn(upright: boolean): boolean {
    const turns = upright !== this.upright;
    if (turns) this.build(upright);
    return turns;
  }

  draw(marks: string[]): Change[] {
    const [earlier, changes] = [this.marks, [] as Change[]];
    this.marks = marks;
    marks.forEach((row, y) => {
      if (row === earlier[y]) return;
      for (let x = 0; x < row.length; x++) {
        const [before = ".", after = "."] = [earlier[y]?.[x], row[x]];
        if (before === after) continue;
        const index = this.indexOf([x, y]);
        this.canvas.set(index, after);
        this.describe([x, y]);
        changes.push({ index, before, after });
      }
    });
    return changes;
  }

  markAt([x, y]: Cell): string | undefined {
    return this.marks[y]?.[x];
  }

  /** Turns a cell into a place, or a place into a cell. */
  swap([x, y]: Cell): Cell {
    return this.upright ? [y, x] : [x, y];
  }

  /** Returns the cell that is some steps away on the screen, stopping at the edge. */
  step(from: Cell, dx: number, dy: number): Cell {
    const [column, row] = this.swap(from);
    const within = (value: number, size: number) => Math.max(0, Math.min(size - 1, value));
    return this.swap([within(column + dx, this.columns), within(row + dy, this.rows)]);
  }

  cellAt({ clientX, clientY }: Point): Cell | null {
    const { left, top, width, height } = this.grid.getBoundingClientRect();
    const column = Math.floor(((clientX - left) / width) * this.columns);
    const row = Math.floor(((clientY - top) / height) * this.rows);
    const cell = this.swap([column, row]);
    return this.markAt(cell) ? cell : null;
  }

  cellOf(target: EventTarget | null): Cell | null {
    const index = this.cells.indexOf(target as HTMLElement);
    return index < 0 ? null : this.swap([index % this.columns, Math.floor(index / this.columns)]);
  }

  elementOf(cell: Cell): HTMLElement | undefined {
    return this.markAt(cell) ? this.cells[this.indexOf(cell)] : undefined;
  }

  /**
   * Moves the cursor. Only the cursor's cell is in the tab order, and only its accessible name
   * includes its row and column.
   */
  moveCursor(cell: Cell): void {
    const before = this.cursor;
    if (before[0] === cell[0] && before[1] === cell[1]) return;
    this.cursor = cell;
    this.describe(cell);
    this.describe(before);
    const focused = this.grid.contains(document.activeElement);
    this.elementOf(cell)?.setAttribute("tabindex", "0");
    if (focused) this.focus();
    this.elementOf(before)?.removeAttribute("tabindex");
  }

  focus(): void {
    this.elementOf(this.cursor)?.focus({ preventScroll: true });
  }

  press(cell: Cell | null, pressedArea: PressedArea): void {
    for (const item of this.pressed) item.classList.remove("pressed");
    const steps = pressedArea === "around" ? [-1, 0, 1] : [0];
    const cells =
      cell && pressedArea
        ? steps.flatMap((dy) => steps.map((dx): Cell => [cell[0] + dx, cell[1] + dy]))
        : [];
    this.pressed = cells.flatMap((one) => (this.markAt(one) === "." && this.elementOf(one)) || []);
    for (const item of this.pressed) item.classList.add("pressed");
  }

  private indexOf(cell: Cell): number {
    const [column, row] = this.swap(cell);
    return row * this.columns + column;
  }

  private build(upright: boolean): void {
    const focused = this.grid.contains(document.activeElement);
    this.upright = upright;
    [this.columns, this.rows] = this.swap([this.marks[0]?.length ?? 0, this.marks.length]);
    const row = element("row");
    const cell = element("gridcell");
    cell.className = "cell";
    cell.dataset.state = stateOf(".");
    cell.setAttribute("aria-label", nameOf("."));
    for (let column = 0; column < this.columns; column++) row.append(cell.cloneNode());
    const rows = Array.from({ length: this.rows }, () => row.cloneNode(true) as HTMLElement);
    this.grid.replaceChildren(...rows);
    this.cells = rows.flatMap((row) => [...row.children] as HTMLElement[]);

    this.canvas.cover(this.columns, this.rows);
    const marks = this.marks;
    this.marks = marks.map((row) => ".".repeat(row.length));
    this.draw(marks);
    this.annotations?.redraw();
    this.describe(this.cursor);
    this.elementOf(this.cursor)?.setAttribute("tabindex", "0");
    if (focused) this.focus();
  }

  /** Brings a cell's element up to date. */
  describe(cell: Cell): void {
    const mark = this.markAt(cell) ?? ".";
    const item = this.elementOf(cell);
    let name = nameOf(mark);
    name = this.annotations?.apply(cell, stateOf(mark), name) ?? name;
    if (mark !== "." && item && item.className !== "cell") item.className = "cell";
    if (cell[0] === this.cursor[0] && cell[1] === this.cursor[1]) {
      const [column, row] = this.swap(cell);
      name = text.field.at(name, column + 1, row + 1);
    }
    item?.setAttribute("data-state", stateOf(mark));
    item?.setAttribute("aria-label", name);
  }
}
