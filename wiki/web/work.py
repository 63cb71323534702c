"""Threads for slow work, so that it does not stall the event loop, each behind a bounded queue."""

import time
from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar

from anyio import CapacityLimiter, to_thread
from anyio.lowlevel import RunVar

from wiki.errors import Refusal

Value = TypeVar("Value")

# Work is refused when at least this many wait, and they would take longer than this many seconds.
ALWAYS_QUEUED = 16
LONGEST_WAIT = 2

_IN_A_LANE = ContextVar("in_a_lane", default=False)
_LANES: RunVar[dict[str, "Lane"]] = RunVar("lanes")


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

    async def run(self, work: Callable[[], Value]) -> Value:
        self._waiting += 1
        try:
            return await to_thread.run_sync(self._timed, work, limiter=self._limiter)
        finally:
            self._waiting -= 1

    async def run_unless_full(self, work: Callable[[], Value]) -> Value:
        if self._waiting >= ALWAYS_QUEUED and self._waiting * self._seconds_a_job > LONGEST_WAIT:
            raise Refusal(503, "The almanac is busy with large requests. Try again in a moment.")
        return await self.run(work)


async def perform(work: Callable[[], Value], *, slow: bool) -> Value:
    """For work whose cost swings so widely with its inputs that `Triage` cannot foresee it."""
    if slow and not _IN_A_LANE.get():
        return await Lane.named("costly").run_unless_full(work)
    return work()
