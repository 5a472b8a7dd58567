"""A restore and a first upload of 50,000 results, and a restore's memory, against a release."""

import contextlib
import dataclasses
import json
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import expect

from bench.rig import Rig, report
from tests.browser.account.member import Member
from tests.browser.player import Player
from tests.browser.test_restoring import write_large_backup
from tests.machine import serving
from tests.making import backup, result
from tests.packages.release import run_in_a_clone
from tests.server.client import PASSWORD

RESULTS = 50_000
ROUNDS = 3


@contextlib.contextmanager
def serving_baseline(folder: Path) -> Iterator[str]:
    run_in_a_clone(folder, "uv", "sync", "--quiet", "--no-dev")
    with serving([next(folder.glob(".venv/*/quietfield*"))]) as address:
        yield address


def restore_seconds(player: Player, file: Path) -> float:
    """The time runs until Stats has counted them all."""
    began = time.monotonic()
    player.restore(file)
    assert player.played_and_won()[0] == RESULTS
    return time.monotonic() - began


def upload_seconds(player: Player) -> float:
    """The time runs from Create account until the Account button says that all is synced."""
    member = Member(player).press("Account").fill(username=str(time.time()), password=PASSWORD)
    began = time.monotonic()
    member.press("Create account")
    expect(member.indicator).to_have_attribute("data-sync", "synced", timeout=600_000)
    seconds = time.monotonic() - began
    exported = player.page.context.request.get(f"{player.page.url}api/v1/account/export").json()
    assert len(exported["records"]) == RESULTS
    return seconds


def compare(name: str, ours: list[float], theirs: list[float]) -> None:
    now, then = statistics.median(ours), statistics.median(theirs)
    report(
        f"{name}: {now:.1f} s against {then:.1f} s, {now / then:.2f} times, of 0.5", now <= then / 2
    )


def speed(sides: list[Rig], folder: Path) -> None:
    records = [result(number, ("won", "lost")[number % 2]) for number in range(RESULTS)]
    # The baseline writes a backup in order of id, and this version in order of time.
    for order in ("stamp", "id"):
        file = folder / "backup.json"
        file.write_text(json.dumps(backup(sorted(records, key=lambda record: record[order]))))
        restores: list[list[float]] = [[], []]
        uploads: list[list[float]] = [[], []]
        for _ in range(ROUNDS):
            for index, side in enumerate(sides):
                with side.visit() as player:
                    restores[index].append(restore_seconds(player, file))
                    if order == "stamp":
                        uploads[index].append(upload_seconds(player))
        compare(f"restore, in order of {order}", *restores)
        if order == "stamp":
            compare("first upload", *uploads)


def resident_mb(process: int) -> float:
    """Return a process's own memory, which leaves out the files that it has mapped."""
    with contextlib.suppress(OSError):
        for line in Path(f"/proc/{process}/status").read_text().splitlines():
            if line.startswith("RssAnon:"):
                return int(line.split()[1]) / 1000
    return 0


def growth_mb(player: Player, file: Path) -> dict[str, float]:
    """Return how far each kind of Chromium's processes grows while it restores a file."""
    browser = player.page.context.browser
    assert browser is not None
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]

    def sizes() -> dict[str, float]:
        return {
            kind: sum(resident_mb(found["id"]) for found in processes if found["type"] == kind)
            for kind in ("renderer", "browser")
        }

    before = peak = sizes()
    player.button("Settings").click()
    with player.page.expect_file_chooser() as chooser:
        player.button("Restore from a file").click()
    chooser.value.set_files(file)
    while "Added" not in (player.dialog.text_content() or ""):
        peak = {kind: max(peak[kind], size) for kind, size in sizes().items()}
        player.wait(100)
    return {kind: peak[kind] - before[kind] for kind in peak}


def memory(rig: Rig, folder: Path) -> None:
    growths = []
    for replays in (540, 2160):
        file = folder / "replays.json"
        write_large_backup(file, replays)
        with rig.visit() as player:
            growths.append(growth := growth_mb(player, file))
        report(
            f"a file of {file.stat().st_size / 1e6:.0f} MB: the page grows by "
            f"{growth['renderer']:.0f} MB, and the browser's own process by {growth['browser']:.0f}"
        )
    small, large = (growth["renderer"] for growth in growths)
    report(f"four times the file takes {large / small:.2f} times the memory", large < 1.5 * small)


def run(rig: Rig) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        memory(rig, folder)
        with serving_baseline(folder / "baseline") as address:
            speed([rig, dataclasses.replace(rig, address=address)], folder)
