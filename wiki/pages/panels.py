"""A calculator as pages show it: its form, its answer, and its results over the main input."""

from dataclasses import dataclass

from markupsafe import Markup

from rules import Answer
from rules.engine import Picks
from wiki.calculate import Calculator, Inputs
from wiki.formatting import show_value
from wiki.models.base import Basis
from wiki.pages.forms import Form
from wiki.present.answers import MARGIN, Series, in_reading_order, main_outputs, result_cell
from wiki.present.charts import distribution_chart
from wiki.present.grids import Cell, Grid, words


@dataclass(frozen=True)
class SweepTable:
    """A rule's results over its main input. `given` names the other inputs, in a sentence."""

    slug: str
    grid: Grid
    given: str


def sweep_table(
    calculator: Calculator, inputs: Inputs, basis: Basis, unnamed: str
) -> SweepTable | None:
    """`unnamed` is an input that goes without saying."""
    rule, sweep = calculator.rule, calculator.rule.sweep
    series = Series.over(calculator, inputs, basis, sweep.input, sweep.values)
    grid = series.grid([name for name, o in rule.outputs.items() if not o.is_distribution])
    if len(grid.columns) < 2:
        return None
    by = f" by {series.label[:1].lower()}{series.label[1:]}"
    grid.title = rule.title if " by " in rule.title else rule.title + by
    given = []
    for name, spec in rule.inputs.items():
        if (value := inputs.get(name, spec.default)) and name not in (sweep.input, unnamed):
            if (pick := calculator.picks.get(name)) and not isinstance(pick, Picks):
                value = calculator.library.records(calculator.edition, pick.kind)[str(value)].name
            given.append(f"{spec.control.label}: {show_value(value)}.")
    return SweepTable(rule.slug, grid, " ".join(given))


class Panel:
    def __init__(self, form: Form) -> None:
        self.form = form
        self.calculator = form.calculator
        self.rule = form.calculator.rule
        self.answer: Answer | None = form.attempt(
            lambda inputs: self.calculator.answer(inputs, form.basis)
        )

    def results(self, *, main: bool) -> list[tuple[str, Cell]]:
        if self.answer is None:
            return []
        result, differs = self.answer.result, self.answer.differs
        other, other_basis = (differs.result, differs.basis) if differs else (result, "code")
        leading = main_outputs(self.calculator)
        found = []
        for output in in_reading_order(self.rule.outputs.values()):
            name = output.name
            if (name in leading) != main or output.is_distribution or name.endswith(MARGIN):
                continue
            if (result[name], other[name]) != (None, None):
                cell = result_cell(output, result[name], other[name], other_basis)
                if margin := result.get(name + MARGIN):
                    cell.pieces[0] = cell.pieces[0]._replace(aside=f"±{margin * 100:.1f}")
                found.append((output.label, cell))
        return found

    def distributions(self) -> list[Markup]:
        return [
            distribution_chart(output.label, self.answer.result[name])
            for name, output in self.rule.outputs.items()
            if output.is_distribution and self.answer
        ]

    def series(self) -> Series:
        sweep = self.rule.sweep
        return Series.over(
            self.calculator, self.form.inputs, self.form.basis, sweep.input, sweep.values
        )

    def as_grid(self) -> Grid:
        """The inputs and the results together, to be pasted elsewhere."""
        given = [
            [words(field.label), words(dict(field.options).get(field.value, field.value))]
            for field in self.form.fields
            if field.value
        ]
        if self.form.setting:
            given.append([words("Met as"), words(self.form.setting)])
        results = self.results(main=True) + self.results(main=False)
        return Grid(
            "",
            [self.rule.title, "Value"],
            given + [[words(label), cell] for label, cell in results],
        )
