"""Reads a weapon's or an armor's stats from its class."""

from dataclasses import replace

from wiki.verify import fitting, ordinary, upgrades
from wiki.verify.games import ARMOR, MELEE, MISSILE, Game
from wiki.verify.java.classes import JavaClass
from wiki.verify.java.machine import Machine
from wiki.verify.java.values import Instance, Unknown, pointwise
from wiki.verify.overrides import unless_dealt_by
from wiki.verify.readings import Reading, Readings, Subject, fitted

CATEGORIES = ("melee weapon", "thrown weapon", "missile weapon", "gun", "armor")

_HANDLING = ("accuracy", "delay", "reach", "strength")


def read_item(cls: JavaClass, game: Game) -> Readings:
    world = ordinary.OrdinaryWorld(game, cls.file.sources)
    machine = Machine(world)
    item = Subject(machine, cls, machine.build(cls))
    ordinary.distrust_placeholders(item.this, cls, ["upgrade"])
    world.spawning = False
    new = _measure(item, game, world)
    readings = {name: fitted(found, fitting.constant) for name, found in new.items()}
    if item.call("isUpgradable").value is False:
        return readings

    upgrades.spread_over_upgrades(item, game)
    upgraded = _measure(item, game, world)
    for name, found in upgraded.items():
        if name.endswith(("_min", "_max")):
            readings[f"{name}_step"] = fitted(found, fitting.step)
        elif name not in _HANDLING and found.value != new[name].value:
            readings[name] = replace(found, value=Unknown("changes with upgrades"))
    if game.upgrades_accumulate:
        handling = {name: upgraded[name].value for name in _HANDLING if name in upgraded}
        changed = [upgraded[name] for name, value in handling.items() if value != new[name].value]
        file = changed[0].file if changed else cls.file.name
        readings["upgrade_changes"] = Reading(upgrades.changes(handling), file)
    return readings


def _measure(item: Subject, game: Game, world: ordinary.OrdinaryWorld) -> Readings:
    """Evaluated values, in the hands of a hero who has just the strength that it needs."""
    found = {"tier": item.field("tier")} if "tier" in item.cls.fields else {}
    found["strength"] = item.field("STR") if game.upgrades_accumulate else item.call("STRReq", 0)
    world.hero_strength = found["strength"].value
    if item.cls.descends_from(ARMOR):
        found |= _block(item, world.hero)
        return found | {n: item.call(m, world.hero) for n, m in game.armor_methods.items()}

    weapon = _ammunition(item) or item
    if weapon is not item and game.upgrades_accumulate:
        # A shot may need more than its bow. The penalty for that is a rule, and no stat.
        world.hero_strength = pointwise(max, world.hero_strength, weapon.field("STR").value)
    owner = world.bystander if game.anyone_wields else world.hero
    damage = unless_dealt_by("proc", weapon.cls, weapon.call("damageRoll", owner))
    found |= _range("damage", damage)
    for name, method in game.weapon_methods.items():
        if name != "reach" or not weapon.cls.descends_from(MISSILE):
            arity = max((len(m.signature) for m in weapon.cls.overloads(method)), default=0)
            found[name] = weapon.call(method, *[owner] * arity)
    if item.cls.overloads("defenseFactor"):
        block = item.call("defenseFactor", owner)
        low, high = (None, None) if block.value == 0 else (0, block.value)
        found |= {"block_min": replace(block, value=low), "block_max": replace(block, value=high)}
    return found


def _ammunition(item: Subject) -> Subject | None:
    """A gun or bow attacks through a missile class that is declared inside it."""
    if item.cls.descends_from(MELEE):
        # What a melee weapon throws is a special move, and not its attack.
        return None
    for ancestor in item.cls.lineage:
        for inner in ancestor.nested.values():
            if inner.descends_from(MISSILE) and not inner.node.has_modifier("static"):
                return Subject(item.machine, inner, item.machine.build(inner, item.this))
    return None


def _block(armor: Subject, hero: Instance) -> Readings:
    if armor.cls.overloads("drRoll"):
        return _range("block", armor.call("drRoll", hero))
    return {"block_min": armor.call("DRMin"), "block_max": armor.call("DRMax")}


def _range(prefix: str, found: Reading) -> Readings:
    low, high = fitting.bounds(found.value)
    return {f"{prefix}_min": replace(found, value=low), f"{prefix}_max": replace(found, value=high)}
