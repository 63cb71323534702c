"""SPS 0.9.8's fight. Every expected value is worked out from the game's code."""

from urllib.parse import parse_qsl

import pytest
from pytest import approx

from rules.combat.mobs import Mob
from rules.combat.modifiers import followed_modifiers
from rules.editions import SPS_094, SPS_098
from rules.sps.combat.v098 import enemies, gear, heroes
from wiki.calculate import Calculator


def dummy(armor=0, damage=(1, 1), hp=100, **more):
    """It never dodges, and its armor is no roll."""
    return Mob(
        slug="dummy",
        name="Dummy",
        hp=hp,
        damage_min=damage[0],
        damage_max=damage[1],
        armor_min=armor,
        armor_max=armor,
        **{"accuracy": 1_000_000, "evasion": 0, "attack_speed": 1} | more,
    )


@pytest.fixture(scope="module")
def ask(library):
    """Runs a rule with real gear and heroes, against a real enemy or a `mob` that is made up."""

    def run(query, mob=None, rule="fight", edition=SPS_098):
        calculator = Calculator.named(library, edition, rule)
        inputs = calculator.read(dict(parse_qsl(f"{query}&mob=rat" if mob else query)))
        if mob is None:
            return calculator.answer(inputs, "code")
        return calculator.rule.on(
            edition, "code", calculator._values(inputs, "code") | {"mob": mob}
        )

    return run


def warns(answer, words):
    return any(words in warning for warning in answer.warnings)


def rings(name, *upgrades):
    slots = zip(("ring", "second_ring"), upgrades, strict=False)
    return "&".join(f"{slot}=ring-of-{name}&{slot}_upgrade={upgrade}" for slot, upgrade in slots)


def evenly(*values):
    return {value: values.count(value) / len(values) for value in values}


def dealt(answer):
    return {value: chance for value, chance in answer.result["damage_distribution"] if chance}


# A Root Fruit always rolls 20, and a Mini Moai, which is wielded, always 10.
FRUIT, MOAI = "weapon=root-fruit", "weapon=mini-moai"


@pytest.mark.parametrize(
    ("query", "mob", "expected"),
    [
        (f"{FRUIT}&strength=13", dummy(5), {18: 1}),
        (f"{FRUIT}&strength=9", dummy(), {16: 1}),
        (f"{FRUIT}&strength=5", dummy(), {16: 1}),
        # Random.Int(4, 8), which neither spare nor missing strength changes.
        ("weapon=wooden-bow&strength=20", dummy(), evenly(4, 5, 6, 7)),
        ("weapon=wooden-bow&strength=8", dummy(), evenly(4, 5, 6, 7)),
        # Types come after armor, each rounded down.
        (FRUIT, dummy(3, types=("troll",)), {10: 1}),
        (FRUIT, dummy(3, types=("alien",)), {23: 1}),
        (FRUIT, dummy(3, types=("element", "unknow")), {15: 1}),
        # Furor's 5 is part of a critical hit: (int) (25 * 2.2f), 25 times in 100.
        (
            f"{FRUIT}&{rings('force', 10)}&second_ring=ring-of-furor&second_ring_upgrade=5",
            dummy(4),
            {21: 0.75, 51: 0.25},
        ),
        (f"{FRUIT}&{rings('force', 0)}", dummy(), {20: 1}),
        (f"{FRUIT}&{rings('force', 50, 5)}", dummy(), {20: 0.25, 44: 0.75}),
        (f"{FRUIT}&{rings('sharpshooting', 2)}", dummy(), {20: 0.7, 40: 0.3}),
        (f"{FRUIT}&{rings('sharpshooting', 50)}", dummy(), {20: 0.7, 180: 0.3}),
        (f"{MOAI}&{rings('sharpshooting', 2)}", dummy(), {10: 0.7, 20: 0.3}),
        # Each ring's energy is rounded on its own: (int) (7 * 0.75) twice, and 1 * 1.25.
        (f"{FRUIT}&{rings('magic', 7, 7)}", dummy(99, types=("element",)), {11: 1}),
        (f"{FRUIT}&skin=classic-huntress", dummy(7), {17: 1}),
        (f"{MOAI}&skin=classic-huntress", dummy(7), {3: 1}),
        (f"{FRUIT}&skin=classic-huntress&subclass=sniper", dummy(7), {20: 1}),
        (f"{FRUIT}&skin=protoss", dummy(7), {20: 1}),
        (f"{FRUIT}&skin=classic-ascetic", dummy(7), {16: 1}),
        (f"{FRUIT}&skin=classic-ascetic&armor=ascetic-body", dummy(7), {21: 1}),
        (f"{FRUIT}&skin=classic-ascetic&subclass=monk", dummy(7), {16: 0.9, 22: 0.1}),
        # With 8 Magic Power: 13 + 8 + 8 * 13 / 10, and then 9 + 10 + 12.
        (f"{FRUIT}&skin=classic-ascetic&subclass=hacker", dummy(7), {31: 1}),
        (f"{FRUIT}&skin=classic-ascetic&subclass=hacker", dummy(7, types=("unknow",)), {31: 1}),
        # Her share follows the roll: 4 + 8 + 3, 5 + 8 + 4, 6 + 8 + 4 and 7 + 8 + 5.
        ("weapon=wooden-bow&skin=classic-ascetic&subclass=hacker", dummy(), evenly(15, 17, 18, 20)),
        # Random.Int(2, 6) * (1 + 0.1 * 8).
        ("weapon=elf-bow&skin=elf&subclass=battlemage", dummy(), evenly(3, 5, 7, 9)),
        (f"{MOAI}&subclass=assassin&surprise=true", dummy(3), {10: 1}),
        (
            f"{MOAI}&subclass=assassin&surprise=true",
            dummy(3, game_class="actors.mobs.Swarm"),
            {7: 1},
        ),
        # The Rogue's lower need is only for true melee weapons.
        (f"{MOAI}&skin=classic-rogue", dummy(), {10: 1}),
    ],
)
def test_damage_of_a_hit(ask, query, mob, expected):
    assert dealt(ask(query, mob)) == approx(expected)


@pytest.mark.parametrize("skin", ["", "classic-huntress"])
def test_a_bullet_halves_armor_once_and_adds_half_of_a_second_roll(ask, skin):
    answer = ask(f"weapon=gunslinger-pistol&skin={skin}", dummy(5))
    sums = [shot - 2 + second // 2 for shot in range(3, 8) for second in range(3, 8)]
    assert dealt(answer) == approx(evenly(*sums))
    assert warns(answer, "Reloading")
    assert not warns(answer, "energy")
    assert warns(ask("weapon=gunslinger-pistol", rule="weapon-damage"), "energy")


def test_a_very_wide_shot_keeps_its_ends_and_its_mean(ask):
    """The Mortar at +1000 rolls 1007 to 4027, and a critical shot is nine times that."""
    query = f"weapon=mortar&weapon_upgrade=1000&strength=18&{rings('sharpshooting', 30)}"
    result = ask(query, dummy()).result
    assert result["max_damage"] == 36243 + 18121
    # Halving loses a half from the 1,511 odd rolls of 3,021.
    assert result["mean_damage"] == approx(2517 * 3.4 * 1.5 - 0.5 * 1511 / 3021)


def test_whole_fights_count_energy_damage(ask):
    """Hits of 1 + 9 kill it with the third, so it strikes twice."""
    answer = ask(f"{MOAI}&{rings('magic', 9)}", dummy(99, hp=30))
    assert answer.result["hits_to_kill"] == approx(3)
    assert answer.result["hp_lost"] == approx(2)


def test_energy_does_not_hurt_what_cannot_be_hurt(ask):
    answer = ask(f"{MOAI}&{rings('magic', 50)}", dummy(taken_min=0, taken_max=0))
    assert answer.result["max_damage"] == answer.result["win_chance"] == 0


def test_a_light_or_heavy_bow_shoots_with_the_strength_of_its_tier(ask):
    light = ask("weapon=light-wooden-bow&strength=9", rule="weapon-damage")
    assert light.result["delay"] == approx(0.8 * 1.2)
    assert warns(light, "its arrows need 10")
    query = f"weapon=heavy-wooden-bow&{rings('sharpshooting', 2)}"
    short, enough = (ask(f"{query}&strength={strength}", dummy()).result for strength in (10, 11))
    assert (short["attack_time"], short["max_damage"], enough["max_damage"]) == (1.25, 9, 18)


def test_two_missing_points_do_not_slow_a_huntress(ask):
    answer = ask("weapon=wooden-bow&strength=7&skin=classic-huntress", dummy())
    assert answer.result["attack_time"] == approx(1.2)


def test_a_snipers_shot_after_a_hit_takes_half_the_time(ask):
    """Five fruits of 0.2 turns each, and all but the first at a marked enemy."""
    answer = ask(f"{FRUIT}&subclass=sniper", dummy())
    assert answer.result["turns_to_kill"] == approx(0.2 + 4 * 0.1)


def test_iron_fists_weaken_with_his_hp(ask):
    """At level 5 he has 63 HP, and adds 5 * (16 - 10) * HP / 63 to a punch of at most 6."""
    query = "skin=mech&level=5"
    assert ask(query, dummy()).result["max_damage"] == 36
    assert ask(f"{query}&hp=20", dummy()).result["max_damage"] == 15
    assert ask("skin=r-mech&level=5", dummy()).result["max_damage"] == 6


def test_fate(ask):
    found = dealt(ask(f"{MOAI}&skin=gambler", dummy()))
    # 4 at fates 40 to 46, and 5 at 0 to 39 and 47 to 56.
    assert [found[each] for each in (4, 5, 10, 20, 60)] == approx([0.07, 0.5, 0.25, 0.01, 0.01])


@pytest.mark.parametrize(
    ("query", "least", "most"),
    [
        # Cloth Armor at +10 blocks 10 to 34 of a hit of 50.
        ("strength=13", 13, 37),
        ("strength=9", 23, 42),
        ("strength=4", 23, 42),
        # ceil((50 - 34 - 15) * 0.8) and ceil((50 - 10 - 15) * 0.8).
        (rings("tenacity", 15), 1, 20),
    ],
)
def test_block(ask, query, least, most):
    answer = ask(f"armor=cloth-armor&armor_upgrade=10&{query}", dummy(damage=(50, 50)))
    taken = answer.result["mob_damage_distribution"]
    assert (taken[0][0], taken[-1][0]) == (least, most)


@pytest.mark.parametrize(
    ("query", "hp", "damage"),
    [
        (rings("might", 5), 40, 11),
        # Each adds 30 * 7 / 15 HP and 7 / 5 strength.
        (rings("might", 3, 4), 58, 12),
        (rings("might", 40), 90, 18),
        (f"subclass=pastor&{rings('might', 5)}", 55, 11),
    ],
)
def test_hp_and_strength(ask, query, hp, damage):
    result = ask(f"{MOAI}&{query}", dummy()).result
    assert (result["mob_hits_to_kill"], result["max_damage"]) == approx((hp, damage))


@pytest.mark.parametrize(
    ("hp", "hit", "dies"), [(30, 31, False), (30, 30, True), (21, 99, False), (20, 99, True)]
)
def test_a_warriors_last_stand(ask, hp, hit, dies):
    answer = ask(f"skin=classic-warrior&hp={hp}", dummy(damage=(hit, hit)))
    assert answer.result["death_chance"] == approx(float(dies), abs=1e-4)
    assert warns(answer, "last stand") != dies


def test_a_last_stand_does_not_cut_the_second_hit(ask):
    """Two cut hits of 24 would leave 1 of his 49 HP."""
    query = "skin=classic-warrior&level=5&ring=ring-of-might&ring_upgrade=1"
    result = ask(query, dummy(damage=(99, 99), attack_speed=2)).result
    assert (result["worst_hit"], result["worst_turn"]) == (24, 123)
    assert result["turn_death_chance"] == approx(1, abs=1e-4)


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("mob=dwarf-warlock", "wholly magic"),
        ("mob=dust-element", "wholly magic"),
        ("mob=gnoll-king", "more than 20"),
        ("mob=stone-bug", "a sixth"),
        ("mob=gnoll-shaman", "blocks of magic damage"),
        ("mob=rat&subclass=joker", "Joker is not counted"),
        ("mob=rat&subclass=sniper&weapon=dagger", "Sniper is not counted"),
        ("mob=rat&subclass=gladiator&weapon=kunai", "Gladiator is not counted"),
        ("mob=rat&subclass=gladiator&weapon=shadow-flail", "Gladiator is not counted"),
        ("mob=rat&subclass=battlemage", "Battlemage is not counted"),
        ("mob=rat&skin=dungeon-master", "Crowd"),
        ("mob=rat&skin=r-gambler", "Desperation"),
        ("mob=rat&skin=gambler&weapon=wooden-bow", "Fate is not counted"),
        ("mob=rat&skin=classic-ascetic", "Glass Shield"),
        ("mob=rat&ring=ring-of-elements", "Ring of Elements is not counted"),
        ("mob=rat&weapon=roek-cannon", "beside a hit"),
    ],
)
def test_what_is_not_counted_is_named(ask, query, words):
    assert warns(ask(query, rule="fight-odds"), words)


def test_the_parent_keeps_its_own_rules(ask):
    query = f"weapon=dagger&strength=9&{rings('furor', 5)}"
    assert ask(query, dummy(types=("troll",)), edition=SPS_094).result["max_damage"] == 10


def test_every_ring_is_declared_for_it():
    assert not [key for key in followed_modifiers(SPS_098) if key.startswith("items.")]


def test_the_java_classes_that_it_names_have_records(library):
    known = {
        entry.facts.get("game_class")
        for kind in ("items", "mobs")
        for entry in library.records(SPS_098, kind, "code").values()
    }
    named = {*gear.GUNS, *gear.MAGICAL_ARMORS, *gear.WITHOUT_CRITICAL_SHOTS}
    assert {*named, *heroes.UNASSASSINATED, *enemies.MAGIC_HITTERS} - known == set()
