"""SPS 0.9.8's fight. Every expected value is worked out from the game's code."""

from urllib.parse import parse_qsl

import pytest
from pytest import approx

from rules.combat.mobs import Mob, StateStat
from rules.combat.modifiers import followed_modifiers
from rules.editions import SPS_094, SPS_098
from rules.sps.combat import subclasses
from rules.sps.combat.v098 import gear, magic_hits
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


def like(game_class, *more, **stats):
    """A dummy that behaves as this class does."""
    return dummy(*more, game_class=f"actors.mobs.{game_class}", **stats)


def suffered(answer):
    return {value: chance for value, chance in answer.result["mob_damage_distribution"] if chance}


# A Cotton Robe blocks only magic damage: 0 to 4, in 8, 24, 36, 24 and 8 of 100 rolls.
ROBE = "armor=cotton-robe"


@pytest.mark.parametrize(
    ("game_class", "expected"),
    [
        *((name, 23) for name in ("DustElement", "FireElemental", "FishProtector", "Sufferer")),
        *((name, 23) for name in ("PrisonWander.SeekBombP", "TimeKeeper", "VaultProtector")),
        *((name, 11 + 7) for name in ("DwarfLich", "GnollShaman", "LichDancer", "Otiluke")),
        ("UIcecorps", 11 + 7),
        ("UIcecorps2", 17 + 3),
        ("ForestProtector", 11 + 45),
        ("Warlock", 7 + 7),
        ("Hybrid", 7 + 7),
        ("Hybrid.Mixers", 3 + 11),
        ("GraveProtector", 7),
    ],
)
def test_the_parts_of_a_hit(ask, game_class, expected):
    """It rolls 23, of which 15 passes the 8 armor of a Mech at level 8."""
    answer = ask(f"{MOAI}&strength=10&skin=mech&level=8", like(game_class, damage=(23, 23), hp=11))
    assert suffered(answer) == approx({expected: 1})
    # It strikes once before it dies.
    assert answer.result["hp_lost"] == approx(expected)


@pytest.mark.parametrize(
    ("query", "least", "most"),
    [
        ("armor=machine-armor&armor_upgrade=20&strength=30", 50, 50),
        ("armor=plate-armor&armor_upgrade=20&strength=30", 43, 50),
        ("armor=vest&armor_upgrade=10", 38, 50),
        # 10 to 34, and then (int) (10 * 0.8f) to (int) (34 * 0.8f).
        (f"{ROBE}&armor_upgrade=10&strength=20", 16, 40),
        (f"{ROBE}&armor_upgrade=10&strength=9", 23, 42),
        (f"{ROBE}&armor_upgrade=1000", 0, 0),
        (rings("tenacity", 15), 50, 50),
        (rings("elements", 15), 40, 40),
        (rings("elements", 40, 40), 30, 30),
        # The block comes last: ceil(ceil(50 * 0.8) * 0.8), less 0 to 4.
        (f"{ROBE}&{rings('elements', 15)}&subclass=leader", 28, 32),
    ],
)
def test_what_stops_magic(ask, query, least, most):
    taken = suffered(ask(query, like("DustElement", damage=(50, 50))))
    assert (min(taken), max(taken)) == (least, most)


def test_plate_armor_is_little_help_against_a_dust_element(ask):
    """On floor 3 it rolls 2 to 8, and the armor blocks 0 to 7 of that."""
    result = ask("mob=dust-element&depth=3&armor=plate-armor&armor_upgrade=9&strength=20").result
    assert result["mob_max_damage"] == result["worst_hit"] == 8


def test_both_halves_of_a_warlocks_hit_follow_one_roll(ask):
    assert suffered(ask("", like("Warlock", damage=(9, 10)))) == approx({8: 0.5, 10: 0.5})
    found = suffered(ask(ROBE, like("Warlock", damage=(6, 6))))
    assert found == approx({6: 0.08, 5: 0.24, 4: 0.36, 3: 0.32})


def test_a_shamans_halves_are_two_rolls(ask):
    found = suffered(ask("", like("GnollShaman", damage=(9, 10))))
    assert found == approx({8: 0.25, 9: 0.5, 10: 0.25})


@pytest.mark.parametrize(
    ("query", "roll", "expected"),
    [
        # Of 30 HP. The last stand cuts the magic half to 15, which leaves too little for another.
        ("skin=classic-warrior", 80, 15 + 40),
        # The magic half enrages him, so the other is ceil(16 * 0.75).
        ("subclass=berserker", 32, 16 + 12),
    ],
)
def test_the_physical_part_finds_the_hp_that_the_magic_part_left(ask, query, roll, expected):
    assert suffered(ask(query, like("Warlock", damage=(roll, roll)))) == approx({expected: 1})


@pytest.mark.parametrize(("roll", "dies"), [(15, 0), (18, 1)])
def test_two_magic_hits_before_a_berserkers_move(ask, roll, dies):
    """The second is ceil(roll * 0.75): 15 + 12 leaves some of his 30 HP, and 18 + 14 none."""
    mob = like("DustElement", damage=(roll, roll), attack_speed=2)
    result = ask("subclass=berserker", mob).result
    assert result["turn_death_chance"] == approx(dies, abs=1e-4)


@pytest.mark.parametrize(
    ("game_class", "query", "worst"),
    [
        ("Fiend", f"{ROBE}&armor_upgrade=10", 40),
        ("Fiend", rings("elements", 15), 40),
        ("Fiend", rings("tenacity", 15), 50),
        ("Tank", f"{ROBE}&armor_upgrade=10&{rings('elements', 15)}", 50),
        ("Tank", rings("tenacity", 15), 40),
    ],
)
def test_a_special_attack_that_passes_armor(ask, game_class, query, worst):
    special = StateStat(stat="damage_max", base=50, state="Special", ignores_armor=True)
    assert ask(query, like(game_class, states=(special,))).result["worst_hit"] == worst


# With 90 spare strength it always rolls 100, and in 0.9.4 up to that.
BIG = f"{MOAI}&strength=100"


@pytest.mark.parametrize(
    ("edition", "query", "mob", "expected"),
    [
        (SPS_098, BIG, like("GnollKing"), {20: 1}),
        (SPS_098, MOAI, like("GnollKing"), {10: 1}),
        # The cap comes before the type, and energy has a cap of its own.
        (SPS_098, BIG, like("UYog", types=("unknow",)), {15: 1}),
        (SPS_098, f"{BIG}&{rings('magic', 30)}", like("UYog", types=("unknow",)), {15 + 25: 1}),
        (SPS_098, f"{BIG}&subclass=hacker", like("UTengu"), {20 + 20: 1}),
        (SPS_098, BIG, like("UKing"), {20: 1}),
        (SPS_098, MOAI, like("UKing", 1), {3: 1}),
        (SPS_098, BIG, like("Senior", hp=100), {16: 1}),
        (SPS_098, BIG, like("ExBambooMob", hp=80), {26: 1}),
        (SPS_098, BIG, like("ElderAvatar.TheWarlock", 1, types=("alien",)), {68: 1}),
        (SPS_098, BIG, like("LichDancer.BatteryTomb"), {50: 1}),
        (SPS_098, BIG, like("UIcecorps", 60), {40: 1}),
        (SPS_098, BIG, like("UIcecorps", 59), evenly(*range(10, 40))),
        (
            SPS_098,
            f"{BIG}&{rings('magic', 41)}",
            like("UIcecorps", 99),
            evenly(*range(11, 41)),
        ),
        (SPS_094, BIG, like("LichDancer.BatteryTomb"), {50: 1}),
        (SPS_094, BIG, like("UIcecorps"), evenly(*range(10, 40))),
    ],
)
def test_caps(ask, edition, query, mob, expected):
    assert dealt(ask(query, mob, edition=edition)) == approx(expected)


def test_a_cap_follows_rolled_hp(ask):
    """On floor 7 it has 101, 108 or 115 HP, so it takes 16, 18 or 19, and 7, 6 or 7 hits."""
    answer = ask(f"mob=crazy-bandit&depth=7&{BIG}")
    assert dealt(answer) == approx({16: 2 / 9, 18: 5 / 9, 19: 2 / 9})
    assert answer.result["hits_to_kill"] == approx(7 - 5 / 9, abs=0.02)


@pytest.mark.parametrize(
    "mob",
    [
        "gnoll-king",
        "shadow-of-amulet",
        "killing-machine",
        "void-goo",
        "young-tengu",
        "original-yog",
    ],
)
def test_the_bosses_with_a_cap_of_20(ask, mob):
    most = {"shadow-of-amulet": 15, "original-yog": 15, "void-goo": 18}.get(mob, 20)
    assert ask(f"mob={mob}&depth=1&{BIG}", rule="damage-per-turn").result["mean_damage"] == approx(
        most
    )


def test_a_very_wide_shot_against_a_rolled_cap(ask):
    """It has at most 80 + 100 * 5 HP, and a sixth of that caps the hit and both energies."""
    query = f"weapon=mortar&weapon_upgrade=1000&strength=18&{rings('sharpshooting', 30)}"
    answer = ask(f"mob=stone-bug&depth=100&subclass=hacker&{query}")
    assert answer.result["max_damage"] == 3 * 96


def test_weak_iron_fists_take_from_a_ring_of_furor(ask):
    """6 + 1 * (1 - 10) + 20."""
    assert ask(f"skin=mech&strength=1&{rings('furor', 20)}", dummy()).result["max_damage"] == 17


@pytest.mark.parametrize(
    ("query", "mob", "most"),
    [
        # A Sling shoots as any gun does: (int) (6 * (1 + 0.05 * 20)).
        (f"weapon=sling&{rings('sharpshooting', 20)}", dummy(), 12),
        ("weapon=dagger&subclass=assassin&surprise=true", dummy(), 15),
        ("weapon=dagger&subclass=assassin&surprise=true", like("Bandit"), 10),
        (BIG, like("UKing"), 40),
        (BIG, like("ElderAvatar.TheWarlock", 1), 49),
        (BIG, like("Senior"), 100),
        # A Pickaxe is no MeleeWeapon, so it needs its full 14 strength of an Artisan.
        ("weapon=pickaxe&subclass=artisan&strength=14", dummy(), 22),
    ],
)
def test_the_parents_biggest_hit(ask, query, mob, most):
    assert ask(query, mob, edition=SPS_094).result["max_damage"] == most


@pytest.mark.parametrize("weapon", ["shadow-flail", "pickaxe"])
def test_the_parents_gladiator_needs_a_true_melee_weapon(ask, weapon):
    answer = ask(f"subclass=gladiator&weapon={weapon}", dummy(), edition=SPS_094)
    assert warns(answer, "Gladiator is not counted")


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("mob=vault-protector", "first hit is physical"),
        ("mob=senior-monk", "heals fully once"),
        ("mob=dust-element&subclass=hacker", "shield against magic"),
        ("mob=rat&subclass=joker", "Joker is not counted"),
        ("mob=rat&subclass=sniper&weapon=dagger", "Sniper is not counted"),
        ("mob=rat&subclass=gladiator&weapon=kunai", "Gladiator is not counted"),
        ("mob=rat&subclass=gladiator&weapon=shadow-flail", "Gladiator is not counted"),
        ("mob=rat&subclass=battlemage", "Battlemage is not counted"),
        ("mob=rat&skin=dungeon-master", "Crowd"),
        ("mob=rat&skin=r-gambler", "Desperation"),
        ("mob=rat&skin=gambler&weapon=wooden-bow", "Fate is not counted"),
        ("mob=rat&skin=classic-ascetic", "Glass Shield"),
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
    assert {*named, *subclasses.UNASSASSINATED, *magic_hits.PHYSICAL_SPECIALS} - known == set()
