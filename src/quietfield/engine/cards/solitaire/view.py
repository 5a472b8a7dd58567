"""What the player may see of a game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from quietfield.engine.cards.deck import name_of
from quietfield.engine.cards.solitaire.game import REDO, UNDO
from quietfield.engine.cards.solitaire.klondike import Klondike
from quietfield.engine.cards.solitaire.table import DRAW
from quietfield.engine.cards.solitaire.variants import FREECELL, write_link

if TYPE_CHECKING:
    from quietfield.engine.cards.solitaire.saves import SavedGame
    from quietfield.engine.cards.solitaire.table import Move, Table


class Viewer:
    """A card's id is its place in the deal, which says nothing of its face."""

    def __init__(self, saved: SavedGame) -> None:
        self._saved = saved
        self._ids = {card: place for place, card in enumerate(saved.game.cards)}
        self._faces = {card: [place, name_of(card)] for card, place in self._ids.items()}
        self._link = write_link(saved.name, saved.variant, saved.deal)

    def view(self) -> dict[str, Any]:
        saved, game = self._saved, self._saved.game
        rules, table, status = game.rules, game.table, game.status
        piles = []
        for name in rules.piles:
            cards, down = table.piles[name], table.face_down(name)
            shown = [[self._ids[card], None] for card in cards[:down]]
            piles.append([name, shown + [self._faces[card] for card in cards[down:]]])
        return {
            "piles": piles,
            "status": status,
            "moves": table.moves,
            "score": None if saved.name == FREECELL else table.score,
            "ms": game.ms,
            "assisted": saved.assisted,
            "can_undo": game.can(UNDO),
            "can_redo": game.can(REDO),
            "can_draw": not rules.drawing_fault(table),
            "draw": rules.draw if isinstance(rules, Klondike) else len(rules.columns),
            "stuck": status != "won" and rules.is_stuck(table),
            "deal": saved.deal,
            "link": self._link,
        }

    def trail(self, table: Table, moves: list[Move]) -> list[dict[str, Any]]:
        """Return each of a step's moves from this table, with the cards that it lifts."""
        trail = []
        for move in moves:
            source, target, count = move
            lifted = () if move == DRAW else table.piles[source][-count:]
            trail.append({"to": target, "cards": [self._faces[card] for card in lifted]})
            table = self._saved.game.rules.after(table, move)
        return trail
