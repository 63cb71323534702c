"""What someone still has to check against an edition's code."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from rules import rules_for
from rules.combat.modifiers import followed_modifiers
from wiki.compiler.carrying.comparison import Change, file_of
from wiki.compiler.carrying.confirmations import numbers_in, stamp, substance
from wiki.compiler.carrying.succession import Succession, class_of, code_citations
from wiki.compiler.records import Compiled
from wiki.models.sources import CODE, MODIFIERS, RULES, split_citation

NEW, REMOVED, SHARED = "new", "removed", "shared"


@dataclass(frozen=True)
class Task:
    """An entry of a worklist. `kind` is a record's, or one of the other sorts of entry."""

    kind: str
    slug: str
    stamp: str
    last_checked: str
    changes: tuple[Change, ...] = ()
    # Why it is listed, if not only for its changes.
    remarks: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return f"{self.kind}/{self.slug}"


@dataclass
class Worklist:
    # By name, in the order in which they are best done.
    left: dict[str, Task] = field(default_factory=dict)
    confirmed: dict[str, Task] = field(default_factory=dict)
    # The files whose changes reach entries only by inheritance. Confirming one settles those.
    shared: dict[str, Task] = field(default_factory=dict)
    # Where each file that an earlier edition's rules may cite is now.
    moved_files: dict[str, str] = field(default_factory=dict)

    def summary(self) -> str:
        counts = Counter(task.kind for task in self.left.values())
        by_kind = ", ".join(f"{kind} {count}" for kind, count in counts.items())
        return f"{len(self.left)} not yet checked ({by_kind})." if counts else "all checked."


class _Drafter:
    def __init__(
        self, succession: Succession, stamps: Mapping[str, str], of_parent: Worklist
    ) -> None:
        self.succession, self.stamps, self.of_parent = succession, stamps, of_parent
        self.comparison = succession.comparison

    def _stamp(self, *checked: object) -> str:
        return stamp(self.comparison.before, self.comparison.after, *checked)

    def shared(self, file: str) -> Task:
        changes = tuple(Change(file, member) for member in self.comparison.files[file].changed)
        name = file.removesuffix(".java")
        return Task(SHARED, name, self._stamp(file), self.succession.parent, changes)

    def is_confirmed(self, task: Task) -> bool:
        return self.stamps.get(task.name) == task.stamp

    def _task(
        self,
        key: tuple[str, str],
        earlier_name: str,
        checked: object,
        changes: Iterable[Change],
        remarks: Iterable[str] = (),
    ) -> Task:
        changes, remarks = set(changes), list(remarks)
        direct = {change[:2] for change in changes if not change.shared}
        inherited = {change.file for change in changes if change.shared}
        settled = {file for file in inherited if self.is_confirmed(self.shared(file))}
        kept = [c for c in changes if not c.shared or not (c.file in settled or c[:2] in direct)]
        last_checked = self.succession.parent
        if waiting := self.of_parent.left.get(earlier_name):
            remarks.append(f"It is not yet checked for {last_checked} either.")
            last_checked = waiting.last_checked
        return Task(*key, self._stamp(checked), last_checked, tuple(sorted(kept)), tuple(remarks))

    def _reached(self, places: Iterable[str]) -> set[Change]:
        moved = map(self.comparison.moved, places)
        return {change for place in moved for change in self.comparison.reached_by(place)}

    def records(self) -> Iterator[Task]:
        for key, earlier in sorted(self.succession.carried.items()):
            places = sorted({place for place, _ in code_citations(earlier)})
            changes = self._reached(places)
            if game_class := class_of(earlier):
                file = file_of(game_class)[0]
                by_method = any(place.startswith(f"{file}#") for place in places)
                if not by_method or self.comparison.class_now(game_class) != game_class:
                    changes |= self.comparison.reached_by_class(game_class)
            remarks = [
                f"It named {lost}, which is gone." for lost in self.succession.lost_links(earlier)
            ]
            if not places and not game_class:
                remarks.append("It cites no code, so nothing could be compared.")
            checked = places, game_class, substance(earlier)
            yield self._task(key, f"{key[0]}/{earlier.slug}", checked, changes, remarks)

    def rules(self, edition: str) -> Iterator[Task]:
        for slug, rule in sorted(rules_for(edition).items()):
            if edition not in rule.editions:
                cited = [place for at, place in map(split_citation, rule.sources) if at == CODE]
                changes = self._reached(_moved(self.of_parent.moved_files, each) for each in cited)
                remarks = [] if cited else ["It cites no code, so nothing could be compared."]
                checked = sorted(cited), numbers_in(rule.code_formula or rule.formula)
                yield self._task((RULES, slug), f"{RULES}/{slug}", checked, changes, remarks)

    def modifiers(self, edition: str) -> Iterator[Task]:
        # A key that is no class is a word in a record, which is checked with that record.
        for key in sorted(followed_modifiers(edition)):
            changes = self.comparison.reached_by_class(key)
            remarks = []
            if (now := self.comparison.class_now(key)) not in (key, None):
                remarks.append(f"Its class is now {now}, so it needs that key to be found.")
            yield self._task((MODIFIERS, key), f"{MODIFIERS}/{key}", key, changes, remarks)

    def removed(self) -> Iterator[Task]:
        for kind, slug in sorted(self.succession.lost()):
            earlier = self.succession.earlier[kind, slug]
            game_class = class_of(earlier)
            changes = self.comparison.reached_by_class(game_class) if game_class else set()
            causes = self.succession.lost_links(earlier)
            if game_class and self.comparison.class_now(game_class) is None:
                causes = [game_class]
            remark = f"It is left out of this edition, as {' and '.join(causes)} is gone."
            yield self._task((REMOVED, f"{kind}/{slug}"), "", slug, changes, [remark])

    def new(self, records: Iterable[Compiled]) -> Iterator[Task]:
        classes, files = set(), set()
        for record in records:
            classes.add(class_of(record))
            if not class_of(record):
                files |= {place for place, _ in code_citations(record)}
        for game_class, kind in sorted(
            self.comparison.added_classes.items(), key=lambda p: p[::-1]
        ):
            file, inner = file_of(game_class)
            if game_class not in classes and (f"{file}#{inner}" if inner else file) not in files:
                remark = f"{file} has this new class, and no record does."
                yield self._task((NEW, f"{kind}/{game_class}"), "", game_class, (), [remark])


def _moved(moved_files: Mapping[str, str], place: str) -> str:
    file, mark, member = place.partition("#")
    return moved_files.get(file, file) + mark + member


def draw_up(
    edition: str,
    succession: Succession,
    records: Iterable[Compiled],
    stamps: Mapping[str, str],
    of_parent: Worklist,
) -> Worklist:
    """`records` are the edition's own, and `stamps` its confirmations."""
    drafter, comparison = _Drafter(succession, stamps, of_parent), succession.comparison
    worklist = Worklist()
    worklist.moved_files = comparison.moved_files | {
        first: comparison.moved(later) for first, later in of_parent.moved_files.items()
    }
    for task in (
        *drafter.removed(),
        *drafter.new(records),
        *drafter.records(),
        *drafter.rules(edition),
        *drafter.modifiers(edition),
    ):
        if task.changes or task.remarks:
            (worklist.confirmed if drafter.is_confirmed(task) else worklist.left)[task.name] = task
    inherited = {c.file for task in worklist.left.values() for c in task.changes if c.shared}
    worklist.shared = {task.name: task for task in map(drafter.shared, sorted(inherited))}
    return worklist
