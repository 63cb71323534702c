"""A mob's record, and its stats at one depth, against one hero."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from rules.combat.dice import NOTHING, Dice
from rules.combat.records import Named
from rules.engine import InputError, Work, rows_about
from rules.scaling import Scaling, rolled_range

# The input that supplies each variable, and what is assumed if it is blank: None is the depth.
INPUTS = {"depth": ("depth", 1), "gold": ("gold", 1000), "own level": ("mob_level", None)}

LABELS = {
    "hp": "HP",
    "accuracy": "accuracy",
    "evasion": "evasion",
    "damage_min": "least damage",
    "damage_max": "most damage",
    "armor_min": "least armor",
    "armor_max": "most armor",
}


T = TypeVar("T")


class UnknownStat(InputError):
    """A stat that the mob's record does not settle, whatever the inputs."""

    def __init__(self, message: str) -> None:
        super().__init__("mob", message)


@dataclass(frozen=True, kw_only=True)
class StateStat(Scaling):
    state: str
    ignores_armor: bool = False


@dataclass(frozen=True)
class ArmorRoll:
    low: int
    high: int


@dataclass(frozen=True)
class Spawn:
    floor: str
    how: str = "regular"


@dataclass(frozen=True)
class Defense:
    effect: Named | None
    response: str = "immune"


@dataclass(frozen=True)
class Factor:
    """How much stronger the mechanic with this slug makes it."""

    slug: str
    factor: float


@dataclass(frozen=True, kw_only=True)
class Mob:
    slug: str
    name: str
    hp: int | None = None
    accuracy: int | None = None
    evasion: int | None = None
    damage_min: int | None = None
    damage_max: int | None = None
    armor_min: int | None = None
    armor_max: int | None = None
    attack_speed: float | None = None
    damage_roll: str | None = None
    softens_from: int | None = None
    taken_min: int | None = None
    taken_max: int | None = None
    attacks: bool = True
    fight_caveat: str | None = None
    scaling: tuple[Scaling, ...] = ()
    states: tuple[StateStat, ...] = ()
    armor_rolls: tuple[ArmorRoll, ...] = ()
    spawns: tuple[Spawn, ...] = ()
    game_class: str | None = None
    speed: float | None = 1
    ranged: bool | None = None
    types: tuple[str, ...] = ()
    defenses: tuple[Defense, ...] = ()
    factors: tuple[Factor, ...] = rows_about("mechanics", "enemy_factors", "mob")

    @property
    def taken(self) -> tuple[int, int] | None:
        """The ends of the roll that replaces every hit on it."""
        if self.taken_min is None or self.taken_max is None:
            return None
        return self.taken_min, self.taken_max

    @property
    def first_floor(self) -> int | None:
        regular = [spawn for spawn in self.spawns if spawn.how == "regular"]
        return min((int(spawn.floor) for spawn in regular or self.spawns), default=None)

    @property
    def special_attacks(self) -> list[StateStat]:
        """The `damage_max` row of each state that has one."""
        return [row for row in self.states if row.stat == "damage_max"]

    @property
    def has_only_special_attacks(self) -> bool:
        plain = self.damage_max is not None or any(r.stat == "damage_max" for r in self.scaling)
        return bool(self.special_attacks) and not (plain and self.attacks)


@dataclass
class MobStats:
    """A mob as met. Each stat is worked out when it is asked for, so only those must be known."""

    work: Work
    mob: Mob
    given: dict[str, int | None]
    _assumed: dict[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.mob.fight_caveat:
            self.work.warn(f"{self.mob.name}: {self.mob.fight_caveat}")

    @property
    def depth(self) -> int:
        return self._variable("depth")

    def _variable(self, name: str | None) -> int:
        if name is None:
            return 1
        if (value := self.given.get(name)) is not None:
            return value
        if name not in self._assumed:
            self._assumed[name] = self._assume(name)
        return self._assumed[name]

    def _assume(self, name: str) -> int:
        mob = self.mob
        if name == "depth" and mob.first_floor is not None:
            return self.work.step("Depth", f"the first floor of {mob.name}", mob.first_floor)
        if name == "kills" and name in self.given:
            self.work.warn(f"{mob.name} grows with your kills. This is before the first one.")
            return 0
        if name in self.given:
            field_name, usual = INPUTS[name]
            usual = usual or self.given.get("depth") or mob.first_floor or 1
            self.work.warn(
                f"The stats of {mob.name} depend on {field_name}, which is taken to be {usual}."
            )
            return usual
        raise UnknownStat(f"The stats of {mob.name} depend on {name}.")

    def _unknown(self, stat: str) -> UnknownStat:
        name = LABELS[stat].split()[-1]
        return UnknownStat(f"The almanac has no number for the {name} of {self.mob.name}.")

    def known(self, find: Callable[[], T], lost: str) -> T | None:
        """What `find` gives. If it needs an unknown stat, None and a warning of what is `lost`."""
        try:
            return find()
        except UnknownStat as error:
            self.work.warn(f"{error.message} That leaves out {lost}.")
            return None

    def refusal(self, reason: str) -> InputError:
        return InputError("mob", f"{reason} {self.mob.fight_caveat or ''}".strip())

    def _outcomes(self, stat: str) -> Dice:
        """The chance of each value that the stat can have when the mob spawns."""
        if (constant := getattr(self.mob, stat)) is not None:
            return Dice.flat(constant)
        row = next((row for row in self.mob.scaling if row.stat == stat), None)
        if row is None:
            raise self._unknown(stat)
        variable = self._variable(row.variable)
        rolls = Dice.triangular(row.rolls[0], row.rolls[-1])
        outcomes = Dice.of([row.value(variable, roll) for roll in row.rolls], rolls.chances)
        low, high = row.span(variable)
        self.work.step(
            f"Its {LABELS[stat]}",
            str(row).replace(row.variable, str(variable)) if row.variable else str(row),
            low if low == high else f"{low} to {high}",
        )
        return outcomes

    def stat(self, stat: str) -> int:
        outcomes = self._outcomes(stat)
        if outcomes.low != outcomes.high:
            raise self._unknown(stat)
        return outcomes.low

    def hp(self) -> Dice:
        outcomes = self._outcomes("hp")
        if outcomes.low < 1:
            raise InputError("mob", f"{self.mob.name} would have no HP with these inputs.")
        return outcomes

    def _range(self, prefix: str) -> tuple[int, int]:
        return rolled_range(self.stat(f"{prefix}_min"), self.stat(f"{prefix}_max"))

    def damage(self) -> Dice:
        roll = Dice.uniform if self.mob.damage_roll == "uniform" else Dice.triangular
        return roll(*self._range("damage"))

    def state_range(self, attack: StateStat) -> tuple[int, int]:
        """The ends of a special attack's roll."""
        ends = [
            row.span(self._variable(row.variable))[1]
            for row in self.mob.states
            if row.state == attack.state and row.stat in ("damage_min", "damage_max")
        ]
        return min(ends), max(ends)

    def armor(self) -> Dice:
        if self.mob.armor_rolls:
            return sum((Dice.triangular(r.low, r.high) for r in self.mob.armor_rolls), NOTHING)
        return Dice.triangular(*self._range("armor"))
