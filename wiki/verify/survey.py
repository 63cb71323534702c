"""Lists the classes that look like mobs, weapons or armor and have no record."""

import re
from collections.abc import Collection

from wiki.verify.errors import VerifyError
from wiki.verify.games import ARMOR, MOB, WEAPON
from wiki.verify.java.classes import JavaClass, Sources
from wiki.verify.ordinary import FRAMEWORK

SURVEYED_KINDS = ("mobs", "items")

_PACKAGE = re.compile(rb"^\s*package\s+([\w.]+)\s*;", re.MULTILINE)


def _is_in_place(sources: Sources, name: str) -> bool:
    """False for an old copy that lies outside its package's folder."""
    declared = _PACKAGE.search(sources.read(name))
    expected = ".".join([sources.package, *name.split("/")[:-1]])
    return declared is not None and declared[1].decode() == expected


def _is_notable(cls: JavaClass) -> bool:
    """Not a base class, a person to talk to, or the shot of the item that declares it."""
    if cls.node.has_modifier("abstract") or cls.name in FRAMEWORK:
        return False
    if cls.descends_from(MOB):
        return "npcs" not in cls.file.folders
    return cls.descends_from(WEAPON, ARMOR) and cls.outer is None


def unrecorded(sources: Sources, recorded: Collection[str]) -> tuple[list[str], list[str]]:
    """The classes' paths, and a message for each file that had to be left out."""
    paths: list[str] = []
    problems: list[str] = []
    for name in sorted(sources.names):
        try:
            if _is_in_place(sources, name):
                for top in sources.file(name).classes.values():
                    paths += [cls.path for cls in top.family() if _is_notable(cls)]
        except VerifyError as error:
            problems.append(str(error))
    return [path for path in paths if path not in recorded], list(dict.fromkeys(problems))
