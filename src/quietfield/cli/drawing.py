"""Boards for a terminal. They read the same without colour."""

from collections.abc import Mapping

from rich.console import Console
from rich.text import Text

_DIGITS = ["bright_blue", "green", "red", "magenta", "yellow", "cyan", "default", "default"]
STYLES = {str(shown): style for shown, style in enumerate(_DIGITS, 1)} | {
    "0": "dim",
    "F": "bold red",
    "*": "bold red",
    "S": "bold black on green",
    "M": "bold white on red",
    "G": "bold black on yellow",
}


def console() -> Console:
    return Console(highlight=False, markup=False, emoji=False, soft_wrap=True)


def draw(rows: list[str], marks: Mapping[tuple[int, int], str] | None = None) -> Text:
    """Return rows with their x and y along the edges, and `marks` in place of some cells."""
    picture = Text()
    width = len(rows[0])
    if width > 10:
        tens = " ".join(str(x // 10) if x % 10 == 0 and x else " " for x in range(width))
        picture.append(f"    {tens.rstrip()}\n", "dim")
    picture.append("    " + " ".join(str(x % 10) for x in range(width)), "dim")
    for y, row in enumerate(rows):
        picture.append(f"\n{y:>2} ", "dim")
        for x, shown in enumerate(row):
            mark = (marks or {}).get((x, y), shown)
            picture.append(" ").append(mark, STYLES.get(mark))
    return picture
