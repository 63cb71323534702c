from urllib.parse import quote

import pytest

from tests.reading import Page
from tests.sample import MOTH, edit

HOSTILE = "\"'></textarea><marquee onstart=x>{{7*7}}"


def assert_inert(response):
    page = Page(response.text)
    assert response.status_code < 500
    assert not page.all("marquee")
    assert not any("onstart" in attrs for _, attrs in page.elements)
    assert not any(link.startswith("javascript") for link in page.links)


@pytest.mark.parametrize(
    "path",
    [
        "/search?q={}",
        "/{}",
        "/sps-0.9.4/skins/{}",
        "/sps-0.9.4/skins/demon?{0}={0}",
        "/sps-0.9.4/skins?name__contains={}",
        "/sps-0.9.4/skins?{0}=1&sort={0}",
        "/sps-0.9.4/calculators/hero-stats?skin={0}&level={0}&{0}=1",
        "/sps-0.9.4/compare?skins=demon,{0}&level={0}",
        "/sps-0.9.4/disputes?q={}",
        "/embed/sps-0.9.4/compare?skins=demon,{}",
        "/embed/sps-0.9.4/experience?theme={}",
    ],
)
def test_hostile_text_in_an_address_stays_text(client, path):
    assert_inert(client.get(path.format(quote(HOSTILE, safe=""))))


def test_a_line_break_cannot_reach_a_header(client):
    response = client.get("/sps-0.9.4/skins/DEMON?a=%0D%0ASet-Cookie:x")
    assert "\n" not in response.headers["location"]


def test_hostile_text_in_a_content_file_stays_text(content, serve_content):
    edit(content, MOTH, 'name = "Moth"', f"name = '''={HOSTILE}'''")
    edit(content, MOTH, '["Miller"]', f"['''{HOSTILE}''']")
    edit(content, MOTH, "Swat it", f"{HOSTILE} [x](javascript:alert(1)) [[mobs/slug|<marquee>]]")
    edit(content, MOTH, 'floor = "1"', 'floor = "1", how = "boss"')
    client = serve_content()
    for path in ("mobs/moth", "mobs", "floors/1", "map", "disputes", "items/cooks-knife"):
        response = client.get(f"/toy-1/{path}")
        assert_inert(response)
        assert "marquee" in response.text
    assert "\"'=" in client.get("/api/v1/toy-1/mobs.csv?fields=name").text


def test_a_labelled_link_does_not_split_a_table_cell(content, serve_content):
    edit(content, MOTH, "Swat it", "| A | B |\n|---|---|\n| [[mobs/slug|the slug]] | 2 |\n\n")
    html = serve_content().get("/toy-1/mobs/moth").text
    assert '<td><a href="/toy-1/mobs/slug">the slug</a></td>' in html
