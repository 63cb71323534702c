import pytest

from wiki.verify.command import run

IMP = "class Imp extends Mob { { HT = 8; baseSpeed = 2 / 3f; } }"
FRONT = """name = "Imp"
summary = "Small."
sources = ["code:Imp.java"]
game_class = "Imp"
attacks = false
hp = 8
evasion = 0
armor_min = 0
armor_max = 0
exp = 1
max_level = 30
speed = 0.667
flying = false
"""


@pytest.fixture
def toy(shattered):
    shattered.java(IMP)
    shattered.record(FRONT)
    return shattered


def test_agreement(toy, capsys):
    assert toy.verify() == 0
    totals = "records 1; agrees 8, differs 0, missing here 0, cannot be read 0"
    assert totals in capsys.readouterr().out


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("hp = 8", "hp = 9", "shattered-1/mobs/imp.md: hp: 9 here, 8 in Imp.java"),
        ("hp = 8\n", "", "Missing here:\n  shattered-1/mobs/imp.md: hp\n"),
        ("hp = 8", 'hp = 8\ntypes = ["boss"]', 'types: ["boss"] here, nothing in'),
        ('= "Imp"\nattacks', '= "Gone"\nattacks', "the checkout has no class Gone"),
        ("hp = 8", "hp = ", "Not compared, because of a fault"),
    ],
)
def test_a_mismatch_fails_and_changes_nothing(toy, capsys, old, new, message):
    path = toy.record(FRONT.replace(old, new))
    before = path.read_bytes()
    assert toy.verify() == 1
    assert message in capsys.readouterr().out
    assert path.read_bytes() == before
    assert not (toy.content / "shattered-1/verified.toml").exists()


def test_the_code_basis_is_what_is_compared(toy):
    toy.record(FRONT.replace("hp = 8", "hp = 9") + '[code]\nsource = "code:Imp.java"\nhp = 8\n')
    assert toy.verify() == 0


def test_a_record_that_the_code_lacks_is_skipped(toy):
    toy.record(FRONT.replace("hp = 8", "hp = 9") + "[code]\nexists = false\n")
    assert toy.verify() == 0


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        (IMP.replace("8", "Dungeon.seed"), "hp: depends on Dungeon.seed"),
        ("class Imp extends Item {}", "Imp is not a kind of Mob"),
        ("class Imp extends Mob { { f(); } void f() { f(); } }", "calls nest too deeply"),
    ],
)
def test_what_cannot_be_read_is_listed_and_passes(toy, capsys, source, reason):
    toy.java(source)
    assert toy.verify() == 0
    assert reason in capsys.readouterr().out


def test_classes_without_a_record_are_information(toy, capsys):
    toy.java("class Ogre extends Mob {}", "abstract class Beast extends Mob {}", "class Bad {")
    stale = toy.checkout / "shattered/change"
    stale.mkdir()
    (stale / "Relic.java").write_bytes((toy.checkout / "shattered/Ogre.java").read_bytes())
    assert toy.verify() == 0
    out = capsys.readouterr().out
    assert "\n  Ogre\n" in out
    assert "Beast" not in out
    assert "change." not in out
    assert "Bad.java, line 2: not valid Java" in out


def test_faults_elsewhere_are_not_its_business(toy, capsys):
    toy.record("not toml\n", file="effects/odd.md")
    assert toy.verify() == 0
    assert "odd.md" not in capsys.readouterr().out


def test_another_commit_is_pointed_out(toy, capsys):
    (toy.checkout / ".git").mkdir()
    (toy.checkout / ".git/HEAD").write_text("b" * 40 + "\n")
    assert toy.verify() == 0
    assert "is at bbbbbbbbbb, but shattered-1 cites aaaaaaaaaa" in capsys.readouterr().out


def test_an_unparsable_file_stops_the_run_before_any_write(toy, capsys):
    path = toy.record(FRONT.replace("hp = 8\n", ""))
    toy.java("class Mob extends Char {\n\nint f( {}\n}")
    assert toy.verify(write=True) == 2
    assert capsys.readouterr().err == "Mob.java, line 4: not valid Java.\n"
    assert "hp" not in path.read_text()


def test_wrong_arguments(toy, sps, tmp_path, capsys):
    for edition, checkout, content, message in [
        ("shattered-1", tmp_path / "nowhere", toy.content, "is not a folder"),
        ("shattered-1", tmp_path, toy.content, "has no Java files in shattered"),
        ("shattered-1", sps.checkout, toy.content, "holds Toy sps, not Toy shattered"),
        ("shatered-1", toy.checkout, toy.content, "shattered-1"),
        ("shattered-1", toy.checkout, tmp_path / "nowhere", "no editions found"),
    ]:
        assert run(edition, checkout, content, False) == 2
        assert message in capsys.readouterr().err
