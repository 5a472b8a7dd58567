import pytest

from quietfield.engine import minesweeper as ms
from quietfield.engine.minesweeper.board import read_variant, variant_of


def test_the_three_boards():
    boards = (ms.BEGINNER, ms.INTERMEDIATE, ms.EXPERT)
    assert [(b.width, b.height, b.mines) for b in boards] == [
        (9, 9, 10),
        (16, 16, 40),
        (30, 16, 99),
    ]
    assert {ms.Board(30, 16, 99)} == {ms.EXPERT}


@pytest.mark.parametrize(
    ("size", "message"),
    [
        ((4, 9, 1), "width must be a whole number from 5 to 100, not 4"),
        ((9, 101, 1), "height must be a whole number from 5 to 100, not 101"),
        ((9, 9, 0), "mines must be a whole number from 1 to 72, not 0"),
        ((9, 9, 73), "mines must be a whole number from 1 to 72, not 73"),
        ((9.5, 9, 1), "width .* not 9.5"),
        ((9, 9, True), "mines .* not True"),
        (("9", 9, 1), "width .* not '9'"),
    ],
)
def test_a_size_out_of_range_is_refused_with_the_range(size, message):
    with pytest.raises(ValueError, match=message):
        ms.Board(*size)


@pytest.mark.parametrize(
    ("size", "name"),
    [((5, 5, 16), "5x5-16"), ((100, 100, 9991), "100x100-9991"), ((9, 9, 10), "beginner")],
)
def test_a_board_has_one_name(size, name):
    assert variant_of(ms.Board(*size)) == name
    assert read_variant(name) == (ms.Board(*size), None)


@pytest.mark.parametrize("name", ["", "Expert", "9x9-10", "09x9-11", "9-9-11", "9x9", "9x9-1e1"])
def test_any_other_name_is_refused(name):
    with pytest.raises(ValueError, match="no board is named"):
        read_variant(name)
