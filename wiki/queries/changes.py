"""What changed between an edition and its parent, by the code of both."""

from dataclasses import dataclass, field

from wiki.models import KINDS
from wiki.models.differences import Difference, differences
from wiki.models.entries import AnyEntry
from wiki.models.heroes import HeroClass
from wiki.models.shapes import Kind
from wiki.queries.library import Library


@dataclass(frozen=True)
class Revision:
    before: AnyEntry
    after: AnyEntry
    differences: list[Difference]


@dataclass
class KindChanges:
    kind: Kind
    added: list[AnyEntry] = field(default_factory=list)
    removed: list[AnyEntry] = field(default_factory=list)
    changed: list[Revision] = field(default_factory=list)


def _is_news(found: Difference, before: AnyEntry, after: AnyEntry) -> bool:
    # Unknown on one side is a gap in the almanac, not a change in the game.
    if (found.before is None or found.after is None) and found.field != "modifiers":
        return False
    column = after.kind.columns.get(found.field)
    if column and column.from_class:
        classes = (skin.peer(HeroClass, skin.record.hero_class) for skin in (before, after))
        of_class = tuple(hero_class.facts[found.field] for hero_class in classes)
        return of_class != (found.before, found.after)
    return True


def _revision(before: AnyEntry, after: AnyEntry) -> Revision | None:
    if not (before.exists and after.exists):
        return None
    found = differences(after.kind, before.facts, after.facts)
    news = [each for each in found if _is_news(each, before, after)]
    return Revision(before, after, news) if news else None


def history(library: Library, entry: AnyEntry) -> list[Revision]:
    """Each step between this record's versions at which a value changed."""
    versions = entry.on("code").versions
    steps = [
        _revision(before, after)
        for before in versions
        for after in versions
        if library.editions[after.edition].parent == before.edition
        and (after.edition, after.kind.name) in library.covered
    ]
    return [step for step in steps if step]


def changes(library: Library, edition: str) -> list[KindChanges]:
    """For each kind that both editions cover. Empty for an edition without a parent."""
    parent = library.editions[edition].parent
    if parent is None:
        return []
    found = []
    for name, kind in KINDS.items():
        if not {(edition, name), (parent, name)} <= library.covered:
            continue
        of_kind = KindChanges(kind)
        left = {s: e for s, e in library.records(parent, name, "code").items() if e.exists}
        for entry in library.records(edition, name, "code").values():
            if not entry.exists:
                continue
            if (earlier := left.pop(entry.predecessor or "", None)) is None:
                of_kind.added.append(entry)
            elif revision := _revision(earlier, entry):
                of_kind.changed.append(revision)
        of_kind.removed = list(left.values())
        found.append(of_kind)
    return found
