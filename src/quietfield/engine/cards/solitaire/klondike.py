"""Klondike, drawing one or three, with standard or Vegas scoring."""

from __future__ import annotations

from typing import TYPE_CHECKING

from quietfield.engine.cards.deck import DECK, KING, rank, suit
from quietfield.engine.cards.solitaire.rules import Rules
from quietfield.engine.cards.solitaire.table import COLUMN, DRAW, HOME, STOCK, WASTE, Table

if TYPE_CHECKING:
    from quietfield.engine.cards.solitaire.table import Move

# By the kinds of pile that a card leaves and joins. No cycle of moves adds up to a gain.
_POINTS = {WASTE + COLUMN: 5, WASTE + HOME: 10, COLUMN + HOME: 10, HOME + COLUMN: -15}
_VEGAS_POINTS = {WASTE + HOME: 5, COLUMN + HOME: 5, HOME + COLUMN: -5}
_TURNING_UP = 5
# By the cards drawn: how many passes through the stock are free, and what each one more costs.
_PASSES = {1: (1, 100), 3: (3, 20)}


class Klondike(Rules):
    def __init__(self, draw: int, vegas: bool) -> None:
        super().__init__(7, 4, [STOCK, WASTE])
        self.draw = draw
        self.vegas = vegas
        # Vegas allows only the free passes.
        self.most_passes = _PASSES[draw][0] if vegas else None

    def lay_out(self, cards: list[int]) -> Table:
        hidden = {pile: number for number, pile in enumerate(self.columns)}
        table = Table(dict.fromkeys(self.piles, ()), hidden, -DECK if self.vegas else 0)
        left = list(reversed(cards))
        for row in range(len(self.columns)):
            for pile in self.columns[row:]:
                table.piles[pile] += (left.pop(),)
        table.piles[STOCK] = tuple(left)
        return table

    def liftable(self, table: Table, pile: str) -> int:
        return min(1, len(table.piles[pile])) if pile[0] == HOME else super().liftable(table, pile)

    def placing_fault(self, table: Table, move: Move) -> str | None:
        source, target, count = move
        if target[0] == COLUMN and not table.piles[target]:
            return None if rank(table.piles[source][-count]) == KING else "kings-only"
        return super().placing_fault(table, move)

    def drawing_fault(self, table: Table) -> str | None:
        if table.piles[STOCK]:
            return None
        if not table.piles[WASTE]:
            return "stock-empty"
        return "no-passes" if table.passes + 1 == self.most_passes else None

    def after(self, table: Table, move: Move, automatic: bool = False) -> Table:
        if move == DRAW:
            return self._drawn(table.copy(), automatic)
        table = super().after(table, move)
        turned = table.turn_up(move[0])
        kinds = move[0][0] + move[1][0]
        if self.vegas:
            table.score += _VEGAS_POINTS.get(kinds, 0)
        else:
            table.score += _POINTS.get(kinds, 0) + _TURNING_UP * turned
        return table

    def _drawn(self, table: Table, automatic: bool) -> Table:
        """A game that finishes itself is not charged for its draws."""
        table.moves += not automatic
        if table.piles[STOCK]:
            for _ in range(min(self.draw, len(table.piles[STOCK]))):
                table.shift(STOCK, WASTE, 1)
            return table
        table.piles[STOCK], table.piles[WASTE] = tuple(reversed(table.piles[WASTE])), ()
        table.passes += 1
        free, cost = _PASSES[self.draw]
        if table.passes >= free and not automatic:
            table.score -= max(0, min(cost, table.score))
        return table

    def draws(self, table: Table) -> list[Table]:
        """Return the table after each further draw, up to where they end or begin to repeat."""
        tables, last_pass = [], table.passes + 1
        while not self.drawing_fault(table) and (table.piles[STOCK] or table.passes < last_pass):
            table = self.after(table, DRAW)
            tables.append(table)
        return tables

    def is_stuck(self, table: Table) -> bool:
        """Turning over a stock that has all been seen, and holds nothing to play, is no move."""
        if self.can_move(table) or (table.piles[STOCK] and not table.passes):
            return False
        later = [drawn for drawn in self.draws(table) if drawn.piles[WASTE]]
        return not any(self.targets(drawn, WASTE, 1) for drawn in later)

    def is_safe(self, table: Table, move: Move) -> bool:
        # Taking one of three from the waste changes which cards later passes turn up.
        if move[0] == WASTE and self.draw > 1:
            return False
        # A card that comes back from home, to hold a lower one, needs a place to lie too.
        card = table.piles[move[0]][-1]
        twin = len(table.piles[self.homes[3 - suit(card)]])
        return super().is_safe(table, move) and rank(card) <= twin + 2

    def finishing_move(self, table: Table) -> Move | None:
        if any(table.hidden.values()):
            return None
        move = super().finishing_move(table)
        if move is None and any(self.home_moves(drawn) for drawn in self.draws(table)):
            return DRAW
        return move
