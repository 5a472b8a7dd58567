/** What keys and a controller's buttons do. */
import { routeControllers } from "../game/controller.ts";
import { type KeyActions, routeKeys } from "../game/keys.ts";
import type { Direction } from "../input/gamepad.ts";
import type { Session } from "./session.ts";
import { busy, dialog } from "./state.ts";

export function listenToKeys(session: Session): void {
  const { cursor, adviser } = session;
  const history: KeyActions = {
    u: () => session.step("u"),
    r: () => session.step("r"),
    "Control+z": ({ shiftKey }) => session.step(shiftKey ? "r" : "u"),
    "Control+y": () => session.step("r"),
  };
  const onGame: KeyActions = {
    Enter: () => adviser.play() || cursor.send(),
    " ": () => cursor.pick(),
  };
  for (const way of ["Left", "Right", "Up", "Down"]) {
    onGame[`Arrow${way}`] = () => cursor.step(way.toLowerCase() as Direction);
  }
  [..."1234567890"].forEach((digit, index) => {
    onGame[digit] = () => cursor.column(index);
  });
  routeKeys({
    anywhere: {
      ...history,
      F2: () => session.askNewGame(),
      Escape: () => cursor.putBack() || adviser.dismiss(),
      h: () => adviser.hint(),
      d: () => cursor.draw(),
      s: () => cursor.readPile(),
      "?": () => dialog.set("help"),
    },
    onGame,
    repeating: Object.keys(history),
    before(isOnGame) {
      session.wake();
      if (isOnGame) cursor.focus();
    },
  });
  // A screen reader passes the arrow keys to the page only while the table has the focus.
  busy.subscribe(
    (loading) => !loading && document.activeElement === document.body && cursor.focus(),
  );
}

export function listenToControllers(session: Session): void {
  const { cursor, adviser } = session;
  routeControllers({
    anywhere: {
      y: () => session.askNewGame(),
      back: () => adviser.hint(),
      start: () => dialog.set("deal"),
      leftBumper: () => session.step("u"),
      rightBumper: () => session.step("r"),
      rightTrigger: () => cursor.draw(),
    },
    onGame: { a: () => adviser.play() || cursor.send(), x: () => cursor.pick() },
    step: (way) => cursor.step(way),
    focusGame: () => cursor.focus(),
    back: () => cursor.putBack() || adviser.dismiss(),
    before: () => session.wake(),
  });
}
