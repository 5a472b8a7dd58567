"""Variants, links, the Games menu, backups, accounts and looks."""

import pytest
from playwright.sync_api import expect

from quietfield.engine.cards.solitaire import freecell
from tests.browser.account.member import Member
from tests.browser.player import DESKTOP, PHONE, eventually
from tests.browser.solitaire.patient import Patient, piles_of, sit_down
from tests.browser.test_backup import SAMPLES
from tests.browser.test_look import audit, themed
from tests.engine.cards.solitaire.dealing import saved, winning_moves
from tests.machine import PLAIN_HOST, hosting, quietfield
from tests.server.client import Client

# A switch is pressed anywhere on its label.
_TOO_SMALL = """(all) => all.map((control) => control.closest("label") ?? control).filter((each) =>
  Math.min(each.offsetWidth, each.offsetHeight) < 44 || each.scrollWidth > each.offsetWidth
).map((each) => each.outerHTML)"""


@pytest.mark.thorough
def test_each_variant_keeps_its_game_and_giving_one_up_is_a_loss(at):
    player = at("klondike")
    game = player.lay(winning_moves("klondike")[:5])
    player.page.get_by_label("Variant").select_option("3")
    eventually(player.status, "ready")
    player.press("New game", "Settings").dialog.get_by_label("Scoring").select_option("vegas")
    player.dialog.get_by_label("Winnable deals only").check()
    expect(player.press("Close").ready().page.locator(".tip")).to_contain_text("Vegas · Winnable")
    player.tap("s")
    assert (len(player.piles()["w"]), player.counter("Score")[:2]) == (3, "−$")
    player.press("New game", "Count as a loss")
    eventually(player.status, "ready")
    assert player.played_and_won("draw3+vegas+winnable") == (1, 0)
    assert player.played_and_won("draw3") == (0, 0)

    player.press("Settings").dialog.get_by_label("Scoring").select_option("none")
    player.dialog.get_by_label("Winnable deals only").uncheck()
    player.press("Close").page.get_by_label("Variant").select_option("1")
    eventually(player.piles, piles_of(game))
    expect(player.page.get_by_label("Score", exact=True)).to_have_count(0)


@pytest.mark.thorough
def test_a_link_gives_a_friend_the_deal_and_costs_them_no_game(visit, address):
    plain = address.replace("127.0.0.1", PLAIN_HOST)
    player, friend = sit_down(visit, plain, "spider"), sit_down(visit, plain, "spider")
    player.page.get_by_label("Variant").select_option("4")
    link = player.ready().press("Restart").dialog.get_by_label("Link to these cards").input_value()
    own = piles_of(friend.lay(winning_moves("spider")[:3]))
    friend.page.goto("about:blank")
    friend.page.goto(link.replace("/spider/", "/spider"))
    assert friend.ready().piles() == player.piles()
    friend.tap("s")
    assert len(friend.reload().piles()["s"]) == 40
    friend.page.goto(link[:-3])
    expect(friend.notice).to_contain_text("cut short")
    friend.press("Dismiss", "New game", "Count as a loss", "Back to my game")
    eventually(friend.piles, own)
    assert friend.played_and_won("suits4") == (1, 0)


@pytest.mark.thorough
def test_a_deal_by_number_and_the_way_back(at):
    player = at("freecell")
    own = piles_of(player.lay(winning_moves("freecell")[:3]))
    player.press("Restart").dialog.get_by_label("by number").fill("1000001")
    expect(player.press("Play").dialog.get_by_role("alert")).to_contain_text("1 to 1,000,000")
    player.dialog.get_by_label("by number").fill("11,982")
    expect(player.press("Play").button("Deal 11982")).to_be_visible()
    assert [player.piles()[f"c{n}"] for n in range(8)] == freecell.deal(11982)
    player.press("Hint").says("cannot be won").press("Restart")
    player.dialog.get_by_role("button", name="Back to my game").click()
    eventually(player.piles, own)


def test_the_frozen_backup_opens_whole_and_the_menu_marks_its_games(visit):
    player = visit(PHONE)
    assert "3 games in progress" in player.restore(SAMPLES / "backup-1-solitaire.json")
    player.button("Games").click()
    expect(player.dialog.get_by_role("link", name="In progress")).to_have_count(3)
    player.dialog.get_by_role("link", name="Klondike").click()
    patient = Patient(player.page, "klondike").ready()
    assert (patient.counter("Moves"), patient.played_and_won("draw1")) == ("2", (1, 1))
    expect(patient.button("Redo")).to_be_enabled()
    expect(patient.page.locator("html")).to_have_class("four-colours")
    assert "3 games in progress" in visit().restore(patient.back_up())


def test_a_damaged_save_is_set_aside_and_two_tabs_share_one_game(at):
    player = at("klondike").put(saved("klondike").write() | {"log": "c0-c0@1;"})
    expect(player.notice).to_contain_text("A copy is kept")
    eventually(lambda: len(player.read("aside")), 1)
    other = at("klondike", beside=player)
    other.tap("s")
    eventually(player.piles, other.piles())


@pytest.mark.thorough
def test_results_and_settings_follow_the_account(at, address):
    username = Client([address]).register().username
    first = Member(at("spider")).sign_in(username)
    first.lay(winning_moves("spider")[:-1])
    first.drag(winning_moves("spider")[-1])
    first.press("Settings").dialog.get_by_label("Left-handed layout").check()
    first.press("Close").sync()
    second = Member(at("spider")).sign_in(username)
    assert second.stats("suits1") == first.stats("suits1")
    assert second.played_and_won("suits1") == (1, 1)
    assert second.points(("s", 1))[0][0] < DESKTOP["viewport"]["width"] / 4


@pytest.mark.thorough
def test_a_static_copy_plays_under_a_sub_path_and_minesweeper_loads_no_cards(visit, tmp_path):
    quietfield("site", tmp_path / "games")
    asked = []
    with hosting(tmp_path) as address:
        watch = lambda page: page.on("request", lambda sent: asked.append(sent.url))  # noqa: E731
        player = visit(at=address + "games/", before=watch)
        assert not [url for url in asked if "solitaire" in url]
        player.page.get_by_role("link", name="Klondike").click()
        Patient(player.page, "klondike").ready().press("Hint").says(".")


@pytest.mark.parametrize("size", [(320, 568), (360, 640), (640, 360), (820, 1180), (1920, 1080)])
def test_the_longest_columns_and_every_control_fit_the_screen(at, size):
    player = at("spider", PHONE | {"viewport": dict(zip(("width", "height"), size, strict=True))})
    known = saved("spider", [("s", "s", 0)] * 5)
    for _ in range(60):
        moves = known.game.rules.card_moves(known.game.position)
        piles = known.game.position.piles
        known.game.play(max(moves, key=lambda m: len(piles[m[1]]) + m[2]), 0) if moves else None
    outside = player.put(known.write()).page.evaluate("""() =>
      [...document.querySelectorAll(".playing-card, button, select, .counters")].filter((item) => {
        const [box, room] = [item, item.closest(".table") ?? document.querySelector(".page")]
          .map((each) => each.getBoundingClientRect());
        return box.left < room.left || box.right > room.right || box.bottom > room.bottom;
      }).map((item) => item.outerHTML)""")
    assert outside == []


def test_every_control_of_a_dialog_fits_a_fingertip_and_its_words(at):
    player = at(
        "freecell", PHONE | {"viewport": {"width": 320, "height": 568}}, reduced_motion="reduce"
    )
    for button in ("Restart", "Stats", "How to play", "Settings"):
        controls = player.press(button).dialog.locator("button, select, input:visible, textarea")
        assert controls.evaluate_all(_TOO_SMALL) == []
        player.press("Close")


@pytest.mark.parametrize(("device", "theme"), [(DESKTOP, "classic"), (PHONE, "dark")])
def test_axe_finds_nothing(at, device, theme):
    player = themed(at("klondike", device, reduced_motion="reduce"), theme)
    audit(player)
    for button in ["Games"] * (device is PHONE) + ["Restart", "Stats", "How to play", "Settings"]:
        audit(player.press(button))
        player.press("Close")
