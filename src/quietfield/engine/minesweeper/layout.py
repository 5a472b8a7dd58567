"""Where the mines lie."""

from __future__ import annotations

from typing import TYPE_CHECKING

from quietfield.engine.chance import Chance
from quietfield.engine.errors import refusal
from quietfield.engine.minesweeper.board import LONGEST_SIDE, Board
from quietfield.engine.minesweeper.grid import Grid

if TYPE_CHECKING:
    from collections.abc import Iterable

    from quietfield.engine.minesweeper.grid import Cell


class Layout:
    """The mines of one game. Make one with `lay_mines` or `Layout.from_rows`."""

    def __init__(self, grid: Grid, mined: int) -> None:
        self.grid = grid
        self.mined = mined
        self.safe = grid.all ^ mined
        self.zeros = grid.all ^ grid.spread(mined)
        self.tally = grid.tally(mined)
        self.width = grid.width
        self.height = grid.height
        self.mines = grid.count(mined)

    @classmethod
    def from_rows(cls, rows: Iterable[str]) -> Layout:
        """Read rows of "*" for a mine and "." for a safe cell, up to 100 by 100.

        >>> Layout.from_rows(["*..", "..."]).mines
        1
        """
        if isinstance(rows, str):
            raise refusal("rows", "give a list of rows, not one string: try text.split()")
        rows = list(rows)
        for number, row in enumerate(rows, 1):
            _require_row(number, row, rows[0])
        if not rows or len(rows) > LONGEST_SIDE:
            raise refusal("rows", f"a layout has 1 to {LONGEST_SIDE} rows, not {len(rows)}")
        grid = Grid(len(rows[0]), len(rows))
        return cls(grid, grid.read(rows, "*"))

    def rows(self) -> list[str]:
        """Return one string a row: "*" for a mine and "." for a safe cell."""
        return self.grid.draw([("*", self.mined)])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Layout) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __repr__(self) -> str:
        return f"Layout.from_rows({self.rows()})"

    def _identity(self) -> tuple[int, int, int]:
        return self.width, self.height, self.mined


def _require_row(number: int, row: object, first: str) -> None:
    if not isinstance(row, str):
        problem = f"expected text, not {row!r}"
    elif not 0 < len(row) <= LONGEST_SIDE:
        problem = f"{len(row)} cells, but a row has 1 to {LONGEST_SIDE}"
    elif len(row) != len(first):
        problem = f"{len(row)} cells, but the rows above have {len(first)}"
    elif row.strip("*."):
        problem = f"{row.strip('*.')[0]!r} is neither '*' (a mine) nor '.' (safe)"
    else:
        return
    raise refusal("rows", f"row {number}: {problem}")


def lay_mines(board: Board, first: Cell, seed: int) -> Layout:
    """Lay a board's mines, none on `first` or beside it. Every such layout is equally likely."""
    grid = Grid(board.width, board.height)
    clearing = grid.spread(grid.only(first))
    kept_clear = [y * board.width + x for x, y in grid.cells(clearing)]
    allowed = board.width * board.height - len(kept_clear)
    # Draw from the first `allowed` cells. Those of them that must stay clear stand in for the
    # allowed cells at the end of the board.
    stand_ins = [cell for cell in kept_clear if cell < allowed]
    at_end = [cell for cell in range(allowed, allowed + len(kept_clear)) if cell not in kept_clear]
    chosen = Chance(seed).sample(allowed, board.mines)
    for index, cell in enumerate(stand_ins):
        if cell in chosen:
            chosen.remove(cell)
            chosen.add(at_end[index])
    return Layout(grid, grid.numbered(chosen))
