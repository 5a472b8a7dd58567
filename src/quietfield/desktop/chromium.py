"""Starting Qt WebEngine, so that it keeps the saves and can reach nothing but the app."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtWebEngineCore import QWebEngineProfile, QWebEngineProfileBuilder

from quietfield.desktop import HOST
from quietfield.desktop.origin import Origin

_FLAGS = "QTWEBENGINE_CHROMIUM_FLAGS"
_CACHE_BYTES = 20_000_000


@contextlib.contextmanager
def flags_for(origin: Origin) -> Iterator[None]:
    """Set Chromium's flags while it starts. A browser opened later must not inherit them."""
    before = os.environ.get(_FLAGS)
    flags = [
        before or "",
        f'"--host-resolver-rules=MAP {HOST} 127.0.0.1:{origin.port},MAP * ~NOTFOUND"',
        "--no-proxy-server",
        # The clock is in localStorage, which otherwise waits up to a minute for the disk.
        "--enable-aggressive-domstorage-flushing",
        # V8 would spend a tenth of a second optimising MicroPython while the page is starting.
        "--js-flags=--wasm-tiering-budget=200000000",
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--no-sandbox")
    os.environ[_FLAGS] = " ".join(flags).strip()
    try:
        yield
    finally:
        del os.environ[_FLAGS]
        if before is not None:
            os.environ[_FLAGS] = before


def open_profile(origin: Origin, folder: Path, cache: Path) -> QWebEngineProfile:
    builder = QWebEngineProfileBuilder()
    builder.setPersistentStoragePath(str(folder / "saves"))
    builder.setCachePath(str(cache))
    builder.setHttpCacheMaximumSize(_CACHE_BYTES)
    # The relay holds the only cookies, and the first request would wait for their database.
    builder.setPersistentCookiesPolicy(
        QWebEngineProfile.PersistentCookiesPolicy.NoPersistentCookies
    )
    profile = builder.createProfile("quietfield")
    profile.setHttpUserAgent(f"{profile.httpUserAgent()} {origin.key}")
    return profile
