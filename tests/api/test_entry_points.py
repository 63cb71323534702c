"""The ways in for programs: the newest edition, prose as HTML, cut sheets and the terminal."""

import pytest
from typer.testing import CliRunner

from tests.reading import Page
from tests.sample import MOTH, edit
from wiki import Almanac
from wiki.cli import app as command


@pytest.mark.parametrize(
    ("path", "edition"),
    [
        ("/toy", "toy-2"),
        ("/toy/mobs/moth?basis=code", "toy-2"),
        ("/toy/mobs/slug", "toy-1"),
        ("/toy/items", "toy-1"),
        ("/api/v1/toy/items.csv", "toy-1"),
        ("/api/v1/toy/monsters/Miller", "toy-2"),
        ("/toy/mobs/nobody", "toy-2"),
    ],
)
def test_a_game_leads_to_the_newest_edition_that_has_the_thing(serve_content, path, edition):
    response = serve_content().get(path)
    assert (response.status_code, response.headers["location"]) == (
        307,
        path.replace("toy", edition),
    )


@pytest.mark.parametrize(
    ("asked", "nearest"),
    [
        ("shattered-1.4", "shattered-1.3.1"),
        ("shattered-3.3.5", "shattered-3.3.6"),
        ("sps-0.9.7", "sps-0.9.8"),
    ],
)
def test_an_unknown_version_suggests_the_nearest(api, asked, nearest):
    refusal = api(f"{asked}/mobs/goo", 404)
    assert refusal["suggestions"][0]["slug"] == nearest
    assert f"Did you mean '{nearest}'?" in refusal["detail"]


def test_prose_has_real_links_and_no_markup_of_its_writers(content, serve_content):
    edit(content, MOTH, "Swat it", "Swat 1 < 2 it")
    moth = serve_content(public_url="https://example.net/a").get("/api/v1/toy-1/mobs/moth").json()
    assert Page(moth["prose_html"]).links == ["https://example.net/a/toy-1/items/cooks-knife"]
    assert "1 &lt; 2" in moth["prose_html"]


def test_a_cut_sheet_says_so(client):
    headers = client.get("/api/v1/sps-0.9.4/skins.csv?limit=10").headers
    assert "10-of-42-rows" in headers["content-disposition"]
    assert (headers["x-total-count"], "offset=10" in headers["link"]) == ("42", True)


@pytest.mark.slow
def test_a_record_from_python_is_the_callers_own(database):
    almanac = Almanac(database)
    almanac.get("shattered", "mobs", "goo").spawns.clear()
    assert almanac.get("shattered", "mobs", "goo").spawns[0].floor == "5"
    assert almanac.get("shattered", "floors", 5).slug == "5"


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("toy-1 miller", 0, "Move speed: 150% [game code: 200%]"),
        ("toy slug", 0, "HP: 9"),
        ("toy-1 cook's knife", 0, "Dropped by"),
        ("toy-1 mooth", 1, "Did you mean mobs/moth?"),
    ],
)
def test_show_prints_a_record(serve_content, tmp_path, words, status, said):
    serve_content()
    result = CliRunner().invoke(
        command, ["show", *words.split(), "--db", str(tmp_path / "sample.db")]
    )
    assert (result.exit_code, said in result.output) == (status, True), result.output
