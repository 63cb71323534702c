"""`almanac release` on a toy game with two commits."""

import subprocess
from dataclasses import dataclass

import pytest
from fastapi.testclient import TestClient
from typer.testing import CliRunner

import rules
from rules import lineage
from rules.combat.modifiers import followed_modifiers, modifier_for
from rules.combat.ruleset import ruleset_for
from rules.engine import Rule, Sweep, Work, output
from rules.engine import rule as engine
from tests.verify.conftest import Toy, _toy
from wiki import compiler
from wiki.app import create_app
from wiki.cli import app
from wiki.compiler.faults import ContentError
from wiki.settings import Settings
from wiki.verify.release import draft, readers

pytestmark = pytest.mark.slow

OLD, NEW = "shattered-1", "shattered-3"
IMP = """class Imp extends Mob {
    { HP = HT = 8; }
    static final int BITE = 3;
    int bite() { return BITE; }
    int damageRoll() { return bite(); }
    void taunt() { say("Boo"); }
}"""
BAT = "class Bat extends Mob { { HP = HT = 5; flying = true; } float attackDelay() { return 2; } }"
WISP = 'class Wisp extends Mob { { HP = HT = 2; } void glow() { light(3, "pale", pos + 1); } }'
MOB = """class Mob extends Char {
    int EVASION, EXP = 1, maxLvl = 30;
    int EVASION(Char enemy) { return EVASION; }
    float attackDelay() { return 0.5f; }
}"""


@dataclass
class Game:
    toy: Toy

    def git(self, *arguments):
        who = ["-c", "user.name=Toy", "-c", "user.email=toy@example.org"]
        command = ["git", "-C", str(self.toy.checkout), *who, *arguments]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()

    def commit(self, *classes, delete=()):
        self.toy.java(*classes)
        for name in delete:
            (self.toy.checkout / "shattered" / f"{name}.java").unlink()
        self.git("add", "-A")
        self.git("commit", "--allow-empty", "--no-gpg-sign", "-m", "A release")
        return self.git("rev-parse", "HEAD")

    def write(self, name, front, prose="", edition=OLD):
        path = self.toy.content / edition / f"{name}.md"
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"+++\n{front}\n+++\n{prose}")
        return path

    def mob(self, name, front="", prose=""):
        head = f'name = "{name}"\nsummary = "A foe."\nsources = ["code:{name}.java"]\n'
        return self.write(f"mobs/{name.lower()}", f'{head}game_class = "{name}"\n{front}', prose)

    def page(self, slug, citation):
        front = f'name = "{slug}"\nsummary = "How it works."\nsources = ["code:{citation}"]'
        self.write(f"mechanics/{slug}", front)

    def run(self, *arguments, status=0):
        done = CliRunner().invoke(app, [*map(str, arguments), "--content", str(self.toy.content)])
        assert done.exit_code == status, (done.output, done.exception)
        return done.output

    def release(self, status=0, checkout=None, edition=NEW, parent=OLD):
        checkout = checkout or self.toy.checkout
        return self.run("release", edition, checkout, "--parent", parent, status=status)

    def left(self, edition=NEW):
        return compiler.check(self.toy.content).worklists[edition].left

    def record(self, slug, kind="mobs"):
        return compiler.check(self.toy.content).by_kind[NEW, kind].get(slug)

    def files(self):
        found = self.toy.content.rglob("*")
        return {path: path.read_bytes() if path.is_file() else None for path in found}

    def client(self):
        database = self.toy.content.parent / "toy.db"
        compiler.build(self.toy.content, database)
        return TestClient(create_app(Settings(database)))


@pytest.fixture(autouse=True)
def _own_lineage(monkeypatch):
    monkeypatch.setattr(lineage, "_PARENTS", dict(lineage._PARENTS))
    monkeypatch.setattr(engine, "_REGISTRY", dict(engine._REGISTRY))


@pytest.fixture
def game(tmp_path):
    game = Game(_toy("shattered", tmp_path))
    game.git("init")
    first = game.commit(IMP, BAT, WISP)
    settings = game.toy.content / OLD / "edition.toml"
    lines = settings.read_text().splitlines()
    lines = [f'commit = "{first}"' if line.startswith("commit") else line for line in lines]
    settings.write_text("\n".join(lines))
    game.mob("Imp", "hp = 8", "It fears the [[mobs/wisp]].")
    game.mob("Bat", "hp = 5", "It flaps.")
    game.mob("Wisp", "hp = 2")
    return game


def test_comments_imports_layout_and_order_change_nothing(game):
    game.commit(
        """import java.util.List; /* 2026 */
        class Bat extends Mob {
            @Override
            float attackDelay() {
                return 2; // slow
            }
            { HP=HT=5; flying=true; }
        }"""
    )
    game.release()
    assert not game.left()
    assert not (game.toy.content / NEW / "mobs").exists()
    bat = game.record("bat")
    assert (bat.readings["code"]["hp"], bat.prose) == (5, "It flaps.")
    assert bat.header.sources == ["code:Bat.java"]


def test_a_changed_stat_is_brought_in_and_marked_until_confirmed(game):
    game.commit(IMP.replace("HT = 8", "HT = 12"))
    game.release()
    assert list(game.left()) == ["mobs/imp"]
    diff = (game.toy.content / NEW / ".worklist/mobs/imp.diff").read_text()
    assert "-{ HP = HT = 8; }\n+{ HP = HT = 12; }" in diff
    assert diff in game.run("worklist", NEW, "mobs", "--diff", game.toy.checkout)
    assert f"{NEW}: 1 not yet checked (mobs 1)." in game.run("check")
    client = game.client()
    imp = client.get(f"/api/v1/{NEW}/mobs/imp").json()
    assert (imp["hp"], imp["unchecked"]["last_checked"]) == (12, OLD)
    assert "not yet checked for this version" in client.get(f"/{NEW}/mobs/imp").text
    assert "not yet checked" not in client.get(f"/{NEW}/mobs/bat").text
    assert client.get(f"/api/v1/{OLD}/mobs/imp").json()["unchecked"] is None

    game.write("mobs/imp", 'hp = 12\nchanges = ["It taunts less."]', edition=NEW)
    game.run("confirm", NEW, "mobs/imp", "--note", 'Only "HP".')
    assert "not yet checked" not in game.run("check")
    client = game.client()
    assert client.get(f"/api/v1/{NEW}/mobs/imp").json()["unchecked"] is None
    (changed,) = client.get(f"/api/v1/{NEW}/changes").json()["changed"]
    assert [(c["field"], c["before"], c["after"]) for c in changed["changes"]] == [("hp", 8, 12)]
    assert changed["notes"] == ["It taunts less."]
    for page in ("changes", "changes/mobs"):
        assert "It taunts less." in client.get(f"/{NEW}/{page}").text
    assert f"/{NEW}/changes/mobs#mobs-imp" in client.get(f"/{NEW}/mobs/imp").text


@pytest.mark.parametrize(
    ("source", "listed"),
    [
        (IMP.replace("Boo", "Hah"), {"taunting"}),
        (IMP.replace('"Boo"', '"B oo"'), {"taunting"}),
        (IMP.replace("BITE = 3", "BITE = 4"), {"biting"}),
        (MOB, {"haste"}),
    ],
)
def test_a_cited_method_is_compared_with_what_it_uses_and_inherits(game, source, listed):
    game.page("biting", "Imp.java#damageRoll")
    game.page("taunting", "Imp.java#taunt")
    game.page("haste", "Imp.java#attackDelay")
    game.page("flapping", "Bat.java#attackDelay")
    game.commit(source)
    game.release()
    assert {task.slug for task in game.left().values() if task.kind == "mechanics"} == listed


def test_a_cited_method_of_a_nameless_class_is_compared(game):
    trick = "class Trick { Task task = new Task() { void finish(int hits) { hurt(2); } }; }"
    settings = game.toy.content / OLD / "edition.toml"
    settings.write_text(settings.read_text().replace(game.git("rev-parse", "HEAD"), "LATER"))
    settings.write_text(settings.read_text().replace("LATER", game.commit(trick)))
    game.page("finishing", "Trick.java#finish")
    game.commit(trick.replace("hurt(2)", "hurt(3)"))
    game.release()
    assert "mechanics/finishing" in game.left()


def test_a_citation_of_a_method_that_is_gone_becomes_one_of_its_file(game):
    game.page("taunting", "Imp.java#taunt")
    game.commit(IMP.replace("taunt", "jeer"))
    game.release()
    assert "mechanics/taunting" in game.left()
    sources = game.client().get(f"/api/v1/{NEW}/mechanics/taunting").json()["sources"]
    assert [source["place"] for source in sources] == ["Imp.java"]


def test_an_inherited_change_can_be_settled_once_for_all_heirs(game):
    game.page("foes", "Mob.java")
    game.commit(MOB)
    game.release()
    # The bat replaces the method that changed.
    assert set(game.left()) == {"mobs/imp", "mobs/wisp", "mechanics/foes"}
    game.run("confirm", NEW, "shared/Mob")
    assert set(game.left()) == {"mechanics/foes"}


def test_added_removed_and_renamed_classes(game):
    gnat = "class Gnat extends Mob { int buzz(int loud) { return loud * loud; } }"
    game.commit(BAT.replace("Bat", "Flitter"), gnat, delete=["Bat", "Wisp"])
    game.release()
    assert set(game.left()) == {"mobs/bat", "removed/mobs/wisp", "new/mobs/Gnat"}
    bat = game.record("bat")
    assert bat.readings["code"]["game_class"] == "Flitter"
    assert bat.header.sources == ["code:Flitter.java"]
    assert game.record("wisp") is None
    assert game.record("imp").prose == f"It fears the [[{OLD}/mobs/wisp]]."
    front = 'name = "Gnat"\nsummary = "New."\nsources = ["code:Gnat.java"]\ngame_class = "Gnat"'
    game.write("mobs/gnat", front, edition=NEW)
    assert "new/mobs/Gnat" not in game.left()


def test_links_and_rows_follow_a_new_slug_or_a_removal(game):
    for name in ("Fang", "Wing"):
        front = f'name = "{name}"\nsummary = "Loot."\ncategory = "other"'
        game.write(f"items/{name.lower()}", f'{front}\nsources = ["code:Item.java"]')
    game.mob("Bat", 'drops = [{ item = "fang" }, { item = "wing" }]', "See [[items/fang|this]].")
    game.commit()
    game.release()
    game.write("items/tooth", 'was = "fang"\nname = "Tooth"', edition=NEW)
    game.write("items/wing", "removed = true", edition=NEW)
    bat = game.record("bat")
    assert [row["item"] for row in bat.readings["code"]["drops"]] == ["tooth"]
    assert bat.prose == "See [[items/tooth|this]]."
    assert game.record("fang", "items") is game.record("wing", "items") is None
    assert game.left()["mobs/bat"].remarks == ("It named items/wing, which is gone.",)


def test_links_follow_a_record_whose_old_slug_is_taken(game):
    front = 'name = "Fang"\nsummary = "Loot."\ncategory = "other"\nsources = ["code:Item.java"]'
    game.write("items/fang", front)
    game.mob("Bat", 'drops = [{ item = "fang" }]', "See [[items/fang]].")
    game.commit()
    game.release()
    game.write("items/canine", 'was = "fang"\nname = "Canine"', edition=NEW)
    game.write("items/fang", f"inherits = false\n{front}", edition=NEW)
    bat = game.record("bat")
    assert [row["item"] for row in bat.readings["code"]["drops"]] == ["canine"]
    assert bat.prose == "See [[items/canine]]."
    client = game.client()
    assert client.get(f"/api/v1/{NEW}/mobs/bat").json()["history"] == []
    assert client.get(f"/api/v1/{NEW}/items/fang").json()["versions"] == []


def test_a_renamed_record_in_the_words_of_a_row_is_no_change(game):
    front = 'name = "Fang"\nsummary = "Loot."\ncategory = "other"\nsources = ["code:Item.java"]'
    game.write("items/fang", front)
    game.mob("Bat", 'defenses = [{ what = "Fang" }, { what = "Fire" }]')
    game.commit()
    game.release()
    game.write("items/fang", 'name = "Canine"', edition=NEW)
    game.write("mobs/bat", 'defenses = [{ what = "Canine" }]', edition=NEW)
    changed = game.client().get(f"/api/v1/{NEW}/changes").json()["changed"]
    rows = [c for each in changed for c in each["changes"] if c["field"] == "defenses"]
    assert [row["about"] for row in rows] == ["Fire"]


def test_later_edits_to_the_parent(game):
    game.commit(IMP.replace("Boo", "Hah"))
    game.release()
    game.run("confirm", NEW, "mobs/imp")
    game.mob("Bat", "hp = 6")
    game.mob("Imp", "hp = 8", "Reworded.")
    assert game.record("bat").readings["code"]["hp"] == 6
    assert not game.left()
    game.page("taunting", "Imp.java#taunt")
    game.page("biting", "Imp.java#bite")
    game.mob("Imp", "hp = 8\nexp = 4")
    assert set(game.left()) == {"mechanics/taunting", "mobs/imp"}


def test_a_slip_in_the_parent_is_no_change_in_the_game(game):
    game.mob("Bat", "hp = 50")
    game.commit(IMP.replace("Boo", "Hah"))
    before = game.files()
    game.release()
    assert not (game.toy.content / NEW / "mobs").exists()
    assert before.items() <= game.files().items()


def test_a_grandchild_names_the_last_version_that_was_checked(game):
    game.commit(IMP.replace("Boo", "Hah"))
    game.release()
    game.commit(BAT.replace("HT = 5", "HT = 7"))
    game.release(edition="shattered-4", parent=NEW)
    last = {name: task.last_checked for name, task in game.left("shattered-4").items()}
    assert last == {"mobs/imp": OLD, "mobs/bat": NEW}
    game.run("confirm", NEW, "mobs/imp")
    assert set(game.left("shattered-4")) == {"mobs/bat"}


def test_a_second_run_keeps_every_edit(game):
    game.commit(IMP.replace("HT = 8", "HT = 12"), BAT.replace("HT = 5", "HT = 7"))
    game.release()
    first = game.files()
    game.release()
    assert game.files() == first
    edited = game.write("mobs/imp", "# Measured.\nhp = 13", "Mine.", NEW)
    text = edited.read_text()
    game.run("confirm", NEW, "mobs/imp")
    assert "kept hp, though the code reads otherwise" in game.release()
    assert edited.read_text() == text
    assert set(game.left()) == {"mobs/bat"}


def test_an_edition_that_has_files_keeps_its_slugs(game):
    commit = game.commit()
    (game.toy.content / NEW).mkdir()
    settings = (game.toy.content / OLD / "edition.toml").read_text().partition("[documents")[0]
    settings = settings.replace(game.git("rev-parse", "HEAD~"), commit)
    (game.toy.content / NEW / "edition.toml").write_text(f'{settings}parent = "{OLD}"\n')
    front = 'name = "Flapper"\nsummary = "Brief."\nsources = ["code:Bat.java"]'
    game.write("mobs/flapper", front, edition=NEW)
    game.release()
    flapper = game.record("flapper")
    assert (flapper.predecessor, flapper.readings["code"]["hp"]) == ("bat", 5)
    assert flapper.readings["code"]["summary"] == "Brief."
    assert game.record("bat") is None


def test_a_wrong_checkout_changes_nothing(game, tmp_path):
    before = game.files()
    assert "is at the commit of" in game.release(2)
    game.commit(MOB)
    assert "is not a folder" in game.release(2, tmp_path / "nowhere")
    assert "not the top folder" in game.release(2, game.toy.checkout / "shattered")
    assert "No edition 'shattered-0'" in game.release(2, parent="shattered-0")
    assert "cannot follow" in game.release(2, edition="../sps-3")
    game.git("clone", "--depth=1", game.toy.checkout.as_uri(), str(tmp_path / "shallow"))
    assert "lacks commit" in game.release(2, tmp_path / "shallow")
    game.toy.java(IMP.replace("HT = 8;", "HT = ;"))
    assert "not committed" in game.release(2)
    game.commit()
    assert "not valid Java" in game.release(2)
    assert game.files() == before


def test_an_interrupted_run_changes_nothing(game, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    game.commit(IMP.replace("HT = 8", "HT = 12"), BAT.replace("HT = 5", "HT = 7"))
    before = game.files()
    with monkeypatch.context() as patch:
        patch.setitem(readers.READERS, "more", interrupt)
        game.release(130)
    assert game.files() == before

    game.release()
    for path in (game.toy.content / NEW / "mobs").iterdir():
        path.unlink()
    before, put = game.files(), draft._put
    saves = iter([put, interrupt])
    monkeypatch.setattr(draft, "_put", lambda *arguments: next(saves, put)(*arguments))
    game.release(130)
    assert game.files() == before


def test_verify_writes_into_a_carried_record(game):
    game.commit()
    game.release()
    game.toy.java(BAT.replace("HT = 5", "HT = 7"))
    game.run("verify", NEW, game.toy.checkout, "--write")
    assert game.record("bat").readings["code"]["hp"] == 7


def test_an_unknown_entry_confirms_nothing(game):
    game.commit(IMP.replace("Boo", "Hah"))
    game.release()
    assert "mobs/ipm" in game.run("confirm", NEW, "mobs/imp", "mobs/ipm", status=2)
    assert set(game.left()) == {"mobs/imp"}


def test_a_comparison_of_other_commits_is_a_fault(game):
    commit = game.commit()
    game.release()
    settings = game.toy.content / NEW / "edition.toml"
    settings.write_text(settings.read_text().replace(commit, "f" * 40))
    with pytest.raises(ContentError, match="compares other commits"):
        game.left()


@dataclass(frozen=True)
class Bite:
    damage: int = output("Damage", main=True)


def _declare(slug, method, **more):
    def bite(work: Work) -> Bite:
        return Bite(3 if work.edition == OLD else 0)

    words = dict.fromkeys(("title", "summary", "group", "formula"), slug)
    cited = {"record": "mobs/imp", "sources": (f"code:Imp.java#{method}",)}
    rest = {"editions": (OLD,), "sweep": Sweep("", (), ()), "examples": ()}
    return Rule(slug=slug, **words, **cited, **rest, **more).declare(bite)


def test_rules_follow_the_parent_and_warn_until_confirmed(game):
    _declare("bite", "damageRoll")
    _declare("taunt", "taunt")
    _declare("dropped", "bite", not_in=(NEW,))
    game.commit(IMP.replace("BITE = 3", "BITE = 1 + 2"))
    game.release()
    assert set(game.left()) == {"mobs/imp", "rules/bite"}
    assert set(rules.rules_for(NEW)) == {"bite", "taunt"}
    assert rules.run(NEW, "bite").result == {"damage": 3}
    client = game.client()
    (warning,) = client.get(f"/api/v1/{NEW}/rules/bite").json()["warnings"]
    assert "not yet checked for this version" in warning
    assert client.get(f"/api/v1/{NEW}/rules/taunt").json()["warnings"] == []
    game.run("confirm", NEW, "rules/bite")
    assert game.client().get(f"/api/v1/{NEW}/rules/bite").json()["warnings"] == []


def test_a_follower_has_the_formulas_ruleset_and_modifiers_of_its_own_parent():
    old, new, ring = "shattered-1.3.1", "shattered-1.3.2", "items.rings.RingOfAccuracy"
    lineage.follow(new, old)
    answers = [rules.run(each, "ring-of-force").result for each in (new, old)]
    assert answers[0] == answers[1]
    assert ruleset_for(Work(new, "code")) is ruleset_for(Work(old, "code"))
    assert modifier_for(new, ring) is modifier_for(old, ring) is not None
    assert ring in followed_modifiers(new)
    with pytest.raises(ValueError, match="cannot follow"):
        lineage.follow(old, new)
