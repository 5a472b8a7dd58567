/** What a controller's buttons do: on the board, among the page's buttons, and in a dialog. */
import { device } from "../input/device.ts";
import { type Control, isDirection, listenToGamepads, STEPS } from "../input/gamepad.ts";
import { controlsIn, operate } from "../input/menus.ts";
import { askNewGame, askTeacher, command, send } from "./inbox.ts";
import { goTo, ZOOM_STEP } from "./keyboard.ts";
import { dialog } from "./state.ts";
import { field, viewport } from "./viewport.ts";

const ON_BOARD: Partial<Record<Control, () => void>> = {
  a: () => send({ do: "open", cell: field.cursor }),
  x: () => send({ do: "flag", cell: field.cursor }),
  leftBumper: () => command((session) => session.seekUnfinished(-1)),
  rightBumper: () => command((session) => session.seekUnfinished(1)),
  leftTrigger: () => viewport.zoomBy(1 / ZOOM_STEP),
  rightTrigger: () => viewport.zoomBy(ZOOM_STEP),
};

function press(control: Control): void {
  const open = document.querySelector("dialog[open]");
  if (open) return control === "b" ? dialog.set(null) : operate(open, control);
  if (control === "y") return askNewGame();
  if (control === "start") return command((session) => session.togglePause());
  if (control === "back") return askTeacher((teacher) => teacher.hint());
  if (control === "leftStick") return askTeacher((teacher) => teacher.toggleOdds());
  if (control === "rightStick") return command((session) => session.takeBack());

  const buttons = controlsIn(document.body);
  const amongButtons = buttons.includes(document.activeElement as HTMLElement);
  if (control === "b") {
    if (amongButtons) goTo(field.cursor);
    else (buttons.find((button) => button.closest(".coach")) ?? buttons[0])?.focus();
  } else if (amongButtons) {
    operate(document.body, control);
  } else if (isDirection(control)) {
    goTo(field.step(field.cursor, ...STEPS[control]));
  } else {
    ON_BOARD[control]?.();
    goTo(field.cursor);
  }
}

export function listenToControllers(): void {
  // Whoever picks up a controller means to play, not to press the button last clicked.
  device.watch((name) => name === "controller" && !dialog.value && field.focus());
  listenToGamepads(press);
}
