"""Natural healing, and the items and skills that give the Regeneration buff."""

from dataclasses import dataclass, replace
from typing import Annotated

from rules.editions import SPS_094, SPS_098
from rules.engine import Choice, Example, Number, Rule, Sweep, Work, output
from rules.sps.controls import HIT_POINTS, LEVEL, MAX_HP
from rules.sps.revisions import in_098

HEALER = Choice("Hero", ("other", "slime", "pastor"))
CURRENT_HP = Number("Your current HP", 2, 1_000_000)

_BUFF = "It heals 5 HP a turn, and 1 more for every 25 turns that it has left."
_BUFF_SOURCE = "code:actors/buffs/BerryRegeneration.java#act"
_BUFF_LEAVES_OUT = "Regeneration heals nothing while you are at max HP."


@dataclass(frozen=True)
class NaturalHealing:
    per_100_turns: float = output("HP in 100 turns", main=True)


@dataclass(frozen=True)
class Regeneration:
    turns: int = output("Regeneration lasts", "turns", main=True)
    healing: int = output("Most HP regenerated", main=True)


@dataclass(frozen=True)
class NaturalRite(Regeneration):
    shield: int = output("Alien Shield", main=True)
    instant: int = output("HP healed at once", main=True)


def _buff_healing(work: Work, turns: int) -> int:
    """The sum of 5 + floor(left / 25) as `left` runs down from `turns` to 1."""
    blocks, rest = divmod(turns, 25)
    extra = 25 * blocks * (blocks - 1) // 2 + blocks * (rest + 1)
    shown = f"5 × {turns}" + (f" + {extra} (the faster early turns)" if extra else "")
    return work.step("Most HP regenerated", shown, 5 * turns + extra)


@Rule(
    slug="regeneration",
    title="Natural regeneration",
    summary="How much HP comes back by itself.",
    group="Hero",
    editions=(SPS_094,),
    record="stats/regeneration",
    formula=(
        "Every 25 turns you regain level / 5 HP, and at least 1. The Slime heals twice as fast, "
        "and a Pastor 1.5 times."
    ),
    code_formula="The Slime heals every 15 turns, and a Pastor twice as much each time.",
    sources=(
        "sps-heroes#Halloween skin - Slime",
        "sps-heroes#Subclasses",
        "code:actors/buffs/Regeneration.java#act",
    ),
    leaves_out=("Starving, which stops it.", "The Chalice of Blood."),
    sweep=Sweep("level", (1, *range(5, 61, 5)), ("per_100_turns",)),
    examples=(
        Example({"level": 1, "hero": "slime"}, {"per_100_turns": 8}),
        Example({"level": 1, "hero": "pastor"}, {"per_100_turns": 6}),
        Example({"level": 15, "hero": "slime"}, {"per_100_turns": 20}, "code"),
        Example({"level": 15, "hero": "pastor"}, {"per_100_turns": 24}, "code"),
    ),
).declare
def regeneration(
    work: Work, level: Annotated[int, LEVEL] = 10, hero: Annotated[str, HEALER] = "other"
) -> NaturalHealing:
    rates = {"slime": 25 / 15, "pastor": 2} if work.by_code else {"slime": 2, "pastor": 1.5}
    rate = rates.get(hero, 1)
    amount = work.step("HP each time", f"max(1, floor({level} / 5))", max(1, level // 5))
    shown = f"{amount} × 100 / 25" + (f" × {rate:.3g}" if rate != 1 else "")
    return NaturalHealing(work.step("In 100 turns", shown, amount * 4 * rate))


regeneration_098 = in_098(
    regeneration,
    formula=(
        "Every 25 turns you regain level / 5 HP, and at least 1. The Slime heals every 15 turns, "
        "and a Pastor twice as much each time."
    ),
    leaves_out=("Starving and Ageing, which stop it.", "The Chalice of Blood."),
    examples=(
        Example({"level": 9}, {"per_100_turns": 4}, "code"),
        Example({"level": 15, "hero": "slime"}, {"per_100_turns": 20}, "code"),
        Example({"level": 15, "hero": "pastor"}, {"per_100_turns": 24}, "code"),
    ),
).declare(regeneration.function)


@Rule(
    slug="hunter-instinct",
    title="Hunter Instinct healing",
    summary="The Regeneration that Hunter Instinct gives, one cast in four.",
    group="Skills",
    editions=(SPS_094,),
    not_in=(SPS_098,),
    record="skills/hunter-instinct",
    formula=f"Regeneration lasts half your current HP in turns. {_BUFF}",
    sources=(
        "sps-heroes#Huntress Cloak",
        "code:items/skills/HuntressSkill.java#doSpecial",
        _BUFF_SOURCE,
    ),
    leaves_out=(_BUFF_LEAVES_OUT, "The other outcomes."),
    sweep=Sweep("hp", HIT_POINTS, ("healing",)),
    examples=(
        Example({"hp": 40}, {"turns": 20}),
        Example({"hp": 61}, {"turns": 30, "healing": 156}, "code"),
    ),
).declare
def hunter_instinct(work: Work, hp: Annotated[int, CURRENT_HP] = 60) -> Regeneration:
    turns = work.step("Duration", f"floor({hp} / 2)", hp // 2)
    return Regeneration(turns, _buff_healing(work, turns))


wonder_flask = replace(
    hunter_instinct,
    slug="wonder-flask",
    title="Wonder Flask healing",
    summary="The Regeneration that the Wonder Flask gives, one drink in seven.",
    group="Items",
    not_in=(),
    record="items/wonder-flask",
    sources=(
        "sps-heroes#Classic skin - Mage",
        "code:items/misc/PotionOfMage.java#execute",
        _BUFF_SOURCE,
    ),
).declare(hunter_instinct.function)


@Rule(
    slug="shaman-mask",
    title="Natural Rite",
    summary="The shield and healing of the Shaman Mask's Natural Rite.",
    group="Items",
    editions=(SPS_094,),
    record="items/shaman-mask",
    formula=(
        "A fifth of your max HP is the size of the shield, the HP healed at once and the turns "
        f"of Regeneration. {_BUFF}"
    ),
    sources=(
        "sps-heroes#Halloween skin - Gnoll",
        "code:items/misc/GnollMark.java#execute",
        _BUFF_SOURCE,
    ),
    leaves_out=(_BUFF_LEAVES_OUT, "The Rhythm buff."),
    sweep=Sweep("max_hp", HIT_POINTS, ("shield", "healing")),
    examples=(
        Example({"max_hp": 20}, {"shield": 4, "turns": 4}),
        Example({"max_hp": 104}, {"instant": 20, "healing": 100}, "code"),
    ),
).declare
def shaman_mask(work: Work, max_hp: Annotated[int, MAX_HP] = 100) -> NaturalRite:
    fifth = work.step("A fifth of max HP", f"floor({max_hp} / 5)", max_hp // 5)
    return NaturalRite(fifth, _buff_healing(work, fifth), fifth, fifth)


@dataclass(frozen=True)
class ShieldedRegeneration(Regeneration):
    shield: int = output("Energy Shield", main=True)


_BUFF_098 = "It heals 1 HP a turn, and 1 more for every 25 of your max HP."


def _buff_healing_098(work: Work, turns: int, max_hp: int) -> int:
    each = work.step("HP a turn", f"1 + floor({max_hp} / 25)", 1 + max_hp // 25)
    return work.step("Most HP regenerated", f"{turns} × {each}", turns * each)


@in_098(
    wonder_flask,
    formula=f"Regeneration lasts half your current HP in turns. {_BUFF_098}",
    examples=(Example({"hp": 61, "max_hp": 110}, {"turns": 30, "healing": 150}, "code"),),
).declare
def wonder_flask_098(
    work: Work, hp: Annotated[int, CURRENT_HP] = 60, max_hp: Annotated[int, MAX_HP] = 100
) -> Regeneration:
    turns = work.step("Duration", f"floor({hp} / 2)", hp // 2)
    # Max HP is never below current HP, which the chart takes past it.
    return Regeneration(turns, _buff_healing_098(work, turns, max(hp, max_hp)))


@in_098(
    shaman_mask,
    formula=(
        "A fifth of your max HP is the size of the shield and the turns of Regeneration. "
        f"{_BUFF_098}"
    ),
    examples=(Example({"max_hp": 74}, {"shield": 14, "turns": 14, "healing": 42}, "code"),),
).declare
def shaman_mask_098(work: Work, max_hp: Annotated[int, MAX_HP] = 100) -> ShieldedRegeneration:
    fifth = work.step("A fifth of max HP", f"floor({max_hp} / 5)", max_hp // 5)
    return ShieldedRegeneration(fifth, _buff_healing_098(work, fifth, max_hp), fifth)
