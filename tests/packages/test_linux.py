import subprocess

import pytest

from quietfield import __version__
from quietfield.desktop import APP_ID
from tests.browser.desktop.app import TITLE, App, data_in
from tests.packages import story
from tests.packages.release import DROPPED_FILE
from tests.packages.roots import HOME, Root
from tests.translating import driving_in

pytestmark = pytest.mark.timeout(1800)
ENTRY = f"applications/{APP_ID}.desktop"
# A desktop with a web browser has these. The spare libraries are left out on purpose.
DESKTOP = """
    fonts-dejavu-core libasound2t64 libatomic1 libdbus-1-3 libegl1 libgbm1 libgl1 libglib2.0-bin
    libgssapi-krb5-2 libnss3 libxcb-shape0 libxcomposite1 libxdamage1 libxi6 libxkbcommon-x11-0
    libxrandr2 libxtst6 libfontconfig1 libxfixes3 libxcb-render0
    desktop-file-utils shared-mime-info
"""


def from_menu(playwright, screen, root, entry, **env):
    # The pipe keeps this running until the app has ended.
    command = root.command("sh", "-c", 'gio launch "$0" | cat', entry)
    return App(playwright, screen, root.env | env, command)


def double_click_a_replay(playwright, screen, root, shot):
    story.write_replay(root / (replay := f"{HOME}/a good game.avf"))
    command = root.command("sh", "-c", 'gio open "$0" | cat', replay)
    app = App(playwright, screen, root.env, command)
    story.shows_the_replay(app, shot)
    app.close()


def test_the_deb(playwright, screen, scratch, package, released, site):
    root = Root(scratch, "debian")
    root.apt("update")
    root.apt("install", root.take(released("deb")))
    assert list(root.path.glob(f"usr/lib/quietfield/**/{DROPPED_FILE}"))
    root.apt("install", "libglib2.0-bin")

    def launch(**env):
        return from_menu(playwright, screen, root, f"/usr/share/{ENTRY}", **env)

    app = launch()
    left = story.settle_in(app, site, "deb-released")
    app.close()

    root.apt("install", root.take(package("deb")))
    assert root.run("dpkg-query", "--show", "quietfield").split()[1] == __version__
    assert not list(root.path.glob(f"usr/lib/quietfield/**/{DROPPED_FILE}"))
    assert not list(root.path.glob("usr/bin/python*"))
    # Qt does without GTK's dialogs where there is no GTK.
    binaries = "find /usr/lib/quietfield -name '*.so*' ! -name 'libqgtk3.so' ! -name '*.pyc'"
    assert "not found" not in root.run("sh", "-c", f"{binaries} -exec ldd {{}} +")
    root.apt("install", "desktop-file-utils", "appstream", "shared-mime-info")
    assert root.run("desktop-file-validate", f"/usr/share/{ENTRY}") == ""
    metainfo = f"/usr/share/metainfo/{APP_ID}.metainfo.xml"
    root.run("appstreamcli", "validate", "--no-net", metainfo)
    assert (root / f"usr/share/icons/hicolor/48x48/apps/{APP_ID}.png").exists()
    story.carries_licences(root / "usr/share/doc/quietfield/licences")
    app = story.finds(launch(), left, "deb-upgraded")
    assert '"quietfield"' in screen.run("xprop", "-id", app.window, "WM_CLASS")
    story.plays_the_card_games(app, site, "deb")
    app.close()
    double_click_a_replay(playwright, screen, root, "deb-replay")

    app = launch(LC_ALL="de_DE.UTF-8", LANGUAGE="de")
    with driving_in("de"):
        app.press("Settings").press("Back up to a file")
    screen.focus(screen.window("Datei speichern"))
    screen.shoot("deb-german")
    screen.answer("Datei speichern")
    app.close()

    root.apt("purge", "quietfield")
    assert not list((root / "usr").rglob("*uietfield*"))
    assert any((data_in(root / HOME) / "saves").iterdir())
    assert "Traceback" not in (data_in(root / HOME) / "log.txt").read_text()


def test_the_tarball(playwright, screen, scratch, package, released, site):
    root = Root(scratch, "debian")
    root.apt("update")
    root.apt("install", "xz-utils")
    root.run("mkdir", f"{HOME}/old")
    for tarball, folder in [(released("tarball"), f"{HOME}/old"), (package("tarball"), HOME)]:
        root.run("tar", "--extract", "--file", root.take(tarball), "--directory", folder)
    story.carries_licences(root / HOME / "quietfield/licences")
    # With none of a desktop's libraries, there is not even a dialog to show.
    root.env |= screen.env
    said = root.run(f"{HOME}/quietfield/quietfield-desktop", status=2)
    assert "cannot open shared object file" in said

    root.apt("install", *DESKTOP.split())
    assert not list(root.path.glob("usr/lib/*/libxcb-cursor*"))
    command = root.command(f"{HOME}/old/quietfield/quietfield-desktop")
    app = App(playwright, screen, root.env, command)
    left = story.settle_in(app, site, "tarball-released")
    app.close()

    moved = f'{HOME}/100% "my" $games, Zoë; old'
    root.run("mv", f"{HOME}/quietfield", moved)
    root.run(f"{moved}/add-to-menu")
    entry = f"{HOME}/.local/share/{ENTRY}"
    app = story.finds(from_menu(playwright, screen, root, entry), left, "tarball-upgraded")
    story.plays_the_card_games(app, site, "tarball")
    app.close()
    double_click_a_replay(playwright, screen, root, "tarball-replay")
    root.run(f"{moved}/add-to-menu", "--remove")
    assert not list((root / HOME / ".local").rglob(f"{APP_ID}*"))

    root.apt("remove", "libnss3")
    with subprocess.Popen(root.command(f"{moved}/quietfield-desktop"), env=root.env) as failing:
        screen.focus(screen.window(TITLE))
        screen.shoot("tarball-cannot-start")
        screen.answer(TITLE)
    assert failing.returncode == 2
