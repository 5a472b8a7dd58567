"""A person at the desktop app. Input goes through the X server; DevTools only looks."""

import contextlib
import os
import signal
import socket
import subprocess
import time
from pathlib import Path

from tests.browser.player import Player, eventually
from tests.machine import QUIETFIELD, free_port

# The window's title begins with the game's name. A warning's has only the app's.
TITLE = "(^| - )Quietfield$"
DESKTOP_COMMAND = [*QUIETFIELD, "desktop"]
# Wine, at its first start, needs this long.
_PATIENCE = 120
_COUNT_RELEASES = """() => {
  if (window.releases === undefined) addEventListener("mouseup", () => { releases += 1; });
  return (window.releases ??= 0);
}"""


def home_in(folder):
    """Return an environment in which the app keeps everything under `folder`."""
    kept = ("PATH", "VIRTUAL_ENV", "PYTHONDONTWRITEBYTECODE")
    return {name: os.environ[name] for name in kept if name in os.environ} | {"HOME": str(folder)}


def data_in(home):
    return Path(home, ".local/share/quietfield/desktop")


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class App(Player):
    def __init__(self, playwright, screen, env, command=DESKTOP_COMMAND, after=0, **options):
        self.playwright, self.port = playwright, free_port()
        self.screen = screen
        self.env = env | screen.env
        self.launched = time.time()
        self.process = subprocess.Popen(
            command,
            env=self.env | {"QTWEBENGINE_REMOTE_DEBUGGING": str(self.port)},
            start_new_session=True,
            **options,
        )
        try:
            time.sleep(after)
            self.window = screen.window(TITLE, _PATIENCE)
            eventually(lambda: _listens(self.port), True, _PATIENCE)
            self.look_again()
            screen.focus(self.window)
        except BaseException:
            self.kill()
            raise

    def look_away(self):
        """While Playwright looks, a page counts as visible and focused whatever its window does."""
        self.browser.close()

    def look_again(self):
        address = f"http://127.0.0.1:{self.port}"
        self.browser = self.playwright.chromium.connect_over_cdp(address, no_defaults=True)
        context = self.browser.contexts[0]
        super().__init__(context.pages[0] if context.pages else context.wait_for_event("page"))
        self.page.locator("[aria-busy=false], .felt, .lobby").first.wait_for()

    def click_at(self, x, y, button=1):
        left, top, width, _ = self.screen.place(self.window)
        scale = width / self.page.evaluate("innerWidth")
        before = self.page.evaluate(_COUNT_RELEASES)
        self.screen.do("mousemove", round(left + x * scale), round(top + y * scale))
        self.screen.do("click", "--delay", 0, button)
        eventually(lambda: self.page.evaluate("releases"), before + 1)

    def click(self, cell, button="left"):
        self.click_at(*self.centre(cell), {"left": 1, "right": 3}[button])

    def press(self, control):
        """Click a button by its name, or any control."""
        control = self.button(control) if isinstance(control, str) else control
        # This waits for it to be in sight, and still.
        control.click(trial=True)
        box = control.bounding_box()
        self.click_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        return self

    def flag_one(self):
        """Flag a covered cell, and return it."""
        rows = self.rows()
        cell = next((row.index("."), y) for y, row in enumerate(rows) if "." in row)
        self.click(cell, "right")
        return cell

    def connect(self, typed):
        """Enter a Site address in the open dialog, and return where the answer shows."""
        field = self.dialog.get_by_label("Site address")
        assert field.bounding_box()["width"] > 200
        field.fill(typed)
        field.press("Enter")
        return self.dialog.locator("form:has(#site) [aria-live]")

    def close(self, seconds=60):
        """Close the window as the window manager's button does."""
        self.look_away()
        self.screen.focus(self.window)
        self.screen.do("key", "alt+F4")
        assert self.process.wait(seconds) == 0

    def kill(self):
        if self.process.returncode is not None:
            return
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        eventually(lambda: getattr(self, "window", None) in self.screen.windows(TITLE), False)
