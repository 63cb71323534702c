"""The weapon ranking as tables."""

from typing import get_args

from wiki.calculate import Calculator
from wiki.formatting import show_output
from wiki.models.items import Category
from wiki.present.grids import Cell, Grid, Piece, words
from wiki.present.matchups import Outcome, shared_warnings
from wiki.ranking import Ranked

_NOVELTY = "novelty weapon"


def ranking_outcome(calculator: Calculator, ranking: list[Ranked], own: object) -> Outcome:
    """A table for each category, since a thrown weapon runs out and a sword does not.

    `own` is the slug of the hero's weapon.
    """
    outputs = [o for o in calculator.rule.outputs.values() if not o.is_distribution]
    columns = ["Weapon", *(output.label for output in outputs), "Not counted"]
    grids = {n: Grid(f"{n.capitalize()}s", columns, []) for n in (*get_args(Category), _NOVELTY)}
    for each in ranking:
        weapon, item = each.weapon, each.weapon.record
        owner = f"the {item.hero_class.capitalize()}'s" if item.hero_class else ""
        name = Cell([Piece(weapon.name, weapon, "yours" if weapon.slug == own else owner)])
        numbers = [words(show_output(o, each.result[o.name]), each.result[o.name]) for o in outputs]
        row = [name, *numbers, words(item.fight_caveat or "")]
        grids[_NOVELTY if item.novelty else item.category].rows.append(row)
    notices = shared_warnings(each.warnings for each in ranking)
    notes = ["Every weapon is tried at the same upgrade, with any enchantment or augment of yours."]
    return Outcome("", [grid for grid in grids.values() if grid.rows], notices, notes)
