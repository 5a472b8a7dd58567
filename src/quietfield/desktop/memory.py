"""What the app remembers outside the page, in small JSON files. See docs/formats.md."""

import json
import os
import threading
import time
from pathlib import Path
from typing import Any

from quietfield.desktop.log import note

VERSION = 1


def write_whole(path: Path, content: bytes, mode: int = 0o666) -> None:
    """Replace a file, such that a crash or a full disk leaves the old one."""
    part = path.with_name(f".quietfield-{os.getpid()}-{threading.get_ident()}.part")
    try:
        with open(part, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)


class Memory:
    """Fields that this release does not know are kept. A file that it cannot read is set aside."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()
        self._fields: dict[str, Any] = {"version": VERSION}
        try:
            found = json.loads(path.read_bytes())
        except FileNotFoundError:
            return
        except (ValueError, RecursionError):
            found = None
        if isinstance(found, dict) and found.get("version") == VERSION:
            self._fields = found
        else:
            aside = path.replace(path.with_suffix(f".unreadable-{time.time_ns()}.json"))
            note(f"{path.name} is damaged or from a newer release, and is kept as {aside.name}")

    def text(self, name: str) -> str:
        value = self._fields.get(name)
        return value if isinstance(value, str) else ""

    def keep(self, **changes: str) -> None:
        """Raise OSError, and change nothing, if the file cannot be written."""
        with self._lock:
            fields = self._fields | changes
            if fields != self._fields:
                write_whole(self._path, json.dumps(fields, indent=2).encode() + b"\n", 0o600)
                self._fields = fields
