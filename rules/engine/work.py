"""The sheet on which a rule shows its work."""

from dataclasses import dataclass, field
from typing import Literal, TypeVar

Basis = Literal["docs", "code"]
Value = TypeVar("Value", bound=float | str)


@dataclass(frozen=True)
class Step:
    label: str
    expression: str
    value: float | str


@dataclass
class Work:
    edition: str
    basis: Basis
    steps: list[Step] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def by_code(self) -> bool:
        return self.basis == "code"

    def step(self, label: str, expression: str, value: Value) -> Value:
        """Records one operation, with its numbers filled in, and hands back its value."""
        self.steps.append(Step(label, expression, value))
        return value

    def aside(self) -> "Work":
        """A sheet for steps that are not to be shown."""
        return Work(self.edition, self.basis)

    def warn(self, message: str) -> None:
        if message not in self.warnings:
            self.warnings.append(message)
