"""Search: exact names first, then prefixes, parts of names, near spellings and full text."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum

from rapidfuzz import fuzz, process

from wiki.errors import invalid
from wiki.models import KINDS
from wiki.parameters import LONGEST_SEARCH
from wiki.queries.library import Library, numbered_slug
from wiki.text import fold, slugify, squash

CALCULATORS, TABLES, TOOLS = "calculators", "tables", "tools"
SEARCH_KINDS = (*KINDS, CALCULATORS, TABLES, TOOLS)
_MOST_WORDS = 8
_NUMBERED_KINDS = [kind for kind in KINDS.values() if kind.model.numbered]


class Match(IntEnum):
    NAME = 0
    ALIAS = 1
    INITIALS = 2
    PREFIX = 3
    PART = 4
    NEAR = 5
    TEXT = 6


@dataclass(frozen=True, eq=False)
class Hit:
    """Something that can be found. The versions of one thing share a `lineage`."""

    edition: str
    kind: str
    slug: str
    name: str
    summary: str
    numbers: str
    aliases: list[str]
    lineage: object
    # Of two versions, the one shown by default has the lower age.
    age: int

    @property
    def path(self) -> str:
        folder = "" if self.kind == TOOLS else f"/{self.kind}"
        return f"/{self.edition}{folder}/{self.slug}"


def _initials(name: str) -> str | None:
    """Players write `SoU` for Scroll of Upgrade."""
    words = slugify(name).split("-")
    return "".join(word[0] for word in words) if "of" in words[1:-1] else None


class Search:
    def __init__(self, library: Library, hits: Iterable[Hit]) -> None:
        self._library = library
        self._by_key: dict[tuple[str, str, str], Hit] = {}
        self._spellings: dict[str, list[tuple[Hit, Match]]] = {}
        self._initials: dict[str, list[Hit]] = {}
        for hit in hits:
            self._add(hit)
        self._sorted = sorted(self._spellings)

    def _add(self, hit: Hit) -> None:
        self._by_key[hit.edition, hit.kind, hit.slug] = hit
        names = [
            (hit.name, Match.NAME),
            *((name, Match.ALIAS) for name in (hit.slug, *hit.aliases)),
        ]
        for name, match in names:
            if key := squash(name):
                self._spellings.setdefault(key, []).append((hit, match))
        if initials := _initials(hit.name):
            self._initials.setdefault(initials, []).append(hit)

    def _matches(
        self, text: str, edition: str | None, kind: str | None
    ) -> Iterator[tuple[Hit, Match, float]]:
        """With each match, a rank within its class; lower is better."""
        wanted = squash(text)
        if not wanted:
            return
        numbered = [(k.name, slug) for k in _NUMBERED_KINDS if (slug := numbered_slug(k, text))]
        for number in numbered:
            for each in self._library.editions:
                if hit := self._by_key.get((each, *number)):
                    yield hit, Match.NAME, 0
        for hit, match in self._spellings.get(wanted, ()):
            yield hit, match, fold(hit.name) != fold(text)
        for hit in self._initials.get(wanted, ()):
            yield hit, Match.INITIALS, 0
        start, end = bisect_left(self._sorted, wanted), bisect_left(self._sorted, wanted + "~")
        keys = [(key, Match.PREFIX, float(len(key))) for key in self._sorted[start:end]]
        if len(wanted) > 2:
            keys += [(key, Match.PART, len(key)) for key in self._sorted if wanted in key]
        if len(wanted) > 3 and not numbered:
            near = process.extract(
                wanted, self._sorted, scorer=fuzz.ratio, score_cutoff=78, limit=12
            )
            keys += [(key, Match.NEAR, -score) for key, score, _ in near]
        for key, match, rank in keys:
            for hit, spelled in self._spellings[key]:
                yield (
                    hit,
                    match,
                    rank + (spelled is Match.ALIAS) * (0.5 if match is Match.NEAR else 20),
                )
        words = slugify(text.replace("'s", "").replace("’s", "")).split("-")[:_MOST_WORDS]
        ranks: dict[object, int] = {}
        for found in self._library.store.matching(words, edition, kind):
            hit = self._by_key[found]
            yield hit, Match.TEXT, ranks.setdefault(hit.lineage, len(ranks))

    def find(
        self,
        text: str,
        edition: str | None = None,
        kind: str | None = None,
        prefer: str | None = None,
    ) -> list[Hit]:
        """`edition` and `kind` narrow the search. `prefer` only puts an edition's hits first."""
        if len(text) > LONGEST_SEARCH:
            raise invalid("q", f"A search is at most {LONGEST_SEARCH} characters long.")
        edition = edition and self._library.edition(edition, 422, "edition").slug
        prefer = prefer and self._library.edition(prefer, 422, "prefer").slug
        kin = {row.slug for row in self._library.versions(prefer)} if prefer else set()
        best: dict[object, tuple[tuple[int, int, int, float, int], Hit]] = {}
        for hit, match, rank in self._matches(text, edition, kind):
            if (edition and hit.edition != edition) or (kind and hit.kind != kind):
                continue
            distance = 0 if hit.edition == prefer else 1 if hit.edition in kin else 2
            # An exact alias in the reader's edition beats an exact name in another.
            order = max(match, Match.ALIAS), distance, match, rank, hit.age
            if hit.lineage not in best or order < best[hit.lineage][0]:
                best[hit.lineage] = order, hit
        return [hit for _, hit in sorted(best.values(), key=lambda pair: pair[0])]
