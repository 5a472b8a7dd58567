"""Card games."""

__all__ = ["solitaire"]
