"""The `quietfield` command. Each subcommand has a module of its own."""

import sys

__all__ = ["main"]


def main() -> None:
    # Loading the parser and every command would add a third to the window's start.
    if sys.argv[1:] == ["desktop"]:
        from quietfield.cli.desktop import desktop

        desktop()
    else:
        from quietfield.cli.commands import run

        run()
