"""“Fix this” names the file that really holds each value."""

from urllib.parse import parse_qs, urlsplit

from tests.reading import Page


def test_an_inherited_value_is_in_the_parents_file(serve_content):
    page = Page(serve_content().get("/toy-2/mobs/moth").text)
    assert "content/toy-2/mobs/moth.md holds: HP." in page.text
    assert "content/toy-1/mobs/moth.md holds: Name, Summary, Move speed, Floors." in page.text
    assert "Report a mistake" not in page.text


def test_a_repository_gives_an_editor_and_a_report(serve_content):
    client = serve_content(repository="https://example.org/us/almanac/")
    links = Page(client.get("/toy-2/mobs/moth").text).links
    assert "https://example.org/us/almanac/edit/main/content/toy-1/mobs/moth.md" in links
    (report,) = (parse_qs(urlsplit(link).query) for link in links if "/issues/new" in link)
    assert report["title"] == ["Wrong fact: Moth"]
    assert "/toy-2/mobs/moth" in report["body"][0]


def test_a_calculator_names_its_rules_module(client):
    page = Page(client.get("/sps-0.9.4/calculators/ring-of-force").text)
    assert "rules/sps/ring_of_force.py holds: the formula." in page.text
