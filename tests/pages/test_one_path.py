"""A number is the same wherever it is shown: in the API, the calculators and each kind of page."""

import re

import pytest

from rules import rules_for
from tests.reading import Page, pages_of

pytestmark = pytest.mark.slow


def tables(html):
    """By the slug that a row's first link names, its cells' own text under their headings."""
    rows = {}
    for table in re.findall(r"<table.*?</table>", html, re.DOTALL):
        table = re.sub(r'<span class="(other|unseen)">.*?</span>', "", table)
        head, *body = (
            re.findall(r"<t[hd][ >].*?</t[hd]>", row, re.DOTALL) for row in table.split("<tr")[1:]
        )
        for cells in body:
            first = Page(cells[0])
            key = first.links[0].partition("?")[0].rpartition("/")[2] if first.links else first.text
            rows.setdefault(
                key, {Page(h).text: Page(c).text for h, c in zip(head, cells, strict=False)}
            )
    return rows


def span(text):
    ends = [int(end.replace(",", "")) for end in text.split("–")]
    return [ends[0], ends[-1]]


@pytest.mark.parametrize("basis", ["docs", "code"])
def test_enemies_on_each_floor(client, api, library, basis):
    compared = 0
    for edition in library.editions:
        mobs = api(f"{edition}/mobs?limit=1000&basis={basis}&fields=slug,by_floor")["results"]
        for depth in library.records(edition, "floors"):
            floor = tables(client.get(f"/{edition}/floors/{depth}?basis={basis}").text)
            index = tables(
                "".join(pages_of(client, f"/{edition}/mobs?floor={depth}&basis={basis}"))
            )
            for mob in mobs:
                for stats in (row for row in mob["by_floor"] if row["depth"] == int(depth)):
                    known = {
                        "HP": stats["hp"],
                        "Damage": stats["damage"],
                        "Evasion": stats["evasion"],
                    }
                    known["Max hit"] = stats["max_hit"] and [stats["max_hit"]] * 2
                    for label in filter(known.get, known):
                        assert span(floor[mob["slug"]][label]) == known[label], (
                            edition,
                            depth,
                            mob,
                        )
                        assert span(index[mob["slug"]][label]) == known[label], (
                            edition,
                            depth,
                            mob,
                        )
                        compared += 1
    assert compared > 2000


# Hybrid.java splits a roll of 55 into 55 / 4 = 13 and 55 * 3 / 4 = 41.
LOST_TO_ROUNDING = {("sps-0.9.8", "hybrid-spawn"): 1}


def test_the_fight_meets_each_enemy_as_its_record_has_it(client, api, library):
    compared = 0
    for edition in filter(lambda each: "fight" in rules_for(each), library.editions):
        for mob in api(f"{edition}/mobs?limit=1000&basis=code")["results"]:
            for stats in mob["by_floor"][-1:]:
                asked = f"/api/v1/{edition}/rules/fight?mob={mob['slug']}&depth={stats['depth']}"
                result = client.get(asked).json().get("result", {})
                # Without armor, its biggest hit lands whole.
                if stats["max_hit"] and result.get("worst_hit"):
                    lost = LOST_TO_ROUNDING.get((edition, mob["slug"]), 0)
                    assert result["worst_hit"] == stats["max_hit"] - lost, asked
                    compared += 1
    assert compared > 200


@pytest.mark.parametrize("basis", ["docs", "code"])
@pytest.mark.parametrize("edition", ["sps-0.9.4", "sps-0.9.8"])
def test_skins(client, api, edition, basis):
    index = tables("".join(pages_of(client, f"/{edition}/skins?basis={basis}")))
    starting = tables(client.get(f"/{edition}/tables/starting-stats?basis={basis}").text)
    labels = {"hp": "HP", "strength": "Strength", "accuracy": "Accuracy", "dexterity": "Dexterity"}
    for skin in api(f"{edition}/skins?limit=1000&hp__isnull=false&basis={basis}")["results"]:
        slug = skin["slug"]
        for level in (1, 30):
            query = f"level={level}&basis={basis}"
            calculated = api(f"{edition}/rules/hero-stats?skin={slug}&{query}")["result"]
            compared = api(f"{edition}/compare?skins={slug},demon&{query}")["skins"][0]["stats"]
            page = tables(client.get(f"/{edition}/compare?skins={slug},demon&{query}").text)
            for field, label in labels.items():
                assert compared[field] == calculated[field] == int(list(page[label].values())[1])
                if level == 1:
                    shown = {int(index[slug][label]), int(starting[slug][label])}
                    assert shown == {skin[field]} == {calculated[field]}, (slug, field)
