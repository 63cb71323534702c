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

from wiki.models import KINDS

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]


@pytest.fixture(scope="module")
def document(client):
    return client.get("/openapi.json").json()


def test_generated_requests_never_crash_or_break_the_schema(app, document):
    operations = [
        each.ok()
        for each in schemathesis.openapi.from_asgi("/openapi.json", app).get_all_operations()
    ]
    assert len(operations) == len(document["paths"])
    for operation in operations:

        @seed(1)
        @settings(
            max_examples=20,
            database=None,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(one_of([operation.as_strategy(generation_mode=mode) for mode in GenerationMode]))
        def attempt(case):
            case.call_and_validate(checks=CHECKS)

        attempt()


@pytest.mark.parametrize("kind", KINDS)
def test_every_record_matches_its_schema(api, library, document, kind):
    listing = document["paths"][f"/api/v1/{{edition}}/{kind}"]["get"]["responses"]["200"]
    schema = listing["content"]["application/json"]["schema"] | {
        "components": document["components"]
    }
    validator = jsonschema_rs.Draft202012Validator(schema)
    for edition in library.editions:
        for basis in ("docs", "code"):
            found = api(f"{edition}/{kind}?limit=1000&basis={basis}")
            assert [str(error)[:300] for error in validator.iter_errors(found)] == []


def test_the_document_lists_filters_and_rule_inputs(document):
    def parameters(path):
        return {each["name"] for each in document["paths"][f"/api/v1/{path}"]["get"]["parameters"]}

    assert parameters("{edition}/skins") >= {
        "strength__gte",
        "item",
        "hp__isnull",
        "sort",
        "fields",
    }
    assert parameters("{edition}/rules/ring-of-force") >= {"upgrade", "basis"}
