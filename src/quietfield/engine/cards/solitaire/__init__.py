"""FreeCell, Klondike and Spider."""

__all__ = ["freecell"]
