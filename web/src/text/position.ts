/** The words for a position that is pasted or dropped on the page. */

import type { Details } from "../engine/calls.ts";
import type { Cell, Certainties } from "../generated/engine.ts";
import { clauses, paragraph } from "./joining.ts";
import { t } from "./message.ts";

function impossible({ numbers, mines, least, most }: Details): string {
  if (Array.isArray(numbers)) {
    const places = (numbers as Cell[])
      .slice(0, 4)
      .map(([x, y]) => t("row {row}, column {column}", { row: y + 1, column: x + 1 }));
    return t(
      "This position is impossible. Check the {count, plural, =1 {number} other {numbers}} at {places}.",
      { count: places.length, places: clauses(places) },
    );
  }
  return paragraph(
    t("This position cannot have {mines, plural, one {# mine} other {# mines}}.", { mines }),
    Number(mines) < Number(least) && t("Its numbers need at least {least}.", { least }),
    Number(mines) > Number(most) && t("It has room for at most {most}.", { most }),
  );
}

const PROBLEMS: Record<string, (details: Details) => string> = {
  impossible,
  "position-large": () => t("That is over 1 MB of text, which is more than any position."),
  "position-empty": () => t("No rows of cells were found. A row looks like 01?? or 0 1 ? ?"),
  "position-tall": ({ count: rows, most }) =>
    t("There are {rows, plural, other {# rows}}, and a board has at most {most}.", { rows, most }),
  "position-size": ({ line, stated, found }) =>
    t("Line {line} says that the board is {stated}, but the rows below it are {found}.", {
      line,
      stated,
      found,
    }),
  "position-edge": ({ line }) =>
    t(
      "Line {line} has blank cells, and no cell is marked as covered. Write ? for each covered cell, and delete any blanks that are only a margin.",
      { line },
    ),
  "position-blank": ({ line, found }) =>
    t("Cell {cell} of line {line} is blank. Write 0 if it is empty, or ? if it is covered.", {
      line,
      cell: found,
    }),
  "position-dots": ({ line, found }) =>
    t(
      "The dots in line {line} could be empty cells or covered ones, since “{found}” is used too. Write empty cells as 0, or use one mark for covered ones.",
      { line, found },
    ),
  "position-text": ({ line }) =>
    t("Line {line} is text, and not a row of cells. A title can only go above the board.", {
      line,
    }),
  "position-run": ({ line, found }) =>
    t(
      "In line {line}, “{found}” is more than one cell. Separate every cell or none, and write empty cells as 0.",
      { line, found },
    ),
  "position-mark": ({ line, found }) =>
    t("In line {line}, “{found}” is not a cell.", { line, found }),
  "position-wide": ({ line, found }) =>
    t("Line {line} has {cells, plural, one {# cell} other {# cells}}, and a row has at most 100.", {
      line,
      cells: found,
    }),
  "position-ragged": ({ line, found }) =>
    t(
      "Line {line} has {cells, plural, one {# cell} other {# cells}}, which is not as many as the rows above it.",
      { line, cells: found },
    ),
};

export const positionText = {
  name: t("Position"),
  paste: t("Paste a position"),
  rows: t("One line for each row"),
  example: "? ? ? ?\n1 2 1 ?\n0 0 1 F",
  marks: t(
    "Write 0 to 8 for an open cell, F or ! for a flag, and ? or x for a covered cell. A .mine file from JSMinesweeper works too.",
  ),
  mines: t("Mines on the whole board"),
  show: t("Show odds"),
  edit: t("Edit"),
  leave: t("Close position"),
  needsMines: t("Enter the number of mines on the whole board, with those that are flagged."),
  usual: t(
    "The text does not say how many mines there are. Check this number, which is the usual one.",
  ),
  problem: (code: string, details: Details) =>
    PROBLEMS[code]?.(details) ?? t("That position cannot be read."),
  summary({ safe, mines, is_cleared }: Certainties): string {
    if (is_cleared) return t("Every covered cell is a mine, so this board is cleared.");
    return paragraph(
      safe
        ? t("{safe, plural, one {# cell is} other {# cells are}} safe.", { safe })
        : t("No cell is proved safe."),
      mines && t("{mines, plural, one {# cell is a mine} other {# cells are mines}}.", { mines }),
      safe ? t("Hint explains why.") : t("Hint gives the best move."),
    );
  },
};
