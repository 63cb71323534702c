"""Changes values in real records at random. Whatever the check lets through must be served."""

import copy
import os
import random

import pytest
from fastapi.testclient import TestClient

from tests.compiler.test_faults import faults
from tests.cut_down import cut_down, write_record
from wiki import compiler
from wiki.app import create_app
from wiki.compiler.faults import ContentError
from wiki.models import KINDS
from wiki.present.tools import edition_pages
from wiki.settings import Settings

GEAR = ("items/dagger", "items/whip", "items/cloth-armor", "items/ring-of-force")
FLOORS = tuple(f"floors/{depth}" for depth in (1, 2, 5))
RECORDS = {
    "shattered-3.3.6": (
        *GEAR,
        *FLOORS,
        *("items/throwing-knife", "items/round-shield", "items/wand-of-magic-missile"),
        *("mobs/marsupial-rat", "mobs/goo", "mobs/giant-piranha", "mobs/slime", "classes/warrior"),
    ),
    "sps-0.9.4": (*GEAR, *FLOORS, "mobs/marsupial-rat", "mobs/goo", "skins/demon", "skins/ninja"),
}
# For a longer search, set ALMANAC_TEST_SEEDS=100.
SEEDS = range(int(os.environ.get("ALMANAC_TEST_SEEDS", "3")))
CHANGES = 60
TEXTS = ("", "0", "{", "{0} %s", "<b>", "a, b", "é" * 300)


def odd_value(column, chance):
    """None leaves the key out. Numbers lie at the ends of their bounds, or just past them."""
    if column.numeric:
        least, most = column.within.least, column.within.most
        numbers = (least, least, most, most, least - 1, most + 1, 0, 1, -1, 2, 75, 0.001, 0.5)
        return chance.choice([None, *map(column.type, numbers)])
    if column.type is bool:
        return chance.choice([None, True, False])
    return chance.choice([None, *(column.choices or TEXTS)])


def changed(facts, kind, chance):
    facts = copy.deepcopy(facts)
    holder, columns = facts, kind.columns
    relations = [r for r in kind.relations.values() if r.row and facts.get(r.name)]
    if relations and chance.random() < 0.4:
        relation = chance.choice(relations)
        rows = facts[relation.name]
        holder, columns = chance.choice(rows), relation.columns
        if chance.random() < 0.15:
            facts[relation.name] = chance.choice([[], [*rows, holder]])
            return facts
    # Mostly the numbers that it has, since rules compute with those.
    numbers = [c for c in columns.values() if c.numeric and c.name in holder]
    column = chance.choice(numbers if numbers and chance.random() < 0.7 else [*columns.values()])
    holder.pop(column.name, None)
    if (value := odd_value(column, chance)) is not None:
        holder[column.name] = value
    return facts


def addresses(edition, records, library):
    yield from (f"{base}{path}" for path in records for base in ("", "/api/v1"))
    yield from (f"/{edition}{page}" for page in edition_pages(library, edition))
    for path in records:
        _, _, kind, slug = path.split("/")
        yield f"/api/v1/{edition}/{kind}.csv"
        if kind == "mobs":
            yield f"/{edition}/which-weapon?mob={slug}"
            for weapon in ("dagger", "whip"):
                yield f"/{edition}/calculators/fight?mob={slug}&weapon={weapon}&armor=cloth-armor"


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("edition", RECORDS)
def test_what_the_check_passes_is_served(library, tmp_path, edition, seed):
    chance, root = random.Random(seed), tmp_path / "content"
    # One more of each kind, so that every kind is tried.
    wanted = RECORDS[edition] + tuple(
        f"{kind.name}/{chance.choice(list(library.records(edition, kind.name)))}"
        for kind in library.kinds(edition)
    )
    records = cut_down(library, root, edition, dict.fromkeys(wanted))
    compiler.check(root)
    accepted = 0
    for path in chance.choices(list(records), k=CHANGES):
        facts = changed(records[path], KINDS[path.split("/")[2]], chance)
        write_record(root, path, facts)
        try:
            compiler.check(root)
        except ContentError:
            write_record(root, path, records[path])
        else:
            records[path], accepted = facts, accepted + 1
    assert CHANGES / 4 < accepted < CHANGES
    compiler.build(root, tmp_path / "data.db")
    app = create_app(Settings(tmp_path / "data.db"))
    with TestClient(app) as client:
        for address in dict.fromkeys(addresses(edition, records, app.state.site.library)):
            # A calculator may say that the records left are not enough for it.
            allowed = (200,) if address.removeprefix("/api/v1") in records else (200, 422)
            assert client.get(address).status_code in allowed, address


@pytest.mark.parametrize(
    ("block", "problem", "suggestion"),
    [
        ("weapon=cloth-armor upgrade=0,1", "empty table", "Cloth Armor does not fit"),
        ("weapon=dagger,cloth-armor", "no answer for weapon=cloth-armor", "does not fit"),
        ("weapon=dagger upgrade=1 upgrade=2,3", "'upgrade' twice", "once"),
        (f"weapon=dagger upgrade={'1,' * 60}1", "too many rows", "60"),
    ],
)
def test_a_rule_block_must_give_every_row(library, tmp_path, block, problem, suggestion):
    records = cut_down(library, tmp_path, "shattered-3.3.6", GEAR)
    path, facts = next(iter(records.items()))
    write_record(tmp_path, path, facts, "```rule\nweapon-damage weapon=dagger upgrade=0,1\n```")
    compiler.check(tmp_path)
    write_record(tmp_path, path, facts, f"```rule\nweapon-damage {block}\n```")
    (fault,) = faults(tmp_path)
    assert problem in fault.problem
    assert suggestion in fault.suggestion
