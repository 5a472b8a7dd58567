"""A WebSocket, once the site has accepted it, is only bytes to pass each way."""

import contextlib
import select
import socket

import httpcore

_PIECE = 65536
_STALLED_SECONDS = 60


def pass_both_ways(page: socket.socket, site: httpcore.NetworkStream) -> None:
    """Return when either end closes. One thread does both ways, as TLS requires."""
    ends = [page, site.get_extra_info("socket")]
    # The first message may have come with the handshake, and be waiting in the stream.
    ready = ends[1:]
    with contextlib.suppress(OSError, httpcore.NetworkError, httpcore.WriteTimeout):
        while True:
            if page in ready:
                if not (sent := page.recv(_PIECE)):
                    return
                site.write(sent, _STALLED_SECONDS)
            # TLS can make a socket readable with nothing for its reader.
            with contextlib.suppress(httpcore.ReadTimeout):
                if ends[1] in ready:
                    if not (received := site.read(_PIECE, 0.001)):
                        return
                    page.sendall(received)
            ready = select.select(ends, [], [])[0]
