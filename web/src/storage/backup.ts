/** Making and restoring backup files. These run in the worker. */
import { attempt, type Engine, Refusal, type Save, type StoredRecord } from "../engine/calls.ts";
import { type BackupFile, readBackupFile, writeBackupFile } from "./backup-file.ts";
import { type Changes, shelve, updateSettings } from "./changes.ts";
import { type Aside, type Transaction, transact } from "./database.ts";
import { supersedes } from "./games.ts";
import { markUnsent, readLink } from "./link.ts";
import { randomHex } from "./random.ts";
import { BATCH, markStale, voidedAmong } from "./summary.ts";

export interface Restored {
  records: number;
  games: number;
  replays: number;
  /** Games in the file that gave way to another game under way on the same board. */
  gamesKept: number;
}

/** The id comes from the content, so that the same thing is never set aside twice. */
function asideFromBackup(key: string, reason: string, value: unknown): Aside {
  let hash = 0;
  for (const letter of JSON.stringify(value ?? null)) {
    hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0;
  }
  return { id: `${key}#${hash}`, key, reason, value };
}

/** Anything unreadable goes under "aside", so that every backup made here can be restored. */
export async function makeBackup(
  engine: Engine,
  { unsaved, readings }: { unsaved: Changes; readings: Map<string, number> },
): Promise<Blob> {
  const [keys = [], rows = [], stored = [], aside = [], settings, entries = [], films = []] =
    await transact(
      "readonly",
      (tx) =>
        Promise.all([
          tx.objectStore("games").getAllKeys(),
          tx.objectStore("games").getAll(),
          tx.objectStore("records").getAll(),
          tx.objectStore("aside").getAll(),
          tx.objectStore("profile").get("settings"),
          tx.objectStore("shelf").getAll(),
          tx.objectStore("replays").getAll(),
        ]),
      // With storage blocked, the unsaved changes are all that there is.
    ).catch(() => []);

  const saves = new Map(keys.map((key, index) => [key, rows[index]?.save as Save]));
  for (const [key, change] of Object.entries(unsaved.games)) saves.set(key, change.save);
  const games: Save[] = [];
  for (const [key, save] of saves) {
    const underWay = attempt(() => supersedes(engine, save, null));
    if (underWay instanceof Refusal) aside.push(asideFromBackup(key, underWay.code, save));
    else if (underWay) games.push({ ...save, ms: Math.max(save.ms, readings.get(save.id) ?? 0) });
  }

  const records: StoredRecord[] = [];
  const all = [...stored, ...unsaved.records];
  for (let start = 0; start < all.length; start += BATCH) {
    const batch = all.slice(start, start + BATCH);
    const damaged = engine.call("profile.damaged_records", { batch });
    batch.forEach((record, index) => {
      if (damaged.includes(index)) aside.push(asideFromBackup("record", "damaged", record));
      else records.push(record);
    });
  }

  const merged = attempt(() =>
    engine.call("profile.settings", { stored: settings, other: unsaved.settings }),
  );
  const head = engine.call("profile.backup_head", {
    stored: merged instanceof Refusal ? unsaved.settings : merged.stored,
    now: Date.now(),
  });
  const byId = new Map(films.map((replay) => [replay?.id, replay]));
  const replays = entries.flatMap((entry) => {
    const replay = byId.get(entry.id);
    return replay ? [{ entry, replay }] : [];
  });
  return writeBackupFile({
    head,
    games,
    records,
    aside,
    replays: [...replays, ...unsaved.replays],
  });
}

/** Merges a backup into storage in one transaction, after every record has been checked. */
export async function restoreBackup(engine: Engine, file: Blob): Promise<Restored> {
  const backup = await readBackupFile(file, (head) => {
    engine.call("profile.restore_head", { stored: null, head });
  });
  const [present, link] = await transact("readonly", (tx) =>
    Promise.all([tx.objectStore("records").getAll(), readLink(engine, tx)]),
  );
  const fresh = recordsToTake(engine, backup.records, present);
  const voided = link?.state === "in" ? voidedAmong(engine, fresh) : [];
  const taken = fresh.filter((_, index) => !voided[index]);

  return transact("readwrite", async (tx) => {
    await updateSettings(engine, tx, (stored) =>
      engine.call("profile.restore_head", { stored, head: backup.head }),
    );
    if (taken.length) {
      await markStale(engine, tx);
      await Promise.all(taken.map((record) => tx.objectStore("records").put(record)));
      await markUnsent(
        engine,
        tx,
        taken.map(({ id }) => id),
      );
    }
    for (const item of backup.aside) await tx.objectStore("aside").put(item);
    const records = taken.filter(({ kind }) => kind === "result").length;
    let replays = 0;
    for (const kept of backup.replays ?? []) replays += Number(await shelve(tx, kept));
    return { records, replays, ...(await restoreGames(engine, tx, backup)) };
  });
}

export function recordsToTake(
  engine: Engine,
  incoming: StoredRecord[],
  present: StoredRecord[],
): StoredRecord[] {
  const known = new Map(present.map((record) => [record.id, record]));
  const taken = new Map<string, StoredRecord>();
  for (let start = 0; start < incoming.length; ) {
    // A batch ends before an id repeats, so that the second meets the first.
    const batch = new Map<unknown, StoredRecord>();
    for (const record of incoming.slice(start, start + BATCH)) {
      if (batch.has(record?.id)) break;
      batch.set(record?.id, record);
    }
    const pairs = [...batch.values()].map((record) => [record, known.get(record?.id)]);
    for (const index of engine.call("profile.restore_records", { pairs, start })) {
      const record = incoming[index] as StoredRecord;
      known.set(record.id, record);
      taken.set(record.id, record);
    }
    start += batch.size;
  }
  return [...taken.values()];
}

async function restoreGames(engine: Engine, tx: Transaction, backup: BackupFile) {
  const counts = { games: 0, gamesKept: 0 };
  for (const save of backup.games) {
    const key = `${save?.game}/${save?.variant}`;
    const row = await tx.objectStore("games").get(key);
    const present = row === undefined ? null : (row?.save ?? {});
    const wanted = attempt(() => supersedes(engine, save, present));
    if (wanted instanceof Refusal) {
      if (wanted.code !== "newer") throw wanted;
      await tx.objectStore("aside").put(asideFromBackup(key, wanted.code, save));
    } else if ((await tx.objectStore("records").getKey(save.id)) !== undefined) {
      // It has ended since the backup was made.
    } else if (wanted) {
      await tx.objectStore("games").put({ revision: `${randomHex()}.0`, save }, key);
      counts.games += 1;
    } else if (row?.save?.id !== save.id) counts.gamesKept += 1;
  }
  return counts;
}
