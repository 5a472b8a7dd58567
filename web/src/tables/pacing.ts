/** Shows each view as it comes, except that a finished trick stays until it has been read. */
import type { MatchView } from "../engine/tricks-calls.ts";
import { report } from "./narration.ts";
import { chosen, message, type Scene, scene } from "./state.ts";

let latest: MatchView | null = null;
let holding: number | undefined;

function tricksDone({ number, plays }: MatchView): number {
  return 13 * number + Math.floor(plays.length / 4);
}

function show(next: Scene | null): void {
  const before = scene.value;
  if (before?.view.turn !== next?.view.turn) message.set("");
  const stays = before?.view.turn === next?.view.turn;
  const kept = chosen.value.filter((card) => stays && next?.view.hand.includes(card));
  if (kept.length < chosen.value.length) chosen.set(kept);
  scene.set(next);
  if (next) report(before?.view.id === next.view.id ? before : null, next);
}

function advance(): void {
  const [view, before] = [latest, scene.value?.view];
  const follows = view && before?.id === view.id && tricksDone(view) === tricksDone(before) + 1;
  if (!follows || !view.last) return show(view && { view, trick: view.trick, taker: null });
  holding = window.setTimeout(release, view.hold_ms);
  const frozen = { legal: [], waiting: [] };
  // Whoever took the trick may lead at once. Nobody is asked to follow a card that is not shown.
  let shown = view.trick.length ? { ...view, ...frozen } : view;
  if (view.number !== before.number) {
    const taken = before.taken.map((tricks, seat) => tricks + Number(seat === view.last?.winner));
    shown = { ...before, ...frozen, hand: [], taken, points: view.sheet.at(-1)?.scores, jack: [] };
  }
  show({ view: shown, trick: view.last.cards, taker: view.last.winner });
}

function release(): void {
  clearTimeout(holding);
  holding = undefined;
  // This also counts the hand that has just ended as shown.
  if (latest && scene.value?.view.number !== latest.number) {
    show({ view: latest, trick: latest.trick, taker: null });
  } else advance();
}

export function present(view: MatchView | null): void {
  latest = view;
  const shown = scene.value?.view;
  const ownPlay = view?.number === shown?.number && view?.hand.length !== shown?.hand.length;
  if (holding === undefined) advance();
  else if (view?.id !== shown?.id || ownPlay) release();
}
