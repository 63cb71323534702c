"""Shattered 3.3.6's values, recipes and prices.

The three MEASURED tables were read from the running game; the rest is worked out from its code.
"""

from urllib.parse import urlencode

import pytest

EDITION = "shattered-3.3.6"

MEASURED_FACTS = [
    ("supply ration", "satiety", 200),
    ("studded gloves", "value", 20),
    ("rapier", "value", 20),
    ("shortsword", "value", 40),
    ("quarterstaff", "value", 40),
    ("sword", "value", 60),
    ("whip", "value", 60),
    ("longsword", "value", 80),
    ("battle axe", "value", 80),
    ("assassin's blade", "value", 80),
    ("war hammer", "value", 100),
    ("glaive", "value", 100),
    ("greataxe", "value", 100),
    ("stone gauntlet", "value", 100),
    ("war scythe", "value", 100),
    ("ring of accuracy", "value", 75),
    ("ring of sharpshooting", "value", 75),
    ("ring of tenacity", "value", 75),
    ("potion of strength", "value", 50),
    ("potion of liquid flame", "value", 30),
    ("potion of toxic gas", "value", 30),
    ("potion of haste", "value", 40),
    ("scroll of upgrade", "value", 50),
    ("scroll of identify", "value", 30),
    ("scroll of lullaby", "value", 40),
    ("potion of mastery", "value", 70),
    ("potion of shielding", "value", 50),
    ("potion of magical sight", "value", 50),
    ("potion of divine inspiration", "value", 70),
    ("scroll of divination", "value", 60),
    ("scroll of passage", "value", 60),
    ("scroll of siren's song", "value", 70),
    ("scroll of psionic blast", "value", 70),
    ("scroll of dread", "value", 70),
    ("blizzard brew", "value", 60),
    ("caustic brew", "value", 60),
    ("elixir of toxic essence", "value", 60),
    ("elixir of might", "value", 60),
]

# Ingredients, energy, output and how many.
MEASURED_RECIPES = [
    (["potion of storm clouds"], 8, "aqua brew", 8),
    (["potion of corrosive gas"], 8, "elixir of toxic essence", 1),
    (["scroll of upgrade"], 12, "magical infusion", 1),
    (["scroll of passage"], 12, "beacon of returning", 5),
    (["elemental embers"], 10, "summon elemental", 6),
    (["potion of healing", "shattered honeypot"], 2, "elixir of honeyed healing", 1),
    (["potion of strength"], 4, "potion of mastery", 1),
    (["potion of healing"], 4, "potion of shielding", 1),
    (["potion of frost"], 4, "potion of snap freeze", 1),
    (["potion of haste"], 4, "potion of stamina", 1),
    (["potion of invisibility"], 4, "potion of shrouding fog", 1),
    (["potion of experience"], 4, "potion of divine inspiration", 1),
    (["scroll of upgrade"], 6, "scroll of enchantment", 1),
    (["scroll of identify"], 6, "scroll of divination", 1),
    (["scroll of remove curse"], 0, "stone of detect magic", 2),
    (["scroll of remove curse"], 6, "scroll of anti-magic", 1),
    (["scroll of lullaby"], 6, "scroll of siren's song", 1),
    (["scroll of rage"], 0, "stone of aggression", 2),
    (["scroll of terror"], 6, "scroll of dread", 1),
    (["scroll of transmutation"], 0, "stone of augmentation", 2),
    (["scroll of transmutation"], 6, "scroll of metamorphosis", 1),
    (["bomb", "potion of liquid flame"], 1, "firebomb", 1),
    (["bomb", "potion of invisibility"], 2, "smoke bomb", 1),
    (["bomb", "cursed metal shard"], 6, "shrapnel bomb", 1),
]

# Item, floor and price.
MEASURED_PRICES = [
    ("potion of mind vision", 11, 450),
    ("potion of levitation", 6, 400),
    ("flail", 6, 800),
    ("potion of strength", 16, 1000),
    ("sai", 11, 900),
    ("spear", 20, 1000),
    ("wand of transfusion", 6, 750),
    ("wand of disintegration", 20, 1875),
    ("wand of corrosion", 6, 750),
    ("war scythe", 11, 1500),
    ("ring of force", 6, 750),
]


@pytest.fixture(scope="module")
def recipes(api):
    listed = api(f"{EDITION}/recipes?limit=200")["results"]
    return [api(f"{EDITION}/recipes/{recipe['slug']}") for recipe in listed]


@pytest.fixture(scope="module")
def shop(api):
    return lambda **inputs: api(f"{EDITION}/rules/shop-price?{urlencode(inputs)}")


def made_by(recipe):
    return recipe["output"] and recipe["output"]["slug"]


def slug(name):
    return name.replace("'", "").replace(" ", "-")


@pytest.mark.parametrize(("name", "field", "expected"), MEASURED_FACTS)
def test_measured_facts(api, name, field, expected):
    assert api(f"{EDITION}/items/{slug(name)}")[field] == expected


@pytest.mark.parametrize(("ingredients", "energy", "output", "quantity"), MEASURED_RECIPES)
def test_measured_recipes(recipes, ingredients, energy, output, quantity):
    [recipe] = [each for each in recipes if made_by(each) == slug(output)]
    used = [(row["item"]["slug"], row["quantity"]) for row in recipe["ingredients"]]
    assert sorted(used) == sorted((slug(name), 1) for name in ingredients)
    assert (recipe["energy"], recipe["output_quantity"]) == (energy, quantity)


@pytest.mark.parametrize(("name", "depth", "price"), MEASURED_PRICES)
def test_measured_prices(shop, name, depth, price):
    assert shop(item=name, depth=depth)["result"]["price"] == price


@pytest.mark.parametrize(
    ("inputs", "value"),
    [
        ({"item": "sword", "enchanted": 1, "upgrade": 2}, 270),
        ({"item": "ring-of-force", "cursed": 1, "upgrade": 1}, 74),
        ({"item": "horn-of-plenty", "cursed": 1, "upgrade": 3}, 80),
        ({"item": "shuriken", "quantity": 3, "enchanted": 1}, 45),
        ({"item": "throwing-stone", "quantity": 3}, 8),
        ({"item": "throwing-stone", "quantity": 3, "upgrade": 1}, 15),
        ({"item": "rot-dart", "quantity": 2}, 15),
        ({"item": "aqua-brew", "quantity": 8}, 60),
        ({"item": "potion-of-strength", "unidentified": 1}, 30),
        ({"item": "scroll-of-dread", "unidentified": 1}, 60),
    ],
)
def test_what_a_shop_pays(shop, inputs, value):
    assert shop(**inputs)["result"]["value"] == value


def test_an_upgrade_that_means_nothing_is_ignored_aloud(shop):
    answer = shop(item="ankh", upgrade=3)
    assert answer["result"]["value"] == 50
    assert "do not change" in answer["warnings"][0]


@pytest.mark.parametrize("category", ["brew", "elixir", "spell"])
def test_all_that_only_alchemy_makes_has_a_recipe(api, recipes, category):
    made = {each["slug"] for each in api(f"{EDITION}/items?category={category}")["results"]}
    assert made
    assert made <= {made_by(recipe) for recipe in recipes}


def test_an_enemy_cannot_have_lost_all_its_hp(api):
    error = api(f"{EDITION}/rules/scroll-of-retribution?enemy_max_hp=8&enemy_wounds=8", 422)
    assert "enemy_wounds" in str(error)
