"""The Linux menu entry, as the desktop's own tools read it."""

import importlib
import os
import shutil
import subprocess

import pytest

from quietfield.desktop import APP_ID
from tests.deploy.programs import run
from tests.engine.minesweeper.files import writing
from tests.machine import ROOT, needs

pytestmark = pytest.mark.thorough
THEIRS = """<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
<mime-type type="application/x-theirs"><glob pattern="*.rmv"/></mime-type></mime-info>"""


def test_the_entry_has_six_actions_and_leaves_a_file_type_to_a_program_that_has_it(
    tmp_path, monkeypatch
):
    needs("gio", "update-mime-database")
    monkeypatch.syspath_prepend(ROOT / "packaging")
    for_linux, staging = map(importlib.import_module, ("for_linux", "staging"))
    home, share = tmp_path / "my games", tmp_path / "share"
    for_linux.write_menu_entry(home / "share")
    (home / "share/icons").mkdir()
    staging.fill(ROOT / "packaging/linux/add-to-menu", home / "add-to-menu", ID=APP_ID)
    (share / "mime/packages").mkdir(parents=True)
    (share / "mime/packages/theirs.xml").write_text(THEIRS)
    environment = os.environ | {"XDG_DATA_HOME": str(share)}
    run(shutil.which("sh"), home / "add-to-menu", env=environment)

    entry = share / f"applications/{APP_ID}.desktop"
    run("desktop-file-validate", entry)
    lines = entry.read_text(encoding="utf-8").splitlines()
    asked = [line.rpartition('desktop" ')[2] for line in lines if line.startswith("Exec=")]
    assert asked == ["%f", "minesweeper", "freecell", "klondike", "spider", "hearts", "spades"]
    assert "Name[zh_CN]=扫雷" in lines

    def kind_of(name, content):
        (tmp_path / name).write_bytes(content)
        asking = ["gio", "info", "--attributes=standard::content-type", tmp_path / name]
        return subprocess.check_output(asking, env=environment, text=True).split()[-1]

    assert kind_of("game.avf", writing.avf()) == "application/x-minesweeper-replay"
    assert kind_of("game.mvf", b"\x11\x4d\0\0") == "application/x-minesweeper-replay"
    assert kind_of("film.avf", b"RIFF\0\0\0\0AVI LIST").startswith("video/")
    assert kind_of("game.rmv", writing.rmv(1)) == "application/x-theirs"
