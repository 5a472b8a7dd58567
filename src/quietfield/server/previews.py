"""Gives a page's preview picture an absolute address, which most chat apps need.

The build cannot know where the site will be, so unless the operator has given its address, that
comes from the request. Anyone can put anything in a request's headers. That is safe here because
the address is checked, it goes back only to whoever asked, and no shared cache may keep a page.
"""

import gzip
import html
import re
from posixpath import dirname, join

from starlette.datastructures import Headers

from quietfield.server.site import SiteFile

_PICTURE = b'<meta property="og:image" content="'
# Neither pattern admits a character that means anything in HTML.
_HOST = re.compile(r"([\w.-]{1,253}|\[[\da-fA-F:.]{2,45}\])(:\d{1,5})?", re.ASCII)
_PREFIX = re.compile(r"(/[\w.~%-]+)*", re.ASCII)


def site_address(headers: Headers) -> str | None:
    """Return the site's address as the sender sees it, or None if a header is malformed."""
    host = headers.get("Host", "")
    prefix = headers.get("X-Forwarded-Prefix", "").rstrip("/")
    if not _HOST.fullmatch(host) or not _PREFIX.fullmatch(prefix):
        return None
    is_https = headers.get("X-Forwarded-Proto", "").startswith("https")
    return f"{'https' if is_https else 'http'}://{host}{prefix}/"


def with_absolute_picture(page: SiteFile, name: str, site: str | None) -> SiteFile:
    """Return the page called `name`, as it should be at this address of the site."""
    if site is None:
        return page
    folder = html.escape(join(site, dirname(name), "")).encode()
    plain = page.plain.replace(_PICTURE, _PICTURE + folder)
    # The digest follows the address, so a copy made for one is never confirmed for another.
    return SiteFile(page.content_type, plain, {"gzip": gzip.compress(plain, mtime=0)})
