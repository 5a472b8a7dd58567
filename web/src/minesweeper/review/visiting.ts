/** Games on known boards. Each has a save of its own, so no other game is disturbed. */
import { attempt, type Board, type Engine } from "../../engine/calls.ts";
import type { KnownSave, Replay } from "../../engine/review-tasks.ts";
import { ask } from "../../engine/solver.ts";
import { transact } from "../../storage/database.ts";
import { randomHex } from "../../storage/random.ts";
import { GAME, type Session } from "../session.ts";
import { board, dialog, veiled } from "../state.ts";
import { isKnown } from "../variants.ts";
import { field } from "../viewport.ts";

export function boardOf(variant: string, { layout }: Replay): Board {
  const mines = layout.join("").replaceAll(".", "").length;
  return { variant, width: layout[0]?.length ?? 0, height: layout.length, mines, custom: false };
}

/** Returns undefined for a save that cannot be read, which is then left alone. */
function isUnderWay(engine: Engine, save: KnownSave): boolean | undefined {
  const given = { variant: save?.variant, incoming: save, present: null };
  const verdict = save?.variant && attempt(() => engine.call("minesweeper.supersedes", given));
  return typeof verdict === "boolean" ? verdict : undefined;
}

async function knownSaves(): Promise<KnownSave[]> {
  const rows = await transact("readonly", (tx) => tx.objectStore("games").getAll(), ["games"]);
  const saves = rows.map((row) => row?.save as KnownSave);
  return saves.filter((save) => save?.game === GAME && isKnown({ variant: `${save.variant}` }));
}

export async function unfinished({ engine, store }: Session): Promise<KnownSave[]> {
  await store.settled();
  return (await knownSaves()).filter((save) => isUnderWay(engine, save));
}

/** A finished game lives on in its replay, and one that was only looked at is not worth listing. */
async function sweep({ engine, store }: Session): Promise<void> {
  for (const save of await knownSaves()) {
    const underWay = isUnderWay(engine, save);
    const untouched = underWay && save.moves === 1 && !save.variant.startsWith("daily");
    if (save.variant === board.value.variant || !(underWay === false || untouched)) continue;
    await store.forgetGame(`${GAME}/${save.variant}`);
  }
}

/** Shows this game, or the same one further on if that is already under way. */
export async function visit(session: Session, save: KnownSave, waits = false): Promise<void> {
  const key = `${GAME}/${save.variant}`;
  const present = await session.store.loadGame(key);
  if (!isUnderWay(session.engine, present as KnownSave)) session.store.saveGame(key, save);
  dialog.set(null);
  await session.load(boardOf(save.variant, save));
  if (!waits && veiled.value) session.togglePause();
  // Once the dialog has gone: until then the board cannot take the focus.
  setTimeout(() => field.focus());
  await sweep(session).catch(() => {});
}

/** With no moves, it starts from the first click. */
export async function practise(session: Session, replay: Replay, moves = 0): Promise<void> {
  await visit(session, await ask("review.practice", { replay, moves, game_id: randomHex() }));
}

export async function openLink(session: Session, link: string): Promise<void> {
  await visit(session, await ask("review.shared", { link, game_id: randomHex() }), true);
}
