"""`quietfield desktop`."""

import importlib.util

import typer

from quietfield.cli.errors import CommandError

_EXTRA = ("PySide6", "httpx", "truststore")


def desktop() -> None:
    """Open the game in a window of its own."""
    if not all(map(importlib.util.find_spec, _EXTRA)):
        raise CommandError(
            "the desktop app needs PySide6, from the extra 'desktop'. In a clone, run: "
            "uv run --extra desktop quietfield desktop (or with pip: pip install '.[desktop]')"
        )
    from quietfield.desktop.launch import launch

    raise typer.Exit(launch())
