"""An X server with a window manager, and a mouse and keyboard for it."""

import os
import subprocess

from tests.browser.player import eventually
from tests.machine import needs


class Screen:
    def __init__(self, size="1400x900"):
        needs("Xvfb", "openbox", "xdotool", "xprop", "xwininfo")
        # With -noreset, it does not start afresh each time its last client leaves.
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"]
        quiet = {"stderr": subprocess.DEVNULL}
        self._server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **quiet)
        self.name = f":{self._server.stdout.readline().strip()}"
        self.env = {"DISPLAY": self.name, "LC_ALL": "C.UTF-8"}
        self._manager = subprocess.Popen(
            ["openbox"], env=os.environ | self.env, stdout=subprocess.DEVNULL, **quiet
        )
        eventually(lambda: "#" in self.run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"), True)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in (self._manager, self._server):
            with process:
                process.terminate()

    def run(self, *command):
        options = {"env": os.environ | self.env, "capture_output": True, "text": True}
        return subprocess.run(list(map(str, command)), timeout=30, **options).stdout

    def do(self, *arguments):
        return self.run("xdotool", *arguments).strip()

    def windows(self, title):
        return self.do("search", "--onlyvisible", "--name", title).split()

    def window(self, title, seconds=30):
        eventually(lambda: bool(self.windows(title)), True, seconds)
        return self.windows(title)[0]

    def focus(self, window):
        def active():
            self.do("windowactivate", window)
            return self.do("getactivewindow")

        eventually(active, window)

    def place(self, window):
        """Return the left, top, width and height, within the frame."""
        lines = self.run("xwininfo", "-id", window).splitlines()
        found = dict(line.strip().partition(":")[::2] for line in lines)
        names = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        return tuple(int(found[name]) for name in names)

    def menus(self):
        """Return every window that is shown and that the window manager leaves alone."""
        shown = self.do("search", "--onlyvisible", "--name", "").split()
        return {
            window
            for window in shown
            if "Override Redirect State: yes" in self.run("xwininfo", "-id", window)
        }

    def answer(self, title, typed=None):
        """Type into a dialog and press Enter, or with nothing to type press Escape."""
        dialog = self.window(title)
        self.focus(dialog)
        if typed is not None:
            self.do("key", "ctrl+a", "type", "--delay", 1, typed)
        self.do("key", "Escape" if typed is None else "Return")
        eventually(lambda: dialog in self.windows(title), False)
