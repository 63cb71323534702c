"""Runs the examples in the docs."""

import doctest
import html
import json
import re
import shlex
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tests.sample import edit
from wiki import compiler
from wiki.cli import app as command
from wiki.models.reference import schema_reference

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
TEXT = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
REQUESTS = re.findall(r"^\$ curl 'http://127.0.0.1:8000(.*)'\n([^$`]+)", TEXT, re.MULTILINE)


def holds(actual, shown):
    """Whether the answer has all that the example shows. A shown list is its beginning."""
    if isinstance(shown, dict):
        return all(key in actual and holds(actual[key], value) for key, value in shown.items())
    if isinstance(shown, list):
        return len(actual) >= len(shown) and all(map(holds, actual, shown))
    return actual == shown


def test_no_request_example_is_missed():
    assert len(REQUESTS) == TEXT.count("curl ") > 10


@pytest.mark.parametrize(("path", "shown"), REQUESTS, ids=[path for path, _ in REQUESTS])
def test_request_example(client, path, shown):
    assert holds(client.get(path).json(), json.loads(shown))


@pytest.mark.slow
@pytest.mark.parametrize("line", re.findall(r"^(?:\$ )?almanac (calc .*)", TEXT, re.MULTILINE))
def test_command_example(database, line):
    result = CliRunner().invoke(command, [*shlex.split(line), "--db", str(database)])
    assert result.exit_code == 0, result.output


@pytest.mark.slow
@pytest.mark.parametrize("page", ["rules.md", "python.md"])
def test_python_examples(page, database, monkeypatch):
    monkeypatch.setattr("wiki.paths.default_database", lambda: database)
    failed, attempted = doctest.testfile(
        str(ROOT / "docs" / page), module_relative=False, encoding="utf-8"
    )
    assert attempted
    assert not failed


def test_embed_and_sql_examples(client, database):
    for path in re.findall(r'src="http://127.0.0.1:8000([^"]+)"', TEXT):
        assert client.get(html.unescape(path)).status_code == 200
    (query,) = re.findall(r"```sql\n(.*?)```", TEXT, re.DOTALL)
    with closing(sqlite3.connect(database)) as connection:
        assert ("Demon", "Wand of Firebolt", 6) in connection.execute(query).fetchall()


def test_the_content_example_compiles(content):
    example = re.findall(r"```markdown\n(\+\+\+\nname.*?)```", TEXT, re.DOTALL)[0]
    edit(content, "toy-1/edition.toml", "[documents.manual]", "[documents.shattered-guide]")
    for path in content.glob("toy-1/*/*.md"):
        path.write_text(path.read_text().replace("manual#", "shattered-guide#"))
    (content / "toy-1/mobs/slug.md").rename(content / "toy-1/mobs/sewer-snake.md")
    for depth in "34":
        (content / f"toy-1/floors/{depth}.md").write_text(
            (content / "toy-1/floors/1.md").read_text().replace("1", depth)
        )
    (content / "toy-1/mobs/sewer-crab.md").write_text(example)
    readings = compiler.check(content).by_kind["toy-1", "mobs"]["sewer-crab"].readings
    assert (readings["docs"]["speed"], readings["code"]["speed"]) == (1.5, 2)


def test_the_schema_reference_is_current():
    stored = (ROOT / "docs/schema.md").read_text(encoding="utf-8")
    assert stored == schema_reference(), "Run: almanac schema > docs/schema.md"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_the_docs_lead_somewhere(page):
    for target in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text(encoding="utf-8")):
        assert (page.parent / target).exists(), target
