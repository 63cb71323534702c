"""Statues, whose numbers come from the gear that they hold."""

from dataclasses import replace

from rules.combat.gear import Armor, Upgraded, Weapon
from rules.combat.mobs import ArmorRoll, Mob
from rules.combat.modifier import Modifier
from rules.combat.modifiers import modifier
from rules.combat.state import Fighter, Harm
from rules.combat.values import Values, times
from rules.shattered.combat.enemies import MOBS
from rules.shattered.combat.inputs import ShatteredEncounter
from rules.shattered.combat.resistances import GRIM
from rules.shattered.combat.versions import EDITIONS

# The likeliest tier of the gear that is found in each region.
USUAL_TIERS = (2, 3, 4, 4, 5)


@modifier(EDITIONS, f"{MOBS}Statue", "levels.traps.GuardianTrap.Guardian")
class Statue(Modifier):
    tiles = 1

    @property
    def chosen(self) -> ShatteredEncounter:
        encounter = self.hero.encounter
        assert isinstance(encounter, ShatteredEncounter)
        return encounter

    def _usual_tier(self, gear: str) -> int:
        tier = USUAL_TIERS[min(self.enemy.stats.depth // 5, len(USUAL_TIERS) - 1)]
        self.owner.work.warn(
            f"{self.name} is taken to have a plain {gear} of tier {tier}, the likeliest on its"
            f" floor. Choose the {gear} that you see it with."
        )
        return tier

    def _weapon(self) -> Weapon:
        if self.chosen.mob_weapon:
            return self.chosen.mob_weapon
        tier = self._usual_tier("weapon")
        return Weapon(
            slug="usual",
            name=f"Tier {tier} weapon",
            strength=0,
            damage_min=tier,
            damage_max=5 * (tier + 1),
            damage_min_step=1,
            damage_max_step=tier + 1,
        )

    def prepare(self) -> None:
        self.owner.levels["holds a weapon"] = 1
        self.owner.add_record(self.chosen.mob_enchantment, self.chosen.mob_weapon_upgrade)

    def record(self, mob: Mob) -> Mob:
        work, depth, weapon = self.owner.work, self.enemy.stats.depth, self._weapon()
        plain = replace(weapon, fight_caveat=None)
        held = Upgraded.of(work, plain, "statue's weapon", self.chosen.mob_weapon_upgrade)
        block = depth + (held.block() or (0, 0))[1]
        self.tiles = weapon.reach or 1
        return replace(
            mob,
            damage_min=held.grown("Its least damage", weapon.damage_min, weapon.damage_min_step),
            damage_max=held.grown("Its most damage", weapon.damage_max, weapon.damage_max_step),
            accuracy=work.step(
                "Its accuracy",
                f"floor((9 + {depth}) × {weapon.accuracy:g})",
                int(times(9 + depth, weapon.accuracy)),
            ),
            attack_speed=1 / weapon.delay,
            armor_rolls=(ArmorRoll(0, block),),
        )

    def reach(self, me: Fighter, tiles: Values) -> Values:
        return max(tiles, self.tiles)

    def resist(self, factor: float, harm: Harm) -> float:
        listed = any(d.effect and d.effect.game_class == GRIM.key for d in self.enemy.mob.defenses)
        return factor / 2 if harm is GRIM and not listed else factor


@modifier(EDITIONS, f"{MOBS}ArmoredStatue")
class ArmoredStatue(Statue):
    def _armor(self) -> Armor:
        if self.chosen.mob_armor:
            return self.chosen.mob_armor
        tier = self._usual_tier("armor")
        return Armor(
            slug="usual",
            name=f"Tier {tier} armor",
            strength=0,
            block_max=2 * tier,
            block_min_step=1,
            block_max_step=tier,
        )

    def prepare(self) -> None:
        super().prepare()
        self.owner.levels["wears armor"] = 1
        self.owner.add_record(self.chosen.mob_glyph, self.chosen.mob_armor_upgrade)

    def record(self, mob: Mob) -> Mob:
        mob, work = super().record(mob), self.owner.work
        worn = Upgraded.of(work, self._armor(), "statue's armor", self.chosen.mob_armor_upgrade)
        rolls = (*mob.armor_rolls, ArmorRoll(*worn.block() or (0, 0)))
        return replace(mob, evasion=4 + self.enemy.stats.depth, armor_rolls=rolls)
