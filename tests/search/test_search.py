import pytest

from tests.reading import slugs


@pytest.fixture
def search(client):
    def get(text, **more):
        response = client.get("/api/v1/search", params={"q": text, **more})
        assert response.status_code == 200
        return response.json()

    return get


@pytest.mark.parametrize(
    ("text", "slug"),
    [
        ("dm300", "dm-300"),
        ("? box", "mushroom-kingdoms-box"),
        ("5F", "5"),
        ("depth 15", "15"),
        ("asassin", "assassin"),
        ("Dolyahaven", "55"),
        ("MIG", "magic-power"),
        ("ryu’s hadoken", "ryus-hadoken"),
        ("SoU", "scroll-of-upgrade"),
        ("can it kill me", "fight"),
        ("which weapon", "which-weapon"),
        ("starting stats", "starting-stats"),
        ("ethere", "ethereal-chains"),
    ],
)
def test_the_first_hit(search, text, slug):
    assert slugs(search(text))[0] == slug


def test_a_word_is_found_inside_a_name_and_in_the_text(search):
    assert "greatsword" in slugs(search("sword"))
    assert "demon" in slugs(search("awesome"))


@pytest.mark.slow
def test_every_record_is_first_for_its_own_name(app, library):
    for edition in library.editions:
        for entry in library.entries(edition):
            hits = app.state.site.search.find(entry.name, edition, entry.kind.name)
            assert hits[0].slug == entry.slug, entry


@pytest.mark.parametrize(
    "edition", ["sps-0.9.4", "shattered-1.3.1", "shattered-3.3.6", "shattered-3.3.8"]
)
def test_the_current_edition_comes_first(search, edition):
    assert search("tengu", prefer=edition)["results"][0]["url"] == f"/{edition}/mobs/tengu"


def test_one_thing_is_shown_once_in_its_newest_version(search):
    hits = [hit for hit in search("goo")["results"] if hit["slug"] == "goo"]
    assert [hit["edition"] for hit in hits] == ["shattered-3.3.8"]
    assert "HP 100" in hits[0]["key_numbers"]


def test_calculators_are_found(search):
    urls = [hit["url"] for hit in search("ring of force", edition="sps-0.9.4")["results"]]
    assert urls[:2] == ["/sps-0.9.4/items/ring-of-force", "/sps-0.9.4/calculators/ring-of-force"]


@pytest.mark.parametrize(
    "text", ["", '"', "AND", "a OR", "NEAR(", "\0", "*", "name:x", "-", "日本"]
)
def test_search_syntax_is_only_text(search, text):
    found = search(text, limit=1000)
    assert min(found["count"], 1000) == len(found["results"])


def test_a_long_search_is_refused(api):
    assert api(f"search?q={'a' * 101}", 422)["parameter"] == "q"
