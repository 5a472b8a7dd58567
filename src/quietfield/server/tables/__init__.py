"""Hearts and Spades with friends, over WebSockets. docs/tables.md has the protocol."""
