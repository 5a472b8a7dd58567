"""Other programs' replays and boards. docs/replays.md says what is read of each format."""
