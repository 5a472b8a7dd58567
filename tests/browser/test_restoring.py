"""A restore only adds, a backup says what it holds, and neither has a largest size."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE, eventually
from tests.browser.test_look import audit
from tests.browser.tricks.sitter import arrive
from tests.machine import thorough
from tests.making import backup, result, save_of, saved_game

WITH_RESET = backup([result(10), result(11), result(12, kind="reset"), result(13, "lost")])
UPGRADE = (
    "() => new Promise(done => { indexedDB.open('quietfield', 99).onsuccess = () => done(); })"
)
MINE = (0, 0)


def choose_file(player, content):
    player.button("Settings").click()
    with player.page.expect_file_chooser() as chooser:
        player.button("Restore from a file").click()
    if isinstance(content, dict):
        content = {
            "name": "b.json",
            "mimeType": "text/plain",
            "buffer": json.dumps(content).encode(),
        }
    chooser.value.set_files(content)


def kept(number, **fields):
    save = save_of(saved_game(moves=("o8,0@0", "o0,0@9"), game_id=f"game{number}")) | fields
    facts = {"version": 1, "id": save["id"], "variant": "beginner", "outcome": "lost", "ms": 9}
    facts |= {"practice": False, "assisted": False, "best": False}
    return {"entry": facts | {"ended": 1_700_000_000_000 + number}, "replay": save}


def write_large_backup(path, replays):
    lines = (json.dumps(kept(number, path="1250,56,72;" * 36_000)) for number in range(replays))
    with path.open("w") as file:
        file.write(json.dumps(backup([result(1)]))[:-1] + ',"replays":[' + next(lines))
        file.writelines(",\n" + line for line in lines)
        file.write("]}")


@pytest.mark.parametrize(
    ("answer", "tally"), [(None, (3, 2)), ("Keep my results", (3, 2)), ("Reset them too", (1, 0))]
)
def test_another_devices_reset_erases_nothing_here_unless_the_player_says_so(player, answer, tally):
    player.restore(backup([result(1), result(2)]))
    choose_file(player, WITH_RESET)
    expect(player.dialog.get_by_role("status")).to_have_text(
        "Restored 1 result and 0 games in progress. "
        "2 results are not shown, because the statistics were reset before the backup was made."
    )
    expect(player.dialog.get_by_role("alert")).to_contain_text("would erase 2 results")
    expect(player.button("Keep my results")).to_be_focused()
    if answer:
        player.button(answer).click()
        expect(player.dialog.get_by_role("alert")).to_have_count(0)
    assert player.reload().played_and_won() == tally


def test_the_answer_counts_only_results_that_are_new_and_can_be_shown(player):
    player.restore(backup([result(5)]))
    earlier_ending = result(5, "lost", stamp=7)
    assert player.restore(backup([earlier_ending, result(6), result(7, version=2)])) == (
        "Restored 1 result and 0 games in progress. "
        "1 result is not shown, because only a newer version of Quietfield can count them."
    )
    assert player.played_and_won() == (2, 1)


@pytest.mark.thorough
def test_many_results_in_any_order_and_with_one_stamp_are_all_counted_and_backed_up(visit, player):
    records = [result(number, stamp=1_700_000_000_000 - number // 700) for number in range(4500)]
    player.restore(backup(records))
    player.write("records", {"id": "no stamp"})
    assert player.played_and_won() == (4500, 4500)
    file = json.loads(player.back_up())
    assert sorted(record["id"] for record in file["records"]) == sorted(r["id"] for r in records)
    assert [item["value"] for item in file["aside"]] == [{"id": "no stamp"}]
    other = visit()
    other.restore(file)
    assert other.stats() == player.stats()


def test_restored_replays_push_out_none_of_this_devices_own(player):
    for number in range(100):
        player.write("shelf", kept(number)["entry"])
    player.restore(backup(replays=[kept(number) for number in range(1000, 1209)]))
    # The next game makes 310, and so starts a tidying. It alone takes the place of an older one.
    player.plant().click(MINE)
    wanted = {f"game{number}" for number in [*range(1, 100), *range(1000, 1209)]} | {"planted"}
    eventually(lambda: {entry["id"] for entry in player.read("shelf")}, wanted, 30)


@pytest.mark.parametrize("replays", [40, thorough(540)])
def test_a_large_backup_shows_its_progress_and_comes_out_as_it_went_in(player, tmp_path, replays):
    write_large_backup(tmp_path / "large.json", replays)
    player.page.evaluate("""() => new MutationObserver(() => {
      (window.shares ??= new Set()).add(document.querySelector("progress")?.value);
    }).observe(document.body, { subtree: true, attributes: true })""")
    assert player.restore(tmp_path / "large.json").endswith(f"Added {replays} replays.")
    assert player.page.evaluate("[...shares].filter((share) => share > 0 && share < 1).length") > 2
    player.button("Settings").click()
    with player.page.expect_download(timeout=180_000) as download:
        player.button("Back up to a file").click()
    with download.value.path().open() as written:
        assert sum(line.count("1250,56,72;") for line in written) == replays * 36_000


def test_a_restore_that_fills_the_storage_changes_nothing(player):
    player.restore(backup([result(1)]))
    full = """const add = IDBObjectStore.prototype.add;
      let added = 0;
      IDBObjectStore.prototype.add = function (value) {
        if (++added > 1000) throw new DOMException("", "QuotaExceededError");
        return add.call(this, value);
      };"""
    player.page.context.route(
        "**/assets/storage-worker-*.js",
        lambda route: route.fulfill(
            response=(real := route.fetch()), body=f"{{{full}}}{real.text()}"
        ),
    )
    answer = player.restore(backup([result(number) for number in range(2, 1500)]))
    assert (answer, len(player.read("records"))) == ("Storage is full. Nothing was changed.", 1)


def test_the_end_of_a_restore_is_told_even_if_settings_has_been_closed(player):
    held = []
    player.page.context.route("**/assets/storage-worker-*.js", lambda route: held.append(route))
    choose_file(player, backup([result(1)]))
    player.button("Close").click()
    eventually(lambda: player.wait(20) or len(held), 1)
    player.page.context.unroute_all()
    expect(player.notice).to_contain_text("Restored 1 result", timeout=30_000)


@pytest.mark.thorough
def test_a_backup_of_storage_that_cannot_be_read_fails_and_offers_what_is_unsaved(visit, player):
    player.restore(backup([result(1)]))
    player.plant().page.evaluate(UPGRADE)
    downloads = []
    player.page.on("download", lambda download: downloads.append(download))
    player.click(MINE)
    player.button("Settings").click()
    player.button("Back up to a file").click()
    expect(player.dialog.get_by_role("status")).to_contain_text(
        "No backup was made. Your games were saved by a newer version of Quietfield."
    )
    assert downloads == []
    audit(player)
    with player.page.expect_download() as saved:
        player.button("Save only the unsaved games").click()
    assert "unsaved-games-only" in saved.value.suggested_filename
    assert visit().restore(saved.value.path()) == (
        "Restored 1 result and 0 games in progress. Added 1 replay."
    )


def test_a_download_is_not_called_saved(player):
    player.button("Settings").click()
    with player.page.expect_download():
        player.button("Back up to a file").click()
    expect(player.dialog.get_by_role("status")).to_contain_text("Check that it is among")


# As in Safari, the sheet opens only during a tap, and a backup is ready only after its tap.
HOME_SCREEN = """
  navigator.standalone = true;
  navigator.canShare = ({ files }) => files.length > 0;
  navigator.share = async ({ files: [file] }) => {
    if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
    if (window.declines) throw new DOMException("", "AbortError");
    window.shared = [file.name, await file.text()];
  };"""


def test_an_app_on_an_iphones_home_screen_offers_the_share_sheet(visit):
    player = visit(PHONE, before=lambda page: page.add_init_script(HOME_SCREEN))
    player.page.on("download", lambda _: pytest.fail("It tried to download"))
    player.restore(backup([result(1)]))
    player.button("Settings").click()
    for declines, words in (
        (True, "No backup was saved."),
        (False, "Check that it arrived"),
    ):
        player.page.evaluate("declines => { window.declines = declines; }", declines)
        player.button("Back up to a file").click()
        expect(player.page.get_by_role("dialog", name="Your file is ready")).to_be_visible()
        player.button("Save or share").click()
        expect(player.dialog.get_by_role("status")).to_contain_text(words)
    name, content = player.page.evaluate("shared")
    assert (name[:17], json.loads(content)["records"]) == ("quietfield-backup", [result(1)])


def test_a_question_about_a_reset_waits_if_settings_has_been_closed(player):
    player.restore(backup([result(1)]))
    held = []
    player.page.context.route("**/assets/storage-worker-*.js", lambda route: held.append(route))
    choose_file(player, WITH_RESET)
    player.button("Close").click()
    player.page.context.unroute_all()
    player.button("Finish restoring").click()
    expect(player.button("Keep my results")).to_be_visible()


@pytest.mark.thorough
def test_a_restored_game_against_bots_is_offered_at_once(visit, address):
    first, second = (arrive(visit, address, "hearts/") for _ in range(2))
    first.alone().answer(first.until_asked())
    second.restore(first.back_up())
    expect(second.button("Continue against bots")).to_be_visible()
