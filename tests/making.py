"""Games, saves and records for tests to start from."""

import json

from hypothesis import strategies as st

from quietfield.engine import minesweeper as ms
from quietfield.engine.minesweeper.board import variant_of
from quietfield.engine.minesweeper.saves import SavedGame

# Opening (8, 0) floods the top right, and leaves work in the rest.
BEGINNER = """
    *........
    .........
    .........
    ..*......
    .........
    .*..*...*
    .........
    *.*..*.*.
    ...*.....
"""

# Opening (8, 0) leaves only a coin toss, between (0, 0) and (1, 0).
COIN_TOSS = """
    *.*......
    ..*......
    .........
    .........
    .........
    .........
    .........
    .........
    *******..
"""

any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=9),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)


def game_from(picture):
    """Return a game as drawn: "*" a mine, "F" a flagged one, "X" a wrong flag, digits open."""
    rows = picture.split()
    mines = ["".join("*" if mark in "*F" else "." for mark in row) for row in rows]
    game = ms.Game.from_layout(ms.Layout.from_rows(mines))
    for cell in cells_in(rows, "FX"):
        game.flag(cell)
    for x, y in cells_in(rows, "012345678"):
        if game.rows()[y][x] == ".":
            game.open((x, y))
    return game


def cells_in(rows, marks):
    return [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark in marks]


def saved_game(picture=BEGINNER, moves=("o8,0@0",), game_id="planted"):
    layout = ms.Layout.from_rows(picture.split())
    game = SavedGame(game_id, variant_of(ms.Board(layout.width, layout.height, layout.mines)), 0)
    game.play.source = game.play.layout = layout
    for move in moves:
        game.play.move(move)
    return game


def save_of(game):
    log = "".join(move + ";" for move in game.play.log)
    return json.loads(json.dumps(game.deal() | game.checkpoint() | {"log": log}))


def result(number, outcome="won", ms=20_000, variant="beginner", **fields):
    """Return a result record. They are ordered by their numbers."""
    return {
        "version": 1,
        "kind": "result",
        "id": f"{number * 0x9E3779B97F4A7C15F39CC0605CEDC835 % 2**128:032x}",
        "stamp": 1_700_000_000_000 + number,
        "ended": 1_700_000_000_000 + number,
        "game": "minesweeper",
        "variant": variant,
        "outcome": outcome,
        "ms": ms,
        "assisted": False,
        "details": {
            "width": 9,
            "height": 9,
            "mines": 10,
            "no_guess": None,
            "bbbv": 17,
            "bbbv_solved": 17,
            "clicks": {"left": 20, "right": 4, "chord": 3},
            "used_flags": True,
        },
    } | fields


def backup(records=(), games=(), **fields):
    return {
        "format": "quietfield-backup",
        "version": 1,
        "made": 1_700_000_000_000,
        "settings": {"version": 1, "entries": {}},
        "games": list(games),
        "records": list(records),
        "aside": [],
    } | fields
