"""Reads a mob's stats from its class."""

from dataclasses import replace

from wiki.verify import fitting, ordinary
from wiki.verify.games import Game
from wiki.verify.java.classes import JavaClass
from wiki.verify.java.machine import Machine
from wiki.verify.java.operations import operate
from wiki.verify.java.values import Bag, Instance, Roll, Unknown, Value
from wiki.verify.overrides import calls, own_versions, unless_dealt_by
from wiki.verify.readings import Reading, Readings, Subject
from wiki.verify.spawning import Leveling, level_setters, leveling, set_by_makers

ATTACK_FIELDS = ("damage_min", "damage_max", "damage_roll", "accuracy", "attack_speed")

# An act() that calls none of these never takes a step. Its parent's act() and its state's may.
_WAYS_TO_WALK = ("act", "getCloser", "getFurther", "move")


def read_mob(cls: JavaClass, game: Game) -> Readings:
    plan = leveling(cls, Machine(ordinary.OrdinaryWorld(game, cls.file.sources)))
    readings = _read(cls, game, plan)
    if plan and plan.skipped_in:
        doubt = Unknown(f"is set by {plan.method}(), which {plan.skipped_in} does not call")
        for name, plain in _read(cls, game, None).items():
            if plain.value != readings[name].value:
                readings[name] = replace(plain, value=doubt)
    return readings


def _read(cls: JavaClass, game: Game, plan: Leveling | None) -> Readings:
    world = ordinary.OrdinaryWorld(game, cls.file.sources)
    machine = Machine(world)
    this = machine.build(cls)
    if plan:
        machine.call(this, plan.method, [plan.level])
    for name, file in set_by_makers(cls).items():
        this.assume(name, Unknown(f"{file} sets its {name} when it makes one"))
    by_own_level = plan and plan.level == ordinary.OWN_LEVEL.value()
    ordinary.distrust_placeholders(this, cls, level_setters(cls), ["level"] if by_own_level else [])
    ordinary.start_fight(this, cls, machine, world)
    mob = Subject(machine, cls, this)
    readings: Readings = {}

    def note(name: str, found: Reading, value: Value) -> None:
        readings[name] = replace(found, value=value)

    def note_stat(name: str, found: Reading) -> None:
        note(name, found, fitting.stat(name, found.value))

    def note_range(prefix: str, found: Reading) -> None:
        for end, value in zip(("min", "max"), fitting.bounds(found.value), strict=True):
            note_stat(f"{prefix}_{end}", replace(found, value=value))

    def note_constant(name: str, found: Reading) -> None:
        note(name, found, fitting.constant(found.value))

    damage, accuracy = _attack(mob, game, world.hero)
    armor, delay = mob.call("drRoll"), _attack_delay(mob)
    types = mob.call("properties")
    hp = mob.field("HT")
    note_stat("hp", replace(hp, value=Unknown("is not set at spawn")) if hp.value == 0 else hp)
    note_range("damage", damage)
    note("damage_roll", damage, _damage_roll(damage.value))
    note_stat("accuracy", accuracy)
    note_stat("evasion", mob.call(game.mob_evasion, world.hero))
    note_range("armor", armor)
    note("armor_rolls", armor, _armor_rolls(armor.value))
    note_stat("exp", mob.field("EXP"))
    note_constant("max_level", mob.field("maxLvl"))
    if speed := _speed(mob, game, _types(types.value)):
        note_constant("speed", speed)
    note("attack_speed", delay, fitting.constant(operate("/", 1.0, delay.value)))
    note_constant("flying", mob.field("flying"))
    note("types", types, _types(types.value))
    return readings


def _overrides(mob: Subject, name: str) -> list[str]:
    """The text of its own versions of a method, without white space."""
    methods = own_versions(mob.cls, name)
    return ["".join(method.body.text.split()) for method in methods if method.body]


def _speed(mob: Subject, game: Game, types: Value) -> Reading | None:
    """None for a mob that never walks."""
    immovable = game.immovable_mobs_stand and isinstance(types, list) and "immovable" in types
    if immovable or {"{returntrue;}", "{returnfalse;}"} & set(_overrides(mob, "getCloser")):
        return None
    if "{}" in _overrides(mob, "move"):
        return None
    if any(not calls(method, *_WAYS_TO_WALK) for method in own_versions(mob.cls, "act")):
        return None
    speed = mob.call("speed")
    if ordinary.STEP_COUNTER in mob.cls.fields:
        return replace(speed, value=Unknown("it skips some of its steps"))
    return speed


def _attack(mob: Subject, game: Game, hero: Instance) -> tuple[Reading, Reading]:
    """Damage and accuracy, unless they are only the base class's placeholders."""
    damage, accuracy = mob.call("damageRoll"), mob.call(game.mob_accuracy, hero)
    if any("super.attack" not in b and "damageRoll" not in b for b in _overrides(mob, "attack")):
        damage = replace(damage, value=Unknown("its own attack() deals the damage"))
    elif not _overrides(mob, "damageRoll"):
        unarmed = Unknown("it defines no attack; if it makes none, set `attacks = false`")
        damage = replace(damage, value=unarmed)
        if not _overrides(mob, game.mob_accuracy):
            accuracy = replace(accuracy, value=unarmed)
    return unless_dealt_by("attackProc", mob.cls, damage), accuracy


def _attack_delay(mob: Subject) -> Reading:
    """attackDelay(), unless its own doAttack() never asks for that and spends another time."""
    for method in own_versions(mob.cls, "doAttack"):
        spent = [call["arguments"].children[0] for call in calls(method, "spend")]
        if spent and not calls(method, "attackDelay", "doAttack"):
            first, *others = (mob.machine.evaluate(time, method.owner) for time in spent)
            if any(other != first for other in others):
                first = Unknown("its own doAttack() spends different times")
            return Reading(first, method.owner.file.name)
    return mob.call("attackDelay")


def _damage_roll(damage: Value) -> Value:
    if not isinstance(damage, Roll):
        return damage if isinstance(damage, Unknown) else None
    if len(damage.dice) > 1:
        return Unknown("is a sum of rolls")
    return "uniform" if damage.dice[0].uniform else None


def _armor_rolls(armor: Value) -> Value:
    if not isinstance(armor, Roll):
        return armor if isinstance(armor, Unknown) else None
    if any(die.uniform or die.times != 1 for die in armor.dice):
        return Unknown("is not a sum of triangular rolls")
    if len(armor.dice) == 1:
        return None
    # A flat part moves the first roll, so that the rows add up to the totals.
    flats = [armor.flat] + [0] * (len(armor.dice) - 1)
    rows = [
        {"low": operate("+", die.low, flat), "high": operate("+", die.high, flat)}
        for die, flat in zip(armor.dice, flats, strict=True)
    ]
    fixed = all(type(end) is int for row in rows for end in row.values())
    return rows if fixed else Unknown("is a sum of rolls that are not constant")


def _types(properties: Value) -> Value:
    if not isinstance(properties, Bag):
        return properties if isinstance(properties, Unknown) else Unknown("is not a set")
    return properties.doubt or [member.label.lower() for member in properties.members] or None
