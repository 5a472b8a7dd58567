"""Reading replays against ms_toollib, how that grows with length, and scrubbing in the page."""

import random
import statistics
from pathlib import Path

import ms_toollib

from bench.rig import FRAME_MS, Rig, input_to_frame, percentile, report
from bench.solving import timed_ms
from tests.browser.review.looking import pick, press, watching
from tests.engine.minesweeper.files import writing
from tests.machine import reference_data

ROUNDS = 15
READERS = {".avf": "AvfVideo", ".rmv": "RmvVideo", ".evf": "EvfVideo"}


def ours(path: Path) -> None:
    writing.read(path.read_bytes())


def theirs(path: Path) -> None:
    video = getattr(ms_toollib, READERS[path.suffix])(str(path))
    video.parse()
    video.analyse()


def run(rig: Rig) -> None:
    paths = sorted(reference_data("minesweeper/replays").glob("*-*"))
    experts = [path for path in paths if writing.read(path.read_bytes())["mines"] == 99]
    for path in experts:
        rounds = [(timed_ms(ours, path), timed_ms(theirs, path)) for _ in range(ROUNDS)]
        own, peer = map(statistics.median, zip(*rounds, strict=True))
        line = f"{path.name}: {own:.1f} ms against {peer:.1f}, {own / peer:.1f} times, of 10"
        report(line, own <= 10 * peer)
    growth()
    scrub(rig, max(experts, key=lambda path: path.stat().st_size))


def growth() -> None:
    rows = writing.ROWS + ["*" * 6] * 76
    lap = [("right", 5, 0), *[("move", x % 6, 1) for x in range(20)], ("both", 3, 1)]
    for name, write in writing.writers().items():
        if name in ("avf", "rmv 2", "evf 4"):
            short, long = (
                write(writing.events(("left", 0, 0), *lap * laps, every=20), rows)
                for laps in (400, 4000)
            )
            # The short file is read ten times, so that both are as likely to meet a slow moment.
            ratio = statistics.median(
                timed_ms(writing.read, long)
                / statistics.mean(timed_ms(writing.read, short) for _ in range(10))
                for _ in range(ROUNDS)
            )
            report(f"{name}, ten times as long: {ratio:.1f} times the time", ratio < 12)


def scrub(rig: Rig, path: Path) -> None:
    """Each press on the timeline jumps to a random point. The baseline presses where it is."""
    rng = random.Random(1)
    with rig.visit() as player:
        pick(press(player, "Stats", "Replays"), path)
        box = watching(player, "guess").get_by_label("Timeline").bounding_box()
        for name, span in (("staying put", 0), ("jumping", 1)):
            with input_to_frame(player.page) as times:
                for _ in range(200):
                    x = box["x"] + box["width"] * (0.5 + span * (rng.random() - 0.5))
                    player.page.mouse.click(x, box["y"] + box["height"] * 0.7, delay=60)
                    player.wait(60)
            # Half of the events are releases, which draw nothing.
            slow, worst = percentile(times, 0.75) / FRAME_MS, percentile(times, 0.995) / FRAME_MS
            line = f"{name}: press to frame in {slow:.2f} frames, and {worst:.2f} at p99"
            report(line, worst <= 2 if span else None)
