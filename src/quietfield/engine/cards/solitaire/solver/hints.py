"""Hints for Klondike and Spider, from the cards that are face up.

A hint is the first of the fewest moves that make the table better than it has been since the last
draw. The search ends wherever a card would turn over, and no hint leads to an earlier position.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from quietfield.engine.cards.deck import DECK
from quietfield.engine.cards.solitaire.klondike import Klondike
from quietfield.engine.cards.solitaire.table import COLUMN, DRAW, HOME, STOCK, WASTE

if TYPE_CHECKING:
    from quietfield.engine.cards.solitaire.game import Game
    from quietfield.engine.cards.solitaire.rules import Rules
    from quietfield.engine.cards.solitaire.table import Move, Table
    from quietfield.engine.jobs import Job

_MOST_POSITIONS = 600
_WORK = 120
_FACE_DOWN = b"?"


def suggest(game: Game) -> Job[Move | None]:
    rules, table = game.rules, game.table
    past = game.line[: game.at + 1]
    # Cards never turn face down again, so no earlier table than these can come back.
    past = [old for old in past if old.hidden == table.hidden]
    seen = set()
    for old in past:
        seen.add(_key(rules, old))
        yield _WORK // 4
    may_draw = not rules.drawing_fault(table) and (
        _is_unseen(table) or _key(rules, rules.after(table, DRAW)) not in seen
    )
    recent = [old for old in past if len(old.piles[STOCK]) == len(table.piles[STOCK])]
    best = max([_worth(rules, old) for old in recent])

    firsts = _steps(rules, table, seen)
    layer = firsts
    while layer:
        worth, _, move = max([(node[0], -at, node[1]) for at, node in enumerate(layer)])
        if worth > best:
            return move
        deeper = []
        for _, first, reached in layer:
            # Beyond a card that turns over, nothing is known.
            if reached.hidden == table.hidden and len(seen) < len(past) + _MOST_POSITIONS:
                further = _steps(rules, reached, seen)
                deeper += [(worth, first, after) for worth, _, after in further]
                yield _WORK * (1 + len(further))
        layer = deeper

    if rules.drawing_fault(table) == "empty-column":
        firsts = [node for node in firsts if _spaces(rules, node[2]) < _spaces(rules, table)]
    else:
        # Spaces that were filled for a deal stay filled.
        firsts = [node for node in firsts if rules.drawing_fault(node[2]) != "empty-column"]
        firsts = [node for node in firsts if node[0] > _worth(rules, table)]
    if firsts:
        return max([(node[0], -at, node[1]) for at, node in enumerate(firsts)])[2]
    return DRAW if may_draw else None


def _is_unseen(table: Table) -> bool:
    return bool(table.piles[STOCK]) and not table.passes


def _steps(rules: Rules, table: Table, seen: set[bytes]) -> list[tuple[int, Move, Table]]:
    steps = []
    for move in rules.card_moves(table):
        after = rules.after(table, move)
        key = _key(rules, after, table)
        if key not in seen:
            seen.add(key)
            steps.append((_worth(rules, after, table), move, after))
    return steps


def _key(rules: Rules, table: Table, before: Table | None = None) -> bytes:
    """Return the same for tables that look alike, whatever the order of their columns."""
    columns = []
    for pile in rules.columns:
        down = (before or table).hidden[pile]
        faces = bytes([card % DECK for card in table.piles[pile][down:]])
        columns.append(
            (pile.encode() + _FACE_DOWN * len(table.piles[pile][:down]) if down else b"") + faces
        )
    sizes = [len(table.piles[pile]) for pile in rules.piles if pile[0] != COLUMN]
    return bytes(sizes) + b"|".join(sorted(columns))


def _spaces(rules: Rules, table: Table) -> int:
    return len([pile for pile in rules.columns if not table.piles[pile]])


def _worth(rules: Rules, table: Table, before: Table | None = None) -> int:
    """A card that has turned over since `before` counts as turned, and its face is not used."""
    piles = table.piles
    home = sum([len(piles[pile]) for pile in rules.piles if pile[0] == HOME])
    downs = [table.hidden[pile] for pile in rules.columns]
    if isinstance(rules, Klondike):
        # The deepest columns matter most.
        buried = sum([down * (40 + down) for down in downs])
        return 10 * home - buried - 8 * len(piles[WASTE] + piles[STOCK]) + _spaces(rules, table)
    # In Spider the shallowest do, since they soon become spaces.
    worth = 40 * home - sum([down * (36 - down) for down in downs]) + 22 * _spaces(rules, table)
    for pile in rules.columns:
        cards = piles[pile][(before or table).hidden[pile] :]
        for at in range(1, len(cards)):
            if rules.builds_on(cards[at], cards[at - 1]):
                worth += 20 if rules.runs_on(cards[at], cards[at - 1]) else 4
    return worth
