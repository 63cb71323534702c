"""What an enemy resists: by its types, and by the effects that its record lists."""

from rules.combat.modifier import Modifier
from rules.combat.state import Harm

GRIM = Harm("Grim", "items.weapon.enchantments.Grim", magic=True)
BLAZING = Harm("Blazing", "items.weapon.enchantments.Blazing", magic=True)
ELECTRICITY = Harm("Electricity", "actors.blobs.Electricity")

# For sources that are no effects, and so cannot be listed in a record.
_BY_TYPE = {
    ("boss", GRIM.key): 0.5,
    ("fiery", BLAZING.key): 0,
    ("fiery", "items.wands.WandOfFireblast"): 0.5,
    ("icy", "items.wands.WandOfFrost"): 0.5,
    ("electric", "items.wands.WandOfLightning"): 0.5,
}
_BY_RESPONSE = {"immune": 0, "resists": 0.5}


class Resistances(Modifier):
    def resist(self, factor: float, harm: Harm) -> float:
        mob = self.enemy.mob
        for defense in mob.defenses:
            if defense.effect and defense.effect.game_class == harm.key:
                return factor * _BY_RESPONSE.get(defense.response, 1)
        return factor * min((_BY_TYPE.get((each, harm.key), 1) for each in mob.types), default=1)
