"""Gathers the licence of everything that a package bundles, and writes an index of them."""

import functools
import importlib.metadata
import json
import lzma
import os
import re
import shutil
import urllib.request
from collections.abc import Iterable
from pathlib import Path

from staging import ROOT, Job, fill, matching, run

# PySide6's wheels carry no notices. Qt's manuals do, and Debian packages those.
_MIRROR = os.environ.get("DEBIAN_MIRROR", "http://deb.debian.org/debian")
_SUITE = "trixie"
_QT_MANUALS = ("base", "declarative", "positioning", "svg", "wayland", "webengine")
_NOTICE_PAGES = ("*-attribution-*.html", "qtwebengine-3rdparty-*.html")
_QT_WHEELS = ("pyside6", "shiboken6")


def gather(job: Job, folder: Path, packages: Path, taken: dict[Path, Iterable[Path]]) -> None:
    """`taken` gives each conda environment, and the files that were copied from it."""
    shutil.copytree(_qt_notices(job), folder / "Qt")
    for name in ("LICENSE", "THIRD_PARTY_NOTICES.md"):
        shutil.copy(ROOT / name, folder / f"{Path(name).stem}.txt")
    rows = [row for item in taken.items() for row in _from_conda(folder, *item)]
    rows += _from_wheels(folder, packages)
    qt = importlib.metadata.Distribution.at(matching(packages, ["[Pp]y[Ss]ide6-*"])[0]).version
    table = "\n".join(f"  {row}" for row in sorted(rows, key=str.lower))
    fill(ROOT / "packaging/licences.txt", folder / "README.txt", QT=qt, OTHERS=table)


def _from_conda(folder: Path, environment: Path, files: Iterable[Path]) -> list[str]:
    names = {path.relative_to(environment).as_posix() for path in files}
    rows = []
    for record in environment.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if names & set(package["files"]):
            texts = Path(package["extracted_package_dir"], "info/licenses")
            shutil.copytree(texts, folder / package["name"])
            rows.append(f"{package['name']} {package['version']}")
    return rows


def _from_wheels(folder: Path, packages: Path) -> list[str]:
    rows = []
    for record in packages.glob("*.dist-info"):
        wheel = importlib.metadata.Distribution.at(record)
        if not wheel.name.lower().startswith(("quietfield", *_QT_WHEELS)):
            shutil.copytree(matching(record, ["licenses"])[0], folder / wheel.name)
            rows.append(f"{wheel.name} {wheel.version}")
    return rows


@functools.cache
def _qt_notices(job: Job) -> Path:
    notices, manuals = job.work / "qt-notices", job.work / "qt-manuals"
    notices.mkdir()
    wanted = [f"qt6-{name}-doc-html" for name in _QT_MANUALS] + ["base-files"]
    index = lzma.decompress(_fetch(f"dists/{_SUITE}/main/binary-amd64/Packages.xz")).decode()
    for name in wanted:
        file = re.search(rf"^Filename: (\S+/{name}_\S+)", index, re.MULTILINE)
        if not file:
            raise FileNotFoundError(f"Debian {_SUITE} has no package {name}")
        (job.work / "manual.deb").write_bytes(_fetch(file[1]))
        run("dpkg-deb", "--extract", job.work / "manual.deb", manuals)
    for page in matching(manuals, [f"**/{pattern}" for pattern in _NOTICE_PAGES]):
        shutil.copy(page, notices)
    for name in ("LGPL-3", "GPL-3", "LGPL-2.1"):
        shutil.copy(manuals / "usr/share/common-licenses" / name, notices / f"{name}.txt")
    return notices


def _fetch(path: str) -> bytes:
    with urllib.request.urlopen(f"{_MIRROR}/{path}", timeout=120) as reply:
        return bytes(reply.read())
