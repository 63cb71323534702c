"""Editions, the works that they cite, and claims."""

from pydantic import Field
from typing_extensions import TypedDict

from wiki.models.base import Strict

# The source that stands for the game's own code at the edition's pinned commit.
CODE = "code"
# The `field` of a claim about something that no column holds.
BEHAVIOR = "behavior"
# What else can be unchecked, beside the kinds of record.
RULES, MODIFIERS = "rules", "modifiers"

ClaimValue = bool | int | float | str | None
# The note of a derived claim whose file gives none, by the basis that makes the claim.
STANDARD_NOTES = {
    "code": "The game's code differs from the documents here.",
    "docs": "The documents differ from the game's code here.",
}


class Document(Strict):
    """A published text that an edition cites."""

    title: str
    publisher: str
    url: str | None = Field(None, pattern=r"^https?://", description="Left out if unknown.")
    note: str | None = None


class Edition(Strict):
    """One game at one version."""

    game: str = Field(description="A short id that the editions of one game share.")
    game_name: str = Field(description="The game's full name.")
    short_name: str = Field(description="The game's name where room is tight.")
    version: str = Field(description="The game's version.")
    parent: str | None = Field(None, description="The edition before it, of the same game.")
    carries_over: bool = Field(
        False, description="Whether it has its parent's records and rules unless it says otherwise."
    )
    coverage: str = Field(description="What the almanac holds for it.")
    repository: str = Field(pattern=r"^https?://", description="The game's public source.")
    commit: str = Field(pattern=r"^[0-9a-f]{40}$", description="The commit that was read.")
    code_root: str = Field(description="The folder of the game's main package.")
    covers: list[str] = Field(description="The kinds that it holds in full.")
    unrecorded_before: list[str] = Field(
        default_factory=list,
        description="`kind/slug` of things that the parent's game has too, though not its records.",
    )
    documents: dict[str, Document] = Field(default_factory=dict)


class WrittenClaim(Strict):
    """A reading that neither basis holds, as a content file states it."""

    field: str
    about: str | None = None
    column: str | None = None
    value: ClaimValue = None
    source: str
    note: str
    rule: str | None = None


class Source(TypedDict):
    """A citation, ready to be linked."""

    id: str
    title: str
    place: str
    url: str | None


def split_citation(citation: str) -> tuple[str, str]:
    """`code:a/B.java#roll` and `guide#Goo` as (source, place)."""
    if citation.startswith(f"{CODE}:"):
        return CODE, citation.removeprefix(f"{CODE}:").strip()
    source, _, place = citation.partition("#")
    return source.strip(), place.strip()


class Verification(Strict):
    """What `almanac verify --write` last counted for an edition."""

    records: int
    confirmed: int
    unreadable: int
