"""What is special about showing a recipe: it reads as one line."""

from collections.abc import Iterator

from wiki.models.entries import Entry
from wiki.models.items import Item
from wiki.models.recipes import Recipe
from wiki.present.grids import Cell, Grid, Piece, Section, links, words
from wiki.present.infobox import Slot
from wiki.present.kinds.plain import Presenter


def _counted(recipe: Entry[Recipe], slug: str | None, what: str | None, count: int | None) -> Piece:
    item = recipe.peer(Item, slug) if slug else None
    name = item.name if item else what or "varies"
    return Piece(f"{count} × {name}" if count and count > 1 else name, item)


def _ingredients(recipe: Entry[Recipe]) -> Cell:
    rows = recipe.record.ingredients
    return Cell([_counted(recipe, row.item, row.what, row.quantity) for row in rows], wordy=True)


def recipe_section(anchor: str, title: str, recipes: list[Entry[Recipe]]) -> Section:
    rows = [
        [
            links(recipe),
            _ingredients(recipe),
            words(f"{recipe.record.energy} energy" if recipe.record.energy else ""),
            Cell([_counted(recipe, recipe.record.output, None, recipe.record.output_quantity)]),
        ]
        for recipe in dict.fromkeys(recipes)
    ]
    return Section(anchor, "stacked", Grid(title, ["Recipe", "Takes", "Costs", "Makes"], rows))


class RecipePresenter(Presenter[Recipe]):
    def slots(self, *, brief: bool) -> Iterator[Slot]:
        if brief:
            yield Slot("Takes", ("ingredients",), True, False, _ingredients)
        yield from super().slots(brief=brief)
