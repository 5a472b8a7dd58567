from tests.browser.player import SEARCH_MS, Player
from tests.making import cells_in


def play_some(player, variant, first, reach):
    """Open or flag every cell that is near the first, as a player who makes no mistake would."""
    player.click(first)
    layout, rows = player.saved(variant)["layout"], player.rows()
    for x, y in cells_in(rows, "."):
        if abs(x - first[0]) + abs(y - first[1]) <= reach and player.mark((x, y)) == ".":
            player.cell((x, y)).click(button="right" if layout[y][x] == "*" else "left")


def dialog(player, button, ready="dialog[open]"):
    player.button(button).click()
    player.page.locator(ready).first.wait_for()
    player.wait(400)
    yield button.lower().replace(" ", "-")
    player.page.keyboard.press("Escape")
    player.wait(400)


def scenes(page, address):
    page.goto(address)
    player = Player(page).ready()
    yield "start"
    player.plant(resume=False)
    yield "paused"
    player.button("Resume").click()
    player.click((0, 0), "right")
    player.button("Hint").click()
    player.button("Next").click()
    yield "hint"
    player.win()
    player.card.wait_for()
    yield "won"
    yield from dialog(player, "Details", ".measures")

    player.choose("Expert")
    play_some(player, "expert", (4, 4), 9 if page.viewport_size["width"] > 600 else 6)
    yield "expert"
    if player.notice.count():
        player.button("Dismiss").click()
    player.button("Odds").click()
    page.locator("[data-odds]").first.wait_for()
    player.wait(700)
    yield "odds"
    player.button("Odds").click()
    yield from dialog(player, "New game")

    player.choose("Beginner").plant().button("Flag mode").click()
    yield "flag-mode"
    player.button("Flag mode").click()
    player.click((0, 0))
    player.button("Why?").wait_for()
    yield "lost"
    player.button("Details").click()
    player.dialog.get_by_role("button", name="Watch replay").click()
    page.locator(".marks [data-remark=mistake]").wait_for(timeout=SEARCH_MS)
    player.wait(500)
    page.locator(".marks [data-remark=mistake]").click()
    page.locator(".caption [data-remark=mistake]").wait_for()
    yield "replay"
    page.go_back()

    player.plant().click((3, 8))
    player.button("Why?").wait_for()
    yield "needless"
    player.wait(400)
    player.button("Why?").click()
    player.panel.wait_for()
    yield "why"
    player.button("Learn").click()
    page.locator("[data-lesson]").last.click()
    page.get_by_role("region", name="Lesson").wait_for()
    yield "lesson"
    player.reload()

    for button in ("Games", "Menu"):
        if player.button(button).count():
            yield from dialog(player, button)
    for button in ("Stats", "Settings", "How to play", "Learn", "Account"):
        yield from dialog(player, button, "dialog[open]:not(:has(.menu-list))")
    for option, ready in [("Custom", ".sizes"), ("No-guess…", ".levels"), ("Daily board", "dd")]:
        player.choose(option).dialog.locator(ready).first.wait_for()
        yield option.rstrip("…").lower().replace(" ", "-")
        player.button("Close").click()
    for button, ready in [("Replays", "tbody"), ("Charts", "figure, .chart")]:
        player.button("Stats").click()
        player.button(button).first.click()
        player.dialog.locator(ready).first.wait_for()
        yield button.lower()
        player.button("Close").click()
        player.wait(400)
