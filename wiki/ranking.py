"""Every weapon of an edition, ranked against one enemy."""

from dataclasses import dataclass

from rules import InputError
from rules.engine import Result
from wiki.calculate import Calculator, Inputs
from wiki.models.base import Basis
from wiki.models.entries import Entry
from wiki.models.items import Item

RANKING_RULE = "damage-per-turn"
RANKED_INPUT = "weapon"
RANKED_BY = "damage_per_turn"


@dataclass(frozen=True)
class Ranked:
    weapon: Entry[Item]
    result: Result
    warnings: list[str]


def rank_weapons(calculator: Calculator, inputs: Inputs, basis: Basis) -> list[Ranked]:
    """Best first, and novelties last.

    A fault in the shared inputs is raised. A weapon without numbers is skipped, and so is one that
    belongs to another class than the one given.
    """
    hero_class = inputs.get("hero_class")
    ranking = []
    for weapon in calculator.choices(RANKED_INPUT, basis):
        if hero_class and weapon.record.hero_class not in (None, hero_class):
            continue
        try:
            answer = calculator.answer(inputs | {RANKED_INPUT: weapon.slug}, basis)
        except InputError as error:
            if error.name != RANKED_INPUT:
                raise
        else:
            ranking.append(Ranked(weapon, answer.result, answer.warnings))
    return sorted(ranking, key=lambda r: (bool(r.weapon.record.novelty), -r.result[RANKED_BY]))
