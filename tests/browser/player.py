"""A person at the page. It peeks at the stored mines, so that it can win or lose at will."""

import io
import json
import time

from PIL import Image
from playwright.sync_api import expect

from tests.making import BEGINNER, cells_in, save_of, saved_game

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {
    "viewport": {"width": 360, "height": 640},
    "has_touch": True,
    "is_mobile": True,
    "device_scale_factor": 2,
}
MARKS = {"covered": ".", "flag": "F", "mine": "*", "exploded": "!", "wrong-flag": "X"}
IN_MENU = ("Stats", "How to play", "Settings", "Account", "Full screen", "Learn")
# A solver's search is bounded by work and not by time, so a busy machine takes several times as
# long over it. This limit is only for a search that hangs.
SEARCH_MS = 150_000

_HAS_CLOSED_MENU = """() => (innerWidth < 700 || innerHeight < 500)
  && !document.querySelector("dialog[open] .menu-list")"""

_IN_STORE = """([store, mode, method, args]) => new Promise((resolve, reject) => {
  const opening = indexedDB.open("quietfield");
  opening.onsuccess = () => {
    const tx = opening.result.transaction(store, mode);
    const request = tx.objectStore(store)[method](...args);
    tx.oncomplete = () => { opening.result.close(); resolve(request.result); };
    tx.onabort = () => reject(tx.error);
  };
})"""

# A transaction over every store waits for all that the page has begun. The page answers a write
# with a read, and may answer that with another write, so it takes a few to outlast it.
_SETTLE = """async () => {
  const opening = indexedDB.open("quietfield");
  const db = await new Promise((resolve) => { opening.onsuccess = () => resolve(opening.result); });
  for (let round = 0; round < 3; round++) {
    await new Promise((resolve) => setTimeout(resolve));
    const tx = db.transaction([...db.objectStoreNames], "readwrite");
    tx.objectStore("games").count();
    await new Promise((resolve) => { tx.oncomplete = resolve; });
  }
  db.close();
}"""

# A headless page is always visible, so this says otherwise as a browser would.
_SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  const value = hidden ? "hidden" : "visible";
  Object.defineProperty(document, "visibilityState", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def eventually(read, wanted, seconds=10):
    deadline = time.monotonic() + seconds
    while (found := read()) != wanted and time.monotonic() < deadline:
        time.sleep(0.02)
    assert found == wanted


class Player:
    def __init__(self, page):
        self.page = page
        self.grid = page.locator("[role=grid]")
        self.mines_left = page.get_by_label("Mines", exact=True).first
        self.card = page.get_by_role("region", name="Result")
        self.panel = page.locator(".teaching-panel")
        self.notice = page.locator(".notice")
        self.dialog = page.get_by_role("dialog")
        self.pause_cover = page.locator(".paused")
        self.spoken = page.locator("[aria-live=polite]")

    def ready(self):
        expect(self.grid).to_have_attribute("aria-busy", "false", timeout=30_000)
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def button(self, name):
        """Find a button. On a small screen, this first opens the menu if the button is there."""
        if name in IN_MENU and self.page.evaluate(_HAS_CLOSED_MENU):
            self.button("Menu").click()
        return self.page.get_by_role("button", name=name, exact=True)

    def choose(self, board):
        self.page.get_by_label("Board", exact=True).select_option(label=board)
        return self.ready()

    def choose_custom(self, width, height, mines):
        self.choose("Custom")
        for name, value in (("Width", width), ("Height", height), ("Mines", mines)):
            self.dialog.get_by_label(name).fill(str(value))
        self.button("Play").click()
        return self.ready()

    def choose_level(self, level):
        self.button("Settings").click()
        self.page.get_by_label("No-guess boards").select_option(label=level)
        self.button("Close").click()
        return self.ready()

    def cell(self, cell):
        x, y = cell
        return self.grid.locator(f":scope > :nth-child({y + 1}) > :nth-child({x + 1})")

    def centre(self, cell):
        box = self.cell(cell).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def picture(self, cell):
        """Return a cell as it is on the screen."""
        return Image.open(io.BytesIO(self.cell(cell).screenshot())).convert("RGB")

    def cell_size(self):
        return self.cell((0, 0)).bounding_box()["width"]

    def click(self, cell, button="left"):
        self.page.mouse.click(*self.centre(cell), button=button)

    def rows(self):
        states = self.grid.evaluate(
            "grid => [...grid.children].map(row => [...row.children].map(c => c.dataset.state))"
        )
        return ["".join(MARKS.get(state, state) for state in row) for row in states]

    def marked(self, name):
        """Return the value of `data-NAME` on each cell that has it."""
        found = self.grid.evaluate(
            """(grid, name) => [...grid.children].flatMap((row, y) =>
              [...row.children].map((cell, x) => [x, y, cell.dataset[name]]))""",
            name,
        )
        return {(x, y): value for x, y, value in found if value is not None}

    def lit(self, kind):
        return [cell for cell, light in self.marked("light").items() if light == kind]

    def panel_titled(self, title):
        """Wait for the panel to show this title."""
        expect(self.panel.get_by_role("heading")).to_have_text(title)
        return self

    def mark(self, cell):
        state = self.cell(cell).get_attribute("data-state")
        return MARKS.get(state, state)

    def status(self):
        return self.grid.get_attribute("data-status")

    def clock(self):
        return int(self.page.locator("[role=timer]").get_attribute("data-ms"))

    def wait(self, ms):
        self.page.wait_for_timeout(ms)

    def set_hidden(self, hidden):
        self.page.evaluate(_SET_HIDDEN, hidden)

    def read(self, store, key=None):
        method, arguments = ("getAll", []) if key is None else ("get", [key])
        return self.page.evaluate(_IN_STORE, [store, "readonly", method, arguments])

    def write(self, store, *arguments):
        """Store something for the next load to find, once this page has finished with storage."""
        self.page.evaluate(_SETTLE)
        self.page.evaluate(_IN_STORE, [store, "readwrite", "put", list(arguments)])

    def records(self, kind):
        return [record for record in self.read("records") if record["kind"] == kind]

    def save(self, variant="beginner"):
        return (self.read("games", f"minesweeper/{variant}") or {}).get("save", {})

    def saved(self, variant="beginner"):
        """Return the save, once it has caught up with the screen."""
        eventually(lambda: self.save(variant).get("rows"), self.rows())
        return self.save(variant)

    def plant(self, picture=BEGINNER, moves=("o8,0@0",), resume=True):
        """Store a known game on the Beginner board, and load it."""
        save = save_of(saved_game(picture, moves))
        self.write("games", {"revision": "test.0", "save": save}, f"minesweeper/{save['variant']}")
        self.reload()
        if resume:
            self.button("Resume").click()
        return self

    def win(self, open_cell=None, variant="beginner"):
        open_cell = open_cell or self.click
        if self.status() == "ready":
            open_cell((4, 4))
        safe = cells_in(self.saved(variant)["layout"], ".")
        rows = self.rows()
        for x, y in safe:
            if rows[y][x] == ".":
                open_cell((x, y))
                rows = self.rows()
        assert self.status() == "won"

    def lose(self, open_cell=None, variant="beginner"):
        open_cell = open_cell or self.click
        self.start(open_cell)
        mines = cells_in(self.saved(variant)["layout"], "*")
        open_cell(next(cell for cell in mines if self.mark(cell) == "."))
        assert self.status() == "lost"

    def start(self, open_cell=None):
        """Open a first cell. Once in some thousands of games that wins, so it then deals again."""
        while self.status() != "playing":
            if self.status() != "ready":
                self.page.keyboard.press("F2")
            (open_cell or self.click)((4, 4))
        return self

    def stats(self, variant="beginner"):
        self.button("Stats").click()
        figures = self.dialog.locator(f"[data-board='{variant}'] [data-stat]")
        figures.first.wait_for()
        expect(self.dialog.get_by_role("status")).to_have_count(0, timeout=60_000)
        shown = figures.evaluate_all(
            "all => all.map(item => [item.dataset.stat, item.textContent])"
        )
        self.button("Close").click()
        return dict(shown)

    def played_and_won(self, variant="beginner"):
        stats = self.stats(variant)
        return int(stats["played"]), int(stats["won"])

    def back_up(self):
        self.button("Settings").click()
        with self.page.expect_download() as download:
            self.button("Back up to a file").click()
        self.button("Close").click()
        return download.value.path().read_bytes()

    def restore(self, content):
        """Restore a file's bytes, or a path, or a backup as a dict. Return the page's answer."""
        if isinstance(content, dict):
            content = json.dumps(content).encode()
        if isinstance(content, bytes):
            content = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
        self.button("Settings").click()
        with self.page.expect_file_chooser() as chooser:
            self.button("Restore from a file").click()
        chooser.value.set_files(content)
        answer = self.dialog.get_by_role("status")
        expect(answer).to_contain_text(".", timeout=180_000)
        words = answer.text_content().strip()
        self.button("Close").click()
        return words
