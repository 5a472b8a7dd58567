"""FreeCell's hints. A solution is kept, so that hints follow it to its end and never turn back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from quietfield.engine.cards.solitaire.freecell import UNSOLVABLE, FreeCell
from quietfield.engine.cards.solitaire.solver.aims import aim_of, move_for
from quietfield.engine.cards.solitaire.solver.open_search import solve

if TYPE_CHECKING:
    from quietfield.engine.cards.solitaire.solver.aims import Aim
    from quietfield.engine.cards.solitaire.table import Move, Table
    from quietfield.engine.jobs import Job

_RULES = FreeCell()


class Planner:
    def __init__(self) -> None:
        self._plan: dict[bytes, Aim] = {}

    def advise(self, table: Table, deal: str) -> Job[tuple[bool | None, Move | None]]:
        """Return whether the game can be won, None if that is not known, and if so a move."""
        if deal in [str(number) for number in UNSOLVABLE]:
            return False, None
        if _key(table) not in self._plan:
            solution = yield from solve(table)
            if not solution.moves:
                return solution.winnable, None
            self._plan, reached = {}, table
            for move in solution.moves:
                self._plan[_key(reached)] = aim_of(reached, move)
                reached = _RULES.after(reached, move)
        return True, move_for(_RULES, table, self._plan[_key(table)])


def _key(table: Table) -> bytes:
    groups = (_RULES.cells, _RULES.columns)
    return b":".join([b"|".join(sorted([bytes(table.piles[p]) for p in g])) for g in groups])
