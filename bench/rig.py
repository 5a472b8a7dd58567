"""What the page benchmarks share."""

import contextlib
import json
import math
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from playwright.sync_api import Browser, Page, Playwright

from tests.browser.player import DESKTOP, Player
from tests.machine import launch_chromium

FRAME_MS = 1000 / 60

# Notes when the board first exists, and when it is playable, in ms from the navigation's start.
MILESTONES = """
new MutationObserver(() => {
  if (document.querySelector("[role=gridcell]")) window.drawnAt ??= performance.now();
  if (document.querySelector("[role=grid][aria-busy=false]")) window.readyAt ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
"""


@dataclass
class Rig:
    playwright: Playwright
    browser: Browser
    address: str

    @contextlib.contextmanager
    def visit(self) -> Iterator[Player]:
        """Open the page in a new profile on disk, once the service worker has filled its cache."""
        with tempfile.TemporaryDirectory() as profile:
            context = launch_chromium(self.playwright, profile, **DESKTOP)
            page = context.pages[0]
            page.add_init_script(MILESTONES)
            page.goto(self.address)
            page.wait_for_function("() => navigator.serviceWorker.controller")
            yield Player(page).ready()
            context.close()


def slow_down(page: Page, times: int) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": times})


def start_up_ms(player: Player) -> float:
    player.page.reload()
    # Polling by the frame would compete with the page for the processor.
    player.wait(600)
    player.ready()
    return float(player.page.evaluate("readyAt"))


@contextlib.contextmanager
def input_to_frame(page: Page) -> Iterator[list[float]]:
    """Fill a list with Chromium's own time from each mouse press or release to its frame, in ms."""
    times: list[float] = []
    browser = page.context.browser
    assert browser is not None
    browser.start_tracing(page=page, categories=["input"])
    yield times
    page.wait_for_timeout(300)
    events: list[dict[str, Any]] = json.loads(browser.stop_tracing())["traceEvents"]
    begun: dict[str, dict[str, Any]] = {}
    for event in sorted(events, key=lambda event: (event["ts"], event["ph"] == "b")):
        if event["name"] != "EventLatency":
            continue
        key = f"{event['pid']} {event.get('id2')}"
        if event["ph"] == "b":
            begun[key] = event
        elif (start := begun.pop(key, None)) and _is_button(start):
            times.append((event["ts"] - start["ts"]) / 1000)


def _is_button(event: dict[str, Any]) -> bool:
    return event["args"]["event_latency"]["event_type"] in ("MOUSE_PRESSED", "MOUSE_RELEASED")


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]


def report(line: str, met: bool | None = None) -> None:
    print(f"  {line}{'' if met is None else '  [met]' if met else '  [MISSED]'}", flush=True)
