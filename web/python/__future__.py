"""Stands in for `__future__` on MicroPython."""

annotations = True
