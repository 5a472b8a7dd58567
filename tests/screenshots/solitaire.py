from tests.browser.player import SEARCH_MS
from tests.browser.solitaire.longest import longest_save
from tests.browser.solitaire.patient import Patient
from tests.engine.cards.solitaire.dealing import losing_moves, winning_moves


def _open(page, address, game):
    page.goto(f"{address}{game}/")
    return Patient(page, game).ready()


def _dialog(player, button, scene):
    player.press(button).dialog.wait_for()
    yield scene
    player.press("Close")


def _use_large_print(player, wanted):
    player.press("Settings").dialog.get_by_label("Large print").set_checked(wanted)
    player.press("Close")


def _freecell(player):
    yield "freecell-start"
    moves = winning_moves("freecell")
    player.lay(moves[:16])
    player.press("Hint").button("Play it").wait_for()
    yield "freecell-hint"
    yield from _dialog(player, "Restart", "freecell-restart")
    player.lay(losing_moves())
    player.press("Restart", "Can this still be won?").button("Go back").wait_for()
    yield "freecell-lost"
    player.press("Go back", "Redo", "Hint").says("Best try")
    yield "freecell-best-try"
    player.lay(moves[:-1])
    player.drag(moves[-1])
    player.card.wait_for()
    yield "freecell-won"
    yield from _dialog(player, "Stats", "freecell-stats")
    player.lay(moves[:3])
    player.page.evaluate("location.hash = '617'")
    player.button("Back to my game").wait_for()
    yield "freecell-practice"
    player.page.evaluate("location.hash = '11982'")
    player.button("Deal 11982").wait_for()
    player.ready().press("Hint").says("cannot be won")
    yield "freecell-impossible"


def _klondike(player):
    yield "klondike-start"
    player.choose_variant("draw3").put(longest_save("draw3"))
    while len(player.piles()["w"]) < 3:
        player.tap("s")
    yield "klondike-draw-three"
    _use_large_print(player, True)
    yield "klondike-large-print"
    _use_large_print(player, False)
    yield from _dialog(player, "How to play", "klondike-help")
    yield from _dialog(player, "Settings", "klondike-settings")
    player.press("New game").dialog.wait_for()
    yield "klondike-give-up"


def _spider(player):
    yield "spider-start"
    player.lay(winning_moves("spider")[:-25])
    player.grid.locator("[tabindex='0']").focus()
    for key in ("7", "Space", "ArrowRight"):
        player.page.keyboard.press(key)
    yield "spider-keyboard"
    player.choose_variant("suits4").put(longest_save("suits4"))
    player.press("Hint").button("Play it").wait_for(timeout=SEARCH_MS)
    yield "spider-longest-column"
    _use_large_print(player.reload(), True)
    yield "spider-large-print"


def scenes(page, address):
    for game, play in (("freecell", _freecell), ("klondike", _klondike), ("spider", _spider)):
        yield from play(_open(page, address, game))
