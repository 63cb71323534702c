import json
import subprocess
import sys
from importlib import import_module
from urllib.parse import urlencode

import jsonschema_rs
import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis.strategies import one_of
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from rules import rules_for
from rules.editions import SHATTERED, SPS
from wiki.models import KINDS

pytestmark = pytest.mark.slow

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]


@pytest.fixture(scope="module")
def document(client):
    return client.get("/openapi.json").json()


def examples(document, path):
    """What Swagger fills a form with."""
    filled = {}
    for each in document["paths"][path]["get"].get("parameters", ()):
        schema = each["schema"]
        value = each.get("example", schema.get("examples", [schema.get("default")])[0])
        filled |= value if isinstance(value, dict) else {each["name"]: value}
    return {name: value for name, value in filled.items() if value is not None}


def closed(schema):
    """With no field allowed that the document does not name."""
    if isinstance(schema, dict):
        inner = {key: closed(value) for key, value in schema.items()}
        return inner | {"additionalProperties": False} if "properties" in schema else inner
    return [closed(each) for each in schema] if isinstance(schema, list) else schema


@pytest.fixture(scope="module")
def faults(api, document):
    """What is wrong with the answer to an address, by the document's entry for its route."""
    components = closed(document["components"])

    def check(route, edition, query=""):
        found = document["paths"][f"/api/v1/{{edition}}/{route}"]
        schema = found["get"]["responses"]["200"]["content"]["application/json"]["schema"]
        validator = jsonschema_rs.Draft202012Validator(schema | {"components": components})
        answer = api(f"{edition}/{route.removesuffix('{name}')}{query}")
        return [str(error)[:300] for error in validator.iter_errors(answer)]

    return check


def test_generated_requests_never_crash_or_break_the_schema(app, document):
    operations = [
        each.ok()
        for each in schemathesis.openapi.from_asgi("/openapi.json", app).get_all_operations()
    ]
    assert len(operations) == len(document["paths"])
    for operation in operations:

        @seed(1)
        @settings(
            max_examples=8,
            database=None,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(one_of([operation.as_strategy(generation_mode=mode) for mode in GenerationMode]))
        def attempt(case):
            if "edition" in (case.path_parameters or {}):
                case.path_parameters["edition"] = examples(document, case.path)["edition"]
            case.call_and_validate(checks=CHECKS)

        attempt()


@pytest.mark.parametrize("kind", KINDS)
def test_every_record_matches_its_schema(faults, library, kind):
    for edition in library.editions:
        for basis in ("docs", "code"):
            assert faults(kind, edition, f"?limit=1000&basis={basis}") == []


def test_every_rule_and_report_matches_its_schema(faults, library):
    for edition in library.editions:
        for route in ("rules", "disputes", "tables"):
            assert faults(route, edition, "?limit=1000") == []
        assert faults("changes", edition) == []
        for slug, rule in rules_for(edition).items():
            inputs = rule.examples[0].inputs
            starts = {n: spec.control.start for n, spec in rule.inputs.items() if spec.required}
            own = rule.examples[0].edition in (None, edition)
            assert (
                faults(f"rules/{slug}", edition, f"?{urlencode(inputs if own else starts)}") == []
            )


@pytest.mark.parametrize(
    ("route", "query"),
    [
        ("compare", "?skins=demon,mech&subclasses=berserker&level=30"),
        ("compare", "?weapons=dagger,whip"),
        ("which-weapon", "?mob=goo"),
        ("danger", "?depth=2"),
        ("builds", "?mob=goo&b_weapon=dagger"),
        ("next-upgrade", "?depth=2&weapon=dagger"),
        ("tables/{name}", "starting-stats"),
    ],
)
def test_other_answers_match_their_schema(faults, route, query):
    assert faults(route, "sps-0.9.4", query) == []


def test_each_example_works_at_the_first_try(client, document):
    for path, methods in document["paths"].items():
        assert len(methods["get"].get("parameters", ())) <= 45, path
        filled = examples(document, path)
        query = {name: value for name, value in filled.items() if f"{{{name}}}" not in path}
        response = client.get(path.format(**filled), params=query)
        assert response.status_code == 200, (path, response.text)
        assert response.json().get("count", 1) > 0 or path.endswith("disputes"), path


def test_a_generated_client_has_one_function_for_each_rule(client, document, tmp_path, monkeypatch):
    (tmp_path / "openapi.json").write_text(json.dumps(document))
    (tmp_path / "config.json").write_text('{"post_hooks": []}')
    generate = "generate --path openapi.json --config config.json --meta none --output-path made"
    command = [
        sys.executable,
        "-m",
        "openapi_python_client",
        *generate.split(),
        "--fail-on-warning",
    ]
    subprocess.run(command, cwd=tmp_path, check=True)
    monkeypatch.syspath_prepend(tmp_path)
    made_rules = {path.stem for path in (tmp_path / "made/api/rules").glob("*.py")}
    slugs = {slug for each in (*SPS, *SHATTERED) for slug in rules_for(each)}
    assert made_rules - {"__init__", "list_rules"} == {slug.replace("-", "_") for slug in slugs}

    made = import_module("made").Client("http://testserver").set_httpx_client(client)
    damage = import_module("made.api.rules.weapon_damage").sync
    assert damage("shattered-3.3.6", client=made, weapon="greatsword", upgrade=3).result.max_ == 48
    assert damage("sps-0.9.4", client=made, weapon="halberd").result.max_ == 49
    fight = import_module("made.api.rules.fight").sync
    for edition, chance in (("sps-0.9.4", 0.85), ("shattered-1.3.1", 0.9)):
        assert (
            fight(edition, client=made, mob="marsupial-rat", weapon="dagger").result.hit_chance
            == chance
        )
    strong = import_module("made.models").ListSkinsFilters.from_dict({"strength__gte": 14})
    assert (
        import_module("made.api.skins.list_skins")
        .sync("sps-0.9.4", client=made, filters=strong)
        .count
        == 5
    )
