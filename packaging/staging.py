"""What every package starts from: conda-forge's Python, the app, and only the Qt that it uses."""

import re
import shutil
import subprocess
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHON = "3.12"
# Compiled into Python's libraries as their home. The build's own folder would be one that another
# user of the player's machine could make, and put certificates in.
LINUX_HOME = "/usr/lib/quietfield"

_SPARE_LIBRARY = (
    "__phello__ config-* curses dbm ensurepip idlelib lib2to3 pydoc_data site-packages sqlite3 "
    "test tkinter turtledemo venv __pycache__"
)
SPARE_MODULES = (
    "_crypt* _ctypes_test* _curses* _dbm* _gdbm* _msi* _sqlite3* _test* _tkinter* _uuid* "
    "_xx* nis* ossaudiodev* readline* xx* *.ico"
)
_QT_MODULES = "Core Gui Network PrintSupport WebChannel WebEngineCore WebEngineWidgets Widgets"
_QT_DATA = [
    "__init__.py",
    "_config.py",
    "_git_pyside_version.py",
    "support/*.py",
    "**/resources/icudtl.dat",
    "**/resources/qtwebengine_resources.pak",
    "**/resources/qtwebengine_resources_?00p.pak",
    "**/resources/v8_context_snapshot.bin",
    "**/qtwebengine_locales/en-US.pak",
    # The buttons and labels of Qt's own dialogs, in the site's languages.
    *(f"**/qtbase_{name}.qm" for name in ("ar", "de", "es", "fr", "ja", "pt_BR", "ru", "zh_CN")),
]


@dataclass(frozen=True)
class Job:
    work: Path
    homepage: str


def run(*command: object, cwd: Path = ROOT) -> None:
    subprocess.run(list(map(str, command)), cwd=cwd, check=True)


def fetch_python(job: Job, platform: str, *others: str) -> Path:
    folder = job.work / "-".join([platform, *others])
    if not folder.exists():
        home = ["--relocate-prefix", f"{LINUX_HOME}/python"] if platform == "linux-64" else []
        source = ["--platform", platform, "--override-channels", "--channel", "conda-forge"]
        wanted = others or [f"python={PYTHON}"]
        run("micromamba", "create", "--yes", "--quiet", "--prefix", folder, *source, *home, *wanted)
    return folder


def copy_standard_library(source: Path, target: Path) -> None:
    spare = shutil.ignore_patterns(*_SPARE_LIBRARY.split(), *SPARE_MODULES.split())
    shutil.copytree(source, target, ignore=spare)


def install_app(job: Job, platform: str, packages: Path) -> None:
    """Install the app without the server's and the command line's dependencies."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    install = ["uv", "pip", "install", "--quiet", "--link-mode=copy", "--only-binary=:all:"]
    install += [f"--python-platform={platform}", f"--python-version={PYTHON}"]
    run(
        *install, "--target", packages, "platformdirs", *project["optional-dependencies"]["desktop"]
    )
    run(*install, "--target", packages, "--no-deps", *job.work.glob("*.whl"))
    # These name the build's folders, or files that are about to go.
    remove(packages, "bin", ".lock", "*.dist-info/RECORD", "*/direct_url.json", "*/uv_*.json")
    remove(packages, "quietfield/site/**/br", "quietfield/site/**/gzip", "shiboken6/*.lib")


def prune_qt(packages: Path, extras: Iterable[str]) -> None:
    """Keep the modules in use, the `extras`, and every library that those reach."""
    folder = packages / "PySide6"
    modules = [f"Qt{name}.{kind}" for name in _QT_MODULES.split() for kind in ("abi3.so", "pyd")]
    roots = [path for pattern in modules for path in folder.glob(pattern)]
    roots += matching(folder, extras)
    libraries = [folder, folder / "Qt/lib"]
    kept = {*roots, *reached_from(roots, libraries), *matching(folder, _QT_DATA)}
    keep_only(folder, kept)


def reached_from(binaries: Iterable[Path], folders: Iterable[Path]) -> set[Path]:
    """Return the libraries in `folders` that these load, directly or not. The first folder wins."""
    offered: dict[str, Path] = {}
    for path in (path for folder in folders for path in folder.glob("*")):
        offered.setdefault(path.name.lower(), path)
    found: set[Path] = set()
    waiting = list(binaries)
    while waiting:
        listing = subprocess.run(["objdump", "-p", waiting.pop()], capture_output=True, check=True)
        for name in re.findall(rb"(?:NEEDED|DLL Name:) +(\S+)", listing.stdout):
            if (library := offered.get(name.decode().lower())) and library not in found:
                found.add(library)
                waiting.append(library)
    return found


def compile_ahead(job: Job, folder: Path) -> None:
    """An installed app cannot write its own bytecode, and would compile at every start."""
    python = fetch_python(job, "linux-64") / f"bin/python{PYTHON}"
    options = ["-q", "-f", "-j0", "--invalidation-mode=unchecked-hash", "-s", folder]
    run(python, "-I", "-W", "ignore", "-m", "compileall", *options, folder)


def fill(template: Path, target: Path, **values: str) -> None:
    text = template.read_text(encoding="utf-8")
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(re.sub(r"@([A-Z]+)@", lambda name: values[name[1]], text), encoding="utf-8")
    shutil.copymode(template, target)


def matching(folder: Path, patterns: Iterable[str]) -> list[Path]:
    """Raise if a pattern finds nothing, which means that a new release has moved something."""
    found = {pattern: list(folder.glob(pattern)) for pattern in patterns}
    if absent := [pattern for pattern, paths in found.items() if not paths]:
        raise FileNotFoundError(f"{folder.name} has no {', '.join(absent)}")
    return [path for paths in found.values() for path in paths]


def keep_only(folder: Path, kept: set[Path]) -> None:
    for path in sorted(folder.rglob("*"), reverse=True):
        if not path.is_dir() and path not in kept:
            path.unlink()
        elif path.is_dir() and not any(path.iterdir()):
            path.rmdir()


def remove(folder: Path, *patterns: str) -> None:
    for path in [path for pattern in patterns for path in folder.glob(pattern)]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()


def kilobytes_in(folder: Path) -> int:
    return sum(path.lstat().st_size for path in folder.rglob("*")) // 1024
