import pytest
from playwright.sync_api import expect

from quietfield.engine import minesweeper as ms
from tests.browser.hands import Controller, Fingers, Keys, cursor
from tests.browser.player import PHONE, SEARCH_MS, eventually
from tests.engine.minesweeper.reasoning import forced, scattered
from tests.making import COIN_TOSS, backup, cells_in, save_of, saved_game


def test_a_hint_comes_in_steps_and_what_it_lights_is_a_proof(player):
    rows = player.plant().rows()
    player.button("Hint").click()
    player.panel_titled("Where to look")
    expect(player.page.locator(".area")).to_be_visible()
    assert player.marked("light") == {}

    player.button("Next").click()
    player.panel_titled("Which numbers to use")
    assert set(player.marked("light").values()) == {"number", "support"}

    player.button("Next").click()
    expect(player.panel_titled("First step").panel).to_contain_text("so that cell is a mine")
    player.button("Next").click()
    expect(player.panel_titled("A safe cell").panel).to_contain_text(
        "This 1 already touches its mine"
    )
    [safe] = player.lit("safe")
    assert forced(rows, player.lit("number") + player.lit("support"), None, safe, False)
    assert player.rows() == rows

    player.click(safe)
    expect(player.panel).to_have_count(0)
    assert player.marked("light") == {}


def by_keys(player):
    keys = Keys(player)
    return lambda: keys.press("h"), lambda: keys.press("Space")


def by_controller(player):
    pad = Controller(player)
    return lambda: pad.press("back"), lambda: pad.press("a")


def by_touch(player):
    return player.button("Hint").tap, lambda: Fingers(player).tap(player.lit("safe")[0])


@pytest.mark.thorough
@pytest.mark.parametrize("hand", [by_keys, by_controller, by_touch])
def test_hints_alone_win_a_game(visit, hand):
    player = visit(PHONE).plant()
    player.cell((4, 4)).focus()
    ask, play = hand(player)
    while player.status() == "playing":
        ask()
        player.panel_titled("Where to look")
        while not player.button("Done").count():
            ask()
        play()
        expect(player.panel).to_have_count(0)
    assert player.status() == "won"


def test_a_screen_reader_hears_where_each_lit_cell_is(player):
    keys = Keys(player.plant())
    keys.go((4, 4))
    for words in (
        "It runs from row 4, column 3 to row 7, column 6.",
        "The 1 at row 5, column 5.",
        "Mine: row 6, column 5.",
        "Safe: row 6, column 4.",
    ):
        keys.press("h")
        expect(player.spoken).to_contain_text(words)
    assert cursor(player) == (3, 5)
    expect(player.cell((3, 5))).to_have_accessible_name("Covered, safe, row 6, column 4")
    keys.press("Escape")
    expect(player.cell((3, 5))).to_have_accessible_name("Covered, row 6, column 4")


def test_a_wrong_flag_is_pointed_out(player):
    player.plant(moves=("o8,0@0", "f3,5@5")).button("Hint").click()
    expect(player.panel).to_contain_text("One of your flags in the framed area is wrong")
    while not player.button("Done").count():
        player.button("Next").click()
    expect(player.panel_titled("A wrong flag").panel).to_contain_text("Remove its flag")
    assert player.lit("safe") == [(3, 5)]


def test_with_nothing_certain_it_says_so_and_gives_the_odds(player):
    player.plant(COIN_TOSS).button("Hint").click()
    expect(player.panel_titled("No cell is certainly safe").panel).to_contain_text(
        "chance of a mine is 50%"
    )
    assert player.lit("guess") in ([(0, 0)], [(1, 0)])


def test_a_guess_at_a_flagged_cell_says_to_take_the_flag_off(player):
    flags = [f"f{x},{y}@1" for x, y in [(1, 0), *cells_in(COIN_TOSS.split(), "*")]]
    player.plant(COIN_TOSS, ["o8,0@0", *flags]).button("Hint").click()
    expect(player.panel_titled("No cell is certainly safe").panel).to_contain_text(
        "Remove its flag"
    )


@pytest.mark.parametrize("button", ["Hint", pytest.param("Odds", marks=pytest.mark.thorough)])
def test_an_assisted_win_counts_but_sets_no_best_time_even_after_a_reload(player, button):
    player.plant().button(button).click()
    eventually(lambda: player.save().get("assisted"), True)
    player.reload().button("Resume").click()
    player.win()
    expect(player.card).to_contain_text("Assisted")
    stats = player.stats()
    assert (stats["played"], stats["won"], stats["best"]) == ("1", "1", "–")
    player.button("Play again").click()
    player.win()
    expect(player.card).to_contain_text("New best time")


def test_a_hint_before_the_first_move_tells_nothing_and_costs_nothing(player):
    player.button("Hint").click()
    expect(player.panel).to_contain_text("The first is always safe")
    player.win()
    expect(player.card).to_contain_text("New best time")


def test_a_pause_hides_the_hint_and_the_odds(player):
    player.plant().button("Pause").click()
    hidden = player.grid.screenshot(animations="disabled")
    player.button("Odds").click()
    player.button("Hint").click()
    player.panel_titled("Where to look").button("Pause").click()
    expect(player.panel).to_have_count(0)
    assert player.grid.screenshot(animations="disabled") == hidden


def test_the_odds_are_the_librarys_and_follow_each_move(player):
    def wanted():
        chances = ms.probabilities(ms.Position.from_rows(player.rows(), 10))
        return {cell: str(round(100 * chance)) for cell, chance in chances.items()}

    keys = Keys(player.plant())
    keys.press("o")
    expect(player.button("Odds")).to_have_attribute("aria-pressed", "true")
    eventually(lambda: player.marked("odds"), wanted())
    expect(player.cell((0, 8))).to_have_accessible_name("Covered, 19% chance of a mine")
    expect(player.cell((0, 0))).to_have_accessible_name("Covered, certainly a mine")
    player.click((3, 5))
    player.click((4, 7))
    eventually(lambda: player.marked("odds"), wanted())
    Controller(player).press("ls")
    eventually(lambda: player.marked("odds"), {})


def test_odds_never_carry_over_to_another_game(player):
    player.plant().button("Odds").click()
    eventually(lambda: len(player.marked("odds")), 39)
    player.choose("Expert").start()
    expect(player.button("Odds")).to_have_attribute("aria-pressed", "false")
    assert player.marked("odds") == {}
    assert player.saved("expert")["assisted"] is False


@pytest.mark.thorough
def test_on_a_huge_tangle_the_odds_say_what_is_unknown_and_a_hint_can_be_cancelled(player):
    rows, laid = scattered(41, 41, 640, 0, seed=3)
    rows = ["".join("*" if (x, y) in laid else "." for x in range(41)) for y in range(41)]
    lattice = [f"o{x},{y}@0" for x, y in cells_in(rows, ".") if x % 2 and y % 2]
    player.restore(backup(games=[save_of(saved_game("\n".join(rows), lattice))]))
    player.choose_custom(41, 41, 640).button("Resume").click()
    player.button("Hint").click()
    player.button("Cancel").click()
    assert player.save("41x41-640")["assisted"] is False
    player.button("Odds").click()
    expect(player.notice).to_contain_text("cells marked ? are unknown", timeout=SEARCH_MS)
    eventually(lambda: len(player.marked("odds")), len(cells_in(player.rows(), ".")))
    odds = player.marked("odds")
    assert "?" in odds.values()
    assert all(
        (cell in laid) == (odds[cell] == "100") for cell in odds if odds[cell] in ("0", "100")
    )


def test_a_solver_that_cannot_load_says_so_and_the_game_goes_on(visit):
    player = visit(before=lambda page: page.route("**/solver-*", lambda route: route.abort()))
    player.plant().button("Hint").click()
    expect(player.notice).to_contain_text("could not run")
    player.win()
    expect(player.card).to_contain_text("New best time")
