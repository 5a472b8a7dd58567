/** Keys. Those that act on a cell work while the board, or nothing, has the focus. */
import type { Cell } from "../engine/calls.ts";
import { keyOf } from "../input/keys.ts";
import { askNewGame, askTeacher, closePanel, command, send } from "./inbox.ts";
import { dialog, panel } from "./state.ts";
import { field, viewport } from "./viewport.ts";

const FAR = 1000;
const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-FAR, 0],
  End: [FAR, 0],
  PageUp: [0, -FAR],
  PageDown: [0, FAR],
};
export const ZOOM_STEP = 1.2;

export function goTo(cell: Cell): void {
  field.moveCursor(cell);
  field.focus();
  viewport.reveal(cell);
}

const ON_BOARD: Record<string, (event: KeyboardEvent) => void> = {
  " ": () => send({ do: "open", cell: field.cursor }),
  Enter: () => send({ do: "open", cell: field.cursor }),
  f: () => send({ do: "flag", cell: field.cursor }),
  n: ({ shiftKey }) => command((session) => session.seekUnfinished(shiftKey ? -1 : 1)),
  s: () => command((session) => session.saySurroundings()),
};

const ANYWHERE: Record<string, () => void> = {
  F2: askNewGame,
  p: () => command((session) => session.togglePause()),
  h: () => askTeacher((teacher) => teacher.hint()),
  o: () => askTeacher((teacher) => teacher.toggleOdds()),
  u: () => command((session) => session.takeBack()),
  "?": () => dialog.set("help"),
  "+": () => viewport.zoomBy(ZOOM_STEP),
  "=": () => viewport.zoomBy(ZOOM_STEP),
  "-": () => viewport.zoomBy(1 / ZOOM_STEP),
  0: () => viewport.toggleFit(),
};

export function listenToKeys(): void {
  addEventListener("keydown", (event) => {
    if (dialog.value || event.altKey || event.metaKey || !event.key) return;
    const key = keyOf(event);
    const target = event.target as HTMLElement;
    const step = STEPS[key];
    const pressesControl = target.closest("button, a") && (key === " " || key === "Enter");
    const forBoard = !target.closest("select, input") && !pressesControl;
    if (event.ctrlKey) {
      if (!forBoard || !step || (key !== "Home" && key !== "End")) return;
      goTo(field.step(field.cursor, step[0], step[0]));
    } else if (key === "Escape" && panel.value) {
      closePanel();
    } else if (ANYWHERE[key]) {
      if (!event.repeat) ANYWHERE[key]();
    } else if (forBoard && step) {
      goTo(field.step(field.cursor, ...step));
    } else if (forBoard && ON_BOARD[key]) {
      goTo(field.cursor);
      if (!event.repeat) ON_BOARD[key](event);
    } else return;
    event.preventDefault();
  });
}
