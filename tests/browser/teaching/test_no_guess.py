import pytest
from playwright.sync_api import expect

from quietfield.engine import minesweeper as ms
from tests.browser.player import SEARCH_MS, eventually
from tests.engine.minesweeper.solver.test_no_guess import check_level


def dealt(player, first, variant):
    player.click(first)
    expect(player.grid).not_to_have_attribute("data-status", "ready", timeout=SEARCH_MS)
    return ms.Layout.from_rows(player.saved(variant)["layout"])


@pytest.mark.parametrize("level", ["easy", "standard", "hard"])
def test_the_page_deals_a_board_of_the_chosen_level(player, level):
    player.choose_level(level.title()).choose("Intermediate")
    expect(player.page.get_by_text(f"No-guess: {level.title()}")).to_be_visible()
    check_level(dealt(player, (0, 5), f"intermediate+{level}"), (0, 5), level)


def test_no_guess_boards_keep_their_own_games_and_statistics(player):
    classic = player.plant().rows()
    player.choose_level("Hard").click((8, 8), "right")
    dealt(player, (4, 4), "beginner+hard")
    assert player.mark((8, 8)) == "F"
    player.click((8, 8), "right")
    player.win(variant="beginner+hard")
    assert player.reload().played_and_won("beginner+hard") == (1, 1)
    assert player.played_and_won() == (0, 0)
    assert player.records("result")[0]["details"]["no_guess"] == "hard"
    assert player.choose_level("Off").rows() == classic


def test_a_dense_custom_board_is_repaired(player):
    player.choose_level("Standard").choose_custom(16, 16, 90)
    check_level(dealt(player, (8, 8), "16x16-90+standard"), (8, 8), "standard")


@pytest.mark.thorough
def test_when_none_is_found_an_ordinary_board_is_offered_and_named_as_such(player):
    player.choose_level("Hard").choose_custom(5, 5, 16).click((2, 2))
    expect(player.panel).to_contain_text("No board found", timeout=SEARCH_MS)
    assert player.status() == "ready"
    player.button("Play an ordinary board").click()
    eventually(player.status, "won")
    eventually(lambda: [record["variant"] for record in player.records("result")], ["5x5-16"])
    expect(player.button("No-guess")).to_have_attribute("title", "No-guess: Off")
    assert player.page.locator(".dock").get_by_text("No-guess").count() == 0


@pytest.mark.parametrize("way", ["Cancel", "New game", "Escape"])
def test_the_search_can_be_cancelled_and_then_nothing_has_happened(player, way):
    player.choose_level("Hard").choose_custom(5, 5, 16).click((2, 2))
    player.button("Cancel").wait_for()
    player.page.keyboard.press(way) if way == "Escape" else player.button(way).click()
    expect(player.grid).to_have_attribute("aria-busy", "false", timeout=2000)
    expect(player.panel).to_have_count(0)
    assert (player.status(), player.clock(), player.read("records")) == ("ready", 0, [])
    assert player.choose("Beginner").ready().panel.count() == 0
    dealt(player, (4, 4), "beginner+hard")
