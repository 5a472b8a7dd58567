/** The replays that this device keeps. */
import type { Shelved } from "../../engine/calls.ts";
import type { Replay, Result } from "../../engine/review-tasks.ts";
import { ask } from "../../engine/solver.ts";
import { type Transaction, transact } from "../../storage/database.ts";
import { text } from "../../text/page.ts";
import { nameOfBoard } from "../dialogs/Stats.tsx";
import type { Subject } from "./pages.ts";

function onShelf<T, Mode extends "readonly" | "readwrite">(
  mode: Mode,
  work: (tx: Transaction<Mode>) => Promise<T>,
): Promise<T> {
  return transact(mode, work, ["shelf", "replays"]);
}

/** From oldest to newest. */
export async function allShelved(): Promise<Shelved[]> {
  const entries = await onShelf("readonly", (tx) => tx.objectStore("shelf").getAll());
  return entries.sort((one, other) => one.ended - other.ended);
}

export function shelved(id: string): Promise<Shelved | undefined> {
  return onShelf("readonly", (tx) => tx.objectStore("shelf").get(id));
}

export function setStar(id: string, starred: boolean): Promise<void> {
  return onShelf("readwrite", async (tx) => {
    const entry = await tx.objectStore("shelf").get(id);
    if (entry) await tx.objectStore("shelf").put({ ...entry, starred });
  });
}

export async function tidy(): Promise<void> {
  const spare = await ask("review.spare", { entries: await allShelved() });
  await onShelf("readwrite", async (tx) => {
    for (const id of spare) {
      // It may have been starred meanwhile.
      if ((await tx.objectStore("shelf").get(id))?.starred) continue;
      await Promise.all([tx.objectStore("shelf").delete(id), tx.objectStore("replays").delete(id)]);
    }
  });
}

export function titleOf(game: { variant: string; practice?: boolean; assisted?: boolean }): string {
  const name = nameOfBoard({ variant: String(game.variant) });
  const tag = game.practice ? text.practice : game.assisted && text.assisted;
  return tag && tag !== name ? `${name} · ${tag}` : name;
}

export async function subjectOf(id: string): Promise<Subject> {
  const [entry, replay, record] = await transact("readonly", (tx) =>
    Promise.all([
      tx.objectStore("shelf").get(id),
      tx.objectStore("replays").get(id) as Promise<Replay | undefined>,
      tx.objectStore("records").get(id) as Promise<Result | undefined>,
    ]),
  );
  const game = entry ?? record;
  return { id, replay, result: record, ended: game?.ended, title: game ? titleOf(game) : "" };
}
