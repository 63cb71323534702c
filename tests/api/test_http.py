import sqlite3

import pytest
from fastapi import Response

from tests.reading import Page
from tests.sample import MOTH, edit
from wiki import compiler
from wiki.queries.library import Library
from wiki.web.cache import Reply, ReplyCache

DEMON = "/api/v1/sps-0.9.4/skins/demon"


@pytest.mark.parametrize(
    "path", [DEMON, "/api/v1/nowhere", "/api/v2", f"{DEMON}?x=1", f"{DEMON}?{'x' * 3000}"]
)
def test_the_api_allows_any_origin_even_on_errors(client, path):
    response = client.get(path)
    assert response.headers["access-control-allow-origin"] == "*"
    if response.is_error:
        assert response.headers["content-type"] == "application/problem+json"
        assert response.json()["status"] == response.status_code


def test_a_crash_is_a_problem_document_with_cors(serve_content, monkeypatch):
    client = serve_content()
    monkeypatch.setattr("wiki.api.records.record_json", None)
    response = client.get("/api/v1/toy-1/mobs/moth")
    assert (response.json()["status"], response.headers["access-control-allow-origin"]) == (
        500,
        "*",
    )


def test_methods(client):
    head, get = client.head(DEMON), client.get(DEMON)
    assert (head.status_code, head.content, head.headers) == (200, b"", get.headers)
    assert client.options(DEMON).status_code == 204
    assert client.post(DEMON).status_code == 405


def test_a_current_etag_gets_304_but_an_error_stays_an_error(client):
    known = {"If-None-Match": client.get(DEMON).headers["etag"]}
    again = client.get(DEMON, headers=known)
    assert (again.status_code, again.content) == (304, b"")
    assert "max-age" in again.headers["cache-control"]
    assert client.get(f"{DEMON}-x", headers=known).status_code == 404


def test_the_etag_covers_content_and_code(content, serve_content, tmp_path, monkeypatch):
    tags = [serve_content().get("/").headers["etag"]]
    edit(content, MOTH, "hp = 6", "hp = 7")
    tags.append(serve_content().get("/").headers["etag"])
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules/new.py").write_text("x = 1")
    monkeypatch.setattr("wiki.paths.RULES", tmp_path / "rules")
    tags.append(serve_content().get("/").headers["etag"])
    assert len(set(tags)) == 3


@pytest.mark.parametrize(
    ("accepts", "encoding"), [("gzip, br", "gzip"), ("identity", None), ("gzip;q=0", None)]
)
def test_gzip_only_when_asked_for(client, accepts, encoding):
    response = client.get(DEMON, headers={"Accept-Encoding": accepts})
    assert (response.headers.get("content-encoding"), response.json()["hp"]) == (encoding, 66)


def test_only_embeds_may_be_framed(client):
    def policy(path):
        return client.get(path).headers["content-security-policy"]

    assert "frame-ancestors" not in policy("/embed/sps-0.9.4/experience")
    for path in ("/", "/docs", "/sps-0.9.4/calculators/experience", DEMON, "/nowhere"):
        assert policy(path).endswith("frame-ancestors 'none'")
        assert "unsafe" not in policy(path)


def test_a_trailing_slash_never_leads_off_the_site(client):
    assert client.get("/sps-0.9.4/skins/?hp=66").headers["location"] == "/sps-0.9.4/skins?hp=66"
    assert client.get("http://testserver//example.org/").headers["location"] == "/example.org"
    assert client.get("/%5Cexample.org/").headers["location"] == "/%5Cexample.org"


@pytest.mark.parametrize("path", ["/sitemap.xml", "/sps-0.9.4/calculators/experience?level=77"])
def test_a_forged_host_is_never_written_into_a_page(client, path):
    forged = {"Host": "forged.example", "X-Forwarded-Host": "forged.example"}
    assert "forged.example" not in client.get(path, headers=forged).text


@pytest.mark.parametrize("reached_as", ["/games/almanac", ""], ids=["passed on", "stripped"])
def test_under_a_path_prefix(serve_content, reached_as):
    client = serve_content(public_url="https://example.net/games/almanac/")
    page = Page(client.get(f"{reached_as}/toy-1/mobs/moth").text)
    own = [link for link in page.links if link.startswith("/")]
    assert own
    assert all(link.startswith("/games/almanac/") for link in own)
    assert page.all("link")[0]["href"] == "https://example.net/games/almanac/toy-1/mobs/moth"
    listing = client.get(f"{reached_as}/api/v1/toy-1/mobs?limit=1").json()
    assert listing["next"] == "/games/almanac/api/v1/toy-1/mobs?limit=1&offset=1"
    assert (
        client.get(f"{reached_as}/toy-1/mobs/Miller").headers["location"]
        == "/games/almanac/toy-1/mobs/moth"
    )


@pytest.mark.slow
def test_the_database_can_be_downloaded_and_read(client):
    connection = sqlite3.connect(":memory:")
    connection.deserialize(client.get("/data.db").content)
    query = (
        "SELECT hero_class, hp FROM readable_skins WHERE edition = 'sps-0.9.4' AND name = 'Demon'"
    )
    assert connection.execute(query).fetchall() == [("Warrior", 66)]


def test_the_server_outlives_its_file(serve_content, tmp_path):
    client = serve_content()
    (tmp_path / "sample.db").write_text("replaced")
    assert client.get("/api/v1/search?q=coat").json()["results"][0]["slug"] == "moth"


def test_the_cache_is_bounded_in_bytes_and_drops_the_least_recent():
    cache = ReplyCache(100_000)
    for key in range(1000):
        cache.put(key, Reply(200, [], b"x" * 5000), 10)
        cache.get(0)
    kept = [key for key in range(1000) if cache.get(key)]
    assert len(kept) * 5000 <= 100_000
    assert (kept[0], kept[-1]) == (0, 999)


def test_the_etag_is_that_of_the_bytes_that_were_loaded(content, serve_content, monkeypatch):
    first = serve_content().get("/").headers["etag"]

    def load_then_replace(path):
        library = Library(path)
        edit(content, MOTH, "hp = 6", "hp = 7")
        compiler.build(content, path)
        return library

    monkeypatch.setattr("wiki.web.site.Library", load_then_replace)
    assert serve_content().get("/").headers["etag"] == first


def test_robots_rules_stay_under_the_prefix(serve_content):
    text = serve_content(public_url="https://example.net/almanac").get("/robots.txt").text
    assert text.splitlines()[1:3] == ["Disallow: /almanac/*?", "Allow: /almanac/static/"]


@pytest.mark.parametrize(
    "path",
    [
        "editions?",
        "search?q=rat&",
        *(f"sps-0.9.4/{name}?" for name in ("mobs", "rules", "tables", "disputes", "which-weapon")),
    ],
)
def test_an_empty_spreadsheet_has_its_header(client, path):
    full, empty = (client.get(f"/api/v1/{path}format=csv&offset={at}") for at in (0, 99999))
    assert empty.text.splitlines() == full.text.splitlines()[:1]
    assert empty.text.count(",") > 2


def test_a_link_in_code_is_shown_as_written(content, serve_content):
    table = "| A | B |\n|---|---|\n| [[mobs/slug|snail]] | `[[c/d|e]]` |\n\n"
    edit(content, MOTH, "Swat it", f"`[[a/b|c]]`\n\n```\n[[f/g|h]]\n```\n\n{table}Swat it")
    page = serve_content().get("/toy-1/mobs/moth").text
    for written in ("<code>[[a/b|c]]</code>", "<code>[[c/d|e]]</code>", "[[f/g|h]]", ">snail</a>"):
        assert written in page


@pytest.mark.parametrize("encoding", ["identity", "gzip"])
def test_a_kept_list_is_the_list(client, encoding):
    path = "/api/v1/sps-0.9.4/skins?strength__gte=14&limit=2&offset=1"
    first, again = (client.get(path, headers={"Accept-Encoding": encoding}) for _ in range(2))
    assert again.content == first.content
    assert (again.json()["count"], len(again.json()["results"])) == (5, 2)


def test_the_cache_does_not_count_shared_pieces():
    cache, record = ReplyCache(100_000), b"x" * 30_000
    for key in range(20):
        cache.put(key, Reply(200, [], record * 2, [record, record]), 10)
    assert cache.get(0).body == record * 2


def test_a_hosts_own_middleware_sees_every_request(serve_content):
    client = serve_content()

    @client.app.middleware("http")
    async def members_only(request, call_next):
        return await call_next(request) if "x-member" in request.headers else Response("", 403)

    assert client.get("/toy-1/mobs/moth", headers={"X-Member": "yes"}).status_code == 200
    assert client.get("/toy-1/mobs/moth").status_code == 403
