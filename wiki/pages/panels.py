"""A calculator as pages show it: its form, its answer, and its results over the main input."""

from markupsafe import Markup

from rules import Answer, InputError
from wiki.pages.forms import Form
from wiki.present.answers import Series, main_outputs, result_cell
from wiki.present.charts import distribution_chart
from wiki.present.grids import Cell, Grid, words


class Panel:
    def __init__(self, form: Form) -> None:
        self.form = form
        self.calculator = form.calculator
        self.rule = form.calculator.rule
        self.answer: Answer | None = None
        if not form.errors:
            try:
                self.answer = self.calculator.answer(form.inputs, form.basis)
            except InputError as error:
                form.reject(error)

    def results(self, *, main: bool) -> list[tuple[str, Cell]]:
        if self.answer is None:
            return []
        result, differs = self.answer.result, self.answer.differs
        other, other_basis = (differs.result, differs.basis) if differs else (result, "code")
        leading = main_outputs(self.calculator)
        return [
            (output.label, result_cell(output, result[name], other[name], other_basis))
            for name, output in self.rule.outputs.items()
            if (name in leading) == main
            and not output.is_distribution
            and (result[name], other[name]) != (None, None)
        ]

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
        results = self.results(main=True) + self.results(main=False)
        return Grid(
            "",
            [self.rule.title, "Value"],
            given + [[words(label), cell] for label, cell in results],
        )
