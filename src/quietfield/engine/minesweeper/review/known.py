"""Games on a board that is already known: shared, played again, or taken over from a replay.

Each is a save of its own, so it costs no game in progress.
"""

from __future__ import annotations

import hashlib
from typing import TYPE_CHECKING, Any

from quietfield.engine.minesweeper.moves import OPEN, read_move, write_move
from quietfield.engine.minesweeper.replay import Replay
from quietfield.engine.minesweeper.saves import PRACTICE, SavedGame

if TYPE_CHECKING:
    from quietfield.engine.jobs import Job
    from quietfield.engine.minesweeper.grid import Cell
    from quietfield.engine.minesweeper.layout import Layout


def kindest_start(layout: Layout) -> Cell:
    """Return a cell of the largest opening, for a board that comes with no first click."""
    grid = layout.grid
    best, most = layout.safe, 0
    for opening in grid.regions(layout.zeros):
        size = grid.count(grid.spread(opening))
        if size > most:
            best, most = opening, size
    return grid.cells(best)[0]


def first_click(replay: Replay) -> Cell:
    """Return where the game began, unless that was on a mine, as other programs can allow."""
    flagged: set[Cell] = set()
    for move in replay.moves():
        kind, cell, _ = read_move(move)
        if cell is not None and kind == OPEN and cell not in flagged:
            if replay.layout.grid.only(cell) & replay.layout.safe:
                return cell
            break
        if cell is not None and kind != OPEN:
            flagged ^= {cell}
    return kindest_start(replay.layout)


def opened_at(layout: Layout, first: Cell) -> Replay:
    return Replay(layout, write_move(OPEN, first, 0) + ";", "", 0)


def practice(replay: Replay, game_id: str, moves: int | None = None) -> Job[dict[str, Any]]:
    """Return a save that stands after some of a replay's moves, and before the game's end."""
    play = yield from replay.play(moves)
    if play.over and len(play.log) > 1:
        play = yield from replay.play(len(play.log) - 1)
    if play.status != "playing":
        play = yield from opened_at(replay.layout, first_click(replay)).play()
    # The same board from the same point has the same name, so that a link opened twice resumes.
    name = hashlib.sha256(";".join(replay.layout.rows() + play.log).encode()).digest()[:8].hex()
    game = SavedGame(game_id, f"{PRACTICE}:{name}", 0, replay.layout)
    game.play, game.practice = play, True
    return game.write()
