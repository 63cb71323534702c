"""Works out the constants that name a sheet or a frame.

Unlike the evaluator of stats it reads strings, and it takes the last branch of a choice, which in
the games is the ordinary look: not enraged, not naked.
"""

import operator
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from wiki.verify.java.classes import JavaClass, Method
from wiki.verify.java.syntax import Syntax

Constant = int | str | None

_DEEPEST = 40
_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv}


@dataclass(frozen=True)
class Scope:
    """Code of `owner`, run on an object of the class `this`."""

    owner: JavaClass
    this: JavaClass
    body: Syntax | None = None
    given: dict[str, Constant] = field(default_factory=dict)
    depth: int = 0

    def number(self, node: Syntax) -> int | None:
        return found if isinstance(found := self.value(node), int) else None

    def value(self, node: Syntax | None) -> Constant:
        if node is None or self.depth > _DEEPEST:
            return None
        match node.kind:
            case "decimal_integer_literal" if node.text.isdecimal():
                return int(node.text)
            case "string_literal":
                return node.text.strip('"')
            case "parenthesized_expression":
                return self.value(node.children[0])
            case "ternary_expression":
                return self.value(node["alternative"])
            case "binary_expression":
                return self._arithmetic(node)
            case "identifier":
                return self._variable(node.text)
            case "field_access":
                return self._field(self.owner.resolve(node["object"].text), node["field"].text)
            case "method_invocation" if node.get("object") is None:
                arguments = [self.value(argument) for argument in node["arguments"].children]
                return self.call(node["name"].text, arguments)
        return None

    def call(self, name: str, arguments: list[Constant]) -> Constant:
        for method in self.this.overloads(name) or self.owner.overloads(name):
            if method.body and len(method.parameters) == len(arguments):
                return self._run(method, method.body, arguments)
        return None

    def _run(self, method: Method, body: Syntax, arguments: list[Constant]) -> Constant:
        names = [name for _, name in method.parameters]
        given = self.given | dict(zip(names, arguments, strict=True))
        inner = Scope(method.owner, self.this, body, given, self.depth + 1)
        for statement in body.children:
            step = statement.children[0] if statement.children else None
            if statement.kind == "return_statement":
                return inner.value(step)
            if step and step.kind == "assignment_expression" and step["operator"].text != "=":
                given[step["left"].text] = inner._arithmetic(step)
        return None

    def _arithmetic(self, node: Syntax) -> int | None:
        sign = node["operator"].text.removesuffix("=")
        left, right = self.number(node["left"]), self.number(node["right"])
        if sign not in _OPERATORS or left is None or right is None or (sign, right) == ("/", 0):
            return None
        return int(_OPERATORS[sign](left, right))

    def _variable(self, name: str) -> Constant:
        for local in self.body.find("variable_declarator") if self.body else ():
            if self.body and local["name"].text == name:
                first = local.get("value") or next(_values_given(self.body, name), None)
                return replace(self, depth=self.depth + 1).value(first)
        holder: JavaClass | None = self.owner
        while holder and name not in holder.fields:
            holder = holder.outer
        return self._field(holder, name)

    def _field(self, holder: JavaClass | None, name: str) -> Constant:
        if name in self.given:
            return self.given[name]
        if holder is None or name not in holder.fields:
            return None
        found = holder.fields[name]
        return Scope(found.owner, found.owner, depth=self.depth + 1).value(found.initial)


def code_of(cls: JavaClass) -> Iterator[tuple[Scope, Syntax]]:
    """A class's code and then its ancestors', with what runs last on a new object first."""
    for owner in cls.lineage:
        for kind in ("constructor_declaration", "block", "field_declaration", "method_declaration"):
            for member in owner.members:
                if member.kind == kind:
                    yield Scope(owner, cls, member), member


def _values_given(code: Syntax, name: str) -> Iterator[Syntax]:
    for assignment in code.find("assignment_expression"):
        if assignment["left"].text in (name, f"this.{name}"):
            yield assignment["right"]


def assigned(cls: JavaClass, name: str) -> Iterator[tuple[Scope, Syntax]]:
    """What a new object's field is set to, the nearest class first."""
    for scope, member in code_of(cls):
        if member.kind != "method_declaration" or member["name"].text == "reset":
            yield from ((scope, value) for value in _values_given(member, name))


def assigned_number(cls: JavaClass, name: str) -> int | None:
    numbers = (scope.number(node) for scope, node in assigned(cls, name))
    return next((number for number in numbers if number is not None), None)
