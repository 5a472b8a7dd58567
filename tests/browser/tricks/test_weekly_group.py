"""A group that plays by its own rules, talks, keeps order, and comes back."""

import contextlib
import functools

import pytest
from playwright.sync_api import expect

from quietfield.server.storage.database import now_ms
from tests.browser.player import DESKTOP, PHONE, eventually
from tests.browser.tricks.friends import joined
from tests.browser.tricks.sitter import arrive, play
from tests.browser.tricks.test_alone import first_turn
from tests.browser.tricks.test_fitting import assert_fits
from tests.browser.tricks.test_friends import seat
from tests.databases import databases_of, sql
from tests.machine import Server, free_port
from tests.server.tables.seated import play as play_as_programs

DAY_MS = 86_400_000
SMALL = PHONE | {"viewport": {"width": 320, "height": 568}}
SIDEWAYS = PHONE | {"viewport": {"width": 568, "height": 320}}
_COVERED = """() => {
  const boxes = (selector) =>
    [...document.querySelectorAll(selector)].map((one) => one.getBoundingClientRect());
  const [talk] = boxes(".chat, .chat-preview p");
  const meets = ({ left, right, top, bottom }) =>
    right > talk.left && left < talk.right && bottom > talk.top && top < talk.bottom;
  const isOutside = ({ left, right, top, bottom }) =>
    left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
  const covered = boxes(".felt .playing-card, .felt button").filter(meets);
  return covered.length + [talk, ...boxes(".hand > *")].filter(isOutside).length;
}"""


def said(sitter):
    return sitter.page.get_by_role("alert")


def waiting(sitter):
    return sitter.page.locator(".reaching").get_by_role("status")


def change_table(url, field, value):
    body = f"json_set(body, '$.{field}', {value})"
    sql(url, f"UPDATE card_tables SET body = {body}, revision = revision + 1")


def days_later(sitter, days):
    """Close the page, and make its notes as old as they would be by then."""
    sitter.page.evaluate(
        """(ms) => ["hearts", "spades"].forEach((game) => {
          const note = JSON.parse(localStorage.getItem(`quietfield.${game}`));
          const older = JSON.stringify({ ...note, seen: note?.seen - ms });
          if (note) localStorage.setItem(`quietfield.${game}`, older);
        })""",
        days * DAY_MS,
    )
    sitter.page.goto("about:blank")


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("database", "game", "target", "rules", "shown"),
    [
        ("sqlite", "hearts", "25", "No mercy", "No cards are passed."),
        ("postgresql", "spades", "50", "Jokers and deuces", "Nobody may bid nil."),
    ],
)
def test_four_play_through_a_removal_a_lock_a_killed_server_and_a_week_away(
    visit, database, game, target, rules, shown
):
    with contextlib.ExitStack() as stack:
        url, port = stack.enter_context(databases_of(database)).new(), free_port()
        server = stack.enter_context(Server("--database", url, port=port))
        come = functools.partial(arrive, visit, server.address, reduced_motion="reduce")
        host = come(f"{game}/")
        code = host.create("North", Target_score=target, Pace="quick", Rules=rules)
        host.field("Keep this table").click()
        east, south, pest = (come(f"t/{code}").join(name) for name in ("East", "South", "Pest"))
        expect(south.field("House rules")).to_contain_text(shown)
        host.press("Remove Pest")
        expect(said(pest)).to_contain_text("removed you")
        expect(said(pest.join("Not Pest"))).to_contain_text("removed you")
        west = come(f"t/{code}", PHONE).join("West")
        expect(waiting(west)).to_contain_text("let you in")
        host.press("Let in West").field("Lock the table").click()
        expect(west.field("Lock the table")).to_be_checked()
        expect(said(come(f"t/{code}").join("Pest"))).to_contain_text("locked")
        sitters = [host, east, south, west]
        host.press("Start")
        play(sitters, 14)
        east.press("Chat").say("Until next week")
        expect(host.page.locator(".chat-preview")).to_have_text("East: Until next week")

        server.process.kill()
        expect(host.page.locator(".prompt")).to_contain_text("connection is lost")
        for sitter in sitters:
            days_later(sitter, 7)
        sql(url, f"UPDATE card_tables SET expires = expires - {7 * DAY_MS}")
        assert stack.enter_context(Server("--database", url, port=port)).address
        for sitter in sitters:
            sitter.page.goto(f"{server.address}{game}/")
            sitter.touch(sitter.page.get_by_role("link", name=f"{code} {game} with"))
            sitter.until_playing().forget_answer()
        play(sitters)
        assert len({tuple(sorted(sitter.totals())) for sitter in sitters}) == 1
        expect(west.page.locator(".ending .tally")).to_contain_text("(1)")
        expect(west.press("Chat").page.get_by_role("log")).to_have_text("East: Until next week")

        expect(east.press("Scores").dialog.locator("tfoot td").last).to_be_visible()
        sheet = east.dialog.locator("tfoot td").all_inner_texts()
        host.press("Rematch").until_playing()
        expect(south.page.locator(".summary")).to_contain_text("won")
        expect(east.dialog).to_contain_text("Last game")
        assert sorted(east.dialog.locator("tfoot td").all_inner_texts()) == sorted(sheet)


@pytest.mark.parametrize("device", [SMALL, SIDEWAYS, DESKTOP], ids=["phone", "sideways", "desktop"])
def test_chat_stays_text_covers_no_card_and_can_be_muted(at, address, device):
    host, text = at("spades/", device), "<img src=x onerror=alert(1)> " + "W" * 170
    with joined(address, host.create("Host"), ["Ada"]) as [ada]:
        host.press("Start").until_asked()
        ada.ask("say", text=text)
        expect(host.page.locator('.chat-preview[aria-live="polite"]')).to_have_text(f"Ada: {text}")
        expect(host.page.locator(".chat-preview p")).to_be_in_viewport(ratio=1)
        assert host.page.evaluate(_COVERED) == 0
        expect(host.button("Chat")).to_have_attribute("data-unread", "1")
        log = host.press("Chat").page.get_by_role("log")
        host.field("Message").press_sequentially("please, let us chat")
        host.press("Send").press("Well played")
        lines = [f"Ada: {text}", "Host: please, let us chat", "Host: Well played"]
        expect(log.locator("p")).to_have_text(lines)
        eventually(lambda: host.page.evaluate(_COVERED), 0)
        assert_fits(host, ".hand > *, .felt button", [tuple(device["viewport"].values())])
        host.press("Mute Ada").reload().until_playing().press("Chat")
        expect(log.locator("p")).to_have_text(lines[1:])


def test_a_message_that_is_refused_is_not_lost(at):
    host = at("hearts/")
    host.create("Host")
    host.press("Chat")
    host.page.evaluate(
        "for (let n = 0; n < 5; n++) document.querySelector('.chips button').click()"
    )
    expect(said(host.say("One too many"))).to_contain_text("Wait a few seconds")
    expect(host.field("Message")).to_have_value("One too many")


def test_a_newcomer_in_mid_game_waits_and_a_name_can_be_changed(at):
    host = at("spades/")
    code = host.create("You")
    host.press("Start").until_asked()
    guest = at(f"t/{code}", PHONE).join("Geust")
    expect(said(host)).to_contain_text("Geust asks to join")
    guest.press("Cancel")
    expect(said(host)).to_have_count(0)
    guest.press("Join")
    host.press("Let in")
    guest.until_playing().press("Players").press("Change your name").field("Your name").fill(
        "Guest"
    )
    # This Escape is meant for the input method, and must leave the name as it is typed.
    guest.field("Your name").dispatch_event("keydown", {"key": "Escape", "isComposing": True})
    guest.page.keyboard.press("Enter")
    expect(guest.dialog.locator(".name")).to_have_text(["You 2", "Guest", "Moss", "Thistle"])
    expect(host.page.locator('[data-position="1"] h2')).to_have_text("Guest")


@pytest.mark.thorough
def test_the_others_can_start_without_an_idle_host(visit, tmp_path):
    url = f"sqlite:///{tmp_path}/tables.db"
    with Server("--database", url) as server:
        host = arrive(visit, server.address, "spades/")
        path = "t/" + host.create("Host")
        guest = arrive(visit, server.address, path, before=lambda page: page.clock.install())
        expect(guest.join("Guest").page.locator("footer")).to_contain_text("Waiting for Host")
        change_table(url, "idle_since", 1)
        # The server reads the table again within two seconds.
        guest.wait(2500)
        guest.page.clock.fast_forward(44_000 - 2500)
        expect(guest.button("Start")).to_have_count(0)
        guest.page.clock.fast_forward(4000)
        guest.press("Start")
        expect(host.page.locator(".prompt")).to_contain_text("A bot is playing for you")


@pytest.mark.thorough
def test_create_join_and_leave_outlast_an_outage(visit, tmp_path):
    arguments, port = ("--database", f"sqlite:///{tmp_path}/tables.db"), free_port()
    with Server(*arguments, port=port) as server:
        host, guest, leaver, creator = (arrive(visit, server.address, "hearts/") for _ in range(4))
        code = host.create("Host")
        expect(seat(leaver.join("Leaver", code), 1)).to_contain_text("Leaver")
        server.process.kill()
    leaver.press("Leave").page.goto("about:blank")
    expect(waiting(guest.join("Guest", code))).to_contain_text("Still trying")
    creator.field("Your name").fill("Creator")
    expect(waiting(creator.press("Create table"))).to_contain_text("Still trying")
    expect(waiting(creator.press("Cancel"))).to_have_count(0)
    with Server(*arguments, port=port):
        expect(seat(host, 2)).to_contain_text("Guest", timeout=15_000)
        leaver.page.goto(server.address + "hearts/")
        expect(seat(host, 1)).to_contain_text("Empty seat")
        assert sql(arguments[1], "SELECT count(*) FROM card_tables") == [(1,)]
        expect(leaver.page.locator(".own-tables")).to_have_count(0)


@pytest.mark.thorough
def test_a_result_is_collected_after_its_table_has_expired(visit, tmp_path):
    url = f"sqlite:///{tmp_path}/tables.db"
    with Server("--database", url) as server:
        host = arrive(visit, server.address, "spades/", reduced_motion="reduce")
        with joined(server.address, host.create("Host", Pace="quick")) as friends:
            friends[0].until(lambda view: all(view["seats"]))
            change_table(url, "options.target", 1)
            host.press("Start").until_asked()
            host.bid(1)
            friends[0].until(lambda view: view["match"] and view["match"]["bids"][0])
            days_later(host, 1)
            friends[0].until(lambda view: view["seats"][0]["away"])
            friends[0].ask("stand-in", seat=0)
            for friend in friends:
                friend.until(lambda view: view["match"])
            play_as_programs(friends)
        sql(url, f"UPDATE card_tables SET expires = {now_ms()}")
        host.page.goto(server.address + "spades/")
        eventually(lambda: host.ready().tally("table")[0], 1)


def test_a_hidden_tab_s_title_says_when_it_is_the_player_s_turn(at):
    host = at("spades/")
    usual = host.page.title()
    host.create("Host")
    host.press("Start").until_asked()
    for hidden, title in (("true", f"Your turn! {usual}"), ("false", usual)):
        host.page.evaluate(f"""() => {{
          Object.defineProperty(document, "hidden", {{ value: {hidden}, configurable: true }});
          document.dispatchEvent(new Event("visibilitychange"));
        }}""")
        expect(host.page).to_have_title(title)


def test_a_sure_hand_can_be_claimed_against_bots_with_house_rules(at):
    player = at("spades/").alone(Rules="Jokers and deuces")
    player.until_asked()
    expect(player.button("Bid nil")).to_be_disabled()
    expect(player.press("How to play").dialog).to_contain_text("Each side has to bid at least 4.")
    player.put(first_turn("spades", lambda view: "can_claim" in view, trumps="deuces"))
    tricks = len(player.hand())
    player.press("Claim the rest").press("Claim", player.dialog)
    expect(player.page.locator(".result")).to_contain_text(f"You claimed the last {tricks} tricks.")
