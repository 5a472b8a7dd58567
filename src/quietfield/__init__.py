"""Quietfield: Minesweeper and card games for the browser, with every rule written once."""

__all__ = ["__version__"]

__version__ = "0.2.0"
