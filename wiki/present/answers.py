"""A rule's results as cells, and over one input as a table and charts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from rules.engine import Output
from wiki.calculate import Calculator, Inputs, Point
from wiki.formatting import show_output, show_value
from wiki.models.base import OTHER_BASIS, Basis
from wiki.present.charts import Line, bar_chart, line_chart
from wiki.present.grids import BY_BASIS, Cell, Grid, Piece, Reading, links, words

# A result with this ending is the margin of the one without it.
MARGIN = "_margin"


def result_cell(output: Output, value: object, other: object, other_basis: str) -> Cell:
    number = value if isinstance(value, int | float) and not isinstance(value, bool) else None
    cell = Cell([Piece(show_output(output, value))], number)
    if other != value:
        cell.others.append(Reading(BY_BASIS[other_basis], show_output(output, other)))
    return cell


@dataclass(frozen=True)
class Series:
    """A rule's results over one input: on the reader's basis, and on the other if there is one."""

    calculator: Calculator
    name: str
    basis: Basis
    points: list[Point]
    others: list[Point]

    @classmethod
    def over(
        cls,
        calculator: Calculator,
        inputs: Inputs,
        basis: Basis,
        name: str,
        values: Sequence[float | str],
    ) -> "Series":
        basis = calculator.basis(basis)
        rest = [each for each in calculator.rule.bases(calculator.edition) if each != basis]
        others = calculator.sweep(inputs, rest[0], name, values) if rest else []
        return cls(calculator, name, basis, calculator.sweep(inputs, basis, name, values), others)

    @property
    def label(self) -> str:
        return self.calculator.rule.inputs[self.name].control.label

    @property
    def other_basis(self) -> Basis:
        return OTHER_BASIS[self.basis]

    def _head(self, at: float | str) -> Cell:
        calculator = self.calculator
        if pick := calculator.picks.get(self.name):
            return links(calculator.library.records(calculator.edition, pick.kind)[str(at)])
        return words(show_value(at))

    def grid(self, names: Sequence[str]) -> Grid:
        outputs = [
            self.calculator.rule.outputs[name]
            for name in dict.fromkeys(names)
            if any(point.result[name] is not None for point in self.points)
        ]
        others = {point.at: point.result for point in self.others}
        rows = [
            [self._head(point.at)]
            + [
                result_cell(
                    o,
                    point.result[o.name],
                    others.get(point.at, point.result)[o.name],
                    self.other_basis,
                )
                for o in outputs
            ]
            for point in self.points
        ]
        return Grid("", [self.label, *(output.label for output in outputs)], rows)

    def charts(self, here: object) -> list[Markup]:
        """One for each unit, since a chance and a damage share no axis."""
        rule = self.calculator.rule
        outputs = [rule.outputs[name] for name in rule.sweep.outputs]
        if any(isinstance(point.at, str) for point in self.points):
            return [
                bar_chart(
                    o.label,
                    self.label,
                    [(str(p.at), p.result[o.name] or 0) for p in self.points],
                    o.unit,
                )
                for o in outputs
            ]
        charts = []
        for unit in dict.fromkeys(output.unit for output in outputs):
            alike = [output for output in outputs if output.unit == unit]
            lines = [line for output in alike for line in self._lines(output)]
            title = f"{', '.join(output.label for output in alike)} by {self.label.lower()}"
            charts.append(line_chart(title, self.label, lines, unit, here=here))
        return charts

    def _lines(self, output: Output) -> list[Line]:
        ours, theirs = (
            [
                (float(p.at), p.result[output.name])
                for p in points
                if p.result[output.name] is not None
            ]
            for points in (self.points, self.others)
        )
        if not theirs or theirs == ours:
            return [Line(output.label, ours)] if ours else []
        return [
            Line(f"{output.label} ({BY_BASIS[self.basis]})", ours),
            Line(f"{output.label} ({BY_BASIS[self.other_basis]})", theirs),
        ]


def main_outputs(calculator: Calculator) -> list[str]:
    outputs = [o for o in calculator.rule.outputs.values() if not o.is_distribution]
    return [o.name for o in outputs if o.main] or [o.name for o in outputs]


def in_reading_order(outputs: Iterable[Output]) -> list[Output]:
    """A result class lists its newest fields last, though a fight's outcome matters most."""
    leading = ("win_chance", "win_chance" + MARGIN, "hp_lost")
    return sorted(
        outputs, key=lambda o: (o.name not in leading, o.name not in leading and not o.main)
    )
