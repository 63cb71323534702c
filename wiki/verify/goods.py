"""Reads what any item is worth, how well a food feeds, and what damage a wand deals."""

from dataclasses import replace
from itertools import takewhile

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
    if cls.descends_from(*ordinary.MADE_ENCHANTED):
        item.assume("enchantment", Instance("its enchantment"))
    return item


def read_goods(cls: JavaClass, game: Game) -> Readings:
    machine = table_machine(game, cls.file.sources)
    item = Subject(machine, cls, single(machine, cls))
    readings = {
        name: fitted(item.call(method), fitting.constant)
        for name, method in game.worth_methods.items()
    }
    if (window := _refusing_window(cls, game)) is not None:
        readings["value"] = Reading(0, window.file.name)
    ordinary.distrust_placeholders(item.this, cls, [])
    readings["satiety"] = _satiety(item)
    if cls.descends_from(WAND):
        readings |= _wand_damage(item, game)
    return {name: replace(reading, optional=True) for name, reading in readings.items()}


def _refusing_window(item: JavaClass, game: Game) -> JavaClass | None:
    """The shop's window, if its sell() opens by returning for a class of this item."""
    window = item.file.sources.find(game.refusing_window) if game.refusing_window else None
    if window is None:
        return None
    bodies = [method.body for method in window.overloads("sell") if method.body]
    refused = [
        window.resolve(test["right"].text)
        for body in bodies
        for guard in body.children
        if guard.kind == "if_statement" and any(guard["consequence"].find("return_statement"))
        for test in guard["condition"].find("instanceof_expression")
    ]
    return window if any(cls in refused for cls in item.lineage) else None


def _satiety(item: Subject) -> Reading:
    if not item.cls.descends_from(FOOD):
        return Reading(Unknown(f"is not a kind of {FOOD}"), item.cls.file.name)
    energy = fitted(item.field("energy"), fitting.constant)
    if _feeds_by_itself(item.cls):
        return replace(energy, value=Unknown("its own code feeds the hero"))
    if isinstance(energy.value, float):
        return replace(energy, value=Unknown(f"is {energy.value}, which is not a whole number"))
    return energy


def _feeds_by_itself(food: JavaClass) -> bool:
    """Whether it satisfies hunger directly, and so need not use its `energy`."""
    return any(
        call["name"].text == "satisfy" and "Hunger" in call.text.partition("satisfy")[0]
        for cls in takewhile(lambda ancestor: ancestor.name != FOOD, food.lineage)
        for call in cls.node.find("method_invocation")
    )


def _wand_damage(wand: Subject, game: Game) -> Readings:
    readings: Readings = {}
    for end in ("min", "max"):
        if wand.cls.name in game.off_level_wands:
            new = step = Reading(Unknown("rolls at another level than its own"), wand.cls.file.name)
        elif not wand.cls.overloads(end):
            new = step = Reading(Unknown("has no min() and max()"), wand.cls.file.name)
        else:
            new = fitted(wand.call(end, 0), fitting.constant)
            step = fitted(wand.call(end, ordinary.UPGRADE.value()), fitting.step)
        readings |= {f"damage_{end}": new, f"damage_{end}_step": step}
    return readings
