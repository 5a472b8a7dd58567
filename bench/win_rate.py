"""`best_move` on Expert from (3, 3), over 20,000 seeded games, against published players."""

import json
import subprocess
import time

from bench.rig import Rig, report
from quietfield.engine import minesweeper as ms
from tests.machine import QUIETFIELD

GAMES = 20_000
ONE_BY_ONE = 200


def run(_rig: Rig) -> None:
    command = [*QUIETFIELD, "autoplay", "--games", str(GAMES), "--first", "3,3", "--json"]
    played = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    low, high = played["interval"]
    report(
        f"won {played['won']:,} of {GAMES:,}: {played['win_rate']:.2%}, 95% interval {low:.2%} "
        f"to {high:.2%}, of 53.5% (the published record is 54.3%)",
        played["win_rate"] >= 0.535,
    )
    report(f"{played['seconds_per_game']:.3f} s a game, opening safe cells many at a time")

    began = time.process_time()
    for seed in range(ONE_BY_ONE):
        game = ms.Game(ms.EXPERT, seed)
        game.open((3, 3))
        while game.status == "playing":
            game.open(ms.best_move(ms.Position.from_rows(game.rows(), 99)))
    seconds = (time.process_time() - began) / ONE_BY_ONE
    report(f"{seconds:.3f} s a game, with a call of best_move for each move, of 0.3", seconds < 0.3)
