"""Reads a recipe's cost and yield, by putting its record's ingredients in the pot."""

from wiki.verify import fitting
from wiki.verify.games import Game
from wiki.verify.goods import single, table_machine
from wiki.verify.java.classes import JavaClass
from wiki.verify.java.containers import Listing
from wiki.verify.java.tables import TableMachine
from wiki.verify.java.values import Instance, Unknown, Value
from wiki.verify.readings import Reading, Readings, Subject, fitted

POT_SLOTS = 3


def read_recipe(cls: JavaClass, game: Game, ingredients: list[JavaClass | None]) -> Readings:
    """An ingredient is None if it is no one class, such as any seed."""
    machine = table_machine(game, cls.file.sources)
    recipe = Subject(machine, cls, machine.build(cls))
    energy = recipe.call("cost", _pot(machine, ingredients))
    output = recipe.call("sampleOutput", _pot(machine, ingredients))
    return {
        "energy": fitted(energy, fitting.constant),
        "output_quantity": Reading(_quantity(machine, output.value), output.file),
    }


def _pot(machine: TableMachine, ingredients: list[JavaClass | None]) -> Listing:
    pot = Listing()
    for cls in ingredients:
        if cls is None:
            pot.members.append(Unknown("depends on which ingredient is used"))
        else:
            item = single(machine, cls)
            item.assume("levelKnown", True)
            item.assume("cursedKnown", True)
            pot.members.append(item)
    return pot


def _quantity(machine: TableMachine, output: Value) -> Value:
    if isinstance(output, Instance) and output.built and output.cls:
        return fitting.constant(Subject(machine, output.cls, output).field("quantity").value)
    if output is None:
        return Unknown("the game makes nothing of these ingredients")
    return output if isinstance(output, Unknown) else Unknown("the pot shows only a placeholder")
