"""What the app opens on, its language, text fields, and quitting."""

import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.desktop.app import DESKTOP_COMMAND
from tests.browser.player import eventually
from tests.engine.minesweeper.files import writing
from tests.machine import NEEDS_DESKTOP

pytestmark = NEEDS_DESKTOP


def title_of(app):
    return app.screen.do("getwindowname", app.window).split()[0]


def test_it_reopens_on_the_last_game_and_a_launch_can_ask_for_a_game_or_a_replay(launch, home):
    replay = home / "a good game.avf"
    replay.write_bytes(writing.avf(writing.events(*writing.WINNING)))
    app = launch(command=[*DESKTOP_COMMAND, "spider"])
    assert title_of(app) == "Spider"
    subprocess.run([*DESKTOP_COMMAND, "hearts"], env=app.env, check=True)
    eventually(lambda: title_of(app), "Hearts", 30)
    app.page.locator(".start-screen[aria-busy=false]").wait_for()
    app.close()

    app = launch()
    assert (title_of(app), app.page.url) == ("Hearts", "http://quietfield.localhost/hearts/")
    subprocess.run([*DESKTOP_COMMAND, replay.name], env=app.env, cwd=home, check=True)
    expect(
        app.page.get_by_role("button", name="Watch replay").or_(app.page.locator(".timeline"))
    ).to_be_visible(timeout=30_000)
    assert title_of(app) == "Minesweeper"


def test_a_text_field_has_a_menu_and_any_page_zooms(launch, screen):
    app = launch(command=[*DESKTOP_COMMAND, "freecell"])
    for keys, ratio in [
        ("ctrl+plus", 1.1),
        ("ctrl+equal", 1.25),
        ("ctrl+minus", 1.1),
        ("ctrl+0", 1),
    ]:
        screen.do("key", keys)
        eventually(lambda: round(app.page.evaluate("devicePixelRatio"), 2), ratio)
    field = app.press("Settings").dialog.get_by_label("Site address")
    expect(app.dialog).to_contain_text("Version ")
    field.fill("games.example.org")
    field.select_text()
    box, (left, top, *_) = field.bounding_box(), screen.place(app.window)

    def choose_first_item():
        before = screen.menus()
        screen.do("mousemove", round(left + box["x"] + 30), round(top + box["y"] + 20), "click", 3)
        eventually(lambda: screen.menus() == before, False)
        screen.do("key", "Down", "Return")

    # With a selection that is Cut, and with none it is Paste.
    choose_first_item()
    expect(field).to_have_value("")
    choose_first_item()
    expect(field).to_have_value("games.example.org")


def test_the_page_asks_at_once_for_every_script_that_its_language_needs(launch):
    needed, asked = launch(env={"LANGUAGE": "es_MX"}).page.evaluate("""() => [
      performance.getEntriesByType("resource")
        .filter((file) => file.startTime < performance.getEntriesByName("playable")[0].startTime)
        .map((file) => file.name),
      [...document.querySelectorAll("script, link")].map((tag) => tag.src ?? tag.href),
    ]""")
    assert any("/start-" in name for name in needed)
    assert set(needed) <= set(asked)


def test_the_page_and_the_app_s_dialogs_follow_the_system_s_language_or_the_choice(launch, screen):
    app = launch(env={"LANGUAGE": "es_MX"})
    expect(app.page.locator("html")).to_have_attribute("lang", "es")
    eventually(lambda: title_of(app), "Buscaminas")
    app.page.locator(".menu [data-icon=settings]").click()
    app.page.locator("#language").select_option("de")
    expect(app.page.locator("html")).to_have_attribute("lang", "de")
    eventually(lambda: title_of(app), "Minesweeper")
    app.page.evaluate(
        "() => { fetch('/desktop/file?name=a.json', { method: 'POST', body: '1' }); }"
    )
    screen.answer("Datei speichern")


@pytest.mark.thorough
def test_quitting_in_the_same_instant_as_a_move_keeps_it(launch, screen):
    app = launch()
    app.click((4, 4))
    for flags in range(1, 6):
        rows, (left, top, *_) = app.rows(), screen.place(app.window)
        x, y = app.centre(next((row.index("."), y) for y, row in enumerate(rows) if "." in row))
        app.look_away()
        screen.do(
            "mousemove",
            round(left + x),
            round(top + y),
            "click",
            "--delay",
            0,
            3,
            "key",
            "--delay",
            0,
            "ctrl+q",
        )
        assert app.process.wait(60) == 0
        app = launch().press("Resume")
        eventually(lambda app=app: "".join(app.rows()).count("F"), flags)
