/** The second engine, which does long work away from the page's thread. */
import { backUpParked, join, leave, listParked } from "../account/membership.ts";
import { sync } from "../account/rounds.ts";
import { makeBackup, restoreBackup } from "../storage/backup.ts";
import { gamesInProgress } from "../storage/games.ts";
import { rebuildSummary } from "../storage/summary.ts";
import { Refusal } from "./calls.ts";
import { loadEngine } from "./load.ts";

const jobs = {
  gamesInProgress,
  makeBackup,
  restoreBackup,
  rebuildSummary,
  sync,
  join,
  leave,
  listParked,
  backUpParked,
};
export type Jobs = typeof jobs;

const engine = loadEngine();

self.onmessage = async ({ data }: MessageEvent<{ job: keyof Jobs; input: never }>) => {
  try {
    postMessage({ ok: await jobs[data.job](await engine, data.input) });
  } catch (error) {
    if (error instanceof Refusal) postMessage({ code: error.code, details: error.details });
    else postMessage({ name: (error as Error).name, message: (error as Error).message });
  }
};
