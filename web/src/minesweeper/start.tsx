/** The second half of the page, which loads while the covered board is already on the screen. */
import { render } from "preact";
import { followAccount } from "../account/load.ts";
import { loadStyle } from "../engine/files.ts";
import { loadEngine } from "../engine/load.ts";
import { inDesktopApp } from "../shell/desktop.ts";
import { keepSafe } from "../shell/keep-safe.ts";
import { settings } from "../shell/settings.ts";
import { keepOffline } from "../shell/updates.ts";
import { database } from "../storage/database.ts";
import { Store } from "../storage/store.ts";
import { listenToControllers } from "./controller.ts";
import { Dialogs } from "./dialogs/Dialogs.tsx";
import { symbolsInWaiting } from "./field.ts";
import { connect } from "./inbox.ts";
import { listenForArrivals } from "./review/load.ts";
import { Session } from "./session.ts";
import { board, dialog, status, veiled } from "./state.ts";
import { isKnown } from "./variants.ts";

export async function start(): Promise<void> {
  // It opens while the engine starts. The store reports a failure.
  database();
  const [engine] = await Promise.all([loadEngine(), loadStyle(FILES.dialogStyle)]);
  const session = new Session(engine, await Store.open(engine));
  connect(session);
  const wasVisiting = isKnown(board.value) && veiled.value;
  await session.load(
    wasVisiting ? board.value : session.boardNamed(settings.value["minesweeper.board"]),
  );
  performance.mark("playable");
  document.body.append(symbolsInWaiting());
  render(<Dialogs session={session} />, document.body.appendChild(document.createElement("div")));
  listenToControllers();
  listenForArrivals(session);
  keepSafe(session.store, {
    status,
    tallies: () => engine.call("minesweeper.statistics", { summary: session.store.summary.value }),
    showSettings: () => dialog.set("settings"),
  });
  followAccount(session.store);
  // Last, so that filling the cache does not compete with what the first game needs. The
  // desktop app has the files already, and a cache would only outlive an upgrade.
  if (!inDesktopApp) keepOffline();
}
