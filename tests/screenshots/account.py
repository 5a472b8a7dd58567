import secrets

from tests.browser.account.member import Member
from tests.browser.player import Player
from tests.server.client import PASSWORD


def scenes(page, address):
    page.goto(address)
    member = Member(Player(page).ready())

    def press(name):
        member.wait(400)
        member.press(name)

    member.press("Account")
    press("Forgot your password?")
    yield "recovering"
    member.reload().button("Account").click()
    member.fill(username=secrets.token_hex(8), password=PASSWORD).press("Create account")
    member.button("Done").wait_for()
    yield "recovery-code"
    press("Done")
    member.dialog.get_by_text("This device").wait_for()
    yield "signed-in"
    for task in ("Change password", "New recovery code", "Delete account", "Sign out"):
        press(task)
        member.button("Cancel").wait_for()
        yield task.lower().replace(" ", "-")
        press("Cancel")
