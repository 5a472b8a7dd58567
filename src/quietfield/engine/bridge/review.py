"""The tasks behind replays, charts, sharing and files, for the worker. Bytes cross as hex."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from quietfield.engine.bridge.tasks import TaskRoom
from quietfield.engine.errors import refusal
from quietfield.engine.minesweeper.board import LONGEST_SIDE
from quietfield.engine.minesweeper.files import mbf
from quietfield.engine.minesweeper.files.exporting import write_evf
from quietfield.engine.minesweeper.files.names import LONGEST_NAME, encoding_of
from quietfield.engine.minesweeper.files.opening import check_length, open_file
from quietfield.engine.minesweeper.replay import Replay
from quietfield.engine.minesweeper.review import daily, known, links, shelf, trends
from quietfield.engine.minesweeper.review.commentary import comment
from quietfield.engine.minesweeper.review.figures import figures_in, figures_of
from quietfield.engine.minesweeper.review.film import film
from quietfield.engine.minesweeper.review.sheets import Sheet
from quietfield.engine.minesweeper.saves import GAME
from quietfield.engine.profile.statistics import Summary

if TYPE_CHECKING:
    from collections.abc import Callable

    from quietfield.engine.jobs import Job


def _at_once(work: Callable[..., Any]) -> Callable[..., Job[Any]]:
    def task(**given: Any) -> Job[Any]:
        yield 0
        return work(**given)

    return task


def _name(name: bytes) -> list[str]:
    return [name[:LONGEST_NAME].hex(), encoding_of(name[:LONGEST_NAME])]


def _open(content: str, name: str) -> Job[dict[str, Any]]:
    opened = yield from open_file(bytes.fromhex(content), name)
    found, layout = opened.recording, opened.recording.layout
    if max(layout.width, layout.height) > LONGEST_SIDE:
        message = f"the page shows boards of up to {LONGEST_SIDE} cells a side"
        raise refusal("file-wide", message, width=layout.width, height=layout.height)
    replay = opened.game[0] if opened.game else known.opened_at(layout, known.kindest_start(layout))
    return {
        "kind": found.kind,
        "replay": replay.write(),
        "has_moves": opened.game is not None,
        "player": _name(found.player),
        "program": _name(found.program),
    }


def _describe(replay: Any) -> Job[dict[str, Any]]:
    read = Replay.read(replay)
    figures = figures_of(read.layout, (yield from read.play()), read.ms)
    return dict(figures, link=links.write_link(read.layout, known.first_click(read)))


def _practice(replay: Any, game_id: str, moves: int) -> Job[dict[str, Any]]:
    return known.practice(Replay.read(replay), game_id, moves)


def _shared(link: str, game_id: str) -> Job[dict[str, Any]]:
    return known.practice(known.opened_at(*links.read_link(link)), game_id)


def _daily(date: str, practice_id: str | None) -> Job[dict[str, Any]]:
    if practice_id is None:
        return (yield from daily.save_of(date))
    return (yield from known.practice((yield from daily.board_of(date)), practice_id))


def _evf(replay: Any, ended: int) -> Job[str]:
    read = Replay.read(replay)
    helps = [replay.get(name) is True for name in ("practice", "assisted")]
    return (yield from write_evf(read, ended, *helps)).hex()


def _trends(so_far: Any, results: list[list[Any]]) -> Job[dict[str, Any]]:
    so_far = so_far or trends.empty()
    for start in range(0, len(results), 500):
        trends.add(so_far, results[start : start + 500])
        yield 8000
    return dict(so_far)


def _tallies(summary: Any) -> dict[str, list[int]]:
    """A board's results since the last reset are its latest, as many as it has played."""
    read = Summary.read(summary)
    tallies = {variant: read.statistics(GAME, variant) for variant in read.variants(GAME)}
    return {variant: [tally["played"], tally["won"]] for variant, tally in tallies.items()}


def _csv(decimal_mark: str, rows: list[list[Any]] | None) -> str:
    sheet = Sheet(decimal_mark)
    return sheet.head() if rows is None else "".join([sheet.row(*row) for row in rows])


_TASKS: dict[str, Callable[..., Job[Any]]] = {
    "admit": _at_once(check_length),
    "open": _open,
    "describe": _describe,
    "result": _at_once(figures_in),
    "film": lambda replay: film(Replay.read(replay)),
    "comment": lambda replay: comment(Replay.read(replay)),
    "practice": _practice,
    "shared": _shared,
    "daily": _daily,
    "streaks": _at_once(daily.streaks),
    "evf": _evf,
    "mbf": _at_once(lambda replay: mbf.write(Replay.read(replay).layout).hex()),
    "spare": _at_once(shelf.spare),
    "tallies": _at_once(_tallies),
    "trends": _trends,
    "charts": _at_once(lambda so_far: trends.charts(so_far)),
    "csv": _at_once(_csv),
}


class Room(TaskRoom):
    def __init__(self) -> None:
        super().__init__(_TASKS)
