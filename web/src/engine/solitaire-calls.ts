/** The solitaires' part of the bridge. */
import type { Save, Settings, Summary, Tally } from "./calls.ts";

export type Solitaire = "freecell" | "klondike" | "spider";
/** Undo, redo and restart. */
export type Way = "u" | "r" | "a";
/** An id that lasts through the game, and a name like "TD" if it is face up. */
export type Seen = [id: number, face: string | null];

export interface TableView {
  /** A name is its kind and number: column, free cell, home, stock or waste. The top card is last. */
  piles: [name: string, cards: Seen[]][];
  status: "ready" | "playing" | "won";
  moves: number;
  score: number | null;
  ms: number;
  assisted: boolean;
  can_undo: boolean;
  can_redo: boolean;
  can_draw: boolean;
  /** How many cards the stock gives at a time. */
  draw: number;
  stuck: boolean;
  deal: string;
  link: string;
}

/** The top `count` cards of a pile. */
export interface Grip {
  source: string;
  count: number;
}

export interface Stepped {
  view: TableView;
  log: string;
  /** The player's move, and then each that followed by itself. A draw lifts no cards. */
  trail: { to: string; cards: [id: number, face: string][] }[];
}

export interface Advice {
  /** Known only in FreeCell, and not always. */
  winnable: boolean | null;
  move: [source: string, target: string, count: number] | null;
}

type Of = { game: Solitaire; variant: string };

export interface SolitaireCalls {
  "solitaire.variant": [{ game: Solitaire; settings: Settings }, string];
  "solitaire.read_link": [{ game: Solitaire; link: string }, string];
  "solitaire.deal": [Of & { seed: string }, string | null];
  "solitaire.start": [Of & { game_id: string; deal: string }, { view: TableView; save: Save }];
  "solitaire.resume": [Of & { save: unknown }, TableView];
  "solitaire.lift": [Grip, string[]];
  "solitaire.move": [Grip & { target: string | null; ms: number; send_home: boolean }, Stepped];
  "solitaire.step": [{ way: Way; ms: number }, Stepped];
  "solitaire.assist": [object, TableView];
  "solitaire.result": [{ ms: number }, object | null];
  "solitaire.card": [{ summary: Summary }, { new_best: boolean; streak: number }];
  "solitaire.statistics": [
    { game: Solitaire; shown: string; summary: Summary },
    (Tally & { variant: string; fewest_moves?: number })[],
  ];
  "solitaire.supersedes": [{ incoming: unknown; present: unknown }, boolean];
}

export interface SolitaireTasks {
  "patience.deal": [{ variant: string; seed: string }, string];
  "patience.advice": [{ save: Save }, Advice];
}
