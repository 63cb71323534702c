"""Memory under many addresses, and the slowest fights."""

import threading
from pathlib import Path
from statistics import median, quantiles
from urllib.parse import urlencode

from benchmarks.servers import ALMANAC, serving, uncached_almanac
from wiki.queries.library import Library

_DISTINCT = 100_000
# The slowest inputs found by a random search, and the enemy with the most HP.
_SPS = "/api/v1/sps-0.9.4/rules/fight?level=1000&hp=20000&depth=100&kills=1000&armor=cloth-armor&"
_SHATTERED = "/api/v1/shattered-3.3.6/rules/fight?"
_LARGEST_FIGHTS = (
    f"{_SPS}mob=zot&weapon=runic-blade&strength=10&weapon_upgrade=1000",
    f"{_SPS}mob=zot&weapon=war-hammer&strength=1000&armor_upgrade=1000&weapon_upgrade=1000",
    f"{_SPS}mob=test-mob-scarecrow&weapon=runic-blade&strength=1000&weapon_upgrade=1000",
    f"{_SPS}mob=test-mob-scarecrow&weapon=dagger&strength=10&weapon_upgrade=1000",
    f"{_SHATTERED}mob=rotting-fist&level=19&strength=16&weapon=flail&armor=plate-armor"
    "&armor_upgrade=20&enchantment=unstable&glyph=viscosity&seal=true&mob_buffs=poison",
    f"{_SHATTERED}mob=king-of-dwarves&level=30&strength=20&weapon=dagger&armor=plate-armor"
    "&armor_upgrade=15&enchantment=unstable&glyph=thorns&subclass=berserker&challenges=badder-bosses",
)
_BUILD = {
    "level": "18",
    "strength": "17",
    "subclass": "berserker",
    "weapon": "longsword",
    "weapon_upgrade": "4",
    "weapon_augment": "speed",
    "enchantment": "blazing",
    "armor": "scale-armor",
    "armor_upgrade": "4",
    "glyph": "thorns",
    "seal": "true",
    "ring": "ring-of-furor",
    "second_ring": "ring-of-tenacity",
    "trinket": "ferret-tuft",
    "talents": "strongman:3,iron-will:2,provoked-anger:2",
    "depth": "17",
}
# What answers for that build, and the milliseconds that it may take.
_BUILD_CASES = {
    "A full build against one enemy": (f"{_SHATTERED}mob=stone-golem", 60),
    "A floor's enemies by danger": ("/api/v1/shattered-3.3.6/danger?format=json", 400),
    "That floor's page": ("/shattered-3.3.6/floors/17?basis=docs", 400),
    "The upgrade advice": ("/api/v1/shattered-3.3.6/next-upgrade?basis=docs", 400),
    "Three builds on a floor": (
        "/api/v1/shattered-3.3.6/builds?b_weapon=greatsword&c_armor=plate-armor",
        400,
    ),
}


def memory(database: Path) -> None:
    library = Library(database)
    records = [entry.path for edition in library.editions for entry in library.entries(edition)]
    paths = [
        f"{base}{path}?basis={basis}"
        for path in records
        for base in ("", "/api/v1")
        for basis in ("docs", "code")
    ]
    patterns = (
        "/api/v1/search?q=rat+{0}",
        "/api/v1/sps-0.9.4/items?tier__lte={0}",
        "/api/v1/sps-0.9.4/rules/hero-stats?skin=demon&level={1}&necklace_levels=0&basis=docs{2}",
        "/sps-0.9.4/skins/demon?utm_source={0}",
    )
    for number in range(_DISTINCT - len(paths)):
        paths.append(
            patterns[number % 4].format(number, number // 4 % 1000 + 1, "+" * (number // 4000))
        )
    with serving(ALMANAC, "serve", "--db", database) as server:
        indexing = server.milliseconds("/api/v1/search?q=rat") / 1000
        at_start = server.peak_megabytes()
        server.get("/data.db")
        server.get("/openapi.json")
        for index, path in enumerate(paths):
            server.get(path, {"Accept-Encoding": "gzip"} if index % 3 == 0 else None)
        peak = server.peak_megabytes()
    print(
        f"A worker starts in {server.seconds_to_start:.1f} s, and searches {indexing:.1f} s later."
    )
    print(f"It then has {at_start} MB, and at most {peak} MB over {len(paths):,} URLs.\n")


def builds(database: Path) -> None:
    print("| Request | Median | Limit |\n|---|---|---|")
    with uncached_almanac(database) as server:
        for name, (path, limit) in _BUILD_CASES.items():
            times = [server.milliseconds(f"{path}&{urlencode(_BUILD)}") for _ in range(9)]
            print(f"| {name} | {median(times):.0f} ms | {limit} ms |")
    print()


def fights(database: Path) -> None:
    with uncached_almanac(database) as server:
        times = {
            query: median(server.milliseconds(query) for _ in range(7)) for query in _LARGEST_FIGHTS
        }
        slowest = max(times, key=times.__getitem__)
        done = threading.Event()

        def keep_fighting() -> None:
            while not done.is_set():
                server.get(slowest)

        fighters = [threading.Thread(target=keep_fighting) for _ in range(4)]
        for fighter in fighters:
            fighter.start()
        try:
            waits = [server.milliseconds("/api/v1/sps-0.9.4/skins/demon") for _ in range(200)]
        finally:
            done.set()
            for fighter in fighters:
                fighter.join()
    print(f"Slowest of the largest fights: {times[slowest]:.0f} ms (`{slowest}`).")
    print(
        f"A record, while four clients repeat that fight: median {median(waits):.0f} ms, "
        f"99th percentile {quantiles(waits, n=100)[-1]:.0f} ms.\n"
    )
