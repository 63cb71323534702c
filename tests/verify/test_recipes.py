import pytest

CLASSES = [
    "abstract class Recipe {}",
    "class Salt extends Item {}",
    "class Coal extends Item {}",
    """class Plain extends Recipe {
        Class<?> output = Salt.class;
        int cost(ArrayList<Item> pot) { return 4; }
        Item sampleOutput(ArrayList<Item> pot) {
            try {
                Item result = Reflection.newInstance(output);
                result.quantity(6);
                return result;
            } catch (Exception e) { return null; }
        }
    }""",
    """class Mix extends Recipe {
        static final HashMap<Class<?>, Integer> costs = new HashMap<>();
        static { costs.put(Salt.class, 1); costs.put(Coal.class, 7); }
        int cost(ArrayList<Item> pot) {
            for (Item item : pot) {
                if (costs.containsKey(item.getClass())) return costs.get(item.getClass());
            }
            return 0;
        }
        Item sampleOutput(ArrayList<Item> pot) {
            if (!pot.get(0).levelKnown) return new Salt();
            return new Salt().quantity(2 * pot.size());
        }
    }""",
]


@pytest.fixture
def pot(shattered):
    shattered.java(*CLASSES)
    shattered.entry("items/salt", "Salt")
    shattered.entry("items/coal", "Coal")
    return shattered


@pytest.mark.parametrize(
    ("game_class", "ingredient", "energy", "made"),
    [
        ("Plain", 'what = "any seed"', 4, 6),
        ("Mix", 'item = "salt"', 1, 2),
        ("Mix", 'item = "coal", quantity = 2', 7, 4),
    ],
)
def test_a_recipe_is_read_with_its_ingredients(pot, capsys, game_class, ingredient, energy, made):
    ingredients = f"ingredients = [{{ {ingredient} }}]\n"
    pot.entry("recipes/r", game_class, f"{ingredients}energy = 99\noutput_quantity = 98")
    assert pot.verify() == 1
    out = capsys.readouterr().out
    assert f"energy: 99 here, {energy} in {game_class}.java" in out
    assert f"output_quantity: 98 here, {made} in {game_class}.java" in out
    assert pot.verify(write=True) == 0


def test_what_depends_on_an_open_ingredient_is_not_guessed(pot, capsys):
    pot.entry("recipes/r", "Mix", 'ingredients = [{ what = "any seed" }]')
    assert pot.verify() == 0
    assert "energy, output_quantity: depends on which ingredient" in capsys.readouterr().out
