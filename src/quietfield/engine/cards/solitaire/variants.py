"""The games, their variants, and links to deals.

A variant is like "draw3+vegas". With a colon and a deal's name after it, it is that one deal,
which has a save of its own.
"""

from __future__ import annotations

import hashlib
from typing import TYPE_CHECKING, Any

from quietfield.engine.cards.solitaire.freecell import FreeCell, check_number, random_number
from quietfield.engine.cards.solitaire.klondike import Klondike
from quietfield.engine.cards.solitaire.spider import Spider
from quietfield.engine.errors import refusal

if TYPE_CHECKING:
    from quietfield.engine.cards.solitaire.rules import Rules
    from quietfield.engine.chance import Chance

FREECELL, KLONDIKE, SPIDER = "freecell", "klondike", "spider"
VEGAS, WINNABLE = "+vegas", "+winnable"
# Each game's first are its plain ones.
VARIANTS = {
    FREECELL: ["standard"],
    KLONDIKE: [
        draw + scoring + deals
        for deals in ("", WINNABLE)
        for scoring in ("", VEGAS)
        for draw in ("draw1", "draw3")
    ],
    SPIDER: ["suits1", "suits2", "suits4"],
}
MARKER = "deal="
_HEX = "0123456789abcdef"
_SEED_DIGITS, _CHECK_DIGITS = 20, 4
_LONGEST_LINK = 2000


def rules_of(game: str, variant: str) -> Rules:
    name = variant.split(":")[0]
    if name not in VARIANTS.get(game, []):
        raise refusal("newer", f"this release has no variant '{name}' of '{game}'")
    if game == KLONDIKE:
        return Klondike(int(name[4]), VEGAS in name)
    return FreeCell() if game == FREECELL else Spider(int(name[-1]))


def chosen(game: str, settings: dict[str, Any]) -> str:
    if game == KLONDIKE:
        vegas = VEGAS if settings["klondike.scoring"] == "vegas" else ""
        return f"draw{settings['klondike.draw']}{vegas}{WINNABLE * settings['klondike.winnable']}"
    return "standard" if game == FREECELL else f"suits{settings['spider.suits']}"


def random_deal(game: str, chance: Chance) -> str:
    """Return a deal's name: its number in FreeCell, and elsewhere its seed."""
    if game == FREECELL:
        return str(random_number(chance))
    return "".join([_HEX[chance.below(16)] for _ in range(_SEED_DIGITS)])


def write_link(game: str, variant: str, deal: str) -> str:
    """Return what follows the "#". A link cannot vouch that a deal is winnable."""
    if game == FREECELL:
        return MARKER + deal
    text = variant.split(":")[0].replace(WINNABLE, "").replace("+", "-") + "-" + deal
    return MARKER + text + hashlib.sha256(text.encode()).digest().hex()[:_CHECK_DIGITS]


def read_link(game: str, link: str) -> str:
    """Return the variant of the deal in a link. In FreeCell, a typed number serves too."""
    text = "".join(link[:_LONGEST_LINK].lower().split()).replace("%3d", "=")
    for filler in ("%20", "%0a", "%0d", "%e2%80%8b", "%c2%ad", "\u200b", "\u00ad", "\u00a0"):
        text = text.replace(filler, "")
    if text.split("#")[-1] and MARKER.startswith(text.split("#")[-1]):
        raise refusal("link-cut", "this link is cut short")
    if game == FREECELL:
        return f"standard:{_number_in(text)}"
    if MARKER not in text:
        raise refusal("link-foreign", "this is not a link to a deal")
    text = text.split(MARKER, 1)[1]
    for variant in reversed([name for name in VARIANTS[game] if WINNABLE not in name]):
        start = variant.replace("+", "-") + "-"
        if start.startswith(text) or text.startswith(start):
            digits = _leading(text[len(start) :], _HEX)
            deal = digits[:_SEED_DIGITS]
            if (MARKER + text).startswith(write_link(game, variant, deal)) and deal != digits:
                return f"{variant}:{deal}"
            rest = text[len(start) + len(digits) :].replace("%e2%80%a6", "")
            if len(digits) < _SEED_DIGITS + _CHECK_DIGITS and not any(c in _HEX for c in rest):
                raise refusal("link-cut", "this link is cut short")
    raise refusal("link-mangled", "this link has been changed on its way, or is to another game")


def _leading(text: str, letters: str) -> str:
    return text[: len(text) - len(text.lstrip(letters))]


def _number_in(text: str) -> int:
    if MARKER in text:
        text = text.split(MARKER, 1)[1].split("?")[0].split("&")[0].rstrip(").,!>")
    groups = text.lstrip("#").replace(".", ",").replace("'", ",").split(",")
    digits = "".join(groups)
    is_sound = all(len(group) == 3 for group in groups[1:]) and not digits.strip("0123456789")
    number = int(digits) if is_sound and 0 < len(digits) < 10 else 0
    check_number(number)
    return number
