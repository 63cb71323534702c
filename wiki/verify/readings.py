"""What the code says about one field, and how a class is asked."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from wiki.verify.java.classes import JavaClass
from wiki.verify.java.machine import Machine
from wiki.verify.java.values import Bag, Instance, Unknown, Value

DECIMALS = 4


@dataclass(frozen=True)
class Reading:
    """`value` is as content holds it: a scaling row for a stat that scales, None for nothing.

    It is an `Unknown` if it cannot be read. An edition need not hold an `optional` one.
    """

    value: Value
    file: str
    optional: bool = False


Readings = dict[str, Reading]


def fitted(found: Reading, fit: Callable[[Value], Value]) -> Reading:
    return found if found.value is None else replace(found, value=fit(found.value))


class Subject:
    """A built object. Asking it for a value leaves its fields as they were."""

    def __init__(self, machine: Machine, cls: JavaClass, this: Instance) -> None:
        self.machine = machine
        self.cls = cls
        self.this = this

    def field(self, name: str) -> Reading:
        self.machine.consulted.clear()
        if name not in self.cls.fields:
            return self._cited(Unknown(f"has no field {name}"))
        return self._cited(self.machine.read(self.cls.fields[name], self.this))

    def call(self, name: str, *arguments: Value) -> Reading:
        self.machine.consulted.clear()
        fields = dict(self.this.fields)
        value = self.machine.call(self.this, name, list(arguments))
        self.this.fields = fields
        return self._cited(value)

    def _cited(self, value: Value) -> Reading:
        """Cites the nearest class in its lineage that had a part in the value."""
        consulted = self.machine.consulted | (value.authors if isinstance(value, Bag) else set())
        nearest = next((cls for cls in self.cls.lineage if cls in consulted), self.cls)
        return Reading(value, nearest.file.name)
