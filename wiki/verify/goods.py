"""Reads what any item is worth, how well a food feeds, and what damage a wand deals."""

from dataclasses import replace

from wiki.verify import fitting, ordinary
from wiki.verify.games import FOOD, ITEM, WAND, Game
from wiki.verify.java.classes import JavaClass, Sources
from wiki.verify.java.tables import TableMachine
from wiki.verify.java.values import Instance, Unknown
from wiki.verify.readings import Reading, Readings, Subject, fitted


def table_machine(game: Game, sources: Sources) -> TableMachine:
    return TableMachine(ordinary.OrdinaryWorld(game, sources), built_base=ITEM)


def single(machine: TableMachine, cls: JavaClass) -> Instance:
    """One new item, even of a sort that is made in stacks."""
    item = machine.build(cls)
    item.assume("quantity", 1)
    return item


def read_goods(cls: JavaClass, game: Game) -> Readings:
    machine = table_machine(game, cls.file.sources)
    item = Subject(machine, cls, single(machine, cls))
    readings = {
        name: fitted(item.call(method), fitting.constant)
        for name, method in game.worth_methods.items()
    }
    ordinary.distrust_placeholders(item.this, cls, [])
    readings["satiety"] = _satiety(item)
    if cls.descends_from(WAND):
        readings |= _wand_damage(item)
    return {name: replace(reading, optional=True) for name, reading in readings.items()}


def _satiety(item: Subject) -> Reading:
    if not item.cls.descends_from(FOOD):
        return Reading(Unknown(f"is not a kind of {FOOD}"), item.cls.file.name)
    energy = fitted(item.field("energy"), fitting.constant)
    if isinstance(energy.value, float):
        return replace(energy, value=Unknown(f"is {energy.value}, which is not a whole number"))
    return energy


def _wand_damage(wand: Subject) -> Readings:
    readings = {}
    for end in ("min", "max"):
        if wand.cls.overloads(end):
            new = fitted(wand.call(end, 0), fitting.constant)
            step = fitted(wand.call(end, ordinary.UPGRADE.value()), fitting.step)
        else:
            new = step = Reading(Unknown("has no min() and max()"), wand.cls.file.name)
        readings |= {f"damage_{end}": new, f"damage_{end}_step": step}
    return readings
