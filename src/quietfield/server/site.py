"""The built site: its files, each plain and compressed ahead of time."""

import functools
import hashlib
import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

BUILT = Path(__file__).parent.parent / "site"
# The compressions on offer, in order of preference.
ENCODINGS = ("br", "gzip")

# The types are listed here because `mimetypes` reads the Windows registry, which can make it report
# a script as plain text.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class SiteMissingError(Exception):
    """The package was installed without its site."""


@dataclass(frozen=True)
class SiteFile:
    content_type: str
    plain: bytes
    compressed: dict[str, bytes]

    @functools.cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.plain).hexdigest()[:16]


@dataclass(frozen=True)
class Site:
    files: dict[str, SiteFile]
    policy: str

    @property
    def security_headers(self) -> dict[str, str]:
        """The security headers that go with every reply."""
        return {
            "Content-Security-Policy": f"{self.policy}; frame-ancestors 'none'",
            "Cross-Origin-Resource-Policy": "same-origin",
            # Other sites get no Referer. This server does, and learns from it whether the page is
            # on HTTPS.
            "Referrer-Policy": "same-origin",
            "X-Content-Type-Options": "nosniff",
        }

    def headers_for(self, name: str) -> dict[str, str]:
        """Return the headers of one of the site's files, other than its type and its encoding."""
        headers = self.security_headers | {"Cache-Control": lifetime_of(name)}
        # Only a page or a worker runs under its own policy. Other assets get one that allows
        # nothing, because it is shorter, and a first visit has a byte budget.
        if name.startswith("assets/") and "-worker-" not in name:
            headers["Content-Security-Policy"] = "default-src 'none'; frame-ancestors 'none'"
        return headers


def file_name(path: str) -> str:
    return path + "index.html" if not path or path.endswith("/") else path


def lifetime_of(name: str) -> str:
    if name.endswith(".html"):
        # A page repeats the request's Host, so a shared cache must not give it to anyone else.
        return "private, no-cache"
    # A name under assets/ changes with its content, so it can be kept for good.
    return "public, max-age=31536000, immutable" if name.startswith("assets/") else "no-cache"


class Words(TypedDict):
    """The words of one language that Python needs. The build takes them from the catalogue."""

    desktop: dict[str, str]
    games: dict[str, str]
    reserved_names: list[str]


@functools.cache
def load_words() -> dict[str, Words]:
    words: dict[str, Words] = json.loads((BUILT / "words.json").read_bytes())
    return words


def load_site(folder: Path = BUILT, accounts: bool = False, desktop: bool = False) -> Site:
    """Read the whole site into memory. It is small, and no request then touches the disk.

    With `accounts` or `desktop`, a few files are replaced by the versions built for that mode.
    """
    if not (folder / "plain/index.html").is_file():
        raise SiteMissingError(
            f"The site's files are missing from {folder}. Install Quietfield again; "
            "in a clone, run: uv sync --reinstall-package quietfield"
        )
    encodings = () if desktop else ENCODINGS
    files = _read(folder, encodings)
    if accounts or desktop:
        files |= _read(folder / ("desktop" if desktop else "accounts"), encodings)
    return Site(files, (folder / "policy.txt").read_text(encoding="utf-8"))


def _read(folder: Path, encodings: tuple[str, ...]) -> dict[str, SiteFile]:
    plain = _contents(folder / "plain")
    copies = {encoding: _contents(folder / encoding) for encoding in encodings}
    return {
        name: SiteFile(
            content_type=_TYPES[name[name.rindex(".") :]],
            plain=content,
            compressed={key: files[name] for key, files in copies.items() if name in files},
        )
        for name, content in plain.items()
    }


def _contents(folder: Path) -> dict[str, bytes]:
    # The desktop app waits for this as it starts, and `Path.rglob` is slower.
    files = {}
    for parent, _, names in os.walk(folder):
        prefix = "".join(f"{part}/" for part in Path(parent).relative_to(folder).parts)
        for name in names:
            files[prefix + name] = Path(parent, name).read_bytes()
    return files
