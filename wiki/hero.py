"""Which inputs make up the reader's hero, and what stands in for those that were not given."""

from rules import rules_for
from wiki.calculate import Calculator, Inputs
from wiki.models.creatures import Mob
from wiki.models.entries import Entry
from wiki.models.items import Item
from wiki.parameters import Parameters

FIGHT = "fight"

# The inputs that mean nothing without another, or that it rules out when it changes.
DEPENDENTS = {
    "hero_class": ("subclass", "talents", "seal"),
    "skin": ("subclass",),
    "weapon": ("weapon_upgrade", "enchantment", "weapon_augment"),
    "armor": ("armor_upgrade", "glyph", "armor_augment", "seal"),
    "ring": ("ring_upgrade", "ring_cursed"),
    "second_ring": ("second_ring_upgrade", "second_ring_cursed"),
    "trinket": ("trinket_upgrade",),
    "wand": ("wand_upgrade",),
    "mob_weapon": ("mob_weapon_upgrade",),
    "mob_armor": ("mob_armor_upgrade",),
}

_BODY = ("level", "strength", "hp")
_FLOORS_A_TIER = 5
_TOP_TIER = 5
_TOP_LEVEL = 30
_SOME_GOLD = 1000


def hero_inputs(edition: str) -> list[str]:
    fight = rules_for(edition).get(FIGHT)
    return fight.inputs_in("loadout") if fight else []


def lent_inputs(calculator: Calculator) -> list[str]:
    """What the hero can fill in for any rule: its body, and its gear if the rule dresses one."""
    inputs = calculator.rule.inputs
    shared = [name for name in hero_inputs(calculator.edition) if name in inputs]
    return shared if "armor_upgrade" in inputs else [name for name in shared if name in _BODY]


def _plain_gear(fight: Calculator, name: str, tier: int) -> Entry[Item] | None:
    """The weapon or armor of a tier that has the fewest quirks."""

    def quirks(entry: Entry[Item]) -> int:
        item = entry.record
        unusual = [value not in (None, 1) for value in (item.accuracy, item.delay, item.reach)]
        return sum(unusual) + bool(item.special) + (item.weight not in (None, "normal"))

    choices: list[Entry[Item]] = fight.choices(name, "code")
    gear = [
        item
        for item in choices
        if item.record.tier == tier and item.record.category in ("melee weapon", "armor")
    ]
    return min(gear, key=quirks, default=None)


def example_hero(fight: Calculator, depth: int) -> Parameters:
    """Only a starting point for a form: a level for each floor, and the region's tier of gear."""
    tier = min(_TOP_TIER, 1 + (max(depth, 1) - 1) // _FLOORS_A_TIER)
    gear = {name: item for name in ("weapon", "armor") if (item := _plain_gear(fight, name, tier))}
    strength = max((item.record.strength or 0 for item in gear.values()), default="")
    slugs = {name: item.slug for name, item in gear.items()}
    return {"level": str(min(max(depth, 1), _TOP_LEVEL)), "strength": str(strength), **slugs}


def first_floor(mob: Mob) -> int | None:
    regular = [int(spawn.floor) for spawn in mob.spawns if spawn.how == "regular"]
    return min(regular or mob.depths, default=None)


def circumstances(calculator: Calculator, inputs: Inputs) -> Inputs:
    """What the enemy's stats grow with, as given or else as assumed. An answer must name these."""
    if "mob" not in inputs or "mob_level" not in calculator.rule.inputs:
        return {}
    mob = calculator.library.catalog(calculator.edition, "code").of(Mob)[str(inputs["mob"])].record
    variables = {row.variable for row in (*mob.scaling, *mob.states)}
    depth = inputs.get("depth") or first_floor(mob) or 1
    assumed = {
        "depth": ("depth", depth),
        "own level": ("mob_level", depth),
        "gold": ("gold", _SOME_GOLD),
    }
    return {
        name: inputs.get(name, value)
        for variable, (name, value) in assumed.items()
        if variable in variables and name in calculator.rule.inputs
    }
