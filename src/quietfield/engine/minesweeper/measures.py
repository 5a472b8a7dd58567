"""How much work a layout is, in the terms that competitive players use."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from quietfield.engine.minesweeper.layout import Layout


class Measures:
    """`openings` are groups of zeros, and `islands` groups of numbers that touch no zero.

    `bbbv` (3BV) is the fewest clicks that clear the layout without a chord: one for each
    opening, and one for each number on an island.
    """

    def __init__(self, bbbv: int, openings: int, islands: int) -> None:
        self.bbbv = bbbv
        self.openings = openings
        self.islands = islands

    def __repr__(self) -> str:
        return f"Measures(bbbv={self.bbbv}, openings={self.openings}, islands={self.islands})"


def _inland(layout: Layout) -> int:
    return layout.safe ^ layout.grid.spread(layout.zeros)


def measure(layout: Layout) -> Measures:
    """Return a layout's 3BV, openings and islands."""
    grid = layout.grid
    inland = _inland(layout)
    openings = sum(1 for _ in grid.regions(layout.zeros))
    return Measures(openings + grid.count(inland), openings, sum(1 for _ in grid.regions(inland)))


def progress(layout: Layout, opened: int) -> tuple[int, int]:
    """Return the 3BV solved by these open cells, and the whole 3BV."""
    grid = layout.grid
    inland = _inland(layout)
    solved, whole = grid.count(inland & opened), grid.count(inland)
    for opening in grid.regions(layout.zeros):
        whole += 1
        if opening & opened == opening:
            solved += 1
    return solved, whole
