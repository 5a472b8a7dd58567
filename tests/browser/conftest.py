from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.player import DESKTOP, PHONE, Player
from tests.machine import launch_chromium


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def chromium(playwright):
    browser = launch_chromium(playwright, light=True)
    yield browser
    browser.close()


@pytest.fixture
def visit(chromium, address):
    """Open the page in a new profile, or beside another player's tab.

    Every test also fails on an uncaught error, a breach of the content security policy, or a
    request to another host.
    """
    contexts, faults = [], []

    def visit(device=DESKTOP, at=address, beside=None, before=None, ready=True, **options):
        if beside:
            context = beside.page.context
        else:
            context = chromium.new_context(**{"service_workers": "block"} | device | options)
            context.set_default_timeout(10_000)
            contexts.append(context)
        page = context.new_page()
        own = ("", urlsplit(at).netloc)
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        page.on("request", lambda sent: urlsplit(sent.url).netloc in own or faults.append(sent.url))
        page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
        if before:
            before(page)
        page.goto(at, wait_until="commit")
        return Player(page).ready() if ready else Player(page)

    yield visit
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def player(visit):
    return visit()


@pytest.fixture
def phone(visit):
    return visit(PHONE)
