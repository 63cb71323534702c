"""The ordinary state in which stats are read. Every assumption is here, and in docs/verify.md."""

from collections.abc import Collection

from wiki.verify import dice
from wiki.verify.games import Game
from wiki.verify.java.classes import Field, JavaClass, Sources
from wiki.verify.java.frames import FOLLOW
from wiki.verify.java.machine import Machine
from wiki.verify.java.values import Bag, Filled, Float32, Instance, Unknown, Value, Variable
from wiki.verify.mutations import changed_fields, is_reassigned

DEPTH = Variable("depth", range(1, 101))
HERO_LEVEL = Variable("hero level", range(1, 201))
HERO_MAX_HP = Variable("hero max HP", range(1, 1001))
GOLD = Variable("gold", range(1001))
OWN_LEVEL = Variable("own level", range(1, 101))
UPGRADE = Variable("upgrade", range(1001))
KILLS = "kills"

# Calls that are answered without being followed, whatever they are called on.
ANSWERS: dict[str, Value] = {
    "buff": None,
    "isChallenged": False,
    "hasTalent": False,
    "pointsInTalent": 0,
    "surprisedBy": False,
    "isEquipped": True,
    "adjacentAccFactor": Float32(1),
    "updateQuickslot": None,
    "isKnown": True,
    "chargesPerCast": 1,
}

# Fields that change in play, and whose first value is the ordinary one.
CALM_FIELDS = frozenset(
    {"enraged", "pumpedUp", "breaks", "supercharged", "recovering", "item"}
    | {"sniperSpecial", "spinBoost", "curseInfusionBonus", "masteryPotionBonus", "wand", "parent"}
    | {"DemonGoo.HT", "PoisonGoo.HT", "LinkSword.STR", "LinkSword.MIN", "LinkSword.MAX"}
)

# Fields that have changed by the time of the first attack.
SETTLED_FIELDS: dict[str, Value] = {"towerAlive": 1}

# Items that the game enchants wherever it makes one, which raises their price.
MADE_ENCHANTED = ("RelicMeleeWeapon",)

# A mob with this field counts its steps and skips some, so speed() is not its pace.
STEP_COUNTER = "moving"

# Methods that have not run yet.
LATER_EVENTS = frozenset(
    {"restoreFromBundle", "damage", "die", "attackProc", "defenseProc", "proc"}
    | {"degrade", "setSummonedALly"}
)

# Classes whose methods serve every mob or item. What they change is no placeholder.
FRAMEWORK = frozenset(
    {"Actor", "Char", "Mob", "Item", "EquipableItem", "KindOfWeapon", "KindOfArmor", "Weapon"}
    | {"MeleeWeapon", "MissileWeapon", "Armor"}
)


class OrdinaryWorld:
    def __init__(self, game: Game, sources: Sources) -> None:
        self.game = game
        self.hero = Instance("the hero", sources.find("actors.hero.Hero"))
        self.bystander = Instance("its wielder", sources.find("actors.Char"))
        self.adjacent = True
        self.hero_strength: Value = Unknown("depends on the hero's strength")
        self.spawning = True
        self._floor = Instance("the floor")
        self._no_class = Instance("no class")

    def static(self, field: Field) -> Value:
        match field.owner.name, field.name:
            case "Dungeon", "depth" | "dungeondepth":
                return DEPTH.value()
            case "Dungeon", "gold":
                return GOLD.value()
            case "Dungeon", "hero":
                return self.hero
            case "Dungeon", "level":
                return self._floor
            case "Statistics", name if name.endswith("Killed"):
                return Variable(f"{KILLS} ({name})", range(1001)).value()
            case _, "bow":
                return None
        return FOLLOW

    def field(self, holder: Instance, name: str) -> Value:
        known: dict[str, Value] = {}
        if holder is self.hero:
            known = {
                "lvl": HERO_LEVEL.value(),
                "HT": HERO_MAX_HP.value(),
                "STR": self.hero_strength,
                "invisible": 0,
                "heroClass": self._no_class,
                "subClass": self._no_class,
            }
        elif holder is self._floor:
            known = {"openSpace": Filled(True)}
        return known.get(name, Unknown(f"depends on {holder.label}'s {name}"))

    def call(self, receiver: Value, name: str, arguments: list[Value]) -> Value:
        if name in ANSWERS:
            return ANSWERS[name]
        if name == "buffs":
            return Bag()
        if name == "adjacent":
            return self.adjacent
        if name == "STR" and receiver is self.hero:
            return self.hero_strength
        if (receiver.name if isinstance(receiver, JavaClass) else receiver) == "Random":
            return dice.roll(self.game, name, arguments, self.spawning)
        return FOLLOW

    def keeps_initial_value(self, field: Field) -> bool:
        return field.name in CALM_FIELDS or not is_reassigned(field)


def distrust_placeholders(
    this: Instance, cls: JavaClass, followed: Collection[str], known: Collection[str] = ()
) -> None:
    """Makes a field unknown if a method that was not `followed` sets it, unless it is `known`."""
    methods, fields = {*followed, *LATER_EVENTS}, {*known, *CALM_FIELDS}
    for owner in (ancestor for ancestor in cls.lineage if ancestor.name not in FRAMEWORK):
        for field, method in changed_fields(owner):
            if method not in methods and not {field.name, f"{owner.name}.{field.name}"} & fields:
                this.fields[field] = Unknown(f"{owner.name}.{method}() sets its {field.name}")
    for name, value in SETTLED_FIELDS.items():
        this.assume(name, value)


def start_fight(mob: Instance, cls: JavaClass, machine: Machine, world: OrdinaryWorld) -> None:
    """At full health, revealed, hunting the hero, and next to the hero unless it only shoots."""
    world.spawning = False
    for name, source in (("HP", "HT"), ("state", "HUNTING")):
        if source in cls.fields:
            mob.assume(name, machine.read(cls.fields[source], mob))
    mob.assume("enemy", world.hero)
    mob.assume("enemySeen", True)
    if (sides := cls.member_type("Alignment")) and "ENEMY" in sides.constants:
        mob.assume("alignment", machine.constant(sides, "ENEMY"))
    fields = dict(mob.fields)
    world.adjacent = machine.call(mob, "canAttack", [world.hero]) is not False
    mob.fields = fields
