"""Finds what happens to a mob between its constructor and the player's first sight of it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from wiki.verify.java.classes import JavaClass, JavaFile, Method
from wiki.verify.java.machine import Machine
from wiki.verify.java.syntax import Syntax
from wiki.verify.java.values import Value
from wiki.verify.mutations import assignments
from wiki.verify.ordinary import DEPTH, OWN_LEVEL

# Outermost first: the first two call the last.
LEVEL_SETTERS = ("spawn", "setLevel", "adjustStats")


@dataclass(frozen=True)
class Leveling:
    method: str
    level: Value
    # A file that makes the mob without setting its level.
    skipped_in: str | None


def level_setters(cls: JavaClass) -> list[str]:
    """Those that can be followed. A spawn() that takes no level is a method like any other."""
    return [name for name in LEVEL_SETTERS if all(m.signature for m in cls.overloads(name))]


def leveling(cls: JavaClass, machine: Machine) -> Leveling | None:
    """None if nothing calls a level setter. The mob's own files count before the rest."""
    sources = cls.file.sources
    for name in LEVEL_SETTERS:
        if not any(m.signature == ("int",) and not m.static for m in cls.overloads(name)):
            continue
        own = {ancestor.file for ancestor in cls.lineage}
        callers = sources.containing(f".{name}")
        levels = [level for file in own for level in _levels(file, name, cls, machine)] or [
            level for file in callers for level in _levels(sources.file(file), name, cls, machine)
        ]
        if levels:
            by_depth = all(level == DEPTH.value() for level in levels)
            makers = (method.owner.file.name for method, _ in _makers(cls))
            skipper = next((file for file in makers if file not in callers), None)
            return Leveling(name, (DEPTH if by_depth else OWN_LEVEL).value(), skipper)
    return None


def set_by_makers(cls: JavaClass) -> dict[str, str]:
    """The fields that its makers assign, each with such a file. Copies of itself do not count."""
    return {
        name: method.owner.file.name
        for method, body in _makers(cls)
        if method.owner is not cls or method.static
        for holder, name in assignments(body)
        if holder and holder in _holders(method, body, cls)
    }


def _methods(file: JavaFile, mentioning: str) -> Iterator[tuple[Method, Syntax]]:
    for cls in (member for top in file.classes.values() for member in top.family()):
        for method in cls.methods:
            if method.body and mentioning in method.body.text:
                yield method, method.body


def _holders(method: Method, body: Syntax, cls: JavaClass) -> set[str]:
    """The method's variables that can hold this mob."""
    declared = method.parameters + [
        (node["type"].text, declarator["name"].text)
        for node in body.find("local_variable_declaration")
        for declarator in node.every("declarator")
    ]
    return {name for type_name, name in declared if method.owner.resolve(type_name) in cls.lineage}


def _levels(file: JavaFile, setter: str, cls: JavaClass, machine: Machine) -> Iterator[Value]:
    """The argument of each call of the setter on a variable that can hold this mob."""
    for method, body in _methods(file, f".{setter}"):
        for call in body.find("method_invocation"):
            holder, arguments = call.get("object"), call["arguments"].children
            is_setter = call["name"].text == setter and len(arguments) == 1
            if is_setter and holder and holder.text in _holders(method, body, cls):
                yield machine.evaluate(arguments[0], method.owner)


def _makers(cls: JavaClass) -> Iterator[tuple[Method, Syntax]]:
    """The methods that make it with `new`."""
    sources = cls.file.sources
    made = re.compile(rf"new\s+(\w+\.)*{cls.name}\s*\(".encode())
    for name in sources.containing(cls.name):
        if made.search(sources.read(name)):
            for method, body in _methods(sources.file(name), cls.name):
                creations = body.find("object_creation_expression")
                if any(method.owner.resolve(node["type"].text) is cls for node in creations):
                    yield method, body
