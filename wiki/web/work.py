"""Keeps slow calculations from stalling other requests."""

from collections.abc import Callable
from typing import TypeVar

from anyio import CapacityLimiter, to_thread
from anyio.lowlevel import RunVar

Value = TypeVar("Value")

# One at a time: every further thread would take a share of the interpreter from quick requests.
_LIMITER: RunVar[CapacityLimiter] = RunVar("slow_work")


async def perform(work: Callable[[], Value], *, slow: bool) -> Value:
    if not slow:
        return work()
    if (limiter := _LIMITER.get(None)) is None:
        limiter = CapacityLimiter(1)
        _LIMITER.set(limiter)
    return await to_thread.run_sync(work, limiter=limiter)
