"""The solitaires' long work, for the worker."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from quietfield.engine.bridge.tasks import TaskRoom
from quietfield.engine.cards.solitaire.klondike import Klondike
from quietfield.engine.cards.solitaire.saves import SavedGame
from quietfield.engine.cards.solitaire.solver.hints import suggest
from quietfield.engine.cards.solitaire.solver.planner import Planner
from quietfield.engine.cards.solitaire.solver.winnable import find_deal
from quietfield.engine.cards.solitaire.variants import FREECELL, KLONDIKE, rules_of
from quietfield.engine.chance import Chance

if TYPE_CHECKING:
    from quietfield.engine.jobs import Job


def _deal(variant: str, seed: str) -> Job[str]:
    rules = rules_of(KLONDIKE, variant)
    assert isinstance(rules, Klondike)
    deal, _ = yield from find_deal(rules, Chance(int(seed, 16)))
    return deal


class Room(TaskRoom):
    def __init__(self) -> None:
        super().__init__({"deal": _deal, "advice": self._advice})
        self._planner = Planner()

    def _advice(self, save: Any) -> Job[dict[str, Any]]:
        saved = SavedGame.read(save)
        winnable = None
        if saved.name == FREECELL:
            winnable, move = yield from self._planner.advise(saved.game.table, saved.deal)
        else:
            move = yield from suggest(saved.game)
        return {"winnable": winnable, "move": move}
