"""The tarball's `sitecustomize`: loads a spare copy of each library that the system lacks."""

import contextlib
import ctypes
import sys
from pathlib import Path


def _load_spares() -> None:
    # Each comes after those that it needs.
    for name in ("xcb-util", "xcb-image", "xcb-render-util", "xcb-"):
        for spare in Path(sys.prefix, "spare").glob(f"lib{name}*"):
            try:
                ctypes.CDLL(spare.name)
            except OSError:
                # If this fails too, Qt says what is missing.
                with contextlib.suppress(OSError):
                    ctypes.CDLL(str(spare))


_load_spares()
