"""What changed between an edition and its parent, by the code of both."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from rules.engine import Output
from wiki.calculate import Inputs, calculators
from wiki.models import KINDS
from wiki.models.base import Facts
from wiki.models.differences import FORMULA, Difference, differences
from wiki.models.entries import AnyEntry
from wiki.models.heroes import HeroClass
from wiki.models.shapes import Column, Kind
from wiki.models.sources import ClaimValue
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


def _was_unrecorded(library: Library, entry: AnyEntry) -> bool:
    return (entry.edition, f"{entry.kind.name}/{entry.slug}") in library.unrecorded_before


def _names_unrecorded(library: Library, found: Difference, entry: AnyEntry) -> bool:
    """A row that links to a thing that the parent has no record of could not have stood there."""
    column = next(iter(entry.kind.relations[found.field].columns.values()))
    slug = str(found.about).partition(", ")[0]
    return (entry.edition, f"{column.target}/{slug}") in library.unrecorded_before


def _is_news(library: Library, found: Difference, before: AnyEntry, after: AnyEntry) -> bool:
    # Unknown on one side is a gap in the almanac, not a change in the game.
    if (found.before is None or found.after is None) and found.field != "modifiers":
        return False
    if (relation := after.kind.relations.get(found.field)) and not found.column:
        return not (relation.partial or _names_unrecorded(library, found, after))
    column = after.kind.columns.get(found.field)
    if column and column.from_class:
        classes = (skin.peer(HeroClass, skin.record.hero_class) for skin in (before, after))
        of_class = tuple(hero_class.facts[found.field] for hero_class in classes)
        return of_class != (found.before, found.after)
    return True


def _by_upgrade(
    library: Library, entry: AnyEntry
) -> dict[tuple[str, Output], dict[float | str, ClaimValue]]:
    """Each result, by upgrade, of the rules about this record."""
    tables = {}
    for calculator in calculators(library, entry.edition):
        rule = calculator.rule
        # Combat rules only work with the record's own fields, which are compared as they are.
        if rule.sweep.input != "upgrade" or rule.group == "Combat":
            continue
        featuring = [
            name
            for name, pick in calculator.picks.items()
            if pick.featured and pick.kind == entry.kind.name
        ]
        inputs: Inputs = {
            name: entry.slug for name in featuring[:1] if entry in calculator.choices(name, "code")
        }
        if inputs or calculator.home("code") is entry:
            points = calculator.sweep(inputs, "code", rule.sweep.input, rule.sweep.values)
            for name, output in rule.outputs.items():
                if not output.is_distribution:
                    tables[rule.slug, output] = {point.at: point.result[name] for point in points}
    return tables


def _formula_changes(library: Library, before: AnyEntry, after: AnyEntry) -> Iterator[Difference]:
    """For each result that changed, the first upgrade at which it does, and the last."""
    old = {
        (slug, output.name): table for (slug, output), table in _by_upgrade(library, before).items()
    }
    for (slug, output), now in _by_upgrade(library, after).items() if old else ():
        was = old.get((slug, output.name), {})
        changed = [at for at in now if None not in (was.get(at), now[at]) and was[at] != now[at]]
        for at in dict.fromkeys(changed[:1] + changed[-1:]):
            about = f"{output.label} at +{at}"
            yield Difference(FORMULA, was[at], now[at], about, unit=output.unit)


def _with_earlier_slugs(entry: AnyEntry, columns: dict[str, Column], row: Facts) -> Facts:
    """So that a link to a record with a new slug is no change."""
    return row | {
        name: entry.target(column, row[name]).predecessor or row[name]
        for name, column in columns.items()
        if column.target and row[name] is not None
    }


def _new_names(library: Library, parent: str, edition: str) -> dict[str, str]:
    """The name in `edition` of each record that its parent calls otherwise."""
    return {
        earlier.name: entry.name
        for entry in library.entries(edition, "code")
        if (
            earlier := library.records(parent, entry.kind.name, "code").get(entry.predecessor or "")
        )
        and earlier.name != entry.name
    }


def _with_later_names(library: Library, before: AnyEntry, after: AnyEntry) -> Facts:
    """So that a row which names a record in words is no change when the record is renamed."""
    editions = before.edition, after.edition
    names = library.once(("new names", *editions), lambda: _new_names(library, *editions))
    facts = dict(before.facts)
    for name, relation in after.kind.relations.items():
        if "what" in relation.columns:
            named = {row["what"] for row in after.facts[name]}
            later = {old: new for old, new in names.items() if new in named and old not in named}
            facts[name] = [
                row | {"what": later.get(row["what"], row["what"])} for row in facts[name]
            ]
    return facts


def _differences(library: Library, before: AnyEntry, after: AnyEntry) -> list[Difference]:
    kind, facts = after.kind, after.facts
    earlier = _with_later_names(library, before, after)
    found = list(differences(kind, earlier, facts))
    if not found:
        return found
    as_before = _with_earlier_slugs(after, kind.columns, facts)
    for name, relation in kind.relations.items():
        rows = [_with_earlier_slugs(after, relation.columns, row) for row in relation.rows(facts)]
        as_before[name] = [row[relation.identity[0]] for row in rows] if relation.bare else rows
    still_differing = {each.field for each in differences(kind, earlier, as_before)}
    return [each for each in found if each.field in still_differing]


def _revision(library: Library, before: AnyEntry, after: AnyEntry) -> Revision | None:
    if not (before.exists and after.exists):
        return None
    found = _differences(library, before, after)
    news = [each for each in found if _is_news(library, each, before, after)]
    news += library.once(
        ("formulas", after), lambda: list(_formula_changes(library, before, after))
    )
    return Revision(before, after, news) if news or after.change_notes else None


def _is_compared(library: Library, edition: str, kind: str) -> bool:
    """What is carried over is as complete in one edition as in the other."""
    both = {(edition, kind), (library.editions[edition].parent, kind)}
    return edition in library.carrying.editions or both <= library.covered


def history(library: Library, entry: AnyEntry) -> list[Revision]:
    """Each step between this record's versions at which a value changed."""
    versions = entry.on("code").versions
    steps = [
        _revision(library, before, after)
        for before in versions
        for after in versions
        if library.editions[after.edition].parent == before.edition
        and _is_compared(library, after.edition, after.kind.name)
    ]
    return [step for step in steps if step]


def compared_kinds(library: Library, edition: str) -> list[Kind]:
    held = {kind.name for kind in library.kinds(edition)}
    if parent := library.editions[edition].parent:
        held.update(kind.name for kind in library.kinds(parent))
    return [KINDS[name] for name in KINDS if name in held and _is_compared(library, edition, name)]


def changes_of(library: Library, edition: str, kind: Kind) -> KindChanges:
    found = KindChanges(kind)
    earlier_records = library.records(str(library.editions[edition].parent), kind.name, "code")
    left = {slug: entry for slug, entry in earlier_records.items() if entry.exists}
    for entry in library.records(edition, kind.name, "code").values():
        if not entry.exists:
            continue
        if (earlier := left.pop(entry.predecessor or "", None)) is None:
            found.added += [] if _was_unrecorded(library, entry) else [entry]
        elif revision := _revision(library, earlier, entry):
            found.changed.append(revision)
    found.removed = list(left.values())
    return found


def changes(library: Library, edition: str) -> list[KindChanges]:
    """Empty for an edition without a parent."""
    return [changes_of(library, edition, kind) for kind in compared_kinds(library, edition)]
