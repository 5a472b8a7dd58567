/** Finds the next place to play, and reads out what is around the cursor. */
import { routeKeys } from "../game/keys.ts";
import type { Cell } from "../generated/engine.ts";
import { announce } from "../platform/announce.ts";
import { paragraph } from "../text/joining.ts";
import { speechText } from "../text/moves.ts";
import { text } from "../text/page.ts";
import { command } from "./commands.ts";
import { goTo } from "./cursor.ts";
import { nameOf } from "./field.ts";
import { atCursor } from "./keyboard.ts";
import { stopped } from "./state.ts";
import { field } from "./viewport.ts";

const words = speechText;

/** Moves the cursor to the next unfinished number on the screen, or with -1 the one before. */
export function seekUnfinished(way: 1 | -1): void {
  command((session) => {
    if (stopped.value) return;
    const total = field.columns * field.rows;
    const order = (cell: Cell) => {
      const [column, row] = field.swap(cell);
      return row * field.columns + column;
    };
    const ahead = (cell: Cell) => ((order(cell) - order(field.cursor)) * way + total - 1) % total;
    const [next] = [...session.unfinished()].sort((a, b) => ahead(a) - ahead(b));
    if (next) goTo(next);
    else announce(words.noUnfinished);
  });
}

/** Reads out the cursor's neighbours, grouped by what they show. */
function saySurroundings(): void {
  if (stopped.value) return announce(text.paused);
  const [column, row] = field.swap(field.cursor);
  const groups = new Map<string, string[]>();
  words.directions.forEach((direction, index) => {
    const place = index < 4 ? index : index + 1;
    const mark = field.markAt(
      field.swap([column + (place % 3) - 1, row + Math.floor(place / 3) - 1]),
    );
    if (mark) groups.set(nameOf(mark), [...(groups.get(nameOf(mark)) ?? []), direction]);
  });
  announce(paragraph(...[...groups].map(([name, directions]) => words.group(name, directions))));
}

export function listenToSurroundingsKeys(): void {
  const n = atCursor(({ shiftKey }) => seekUnfinished(shiftKey ? -1 : 1));
  routeKeys({ anywhere: {}, onGame: { n, s: atCursor(() => command(saySurroundings)) } });
}
