import itertools
import re

import pytest
from PIL import ImageChops, ImageStat
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE, Player, eventually
from tests.colours import VISIONS, contrast, difference
from tests.machine import ROOT, launch_chromium, thorough
from tests.making import cells_in

THEMES = ["light", "dark", "classic", "contrast"]
MARKS = ".F*!X012345678"
# Each block of three columns has one of the numbers from 1 to 8 in its middle.
EVERY_NUMBER = [
    "." * 24,
    "." * 24,
    "*..**.******************",
    ".........*..*.**.**.**.*",
    "...............*..**.***",
    "." * 24,
    ".*" * 11 + "..",
]
FIRST_OF_EACH_NUMBER = [(x, 3) for x in range(1, 24, 3)]
SCREENS = {
    "phone": PHONE,
    "small phone": PHONE | {"viewport": {"width": 320, "height": 568}},
    "phone sideways": PHONE | {"viewport": {"width": 640, "height": 360}},
    "tablet": PHONE | {"viewport": {"width": 820, "height": 1180}},
    "tablet sideways": PHONE | {"viewport": {"width": 1024, "height": 768}},
    "desktop": {"viewport": {"width": 1920, "height": 1080}},
}


def themed(player, theme):
    player.button("Settings").click()
    player.page.get_by_label("Theme").select_option(theme)
    player.button("Close").click()
    return player


def audit(player):
    if not player.page.evaluate("'axe' in window"):
        player.page.evaluate((ROOT / "web/node_modules/axe-core/axe.min.js").read_text("utf-8"))
    found = player.page.evaluate("async () => (await axe.run()).violations")
    assert [(rule["id"], [node["html"] for node in rule["nodes"]]) for rule in found] == []


def overlap(one, other):
    return all(
        one[at] < other[at] + other[size] - 0.5 and other[at] < one[at] + one[size] - 0.5
        for at, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.parametrize(
    ("theme", "device"),
    [
        (pytest.param if (theme, device) == ("light", PHONE) else thorough)(theme, device)
        for theme in THEMES
        for device in (DESKTOP, PHONE)
    ],
)
def test_axe_finds_nothing(visit, theme, device):
    player = themed(visit(device, reduced_motion="reduce"), theme)
    audit(player)
    player.plant(resume=False)
    audit(player)
    for button in ("Stats", "Settings", "How to play", "New game"):
        player.button(button).click()
        if button == "Stats":
            player.button("Reset statistics").click()
        audit(player)
        player.button("Close").click()
    player.choose("Custom").dialog.get_by_label("Width").fill("1")
    player.button("Play").click()
    audit(player)
    player.button("Close").click()
    player.button("Resume").click()
    player.win()
    audit(player)
    player.plant().write("profile", "damaged", "settings")
    themed(player, theme).click((0, 0))
    if device is PHONE:
        player.button("Flag mode").click()
    expect(player.notice).to_be_visible()
    audit(player)

    player.button("Why?").click()
    audit(player)
    player.button("Take it back").click()
    player.click((0, 8), "right")
    player.button("Odds").click()
    eventually(lambda: len(player.marked("odds")), 39)
    player.button("Hint").click()
    player.panel_titled("Where to look")
    audit(player)
    player.button("Learn").click()
    player.button("The 1-2-1 pattern").wait_for()
    audit(player)
    player.button("The 1-2-1 pattern").click()
    player.panel_titled("The 1-2-1 pattern").button("Hint").click()
    player.button("Next").click()
    player.button("Next").click()
    audit(player)


def pictures_of_every_state(player, theme):
    """Lose a game whose board then shows every state, and photograph one cell of each."""
    safe, mines = cells_in(EVERY_NUMBER, "."), cells_in(EVERY_NUMBER, "*")
    themed(player, theme).choose_custom(24, 7, len(mines))
    player.plant("\n".join(EVERY_NUMBER), ("o0,0@0",))
    player.click(mines[0], "right")
    player.click(safe[-1], "right")
    for cell in FIRST_OF_EACH_NUMBER:
        player.click(cell)
    player.click(mines[1])
    player.page.mouse.move(0, 0)
    rows = player.rows()
    return {mark: player.picture(cells_in(rows, mark)[0]) for mark in MARKS}


@pytest.mark.parametrize("theme", THEMES)
def test_every_state_is_distinct_in_greyscale_and_to_colour_blind_players(visit, theme):
    pictures = pictures_of_every_state(visit(reduced_motion="reduce"), theme)
    for one, other in itertools.combinations(MARKS, 2):
        greys = [pictures[mark].convert("L") for mark in (one, other)]
        changed = ImageChops.difference(*greys).point(lambda level: level > 30)
        least = 0.5 if {one, other} in ({".", "0"}, {"*", "!"}) else 0.03
        assert ImageStat.Stat(changed).mean[0] > least, (one, other)

    inks = []
    for digit in "12345678":
        side = pictures[digit].width
        middle = pictures[digit].crop((side // 6, side // 6, side - side // 6, side - side // 6))
        commonest = [colour for _, colour in sorted(middle.getcolors(side * side), reverse=True)]
        # A thick digit covers more of the middle than its ground does.
        blank = pictures["0"].getpixel((side // 2, side // 2))
        ground, ink = (
            "#" + bytes(c).hex() for c in sorted(commonest[:2], key=lambda c: c != blank)
        )
        assert contrast(ink, ground) >= 4.5, digit
        inks.append(ink)
    for vision, (one, other) in itertools.product(VISIONS, itertools.combinations(inks, 2)):
        assert difference(one, other, vision) > 14, (vision, one, other)


def test_the_theme_follows_the_system_until_one_is_chosen(player):
    html = player.page.locator("html")
    for scheme in ("dark", "light"):
        player.page.emulate_media(color_scheme=scheme)
        expect(html).to_have_attribute("data-theme", scheme)
    themed(player, "classic").page.emulate_media(color_scheme="dark")
    player.reload()
    expect(html).to_have_attribute("data-theme", "classic")


@pytest.mark.parametrize("screen", SCREENS)
def test_the_board_is_centred_and_the_card_covers_and_moves_nothing(visit, screen):
    player = visit(SCREENS[screen], reduced_motion="reduce").plant()
    before, room = player.grid.bounding_box(), player.page.locator(".stage").bounding_box()
    assert 32 <= player.cell_size() <= 64
    assert before["x"] + before["width"] / 2 == pytest.approx(room["x"] + room["width"] / 2, abs=1)
    player.win()
    expect(player.card).to_be_visible()
    player.wait(100)
    assert player.grid.bounding_box() == before
    parts = player.page.locator(".card, .grid, .counter, select, a, button:not(.card *)").filter(
        visible=True
    )
    for part in parts.all():
        expect(part).to_be_in_viewport(ratio=0.99)
    for one, other in itertools.combinations([part.bounding_box() for part in parts.all()], 2):
        assert not overlap(one, other)


@pytest.mark.parametrize("density", [1, 1.25, 1.5, 2.625])
def test_cells_are_whole_device_pixels_and_all_alike(playwright, address, density):
    # An emulated density would leave layout in CSS pixels, unlike a real screen.
    browser = launch_chromium(
        playwright, light=True, arguments=[f"--force-device-scale-factor={density}"]
    )
    page = browser.new_page(no_viewport=True)
    page.goto(address)
    edges = (
        Player(page)
        .ready()
        .choose("Expert")
        .grid.evaluate(
            "grid => [...grid.firstChild.children]"
            ".map(cell => cell.getBoundingClientRect().x * devicePixelRatio)"
        )
    )
    browser.close()
    assert len({round(right - left, 1) for left, right in itertools.pairwise(edges)}) == 1
    assert edges[-1] - edges[0] == pytest.approx(29 * round(edges[1] - edges[0]), abs=0.05)


# Notes the time of every frame in which the board's canvas is drawn on.
WATCH_CANVAS = """() => {
  const drawImage = CanvasRenderingContext2D.prototype.drawImage;
  window.drawnAt = new Set();
  CanvasRenderingContext2D.prototype.drawImage = function (...given) {
    if (this.canvas.isConnected) drawnAt.add(document.timeline.currentTime);
    drawImage.apply(this, given);
  };
}"""


@pytest.mark.parametrize(("preference", "moves"), [("no-preference", True), ("reduce", False)])
def test_motion_is_brief_leaves_no_trace_and_respects_the_preference(visit, preference, moves):
    player = visit(reduced_motion=preference).choose_custom(5, 5, 3)
    player.plant("*....\n.....\n*....\n.....\n*....", ("o1,0@0",))
    player.page.evaluate(WATCH_CANVAS)
    undo = player.button("Undo").click
    for cell, button, then in [
        ((4, 4), "left", None),
        ((0, 0), "right", None),
        ((0, 4), "left", undo),
        ((0, 1), "left", None),
        ((0, 3), "left", None),
    ]:
        player.page.evaluate("drawnAt.clear()")
        player.click(cell, button)
        player.wait(850 if moves else 100)
        times = player.page.evaluate("[...drawnAt]")
        assert (len(times) > 1, max(times) - min(times) < 850) == (moves, True), cell
        if then:
            then()
            player.wait(400)
    assert player.status() == "won"
    player.page.mouse.move(0, 0)
    drawn = player.grid.screenshot()
    assert player.reload().grid.screenshot() == drawn


def test_a_move_that_closely_follows_another_has_no_motion(visit):
    player = visit(reduced_motion="no-preference").plant()
    player.page.evaluate(WATCH_CANVAS)
    player.cell((4, 4)).focus()
    player.page.evaluate("""() => {
      for (const key of ["End", "PageDown", "f", "ArrowUp", "f"]) {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      }
    }""")
    player.wait(400)
    assert (player.mark((8, 8)), player.mark((8, 7))) == ("F", "F")
    assert player.page.evaluate("drawnAt.size") == 1


def test_a_huge_board_is_painted_wherever_it_is_scrolled_to_with_few_pixels(visit):
    phone = visit(PHONE, reduced_motion="reduce").choose_custom(100, 100, 2000)
    near = phone.picture((1, 1))
    assert phone.picture((97, 97)) == near != phone.picture((96, 97))
    pixels = phone.page.locator("canvas").evaluate_all("all => all.map(c => c.width * c.height)")
    assert sum(pixels) < 8 * (2 * 360) * (2 * 640)


def test_sound_is_off_until_switched_on(player):
    player.plant().page.evaluate("""() => {
      const start = OscillatorNode.prototype.start;
      window.tones = 0;
      OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); };
    }""")
    player.click((0, 0), "right")
    expect(player.spoken).to_contain_text("Flagged")
    assert player.page.evaluate("tones") == 0
    player.button("Settings").click()
    player.page.get_by_label("Sound").check()
    player.button("Close").click()
    player.click((0, 0), "right")
    expect(player.spoken).to_contain_text("Flag removed")
    assert player.page.evaluate("tones") == 1


def test_the_full_screen_button_toggles(player):
    for pressed in ("true", "false"):
        player.button("Full screen").click()
        expect(player.button("Full screen")).to_have_attribute("aria-pressed", pressed)
        assert player.page.evaluate("String(document.fullscreenElement !== null)") == pressed


def test_controls_keep_out_of_a_notch(phone):
    insets = {"top": 47, "bottom": 34, "left": 0, "right": 0}
    devtools = phone.page.context.new_cdp_session(phone.page)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    top, bottom = (phone.button(name).bounding_box() for name in ("Menu", "Flag mode"))
    assert top["y"] >= 47
    assert bottom["y"] + bottom["height"] <= 640 - 34


def test_no_words_are_written_outside_the_catalogue():
    between_tags = re.compile(r"<\w[^<>]*(?<!=)>\s*[A-Za-z][^<>{}();=]*</")
    in_attribute = re.compile(r'\b(?:aria-label|title|label|placeholder|alt)="[^"]')
    assert between_tags.search("<p>Hello</p>")
    for path in (ROOT / "web/src").rglob("*.tsx"):
        source = path.read_text(encoding="utf-8")
        assert not between_tags.findall(source) + in_attribute.findall(source), path


@pytest.mark.parametrize("game", ["", "klondike/"])
def test_no_list_in_settings_is_cut_off_on_a_small_phone(visit, address, game):
    small = PHONE | {"viewport": {"width": 320, "height": 568}}
    player = visit(small, at=address + game, ready=False)
    player.button("Settings").click()
    lists = player.dialog.locator("select")
    lists.first.wait_for()
    shrinking = """lists => lists.map((list) => {
      const width = list.offsetWidth;
      list.style.flex = "none";
      return list.offsetWidth - width;
    })"""
    assert lists.evaluate_all(shrinking) == [0, 0, 0]
