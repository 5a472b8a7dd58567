"""Quietfield: Minesweeper for the browser, with every rule written once, in Python."""

__all__ = ["__version__"]

__version__ = "0.1.0"
