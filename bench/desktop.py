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

ROUNDS = 6
# Long enough for either to finish before anything else uses the processor.
QUIET_SECONDS = 2.5
BARE = """
import os, time
from PySide6.QtWebEngineWidgets import QWebEngineView
from PySide6.QtWidgets import QApplication
app = QApplication([])
view = QWebEngineView()
view.loadFinished.connect(lambda: (print(time.time()), app.quit()))
view.setHtml("")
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
    times: dict[str, list[float]] = {name: [] for name in ("bare", *COMMANDS)}
    with Screen() as screen, tempfile.TemporaryDirectory() as home:
        env = home_in(home) | screen.env
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        # The first round fills the caches of both.
        for _ in range(ROUNDS + 1):
            times["bare"].append(_bare(env))
            for name, command in COMMANDS.items():
                app = App(rig.playwright, screen, env, command, after=QUIET_SECONDS)
                times[name].append(app.page.evaluate(PLAYABLE) - app.launched)
                app.close()
    bare = statistics.median(times["bare"][1:])
    for name in COMMANDS:
        ours = statistics.median(times[name][1:])
        words = f"{name}: {ours / bare:.2f} times, of 1.5: {ours:.3f} s against {bare:.3f}"
        report(f"{words} (its first launch took {times[name][0]:.3f})", ours <= 1.5 * bare)


def _bare(env: dict[str, str]) -> float:
    # The app is timed through DevTools, so this pays for them too.
    env = env | {"QTWEBENGINE_REMOTE_DEBUGGING": str(free_port())}
    if os.geteuid() == 0:
        env["QTWEBENGINE_CHROMIUM_FLAGS"] = "--no-sandbox"
    launched = time.time()
    done = subprocess.run([sys.executable, "-c", BARE], env=env, capture_output=True, check=True)
    return float(done.stdout) - launched
