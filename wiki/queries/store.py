"""Reads data.db, which is never written and may be replaced once it has been read."""

import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

from sqlmodel import SQLModel

from wiki.models.tables import APPLICATION_ID, FORMAT_VERSION, table_of
from wiki.settings import sqlite_problem

Model = TypeVar("Model", bound=SQLModel)
Row = tuple[Any, ...]
REBUILD = "Make a new one with `almanac build`."


class DatabaseError(Exception):
    """The file is missing, foreign, damaged or too new."""


class Store:
    def __init__(self, path: Path) -> None:
        if problem := sqlite_problem():
            raise DatabaseError(problem)
        opened(path).close()
        # As immutable, it gets no lock and no log beside it, whatever mode a browser left it in.
        address = f"{path.absolute().as_uri()}?mode=ro&immutable=1"
        self._connection = sqlite3.connect(address, uri=True)
        self._path = path
        self.is_complete = True

    def close(self) -> None:
        self._connection.close()

    def check(self) -> None:
        (version,) = self._connection.execute("PRAGMA user_version").fetchone()
        if version > FORMAT_VERSION:
            raise DatabaseError(
                f"{self._path} has format {version}, and this almanac reads up to "
                f"{FORMAT_VERSION}. Upgrade the almanac."
            )
        (verdict,) = self._connection.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(verdict)

    def rows(
        self, table: str, names: Sequence[str], defaults: Mapping[str, object] | None = None
    ) -> Iterable[Row]:
        """In the order of the key. A table or column that an older file lacks is its default."""
        about = "SELECT name, pk FROM pragma_table_info(?) ORDER BY pk"
        held = dict(self._connection.execute(about, (table,)))
        lacking = [(defaults or {}).get(name) for name in names if name not in held]
        self.is_complete &= not lacking
        if not held:
            return ()
        chosen = ", ".join(f'"{name}"' if name in held else "?" for name in names)
        key = ", ".join(f'"{name}"' for name in names if held.get(name))
        key += ", position" * ("position" in held)
        return self._connection.execute(f'SELECT {chosen} FROM "{table}" ORDER BY {key}', lacking)

    def of_records(self, model: type[SQLModel], *names: str) -> Iterable[Row]:
        """Each row starts with its record's edition, kind and slug."""
        return self.rows(table_of(model).name, ("edition", "kind", "slug", *names))

    def models(self, model: type[Model]) -> list[Model]:
        names = list(model.model_fields)
        rows = self.rows(table_of(model).name, names)
        return [model(**dict(zip(names, row, strict=True))) for row in rows]

    def texts(self) -> Iterable[Row]:
        """The edition, kind, slug and searchable text of each record."""
        return self._connection.execute(
            "SELECT edition, kind, slug, names || ' ' || text FROM search"
        )


def opened(path: Path) -> BinaryIO:
    """The file, if its header says that it is ours."""
    try:
        stream = path.open("rb")
    except OSError as error:
        raise DatabaseError(f"Cannot open {path}: {error.strerror}. {REBUILD}") from None
    header = stream.read(100)
    if header[:16] != b"SQLite format 3\0" or header[68:72] != APPLICATION_ID.to_bytes(4):
        stream.close()
        raise DatabaseError(f"{path} is not an almanac database. {REBUILD}")
    stream.seek(0)
    return stream
