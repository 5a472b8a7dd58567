import os
import shutil
import time

import pytest

from quietfield import __version__
from tests.browser.desktop.screen import Screen
from tests.machine import ROOT, needs, serving
from tests.packages import release
from tests.packages.roots import CACHE

DIST = ROOT / "dist"
NAMES = {
    "deb": "quietfield_{}_amd64.deb",
    "tarball": "quietfield-{}-linux-x86_64.tar.xz",
    "windows": "Quietfield-{}-setup.exe",
}


@pytest.fixture
def screen():
    if os.geteuid():
        pytest.fail("These tests need root, to make their Debian systems")
    needs("debootstrap", "unshare", "import")
    with Screen() as screen:
        (folder := DIST / "screenshots").mkdir(parents=True, exist_ok=True)

        def shoot(name):
            # The window is drawn in software, and under Wine a frame can take two seconds.
            time.sleep(3)
            screen.run("import", "-window", "root", folder / f"{name}.png")

        screen.shoot = shoot
        yield screen


@pytest.fixture
def scratch(tmp_path):
    yield tmp_path
    # Each is over a gigabyte.
    shutil.rmtree(tmp_path)


@pytest.fixture
def package():
    """Return the package in dist/."""

    def package(kind):
        built = DIST / NAMES[kind].format(__version__)
        assert built.exists(), "Build the packages first: uv run packaging/package.py"
        assert built.stat().st_size <= 150_000_000
        return built

    return package


@pytest.fixture
def released(scratch):
    """Return the last release's package, which is built once and kept."""

    def released(kind):
        built = CACHE / release.COMMIT / NAMES[kind].format(release.VERSION)
        if not built.exists():
            build = ["uv", "run", "packaging/package.py", kind, "--into", built.parent]
            release.run_in_a_clone(scratch / "release", *build)
        return built

    return released


@pytest.fixture
def site():
    """The address of a server, for accounts and tables."""
    with serving() as address:
        yield address
