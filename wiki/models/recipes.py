"""Recipes of alchemy, cooking and forging."""

from typing import ClassVar

from wiki.models import bounds
from wiki.models.base import Record, Row, fact, figures, java_class, ref, rows
from wiki.models.links import Figure, Goods


class Ingredient(Row):
    """One thing that a recipe uses up."""

    identity: ClassVar = ("item", "what")
    item: str | None = ref("items", "The item.", back="Used in")
    what: str | None = fact("In place of an item, a class of items: 'any seed'.", stands_in=True)
    quantity: int = fact("How many.", 1, phrase="×{}", within=bounds.POSITIVE)


class Recipe(Record):
    """A way to turn items into another."""

    kind: ClassVar = "recipes"
    singular: ClassVar = "recipe"
    plural_label: ClassVar = "Recipes"

    output: str | None = ref(
        "items", "What it makes, unless that varies.", back="Made from", label="Makes", key=True
    )
    output_quantity: int | None = fact(
        "How many it makes, unless that varies.", label="How many", key=True, within=bounds.POSITIVE
    )
    energy: int | None = fact("Alchemical energy that it costs.", label="Energy cost", key=True)
    station: str | None = fact("Where it is made, such as 'Alchemy pot'.", label="Made at")
    game_class: str | None = java_class()
    ingredients: list[Ingredient] = rows("What it uses up.", leading=True, readable=True)
    outcomes: list[Goods] = rows(
        "What it can make, if that varies.", label="Can make", back="Made from"
    )
    numbers: list[Figure] = figures()
