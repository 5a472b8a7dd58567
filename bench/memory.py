"""Memory after 1,000 Expert games, against the same page after 100."""

from itertools import pairwise

from bench.rig import Rig, report
from tests.browser.player import eventually

# Ten flags, then clicks at random until the game ends, then F2.
PLAY = """async (games) => {
  const grid = document.querySelector("[role=grid]");
  const click = (button) => {
    const cells = grid.querySelectorAll("[data-state=covered]");
    const cell = cells[Math.floor(Math.random() * cells.length)];
    const { x, y } = cell.getBoundingClientRect();
    const event = { button, bubbles: true, clientX: x + 4, clientY: y + 4 };
    for (const type of ["mousedown", "mouseup"]) cell.dispatchEvent(new MouseEvent(type, event));
  };
  for (let game = 0; game < games; game++) {
    for (let flag = 0; flag < 10; flag++) click(2);
    while (!/won|lost/.test(grid.dataset.status)) click(0);
    await new Promise(requestAnimationFrame);
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "F2", bubbles: true }));
    await new Promise(requestAnimationFrame);
  }
}"""
# The engine's memory is not part of the JavaScript heap, so catch it as it is made.
CATCH_MEMORY = """{
  const real = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await real(...given);
    window.memory = Object.values(made.instance.exports).find(e => e instanceof WebAssembly.Memory);
    return made;
  };
}"""


def run(rig: Rig) -> None:
    with rig.visit() as player:
        page = player.page
        page.add_init_script(CATCH_MEMORY)
        player.reload().choose("Expert")
        devtools = page.context.new_cdp_session(page)
        totals = []
        for before, played in pairwise((0, 100, 500, 1000)):
            page.evaluate(PLAY, played - before)
            # These games come faster than they can be stored.
            eventually(lambda: len(player.records("result")), played, 120)
            player.wait(1000)
            for _ in range(3):
                devtools.send("HeapProfiler.collectGarbage")
            heap = devtools.send("Runtime.getHeapUsage")
            script = heap["usedSize"] + heap["embedderHeapUsedSize"]
            engine = page.evaluate("memory.buffer.byteLength")
            dom = devtools.send("Memory.getDOMCounters")
            totals.append(script + engine)
            report(
                f"after {played} games: "
                f"script and DOM {script / 1e6:.2f} MB, "
                f"engine {engine / 1e6:.2f} MB, "
                f"{dom['nodes']} nodes, {dom['jsEventListeners']} listeners"
            )
    report(f"{totals[-1] / totals[0]:.3f} times the memory", totals[-1] < 1.05 * totals[0])
