"""Spider, with one, two or four suits."""

from __future__ import annotations

from typing import TYPE_CHECKING

from quietfield.engine.cards.deck import DECK, KING, RANKS, cards_named, rank, suit
from quietfield.engine.cards.solitaire.rules import Rules
from quietfield.engine.cards.solitaire.table import DRAW, HOME, STOCK, Table

if TYPE_CHECKING:
    from quietfield.engine.cards.solitaire.table import Move

_SUITS = {1: "S" * 8, 2: "SH" * 4, 4: "SHDC" * 2}
_DEALT = 54
_START, _RUN = 500, 100


class Spider(Rules):
    def __init__(self, suits: int) -> None:
        super().__init__(10, 2 * DECK // KING, [STOCK])
        self.deck = cards_named([each + letter for letter in _SUITS[suits] for each in RANKS])

    def lay_out(self, cards: list[int]) -> Table:
        table = Table(dict.fromkeys(self.piles, ()), {}, _START)
        for number, card in enumerate(cards[:_DEALT]):
            table.piles[self.columns[number % len(self.columns)]] += (card,)
        table.hidden = {pile: len(table.piles[pile]) - 1 for pile in self.columns}
        table.piles[STOCK] = tuple(reversed(cards[_DEALT:]))
        return table

    def builds_on(self, card: int, below: int) -> bool:
        return rank(card) + 1 == rank(below)

    def runs_on(self, card: int, below: int) -> bool:
        return rank(card) + 1 == rank(below) and suit(card) == suit(below)

    def placing_fault(self, table: Table, move: Move) -> str | None:
        return "whole-runs" if move[1][0] == HOME else super().placing_fault(table, move)

    def targets(self, table: Table, source: str, count: int) -> list[str]:
        wanted, piles = rank(table.piles[source][-count]) + 1, table.piles
        others = [pile for pile in self.columns if pile != source]
        return [pile for pile in others if not piles[pile] or rank(piles[pile][-1]) == wanted]

    def drawing_fault(self, table: Table) -> str | None:
        if not table.piles[STOCK]:
            return "stock-empty"
        return None if all(table.piles[pile] for pile in self.columns) else "empty-column"

    def after(self, table: Table, move: Move, automatic: bool = False) -> Table:  # noqa: ARG002
        table = table.copy()
        table.moves += 1
        table.score -= 1
        for step in [(STOCK, pile, 1) for pile in self.columns] if move == DRAW else [move]:
            table.shift(*step)
            if self.liftable(table, step[1]) == KING:
                home = next(home for home in self.homes if not table.piles[home])
                table.shift(step[1], home, KING)
                table.piles[home] = tuple(reversed(table.piles[home]))
                table.score += _RUN
                table.turn_up(step[1])
        table.turn_up(move[0])
        return table

    def home_moves(self, table: Table) -> list[Move]:  # noqa: ARG002
        return []

    def finishing_move(self, table: Table) -> Move | None:
        """Join one whole run to another of its suit."""
        if table.piles[STOCK] or any(table.hidden.values()):
            return None
        for source in [pile for pile in self.columns if table.piles[pile]]:
            count = self.liftable(table, source)
            for target in self.targets(table, source, count):
                onto = table.piles[target]
                if onto and self.runs_on(table.piles[source][-count], onto[-1]):
                    return source, target, count
        return None
