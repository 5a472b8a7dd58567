"""One player, in seat 0, against three bots."""

from __future__ import annotations

from typing import Any

from quietfield.engine.cards.tricks.match import Match
from quietfield.engine.errors import InputError

VARIANT = "bots"
PLAYER = 0


def status(match: Match) -> str:
    if match.winners:
        return "won" if PLAYER in match.winners else "lost"
    touched = match.sheet or any(entry[0] == str(PLAYER) for entry in match.hand.log)
    return "playing" if touched else "ready"


def bots_due(match: Match) -> list[int]:
    return [seat for seat in match.hand.waiting() if seat != PLAYER]


def write(match: Match) -> dict[str, Any]:
    return dict(match.write(), variant=VARIANT)


def result(match: Match) -> dict[str, Any] | None:
    """Return what to record if the game ends now, or None if it is untouched."""
    return None if status(match) == "ready" else match.result(PLAYER, match.id, VARIANT)


def supersedes(incoming: Any, present: Any) -> bool:
    """Return whether a restored save may take the place of the one here, which may be None.

    It may when that loses nothing: no game is under way here, or it is the same game, further on.
    """
    restored = Match.read(incoming)
    if status(restored) != "playing":
        return False
    if present is None:
        return True
    try:
        here = Match.read(present)
    except InputError:
        return False  # The page sets it aside when the game is next shown.
    if here.id != restored.id:
        return status(here) != "playing"
    ahead, behind = [(one.hand.number, len(one.hand.log)) for one in (restored, here)]
    return ahead > behind and not here.winners
