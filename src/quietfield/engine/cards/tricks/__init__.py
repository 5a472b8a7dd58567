"""Hearts and Spades."""
