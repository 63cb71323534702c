"""What a class's own versions of the framework's methods do, found without running them."""

from dataclasses import replace

from wiki.verify.java.classes import JavaClass, Method
from wiki.verify.java.syntax import Syntax
from wiki.verify.java.values import Unknown
from wiki.verify.ordinary import FRAMEWORK
from wiki.verify.readings import Reading


def own_versions(cls: JavaClass, name: str) -> list[Method]:
    return [method for method in cls.overloads(name) if method.owner.name not in FRAMEWORK]


def calls(method: Method, *names: str) -> list[Syntax]:
    """Its calls of these methods, on any object. Those in comments do not count."""
    found = method.body.find("method_invocation") if method.body else ()
    return [call for call in found if call["name"].text in names]


def unless_dealt_by(hook: str, cls: JavaClass, damage: Reading) -> Reading:
    """A roll of 0 is only a placeholder if the hook that runs on a hit hurts the target itself."""
    if damage.value == 0 and any(calls(method, "damage") for method in own_versions(cls, hook)):
        return replace(damage, value=Unknown(f"{cls.name}.{hook}() deals the damage"))
    return damage
