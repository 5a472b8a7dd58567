/** The stored summary of all records, from which statistics are read. */
import type { Engine, Summary } from "../engine/calls.ts";
import { type Transaction, transact } from "./database.ts";

/** MicroPython collects garbage only between calls, so long lists cross in batches. */
export const BATCH = 200;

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

export async function rebuildSummary(engine: Engine, _input: null): Promise<void> {
  for (let current = false; !current; ) {
    // The index gives records by stamp and then by id, the order that the engine counts in.
    const [records, count] = await transact("readonly", (tx) => {
      const store = tx.objectStore("records");
      return Promise.all([store.index("stamp").getAll(), store.count()]);
    });
    let summary = engine.call("profile.empty_summary", {});
    for (let start = 0; start < records.length; start += BATCH) {
      const added = records.slice(start, start + BATCH);
      summary = engine.call("profile.summarise", { summary, added });
    }
    current = await transact("readwrite", async (tx) => {
      // A game may have ended meanwhile.
      if ((await tx.objectStore("records").count()) !== count) return false;
      await tx.objectStore("profile").put({ ...summary, stale: false }, "summary");
      return true;
    });
  }
}
