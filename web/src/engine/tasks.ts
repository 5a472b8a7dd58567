/** The solver's tasks, which run in a worker, and the shapes that they return. */
import type { Action, Cell } from "./calls.ts";
import type { ReviewTasks } from "./review-tasks.ts";
import type { SolitaireTasks } from "./solitaire-calls.ts";

export interface CitedNumber {
  cell: Cell;
  shown: number;
  /** The mines that it lacks, beyond those already proved. */
  needs: number;
}

export interface Step {
  /** "singles" and "earlier" stand for several steps together. */
  logic: "single" | "singles" | "earlier" | "pair" | "chain" | "count";
  numbers: CitedNumber[];
  safe: Cell[];
  mines: Cell[];
  pattern?: "1-1" | "1-2" | "1-2-1" | "1-2-2-1" | null;
  /** For two teams of numbers that are compared like a pair: the size of the first. */
  needy?: number;
  /** What becomes of each number in turn, if the opposite is supposed. */
  trail?: ("full" | "fills" | "over" | "short")[];
  /** For the count: the mines in all and left, and the range that the opposite would allow. */
  total?: number;
  left?: number;
  least?: number;
  most?: number;
  fault?: "over" | "short" | "gap";
  /** It settles every cell that touches none of its numbers. */
  outside?: boolean;
}

export type Area = [Cell, Cell];

export interface Proof {
  move: "open" | "flag" | "wrong_flag";
  cell: Cell;
  area: Area;
  /** Every number that the proof rests on, and every mine proved on the way. */
  numbers: Cell[];
  known: Cell[];
  count: boolean;
  steps: Step[];
}

/** Chances are out of 1,000, and null if unknown. */
interface Risk {
  cell: Cell;
  chance: number | null;
  lowest: number | null;
}

export interface Guess extends Risk {
  move: "guess";
  reason: "forced" | "searched" | "promising" | "blind";
}

export interface Verdict extends Risk {
  verdict: "mistake" | "needless" | "unlucky" | "unknown";
  proof?: Proof;
  safest?: Cell;
}

export interface Odds {
  /** Two hex digits a cell: per cent, or over 100 if unknown. */
  rows: string[];
  complete: boolean;
}

export interface Exercise {
  lesson: string;
  rows: string[];
  mines: number;
  mines_left: number;
  /** The goal's cells are to be flagged, not opened. */
  flags: boolean;
  goal: Cell[];
  area: Area;
  unfinished: Cell[];
}

type Position = { rows: string[]; mines: number };

/** Each task's arguments, then its result. */
export interface Tasks extends ReviewTasks, SolitaireTasks {
  deal: [{ variant: string; first: Cell; seed: string }, string[]];
  odds: [Position, Odds];
  hint: [Position & { near: Cell }, Proof | Guess];
  verdict: [Position & { exploded: Cell[] }, Verdict];
  lessons: [Record<string, never>, string[]];
  exercise: [{ lesson: string; seed: string | null }, Exercise];
  attempt: [
    { exercise: Exercise; action: Action; cell: Cell },
    { exercise: Exercise; refused?: number },
  ];
  help: [{ exercise: Exercise; near: Cell }, Proof];
}
