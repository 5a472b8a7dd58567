/** The table in words: what the player is asked, what has just happened, and how that sounds. */

import type { MatchView } from "../generated/engine.ts";
import { announce } from "../platform/announce.ts";
import { playSound } from "../platform/sound.ts";
import { paragraph, phrases, sentence } from "../text/joining.ts";
import { tricksText as words } from "../text/tricks.ts";
import type { Scene } from "./pacer.ts";
import { sideOf, sidesFromOwn } from "./sides.ts";
import { around, called, game, isOwnTurn, SEATS, scene } from "./state.ts";

const { prompt, speech } = words;

/** Returns each side's name and index, the player's own first. */
export function columnsOf(view: MatchView): [name: string, side: number][] {
  return sidesFromOwn(view).map((side, at) => {
    const [seat = 0, partner] = view.sides[side] ?? [];
    return [partner === undefined ? called(seat) : words.sides[at ? "theirs" : "ours"], side];
  });
}

export function totalOf({ sheet }: MatchView, side: number): number {
  return sheet.at(-1)?.totals[side] ?? 0;
}

/** Returns the reasons for a side's score in the last finished hand, each with its points. */
export function reasonsOf({ summary }: MatchView, side: number): [string, string][] {
  return (summary?.parts[side] ?? []).map((part) => [
    words.summary.reason(part, called(part.seat ?? 0)),
    words.signed(part.points),
  ]);
}

export function promptOf({ view, taker }: Scene): string {
  const own = isOwnTurn(view);
  if (taker !== null) {
    const taken = prompt.takes(taker === view.seat ? null : called(taker));
    return paragraph(taken, own && prompt.lead);
  }
  if (view.phase === "over") return "";
  if (!own) return prompt.waiting(view.waiting.map(called));
  if (view.phase === "pass") return prompt.pass(view.way ?? 0);
  if (view.phase === "play") return view.trick.length ? prompt.play : prompt.lead;
  const lowest = view.lowest_bid ?? 0;
  return view.phase === "bid" && lowest > 1 ? prompt.bidAtLeast(lowest) : prompt[view.phase];
}

/** Says who claimed the last tricks of the last finished hand, if anyone did. */
export function claimOf({ summary }: MatchView): string {
  const seat = summary?.claimed?.findIndex(Boolean) ?? -1;
  return seat < 0 ? "" : words.summary.claimed(called(seat), summary?.claimed?.[seat] ?? 0);
}

function lastHandOf(view: MatchView): string {
  const line = view.sheet.at(-1);
  if (!line) return "";
  const sides = columnsOf(view).map(([name, side]) =>
    speech.scored(name, line.scores[side] ?? 0, reasonsOf(view, side), totalOf(view, side)),
  );
  return paragraph(claimOf(view), speech.lastHand, ...sides);
}

export function winnersOf(view: MatchView): string {
  const seats = around(view.seat).filter((seat) => view.winners.includes(seat));
  return words.ending.won(seats.map(called));
}

export function standingOf(view: MatchView, seat: number): string {
  const [tricks = 0, bid] = [view.taken[seat], view.bids?.[seat]];
  const held = speech.held(view.held[seat] ?? 0);
  if (game === "spades") return phrases(speech.spades(tricks, bid, view.blind?.[seat]), held);
  const now =
    view.phase === "pass"
      ? speech[view.waiting.includes(seat) ? "choosing" : "passed"]
      : speech.hearts(tricks, view.hand_scores?.[seat] ?? 0);
  return phrases(now, speech.total(totalOf(view, sideOf(view, seat))), held);
}

export function readTable(): void {
  if (!scene.value) return;
  const { view, trick } = scene.value;
  const cards = paragraph(...trick.map(([seat, card]) => speech.played(called(seat), card)));
  const seats = around(view.seat).map((seat) => speech.said(called(seat), standingOf(view, seat)));
  const contracts = columnsOf(view).flatMap(([name, side]) => {
    const contract = view.contracts?.[side];
    return contract ? speech.contract(name, contract) : [];
  });
  announce(paragraph(cards || speech.noTrick, promptOf(scene.value), ...contracts, ...seats));
}

export function readHand(): void {
  if (scene.value) announce(speech.hand(scene.value.view.hand));
}

export function report(before: Scene | null, now: Scene): void {
  const { view } = now;
  const earlier = before?.view.number === view.number ? before.view : undefined;
  const plays = now.trick.filter(([, card]) => !before?.trick.some(([, seen]) => seen === card));
  const bids = SEATS.flatMap((seat) => {
    const bid = view.bids?.[seat];
    const isNew = typeof bid === "number" && bid !== earlier?.bids?.[seat];
    return isNew ? speech.bid(called(seat), bid, view.blind?.[seat]) : [];
  });
  const hasEnded = (one: Scene | null) => one?.view.phase === "over" && one.taker === null;
  const ended = hasEnded(now) && !hasEnded(before);
  const asked = isOwnTurn(view) && (earlier?.turn !== view.turn || !isOwnTurn(earlier));
  const said = paragraph(
    (ended || (!earlier && !view.plays.length)) && lastHandOf(view),
    earlier?.phase === "pass" && view.received?.length && speech.received(view.received),
    ...bids,
    ...plays.map(([seat, card]) => speech.played(called(seat), card)),
    (asked || now.taker !== null) && promptOf(now),
    ended && sentence(winnersOf(view)),
  );
  if (said) announce(said);
  if (!before) return;
  if (ended) playSound(view.winners.includes(view.seat) ? "won" : "lost");
  else if (asked) playSound(document.hidden ? "turn" : "open");
  else if (plays.length) playSound("card");
}
