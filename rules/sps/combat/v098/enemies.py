"""What an enemy's kind does to the damage that it takes and deals."""

from typing import Self

import numpy as np

from rules.combat.combatants import Enemy
from rules.combat.modifier import Modifier
from rules.combat.modifiers import modifier
from rules.combat.state import HIT, Fighter, Harm
from rules.combat.values import Values
from rules.editions import SPS_098
from rules.sps.combat.v098.magic import ENERGY, magic_power

MOBS = "actors.mobs."
# A type's factors on physical and on magic damage, in the order in which each is rounded down.
TYPE_FACTORS = {
    "troll": (0.6, 0.6),
    "alien": (1.4, 1.4),
    "unknow": (0.75, 1.25),
    "element": (1.25, 0.75),
}


class CreatureType(Modifier):
    """`level` is a Hacker's Magic Power.

    Her energy damage is a share of the hit, so the two are taken together to keep their sum exact.
    """

    @classmethod
    def of(cls, enemy: Enemy) -> Self:
        types = [each for each in TYPE_FACTORS if each in enemy.mob.types]
        name = f"its type ({', '.join(types).replace('unknow', 'unknown')})"
        if "subclasses/hacker" not in enemy.hero.levels:
            return cls(name.capitalize(), 0, enemy)
        return cls(f"Hacker, and {name}" if types else "Hacker", magic_power(enemy.hero), enemy)

    def _scaled(self, damage: Values, harm: Harm) -> Values:
        for each, (physical, magic) in TYPE_FACTORS.items():
            if each in self.enemy.mob.types:
                damage = np.trunc(damage * (magic if harm.magic else physical))
        return damage

    def take(self, me: Fighter, damage: Values, harm: Harm) -> Values:
        taken = self._scaled(damage, harm)
        if self.level and harm is HIT:
            return taken + self._scaled(self.level * damage // 10, ENERGY)
        return taken


MAGIC_HITTERS = (
    f"{MOBS}DustElement",
    f"{MOBS}DwarfLich",
    f"{MOBS}FireElemental",
    f"{MOBS}FishProtector",
    f"{MOBS}ForestProtector",
    f"{MOBS}GnollShaman",
    f"{MOBS}Hybrid",
    f"{MOBS}Hybrid.Mixers",
    f"{MOBS}LichDancer",
    f"{MOBS}Otiluke",
    f"{MOBS}PrisonWander.SeekBombP",
    f"{MOBS}Sufferer",
    f"{MOBS}TimeKeeper",
    f"{MOBS}UIcecorps",
    f"{MOBS}UIcecorps2",
    f"{MOBS}VaultProtector",
    f"{MOBS}Warlock",
)


@modifier((SPS_098,), *MAGIC_HITTERS)
class MagicHits(Modifier):
    """Not counted, as records do not say how an armor's block of magic grows with upgrades."""

    caveat = (
        "Its hits are in part or wholly magic, but count here as plain physical ones,"
        " so what you really take can differ a good deal."
    )
