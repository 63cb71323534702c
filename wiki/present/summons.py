"""Summons as phrases, such as `4 × Dwarven Ghoul, one every 3 turns`, with their total."""

from wiki.formatting import show_number, show_range, show_value
from wiki.models.creatures import Mob
from wiki.models.entries import AnyEntry
from wiki.models.links import Summon
from wiki.models.shapes import Relation
from wiki.present.grids import Cell, Grid, Piece, Section, relation_grid, words
from wiki.present.phrases import occasion


def _details(row: Summon) -> str:
    parts = []
    if row.interval_min is not None:
        pace = show_range(row.interval_min, row.interval_max, "turns")
        parts.append(f"one every {'turn' if pace == '1 turn' else pace}")
    if row.chance is not None:
        share = show_value(row.chance, "share", exact=True)
        parts.append(f"{share} chance" if row.count else f"{share} of the summons")
    stage = [f"{name} {n}" for name, n in (("phase", row.phase), ("wave", row.wave)) if n]
    if stage:
        parts.append(f"in {', '.join(stage)}")
    if row.condition:
        parts.append(f"only {occasion(row.condition)}")
    return ", ".join(parts)


def _total(rows: list[Summon]) -> str:
    """Of several counted rows. Blank if there are none to add up."""
    usual = [row for row in rows if not row.condition]
    counted = [row.count * (row.chance or 1) for row in usual if row.count]
    if len(counted) < 2:
        return ""
    more = ", besides those that keep coming" if len(counted) < len(usual) else ""
    return f"{show_number(sum(counted))} in all{more}"


def summons_section(entry: AnyEntry, relation: Relation) -> Section:
    summons: list[Summon] = getattr(entry.record, relation.name)
    # The plain grid has the disputes, and after our rows those that only the other basis has.
    rows = relation_grid(entry, relation, phrased=True).rows
    for index, row in enumerate(summons):
        mob = entry.peer(Mob, row.mob)
        name = f"{row.count} × {mob.name}" if row.count else mob.name
        others = [other for cell in rows[index] for other in cell.others]
        rows[index] = [Cell([Piece(name, mob)], others=others)]
        rows[index] += [words(text) for text in [_details(row)] if text]
        rows[index] += [Cell([Piece(row.note)], wordy=True)] if row.note else []
    if total := _total(summons):
        rows.append([words(total)])
    return Section(relation.name, "list", Grid(relation.label, [""], rows))
