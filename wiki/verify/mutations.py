"""Finds the fields that a class's methods assign, without running them."""

from collections.abc import Iterator

from wiki.verify.java.classes import Field, JavaClass, Method
from wiki.verify.java.syntax import Syntax


def assignments(code: Syntax) -> Iterator[tuple[str, str]]:
    """What is assigned, as (holder, name). A bare name's holder is empty."""
    for node in code.find("assignment_expression", "update_expression"):
        target = node.children[0]
        if target.kind == "field_access":
            yield target["object"].text, target["field"].text
        else:
            yield "", target.text


def is_reassigned(field: Field) -> bool:
    """Whether anything in its file assigns it."""
    return any(name == field.name for _, name in assignments(field.owner.file.root))


def changed_fields(cls: JavaClass) -> Iterator[tuple[Field, str]]:
    """Each field that a method of the class or of an inner class sets, with the method's name."""
    for member in cls.family():
        for method in member.methods + (_unused_constructors(cls) if member is cls else []):
            for holder, name in _outside_targets(method):
                if member is cls:
                    # A static method that sets another object's field is a factory.
                    own = holder in ("", "this") or method.static
                else:
                    own = holder == f"{cls.name}.this" or (not holder and name not in member.fields)
                if own and name in cls.fields and not cls.fields[name].static:
                    yield cls.fields[name], method.name


def _unused_constructors(cls: JavaClass) -> list[Method]:
    """Beside one that takes arguments, a plain constructor may be only for loading a saved game."""
    plain = [made.body for made in cls.constructors if made.body and not made.parameters]
    if not plain or "this(" in plain[0].text:
        return []
    return [made for made in cls.constructors if made.parameters]


def _outside_targets(method: Method) -> list[tuple[str, str]]:
    if method.body is None or not (targets := list(assignments(method.body))):
        return []
    local = {name for _, name in method.parameters}
    local |= {node["name"].text for node in method.body.find("variable_declarator")}
    return [(holder, name) for holder, name in targets if holder or name not in local]
