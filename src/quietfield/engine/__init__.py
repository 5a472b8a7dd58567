"""Every rule, score and statistic. These files run on CPython and on MicroPython alike.

Nothing here does I/O, reads a clock or imports a third-party package: time and randomness
come in as arguments. docs/architecture.md lists the Python that is safe to use.
"""

__all__ = ["cards", "minesweeper"]
