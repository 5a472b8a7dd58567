import { followAccount } from "../account/load.ts";
import { loadEngine } from "../engine/load.ts";
import { inDesktopApp } from "../platform/desktop.ts";
import { closeOnBack, followHistory } from "../platform/history.ts";
import { CHOOSING } from "../platform/languages.ts";
import { readNote } from "../platform/notes.ts";
import { keepOffline } from "../platform/updates.ts";
import { database } from "../storage/database.ts";
import { Store } from "../storage/store.ts";
import { keepSafe, type Tallies } from "./keep-safe.ts";
import { dialog } from "./state.ts";

/** Makes a game playable, and resolves to a function that gives its statistics. */
export type Begin = (store: Store) => Promise<Tallies>;

/**
 * Starts the engine and the store, then the game, and last whatever can wait until the game is
 * playable.
 */
export async function startGame(begin: Begin, alsoNeeded?: Promise<unknown>): Promise<void> {
  followHistory();
  closeOnBack(dialog, () => dialog.set(null));
  // Open the database while the engine starts. If that fails, the store will tell the player.
  database();
  const [engine] = await Promise.all([loadEngine(), alsoNeeded]);
  const store = await Store.open(engine);
  // The app waits for this before it quits.
  if (inDesktopApp) Object.assign(window, { settled: () => store.settled() });
  keepSafe(store, await begin(store));
  followAccount(store);
  if (readNote(CHOOSING)) dialog.set("settings");
  // The offline cache is filled last, so that it does not compete with what the first game needs.
  // The desktop app has the files already, and a cache there would only keep old ones after an
  // upgrade.
  if (!inDesktopApp) keepOffline();
}
