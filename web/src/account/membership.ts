/** What signing in and out does to a device's records. These run in the worker. */
import type { Engine, Link, StoredRecord } from "../engine/calls.ts";
import { recordsToTake } from "../storage/backup.ts";
import { writeBackupFile } from "../storage/backup-file.ts";
import { updateSettings } from "../storage/changes.ts";
import { onProfile, type Transaction } from "../storage/database.ts";
import { markAllUnsent, markUnsent, readLink } from "../storage/link.ts";
import { inBatches, markStale, voidedAmong } from "../storage/summary.ts";
import type { Account } from "./api.ts";

/** Games played as a guest go to the account. Another account's are put away until it returns. */
export function join(engine: Engine, { id, username, now }: Account): Promise<void> {
  return onProfile("readwrite", async (tx) => {
    const [store, unsent] = [tx.objectStore("records"), tx.objectStore("unsent")];
    const before = await readLink(engine, tx);
    const [all, marks] = await Promise.all([store.getAll(), readMarks(tx)]);
    const isGuests = (record: StoredRecord) => !before || marks.get(record.id) === "guest";
    const guests = all.filter(isGuests);

    const voided = voidedAmong(engine, guests);
    const leaving = guests.filter((_, index) => voided[index]);
    if (before && before.account !== id) {
      const theirs = all.filter((record) => !isGuests(record));
      await park(tx, before, theirs);
      for (const record of theirs) leaving.push(record);
    }
    await Promise.all(leaving.flatMap(({ id }) => [store.delete(id), unsent.delete(id)]));

    let link: Link | undefined;
    await updateSettings(engine, tx, (stored) => {
      const joined = engine.call("sync.join", { link: before, account: id, username, now, stored });
      link = joined.link;
      return joined.stored;
    });
    await tx.objectStore("profile").put(link, "link");

    const returning = await unpark(engine, tx, id);
    if (before?.account !== id) await markAllUnsent(tx);
    else await markUnsent(engine, tx, [...(await unsent.getAllKeys()), ...returning]);
    if (leaving.length || returning.length) await markStale(engine, tx);
  });
}

export interface Leaving {
  keep: boolean;
  deleted: boolean;
}

export function leave(engine: Engine, { keep, deleted }: Leaving): Promise<void> {
  return onProfile("readwrite", async (tx) => {
    const link = await readLink(engine, tx);
    if (!link) return;
    const profile = tx.objectStore("profile");
    await profile.put({ ...link, state: "out", cursor: keep ? link.cursor : "" }, "link");
    if (keep) return;
    const store = tx.objectStore("records");
    if (!deleted) {
      // The account has no copy of these, so they wait out of sight for its next sign-in here.
      const ids = await tx.objectStore("unsent").getAllKeys();
      const records = await Promise.all(ids.map((id) => store.get(id)));
      await park(tx, link, records.filter(Boolean) as StoredRecord[]);
    }
    await Promise.all([store.clear(), tx.objectStore("unsent").clear(), profile.delete("summary")]);
    await profile.delete(IDBKeyRange.bound("trends:", "trends;"));
  });
}

export interface PutAway {
  account: string;
  username: string;
  results: number;
}

export function listParked(_engine: Engine, _input: null): Promise<PutAway[]> {
  return onProfile("readonly", async (tx) => {
    const parked = tx.objectStore("parked");
    const [accounts, all] = await Promise.all([parked.getAllKeys(), parked.getAll()]);
    return all.map(({ username, records }, index) => ({
      account: accounts[index] as string,
      username,
      results: records.filter(({ kind }) => kind === "result").length,
    }));
  });
}

/** An account may be gone for good, and its results must not be gone with it. */
export async function backUpParked(engine: Engine, account: string): Promise<Blob> {
  const parked = await onProfile("readonly", (tx) => tx.objectStore("parked").get(account));
  const all = parked?.records ?? [];
  const fit = inBatches(all, (batch) => engine.call("sync.can_travel", { batch }));
  const head = engine.call("profile.backup_head", { stored: null, now: Date.now() });
  return writeBackupFile({ head, games: [], records: all.filter((_, at) => fit[at]), aside: [] });
}

async function readMarks(tx: Transaction): Promise<Map<string, string | undefined>> {
  const unsent = tx.objectStore("unsent");
  const [ids, owners] = await Promise.all([unsent.getAllKeys(), unsent.getAll()]);
  return new Map(ids.map((id, index) => [id, owners[index]]));
}

async function park(
  tx: Transaction,
  { account, username }: Link,
  records: StoredRecord[],
): Promise<void> {
  const parked = tx.objectStore("parked");
  const earlier = (await parked.get(account))?.records ?? [];
  if (records.length) await parked.put({ username, records: [...earlier, ...records] }, account);
}

/** Returns the ids of the records that came back. */
async function unpark(engine: Engine, tx: Transaction, account: string): Promise<string[]> {
  const store = tx.objectStore("records");
  const parked = (await tx.objectStore("parked").get(account))?.records;
  if (!parked) return [];
  const fit = inBatches(parked, (batch) => engine.call("sync.can_travel", { batch }));
  const sound = parked.filter((_, index) => fit[index]);
  const others = parked.filter((_, index) => !fit[index]);
  const taken = [...others, ...recordsToTake(engine, sound, await store.getAll())];
  await Promise.all(taken.map((record) => store.put(record)));
  await tx.objectStore("parked").delete(account);
  return taken.map(({ id }) => id);
}
