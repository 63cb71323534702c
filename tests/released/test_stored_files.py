"""What users stored with release 1.0: its content folder, and the data.db that it built."""

import lzma
import sqlite3
import tarfile
from contextlib import closing
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from wiki import compiler
from wiki.app import create_app
from wiki.queries.library import Library
from wiki.settings import Settings

HERE = Path(__file__).parent
pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    path = tmp_path_factory.mktemp("released") / "data.db"
    path.write_bytes(lzma.decompress((HERE / "format-1.db.xz").read_bytes()))
    return path


@pytest.fixture(scope="module")
def served(stored):
    return TestClient(create_app(Settings(stored)))


def everything(library):
    return {
        (entry.path, basis): (
            entry.facts,
            entry.prose,
            entry.aliases,
            entry.claims,
            entry.citations,
        )
        for edition in library.editions
        for basis in ("docs", "code")
        for entry in library.entries(edition, basis)
    }


def test_the_content_builds_to_what_the_database_opens_as(served, tmp_path):
    with tarfile.open(HERE / "content-1.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    compiler.build(tmp_path / "content", tmp_path / "rebuilt.db")
    opened = everything(served.app.state.site.library)
    assert len(opened) == 2 * 1990
    assert opened == everything(Library(tmp_path / "rebuilt.db"))


def test_every_stored_value_of_a_mob_is_read(stored, served):
    with closing(sqlite3.connect(stored)) as connection:
        connection.row_factory = sqlite3.Row
        rows = [dict(row) for row in connection.execute("SELECT * FROM mobs")]
    library = served.app.state.site.library
    for row in rows:
        mob = library.shelf(row.pop("edition"), "mobs", row.pop("basis"))[row.pop("slug")]
        assert row.items() <= mob.facts.items()


def test_the_database_is_served_with_its_derived_values(served):
    goo = served.get("/api/v1/shattered-3.3.6/mobs/goo").json()
    assert (goo["max_hit"], goo["by_floor"][0]["hp"]) == (36, [100, 100])
    for entry in served.app.state.site.library.entries("shattered-3.3.6"):
        assert served.get(entry.path).status_code == 200, entry


def test_no_slug_is_lost(served, library):
    released = served.app.state.site.library
    for edition in released.editions:
        for entry in released.entries(edition):
            assert entry.slug in library.records(edition, entry.kind.name), entry
