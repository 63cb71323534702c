"""SPS 0.9.4's recipes, food and pets. Expected values are read from the Java named beside them."""

import pytest

EDITION = "sps-0.9.4"


@pytest.fixture(scope="module")
def recipes(library):
    return {slug: recipe.facts for slug, recipe in library.shelf(EDITION, "recipes").items()}


def ingredients(recipe):
    return {row["item"] or row["what"]: row["quantity"] for row in recipe["ingredients"]}


def figures(record):
    return {row["name"]: row["value"] for row in record["numbers"]}


@pytest.mark.parametrize(
    ("slug", "output", "needs"),
    [
        # WndAlchemy.java
        ("fruit-salad-recipe", "fruit-salad", {"any fruit": 2, "clean-water": 1}),
        (
            "hamburger-recipe",
            "hamburger",
            {"any staple food": 2, "any vegetable": 1, "any meat": 2},
        ),
        ("gold-ammo-recipe", "gold-ammo", {"stone-ore": 1, "seed-of-seed-pod": 1}),
        ("weightstone-recipe", "weightstone", {"scroll-of-magical-infusion": 1}),
        # WndAflyInfo.java
        ("leaf-armor-recipe", "leaf-armor", {"any fruit": 1, "any vegetable": 2}),
        # Heap.java#consecrate
        ("water-trident-recipe", "water-trident", {"blue-magic-stone": 2}),
    ],
)
def test_a_recipe_has_the_games_ingredients(recipes, slug, output, needs):
    recipe = recipes[slug]
    assert (recipe["output"], ingredients(recipe)) == (output, needs)


def test_a_large_recipe_names_the_toolkit_that_it_needs(recipes):
    # WndAlchemy.java: three slots, and one more for every five levels of the toolkit.
    toolkit_for = {1: None, 2: None, 3: None, 4: 5, 5: 10}
    cooked = [recipe for recipe in recipes.values() if recipe["station"] == "Alchemy pot"]
    assert len(cooked) > 70
    for recipe in cooked:
        slots = sum(ingredients(recipe).values())
        assert figures(recipe).get("Alchemist's Toolkit needed") == toolkit_for[slots], recipe


def test_no_two_recipes_of_a_station_take_the_same_things(recipes):
    mixes = {
        (recipe["station"], frozenset(ingredients(recipe).items())) for recipe in recipes.values()
    }
    assert len(mixes) == len(recipes)


@pytest.mark.parametrize("slug", ["random-bomb-recipe", "pet-soul-recipe-two-rings-and-a-wand"])
def test_random_outcomes_add_up(api, slug):
    outcomes = api(f"{EDITION}/recipes/{slug}")["outcomes"]
    assert sum(row["chance"] for row in outcomes) == pytest.approx(1, abs=0.001)


@pytest.mark.parametrize(
    ("slug", "satiety", "value"),
    [
        ("hamburger", 770, 10),
        ("chocolate", 600, 60),
        ("crystal-nucleus", 1, 1000),
        ("food-ration", 300, 5),
        ("sunfruit", 150, 20),
    ],
)
def test_food_feeds_and_sells_as_its_class_says(api, slug, satiety, value):
    food = api(f"{EDITION}/items/{slug}")
    assert (food["satiety"], food["value"]) == (satiety, value)


def test_every_pet_hatches_from_a_soul(library):
    pets = {
        slug
        for slug, mob in library.shelf(EDITION, "mobs").items()
        if ".pets." in (mob.facts["game_class"] or "") and slug != "dragon"
    }
    items = library.shelf(EDITION, "items").values()
    souls = [item for item in items if ".eggs." in (item.facts["game_class"] or "")]
    # Level.java brings 21 types of pet down the stairs; items/eggs has 16 classes.
    assert (len(pets), len(souls)) == (21, 16)
    assert {row["mob"] for soul in souls for row in soul.facts["summons"]} == pets


@pytest.mark.parametrize(
    ("slug", "hp", "damage_max"),
    [
        ("snake", (90, 5), (10, 2)),
        ("red-dragon", (70, 10), (5, 3)),
        ("bug-dragon", (200, 20), (20, 5)),
    ],
)
def test_a_pet_grows_with_its_level(api, slug, hp, damage_max):
    pet = api(f"{EDITION}/mobs/{slug}")
    growth = {row["stat"]: (row["base"], row["times"]) for row in pet["scaling"]}
    assert (pet["role"], growth["hp"], growth["damage_max"]) == ("ally", hp, damage_max)


def test_light_hatches_the_shadow_dragon(api):
    # Egg.java#execute
    pets = api(f"{EDITION}/items/soul-of-mobs")["summons"]
    notes = {row["mob"]["slug"]: row["note"] for row in pets}
    assert (notes["shadow-dragon"], notes["light-dragon"]) == ("20 Light.", "20 Dark.")
