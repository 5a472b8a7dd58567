/** The second half of the page, which loads while the covered board is already on the screen. */
import { render } from "preact";
import { followAccount } from "../account/load.ts";
import { loadStyle } from "../engine/files.ts";
import { loadEngine } from "../engine/load.ts";
import { inDesktopApp } from "../shell/desktop.ts";
import { isInstalled } from "../shell/install.ts";
import { notify, withdraw } from "../shell/notices.ts";
import { changeSetting, settings } from "../shell/settings.ts";
import { keepOffline } from "../shell/updates.ts";
import { database } from "../storage/database.ts";
import { Store } from "../storage/store.ts";
import { text } from "../text/page.ts";
import { listenToControllers } from "./controller.ts";
import { Dialogs } from "./dialogs/Dialogs.tsx";
import { symbolsInWaiting } from "./field.ts";
import { connect } from "./inbox.ts";
import { listenForArrivals } from "./review/load.ts";
import { Session } from "./session.ts";
import { board, dialog, status, veiled } from "./state.ts";
import { isKnown } from "./variants.ts";

const GAMES_WORTH_KEEPING = 5;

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
  keepSafe(session);
  followAccount(session.store);
  // Last, so that filling the cache does not compete with what the first game needs. The
  // desktop app has the files already, and a cache would only outlive an upgrade.
  if (!inDesktopApp) keepOffline();
}

/** Browsers clear the storage of sites that go unused, unless asked not to. */
function keepSafe({ engine, store }: Session): void {
  let asked = false;
  status.watch((now) => {
    if (now === "playing") return withdraw("keep-safe");
    // Firefox asks the player, so this waits for the end of a game.
    if (now !== "ready" && !asked) {
      asked = true;
      navigator.storage?.persist?.().catch(() => {});
    }
    if (now !== "ready" || settings.value.backup_suggested || isInstalled()) return;
    if (store.link.value?.state === "in") return;
    const boards = engine.call("minesweeper.statistics", { summary: store.summary.value });
    if (boards.reduce((sum, board) => sum + board.played, 0) < GAMES_WORTH_KEEPING) return;
    changeSetting("backup_suggested", true);
    const run = () => {
      withdraw("keep-safe");
      dialog.set("settings");
    };
    notify({
      id: "keep-safe",
      message: text.keepSafe,
      action: { label: text.keepSafeAction, run },
    });
  });
}
