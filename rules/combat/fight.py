"""Declares the fight of the hero against one enemy, for each game."""

from dataclasses import replace
from typing import Annotated

from rules.combat.combatants import meet
from rules.combat.duel import Fight, FightOdds, fight_results, rough_odds
from rules.combat.mobs import Mob
from rules.engine import Work
from rules.shattered.combat import descriptions as shattered
from rules.shattered.combat import inputs as shattered_inputs
from rules.sps.combat import descriptions as sps
from rules.sps.combat import inputs as sps_inputs


@sps.FIGHT.declare
def sps_fight(
    work: Work,
    mob: Annotated[Mob, replace(sps_inputs.MOB, featured=True)],
    loadout: sps_inputs.SpsLoadout,
    encounter: sps_inputs.SpsEncounter,
) -> Fight:
    return fight_results(*meet(work, mob, loadout, encounter))


@shattered.FIGHT.declare
def shattered_fight(
    work: Work,
    mob: Annotated[Mob, replace(shattered_inputs.MOB, featured=True)],
    loadout: shattered_inputs.ShatteredLoadout,
    encounter: shattered_inputs.ShatteredEncounter,
) -> Fight:
    return fight_results(*meet(work, mob, loadout, encounter))


@sps.FIGHT_ODDS.declare
def sps_fight_odds(
    work: Work,
    mob: Annotated[Mob, sps_inputs.MOB],
    loadout: sps_inputs.SpsLoadout,
    encounter: sps_inputs.SpsEncounter,
) -> FightOdds:
    return rough_odds(*meet(work, mob, loadout, encounter))


@shattered.FIGHT_ODDS.declare
def shattered_fight_odds(
    work: Work,
    mob: Annotated[Mob, shattered_inputs.MOB],
    loadout: shattered_inputs.ShatteredLoadout,
    encounter: shattered_inputs.ShatteredEncounter,
) -> FightOdds:
    return rough_odds(*meet(work, mob, loadout, encounter))
