"""Reading a build, refusing an impossible one, and naming what is not counted."""

import pytest

import rules
from rules import InputError
from rules.combat.modifiers import _KINDS
from rules.combat.records import Named
from rules.editions import SHATTERED_131, SHATTERED_336, SPS_094
from tests.rules.combat import samples as s
from wiki.calculate import Calculator

HERO = "mob=gnoll-brute&level=13&strength=15&weapon=sword&armor=mail-armor"


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ({"enchantment": "Blazing"}, "blazing"),
        ({"champion": "Blazing"}, "blazing-champion"),
        ({"glyph": "AntiMagic"}, "anti-magic"),
        ({"challenges": "NO_ARMOR, darkness"}, "faith-is-my-armor,into-darkness"),
        ({"buffs": "Daze,barkskin: 7,"}, "dazed,barkskin:7"),
        ({"mob_buffs": "illuminated"}, "illuminated-enemy"),
        ({"mob_buffs": "light"}, "illuminated"),
        ({"buffs": "Illuminated,focused"}, "illuminated,focused-hero"),
        ({"mob_buffs": "focused"}, "focused"),
        ({"mob": "Blue Shaman"}, "blue-gnoll-shaman"),
        ({"talents": "Point Blank:1,STRONGMAN:3"}, "point-blank:1,strongman:3"),
    ],
)
def test_a_record_is_named_by_its_slug_name_or_java_class(library, typed, read):
    calculator = Calculator.named(library, SHATTERED_336, "fight")
    assert list(calculator.read(typed).values()) == [read]


@pytest.mark.parametrize(
    ("more", "field"),
    [
        ("talents=strongman:4", "talents"),
        ("talents=strongman:x", "talents"),
        ("talents=strongman:1,strongman:2", "talents"),
        ("subclass=gladiator&talents=endless-rage:1", "talents"),
        ("hero_class=mage&subclass=sniper", "subclass"),
        ("hero_class=mage&seal=true", "seal"),
        ("enchantment=stone", "enchantment"),
        ("buffs=grim", "buffs"),
        ("challenges=darkness:2", "challenges"),
        ("weapon=wand-of-frost&enchantment=grim", "enchantment"),
        ("weapon=wand-of-frost&wand=wand-of-lightning", "wand"),
        ("mob=goo&champion=giant", "champion"),
        ("mob_hp=41", "mob_hp"),
        ("trinket=salt-cube&trinket_upgrade=4", "trinket_upgrade"),
    ],
)
def test_an_impossible_build_names_its_field(calc, more, field):
    with pytest.raises(InputError) as raised:
        calc(f"{HERO}&{more}")
    assert raised.value.name == field


@pytest.mark.parametrize(
    ("more", "name"),
    [
        ("ring=ring-of-wealth", "Ring of Wealth"),
        ("ring=ring-of-sharpshooting", "Ring of Sharpshooting"),
        ("talents=hearty-meal:2", "Hearty Meal"),
        ("talents=hold-fast:2", "Hold Fast"),
        ("talents=iron-will:2", "Iron Will"),
        ("talents=evasive-armor:2", "Evasive Armor"),
        ("subclass=gladiator", "Gladiator"),
        ("glyph=multiplicity", "Multiplicity"),
        ("trinket=chaotic-censer", "Chaotic Censer"),
        ("mob_buffs=terror", "Terrified"),
        ("mob_buffs=recharging", "Recharging"),
        ("buffs=doomed", "Doomed"),
        ("mob_weapon=katana", "Katana"),
    ],
)
def test_what_is_chosen_but_not_counted_is_named(calc, more, name):
    answer = calc(f"{HERO}&{more}")
    assert any(name in warning and "not counted" in warning for warning in answer.warnings)
    assert answer.result["mean_damage"] == calc(HERO).result["mean_damage"]


def test_divine_inspiration_gives_a_tier_two_more_points(calc):
    def overspent(more):
        warnings = calc(f"mob=marsupial-rat&talents=iron-will:2,hearty-meal:2&{more}").warnings
        return [warning for warning in warnings if "earns" in warning]

    assert overspent("level=3") == ["Level 3 earns 2 points in tier 1, not 4."]
    assert overspent("level=3&inspired=true") == []
    assert overspent("level=2&inspired=true") == ["Level 2 earns 3 points in tier 1, not 4."]


def test_each_modifier_has_a_step(calc):
    build = "enchantment=blazing&glyph=thorns&ring=ring-of-force&buffs=bless&champion=projecting"
    labels = {step.label for step in calc(f"{HERO}&{build}").steps}
    assert {"Burning", "Bleeding", "Ring of Force", "Projecting Champion"} <= labels


def test_the_same_inputs_give_the_same_answer(calc):
    query = f"{HERO}&enchantment=unstable"
    first = calc(query)
    calc(HERO)
    assert calc(query) == first
    assert 0 < first.result["win_chance_margin"] < 0.02


def test_quick_odds_agree_with_the_fight(calc):
    query = f"{HERO}&hp=50&glyph=viscosity"
    rough, close = calc(query, rule="fight-odds").result, calc(query).result
    assert rough["win_chance"] == pytest.approx(close["win_chance"], abs=rough["win_chance_margin"])
    assert rough["hp_lost"] == pytest.approx(close["hp_lost"], rel=0.06)
    assert rough["turn_death_chance"] == close["turn_death_chance"]


def test_damage_per_turn_takes_the_same_build(calc):
    query = f"{HERO}&weapon_upgrade=2&weapon_augment=speed&ring=ring-of-furor&buffs=weakness"
    fight, rated = calc(query).result, calc(query, rule="damage-per-turn").result
    expected = fight["hit_chance"] * fight["mean_damage"] / fight["attack_time"]
    assert rated["damage_per_turn"] == pytest.approx(expected)


def test_python_takes_a_list_of_records():
    hexed = Named("hex", "Hex", "actors.buffs.Hex")
    answer = rules.run(SHATTERED_131, "fight", mob=s.CRAB, buffs=[hexed])
    assert (answer.result["hit_chance"], answer.inputs["buffs"]) == (1 - 5 / 16, "hex")
    with pytest.raises(InputError, match=r"^buffs: Must be a list"):
        rules.run(SHATTERED_131, "fight", mob=s.CRAB, buffs="hex")


@pytest.mark.parametrize("edition", [SHATTERED_336, SPS_094])
def test_every_java_class_that_has_a_modifier_has_a_record(library, edition):
    classes = {entry.facts.get("game_class") for entry in library.entries(edition)}
    keys = {key for each, key in _KINDS if each == edition and "." in key}
    assert keys - classes == set()


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["mob", "enchantment", "glyph", "champion", "subclass", "buffs", "mob_buffs", "weapon"]
)
def test_every_choice_gives_an_answer_in_range(library, name):
    calculator = Calculator.named(library, SHATTERED_336, "fight-odds")
    hero = {"mob": "skeleton", "level": 9, "strength": 14, "weapon": "sword", "armor": "mail-armor"}
    for entry in calculator.choices(name, "code"):
        result = calculator.result(hero | {name: entry.slug}, "code")
        assert 0 <= (result["win_chance"] or 0) <= 1, entry.slug
        assert 0 <= (result["hp_lost"] or 0) <= 60, entry.slug
