import pytest

from wiki.verify.catalog import read_catalog
from wiki.verify.games import GAMES

PACKAGE = GAMES["shattered"].package
TALENT = f"""import {PACKAGE}.actors.hero.abilities.*;
enum Talent {{
    GRIT(0), POISE(1), FURY(2, 3), SOAR(3, 4), UNUSED(4);
    int maxPoints;
    Talent(int icon) {{ this(icon, 2); }}
    Talent(int icon, int maxPoints) {{ this.maxPoints = maxPoints; }}
    int maxPoints() {{ return maxPoints; }}
    static void grow(ArrayList<LinkedHashMap<Talent, Integer>> tree) {{
        while (tree.size() < 4) tree.add(new LinkedHashMap<>());
    }}
    static void initClassTalents(HeroClass cls, ArrayList<LinkedHashMap<Talent, Integer>> tree) {{
        grow(tree);
        ArrayList<Talent> row = new ArrayList<>();
        switch (cls) {{
            case KNIGHT: Collections.addAll(row, GRIT); break;
            default: tree.get(1).put(POISE, 0);
        }}
        for (Talent talent : row) tree.get(0).put(talent, 0);
    }}
    static void initSubclassTalents(HeroSubClass cls, ArrayList<LinkedHashMap> tree) {{
        if (cls == HeroSubClass.NONE) return;
        grow(tree);
        tree.get(2).put(FURY, 0);
    }}
    static void initArmorTalents(ArmorAbility ability, ArrayList<LinkedHashMap> tree) {{
        grow(tree);
        for (Talent talent : ability.talents()) tree.get(3).put(talent, 0);
    }}
}}"""
JOURNAL = """enum Catalog {
    GEAR, MEALS;
    final LinkedHashMap<Class<?>, Boolean> seen = new LinkedHashMap<>();
    Collection<Class<?>> items() { return seen.keySet(); }
    void add(Class<?>... items) { for (Class<?> item : items) seen.put(item, false); }
    static {
        GEAR.add(Loot.ARMS.classes);
        MEALS.add(Food.class, Wand.class);
    }
}"""
GAME = {
    "": [
        """enum Loot {
            ARMS;
            Class<?>[] classes;
            static { ARMS.classes = new Class<?>[]{ Weapon.class, Armor.class }; }
        }""",
        "class Challenges { static final int DARK = 1, MAX = 1; static int[] MASKS = { DARK }; }",
    ],
    "journal": [JOURNAL],
    "actors.hero": [TALENT, "enum HeroClass { KNIGHT, BARD }", "enum HeroSubClass { NONE, DUKE }"],
    "actors.hero.abilities": [
        "abstract class ArmorAbility {}",
        f"""import {PACKAGE}.actors.hero.Talent;
        class Leap extends ArmorAbility {{
            Talent[] talents() {{ return new Talent[]{{ Talent.SOAR }}; }}
        }}""",
    ],
    "actors.hero.spells": [
        """abstract class ClericSpell {
            static ArrayList<ClericSpell> getAllSpells() {
                ArrayList<ClericSpell> all = new ArrayList<>();
                all.add(Glow.INSTANCE);
                return all;
            }
        }""",
        "class Glow extends ClericSpell { static final Glow INSTANCE = new Glow(); }",
    ],
    "actors.buffs": ["abstract class ChampionEnemy { static class Huge extends ChampionEnemy {} }"],
    "levels.rooms.special": [
        "abstract class SpecialRoom {}",
        "class Pantry extends SpecialRoom { static class Shelf {} }",
    ],
}


@pytest.fixture
def toy(shattered):
    for package, classes in GAME.items():
        shattered.java(*classes, package=package)
    return shattered


def test_the_catalog_is_read_from_the_checkout(toy):
    catalog = read_catalog(GAMES["shattered"], toy.sources())
    assert catalog.unreadable == {}
    assert catalog.lists == {
        "journal": ["Weapon", "Armor", "Food", "Wand"],
        "classes": ["actors.hero.HeroClass.KNIGHT", "actors.hero.HeroClass.BARD"],
        "subclasses": ["actors.hero.HeroSubClass.DUKE"],
        "talents": [f"actors.hero.Talent.{name}" for name in ("GRIT", "POISE", "FURY", "SOAR")],
        "armor abilities": ["actors.hero.abilities.Leap"],
        "spells": ["actors.hero.spells.Glow"],
        "challenges": ["Challenges.DARK"],
        "champions": ["actors.buffs.ChampionEnemy.Huge"],
        "special rooms": ["levels.rooms.special.Pantry"],
    }


def test_gaps_are_listed_for_information(toy, capsys):
    toy.entry("items/bread", "Food")
    toy.entry("items/stick", "Wand", "[code]\nexists = false")
    assert toy.verify() == 0
    out = capsys.readouterr().out
    assert "  journal: Wand\n" in out
    assert "journal: Food" not in out
    assert "Catalog: listed 16, without a record 15." in out


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("Wand.class", "Gone.class", "depends on Gone"),
        ("MEALS.add", "if (Dungeon.seed > 0) MEALS.add", "depends on Dungeon.seed"),
        ("GEAR.add", "Loot.ARMS.classes[0] = Item.class; GEAR.add", "is changed by"),
        ("static {", "static {{", "journal/Catalog.java"),
    ],
)
def test_a_list_that_cannot_be_followed_is_not_taken_for_short(toy, capsys, old, new, reason):
    toy.java(JOURNAL.replace(old, new), package="journal")
    assert toy.verify() == 0
    assert f"that cannot be read:\n  journal: {reason}" in capsys.readouterr().out


def talent(toy, name, tier, points):
    front = f"tier = {tier}\nmax_points = {points}"
    toy.entry(f"talents/{name.lower()}", f"actors.hero.Talent.{name}", front)


def test_talents_agree(toy, capsys):
    for row in [("GRIT", 1, 2), ("POISE", 2, 2), ("FURY", 3, 3), ("SOAR", 4, 4), ("UNUSED", 1, 2)]:
        talent(toy, *row)
    assert toy.verify() == 0
    out = capsys.readouterr().out
    assert "records 5; agrees 9, differs 0, missing here 0, cannot be read 1" in out
    assert "unused.md: tier: stands in 0 tiers" in out


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (("FURY", 2, 3), "tier: 2 here, 3 in actors/hero/Talent.java"),
        (("FURY", 3, 2), "max_points: 2 here, 3 in actors/hero/Talent.java"),
        (("GONE", 1, 2), "the checkout has no class actors.hero.Talent.GONE"),
    ],
)
def test_a_talent_differs(toy, capsys, row, message):
    talent(toy, *row)
    assert toy.verify() == 1
    assert message in capsys.readouterr().out


def test_no_tier_is_read_from_trees_that_cannot_be_followed(toy, capsys):
    toy.java(TALENT.replace("switch (cls)", "switch (Dungeon.seed)"), package="actors.hero")
    talent(toy, "GRIT", 3, 2)
    assert toy.verify() == 0
    assert "grit.md: tier: " in capsys.readouterr().out.partition("Cannot be read:")[2]
