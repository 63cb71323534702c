import json

import pytest
from typer.testing import CliRunner

from tests.sample import MOTH, edit, write_sample
from wiki.cli import app


def almanac(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


@pytest.fixture
def served(monkeypatch):
    """The apps that `serve` hands to uvicorn."""
    apps = []
    monkeypatch.setattr("uvicorn.run", lambda site, **_: apps.append(site))
    return apps


def test_check_passes_or_lists_the_faults(content):
    assert almanac("check", "--content", content).stdout == "6 records, no faults.\n"
    edit(content, MOTH, "hp = 6", "hpp = 6")
    result = almanac("check", "--content", content)
    assert result.exit_code == 1
    assert f"{MOTH}: hpp: unknown key. Did you mean 'hp'?" in result.output


def test_check_says_which_folder_it_read(content, tmp_path, monkeypatch):
    bundled = write_sample(tmp_path / "bundled")
    monkeypatch.setattr("wiki.paths.CONTENT", bundled)
    monkeypatch.chdir(content.parent)
    said = almanac("check", "--content", bundled).output
    assert f"Checking {bundled}\n" in said
    assert "--content content" in said
    assert almanac("check", "--content", "content").stderr == f"Checking {content}\n"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--public-url", "http://[x"], "public URL"),
        (["--public-url", "http://example.org:port"], "public URL"),
        (["--db", "data.db", "--reload"], "takes no --content or --reload"),
        (["--content", "nowhere"], "no folder nowhere"),
    ],
)
def test_serve_explains_bad_options(served, options, message):
    result = almanac("serve", *options)
    assert (result.exit_code, served) == (1, [])
    assert message in result.output


@pytest.mark.slow
def test_serve_rebuilds_the_default_database_only_when_it_must(
    content, tmp_path, monkeypatch, served
):
    default = tmp_path / "cache/data.db"
    monkeypatch.setattr("wiki.paths.CONTENT", content)
    monkeypatch.setattr("wiki.paths.default_database", lambda: default)
    assert "Building" in almanac("serve").output
    assert "Building" not in almanac("serve").output
    default.write_text("damaged")
    assert "Building" in almanac("serve").output
    edit(content, MOTH, "hp = 6", "hp = 7")
    almanac("serve")
    assert served[-1].state.site.library.get("toy-1", "mobs", "moth").facts["hp"] == 7
    edit(content, MOTH, "hp = 7", "hpp = 7")
    assert "hpp: unknown key" in almanac("serve").output


def test_serve_never_writes_to_a_given_database(content, tmp_path, served):
    given = tmp_path / "given.db"
    assert almanac("serve", "--db", given).exit_code == 1
    assert not given.exists()
    almanac("build", "--content", content, "--db", given)
    before = given.read_bytes()
    edit(content, MOTH, "hp = 6", "hp = 7")
    assert almanac("serve", "--db", given).exit_code == 0
    assert given.read_bytes() == before


@pytest.mark.slow
def test_serve_refuses_a_foreign_file_and_a_bad_public_url(tmp_path, database, served):
    (tmp_path / "notes.db").write_text("mine")
    assert "not an almanac database" in almanac("serve", "--db", tmp_path / "notes.db").output
    assert "public URL" in almanac("serve", "--db", database, "--public-url", "example.org").output
    assert served == []


@pytest.mark.slow
def test_calc_prints_result_and_steps_or_the_apis_json(database, api):
    command = "calc", "sps-0.9.4", "ring-of-force", "upgrade=+30", "--db", database
    text = almanac(*command).output
    assert "408 (code: 306)" in text
    assert "3 + 30 = 33" in text
    assert json.loads(almanac(*command, "--json").output) == api(
        "sps-0.9.4/rules/ring-of-force?upgrade=30"
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["sps-0.9.4", "ring-of-forse"], "Did you mean 'ring-of-force'?"),
        (["sps-0.9.4", "ring-of-force", "upgrade=1", "upgrade=30"], "upgrade: Is given twice"),
        (["sps-0.9.4", "ring-of-force", "basis=docs", "--basis", "code"], "basis: Is given twice"),
        (["sps-0.9.4", "experience", "30"], "NAME=VALUE"),
        (["sps-0.9.4", "experience", "level=0"], "level: Must be"),
    ],
)
def test_calc_explains_bad_input(database, arguments, message):
    result = almanac("calc", *arguments, "--db", database)
    assert result.exit_code == 1
    assert message in result.output
