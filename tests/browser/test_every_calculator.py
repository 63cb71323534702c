"""Form, address, answer, links and snippet stay together, in each calculator and each browser."""

import re
from html import unescape

import pytest

from rules import rules_for
from rules.editions import SHATTERED, SPS
from rules.engine import Number
from rules.lineage import followers
from tests.reading import Page
from wiki.calculate import Calculator
from wiki.formatting import show_output
from wiki.hero import DEPENDENTS, circumstances
from wiki.present.answers import main_outputs

EDITIONS = (*SPS, *SHATTERED, *followers())
CALCULATORS = [(edition, slug) for edition in EDITIONS for slug in rules_for(edition)]
# Editions that share a rule share its form, so a browser tries it in the newest of them.
FORMS = list({rules_for(edition)[slug]: (edition, slug) for edition, slug in CALCULATORS}.values())


def start_of(client, calculator):
    """The page of a record that carries the calculator, or else the calculator's own."""
    featured = [name for name, pick in calculator.picks.items() if pick.featured]
    records = [calculator.home(), *(calculator.choices(name, "docs")[0] for name in featured)]
    for record in filter(None, records):
        steps = re.search(r'href="([^"?]*)[^"]*">Steps, chart', client.get(record.path).text)
        if steps and steps[1] == calculator.path:
            return record.path
    return calculator.path


def result_of(calculator, typed):
    inputs = calculator.read({n: text for n, text in typed.items() if n in calculator.rule.inputs})
    return calculator.result(inputs | circumstances(calculator, inputs), "docs")


def edits_for(calculator, typed, menus):
    """Another value for the main input, and another or none for each menu that allows it."""
    sweep, edits = calculator.rule.sweep, {}
    wishes = [(sweep.input, str(value)) for value in sweep.values[::-1]]
    wishes += [(name, value) for name, values in menus.items() for value in values]
    for name, value in wishes:
        if name not in edits and name in typed and value != typed[name] and len(edits) < 3:
            try:
                result_of(calculator, typed | edits | {name: value})
            except ValueError:
                continue
            edits[name] = value
    return edits


@pytest.mark.parametrize(("edition", "slug"), FORMS)
def test_the_answer_is_that_of_the_inputs_in_view(reader, client, library, edition, slug):
    calculator = Calculator.named(library, edition, slug)
    start = start_of(client, calculator)
    reader.open(start)
    menus = reader.run(
        """return Object.fromEntries([...document.querySelectorAll("#main-fields select")].map(
            (menu) => [menu.name, [menu.options[0].value, menu.options[menu.length - 1].value]]))"""
    )
    edits = edits_for(calculator, reader.inputs, menus)
    assert edits
    reader.enter(**edits)
    entered = reader.inputs
    assert entered.items() >= edits.items()
    result = result_of(calculator, entered)
    expected = [
        f"{output.label} {show_output(output, result[name])}"
        for name, output in calculator.rule.outputs.items()
        if name in main_outputs(calculator) and result[name] is not None
    ]

    def holds():
        shown, answer = reader.inputs, reader.text()
        assert all(shown[name] == value for name, value in edits.items())
        assert [line for line in expected if line not in answer] == []

    holds()
    reader.reload()
    holds()
    if start == calculator.path:
        snippet = reader.run("return document.getElementById('embed-code').value")
        reader.open("/search")
    else:
        reader.follow("Steps, chart and embed")
        holds()
        snippet = reader.run("return document.getElementById('embed-code').value")
    frame = unescape(re.search('src="(.*?)"', snippet)[1]).removeprefix(reader.origin)
    embedded = Page(client.get(frame).text).text
    assert [line for line in expected if line not in embedded] == []
    reader.back()
    holds()
    assert reader.inputs == entered


@pytest.mark.parametrize(("edition", "slug"), CALCULATORS)
def test_a_cleared_number_shows_its_default(client, edition, slug):
    inputs = rules_for(edition)[slug].inputs
    numbers = {
        n: s for n, s in inputs.items() if isinstance(s.control, Number) and s.default is not None
    }
    response = client.get(f"/{edition}/calculators/{slug}?ref=reddit&" + "=&".join([*numbers, ""]))
    assert response.status_code == 200
    page = Page(response.text)
    shown = {each.get("name") for each in page.all("input")}
    for name, spec in numbers.items():
        # A ring's upgrade, say, is asked for only once there is a ring.
        if any(name in each for each in DEPENDENTS.values()) and name not in shown:
            continue
        field = page.field(name)
        assert field["value"] == field.get("placeholder", field["value"]) == str(spec.default)
