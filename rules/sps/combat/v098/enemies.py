"""What an enemy's kind does to the damage that it takes and deals."""

from typing import Self

import numpy as np

from rules.combat.combatants import Enemy
from rules.combat.modifier import Modifier
from rules.combat.modifiers import modifier
from rules.combat.state import MAX_HP, Fighter, Harm
from rules.combat.values import Values, either
from rules.editions import SPS_098
from rules.sps.combat import enemies
from rules.sps.combat.enemies import MOBS, Cap

EDITIONS = (SPS_098,)
# A type's factors on physical and on magic damage, in the order in which each is rounded down.
TYPE_FACTORS = {
    "troll": (0.6, 0.6),
    "alien": (1.4, 1.4),
    "unknow": (0.75, 1.25),
    "element": (1.25, 0.75),
}


class CreatureType(Modifier):
    @classmethod
    def of(cls, enemy: Enemy) -> Self:
        types = [each for each in TYPE_FACTORS if each in enemy.mob.types]
        return cls(f"Its type ({', '.join(types).replace('unknow', 'unknown')})", 0, enemy)

    def take(self, me: Fighter, damage: Values, harm: Harm) -> Values:
        for each, (physical, magic) in TYPE_FACTORS.items():
            if each in self.enemy.mob.types:
                damage = np.trunc(damage * (magic if harm.magic else physical))
        return damage


@modifier(
    EDITIONS,
    *(f"{MOBS}{name}" for name in ("GnollKing", "UAmulet", "UDM300", "UGoo", "UTengu", "UYog")),
)
class CapOf20(Cap):
    most = 20


@modifier(EDITIONS, f"{MOBS}UKing")
class PlantKing(enemies.PlantKing):
    most = 20


@modifier(EDITIONS, f"{MOBS}ExBambooMob")
class BambooPlus(Cap):
    # A third of its max HP.
    most = 80 // 3


@modifier(
    EDITIONS,
    *(f"{MOBS}{name}" for name in ("Bandit", "BombBug", "FireSuccubus", "Senior", "Shielded")),
)
class CapOfASixth(Modifier):
    """At its highest max HP, which leaves few outcomes for the roll of that HP to multiply."""

    order = Cap.order

    def prepare(self) -> None:
        self.owner.modifiers.add(_CapByRolledHp(self.name, 0, self.owner))

    def take(self, me: Fighter, damage: Values, harm: Harm) -> Values:
        return np.minimum(damage, self.enemy.max_hp // 6)


class _CapByRolledHp(Modifier):
    order = Cap.order + 1
    # One that has more HP also takes bigger hits.
    changes_hits = True

    def take(self, me: Fighter, damage: Values, harm: Harm) -> Values:
        if me.ever(MAX_HP) or self.hero.encounter.mob_hp is not None:
            return np.minimum(damage, me[MAX_HP] // 6)
        return np.minimum(damage, me.roll(self.enemy.max_hp_roll.map(lambda hp: hp // 6)))


@modifier(EDITIONS, f"{MOBS}GraveProtector")
class GraveProtector(Modifier):
    def strike(self, me: Fighter, damage: Values) -> Values:
        return either(me.adjacent, damage // 2, damage)
