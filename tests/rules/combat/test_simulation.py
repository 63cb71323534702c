"""Plays fights out with seeded dice, by the steps of each game's Java and none of our code."""

import math
from dataclasses import dataclass, replace
from random import Random
from statistics import fmean, pstdev

import pytest

from rules.combat.gear import Armor, Weapon
from rules.combat.mobs import ArmorRoll, Mob
from rules.editions import SHATTERED_131, SHATTERED_336, SPS_094
from tests.rules.combat import samples as s

FIGHTS = 3000


@dataclass
class Game:
    edition: str
    mob: Mob
    weapon: Weapon | None = None
    armor: Armor | None = None
    level: int = 1
    strength: int = 10
    weapon_upgrade: int = 0
    armor_upgrade: int = 0
    surprise: bool = False
    hp: int = 12
    depth: int = 3

    def start(self):
        self.random = Random(20220716).random
        self.sps = self.edition == SPS_094

    def normal(self, low, high):
        return low + int((self.random() + self.random()) * (high - low + 1) / 2)

    def uniform(self, low, high):
        return low + int(self.random() * (high - low + 1))

    def stat(self, name):
        for row in self.mob.scaling:
            if row.stat == name:
                roll = self.normal(row.roll_min, row.roll_max) if row.roll_min else 1
                return row.base + self.depth * row.times // row.divided_by * roll
        return getattr(self.mob, name)

    def lacking(self, gear, upgrade):
        eased = 0 if self.sps else int(math.sqrt(8 * upgrade + 1) - 1) // 2
        return gear.strength - eased - self.strength if gear else 0

    def hero_attacks(self):
        """Turns spent, and the damage or None for a miss."""
        weapon, upgrade = self.weapon, self.weapon_upgrade
        lacking = self.lacking(weapon, upgrade)
        turns = (weapon.delay if weapon else 1) * 1.2 ** max(lacking, 0)
        accuracy = (9 + self.level) * (weapon.accuracy if weapon else 1) / 1.5 ** max(lacking, 0)
        accuracy = max(1, int(accuracy + 0.5)) if self.edition == SHATTERED_336 else int(accuracy)
        surprised = self.surprise and (self.sps or lacking <= 0)
        if self.random() * accuracy < self.random() * (0 if surprised else self.stat("evasion")):
            return turns, None
        rolls = [(roll.low, roll.high) for roll in self.mob.armor_rolls]
        blocked = sum(self.normal(*r) for r in rolls or [(self.mob.armor_min, self.mob.armor_max)])
        damage = max(self.hero_damage(-lacking, surprised) - blocked, int(self.sps))
        if self.mob.softens_from and damage >= 5:
            damage = 4 + int(math.sqrt(8 * (damage - 4) + 1) - 1) // 2
        return turns, damage

    def hero_damage(self, spare, surprised):
        weapon = self.weapon
        if weapon is None:
            return self.normal(1, 6 if self.sps else max(self.strength - 8, 1))
        low = weapon.damage_min + self.weapon_upgrade * weapon.damage_min_step
        high = weapon.damage_max + self.weapon_upgrade * weapon.damage_max_step
        if weapon.excess_strength is False:
            return self.uniform(low, high)
        if surprised and weapon.surprise_bonus:
            low += int((high - low) * weapon.surprise_bonus + 0.5)
        if spare > 0 and not self.sps:
            spare = (self.uniform if self.edition == SHATTERED_131 else self.normal)(0, spare)
        return self.normal(low, high) + max(spare, 0)

    def mob_attacks(self):
        turns = 1 / self.mob.attack_speed
        lacking = max(0, self.lacking(self.armor, self.armor_upgrade))
        evasion = (4 + self.level) / 1.5**lacking
        if self.sps:
            evasion = int(evasion * (self.armor.evasion_factor if self.armor else 1))
        else:
            evasion = max(int(self.edition == SHATTERED_336), int(evasion + 0.5))
        if self.random() * self.stat("accuracy") < self.random() * evasion:
            return turns, None
        blocked = self.block(self.armor, self.armor_upgrade)
        blocked += self.block(self.weapon, self.weapon_upgrade)
        roll = self.uniform if self.mob.damage_roll == "uniform" else self.normal
        damage = roll(self.stat("damage_min"), self.stat("damage_max"))
        return turns, max(damage - blocked, int(self.sps))

    def block(self, gear, upgrade):
        if gear is None or gear.block_max is None:
            return 0
        blocked = self.normal(
            gear.block_min + upgrade * gear.block_min_step,
            gear.block_max + upgrade * gear.block_max_step,
        )
        lacking = max(0, self.lacking(gear, upgrade))
        return max(0, blocked * (1 - lacking // 3) if self.sps else blocked - 2 * lacking)

    def play(self, prefix, attack, starting_hp):
        """What was seen of each result of the rule."""
        landed, damages, hits, turns, deadly = [], [], [], [], []
        for _ in range(FIGHTS):
            hp, count, clock = starting_hp(), 0, 0
            while hp > 0:
                spent, damage = attack()
                clock += spent
                landed.append(damage is not None)
                deadly.append((damage or 0) >= self.hp)
                if damage is not None:
                    damages.append(damage)
                    hp, count = hp - damage, count + 1
            hits.append(count)
            turns.append(clock)
        seen = {
            f"{prefix}hit_chance": landed,
            f"{prefix}mean_damage": damages,
            f"{prefix}hits_to_kill": hits,
            f"{prefix}turns_to_kill": turns,
        }
        return seen | ({"death_chance": deadly} if prefix else {})


BRUTE = s.mob(40, 20, 15, (5, 25), (0, 8), attack_speed=2)
LAYERED = replace(BRUTE, armor_rolls=(ArmorRoll(0, 5), ArmorRoll(0, 3)), damage_roll="uniform")
SHATTERED_CASES = [
    {"mob": s.CRAB, "strength": 15, "hp": 5},
    {"mob": s.SLIME, "weapon": s.HAND_AXE, "weapon_upgrade": 3, "strength": 18, "level": 3},
    {"mob": BRUTE, "weapon": s.DAGGER, "weapon_upgrade": 2, "strength": 15, "surprise": True},
    {"mob": LAYERED, "weapon": s.ROUND_SHIELD, "weapon_upgrade": 2, "armor": s.MAIL}
    | {"armor_upgrade": 1, "strength": 12, "level": 12, "surprise": True},
]
SPS_CASES = [
    {"mob": s.SPS_RAT, "hp": 6, "strength": 20},
    {"mob": s.SPS_RAT, "weapon": s.SPS_KNIVES, "weapon_upgrade": 4, "strength": 14, "depth": 9},
    {"mob": BRUTE, "weapon": s.HAND_AXE, "armor": s.SPS_CLOTH, "armor_upgrade": 3, "strength": 16},
    {"mob": BRUTE, "weapon": s.WORN_SHORTSWORD, "weapon_upgrade": 5, "armor": s.SPS_CLOTH}
    | {"strength": 7, "level": 20, "surprise": True},
]
GAMES = [
    *(Game(each, **case) for each in (SHATTERED_131, SHATTERED_336) for case in SHATTERED_CASES),
    *(Game(SPS_094, **case) for case in SPS_CASES),
]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.edition)
def test_the_exact_answer_is_what_playing_it_out_gives(game):
    result = s.fight(**vars(game)).result
    game = replace(game)
    game.start()
    seen = game.play("", game.hero_attacks, lambda: game.stat("hp"))
    seen |= game.play("mob_", game.mob_attacks, lambda: game.hp)
    for name, values in seen.items():
        error = pstdev(map(float, values)) / math.sqrt(len(values))
        assert result[name] == pytest.approx(fmean(values), abs=4 * error + 1e-9), name
