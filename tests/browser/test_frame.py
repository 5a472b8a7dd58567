"""The frame that all six games share: its header, its fit, and the browser's Back."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import Controller
from tests.browser.player import DESKTOP, PHONE, SEARCH_MS
from tests.machine import ROOT, thorough
from tests.screenshots.cut_off import CUT_OFF
from tests.translating import driving_in

GAMES = {
    "Minesweeper": "",
    "FreeCell": "freecell/",
    "Klondike": "klondike/",
    "Spider": "spider/",
    "Hearts": "hearts/",
    "Spades": "spades/",
}
PHONES = [(320, 568), (568, 320), (375, 553), (412, 800), (750, 342), (932, 430)]
# Just inside each width at which the layout changes, and some common ones.
WINDOWS = [(width, 700) for width in (480, 700, 800, 1000, 1100, 1260, 1600, 1920)]

# Lists each control of the frame that is cut off, overlaps another, or is smaller than `least`.
MISFITS = """async (least) => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const scope = document.querySelector("dialog[open]");
  const selector = scope ? "button, select, a, input:not(.check *)"
    : "button, select, a, input, .brand, .counters > div";
  const parts = [...(scope ?? document).querySelectorAll(selector)]
    .filter((part) => part.offsetWidth && !part.closest("[data-card], .hand"))
    .map((part) => [part, part.getBoundingClientRect()]);
  const faults = [];
  for (const [part, box] of parts) {
    const name = part.ariaLabel || part.textContent || part.id;
    const isControl = !part.matches(".brand, div");
    if (isControl && Math.min(box.width, box.height) < least - 0.1) faults.push(`${name}: small`);
    if (box.left < -0.5 || box.right > innerWidth + 0.5) faults.push(`${name}: off the screen`);
    if (part.closest("dialog, .stage")) continue;
    // A panel that is taller than the dock scrolls within it.
    if (box.bottom > part.closest(".dock")?.getBoundingClientRect().bottom) continue;
    if (box.top < -0.5 || box.bottom > innerHeight + 0.5) faults.push(`${name}: off the screen`);
    if (part.matches("button") && part.scrollWidth > part.clientWidth + 1 && !part.matches(
      ".menu *")) faults.push(`${name}: its words overflow`);
    if (part.matches(".picker select") && innerWidth >= 700 && innerHeight >= 500) {
      part.style.flexShrink = 0;
      if (part.offsetWidth > box.width + 1) faults.push(`${name}: squeezed`);
      part.style.flexShrink = "";
    }
    for (const [other, next] of parts) {
      const across = Math.min(box.right, next.right) - Math.max(box.left, next.left);
      const down = Math.min(box.bottom, next.bottom) - Math.max(box.top, next.top);
      if (other !== part && !other.closest(".stage") && across > 0.5 && down > 0.5) {
        faults.push(`${name}: overlaps ${other.ariaLabel || other.textContent}`);
      }
    }
  }
  return faults;
}"""


def misfits(page, sizes, least):
    found = {}
    for font in ("Liberation Sans", "DejaVu Sans"):
        page.evaluate("font => { document.documentElement.style.fontFamily = font; }", font)
        for width, height in sizes:
            page.set_viewport_size({"width": width, "height": height})
            if faults := page.evaluate(MISFITS, least):
                found[font, width, height] = faults
    return found


def opened(visit, address, device, game):
    player = visit(device, at=address + GAMES[game], ready=False, reduced_motion="reduce")
    playable = "[aria-busy=false], button:enabled:has-text('Create table')"
    player.page.locator(playable).first.wait_for()
    return player


@pytest.mark.parametrize(
    "game", ["Minesweeper", thorough("FreeCell"), "Klondike", thorough("Spider"), "Spades"]
)
@pytest.mark.parametrize(
    ("device", "sizes", "least"),
    [(PHONE, PHONES, 44), (DESKTOP, WINDOWS, 24)],
    ids=["phones", "windows"],
)
def test_the_frame_fits_in_any_font(visit, address, game, device, sizes, least):
    player = opened(visit, address, device, game)
    assert misfits(player.page, sizes, least) == {}
    if game == "Minesweeper":
        # This has the most controls: an edit button, a board that scrolls, and Undo.
        player.choose_custom(60, 40, 1200).lose(variant="60x40-1200")
        player.button("Why?").wait_for()
        assert misfits(player.page, sizes, least) == {}
    elif game == "Spades":
        player.page.get_by_role("button", name="bots").click()
        player.button("New game").wait_for()
        assert misfits(player.page, sizes, least) == {}


@pytest.mark.thorough
@pytest.mark.parametrize("language", sorted(one.stem for one in ROOT.glob("web/locales/*.po")))
@pytest.mark.parametrize(
    ("device", "sizes", "least"),
    [(PHONE, PHONES[:2], 44), (DESKTOP, WINDOWS, 24)],
    ids=["phones", "windows"],
)
def test_the_frame_fits_in_every_language(visit, address, language, device, sizes, least):
    player, found = visit(device, locale=language, reduced_motion="reduce"), {}
    with driving_in(language):
        player.choose_custom(60, 40, 1200).lose(variant="60x40-1200")
        player.button("Why?").wait_for()
        found["lost"] = misfits(player.page, sizes, least)
        if device is PHONE:
            player.button("Undo").click()
            player.button("Pause").click()
            found["paused"] = misfits(player.page, sizes, least)
        player.page.goto(f"{address}klondike/")
        player.page.locator("[aria-busy=false]").wait_for()
        found["Klondike"] = misfits(player.page, sizes, least)
        player.page.goto(f"{address}spades/")
        player.button("Play against bots").click()
        player.button("New game").wait_for()
        found["Spades"] = misfits(player.page, sizes, least)
    assert found == {screen: {} for screen in found}


@pytest.mark.thorough
@pytest.mark.parametrize("language", ["en", "de", "ru"])
def test_a_whole_replay_is_in_view_on_small_phones(visit, language):
    phone = visit(PHONE, locale=language, reduced_motion="reduce")
    page = phone.page
    with driving_in(language):
        phone.plant().click((3, 8))
        phone.button("Why?").wait_for()
        phone.button("Details").click()
        phone.button("Watch replay").click()
    page.set_viewport_size({"width": 568, "height": 320})
    mark = page.locator(".marks [data-remark]").last
    mark.wait_for(timeout=SEARCH_MS)
    assert page.evaluate(CUT_OFF) == []
    mark.tap()
    page.locator(".caption [data-remark]").wait_for()
    assert page.evaluate(CUT_OFF) == []
    for width, height in [*PHONES[2:4], (360, 640), PHONES[0], PHONES[1]]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(CUT_OFF) == [], width
        expect(page.locator(".player")).to_be_in_viewport(ratio=1)
    with driving_in(language):
        expect(page.locator(".tools").get_by_role("button", name="Pause")).to_be_disabled()
        place = page.get_by_role("timer").bounding_box()
        phone.button("Hint").click()
        expect(page.locator(".player")).to_have_count(0, timeout=SEARCH_MS)
        assert page.get_by_role("timer").bounding_box() == place


@pytest.mark.thorough
def test_every_control_of_a_dialog_or_a_replay_is_large_enough_for_a_finger(visit):
    phone = visit(PHONE, reduced_motion="reduce").plant()
    phone.win()
    for name in ("Games", "Menu", "Stats", "Settings", "Account", "Details"):
        phone.button(name).click()
        phone.dialog.get_by_role("heading", name="" if name == "Details" else name).first.wait_for()
        assert misfits(phone.page, PHONES[:2], 44) == {}, name
        phone.page.keyboard.press("Escape")
        phone.wait(400)
    phone.button("Details").click()
    phone.button("Watch replay").click()
    phone.button("Next move").wait_for()
    assert misfits(phone.page, PHONES[:2], 44) == {}
    for button, ready in [("Replays", "tbody"), ("Charts", "tbody")]:
        phone.button("Stats").click()
        phone.button(button).click()
        phone.dialog.locator(ready).first.wait_for()
        assert misfits(phone.page, PHONES[:2], 44) == {}, button
        phone.button("Close").click()


def test_every_page_has_the_same_header_with_all_six_games_as_links(visit, address):
    player, headers = visit(), set()
    for game, path in [*list(GAMES.items())[1:], ("Minesweeper", "")]:
        player.page.get_by_role("link", name=game).click()
        expect(player.page).to_have_url(address + path)
        expect(player.page.locator("a[aria-current=page]")).to_have_text(game)
        controls = player.page.locator(".site, .menu").locator("a, button").filter(visible=True)
        headers.add(tuple(controls.all_text_contents()))
    assert headers == {(*GAMES, "Stats", "How to play", "Settings", "Account", "Full screen")}


def test_on_a_phone_the_games_are_one_tap_away_and_the_main_controls_stay(phone, address):
    for control in (phone.page.get_by_label("Board", exact=True), phone.button("Flag mode")):
        expect(control).to_be_in_viewport(ratio=1)
    expect(phone.page.get_by_role("button", name="Settings")).to_have_count(0)
    phone.button("Games").tap()
    expect(phone.dialog.get_by_role("link")).to_have_count(6)
    phone.dialog.get_by_role("link", name="Spider").tap()
    expect(phone.page).to_have_url(address + "spider/")


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["buttons", "list"])
def test_no_guess_and_the_daily_board_are_offered_where_a_board_is_chosen(visit, device):
    player = visit(device)
    picker = player.page.get_by_label("Board", exact=True)

    def offer(button, option):
        if device is DESKTOP:
            player.button(button).click()
        else:
            picker.select_option(label=option)

    offer("No-guess", "No-guess…")
    player.dialog.get_by_role("button", name="Standard").click()
    expect(player.page.locator(".tip")).to_contain_text("No-guess: Standard")
    expect(picker).to_have_value("beginner")
    offer("Daily", "Daily board")
    player.dialog.locator(".primary").click()
    expect(picker).to_have_value("daily")


def go_back(player):
    player.page.evaluate("setTimeout(() => history.back())")


def test_back_closes_a_dialog_and_then_a_replay_and_only_then_leaves(player):
    address = player.page.url
    player.plant().click((0, 0))
    lost = player.rows()
    player.button("Details").click()
    player.dialog.get_by_role("button", name="Watch").click()
    replay = player.page.get_by_role("region", name="Replay")
    replay.wait_for()
    player.button("Settings").click()
    go_back(player)
    expect(player.dialog).to_have_count(0)
    expect(replay).to_be_visible()
    go_back(player)
    expect(replay).to_have_count(0)
    assert (player.ready().rows(), player.page.url) == (lost, address)
    go_back(player)
    player.page.wait_for_url("about:blank")


def test_dialogs_that_were_closed_cost_no_extra_press_of_back(visit, address):
    player = opened(visit, address, DESKTOP, "Klondike")
    for name in ("Stats", "Settings", "How to play"):
        player.button(name).click()
        player.button("Close").click()
    go_back(player)
    player.page.wait_for_url("about:blank")


def test_back_closes_a_hint_which_has_not_moved_the_bar(player):
    place = player.plant().button("New game").bounding_box()
    player.button("Hint").click()
    player.panel.wait_for()
    assert player.button("New game").bounding_box() == place
    go_back(player)
    expect(player.panel).to_have_count(0)
    assert player.status() == "playing"


def test_a_controller_goes_round_the_boards_and_passes_over_the_shortcuts(player):
    pad = Controller(player.choose_custom(12, 10, 30))
    pad.press("b", "a")
    expect(player.page.get_by_label("Board", exact=True)).to_have_value("beginner")
