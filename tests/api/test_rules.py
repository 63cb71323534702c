import pytest

from rules import rules_for
from wiki.calculate import calculators
from wiki.paths import CONTENT

RULES = {
    rule: None for folder in sorted(CONTENT.iterdir()) for rule in rules_for(folder.name).values()
}
EXAMPLES = [
    pytest.param(edition, rule, example, id=f"{edition}-{rule.slug}-{index}")
    for rule in RULES
    for index, example in enumerate(rule.examples)
    for edition in [example.edition or rule.editions[0]]
]


@pytest.mark.parametrize(("edition", "rule", "example"), EXAMPLES)
def test_worked_example(client, edition, rule, example):
    query = {**example.inputs, "basis": example.basis}
    answer = client.get(f"/api/v1/{edition}/rules/{rule.slug}", params=query).json()
    assert "result" in answer, answer
    found = {name: answer["result"][name] for name in example.result}
    assert found == pytest.approx(dict(example.result), abs=1e-5)
    assert answer["steps"]


def test_every_rule_belongs_to_a_record_and_has_examples(library):
    for edition in library.editions:
        for calculator in calculators(library, edition):
            assert calculator.home(), calculator.path
            assert calculator.rule.examples, calculator.path
            assert calculator.sources(), calculator.path


@pytest.mark.parametrize(
    ("query", "hp"),
    [("skin=classic-warrior", 165), ("skin=Demon", 201), ("hero_class=soldier", 252)],
)
def test_hp_at_level_30(api, query, hp):
    assert api(f"sps-0.9.4/rules/hero-stats?{query}&level=30")["result"]["hp"] == hp


def test_an_answer_carries_the_other_basis_only_if_it_differs(api):
    answer = api("sps-0.9.4/rules/ring-of-force?upgrade=30")
    assert (answer["basis"], answer["result"]["min"], answer["result"]["max"]) == ("docs", 132, 408)
    other = answer["differs"]
    assert (other["basis"], other["result"]["min"], other["result"]["max"]) == ("code", 99, 306)
    assert api("sps-0.9.4/rules/ring-of-force?upgrade=10")["differs"] is None


@pytest.mark.parametrize("typed", ["%2B10", "+10", "%2010%20", "10.0", "%2B%2010"])
def test_numbers_are_read_as_people_type_them(api, typed):
    assert api(f"sps-0.9.4/rules/ring-of-force?upgrade={typed}")["result"]["max"] == 84


def test_a_blank_input_takes_its_default(api):
    assert api("sps-0.9.4/rules/hero-stats?skin=demon&level=&subclass=")["result"]["hp"] == 66


@pytest.mark.parametrize(
    ("query", "parameter", "allowed"),
    [
        ("skin=demon&level=0", "level", "1 to 1,000"),
        ("skin=demon&level=1001", "level", "1 to 1,000"),
        ("skin=demon&level=ten", "level", "whole number"),
        ("skin=demon&level=nan", "level", "whole number"),
        (f"skin=demon&level={'9' * 400}", "level", "whole number"),
        ("skin=demon&level=2&level=3", "level", "once"),
        ("skin=demno", "skin", "demon"),
        ("skin=tester", "skin", "Choose from"),
        ("skin=demon&subclass=battlemage", "subclass", "arrior"),
        ("skin=demon&levle=3", "levle", "'level'"),
        ("skin=demon&basis=wiki", "basis", "docs, code"),
        ("level=3", "skin", "hero_class"),
    ],
)
def test_bad_input_names_itself_and_what_is_allowed(api, query, parameter, allowed):
    problem = api(f"sps-0.9.4/rules/hero-stats?{query}", 422)
    assert problem["parameter"] == parameter
    assert allowed in problem["detail"]


@pytest.mark.slow
def test_every_record_that_a_rule_offers_can_be_calculated_or_is_refused_clearly(client, library):
    for edition in library.editions:
        for calculator in calculators(library, edition):
            starts = {name: pick.start for name, pick in calculator.picks.items() if pick.start}
            for name in calculator.picks:
                for entry in calculator.choices(name, "docs"):
                    path = f"/api/v1/{edition}/rules/{calculator.rule.slug}"
                    response = client.get(path, params=starts | {name: entry.slug})
                    assert response.status_code in (200, 422), (path, entry)
