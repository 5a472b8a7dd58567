"""The .deb and the tarball, which hold the same folder."""

import functools
import io
import os
import shutil
import time
from pathlib import Path
from xml.sax.saxutils import escape

import licences
import staging
from PIL import Image
from staging import LINUX_HOME, PYTHON, ROOT, Job, fill, run

from quietfield import __version__
from quietfield.desktop import APP_ID
from quietfield.server.site import load_site, load_words

_TEMPLATES = ROOT / "packaging/linux"
_COMMAND = "quietfield-desktop"
_QT_EXTRAS = [
    "Qt/libexec/QtWebEngineProcess",
    "Qt/plugins/iconengines/*",
    "Qt/plugins/imageformats/libqsvg.so",
    "Qt/plugins/platforminputcontexts/libcompose*",
    "Qt/plugins/platforminputcontexts/libibus*",
    "Qt/plugins/platforms/libqwayland*",
    "Qt/plugins/platforms/libqxcb.so",
    "Qt/plugins/platformthemes/*",
    "Qt/plugins/wayland-decoration-client/*",
    "Qt/plugins/wayland-graphics-integration-client/*wayland-egl.so",
    "Qt/plugins/wayland-shell-integration/libxdg-shell.so",
    "Qt/plugins/xcbglintegrations/*",
]
# Qt needs these, and many desktops lack them.
_SPARES = ("libxkbfile", "xcb-util-cursor", "xcb-util-keysyms", "xcb-util-wm")
_SPARE_FILES = [
    "libxkbfile.so.1",
    *(f"libxcb-{name}.so.?" for name in "cursor icccm image keysyms render-util util".split()),  # noqa: SIM905
]
_ICON_SIDES = (16, 24, 32, 48, 64, 128, 256)


def deb(job: Job) -> Path:
    root = job.work / "deb"
    home = root / LINUX_HOME.lstrip("/")
    _lay_out(job, home, with_spares=False)
    (home / "share").rename(root / "usr/share")
    (root / "usr/bin").mkdir()
    (root / "usr/bin" / _COMMAND).symlink_to(f"../lib/quietfield/{_COMMAND}")
    (notes := root / "usr/share/doc/quietfield").mkdir(parents=True)
    (notes / "licences").symlink_to("../../../lib/quietfield/licences")
    others = f"\nThe licences of what it bundles are in {LINUX_HOME}/licences.\n"
    (notes / "copyright").write_text((ROOT / "LICENSE").read_text("utf-8") + others, "utf-8")
    size = str(staging.kilobytes_in(root))
    fill(_TEMPLATES / "control", root / "DEBIAN/control", VERSION=__version__, SIZE=size)
    _open_to_all(root)
    built = job.work / f"quietfield_{__version__}_amd64.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z6", "--build", root, built)
    return built


def tarball(job: Job) -> Path:
    home = job.work / "tarball/quietfield"
    _lay_out(job, home, with_spares=True)
    for name in ("add-to-menu", "README.txt"):
        fill(_TEMPLATES / name, home / name, ID=APP_ID, VERSION=__version__)
    _open_to_all(home)
    built = job.work / f"quietfield-{__version__}-linux-x86_64.tar.xz"
    squeeze = "--use-compress-program=xz -T0 -6"
    anonymous = ["--owner=0", "--group=0", "--numeric-owner", "--sort=name"]
    run("tar", "--create", squeeze, *anonymous, "--file", built, home.name, cwd=home.parent)
    return built


def _lay_out(job: Job, home: Path, with_spares: bool) -> None:
    python, taken = _python(job)
    shutil.copytree(python, home / "python", copy_function=os.link)
    packages = home / f"python/lib/python{PYTHON}/site-packages"
    sources = {staging.fetch_python(job, "linux-64"): taken}
    if with_spares:
        spares = staging.fetch_python(job, "linux-64", *_SPARES)
        sources[spares] = staging.matching(spares / "lib", _SPARE_FILES)
        (home / "python/spare").mkdir()
        for library in sources[spares]:
            # Chromium's own processes need this one, and they run no Python.
            is_for_qt = "xkbfile" in library.name
            shutil.copy(
                library, packages / "PySide6/Qt/lib" if is_for_qt else home / "python/spare"
            )
        shutil.copy(_TEMPLATES / "spare_libraries.py", packages / "sitecustomize.py")
    licences.gather(job, home / "licences", packages, dict(sources))
    fill(_TEMPLATES / _COMMAND, home / _COMMAND, PYTHON=PYTHON)
    _describe(job, home / "share")


@functools.cache
def _python(job: Job) -> tuple[Path, list[Path]]:
    """Return Python with the app in it, and the files of conda-forge's that it holds."""
    source, python = staging.fetch_python(job, "linux-64"), job.work / "linux-python"
    library, program = python / f"lib/python{PYTHON}", source / f"bin/python{PYTHON}"
    staging.copy_standard_library(source / f"lib/python{PYTHON}", library)
    modules = list(library.glob("lib-dynload/*.so"))
    # The system's graphics drivers would be given a bundled libgcc too, and may need their own.
    needed = staging.reached_from([program, *modules], [source / "lib"])
    taken = [program, *(path for path in needed if "libgcc" not in path.name)]
    for path in taken:
        (python / path.parent.name).mkdir(exist_ok=True)
        modules.append(Path(shutil.copy(path, python / path.parent.name)))
    run("strip", "--strip-unneeded", *modules)

    packages = library / "site-packages"
    staging.install_app(job, "x86_64-manylinux_2_28", packages)
    staging.prune_qt(packages, _QT_EXTRAS)
    sdl = packages / "sdl2dll/dll"
    staging.keep_only(sdl, set(staging.matching(sdl, ["libSDL2-2*"])))
    staging.remove(packages, "pysdl2_dll-*/licenses/libs/SDL2_*")
    staging.compile_ahead(job, library)
    return python, taken


def write_menu_entry(share: Path) -> None:
    """Write the menu entry, with an action for each game, and the type of file that it opens."""
    # A menu names a language as the system's locales do.
    words = {
        f"[{tag.replace('-Hans', '-CN').replace('-', '_')}]": one
        for tag, one in load_words().items()
    }
    words = {tag.replace("[en]", ""): one for tag, one in words.items()}
    actions = [
        f"\n[Desktop Action {game}]\nExec=quietfield-desktop {game}\n"
        + "\n".join(f"Name{tag}={one['games'][game]}" for tag, one in words.items())
        for game in words[""]["games"]
    ]
    fill(
        _TEMPLATES / "entry.desktop",
        share / f"applications/{APP_ID}.desktop",
        ID=APP_ID,
        COMMENTS="\n".join(
            f"Comment{tag}={one['desktop']['summary']}" for tag, one in words.items()
        ),
        GAMES="".join(f"{game};" for game in words[""]["games"]),
        ACTIONS="\n".join(actions),
    )
    fill(_TEMPLATES / "replays.xml", share / f"mime/packages/{APP_ID}.xml")


def _describe(job: Job, share: Path) -> None:
    """Write what menus and software centres read."""
    write_menu_entry(share)
    facts = {"ID": APP_ID, "VERSION": __version__, "DATE": time.strftime("%Y-%m-%d")}
    target = share / f"metainfo/{APP_ID}.metainfo.xml"
    fill(_TEMPLATES / "metainfo.xml", target, HOMEPAGE=escape(job.homepage), **facts)
    files, icons = load_site().files, share / "icons/hicolor"
    (icons / "scalable/apps").mkdir(parents=True)
    (icons / f"scalable/apps/{APP_ID}.svg").write_bytes(files["icon.svg"].plain)
    picture = Image.open(io.BytesIO(files["icon-512.png"].plain))
    for side in _ICON_SIDES:
        (folder := icons / f"{side}x{side}/apps").mkdir(parents=True)
        picture.resize((side, side), Image.Resampling.LANCZOS).save(folder / f"{APP_ID}.png")


def _open_to_all(root: Path) -> None:
    """Whatever the builder's umask is, everyone may read the files, and only their owner write."""
    run("chmod", "-R", "u=rwX,go=rX", root)
