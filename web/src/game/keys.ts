/** Sends each key to a game's action, unless a dialog, a field or a button should have it. */
import { keyOf } from "../input/keys.ts";
import { dialog } from "./state.ts";

/** Actions by the name of their key, with "Control+" before it if Ctrl or Command is held. */
export type KeyActions = Partial<Record<string, (event: KeyboardEvent) => unknown>>;

export interface KeyMap {
  anywhere: KeyActions;
  /**
   * Actions on the board or the cards. A list, a field or a button that has the focus keeps any key
   * that it uses itself.
   */
  onGame: KeyActions;
  /** The keys, besides the arrows, that repeat while they are held. */
  repeating?: string[];
  /** Returns false while the page shows no game. */
  isActive?(): boolean;
  before?(isOnGame: boolean): void;
}

/** A text field keeps every key. */
export function routeKeys({ anywhere, onGame, repeating = [], isActive, before }: KeyMap): void {
  addEventListener("keydown", (event) => {
    if (dialog.value || event.altKey || !event.key || isActive?.() === false) return;
    const held = event.ctrlKey || event.metaKey ? "Control+" : "";
    let key = held + keyOf(event);
    // On a French or an Arabic keyboard, the top row does not give Western digits.
    if (!anywhere[key] && /^Digit/.test(event.code)) key = held + event.code.slice(5);
    const target = event.target as HTMLElement;
    if (target.matches("input:not([type])")) return;
    const pressesControl = target.closest("button, a") && (key === " " || key === "Enter");
    const isForGame = !target.closest("select, input") && !pressesControl;
    const action = anywhere[key] ?? (isForGame ? onGame[key] : undefined);
    if (!action) return;
    // Escape keeps its default, so that it still leaves full screen and stops a page from loading.
    if (key !== "Escape") event.preventDefault();
    if (event.repeat && !key.startsWith("Arrow") && !repeating.includes(key)) return;
    before?.(!anywhere[key]);
    action(event);
  });
}
