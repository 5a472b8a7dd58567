import collections
import itertools
import json
import statistics

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quietfield.engine import minesweeper as ms
from quietfield.engine.minesweeper.solver.clearing import Clearing
from tests.engine.minesweeper.reasoning import around, play_by_logic
from tests.machine import reference_data
from tests.making import cells_in


def check_level(layout, first, level):
    """An independent solver clears it, and for Hard, not without harder logic."""
    rows = layout.rows()
    assert not (around(first) | {first}) & set(cells_in(rows, "*"))
    together = {"easy": 1, "standard": 2, "hard": None}[level]
    assert play_by_logic(rows, first, together).status == "won"
    assert level != "hard" or play_by_logic(rows, first, 2).status == "playing"


def test_every_reference_board_matches():
    lines = reference_data("minesweeper/boards.jsonl").read_text().splitlines()
    assert len(lines) == 75
    for case in map(json.loads, lines):
        layout = ms.Layout.from_rows(case["rows"])
        assert ms.needs_guess(layout, case["first"]) != case["no_guess"], case["id"]


@settings(max_examples=150)
@given(st.integers(5, 9), st.integers(5, 7), st.integers(3, 13), st.integers())
def test_the_fast_logic_opens_just_what_the_numbers_prove(width, height, mines, seed):
    first = (seed % width, seed % height)
    layout = ms.lay_mines(ms.Board(width, height, mines), first, seed)
    grid = layout.grid
    for together, logic in ((1, Clearing.by_singles), (2, Clearing.by_pairs)):
        clearing = Clearing(grid, layout.mined, grid.only(first))
        logic(clearing)
        assert (
            set(grid.cells(clearing.opened)) == play_by_logic(layout.rows(), first, together).opened
        )
    stuck = play_by_logic(layout.rows(), first, None).status != "won"
    assert ms.needs_guess(layout, first) == stuck


@pytest.mark.parametrize("level", ["easy", "standard", "hard"])
@pytest.mark.parametrize(
    ("board", "seeds"), [(ms.BEGINNER, 20), (ms.INTERMEDIATE, 4), (ms.EXPERT, 2)]
)
def test_an_independent_solver_clears_each_level(board, seeds, level):
    for seed in range(seeds):
        first = (seed % board.width, 3 * seed % board.height)
        layout = ms.lay_mines(board, first, seed, no_guess=level)
        assert layout.mines == board.mines
        check_level(layout, first, level)


@pytest.mark.parametrize(
    ("size", "level"),
    [
        ((30, 16, 170), "standard"),
        ((16, 16, 90), "easy"),
        ((9, 9, 35), "hard"),
        ((9, 9, 60), "standard"),
        ((5, 5, 16), "standard"),
        ((5, 40, 70), "standard"),
    ],
)
def test_a_dense_board_is_repaired(size, level):
    layout = ms.lay_mines(ms.Board(*size), (2, 2), seed=1, no_guess=level)
    assert (layout.width, layout.height, layout.mines) == size
    check_level(layout, (2, 2), level)


def test_the_largest_board_is_repaired():
    layout = ms.lay_mines(ms.Board(100, 100, 2500), (50, 50), seed=1, no_guess=True)
    assert layout.mines == 2500
    assert not ms.needs_guess(layout, (50, 50))


def test_when_there_is_no_such_board_it_says_so():
    with pytest.raises(ValueError, match="no hard no-guess layout was found for 5x5 with 16 mines"):
        ms.lay_mines(ms.Board(5, 5, 16), (2, 2), seed=1, no_guess="hard")


def test_every_layout_that_qualifies_is_equally_likely():
    board, first = ms.Board(5, 5, 2), (0, 0)
    allowed = [(x, y) for y in range(5) for x in range(5) if x > 1 or y > 1]
    qualifying = set()
    for mines in itertools.combinations(allowed, 2):
        rows = tuple("".join("*" if (x, y) in mines else "." for x in range(5)) for y in range(5))
        if play_by_logic(rows, first, 1).status == "won":
            qualifying.add(rows)
    draws = 40 * len(qualifying)
    drawn = collections.Counter(
        tuple(ms.lay_mines(board, first, seed, "easy").rows()) for seed in range(draws)
    )
    assert set(drawn) == qualifying
    assert len(qualifying) < 210
    # Chi-squared, within four standard deviations of its mean.
    freedom = len(qualifying) - 1
    assert sum((n - 40) ** 2 / 40 for n in drawn.values()) < freedom + 4 * (2 * freedom) ** 0.5


def test_mines_clump_no_more_than_on_ordinary_boards():
    def touching(no_guess):
        for seed in range(100):
            mines = set(cells_in(ms.lay_mines(ms.EXPERT, (3, 3), seed, no_guess).rows(), "*"))
            yield sum(len(around(mine) & mines) for mine in mines)

    assert statistics.mean(touching(True)) < 1.03 * statistics.mean(touching(False))


def test_true_means_standard_and_a_game_lays_the_same_mines():
    game = ms.Game(ms.EXPERT, seed=7, no_guess=True)
    game.flag((3, 3))
    game.open((3, 3))
    assert game.layout is None
    game.open((4, 4))
    assert game.layout == ms.lay_mines(ms.EXPERT, (4, 4), 7, "standard")
    assert game.layout != ms.lay_mines(ms.EXPERT, (4, 4), 7)


def test_bad_arguments_are_refused():
    with pytest.raises(ValueError, match="no_guess is True, False"):
        ms.lay_mines(ms.EXPERT, (3, 3), 7, no_guess="expert")
    with pytest.raises(ValueError, match=r"\(0, 0\), is a mine"):
        ms.needs_guess(ms.Layout.from_rows(["*."]), (0, 0))
    with pytest.raises(ValueError, match="expected a Layout"):
        ms.needs_guess(["*."], (0, 0))
