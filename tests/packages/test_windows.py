import subprocess

import pytest

from quietfield import __version__
from tests.browser.desktop.app import TITLE, App
from tests.browser.player import eventually
from tests.packages import release, story
from tests.packages.roots import HOME, Root

pytestmark = pytest.mark.timeout(1800)
WINE = "wine,wine64,fonts-dejavu-core,fonts-liberation,libgl1,libgl1-mesa-dri"
ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Quietfield"
CLASSES = r"HKCU\Software\Classes"
USER = f"{HOME}/.wine/drive_c/users/player"
PROGRAMS = f"{USER}/AppData/Local/Programs/Quietfield"
SHORTCUT = f"{USER}/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Quietfield.lnk"
DATA = f"{USER}/AppData/Local/quietfield"
# Without these, loading a page overflows Wine's stack.
FONTS = {
    "Sans": ("Arial", "Segoe UI", "Sans"),
    "Serif": ("Times New Roman",),
    "Mono": ("Courier New", "Consolas"),
}
# Wine has neither Chromium's sandbox nor a graphics card.
UNDER_WINE = {
    "QT_QUICK_BACKEND": "software",
    "QTWEBENGINE_CHROMIUM_FLAGS": "--no-sandbox --disable-gpu",
}


@pytest.fixture
def wine(screen, scratch):
    root = Root(scratch, "wine", WINE)
    root.env |= screen.env | {"WINEDLLOVERRIDES": "mscoree,mshtml=", "WINEDEBUG": "-all"}
    root.env |= {"USER": "player"}
    assert root.run("wine", "--version").startswith("wine-10")
    root.run("wine", "wineboot", "--init")
    for style, names in FONTS.items():
        for name in names:
            key = r"HKCU\Software\Wine\Fonts\Replacements"
            root.run("wine", "reg", "add", key, "/v", name, "/d", f"Liberation {style}", "/f")
    root.run("wineserver", "--wait")
    yield root
    subprocess.run(root.command("wineserver", "--kill"), env=root.env)
    for log in root.path.glob("home/**/log.txt"):
        print(log.read_text(errors="replace"))


def press_through(screen, title, shot, *keys):
    screen.focus(screen.window(title))
    screen.shoot(shot)
    screen.do("key", "--delay", 300, *keys)


def test_the_installer(playwright, screen, wine, package, released, site):
    # Wine's start cannot wait for a shortcut, but its server can wait for every program.
    start = wine.command("sh", "-c", 'wine start /unix "$0"; wineserver --wait')

    def launch(file=SHORTCUT):
        return App(playwright, screen, wine.env | UNDER_WINE, [*start, file])

    def version():
        return wine.run("wine", "reg", "query", ENTRY, "/v", "DisplayVersion").split()[-1]

    def opener(suffix):
        return wine.run("wine", "reg", "query", rf"{CLASSES}\{suffix}", "/ve").split()[-1]

    wine.run("wine", wine.take(released("windows")), "/S")
    assert version() == release.VERSION
    assert list((wine / PROGRAMS).rglob(release.DROPPED_FILE))
    app = launch()
    left = story.settle_in(app, site, "windows-released")
    # An upgrade refuses while the app is open.
    setup = wine.take(package("windows"))
    wine.run("wine", setup, "/S", status=2)
    app.close()

    wine.run("wine", "reg", "add", rf"{CLASSES}\.rmv", "/ve", "/d", "Another.Program", "/f")
    assert b'level="asInvoker"' in (wine / setup).read_bytes()[:300_000]
    (wine / SHORTCUT).unlink()
    with subprocess.Popen(wine.command("wine", setup), env=wine.env) as installing:
        press_through(screen, "Quietfield Setup", "windows-setup", "Return")
        eventually((wine / SHORTCUT).exists, True, 300)
        # The space unticks "Play now".
        press_through(screen, "Quietfield Setup", "windows-installed", "space", "Return")
    assert (installing.returncode, version()) == (0, __version__)
    assert sorted(path.name for path in (wine / PROGRAMS).iterdir()) == ["Uninstall.exe", "app"]
    assert not list((wine / PROGRAMS).rglob(release.DROPPED_FILE))
    assert (opener(".avf"), opener(".rmv")) == ("Quietfield.Replay", "Another.Program")
    story.carries_licences(wine / PROGRAMS / "app/licences")

    app = story.finds(launch(), left, "windows-upgraded")
    app.press("Resume").look_away()
    screen.do("windowminimize", app.window)
    eventually(lambda: screen.windows(TITLE), [])
    wine.run("wine", f"{PROGRAMS}/app/Quietfield.exe")
    eventually(lambda: screen.windows(TITLE), [app.window])
    app.look_again()
    assert app.pause_cover.count() == 1
    story.plays_the_card_games(app, site, "windows")
    app.close()
    story.write_replay(wine / (replay := f"{USER}/a good game.avf"))
    # Windows looks a file's type up in the user's registry too, but Wine only in the machine's.
    for key in (".avf", "Quietfield.Replay"):
        wine.run("wine", "reg", "copy", rf"{CLASSES}\{key}", rf"HKCR\{key}", "/s", "/f")
    app = launch(replay)
    for key in (".avf", "Quietfield.Replay"):
        wine.run("wine", "reg", "delete", rf"HKCR\{key}", "/f")
    story.shows_the_replay(app, "windows-replay")
    app.press("Settings").press("Back up to a file")
    press_through(screen, "^Save a file", "windows-saving", "Return")
    eventually(lambda: len(list((wine / HOME).rglob("quietfield-backup-*.json"))), 1)
    app.close()
    assert "Traceback" not in (wine / DATA / "desktop/log.txt").read_text(errors="replace")

    next((wine / PROGRAMS).rglob("Qt6WebEngineCore.dll")).unlink()
    with subprocess.Popen([*start, SHORTCUT], env=wine.env):
        press_through(screen, TITLE, "windows-cannot-start", "Return")

    wine.run("wine", f"{PROGRAMS}/Uninstall.exe")
    press_through(screen, "Quietfield Uninstall", "windows-uninstall", "Return")
    eventually((wine / SHORTCUT).exists, False, 120)
    press_through(screen, "Quietfield Uninstall", "windows-uninstalled", "Return")
    wine.run("wineserver", "--wait")
    assert not (wine / PROGRAMS).exists()
    wine.run("wine", "reg", "query", ENTRY, status=1)
    assert "Quietfield" not in (wine / HOME / ".wine/system.reg").read_text()
    assert "Quietfield.Replay" not in (wine / HOME / ".wine/user.reg").read_text()
    assert opener(".rmv") == "Another.Program"
    assert any((wine / DATA / "desktop/saves").iterdir())

    (wine / DATA / "accounts.db").touch()
    wine.run("wine", setup, "/S")
    wine.run("wine", f"{PROGRAMS}/Uninstall.exe", "/S", "/DELETESAVES")
    wine.run("wineserver", "--wait")
    assert [path.name for path in (wine / DATA).iterdir()] == ["accounts.db"]
