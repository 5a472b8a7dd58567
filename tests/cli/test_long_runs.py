"""`deal` and `autoplay`."""

import json
import os
import time

import pytest

from quietfield.cli.autoplay import wilson_interval
from quietfield.cli.long_runs import run_all
from quietfield.engine import minesweeper as ms
from quietfield.engine.minesweeper.autoplay import autoplay
from tests.machine import quietfield


def answer(*arguments):
    done = quietfield(*arguments, "--json")
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def test_deal_gives_the_librarys_boards():
    dealt = answer("deal", "--count", 3, "--seed", 7, "--level", "hard", "--first", "0,5")
    assert (dealt["width"], dealt["first"], dealt["no_guess"]) == (30, [0, 5], "hard")
    for seed, board in enumerate(dealt["boards"], 7):
        layout = ms.lay_mines(ms.EXPERT, (0, 5), seed, "hard")
        assert board == {"seed": seed, "bbbv": ms.measure(layout).bbbv, "rows": layout.rows()}


def test_a_plain_deal_is_a_title_and_rows():
    title, *rows = quietfield("deal", "--board", "6x5-4", "--seed", 1).stdout.strip().split("\n")
    assert title.startswith("6x5 with 4 mines, from (2, 2), seed 1, 3BV ")
    assert rows == ms.lay_mines(ms.Board(6, 5, 4), (2, 2), 1).rows()


def test_autoplay_reports_the_games_won():
    played = answer("autoplay", "--games", 60)
    won = sum(autoplay(ms.lay_mines(ms.EXPERT, (3, 3), seed), (3, 3))[0] for seed in range(60))
    assert (played["won"], played["win_rate"]) == (won, won / 60)
    assert played["interval"][0] < won / 60 < played["interval"][1]


def test_autoplay_never_guesses_on_a_no_guess_board():
    report = quietfield("autoplay", "--games", 30, "--no-guess").stdout
    assert "Won 30 of 30: 100.00%" in report
    assert "0.00 guesses" in report


def test_the_interval_is_wilsons():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["deal", "--count", "0"], "--count"),
        (["deal", "--board", "huge"], "--board is beginner"),
        (["deal", "--board", "101x5-3"], "width"),
        (["autoplay", "--first", "30,0"], "off the board"),
        (["autoplay", "--first", "middle"], "--first is a column and a row"),
        (["deal", "--board", "5x5-16", "--level", "hard"], "no hard no-guess layout"),
    ],
)
def test_bad_options_exit_with_2_and_one_message(arguments, message):
    done = quietfield(*arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert message in done.stderr


def slowly(seed):
    time.sleep(0.02)
    return seed, os.getpid()


def test_a_long_run_is_shared_among_processes_in_order_and_shows_a_bar(monkeypatch, capfd):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    seeds, processes = zip(*run_all(slowly, range(60), 2, "Napping"), strict=True)
    assert seeds == tuple(range(60))
    assert len(set(processes) - {os.getpid()}) == 2
    assert "Napping" in capfd.readouterr().err


def refusing(seed):
    time.sleep(0.02)
    return ms.Board(5, 5, 1 if seed < 30 else 99)


def test_a_refusal_in_another_process_arrives_whole():
    with pytest.raises(ValueError, match="mines"):
        run_all(refusing, range(40), 2, "")
