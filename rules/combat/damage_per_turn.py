"""One number by which weapons can be ranked against an enemy."""

from dataclasses import dataclass, replace
from typing import Annotated

from rules.combat import controls
from rules.combat.attack import Attack, attack, meet
from rules.combat.gear import Weapon
from rules.combat.heroes import FightingSkin, shattered_hero, sps_hero
from rules.combat.mobs import Enemy, Mob
from rules.editions import SHATTERED, SHATTERED_131, SHATTERED_336, SPS_094
from rules.engine import Example, Pick, Rule, Sweep, Work, output
from rules.shattered.controls import LEVEL as SHATTERED_LEVEL
from rules.sps.controls import LEVEL as SPS_LEVEL
from rules.sps.controls import UPGRADE as SPS_UPGRADE

MOB = Pick("Enemy", "mobs", start="marsupial-rat", where=controls.OPPONENTS)
WEAPON = Pick("Weapon", "items", start="dagger", where=controls.WEAPONS)


@dataclass(frozen=True)
class DamagePerTurn:
    damage_per_turn: float = output("Damage a turn", main=True)
    hit_chance: float = output("Chance to hit", "share", main=True)
    mean_damage: float = output("Mean damage a hit", main=True)
    delay: float = output("Attack time", "turns", less=True)
    strength: int | None = output("Strength needed", less=True)


def _rate(work: Work, enemy: Enemy, strike: Attack) -> DamagePerTurn:
    if strike.hit_chance is None or strike.blow is None:
        stat = "armor" if strike.blow is None else "evasion"
        raise enemy.refusal(
            f"Weapons cannot be rated against {enemy.mob.name},"
            f" as the almanac has no number for its {stat}."
        )
    chance, mean, delay = strike.hit_chance, strike.blow.mean, strike.held.delay
    shown = f"{chance:.4g} × {mean:.6g} / {delay:.4g}"
    rate = work.step("Damage a turn", shown, chance * mean / delay)
    return DamagePerTurn(rate, chance, mean, delay, strike.held.strength)


SPS_RULE = Rule(
    slug="damage-per-turn",
    title="Damage a turn",
    summary="What a weapon deals to an enemy each turn, after misses, armor and attack time.",
    group="Combat",
    editions=(SPS_094,),
    record="mechanics/combat",
    formula="Chance to hit × mean damage after armor / turns an attack takes.",
    sources=("code:actors/Char.java#attack", "code:actors/hero/Hero.java#attackDelay"),
    leaves_out=(
        "Reach, reloading, running out of things to throw, and effects that a hit causes.",
        *controls.SPS_LEFT_OUT,
    ),
    documented=False,
    folded=controls.SELDOM_NEEDED,
    sweep=Sweep("upgrade", range(31), ("damage_per_turn",)),
    examples=(
        Example(
            {"mob": "marsupial-rat", "weapon": "dagger"},
            {"damage_per_turn": 0.85 * 4.52, "strength": 10},
            "code",
            SPS_094,
        ),
    ),
)

SHATTERED_RULE = replace(
    SPS_RULE,
    editions=SHATTERED,
    leaves_out=(
        "Reach, blocking, running out of things to throw, and effects that a hit causes.",
        *controls.SHATTERED_LEFT_OUT,
    ),
    sweep=Sweep("upgrade", range(16), ("damage_per_turn",)),
    examples=(
        Example(
            {"mob": "marsupial-rat", "weapon": "worn-shortsword"},
            {"damage_per_turn": 4.5},
            "code",
            SHATTERED_131,
        ),
        Example(
            {"mob": "marsupial-rat", "weapon": "shortsword"},
            {"hit_chance": 0.75, "mean_damage": 8, "damage_per_turn": 6 / 1.44},
            "code",
            SHATTERED_336,
        ),
    ),
)


@SPS_RULE.declare
def sps_damage_per_turn(
    work: Work,
    mob: Annotated[Mob, MOB],
    weapon: Annotated[Weapon, WEAPON],
    upgrade: Annotated[int, SPS_UPGRADE] = 0,
    strength: Annotated[int | None, controls.SPS_STRENGTH] = None,
    level: Annotated[int, SPS_LEVEL] = 1,
    skin: Annotated[FightingSkin | None, controls.SKIN] = None,
    depth: Annotated[int | None, controls.SPS_DEPTH] = None,
    surprise: Annotated[bool, controls.SURPRISE] = False,
    kills: Annotated[int | None, controls.KILLS] = None,
    gold: Annotated[int | None, controls.GOLD] = None,
    mob_level: Annotated[int | None, controls.MOB_LEVEL] = None,
) -> DamagePerTurn:
    hero = sps_hero(work, level, strength, skin)
    enemy = meet(work, mob, hero, depth, mob_level, kills=kills, gold=gold)
    return _rate(work, enemy, attack(work, hero, enemy, weapon, upgrade, surprise))


@SHATTERED_RULE.declare
def shattered_damage_per_turn(
    work: Work,
    mob: Annotated[Mob, MOB],
    weapon: Annotated[Weapon, WEAPON],
    upgrade: Annotated[int, controls.SHATTERED_UPGRADE] = 0,
    strength: Annotated[int | None, controls.SHATTERED_STRENGTH] = None,
    level: Annotated[int, SHATTERED_LEVEL] = 1,
    depth: Annotated[int | None, controls.SHATTERED_DEPTH] = None,
    surprise: Annotated[bool, controls.SURPRISE] = False,
    point_blank: Annotated[bool, controls.POINT_BLANK] = False,
    mob_level: Annotated[int | None, controls.MOB_LEVEL] = None,
) -> DamagePerTurn:
    hero = shattered_hero(work, level, strength)
    enemy = meet(work, mob, hero, depth, mob_level)
    return _rate(work, enemy, attack(work, hero, enemy, weapon, upgrade, surprise, point_blank))
