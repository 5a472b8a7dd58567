/** The page of FreeCell, Klondike or Spider. The document says which. */
import { render } from "preact";
import { followAccount } from "../account/load.ts";
import { followColours } from "../cards/sprite.ts";
import { loadEngine } from "../engine/load.ts";
import { followDevice } from "../input/device.ts";
import { announcer } from "../shell/announce.ts";
import { inDesktopApp } from "../shell/desktop.ts";
import { listenForInstall } from "../shell/install.ts";
import { keepSafe } from "../shell/keep-safe.ts";
import { notify, withdraw } from "../shell/notices.ts";
import { followTheme } from "../shell/theme.ts";
import { keepOffline } from "../shell/updates.ts";
import { database } from "../storage/database.ts";
import { Store } from "../storage/store.ts";
import { text } from "../text/page.ts";
import { listenToControllers, listenToKeys } from "./buttons.ts";
import { Dialogs, talliesOf } from "./dialogs/Dialogs.tsx";
import { listenToPointers } from "./dragging.ts";
import { Page } from "./Page.tsx";
import { Session } from "./session.ts";
import { dialog, status } from "./state.ts";

function followLink(session: Session): void {
  const { hash } = location;
  if (!hash) return;
  // The game is saved, and a reload must not open the link over whatever is played next.
  history.replaceState(null, "", location.pathname + location.search);
  dialog.set(null);
  const message = session.visit(hash);
  if (message) notify({ id: "link", message });
  else withdraw("link");
}

async function start(page: HTMLElement): Promise<void> {
  // It opens while the engine starts. The store reports a failure.
  database();
  const engine = await loadEngine();
  const session = new Session(engine, await Store.open(engine));
  render(<Page session={session} />, page);
  render(<Dialogs session={session} />, document.body.appendChild(document.createElement("div")));
  await session.start(() => followLink(session));
  addEventListener("hashchange", () => followLink(session));
  listenToPointers(session);
  listenToKeys(session);
  listenToControllers(session);
  const showSettings = () => dialog.set("settings");
  keepSafe(session.store, { status, tallies: () => talliesOf(session), showSettings });
  followAccount(session.store);
  if (!inDesktopApp) keepOffline();
}

followTheme();
followColours();
followDevice();
listenForInstall();
const page = document.createElement("div");
document.body.replaceChildren(page, announcer);
render(<Page />, page);
start(page).catch((error) => {
  console.error(error);
  const action = { label: text.reload, run: () => location.reload() };
  notify({ id: "start", message: text.startFailed, action, urgent: true });
});
