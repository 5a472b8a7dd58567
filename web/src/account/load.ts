import { notify } from "../shell/notices.ts";
import type { Store } from "../storage/store.ts";
import { text } from "../text/page.ts";
import { hasAccounts } from "./indicator.ts";
import type { startAccount } from "./main.tsx";

let loading: Promise<ReturnType<typeof startAccount>> | undefined;

/** Loads the account's code, which starts syncing. If it cannot, says so and returns nothing. */
export function loadAccount(store: Store) {
  loading ??= import("./main.tsx").then((main) => main.startAccount(store));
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
