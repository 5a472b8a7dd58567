"""OpenSpiel's Hearts and Spades, as an oracle and as a peer."""

import importlib
import importlib.util

from tests.machine import missing

_RANKS, _SUITS = "23456789TJQKA", "CDHS"


def pyspiel():
    if not importlib.util.find_spec("pyspiel"):
        missing("This test needs OpenSpiel: uv run --group bench pytest")
    return importlib.import_module("pyspiel")


def hearts_action(name):
    return _RANKS.index(name[0]) * 4 + _SUITS.index(name[1])


def spades_action(name):
    return _SUITS.index(name[1]) * 13 + _RANKS.index(name[0])


def hearts_dealt(names, way, **parameters):
    """Its directions are numbered as ours are: by how many seats to the left the cards go."""
    state = pyspiel().load_game("hearts", parameters).new_initial_state()
    for action in (way, *map(hearts_action, names)):
        state.apply_action(action)
    return state


def spades_dealt(names):
    game = pyspiel().load_game("spades", {"use_mercy_rule": False, "win_or_loss_bonus": 0})
    state = game.new_initial_state()
    for name in names:
        state.apply_action(spades_action(name))
    return state
