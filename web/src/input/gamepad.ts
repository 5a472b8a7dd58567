/** Reads game controllers with the standard mapping. */
import { device } from "./device.ts";

export type Direction = "up" | "down" | "left" | "right";

const BUTTONS = [
  ...["a", "b", "x", "y", "leftBumper", "rightBumper", "leftTrigger", "rightTrigger"],
  ...["back", "start", "leftStick", "rightStick", "up", "down", "left", "right"],
] as const;
export type Control = (typeof BUTTONS)[number];

export const STEPS: Record<Direction, [number, number]> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};

/** A worn stick rests off centre. Letting go earlier than taking hold stops it from chattering. */
const TAKE_HOLD = 0.5;
const LET_GO = 0.35;
const FIRST_REPEAT_MS = 280;
const REPEAT_MS = 75;
const SEARCH_MS = 500;

export function isDirection(control: string): control is Direction {
  return control in STEPS;
}

function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

export function listenToGamepads(pressed: (control: Control) => void): void {
  /** For each control that is down, when it next repeats. */
  const held = new Map<Control, number>();
  let search: number | undefined;

  const controlsDown = (pad: Gamepad): Control[] => {
    const [x = 0, y = 0] = pad.axes;
    const leaning = Object.entries(STEPS)
      .filter(
        ([name, [dx, dy]]) => x * dx + y * dy > (held.has(name as Control) ? LET_GO : TAKE_HOLD),
      )
      .map(([name]) => name as Direction);
    return [...BUTTONS.filter((_, index) => pad.buttons[index]?.pressed), ...leaning];
  };

  const poll = () => {
    clearTimeout(search);
    search = undefined;
    const pads = connected();
    const down = new Set(pads.flatMap(controlsDown));
    const now = performance.now();
    // With no controller there is no need to wake for every frame.
    if (pads.length) requestAnimationFrame(poll);
    else search = window.setTimeout(poll, SEARCH_MS);

    for (const control of held.keys()) if (!down.has(control)) held.delete(control);
    for (const control of down) {
      const due = held.get(control);
      if (due !== undefined && now < due) continue;
      const wait = due === undefined ? FIRST_REPEAT_MS : REPEAT_MS;
      held.set(control, isDirection(control) ? now + wait : Number.POSITIVE_INFINITY);
      device.set("controller");
      pressed(control);
    }
  };

  addEventListener("gamepadconnected", () => search === undefined || poll());
  poll();
}
