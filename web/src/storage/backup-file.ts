/** A backup as bytes: JSON, one record a line. */
import { type Kept, Refusal, type Save, type StoredRecord } from "../engine/calls.ts";
import type { Aside } from "./database.ts";

export interface BackupFile {
  head: object;
  games: Save[];
  records: StoredRecord[];
  aside: Aside[];
  replays?: Kept[];
}

const LARGEST_MB = 200;
/** The engine's parser recurses, on a small stack. No backup nests a quarter as deep. */
const DEEPEST = 32;

export function writeBackupFile({ head, ...lists }: BackupFile): Blob {
  const parts = Object.entries(lists).map(
    ([name, items]) =>
      `,\n"${name}":[\n${items.map((item) => JSON.stringify(item)).join(",\n")}\n]`,
  );
  // The format's name comes first, so that a file cut short is still recognised.
  const start = JSON.stringify({ format: undefined, version: undefined, ...head });
  return new Blob([start.slice(0, -1), ...parts, "}\n"], {
    type: "application/json",
  });
}

/** `checkHead` comes first, since the lists of a foreign or newer file may be anything. */
export async function readBackupFile(
  file: Blob,
  checkHead: (head: object) => void,
): Promise<BackupFile> {
  if (file.size > LARGEST_MB * 1e6) throw new Refusal("large", { megabytes: LARGEST_MB });
  const content = decode(new Uint8Array(await file.arrayBuffer()));
  if (!content.trim()) throw new Refusal("empty");
  let data: Record<string, unknown> | null;
  try {
    data = JSON.parse(content);
  } catch {
    throw new Refusal(content.includes("quietfield-backup") ? "cut" : "foreign");
  }
  const { format, version, settings, games, records, aside, replays = [] } = data ?? {};
  const head = { format, version, settings };
  if (nestsTooDeep([head, games, records, replays], DEEPEST)) throw new Refusal("foreign");
  checkHead(head);
  for (const [field, list] of Object.entries({ games, records, aside, replays })) {
    if (!Array.isArray(list)) throw new Refusal("damaged", { field });
  }
  if ((aside as Aside[]).some((item) => typeof item?.id !== "string")) {
    throw new Refusal("damaged", { field: "aside" });
  }
  const isKept = (kept: Kept) => typeof kept?.entry?.id === "string" && Boolean(kept.replay);
  if (!(replays as Kept[]).every(isKept)) throw new Refusal("damaged", { field: "replays" });
  return { head, games, records, aside, replays } as BackupFile;
}

/** Editors and shells on Windows save text as UTF-16, and TextDecoder drops any byte order mark. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) {
    return new TextDecoder("utf-16le").decode(bytes);
  }
  const bigEndian = (first === 0xfe && second === 0xff) || (first === 0 && second);
  return new TextDecoder(bigEndian ? "utf-16be" : "utf-8").decode(bytes);
}

function nestsTooDeep(value: unknown, room: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return room === 0 || Object.values(value).some((item) => nestsTooDeep(item, room - 1));
}
