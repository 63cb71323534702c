import gzip
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.sample import MOTH, edit
from wiki import compiler
from wiki.compiler.faults import ContentError
from wiki.queries.library import Library
from wiki.queries.store import DatabaseError


@pytest.fixture
def built(content, tmp_path):
    compiler.build(content, tmp_path / "data.db")
    return tmp_path / "data.db"


def sql(database, statement):
    with closing(sqlite3.connect(database)) as connection:
        return connection.execute(statement).fetchall()


def test_both_bases_are_in_typed_tables(built):
    rows = sql(built, "SELECT basis, speed FROM mobs WHERE edition = 'toy-1' AND slug = 'moth'")
    assert sorted(rows) == [("code", 2), ("docs", 1.5)]
    assert sql(built, "SELECT mob, item, chance FROM readable_mob_drops") == [
        ("Moth", "Cook's Knife", 0.5)
    ]
    assert sql(built, "PRAGMA user_version") == [(1,)]


def test_a_failed_build_leaves_the_old_database(content, built):
    before = built.read_bytes()
    edit(content, MOTH, "hp = 6", "hp = []")
    with pytest.raises(ContentError):
        compiler.build(content, built)
    assert built.read_bytes() == before


def test_a_killed_build_leaves_the_old_database(content, built):
    before = built.read_bytes()
    edit(content, MOTH, "hp = 6", "hp = 7")
    dies_while_writing = (
        "import os, sys, pathlib; from wiki import compiler; from wiki.compiler import database;"
        "database.view_definitions = lambda _: os._exit(9);"
        "compiler.build(*map(pathlib.Path, sys.argv[1:]))"
    )
    assert (
        subprocess.run([sys.executable, "-c", dies_while_writing, content, built]).returncode == 9
    )
    assert built.read_bytes() == before


def test_a_build_does_not_replace_someone_elses_file(content, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(compiler.BuildError, match="not an almanac database"):
        compiler.build(content, notes)
    assert notes.read_text() == "mine"


def test_a_database_is_stale_once_content_changes(content, built, tmp_path):
    assert compiler.is_current(content, built)
    assert not compiler.is_current(content, tmp_path / "missing.db")
    assert not (tmp_path / "missing.db").exists()
    edit(content, MOTH, "hp = 6", "hp = 7")
    assert not compiler.is_current(content, built)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda db: db.unlink(), "Cannot open"),
        (lambda db: db.write_text("hello"), "not an almanac database"),
        (lambda db: sql(db, "PRAGMA application_id = 7"), "not an almanac database"),
        (lambda db: db.write_bytes(db.read_bytes()[:20_000]), "damaged"),
        (lambda db: sql(db, "DROP TABLE mob_drops"), "damaged"),
        (lambda db: sql(db, "DROP TABLE search"), "damaged"),
        (lambda db: sql(db, "PRAGMA user_version = 99"), "Upgrade the almanac"),
    ],
)
def test_a_foreign_or_damaged_database_is_refused(built, spoil, message):
    spoil(built)
    with pytest.raises(DatabaseError, match=message):
        Library(built)


def test_a_database_of_format_1_opens_whole(tmp_path):
    stored = Path(__file__).with_name("format-1.db.gz").read_bytes()
    (tmp_path / "old.db").write_bytes(gzip.decompress(stored))
    moth = Library(tmp_path / "old.db").get("toy-1", "mobs", "Miller")
    assert (moth.facts["hp"], moth.facts["drops"][0]["chance"]) == (6, 0.5)
    assert [claim.value for claim in moth.claims] == [2, 0.25]
