"""One attack with each modifier that the measured fights lack. Values are worked from the Java."""

from dataclasses import replace

import pytest
from pytest import approx

from rules.combat.records import Named, SubclassChoice, Talent
from rules.editions import SHATTERED_131, SHATTERED_336, SPS_094
from tests.rules.combat import samples as s

# Both sides deal a fixed 20. The hero has 10 accuracy and 5 evasion, and the enemy 10 of each.
DUMMY = s.mob(200, 10, 10, (20, 20), (0, 0))
CLUB = s.weapon(10, (20, 20), (0, 0))
RAGS = s.armor(10, (0, 0), (0, 0), evasion_factor=1)


def named(game_class):
    return Named(game_class, game_class, game_class)


def buff(name, amount=None):
    return [(named(f"actors.buffs.{name}"), amount)]


def champion(name):
    return {"champion": named(f"actors.buffs.ChampionEnemy.{name}")}


def ring(name, upgrade):
    return {"ring": named(f"items.rings.RingOf{name}"), "ring_upgrade": upgrade}


def talent(name, points):
    key = f"actors.hero.Talent.{name}"
    return {"talents": {Talent(name, name, key, tier=3, max_points=3): points}}


def tracker(name):
    return {"buffs": [(named(f"actors.hero.Talent.{name}Tracker"), None)]}


def subclass(slug):
    return {"subclass": SubclassChoice(slug, slug, "any")}


def result(edition, **inputs):
    return s.fight(edition, **{"mob": DUMMY, "weapon": CLUB, "armor": RAGS} | inputs).result


@pytest.mark.parametrize(
    ("inputs", "name", "expected"),
    [
        (ring("Evasion", 3), "mob_hit_chance", 1 - 8 / 20),
        (champion("Giant"), "mean_damage", 4),
        (champion("AntiMagic"), "mean_damage", 10),
        (champion("Blessed"), "hit_chance", 10 / 80),
        (champion("Projecting"), "mob_mean_damage", 25),
        (champion("Growing"), "mean_damage", 17),
        (champion("Growing"), "mob_mean_damage", 24),
        ({"mob_buffs": buff("Doom")}, "mean_damage", 33),
        ({"mob_buffs": buff("Vulnerable")}, "mean_damage", 26),
        ({"mob_buffs": buff("Paralysis")}, "hit_chance", 1),
        ({"mob_buffs": buff("Adrenaline")}, "mob_attacks", 2),
        ({"buffs": buff("Paralysis")}, "mob_hit_chance", 1 - 3 / 20),
        ({"buffs": buff("Barkskin", 6)}, "mob_mean_damage", 17),
        ({"buffs": buff("Barrier", 1)}, "death_chance", 0),
        ({"buffs": buff("Slow")}, "attack_time", 2),
        ({"buffs": buff("Invisibility")}, "hit_chance", 1),
        ({"buffs": buff("Preparation", 3)}, "mean_damage", 24),
        ({"enchantment": named("items.weapon.curses.Polarized")}, "mean_damage", 15),
        ({"glyph": named("items.armor.glyphs.Viscosity")}, "mob_mean_damage", 16),
        ({"glyph": named("items.armor.glyphs.Entanglement"), "depth": 5}, "mob_mean_damage", 18.75),
        ({"glyph": named("items.armor.curses.Displacement")}, "mob_mean_damage", 19),
        ({"trinket": named("items.trinkets.FerretTuft")}, "hit_chance", 10 / 22.5),
        ({"trinket": named("items.trinkets.FerretTuft")}, "mob_hit_chance", 1 - 5.625 / 20),
        (talent("STRONGMAN", 3) | {"strength": 20}, "mean_damage", 20 + 13 / 2),
        (talent("PRECISE_ASSAULT", 3), "hit_chance", 1 - 10 / 26),
        (talent("SUCKER_PUNCH", 1) | {"surprise": True}, "mean_damage", 21.5),
        (talent("HOLD_FAST", 2) | {"waited": True}, "mob_mean_damage", 17),
        (talent("SHIELD_OF_LIGHT", 2), "mob_mean_damage", 19.5),
        (subclass("berserker") | {"buffs": buff("Berserk", 50)}, "mean_damage", 25),
        ({"seal": True}, "death_chance", 0),
        (talent("HOLD_FAST", 2) | {"buffs": buff("HoldFast")}, "mob_mean_damage", 17),
        ({"buffs": buff("HoldFast")}, "mob_mean_damage", 20),
        (talent("PATIENT_STRIKE", 2) | tracker("PatientStrike"), "mean_damage", 22),
        (talent("PROVOKED_ANGER", 2) | tracker("ProvokedAnger"), "mean_damage", 25),
        (talent("FOLLOWUP_STRIKE", 2) | tracker("FollowupStrike"), "mean_damage", 23),
        (talent("DEADLY_FOLLOWUP", 3) | tracker("DeadlyFollowup"), "mean_damage", 26),
        ({"buffs": buff("PhysicalEmpower", 4) + buff("Fury")}, "mean_damage", (20 + 4) * 1.5),
        # 50 and 50, and then five hits of 20.
        ({"buffs": buff("PhysicalEmpower", 30)}, "hits_to_kill", 7),
        (champion("AntiMagic") | {"mob_buffs": buff("Weakness")}, "mob_mean_damage", 20),
        (champion("AntiMagic") | {"mob_buffs": buff("Hex")}, "hit_chance", 0.5),
        ({"buffs": buff("Vulnerable") + buff("MagicImmune")}, "mob_mean_damage", 20),
    ],
)
def test_shattered(inputs, name, expected):
    assert result(SHATTERED_336, **inputs)[name] == approx(expected)


def test_the_clover_gives_an_end_of_the_roll_and_more_often_the_top():
    clover = {"trinket": named("items.trinkets.ThirteenLeafClover"), "trinket_upgrade": 3}
    dealt = result(SHATTERED_336, weapon=s.weapon(10, (1, 3), (0, 0)), **clover)
    assert dict(dealt["damage_distribution"]) == approx({1: 0.4, 2: 0, 3: 0.6})


def test_degraded_gear_works_at_a_lower_level_but_needs_no_more_strength():
    sword = s.weapon(13, (10, 10), (1, 1))
    degraded = result(SHATTERED_336, weapon=sword, weapon_upgrade=9, buffs=buff("Degrade"))
    assert (degraded["mean_damage"], degraded["attack_time"]) == (15, 1)


def test_searing_light_is_added_before_the_multipliers():
    lit = [(named("actors.hero.spells.GuidingLight.Illuminated"), None)]
    inputs = talent("SEARING_LIGHT", 2) | {"mob_buffs": lit, "buffs": buff("Weakness")}
    # round((20 + 5) × 0.67)
    assert result(SHATTERED_336, **inputs)["mean_damage"] == 17


def test_a_fishing_spear_raises_what_the_talents_left():
    spear = replace(CLUB, game_class="items.weapon.missiles.FishingSpear")
    fish = replace(DUMMY, game_class="actors.mobs.Piranha")
    inputs = talent("SUCKER_PUNCH", 2) | {"weapon": spear, "mob": fish, "surprise": True}
    assert result(SHATTERED_336, **inputs)["mean_damage"] == 200 / 2


def test_faith_is_my_armor():
    faith = {"challenges": [named("Challenges.NO_ARMOR")], "strength": 14, "armor_upgrade": 2}
    taken = result(SHATTERED_336, armor=replace(s.MAIL, tier=3), **faith)["mob_mean_damage"]
    assert taken == approx(20 - 6 / 2)


@pytest.mark.parametrize(
    ("inputs", "name", "expected"),
    [
        (ring("Evasion", 3), "mob_hit_chance", 1 - 9 / 20),
        (ring("Furor", 1), "attack_time", 1 / 1.105**2),
        ({"mob_buffs": buff("Doom")}, "mean_damage", 40),
    ],
)
def test_where_1_3_1_differs(inputs, name, expected):
    assert result(SHATTERED_131, **inputs)[name] == approx(expected)


@pytest.mark.parametrize(
    ("inputs", "name", "expected"),
    [
        (ring("Accuracy", 2), "hit_chance", 1 - 5 / 20),
        (ring("Evasion", 15), "mob_hit_chance", 0.5),
        (ring("Force", 5), "mean_damage", 30),
        (ring("Force", 10) | {"weapon": None}, "max_damage", 84),
        (ring("Furor", 50), "attack_time", 0.25),
        (ring("Might", 10), "mean_damage", 22),
        (ring("Might", 10), "mob_hits_to_kill", 7),
        (ring("Tenacity", 15), "mob_mean_damage", 16),
        (
            ring("Sharpshooting", 10) | {"weapon": replace(CLUB, category="thrown weapon")},
            "mean_damage",
            30,
        ),
        (subclass("assassin") | {"surprise": True}, "mean_damage", 30),
        (subclass("berserker") | {"hp": 15}, "mean_damage", 26),
        (subclass("berserker") | {"hp": 16}, "mob_mean_damage", 20),
        (subclass("leader"), "mob_mean_damage", 16),
    ],
)
def test_sps(inputs, name, expected):
    assert result(SPS_094, **inputs)[name] == approx(expected)


def test_a_gladiators_combo_grows_with_each_hit():
    # 20, 20, 22, 24, 26, 28, 30 and 32 make 202.
    dummy = replace(DUMMY, evasion=0)
    assert result(SPS_094, mob=dummy, **subclass("gladiator"))["hits_to_kill"] == 8
