/** The page of FreeCell, Klondike or Spider. The document says which. */
import { render } from "preact";
import { startPage } from "../cards/start.tsx";
import { notify, withdraw } from "../shell/notices.ts";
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

startPage(<Page />, async (store, page, dialogs) => {
  const session = new Session(store.engine, store);
  render(<Page session={session} />, page);
  render(<Dialogs session={session} />, dialogs);
  await session.start(() => followLink(session));
  addEventListener("hashchange", () => followLink(session));
  listenToPointers(session);
  listenToKeys(session);
  listenToControllers(session);
  return { status, tallies: () => talliesOf(session), showSettings: () => dialog.set("settings") };
});
