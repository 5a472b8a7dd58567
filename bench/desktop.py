"""From launching the desktop app until it is playable, against a bare window's empty page."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

from bench.rig import Rig, report
from tests.browser.desktop.app import DESKTOP_COMMAND, App, home_in
from tests.browser.desktop.screen import Screen
from tests.machine import free_port

ROUNDS = 15
# Long enough for either to finish before anything else uses the processor.
QUIET_SECONDS = 1.8
# It prints when the page had loaded, and when it reached the screen. With no colour of its own,
# Chromium would not report its first paint.
BARE = """
import time
from PySide6.QtWebEngineWidgets import QWebEngineView
from PySide6.QtWidgets import QApplication
app = QApplication([])
view = QWebEngineView()
view.loadFinished.connect(lambda: print("loaded", time.time()))
view.titleChanged.connect(lambda title: title.startswith("shown") and (print(title), app.quit()))
view.setHtml('''<body bgcolor=silver><script>new PerformanceObserver((seen) => {
  document.title = `shown ${(performance.timeOrigin + seen.getEntries()[0].startTime) / 1000}`;
}).observe({ type: "paint" })</script>''')
view.resize(1180, 780)
view.show()
app.exec()
"""
PLAYABLE = "(performance.timeOrigin + performance.getEntriesByName('playable')[0].startTime) / 1000"
COMMANDS = {
    "from the menu": [sys.executable, "-m", "quietfield.desktop"],
    "quietfield desktop": DESKTOP_COMMAND,
}


def run(rig: Rig) -> None:
    times: dict[str, list[float]] = {name: [] for name in ("loaded", "shown", *COMMANDS)}
    with Screen() as screen, tempfile.TemporaryDirectory() as home:
        env = home_in(home) | screen.env
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        # The first round fills the caches of both.
        for _ in range(ROUNDS + 1):
            for name, command in COMMANDS.items():
                for stage, seconds in _bare(env).items():
                    times[stage].append(seconds)
                app = App(rig.playwright, screen, env, command, after=QUIET_SECONDS)
                times[name].append(app.page.evaluate(PLAYABLE) - app.launched)
                app.close()
    loaded, shown, *ours = (statistics.median(each[1:]) for each in times.values())
    report(f"bare window: loaded in {loaded:.3f} s, on the screen in {shown:.3f}")
    for name, playable in zip(COMMANDS, ours, strict=True):
        report(
            f"{name}: playable in {playable:.3f} s, {playable / shown:.2f} times of 1.5 "
            f"({playable / loaded:.2f} times loading alone); first launch {times[name][0]:.3f} s",
            playable <= 1.5 * shown,
        )


def _bare(env: dict[str, str]) -> dict[str, float]:
    # The app is timed through DevTools, so this pays for them too.
    env = env | {"QTWEBENGINE_REMOTE_DEBUGGING": str(free_port())}
    if os.geteuid() == 0:
        env["QTWEBENGINE_CHROMIUM_FLAGS"] = "--no-sandbox"
    launched = time.time()
    command = [sys.executable, "-c", BARE]
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    return {stage: float(at) - launched for stage, at in map(str.split, done.stdout.splitlines())}
