/** A variant's name is its size, and for a no-guess board a plus and its level: "expert+hard". */
import type { Board } from "../engine/calls.ts";

type Named = Pick<Board, "variant">;

export function sizeOf({ variant }: Named): string {
  return variant.split("+")[0] ?? "";
}

/** An ordinary board's is "". */
export function levelOf({ variant }: Named): string {
  return variant.split("+")[1] ?? "";
}

export function withLevel(board: Board, level: string): Board {
  return { ...board, variant: sizeOf(board) + (level && `+${level}`) };
}
