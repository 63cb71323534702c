"""Many fights as tables, with what they assume and leave out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from wiki.calculate import Calculator, Inputs
from wiki.formatting import show_output, show_value
from wiki.matchups import Advice, Matchup, Rating, rated_for_all
from wiki.present.answers import in_reading_order
from wiki.present.builds import build_phrases, circumstance_phrases
from wiki.present.grids import Cell, Grid, Piece, words

_ROUGH = "Each chance comes from a few hundred simulated fights. An enemy's page has a closer one."
_BUILD_LETTERS = "ABC"
_ROAMING = ("regular", "rare", "boss")


@dataclass
class Outcome:
    """`notices` are what the numbers leave out. `notes` say how they were made."""

    verdict: str
    grids: list[Grid]
    notices: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def shared_warnings(lists: Iterable[list[str]]) -> list[str]:
    first, *rest = list(lists) or [[]]
    return [each for each in dict.fromkeys(first) if all(each in other for other in rest)]


def _all_warnings(ratings: Sequence[Rating]) -> list[str]:
    matchups = [each for rating in ratings for each in rating.matchups]
    return list(dict.fromkeys(warning for each in matchups for warning in each.warnings))


def _percent(share: float) -> str:
    """A rough chance has no decimals, and never reads as certain unless no fight went otherwise."""
    whole = round(share * 100)
    return ">99%" if whole == 100 and share < 1 else "<1%" if whole == 0 < share else f"{whole}%"


def _win_cell(each: Matchup) -> Cell:
    if not each.is_rated:
        return words("not rated")
    chance, margin = each.result["win_chance"], each.result["win_chance_margin"]
    return Cell([Piece(_percent(chance), aside=f"±{max(1, round(margin * 100))}")], chance)


def _number_cell(value: float | None) -> Cell:
    return words("–") if value is None else words(show_value(round(value, 1)), value)


def _enemy_cell(each: Matchup, query: Inputs) -> Cell:
    mob, how = each.enemy.mob, each.enemy.how
    assumed = {name: value for name, value in each.circumstances.items() if name != "depth"}
    aside = ", ".join(
        [*([] if how in ("regular", "special") else [how]), *circumstance_phrases(assumed)]
    )
    return Cell([Piece(mob.name, mob, aside, query)])


def danger_outcome(matchups: list[Matchup], depth: object, query: Inputs) -> Outcome:
    """`query` takes the hero and the floor along to an enemy's page."""
    if not matchups:
        return Outcome(f"Floor {depth} has no enemies.", [])
    shared = shared_warnings(each.warnings for each in matchups if each.is_rated)
    columns = ["Enemy", "You win", "HP lost", "Worst hit", "Kills in a move", "Beware"]
    roaming = Grid(f"Floor {depth}, the most dangerous first", columns, [])
    others = Grid("In special rooms, quests and summons", columns, [])
    for each in matchups:
        name = f"{each.enemy.mob.name}: "
        own = " ".join(w.removeprefix(name) for w in each.warnings if w not in shared)
        kills = each.result.get("worst_hit_kills")
        (roaming if each.enemy.how in _ROAMING else others).rows.append(
            [
                _enemy_cell(each, query),
                _win_cell(each),
                _number_cell(each.result.get("hp_lost")),
                _number_cell(each.result.get("worst_hit")),
                words(show_value(kills)),
                words(own),
            ]
        )
    return Outcome("", [grid for grid in (roaming, others) if grid.rows], shared, [_ROUGH])


def _build_labels(calculator: Calculator, ratings: Sequence[Rating]) -> list[str]:
    """Each build by what sets it apart."""
    phrases = [build_phrases(calculator, rating.hero) for rating in ratings]
    names = dict.fromkeys(name for each in phrases for name in each)
    apart = [name for name in names if len({each.get(name) for each in phrases}) > 1]
    lacking = {name: f"no {calculator.rule.inputs[name].control.label.lower()}" for name in apart}
    return [
        f"{letter}: {', '.join(each.get(name, lacking[name]) for name in apart) or 'this build'}"
        for letter, each in zip(_BUILD_LETTERS, phrases, strict=False)
    ]


def _mark_best(cells: list[Cell], *, less: bool = False, margin: float = 0) -> list[Cell]:
    """Nothing is marked unless something is behind by more than `margin`."""
    numbers = [cell.number for cell in cells if cell.number is not None]
    if numbers and max(numbers) - min(numbers) > margin:
        best = min(numbers) if less else max(numbers)
        for cell in cells:
            cell.best = cell.number == best
    return cells


def _margin(matchups: Iterable[Matchup]) -> float:
    return max((each.result.get("win_chance_margin") or 0 for each in matchups), default=0)


def duel_outcome(fight: Calculator, ratings: Sequence[Rating]) -> Outcome:
    """Builds against one enemy."""
    matchups = [rating.matchups[0] for rating in ratings]
    outputs = [
        output
        for output in fight.rule.outputs.values()
        if not output.is_distribution
        and any(m.result.get(output.name) is not None for m in matchups)
    ]
    rows = []
    for output in in_reading_order(outputs):
        values = [each.result.get(output.name) for each in matchups]
        cells = [words(show_output(output, value), value) for value in values]
        if output.name != "win_chance_margin":
            margin = _margin(matchups) if output.name == "win_chance" else 0
            _mark_best(cells, less=output.less, margin=margin)
        rows.append([words(output.label), *cells])
    met = [
        f"Against {matchups[0].enemy.mob.name}",
        *circumstance_phrases(matchups[0].circumstances),
    ]
    grid = Grid(" ".join(met), ["Result", *_build_labels(fight, ratings)], rows)
    return Outcome("", [grid], _all_warnings(ratings))


def builds_outcome(odds: Calculator, ratings: Sequence[Rating], depth: object) -> Outcome:
    """Builds against the usual enemies of a floor."""
    columns, counted = ["Enemy", *_build_labels(odds, ratings)], rated_for_all(ratings)
    wins = Grid(f"Chance to win on floor {depth}", columns, [])
    costs = Grid(f"HP lost on floor {depth}", columns, [])
    for across in zip(*(rating.matchups for rating in ratings), strict=True):
        head = _enemy_cell(across[0], {"depth": depth})
        wins.rows.append([head, *_mark_best(list(map(_win_cell, across)), margin=_margin(across))])
        lost = [_number_cell(each.result.get("hp_lost")) for each in across]
        costs.rows.append([head, *_mark_best(lost, less=True, margin=0.5)])
    if len(counted) > 1:
        chances = [fmean(rating.over(counted, "win_chance")) for rating in ratings]
        wins.rows.append([words("Mean"), *(words(_percent(each), each) for each in chances)])
        lost = [_number_cell(fmean(rating.over(counted, "hp_lost"))) for rating in ratings]
        costs.rows.append([words("Mean"), *_mark_best(lost, less=True, margin=0.25)])
    return Outcome("", [wins, costs], _all_warnings(ratings), [_ROUGH])


def _verdict(advice: Advice) -> str:
    if not advice.counted:
        return "No enemy of this floor can be rated for this hero."
    if not advice.gains:
        return "Give the hero some gear that a scroll can upgrade."
    best, *rest = advice.gains
    name = f"{best.item.name} to +{best.upgrade}"
    if best.worth <= (0, 0, 0):
        return "No upgrade makes a difference that shows against these enemies."
    close = (
        rest
        and best.win_chance_gain - rest[0].win_chance_gain <= best.margin
        and best.hp_saved - rest[0].hp_saved < max(0.25, 0.2 * best.hp_saved)
    )
    return f"{name}, but {rest[0].item.name} is about as good." if close else f"{name}."


def advice_outcome(advice: Advice, depth: object) -> Outcome:
    rows = [
        [
            Cell([Piece(f"{gain.item.name} to +{gain.upgrade}", gain.item)]),
            words(f"{gain.hp_saved:+.1f}", gain.hp_saved),
            Cell(
                [Piece(_percent(gain.win_chance), aside=f"{gain.win_chance_gain * 100:+.1f}")],
                gain.win_chance,
            ),
            words(f"{gain.damage_gain:+.1f}", gain.damage_gain),
        ]
        for gain in advice.gains
    ]
    columns = ["Upgrade", "HP saved a fight", "You win", "Damage a hit"]
    grids = [Grid(f"Gains on floor {depth}", columns, rows)] if rows else []
    names = [m.enemy.mob.name for m in advice.now.matchups if m.enemy.mob.slug in advice.counted]
    notices = [
        f"{item.name} cannot be tried at a higher upgrade." for item in advice.cannot_upgrade
    ]
    notices += [
        f"{each.enemy.mob.name} cannot be rated, and is left out."
        for each in advice.now.matchups
        if each.enemy.mob.slug not in advice.counted
    ]
    notes = [
        f"Means over a few hundred simulated fights with each of: {', '.join(names)}. A clear gain"
        " in the chance to win ranks first, then the HP saved.",
        "It counts this floor alone, and not the chance that a scroll erases an enchantment or"
        " lifts a curse. Gear that you will soon replace wastes the scroll.",
    ]
    return Outcome(
        _verdict(advice), grids, notices + _all_warnings([advice.now]), notes if rows else []
    )
