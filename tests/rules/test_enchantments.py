"""Enchantments, glyphs and curses, against the running game and against their own records."""

import pytest

from rules import InputError, run
from rules.editions import SHATTERED_336
from rules.shattered.enchanting.proc_chance import FORMULAS, Enchantment
from wiki.calculate import Calculator

# Effect, upgrade, and the share of hits that set it off in Shattered 3.3.6.
MEASURED = [
    ("affection", 1, 0.193),
    ("blazing", 3, 0.667),
    ("blocking", 10, 0.279),
    ("blocking", 3, 0.162),
    ("blocking", 6, 0.218),
    ("chilling", 0, 0.252),
    ("corrupting", 0, 0.195),
    ("corrupting", 1, 0.229),
    ("corrupting", 6, 0.357),
    ("entanglement", 0, 0.251),
    ("entanglement", 10, 0.249),
    ("entanglement", 3, 0.25),
    ("entanglement", 6, 0.252),
    ("lucky", 0, 0.102),
    ("lucky", 3, 0.163),
    ("potential", 10, 0.69),
    ("repulsion", 3, 0.5),
    ("repulsion", 6, 0.636),
    ("shocking", 0, 0.334),
    ("shocking", 1, 0.333),
    ("shocking", 10, 0.336),
    ("shocking", 6, 0.335),
    ("thorns", 1, 0.23),
]
MEASURING_ERROR = 0.008


def result(effect, **inputs):
    return run(SHATTERED_336, "proc-chance", effect=Enchantment(effect), **inputs).result


@pytest.fixture(scope="module")
def records(library):
    return Calculator.named(library, SHATTERED_336, "proc-chance").choices("effect", "code")


@pytest.mark.parametrize(("effect", "upgrade", "chance"), MEASURED)
def test_the_chance_is_that_of_the_running_game(api, effect, upgrade, chance):
    answer = api(f"{SHATTERED_336}/rules/proc-chance?effect={effect}&upgrade={upgrade}")
    assert answer["result"]["chance"] == pytest.approx(chance, abs=MEASURING_ERROR)


def test_every_record_has_a_formula_and_every_formula_a_record(records):
    assert len(records) == 42
    assert {record.slug for record in records} == set(FORMULAS)


def test_a_record_states_the_chance_that_the_rule_gives(records):
    stated = {r.slug: r.facts["proc_chance"] for r in records if r.facts["proc_chance"]}
    assert stated
    assert stated == pytest.approx({slug: result(slug)["chance"] for slug in stated}, abs=1e-4)


@pytest.mark.parametrize(
    ("typed", "slug"),
    [
        ("Glyph of Stone", "stone"),
        ("Corrosion", "corrosion-curse"),
        ("Curse of Stench", "stench-curse"),
        ("AntiMagic", "anti-magic"),
        ("Viscosity", "viscosity"),
    ],
)
def test_an_effect_is_found_by_its_name_in_the_game(library, typed, slug):
    calculator = Calculator.named(library, SHATTERED_336, "proc-chance")
    assert calculator.read({"effect": typed}) == {"effect": slug}


@pytest.mark.parametrize("effect", FORMULAS)
@pytest.mark.parametrize("inputs", [{}, {"upgrade": 100, "ring_of_arcana": 50, "hp_percent": 0}])
def test_the_chance_is_a_share_and_is_explained(effect, inputs):
    answer = run(SHATTERED_336, "proc-chance", effect=Enchantment(effect), **inputs)
    assert 0 < answer.result["chance"] <= 1
    assert answer.steps


def test_chance_above_certainty_becomes_strength():
    # 1.175 ^ 10 is 5.016, so the chance is 1.254 and the roots absorb round(15 × 1.254).
    roots = result("entanglement", upgrade=5, ring_of_arcana=9)
    assert (roots["chance"], roots["absorbs"]) == (1, 19)


def test_an_effect_without_a_formula_is_refused():
    with pytest.raises(InputError, match=r"^effect: No formula"):
        result("sparkling")
