"""A game's measures. Rates are whole thousandths, so that both runtimes round alike."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from quietfield.engine.minesweeper.measures import details_of

if TYPE_CHECKING:
    from quietfield.engine.minesweeper.layout import Layout
    from quietfield.engine.minesweeper.play import Play


def thousandths(part: int, whole: int) -> int | None:
    return (2000 * part + whole) // (2 * whole) if whole else None


def speed(solved: int, ms: int) -> int | None:
    """Return 3BV a second, in thousandths. A game won by its first click has none."""
    return thousandths(solved * 1000, ms)


def efficiency(solved: int, clicks: dict[str, int]) -> int | None:
    return thousandths(solved, clicks["left"] + clicks["right"] + clicks["chord"])


def figures_of(layout: Layout, play: Play, ms: int) -> dict[str, Any]:
    figures = details_of(layout, play)
    solved = figures["bbbv_solved"]
    figures["outcome"] = play.status if play.over else "abandoned"
    figures.update(ms=ms, speed=speed(solved, ms), efficiency=efficiency(solved, play.clicks))
    return figures
