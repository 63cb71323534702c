"""Keeps slow work from stalling the event loop: by turns, or on threads behind bounded queues."""

import asyncio
import time
from collections.abc import Callable
from contextvars import ContextVar
from heapq import heappop, heappush
from typing import TypeVar

from anyio import CapacityLimiter, to_thread
from anyio.lowlevel import RunVar

from wiki.errors import Refusal

Value = TypeVar("Value")

# Work is refused when at least this many wait, and they would take longer than this many seconds.
ALWAYS_QUEUED = 16
LONGEST_WAIT = 2
# Just after a start, every request is of unknown cost, and most are cheap.
LONGEST_WAIT_UNTRIED = 20

# A job lets shorter ones go first for this many times its own length.
_PATIENCE = 100
# Rounds of the event loop between two turns: enough to accept, read and answer a quick request.
_ROUNDS_BETWEEN = 6
# Fewer if they take this many seconds, or a stream of quick requests would hold up every turn.
_LONGEST_BETWEEN = 0.002

_IN_A_LANE = ContextVar("in_a_lane", default=False)
_LANES: RunVar[dict[str, "Lane"]] = RunVar("lanes")


class Turns:
    """Lets jobs run on the event loop one at a time, the shortest first."""

    def __init__(self) -> None:
        self._waiting: list[tuple[float, int, asyncio.Event]] = []

    async def wait(self, seconds: float) -> None:
        turn = asyncio.Event()
        heappush(self._waiting, (time.monotonic() + _PATIENCE * seconds, id(turn), turn))
        if len(self._waiting) == 1:
            self._pause()
        await turn.wait()

    def _pause(self) -> None:
        self._next_after(_ROUNDS_BETWEEN, time.monotonic() + _LONGEST_BETWEEN)

    def _next_after(self, rounds: int, deadline: float) -> None:
        loop = asyncio.get_running_loop()
        if rounds and time.monotonic() < deadline:
            loop.call_soon(self._next_after, rounds - 1, deadline)
            return
        heappop(self._waiting)[2].set()
        if self._waiting:
            loop.call_soon(self._pause)


class Lane:
    """One job at a time: each further thread would take the interpreter from quick requests."""

    def __init__(self) -> None:
        self._limiter = CapacityLimiter(1)
        self._waiting = 0
        self._seconds_a_job = 0.1

    @classmethod
    def named(cls, name: str) -> "Lane":
        """The running event loop's own."""
        if (lanes := _LANES.get(None)) is None:
            lanes = {}
            _LANES.set(lanes)
        return lanes.get(name) or lanes.setdefault(name, cls())

    def _timed(self, work: Callable[[], Value]) -> Value:
        _IN_A_LANE.set(True)
        started = time.perf_counter()
        try:
            return work()
        finally:
            self._seconds_a_job += (time.perf_counter() - started - self._seconds_a_job) / 8

    async def run(self, work: Callable[[], Value], longest_wait: float = LONGEST_WAIT) -> Value:
        if self._waiting >= ALWAYS_QUEUED and self._waiting * self._seconds_a_job > longest_wait:
            raise Refusal(503, "The almanac is busy with large requests. Try again in a moment.")
        self._waiting += 1
        try:
            return await to_thread.run_sync(self._timed, work, limiter=self._limiter)
        finally:
            self._waiting -= 1


async def perform(work: Callable[[], Value], *, slow: bool) -> Value:
    """For work whose cost swings so widely with its inputs that `Triage` cannot foresee it."""
    if slow and not _IN_A_LANE.get():
        return await Lane.named("costly").run(work)
    return work()
