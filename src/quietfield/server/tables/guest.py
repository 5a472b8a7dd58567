"""One connection's outgoing side. Nothing here waits, so a slow client holds nobody up."""

import asyncio
import contextlib
import json
from typing import Any

from pydantic_core import to_json
from starlette.websockets import WebSocket, WebSocketDisconnect

from quietfield.engine.errors import InputError

_MOST_WAITING = 100


def error_message(error: InputError, request_id: Any = None) -> dict[str, Any]:
    problem = {"code": error.code, "message": str(error), "details": error.details or {}}
    return {"error": problem, "id": request_id if isinstance(request_id, str) else None}


class Guest:
    def __init__(self) -> None:
        self.key = ""
        self.ended = False
        self._replies: list[dict[str, Any]] = []
        # Each view is whole, so only the latest is worth sending.
        self._view = ""
        self._sent = ""
        self._stirred = asyncio.Event()

    def show(self, view: dict[str, Any]) -> None:
        if not self.ended:
            self._view = to_json({"table": view}).decode()
            self._stirred.set()

    def show_again(self) -> None:
        self._sent = ""
        self._stirred.set()

    def tell(self, message: dict[str, Any]) -> None:
        if not self.ended:
            self._replies.append(message)
            self.ended = len(self._replies) > _MOST_WAITING
            self._stirred.set()

    def end(self, message: dict[str, Any]) -> None:
        self.tell(message)
        self.ended, self._view = True, self._sent

    async def deliver(self, socket: WebSocket) -> None:
        """Return when the connection has been ended, by either side."""
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            while self._replies or not self.ended:
                await self._stirred.wait()
                self._stirred.clear()
                while self._replies:
                    await socket.send_text(json.dumps(self._replies.pop(0)))
                if self._view and self._view != self._sent:
                    self._sent = self._view
                    await socket.send_text(self._sent)
            await socket.close()
