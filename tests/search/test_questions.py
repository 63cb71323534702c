import pytest

from tests.search.questions import QUESTIONS, is_right


@pytest.fixture
def ask(client):
    def get(text, **more):
        response = client.get("/api/v1/search", params={"q": text, **more})
        assert response.status_code == 200
        return response.json()

    return get


@pytest.mark.parametrize(("text", "expected"), QUESTIONS)
def test_the_right_page_comes_first(ask, text, expected):
    url = ask(text)["results"][0]["url"]
    assert is_right(url, expected), url


@pytest.mark.slow
def test_each_answer_leads_to_a_page_that_has_its_section(ask, client):
    for url in {ask(text)["results"][0]["url"] for text, _ in QUESTIONS} | {"/sps-0.9.4"}:
        address, _, anchor = url.partition("#")
        page = client.get(address)
        assert page.status_code == 200, url
        assert not anchor or f'id="{anchor}"' in page.text, url


@pytest.mark.parametrize(
    ("text", "ending", "answer"),
    [
        ("how to beat goo", "/mobs/goo#counters", "pump"),
        ("who drops mystery meat", "/items/mystery-meat#dropped-by", "Albino Rat"),
        ("greatsword strength", "/items/greatsword", "18"),
        ("greatsword +3", "/weapon-damage?weapon=greatsword&upgrade=3", "48"),
        ("goo max hit 1.3.1", "/mobs/goo", "36"),
        ("piranha floor 12", "/mobs/giant-piranha?depth=12", "HP 70"),
        ("what spawns on 15f", "/floors/15#creatures", "DM-300"),
        ("tier 5 weapons", "/weapons#tier-5", "Greatsword"),
        ("sword +3 vs goo", "/fight?weapon=sword&mob=goo&weapon_upgrade=3", ""),
    ],
)
def test_a_hit_holds_the_answer(ask, text, ending, answer):
    first = ask(text)["results"][0]
    assert first["url"].endswith(ending)
    assert answer in first["key_numbers"]


@pytest.mark.parametrize(
    ("text", "more", "notice"),
    [
        ("talents 1.3.1", {}, "Talents are not covered for Shattered 1.3.1"),
        ("sps traps", {}, "Traps are not covered for SPS"),
        ("hearty meal", {"edition": "shattered-1.3.1"}, "not covered for Shattered 1.3.1"),
        ("duelist", {"prefer": "shattered-1.3.1"}, "“Duelist” is not covered for Shattered 1.3.1"),
        ("ankh +3", {}, "No calculator covers Ankh at +3"),
        ("goo 2.5", {}, "Version 2.5 is not covered"),
    ],
)
def test_it_says_what_is_not_covered(ask, client, text, more, notice):
    assert notice in ask(text, **more)["notice"]
    assert notice in client.get("/search", params={"q": text, **more}).text


def test_what_is_covered_has_no_notice(ask):
    assert ask("how to beat goo", prefer="shattered-1.3.1")["notice"] is None


def test_a_named_game_outweighs_the_page_that_it_was_asked_on(ask):
    assert ask("sps tengu", prefer="shattered-1.3.1")["results"][0]["edition"] == "sps-0.9.8"


def test_the_thing_itself_follows_its_calculator(ask):
    assert [h["slug"] for h in ask("ring of haste +3")["results"][:2]] == [
        "ring-bonus",
        "ring-of-haste",
    ]
    assert ask("ring of haste +9999")["results"][0]["kind"] == "items"


@pytest.mark.parametrize("text", ["greatsword +3", "goo vs sword", "best weapon for goo", "9f"])
def test_an_answer_stays_within_the_edition_and_kind(ask, text):
    assert {h["edition"] for h in ask(text, edition="sps-0.9.4")["results"]} == {"sps-0.9.4"}
    assert {h["kind"] for h in ask(text, kind="items")["results"]} <= {"items"}


def test_no_recipe_or_calculator_hides_a_record_of_the_newest_edition(app, library):
    newest = library.versions("shattered-3.3.6")[-1].slug
    for entry in library.records(newest, "items").values():
        first = app.state.site.search.find(entry.name)[0]
        assert (first.edition, first.name) == (newest, entry.name)
        assert first.kind not in ("recipes", "calculators")


@pytest.mark.parametrize(
    ("text", "slug"),
    [
        ("Beutelratte", "marsupial-rat"),
        ("сумчатая крыса", "marsupial-rat"),
        ("how to beat сумчатая", "marsupial-rat"),
        ("治疗药剂", "potion-of-healing"),
        ("演员", "performer"),
    ],
)
def test_a_translated_name_is_found(ask, text, slug):
    assert ask(text)["results"][0]["slug"] == slug


@pytest.mark.slow
def test_every_translated_name_finds_its_record(app, library):
    search, edition = app.state.site.search, "shattered-3.3.6"
    for entry in library.entries(edition):
        for name in set(entry.names.values()):
            hits = search.find(name, edition, entry.kind.name)
            assert entry.slug in [hit.slug for hit in hits], (name, entry)
