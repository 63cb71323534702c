"""Many fights at once: a floor's enemies, builds side by side, and the next upgrade."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import hypot
from statistics import fmean

from rules import InputError
from rules.engine import Number, Result
from wiki.calculate import Calculator, Inputs
from wiki.errors import Refusal, invalid
from wiki.hero import DEPENDENTS, FIGHT, circumstances, hero_inputs
from wiki.models.base import Basis
from wiki.models.creatures import Mob
from wiki.models.dungeon import Floor
from wiki.models.entries import Entry
from wiki.models.items import Item

ODDS = "fight-odds"
# A further build is the first one with changes: `b_weapon=longsword`, or `c_ring=none`.
VARIANTS = ("b_", "c_")
NOTHING = "none"

_USUAL_SPAWNS = ("regular", "boss")
_UPGRADED_SLOTS = ("weapon", "armor", "ring", "second_ring", "wand")


@dataclass(frozen=True)
class Enemy:
    mob: Entry[Mob]
    how: str


@dataclass(frozen=True)
class Matchup:
    """`result` is empty if the enemy cannot be rated, and `warnings` then says why."""

    enemy: Enemy
    result: Result
    warnings: list[str]
    circumstances: Inputs

    @property
    def is_rated(self) -> bool:
        return self.result.get("win_chance") is not None


@dataclass(frozen=True)
class Rating:
    """One build against some enemies."""

    hero: Inputs
    matchups: list[Matchup]

    def over(self, slugs: set[str], name: str) -> list[float]:
        return [each.result[name] for each in self.matchups if each.enemy.mob.slug in slugs]


def rated_for_all(ratings: Sequence[Rating]) -> set[str]:
    """Means can be compared only over the enemies that every build has an answer for."""
    return set.intersection(
        *({each.enemy.mob.slug for each in r.matchups if each.is_rated} for r in ratings)
    )


def enemies_of(odds: Calculator, depth: int, basis: Basis) -> list[Enemy]:
    """Those that can be fought on a floor.

    A record whose forms are themselves regular there, as a shaman's colors are, only sums them up.
    """
    catalog = odds.library.catalog(odds.edition, basis)
    floor = catalog.of(Floor).get(str(depth))
    if floor is None:
        raise InputError("depth", f"There is no floor {depth}.")
    mobs = {mob.slug: mob for mob in floor.linked_from(Mob, "spawns")}
    enemies = [
        Enemy(mob, next(spawn.how for spawn in mob.record.spawns if spawn.floor == floor.slug))
        for mob in mobs.values()
        if mob.record.role in odds.picks["mob"].where["role"]
    ]
    general = {enemy.mob.record.variant_of for enemy in enemies if enemy.how == "regular"}
    return [enemy for enemy in enemies if enemy.mob.slug not in general]


def usual_enemies(odds: Calculator, depth: int, basis: Basis) -> list[Enemy]:
    """Without the rare and the summoned, unless the floor has no others.

    One form stands for an enemy that has several, or four shamans would outweigh all the rest.
    """
    enemies = enemies_of(odds, depth, basis)
    if not enemies:
        raise InputError("depth", f"Floor {depth} has no enemies.")
    usual = [enemy for enemy in enemies if enemy.how in _USUAL_SPAWNS] or enemies
    forms: dict[str, Enemy] = {}
    for enemy in sorted(usual, key=lambda each: each.mob.record.variant_of is None):
        forms.setdefault(enemy.mob.record.variant_of or enemy.mob.slug, enemy)
    return [enemy for enemy in usual if enemy in forms.values()]


def _matchup(calculator: Calculator, inputs: Inputs, enemy: Enemy) -> Matchup:
    inputs = inputs | {"mob": enemy.mob.slug}
    met = circumstances(calculator, inputs)
    try:
        answer = calculator.answer(inputs | met, "code")
    except InputError as error:
        if error.name in hero_inputs(calculator.edition):
            raise
        return Matchup(enemy, {}, [error.message.partition(" Choose from:")[0]], met)
    return Matchup(enemy, answer.result, answer.warnings, met)


def _rate(calculator: Calculator, inputs: Inputs, enemies: list[Enemy]) -> Rating:
    return Rating(inputs, [_matchup(calculator, inputs, enemy) for enemy in enemies])


def _depth(inputs: Inputs) -> int:
    if not isinstance(depth := inputs.get("depth"), int):
        raise InputError("depth", "Is required: the floor whose enemies are fought.")
    return depth


def floor_dangers(odds: Calculator, inputs: Inputs, basis: Basis) -> list[Matchup]:
    """The most dangerous first: by the chance to lose, then by the cost. The unrated come last."""

    def danger(each: Matchup) -> tuple[float, ...]:
        if not each.is_rated:
            return 0, each.result.get("worst_hit") or 0
        return 1, -each.result["win_chance"], each.result["hp_lost"], each.result["worst_hit"] or 0

    enemies = enemies_of(odds, _depth(inputs), basis)
    return sorted(_rate(odds, inputs, enemies).matchups, key=danger, reverse=True)


def changes_in(parameters: Mapping[str, str], prefix: str, edition: str) -> dict[str, str]:
    typed = {name: parameters.get(prefix + name, "").strip() for name in hero_inputs(edition)}
    return {name: text for name, text in typed.items() if text}


def _varied(odds: Calculator, first: Inputs, changes: Mapping[str, str]) -> Inputs:
    """What belonged to an emptied slot or to another class does not carry over."""
    given = odds.read({name: text for name, text in changes.items() if text.lower() != NOTHING})
    gone = set(changes)
    for name in changes:
        is_gear = f"{name}_upgrade" in odds.rule.inputs
        if name not in given or (not is_gear and given[name] != first.get(name)):
            gone.update(DEPENDENTS.get(name, ()))
    return {name: value for name, value in first.items() if name not in gone} | given


def compare_builds(
    odds: Calculator, inputs: Inputs, parameters: Mapping[str, str], basis: Basis
) -> list[Rating]:
    """Against `mob` by the fight itself, or without one against the usual enemies of `depth`."""
    library, edition = odds.library, odds.edition
    if "mob" in inputs:
        calculator = Calculator.named(library, edition, FIGHT)
        enemies = [Enemy(library.catalog(edition, basis).of(Mob)[str(inputs["mob"])], "regular")]
    else:
        calculator, enemies = odds, usual_enemies(odds, _depth(inputs), basis)
    ratings = [_rate(calculator, inputs, enemies)]
    if "mob" in inputs and not ratings[0].matchups[0].result:
        raise InputError("mob", ratings[0].matchups[0].warnings[0])
    for prefix in VARIANTS:
        if changes := changes_in(parameters, prefix, edition):
            try:
                ratings.append(_rate(calculator, _varied(odds, inputs, changes), enemies))
            except InputError as error:
                raise invalid(prefix + error.name, error.message) from None
            except Refusal as error:
                raise invalid(
                    f"{prefix}{error.parameter}", error.detail, error.suggestions
                ) from None
    return ratings


@dataclass(frozen=True)
class Gain:
    """What one more upgrade of a piece changes, as means over the floor's enemies."""

    slot: str
    item: Entry[Item]
    upgrade: int
    win_chance: float
    win_chance_gain: float
    margin: float
    hp_saved: float
    damage_gain: float

    @property
    def worth(self) -> tuple[float, float, float]:
        """A change in the chance to win counts only if luck cannot explain it."""
        clear = self.win_chance_gain if abs(self.win_chance_gain) > self.margin else 0
        return clear, self.hp_saved, self.damage_gain


@dataclass(frozen=True)
class Advice:
    now: Rating
    gains: list[Gain]
    # The slugs of the enemies that the means are over.
    counted: set[str]
    cannot_upgrade: list[Entry[Item]]


def _gain(slot: str, item: Entry[Item], now: Rating, then: Rating, counted: set[str]) -> Gain:
    def change(name: str) -> float:
        return fmean(then.over(counted, name)) - fmean(now.over(counted, name))

    margins = now.over(counted, "win_chance_margin") + then.over(counted, "win_chance_margin")
    return Gain(
        slot,
        item,
        upgrade=int(str(then.hero[f"{slot}_upgrade"])),
        win_chance=round(fmean(then.over(counted, "win_chance")), 4),
        win_chance_gain=round(change("win_chance"), 4),
        margin=round(hypot(*margins) / len(counted), 4),
        hp_saved=round(-change("hp_lost"), 2) or 0.0,
        damage_gain=round(change("mean_damage"), 2),
    )


def upgrade_advice(odds: Calculator, inputs: Inputs, basis: Basis) -> Advice:
    """Tries one more upgrade on each piece of gear. The best gain is first."""
    enemies = usual_enemies(odds, _depth(inputs), basis)
    items = odds.library.catalog(odds.edition, basis).of(Item)
    now, tried, refused = _rate(odds, inputs, enemies), [], []
    for slot in (slot for slot in _UPGRADED_SLOTS if slot in inputs):
        name, item = f"{slot}_upgrade", items[str(inputs[slot])]
        control, level = odds.rule.inputs[name].control, int(str(inputs.get(name, 0)))
        assert isinstance(control, Number)
        if item.on("code").record.upgradable is False or level >= control.high:
            refused.append(item)
            continue
        try:
            tried.append((slot, item, _rate(odds, inputs | {name: level + 1}, enemies)))
        except InputError:
            refused.append(item)
    counted = rated_for_all([now, *(then for *_, then in tried)])
    gains = [_gain(slot, item, now, then, counted) for slot, item, then in tried if counted]
    return Advice(now, sorted(gains, key=lambda gain: gain.worth, reverse=True), counted, refused)
