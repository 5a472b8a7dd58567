"""What a speed player turns on: the panel, the Classic window, and the other settings."""

import pytest
from playwright.sync_api import expect

from quietfield.engine import minesweeper as ms
from tests.browser.player import DESKTOP, PHONE, eventually
from tests.browser.review.looking import press
from tests.browser.test_look import audit
from tests.making import BEGINNER, backup, result

MEASURES = ms.measure(ms.Layout.from_rows(BEGINNER.split()))


def switch(player, *labels):
    press(player, "Settings")
    for label in labels:
        player.dialog.get_by_label(label).click()
    return press(player, "Close")


def classic(player):
    press(player, "Settings").dialog.get_by_label("Theme").select_option("classic")
    press(player, "Close").page.locator("[data-face]").wait_for()
    return player


def panel_of(player):
    return player.page.get_by_role("region", name="Speed panel")


def shown(player, kind):
    return dict(
        panel_of(player)
        .locator(f"[data-{kind}]")
        .evaluate_all("(all, kind) => all.map(i => [i.dataset[kind], i.textContent])", kind)
    )


def test_the_panel_is_neither_shown_nor_loaded_until_it_is_wanted(player):
    player.lose()
    loaded = player.page.evaluate("performance.getEntriesByType('resource').map(e => e.name)")
    assert not [name for name in loaded if "speed" in name.lower() or "classic" in name]
    expect(panel_of(switch(player, "Speed panel"))).to_contain_text("ZiNi")
    expect(panel_of(switch(player, "Speed panel"))).to_have_count(0)


def test_the_panel_gives_nothing_away_until_the_end_and_then_compares(player):
    player.restore(backup([result(1, ms=20_000)]))
    switch(player, "Speed panel").plant(moves=("o8,0@0", "f2,3@4000"))
    eventually(lambda: shown(player, "record"), {"time": "20.00"})
    eventually(lambda: shown(player, "measure")["clicks"], "2")
    assert set(shown(player, "measure")) == {"time", "clicks"}
    place = player.centre((0, 0))
    player.click((0, 0))
    eventually(lambda: "zini" in shown(player, "measure"), True)
    solved, took = player.read("records", "planted")["details"]["bbbv_solved"], player.clock()
    figures = shown(player, "measure")
    assert (figures["bbbv"], figures["zini"]) == (f"{solved}/{MEASURES.bbbv}", f"{MEASURES.zini}")
    assert figures["time"] == f"{took // 10 / 100:.2f}"
    assert float(figures["estimate"]) == pytest.approx(
        took * MEASURES.bbbv / solved / 1000, abs=0.02
    )
    assert shown(player, "record") == {
        "time": "20.00",
        "estimate": "20.00",
        "bbbv": "17",
        "zini": "–",
        "speed": "0.85",
        "efficiency": "63%",
    }
    assert (player.centre((0, 0)), player.dialog.count()) == (place, 0)
    expect(panel_of(player)).to_contain_text("Won 0 of 1")
    player.page.keyboard.press("F2")
    eventually(lambda: shown(player, "measure"), {"time": "0.00", "clicks": "0"})


@pytest.mark.thorough
def test_a_win_without_flags_sets_records_and_the_sitting_outlasts_a_reload(player):
    switch(player, "Speed panel").plant().win()
    expect(panel_of(player).locator(".new")).to_have_count(4)
    eventually(lambda: shown(player, "record")["zini"], f"{MEASURES.zini}")
    stats = player.stats()
    assert stats["best-no-flags"] == stats["best"]
    assert float(stats["best-speed"]) == pytest.approx(MEASURES.bbbv / float(stats["best"]), 0.001)
    player.lose()
    expect(panel_of(player)).to_contain_text("Won 1 of 2")
    expect(panel_of(player.reload())).to_contain_text("Won 1 of 2")
    press(player, "Stats", "Reset statistics", "Reset", "Close")
    expect(panel_of(player)).to_contain_text("No games yet")


def test_records_cover_games_that_an_earlier_release_counted(player):
    won = result(1, details={"bbbv": 30, "used_flags": False})
    counts = {"played": 1, "won": 1, "streak": 1, "longest_streak": 1, "best": 20_000}
    games = {"minesweeper": {"beginner": counts | {"best_id": won["id"]}}}
    summary = {"version": 1, "latest": won["stamp"], "latest_id": won["id"], "stale": False}
    player.write("records", won)
    player.write("profile", summary | {"games": games}, "summary")
    stats = player.reload().stats()
    assert (stats["best-no-flags"], stats["best-speed"]) == ("20.000", "1.500")


def test_without_the_one_click_chord_only_two_buttons_or_a_key_chord(player):
    switch(player, "Click a number to open around it").plant(moves=("o8,0@0", "f0,0@5"))
    player.click((1, 1))
    press(player, "Flag mode").click((1, 1))
    press(player, "Flag mode")
    assert (player.mark((0, 1)), player.saved()["clicks"]["chord"]) == (".", 0)
    player.page.mouse.move(*player.centre((1, 1)))
    for act, button in [("down", "left"), ("down", "right"), ("up", "left"), ("up", "right")]:
        getattr(player.page.mouse, act)(button=button)
    assert player.mark((0, 1)).isdigit()
    player.plant(moves=("o8,0@0", "f0,0@5")).click((1, 1))
    player.wait(100)
    player.page.keyboard.press("Space")
    assert player.mark((0, 1)).isdigit()


def test_a_quick_restart_is_a_loss_with_no_replay(player):
    switch(player, "Ask before giving up a game")
    for flags, replays in ((4, 0), (5, 1)):
        player.start()
        mine = player.saved()["layout"]
        cell = next((row.index("*"), y) for y, row in enumerate(mine) if "*" in row)
        for _ in range(flags):
            player.click(cell, "right")
        player.page.keyboard.press("F2")
        assert player.status() == "ready"
        eventually(lambda: len(player.records("result")), replays + 1)
        assert len(player.read("shelf")) == replays
    assert player.played_and_won() == (2, 0)


def test_the_classic_face_reacts_and_restarts_and_the_counters_count(player):
    classic(player).plant(moves=("o8,0@0", "f2,3@61000"))
    face, digits = player.page.locator("[data-face]"), player.page.locator("[data-digits]")
    expect(digits.first).to_have_attribute("data-digits", "009")
    assert digits.last.get_attribute("data-digits").startswith("06")
    assert digits.first.locator(".lit").count() == 6 + 6 + 6
    expect(face).to_have_attribute("data-face", "smiling")
    player.page.mouse.move(*player.centre((0, 0)))
    player.page.mouse.down()
    expect(face).to_have_attribute("data-face", "holding")
    player.page.mouse.up()
    expect(face).to_have_attribute("data-face", "lost")
    face.click()
    assert (player.status(), player.mines_left.text_content()) == ("ready", "10")
    for cell in range(11):
        player.click((cell % 9, cell // 9), "right")
    expect(digits.first).to_have_attribute("data-digits", "-01")
    player.plant().win()
    expect(face).to_have_attribute("data-face", "won")


@pytest.mark.thorough
@pytest.mark.parametrize("theme", ["light", "classic"])
def test_the_panel_and_the_window_cover_nothing_at_any_size(player, theme):
    switch(classic(player) if theme == "classic" else player, "Speed panel")
    for board in ("Beginner", "Expert"):
        player.page.set_viewport_size(DESKTOP["viewport"])
        player.choose(board).lose(variant=board.lower())
        expect(panel_of(player)).to_contain_text("ZiNi")
        for width, height in [(320, 568), (568, 320), (700, 500), (820, 1180), (1920, 1080)]:
            player.page.set_viewport_size({"width": width, "height": height})
            player.wait(200)
            assert player.page.evaluate(_OVERLAPS) == [], (board, width)


# Whatever of the panel and the counters leaves the screen, or lies over another part of the page.
_OVERLAPS = """() => {
  const box = (selector) => document.querySelector(selector).getBoundingClientRect();
  const [frame, room] = [box(".frame"), box(".scroller")];
  const board = {
    left: Math.max(frame.left, room.left), right: Math.min(frame.right, room.right),
    top: Math.max(frame.top, room.top), bottom: Math.min(frame.bottom, room.bottom),
  };
  const others = [board, box(".picker select"), box(".flag-mode"), box(".dock")];
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const panel = document.querySelector(".speed-panel");
  const cut = panel.scrollWidth > panel.clientWidth ? ["cut off"] : [];
  return cut.concat([".speed-panel", ".counters button", ".counter"].filter((selector) => {
    const own = box(selector);
    return own.left < 0 || own.right > innerWidth || others.some((other) => meet(own, other));
  }));
}"""


@pytest.mark.thorough
@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_axe_finds_nothing(visit, device):
    player = switch(classic(visit(device, reduced_motion="reduce")), "Speed panel")
    player.plant().win()
    expect(panel_of(player)).to_contain_text("Won 1 of 1")
    audit(player)


def test_a_phone_is_not_offered_the_setting_for_a_mouse(phone):
    phone.button("Settings").click()
    expect(phone.dialog.get_by_label("Speed panel")).to_be_visible()
    expect(phone.dialog.get_by_label("Click a number to open around it")).to_have_count(0)
