"""Tables, with each player in a browser of their own."""

import contextlib
import functools
import ipaddress
import shutil
import subprocess
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from quietfield.server.storage.database import now_ms
from tests.browser.player import DESKTOP, PHONE, eventually
from tests.browser.test_look import audit, themed
from tests.browser.tricks.sitter import arrive, play
from tests.databases import databases_of, sql
from tests.machine import PLAIN_HOST, Server, free_port, needs


def plain(server):
    return server.address.replace("127.0.0.1", PLAIN_HOST)


def seat(sitter, number):
    return sitter.page.locator(f'[data-seat="{number}"]')


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("database", "game", "target"),
    [
        ("sqlite", "hearts", "25"),
        ("postgresql", "spades", "50"),
        ("postgresql", "hearts", "25"),
        ("sqlite", "spades", "50"),
    ],
)
def test_four_finish_a_game_through_a_reload_and_a_killed_server(visit, database, game, target):
    """It is over plain HTTP. On PostgreSQL, the players are on two processes."""
    with contextlib.ExitStack() as stack:
        url, port = stack.enter_context(databases_of(database)).new(), free_port()
        first = stack.enter_context(Server("--database", url, port=port))
        second = first if database == "sqlite" else stack.enter_context(Server("--database", url))
        come = functools.partial(arrive, visit, reduced_motion="reduce")
        host = come(plain(first), f"{game}/")
        code = host.create("North", Target_score=target, Pace="quick")
        link = host.field("Invite link").inner_text()
        assert link == f"{plain(first)}t/{code}"
        sitters = [
            host,
            come(plain(second), f"{game}/").join("East", f" {code.lower()} "),
            come(link, "", PHONE).join("South"),
            come(plain(second), "hearts/" if game == "spades" else "spades/").join("West", link),
        ]
        expect(host.page.locator('[data-free="true"]')).to_have_count(0)
        host.press("Start")
        play(sitters, 10)
        eventually(lambda: any(sitter.is_asked_anew() for sitter in sitters), True)
        turn = next(sitter.asked()["turn"] for sitter in sitters if sitter.is_asked_anew())
        expect(sitters[2].page.locator(".felt")).to_have_attribute("data-turn", turn)
        held = sitters[2].hand()
        assert sitters[2].reload().until_playing().hand() == held

        first.process.kill()
        expect(host.page.locator(".prompt")).to_contain_text("connection is lost")
        assert stack.enter_context(Server("--database", url, port=port)).address
        play(sitters)
        assert len({tuple(sorted(sitter.totals())) for sitter in sitters}) == 1
        host.press("Rematch")
        tallies = [sitter.until_playing().tally("table") for sitter in sitters]
        winners = 1 if game == "hearts" else 2
        assert sorted(tallies) == [(1, 0)] * (4 - winners) + [(1, 1)] * winners
        assert host.reload().until_playing().tally("table") == tallies[0]


@pytest.mark.thorough
def test_the_lobby_seats_removes_and_passes_the_host_on_and_a_name_stays_text(at):
    host, name = at("spades/"), "<b>&amp;</b>"
    code = host.create("Host")
    guest = at(f"t/{code}", PHONE).join(name)
    expect(seat(host, 1)).to_contain_text(name)
    expect(guest.button("Start")).to_have_count(0)
    guest.press("Sit here, seat 3")
    expect(seat(host, 2)).to_contain_text("Partner")
    host.unfold_rules().field("Blind nil, to win or lose 200").click()
    expect(guest.field("House rules")).to_have_text("Blind nil, to win or lose 200.")
    host.press(f"Remove {name}")
    expect(guest.page.get_by_role("alert")).to_contain_text("removed you")
    host.press(f"Allow back {name}")
    expect(host.button(f"Allow back {name}")).to_have_count(0)
    guest.press("Join")
    expect(seat(host, 1)).to_contain_text(name)
    host.press("Leave")
    guest.press("Start").until_asked()
    assert guest.hand() == []
    guest.press("See my cards")
    eventually(lambda: len(guest.hand()), 13)
    guest.press("Leave").press("Leave", guest.dialog)
    eventually(lambda: guest.tally("table"), (1, 0))

    for typed, said in [(code, "expired"), ("aaaa", "is wrong"), ("abc", "four letters")]:
        expect(host.join("Host", typed).page.get_by_role("alert")).to_contain_text(said)
    assert host.page.url.endswith("/spades/")
    expect(at("spades/").press("Create table").page.get_by_role("alert")).to_contain_text("name")


def test_a_bot_plays_for_a_closed_tab_until_it_is_opened_again(at, address):
    host = at("spades/")
    guest = at("t/" + host.create("Host", Pace="quick")).join("Guest")
    expect(seat(host, 1)).to_contain_text("Guest")
    host.press("Start")
    held = guest.until_playing().hand()
    guest.page.goto(address + "notices.txt")
    play([host], 1)
    host.press("Let a bot play for Guest")
    expect(host.page.locator('[data-position="1"]')).to_contain_text("Bot playing")
    host.until_asked()
    guest.page.goto(address + "spades/")
    assert guest.until_playing().hand() == held
    play([host], 1)
    assert guest.until_asked()["phase"] == "play"


def test_a_dead_link_does_not_lose_the_table_and_a_long_wait_offers_a_bot(at, address):
    host = at("spades/")
    code = host.create("Host", Pace="slow")
    guest = at(f"t/{code}", before=lambda page: page.clock.install()).join("Guest")
    expect(seat(host, 1)).to_contain_text("Guest")
    guest.page.goto(address + "t/ZZZZ")
    expect(guest.page.get_by_role("alert")).to_contain_text("is wrong")
    guest.page.goto(address + "spades/")
    host.press("Start")
    guest.until_playing().wait(200)
    guest.page.clock.fast_forward(46_000)
    # Only the page's clock has run on, so the server refuses.
    guest.press("Let a bot play for Host")
    expect(guest.page.locator(".prompt")).to_contain_text("They are back")


@pytest.mark.thorough
def test_a_move_made_on_a_dead_connection_lands_once_it_is_back(at):
    lines, dead = [], []

    def intercept(route):
        server = route.connect_to_server()
        lines.append(route)
        route.on_message(lambda message: route in dead or server.send(message))

    host = at("spades/", before=lambda page: page.route_web_socket("**/table*", intercept))
    code = host.create("Host", Pace="slow")
    host.press("Start").until_asked()
    dead.extend(lines)
    host.bid(5)
    expect(host.page.locator('[data-position="0"]')).to_contain_text("Bid 5", timeout=15_000)
    # The first made the table, and was left at once for one with the code in its address.
    assert [line.url.partition("?")[2] for line in lines] == ["", *[f"code={code}"] * 2]


def test_a_server_whose_views_lack_a_key_is_said_to_be_too_old(at):
    def intercept(route):
        route.connect_to_server().on_message(
            lambda text: route.send(text.replace('"guests"', '"_"'))
        )

    host = at("spades/", before=lambda page: page.route_web_socket("**/table*", intercept))
    host.field("Your name").fill("Host")
    expect(host.press("Create table").page.get_by_role("alert")).to_contain_text("newer version")


def test_the_link_works_for_others_and_its_qr_code_scans(at, visit, tmp_path):
    alone = at("hearts/")
    alone.create("Host")
    expect(alone.page.locator(".advice")).to_contain_text("quietfield serve --host 0.0.0.0")
    with Server("--host", "0.0.0.0") as server:
        host = arrive(visit, server.address, "hearts/")
        code = host.create("Host")
        link = host.field("Invite link").inner_text()
        host.page.get_by_role("img", name="QR code").screenshot(path=tmp_path / "qr.png")
        advised = host.page.locator(".advice").count()
    assert link.endswith(f":{urlsplit(server.address).port}/t/{code}")
    # A machine with no network has no better address to give.
    assert ipaddress.ip_address(urlsplit(link).hostname).is_loopback == bool(advised)
    needs("zbarimg")
    scan = [shutil.which("zbarimg"), "--quiet", "--raw", "--nodbus", tmp_path / "qr.png"]
    assert subprocess.run(scan, capture_output=True, text=True).stdout.strip() == link


@pytest.mark.parametrize(("device", "theme"), [(DESKTOP, "classic"), (PHONE, "dark")])
@pytest.mark.thorough
def test_axe_finds_nothing(at, device, theme):
    host = themed(at("spades/", device), theme)
    audit(host)
    host.create("Host", Pace="quick")
    audit(host.unfold_rules().press("Chat").say("Hello"))
    host.press("Start").until_asked()
    audit(host)
    play([host], 3)
    for button in ("Players", "Last trick", "Scores", "Stats", "How to play"):
        expect(
            host.press(button).dialog.locator(".dialog-body:not(:has(.menu-list))")
        ).to_be_visible()
        audit(host)
        host.press("Close")


@pytest.mark.thorough
def test_the_invitation_has_the_public_address(visit):
    with Server("--public-url", "https://games.example.org/cards") as server:
        host = arrive(visit, server.address, "hearts/")
        code = host.create("Host")
        expect(host.field("Invite link")).to_have_text(f"https://games.example.org/cards/t/{code}")
        expect(host.page.locator(".advice")).to_have_count(0)


@pytest.mark.thorough
def test_coming_back_to_a_dead_table_costs_no_try_and_a_dead_invitation_does(visit, tmp_path):
    url = f"sqlite:///{tmp_path}/accounts.db"

    def tries():
        return sql(url, "SELECT coalesce(sum(used), 0) FROM attempts")[0][0]

    with Server("--database", url) as server:
        host, forgotten = (arrive(visit, server.address, "hearts/") for _ in range(2))
        code, other = host.create("Host"), forgotten.create("Other")
        for one in (host, forgotten):
            one.page.goto(server.address + "notices.txt")
        sql(url, "UPDATE card_tables SET expires = :now WHERE code = :c", now=now_ms(), c=code)
        sql(url, "DELETE FROM card_tables WHERE code = :code", code=other)
        before = tries()
        for one, said in [(host, "has expired"), (forgotten, "no longer have a seat")]:
            one.page.go_back()
            expect(one.page.get_by_role("alert")).to_contain_text(said)
        assert tries() == before
        invited = arrive(visit, server.address, f"t/{code}")
        expect(invited.page.get_by_role("alert")).to_contain_text("has expired")
        assert tries() > before
