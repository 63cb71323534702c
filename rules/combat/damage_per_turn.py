"""One number by which weapons can be ranked against an enemy."""

from dataclasses import dataclass, replace
from typing import Annotated

from rules.combat.attack import heros_attack
from rules.combat.combatants import meet
from rules.combat.gear import LevelledWeapon, Weapon
from rules.combat.loadout import Encounter, Loadout
from rules.combat.mobs import Mob
from rules.engine import Work, output
from rules.shattered.combat import descriptions as shattered
from rules.shattered.combat import inputs as shattered_inputs
from rules.sps.combat import descriptions as sps
from rules.sps.combat import inputs as sps_inputs
from rules.sps.controls import UPGRADE


@dataclass(frozen=True)
class DamagePerTurn:
    damage_per_turn: float = output("Damage a turn", main=True)
    hit_chance: float = output("Chance to hit", "share", main=True)
    mean_damage: float = output("Mean damage a hit", main=True)
    delay: float = output("Attack time", "turns", less=True)
    strength: int | None = output("Strength needed", less=True)


def _rate(
    work: Work, mob: Mob, loadout: Loadout, upgrade: int, encounter: Encounter
) -> DamagePerTurn:
    """`upgrade` is this rule's own name for `weapon_upgrade`."""
    loadout = replace(loadout, weapon_upgrade=upgrade or loadout.weapon_upgrade)
    hero, enemy = meet(work, mob, loadout, encounter)
    for each in hero.modifiers.all:
        if each.changes_hits or each.changes_turns:
            work.warn(f"The lasting effects of {each.name} count only in a whole fight.")
    attack = heros_attack(hero, enemy)
    if attack.hit_chance is None or attack.damage is None or attack.delay is None:
        stat = "armor" if attack.damage is None else "evasion"
        raise enemy.stats.refusal(
            f"Weapons cannot be rated against {mob.name},"
            f" as the almanac has no number for its {stat}."
        )
    chance, mean, delay = attack.hit_chance, attack.damage.mean, attack.delay
    shown = f"{chance:.4g} × {mean:.6g} / {delay:.4g}"
    rate = work.step("Damage a turn", shown, chance * mean / delay)
    return DamagePerTurn(rate, chance, mean, delay, hero.held.strength)


@sps.DAMAGE_PER_TURN.declare
def sps_damage_per_turn(
    work: Work,
    mob: Annotated[Mob, sps_inputs.MOB],
    weapon: Annotated[Weapon, sps_inputs.WEAPON],
    loadout: sps_inputs.SpsLoadout,
    encounter: sps_inputs.SpsEncounter,
    upgrade: Annotated[int, UPGRADE] = 0,
) -> DamagePerTurn:
    return _rate(work, mob, loadout, upgrade, encounter)


@shattered.DAMAGE_PER_TURN.declare
def shattered_damage_per_turn(
    work: Work,
    mob: Annotated[Mob, shattered_inputs.MOB],
    weapon: Annotated[Weapon | LevelledWeapon, shattered_inputs.WEAPON],
    loadout: shattered_inputs.ShatteredLoadout,
    encounter: shattered_inputs.ShatteredEncounter,
    upgrade: Annotated[int, shattered_inputs.UPGRADE] = 0,
) -> DamagePerTurn:
    return _rate(work, mob, loadout, upgrade, encounter)
