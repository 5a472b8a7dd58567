"""A Standard no-guess Expert board, against ms_toollib and Simon Tatham's Mines."""

import functools
import os
import shutil
import statistics
import subprocess

import ms_toollib

from bench.rig import Rig, report
from bench.solving import in_browser, timed_ms
from quietfield.engine import minesweeper as ms

BOARDS = 1000


def run(rig: Rig) -> None:
    ours, theirs = [], []
    for seed in range(BOARDS):
        ours.append(timed_ms(ms.lay_mines, ms.EXPERT, (3, 3), seed, True))
        theirs.append(timed_ms(ms_toollib.laymine_solvable, 16, 30, 99, 3, 3))
    median, peer = statistics.median(ours), statistics.median(theirs)
    report(
        f"median {median:.2f} ms against ms_toollib's {peer:.2f}: "
        f"{median / peer:.2f} times, of 0.5",
        median <= 0.5 * peer,
    )

    # Debian keeps games off root's PATH.
    if mines := shutil.which("sgt-mines", path=os.environ["PATH"] + os.pathsep + "/usr/games"):
        generate = functools.partial(subprocess.run, check=True, capture_output=True)
        tatham = timed_ms(generate, [mines, "--generate", str(BOARDS), "30x16n99"]) / BOARDS
        report(f"mean {statistics.mean(ours):.2f} ms against Tatham's {tatham:.2f}")
    else:
        report("Tatham's Mines is not installed: apt install sgt-puzzles")

    for level in ("easy", "hard"):
        times = [timed_ms(ms.lay_mines, ms.EXPERT, (3, 3), seed, level) for seed in range(100)]
        report(f"{level}: median {statistics.median(times):.0f} ms")
    deals = [
        {"variant": "expert+standard", "first": [3, 3], "seed": f"{seed:x}"}
        for seed in range(BOARDS)
    ]
    rounds = [deals[start : start + 100] for start in range(0, BOARDS, 100)]
    in_browser(
        rig, "deal", rounds, lambda seed, **_: ms.lay_mines(ms.EXPERT, (3, 3), int(seed, 16), True)
    )
