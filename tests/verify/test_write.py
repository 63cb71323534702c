import tomllib

import pytest

from wiki import compiler

NAMED = 'name = "Imp"\nsummary = "Small."\ngame_class = "Imp"\n'
GUIDED = NAMED + 'sources = ["guide#Imp"]\n'
CODED = NAMED + 'sources = ["code:Imp.java"]\n'
HEIR = 'inherits = true\nsources = ["code:Imp.java"]\n'
DEEP_HP = {"stat": "hp", "base": 5, "variable": "depth"}


def imp(toy, setup="HT = 8;"):
    toy.java(
        f"""class Imp extends Mob {{
            {{ {setup} }}
            int damageRoll() {{ return Random.NormalIntRange(1, 4); }}
        }}"""
    )


def write(toy, path, version=1):
    """Also checks that the result compiles and verifies, and that a second run changes nothing."""
    assert toy.verify(write=True, version=version) == 0
    first = path.read_bytes()
    compiler.check(toy.content)
    assert toy.verify(write=True, version=version) == 0
    assert path.read_bytes() == first
    return tomllib.loads(path.read_text().split("+++\n")[1])


def test_gaps_are_filled_tidily_and_documents_are_kept(shattered):
    imp(shattered, "HT = 8; EVASION = Dungeon.depth; EXP = 2 * Dungeon.depth;")
    claim = '[[claims]]\nfield = "hp"\nvalue = 7\nsource = "guide#Table"\nnote = "Or 7."\n'
    path = shattered.record(f"{GUIDED}hp   = 9  # so it says\n\n# A dispute.\n{claim}")
    write(shattered, path)
    assert path.read_text() == (
        f"+++\n{GUIDED}hp   = 9  # so it says\n"
        "damage_min = 1\ndamage_max = 4\naccuracy = 0\narmor_min = 0\narmor_max = 0\n"
        "max_level = 30\nspeed = 1\nattack_speed = 1\nflying = false\n"
        "scaling = [\n"
        '  { stat = "evasion", variable = "depth" },\n'
        '  { stat = "exp", variable = "depth", times = 2 },\n'
        "]\n\n"
        "[read_from]\n"
        '"code:Imp.java" = ["damage_min", "damage_max", "evasion", "exp", "scaling"]\n'
        '"code:Char.java" = ["accuracy", "armor_min", "armor_max", "speed", "flying"]\n'
        '"code:Mob.java" = ["max_level", "attack_speed"]\n\n'
        "[code]\nhp = 8\n\n"
        '[code.read_from]\n"code:Imp.java" = ["hp"]\n\n'
        f"# A dispute.\n{claim}+++\nProse stays.\n"
    )


@pytest.mark.parametrize(
    "front",
    [
        CODED + "hp = 9 # note\n",
        GUIDED + 'hp = 9 # note\n[read_from]\n"code:Old.java" = ["hp"]\n',
        GUIDED + 'hp = 9 # note\nread_from = { "code:Old.java" = ["hp"] }\n',
    ],
)
def test_a_value_from_the_code_is_updated_in_place(shattered, front):
    imp(shattered)
    path = shattered.record(front)
    written = write(shattered, path)
    assert "hp = 8 # note" in path.read_text()
    assert "code" not in written
    assert "code:Old.java" not in written["read_from"]


def test_an_override_goes_when_the_code_comes_to_agree(shattered):
    imp(shattered)
    path = shattered.record(GUIDED + 'hp = 8\n[code]\nsource = "code:Imp.java"\nhp = 3\n')
    assert "code" not in write(shattered, path)


def test_other_overrides_stay(shattered):
    imp(shattered)
    code = '[code]\nsource = "code:Imp.java"\nrole = "boss"\nhp = 3\n'
    written = write(shattered, shattered.record(GUIDED + "hp = 9\n" + code))
    assert (written["hp"], written["code"]["hp"], written["code"]["role"]) == (9, 8, "boss")


def test_a_documented_constant_that_scales_in_the_code(shattered):
    imp(shattered, "HT = 5 + Dungeon.depth; EXP = Dungeon.depth;")
    written = write(shattered, shattered.record(GUIDED + "hp = 9\n"))
    exp = {"stat": "exp", "variable": "depth"}
    assert (written["hp"], written["scaling"]) == (9, [exp])
    assert (written["code"]["unset"], written["code"]["scaling"]) == (["hp"], [DEEP_HP, exp])


@pytest.mark.parametrize(
    "rows",
    [
        'scaling = [{ stat = "hp", base = 5, variable = "depth" }]\n',
        '[[scaling]]\nstat = "hp"\nbase = 5\nvariable = "depth"\n',
    ],
)
def test_a_documented_row_stays_so_beside_rows_from_the_code(shattered, rows):
    imp(shattered, "HT = 5 + Dungeon.depth; EXP = Dungeon.depth;")
    path = shattered.record(GUIDED + rows)
    assert "code" not in write(shattered, path)
    imp(shattered, "HT = 8; EXP = 2 * Dungeon.depth;")
    written = write(shattered, path)
    exp = {"stat": "exp", "variable": "depth", "times": 2}
    assert written["scaling"] == [DEEP_HP, exp]
    assert (written["code"]["hp"], written["code"]["scaling"]) == (8, [exp])


def test_a_new_row_reaches_a_list_that_code_replaces(shattered):
    imp(shattered, "HT = 5 + Dungeon.depth;")
    path = shattered.record(GUIDED + "hp = 9\n")
    write(shattered, path)
    imp(shattered, "HT = 5 + Dungeon.depth; EXP = Dungeon.depth;")
    written = write(shattered, path)
    assert "exp" not in written
    assert [row["stat"] for row in written["code"]["scaling"]] == ["hp", "exp"]


def test_an_heir_states_only_what_differs(shattered):
    imp(shattered)
    write(shattered, shattered.record(CODED))
    imp(shattered, "HT = 8; EXP = 6;")
    heir = shattered.record(HEIR + 'hp = 8\n[read_from]\n"code:Imp.java" = ["hp"]\n', version=2)
    assert write(shattered, heir, version=2) == {
        "inherits": True,
        "sources": ["code:Imp.java"],
        "exp": 6,
        "read_from": {"code:Imp.java": ["exp"]},
    }


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("HT = 8;", "HT = 5 + Dungeon.depth;", {"unset": ["hp"], "scaling": [DEEP_HP]}),
        ("HT = 5 + Dungeon.depth;", "HT = 8;", {"unset": ["scaling"], "hp": 8}),
        ("HT = 8; properties.add(Property.BOSS);", "HT = 8;", {"unset": ["types"]}),
    ],
)
def test_an_heir_unsets_what_it_lost(shattered, before, after, expected):
    imp(shattered, before)
    write(shattered, shattered.record(CODED))
    imp(shattered, after)
    written = write(shattered, shattered.record(HEIR, version=2), version=2)
    assert written.keys() - {"inherits", "sources", "read_from"} == expected.keys()
    assert {key: written[key] for key in expected} == expected


def test_unreadable_values_and_peaceful_mobs_are_left_alone(shattered):
    imp(shattered, "HT = Dungeon.seed;")
    written = write(shattered, shattered.record(CODED + "hp = 77\nattacks = false\n"))
    assert written["hp"] == 77
    assert not {"damage_min", "accuracy", "attack_speed"} & written.keys()
    # Evasion, both ends of armor, XP, its level cap, speed and flying.
    summary = tomllib.loads((shattered.content / "shattered-1/verified.toml").read_text())
    assert summary == {"confirmed": 7, "unreadable": 1, "records": 1}


def test_upgrade_rows_are_written(sps):
    sps.java("class Imp extends Weapon { Item upgrade() { if (RCH < 3) RCH++; return this; } }")
    path = sps.record(CODED + 'category = "melee weapon"\n', file="items/imp.md")
    rows = write(sps, path)["upgrade_changes"]
    assert rows == [{"upgrade": 1, "reach": 2}, {"upgrade": 2, "reach": 3}]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_keeps_its_encoding_and_line_ends(shattered, encoding):
    imp(shattered)
    path = shattered.record(CODED)
    path.write_text(path.read_text(), encoding=encoding, newline="\r\n")
    opening = path.read_bytes()[:3]
    assert shattered.verify(write=True) == 0
    text = path.read_bytes().decode(encoding)
    assert path.read_bytes()[:3] == opening
    assert "hp = 8\r\n" in text
    assert text.count("\n") == text.count("\r\n")


def test_a_header_inside_a_string_is_text(shattered):
    imp(shattered)
    path = shattered.record(CODED + 'fight_caveat = """\n[code]\nis text"""\n')
    assert write(shattered, path)["fight_caveat"] == "[code]\nis text"


def test_a_faulty_file_is_not_written(shattered, capsys):
    imp(shattered)
    path = shattered.record(CODED + 'hp = "eight"\n')
    before = path.read_bytes()
    assert shattered.verify(write=True) == 1
    assert path.read_bytes() == before
    assert "hp: wrong type" in capsys.readouterr().out
