"""Searches: FreeCell's solver, winnable Klondike deals, and hints that see no hidden card."""
