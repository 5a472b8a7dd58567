import gzip
import http.client
import json
import re
from urllib.parse import urlsplit

import pytest

from quietfield.server.site import SiteMissingError, load_site


@pytest.fixture
def get(address):
    def get(path, method="GET", **headers):
        connection = http.client.HTTPConnection(urlsplit(address).netloc)
        connection.request(
            method, path, headers={k.replace("_", "-"): v for k, v in headers.items()}
        )
        reply = connection.getresponse()
        reply.body = reply.read()
        connection.close()
        return reply

    return get


def test_the_health_check_names_the_app(get):
    assert json.loads(get("/healthz").body).items() >= {"app": "quietfield", "status": "ok"}.items()


def test_every_file_is_served_with_its_type_and_only_hashed_ones_are_kept(get):
    for name, file in load_site(accounts=True).files.items():
        reply = get(f"/{name}")
        assert reply.headers["Content-Type"] == file.content_type
        if name.endswith(".html"):
            assert reply.headers["Cache-Control"] == "private, no-cache"
            continue
        assert reply.body == file.plain
        hashed = re.search(r"-(\w{8}|\w{12})\.\w+$", name) is not None
        assert ("immutable" in reply.headers["Cache-Control"]) == hashed, name
        assert hashed or reply.headers["Cache-Control"] == "no-cache"


@pytest.mark.parametrize(
    ("accepted", "sent"),
    [
        ("gzip, deflate, br", "br"),
        ("GZIP;q=0.5", "gzip"),
        ("br; q=0.0, gzip", "gzip"),
        ("zstd", None),
        ("br;q=0, *", "gzip"),
        (';q=, "', None),
    ],
)
def test_files_are_compressed_as_the_browser_allows(get, accepted, sent):
    reply, plain = get("/sw.js", Accept_Encoding=accepted), get("/sw.js").body
    assert (reply.headers["Content-Encoding"], reply.headers["Vary"]) == (sent, "Accept-Encoding")
    assert (len(reply.body) < len(plain)) == bool(sent)
    assert sent != "gzip" or gzip.decompress(reply.body) == plain


def test_an_unchanged_file_is_not_sent_again(get):
    tag = get("/").headers["ETag"]
    assert get("/", If_None_Match=f'"other", W/{tag}').status == 304
    assert get("/", If_None_Match=tag, Accept_Encoding="gzip").status == 200
    assert (get("/", "HEAD").status, get("/", "HEAD").body) == (200, b"")


def test_the_policy_allows_nothing_inline_and_no_other_host(get):
    policy = get("/").headers["Content-Security-Policy"]
    sources = {source for rule in policy.split(";") for source in rule.split()[1:]}
    assert sources == {"'none'", "'self'", "'wasm-unsafe-eval'", "data:"}
    assert {"default-src 'none'", "frame-ancestors 'none'"} <= set(policy.split("; "))


@pytest.mark.parametrize(
    "path", ["/nothing", "/assets/", "/../policy.txt", "/%2e%2e/policy.txt", "/docs"]
)
def test_nothing_but_the_site_is_served(get, path):
    assert get(path).status == 404


@pytest.mark.parametrize(("path", "home"), [("/nothing", "./"), ("/a/b/<i>", "./../../")])
def test_a_wrong_address_links_to_the_games_under_any_sub_path(get, path, home):
    body = get(path).body.decode()
    assert f'<a href="{home}">' in body
    assert "<i>" not in body


def test_a_missing_site_says_what_to_do(tmp_path):
    with pytest.raises(SiteMissingError, match="Install Quietfield again"):
        load_site(tmp_path)
