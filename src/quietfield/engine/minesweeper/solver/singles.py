"""What single numbers prove, over the whole board at once. It settles most of a real position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from quietfield.engine.minesweeper.solver.sheet import Balances

if TYPE_CHECKING:
    from quietfield.engine.jobs import Job
    from quietfield.engine.minesweeper.solver.groups import Rule
    from quietfield.engine.minesweeper.solver.position import Position


class Singles:
    """A position's covered cells, divided into the sets `safe`, `mined` and `unknown`."""

    def __init__(self, position: Position) -> None:
        self.sheet = sheet = position.sheet
        self.safe = self.mined = 0
        self.unknown = position.covered
        self._opened = opened = position.opened
        # How many more mines, and how many more safe cells, each number has around it.
        self._mines = Balances(sheet, opened, position.numbers)
        self._safes = Balances(sheet, opened, sheet.around(position.covered), position.numbers)

    def settle(self, safe: int, mined: int) -> None:
        if safe:
            self._safes.settle(safe)
        if mined:
            self._mines.settle(mined)
        self.safe |= safe
        self.mined |= mined
        self.unknown ^= safe | mined

    def deduce(self) -> Job[int]:
        """Settle all that single numbers prove. Return the numbers that cannot be met, if any."""
        spread = self.sheet.spread
        while True:
            mined = spread(self._safes.spent()) & self.unknown
            self.settle(0, mined)
            safe = spread(self._mines.spent()) & self.unknown
            if not safe:
                return self._mines.negative() | self._safes.negative()
            self.settle(safe, 0)
            yield 5 + self.sheet.size // 25

    def rules(self) -> list[Rule]:
        """Return what each number still asks of the unknown cells. None may be broken."""
        sheet = self.sheet
        needs, unknown, steps = self._mines.figures(), sheet.bytes_of(self.unknown), sheet.steps
        return [
            (spot, needs[spot], [spot + step for step in steps if unknown[spot + step]])
            for spot in sheet.spots(self._opened & sheet.spread(self.unknown))
        ]
