"""Records as they are held in memory, with their links resolved."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar, cast

import orjson

from wiki.errors import Suggestion
from wiki.models import KINDS
from wiki.models.base import Basis, Facts, Record
from wiki.models.shapes import Column, Kind, Relation
from wiki.models.sources import CODE, ClaimValue

R = TypeVar("R", bound=Record)
Other = TypeVar("Other", bound=Record)


class Citation(NamedTuple):
    source: str
    place: str

    @property
    def is_code(self) -> bool:
        return self.source == CODE


class Claim(NamedTuple):
    origin: str
    field: str
    about: str | None
    column: str | None
    value: ClaimValue
    citation: Citation
    note: str
    rule: str | None


class Backlink(NamedTuple):
    """`entry` points here through `column`, of one of its rows or of the record itself."""

    heading: str
    entry: "AnyEntry"
    relation: Relation | None
    column: Column
    row: Facts


@dataclass(eq=False, repr=False, slots=True)
class Entry(Generic[R]):
    """One record on one basis.

    Code that knows the kind reads the typed `record`. `facts` holds the same values by name, for
    code that serves every kind.
    """

    edition: str
    basis: Basis
    kind: Kind
    slug: str
    facts: Facts
    catalog: "Catalog"
    prose: str = ""
    predecessor: str | None = None
    # What changed since the parent edition that no field shows.
    change_notes: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    # The words that search finds it by.
    search_text: str = ""
    # Each file that holds some of its values, with the names of those fields.
    files: tuple[tuple[str, str], ...] = ()
    # `names` as JSON, which takes a fifth of a dict's memory. Equal ones are one object.
    packed_names: bytes = b"{}"
    # With the fields that were read from each.
    citations: Mapping[Citation, tuple[str, ...]] = field(default_factory=dict)
    claims: tuple[Claim, ...] = ()
    backlinks: tuple[Backlink, ...] = ()
    mentioned_in: "tuple[AnyEntry, ...]" = ()
    # The same thing in each edition of this game, oldest first, itself included.
    versions: "list[Entry[R]]" = field(default_factory=list)
    counterparts: "tuple[AnyEntry, ...]" = ()
    # The same record on the other basis.
    twin: "Entry[R]" = field(init=False)
    _record: R | None = None

    def __repr__(self) -> str:
        return f"<{self.path} on {self.basis}>"

    @property
    def record(self) -> R:
        if self._record is None:
            self._record = cast(R, self.kind.typed(self.facts))
            vars(self._record)["slug"] = self.slug
        return self._record

    @property
    def name(self) -> str:
        return str(self.facts["name"])

    @property
    def names(self) -> dict[str, str]:
        """Its name in the game's translations, by language code."""
        return cast(dict[str, str], orjson.loads(self.packed_names))

    @property
    def summary(self) -> str:
        return str(self.facts["summary"])

    @property
    def exists(self) -> bool:
        return bool(self.facts["exists"])

    @property
    def path(self) -> str:
        return f"/{self.edition}/{self.kind.name}/{self.slug}"

    @property
    def suggestion(self) -> Suggestion:
        return Suggestion(self.slug, self.name, self.kind.name, self.path)

    def on(self, basis: Basis) -> "Entry[R]":
        return self if basis == self.basis else self.twin

    def fill(self, facts: Facts) -> None:
        """Adds derived values. The old facts stay whole, as the twin may share them."""
        self.facts, self._record = self.facts | facts, None

    def peer(self, model: type[Other], slug: str) -> "Entry[Other]":
        """Another record of the same edition and basis."""
        return self.catalog.of(model)[slug]

    def target(self, column: Column, slug: object) -> "AnyEntry":
        """The record that a reference names."""
        return self.catalog[str(column.target)][str(slug)]

    def linked_from(self, model: type[Other], through: str) -> "list[Entry[Other]]":
        """The records of a kind that point here through one column or relation."""
        return [
            link.entry
            for link in self.backlinks
            if link.entry.kind.model is model and (link.relation or link.column).name == through
        ]


AnyEntry = Entry[Any]


class Catalog(dict[str, dict[str, AnyEntry]]):
    """The records of one edition on one basis, by kind and slug."""

    def __init__(self) -> None:
        super().__init__({kind: {} for kind in KINDS})

    def of(self, model: type[Other]) -> dict[str, Entry[Other]]:
        return self[model.kind]

    def add(self, edition: str, basis: Basis, kind: Kind, slug: str, facts: Facts) -> None:
        self[kind.name][slug] = Entry(edition, basis, kind, slug, facts, self)

    def entries(self) -> list[AnyEntry]:
        return [entry for of_kind in self.values() for entry in of_kind.values()]
