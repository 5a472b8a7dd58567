/** Which games' Settings show each row. The rows come in this order. */
import type { SolitaireName } from "../generated/engine.ts";
import type { GameName } from "../text/games.ts";
import type { RowName } from "../text/settings.ts";

function isSolitaire(game: GameName): game is SolitaireName {
  return game in FIRST_VIEW.solitaires;
}

function isTouchOnly(): boolean {
  return matchMedia("(any-pointer: coarse)").matches && !matchMedia("(any-pointer: fine)").matches;
}

export const SHOWN_IN: Record<RowName, (game: GameName) => boolean> = {
  "klondike.scoring": (game) => game === "klondike",
  "klondike.winnable": (game) => game === "klondike",
  "spider.winnable": (game) => game === "spider",
  "solitaire.send_home": (game) => isSolitaire(game) && !FIRST_VIEW.solitaires[game].whole_runs,
  "cards.large_print": (game) => game !== "minesweeper",
  "cards.four_colours": (game) => game !== "minesweeper",
  "solitaire.left_handed": isSolitaire,
  theme: () => true,
  sound: () => true,
  confirm_new_game: () => true,
  "minesweeper.speed_panel": (game) => game === "minesweeper",
  "minesweeper.click_chords": (game) => game === "minesweeper" && !isTouchOnly(),
  "minesweeper.upright": (game) => game === "minesweeper",
  hold_ms: (game) => game === "minesweeper",
};
