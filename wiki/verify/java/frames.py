"""The state of one running method, and the questions that the evaluator leaves to its user."""

from dataclasses import dataclass, field
from typing import Protocol

from wiki.verify.java.classes import Field, JavaClass
from wiki.verify.java.values import Instance, Unknown, Value

# A world's answer when the code itself is to be followed.
FOLLOW = object()


class World(Protocol):
    """The running game, of which the source says nothing."""

    def static(self, field: Field) -> Value: ...

    def field(self, holder: Instance, name: str) -> Value:
        """A field of an object that was not built."""

    def call(self, receiver: Value, name: str, arguments: list[Value]) -> Value:
        """`receiver` is an object, a class, or the name of a class outside the main package."""

    def keeps_initial_value(self, field: Field) -> bool: ...


@dataclass
class Frame:
    cls: JavaClass
    this: Instance | None
    # The class to credit with what is assigned: for a constructor, the one that gave its arguments.
    author: JavaClass
    # Set while running code that may or may not run. Whatever that code assigns becomes unknown.
    doubt: Unknown | None = None
    # Set once such code may have left the method, or the innermost loop or switch.
    maybe_returned: Unknown | None = None
    maybe_broke: Unknown | None = None
    variables: dict[str, tuple[str, Value]] = field(default_factory=dict)
