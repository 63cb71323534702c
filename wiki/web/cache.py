"""Finished responses, kept up to a limit in bytes."""

from collections import OrderedDict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

Headers = list[tuple[bytes, bytes]]

# What Python spends on an entry beyond its body and address.
_OVERHEAD = 1500
_POINTER = 8
# Under this key of the scope, a route can list the pieces of its body, if other replies share them.
SHARED_PIECES = "shared_pieces"


class Reply(NamedTuple):
    status: int
    headers: Headers
    body: bytes | memoryview
    pieces: Sequence[bytes] = ()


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
        reply = kept[0]
        return Reply(reply.status, reply.headers, b"".join(reply.pieces)) if reply.pieces else reply

    def put(self, key: Hashable, reply: Reply, key_size: int) -> None:
        size = key_size + _OVERHEAD
        if reply.pieces:
            # The first piece is the reply's own, and about as long as its address.
            reply, size = reply._replace(body=b""), size + key_size + _POINTER * len(reply.pieces)
        size += len(reply.body)
        # One huge reply must not push out all the rest.
        if size > self.capacity // 4 or key in self._replies:
            return
        self._replies[key] = reply, size
        self.size += size
        while self.size > self.capacity:
            self.size -= self._replies.popitem(last=False)[1][1]
