"""A game's measures. Rates are whole thousandths, so that both runtimes round alike."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from quietfield.engine.minesweeper.measures import details_of
from quietfield.engine.stored import Fields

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
    return _with_rates(details_of(layout, play), play.status if play.over else "abandoned", ms)


def figures_in(result: Any) -> dict[str, Any] | None:
    """Return the same from a result's record, unless that lacks some of them."""
    try:
        fields = Fields(result, "the result")
        for name in ("width", "height", "mines", "bbbv", "bbbv_solved"):
            fields.within("details").whole(name)
        for name in ("left", "right", "chord"):
            fields.within("details").within("clicks").whole(name)
        return _with_rates(fields.mapping("details"), fields.name("outcome"), fields.whole("ms"))
    except ValueError:
        return None


def _with_rates(details: dict[str, Any], outcome: str, ms: int) -> dict[str, Any]:
    solved = details["bbbv_solved"]
    rates = {"speed": speed(solved, ms), "efficiency": efficiency(solved, details["clicks"])}
    return dict(details, outcome=outcome, ms=ms, **rates)
