import json

from quietfield.engine import minesweeper as ms
from tests.machine import reference_data
from tests.making import saved_game


def test_3bv_is_openings_plus_numbers_that_touch_no_zero():
    measures = ms.measure(ms.Layout.from_rows(["..*.*..*."]))
    assert (measures.bbbv, measures.openings, measures.islands) == (5, 1, 3)


def test_measures_equal_the_reference_boards():
    boards = [json.loads(line) for line in reference_data("minesweeper/boards.jsonl").open()]
    assert len(boards) == 75
    for board in boards:
        measures = ms.measure(ms.Layout.from_rows(board["rows"]))
        assert vars(measures) == {key: board[key] for key in ("bbbv", "openings", "islands")}


def test_an_opening_is_solved_only_when_all_of_it_is_open():
    picture = "..... ..... ..... ...** ...*."
    blocked = ["f0,0@0", "o1,1@0", "o4,4@5"]
    details = saved_game(picture, blocked).result(5)["details"]
    assert (details["bbbv_solved"], details["bbbv"]) == (1, 2)
    details = saved_game(picture, [*blocked, "f0,0@6", "o0,0@7"]).result(7)["details"]
    assert (details["bbbv_solved"], details["bbbv"]) == (2, 2)
