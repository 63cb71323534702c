"""Translated names, from a made-up checkout to the API and the pages."""

import pytest
from typer.testing import CliRunner

from tests.sample import edit
from wiki import compiler
from wiki.cli import app
from wiki.compiler.faults import ContentError

LANGUAGES = """public enum Languages {
	ENGLISH("english", "", Status.REVIEWED, null, null),
	GERMAN("deutsch", "de", Status.REVIEWED, new String[]{"Rita"}, new String[]{"Tom", "U(we)"}),
	//FINNISH("suomi", "fi", Status.REVIEWED, null, null),
	RUSSIAN("русский", "ru", Status.REVIEWED, null, new String[]{"Юлия"});
}"""
TEXTS = {
    "": "actors.mobs.bug$moth.name=clothes moth\nactors.mobs.slug.name=slug\n",
    "_de": "actors.mobs.bug$moth.name=M\\u00f6tte %s\nactors.mobs.bug$moth.desc=Sie frisst.\n"
    "actors.mobs.slug.name = <b>Schnecke\n",
    "_ru": "\ufeffactors.mobs.bug$moth.name=Моль\r\n",
    "_fi": "actors.mobs.bug$moth.name=koi\n",
}


@pytest.fixture
def checkout(tmp_path, content):
    for version in ("toy-1", "toy-2"):
        edit(content, f"{version}/edition.toml", '"src"', '"java/toy"')
    edit(content, "toy-1/mobs/moth.md", "hp = 6", 'hp = 6\ngame_class = "actors.mobs.Bug.Moth"')
    files = {f"assets/messages/actors/actors{code}.properties": t for code, t in TEXTS.items()}
    for name, text in (files | {"java/toy/messages/Languages.java": LANGUAGES}).items():
        (tmp_path / "game" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "game" / name).write_bytes(text.encode())
    return tmp_path / "game"


@pytest.fixture
def names(content, checkout):
    def run(edition, path=checkout):
        return CliRunner().invoke(app, ["names", edition, str(path), "--content", str(content)])

    return run


def written(content):
    return {str(p.relative_to(content)): p.read_text("utf-8") for p in content.glob("*/names/*")}


def test_names_and_credit_arrive_and_nothing_else(names, content, serve_content):
    assert names("toy-1").exit_code == 0
    assert "frisst" not in str(written(content))
    client = serve_content()
    assert client.get("/api/v1/toy-1/mobs/moth").json()["names"] == {"de": "Mötte", "ru": "Моль"}
    assert client.get("/api/v1/toy-1/floors/1").json()["names"] == {}
    german = client.get("/api/v1/toy-1/languages/de").json()
    assert (german["reviewers"], german["translators"]) == (["Rita"], ["Tom", "U(we)"])
    assert german["names"] == {"mobs/moth": "Mötte", "mobs/slug": "<b>Schnecke"}
    assert client.get("/api/v1/toy-1/languages/fi").status_code == 404
    assert "Translators: Rita, Tom, U(we)." in client.get("/sources").text


def test_lookup_and_pages_take_them(names, serve_content):
    names("toy-1")
    client = serve_content()
    for name in ("motte", "MÖTTE", "моль"):
        assert client.get(f"/api/v1/toy-1/mobs/{name}").json()["slug"] == "moth"
    assert client.get("/api/v1/toy-1/mobs/мол").status_code == 404
    assert "<dd>&lt;b&gt;Schnecke</dd>" in client.get("/toy-1/mobs/slug").text
    beside = '<small class="local-name" lang="ru">Моль</small>'
    assert beside in client.get("/toy-1/mobs/moth?lang=ru").text
    assert "local-name" not in client.get("/toy-1/mobs/moth").text


def test_a_child_inherits_and_its_files_hold_only_what_differs(
    names, content, checkout, serve_content
):
    names("toy-1")
    before = written(content)
    assert serve_content().get("/api/v1/toy-2/mobs/moth").json()["names"]["de"] == "Mötte"
    assert names("toy-2").exit_code == 0
    assert written(content) == before
    edit(checkout, "assets/messages/actors/actors_de.properties", "M\\u00f6tte", "Falter")
    edit(checkout, "java/toy/messages/Languages.java", "RUSSIAN", "//RUSSIAN")
    names("toy-2")
    assert written(content) == before | {
        "toy-2/names/de.toml": '[names.mobs]\nmoth = "Falter"\n',
        "toy-2/names/ru.toml": "offered = false\n",
    }
    assert serve_content().get("/api/v1/toy-2/mobs/moth").json()["names"] == {"de": "Falter"}


def test_a_wrong_edition_or_checkout_changes_nothing(names, content, checkout, tmp_path):
    names("toy-1")
    before = written(content)
    (checkout / "assets/messages/actors/actors_ru.properties").write_bytes(b"a=\xff")
    for result, cause in (
        (names("toy-3"), "no edition 'toy-3'"),
        (names("toy-1", tmp_path / "nowhere"), "has no texts"),
        (names("toy-1"), "not UTF-8"),
    ):
        assert result.exit_code == 1
        assert cause in result.output
    assert written(content) == before


@pytest.mark.parametrize(
    ("file", "text", "problem"),
    [
        ("de.toml", 'language = "deutsch"\n[names.mob]\nmoth = "Motte"', "no kind 'mob'"),
        ("de.toml", '[names.mobs]\nmoth = "Motte"', "is missing"),
        ("German.txt", "", "not a language"),
    ],
)
def test_a_faulty_file_is_reported(content, file, text, problem):
    (content / "toy-1/names").mkdir()
    (content / "toy-1/names" / file).write_text(text)
    with pytest.raises(ContentError, match=problem):
        compiler.check(content)


def test_the_real_editions_have_their_languages(api):
    rat = api("shattered-3.3.6/mobs/marsupial-rat")["names"]
    assert len(rat) == 22
    assert api("sps-0.9.4/classes/演员")["slug"] == "performer"
    assert api("shattered-3.3.6/effects/blazing")["names"]["zh"] == "烈焰"
