"""Calendar dates as days from 1970-01-01, since MicroPython has no `datetime`."""

from __future__ import annotations

from quietfield.engine.errors import refusal

DAY_MS = 86_400_000
# Counting years from March puts the leap day last. The calendar repeats every 400 years.
_CYCLE = 146_097
_EPOCH = 719_468


def date_of(day: int) -> str:
    cycle, rest = divmod(day + _EPOCH, _CYCLE)
    year = (rest - rest // 1460 + rest // 36_524 - rest // 146_096) // 365
    rest -= 365 * year + year // 4 - year // 100
    month = (5 * rest + 2) // 153
    year += 400 * cycle + (month >= 10)
    return f"{year:04}-{(month + 2) % 12 + 1:02}-{rest - (153 * month + 2) // 5 + 1:02}"


def day_of(date: str) -> int:
    """Read a date like "2026-12-25"."""
    parts = date.split("-")
    if [len(part) for part in parts] == [4, 2, 2] and not date.strip("0123456789-"):
        year, month, number = [int(part) if part.isdigit() else 0 for part in parts]
        year -= month <= 2
        day = 365 * year + year // 4 - year // 100 + year // 400 - _EPOCH
        day += (153 * ((month + 9) % 12) + 2) // 5 + number - 1
        if date_of(day) == date:
            return day
    raise refusal("date", "a date is written like 2026-12-25")


def moment_of(ms: int) -> str:
    """Return a time like "2026-12-25 17:05:00"."""
    day, seconds = divmod(ms // 1000, DAY_MS // 1000)
    return f"{date_of(day)} {seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}"
