"""A modifier is what one ring, enchantment, talent, buff or enemy does to a fight."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from rules.combat.dice import Dice
from rules.combat.state import Fighter, Harm
from rules.combat.values import Values
from rules.engine import Work
from rules.lineage import lineage

if TYPE_CHECKING:
    from rules.combat.combatants import Combatant

T = TypeVar("T")
Stage = Callable[..., Any]


@dataclass(eq=False)
class Modifier:
    """Override the stages that it changes. Each takes a value and returns it, changed.

    `level` is a ring's bonus, a talent's points or a buff's amount. `me` is the side that has the
    modifier. Within a stage, a lower `order` goes first.
    """

    name: str
    level: int
    owner: "Combatant"

    order: ClassVar[int] = 0
    shows_share: ClassVar[bool] = True

    # An attack's chance to land.

    def accuracy(self, me: Fighter, accuracy: Values) -> Values:
        """An enemy's accuracy, or the factor on the hero's before it is rounded."""
        return accuracy

    def evasion(self, me: Fighter, evasion: Values) -> Values:
        """Before armor and rounding."""
        return evasion

    # A landed hit. The ruleset gives the order.

    def boost(self, me: Fighter, damage: Values) -> Values:
        """The attacker's multipliers."""
        return damage

    def defend(self, me: Fighter, damage: Values) -> Values:
        """The defender's procs."""
        return damage

    def pierces(self, me: Fighter, pierces: Values) -> Values:
        """Whether the attacker ignores armor."""
        return pierces

    def strike(self, me: Fighter, damage: Values) -> Values:
        """The attacker's procs."""
        return damage

    def take(self, me: Fighter, damage: Values, harm: Harm) -> Values:
        """Damage from any source, just before it reaches shields and HP."""
        return damage

    def delay(self, me: Fighter, turns: Values) -> Values:
        """The time that an attack takes."""
        return turns


Kind = TypeVar("Kind", bound=type[Modifier])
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


class Modifiers:
    """Those of one side, by the stages that they change."""

    def __init__(self) -> None:
        self.all: list[Modifier] = []
        self._hooks: dict[str, list[tuple[Modifier, Stage]]] = defaultdict(list)

    def add(self, added: Modifier) -> None:
        self.all.append(added)
        kind = type(added)
        inherited = kind.__mro__[: kind.__mro__.index(Modifier)]
        for name in {name for each in inherited for name in vars(each)} & _STAGES:
            self._hooks[name].append((added, getattr(added, name)))
            self._hooks[name].sort(key=lambda hook: hook[0].order)

    def at(self, stage: Stage) -> list[tuple[Modifier, Stage]]:
        return self._hooks[stage.__name__]

    def apply(
        self, stage: Callable[[Modifier, Fighter, T], T], me: Fighter, value: T, about: str = ""
    ) -> T:
        """Passes a value through a stage. With `about`, each change is shown as a step."""
        for each, hook in self.at(stage):
            before, value = value, hook(me, value)
            if about and me.work:
                show_change(me.work, each.name, about, before, value)
        return value


_STAGES = {name for name, value in vars(Modifier).items() if callable(value) and name[0] != "_"}


def show_change(work: Work, name: str, about: str, before: object, after: object) -> None:
    old, new = _shown(before), _shown(after)
    if old != new:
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
