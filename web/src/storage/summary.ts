/** The stored summary of all records, from which statistics are read. */
import type { Engine, StoredRecord, Summary } from "../engine/calls.ts";
import { onProfile, type Transaction } from "./database.ts";
import { randomHex } from "./random.ts";

/** MicroPython collects garbage only between calls, so long lists cross in batches. */
export const BATCH = 200;

export function inBatches<T, R>(items: T[], work: (batch: T[]) => R[]): R[] {
  const results: R[] = [];
  for (let start = 0; start < items.length; start += BATCH) {
    results.push(...work(items.slice(start, start + BATCH)));
  }
  return results;
}

/** Returns which of some records the resets among them void, those resets included. */
export function voidedAmong(engine: Engine, records: StoredRecord[]): boolean[] {
  const resets = records.filter((record) => record?.kind === "reset");
  if (!resets.length) return [];
  return inBatches(records, (batch) => engine.call("sync.voided", { batch, resets }));
}

/** A summary that is damaged, or missing though there are records, comes back marked stale. */
export async function readSummary(
  engine: Engine,
  tx: Transaction<"readonly" | "readwrite">,
  added: unknown[] = [],
): Promise<Summary> {
  let summary = await tx.objectStore("profile").get("summary");
  if (summary === undefined && !(await tx.objectStore("records").openKeyCursor())) {
    summary = engine.call("profile.empty_summary", {});
  }
  return engine.call("profile.summarise", { summary, added });
}

/** For a change that the summary cannot follow. `touched` tells a rebuild under way of it. */
export async function markStale(engine: Engine, tx: Transaction): Promise<void> {
  const summary = { ...(await readSummary(engine, tx)), stale: true, touched: randomHex() };
  await tx.objectStore("profile").put(summary, "summary");
}

/** Anything that changes the records changes this. */
async function fingerprint(tx: Transaction<"readonly" | "readwrite">): Promise<string> {
  const parts = [tx.objectStore("records").count(), tx.objectStore("profile").get("summary")];
  return JSON.stringify(await Promise.all(parts));
}

export async function rebuildSummary(engine: Engine, _input: null): Promise<void> {
  for (let current = false; !current; ) {
    // The index gives records by stamp and then by id, the order that the engine counts in.
    const [records, before] = await onProfile("readonly", (tx) =>
      Promise.all([tx.objectStore("records").index("stamp").getAll(), fingerprint(tx)]),
    );
    let summary = engine.call("profile.empty_summary", {});
    for (let start = 0; start < records.length; start += BATCH) {
      const added = records.slice(start, start + BATCH);
      summary = engine.call("profile.summarise", { summary, added });
    }
    current = await onProfile("readwrite", async (tx) => {
      // A game may have ended meanwhile.
      if ((await fingerprint(tx)) !== before) return false;
      await tx.objectStore("profile").put({ ...summary, stale: false }, "summary");
      return true;
    });
  }
}
