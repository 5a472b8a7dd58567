/** The IndexedDB database. docs/formats.md describes what it holds. */

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type {
  MinesweeperSave,
  ReplayEntry,
  Save,
  StoredRecord,
  StoredReplay,
} from "../generated/engine.ts";
import { randomHex } from "../platform/random.ts";

/** `revision` is the id of the tab that wrote the row, a dot, and a count of that tab's writes. */
export interface GameRow {
  revision: string;
  save: Save;
}

/** A replay with its line in the list of them. */
export interface ListedReplay {
  entry: ReplayEntry;
  replay: MinesweeperSave | StoredReplay;
}

/** When what is set aside was last tried again. */
export interface Retried {
  /** The build that last tried. The worker's file has another name whenever the engine changes. */
  build: string;
  /** A game can be read, but another is under way on its board. */
  waiting: boolean;
}

/** Something that could not be read, kept as it was found. */
export interface Aside {
  id: string;
  key: string;
  reason: string;
  value: unknown;
}

/**
 * Whose a record is that has yet to be sent. A "guest" record goes to whichever account signs in
 * next, and is then "brought". An "unclaimed" one was made after a sign-out from elsewhere, and
 * goes to another account only if someone says so.
 */
export type Mark = "account" | "brought" | "guest" | "unclaimed";

/** An account's records that wait, out of sight, for its next sign-in here. */
export interface Parked {
  username: string;
  records: StoredRecord[];
  /** Its owner chose Hide, so nobody else is told of it. */
  removed?: boolean;
  /** The ids of those that were made while signed out. */
  signed_out?: string[];
  /** Nobody has yet said whose those are. */
  unclaimed?: boolean;
}

type ProfileKey = "settings" | "summary" | "link" | "held" | "occupant" | "retried";

interface Schema extends DBSchema {
  games: { key: string; value: GameRow };
  records: {
    key: string;
    value: StoredRecord;
    indexes: { stamp: number; board: [string, number] };
  };
  profile: { key: ProfileKey | `trends:${string}`; value: unknown };
  aside: { key: string; value: Aside };
  /** By a record's id. */
  unsent: { key: string; value: Mark };
  /** By the id of an account other than the link's, or one that asked to be removed. */
  parked: { key: string; value: Parked };
  /** All else that waits for an account: each thing, by where it was taken from. */
  belongings: { key: [account: string, store: string, key: string]; value: unknown };
  replays: { key: string; value: ListedReplay["replay"] };
  shelf: { key: string; value: ReplayEntry };
}

export const PROFILE = ["records", "profile", "aside", "unsent", "parked"] as const;
export const STORES = ["games", "replays", "shelf", "belongings", ...PROFILE] as const;
export type Database = IDBPDatabase<Schema>;
export type Transaction<Mode extends IDBTransactionMode = "readwrite"> = IDBPTransaction<
  Schema,
  typeof STORES,
  Mode
>;

const TIMEOUT_MS = 5000;
let opening: Promise<Database> | undefined;

/** Opens the database, or opens it again if the browser or a newer release has closed it. */
export function database(): Promise<Database> {
  const forget = () => {
    opening = undefined;
  };
  opening ??= new Promise<Database>((resolve, reject) => {
    // Some browsers never answer, and the game has to start all the same.
    const timeout = setTimeout(() => reject(new Error("The database did not open")), TIMEOUT_MS);
    openDB<Schema>("quietfield", 4, {
      upgrade(db, version) {
        // The browser has answered, however long the rest takes.
        clearTimeout(timeout);
        if (version === 0) {
          db.createObjectStore("games");
          const records = db.createObjectStore("records", { keyPath: "id" });
          records.createIndex("stamp", "stamp");
          records.createIndex("board", ["variant", "stamp"]);
          db.createObjectStore("profile");
          db.createObjectStore("aside", { keyPath: "id" });
          db.createObjectStore("unsent");
          db.createObjectStore("parked");
          db.createObjectStore("replays");
          db.createObjectStore("shelf", { keyPath: "id" });
        }
        if (version < 4) db.createObjectStore("belongings");
      },
      blocking(_current, _blocked, event) {
        (event.target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    }).then(resolve, reject);
  });
  opening.catch(forget);
  return opening;
}

/** Safari drops a connection that has been in the background, and tells only its next user. */
const CONNECTION_LOST = ["UnknownError", "InvalidStateError", "AbortError"];

/**
 * Runs `work` in one transaction: all of it is stored, or none. If the connection turns out to be
 * lost, `work` runs a second time on a new one.
 */
export async function transact<T, Mode extends "readonly" | "readwrite">(
  mode: Mode,
  work: (tx: Transaction<Mode>) => Promise<T>,
  stores: readonly (typeof STORES)[number][] = STORES,
): Promise<T> {
  const run = (db: Database) => complete(db.transaction(stores as typeof STORES, mode), work);
  const connection = database();
  try {
    return await run(await connection);
  } catch (error) {
    if (!CONNECTION_LOST.includes((error as Error)?.name)) throw error;
    if (opening === connection) opening = undefined;
    connection.then(
      (db) => db.close(),
      () => {},
    );
    return run(await database());
  }
}

async function complete<T, Mode extends "readonly" | "readwrite">(
  tx: Transaction<Mode>,
  work: (tx: Transaction<Mode>) => Promise<T>,
): Promise<T> {
  // When storage is full, this carries the cause, and the requests only say "aborted".
  const failure = tx.done.catch((error: unknown) => error);
  try {
    const outcome = await work(tx);
    await tx.done;
    return outcome;
  } catch (error) {
    try {
      tx.abort();
    } catch {
      throw (await failure) ?? error;
    }
    throw error;
  }
}

/** For work that leaves the games alone. It can be long, and a game need not wait for it. */
export function onProfile<T, Mode extends "readonly" | "readwrite">(
  mode: Mode,
  work: (tx: Transaction<Mode>) => Promise<T>,
): Promise<T> {
  return transact(mode, work, PROFILE);
}

export function revisionOf(row: GameRow | undefined): string {
  if (row === undefined) return "none";
  return typeof row?.revision === "string" ? row.revision : "damaged";
}

export function asideOf(key: string, reason: string, value: unknown): Aside {
  return { id: randomHex(), key, reason, value };
}

/** A row that no tab has seen, so that each of them loads it afresh. */
export function newRow(save: Save): GameRow {
  return { revision: `${randomHex()}.0`, save };
}
