"""Requests a second: the almanac against Datasette, on the same database."""

import random
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from benchmarks.servers import ALMANAC, serving
from wiki.queries.library import Library
from wiki.text import slugify

_ROUNDS = 15
_COLUMNS = (
    "Requests a second",
    "URLs",
    "Datasette",
    "Cache off",
    "As shipped",
    "Of the ceiling",
    "First request",
)


def _workloads(database: Path) -> dict[str, list[tuple[str, str]]]:
    """Pairs of our path and Datasette's for the same thing."""
    library = Library(database)
    entries = [entry for edition in library.editions for entry in library.entries(edition)]
    chosen = random.Random(1).sample(entries, 500)
    rows = [f"/data/{e.kind.name}/{e.edition.replace('.', '~2E')},docs,{e.slug}" for e in chosen]
    words = sorted({max(slugify(entry.name).split("-"), key=len) for entry in chosen})
    filters = [
        (edition, kind, f"{field}__lte={bound}")
        for edition in library.editions
        for kind, field in (("mobs", "exp"), ("items", "strength"), ("skins", "strength"))
        for bound in range(15, 45)
        for values in [[e.facts[field] for e in library.records(edition, kind).values()]]
        if sum(value is not None and value <= bound for value in values) >= 50
    ]
    random.Random(1).shuffle(filters)
    # Datasette is spared the facet suggestions that it would otherwise work out.
    lean = "_size=50&_nosuggest=1&_nofacet=1"
    return {
        "Record JSON": [
            (f"/api/v1{e.path}", f"{r}.json") for e, r in zip(chosen, rows, strict=True)
        ],
        "Filtered list of 50": [
            (
                f"/api/v1/{edition}/{kind}?{test}",
                f"/data/{kind}.json?edition={edition}&basis=docs&{test}&{lean}",
            )
            for edition, kind, test in filters
        ],
        "Search": [
            (
                f"/api/v1/search?q={word}",
                f"/data/search.json?_search={word}&_fts_table=search&{lean}",
            )
            for word in words
        ],
        "Record page": [(entry.path, row) for entry, row in zip(chosen, rows, strict=True)],
    }


def _ratio(rates: Sequence[float], others: Sequence[float]) -> float:
    """Round by round, as the machine's speed drifts between them."""
    return median(rate / other for rate, other in zip(rates, others, strict=True))


def report(database: Path, datasette: str, seconds: int) -> None:
    bare = "-m", "uvicorn", "benchmarks.ceiling:app", "--lifespan", "off", "--no-access-log"
    with ExitStack() as stack:
        rival, uncached, shipped, ceiling = (
            stack.enter_context(serving(*command))
            for command in (
                (datasette, "serve", "--immutable", database),
                (ALMANAC, "serve", "--db", database, "--cache-mb", "0"),
                (ALMANAC, "serve", "--db", database),
                (sys.executable, *bare),
            )
        )
        print(f"| {' | '.join(_COLUMNS)} |\n{'|---' * len(_COLUMNS)}|")
        for name, pairs in _workloads(database).items():
            ours, theirs = zip(*pairs, strict=True)
            runs = (rival, theirs), (uncached, ours), (shipped, ours), (ceiling, ours)
            for server, paths in runs:
                # Each address once, as its first answer does work that is then kept.
                if server in (uncached, shipped):
                    first = median(map(server.milliseconds, paths))
                server.load(paths, 1)
            # The servers take turns, so that a slow spell of the machine falls on all of them.
            rounds = [
                [server.load(paths, seconds)[0] for server, paths in runs] for _ in range(_ROUNDS)
            ]
            base, off, on, most = zip(*rounds, strict=True)
            cells = (
                f"{median(base):,.0f}",
                *(f"{median(rates):,.0f} ({_ratio(rates, base):.1f}×)" for rates in (off, on)),
                f"{_ratio(on, most):.0%}",
                f"{first:.1f} ms",
            )
            print(f"| {name} | {len(pairs)} | {' | '.join(cells)} |", flush=True)
