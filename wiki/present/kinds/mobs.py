"""What is special about showing a mob: its numbers depend on the floor."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar

from wiki.formatting import show_depths, show_span, show_value
from wiki.models.base import Facts
from wiki.models.creatures import COMBAT_STATS, Defense, Mob, Scaling, StateStat, Stats
from wiki.models.dungeon import Floor
from wiki.models.entries import Entry
from wiki.models.shapes import Relation
from wiki.present.grids import Cell, Grid, Piece, Section, compared_cell, words
from wiki.present.infobox import Slot, column_slots
from wiki.present.kinds.plain import Presenter
from wiki.present.phrases import plain_formula, term

NUMBER_LABELS = ["Max hit", *(label for label, _, _ in COMBAT_STATS.values())]
_RESPONSES = {"immune": "Immune to", "resists": "Resists", "weak": "Weak to"}


def stats_on(mob: Entry[Mob], depth: int | None) -> Stats:
    """Without a depth, over its usual floors. A floor may be its own on the other basis only."""
    theirs = mob.record.grows_with_depth and depth in set(mob.twin.record.depths) - set(
        mob.record.depths
    )
    return (mob.twin if theirs else mob).record.stats_on(depth)


def _stat_cell(
    entry: Entry[Mob], stat: str, depth: int | None = None, *, brief: bool = True
) -> Cell:
    """A table has no room for a formula, so a `brief` cell only says that the stat varies."""
    if span := stats_on(entry, depth).span(stat):
        return words(show_span(*span), span[1])
    mob, (_, low, high) = entry.record, COMBAT_STATS[stat]
    ends = mob.formula(low), mob.formula(high)
    formula = " to ".join(dict.fromkeys(map(str, ends))) if all(ends) else ""
    # A blank would read as harmless.
    applies = mob.attacks or stat not in ("damage", "accuracy")
    return words(
        "varies" if brief and (formula or (applies and mob.game_class)) else plain_formula(formula)
    )


def _max_hit_cell(mob: Entry[Mob], depth: int | None = None) -> Cell:
    most = mob.record.max_hit if depth is None else stats_on(mob, depth).max_hit
    return words(show_value(most), most) if most else words("varies" * mob.record.attacks)


def number_cells(mob: Entry[Mob], depth: int) -> list[Cell]:
    """Those of `NUMBER_LABELS`, on one floor."""
    readers = [partial(_stat_cell, stat=stat, depth=depth) for stat in COMBAT_STATS]
    return [compared_cell(mob, read) for read in (partial(_max_hit_cell, depth=depth), *readers)]


def _floors_cell(mob: Entry[Mob]) -> Cell:
    return words(show_depths(mob.record.depths))


def _types_cell(mob: Entry[Mob]) -> Cell:
    return words(", ".join(map(term, mob.record.types)))


def _formulas(rows: Sequence[Scaling]) -> Iterator[tuple[str, str]]:
    """Each stat's label and formula, with the two ends of a range together."""
    by_stat = {row.stat: row for row in rows}
    for label, low, high in COMBAT_STATS.values():
        ends = [by_stat[stat] for stat in dict.fromkeys((low, high)) if stat in by_stat]
        if not ends:
            continue
        text = " to ".join(dict.fromkeys(str(end.formula) for end in ends))
        if low != high and len(ends) == 1:
            text = f"{'at least' if low in by_stat else 'up to'} {text}"
        pierces = any(isinstance(end, StateStat) and end.ignores_armor for end in ends)
        yield label, plain_formula(text) + ", ignoring armor" * pierces


def _by_response(mob: Entry[Mob], section: Section) -> Section:
    """A line for each response. A dispute needs its own row, so it leaves the section as it is."""
    if any(cell.others for row in section.grid.rows for cell in row):
        return section
    lines: dict[str, list[Piece]] = {}
    for defense, (name, *_) in zip(mob.record.defenses, section.grid.rows, strict=True):
        lines.setdefault(_RESPONSES[defense.response], []).extend(name.pieces)
    rows = [[words(heading), Cell(pieces, wordy=True)] for heading, pieces in lines.items()]
    return Section(section.anchor, "list", Grid(section.grid.title, ["", ""], rows))


class MobPresenter(Presenter[Mob]):
    menus: ClassVar = ("floor",)
    answers: ClassVar = ("counters", "traits")

    def slots(self, *, brief: bool) -> Iterator[Slot]:
        if brief:
            cell = partial(compared_cell, read=partial(_max_hit_cell, depth=self.depth))
            yield Slot(
                "Max hit" if self.depth else "Max hit, any floor", ("max_hit",), True, True, cell
            )
        for stat, (label, low, high) in COMBAT_STATS.items():
            cell = partial(
                compared_cell, read=partial(_stat_cell, stat=stat, depth=self.depth, brief=brief)
            )
            yield Slot(label, (low, high), True, True, cell)
        yield Slot("Floors", ("spawns",), True, False, partial(compared_cell, read=_floors_cell))
        yield Slot("Type", ("types",), False, False, partial(compared_cell, read=_types_cell))
        shown = {column for _, *ends in COMBAT_STATS.values() for column in ends}
        yield from column_slots([c for c in self.kind.columns.values() if c.name not in shown])

    def infobox_cell(self, entry: Entry[Mob], slot: Slot) -> Cell:
        mob = entry.record
        says_nothing: dict[tuple[str, ...], bool] = {
            ("attacks",): mob.attacks,
            ("role",): mob.role in ("enemy", *mob.types),
            ("max_level",): mob.gives_xp is False,
        }
        return Cell([]) if says_nothing.get(slot.fields) else slot.cell(entry)

    def cited_fields(self, entry: Entry[Mob], slot: Slot) -> set[str]:
        scales = any(row.stat in slot.fields for row in entry.record.scaling)
        return {*slot.fields, "scaling"} if scales else set(slot.fields)

    def section(self, entry: Entry[Mob], relation: Relation) -> Section:
        """Scaling rows read as the formulas that they spell, a line for each state."""
        mob = entry.record
        if relation.row is Scaling:
            lines = dict(_formulas(mob.scaling))
        elif relation.row is StateStat:
            lines = {}
            for state in dict.fromkeys(row.state for row in mob.states):
                stats = _formulas([row for row in mob.states if row.state == state])
                lines[state] = "; ".join(f"{label} {text}" for label, text in stats)
        elif relation.row is Defense:
            return _by_response(entry, super().section(entry, relation))
        else:
            return super().section(entry, relation)
        rows = [[words(name), words(text)] for name, text in lines.items()]
        return Section(relation.name, "list", Grid(relation.label, ["", ""], rows))

    def sections(self, entry: Entry[Mob]) -> Iterator[Section]:
        rows = [
            [Cell([Piece(str(at), entry.peer(Floor, str(at)))], at), *number_cells(entry, at)]
            for at in (entry.record.depths if entry.record.grows_with_depth else ())
        ]
        yield Section(
            "by-floor", "table", Grid("On each floor", ["Floor", *NUMBER_LABELS], rows), True
        )
        # Its types are in the infobox.
        yield from (each for each in super().sections(entry) if each.anchor != "types")

    def page_extras(self, entry: Entry[Mob]) -> Facts:
        mob = entry.record
        here = self.depth if mob.grows_with_depth and self.depth in mob.depths else None
        depths = [here] if here else mob.usual_depths
        return {
            "floors_shown": show_depths(depths) if mob.grows_with_depth else "",
            "max_hit_caveat": mob.max_hit_caveat,
            "max_hits": [hit for hit in mob.biggest_hits if hit.depth == here],
        }
