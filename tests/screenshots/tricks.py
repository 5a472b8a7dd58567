from quietfield.engine.cards.tricks import solo
from tests.browser.tricks.friends import LONG_NAMES, joined, move_in_turn
from tests.browser.tricks.sitter import Sitter
from tests.browser.tricks.test_alone import first_turn
from tests.engine.cards.tricks.playing import steps

OPTIONS = {"hearts": {"jack": True}, "spades": {"target": 300}}


def is_mid_trick(view):
    must_follow = len(view["legal"]) < len(view["hand"])
    return view["number"] and len(view["trick"]) == 3 and len(view["hand"]) < 11 and must_follow


def dialogs(player, game, *names):
    for name in names:
        player.button(name).click()
        yield f"{game}-{name.lower().replace(' ', '-')}"
        player.press("Close")


def against_bots(player, game):
    options = OPTIONS[game]
    player.press("Play against bots").until_asked()
    player.put(first_turn(game, lambda view: view["summary"], **options))
    yield f"{game}-summary"
    player.press("Continue").wait(400)
    if game == "hearts":
        for card in player.hand()[-2:]:
            player.choose_card(card)
        yield "hearts-passing"
    else:
        player.press("Bid 3")
        yield "spades-bidding"
    player.put(first_turn(game, is_mid_trick, **options))
    yield f"{game}-trick"
    player.press("Hint").page.locator('.hand [data-mark="hint"]').wait_for()
    yield f"{game}-hint"
    yield from dialogs(player, game, "Last trick" if game == "hearts" else "How to play")
    if game == "spades":
        player.put(first_turn(game, lambda view: view["summary"], blind_nil=True))
        player.press("Continue").wait(400)
        yield "spades-blind-nil"
        player.put(
            first_turn(game, lambda view: {"BJ", "LJ", "2D"} <= {*view["hand"]}, trumps="deuces")
        )
        player.press("Continue").wait(400)
        yield "spades-jokers"
        player.put(first_turn(game, lambda view: "can_claim" in view, trumps="deuces"))
        yield "spades-claim"
        player.press("Hint").page.locator('.hand [data-mark="hint"]').wait_for()
        yield "spades-claim-hint"
        player.press("Claim the rest").press("Claim", player.dialog)
        yield "spades-claimed"
    *_, finished = steps(game, 1, **options)
    player.put(solo.write(finished))
    yield f"{game}-end"
    yield from dialogs(player, game, "Scores")
    player.press("Leave")


def with_friends(player, address):
    code = player.create("Ada")
    with joined(address, code, LONG_NAMES[:2]) as friends:
        player.page.get_by_text(LONG_NAMES[1], exact=True).wait_for()
        player.field("Rules").select_option("Jokers and deuces")
        player.field("Keep this table").click()
        player.page.evaluate("document.querySelector('.scroller').scrollTo(0, 0)")
        yield "spades-lobby"
        player.unfold_rules().field("Bag limit").scroll_into_view_if_needed()
        yield "spades-house-rules"
        player.press("Start").until_asked()
        player.bid(4)
        move_in_turn(friends)
        while player.act() != "play":
            player.wait(50)
        move_in_turn(friends[:1])
        friends[0].ask("react", reaction="well_played")
        friends[1].ask("say", text="Who had the big joker? I was sure that it had gone.")
        yield "spades-friends"
        player.press("Chat")
        yield "spades-chat"
        player.press("Chat")
        with joined(address, code, ["Grace"]):
            player.press("Players").button("Let in Grace").wait_for()
            yield "spades-guest"
            player.press("Close")
    player.button(f"Let a bot play for {LONG_NAMES[1]}").wait_for()
    yield "spades-away"
    yield from dialogs(player, "spades", "Players", "Leave")
    player.press("Leave").press("Keep my seat").page.locator(".own-tables").wait_for()
    yield "spades-own-tables"


def scenes(page, address):
    player = Sitter(page)
    for game in ("hearts", "spades"):
        page.goto(f"{address}{game}/")
        player.ready()
        yield f"{game}-start"
        yield from against_bots(player, game)
    yield from with_friends(player, address)
