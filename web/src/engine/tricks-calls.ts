/** Hearts and Spades: their part of the bridge, and the views that it and the server both give. */
import type { Save, Settings, Status, Summary, Tally } from "./calls.ts";

export type TrickGame = "hearts" | "spades";
export type Play = [seat: number, card: string];
export type Options = Record<string, string | number | boolean>;

/** A line of the score sheet. In Hearts it is by seat, and in Spades partly by side. */
export interface Line {
  scores: number[];
  totals: number[];
  moon?: number | null;
  bids?: number[];
  blind?: number[];
  taken?: number[];
  bags?: number[];
  overflowed?: number[];
}

export interface MatchView {
  id: string;
  seat: number;
  options: Options;
  /** Counts the hands from 0. */
  number: number;
  turn: string;
  phase: "pass" | "blind" | "bid" | "play" | "over";
  waiting: number[];
  hand: string[];
  legal: string[];
  plays: string[];
  leaders: number[];
  trick: Play[];
  last: { cards: Play[]; winner: number } | null;
  hold_ms: number;
  taken: number[];
  broken: boolean;
  sheet: Line[];
  winners: number[];
  /** How many seats to the left the cards are passed. */
  way?: number;
  received?: string[];
  points?: number[];
  jack?: number[];
  bids?: (number | null)[];
  blind?: number[];
}

export interface Sitter {
  name: string;
  away: boolean;
  stand_in: boolean;
}

export interface TableView {
  code: string;
  game: TrickGame;
  /** Once a game is over, who sat where at its end. */
  finishers: (string | null)[] | null;
  options: Options;
  /** A bot plays an empty one. */
  seats: (Sitter | null)[];
  seat: number;
  host: number | null;
  match: MatchView | null;
  done: string[];
  results: { id: string }[];
}

export interface SoloState {
  view: MatchView;
  save: Save;
  status: Status;
  bots_in_ms: number | null;
}

type Of = { game: TrickGame };

export interface TricksCalls {
  "tricks.options": [Of & { settings: Settings }, Options];
  "tricks.read_code": [{ typed: string }, string];
  "tricks.start": [
    Of & { options: Options; game_id: string; seed: string; now: number },
    SoloState,
  ];
  "tricks.resume": [Of & { save: unknown }, SoloState];
  "tricks.set_pace": [{ pace: string }, SoloState];
  "tricks.move": [{ move: string; now: number }, SoloState];
  "tricks.move_bots": [{ now: number }, SoloState];
  "tricks.result": [object, object | null];
  "tricks.statistics": [Of & { summary: Summary }, (Tally & { variant: "bots" | "table" })[]];
  "tricks.supersedes": [{ incoming: unknown; present: unknown }, boolean];
}
