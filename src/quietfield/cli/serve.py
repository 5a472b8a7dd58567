"""`quietfield serve`."""

import errno
from collections.abc import Callable
from typing import Annotated

import typer

from quietfield.cli.errors import CommandError
from quietfield.server.site import load_site

HOST = "127.0.0.1"
# Fixed, because a browser keeps a site's saves under its port.
PORT = 8642


class PortTakenError(CommandError):
    def __init__(self, port: int, address: str, by_quietfield: bool) -> None:
        super().__init__(
            f"Quietfield is already running at {address}"
            if by_quietfield
            else f"port {port} is in use by another program. Stop that program, or choose a port "
            "with: quietfield serve --port PORT (a browser keeps separate saves for each port)"
        )
        self.address = address
        self.by_quietfield = by_quietfield


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on; 0.0.0.0 admits other devices.")
    ] = HOST,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = PORT,
) -> None:
    """Serve the game, without opening a browser."""
    run_server(host, port)


def run_server(host: str, port: int, on_listening: Callable[[str], None] | None = None) -> None:
    # Imported here so that the other commands do not wait for the web framework.
    from quietfield.server import app, listener

    site = load_site()
    try:
        taken = listener.listen(host, port)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            ours = listener.is_quietfield(host, port)
            raise PortTakenError(port, listener.address_of(host, port), ours) from error
        cause = getattr(error, "strerror", None) or "that is not a host name"
        raise CommandError(f"cannot listen on {host!r}, port {port}: {cause}") from error
    address = listener.address_of(host, taken.getsockname()[1])
    typer.echo(f"Quietfield is at {address} (Ctrl+C stops it)")
    if on_listening:
        on_listening(address)
    listener.run(app.create_app(site), taken)
