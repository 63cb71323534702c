import pytest

from tests.sample import MOTH, edit
from wiki import compiler
from wiki.compiler.faults import ContentError


def faults(content):
    with pytest.raises(ContentError) as raised:
        compiler.check(content)
    return raised.value.faults


def scaled(terms):
    return f'scaling = [{{ stat = "evasion", base = 5, {terms} }}]'


@pytest.mark.parametrize(
    ("old", "new", "field", "problem", "suggestion"),
    [
        ("hp = 6", "hpp = 6", "hpp", "unknown key", "'hp'"),
        ("hp = 6", 'hp = "6"', "hp", "wrong type", "whole number"),
        ("hp = 6", "hp = 6.5", "hp", "wrong type", "whole number"),
        ("hp = 6", f"hp = {2**63}", "hp", "too large", "stop at"),
        ("hp = 6", 'role = "bos"', "role", "bad value", "'boss'"),
        ("hp = 6", "hp = -5", "hp", "negative", "1 or more"),
        ("hp = 6", "exp = -5", "exp", "negative", "0 or more"),
        ("hp = 6", "attack_speed = 0", "attack_speed", "too small", "0.01 or more"),
        ("hp = 6", "damage_max = 7000000", "damage_max", "too large", "10,000"),
        ("hp = 6", "damage_min = 7\ndamage_max = 0", "damage_min", "above the maximum", "Correct"),
        ("hp = 6", "armor_rolls = [{ low = 2, high = 1 }]", "armor_rolls[0].low", "above", "two"),
        ("hp = 6", scaled("roll_min = 2, roll_max = 0"), "scaling[0].roll_min", "above", "Correct"),
        ("hp = 6", scaled("roll_min = 2"), "scaling[0]", "half a roll", "both"),
        ("hp = 6", scaled("divided_by = 0"), "scaling[0].divided_by", "too small", "1 or more"),
        (
            "hp = 6",
            scaled('variable = "depth", times = -9'),
            "scaling[0]",
            "-4 is negative",
            "0 or",
        ),
        (
            "hp = 6",
            scaled('variable = "gold", times = -1'),
            "scaling[0]",
            "-95 is negative",
            "0 or",
        ),
        ("Swat it", "<!-- to do -->\nSwat it", "prose", "HTML comment", "# comment"),
        ("Swat it", "exp = 3\n\nSwat it", "prose", "`exp = 3` stands below", "above it"),
        ("Swat it", "[code]\n\nSwat it", "prose", "`[code]` stands below", "above it"),
        pytest.param("Swat", "[" * 200_000, "prose", "more than 500", "Remove", id="brackets"),
        ("hp = 6", "damage_min = 9\ndamage_max = 8", "damage_min", "above the maximum", "Correct"),
        ("hp = 6", "hp = ", "front matter", "line 6", "quotes"),
        ("speed = 1.5", "speed = nan", "speed", "wrong type", "finite"),
        ("chance = 0.5", "chance = 50", "drops[0].chance", "no chance", "0.25"),
        ('floor = "1"', 'floor = "1", wen = 2', "spawns[0].wen", "unknown key", "floor"),
        ('"cooks-knife"', '"cook-knife"', "drops.item", "dangling reference", "'cooks-knife'"),
        ("[[items/cooks-knife", "[[items/cook-knife", "prose", "dangling wiki", "'cooks-knife'"),
        ("[[items/cooks-knife", "[[cooks-knife", "prose", "dangling wiki", "[[kind/slug]]"),
        ('sources = ["manual#Moth"]', "", "sources", "missing source", "sources ="),
        ("manual#Moth", "manul#Moth", "sources", "unknown source", "'manual'"),
        ("manual#Moth", "manual", "sources", "names no place", "#Section"),
        ("speed = 2", "sped = 2", "code.sped", "unknown key", "'speed'"),
        ("Swat it", "```rule\nnope a=1,2\n```\n", "prose", "no rule 'nope'", "none"),
        ('summary = "It eats the cook\'s coat."', "", "summary", "missing", "summary ="),
    ],
)
def test_a_fault_names_its_file_field_and_remedy(content, old, new, field, problem, suggestion):
    edit(content, MOTH, old, new)
    (fault,) = faults(content)
    assert (fault.file, fault.field) == (MOTH, field)
    assert problem in fault.problem
    assert suggestion in fault.suggestion


def test_one_run_reports_every_fault_of_every_file(content):
    edit(content, MOTH, "hp = 6", 'hp = "six"\nsped = 1')
    edit(content, MOTH, 'floor = "1"', 'floor = "7"')
    edit(content, MOTH, "[[items/cooks-knife", "[[items/spoon")
    edit(content, "toy-1/mobs/slug.md", 'sources = ["code:Slug.java"]', "")
    found = {(fault.file, fault.field) for fault in faults(content)}
    assert found >= {
        (MOTH, "hp"),
        (MOTH, "sped"),
        (MOTH, "spawns.floor"),
        (MOTH, "prose"),
        ("toy-1/mobs/slug.md", "sources"),
    }


def test_a_file_without_a_required_key_is_still_checked(content):
    edit(content, MOTH, 'name = "Moth"', "")
    edit(content, MOTH, 'floor = "1"', 'floor = "7"')
    assert {fault.field for fault in faults(content) if fault.file == MOTH} == {
        "name",
        "spawns.floor",
    }


def test_a_difference_in_the_code_needs_a_source(content):
    edit(content, MOTH, 'source = "code:Moth.java#init"', "")
    assert {fault.field for fault in faults(content)} == {"code.speed", "code.drops"}


def test_a_key_below_a_claim_is_not_swallowed(content):
    claim = '[[claims]]\nfield = "hp"\nvalue = 5\nsource = "manual#A"\nnote = "B."\nexp = 3\n[code]'
    edit(content, MOTH, "[code]", claim)
    (fault,) = faults(content)
    assert fault.field == "claims[0].exp"
    assert "above the first [table]" in fault.suggestion


def test_two_files_cannot_share_a_slug(content):
    (content / "toy-1/mobs/moth copy.md").write_text((content / MOTH).read_text())
    assert any("duplicate slug 'moth'" in fault.problem for fault in faults(content))


def test_a_misnamed_folder_and_a_missing_one_are_reported(content, tmp_path):
    (content / "toy-1/mob").mkdir()
    assert "'mobs'" in faults(content)[0].suggestion
    assert faults(tmp_path / "nowhere")[0].problem == "no editions found"


def test_a_parent_must_exist(content):
    edit(content, "toy-2/edition.toml", 'parent = "toy-1"', 'parent = "toy-2"')
    assert faults(content)[0].field == "parent"


@pytest.mark.parametrize(
    ("line", "problem"), [("delay = 0", "too small"), ("surprise_bonus = 75", "no share")]
)
def test_a_weapon_keeps_to_its_bounds(content, line, problem):
    edit(content, "toy-1/items/cooks-knife.md", "tier = 1", line)
    (fault,) = faults(content)
    assert problem in fault.problem


def test_prose_may_speak_of_keys_and_comments_in_code(content):
    edit(content, MOTH, "Swat it", "`<!--`\n`hp = 6`\nspeed = 2 × its size\n\nSwat it")
    assert len(compiler.check(content).records()) == 6


@pytest.mark.parametrize(
    ("place", "suggestion"),
    [("slug.md", "<kind>"), ("toy-1/slug.md", "<kind>"), ("toy-1/items/slug.md", "mobs/")],
)
def test_a_record_in_the_wrong_folder_is_reported(content, place, suggestion):
    edit(content, "toy-1/mobs/slug.md", "hp = 9", "hp = 9\nexp = 1")
    (content / "toy-1/mobs/slug.md").rename(content / place)
    (fault,) = faults(content)
    assert fault.file == place
    assert suggestion in fault.suggestion


def test_a_folder_that_cannot_be_read_is_named(content, tmp_path, monkeypatch):
    def refuse(folder):
        raise PermissionError(13, "Permission denied", str(folder))

    monkeypatch.setattr("pathlib.Path.iterdir", refuse)
    assert str(faults(content)[0]).startswith(f"{content}: file: cannot be read (Permission")
    with pytest.raises(ContentError):
        compiler.build(content, tmp_path / "data.db")
