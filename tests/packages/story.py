"""What is asked of an installed app, on either system."""

from dataclasses import dataclass

from playwright.sync_api import expect

from quietfield import __version__
from tests.browser.account.member import Member
from tests.browser.player import DESKTOP, eventually
from tests.browser.solitaire.patient import Patient
from tests.browser.test_first_visit import PLAYABLE
from tests.browser.tricks import sitter
from tests.engine.minesweeper.files import writing
from tests.machine import launch_chromium
from tests.server.client import Client

# Under Wine, drawing in software, a page takes this long.
_PATIENCE_MS = 60_000


@dataclass
class Left:
    """What a player left in the app."""

    site: str
    rows: list
    piles: dict


def go_to(app, game):
    """Follow the game's link. In the release, that is behind the button Games."""
    app.page.set_default_timeout(_PATIENCE_MS)
    link = app.page.get_by_role("link", name=game)
    if not link.count():
        app.press("Games")
    with app.page.expect_navigation():
        link.click()
    app.page.wait_for_selector(PLAYABLE)
    # Under Wine, a new page misses the mouse's clicks for a moment.
    app.wait(1500)


def settle_in(app, site, shot):
    """Sign in, begin a Klondike, finish one Minesweeper and begin another."""
    username = Client([site]).register().username
    expect(app.press("Settings").connect(site)).to_have_text("Connected.", timeout=_PATIENCE_MS)
    Member(app.press("Close")).sign_in(username)
    go_to(app, "Klondike")
    cards = Patient(app.page, "klondike").ready()
    dealt = cards.piles()
    cards.tap("s")
    # An ace that is drawn does not stay on the waste.
    eventually(lambda: cards.piles()["s"] == dealt["s"], False)
    app.wait(1500)
    piles = cards.piles()
    go_to(app, "Minesweeper")
    app.ready().lose()
    app.press("New game").start().flag_one()
    app.screen.shoot(shot)
    return Left(site, app.rows(), piles)


def finds(app, left, shot):
    """Check that all of it is still there, and end on Minesweeper."""
    assert app.rows() == left.rows
    assert app.played_and_won()[0] >= 1
    Member(app).shows("synced")
    expect(app.press("Settings").dialog).to_contain_text(f"Version {__version__}")
    expect(app.dialog.get_by_label("Site address")).to_have_value(left.site)
    app.screen.shoot(shot)
    go_to(app.press("Close"), "Klondike")
    assert Patient(app.page, "klondike").ready().piles() == left.piles
    go_to(app, "Minesweeper")
    return app.ready()


def plays_the_card_games(app, site, shots):
    """Play a solver's hint in each solitaire, Hearts against bots, and Spades with a friend."""
    for game in ("FreeCell", "Klondike", "Spider"):
        go_to(app, game)
        cards = Patient(app.page, game.lower()).ready()
        before = cards.piles()
        app.press("Hint").press("Play it")
        eventually(lambda cards=cards, before=before: cards.piles() == before, False)
        app.screen.window(f"^{game} - Quietfield$")
        app.screen.shoot(f"{shots}-{game.lower()}")

    go_to(app, "Hearts")
    host = sitter.Sitter(app.page).ready().alone()
    sitter.play([host], 3)
    assert len(host.hand()) < 13
    app.screen.shoot(f"{shots}-hearts")

    go_to(app, "Spades")
    code = host.ready().create("Desk")
    with launch_chromium(app.playwright, light=True) as browser:
        page = browser.new_page(**DESKTOP)
        page.goto(f"{site}t/{code}")
        friend = sitter.Sitter(page).ready().join("Friend")
        expect(app.page.locator(".seats")).to_contain_text("Friend")
        app.screen.shoot(f"{shots}-lobby")
        host.press("Start")
        sitter.play([host, friend], 6)
        eventually(lambda: max(len(host.hand()), len(friend.hand())) < 13, True)
        app.screen.shoot(f"{shots}-spades")


def write_replay(path):
    path.write_bytes(writing.avf(writing.events(*writing.WINNING)))


def shows_the_replay(app, shot):
    expect(app.page.locator(".timeline")).to_be_visible(timeout=_PATIENCE_MS)
    app.screen.shoot(shot)


def carries_licences(folder):
    index = (folder / "README.txt").read_text()
    others = [line.split()[0] for line in index.partition("its name:")[2].splitlines() if line]
    assert {"python", "openssl", "httpx"} <= set(others)
    assert all(any((folder / name).iterdir()) for name in others)
    assert "LESSER GENERAL PUBLIC" in (folder / "Qt/LGPL-3.txt").read_text()
    assert any(folder.glob("Qt/*chromium*"))
