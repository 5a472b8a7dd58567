import json

import pytest
from playwright.sync_api import expect

from tests.browser.hands import Keys
from tests.browser.player import PHONE
from tests.browser.test_look import THEMES, audit
from tests.machine import hosting, quietfield, thorough
from tests.server.client import PASSWORD


def problem(device):
    return expect(device.dialog.get_by_role("alert"))


@pytest.mark.thorough
def test_a_static_host_has_no_account_and_a_guest_is_never_asked_about_one(visit, tmp_path):
    quietfield("site", tmp_path)
    with hosting(tmp_path) as address:
        assert visit(at=address).button("Account").count() == 0
    asked = []
    guest = visit(before=lambda page: page.context.on("request", lambda r: asked.append(r.url)))
    guest.win()
    guest.wait(1000)
    assert (guest.button("Account").count(), guest.page.context.cookies()) == (1, [])
    assert not [url for url in asked if "/api/" in url]


@pytest.mark.thorough
def test_each_mistake_in_the_form_is_named(member):
    taken, device = member().register().username, member()
    for username, password, button, words in [
        ("", "", "Sign in", "Enter your username"),
        ("someone", "", "Sign in", "Enter your password"),
        ("someone", "short", "Create account", "at least 8 characters"),
        (f" {taken.upper()} ", PASSWORD, "Create account", "That username is taken"),
        ("x" * 41, PASSWORD, "Create account", "1 to 40 visible characters"),
        (taken, "wrong", "Sign in", "The username or the password is wrong"),
    ]:
        device.press("Account").fill(username=username, password=password).press(button)
        problem(device).to_contain_text(words)
        device.press("Close")
    device.press("Account").fill(username=taken, password=PASSWORD).set_offline(True)
    problem(device.press("Sign in")).to_contain_text("cannot be reached")


def test_the_forms_say_what_a_password_manager_needs_and_work_by_keys_alone(member):
    def fields():
        return device.dialog.locator("form input").evaluate_all(
            "all => all.map(input => `${input.type} ${input.autocomplete}`)"
        )

    device = member().press("Account")
    expect(device.dialog.get_by_label("Username")).to_be_focused()
    assert fields() == ["text username", "password current-password"]
    device.press("Create account")
    expect(device.dialog.get_by_label("Username")).to_be_focused()
    assert fields() == ["text username", "password new-password"]
    device.page.keyboard.type("<b>phú 雷</b>")
    Keys(device).press("Tab")
    device.page.keyboard.type(PASSWORD + "\n")
    expect(device.dialog).to_contain_text("shown only this once")
    device.button("Done").focus()
    Keys(device).press("Enter")
    expect(device.dialog).to_contain_text("<b>phú 雷</b>")
    device.press("Change password")
    assert fields() == ["text username", "password current-password", "password new-password"]


@pytest.mark.thorough
def test_a_recovery_code_is_saved_and_resets_a_forgotten_password(member):
    old = member().finish(True).register()
    old.press("Account", "New recovery code").fill(password=PASSWORD).press("New recovery code")
    old.button("Done").wait_for()
    # It is still there after the dialog is closed by mistake.
    with old.press("Close", "Account").page.expect_download() as saved:
        old.press("Save to a file")
    code = saved.value.path().read_text().split()[-1]

    new = member().press("Account", "Forgot your password?")
    new.fill(username=old.username, recovery_code=old.code, new_password="a new one")
    problem(new.press("Set password")).to_contain_text("recovery code is wrong")
    new.fill(recovery_code=code).press("Set password")
    expect(new.dialog).to_contain_text("Your recovery code")
    assert new.press("Done", "Close").shows("synced").played_and_won() == (1, 1)


@pytest.mark.thorough
@pytest.mark.parametrize("how", ["End session", "Change password"])
def test_another_device_is_signed_out_and_its_games_follow_when_it_returns(member, how):
    here = member().register()
    there = member().sign_in(here.username)
    here.press("Account", how)
    if how == "End session":
        expect(here.dialog.get_by_role("listitem")).to_have_text(["Chrome on LinuxThis device"])
    else:
        here.fill(current_password="wrong", new_password=PASSWORD).press(how)
        problem(here).to_contain_text("That password is wrong")
        here.fill(current_password=PASSWORD).press(how)
        expect(here.dialog).to_contain_text("Your password is changed")
    there.finish(True).shows("failed").press("Account")
    expect(there.dialog).to_contain_text("This device was signed out")
    there.press("Close").finish(False).sign_in(here.username)
    assert here.press("Close").sync().played_and_won() == (2, 1)


@pytest.mark.thorough
def test_the_download_restores_as_a_backup_and_deleting_is_for_good(member):
    device = member().finish(True).set_theme("dark").register().press("Account")
    with device.page.expect_download() as saved:
        device.press("Download my data")
    assert json.loads(saved.value.path().read_bytes())["account"]["username"] == device.username
    other = member()
    assert other.restore(saved.value.path()).startswith("Restored 1 result")

    device.press("Delete account").fill(password=PASSWORD)
    device.dialog.get_by_label("Keep the statistics").uncheck()
    device.press("Delete permanently").fill(username=device.username, password=PASSWORD)
    problem(device.press("Sign in")).to_contain_text("is wrong")
    assert device.press("Close").played_and_won() == (0, 0)
    assert (device.read("records"), device.read("parked")) == ([], [])


@pytest.mark.thorough
def test_the_results_of_an_account_that_is_gone_can_be_brought_over_on_purpose(member):
    device = member().finish(True).register()
    member().sign_in(device.username).player.page.evaluate(
        "password => fetch('api/v1/account/deletion', { method: 'POST', "
        "headers: { 'Content-Type': 'application/json' }, body: JSON.stringify({ password }) })",
        PASSWORD,
    )
    device.reload()
    device.shows("failed").press("Account", "Stay signed out", "Keep").button("Sign in").wait_for()
    assert device.press("Close").indicator.get_attribute("data-sync") is None
    assert device.register().played_and_won() == (0, 0)
    with device.press("Account").page.expect_download() as saved:
        device.press("Save to a file")
    device.press("Close").restore(saved.value.path())
    assert device.played_and_won() == (1, 1)


def test_with_storage_blocked_no_account_is_made(visit, proxied):
    blocking = "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }"
    player = visit(at=proxied, before=lambda page: page.add_init_script(blocking))
    player.button("Account").click()
    for label in ("Username", "Password"):
        player.dialog.get_by_label(label).fill("blocked storage")
    player.button("Create account").click()
    problem(player).to_contain_text("full or blocked")
    assert player.page.context.cookies() == []


def test_a_sign_in_that_outlives_the_browsers_storage_is_taken_up_again(member):
    device, cleared = member().finish(True).register(), member()
    cleared.page.context.add_cookies(device.page.context.cookies())
    assert cleared.press("Account").shows("synced").press("Close").played_and_won() == (1, 1)


@pytest.mark.parametrize("theme", [THEMES[0], *map(thorough, THEMES[1:])])
def test_axe_finds_nothing(member, theme):
    device = member(device=PHONE, reduced_motion="reduce").set_theme(theme)
    audit(device.press("Account", "Sign in"))
    audit(device.press("Forgot your password?"))
    device.press("Close").register().press("Account").dialog.get_by_role("listitem").wait_for()
    for task in ("Delete account", "Sign out"):
        audit(device)
        audit(device.press(task))
        device.press("Cancel")
    device.press("New recovery code").fill(password=PASSWORD).press("New recovery code")
    device.button("Done").wait_for()
    audit(device)
