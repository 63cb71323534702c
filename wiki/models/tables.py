"""The tables of data.db. Those of the kinds are generated from their declarations."""

from functools import cache
from typing import Any

from sqlalchemy import Column as SqlColumn
from sqlalchemy import ForeignKeyConstraint, Table
from sqlalchemy.types import UserDefinedType
from sqlmodel import Field, SQLModel

from wiki.models import KINDS
from wiki.models.shapes import Column, Kind

# "PDAL", in the file's header, marks a database as ours.
APPLICATION_ID = 0x5044414C
# Keeps an older almanac from opening a file that it cannot read. Older files need no upgrade for
# a table or a column that they lack.
FORMAT_VERSION = 2

SEARCH_TABLE = (
    "CREATE VIRTUAL TABLE search USING fts5(edition UNINDEXED, kind UNINDEXED, slug UNINDEXED,"
    " names, text, tokenize = 'porter unicode61')"
)


class _AsGiven(UserDefinedType[Any]):
    """No affinity: SQLite keeps a number as a number and text as text."""

    cache_ok = True

    def get_col_spec(self, **_: Any) -> str:
        return "BLOB"


def _belongs_to_record(prefix: str = "") -> ForeignKeyConstraint:
    key = ("edition", "kind", "slug")
    return ForeignKeyConstraint(
        [prefix + name for name in key], [f"records.{name}" for name in key]
    )


class Build(SQLModel, table=True):
    """One row that says what this file was made from."""

    __tablename__ = "build"
    format_version: int = Field(primary_key=True, description="Also in `PRAGMA user_version`.")
    content_hash: str = Field(description="SHA-256 of the content files.")
    compiler_hash: str = Field(description="SHA-256 of the code that compiled them.")


class EditionRow(SQLModel, table=True):
    """One game at one version."""

    __tablename__ = "editions"
    slug: str = Field(primary_key=True, description="Its id in URLs.")
    game: str = Field(description="A short id that the editions of one game share.")
    game_name: str = Field(description="The game's full name.")
    short_name: str = Field(description="The game's name where room is tight.")
    version: str = Field(description="The game's version.")
    parent: str | None = Field(foreign_key="editions.slug", description="The edition before it.")
    coverage: str = Field(description="What the almanac holds for it.")
    repository: str = Field(description="The game's public source.")
    commit: str = Field(description="The commit that was read.")
    code_root: str = Field(description="The folder of the game's main package.")
    verified_records: int | None = Field(description="Records that `almanac verify` read.")
    verified_values: int | None = Field(description="Values that it confirmed.")
    unreadable_values: int | None = Field(description="Values that it could not read.")

    @property
    def name(self) -> str:
        return f"{self.short_name} {self.version}"


class CoveredKind(SQLModel, table=True):
    """A kind that an edition holds in full."""

    __tablename__ = "covered_kinds"
    edition: str = Field(primary_key=True, foreign_key="editions.slug")
    kind: str = Field(primary_key=True)


class UnrecordedBefore(SQLModel, table=True):
    """A record that is new to the almanac in this edition, but not to the game."""

    __tablename__ = "unrecorded_before"
    edition: str = Field(primary_key=True, foreign_key="editions.slug")
    record: str = Field(primary_key=True, description="`kind/slug`.")


class CarriedOver(SQLModel, table=True):
    """An edition that has its parent's records and rules unless it says otherwise."""

    __tablename__ = "carried_over"
    edition: str = Field(primary_key=True, foreign_key="editions.slug")


class MovedFile(SQLModel, table=True):
    """A file of the game's code that an earlier edition cites under another path."""

    __tablename__ = "moved_files"
    edition: str = Field(primary_key=True, foreign_key="editions.slug")
    before: str = Field(primary_key=True)
    after: str


class Unchecked(SQLModel, table=True):
    """What was carried over although its code changed, and is not yet checked."""

    __tablename__ = "unchecked"
    edition: str = Field(primary_key=True, foreign_key="editions.slug")
    kind: str = Field(
        primary_key=True, description="A record's kind, `rules`, `modifiers`, `new` or `removed`."
    )
    slug: str = Field(primary_key=True)
    last_checked: str = Field(
        foreign_key="editions.slug", description="The last edition for which it was."
    )


class DocumentRow(SQLModel, table=True):
    """A published text that an edition cites."""

    __tablename__ = "documents"
    edition: str = Field(primary_key=True, foreign_key="editions.slug")
    slug: str = Field(primary_key=True, description="Its id in citations.")
    title: str
    publisher: str
    url: str | None
    note: str | None


class _OfRecord(SQLModel):
    edition: str = Field(primary_key=True, foreign_key="editions.slug")
    kind: str = Field(primary_key=True)
    slug: str = Field(primary_key=True)


class RecordRow(_OfRecord, table=True):
    """Every record of every kind, with its prose. Its facts are in the kind's own table."""

    __tablename__ = "records"
    predecessor: str | None = Field(description="Its slug in the parent edition.")
    prose: str = Field(description="Markdown.")


class Alias(_OfRecord, table=True):
    """Another name for a record."""

    __tablename__ = "aliases"
    __table_args__ = (_belongs_to_record(),)
    position: int = Field(primary_key=True)
    alias: str


class ContentFile(_OfRecord, table=True):
    """A file that holds some of a record's values: its own, or one that it inherits from."""

    __tablename__ = "content_files"
    __table_args__ = (_belongs_to_record(),)
    position: int = Field(primary_key=True)
    file: str = Field(description="Its path in the content folder.")
    fields: str = Field(
        description="The fields that stand in it, and `prose`, separated by spaces."
    )


class LanguageRow(SQLModel, table=True):
    """A language that an edition's game is translated into, with the credit that it gives."""

    __tablename__ = "languages"
    edition: str = Field(primary_key=True, foreign_key="editions.slug")
    code: str = Field(primary_key=True, description="As the game has it, such as `de`.")
    name: str = Field(description="What the language calls itself.")
    reviewers: str = Field(description="One on each line. They count as translators too.")
    translators: str = Field(description="One on each line.")

    @property
    def tag(self) -> str:
        """For browsers. Java still has the withdrawn code of Indonesian."""
        return "id" if self.code == "in" else self.code


class NamesRow(_OfRecord, table=True):
    """A record's names in the game's translations."""

    __tablename__ = "names"
    __table_args__ = (_belongs_to_record(),)
    names: str = Field(description="JSON, by language code: `names ->> 'de'`.")


class ChangeNote(_OfRecord, table=True):
    """A change since the parent edition that no field shows."""

    __tablename__ = "change_notes"
    __table_args__ = (_belongs_to_record(),)
    position: int = Field(primary_key=True)
    note: str


class Mention(_OfRecord, table=True):
    """A wiki link in a record's prose."""

    __tablename__ = "mentions"
    __table_args__ = (_belongs_to_record(), _belongs_to_record("target_"))
    target_edition: str = Field(primary_key=True)
    target_kind: str = Field(primary_key=True)
    target_slug: str = Field(primary_key=True)


class CitationRow(_OfRecord, table=True):
    """Where a record, or one field of it, was read."""

    __tablename__ = "citations"
    __table_args__ = (_belongs_to_record(),)
    basis: str = Field(primary_key=True)
    position: int = Field(primary_key=True)
    source: str = Field(description="A document's slug, or `code`.")
    place: str = Field(description="A section, or a file and method.")
    field: str | None = Field(description="The field, or null for the record as a whole.")


class ClaimRow(_OfRecord, table=True):
    """A reading other than the one that the record holds on this basis."""

    __tablename__ = "claims"
    __table_args__ = (_belongs_to_record(),)
    basis: str = Field(primary_key=True)
    position: int = Field(primary_key=True)
    origin: str = Field(description="The other basis, or `written` for a claim in the file.")
    field: str = Field(description="The field, or `behavior`.")
    about: str | None = Field(description="The row of a relation, or the behavior's name.")
    column: str | None = Field(description="The column within that row.")
    value: Any = Field(sa_column=SqlColumn(_AsGiven()), description="What the source says.")
    source: str = Field(description="A document's slug, or `code`.")
    place: str = Field(description="A section, or a file and method.")
    note: str
    rule: str | None = Field(description="The rule that it bears on.")


FIXED_MODELS: tuple[type[SQLModel], ...] = (
    Build,
    EditionRow,
    CoveredKind,
    UnrecordedBefore,
    CarriedOver,
    MovedFile,
    Unchecked,
    DocumentRow,
    RecordRow,
    Alias,
    ContentFile,
    LanguageRow,
    NamesRow,
    ChangeNote,
    Mention,
    CitationRow,
    ClaimRow,
)


def table_of(model: type[SQLModel]) -> Table:
    return SQLModel.metadata.tables[str(model.__tablename__)]


def owner_column(kind: Kind) -> str:
    return f"{kind.singular}_slug"


def link_table(kind: Kind, relation: str) -> str:
    return f"{kind.singular}_{relation}"


def _points_at(column: str, kind: str) -> ForeignKeyConstraint:
    return ForeignKeyConstraint(
        ["edition", "basis", column], [f"{kind}.edition", f"{kind}.basis", f"{kind}.slug"]
    )


def _generate(
    name: str, key: dict[str, type], columns: dict[str, Column], parent: ForeignKeyConstraint
) -> Table:
    key = {"edition": str, "basis": str, **key}
    types = {c.name: c.type | None if c.nullable else c.type for c in columns.values()}
    constraints = [_points_at(c.name, c.target) for c in columns.values() if c.target]
    namespace = {
        "__module__": __name__,
        "__tablename__": name,
        "__table_args__": (parent, *constraints),
        "__annotations__": key | types,
        **{part: Field(primary_key=True) for part in key},
    }
    metaclass: Any = type(SQLModel)
    return table_of(metaclass(name.title().replace("_", ""), (SQLModel,), namespace, table=True))


@cache
def generated_tables() -> dict[str, Table]:
    """Those of the kinds and their relations. Only writing needs them, and they take a second."""
    tables = []
    for kind in KINDS.values():
        edition = ForeignKeyConstraint(["edition"], ["editions.slug"])
        tables.append(_generate(kind.name, {"slug": str}, kind.stored_columns, edition))
        owner = owner_column(kind)
        key: dict[str, type] = {owner: str, "position": int}
        for name, relation in kind.stored_relations.items():
            parent = _points_at(owner, kind.name)
            tables.append(_generate(link_table(kind, name), key, relation.columns, parent))
    return {table.name: table for table in tables}
