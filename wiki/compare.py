"""Skins side by side at a level, and weapons side by side at an upgrade."""

from dataclasses import dataclass, field
from itertools import combinations, zip_longest
from typing import NamedTuple

from rules import rules_for
from rules.engine import Number, Output, Result
from wiki.calculate import Calculator, Inputs
from wiki.errors import invalid
from wiki.models.base import OTHER_BASIS, Basis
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


# Each stat that the game hides: the rule that works it out, its result, and the stat's own slug.
_HIDDEN_STATS = {
    "speed": ("movement-speed", "speed", "movement-speed"),
    "stealth": ("stealth", "stealth", "stealth"),
    "luck": ("", "", "luck"),
    "awareness": ("awareness", "passive", "awareness"),
}


class HiddenStat(NamedTuple):
    value: float | None
    on_other_basis: float | None


@dataclass(frozen=True, eq=False)
class Contender:
    """`result` is None for a record without numbers. `other` is the other basis's result."""

    entry: AnyEntry
    subclass: Entry[Subclass] | None
    result: Result | None
    other: Result | None
    growth: dict[str, list[float]]
    # A weapon's own upgrade, if it is not that of the whole comparison.
    upgrade: int | None = None
    hidden_stats: dict[str, HiddenStat] = field(default_factory=dict)

    @property
    def label(self) -> str:
        return self.line_label + ("" if self.upgrade is None else f" +{self.upgrade}")

    @property
    def line_label(self) -> str:
        """For a chart, whose line runs over every upgrade."""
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


def _hidden_stat(
    library: Library, name: str, skin: Entry[Skin], subclass: Entry[Subclass] | None, level: int
) -> float | None:
    """By the stat's calculator. An edition without one has only what its records say."""
    rule_slug, output, stat = _HIDDEN_STATS[name]
    if rule := rules_for(skin.edition).get(rule_slug):
        hero_class = skin.record.hero_class
        known: Inputs = {
            "skin": skin.slug,
            "hero_class": hero_class,
            "rogue": hero_class == "rogue",
            "subclass": subclass.slug if subclass else None,
            "level": level,
        }
        inputs = {n: value for n, value in known.items() if value and n in rule.inputs}
        return float(Calculator(library, skin.edition, rule).result(inputs, skin.basis)[output])
    value: float | None = skin.facts[name]
    for change in subclass.on(skin.basis).record.modifiers if subclass else ():
        if value is not None and change.stat == stat and not change.condition:
            value = (value + (change.add or 0)) * (change.multiply or 1)
    return value


def _contender(
    subject: Subject,
    calculator: Calculator,
    basis: Basis,
    at: int,
    entry: AnyEntry,
    subclass: Entry[Subclass] | None,
    upgrade: int | None,
) -> Contender:
    hidden_stats = {}
    if subject is SKINS:
        skin = entry.peer(Skin, entry.slug)
        if subclass and subclass not in subclasses_of(skin):
            allowed = " or ".join(each.slug for each in subclasses_of(skin))
            problem = f"{subclass.name} is no subclass for {entry.name}; choose {allowed}."
            raise invalid("subclasses", problem)
        if skin.record.hp is None:
            return Contender(entry, subclass, None, None, {})
        both = skin, skin.on(OTHER_BASIS[skin.basis])
        hidden_stats = {
            name: HiddenStat(
                *(_hidden_stat(calculator.library, name, s, subclass, at) for s in both)
            )
            for name in _HIDDEN_STATS
        }
    elif entry.slug not in {each.slug for each in calculator.choices(subject.pick, basis)}:
        raise invalid(subject.parameter, f"{entry.name} is not a weapon with known damage.")
    inputs: Inputs = {subject.pick: entry.slug} | ({"subclass": subclass.slug} if subclass else {})
    answer = calculator.answer(inputs | {subject.axis: at if upgrade is None else upgrade}, basis)
    points = calculator.sweep(inputs, basis, subject.axis, subject.span)
    growth = {
        name: [point.result[name] for point in points]
        for name in subject.charted
        if len(points) == len(subject.span) and answer.result.get(name) is not None
    }
    other = answer.differs.result if answer.differs else None
    return Contender(entry, subclass, answer.result, other, growth, upgrade, hidden_stats)


def compare(
    library: Library,
    edition: str,
    basis: Basis,
    subject: Subject,
    names: str,
    subclasses: str,
    at: int | None,
    upgrades: str = "",
) -> Comparison:
    """`names`, `subclasses` and `upgrades` are lists with commas, in which a blank means none."""
    calculator = Calculator.named(library, edition, subject.rule)
    basis = calculator.basis(basis)
    at = (
        subject.span[0]
        if at is None
        else int(axis_control(subject, calculator).check(subject.axis, at))
    )
    lists = (
        split_list(subject.parameter, names),
        split_list("subclasses", subclasses),
        split_list("upgrades", upgrades),
    )
    pairs = [pair for pair in zip_longest(*lists, fillvalue="") if pair[0]]
    if not FEWEST <= len(pairs) <= MOST:
        problem = f"Name {FEWEST} to {MOST} {subject.parameter}, separated by commas."
        raise invalid(subject.parameter, problem)
    contenders = []
    for name, chosen, own in pairs:
        entry = library.get(edition, subject.kind, name, basis, parameter=subject.parameter)
        subclass = (
            library.get(edition, "subclasses", chosen, basis, parameter="subclasses")
            if chosen
            else None
        )
        upgrade = int(axis_control(subject, calculator).parse("upgrades", own)) if own else None
        if upgrade is None and any(other for *_, other in pairs):
            upgrade = at
        contenders.append(_contender(subject, calculator, basis, at, entry, subclass, upgrade))
    return Comparison(subject, calculator, basis, at, contenders)
