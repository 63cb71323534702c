"""A Java file as named members, each without its comments, annotations and layout."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from wiki.compiler.carrying.comparison import EXTENDS, SETUP
from wiki.verify.java.classes import JavaClass
from wiki.verify.java.syntax import Syntax, parse

_TYPES = ("class_declaration", "enum_declaration", "interface_declaration")
_TOKEN = re.compile(
    r"""//[^\n]*|/\*.*?\*/|@\w+(?:\([^()]*\))?"""
    r"""|("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[\w$]+|\+\+|--|\S)""",
    re.DOTALL,
)
_OPENS_A_METHOD = re.compile(r"\b(?!new\b|else\b)[\w>\]]+\s+(\w+)\s*\([^()]*\)\s*\{")


def tokens(text: str) -> list[str]:
    return [token for token in _TOKEN.findall(text) if token]


@dataclass
class Member:
    """Overloads are one member, as are a class's constructors and initializers."""

    texts: list[str] = field(default_factory=list)
    tokens: list[str] = field(default_factory=list)
    is_method: bool = False
    # The methods of the nameless classes inside it.
    inner_methods: set[str] = field(default_factory=set)


def inner_name(cls: JavaClass) -> str:
    """Its name from inside the file's top class."""
    return cls.path.removeprefix(cls.file.name.removesuffix(".java").replace("/", "."))[1:]


def _parts(node: Syntax, prefix: str) -> Iterator[tuple[str, str, bool]]:
    """Each member's name and text, and whether it is a method."""
    above = [child.text for child in node.children if child.kind.startswith("super")]
    yield prefix + EXTENDS, " ".join(above), False
    for child in node["body"].children:
        for member in child.children if child.kind == "enum_body_declarations" else [child]:
            if member.kind in _TYPES:
                yield from _parts(member, f"{prefix}{member['name'].text}.")
            elif member.kind in ("method_declaration", "enum_constant"):
                yield prefix + member["name"].text, member.text, member.kind != "enum_constant"
            elif declarators := member.every("declarator"):
                for one in declarators:
                    yield prefix + one["name"].text, f"{member['type'].text} {one.text};", False
            else:
                yield prefix + SETUP, member.text, False


def members_of(root: Syntax) -> dict[str, Member]:
    members: dict[str, Member] = defaultdict(Member)
    types = [node for node in root.children if node.kind in _TYPES]
    top = next((node for node in types if node.has_modifier("public")), None)
    for node in types:
        prefix = "" if node is (top or types[0]) else f"{node['name'].text}."
        for name, text, is_method in _parts(node, prefix):
            members[name].texts.append(text)
            members[name].is_method |= is_method
            members[name].inner_methods.update(_OPENS_A_METHOD.findall(text, text.find("{") + 1))
    for name, member in members.items():
        each = [tokens(text) for text in member.texts]
        # Initializers run in order, but the order of overloads is only layout.
        ordered = each if name.endswith(SETUP) else sorted(each)
        member.tokens = [token for text in ordered for token in text]
    return dict(members)


def read_members(source: bytes, file: str) -> dict[str, Member]:
    return members_of(parse(source, file))
