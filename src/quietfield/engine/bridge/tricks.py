"""Hearts or Spades on the page, against three bots."""

from __future__ import annotations

from typing import Any

from quietfield.engine.cards.tricks import codes, options, solo, table
from quietfield.engine.cards.tricks.bots import play_bots
from quietfield.engine.cards.tricks.match import Match
from quietfield.engine.profile.statistics import Summary
from quietfield.engine.stored import damaged


class Room:
    _match: Match

    def options(self, game: str, settings: dict[str, Any]) -> dict[str, Any]:
        return options.from_settings(game, settings)

    def read_code(self, typed: str) -> str:
        return codes.read_code(typed)

    def start(self, game: str, options: Any, game_id: str, seed: str, now: int) -> dict[str, Any]:
        self._match = Match(game, options, game_id, int(seed, 16), now)
        return self._state()

    def resume(self, game: str, save: Any) -> dict[str, Any]:
        match = Match.read(save)
        if match.game != game:
            raise damaged("the saved game", "game")
        self._match = match
        return self._state()

    def set_pace(self, pace: str) -> dict[str, Any]:
        match = self._match
        match.options = options.checked(match.game, {"pace": pace}, match.options)
        return self._state()

    def move(self, move: str, now: int) -> dict[str, Any]:
        self._match.move(solo.PLAYER, move, now)
        return self._state()

    def move_bots(self, now: int) -> dict[str, Any]:
        play_bots(self._match, solo.bots_due(self._match), now)
        return self._state()

    def result(self) -> dict[str, Any] | None:
        return solo.result(self._match)

    def statistics(self, game: str, summary: Any) -> list[dict[str, Any]]:
        read = Summary.read(summary)
        return [
            dict(read.statistics(game, name), variant=name)
            for name in (solo.VARIANT, table.VARIANT)
        ]

    def supersedes(self, incoming: Any, present: Any) -> bool:
        return solo.supersedes(incoming, present)

    def _state(self) -> dict[str, Any]:
        match = self._match
        return {
            "view": match.views([solo.PLAYER])[0],
            "save": solo.write(match),
            "status": solo.status(match),
            "bots_in_ms": match.pause_ms() if solo.bots_due(match) else None,
        }
