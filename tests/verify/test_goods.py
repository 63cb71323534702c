import tomllib

import pytest

from wiki.verify.games import GAMES
from wiki.verify.goods import read_goods
from wiki.verify.java.values import Unknown

TONIC = """class Tonic extends Item {
    { quantity = 3; }
    int value() { return isKnown() ? 40 * quantity : 5; }
    int price() { return 70; }
    int energyVal() { return (int) (12 * (quantity / 5f)); }
}"""


def read(toy, source):
    toy.java(source)
    cls = toy.sources().find(source.split()[1])
    readings = read_goods(cls, GAMES[toy.game]).items()
    return {name: "?" if isinstance(r.value, Unknown) else r.value for name, r in readings}


def test_worth_is_that_of_one_identified_item(shattered, sps):
    assert read(shattered, TONIC) == {"value": 40, "energy_value": 2, "satiety": "?"}
    assert read(sps, TONIC) == {"value": 70, "satiety": "?"}


def test_a_relic_is_priced_with_its_enchantment(sps):
    body = "extends Item { Buff enchantment; int price() { return enchantment == null ? 2 : 3; } }"
    assert read(sps, f"class Club {body}")["value"] == 2
    assert read(sps, f"class RelicMeleeWeapon {body}")["value"] == 3


def test_what_a_shop_refuses_is_worth_nothing(sps):
    window = """class WndTradeItem {
        void sell(Item item) {
            if (item instanceof Wand || item instanceof Food) { return; }
            if (item instanceof Tonic) { cheer(); }
        }
    }"""
    sps.java(window, package="windows")
    assert read(sps, "class Pie extends Food { int price() { return 9; } }")["value"] == 0
    assert read(sps, TONIC)["value"] == 70


@pytest.mark.parametrize(
    ("filling", "value"),
    [
        ("plain.put(Rare.class, Tonic.class);", 4),
        ("if (Dungeon.seed > 0) plain.put(Rare.class, Tonic.class);", "?"),
        ("plain.put(Rare.class, Tonic.class); Library.shuffle(plain);", "?"),
        ("plain.put(Rare.class, Tonic.class); plain.put(Dungeon.seed, Item.class);", "?"),
        ("plain.put(Rare.class, Tonic.class); plain.remove(Rare.class);", "?"),
    ],
)
def test_worth_through_a_static_table(shattered, filling, value):
    shattered.java("class Tonic extends Item { int value() { return 3; } }")
    source = f"""class Rare extends Item {{
        static final HashMap<Class<?>, Class<?>> plain = new HashMap<>();
        static {{ {filling} }}
        int value() {{ return Reflection.newInstance(plain.get(getClass())).value() + 1; }}
    }}"""
    assert read(shattered, source)["value"] == value


@pytest.mark.parametrize(
    ("body", "satiety"),
    [
        ("", 300),
        ("{ energy = 2 * energy / 3f; } void satisfy(Hero hero) { super.satisfy(hero); }", 200),
        ("{ energy = 0.5f; }", "?"),
        ("void ripen() { energy = 450; }", "?"),
        ("void execute(Hero hero) { hero.buff(Hunger.class).satisfy(150); }", "?"),
    ],
)
def test_satiety(shattered, body, satiety):
    assert read(shattered, f"class Pie extends Food {{ {body} }}")["satiety"] == satiety


def test_wand_damage_is_for_one_charge(shattered, sps):
    body = """extends Wand {
        int min(int lvl) { return 2 + lvl / 2; }
        int max(int lvl) { return (7 + 3 * lvl) * chargesPerCast(); }
    }"""
    names = ("damage_min", "damage_min_step", "damage_max", "damage_max_step")
    for toy, source, expected in [
        (shattered, f"class Spark {body}", [2, 0.5, 7, 3]),
        (shattered, "class Calm extends Wand {}", ["?"] * 4),
        (sps, f"class WandOfDisintegration {body}", ["?"] * 4),
        (sps, f"class WandOf13 {body}", ["?"] * 4),
    ]:
        found = read(toy, source)
        assert [found[name] for name in names] == expected


@pytest.fixture
def shop(shattered):
    shattered.java("class Tonic extends Item { int value() { return 40; } }")
    return shattered


def front(path):
    return tomllib.loads(path.read_text().split("+++")[1])


def test_an_edition_that_seldom_holds_a_value_need_not(shop, capsys):
    shop.entry("items/a", "Tonic", "value = 40")
    shop.entry("items/b", "Tonic")
    bare = shop.entry("items/c", "Tonic")
    assert shop.verify(write=True) == 0
    assert "value" not in front(bare)
    out = capsys.readouterr().out
    assert "value: records without it 2" in out
    assert "records 1; agrees 1, differs 0, missing here 0, cannot be read 0" in out

    shop.entry("items/a", "Tonic", "value = 41")
    assert shop.verify() == 1
    assert "value: 41 here, 40 in Tonic.java" in capsys.readouterr().out


def test_an_edition_that_mostly_holds_a_value_must(shop, capsys):
    shop.entry("items/a", "Tonic", "value = 40")
    bare = shop.entry("items/b", "Tonic")
    worthless = shop.entry("items/c", "Item")
    assert shop.verify() == 1
    assert "Missing here:\n  shattered-1/items/b.md: value\n\n" in capsys.readouterr().out
    assert shop.verify(write=True) == 0
    assert front(bare)["value"] == 40
    assert "value" not in front(worthless)


def test_a_stated_value_that_cannot_be_read_is_listed(shop, capsys):
    shop.entry("items/a", "Tonic", "value = 40\nsatiety = 10")
    assert shop.verify() == 0
    assert "a.md: satiety: is not a kind of Food" in capsys.readouterr().out


def test_a_family_is_priced_by_the_member_that_it_cites(shop):
    shop.java("class Red extends Tonic { int value() { return 9; } }")
    shop.entry("items/a", "Tonic", 'value = 9\n[read_from]\n"code:Red.java#value" = ["value"]')
    assert shop.verify() == 0
    shop.entry("items/a", "Tonic", "value = 9")
    assert shop.verify() == 1


def test_a_plant_needs_only_its_class(shop, capsys):
    shop.java("class Fern {}")
    shop.entry("items/fern", "Fern", 'category = "plant"')
    assert shop.verify() == 0
    shop.entry("items/fern", "Moss", 'category = "plant"')
    assert shop.verify() == 1
    assert "the checkout has no class Moss" in capsys.readouterr().out
