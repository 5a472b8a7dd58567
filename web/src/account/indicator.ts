/** All of the account that a page needs before it is playable. */
import { Observable } from "../shell/observable.ts";

/** The server marks its own pages. A static host has no accounts. */
export const hasAccounts = "accounts" in document.documentElement.dataset;

/** Null when signed out. */
export const syncState = new Observable<"synced" | "waiting" | "failed" | null>(null);
