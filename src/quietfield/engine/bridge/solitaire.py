"""The solitaire on the page: one game at a time."""

from __future__ import annotations

from typing import Any

from quietfield.engine.cards.solitaire import aiming, variants
from quietfield.engine.cards.solitaire.saves import SavedGame, supersedes
from quietfield.engine.cards.solitaire.view import Viewer
from quietfield.engine.chance import Chance
from quietfield.engine.profile.statistics import Summary
from quietfield.engine.stored import damaged


class Room:
    _saved: SavedGame
    _viewer: Viewer

    def variant(self, game: str, settings: dict[str, Any]) -> str:
        return variants.chosen(game, settings)

    def read_link(self, game: str, link: str) -> str:
        return variants.read_link(game, link)

    def deal(self, game: str, variant: str, seed: str) -> str | None:
        """Return the name of the next deal, or None if the solver has to find one."""
        if ":" in variant:
            return variant.split(":")[1]
        if variants.WINNABLE in variant:
            return None
        return variants.random_deal(game, Chance(int(seed, 16)))

    def start(self, game: str, variant: str, game_id: str, deal: str) -> dict[str, Any]:
        view = self._take(SavedGame(game, variant, game_id, deal))
        return {"view": view, "save": self._saved.write()}

    def resume(self, game: str, variant: str, save: Any) -> dict[str, Any]:
        saved = SavedGame.read(save)
        if (saved.name, saved.variant) != (game, variant):
            raise damaged("the saved game", "variant")
        return self._take(saved)

    def lift(self, source: str, count: int) -> list[str]:
        """Return the piles that would take these cards."""
        game = self._saved.game
        aiming.check_lift(game.rules, game.table, source, count)
        return game.rules.targets(game.table, source, count)

    def move(
        self, source: str, count: int, target: str | None, ms: int, send_home: bool
    ) -> dict[str, Any]:
        """Without a target it is a tap."""
        game = self._saved.game
        rules, table = game.rules, game.table
        if target is None:
            move = aiming.tapped(rules, table, source, count)
        else:
            move = aiming.dropped(rules, table, (source, target, count))
        return self._played(self._viewer.trail(table, game.play(move, ms, send_home)))

    def step(self, way: str, ms: int) -> dict[str, Any]:
        """Undo, redo or restart."""
        self._saved.game.enter(f"{way}@{ms}")
        return self._played([])

    def assist(self) -> dict[str, Any]:
        self._saved.assisted = True
        return self._viewer.view()

    def result(self, ms: int) -> dict[str, Any] | None:
        return self._saved.result(ms)

    def card(self, summary: Any) -> dict[str, Any]:
        saved = self._saved
        tally = Summary.read(summary).statistics(saved.name, saved.variant.split(":")[0])
        return {"new_best": tally["best_id"] == saved.id, "streak": tally["streak"]}

    def statistics(self, game: str, shown: str, summary: Any) -> list[dict[str, Any]]:
        """Return those of the plain variants, of the one shown, and of any other that has some."""
        read = Summary.read(summary)
        wanted = read.variants(game) + [shown.split(":")[0]]
        names = [name for name in variants.VARIANTS[game] if name in wanted or "+" not in name]
        return [dict(read.statistics(game, name), variant=name) for name in names]

    def supersedes(self, incoming: Any, present: Any) -> bool:
        return supersedes(incoming, present)

    def _take(self, saved: SavedGame) -> dict[str, Any]:
        self._saved, self._viewer = saved, Viewer(saved)
        return self._viewer.view()

    def _played(self, trail: list[dict[str, Any]]) -> dict[str, Any]:
        return {"view": self._viewer.view(), "log": self._saved.game.log[-1] + ";", "trail": trail}
