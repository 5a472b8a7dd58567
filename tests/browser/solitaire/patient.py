"""A person at a solitaire."""

import math

from playwright.sync_api import expect

from quietfield.engine.cards.deck import name_of
from quietfield.engine.cards.solitaire.position import DRAW
from tests.browser.hands import Fingers
from tests.browser.player import DESKTOP, SEARCH_MS, Player
from tests.engine.cards.solitaire.dealing import saved

_PILES = """table => Object.fromEntries([...table.children].map((pile) =>
  [pile.dataset.pile, [...pile.children].slice(1).map((card) => card.dataset.card ?? null)]))"""

# Where a card is going, not where its picture has got to.
_POINTS = """(table, grips) => grips.map(([pile, count]) => {
  const items = [...table.querySelector(`[data-pile=${pile}]`).children];
  const item = items.at(-Math.min(count, items.length));
  const { e, f } = new DOMMatrix(item.style.transform);
  const { left, top } = table.getBoundingClientRect();
  return [left + e + item.offsetWidth / 2, top + f + 4];
})"""


def piles_of(game):
    """Return what the screen should show."""
    position = game.position
    return {
        pile: [name_of(c) if at >= position.face_down(pile) else None for at, c in enumerate(cards)]
        for pile, cards in position.piles.items()
    }


def sit_down(visit, address, game, device=DESKTOP, end="", **options):
    at = f"{address.rstrip('/')}/{game}/{end}"
    return Patient(visit(device, at=at, ready=False, **options).page, game).ready()


class Patient(Player):
    def __init__(self, page, game):
        super().__init__(page)
        self.game = game
        self.grid = page.locator(".table")
        self.message = page.locator(".message")
        self.fingers = None
        self._tapped = (-99, -99)

    def piles(self):
        return self.grid.evaluate(_PILES)

    def counter(self, name):
        return self.page.get_by_label(name, exact=True).text_content()

    def points(self, *grips):
        return self.grid.evaluate(_POINTS, list(grips))

    def put(self, save):
        self.write("games", {"revision": "test.0", "save": save}, f"{self.game}/{save['variant']}")
        return self.reload()

    def lay(self, moves=()):
        """Load the deal that can be won, after some moves. Return the engine's own copy."""
        known = saved(self.game, moves)
        self.put(known.write())
        return known.game

    def choose_variant(self, variant):
        """Choose a variant such as "draw3" or "suits4"."""
        self.page.get_by_label("Variant").select_option(variant[-1])
        return self.ready()

    def use_fingers(self):
        self.fingers = Fingers(self)
        return self

    def tap(self, pile, count=1):
        [point] = self.points((pile, count))
        if self.fingers:
            # Only the stock takes a second tap in the same place at once.
            if pile != "s" and math.dist(point, self._tapped) < 30:
                self.fingers.rest()
            self._tapped = point
            self.fingers.tap_at(point)
        else:
            self.page.mouse.click(*point)

    def drag(self, move):
        if move == DRAW:
            return self.tap("s")
        source, target, count = move
        start, end = self.points((source, count), (target, 1))
        if self.fingers:
            self.fingers.send("touchStart", start)
            self.fingers.send("touchMove", end)
            return self.fingers.send("touchEnd")
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end)
        return self.page.mouse.up()

    def says(self, words):
        expect(self.message).to_contain_text(words, timeout=SEARCH_MS)
        return self

    def press(self, *names):
        for name in names:
            self.button(name).click()
        return self
