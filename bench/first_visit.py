"""Bytes on the wire, headers included, before the board is drawn and before it is playable."""

from typing import Any

from bench.rig import MILESTONES, Rig, report
from tests.browser.player import PHONE, Player
from tests.machine import PLAIN_HOST

# A poor mobile connection: 1.6 Mbit/s and 150 ms.
SLOW = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 90_000}


def measure(rig: Rig, name: str, address: str) -> None:
    context = rig.browser.new_context(**PHONE)
    page = context.new_page()
    page.add_init_script(MILESTONES)
    devtools = context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", SLOW)
    sent: dict[str, dict[str, Any]] = {}
    loads: list[dict[str, Any]] = []
    devtools.on("Network.requestWillBeSent", lambda e: sent.update({e["requestId"]: e}))
    devtools.on("Network.loadingFinished", lambda load: loads.append(load))
    page.goto(address)
    Player(page).ready()
    page.wait_for_timeout(500)
    origin, drawn, ready = page.evaluate("[performance.timeOrigin, drawnAt, readyAt]")
    context.close()

    def received_by(ms: float) -> int:
        first = next(iter(sent.values()))
        deadline = (origin + ms) / 1000 - first["wallTime"] + first["timestamp"]
        return sum(load["encodedDataLength"] for load in loads if load["timestamp"] <= deadline)

    # A file still on its way when the game becomes playable counts too.
    asked = {key for key, request in sent.items() if request["wallTime"] * 1000 < origin + ready}
    needed = sum(load["encodedDataLength"] for load in loads if load["requestId"] in asked)
    for stage, ms, size, target in [
        ("drawn", drawn, received_by(drawn), 30_000),
        ("playable", ready, needed, 300_000),
    ]:
        report(f"{name}: {stage} with {size:,} of {target:,} bytes, at {ms:.0f} ms", size <= target)


def run(rig: Rig) -> None:
    measure(rig, "Brotli", rig.address)
    measure(rig, "gzip (plain HTTP)", rig.address.replace("127.0.0.1", PLAIN_HOST))
