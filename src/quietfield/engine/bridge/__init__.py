"""The page's only door into the engine: JSON in, JSON out.

A request is `["room.call", {arguments}]`. The reply is `{"ok": value}`, or `{"error": {...}}`
with a code that the page can put into words. A room is imported when first called, so that a
page needs the files of its own game only.
"""

from __future__ import annotations

import json
from typing import Any

from quietfield.engine.errors import InputError

_rooms: dict[str, Any] = {}


def _room(name: str) -> Any:
    if name not in _rooms:
        _rooms[name] = __import__("quietfield.engine.bridge." + name, None, None, ["Room"]).Room()
    return _rooms[name]


def handle(request: str) -> str:
    name, arguments = json.loads(request)
    room, call = name.split(".")
    try:
        return json.dumps({"ok": getattr(_room(room), call)(**arguments)})
    except InputError as error:
        problem = {"code": error.code, "message": str(error), "details": error.details or {}}
        return json.dumps({"error": problem})
