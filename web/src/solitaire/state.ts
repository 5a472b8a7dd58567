/** What a solitaire's page shows. The session changes it; the table and the components follow. */
import type { Solitaire, TableView } from "../engine/solitaire-calls.ts";
import { announce } from "../shell/announce.ts";
import { Observable } from "../shell/observable.ts";

export type DialogName = "games" | "stats" | "help" | "settings" | "account" | "deal" | "give-up";

export const game = document.documentElement.dataset.game as Solitaire;
/** With a colon, it is one deal that came by link or by number. */
export const variant = new Observable("");
export const view = new Observable<TableView | null>(null);
export const status = new Observable<TableView["status"]>("ready");
export const busy = new Observable(true);
export const elapsed = new Observable(0);
/** The clock waits for the next touch of the table. */
export const stopped = new Observable(false);
export const ending = new Observable<{ new_best: boolean; streak: number } | null>(null);
export const dialog = new Observable<DialogName | null>(null);
/** A hint, or why a move was refused. It stays until the next move. */
export const message = new Observable("");

export function say(words: string): void {
  message.set(words);
  if (words) announce(words);
}

export function isVisit(name: string): boolean {
  return name.includes(":");
}
