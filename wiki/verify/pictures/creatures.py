"""Finds the first frame in which a creature stands still."""

from collections.abc import Iterator

from wiki.verify.java.classes import JavaClass
from wiki.verify.java.syntax import Syntax
from wiki.verify.pictures.art import Frame
from wiki.verify.pictures.constants import Scope, assigned, code_of

_TELLING = ("texture", "TextureFilm", "idle.frames", "texture.uvRect")


def _is_abstract(cls: JavaClass) -> bool:
    return cls.node.has_modifier("abstract")


def _concrete(cls: JavaClass) -> JavaClass:
    """An abstract class is shown by the first of the variants that it holds."""
    variants = (one for one in cls.family() if cls in one.lineage and not _is_abstract(one))
    return next(variants, cls)


def _sprite_class(creature: JavaClass) -> JavaClass | None:
    for scope, node in assigned(creature, "spriteClass"):
        for literal in node.find("class_literal"):
            return scope.owner.resolve(literal.children[0].text)
    return None


def _calls(sprite: JavaClass) -> Iterator[tuple[Scope, str, list[Syntax]]]:
    """Each call that the class makes: `idle.frames` or `TextureFilm`, and its arguments."""
    for scope, member in code_of(sprite):
        for call in member.find("method_invocation", "object_creation_expression"):
            parts = filter(None, map(call.get, ("object", "name", "type")))
            yield scope, ".".join(part.text for part in parts), call["arguments"].children


def creature_frame(creature: JavaClass) -> Frame | None:
    sprite = _sprite_class(_concrete(creature))
    if sprite is None:
        return None
    first: dict[str, list[int | str | None]] = {}
    for scope, called, arguments in _calls(_concrete(sprite)):
        if called in _TELLING and called not in first:
            first[called] = [scope.value(argument) for argument in arguments]
    match first:
        case {
            "texture": [str(sheet)],
            "TextureFilm": [_, int(width), int(height)],
            "idle.frames": [_, int(number), *_],
        }:
            return Frame(sheet, (width, height), number)
        case {"texture": [str(sheet)], "texture.uvRect": [0, 0, int(width), int(height)]}:
            return Frame(sheet, (width, height), 0)
    return None
