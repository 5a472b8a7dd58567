"""Hints, and whether a game can still be won."""

import pytest
from playwright.sync_api import expect

from quietfield.engine.cards.solitaire.position import DRAW
from quietfield.engine.cards.solitaire.saves import SavedGame
from tests.browser.hands import DOUBLE_MS, Controller, Doubler
from tests.browser.player import PHONE, SEARCH_MS, eventually
from tests.browser.solitaire.patient import piles_of
from tests.browser.test_look import audit
from tests.engine.cards.solitaire.dealing import losing_moves, saved, winning_moves

GAMES = ["freecell", "klondike", "spider"]


def marked(player):
    return player.page.locator("[data-mark=hint]").evaluate_all(
        "all => all.map((item) => item.parentNode.dataset.pile).sort()"
    )


def hinted(player):
    player.button("Play it").wait_for(timeout=SEARCH_MS)
    return player


@pytest.mark.parametrize("name", GAMES)
def test_enter_the_controller_and_the_button_each_play_exactly_the_hint(at, name):
    player = at(name, reduced_motion="reduce")
    game, pad = player.lay(), Controller(player)
    ways = [
        (lambda: player.press("Hint"), lambda: player.page.keyboard.press("Enter")),
        (lambda: pad.press("back"), lambda: pad.press("a")),
        (lambda: player.reload().page.keyboard.press("h"), lambda: player.press("Play it")),
    ]
    for move, (ask, play) in zip(winning_moves(name), ways, strict=False):
        ask()
        hinted(player).says(", to ")
        assert marked(player) == (
            ["s"] if move == DRAW else sorted([move[0]] * move[2] + [move[1]])
        )
        play()
        game.play(move, 0)
        assert (player.piles(), marked(player)) == (piles_of(game), [])
        expect(player.message).to_have_count(0)


def test_a_hint_s_words_and_marks_go_together_and_outlast_a_turn_of_the_screen(at):
    player = at("freecell", reduced_motion="reduce")
    game, key = player.lay(winning_moves("freecell")[:2]), player.page.keyboard.press
    marks = marked(hinted(player.press("Hint")))
    audit(player)
    player.page.set_viewport_size({"width": 900, "height": 600})
    player.wait(100)
    assert marked(hinted(player)) == marks
    for dismiss in (
        lambda: key("Escape"),
        lambda: key("ArrowLeft"),
        lambda: player.drag(("c1", "h0", 5)),
        lambda: key("u"),
    ):
        assert player.piles() == piles_of(game)
        key("h")
        hinted(player)
        dismiss()
        expect(player.button("Play it")).to_have_count(0)
        assert marked(player) == []


def test_a_double_tap_plays_a_hint_once(at):
    player = at("klondike", PHONE)
    game = player.lay()
    Doubler(hinted(player.press("Hint")), "touch").double(player.button("Play it"))
    game.play(winning_moves("klondike")[0], 0)
    player.wait(DOUBLE_MS)
    assert player.piles() == piles_of(game)


def test_a_helped_win_sets_no_best(at):
    player = at("spider", reduced_motion="reduce")
    player.lay(winning_moves("spider")[:-2])
    player.press("Restart", "Can this still be won?").says("Yes")
    while player.status() != "won":
        player.page.keyboard.press("h")
        hinted(player).page.keyboard.press("Enter")
    expect(player.card).to_contain_text("Assisted")
    assert player.stats("suits1")["best"] == "–"


@pytest.mark.thorough
def test_after_a_no_it_goes_back_to_a_position_that_can_be_won(at):
    player = at("freecell")
    expect(player.put(saved("freecell", losing_moves()).write()).card).to_contain_text("No moves")
    player.press("Restart", "Can this still be won?").says("can no longer be won").press("Go back")
    expect(player.card).to_have_count(0)
    piles = player.piles()
    assert player.reload().piles() == piles
    player.press("Restart", "Can this still be won?").says("Yes")
    player.press("Redo", "Hint").says("can no longer be won")


def test_a_long_search_shows_that_it_is_working_and_can_be_cancelled(at):
    # Under another name, this deal is not known to be lost, so the search reaches its bound.
    player = at("freecell").put(
        SavedGame("freecell", "standard", "g", "11982").write() | {"deal": "1"}
    )
    player.press("Hint").says("Looking for a way to win").press("Cancel")
    expect(player.message).to_have_count(0)
    player.page.keyboard.press("h")
    player.says("Looking").tap("c0")
    expect(player.message).to_have_count(0)
    eventually(lambda: player.read("games")[0]["save"]["log"] != "", True)
    assert not player.read("games")[0]["save"]["assisted"]


@pytest.mark.thorough
def test_with_no_solution_in_reach_a_hint_says_that_it_is_a_guess(at):
    player = at("freecell").put(
        SavedGame("freecell", "standard", "g", "11982").write() | {"deal": "1"}
    )
    player.press("Hint").says("Only a guess").press("Play it")
    assert player.counter("Moves") != "0"


def test_the_search_for_a_winnable_deal_can_be_cancelled_and_the_game_is_kept(at):
    player = at("klondike")
    player.press("Settings").dialog.get_by_label("Winnable deals only").check()
    expect(player.press("Close").ready().page.locator(".tip")).to_contain_text("Winnable")
    player.tap("s")
    piles = player.piles()
    # The solver never starts, so the search lasts until it is cancelled.
    player.page.route("**/assets/solver-worker-*.js", lambda route: None)
    player.reload()
    for cancel in (lambda: player.press("Cancel"), lambda: player.page.keyboard.press("Escape")):
        player.press("New game", "Count as a loss").says("Finding")
        cancel()
        expect(player.message).to_have_count(0)
        assert player.ready().piles() == piles
    assert player.records("result") == []


def test_spider_has_winnable_deals(at):
    player = at("spider")
    player.press("Settings").dialog.get_by_label("Winnable deals only").check()
    expect(player.press("Close").ready().page.locator(".tip")).to_contain_text(
        "One suit · Winnable"
    )
    player.press("Restart", "Can this still be won?").says("Yes")
