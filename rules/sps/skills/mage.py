"""The Mage's skills."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094, SPS_098
from rules.engine import Example, Rule, Sweep, Work, output
from rules.sps.controls import ENEMY_MAX_HP, HIT_POINTS, LEVEL, LEVELS, MAGIC_POWER, SKILL_LEVELS
from rules.sps.revisions import in_098


@dataclass(frozen=True)
class Blast:
    damage: int = output("Damage", main=True)


@Rule(
    slug="arcane-bombing",
    title="Arcane Bombing",
    summary="What each enemy loses when the Mage's Countdown runs out.",
    group="Skills",
    editions=(SPS_094,),
    not_in=(SPS_098,),
    record="skills/arcane-bombing",
    formula="The enemy loses a quarter of its max HP.",
    sources=("sps-heroes#Mage Robe", "code:actors/buffs/CountDown.java#act"),
    leaves_out=("The enemy's buffs, and its own limits on damage.",),
    sweep=Sweep("enemy_max_hp", HIT_POINTS, ("damage",)),
    examples=(
        Example({"enemy_max_hp": 100}, {"damage": 25}),
        Example({"enemy_max_hp": 103}, {"damage": 25}, "code"),
    ),
).declare
def arcane_bombing(work: Work, enemy_max_hp: Annotated[int, ENEMY_MAX_HP] = 100) -> Blast:
    return Blast(work.step("Damage", f"floor({enemy_max_hp} / 4)", enemy_max_hp // 4))


@Rule(
    slug="ice-storm",
    title="Ice Storm",
    summary="What the Mage's Ice Storm deals to an enemy at full health.",
    group="Skills",
    editions=(SPS_094,),
    not_in=(SPS_098,),
    record="skills/ice-storm",
    formula=(
        "It deals level × (1 + 0.1 × Magic Power) plus a tenth of the enemy's max HP, but never "
        "takes the enemy below 10 HP."
    ),
    sources=("code:items/skills/MageSkill.java#doSpecial3",),
    leaves_out=("Wounds, which bring the floor of 10 HP closer.", "The enemy's buffs."),
    documented=False,
    sweep=Sweep("level", LEVELS, ("damage",)),
    examples=(
        Example({"level": 20, "magic_power": 5, "enemy_max_hp": 200}, {"damage": 50}, "code"),
        Example({"level": 20, "magic_power": 5, "enemy_max_hp": 30}, {"damage": 20}, "code"),
    ),
).declare
def ice_storm(
    work: Work,
    level: Annotated[int, LEVEL] = 15,
    magic_power: Annotated[int, MAGIC_POWER] = 3,
    enemy_max_hp: Annotated[int, ENEMY_MAX_HP] = 100,
) -> Blast:
    storm = work.step(
        "Storm",
        f"floor({level} × (1 + 0.1 × {magic_power})) + floor({enemy_max_hp} / 10)",
        int(level * (1 + 0.1 * magic_power)) + enemy_max_hp // 10,
    )
    spare = max(0, enemy_max_hp - 10)
    return Blast(work.step("Damage", f"min({storm}, {spare} above 10 HP)", min(storm, spare)))


chaos_storm = in_098(
    ice_storm,
    slug="chaos-storm",
    title="Chaos Storm",
    summary="What the Mage's Chaos Storm deals to an enemy at full health.",
    not_in=(),
    record="skills/chaos-storm",
    formula=ice_storm.formula,
    sources=("code:items/skills/MageSkill.java#doSpecial",),
    leaves_out=(
        "Wounds, which bring the floor of 10 HP closer.",
        "The enemy's resistance or weakness to the element, which counts after that floor.",
        "The debuff that follows.",
    ),
    sweep=Sweep("level", SKILL_LEVELS, ("damage",)),
    examples=(
        Example({"level": 30, "magic_power": 5, "enemy_max_hp": 209}, {"damage": 65}, "code"),
        Example({"level": 30, "magic_power": 5, "enemy_max_hp": 40}, {"damage": 30}, "code"),
    ),
).declare(ice_storm.function)
