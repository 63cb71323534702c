"""The whole of data.db in memory, and lookups by name."""

import re
import sqlite3
from collections.abc import Callable, Hashable, Iterator
from contextlib import closing
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar, cast
from urllib.parse import quote

from rules.engine.inputs import quoted
from wiki.errors import Refusal, Suggestion
from wiki.models import KINDS
from wiki.models.base import Basis
from wiki.models.entries import AnyEntry, Catalog, Citation
from wiki.models.shapes import Kind
from wiki.models.sources import Source
from wiki.models.tables import (
    Build,
    CoveredKind,
    DocumentRow,
    EditionRow,
    LanguageRow,
    UnrecordedBefore,
)
from wiki.processes import collector_paused
from wiki.queries.carrying import Carrying
from wiki.queries.loading import load_catalogs
from wiki.queries.store import REBUILD, DatabaseError, Store
from wiki.text import did_you_mean, letters, nearest, squash

Value = TypeVar("Value")

_RECORDS_KEPT = 3000

KIND_NAMES = {
    name: kind
    for kind in KINDS.values()
    for name in (kind.singular, kind.name, *kind.model.other_names)
}


def numbered_slug(kind: Kind, text: str) -> str | None:
    """The 5 in `5F` or `floor 5`, for a kind whose slugs are numbers."""
    found = kind.model.numbered and kind.model.numbered.fullmatch(squash(text))
    return found[1] if found else None


class Library:
    def __init__(self, path: Path) -> None:
        try:
            with closing(Store(path)) as store, collector_paused():
                self._load(store)
        except (sqlite3.Error, KeyError, ValueError, TypeError) as error:
            raise DatabaseError(f"{path} is damaged ({error}). {REBUILD}") from None
        self._worked_out: dict[Hashable, Any] = {}
        self._kept: Callable[[AnyEntry], dict[str, Any]] = lru_cache(_RECORDS_KEPT)(lambda _: {})

    def _load(self, store: Store) -> None:
        store.check()
        (self.build,) = store.models(Build)
        self.editions = _oldest_first(store.models(EditionRow))
        self.documents = {(d.edition, d.slug): d for d in store.models(DocumentRow)}
        self.covered = {(row.edition, row.kind) for row in store.models(CoveredKind)}
        unrecorded = store.models(UnrecordedBefore)
        self.unrecorded_before = {(row.edition, row.record) for row in unrecorded}
        self.languages: dict[str, dict[str, LanguageRow]] = {e: {} for e in self.editions}
        for language in store.models(LanguageRow):
            self.languages[language.edition][language.code] = language
        self.carrying = Carrying(store, self.editions)
        self._catalogs = load_catalogs(store, self.editions)

    def once(self, key: Hashable, work_out: Callable[[], Value]) -> Value:
        """Remembers a result. Keys come from the content, never a request, which bounds memory."""
        if key not in self._worked_out:
            self._worked_out[key] = work_out()
        return cast(Value, self._worked_out[key])

    def keep(self, entry: AnyEntry, name: str, work_out: Callable[[AnyEntry], Value]) -> Value:
        """Like `once`, for something large about a record. Only the latest records' are kept."""
        kept = self._kept(entry)
        found: Value = kept[name] if name in kept else kept.setdefault(name, work_out(entry))
        return found

    def has_kept(self, entry: AnyEntry, name: str) -> bool:
        return name in self._kept(entry)

    def catalog(self, edition: str, basis: Basis = "docs") -> Catalog:
        return self._catalogs[edition, basis]

    def records(self, edition: str, kind: str, basis: Basis = "docs") -> dict[str, AnyEntry]:
        return self._catalogs[edition, basis][kind]

    # The name that release 1.0 gave it.
    shelf = records

    def entries(self, edition: str, basis: Basis = "docs") -> Iterator[AnyEntry]:
        return iter(self._catalogs[edition, basis].entries())

    def on(self, entry: AnyEntry, basis: Basis) -> AnyEntry:
        return entry.on(basis)

    def source(self, edition: str, citation: Citation) -> Source:
        """A citation with its title and address."""
        url: str | None
        if citation.is_code:
            citation = self.carrying.moved(edition, citation)
            row = self.editions[edition]
            file = citation.place.partition("#")[0]
            path = file if file.startswith("/") else f"/{row.code_root}/{file}"
            title, url = (
                f"{row.name} source code",
                f"{row.repository}/blob/{row.commit}{quote(path)}",
            )
        else:
            document = self.documents[edition, citation.source]
            # Browsers scroll to a text fragment, and no site's own anchors need be guessed.
            fragment = quote(citation.place, safe="").replace("-", "%2D")
            title, url = document.title, document.url and f"{document.url}#:~:text={fragment}"
        return Source(id=citation.source, title=title, place=citation.place, url=url)

    def kinds(self, edition: str) -> list[Kind]:
        return [kind for name, kind in KINDS.items() if self.records(edition, name)]

    def versions(self, edition: str) -> list[EditionRow]:
        """The editions of the same game, oldest first."""
        game = self.editions[edition].game
        return [row for row in self.editions.values() if row.game == game]

    def has_documents(self, edition: str) -> bool:
        return any(owner == edition for owner, _ in self.documents)

    def edition(self, name: str, status: int = 404, parameter: str = "edition") -> EditionRow:
        if found := self.editions.get(name.strip().lower()):
            return found
        game = re.split(r"[^a-z]", name.strip().lower())[0]
        newest_first = reversed(self.editions.values())
        rows = sorted(
            newest_first,
            key=lambda row: (row.game != game, _apart(row.version, name)),
        )
        offers = [Suggestion(row.slug, row.name, "editions", f"/{row.slug}") for row in rows]
        known = rows and rows[0].game == game
        hint = f"Did you mean '{rows[0].slug}'?" if known else did_you_mean(name, self.editions)
        raise Refusal(status, f"There is no edition {quoted(name)}. {hint}", parameter, offers)

    def language(self, edition: str, code: str) -> LanguageRow:
        known = self.languages[edition]
        if found := known.get(code.strip().lower()):
            return found
        detail = f"{self.editions[edition].name} has no names in {quoted(code)}."
        raise Refusal(404, f"{detail} {did_you_mean(code, known)}", "code")

    def kind(self, edition: str, name: str) -> Kind:
        if found := KIND_NAMES.get(name.lower()):
            return found
        close = nearest(name, KINDS)
        offers = [Suggestion(k, KINDS[k].label, "kinds", f"/{edition}/{k}") for k in close]
        offers += [entry.suggestion for kind in KINDS if (entry := self.find(edition, kind, name))]
        raise Refusal(
            404, f"There is no kind {quoted(name)}. {did_you_mean(name, KINDS)}", "kind", offers
        )

    def _names(self, edition: str, kind: str) -> dict[str, str]:
        """Slugs by every spelling. A slug beats a name, and a name an alias."""

        def index() -> dict[str, str]:
            entries = self.records(edition, kind).values()
            # A general record keeps the aliases that it had before its forms got records.
            forms_last = sorted(entries, key=lambda entry: bool(entry.facts.get("variant_of")))
            spellings = [(alias, entry) for entry in forms_last for alias in entry.aliases]
            spellings += [(entry.name, entry) for entry in entries]
            spellings += [(entry.slug, entry) for entry in entries]
            return {key: entry.slug for name, entry in spellings if (key := squash(name))}

        return self.once(("names", edition, kind), index)

    def translated_spellings(self, entry: AnyEntry) -> bytes:
        """The letters of each of its translated names, between line ends."""

        def spell() -> bytes:
            spelled = letters("\n".join(entry.names.values())).split()
            return "\n".join(["", *dict.fromkeys(spelled), ""]).encode()

        return self.once(entry.packed_names, spell)

    def _translated(self, records: dict[str, AnyEntry], name: str) -> AnyEntry | None:
        wanted = f"\n{letters(' '.join(name.split()))}\n".encode()
        named = (entry for entry in records.values() if wanted in self.translated_spellings(entry))
        return next(named, None) if wanted.strip() else None

    def find(self, edition: str, kind: str, name: str, basis: Basis = "docs") -> AnyEntry | None:
        """By slug, name, alias or translated name, whatever the case or apostrophe."""
        records = self.records(edition, kind, basis)
        if name in records:
            return records[name]
        number = numbered_slug(KINDS[kind], name)
        ours = records.get(number or self._names(edition, kind).get(squash(name), ""))
        # Our spellings drop other scripts, which would leave only the 300 of a Russian DM-300.
        if ours and letters(name).isascii():
            return ours
        return self._translated(records, name) or ours

    def get(
        self,
        edition: str,
        kind: str,
        name: str,
        basis: Basis = "docs",
        *,
        parameter: str | None = None,
    ) -> AnyEntry:
        """A miss is a 404, or a 422 if the name came in a `parameter`."""
        if entry := self.find(edition, kind, name, basis):
            return entry
        offers = self._suggestions(edition, kind, name)
        detail = f"{self.editions[edition].name} has no {KINDS[kind].singular} {quoted(name)}. "
        if local := [e.slug for e in offers if e.edition == edition and e.kind.name == kind]:
            detail += f"Did you mean {' or '.join(map(quoted, local))}?"
        else:
            detail += did_you_mean(name, self.records(edition, kind))
        suggestions = [entry.suggestion for entry in offers]
        raise Refusal(422 if parameter else 404, detail, parameter or "slug", suggestions)

    def _suggestions(self, edition: str, kind: str, name: str) -> list[AnyEntry]:
        records = self.records(edition, kind)
        if number := numbered_slug(KINDS[kind], name):
            above = [slug for slug in records if int(slug) < int(number)]
            below = [slug for slug in records if int(slug) > int(number)]
            return [records[slug] for slug in above[-1:] + below[:1]]
        names, wanted = self._names(edition, kind), squash(name)
        containing = [key for key in names if len(wanted) > 2 and wanted in key]
        close = [records[names[key]] for key in [*containing[:3], *nearest(wanted, names)]]
        places = [(edition, other) for other in KINDS] + [(other, kind) for other in self.editions]
        elsewhere = [entry for place in places if (entry := self.find(*place, name))]
        return list(dict.fromkeys(elsewhere + close))[:6]


def _apart(version: str, wanted: str) -> int:
    """How far a version is from the one in a name. None named is equally near to all."""
    ours, theirs = (
        sum(
            int(part) * 1000 ** (2 - place)
            for place, part in enumerate(re.findall(r"[0-9]{1,3}", text)[:3])
        )
        for text in (version, wanted)
    )
    return abs(ours - theirs) if theirs else 0


def _oldest_first(rows: list[EditionRow]) -> dict[str, EditionRow]:
    by_slug = {row.slug: row for row in rows}

    def generation(row: EditionRow) -> int:
        return 1 + generation(by_slug[row.parent]) if row.parent else 0

    return {row.slug: row for row in sorted(rows, key=lambda row: (row.game, generation(row)))}
