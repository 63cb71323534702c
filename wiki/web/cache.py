"""Finished responses, kept up to a limit in bytes."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import NamedTuple

Headers = list[tuple[bytes, bytes]]

# What Python spends on an entry beyond its body and address.
_OVERHEAD = 1500


class Reply(NamedTuple):
    status: int
    headers: Headers
    body: bytes | memoryview


class ReplyCache:
    """Drops the least recently used first."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.size = 0
        self._replies: OrderedDict[Hashable, tuple[Reply, int]] = OrderedDict()

    def get(self, key: Hashable) -> Reply | None:
        if (kept := self._replies.get(key)) is None:
            return None
        self._replies.move_to_end(key)
        return kept[0]

    def put(self, key: Hashable, reply: Reply, key_size: int) -> None:
        size = len(reply.body) + key_size + _OVERHEAD
        # One huge reply must not push out all the rest.
        if size > self.capacity // 4 or key in self._replies:
            return
        self._replies[key] = reply, size
        self.size += size
        while self.size > self.capacity:
            self.size -= self._replies.popitem(last=False)[1][1]
