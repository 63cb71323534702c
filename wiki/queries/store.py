"""Opens data.db. It is copied into memory, so the file is never written and may be replaced."""

import sqlite3
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TypeVar

from sqlalchemy import StaticPool, Table, select
from sqlmodel import SQLModel, create_engine

from wiki.models.base import Facts
from wiki.models.shapes import Column
from wiki.models.tables import APPLICATION_ID, FORMAT_VERSION, table_of
from wiki.settings import sqlite_problem

Model = TypeVar("Model", bound=SQLModel)
REBUILD = "Make a new one with `almanac build`."


class DatabaseError(Exception):
    """The file is missing, foreign, damaged or too new."""


class Store:
    def __init__(self, path: Path) -> None:
        if problem := sqlite_problem():
            raise DatabaseError(problem)
        # The edition, kind, slug and searchable text of each record.
        self.texts: list[tuple[str, ...]] = []
        self.connection = sqlite3.connect(":memory:", check_same_thread=False)
        self.file = _read(path)
        self.is_complete = True
        self.connection.deserialize(self.file)
        (version,) = self.connection.execute("PRAGMA user_version").fetchone()
        if version > FORMAT_VERSION:
            raise DatabaseError(
                f"{path} has format {version}, and this almanac reads up to {FORMAT_VERSION}. "
                "Upgrade the almanac."
            )
        (verdict,) = self.connection.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(verdict)
        self._engine = create_engine(
            "sqlite://", creator=lambda: self.connection, poolclass=StaticPool
        )

    def rows(self, table: Table, columns: Mapping[str, Column] | None = None) -> Iterator[Facts]:
        """An older file may lack a table or a column, which then reads as its default."""
        held = {row[1] for row in self.connection.execute(f"PRAGMA table_info({table.name})")}
        # Plain str, not SQLAlchemy's subclass of it, which orjson refuses as a key.
        names = [sys.intern(str(column.name)) for column in table.columns]
        defaults = {
            name: columns[name].default if columns and name in columns else None for name in names
        }
        present = [name for name in names if name in held]
        self.is_complete &= present == names
        if not present:
            return
        with self._engine.connect() as connection:
            for row in connection.execute(
                select(*table.c[tuple(present)]).order_by(*table.primary_key)
            ):
                yield defaults | dict(zip(present, row, strict=True))

    def models(self, model: type[Model]) -> list[Model]:
        return [model(**row) for row in self.rows(table_of(model))]

    def keep_only_search(self) -> None:
        """Once the tables have been read, this frees their memory."""
        rows = self.connection.execute(
            "SELECT edition, kind, slug, names || ' ' || text FROM search"
        )
        self.texts = [tuple(map(sys.intern, row)) for row in rows]
        self.connection.close()


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as stream:
            header = stream.read(100)
            if header[:16] != b"SQLite format 3\0" or header[68:72] != APPLICATION_ID.to_bytes(4):
                raise DatabaseError(f"{path} is not an almanac database. {REBUILD}")
            # Bytes 18 and 19 say "write-ahead log" after some browsers, which memory cannot do.
            return header[:18] + b"\1\1" + header[20:] + stream.read()
    except OSError as error:
        raise DatabaseError(f"Cannot open {path}: {error.strerror}. {REBUILD}") from None
