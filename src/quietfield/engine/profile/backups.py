"""The head of a backup file: all but its lists, which are checked a batch at a time."""

from __future__ import annotations

from typing import Any

from quietfield.engine.errors import refusal
from quietfield.engine.profile.settings import Settings
from quietfield.engine.stored import Fields

FORMAT = "quietfield-backup"
VERSION = 1


def write_head(settings: Settings, now: int) -> dict[str, Any]:
    return {"format": FORMAT, "version": VERSION, "made": now, "settings": settings.write()}


def read_head(head: Any) -> Settings:
    """Check that this is a backup that this release can read, and return its settings."""
    if not isinstance(head, dict) or head.get("format") != FORMAT:
        raise refusal("foreign", "this is not a Quietfield backup")
    fields = Fields(head, "the backup")
    fields.require_version(VERSION)
    return Settings(fields.mapping("settings"))
