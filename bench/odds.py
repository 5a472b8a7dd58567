"""Exact odds on the reference Expert positions, against ms_toollib."""

import json
import statistics

import ms_toollib

from bench.rig import Rig, report
from bench.solving import frames_watched, in_browser, timed_ms
from quietfield.engine import minesweeper as ms
from tests.machine import reference_data
from tests.making import cells_in

ROUNDS = 9


def our_odds(rows: list[str], mines: int = 99) -> object:
    return ms.probabilities(ms.Position.from_rows(rows, mines))


def run(rig: Rig) -> None:
    lines = reference_data("minesweeper/positions.jsonl").read_text().splitlines()
    positions = [case["rows"] for case in map(json.loads, lines) if case["mines"] == 99]
    ours, theirs = [], []
    for rows in positions:
        board = [[10 if mark == "." else int(mark) for mark in row] for row in rows]
        rounds = [
            (timed_ms(our_odds, rows), timed_ms(ms_toollib.cal_probability_onboard, board, 99))
            for _ in range(ROUNDS)
        ]
        ours.append(statistics.median(own for own, _ in rounds))
        theirs.append(statistics.median(other for _, other in rounds))
    median, peer = statistics.median(ours), statistics.median(theirs)
    report(
        f"{len(positions)} positions: median {median:.2f} ms against ms_toollib's {peer:.2f}: "
        f"{median / peer:.2f} times, of 0.8",
        median <= 0.8 * peer,
    )
    report(f"worst {max(ours):.2f} ms against {max(theirs):.2f}", max(ours) < max(theirs))
    in_browser(
        rig, "odds", [[{"rows": rows, "mines": 99} for rows in positions]] * ROUNDS, our_odds
    )
    in_play(rig)


def in_play(rig: Rig) -> None:
    """The same moves on the page, with the odds hidden and shown, so drawing them counts too."""
    with rig.visit() as player:
        layout = ms.lay_mines(ms.EXPERT, (3, 3), 1, no_guess=True).rows()
        player.choose("Expert")
        points = {cell: player.centre(cell) for cell in cells_in(layout[:8], ".")[::2]}
        for shown in (False, True):
            player.plant(" ".join(layout), ["o3,3@0"])
            if shown:
                player.button("Odds").click()
            player.wait(1500)
            with frames_watched(player, f"moves with the odds {'shown' if shown else 'hidden'}"):
                for point in points.values():
                    player.page.mouse.click(*point)
                    player.wait(250)
