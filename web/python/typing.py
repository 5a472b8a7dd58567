"""Stands in for `typing` on MicroPython, which never evaluates an annotation."""

TYPE_CHECKING = False
Any = object
