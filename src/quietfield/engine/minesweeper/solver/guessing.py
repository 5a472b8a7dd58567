"""Chooses the cell to open: a safe one if there is any, and otherwise the best guess."""

from __future__ import annotations

from typing import TYPE_CHECKING

from quietfield.engine.errors import refusal
from quietfield.engine.jobs import Allowance
from quietfield.engine.minesweeper.solver.analysis import Analysis, solve
from quietfield.engine.minesweeper.solver.coin_tosses import unavoidable
from quietfield.engine.minesweeper.solver.endgame import Endgame, list_layouts
from quietfield.engine.minesweeper.solver.outlook import PROGRESS, Outlook

if TYPE_CHECKING:
    from quietfield.engine.jobs import Job
    from quietfield.engine.minesweeper.grid import Cell
    from quietfield.engine.minesweeper.solver.position import Position

# Why a guess was chosen.
FORCED, SEARCHED, PROMISING, BLIND = "forced", "searched", "promising", "blind"

ENDGAME_LAYOUTS = 2000
_ENDGAME_CELLS = 80
# In the units of `jobs`.
ENDGAME_WORK = 500_000
_OUTLOOK_WORK = 600_000
# How many cells away from the numbers are tried.
REST_TRIED = 8


def choose_move(position: Position) -> Job[Cell]:
    sheet = position.sheet
    analysis = yield from solve(position, chances=False)
    safe = analysis.certain(0)
    if safe:
        return sheet.cells[next((spot for spot in safe if not position.is_flagged(spot)), safe[0])]
    if not position.opened and position.mines < position.width * position.height:
        return first_cell(position.width, position.height)
    return sheet.cells[(yield from best_guess(analysis))[0]]


def first_cell(width: int, height: int) -> Cell:
    """Return where to begin, given that the first cell always opens an area."""
    inset = 3 if width * height > 256 else 2
    return min(inset, width // 2), min(inset, height // 2)


def best_guess(analysis: Analysis) -> Job[tuple[int, str]]:
    """Return a spot, and why it was chosen, for an analysis that found no safe cell."""
    position, sheet = analysis.position, analysis.position.sheet
    mined = sheet.set_of(analysis.certain(1))
    if mined == position.covered:
        raise refusal("finished", "no cell is left to open: every covered cell is a mine")
    if not analysis.complete:
        return _blind_guess(analysis, position.covered ^ mined), BLIND
    if mined != analysis.singles.mined:
        analysis = yield from solve(position, mined=mined)

    cells = sheet.spots(analysis.singles.unknown)
    if analysis.layouts <= ENDGAME_LAYOUTS and len(cells) <= _ENDGAME_CELLS:
        spot = yield from Allowance(ENDGAME_WORK).run(_search(analysis, cells))
        if spot is not None:
            return (spot, SEARCHED) if spot >= 0 else (min(_risks(analysis))[1], FORCED)

    rules = [rule for counted in analysis.counts for rule in counted.group.rules]
    forced = unavoidable(rules, sheet, sheet.bytes_of(sheet.all ^ mined))
    outlook = Outlook(analysis)
    risks = _risks(analysis)
    if forced:
        risks = [risk for risk in risks if risk[1] in forced]
    else:
        risks += _rest_worth_trying(analysis, outlook)
    best = [min(risks)[1]]
    yield from Allowance(_OUTLOOK_WORK).run(_look_ahead(outlook, risks, best))
    return best[0], FORCED if forced else PROMISING


def _search(analysis: Analysis, cells: list[int]) -> Job[int]:
    sheet = analysis.position.sheet
    rest = sheet.spots(analysis.rest_cells())
    layouts = yield from list_layouts(analysis.counts, rest, analysis.mines_left)
    return (yield from Endgame(layouts, cells, sheet).best())[0]


def _rounded(chance: float) -> int:
    """The runtimes' floats can differ in the last bit, which must not decide a tie."""
    return int(chance * 1e9 + 0.4)


def _risks(analysis: Analysis) -> list[tuple[int, int]]:
    """Return the rounded chance and the spot of each cell by a number, and of one in the rest."""
    risks = [(_rounded(chance), spot) for spots, chance in analysis.boxes for spot in spots]
    rest = analysis.position.sheet.spots(analysis.rest_cells())
    return risks + [(_rounded(analysis.rest_chance or 0), spot) for spot in rest[:1]]


def _rest_worth_trying(analysis: Analysis, outlook: Outlook) -> list[tuple[int, int]]:
    """A number tells the more, the fewer of its neighbours nothing is known about."""
    sheet = analysis.position.sheet
    rest = analysis.rest_cells()
    in_rest = sheet.bytes_of(sheet.around(rest))
    by_strangers: list[list[int]] = [[] for _ in range(10)]
    for spot in sheet.spots(rest):
        by_strangers[in_rest[spot]].append(spot)
    spots, kinds = [], set()
    for strangers, same in enumerate(by_strangers):
        for spot in same:
            # Cells that touch the same cells by the numbers, and as many others, score the same.
            known = [near for near in outlook.around(spot) if not outlook.in_rest([near])]
            kind = (strangers, tuple(known))
            if kind not in kinds:
                kinds.add(kind)
                spots.append(spot)
            if len(spots) == REST_TRIED:
                return [(_rounded(analysis.rest_chance or 0), spot) for spot in spots]
    return [(_rounded(analysis.rest_chance or 0), spot) for spot in spots]


def _look_ahead(outlook: Outlook, risks: list[tuple[int, int]], best: list[int]) -> Job[None]:
    """Keep the best guess so far in `best`, trying the safest cells first."""
    left = {risk for risk in risks if risk[1] not in outlook.mute and outlook.around(risk[1])}
    highest = 0.0
    while left:
        risk = min(left)
        left.remove(risk)
        safety = 1 - risk[0] / 1e9
        if safety * (1 + PROGRESS * safety) <= highest:
            return
        yield len(left) // 4
        score = yield from outlook.score(risk[1], safety, highest)
        if score > highest + 1e-8:
            highest, best[0] = score, risk[1]


def _blind_guess(analysis: Analysis, cells: int) -> int:
    """With no exact odds, take the cell whose numbers ask least of their unknown neighbours."""
    spots = analysis.position.sheet.spots(cells)
    risks: dict[int, float] = {}
    for _, need, around in analysis.singles.rules():
        for spot in around:
            risks[spot] = max(risks.get(spot, 0), need / len(around))
    elsewhere = analysis.mines_left / len(spots)
    return min([(_rounded(risks.get(spot, elsewhere)), spot) for spot in spots])[1]
