import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE, eventually
from tests.browser.review.looking import downloaded, drop, measures, pick, press, watching
from tests.browser.test_backup import SAMPLES, with_storage
from tests.browser.test_look import audit
from tests.browser.test_starting import cached
from tests.engine.minesweeper.files import writing
from tests.machine import serving
from tests.making import BEGINNER, backup, save_of, saved_game

# A needless guess, a flag after a long pause, and then the player's own last move.
MOVES = ("o8,0@0", "o0,8@700", "f2,3@3000")


def rows_after(*moves):
    return saved_game(moves=moves).play.rows()


def test_a_game_has_its_measures_its_path_and_its_files(player):
    player.plant(moves=MOVES)
    player.page.mouse.move(*player.centre((5, 5)), steps=5)
    player.click((8, 0))
    player.click((0, 0))
    shown = measures(press(player, "Details"))
    assert shown["time"] == f"{player.clock() / 1000:.3f} s"
    assert [shown[name] for name in ("left", "right", "chord", "flags")] == ["4", "1", "0", "Used"]
    facts = writing.read(downloaded(player, "Export EVF"))
    for name, fact in (("solved", "bbbv_solved"), ("bbbv", "bbbv"), ("zini", "zini")):
        assert shown[name] == str(facts[fact])
    assert (facts["outcome"], facts["time_seconds"]) == ("lost", player.clock() / 1000)
    assert downloaded(player, "Export MBF") == writing.mbf(BEGINNER.split())
    assert player.read("replays")[0]["path"].count(";") >= 2


def test_a_replay_plays_steps_scrubs_comments_and_is_taken_over(player):
    player.plant(moves=MOVES).click((0, 0))
    ending = player.rows()
    panel = watching(press(player, "Details", "Watch replay"), "guess")
    assert player.rows() == rows_after(MOVES[0])
    marks = panel.locator(".marks i").evaluate_all("all => all.map(i => i.dataset.remark)")
    assert len({mark.bounding_box()["x"] // 11 for mark in panel.locator(".marks i").all()}) == len(
        marks
    )
    assert {"needless", "hesitation", "mistake"} <= set(marks)
    press(player, "Next move", "Next move", "Previous move")
    assert (player.rows(), player.clock()) == (rows_after(*MOVES[:2]), 700)
    panel.get_by_label("Timeline").fill("699")
    assert player.rows() == rows_after(MOVES[0])
    panel.get_by_label("Speed").select_option("8")
    panel.get_by_label("Timeline").press("Space")
    eventually(player.rows, ending)
    panel.get_by_label("Key moves").select_option(index=len(marks))
    watching(press(player, "Odds"), "Mistake")
    expect(player.cell((0, 0))).to_have_attribute("data-odds", "100")

    press(player, "Play from here")
    eventually(lambda: player.page.locator(".tip").all_text_contents(), ["Practice"])
    assert player.rows() == rows_after(*MOVES)
    player.click((1, 8))
    assert player.mark((1, 8)).isdigit()
    press(player, "New game")
    eventually(player.rows, ending)
    assert player.played_and_won() == (1, 0)


@pytest.mark.thorough
def test_files_open_offline_and_never_count(visit):
    with serving() as address:
        player = cached(visit(at=address, service_workers="allow"))
    player.page.context.set_offline(True)
    rows = player.reload().start().rows()
    pick(press(player, "Stats", "Replays"), writing.avf(player="<b>王嘉宁".encode("gbk")), "A.RMV")
    panel = watching(player)
    panel.get_by_label("Timeline").fill("3200")
    assert player.status() == "won"
    expect(press(player, "Details").dialog).to_contain_text("<b>王嘉宁")
    assert measures(player)["speed"] == "2.188"
    press(player, "Close", "Close replay")
    eventually(player.rows, rows)
    drop(player, writing.mbf())
    eventually(player.rows, ["0001..", "0001..", "0111..", "01...."])
    assert (player.read("records"), len(player.read("shelf"))) == ([], 1)


def test_a_bad_file_names_its_cause_and_disturbs_nothing(player, tmp_path):
    rows = player.start().rows()
    drop(player, writing.rmv(2)[:-20])
    expect(player.notice).to_contain_text("RMV file is incomplete: it ends in its events")
    with (tmp_path / "film.avf").open("wb") as file:
        file.truncate(16_000_001)
    press(player, "Stats", "Replays")
    for content, cause in [
        (writing.mvf(year=b"7"), "Minesweeper Clone 2007"),
        (b"hello, world", "not an AVF"),
        (writing.evf(4, mode=9), "mines move"),
        (writing.mbf(["*" + "." * 100]), "101 × 1"),
        (tmp_path / "film.avf", "over 16 MB"),
    ]:
        pick(player, content)
        expect(player.dialog.locator(".problem")).to_contain_text(cause)
    assert press(player, "Close").rows() == rows


def test_closing_the_dialog_ends_the_opening_of_a_long_file(player):
    rows = player.start().rows()
    clicking = writing.events(("left", 0, 0), *[("right", 5, 0)] * 3000, every=5)
    pick(press(player, "Stats", "Replays"), writing.evf(3, clicking, won=False))
    press(player, "Close").wait(2500)
    assert (player.rows(), player.panel.count()) == (rows, 0)


_PUT_ENTRIES = """(entries) => new Promise((resolve) => {
  indexedDB.open("quietfield").onsuccess = ({ target: { result: db } }) => {
    const tx = db.transaction("shelf", "readwrite");
    for (const entry of entries) tx.objectStore("shelf").put(entry);
    tx.oncomplete = () => resolve(db.close());
  };
})"""


def kept(number, **entry):
    replay = save_of(saved_game(moves=(*MOVES, "o0,0@4000"), game_id=f"old {number}"))
    facts = {"version": 1, "id": replay["id"], "variant": "beginner", "outcome": "lost"}
    facts |= {"practice": False, "assisted": False, "best": False}
    return {"entry": facts | {"ms": 4000, "ended": number} | entry, "replay": replay}


# Makes every write wait until `held` is false, and counts the searches for replays to delete.
_HOLD_STORAGE = """() => new Promise((resolve) => {
  Object.assign(window, { held: true, searches: 0 });
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (message.task === "review.replays_to_delete") searches++;
    post.call(this, message);
  };
  indexedDB.open("quietfield").onsuccess = ({ target: { result: db } }) => {
    const games = db.transaction("games", "readwrite").objectStore("games");
    const hold = () => { games.count().onsuccess = () => (held ? hold() : db.close()); };
    resolve(hold());
  };
})"""


@pytest.mark.thorough
def test_games_that_end_during_one_slow_write_are_all_kept_and_start_one_tidying(player):
    player.page.evaluate(_PUT_ENTRIES, [kept(number)["entry"] for number in range(106)])
    player.choose("Expert")

    def play_to_the_end():
        while player.status() not in ("won", "lost"):
            player.page.locator("[data-state=covered]").first.click()
        player.page.keyboard.press("F2")
        eventually(player.status, "ready")

    play_to_the_end()
    eventually(lambda: len(player.read("replays")), 1)
    player.page.evaluate(_HOLD_STORAGE)
    for _ in range(3):
        play_to_the_end()
    player.page.evaluate("held = false")
    eventually(lambda: len(player.read("replays")), 4)
    eventually(lambda: len(player.read("shelf")) < 110, True, 30)
    assert (len(player.records("result")), player.page.evaluate("searches")) == (4, 1)


@pytest.mark.thorough
def test_old_replays_go_unless_starred_and_the_rest_travel_in_a_backup(visit, player):
    old = [kept(n, starred=n == 0) for n in range(109)]
    player.restore(backup(replays=old))
    # Without the mark of a restore, they are as if played here.
    player.page.evaluate(_PUT_ENTRIES, [replay["entry"] for replay in old])
    player.plant().click((0, 0))
    eventually(lambda: len(player.read("replays")), 101)
    assert {"old 0", "old 10", "planted"} <= {entry["id"] for entry in player.read("shelf")}
    expect(press(player, "Details", "Star").button("Star")).to_have_attribute(
        "aria-pressed", "true"
    )
    other = visit()
    assert "101 replays" in other.restore(press(player, "Close").back_up())
    assert (other.read("shelf"), other.read("replays")) == (
        [entry | {"restored": True} for entry in player.read("shelf")],
        player.read("replays"),
    )
    press(other, "Stats", "Replays").dialog.get_by_label("Starred only").check()
    expect(other.dialog.locator("tbody tr")).to_have_count(2)


@pytest.mark.parametrize("sample", ["backup-1-replays.json", "browser-3.json"])
def test_frozen_replays_open_whole(player, sample):
    if sample.startswith("backup"):
        player.restore(SAMPLES / sample)
    else:
        with_storage(player, sample)
    assert [entry.get("starred") for entry in player.read("shelf")] == [None, True]
    assert measures(press(player, "Stats", "Daily board"))["longest-streak"] == "1"
    press(player, "Back", "Replays").dialog.locator("tbody button").last.click()
    watching(press(player, "Watch replay"), "guess")
    press(player, "Close replay", "Stats", "Replays", "Continue")
    expect(player.page.locator(".tip")).to_have_text("Practice")


@pytest.mark.thorough
def test_axe_finds_nothing(visit):
    player = visit(PHONE, color_scheme="dark", reduced_motion="reduce")
    player.restore(SAMPLES / "backup-1-replays.json")
    player.plant(moves=MOVES).win()
    measures(press(player, "Details", "Share board"))
    audit(player)
    watching(press(player, "Watch replay"), "guess")
    audit(player)
    press(player, "Close replay", "Stats")
    for page, last in (("Charts", "History"), ("Replays", "Your games"), ("Daily board", "Streak")):
        press(player, page).dialog.get_by_text(last, exact=True).first.wait_for()
        audit(player)
        press(player, "Back")


def test_a_file_s_names_are_decoded(player):
    for name, encoding in [("刘洋", "gbk"), ("陳大文", "big5"), ("Zoë 王 💣", "utf-8")]:
        pick(press(player, "Stats", "Replays"), writing.avf(player=name.encode(encoding)), "a.avf")
        watching(player)
        expect(press(player, "Details").dialog).to_contain_text(name)
        press(player, "Close", "Close replay")
