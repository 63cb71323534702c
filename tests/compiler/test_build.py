import filecmp
import os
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
    assert sql(built, "PRAGMA user_version") == [(2,)]


def test_derived_values_are_in_tables_and_views(database):
    # Piranha.java: HP is 10 + 5 × depth, and its damage at most 4 + 2 × depth.
    where = "WHERE edition = 'shattered-3.3.6'"
    on_floor = f"SELECT hp_max, max_hit FROM readable_mob_by_floor {where} AND depth = 21"
    assert sql(database, f"{on_floor} AND mob = 'Giant Piranha'") == [(115, 46)]
    assert sql(database, f"SELECT max_hit, max_hp FROM readable_mobs {where} AND slug = 'goo'") == [
        (36, 100)
    ]
    route = "SELECT via FROM readable_floor_route WHERE floor LIKE 'Floor 99%'"
    assert sql(database, f"{route} ORDER BY leg")[-1][0].startswith("Floor 67")


def test_a_missing_table_or_column_reads_as_its_default(built):
    for statement in (
        *(
            f"DROP VIEW {name}"
            for (name,) in sql(built, "SELECT name FROM sqlite_master WHERE type = 'view'")
        ),
        "DROP TABLE weather",
        "DROP TABLE mob_by_floor",
        "ALTER TABLE mobs DROP COLUMN attacks",
        "ALTER TABLE mobs DROP COLUMN max_hp",
    ):
        sql(built, statement)
    moth = Library(built).get("toy-1", "mobs", "moth").record
    assert (moth.attacks, moth.max_hp, [row.hp_max for row in moth.by_floor]) == (True, 6, [6])


def test_a_failed_build_leaves_the_old_database(content, built):
    before = built.read_bytes()
    edit(content, MOTH, "hp = 6", "hp = []")
    with pytest.raises(ContentError):
        compiler.build(content, built)
    assert built.read_bytes() == before


@pytest.mark.slow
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
        (lambda db: sql(db, "DROP TABLE mobs"), "damaged"),
        (lambda db: sql(db, "DROP TABLE search"), "damaged"),
        (lambda db: sql(db, "PRAGMA user_version = 99"), "Upgrade the almanac"),
    ],
)
def test_a_foreign_or_damaged_database_is_refused(built, spoil, message):
    spoil(built)
    with pytest.raises(DatabaseError, match=message):
        Library(built)


@pytest.mark.slow
def test_builds_are_equal_to_the_byte_across_hash_seeds(tmp_path):
    builds = [
        subprocess.Popen(
            [
                sys.executable,
                "-c",
                "from wiki.cli import app; app()",
                "build",
                "--db",
                tmp_path / seed,
            ],
            env=os.environ | {"PYTHONHASHSEED": seed},
        )
        for seed in "12"
    ]
    assert [build.wait() for build in builds] == [0, 0]
    assert filecmp.cmp(tmp_path / "1", tmp_path / "2", shallow=False)


def test_litter_changes_no_byte(content, built):
    before = built.read_bytes()
    (content / f"{MOTH}.bak").write_text("old")
    assert compiler.is_current(content, built)
    compiler.build(content, built)
    assert built.read_bytes() == before


@pytest.mark.slow
def test_the_compilers_hash_covers_the_code_that_it_imports():
    script = (
        "import sys, wiki.compiler; print(*(module.__file__ for name, module in sys.modules.items()"
        " if name.startswith(('wiki.', 'rules.'))), sep='\\n')"
    )
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()
    uncovered = {
        path.stem
        for path in map(Path, imported)
        if not any(path.resolve().is_relative_to(root) for root in compiler.COMPILER)
    }
    # These say where and how a build runs, and nothing of what it writes.
    assert uncovered == {"paths", "processes", "settings"}


def test_an_sqlite_that_is_too_old_is_named(content, built, monkeypatch):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 31, 1))
    with pytest.raises(compiler.BuildError, match=r"needs SQLite 3\.36"):
        compiler.build(content, built)
    with pytest.raises(DatabaseError, match=r"needs SQLite 3\.36"):
        Library(built)
