import pytest

from tests.compiler.test_faults import faults
from tests.sample import FILES, MOTH
from wiki import compiler

AS_SAVED = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "trailing blanks": lambda text: text.replace("\n", " \t \n").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "curly apostrophes": lambda text: text.replace("'", "\u2019").encode(),
    "blank lines around": lambda text: f"\n\n{text}\n\n".encode(),
    "no last newline": lambda text: text.rstrip().encode(),
}


def compiled(content):
    checked = compiler.check(content)
    return checked.editions, [(r.slug, r.readings, r.aliases, r.prose) for r in checked.records()]


@pytest.mark.parametrize("save", AS_SAVED.values(), ids=AS_SAVED)
def test_how_a_file_was_saved_changes_nothing(content, save):
    clean = compiled(content)
    for name, text in FILES.items():
        (content / name).write_bytes(save(text))
    assert compiled(content) == clean


def test_litter_is_ignored(content):
    clean = compiled(content)
    beside = ("~", ".bak", ".orig", ".rej", ":Zone.Identifier", "\uf03aZone.Identifier")
    for name in (".DS_Store", ".moth.md.swp", "Thumbs.db", *(f"moth.md{end}" for end in beside)):
        (content / "toy-1/mobs" / name).write_bytes(b"\0\xff")
    assert compiled(content) == clean


@pytest.mark.parametrize(
    ("raw", "problem"),
    [
        (FILES[MOTH].replace("'", "\u2019").encode("cp1252"), "not UTF-8"),
        (b"x" * 300_000, "larger than 256 KB"),
        (b"", "not found"),
        (FILES[MOTH].encode("utf-16-le"), "NUL"),
    ],
    ids=["Windows-1252", "huge", "empty", "UTF-16 without a BOM"],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(content, raw, problem):
    (content / MOTH).write_bytes(raw)
    assert any(fault.file == MOTH and problem in fault.problem for fault in faults(content))
