"""Every trinket has a rule on its own page. The rules' worked examples check the numbers."""

from rules.editions import SHATTERED_336
from wiki.calculate import calculators


def test_every_trinket_has_a_rule_that_answers_at_each_of_its_levels(library):
    items = library.shelf(SHATTERED_336, "items", "code")
    trinkets = {slug: item for slug, item in items.items() if item.facts["category"] == "trinket"}
    by_record = {each.rule.record: each for each in calculators(library, SHATTERED_336)}
    assert len(trinkets) == 17
    for slug, trinket in trinkets.items():
        calculator = by_record[f"items/{slug}"]
        points = calculator.sweep({}, "code", "upgrade", calculator.rule.sweep.values)
        assert [point.at for point in points] == list(range(trinket.facts["max_upgrade"] + 1))
        assert points[0].result != points[-1].result


def test_the_vial_of_blood_rounds_halves_up(api):
    # At level 3: 1 + Math.round(0.05f * 50).
    answer = api(f"{SHATTERED_336}/rules/vial-of-blood?upgrade=3&max_hp=50")
    assert answer["result"]["per_turn"] == 4
