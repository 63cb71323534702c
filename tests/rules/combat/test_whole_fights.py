"""What lasts from move to move. Most fights here have no luck in them, so they can be followed."""

from dataclasses import replace

import pytest
from pytest import approx

from rules.combat.gear import Wand
from rules.combat.mobs import StateStat
from rules.editions import SHATTERED, SHATTERED_131, SHATTERED_336, SPS_094
from tests.rules.combat import samples as s
from tests.rules.combat.test_modifiers import RAGS, buff, named, ring

# It hits every time, as the hero's evasion is far too low, and has none itself.
SURE = 10**9
METABOLISM = named("items.armor.curses.Metabolism")


def enemy(hp, damage, game_class=None, **more):
    return s.mob(hp, SURE, 0, (damage, damage), (0, 0), game_class=game_class, **more)


def club(damage, **more):
    return s.weapon(10, (damage, damage), (0, 0), **more)


def played(mob, damage=10, edition=SHATTERED_336, **inputs):
    hero = {"weapon": club(damage), "armor": RAGS, "level": 17, "depth": 6}
    return s.fight(edition, mob=mob, **hero | inputs).result


@pytest.mark.parametrize(
    ("mob", "inputs", "lost"),
    [
        (enemy(50, 7), {}, 4 * 7),
        (enemy(50, 7), {"mob_hp": 11}, 7),
        (enemy(50, 7, attack_speed=2), {}, 8 * 7),
        (enemy(120, 2), {"hp": 50}, 11 * 2 - 1),
        (enemy(120, 2), {"hp": 50, "buffs": buff("Hunger")}, 11 * 2),
        (enemy(50, 7), {"hp": 50, "seal": True}, 4 * 7 - 3),
        (enemy(50, 7), {"buffs": buff("Barrier", 5)}, 4 * 7 - 5),
        (enemy(50, 7), {"buffs": buff("Poison", 3)}, 4 * 7 + 2 + 1 + 1),
        (enemy(50, 7), {"buffs": buff("Ooze")}, 4 * 7 + 4 * 2),
        (enemy(50, 7), {"mob_buffs": buff("Slow")}, 2 * 7),
        (enemy(50, 7), {"mob_buffs": buff("SoulMark"), "hp": 50}, 4 * 7 - 5 * 4),
        # It takes two turns to come from three tiles.
        (enemy(50, 7), {"weapon": club(10, category="thrown weapon")}, 2 * 7),
        # Each bite heals it by 9 − 4, so it falls to the seventh hit.
        (enemy(40, 9, "actors.mobs.Bat"), {}, 6 * 9),
        # The first attack is parried, and it is dead before it can focus again.
        (enemy(30, 7, "actors.mobs.Monk"), {}, 3 * 7),
        # It cannot feed on one who is starving.
        (enemy(50, 7), {"buffs": buff("Hunger"), "glyph": METABOLISM}, 4 * 7),
        (enemy(50, 7, types=("static",)), {"mob_buffs": buff("Slow")}, 4 * 7),
        # Its two steps take 4.66 turns off the wait, so it parries the first throw and the fourth
        # or, if the wait was 6 to 6.66 turns, the third. It dies to the sixth.
        (enemy(40, 7, "actors.mobs.Senior"), {"weapon": club(10, category="thrown weapon")}, 3 * 7),
    ],
)
def test_the_cost_of_a_fight(mob, inputs, lost):
    result = played(mob, **inputs)
    assert (result["win_chance"], result["hp_lost"]) == (1, lost)


def test_an_even_race_goes_to_the_hero_more_often_as_he_strikes_first():
    # Each hits half of the time and kills at once: 1/2 + 1/8 + ... = 2/3.
    mob = s.mob(1, 5, 10, (99, 99), (0, 0))
    result = s.fight(SHATTERED_336, mob=mob).result
    assert result["win_chance"] == approx(2 / 3, abs=result["win_chance_margin"])
    assert result["hp_lost"] == approx(20 / 3, rel=0.05)


def test_a_skeletons_explosion_can_turn_a_win_into_a_loss():
    blast = tuple(StateStat(f"damage_{end}", 9, state="Blast") for end in ("min", "max"))
    skeleton = enemy(10, 1, "actors.mobs.Skeleton", states=blast)
    assert [played(skeleton, hp=hp)["win_chance"] for hp in (9, 10)] == [0, 1]
    ward = [(named("actors.hero.spells.HolyWard.HolyArmBuff"), None)]
    assert played(skeleton, buffs=ward)["hp_lost"] == 9 - 2


def test_a_wand_is_zapped_until_it_is_empty():
    wand = Wand(
        slug="wand",
        name="Wand",
        damage_min=25,
        damage_max=25,
        max_charges=3,
        game_class="items.wands.WandOfMagicMissile",
    )
    result = played(replace(enemy(100, 7), armor_min=5, armor_max=5), wand=wand)
    assert (result["mean_damage"], result["hits_to_kill"]) == (25, 3 + 5)


def test_a_fight_that_never_ends_has_no_winner():
    answer = s.fight(SHATTERED_336, mob=replace(enemy(50, 0), armor_min=9, armor_max=9))
    assert answer.result["win_chance"] is None
    assert any("too long" in warning for warning in answer.warnings)


@pytest.mark.parametrize("edition", SHATTERED)
@pytest.mark.parametrize(
    ("boss", "hp", "hits"),
    [
        ("DM300", 300, 3),
        ("YogDzewa", 1000, 4),
        # 200, 176, 151, 126, 101, 100, 76, 51, 26, 1 and 0. The older code has no stop at 1.
        ("Tengu", 200, None),
    ],
)
def test_no_hit_takes_a_boss_past_its_marks(edition, boss, hp, hits):
    hits = hits or (9 if edition == SHATTERED_131 else 10)
    assert played(enemy(hp, 1, f"actors.mobs.{boss}"), 999, edition)["hits_to_kill"] == hits


@pytest.mark.parametrize(("boss", "hits"), [("DwarfKing", 4), ("YogFist.RustedFist", 3)])
def test_doom_scales_deferred_damage_at_most_once(boss, hits):
    # 200 is owed after the second hit, and pays round(20 × 1.67) = 33 of the 50 HP. The third
    # hit's turn pays the rest. The King is immune by then, so he pays 20, 28 and the rest.
    doomed = {"mob_hp": 50, "mob_buffs": buff("Doom")}
    assert played(enemy(300, 1, f"actors.mobs.{boss}"), 100, **doomed)["hits_to_kill"] == hits


def test_the_king_pays_a_tenth_of_his_deferred_damage_a_turn():
    # One hit brings him to 50 HP. The next is paid a turn later, after a third has landed.
    assert played(enemy(300, 1, "actors.mobs.DwarfKing"), 999)["hits_to_kill"] == 3


@pytest.mark.parametrize("edition", SHATTERED)
def test_a_brute_rages_behind_a_draining_shield(edition):
    # 24 shield: 20 after that turn, then 10 and 6, and the second hit ends it.
    rage = tuple(StateStat(f"damage_{end}", 30, state="Enraged") for end in ("min", "max"))
    result = played(enemy(40, 5, "actors.mobs.Brute", states=rage), edition=edition)
    assert (result["hits_to_kill"], result["hp_lost"]) == (4 + 2, 3 * 5 + 30)


@pytest.mark.parametrize("edition", [*SHATTERED, SPS_094])
@pytest.mark.parametrize(("speed", "delay", "attacks"), [(2, 1, 2), (1, 1.5, 2), (3.0303, 1, 4)])
def test_all_the_attacks_before_your_move_count(edition, speed, delay, attacks):
    mob = s.mob(50, 5, 0, (3, 3), (0, 0), attack_speed=speed)
    result = s.fight(edition, mob=mob, weapon=club(1, delay=delay), hp=3 * attacks).result
    assert (result["death_chance"], result["turn_death_chance"]) == (0, approx(0.5**attacks))
    assert result["worst_hit_kills"]


def test_tenacity_softens_the_second_blow():
    # At full HP 10 gets through, and at half ceil(10 × 0.85) is 9.
    result = played(enemy(50, 10, attack_speed=2), level=1, **ring("Tenacity", 1))
    assert result["turn_death_chance"] == 0


def test_a_monks_two_blows(calc):
    result = calc("mob=dwarf-monk&level=16&hp=30&weapon=sword&strength=14").result
    assert result["turn_death_chance"] == approx(0.43, abs=0.01)
    assert result["worst_hit_kills"]


@pytest.mark.parametrize("edition", SHATTERED)
@pytest.mark.parametrize("where", ["depth=9", "mob_level=12"])
def test_a_golden_mimics_level_follows_the_depth(calc, edition, where):
    answer = calc(f"mob=golden-mimic&{where}", edition)
    assert answer.result["mob_max_damage"] == 26
    assert any("78 HP" in step.expression for step in answer.steps)


@pytest.mark.parametrize("mob", ["gold-collector", "golden-bee"])
def test_an_enemy_that_needs_another_input_says_what_was_assumed(calc, mob):
    assert any("which is taken to be" in text for text in calc(f"mob={mob}", SPS_094).warnings)


def test_repulsion_gives_a_long_weapon_free_hits():
    spear, repulsion = club(10, reach=2), named("items.armor.glyphs.Repulsion")
    assert played(enemy(100, 4), weapon=spear, glyph=repulsion)["hp_lost"] < 9 * 4 - 2


def test_a_statue_fights_with_its_gear(calc):
    result = calc("mob=armored-statue&depth=6&mob_weapon=spear&mob_armor=mail-armor").result
    # Accuracy 9 + 6, evasion 4 + 6, and a spear's 2 to 20.
    assert (result["mob_hit_chance"], result["hit_chance"]) == approx((1 - 5 / 30, 0.5))
    assert result["mob_max_damage"] == 20


@pytest.mark.parametrize(
    ("helps", "inputs"),
    [
        (True, {"enchantment": named("items.weapon.enchantments.Blocking")}),
        (True, {"enchantment": named("items.weapon.enchantments.Chilling")}),
        (True, {"enchantment": named("items.weapon.enchantments.Elastic")}),
        (True, {"enchantment": named("items.weapon.enchantments.Unstable")}),
        (True, {"glyph": named("items.armor.glyphs.Affection")}),
        (True, {"glyph": named("items.armor.glyphs.Thorns")}),
        (True, {"glyph": named("items.armor.curses.Metabolism")}),
        (False, {"enchantment": named("items.weapon.curses.Sacrificial")}),
        (False, {"enchantment": named("items.weapon.curses.Wayward")}),
    ],
)
def test_a_proc_moves_the_cost_the_right_way(helps, inputs):
    mob = replace(enemy(100, 4), evasion=15)
    gain = played(mob)["hp_lost"] - played(mob, **inputs)["hp_lost"]
    assert gain > 0.5 if helps else gain < -0.5
