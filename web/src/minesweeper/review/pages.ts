/** Which page the review's one dialog shows. Each remembers the way back. */
import type { Replay, Result } from "../../engine/review-tasks.ts";
import { Observable } from "../../shell/observable.ts";
import { dialog } from "../state.ts";

/** A game to look at. A result whose replay is gone, or on another device, has only its record. */
export interface Subject {
  title: string;
  replay?: Replay;
  result?: Result;
  /** Absent for an imported game, which is never stored. */
  id?: string;
  ended?: number;
}

export type Page = (
  | { name: "daily" | "replays" }
  | { name: "charts"; variant: string }
  | { name: "game"; subject: Subject }
) & { from?: Page | null };

export const page = new Observable<Page>({ name: "replays" });

/** Without `from` the way back is to Stats, and with null there is none. */
export function show(next: Page): void {
  page.set(next);
  dialog.set("review");
}

export function showGame(subject: Subject): void {
  show({ name: "game", subject, from: dialog.value === "review" ? page.value : null });
}
