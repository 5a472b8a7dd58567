import type { FunctionComponent } from "preact";
import { notify } from "../shell/notices.ts";
import type { Store } from "../storage/store.ts";
import { text } from "../text/page.ts";
import { hasAccounts } from "./indicator.ts";

let loading: Promise<{ Dialog: FunctionComponent<{ close(): void }> }> | undefined;

/** Loads the account's code, which starts syncing. If it cannot, says so and returns nothing. */
export function loadAccount(store: Store) {
  loading ??= import("./main.tsx").then(({ startAccount }) => ({ Dialog: startAccount(store) }));
  return loading.catch((error) => {
    console.error(error);
    const action = { label: text.reload, run: () => location.reload() };
    notify({ id: "account", message: text.partFailed, action });
    return undefined;
  });
}

/** A player who has no account never downloads that code, or makes a request for one. */
export function followAccount(store: Store): void {
  if (hasAccounts) store.link.watch((link) => link && loadAccount(store));
}
