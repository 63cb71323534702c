import pytest

WRAITH = """int level;
    int ACCURACY(Char target) { return 10 + level; }
    void adjustStats(int level) { this.level = level; EVASION = 5 * ACCURACY(null); }"""
SPAWNER = "static void spawnAt() { Imp imp = new Imp(); imp.adjustStats(Dungeon.depth); }"


def damage(toy, expression, members=""):
    mob = toy.mob(f"{members} int damageRoll() {{ return {expression}; }}")
    return mob["damage_min"], mob["damage_max"], mob["damage_roll"]


def test_plain_stats(shattered):
    assert shattered.mob(
        """{ HP = HT = 12; EVASION = 4; EXP = 3; maxLvl = 9; baseSpeed = 0.7f; flying = true;
             properties.add(Property.BOSS); properties.add(Property.UNDEAD);
             properties.remove(Property.BOSS); }
        int damageRoll() { return Random.NormalIntRange(2, 6); }
        int ACCURACY(Char target) { return 11; }
        int drRoll() { return super.drRoll() + Random.NormalIntRange(0, 3); }
        float attackDelay() { return super.attackDelay() * 1.2f; }"""
    ) == {
        "hp": 12,
        "damage_min": 2,
        "damage_max": 6,
        "damage_roll": None,
        "accuracy": 11,
        "evasion": 4,
        "armor_min": 0,
        "armor_max": 3,
        "armor_rolls": None,
        "exp": 3,
        "max_level": 9,
        "speed": 0.7,
        "attack_speed": 0.8333,
        "flying": True,
        "types": ["undead"],
    }


@pytest.mark.parametrize(
    ("expression", "row"),
    [
        (
            "4 + Dungeon.depth * 3 / 2",
            {"base": 4, "variable": "depth", "times": 3, "divided_by": 2},
        ),
        ("(30 + Dungeon.depth) * 4 / 20", {"base": 6, "variable": "depth", "divided_by": 5}),
        ("(9 + Dungeon.depth) / 2", {"base": 4, "variable": "depth", "offset": 1, "divided_by": 2}),
        ("50 * Dungeon.hero.lvl", {"variable": "hero level", "times": 50}),
        ("Dungeon.hero.HT / 5", {"variable": "hero max HP", "divided_by": 5}),
        ("25 + Statistics.batsKilled", {"base": 25, "variable": "kills"}),
        (
            "8 + 5 * Random.NormalIntRange(2, 5)",
            {"base": 8, "times": 5, "roll_min": 2, "roll_max": 5},
        ),
        (
            "Dungeon.depth * Random.NormalIntRange(1, 3)",
            {"variable": "depth", "roll_min": 1, "roll_max": 3},
        ),
        ("Dungeon.depth * Random.NormalIntRange(7, 5)", {"variable": "depth", "times": 7}),
    ],
)
def test_scaling_rows(sps, expression, row):
    assert sps.mob(f"{{ HT = {expression}; }}")["hp"] == {"stat": "hp"} | row


@pytest.mark.parametrize(
    "expression",
    [
        "Math.min(40, Dungeon.depth)",
        "Dungeon.depth > 20 ? 9 : 5",
        "Dungeon.depth + Dungeon.gold",
        "Random.IntRange(5, 9)",
        "Dungeon.depth + Random.NormalIntRange(5, 9)",
    ],
)
def test_what_fits_no_row_is_not_flattened(sps, expression):
    assert sps.mob(f"{{ HT = {expression}; }}")["hp"] == "?"


def test_uniform_rolls(shattered, sps):
    assert damage(shattered, "Random.Int(60, 80)") == (60, 79, "uniform")
    assert damage(shattered, "Random.IntRange(60, 80)") == (60, 80, "uniform")
    assert damage(shattered, "Random.Int(10, 1)") == (10, 10, None)
    assert damage(sps, "Random.Int(10, 1)") == (2, 10, "uniform")


@pytest.mark.parametrize(
    "expression", ["Random.NormalIntRange(2, 9) * 2", "Random.Int(9) / 2", "born"]
)
def test_a_reshaped_roll_is_no_range(shattered, expression):
    born = "int born = Random.NormalIntRange(1, 9);"
    assert damage(shattered, expression, born)[:2] == ("?", "?")


def test_a_floor_is_harmless_only_if_no_roll_reaches_below_it(sps):
    assert damage(sps, "Math.max(Random.NormalIntRange(2, 9), 2)") == (2, 9, None)
    assert damage(sps, "Math.max(3, Random.NormalIntRange(2, 9))") == ("?", "?", "?")


def test_rolls_added_to_a_parents(shattered):
    shattered.java(
        "class Rat extends Mob { int drRoll() { return Random.NormalIntRange(0, 1); } }",
        """class Big extends Rat {
            int drRoll() { return super.drRoll() + Random.NormalIntRange(1, 2); }
        }""",
        "class Hard extends Rat { int drRoll() { return super.drRoll() + 4; } }",
    )
    big, hard = shattered.read("Big"), shattered.read("Hard")
    assert (big["armor_min"], big["armor_max"]) == (1, 3)
    assert big["armor_rolls"] == [{"low": 0, "high": 1}, {"low": 1, "high": 2}]
    assert (hard["armor_min"], hard["armor_max"], hard["armor_rolls"]) == (4, 5, None)


def test_the_ordinary_branch_is_taken(shattered):
    mob = shattered.mob(
        """boolean enraged;
        { HT = Dungeon.isChallenged(1) ? 120 : 100; HP = 1; alignment = Alignment.NEUTRAL; }
        void act() { enraged = true; }
        int damageRoll() {
            if (enraged || HP * 2 <= HT || buff(Rage.class) != null) return 99;
            return alignment == Alignment.NEUTRAL ? 50 : 7;
        }"""
    )
    assert (mob["hp"], mob["damage_max"]) == (100, 7)


def test_melee_range_unless_it_only_shoots(shattered):
    aim = "int ACCURACY(Char c) { return Dungeon.level.adjacent(pos, c.pos) ? 10 : 20; }"
    shy = "boolean canAttack(Char c) { return !Dungeon.level.adjacent(pos, c.pos) && sees(c); }"
    assert shattered.mob(aim)["accuracy"] == 10
    assert shattered.mob(aim + shy)["accuracy"] == 20


def test_a_level_set_at_spawn(shattered):
    evasion = shattered.mob(WRAITH + SPAWNER)["evasion"]
    assert evasion == {"stat": "evasion", "base": 50, "variable": "depth", "times": 5}


def test_a_level_from_elsewhere_is_its_own(shattered):
    shattered.java("class Egg { void hatch(Imp pet) { pet.adjustStats(1); } }")
    assert shattered.mob(WRAITH)["accuracy"]["variable"] == "own level"


def test_two_ways_to_spawn_leave_only_what_they_share(shattered):
    shattered.java("class Trap { void spring() { add(new Imp()); } }")
    mob = shattered.mob("{ HT = 3; }" + WRAITH + SPAWNER)
    assert (mob["hp"], mob["evasion"]) == (3, "?")


@pytest.mark.parametrize(
    "setter",
    [
        "void grow(int size) { HT = size; }",
        "Imp() {} Imp(int size) { HT = size; }",
        "class Growing { void act() { HT++; } }",
        "static void make(int size) { Imp imp = new Imp(); imp.HT = size; }",
    ],
)
def test_a_placeholder_is_not_reported(shattered, setter):
    assert shattered.mob("{ HT = 1; }" + setter)["hp"] == "?"


def test_a_value_set_by_its_maker_is_not_reported(shattered):
    shattered.java("class Hive { void split(int n) { Imp imp = new Imp(); imp.HT = n; } }")
    assert shattered.mob("{ HT = 1; }")["hp"] == "?"


def test_a_field_named_like_an_event_is_still_a_placeholder(shattered):
    assert damage(shattered, "damage", "int damage; void copy() { damage = 9; }")[0] == "?"


def test_infinity_is_no_number(shattered):
    assert shattered.mob("int EVASION(Char c) { return 1_000_000; }")["evasion"] == "?"


def test_the_base_classs_attack_is_not_reported(sps):
    assert sps.mob("")["damage_max"] == "?"
    assert damage(sps, "5", "boolean attack(Char c) { c.damage(40); return true; }")[1] == "?"


def test_a_mob_that_never_walks_has_no_speed(shattered, sps):
    rooted = "{ properties.add(Property.IMMOVABLE); }"
    assert "speed" not in shattered.mob(rooted)
    assert sps.mob(rooted)["speed"] == 1
    assert "speed" not in sps.mob("boolean getCloser(int cell) { return true; }")
    assert "speed" not in sps.mob("void move(int step) { }")


def test_a_spawn_that_takes_no_level_leaves_placeholders(sps):
    mob = sps.mob(
        """{ HT = 1; }
        void spawn() { HT = 30; EVASION = 6; }
        int ACCURACY(Char target) { return 2 * EVASION; }"""
    )
    assert (mob["hp"], mob["evasion"], mob["accuracy"], mob["armor_max"]) == ("?", "?", "?", 0)


def test_damage_that_is_dealt_on_the_side_cannot_be_read(sps):
    assert damage(sps, "0", "int attackProc(Char foe) { foe.damage(7); return 0; }")[1] == "?"
    assert damage(sps, "0", "int attackProc(Char foe) { foe.soak(); return 0; }")[1] == 0


@pytest.mark.parametrize(
    ("attack", "speed"),
    [
        ("spend(ZAP); /* spend(attackDelay()); */", 0.5),
        ("if (near) spend(attackDelay()); else spend(ZAP);", 4),
        ("if (near) return super.doAttack(foe); spend(ZAP);", 4),
        ("if (near) spend(1f); else spend(ZAP);", "?"),
    ],
)
def test_attack_speed_is_the_time_that_is_spent(sps, attack, speed):
    mob = sps.mob(
        f"""static final float ZAP = 2f;
        float attackDelay() {{ return 0.25f; }}
        boolean doAttack(Char foe) {{ {attack} return true; }}"""
    )
    assert mob["attack_speed"] == speed


def test_a_mob_that_only_waits_has_no_speed(sps):
    assert "speed" not in sps.mob("boolean act() { spend(5); return true; }")
    assert sps.mob("boolean act() { glow(); return super.act(); }")["speed"] == 1
