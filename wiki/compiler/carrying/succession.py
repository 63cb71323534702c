"""What becomes of each of the parent's records: kept, renamed or removed."""

import re
from collections.abc import Mapping
from dataclasses import replace

from wiki.compiler import provenance
from wiki.compiler.carrying.comparison import Comparison
from wiki.compiler.records import Compiled
from wiki.models.base import Facts
from wiki.models.shapes import Column
from wiki.models.sources import CODE

# A record's kind and slug.
Key = tuple[str, str]
Page = tuple[Facts, str]

CLASS_FIELD = "game_class"
_LOCAL_LINK = re.compile(r"(?<=\[\[)([a-z]+)/([^/\[\]|\\\n]+)(?=\]\]|\\?\|)")


def class_of(record: Compiled) -> str | None:
    game_class: str | None = record.readings["code"].get(CLASS_FIELD)
    return game_class


def code_citations(record: Compiled) -> list[tuple[str, str | None]]:
    """Each place in the code that it cites, with the field that it is cited for."""
    cited = provenance.citations(record, "code")
    found = [(each["place"], each["field"]) for each in cited if each["source"] == CODE]
    if (source := record.code_header.source or "").startswith(f"{CODE}:"):
        found.append((source.removeprefix(f"{CODE}:"), None))
    return found


def _earlier_slug(front: Facts, slug: str) -> str:
    named = [front[key] for key in ("was", "inherits") if isinstance(front.get(key), str)]
    return named[0] if named else slug


def _stands_alone(front: Facts) -> bool:
    """Whether a file says what it inherits and cites its own sources, as in any other edition."""
    return "inherits" in front and (front["inherits"] is False or "sources" in front)


class Succession:
    def __init__(
        self,
        parent: str,
        earlier: Mapping[Key, Compiled],
        own: Mapping[Key, Facts],
        comparison: Comparison,
    ) -> None:
        """`earlier` are the parent's records, and `own` the front matter of the edition's files."""
        self.parent, self.earlier, self.comparison = parent, earlier, comparison
        self._own = own
        # By the parent's key, the slug here. None for what this edition does not have.
        self.successors = {key: self._by_default(key) for key in earlier}
        for (kind, slug), front in own.items():
            if front.get("removed") is True:
                self.successors[kind, slug] = None
            elif (kind, before := _earlier_slug(front, slug)) in earlier and (
                before == slug or (kind, before) not in own
            ):
                self.successors[kind, before] = slug
        # A record moves to its new slug even if something unrelated has taken the old one.
        for (kind, slug), front in own.items():
            key = (kind, _earlier_slug(front, slug))
            if key[1] != slug and key in earlier and own.get(key, {}).get("inherits") is False:
                self.successors[key] = slug
        while orphans := [key for key in self.without_file() if self._is_orphan(key)]:
            self.successors |= dict.fromkeys(orphans)
        # The records that were made from the parent's and rest on its citations, by their key here.
        self.carried: dict[Key, Compiled] = {}

    def _by_default(self, key: Key) -> str | None:
        record = self.earlier[key]
        game_class = class_of(record)
        is_gone = game_class is not None and self.comparison.class_now(game_class) is None
        return None if is_gone or not record.readings["code"]["exists"] else record.slug

    def _is_orphan(self, key: Key) -> bool:
        """Whether it cannot do without a record that is gone, as a talent without its class."""
        record = self.earlier[key]
        return self._relinked(record.kind.columns, record.readings["code"]) is None

    def without_file(self) -> list[Key]:
        return [
            key for key, slug in self.successors.items() if slug == key[1] and key not in self._own
        ]

    def lost(self) -> list[Key]:
        """What the parent's game had and this edition lacks, though no file says so."""
        return [
            key
            for key, slug in self.successors.items()
            if slug is None
            and key not in self._own
            and self.earlier[key].readings["code"]["exists"]
        ]

    def lost_links(self, record: Compiled) -> list[str]:
        """The records that one of the parent's names, and that this edition lacks."""
        references = record.kind.references(record.readings["code"])
        named = {(str(column.target), row[column.name]) for _, column, row in references}
        return sorted(
            "/".join(key)
            for key in named
            if self.successors.get(key, "") is None and self.earlier[key].readings["code"]["exists"]
        )

    def _relinked(self, columns: Mapping[str, Column], row: Facts) -> Facts | None:
        """With references by their slugs here. None if one that it must have is gone."""
        row = dict(row)
        for name, column in columns.items():
            if column.target and row[name] is not None:
                row[name] = self.successors.get((column.target, row[name]), row[name])
                if row[name] is None and not column.nullable:
                    return None
        return row

    def _facts(self, record: Compiled) -> Facts:
        kind, before = record.kind, record.readings["code"]
        facts = self._relinked(kind.columns, before) or dict(before)
        for name, relation in kind.relations.items():
            targets = [column.name for column in relation.columns.values() if column.target]
            pairs = [(row, self._relinked(relation.columns, row)) for row in relation.rows(before)]
            rows = [
                new
                for old, new in pairs
                if new and all((old[each] is None) == (new[each] is None) for each in targets)
            ]
            facts[name] = [row[relation.identity[0]] for row in rows] if relation.bare else rows
        if game_class := class_of(record):
            facts[CLASS_FIELD] = self.comparison.class_now(game_class)
        return facts

    def _link(self, found: re.Match[str]) -> str:
        kind, slug = found.groups()
        successor = self.successors.get((kind, slug), slug)
        return f"{kind}/{successor}" if successor else f"{self.parent}/{kind}/{slug}"

    def inheritable(self, kind: str) -> dict[str, Compiled]:
        """The parent's records of a kind, with their links and classes as they are here."""
        return {
            slug: replace(
                record,
                readings=record.readings | {"code": self._facts(record)},
                prose=_LOCAL_LINK.sub(self._link, record.prose),
            )
            for (of_kind, slug), record in self.earlier.items()
            if of_kind == kind
        }

    def completed(self, key: Key, page: Page) -> Page:
        """A file of differences as one that inherits, and cites what the parent's record does."""
        (kind, slug), (front, prose) = key, page
        before = _earlier_slug(front, slug)
        earlier = self.earlier.get((kind, before))
        is_new = earlier is None or not earlier.readings["code"]["exists"]
        if _stands_alone(front) or (is_new and before == slug):
            return page
        asked = {"inherits": before, "inherits_prose": not prose}
        front = asked | {name: value for name, value in front.items() if name != "was"}
        if earlier is None:
            return front, prose
        self.carried[key] = earlier
        return front | self._citations(earlier, front), prose

    def _citations(self, earlier: Compiled, front: Facts) -> Facts:
        sources, read_from = front.get("sources", []), front.get("read_from", {})
        unset = front.get("unset", [])
        lists = [sources, unset, *(read_from.values() if isinstance(read_from, dict) else [None])]
        if not all(isinstance(each, list) for each in lists):
            # The fault is reported when the file is compiled.
            return {}
        sources, read_from = [*sources], {place: [*names] for place, names in read_from.items()}
        restated = [*front, *unset, *(name for names in read_from.values() for name in names)]
        for place, field in code_citations(earlier):
            citation = f"{CODE}:{self.comparison.cited_now(place)}"
            if self.comparison.is_gone(place):
                continue
            if field and field not in restated:
                read_from.setdefault(citation, []).append(field)
            elif citation not in sources:
                sources.append(citation)
        return {"sources": sources, "read_from": read_from}
