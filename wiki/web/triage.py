"""Keeps costly requests from delaying cheap ones, whatever their route.

A request is expected to cost what its address cost the last time or, failing that, its path.
"""

import asyncio
import sys
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wiki.errors import Refusal
from wiki.web.work import LONGEST_WAIT, LONGEST_WAIT_UNTRIED, Lane, Turns

# In seconds of processor time. Up to QUICK a request runs at once, and up to LIGHT in turns on
# the event loop. The rest go to one thread or, from COSTLY on, to another.
QUICK = 0.001
LIGHT = 0.006
COSTLY = 0.02
_REMEMBERED = 20_000
_NEVER_COSTLY = ("/static/", "/pictures/", "/healthz")
# The event loop gives up the interpreter at each read and write, and gets it back after this.
_SWITCH_INTERVAL = 0.0002


class Costs:
    """Of the latest addresses and paths, by their hashes, so that long ones take no more room."""

    def __init__(self) -> None:
        self._seconds: OrderedDict[int, float] = OrderedDict()

    def expected(self, path: str, variant: Hashable) -> float | None:
        return self._seconds.get(hash((path, variant))) or self._seconds.get(hash(path))

    def note(self, path: str, variant: Hashable, seconds: float) -> None:
        exact, general = hash((path, variant)), hash(path)
        # The same request does the same work, so a longer time is mostly the machine's doing.
        self._seconds[exact] = seconds = min(seconds, self._seconds.get(exact, seconds) * 1.1)
        # One cheap query does not show that the path's next will be cheap.
        self._seconds[general] = max(seconds, self._seconds.get(general, 0) * 0.8)
        self._seconds.move_to_end(exact)
        self._seconds.move_to_end(general)
        while len(self._seconds) > _REMEMBERED:
            self._seconds.popitem(last=False)


def _answer_alone(app: ASGIApp, scope: Scope) -> tuple[list[Message], float]:
    """The reply and its cost, from an event loop of this thread's own."""
    messages: list[Message] = []
    incoming: asyncio.Queue[Message] = asyncio.Queue()
    incoming.put_nowait({"type": "http.request"})

    async def collect(message: Message) -> None:
        messages.append(message)

    async def answer() -> float:
        started = time.thread_time()
        await app(scope, incoming.get, collect)
        return time.thread_time() - started

    return messages, asyncio.run(answer())


class Triage:
    def __init__(self, app: ASGIApp, refuse: Callable[[Request, Refusal], Response]) -> None:
        self.app = app
        self.refuse = refuse
        self.costs = Costs()
        self._turns = Turns()
        sys.setswitchinterval(_SWITCH_INTERVAL)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "GET" or scope["path"].startswith(_NEVER_COSTLY):
            await self.app(scope, receive, send)
            return
        address = scope["path"], (scope["query_string"], *scope["headers"])
        expected = self.costs.expected(*address)
        if expected is not None and expected < LIGHT:
            self.costs.note(*address, await self._here(expected, scope, receive, send))
            return
        # An untried path may well be cheap, so it does not wait behind those known to be costly.
        lane = Lane.named("costly" if expected and expected >= COSTLY else "middling")
        longest_wait = LONGEST_WAIT_UNTRIED if expected is None else LONGEST_WAIT
        try:
            messages, seconds = await lane.run(
                partial(_answer_alone, self.app, scope), longest_wait
            )
        except Refusal as busy:
            await self.refuse(Request(scope), busy)(scope, receive, send)
            return
        self.costs.note(*address, seconds)
        for message in messages:
            await send(message)

    async def _here(self, expected: float, scope: Scope, receive: Receive, send: Send) -> float:
        if expected > QUICK:
            await self._turns.wait(expected)
        started = time.thread_time()
        await self.app(scope, receive, send)
        return time.thread_time() - started
