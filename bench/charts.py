"""Opening one board's charts with 50,000 results, against 50."""

import statistics

from bench.history import RESULTS, restore
from bench.rig import Rig, report
from tests.browser.player import Player

OPEN_CHARTS = """async () => {
  const began = performance.now();
  document.querySelector("[data-board=beginner] button").click();
  while (!document.querySelector("[data-losses]")) await new Promise(requestAnimationFrame);
  return performance.now() - began;
}"""


def opening_ms(player: Player) -> float:
    player.reload().button("Stats").click()
    return float(player.page.evaluate(OPEN_CHARTS))


def run(rig: Rig) -> None:
    with rig.visit() as new, rig.visit() as veteran:
        restore(new, 50, boards=1)
        restore(veteran, RESULTS, boards=1)
        first, *later = [(opening_ms(new), opening_ms(veteran)) for _ in range(8)]
    usual = map(statistics.median, zip(*later, strict=True))
    for name, (few, many) in (("the first time", first), ("after that", usual)):
        report(f"{name}: {many:.0f} ms against {few:.0f} ms, {many / few:.1f} times")
