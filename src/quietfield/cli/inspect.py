"""`quietfield inspect`."""

import json
import sys
import unicodedata
from pathlib import Path
from typing import Annotated, Any

import typer

from quietfield.cli.drawing import console, draw
from quietfield.cli.errors import CommandError
from quietfield.cli.options import AsJson
from quietfield.cli.position_file import name_of
from quietfield.engine.errors import InputError
from quietfield.engine.jobs import finish
from quietfield.engine.minesweeper.files.names import LONGEST_NAME, encoding_of
from quietfield.engine.minesweeper.files.opening import LARGEST_BYTES, Opened, open_file
from quietfield.engine.minesweeper.measures import measure
from quietfield.engine.minesweeper.review.figures import figures_of

# A browser reads these names as Windows' own, larger code pages.
_CODECS = {"gbk": "gb18030", "shift_jis": "cp932", "big5": "cp950", "euc-kr": "cp949"}
_OF_A_GAME = (
    "outcome won time_seconds bbbv_solved bbbv_per_second efficiency left right double flags_used"
)


def inspect(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE",
            help="An AVF, RMV or EVF replay, or an MBF board. - is standard input.",
            show_default=False,
        ),
    ],
    as_json: AsJson = False,
) -> None:
    """Read a replay or a board, and show its measures."""
    try:
        facts = facts_of(finish(open_file(_read(file), file.name)))
    except InputError as error:
        raise CommandError(f"{name_of(file)}: {error}") from error
    if as_json:
        typer.echo(json.dumps(facts))
        return
    # A terminal that lacks a name's letters still shows the rest.
    encoding = sys.stdout.encoding or "utf-8"
    lines = [line.encode(encoding, "replace").decode(encoding) for line in _describe(facts)]
    console().print(draw(facts["rows"]), "", *lines, sep="\n")


def _read(file: Path) -> bytes:
    try:
        if str(file) == "-":
            return sys.stdin.buffer.read(LARGEST_BYTES + 1)
        with file.open("rb") as stream:
            return stream.read(LARGEST_BYTES + 1)
    except OSError as error:
        raise CommandError(f"cannot read {name_of(file)}: {error.strerror}") from error


def facts_of(opened: Opened) -> dict[str, Any]:
    found, layout = opened.recording, opened.recording.layout
    facts: dict[str, Any] = {
        "format": found.kind,
        "format_version": found.version if opened.game else None,
        "player": _text(found.player),
        "program": _text(found.program),
        "width": layout.width,
        "height": layout.height,
        "mines": layout.mines,
        **vars(measure(layout)),
        **dict.fromkeys(_OF_A_GAME.split()),
        "rows": layout.rows(),
    }
    if opened.game:
        replay, play = opened.game
        figures = figures_of(layout, play, replay.ms)
        speed, efficiency = (figures[name] for name in ("speed", "efficiency"))
        facts |= {
            "outcome": figures["outcome"],
            "won": play.status == "won",
            "time_seconds": replay.ms / 1000,
            "bbbv_solved": figures["bbbv_solved"],
            "bbbv_per_second": None if speed is None else speed / 1000,
            "efficiency": efficiency / 1000,
            "left": play.clicks["left"],
            "right": play.clicks["right"],
            "double": play.clicks["chord"],
            "flags_used": play.used_flags,
        }
    return facts


def _text(name: bytes) -> str:
    """Decode a name, less anything that a terminal would obey."""
    encoding = encoding_of(name[:LONGEST_NAME])
    text = name[:LONGEST_NAME].decode(_CODECS.get(encoding, encoding), "replace")
    return "".join(c for c in text if unicodedata.category(c) not in ("Cc", "Cf")).strip()


def _describe(facts: dict[str, Any]) -> list[str]:
    rows = {
        "File": f"{facts['format']} {'replay' if facts['outcome'] else 'board'}",
        "Program": facts["program"],
        "Player": facts["player"],
        "Board": "{width} by {height}, with {mines} mines".format(**facts),
        "3BV": "{bbbv} (openings: {openings}, islands: {islands})".format(**facts),
    }
    if facts["outcome"]:
        speed = facts["bbbv_per_second"]
        rows |= {
            "Result": "{outcome} after {time_seconds:.3f} s".format(**facts),
            "3BV solved": f"{facts['bbbv_solved']}",
            "3BV/s": "" if speed is None else f"{speed:.3f}",
            "Clicks": "{left} left, {right} right, {double} chords".format(**facts),
            "Efficiency": f"{facts['efficiency']:.1%}",
            "Flags": "used" if facts["flags_used"] else "not used",
        }
    return [f"{label:<12}{value}" for label, value in rows.items() if value]
