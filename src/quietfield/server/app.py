"""The whole server: health checks, the API, the card tables, and the site's files."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Sequence

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse
from starlette.routing import Route, WebSocketRoute
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware
from werkzeug.http import parse_accept_header, parse_etags

from quietfield import __version__
from quietfield.engine.cards.tricks.codes import game_of
from quietfield.engine.errors import InputError
from quietfield.server.api.app import create_api
from quietfield.server.api.guard import Guard
from quietfield.server.api.https_only import HttpsOnly
from quietfield.server.api.transport import Network, in_both_forms
from quietfield.server.cleanup import clean_up_regularly
from quietfield.server.previews import site_address, with_absolute_picture
from quietfield.server.site import ENCODINGS, Site, SiteFile, file_name
from quietfield.server.storage.database import Database
from quietfield.server.tables.codes import code_in
from quietfield.server.tables.registry import RoomRegistry
from quietfield.server.tables.websocket import PATH, TableEndpoint

APP_NAME = "quietfield"
# An invitation leads to its game's page with this query. A chat app never sends the fragment, which
# holds the table's code, so only the query can ask for the invitation's own preview.
_INVITATION = "invitation"
_NOT_FOUND = """<!doctype html><html lang="en"><title>Quietfield</title>
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<h1>There is no such page here.</h1><p><a href="./{}">Go to the games</a>"""


def create_app(
    site: Site,
    database: Database | None,
    host: str = "127.0.0.1",
    proxies: Sequence[Network] = (),
    allow_http_accounts: bool = False,
    public_url: str | None = None,
) -> FastAPI:
    """Without a database there are no accounts and no tables. `host` is what it listens on.

    Only `proxies` are believed about a request's address and scheme. `public_url` is the address
    for invitations and previews, and ends with a slash.
    """
    proxies = in_both_forms(proxies)
    registry = database and RoomRegistry(database)

    @contextlib.asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        if not database or not registry:
            yield
            return
        cleanup = asyncio.create_task(clean_up_regularly(database))
        async with registry.open():
            yield
        cleanup.cancel()
        await database.close()

    app = FastAPI(openapi_url=None, lifespan=lifespan)
    security_headers = site.security_headers
    uncached = security_headers | {"Cache-Control": "no-store"}

    if database and registry:
        endpoint = TableEndpoint(registry, host, public_url)
        app.router.routes.append(WebSocketRoute(PATH, endpoint))
        api = Guard(create_api(database), uncached, public_url)
        app.router.routes.append(Route("/api/{path:path}", api))
        app.add_middleware(ProxyHeadersMiddleware, [str(proxy) for proxy in proxies])
        # The one that is added last sees a request first.
        if not allow_http_accounts:
            app.add_middleware(HttpsOnly, database, proxies, uncached)

    @app.api_route("/healthz", methods=["GET", "HEAD"])
    async def health() -> Response:
        body = {"app": APP_NAME, "status": "ok", "version": __version__}
        return JSONResponse(body, headers=uncached)

    @app.api_route("/readyz", methods=["GET", "HEAD"])
    async def readiness() -> Response:
        if database and await database.can_write():
            return JSONResponse({"status": "ok"}, headers=uncached)
        return JSONResponse({"status": "unavailable"}, 503, uncached)

    @app.api_route("/t/{typed:path}", methods=["GET", "HEAD"])
    @app.api_route("/T/{typed:path}", methods=["GET", "HEAD"])
    async def invitation(typed: str) -> Response:
        """It says nothing of whether the table exists, so it needs no limit on tries."""
        root = "../" * (typed.count("/") + 1)
        try:
            code = code_in(f"/t/{typed}")
        except InputError:
            return RedirectResponse(f"{root}hearts/#table=", 302, security_headers)
        target = f"{root}{game_of(code)}/?{_INVITATION}#table={code}"
        return RedirectResponse(target, 302, security_headers)

    @app.api_route("/{path:path}", methods=["GET", "HEAD"])
    async def site_file(path: str, request: Request) -> Response:
        name = file_name(path)
        if _INVITATION in request.query_params and f"{path}invitation.html" in site.files:
            name = f"{path}invitation.html"
        file = site.files.get(name)
        if file is None and f"{path}/index.html" in site.files:
            # Relative, so that it holds behind a proxy under any sub-path.
            return RedirectResponse(f"{path}/", 308, security_headers)
        if file is None:
            return HTMLResponse(_NOT_FOUND.format("../" * path.count("/")), 404, security_headers)
        headers = site.headers_for(name)
        if name.endswith(".html"):
            file = with_absolute_picture(file, name, public_url or site_address(request.headers))
        elif name.endswith(".png"):
            # Some chat apps show a preview's picture straight from here, in a page of their own.
            headers["Cross-Origin-Resource-Policy"] = "cross-origin"
        return _send(file, request, headers)

    return app


def _send(file: SiteFile, request: Request, headers: dict[str, str]) -> Response:
    accepted = parse_accept_header(request.headers.get("Accept-Encoding"))
    encoding = next(
        (name for name in ENCODINGS if accepted.quality(name) and name in file.compressed), ""
    )
    tag = file.digest + encoding
    headers |= {"ETag": f'"{tag}"', "Vary": "Accept-Encoding"}
    if parse_etags(request.headers.get("If-None-Match")).contains_weak(tag):
        return Response(status_code=304, headers=headers)
    if encoding:
        headers["Content-Encoding"] = encoding
    return Response(file.compressed.get(encoding, file.plain), 200, headers, file.content_type)
