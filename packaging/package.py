"""Builds the desktop packages into dist/: `uv run packaging/package.py [deb] [tarball] [windows]`.

With no name, it builds all three. See docs/packaging.md.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import for_linux
import for_windows
from staging import ROOT, Job, run

LARGEST_BYTES = 150_000_000
BUILDERS = {"deb": for_linux.deb, "tarball": for_linux.tarball, "windows": for_windows.installer}
TOOLS = {
    "deb": {"dpkg-deb": "dpkg"},
    "tarball": {"xz": "xz-utils"},
    "windows": {"makensis": "nsis", for_windows.COMPILER: "gcc-mingw-w64-x86-64"},
}
ALWAYS = {"objdump": "binutils", "dpkg-deb": "dpkg"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", metavar="KIND", help=", ".join(BUILDERS))
    parser.add_argument("--into", type=Path, default=ROOT / "dist", help="instead of dist/")
    # AppStream data is not valid without one.
    parser.add_argument("--homepage", default="https://quietfield.example/", help="your site")
    options = parser.parse_args()
    kinds = options.kinds or list(BUILDERS)
    if unknown := set(kinds) - set(BUILDERS):
        parser.error(f"no package {', '.join(unknown)}. There are: {', '.join(BUILDERS)}")
    needed = ALWAYS | {tool: name for kind in kinds for tool, name in TOOLS[kind].items()}
    if absent := {name for tool, name in needed.items() if not shutil.which(tool)}:
        parser.error(f"a tool is missing. On Debian: apt install {' '.join(sorted(absent))}")
    if not shutil.which("micromamba"):
        parser.error("micromamba is missing. It fetches the Python that goes into each package")

    options.into.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="quietfield-") as folder:
        job = Job(Path(folder), options.homepage)
        run("uv", "build", "--quiet", "--wheel", "--out-dir", job.work, ROOT)
        for kind in dict.fromkeys(kinds):
            print(f"Building the {kind} package", flush=True)
            built = BUILDERS[kind](job)
            size = built.stat().st_size
            if size > LARGEST_BYTES:
                sys.exit(f"{built.name} is {size / 1e6:.0f} MB, over the limit of 150")
            print(f"{shutil.move(built, options.into / built.name)}: {size / 1e6:.1f} MB")


if __name__ == "__main__":
    try:
        main()
    except (subprocess.CalledProcessError, OSError) as error:
        sys.exit(f"The build failed: {error}")
