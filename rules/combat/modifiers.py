"""Finding modifiers by a record's key, and running those of one side."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from rules.combat.dice import Dice
from rules.combat.modifier import Modifier
from rules.combat.state import Fighter
from rules.engine import Work
from rules.lineage import lineage

if TYPE_CHECKING:
    from rules.combat.simulation import Simulated

T = TypeVar("T")
Kind = TypeVar("Kind", bound=type[Modifier])
# A method of Modifier.
Stage = Callable[..., Any]

_KINDS: dict[tuple[str, str], type[Modifier]] = {}


def modifier(editions: Iterable[str], *keys: str) -> Callable[[Kind], Kind]:
    """Declares a modifier for the records that have one of these keys, such as a `game_class`."""

    def declare(kind: Kind) -> Kind:
        for edition in editions:
            for key in keys:
                if _KINDS.setdefault((edition, key), kind) is not kind:
                    raise ValueError(f"{key} has two modifiers in {edition}")
        return kind

    return declare


def modifier_for(edition: str, key: str | None) -> type[Modifier] | None:
    return next(filter(None, (_KINDS.get((each, key or "")) for each in lineage(edition))), None)


def followed_modifiers(edition: str) -> set[str]:
    """The keys of the modifiers that an edition has only because it follows another."""
    earlier = lineage(edition)[1:]
    return {key for each, key in _KINDS if each in earlier and (edition, key) not in _KINDS}


@cache
def _stages_of(kind: type) -> list[Stage]:
    return [
        stage
        for name, stage in vars(Modifier).items()
        if callable(stage) and name[0] != "_" and getattr(kind, name) is not stage
    ]


class Modifiers:
    """Those of one side, by the stages that they change."""

    def __init__(self) -> None:
        self.all: list[Modifier] = []
        self._hooks: dict[Stage, list[tuple[Modifier, Stage]]] = {}

    def add(self, added: Modifier) -> None:
        self.all.append(added)
        kind: type = type(added)
        for stage in _stages_of(kind):
            hooks = self._hooks.setdefault(stage, [])
            hooks.append((added, getattr(added, stage.__name__)))
            hooks.sort(key=lambda hook: hook[0].order)
        added.prepare()

    def at(self, stage: Stage) -> Sequence[tuple[Modifier, Stage]]:
        return self._hooks.get(stage, ())

    def settle(
        self, stage: Callable[[Modifier, T], T], value: T, work: Work | None = None, about: str = ""
    ) -> T:
        """Passes a value through a stage before the fight. With `work`, each change is a step."""
        for each, hook in self._hooks.get(stage, ()):
            before, value = value, hook(value)
            if work:
                show_change(work, each.name, about, before, value)
        return value

    def apply(self, stage: Stage, me: Fighter, value: Any, about: str = "") -> Any:
        """Passes a value through a stage of the fight. With `about`, each change is a step."""
        for each, hook in self._hooks.get(stage, ()):
            before, value = value, hook(me, value)
            if about and me.work:
                show_change(me.work, each.name, f"{me.who.whose.lower()} {about}", before, value)
        return value

    def tell(self, stage: Stage, me: "Simulated", *more: object) -> None:
        for _, hook in self._hooks.get(stage, ()):
            hook(me, *more)

    def narrow(self, stage: Stage, me: "Simulated") -> "Simulated":
        """Each modifier gets the fights that those before it have left."""
        for _, hook in self._hooks.get(stage, ()):
            if me:
                me = hook(me)
        return me


def show_change(work: Work, name: str, about: str, before: object, after: object) -> None:
    if before is not after and (old := _shown(before)) != (new := _shown(after)):
        work.step(name, f"{about}, from {old}", new)


def _shown(value: Any) -> float | str:
    if isinstance(value, Dice):
        return f"{value} (mean {value.mean:.4g})"
    if isinstance(value, tuple):
        return " to ".join(map(str, value))
    number = float(f"{float(value):.6g}")
    if abs(number) == float("inf"):
        return "infinite"
    return int(number) if number.is_integer() else number
