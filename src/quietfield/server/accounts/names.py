"""Usernames, and the little that is kept of a device."""

import re
import unicodedata

from quietfield.server.accounts.refusals import RefusedError

LONGEST_USERNAME = 40
# Persian and the Indic scripts need the joiners, and emoji the selectors. No eye can see them.
_UNSEEN = re.compile("[\u200c\u200d\ufe00-\ufe0f\u034f\u115f\u1160\u3164\uffa0\u2800]")
# Phones put these around right-to-left text that is copied.
_OUTER = "\u200b\u200e\u200f\u202a\u202b\u202c\u2066\u2067\u2068\u2069\ufeff "
# In order, since each browser also claims to be those after it.
_BROWSERS = {
    "Quietfield": "Quietfield",
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Chrom": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
}
_SYSTEMS = {
    "Android": "Android",
    "iPhone": "iPhone",
    "iPad": "iPad",
    "CrOS": "ChromeOS",
    "Windows": "Windows",
    "Mac OS": "macOS",
    "Linux": "Linux",
}


def _tidy(typed: str) -> str:
    return " ".join(typed.split()).strip(_OUTER)


def username_key(typed: str) -> str:
    """Return what all the ways of typing one username have in common."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", typed).casefold())
    # Turkish pairs its capitals differently: I with a dotless i, and a dotted I with i.
    folded = folded.replace("i\u0307", "i").replace("\u0131", "i")
    return _tidy(_UNSEEN.sub("", folded))


def shown_name(typed: str, longest: int) -> str | None:
    """Return a name as it will be shown, if it can be one."""
    name = unicodedata.normalize("NFC", _tidy(typed))
    hidden = any(unicodedata.category(c) in ("Cc", "Cf", "Cs") for c in _UNSEEN.sub("", name))
    return None if hidden or not username_key(name) or len(name) > longest else name


def new_username(typed: str) -> str:
    name = shown_name(typed, LONGEST_USERNAME)
    if name is None:
        raise RefusedError("unusable-username")
    return name


def describe_device(user_agent: str) -> dict[str, str | None]:
    def first(names: dict[str, str]) -> str | None:
        return next((name for sign, name in names.items() if sign in user_agent), None)

    return {"browser": first(_BROWSERS), "system": first(_SYSTEMS)}
