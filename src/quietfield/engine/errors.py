"""Errors for bad input. The page words them from `code` and `details`, in the player's language."""

from __future__ import annotations

from typing import Any


class InputError(ValueError):
    """Input that the engine refuses."""

    code = "invalid"
    details: dict[str, Any] | None = None


def refusal(code: str, message: str, **details: Any) -> InputError:
    """Return an error to raise: `message` is for programmers, the rest is for the page."""
    error = InputError(message)
    error.code = code
    error.details = details
    return error
