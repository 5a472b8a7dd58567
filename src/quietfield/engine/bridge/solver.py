"""The solver's tasks, for the worker."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from quietfield.engine.bridge.tasks import TaskRoom
from quietfield.engine.minesweeper.board import STANDARD, read_variant
from quietfield.engine.minesweeper.solver.analysis import solve
from quietfield.engine.minesweeper.solver.no_guess import deal
from quietfield.engine.minesweeper.solver.position import Position
from quietfield.engine.minesweeper.teaching import exercises
from quietfield.engine.minesweeper.teaching.hints import hint
from quietfield.engine.minesweeper.teaching.lessons import LESSONS
from quietfield.engine.minesweeper.teaching.odds import PAGE_WORK, overlay
from quietfield.engine.minesweeper.teaching.verdicts import verdict

if TYPE_CHECKING:
    from collections.abc import Callable

    from quietfield.engine.jobs import Job
    from quietfield.engine.minesweeper.grid import Cell


def _deal(variant: str, first: Cell, seed: str) -> Job[list[str]]:
    board, level = read_variant(variant)
    return (yield from deal(board, first, int(seed, 16), level or STANDARD)).rows()


def _odds(rows: list[str], mines: int) -> Job[dict[str, Any]]:
    return overlay((yield from solve(Position.from_rows(rows, mines), PAGE_WORK)))


def _hint(rows: list[str], mines: int, near: Cell) -> Job[dict[str, Any]]:
    return hint(Position.from_rows(rows, mines), near)


def _verdict(rows: list[str], mines: int, exploded: list[Cell]) -> Job[dict[str, Any]]:
    return verdict(Position.from_rows(rows, mines), [(x, y) for x, y in exploded])


def _lessons() -> Job[list[str]]:
    yield 0
    return [lesson.name for lesson in LESSONS]


def _exercise(lesson: str, seed: str | None) -> Job[dict[str, Any]]:
    return exercises.opening(lesson) if seed is None else exercises.drill(lesson, int(seed, 16))


_TASKS: dict[str, Callable[..., Job[Any]]] = {
    "deal": _deal,
    "odds": _odds,
    "hint": _hint,
    "verdict": _verdict,
    "lessons": _lessons,
    "exercise": _exercise,
    "attempt": exercises.attempt,
    "help": exercises.help_with,
}


class Room(TaskRoom):
    def __init__(self) -> None:
        super().__init__(_TASKS)
