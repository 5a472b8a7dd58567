"""The Minesweeper on the page. Replies carry a `view` to draw and a `save` to store.

After a move, `save` holds only the fields that changed, and `log` the text to append.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from quietfield.engine.errors import InputError
from quietfield.engine.minesweeper import moves
from quietfield.engine.minesweeper.board import LEVELS, PRESETS, Board, read_variant, variant_of
from quietfield.engine.minesweeper.mouse import Mouse
from quietfield.engine.minesweeper.saves import GAME, SavedGame, read_layout, supersedes
from quietfield.engine.profile.statistics import Summary
from quietfield.engine.shares import percent

if TYPE_CHECKING:
    from quietfield.engine.minesweeper.grid import Cell


def _describe(board: Board, level: str | None = None) -> dict[str, Any]:
    return {
        "variant": variant_of(board, level),
        "width": board.width,
        "height": board.height,
        "mines": board.mines,
        "custom": variant_of(board) not in dict(PRESETS),
    }


class Room:
    def __init__(self) -> None:
        self._take(SavedGame("", PRESETS[0][0], 0))

    def presets(self) -> list[dict[str, Any]]:
        return [_describe(board) for _, board in PRESETS]

    def board(self, variant: str) -> dict[str, Any]:
        return _describe(*read_variant(variant))

    def levels(self) -> tuple[str, ...]:
        return LEVELS

    def custom(self, width: Any, height: Any, mines: Any) -> dict[str, Any]:
        return _describe(Board(width, height, mines))

    def start(self, variant: str, game_id: str, seed: str) -> dict[str, Any]:
        self._take(SavedGame(game_id, variant, int(seed, 16)))
        save = self._game.write()
        return {"view": self._view(save["rows"]), "save": save}

    def resume(self, variant: str, save: Any, seed: str) -> dict[str, Any]:
        self._take(SavedGame.read(save, variant, int(seed, 16)))
        return {"view": self._view(save["rows"]), "save": {}}

    def move(self, action: str, cell: Cell, ms: int) -> dict[str, Any]:
        """Play "open", "flag" or "mark". A mark is a finger's flag: on a number, it chords."""
        flags = action == "flag" or (action == "mark" and not self._game.play.is_open(cell))
        return self._play(moves.FLAG if flags else moves.OPEN, cell, ms)

    def press(self, button: str, cell: Cell | None, ms: int) -> dict[str, Any]:
        return self._play(self._mouse.press(button, cell), cell, ms)

    def release(self, button: str, cell: Cell | None, ms: int) -> dict[str, Any]:
        return self._play(self._mouse.release(button), cell, ms)

    def open_dealt(self, layout: list[str], cell: Cell) -> dict[str, Any]:
        """Make the first move that a reply's `deal` asked a no-guess layout for."""
        play = self._game.play
        if play.starts(moves.OPEN, cell):
            play.layout = read_layout(layout, play.source)
        return self._play(moves.OPEN, cell, 0)

    def assist(self) -> dict[str, Any]:
        self._game.assisted = True
        return {"view": self._view(self._game.play.rows()), "save": {"assisted": True}}

    def take_back(self, game_id: str) -> dict[str, Any]:
        """Undo a loss. The result keeps the old id, and the game goes on under a new one."""
        game = self._game
        if game.play.before:
            game.id, game.practice = game_id, True
        reply = self._play(moves.UNDO, None, game.play.ms)
        reply.get("save", {}).update(id=game.id)
        return reply

    def let_go(self) -> None:
        """Forget the buttons held, when their release will never be seen."""
        self._mouse = Mouse(self._game.play)

    def unfinished(self) -> list[Cell]:
        return self._game.play.unfinished()

    def result(self, ms: int) -> dict[str, Any] | None:
        return self._game.result(ms)

    def card(self, summary: Any) -> dict[str, Any]:
        """Describe the finished game, given a summary that counts it."""
        game, play = self._game, self._game.play
        statistics = Summary.read(summary).statistics(GAME, game.variant)
        safe = 0 if play.layout is None else play.layout.safe
        return {
            "won": play.status == "won",
            "ms": play.ms,
            "cleared": percent(play.grid.count(play.opened & safe), play.grid.count(safe)),
            "assisted": game.assisted,
            "practice": game.practice,
            "new_best": statistics["best_id"] == game.id,
            "best": statistics["best"],
            "streak": statistics["streak"],
        }

    def statistics(self, summary: Any) -> list[dict[str, Any]]:
        """Return the statistics of the three boards, and of each other variant that has any."""
        read = Summary.read(summary)
        presets = [board for _, board in PRESETS]
        variants = {}
        for variant in [name for name, _ in PRESETS] + read.variants(GAME):
            try:
                board, level = read_variant(variant)
            except InputError:
                continue  # A later release's variant.
            size = (board not in presets, board.width * board.height, board.width, board.mines)
            variants[(LEVELS.index(level) + 1 if level else 0,) + size] = (board, level)
        table = []
        for key in sorted(variants):
            row = read.statistics(GAME, variant_of(*variants[key]))
            row["board"] = _describe(*variants[key])
            table.append(row)
        return table

    def supersedes(self, variant: str, incoming: Any, present: Any) -> bool:
        return supersedes(incoming, present, variant)

    def _take(self, game: SavedGame) -> None:
        self._game = game
        self.let_go()

    def _view(self, rows: list[str]) -> dict[str, Any]:
        game, play = self._game, self._game.play
        return {
            "rows": rows,
            "status": play.status,
            "mines_left": play.mines_left,
            "ms": play.ms,
            "assisted": game.assisted,
            "practice": game.practice,
            "before": play.rows_before_loss(),
            "exploded": play.grid.cells(play.opened & play.layout.mined)
            if play.layout and play.before
            else [],
        }

    def _play(self, kind: str | None, cell: Cell | None, ms: int) -> dict[str, Any]:
        game, play = self._game, self._game.play
        opened, flagged = play.opened, play.flagged
        if game.level and play.layout is None and play.starts(kind or "", cell):
            # Only the solver, in the worker, can lay these mines.
            return {"reach": None, "deal": cell}
        move = None if kind is None else moves.write_move(kind, cell, ms)
        if move is None or not play.move(move):
            return {"reach": self._mouse.reach}
        save = game.checkpoint()
        if not opened:
            save.update(game.deal())
        reply = {
            "reach": self._mouse.reach,
            "view": self._view(save["rows"]),
            "save": save,
            "log": move + ";",
            "opened": play.grid.count(play.opened ^ opened),
        }
        if cell is not None and (opened, flagged) == (play.opened, play.flagged):
            reply["flags_around"] = play.flags_around(cell)
        return reply
