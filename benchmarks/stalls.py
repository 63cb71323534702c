"""How long a cheap request takes while other clients ask for the costliest pages."""

import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from statistics import median, quantiles

from benchmarks.servers import Server, uncached_almanac

_CHEAP = "/api/v1/sps-0.9.4/skins/demon", "/sps-0.9.4/skins/demon"
_SKINS = "skins=demon,ninja,mech,classic-soldier,classic-mage,classic-rogue&level=30"
_COSTLY = {
    "Comparison": f"/sps-0.9.4/compare?{_SKINS}",
    "Index": "/sps-0.9.4/mobs",
    "List": "/api/v1/sps-0.9.4/items?limit=1000",
    "Spreadsheet": "/api/v1/shattered-3.3.6/items.csv",
    "Search": "/api/v1/search?q=the&limit=1000",
    "Disputes": "/sps-0.9.4/disputes",
    "Changes": "/sps-0.9.8/changes/items",
    "Ranking": "/shattered-3.3.6/which-weapon?mob=yog-dzewa",
    "Fight": "/sps-0.9.4/calculators/fight?mob=zot&weapon=runic-blade&level=1000",
    "Sitemap": "/sitemap.xml",
    "Database": "/data.db",
}


def _timed(server: Server, path: str) -> tuple[int, float]:
    """The status, and the milliseconds that a new connection took to get it all."""
    started = time.perf_counter()
    connection = HTTPConnection("127.0.0.1", server.port, timeout=120)
    connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
    response = connection.getresponse()
    response.read()
    connection.close()
    return response.status, (time.perf_counter() - started) * 1000


@contextmanager
def _crowd(server: Server, path: str, size: int) -> Iterator[dict[int, list[float]]]:
    """Clients that ask again and again. Gives their times, by status."""
    done = threading.Event()
    times: dict[int, list[float]] = defaultdict(list)

    def ask() -> None:
        while not done.is_set():
            status, taken = _timed(server, path)
            times[status].append(taken)
            done.wait(2 if status == 503 else 0)

    clients = [threading.Thread(target=ask) for _ in range(size)]
    for client in clients:
        client.start()
    try:
        yield times
    finally:
        done.set()
        for client in clients:
            client.join()


def _waits(server: Server, path: str) -> list[float]:
    waits = []
    for _ in range(40):
        time.sleep(0.01)
        waits.append(_timed(server, path)[1])
    return waits


def report(database: Path) -> None:
    print("| Eight clients ask for | Its time alone | A record's JSON | A record's page |")
    print("|---|---|---|---|")
    with uncached_almanac(database) as server:
        for path in _CHEAP * 3:
            server.get(path)
        for name, path in _COSTLY.items():
            _timed(server, path)
            _, alone = _timed(server, path)
            with _crowd(server, path, 8) as times:
                waits = [_waits(server, cheap) for cheap in _CHEAP]
            if set(times) != {200}:
                raise RuntimeError(f"{path} answered {sorted(times)}.")
            cells = (f"{median(each):.1f} ms ({quantiles(each, n=20)[-1]:.0f})" for each in waits)
            print(f"| {name} | {alone:.0f} ms | {' | '.join(cells)} |", flush=True)
        with _crowd(server, _COSTLY["Comparison"], 200) as times:
            time.sleep(4)
    print("\nEach is a median, with the 95th percentile in brackets. With 200 clients at once:")
    for status, taken in sorted(times.items()):
        print(f"- {len(taken)} answers of status {status}, in {median(taken):.0f} ms.")
    print()
