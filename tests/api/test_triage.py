import asyncio
import threading
import time

import httpx2
import pytest
from fastapi import Response
from starlette.routing import Route

from wiki.web import triage, work
from wiki.web.work import Turns


class Heavy:
    """A route that knows nothing of threads: it burns time, then blocks until it is let go."""

    def __init__(self):
        self.may_finish = threading.Event()

    async def answer(self, _):
        until = time.thread_time() + 1.5 * triage.COSTLY
        while time.thread_time() < until:
            pass
        return Response(status_code=200 if self.may_finish.wait(20) else 500)


@pytest.mark.slow
@pytest.mark.parametrize("path", ["/api/v1/heavy", "/heavy"])
def test_costly_requests_queue_and_then_are_refused_while_cheap_ones_pass(serve_content, path):
    app, heavy = serve_content(cache_mb=0).app, Heavy()
    app.router.routes.insert(0, Route(path, heavy.answer))

    async def visit():
        transport = httpx2.ASGITransport(app)
        async with httpx2.AsyncClient(transport=transport, base_url="http://almanac") as client:
            heavy.may_finish.set()
            await client.get(path)
            heavy.may_finish.clear()
            crowd = [asyncio.create_task(client.get(f"{path}?n={n}")) for n in range(70)]
            refused = await next(asyncio.as_completed(crowd))
            cheap = [await client.get(each) for each in ["/healthz", "/api/v1/toy-1/mobs/moth"]]
            heavy.may_finish.set()
            return refused, cheap, [reply.status_code for reply in await asyncio.gather(*crowd)]

    refused, cheap, statuses = asyncio.run(visit())
    assert (refused.status_code, refused.headers["retry-after"]) == (503, "2")
    assert refused.headers["cache-control"] == "no-store"
    assert "busy" in refused.text
    assert (refused.headers.get("access-control-allow-origin") == "*") == path.startswith("/api")
    assert [reply.status_code for reply in cheap] == [200, 200]
    assert set(statuses) == {200, 503}
    assert statuses.count(200) >= work.ALWAYS_QUEUED


@pytest.mark.slow
def test_the_queue_of_paths_never_seen_before_has_an_end(serve_content):
    app, may_finish = serve_content(cache_mb=0).app, threading.Event()

    async def blocked(_):
        return Response(status_code=200 if may_finish.wait(20) else 500)

    app.router.routes.insert(0, Route("/api/v1/new/{number}", blocked))

    async def visit():
        transport = httpx2.ASGITransport(app)
        async with httpx2.AsyncClient(transport=transport, base_url="http://almanac") as client:
            crowd = [asyncio.create_task(client.get(f"/api/v1/new/{n}")) for n in range(300)]
            await next(asyncio.as_completed(crowd))
            may_finish.set()
            return [reply.status_code for reply in await asyncio.gather(*crowd)]

    statuses = asyncio.run(visit())
    assert set(statuses) == {200, 503}
    assert statuses.count(200) > 100


def test_a_cheap_query_neither_queues_with_its_paths_costly_ones_nor_excuses_them():
    costs = triage.Costs()
    assert costs.expected("/mobs", "limit=1") is None
    costs.note("/mobs", "limit=1000", 0.1)
    costs.note("/mobs", "limit=1", 0.0005)
    assert costs.expected("/mobs", "limit=1") < triage.QUICK
    assert costs.expected("/mobs", "limit=999") > triage.COSTLY


def test_the_shortest_job_has_the_next_turn():
    async def order():
        turns, done = Turns(), []

        async def job(seconds):
            await turns.wait(seconds)
            done.append(seconds)

        await asyncio.gather(job(0.006), job(0.004), job(0.002))
        return done

    assert asyncio.run(order()) == [0.002, 0.004, 0.006]
