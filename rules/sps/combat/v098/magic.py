"""Magic Power, and the energy damage that comes with a hit."""

from rules.combat.combatants import Hero
from rules.combat.dice import Dice
from rules.combat.state import Fighter, Harm
from rules.sps.combat.inputs import SpsLoadout
from rules.sps.combat.v098.gear import MAGICAL_ARMORS
from rules.sps.ring_of_magic import ring_magic_power
from rules.sps.sums import total

RING_OF_MAGIC = "items.rings.RingOfMagic"
SUBCLASS_POWER = {"battlemage": 5, "superstar": 4, "hacker": 5}
ARMOR_POWER = 5
MAGIC_POWER = "Magic Power"

ENERGY = Harm("Energy damage", magic=True)


def ring_upgrades(hero: Hero, game_class: str) -> list[int]:
    """One for each worn ring of a kind, for what the game caps or rounds ring by ring."""
    return [worn.upgrade for worn in hero.loadout.rings if worn.ring.game_class == game_class]


def magic_power(hero: Hero) -> int:
    """It is a step only for the first modifier that asks."""
    loadout, work = hero.loadout, hero.work
    assert isinstance(loadout, SpsLoadout)
    if any(step.label == MAGIC_POWER for step in work.steps):
        work = work.aside()
    rings = ring_upgrades(hero, RING_OF_MAGIC)
    return total(
        work,
        MAGIC_POWER,
        loadout.skin.magic_power if loadout.skin else 0,
        subclass=SUBCLASS_POWER.get(loadout.subclass.slug, 0) if loadout.subclass else 0,
        rings=sum(ring_magic_power(work.aside(), upgrade) for upgrade in rings),
        armor=ARMOR_POWER if loadout.armor and loadout.armor.game_class in MAGICAL_ARMORS else 0,
    )


def deal_energy(me: Fighter, roll: Dice) -> None:
    """It passes armor. An enemy that takes a fixed roll from a hit takes nothing more."""
    if roll.high > 0 and me.who.hero.enemy.mob.taken is None:
        me.foe.hurt_by(roll, ENERGY)
