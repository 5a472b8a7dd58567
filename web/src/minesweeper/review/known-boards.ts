/**
 * Games on known boards, whose layout is fixed in advance: daily boards, shared boards and
 * practice. Each has a save of its own, so no other game is disturbed.
 */

import { ask } from "../../engine/solver.ts";
import { game } from "../../game/state.ts";
import type { BoardSize, MinesweeperSave, StoredReplay } from "../../generated/engine.ts";
import { notify, withdraw } from "../../platform/notices.ts";
import { randomHex } from "../../platform/random.ts";
import { plainText } from "../../platform/typed-text.ts";
import { transact } from "../../storage/database.ts";
import { reviewText } from "../../text/review.ts";
import type { Session } from "../session.ts";
import { board, dialog, stopped } from "../state.ts";
import { isKnown } from "../variants.ts";
import { field } from "../viewport.ts";
import { replayOf } from "./records.ts";

const EARLIER = "earlier-try";

export function boardOf(variant: string, { layout }: StoredReplay): BoardSize {
  const mines = layout.join("").replaceAll(".", "").length;
  return { variant, width: layout[0]?.length ?? 0, height: layout.length, mines, custom: false };
}

/**
 * Returns the stored games on known boards, without their mouse paths, which are slow to pass to
 * the solver.
 */
async function knownSaves({ store }: Session): Promise<MinesweeperSave[]> {
  await store.settled();
  const rows = await transact("readonly", (tx) => tx.objectStore("games").getAll(), ["games"]);
  const saves = rows.map((row) => ({ ...(row?.save as MinesweeperSave), path: "" }));
  return saves.filter(
    (save) => save.game === game && typeof save.variant === "string" && isKnown(save),
  );
}

export async function unfinished(session: Session): Promise<MinesweeperSave[]> {
  const saves = await knownSaves(session);
  const { listed } = await ask("review.known_games", { saves });
  return saves.filter(({ variant }) => listed.includes(variant));
}

async function deleteDisposable(session: Session): Promise<void> {
  const { disposable } = await ask("review.known_games", { saves: await knownSaves(session) });
  for (const variant of disposable) {
    if (variant !== board.value.variant) await session.store.forgetGame(`${game}/${variant}`);
  }
}

/**
 * Shows this game. If a game on the same board is already under way, that one is resumed instead.
 */
export async function openKnown(
  session: Session,
  save: MinesweeperSave,
  waits = false,
): Promise<void> {
  const key = `${game}/${save.variant}`;
  const present = await session.store.loadGame(key);
  const { listed } = await ask("review.known_games", { saves: present ? [present] : [] });
  if (!listed.length) session.store.saveGame(key, save);
  dialog.set(null);
  await session.open(boardOf(save.variant, replayOf(save)));
  if (!waits && stopped.value) session.togglePause();
  // The board cannot take the focus until the dialog has gone.
  setTimeout(() => field.focus());
  await deleteDisposable(session).catch(() => {});
}

/**
 * Offers to go back to an earlier try. The offer lasts while the fresh try is on the board. If it
 * is ignored, the Replays page lists both tries.
 */
function offerEarlier(session: Session, earlier: MinesweeperSave, fresh: MinesweeperSave): void {
  if (board.value.variant !== fresh.variant) return;
  const run = async () => {
    const untouched = session.save.log === fresh.log;
    await openKnown(session, earlier);
    if (untouched) await session.store.forgetGame(`${game}/${fresh.variant}`);
  };
  const { message, resume } = reviewText.earlier;
  notify({ id: EARLIER, message, action: { label: resume, run } });
  const unwatch = board.subscribe(({ variant }) => {
    if (variant === fresh.variant) return;
    withdraw(EARLIER);
    unwatch();
  });
}

/**
 * Shows a practice game from its start. If there is an unfinished try from the same point, that is
 * kept, and a notice offers to go back to it.
 */
export async function startAfresh(session: Session, save: MinesweeperSave): Promise<void> {
  const saves = await knownSaves(session).catch(() => []);
  const next = await ask("review.next_try", { fresh: save, saves });
  const fresh = { ...save, variant: next.variant };
  const key = `${game}/${fresh.variant}`;
  // A tab may write only over a game that it has loaded.
  await session.store.loadGame(key);
  session.store.saveGame(key, fresh);
  await openKnown(session, fresh);
  const earlier = saves.find(({ variant }) => variant === next.earlier);
  if (earlier) offerEarlier(session, earlier, fresh);
}

/** Starts practice on a replay's board after `moves` moves, or with 0 from its first click. */
export async function practise(session: Session, replay: StoredReplay, moves = 0): Promise<void> {
  const save = await ask("review.practice", { replay, moves, game_id: randomHex() });
  await startAfresh(session, save);
}

export async function openLink(session: Session, link: string): Promise<void> {
  const save = await ask("review.shared_board", { link: plainText(link), game_id: randomHex() });
  await openKnown(session, save, true);
}
