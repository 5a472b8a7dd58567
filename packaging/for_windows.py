"""The Windows installer."""

import io
import shutil
from pathlib import Path

import licences
import staging
from PIL import Image
from staging import PYTHON, ROOT, Job, fill, run

from quietfield import __version__
from quietfield.server.site import load_site

COMPILER = "x86_64-w64-mingw32-gcc"
_TEMPLATES = ROOT / "packaging/windows"
_QT_EXTRAS = ["QtWebEngineProcess.exe", "plugins/platforms/qwindows.dll", "plugins/styles/*"]
_ICON_SIDES = (16, 20, 24, 32, 40, 48, 64, 256)


def installer(job: Job) -> Path:
    source, app = staging.fetch_python(job, "win-64"), job.work / "windows/app"
    packages = app / "Lib/site-packages"
    taken = _copy_python(source, app)
    staging.install_app(job, "x86_64-pc-windows-msvc", packages)
    staging.prune_qt(packages, _QT_EXTRAS)
    staging.compile_ahead(job, app / "Lib")
    licences.gather(job, app / "licences", packages, {source: taken})

    icon = Image.open(io.BytesIO(load_site().files["icon-512.png"].plain))
    icon.save(app.parent / "icon.ico", sizes=[(side, side) for side in _ICON_SIDES])
    # The installer's side panel, at twice its size for sharp screens, in the icon's own green.
    side = Image.new("RGBA", (328, 628), icon.getpixel((256, 8)))
    side.alpha_composite(icon.resize((280, 280), Image.Resampling.LANCZOS), (24, 120))
    side.convert("RGB").save(app.parent / "side.bmp")
    _compile_program(app)
    built = job.work / f"Quietfield-{__version__}-setup.exe"
    values = {"VERSION": __version__, "KILOBYTES": staging.kilobytes_in(app), "OUT": built}
    defines = [f"-D{name}={value}" for name, value in values.items()]
    run("makensis", "-V2", "-WX", "-NOCD", *defines, _TEMPLATES / "installer.nsi", cwd=app.parent)
    return built


def _copy_python(source: Path, app: Path) -> list[Path]:
    """Return the files of conda-forge's that were taken, beside the standard library."""
    staging.copy_standard_library(source / "Lib", app / "Lib")
    staging.copy_standard_library(source / "DLLs", app / "DLLs")
    core = staging.matching(source, ["python3*.dll"])
    needed = staging.reached_from(
        [*core, *app.glob("DLLs/*.pyd")], [source, source / "Library/bin"]
    )
    # Windows 10 has the C runtime itself.
    taken = [path for path in {*core, *needed} if not path.name.startswith(("api-ms-", "ucrt"))]
    for path in taken:
        shutil.copy(path, app)
    return taken


def _compile_program(app: Path) -> None:
    """Make Quietfield.exe, so that the taskbar and Task Manager show that, and not Python."""
    folder = app.parent
    numbers = ",".join([*__version__.split("."), "0"])
    fill(_TEMPLATES / "program.rc", folder / "program.rc", VERSION=__version__, NUMBERS=numbers)
    shutil.copy(_TEMPLATES / "program.manifest", folder)
    run(COMPILER.replace("gcc", "windres"), "program.rc", "resources.o", cwd=folder)
    parts = [_TEMPLATES / "program.c", "resources.o", app / f"python{PYTHON.replace('.', '')}.dll"]
    options = ["-municode", "-mwindows", "-Os", "-s", "-Wall", "-Werror", "-Wl,--stack,4194304"]
    run(COMPILER, *options, *parts, "-o", app / "Quietfield.exe", cwd=folder)
