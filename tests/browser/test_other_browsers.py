"""Short games in Firefox and in WebKitGTK."""

import json

import pytest
from selenium.webdriver import ActionChains, Keys

from tests.browser.drivers import firefox, wait_for, webkit
from tests.making import backup, cells_in, save_of, saved_game


@pytest.mark.thorough
@pytest.mark.parametrize("start", [firefox, webkit])
def test_the_card_games_play_and_minesweeper_is_won(start, address, tmp_path):
    save = save_of(saved_game())
    (tmp_path / "backup.json").write_text(json.dumps(backup(games=[save])))
    with start() as browser:

        def find(selector):
            return wait_for(browser, selector)

        def cell(x, y, condition=""):
            return find(f"[role=row]:nth-child({y + 1}) > :nth-child({x + 1}){condition}")

        browser.get(address + "klondike/")
        find(".table[aria-busy=false] [data-pile=s] .slot").click()
        find(".table[data-status=playing]")
        browser.get(address + "spades/")
        find(".start-screen[aria-busy=false] #name").send_keys("Host", Keys.ENTER)
        find(".lobby footer .primary").click()
        find("[aria-label='Bid 3']").click()
        find(".prompt .primary[aria-disabled=false]").click()
        card = find("[aria-label='Your hand'] [aria-disabled=false]")
        name = card.get_attribute("data-card")
        card.click()
        find(f"[aria-label=Trick] [data-card='{name}']")

        browser.get(address)
        find("[aria-busy=false]")
        cell(4, 4).click()
        cell(4, 4, "[data-state='0']")
        find(".counters button").click()
        find("dialog .primary").click()

        find("[aria-label=Settings]").click()
        find("input[type=file]").send_keys(str(tmp_path / "backup.json"))
        find("[data-status=playing]")
        find("[aria-label=Close]").click()
        # Resume can lie where Close was, and the two clicks must not make a double one.
        ActionChains(browser).pause(0.7).perform()
        # A tool is enabled after the next frame, and Selenium would click it without waiting.
        find("[aria-label=Resume]:enabled").click()
        ActionChains(browser).context_click(cell(0, 0)).perform()
        cell(0, 0, "[data-state=flag]")

        browser.refresh()
        cell(0, 0, "[data-state=flag]").click()
        cell(1, 1).click()
        cell(0, 1, "[data-state='1']")
        find("[aria-label=Odds]:enabled").click()
        cell(2, 3, "[data-odds='100']")
        for place in cells_in(save["layout"], "."):
            if cell(*place).get_attribute("data-state") == "covered":
                cell(*place).click()
        find("[data-status=won]")
        find("[aria-label=Stats]").click()
        assert find("[data-board=beginner] [data-stat=played]").text == "2"
        assert find("[data-board=beginner] [data-stat=won]").text == "1"
