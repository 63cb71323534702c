from tests.reading import slugs
from tests.sample import edit


def test_claims_are_derived_both_ways_and_on_relations(serve_content):
    client = serve_content()

    def claims(basis):
        found = client.get(f"/api/v1/toy-1/mobs/moth?basis={basis}").json()["claims"]
        return [(c["field"], c["about"], c["value"], c["source"]["place"]) for c in found]

    assert claims("docs") == [
        ("speed", None, 2, "Moth.java#init"),
        ("drops", "cooks-knife", 0.25, "Moth.java#init"),
    ]
    assert claims("code") == [("speed", None, 1.5, "Moth"), ("drops", "cooks-knife", 0.5, "Moth")]


def test_a_record_inherits_the_parents_code_basis_and_no_prose(serve_content):
    moth = serve_content().get("/api/v1/toy-2/mobs/moth").json()
    assert (moth["hp"], moth["speed"], moth["drops"]) == (8, 2, [])
    assert (moth["aliases"], moth["prose"], moth["claims"]) == (["Miller"], "", [])


def test_nothing_is_inherited_unless_asked_for(content, serve_content):
    edit(content, "toy-2/mobs/moth.md", "inherits = true", 'name = "Moth"\nsummary = "New."')
    client = serve_content()
    assert client.get("/api/v1/toy-2/mobs/moth").json()["speed"] is None
    assert slugs(client.get("/api/v1/toy-2/mobs").json()) == ["moth"]


def test_changes_keep_to_covered_kinds_and_to_the_code(serve_content):
    changes = serve_content().get("/api/v1/toy-2/changes").json()
    assert [record["slug"] for record in changes["removed"]] == ["slug"]
    (moth,) = changes["changed"]
    found = [(change["field"], change["before"], change["after"]) for change in moth["changes"]]
    assert found == [("hp", 6, 8), ("drops", True, False)]


def test_a_renamed_record_keeps_its_history(content, serve_content):
    edit(content, "toy-2/mobs/moth.md", "inherits = true", 'inherits = "moth"\nname = "Big Moth"')
    (content / "toy-2/mobs/moth.md").rename(content / "toy-2/mobs/big-moth.md")
    client = serve_content()
    assert client.get("/api/v1/toy-2/changes").json()["added"] == []
    record = client.get("/api/v1/toy-2/mobs/Moth").json()
    assert (record["slug"], record["versions"][0]["slug"]) == ("big-moth", "moth")
