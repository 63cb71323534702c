"""Records as they are held in memory, with their links resolved."""

from dataclasses import dataclass, field
from typing import NamedTuple

from wiki.errors import Suggestion
from wiki.models.base import Basis, Facts
from wiki.models.shapes import Column, Kind, Relation
from wiki.models.sources import CODE, ClaimValue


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
    entry: "Entry"
    relation: Relation | None
    column: Column
    row: Facts


@dataclass(eq=False, repr=False, slots=True)
class Entry:
    """One record on one basis."""

    edition: str
    basis: Basis
    kind: Kind
    slug: str
    facts: Facts
    shelves: "dict[str, dict[str, Entry]]"
    prose: str = ""
    predecessor: str | None = None
    aliases: list[str] = field(default_factory=list)
    citations: dict[Citation, list[str]] = field(default_factory=dict)
    claims: list[Claim] = field(default_factory=list)
    backlinks: list[Backlink] = field(default_factory=list)
    mentioned_in: "list[Entry]" = field(default_factory=list)
    # The same thing in each edition of this game, oldest first, itself included.
    versions: "list[Entry]" = field(default_factory=list)
    counterparts: "list[Entry]" = field(default_factory=list)

    def __repr__(self) -> str:
        return f"<{self.path} on {self.basis}>"

    @property
    def name(self) -> str:
        return str(self.facts["name"])

    @property
    def summary(self) -> str:
        return str(self.facts["summary"])

    @property
    def path(self) -> str:
        return f"/{self.edition}/{self.kind.name}/{self.slug}"

    @property
    def suggestion(self) -> Suggestion:
        return Suggestion(self.slug, self.name, self.kind.name, self.path)

    def peer(self, kind: str | None, slug: str) -> "Entry":
        """Another record of the same edition and basis."""
        return self.shelves[str(kind)][slug]

    def follow(self, column: str) -> "Entry":
        return self.peer(self.kind.columns[column].target, self.facts[column])

    def linked_from(self, kind: str, through: str) -> list[Backlink]:
        """The links to this record through one column or relation of a kind."""
        return [
            link
            for link in self.backlinks
            if link.entry.kind.name == kind and (link.relation or link.column).name == through
        ]
