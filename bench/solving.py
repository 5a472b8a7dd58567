"""What the solver's benchmarks share."""

import contextlib
import itertools
import statistics
import time
from collections.abc import Callable, Iterator
from typing import Any

from bench.rig import FRAME_MS, Rig, report
from tests.browser.player import Player

# Asks a worker of the page's own build, as the page does, and times each answer.
ASK = """async ([address, task, questions]) => {
  const worker = new Worker(address, { type: "module" });
  const times = [];
  for (const given of [questions[0], ...questions]) {
    const began = performance.now();
    const { data } = await new Promise((resolve) => {
      worker.onmessage = resolve;
      worker.postMessage({ job: 1, task, given });
    });
    if (!data.value) throw new Error(JSON.stringify(data));
    times.push(performance.now() - began);
  }
  worker.terminate();
  return times;
}"""
WATCH_FRAMES = """() => {
  const stamps = window.stamps = [];
  const note = (stamp) => {
    stamps.push(stamp);
    if (window.stamps === stamps) requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
}"""


def timed_ms(call: Callable[..., object], *arguments: object) -> float:
    began = time.perf_counter()
    call(*arguments)
    return (time.perf_counter() - began) * 1000


@contextlib.contextmanager
def frames_watched(player: Player, during: str) -> Iterator[None]:
    player.page.evaluate(WATCH_FRAMES)
    yield
    stamps = player.page.evaluate("() => { const all = stamps; stamps = null; return all; }")
    gaps = [later - earlier for earlier, later in itertools.pairwise(stamps)]
    late = sum(gap > 1.5 * FRAME_MS for gap in gaps)
    report(f"{during}: {late} of {len(gaps)} frames late, longest {max(gaps):.0f} ms", not late)


def in_browser(rig: Rig, task: str, questions: list[dict[str, Any]], cpython_ms: float) -> None:
    with rig.visit() as player:
        with player.page.expect_worker() as started:
            player.choose("Expert").choose_level("Standard")
        player.wait(1500)
        with frames_watched(player, "while the worker solves"):
            first, *times = player.page.evaluate(ASK, [started.value.url, task, questions])
    median = statistics.median(times)
    report(
        f"browser: median {median:.1f} ms, {median / cpython_ms:.1f} times CPython, of 10 "
        f"(worst {max(times):.0f} ms; {first:.0f} ms with the worker's start)",
        median <= 10 * cpython_ms,
    )
