"""Start-up and Stats with 50,000 results, against a profile with one."""

import json
import statistics
import tempfile
import time
from pathlib import Path

from bench.rig import Rig, report, start_up_ms
from tests.browser.player import Player
from tests.making import backup, result

RESULTS = 50_000
ROUNDS = 15
OPEN_STATS = """async () => {
  const began = performance.now();
  document.querySelector("[aria-label=Stats]").click();
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  if (!document.querySelector("[data-stat=played]")) throw new Error("Stats is not open");
  return performance.now() - began;
}"""


def restore(player: Player, results: int, boards: int = 3) -> None:
    variants = ("beginner", "intermediate", "expert")[:boards]
    records = [
        result(n, ("won", "lost")[n % 2], 9000 + n, variants[n % boards]) for n in range(results)
    ]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "backup.json")
        file.write_text(json.dumps(backup(records)))
        began = time.monotonic()
        answer = player.restore(file)
    report(f"{answer} ({time.monotonic() - began:.1f} s)")
    assert sum(player.played_and_won(variant)[0] for variant in variants) == results


def run(rig: Rig) -> None:
    with rig.visit() as new, rig.visit() as veteran:
        restore(new, 1)
        restore(veteran, RESULTS)
        rounds = [
            [(start_up_ms(player), player.page.evaluate(OPEN_STATS)) for player in (new, veteran)]
            for _ in range(ROUNDS)
        ]
    for index, name in enumerate(("start-up", "Stats")):
        few, many = (statistics.median(row[who][index] for row in rounds) for who in (0, 1))
        met = many < 1.2 * few if name == "start-up" else many < 100
        report(f"{name}: {many:.0f} ms against {few:.0f} ms, {many / few:.2f} times", met)
