"""The versions of Shattered that share a modifier's code."""

from typing import TYPE_CHECKING

from rules.editions import SHATTERED, SHATTERED_131

if TYPE_CHECKING:
    from rules.combat.combatants import Combatant

EDITIONS = SHATTERED
OLD = (SHATTERED_131,)
MODERN = tuple(edition for edition in EDITIONS if edition not in OLD)


def is_old(who: "Combatant") -> bool:
    return who.work.edition in OLD
