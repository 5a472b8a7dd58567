"""Ways into the review, and what it shows."""

from playwright.sync_api import expect

from tests.browser.player import SEARCH_MS


def measures(player):
    figures = player.dialog.locator("[data-measure]")
    figures.first.wait_for()
    return dict(figures.evaluate_all("all => all.map(i => [i.dataset.measure, i.textContent])"))


def press(player, *names):
    for name in names:
        player.button(name).first.click()
    return player


def watching(player, caption=""):
    panel = player.page.get_by_role("region", name="Replay")
    expect(panel.locator(".caption")).to_contain_text(caption, timeout=SEARCH_MS)
    return panel


def downloaded(player, button):
    with player.page.expect_download() as download:
        player.button(button).click()
    return download.value.path().read_bytes()


def pick(player, content, name="game.avf"):
    with player.page.expect_file_chooser() as chooser:
        player.button("Open a file").click()
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    chooser.value.set_files(file if isinstance(content, bytes) else content)


def drop(player, content, name="game"):
    player.page.evaluate(
        """([bytes, name]) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        [list(content), name],
    )


def imported(player, source, wait=True):
    """Import a folder, or a list of files, and return the line that says how that went."""
    with player.page.expect_file_chooser() as chooser:
        player.button("Import files" if isinstance(source, list) else "Import a folder").click()
    chooser.value.set_files(source)
    status = player.dialog.get_by_role("region", name="Import").get_by_role("status")
    if wait:
        expect(status).to_contain_text("imported.", timeout=60_000)
    return status


def paste(player, text):
    player.page.evaluate(
        """(text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", text);
          const event = new ClipboardEvent("paste", { clipboardData, bubbles: true });
          document.body.dispatchEvent(event);
        }""",
        text,
    )
