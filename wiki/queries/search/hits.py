"""What can be found."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from urllib.parse import urlencode

from wiki.models import KINDS

CALCULATORS, TABLES, TOOLS, HUBS = "calculators", "tables", "tools", "hubs"
SEARCH_KINDS = (*KINDS, CALCULATORS, TABLES, TOOLS, HUBS)


@dataclass(frozen=True, eq=False, slots=True, weakref_slot=True)
class Hit:
    """A page of one edition. The versions of one thing share a `lineage`."""

    edition: str
    kind: str
    slug: str
    name: str
    summary: str
    numbers: str
    aliases: Sequence[str]
    lineage: object
    # Of two versions, the one shown by default has the lower age.
    age: int
    # Of two things that match equally well, the one with the lower weight comes first.
    weight: float = 0
    # The sort of thing that it is, which people add to its name: "blazing enchantment".
    tags: str = ""
    # An answer to a question may fill in the page's form, or lead to one of its sections.
    inputs: tuple[tuple[str, object], ...] = ()
    anchor: str = ""

    @property
    def path(self) -> str:
        if self.kind in (TOOLS, HUBS):
            return f"/{self.edition}/{self.slug}".rstrip("/")
        return f"/{self.edition}/{self.kind}/{self.slug}"

    @property
    def fragment(self) -> str:
        return self.anchor and f"#{self.anchor}"

    @property
    def url(self) -> str:
        query = f"?{urlencode(self.inputs, safe=',')}" if self.inputs else ""
        return self.path + query + self.fragment


@dataclass(eq=False, slots=True)
class Thing:
    """All versions of one thing, newest first."""

    versions: list[Hit]
    game: str
    # Where it stands among all things: when its name was typed, and when only a part was.
    place_by_name: int = 0
    place: int = 0
    # The same thing in other games.
    counterparts: "list[Thing]" = field(default_factory=list)

    @property
    def kind(self) -> str:
        return self.versions[0].kind

    def version(self, edition: str | None) -> Hit | None:
        return next((hit for hit in self.versions if hit.edition == edition), None)
