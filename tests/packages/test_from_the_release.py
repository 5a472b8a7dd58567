"""What a player stored with the last release itself opens after the site has been upgraded."""

import pytest
from playwright.sync_api import expect

from tests.browser.account.member import Member
from tests.browser.player import DESKTOP, Player, eventually
from tests.browser.solitaire.patient import Patient
from tests.browser.tricks.sitter import Sitter
from tests.machine import Server, free_port, launch_chromium
from tests.packages.release import run_in_a_clone


@pytest.fixture
def release(tmp_path):
    """Build the release, and return its command."""
    run_in_a_clone(tmp_path / "release", "uv", "sync", "--quiet", "--no-dev")
    return [tmp_path / "release/.venv/bin/quietfield"]


@pytest.mark.timeout(900)
def test_everything_opens_through_the_service_worker_s_own_update(release, playwright, tmp_path):
    arguments, port = ("--database", f"sqlite:///{tmp_path}/accounts.db"), free_port()
    browser = launch_chromium(playwright, light=True)
    context = browser.new_context(reduced_motion="reduce", **DESKTOP)
    page, cards, table = (context.new_page() for _ in range(3))
    with Server(*arguments, port=port, command=release) as server:
        address = server.address
        page.goto(address)
        player = Member(Player(page).ready()).finish(True).set_theme("dark").register()
        backup = player.back_up()
        player.choose("Expert").start()
        rows = player.saved("expert")["rows"]
        player.choose("Beginner")
        cards.goto(f"{address}klondike/")
        Patient(cards, "klondike").ready().tap("s")
        piles = Patient(cards, "klondike").piles()
        table.goto(f"{address}spades/")
        table.get_by_label("Your name").fill("Ada")
        for name in ("Create table", "Start"):
            table.get_by_role("button", name=name, exact=True).click()
        hand = Sitter(table).until_playing().hand()
        assert len(hand) == 13
        page.wait_for_function("() => navigator.serviceWorker.controller")
        for other in (cards, table):
            other.goto("about:blank")

    with Server(*arguments, port=port) as server:
        assert server.address == address
        page.bring_to_front()
        player.reload().button("Update").wait_for(timeout=60_000)
        with page.expect_navigation():
            player.button("Update").click()
        player.ready()
        player.shows("synced")
        assert (player.played_and_won(), player.theme()) == ((1, 1), "dark")
        expect(player.press("Settings").dialog.get_by_label("Language")).to_be_visible()
        player.press("Close", "Stats", "Replays")
        expect(player.dialog.locator("tbody tr")).to_have_count(1)
        table.goto(f"{address}spades/")
        eventually(Sitter(table).until_playing().hand, hand)

        fresh = browser.new_context(**DESKTOP).new_page()
        fresh.goto(address)
        other = Member(Player(fresh).ready())
        other.restore(backup)
        assert other.reload().played_and_won() == (1, 1)
        other.sign_in(player.username)

    context.set_offline(True)
    page.bring_to_front()
    player.reload().choose("Expert")
    player.button("Resume").click()
    eventually(player.rows, rows)
    cards.goto(f"{address}klondike/")
    eventually(Patient(cards, "klondike").ready().piles, piles)
    browser.close()
