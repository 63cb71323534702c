"""What a skin brings to a fight."""

from rules.combat.combatants import Hero
from rules.combat.heroes import FightingClass, FightingSkin, Trait
from rules.combat.modifier import CountedElsewhere, Modifier
from rules.combat.modifiers import modifier, modifier_for
from rules.combat.state import Fighter
from rules.combat.values import Values
from rules.editions import SPS, SPS_094
from rules.engine import Work

# What the Hero class holds before a class or a skin changes it.
PLAIN_SKIN = FightingSkin(
    slug="plain",
    hero_class=FightingClass(
        slug="plain", late_level=12, accuracy_per_level=1, dexterity_per_level=1
    ),
    hp=30,
    strength=10,
    accuracy=10,
    dexterity=5,
    magic_power=0,
    hp_per_level=4,
    late_hp_per_level=5,
)

# Content and databases of format 1 have no `fight_key`, and knew these traits by name.
FORMAT_1_KEYS = {
    "Armor piercing": "pierces armor",
    "Built-in armor": "in its stats",
    "No dodging": "in its stats",
}


@modifier(SPS, "pierces armor")
class ArmorPiercing(Modifier):
    def pierces(self, me: Fighter, pierces: Values) -> Values:
        if me.work:
            me.work.step("Its armor", "your skin ignores it", 0)
        return True


modifier(SPS, "in its stats")(CountedElsewhere)


def _modifier_of(work: Work, trait: Trait) -> type[Modifier] | None:
    key = trait.fight_key or FORMAT_1_KEYS.get(trait.name) or f"traits/{trait.name}"
    return modifier_for(work.edition, key)


def add_traits(hero: Hero, skin: FightingSkin) -> None:
    for trait in skin.traits:
        if kind := _modifier_of(hero.work, trait):
            hero.modifiers.add(kind(trait.name, 0, hero))


def warn_of_traits(work: Work, skin: FightingSkin) -> None:
    others = [trait.name for trait in skin.traits if not _modifier_of(work, trait)]
    nor = f", nor are these traits: {'; '.join(others)}" if others else ""
    work.warn(f"The skin's starting gear is not counted{nor}.")
    if skin.hero_class.slug == "huntress" and work.edition == SPS_094:
        work.warn(
            "A Huntress's throws also deal a roll of her melee weapon, and she throws and shoots"
            " as fast as if she had 2 more Strength. Neither is counted."
        )
