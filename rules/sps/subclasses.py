"""A subclass as the rules see it: its class and its changes to stats."""

from dataclasses import dataclass

from rules.engine import InputError


@dataclass(frozen=True)
class Modifier:
    stat: str
    add: float | None = None
    multiply: float | None = None
    percent: float | None = None
    condition: str | None = None

    @property
    def factor(self) -> float:
        return (1 if self.multiply is None else self.multiply) + (self.percent or 0)


@dataclass(frozen=True)
class Subclass:
    slug: str
    hero_class: str
    modifiers: tuple[Modifier, ...] = ()


def require_own_subclass(hero_class: str, subclass: str, owner: str) -> None:
    if owner != hero_class:
        raise InputError(
            "subclass", f"Must be a subclass of {hero_class}; {subclass} belongs to {owner}."
        )


def modifier_of(subclass: Subclass | None, stat: str, condition: str | None = None) -> Modifier:
    """The change that holds under the condition, or else the one that always holds, or none."""
    rows = subclass.modifiers if subclass else ()
    found = {row.condition: row for row in rows if row.stat == stat}
    return found.get(condition) or found.get(None) or Modifier(stat)


def added_by(subclass: Subclass | None, stat: str) -> int:
    return int(modifier_of(subclass, stat).add or 0)
