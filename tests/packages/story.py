"""What is asked of an installed app, on either system."""

from playwright.sync_api import expect

from tests.browser.account.member import Member
from tests.machine import serving
from tests.server.client import Client


def play(app, shot):
    """Finish one game and begin another. Return its rows."""
    app.lose()
    app.press("New game").start().flag_one()
    app.wait(1200)
    app.screen.shoot(shot)
    return app.rows()


def finds(app, rows):
    assert app.rows() == rows
    assert app.played_and_won()[0] >= 1
    return app


def signs_in(app, shot):
    with serving() as address:
        username = Client([address]).register().username
        expect(app.press("Settings").connect(address)).to_have_text("Connected.", timeout=60_000)
        app.screen.shoot(shot)
        Member(app.press("Close")).sign_in(username)


def carries_licences(folder):
    index = (folder / "README.txt").read_text()
    others = [line.split()[0] for line in index.partition("its name:")[2].splitlines() if line]
    assert {"python", "openssl", "httpx"} <= set(others)
    assert all(any((folder / name).iterdir()) for name in others)
    assert "LESSER GENERAL PUBLIC" in (folder / "Qt/LGPL-3.txt").read_text()
    assert any(folder.glob("Qt/*chromium*"))
