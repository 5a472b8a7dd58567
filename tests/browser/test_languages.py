"""Which language the page speaks, and that every one of them fits."""

import io
import os
import re
import subprocess
import sys

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.hands import DOUBLE_MS
from tests.browser.player import DESKTOP, PHONE, Player, eventually
from tests.browser.solitaire.patient import sit_down
from tests.browser.test_first_visit import PLAYABLE, check, counting
from tests.browser.tricks.sitter import Sitter
from tests.machine import CHEAP_HASHING, NODE, ROOT, serving, thorough
from tests.screenshots.cut_off import CUT_OFF
from tests.screenshots.walking import FAMILIES, walk
from tests.translating import LENGTHENED, PADDING, driving_in

_NOTE_WORDS = """
window.everShown = new Set();
new MutationObserver(() => {
  for (const word of document.body?.innerText.split("\\n") ?? []) everShown.add(word);
}).observe(document, { subtree: true, childList: true, characterData: true });
"""


def opened(visit, at, locale, device=DESKTOP, **options):
    page = visit(device, at=at, ready=False, locale=locale, **options).page
    page.wait_for_selector(PLAYABLE)
    return page


def choose_language(page, name):
    page.locator(".menu [data-icon=settings]").click()
    page.locator("#language").select_option(label=name)


@pytest.mark.parametrize(
    ("locale", "language", "title"),
    [
        ("es-MX", "es", "Buscaminas"),
        thorough("pt-PT", "pt-BR", "Campo Minado"),
        thorough("zh-CN", "zh-Hans", "扫雷"),
        thorough("nl-NL", "en", "Minesweeper"),
    ],
)
def test_the_page_follows_the_browser_with_no_flash_of_english(
    visit, address, locale, language, title
):
    page = opened(visit, address, locale, before=lambda page: page.add_init_script(_NOTE_WORDS))
    assert (page.locator("html").get_attribute("lang"), page.title()) == (
        language,
        f"Quietfield – {title}",
    )
    assert ("New game" in page.evaluate("[...everShown]")) == (language == "en")
    manifest = page.request.get(page.locator("[rel=manifest]").evaluate("link => link.href")).json()
    assert (manifest["name"], manifest["lang"]) == (title, language)


@pytest.mark.thorough
@pytest.mark.parametrize("path", ["", "hearts/"])
def test_the_longest_language_keeps_to_the_budget_and_loads_no_other(visit, address, path):
    loaded = {}
    for locale in ("ru", "en"):
        with counting(address) as (site, sent):
            opened(visit, site + path, locale).close()
        check(sent)
        loaded[locale] = {path for path, size in sent if "/chunk-" in path and size > 10_000}
    assert loaded["ru"]
    assert not loaded["ru"] & loaded["en"]


@pytest.mark.thorough
def test_a_chosen_language_keeps_the_game_and_works_offline(visit, address):
    page = opened(visit, address, "en", service_workers="allow")
    player = Player(page).start()
    rows = player.saved()["rows"]
    page.wait_for_function("() => navigator.serviceWorker.controller")
    choose_language(page, "Deutsch")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.wait_for_selector(PLAYABLE)
    assert player.save()["rows"] == rows
    page.context.set_offline(True)
    page.goto(f"{address}spades/")
    page.wait_for_selector(PLAYABLE)
    expect(page.get_by_role("button", name="Einstellungen")).to_be_visible()

    page.context.route("**/assets/*.js", lambda route: route.abort())
    choose_language(page, "日本語")
    expect(page.get_by_role("alert")).to_contain_text("Sprache")
    expect(page.locator("#language")).to_have_value("de")
    page.locator("#language").select_option("")
    expect(page.get_by_role("button", name="Settings")).to_be_visible()


@pytest.mark.thorough
def test_a_language_that_cannot_be_fetched_gives_way_to_the_one_that_was_kept(visit, address):
    page = opened(visit, address, "fr", service_workers="allow")
    eventually(
        lambda: '"cached":"fr"' in (page.evaluate("localStorage['quietfield.language']") or ""),
        True,
        30,
    )
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.context.set_offline(True)
    page.context.route(
        "**/assets/*.js",
        lambda route: route.abort() if route.request.service_worker else route.fallback(),
    )
    page.add_init_script("Object.defineProperty(navigator, 'languages', { value: ['ja'] })")
    page.reload()
    page.wait_for_selector(PLAYABLE)
    expect(page.locator("html")).to_have_attribute("lang", "fr")


def test_arabic_mirrors_the_frame_and_not_the_board(visit, address):
    page = opened(visit, address, "ar-EG")
    player = Player(page)

    def left_of(locator):
        return locator.bounding_box()["x"]

    assert page.locator("html").get_attribute("dir") == "rtl"
    assert left_of(page.locator(".brand")) > left_of(page.locator(".menu"))
    assert left_of(player.cell((0, 0))) < left_of(player.cell((8, 0)))
    player.click((1, 7))
    assert player.mark((1, 7)) == "0"


def test_from_right_to_left_a_phone_on_its_side_shows_its_place_and_a_replay_s_buttons(
    visit, address
):
    sideways = PHONE | {"viewport": {"width": 568, "height": 320}}
    player = Player(opened(visit, address, "ar", sideways, reduced_motion="reduce"))
    with driving_in("ar"):
        player.lose()
        player.button("Details").click()
        player.wait(DOUBLE_MS)
        player.button("Watch replay").click()
        player.page.locator(".timeline").wait_for()
        assert not overlap(player.page.locator(".transport"), player.page.locator(".corner"))
        player.button("Close replay").click()
        player.ready().choose("Expert")
    player.page.locator(".scroller").evaluate("view => view.scrollTo(0, 0)")
    bar = player.page.locator(".position:not(.down)")
    picture = Image.open(io.BytesIO(bar.screenshot())).convert("L")
    # The thumb is darker than its track.
    assert picture.getpixel((20, 5)) < picture.getpixel((picture.width - 40, 5))


@pytest.mark.thorough
def test_two_languages_share_a_table_that_goes_round_the_same_way(visit, address):
    host = Sitter(opened(visit, f"{address}hearts/", "en", PHONE, reduced_motion="reduce"))
    code = host.create("Ada", Pace="quick")
    guest = Sitter(opened(visit, f"{address}t/{code}", "ar", PHONE, reduced_motion="reduce"))
    with driving_in("ar"):
        guest.join("ليلى")
    expect(host.page.locator('[data-seat="1"]')).to_contain_text("ليلى")
    host.press("Start")
    for one in (host, guest):
        one.until_playing()
        left, right = (
            one.page.locator(f'[data-position="{at}"]').bounding_box()["x"] for at in (1, 3)
        )
        assert left < right
    host.press("Chat").press("Well played")
    with driving_in("ar"):
        expect(guest.press("Chat").page.get_by_role("log")).to_contain_text(
            re.compile("Ada.*[؀-ۿ]")
        )


def overlap(first, second):
    a, b = first.bounding_box(), second.bounding_box()
    return all(
        min(a[at] + a[size], b[at] + b[size]) - max(a[at], b[at]) > 1
        for at, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.thorough
def test_the_chat_covers_neither_cards_nor_buttons_from_right_to_left(visit, address):
    host = Sitter(opened(visit, f"{address}hearts/", "en", reduced_motion="reduce"))
    code = host.create("Ada")
    guest = Sitter(opened(visit, f"{address}t/{code}", "ar", reduced_motion="reduce"))
    page = guest.page
    with driving_in("ar"):
        guest.join("ليلى")
    expect(host.page.locator('[data-seat="1"]')).to_contain_text("ليلى")
    host.press("Start")
    guest.until_playing()
    host.press("Chat")
    for width, height in ((1280, 800), (844, 390)):
        page.set_viewport_size({"width": width, "height": height})
        host.press("Well played")
        preview = page.locator(".chat-preview")
        expect(preview).to_be_visible()
        with driving_in("ar"):
            assert not overlap(preview, page.locator(".felt"))
            assert not overlap(preview, guest.button("Chat"))
            guest.press("Chat")
            assert not overlap(page.locator(".chat"), page.locator(".felt"))
            guest.press("Chat")


@pytest.mark.thorough
@pytest.mark.timeout(900)
def test_lengthened_words_are_not_cut_off_on_the_smallest_phone(chromium, tmp_path):
    site, faults = tmp_path / "site", {}
    build = [NODE, "build/main.ts", site, "--quick", "--lengthened"]
    subprocess.run(build, cwd=ROOT / "web", env=os.environ | {"PYTHON": sys.executable}, check=True)
    moved = (
        "import functools, pathlib, quietfield.server.site as s; "
        f"s.load_site = functools.partial(s.load_site, pathlib.Path({str(site)!r})); "
    )
    with serving([*CHEAP_HASHING[:-1], moved + CHEAP_HASHING[-1]]) as address:
        for family in FAMILIES:
            for page, scene in walk(chromium, address, family, "phone", LENGTHENED):
                assert PADDING in page.locator("body").inner_text()
                if cut := page.evaluate(CUT_OFF):
                    faults[scene] = cut
        assert faults == {}
        page = chromium.new_page(**PHONE)
        page.goto(address)
        page.wait_for_selector(PLAYABLE)
        page.locator(".tip").evaluate(
            "tip => { tip.style.whiteSpace = 'nowrap'; tip.append('word'.repeat(30)); }"
        )
        assert page.evaluate(CUT_OFF)
        page.close()


@pytest.mark.thorough
def test_a_language_tag_that_is_not_valid_stops_nothing(visit):
    script = "Object.defineProperty(navigator, 'languages', { value: ['C', 'en-US@posix'] })"
    player = visit(before=lambda page: page.add_init_script(script)).plant()
    player.win()
    expect(player.card).to_contain_text(re.compile(r"\d\.\d{3} s"))


def test_arabic_digits_are_read_as_numbers(visit, address):
    player = visit().choose_custom("٢٣", "۲۴", "٣٩")
    rows = player.rows()
    assert (len(rows[0]), len(rows), player.mines_left.inner_text()) == (23, 24, "39")
    cards = sit_down(visit, address, "freecell").press("Restart")
    cards.dialog.locator("#another").fill("٢٤٬٩٨٣")
    cards.press("Play")
    expect(cards.page.locator("button.deal")).to_contain_text("24983")


def test_the_top_row_and_the_question_mark_work_on_any_keyboard(visit, address):
    cards = sit_down(visit, address, "freecell")

    def press(key, code):
        cards.page.locator("body").dispatch_event("keydown", {"key": key, "code": code})

    for key, digit in [("٦", 6), ("&", 1), ("é", 2), ("4", 4)]:
        press(key, f"Digit{digit}")
        expect(cards.page.locator(f"[data-pile=c{digit - 1}] :focus")).to_have_count(1)
    press("؟", "Slash")
    expect(cards.dialog).to_contain_text("How to play")


@pytest.mark.thorough
def test_a_keyboard_goes_down_the_list_of_languages_and_another_tab_can_follow(visit, address):
    first = Player(opened(visit, address, "en"))
    second = visit(beside=first)
    first.page.bring_to_front()
    first.button("Settings").click()
    first.page.locator("#language").select_option("en")
    first.page.locator("#language").focus()
    for language in ("de", "es"):
        first.page.keyboard.press("ArrowDown")
        expect(first.page.locator(f"html[lang={language}] #language")).to_be_focused()
    first.reload()
    expect(first.dialog).to_have_count(0)

    second.page.bring_to_front()
    second.button("Settings").click()
    expect(second.page.locator("#language")).to_have_value("en")
    second.page.locator("#language").select_option("es")
    expect(second.page.locator("html")).to_have_attribute("lang", "es")


@pytest.mark.thorough
def test_a_slow_language_says_so_and_does_not_arrive_after_settings_is_closed(visit, address):
    player, held = Player(opened(visit, address, "en")), []
    player.page.route("**/icon.svg", lambda route: held.append(route))
    choose_language(player.page, "Deutsch")
    expect(player.dialog).to_contain_text("Loading the language")
    player.button("Close").click()
    player.wait(DOUBLE_MS)
    player.start()
    for route in held:
        route.continue_()
    player.wait(1000)
    assert player.page.locator("html").get_attribute("lang") == "en"
    assert player.pause_cover.count() == 0


@pytest.mark.thorough
def test_a_language_that_never_arrives_is_given_up_after_thirty_seconds(visit, address):
    page = opened(visit, address, "en")
    page.clock.install()
    page.route("**/icon.svg", lambda _route: None)
    choose_language(page, "Deutsch")
    expect(page.get_by_role("dialog")).to_contain_text("Loading the language")
    page.clock.fast_forward(20_000)
    expect(page.get_by_role("dialog").get_by_role("alert")).to_have_count(0)
    page.clock.fast_forward(10_000)
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("did not load")
    expect(page.locator("#language")).to_have_value("")
