/**
 * One sync, in the worker: check the clock, then trade pages until both sides have everything.
 * Each step is one transaction, so it can be cut off anywhere, or run in two tabs at once.
 */
import {
  type Correction,
  type Engine,
  type Link,
  Refusal,
  type StoredRecord,
  type StoredSettings,
} from "../engine/calls.ts";
import { updateSettings } from "../storage/changes.ts";
import { onProfile, type Transaction } from "../storage/database.ts";
import { markAllUnsent, readLink } from "../storage/link.ts";
import { BATCH, inBatches, markStale, readSummary } from "../storage/summary.ts";
import { type Account, call } from "./api.ts";

interface Offer {
  account: string;
  cursor: string;
  records: StoredRecord[];
  settings: StoredSettings | null;
}

interface Reply {
  cursor: string;
  more: boolean;
  restarted: boolean;
  records: StoredRecord[];
  settings: StoredSettings;
}

/** Under the server's limit of a megabyte, with room for settings, at three bytes a character. */
const LONGEST_PAGE = 250_000;

export async function sync(engine: Engine, _input: null): Promise<void> {
  const withLink = <T>(work: (tx: Transaction, link: Link) => Promise<T>) =>
    onProfile("readwrite", async (tx) => {
      const link = await readLink(engine, tx);
      if (link?.state !== "in") throw new Refusal("left");
      return work(tx, link);
    });

  const asked = Date.now();
  const { id, now: server } = await call<Account>("GET", "account");
  const readings = { asked, server, answered: Date.now() };
  const moved = await withLink(async (tx, before) => {
    if (before.account !== id) throw new Refusal("other-account");
    const { link, correction } = engine.call("sync.check_clock", { link: before, ...readings });
    await tx.objectStore("profile").put(link, "link");
    await correct(engine, tx, link, correction);
    return correction.shift !== 0;
  });
  // A first sync can be long, and games that end meanwhile need the right time.
  if (moved) new BroadcastChannel("quietfield").postMessage({ profile: true, games: false });

  for (let more = true; ; ) {
    const offer = await withLink((tx, link) => prepare(engine, tx, link));
    if (!more && !offer.records.length && !offer.settings) return;
    const reply = await call<Reply>("POST", "sync", offer);
    more = await withLink(async (tx, link) => {
      // Another tab got there first.
      if (link.account !== offer.account || link.cursor !== offer.cursor) return true;
      await take(engine, tx, link, offer, reply);
      return reply.more;
    });
  }
}

async function correct(engine: Engine, tx: Transaction, link: Link, correction: Correction) {
  await updateSettings(engine, tx, (stored) =>
    engine.call("sync.correct_settings", { correction, link, stored }),
  );
  const store = tx.objectStore("records");
  const recent = await store.index("stamp").getAll(IDBKeyRange.bound(correction.since, Infinity));
  const unsent = tx.objectStore("unsent");
  const all = recent.length > BATCH && new Set(await unsent.getAllKeys());
  const marks = await Promise.all(recent.map(({ id }) => (all ? all.has(id) : unsent.get(id))));
  const records = recent.filter((_, index) => marks[index]);
  const stamps = engine.call("sync.correct_stamps", {
    correction,
    stamps: records.map(({ stamp }) => stamp),
  });
  const moved = records.flatMap((record, index) =>
    record.stamp === stamps[index] ? [] : [[record, stamps[index]]],
  );
  if (!moved.length) return;
  const restamped = inBatches(moved, (pairs) => engine.call("sync.restamp", { pairs }));
  await Promise.all(restamped.map((record) => store.put(record)));
  await markStale(engine, tx);
}

async function prepare(engine: Engine, tx: Transaction, link: Link): Promise<Offer> {
  await correct(engine, tx, link, engine.call("sync.correction", { link, now: Date.now() }));
  const [store, unsent] = [tx.objectStore("records"), tx.objectStore("unsent")];
  const records: StoredRecord[] = [];
  for (let length = 0; !records.length; ) {
    const ids = await unsent.getAllKeys(null, BATCH);
    if (!ids.length) break;
    const batch = await Promise.all(ids.map((id) => store.get(id)));
    const fit = engine.call("sync.can_travel", { batch });
    for (const [index, id] of ids.entries()) {
      if (!fit[index]) await unsent.delete(id);
      else length += JSON.stringify(batch[index]).length;
      if (fit[index] && length < LONGEST_PAGE) records.push(batch[index] as StoredRecord);
    }
  }
  const stored = await tx.objectStore("profile").get("settings");
  const settings = engine.call("sync.unsent_settings", { link, stored });
  return { account: link.account, cursor: link.cursor, records, settings };
}

async function take(engine: Engine, tx: Transaction, link: Link, offer: Offer, reply: Reply) {
  const [store, unsent] = [tx.objectStore("records"), tx.objectStore("unsent")];
  if (reply.restarted) await markAllUnsent(tx);
  await Promise.all(
    offer.records.map(async (sent) => {
      // A restored backup may have replaced it since.
      const same = JSON.stringify(await store.get(sent.id)) === JSON.stringify(sent);
      if (same) await unsent.delete(sent.id);
    }),
  );

  const triples = await Promise.all(
    reply.records.map(async (record) => {
      const [present, mark] = await Promise.all([store.get(record.id), unsent.get(record.id)]);
      return [record, present, mark !== undefined] as const;
    }),
  );
  const outcomes = engine.call("sync.on_arrival", { triples });
  const taken = triples.filter((_, index) => outcomes[index] === "take");
  if (taken.some(([, present]) => present)) await markStale(engine, tx);
  else if (taken.length) {
    const added = taken.map(([record]) => record).sort((a, b) => a.stamp - b.stamp);
    await tx.objectStore("profile").put(await readSummary(engine, tx, added), "summary");
  }
  await Promise.all([
    ...taken.map(([record]) => store.put(record)),
    ...reply.records.map(({ id }, index) => outcomes[index] !== "keep" && unsent.delete(id)),
  ]);

  const { cursor, settings } = reply;
  await updateSettings(
    engine,
    tx,
    (stored) => engine.call("profile.settings", { stored, other: settings }).stored,
  );
  const stamps = [...offer.records, ...reply.records].map(({ stamp }) => stamp);
  const advanced = engine.call("sync.advance", { link, cursor, settings, stamps });
  await tx.objectStore("profile").put(advanced, "link");
}
