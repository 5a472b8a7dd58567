"""The few places where CPython and MicroPython need different code."""

from __future__ import annotations

import json
import sys
from typing import Any

if sys.implementation.name == "micropython":
    _BITS_IN_BYTE = [bin(byte).count("1") for byte in range(256)]

    def count_bits(bits: int, size: int) -> int:
        """Return how many bits are set in a number that fits in `size` bytes."""
        # There is no int.bit_count, and bin() takes quadratic time on a big integer.
        return sum([_BITS_IN_BYTE[byte] for byte in bits.to_bytes(size, "little") if byte])

else:

    def count_bits(bits: int, size: int) -> int:  # noqa: ARG001
        """Return how many bits are set in a number that fits in `size` bytes."""
        return bits.bit_count()


def canonical(value: Any) -> str:
    """Return JSON-like text that is equal for equal values, whatever order a dict keeps."""
    if isinstance(value, dict):
        return (
            "{" + ",".join([canonical(k) + ":" + canonical(value[k]) for k in sorted(value)]) + "}"
        )
    if isinstance(value, list):
        return "[" + ",".join([canonical(item) for item in value]) + "]"
    if isinstance(value, str):
        # The two json modules escape text differently.
        return '"' + value.replace("\\", "\\\\").replace('"', '\\"') + '"'
    return json.dumps(value)
