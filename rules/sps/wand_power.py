"""Magic Power, and what it does for wands."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Choice, Example, Flag, Number, Pick, Rule, Sweep, Work, output
from rules.sps.controls import SUBCLASS, UPGRADES, ring
from rules.sps.revisions import in_098
from rules.sps.ring_of_magic import ring_magic_power
from rules.sps.subclasses import Subclass, added_by, require_own_subclass
from rules.sps.sums import total

ARCANE_POWER = 10
CASTER = Pick("Skin", "skins", start="classic-mage")
GAINED = Number("Magic Power gained for good", 0, 5000, "From the necklace, scrolls and the like.")

_BATTLEMAGE = {"skin": "classic-mage", "subclass": "battlemage"}


@dataclass(frozen=True)
class Caster:
    slug: str
    hero_class: str
    magic_power: int


@dataclass(frozen=True)
class WandPower:
    magic_power: int = output("Magic Power", main=True)
    multiplier: float = output("Wand damage", "factor", main=True)


@Rule(
    slug="wand-power",
    title="Wand power",
    summary="Your Magic Power, and how much it multiplies a wand's damage.",
    group="Wands",
    editions=(SPS_094,),
    record="stats/magic-power",
    formula=(
        "Magic Power is the skin's, plus the subclass's, a Ring of Magic's up to 30, and 10 for "
        "Arcane. Wands deal 1 + 0.1 × Magic Power times their damage."
    ),
    sources=("sps-heroes#Mage", "sps-heroes#Tips", "code:actors/hero/Hero.java#magicSkill"),
    leaves_out=("Wands with a rate of their own, such as Reno's Rainbow Cannon.",),
    sweep=Sweep("ring_of_magic", UPGRADES, ("multiplier",)),
    examples=(
        Example({"skin": "classic-mage", "subclass": "warlock"}, {"multiplier": 1.3}),
        Example({"skin": "demon"}, {"magic_power": 6, "multiplier": 1.6}),
        Example(_BATTLEMAGE, {"magic_power": 8, "multiplier": 1.8}),
        Example({**_BATTLEMAGE, "ring_of_magic": 10}, {"multiplier": 2.8}),
        Example({**_BATTLEMAGE, "ring_of_magic": 20}, {"multiplier": 3.8}),
        Example({**_BATTLEMAGE, "ring_of_magic": 30}, {"multiplier": 4.8}),
        Example({"skin": "gnoll", "arcane": True}, {"magic_power": 16}),
        Example({"skin": "slime", "subclass": "superstar"}, {"multiplier": 1.7}, "code"),
    ),
).declare
def wand_power(
    work: Work,
    skin: Annotated[Caster, CASTER],
    subclass: Annotated[Subclass | None, SUBCLASS] = None,
    ring_of_magic: Annotated[int | None, ring("Magic")] = None,
    gained: Annotated[int, GAINED] = 0,
    arcane: Annotated[bool, Flag("Arcane buff")] = False,
) -> WandPower:
    if subclass:
        require_own_subclass(skin.hero_class, subclass.slug, subclass.hero_class)
    power = total(
        work,
        "Magic Power",
        skin.magic_power,
        subclass=added_by(subclass, "magic-power"),
        ring=0 if ring_of_magic is None else ring_magic_power(work, ring_of_magic),
        gained=gained,
        buff=ARCANE_POWER * arcane,
    )
    return WandPower(power, work.step("Multiplier", f"1 + 0.1 × {power}", 1 + power / 10))


_HUNGER_POWER = {"fed": 0, "overfed": 2, "hungry": -1, "starving": -2}
ROBE_POWER = 5
ROBE = Flag("Magical armor", "The six robes and some classes' own armors.")


@in_098(
    wand_power,
    formula=(
        "Magic Power is the skin's, plus the subclass's, 1 for every two upgrades of a Ring of "
        "Magic up to +30, and 5 for a magical armor. Being overfed adds 2, being hungry takes 1 "
        "and starving takes 2. Wands deal 1 + 0.1 × Magic Power times their damage, and EX "
        "Magic doubles that."
    ),
    sources=(
        "code:actors/hero/Hero.java#magicSkill",
        "code:items/wands/DamageWand.java#damageRoll",
    ),
    leaves_out=(
        *wand_power.leaves_out,
        "Buffs that change Magic Power, and the Ring of Knowledge.",
    ),
    examples=(
        Example({**_BATTLEMAGE, "ring_of_magic": 40}, {"magic_power": 23}, "code"),
        Example({"skin": "demon", "robe": True, "hunger": "overfed"}, {"multiplier": 2.3}, "code"),
        Example({"skin": "demon", "arcane": True}, {"magic_power": 6, "multiplier": 3.2}, "code"),
    ),
).declare
def wand_power_098(
    work: Work,
    skin: Annotated[Caster, CASTER],
    subclass: Annotated[Subclass | None, SUBCLASS] = None,
    ring_of_magic: Annotated[int | None, ring("Magic")] = None,
    gained: Annotated[int, GAINED] = 0,
    robe: Annotated[bool, ROBE] = False,
    hunger: Annotated[str, Choice("Hunger", tuple(_HUNGER_POWER))] = "fed",
    arcane: Annotated[bool, Flag("EX Magic buff")] = False,
) -> WandPower:
    if subclass:
        require_own_subclass(skin.hero_class, subclass.slug, subclass.hero_class)
    power = total(
        work,
        "Magic Power",
        skin.magic_power,
        subclass=added_by(subclass, "magic-power"),
        ring=0 if ring_of_magic is None else ring_magic_power(work, ring_of_magic),
        gained=gained,
        armor=ROBE_POWER * robe,
        hunger=_HUNGER_POWER[hunger],
    )
    factor = work.step("Multiplier", f"1 + 0.1 × {power}", 1 + power / 10)
    if arcane:
        factor = work.step("With EX Magic", f"2 × {factor:g}", 2 * factor)
    return WandPower(power, factor)
