"""Parses Java into a tree that is cheap to walk many times."""

from collections.abc import Iterator
from functools import cached_property

import tree_sitter_java
from tree_sitter import Language, Node, Parser, Query, QueryCursor

from wiki.verify.errors import VerifyError

_JAVA = Language(tree_sitter_java.language())
_NAMED_CASTS = Query(
    _JAVA, "(cast_expression type: [(type_identifier) (scoped_type_identifier)]) @cast"
)


class Syntax:
    """A node without comments. Its parts are fetched from tree-sitter once."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._parts: dict[str, Syntax | None] = {}
        self.kind = node.type

    @cached_property
    def text(self) -> str:
        return (self._node.text or b"").decode(errors="replace")

    @cached_property
    def children(self) -> list["Syntax"]:
        return [Syntax(child) for child in self._node.named_children if not child.is_extra]

    @cached_property
    def tokens(self) -> list[str]:
        """Its own keywords and operators, in order, with "" in place of each child."""
        return ["" if child.is_named else child.type for child in self._node.children]

    def get(self, part: str) -> "Syntax | None":
        if part not in self._parts:
            child = self._node.child_by_field_name(part)
            self._parts[part] = Syntax(child) if child else None
        return self._parts[part]

    def __getitem__(self, part: str) -> "Syntax":
        found = self._parts.get(part) or self.get(part)
        if found is None:
            raise KeyError(f"{self.kind} has no {part}")
        return found

    def every(self, part: str) -> list["Syntax"]:
        return [Syntax(child) for child in self._node.children_by_field_name(part)]

    def find(self, *kinds: str) -> Iterator["Syntax"]:
        """Nodes of these kinds at any depth, itself included."""
        waiting = [self._node]
        while waiting:
            node = waiting.pop()
            if node.type in kinds:
                yield Syntax(node)
            waiting += reversed(node.named_children)

    def has_modifier(self, word: str) -> bool:
        return any(child.kind == "modifiers" and word in child.tokens for child in self.children)


def parse(source: bytes, file: str) -> Syntax:
    parser = Parser(_JAVA)
    root = parser.parse(source).root_node
    while false_casts := _false_casts(root):
        patched = bytearray(source)
        for cast in false_casts:
            for token in cast.children:
                if token.type in ("(", ")"):
                    patched[token.start_byte] = ord(" ")
        source = bytes(patched)
        root = parser.parse(source).root_node
    if root.has_error:
        while faulty := [child for child in root.children if child.has_error]:
            root = faulty[0]
        raise VerifyError(f"{file}, line {root.start_point.row + 1}: not valid Java.")
    return Syntax(root)


def _false_casts(root: Node) -> list[Node]:
    """`(tier) + lvl` parses as a cast, with the wrong precedence. In Java it never is one."""
    return [
        cast
        for cast in QueryCursor(_NAMED_CASTS).captures(root).get("cast", [])
        if (value := cast.child_by_field_name("value")) and (value.text or b"")[:1] in (b"+", b"-")
    ]
