"""Chances as whole numbers for the page, where only a certainty is ever none or all."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from quietfield.engine.minesweeper.solver.analysis import Analysis


def out_of(whole: int, chance: float | None) -> int | None:
    if chance is None:
        return None
    if chance in (0, 1):
        return int(chance) * whole
    # The small excess keeps an exact half from rounding differently on the two runtimes.
    return min(whole - 1, max(1, int(chance * whole + 0.5000001)))


def overlay(analysis: Analysis) -> dict[str, Any]:
    """Return rows of percentages, with None for an open cell or an unknown chance."""
    position = analysis.position
    rows: list[list[int | None]] = [[None] * position.width for _ in range(position.height)]
    rounded: dict[float | None, int | None] = {}
    for (x, y), chance in analysis.probabilities.items():
        if chance not in rounded:
            rounded[chance] = out_of(100, chance)
        rows[y][x] = rounded[chance]
    return {"rows": rows, "complete": analysis.complete}


def lowest(analysis: Analysis) -> float | None:
    """Return the smallest chance of a mine on the board, if all are known."""
    if not analysis.complete:
        return None
    rest = [analysis.rest_chance or 0.0] if analysis.rest else []
    return 0.0 if analysis.singles.safe else min([box[1] for box in analysis.boxes] + rest + [1.0])
