import math
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quietfield.engine import minesweeper as ms
from tests.making import cells_in


@given(st.data(), st.integers(5, 100), st.integers(5, 100), st.integers())
def test_mines_are_all_laid_and_none_touches_the_first_cell(data, width, height, seed):
    mines = data.draw(st.sampled_from([1, width * height // 5, width * height - 9]))
    x, y = data.draw(st.tuples(st.integers(0, width - 1), st.integers(0, height - 1)))
    layout = ms.lay_mines(ms.Board(width, height, mines), first=(x, y), seed=seed)
    laid = cells_in(layout.rows(), "*")
    assert len(laid) == layout.mines == mines
    assert all(max(abs(x - mine_x), abs(y - mine_y)) > 1 for mine_x, mine_y in laid)
    assert ms.Layout.from_rows(layout.rows()) == layout


def is_even(counts, outcomes, variance):
    """A chi-squared test, at four standard deviations either way."""
    mean = counts.total() / outcomes
    statistic = sum((count - mean) ** 2 for count in counts.values()) / variance
    return len(counts) == outcomes and abs(statistic - outcomes) < 4 * math.sqrt(2 * outcomes)


@pytest.mark.parametrize(
    ("board", "first", "clear", "deals"),
    [
        (ms.BEGINNER, (0, 0), 4, 3000),
        (ms.BEGINNER, (7, 8), 6, 3000),
        (ms.Board(5, 5, 15), (3, 3), 9, 3000),
        (ms.Board(100, 100, 2000), (50, 50), 9, 100),
    ],
)
def test_every_allowed_cell_is_equally_likely_to_hold_a_mine(board, first, clear, deals):
    layouts = (ms.lay_mines(board, first, seed).rows() for seed in range(deals))
    counts = Counter(cell for rows in layouts for cell in cells_in(rows, "*"))
    allowed = board.width * board.height - clear
    share = board.mines / allowed
    assert is_even(counts, allowed, deals * share * (1 - share))


def test_every_whole_layout_is_equally_likely():
    layouts = Counter(ms.lay_mines(ms.Board(5, 5, 2), (3, 3), seed) for seed in range(6000))
    assert is_even(layouts, math.comb(16, 2), 6000 / math.comb(16, 2))


def test_a_seed_gives_the_same_layout_in_every_release():
    assert cells_in(ms.lay_mines(ms.BEGINNER, first=(4, 4), seed=7).rows(), "*") == [
        (1, 1),
        (4, 1),
        (0, 4),
        (2, 4),
        (1, 5),
        (4, 6),
        (8, 7),
        (3, 8),
        (4, 8),
        (5, 8),
    ]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([], "1 to 100 rows, not 0"),
        (["."] * 101, "1 to 100 rows, not 101"),
        (["." * 101], "row 1: 101 cells"),
        (["...", ".."], "row 2: 2 cells, but the rows above have 3"),
        (["...", ".é."], "row 2: 'é' is neither"),
        ([[0, 1]], "row 1: expected text"),
        ("*..", "a list of rows"),
    ],
)
def test_bad_rows_are_refused_with_the_cause(rows, message):
    with pytest.raises(ValueError, match=message):
        ms.Layout.from_rows(rows)
