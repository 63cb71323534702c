"""Skins side by side at a level, and weapons side by side at an upgrade."""

from dataclasses import dataclass
from itertools import combinations, zip_longest

from rules.engine import Number, Output, Result
from wiki.calculate import Calculator, Inputs
from wiki.errors import invalid
from wiki.models.base import Basis
from wiki.models.entries import AnyEntry, Entry
from wiki.models.heroes import HeroClass, Skill, Skin, Subclass
from wiki.models.links import Trait
from wiki.parameters import split_list
from wiki.queries.library import Library

FEWEST, MOST = 2, 6


@dataclass(frozen=True)
class Subject:
    """What can be compared, through which rule, and along which of its inputs."""

    parameter: str
    kind: str
    rule: str
    pick: str
    axis: str
    span: range
    charted: tuple[str, ...]


SKINS = Subject(
    "skins", "skins", "hero-stats", "skin", "level", range(1, 61), ("hp", "accuracy", "dexterity")
)
WEAPONS = Subject(
    "weapons", "items", "weapon-damage", "weapon", "upgrade", range(31), ("max", "mean_per_turn")
)


@dataclass(frozen=True, eq=False)
class Contender:
    """`result` is None for a record without numbers. `other` is the other basis's result."""

    entry: AnyEntry
    subclass: Entry[Subclass] | None
    result: Result | None
    other: Result | None
    growth: dict[str, list[float]]

    @property
    def label(self) -> str:
        return f"{self.entry.name} ({self.subclass.name})" if self.subclass else self.entry.name

    @property
    def skin(self) -> Entry[Skin]:
        return self.entry.peer(Skin, self.entry.slug)

    @property
    def hero_class(self) -> Entry[HeroClass]:
        return self.entry.peer(HeroClass, self.skin.record.hero_class)

    @property
    def perks(self) -> list[Trait]:
        """The skin's own traits, then its class's perks and its subclass's."""
        from_subclass = self.subclass.record.perks if self.subclass else []
        return [*self.skin.record.traits, *self.hero_class.record.perks, *from_subclass]

    @property
    def skills(self) -> list[Entry[Skill]]:
        return self.hero_class.linked_from(Skill, "hero_class")


@dataclass(frozen=True)
class Crossing:
    """From `at` on, `riser` is no longer behind `leader`; with `tie`, they are level there."""

    output: Output
    at: int
    riser: Contender
    leader: Contender
    tie: bool


@dataclass(frozen=True)
class Comparison:
    subject: Subject
    calculator: Calculator
    basis: Basis
    at: int
    contenders: list[Contender]

    @property
    def outputs(self) -> list[Output]:
        return [
            output
            for output in self.calculator.rule.outputs.values()
            if any(each.result and each.result[output.name] is not None for each in self.contenders)
        ]

    @property
    def charted(self) -> list[Output]:
        return [output for output in self.outputs if output.name in self.subject.charted]

    def best(self, output: Output) -> list[Contender]:
        """Nobody is best at a stat in which all are equal."""
        values = {
            index: each.result[output.name]
            for index, each in enumerate(self.contenders)
            if each.result and isinstance(each.result[output.name], int | float)
        }
        if len(set(values.values())) < 2:
            return []
        top = (min if output.less else max)(values.values())
        return [self.contenders[index] for index, value in values.items() if value == top]

    def crossings(self) -> list[Crossing]:
        found = []
        for output in self.charted:
            lines = [each for each in self.contenders if output.name in each.growth]
            for one, two in combinations(lines, 2):
                gaps = [
                    a - b
                    for a, b in zip(one.growth[output.name], two.growth[output.name], strict=True)
                ]
                for at, before, now in zip(self.subject.span[1:], gaps, gaps[1:], strict=False):
                    if before and before * now <= 0:
                        riser, leader = (one, two) if before < 0 else (two, one)
                        found.append(Crossing(output, at, riser, leader, tie=now == 0))
        return sorted(found, key=lambda crossing: crossing.at)


def axis_control(subject: Subject, calculator: Calculator) -> Number:
    control = calculator.rule.inputs[subject.axis].control
    assert isinstance(control, Number)
    return control


def subclasses_of(skin: Entry[Skin]) -> list[Entry[Subclass]]:
    return skin.peer(HeroClass, skin.record.hero_class).linked_from(Subclass, "hero_class")


def _contender(
    subject: Subject,
    calculator: Calculator,
    basis: Basis,
    at: int,
    entry: AnyEntry,
    subclass: Entry[Subclass] | None,
) -> Contender:
    if subject is SKINS:
        skin = entry.peer(Skin, entry.slug)
        if subclass and subclass not in subclasses_of(skin):
            allowed = " or ".join(each.slug for each in subclasses_of(skin))
            raise invalid(
                "subclasses", f"{entry.name} cannot be a {subclass.name}; choose {allowed}."
            )
        if skin.record.hp is None:
            return Contender(entry, subclass, None, None, {})
    elif entry.slug not in {each.slug for each in calculator.choices(subject.pick, basis)}:
        raise invalid(subject.parameter, f"{entry.name} is not a weapon with known damage.")
    inputs: Inputs = {subject.pick: entry.slug} | ({"subclass": subclass.slug} if subclass else {})
    answer = calculator.answer(inputs | {subject.axis: at}, basis)
    points = calculator.sweep(inputs, basis, subject.axis, subject.span)
    growth = {
        name: [point.result[name] for point in points]
        for name in subject.charted
        if len(points) == len(subject.span) and answer.result.get(name) is not None
    }
    return Contender(
        entry, subclass, answer.result, answer.differs.result if answer.differs else None, growth
    )


def compare(
    library: Library,
    edition: str,
    basis: Basis,
    subject: Subject,
    names: str,
    subclasses: str,
    at: int | None,
) -> Comparison:
    """`names` and `subclasses` are lists with commas. A blank place in the second means none."""
    calculator = Calculator.named(library, edition, subject.rule)
    basis = calculator.basis(basis)
    at = (
        subject.span[0]
        if at is None
        else int(axis_control(subject, calculator).check(subject.axis, at))
    )
    lists = split_list(subject.parameter, names), split_list("subclasses", subclasses)
    pairs = [pair for pair in zip_longest(*lists, fillvalue="") if pair[0]]
    if not FEWEST <= len(pairs) <= MOST:
        problem = f"Name {FEWEST} to {MOST} {subject.parameter}, separated by commas."
        raise invalid(subject.parameter, problem)
    contenders = []
    for name, chosen in pairs:
        entry = library.get(edition, subject.kind, name, basis, parameter=subject.parameter)
        subclass = (
            library.get(edition, "subclasses", chosen, basis, parameter="subclasses")
            if chosen
            else None
        )
        contenders.append(_contender(subject, calculator, basis, at, entry, subclass))
    return Comparison(subject, calculator, basis, at, contenders)
