"""Follows every link of the site from its home page."""

import gzip
import re
from collections import Counter
from html import unescape
from urllib.parse import urldefrag, urlsplit

import pytest

from tests.reading import Page

pytestmark = pytest.mark.slow
MOST_FIGHTS = 15


@pytest.fixture(scope="module")
def crawl(client):
    """Each address reached, with its status, size, ids and links."""
    found, waiting, fights = {}, ["/"], Counter()
    while waiting:
        if (address := waiting.pop()) in found:
            continue
        # Each enemy links to the fight calculator, whose page plays out several whole fights.
        if (path := urlsplit(address).path).endswith("/calculators/fight"):
            fights[path] += 1
            if fights[path] > MOST_FIGHTS and "mob=" in address:
                continue
        response = client.get(address, headers={"Accept-Encoding": "identity"})
        # Patterns, as parsing so many pages would take longer than making them.
        html = response.text if "html" in response.headers.get("content-type", "") else ""
        ids = re.findall(r'<[^<>]* id="([^"]*)"', html)
        links = map(unescape, re.findall(r'<a [^<>]*?href="([^"]*)"', html))
        links = [address + link if link.startswith("#") else link for link in links]
        links = [link.removeprefix("http://testserver") for link in links]
        links = [link for link in links if link.startswith("/")]
        # Pages with a query are checked, but not followed: sorting and filters never end.
        if urlsplit(address).query not in ("", "basis=code") and "offset" not in address:
            links = []
        size = len(gzip.compress(response.content, 5)) if ids else 0
        found[address] = response.status_code, size, ids, links
        waiting += [urldefrag(link).url for link in links]
    return found


@pytest.fixture(scope="module")
def records(library):
    return {entry.path: entry for edition in library.editions for entry in library.entries(edition)}


def test_every_link_answers_200(crawl):
    assert {address: status for address, (status, *_) in crawl.items() if status != 200} == {}


def test_every_anchor_exists_once(crawl):
    for address, (_, _, ids, links) in crawl.items():
        assert len(ids) == len(set(ids)), address
        for target, anchor in map(urldefrag, links):
            assert not anchor or anchor in crawl[target][2], (address, target, anchor)


def test_the_sitemap_is_the_pages_that_links_reach(client, crawl, records):
    listed = set(re.findall(r"<loc>http://testserver(.*?)</loc>", client.get("/sitemap.xml").text))
    assert records.keys() <= listed <= crawl.keys()


def test_no_record_is_an_orphan(crawl, records):
    """An index is not enough: a record is tied to another one, in one direction at least."""
    tied = set()
    for path in records:
        if others := {link for link in crawl[path][3] if link in records and link != path}:
            tied |= {path, *others}
    assert sorted(records.keys() - tied) == []


def test_a_record_page_with_its_assets_is_under_50_kb(client, crawl, records):
    page = Page(client.get("/sps-0.9.4/skins/demon").text)
    assets = [each["src"] for each in page.all("script")]
    assets += [each["href"] for each in page.all("link") if each["rel"] != "canonical"]
    shared = sum(len(gzip.compress(client.get(asset).content, 5)) for asset in assets)
    assert shared + max(crawl[path][1] for path in records) < 50_000
