"""The Warrior's skills."""

from dataclasses import astuple, dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, Number, Rule, Sweep, Work, output
from rules.sps.controls import ENEMY_MAX_HP, HIT, HIT_POINTS, MAX_HP
from rules.sps.revisions import in_098
from rules.sps.subclass_damage import damage_dealt


@dataclass(frozen=True)
class ShieldSpell:
    shield: int = output("Alien Shield", main=True)
    damage: int = output("Damage to each neighbor", main=True)


@dataclass(frozen=True)
class Ambush:
    damage: int = output("Damage", main=True)
    multiplier: float = output("Multiplier", "factor", main=True)


@Rule(
    slug="shield-spell",
    title="Shield Spell",
    summary="The shield and the damage of the Warrior's Shield Spell.",
    group="Skills",
    editions=(SPS_094,),
    record="skills/shield-spell",
    formula="The shield is half your max HP. Adjacent enemies lose about 40% of their own.",
    code_formula="The shield and the damage are both half your max HP.",
    sources=("sps-heroes#Warrior Suit of Armor", "code:items/skills/WarriorSkill.java#doSpecial3"),
    leaves_out=("The healing of your pet.", "Bosses, for which the wiki gives no figure."),
    sweep=Sweep("max_hp", HIT_POINTS, ("shield", "damage")),
    examples=(
        Example({"max_hp": 80, "enemy_max_hp": 50}, {"shield": 40, "damage": 20}),
        Example({"max_hp": 81, "enemy_max_hp": 50}, {"shield": 40, "damage": 40}, "code"),
    ),
).declare
def shield_spell(
    work: Work,
    max_hp: Annotated[int, MAX_HP] = 100,
    enemy_max_hp: Annotated[int, ENEMY_MAX_HP] = 100,
) -> ShieldSpell:
    shield = work.step("Shield", f"floor({max_hp} / 2)", max_hp // 2)
    if work.by_code:
        return ShieldSpell(shield, work.step("Damage", "as much as the shield", shield))
    damage = work.step("Damage", f"about {enemy_max_hp} × 40%", enemy_max_hp * 2 // 5)
    return ShieldSpell(shield, damage)


@dataclass(frozen=True)
class ShieldSpell098(ShieldSpell):
    shield: int = output("Melee Shield", main=True)


@in_098(
    shield_spell,
    formula=(
        "The shield and the damage are both half your max HP. From level 56 you also get a Magic "
        "Shield and an Energy Shield of that size."
    ),
    leaves_out=("The healing of your pet.", "The enemy's type, buffs and shields."),
    examples=(Example({"max_hp": 81}, {"shield": 40, "damage": 40}, "code"),),
).declare
def shield_spell_098(work: Work, max_hp: Annotated[int, MAX_HP] = 100) -> ShieldSpell098:
    return ShieldSpell098(*astuple(shield_spell.function(work, max_hp)))


@Rule(
    slug="surprise-attack",
    title="Surprise Attack skill",
    summary="The Warrior's damage under Surprise Attack, by the enemy's health.",
    group="Skills",
    editions=(SPS_094,),
    record="skills/surprise-attack",
    formula="Hits deal triple damage to an enemy at full health or below 20%.",
    code_formula="Hits deal triple damage at full health, and 1.5 times below 25%.",
    sources=("sps-heroes#Warrior Suit of Armor", "code:actors/mobs/Mob.java#defenseProc"),
    leaves_out=("The enemy's armor, which comes off before the bonus.",),
    sweep=Sweep("percent_left", range(5, 101, 5), ("multiplier",)),
    examples=(
        Example({"percent_left": 100}, {"multiplier": 3}),
        Example({"percent_left": 19}, {"multiplier": 3}),
        Example({"percent_left": 20}, {"multiplier": 1}),
        Example({"percent_left": 24, "damage": 5}, {"multiplier": 1.5, "damage": 7}, "code"),
    ),
).declare
def surprise_attack(
    work: Work,
    percent_left: Annotated[int, Number("Percent of its HP left", 1, 100)] = 100,
    damage: Annotated[int, HIT] = 20,
) -> Ambush:
    low_health, finishing = (25, 1.5) if work.by_code else (20, 3)
    factor = 3 if percent_left == 100 else finishing if percent_left < low_health else 1
    work.step("Multiplier", f"at {percent_left}% HP", factor)
    return Ambush(damage_dealt(work, damage, factor), factor)
