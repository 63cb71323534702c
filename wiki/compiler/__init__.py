"""Content files in, checked records and data.db out."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from uuid import uuid4

from sqlalchemy.exc import DBAPIError

from wiki.compiler.checks import cross_check
from wiki.compiler.content import Content, content_files, read_content, unreadable
from wiki.compiler.database import database_bytes
from wiki.compiler.faults import ContentError
from wiki.compiler.rule_tables import answer_faults
from wiki.models.tables import APPLICATION_ID, FORMAT_VERSION, Build
from wiki.paths import PACKAGE, RULES, fingerprint, hash_of_files
from wiki.processes import run_apart
from wiki.settings import sqlite_problem

# All the code that a build runs. Derived values and the check of rule tables use the rules.
COMPILER = (
    RULES,
    *(PACKAGE / name for name in ("compiler", "models", "errors.py", "markup.py", "text.py")),
)


class BuildError(Exception):
    """The content is sound, but the database cannot be written."""


def check(root: Path) -> Content:
    """The checked content. Raises a ContentError that lists every fault."""
    try:
        content = read_content(root)
    except OSError as error:
        raise unreadable(root, error) from None
    # Rules are run only on records that are sound.
    if faults := content.faults + cross_check(content) or answer_faults(content):
        raise ContentError(faults)
    return content


def _stamp(root: Path) -> Build:
    try:
        content_hash = hash_of_files(root, content_files(root))
    except OSError as error:
        raise unreadable(root, error) from None
    return Build(
        format_version=FORMAT_VERSION,
        content_hash=content_hash,
        compiler_hash=fingerprint(COMPILER),
    )


def _is_someone_elses(database: Path) -> bool:
    if not database.is_file():
        return database.exists()
    with database.open("rb") as stream:
        header = stream.read(72)
    return bool(header) and header[68:72] != APPLICATION_ID.to_bytes(4)


def build(root: Path, database: Path, *, replace_any: bool = False) -> Content:
    """Replaces the database in one step, so a failed or killed build leaves the old one whole."""
    if problem := sqlite_problem():
        raise BuildError(problem)
    database = database.resolve()
    draft = database.with_name(f".{database.name}.{uuid4().hex}")
    try:
        if not replace_any and _is_someone_elses(database):
            raise BuildError(f"{database} is not an almanac database. Remove it, or name another.")
        # Stamped first: an edit made during the build then leaves the database stale, not wrong.
        stamp = _stamp(root)
        content = check(root)
        built = database_bytes(content, stamp)
        database.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as stream:
                stream.write(built)
                stream.flush()
                os.fsync(stream.fileno())
            draft.replace(database)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, DBAPIError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise BuildError(f"Cannot write {database}: {cause}") from error
    return content


def _rebuild(root: Path, database: Path) -> None:
    build(root, database, replace_any=True)


def rebuild_apart(root: Path, database: Path) -> None:
    """Builds in a process of its own, so that a server does not keep the memory that it took."""
    run_apart(_rebuild, root, database)


def is_current(root: Path, database: Path) -> bool:
    """Whether the database is whole, and was built from this content by this compiler."""
    try:
        with closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True)) as db:
            built = db.execute("SELECT content_hash, compiler_hash FROM build").fetchone()
            whole = db.execute("PRAGMA quick_check").fetchone() == ("ok",)
    except sqlite3.Error:
        return False
    stamp = _stamp(root)
    return bool(whole and built == (stamp.content_hash, stamp.compiler_hash))
