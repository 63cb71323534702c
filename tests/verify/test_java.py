"""The evaluator against the Java Language Specification."""

import pytest

from wiki.verify.errors import VerifyError


def result(toy, statements, members=""):
    mob = toy.mob(f"{members} {{ maxLvl = f(); }} int f() {{ {statements} }}")
    return mob["max_level"]


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("-7 / 2", -3),
        ("-7 % 2", -1),
        ("Integer.MAX_VALUE + 1", -(2**31)),
        ("010 + 0x10 + 1_000", 1024),
        ("(int) -2.9f", -2),
        ("(int) 1e20", 2**31 - 1),
        ("Math.round(2.5f) + Math.round(-2.5f)", 1),
        ("Math.round(7 / 2)", 3),
        ("(int) (60 / (0.8 + 0.2 * 2))", 49),
        ("(int) (0.1f + 0.2f == 0.3f ? 1 : 0)", 1),
        ("(int) (0.1 + 0.2 == 0.3 ? 1 : 0)", 0),
        ("(int) (16777216f + 1)", 16777216),
        ("(int) (1 / (true ? 2 : 1f) * 10)", 5),
        ("(int) (Math.sqrt(8 * 3 + 1) - 1) / 2", 2),
        ("1 / 0", "?"),
        ("Dungeon.seed", "?"),
        ("Dungeon.seed > 0 && false ? 1 : 2", 2),
        ("Dungeon.seed > 0 || false ? 1 : 2", "?"),
        ("Unheard.of(3)", "?"),
    ],
)
def test_expressions(shattered, expression, expected):
    assert result(shattered, f"return {expression};") == expected


def test_a_name_in_parentheses_is_no_cast(shattered):
    assert result(shattered, "int t = 3, n = 2; return 5 * (t) + n * (t) - (n) - 1;") == 18


@pytest.mark.parametrize(
    ("statements", "expected"),
    [
        ("int x = 5; x *= 1.5f; return x;", 7),
        ("int x = 5; int y = x++; return 10 * y + ++x;", 57),
        ("int x = 0; for (int i = 0; i < 9; i++) { if (i == 4) break; x += i; } return x;", 6),
        ("int x = 0; do { x++; } while (false); return x;", 1),
        ("int x = 0; switch (2) { case 2: x++; case 3: x++; break; default: x = 9; } return x;", 2),
        ("switch (7) { case 2: return 1; default: return 9; }", 9),
        ("{ int EXP = 9; } return EXP;", 1),
        ("int x = 1, y = 2; if (Dungeon.seed > 0) x = 5; return y;", 2),
        ("int x = 1; if (Dungeon.seed > 0) x = 5; return x;", "?"),
        ("if (Dungeon.seed > 0) return 5; return 1;", "?"),
        ("if (Dungeon.seed > 0) raise(); return EXP;", "?"),
        ("int x = 1; while (Dungeon.seed > 0) { if (x == 9) EXP = 2; x++; } return EXP;", "?"),
        ("int x = 0; while (x < 5) { if (Dungeon.seed > x) break; x++; } return x;", "?"),
        ("switch (Random.Int(2)) { case 0: break; default: break; } return 3;", 3),
        ("int x = 1; try { x = 2; } finally { } return x;", "?"),
        ("int x = 0; while (true) x++;", "?"),
    ],
)
def test_statements(shattered, statements, expected):
    assert result(shattered, statements, "void raise() { EXP = 7; }") == expected


def test_construction_order_and_dispatch(shattered):
    shattered.java(
        """class Elder extends Mob {
            int size = 2;
            { EXP = 100; }
            Elder(int hp) { HT = hp * size + secret() + open(); }
            private int secret() { return 1; }
            int open() { return 10; }
        }""",
        """class Nest { static class Chick extends Elder {
            int size = 1000;
            { EXP += size; }
            Chick() { this(4); EXP++; }
            Chick(int hp) { super(hp); }
            private int secret() { return 5; }
            int open() { return super.open() + 20; }
        } }""",
    )
    chick = shattered.read("Nest.Chick")
    assert (chick["hp"], chick["exp"]) == (4 * 2 + 1 + 30, 1101)


def test_a_static_is_trusted_only_if_nothing_assigns_it(shattered):
    shattered.java("class Tally { static int fixed = 4, count = 0; void add() { count++; } }")
    assert result(shattered, "return Tally.fixed;") == 4
    assert result(shattered, "return Tally.count;") == "?"


def test_comments_are_not_code(shattered):
    assert shattered.mob("{ HT = /* 9 */ 4; // HT = 5;\n }")["hp"] == 4


def test_circular_inheritance_is_named(shattered):
    shattered.java("class Egg extends Hen {}", "class Hen extends Egg {}")
    with pytest.raises(VerifyError, match="inherits from itself"):
        shattered.read("Egg")
