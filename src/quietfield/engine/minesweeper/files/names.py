"""Which encoding a name is in. Windows programs used the player's code page, and do not say which.

MicroPython has no codecs, so this only chooses, and each platform decodes. Python and browsers
both know every name that it returns.
"""

from __future__ import annotations

LONGEST_NAME = 200
# The commonest family names, from Kim, Lee and Park. Nothing else tells Korean from Chinese.
_KOREAN_FAMILIES = bytes.fromhex(
    "b1e8c0ccb9dac3d6c1a4b0adc1b6c0b1c0e5c0d3c7d1bfc0bcadbdc5b1c7"
    "c8b2bec8bcdbb7f9c0fcc8abb0edb9aebee7bcd5b9e8b9e9c7e3c0af"
)
# Letters, and runs of them, that are common in Polish, Czech, Croatian or Hungarian, and that in a
# Western word would be a sign or a freak.
_CENTRAL = [
    bytes([byte]) for byte in b"\xa3\xa5\xaf\xb3\xb9\xbf\x8c\x8f\x9d\x9f\x8a\x9a\x8e\x9e\xc8"
]
_CENTRAL += [
    b"\xf1s",
    b"\xf5s",
    b"\xf5r",
    b"\xf8\xed",
    b"\xf8\xe1",
    b"i\xe6",
    b"\xecn",
    b"\xeck",
    b"\xe8ek",
]
_CYRILLIC_EXTRAS = (0xA8, 0xAA, 0xAF, 0xB2)


def encoding_of(name: bytes) -> str:
    if _is_utf8(name):
        return "utf-8"
    words = [word for word in name.split() if max(word) > 127]
    runs = [run for word in words for run in _runs(word)]
    letters = len([byte for word in words for byte in word if 97 <= byte | 32 <= 122])
    high = sum([len(run) for run in runs])
    pairs = _pairs(name)
    if pairs and all(lead < 0xA0 for lead, _ in pairs[:2]) and len(pairs) * 2 > letters:
        return "shift_jis"
    if all(_is_cyrillic(run) for run in runs) and (high > 2 and not letters):
        return "windows-1251"
    if high > 5 and not letters and all(0xC0 <= byte < 0xE0 for run in runs for byte in run):
        return "windows-1251"
    is_latin = letters >= high and all(_is_accents(run) for run in runs)
    if pairs is None or (is_latin and not _is_big5(pairs, name)):
        if high > letters and all(byte >= 0xC0 for run in runs for byte in run):
            return "windows-1251"
        return "windows-1250" if any(sign in name for sign in _CENTRAL) else "windows-1252"
    if _is_big5(pairs, name):
        return "big5"
    is_hangul = all(0xB0 <= lead <= 0xC8 for lead, _ in pairs)
    is_korean = len(pairs) == 3 and pairs[0] in (_pairs(_KOREAN_FAMILIES) or [])
    return "euc-kr" if is_hangul and is_korean else "gbk"


def _is_utf8(name: bytes) -> bool:
    # MicroPython's own check lets through what no encoder writes.
    at = 0
    while at < len(name):
        lead = name[at]
        more = 0 if lead < 0x80 else 1 if lead < 0xE0 else 2 if lead < 0xF0 else 3
        tail = name[at + 1 : at + 1 + more]
        if 0x80 <= lead < 0xC2 or lead > 0xF4 or [byte >> 6 for byte in tail] != [2] * more:
            return False
        at += 1 + more
    return True


def _runs(word: bytes) -> list[bytes]:
    return bytes([byte if byte > 127 else 32 for byte in word]).split()


def _is_accents(run: bytes) -> bool:
    """Half a Chinese character, or two small letters that would be a rare one, as in Größe."""
    return len(run) % 2 == 1 or (
        len(run) == 2 and (min(run) >= 0xDF or min(run) < 0xA1 or run[0] == 0xB3)
    )


def _pairs(name: bytes) -> list[tuple[int, int]] | None:
    """Return the characters that a two-byte code page would see, or None at half of one."""
    pairs, at = [], 0
    while at < len(name):
        if name[at] > 127:
            if at + 1 == len(name) or name[at + 1] < 0x40:
                return None
            pairs.append((name[at], name[at + 1]))
            at += 1
        at += 1
    return pairs


def _is_cyrillic(run: bytes) -> bool:
    """Any letter, then small ones. Common Chinese characters never begin with those bytes."""
    return (run[0] >= 0xC0 or run[0] in _CYRILLIC_EXTRAS) and all(
        byte >= 0xE0 or byte in (0xB8, 0xB3) for byte in run[1:]
    )


def _is_big5(pairs: list[tuple[int, int]], name: bytes) -> bool:
    """Common characters have a second byte above 0xA0 in GBK, and often not in Big5."""
    is_whole = 2 * len(pairs) == len(name.replace(b" ", b""))
    is_common = all(0xA4 <= lead <= 0xC6 for lead, _ in pairs)
    return is_whole and is_common and any(lead < 0xB0 or trail < 0x7F for lead, trail in pairs)
