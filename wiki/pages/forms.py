"""A rule's inputs as form fields, which keep what was typed and show what is wrong with it."""

from dataclasses import dataclass, field
from html import escape

from markupsafe import Markup

from rules import InputError
from rules.engine import Choice, Flag, Input, Number
from wiki.calculate import Calculator, Inputs
from wiki.errors import Refusal, as_refusal
from wiki.models.base import Basis
from wiki.models.entries import AnyEntry
from wiki.parameters import Parameters


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    widget: str
    value: str
    hint: str = ""
    error: str = ""
    options: list[tuple[str, str]] = field(default_factory=list)
    secondary: bool = False

    @property
    def options_html(self) -> Markup:
        """Built here and not in a macro, since a menu may hold hundreds."""
        return Markup(
            "".join(
                f'<option value="{escape(value)}"{" selected" * (value == self.value)}>'
                f"{escape(label)}</option>"
                for value, label in self.options
            )
        )


@dataclass
class Form:
    """`fixed` is an input that the page itself settles, and `without` one that it does not use."""

    calculator: Calculator
    basis: Basis
    typed: Parameters
    fixed: tuple[str, AnyEntry] | None = None
    without: str | None = None
    inputs: Inputs = field(default_factory=dict)
    errors: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        picks = {name: p for name, p in self.calculator.picks.items() if name != self.without}
        fresh = not picks.keys() & self.typed.keys()
        typed = {
            name: pick.start
            for name, pick in picks.items()
            if pick.start and (fresh or self.calculator.rule.inputs[name].required)
        }
        self.typed = (
            typed | self.typed | ({self.fixed[0]: self.fixed[1].slug} if self.fixed else {})
        )
        for name, text in self.typed.items():
            try:
                self.inputs |= self.calculator.read({name: text})
            except (InputError, Refusal) as error:
                self.reject(error)

    def reject(self, error: InputError | Refusal) -> None:
        refusal = as_refusal(error)
        self.errors[refusal.parameter or ""] = refusal.detail

    @property
    def query(self) -> dict[str, str]:
        """The inputs as they stand in a readable URL."""
        return {name: _as_text(value) for name, value in self.inputs.items()}

    def _options(self, spec: Input, value: str) -> list[tuple[str, str]]:
        if isinstance(spec.control, Choice):
            options = [(option, option[:1].upper() + option[1:]) for option in spec.control.options]
        else:
            entries = self.calculator.choices(spec.name, self.basis)
            if own_class := self.fixed and self.fixed[1].facts.get("hero_class"):
                entries = [e for e in entries if e.facts.get("hero_class") in (None, own_class)]
            options = [(entry.slug, entry.name) for entry in entries]
        if value and value not in dict(options):
            options.insert(0, (value, value))
        return options if spec.required or spec.default else [("", "–"), *options]

    def _field(self, spec: Input) -> Field:
        name, control = spec.name, spec.control
        error = self.errors.get(name, "")
        value = self.typed.get(name, "") if error else _as_text(self.inputs.get(name, spec.default))
        secondary = (
            name in self.calculator.rule.folded and not error and value == _as_text(spec.default)
        )
        if self.fixed and name == self.fixed[0]:
            return Field(name, control.label, "hidden", value, error=error)
        if isinstance(control, Number):
            widget = "signed" if control.low < 0 else "numeric" if control.whole else "decimal"
            hint = control.help or f"{control.low:,} to {control.high:,}"
            return Field(name, control.label, widget, value, hint, error, secondary=secondary)
        if isinstance(control, Flag):
            return Field(name, control.label, "checkbox", value, control.help, error, [], secondary)
        options = self._options(spec, value)
        return Field(name, control.label, "select", value, control.help, error, options, secondary)

    @property
    def fields(self) -> list[Field]:
        specs = self.calculator.rule.inputs.values()
        # A skin's page has already settled the class.
        settled = self.fixed[1].facts if self.fixed else {}
        left_out = {self.without, *({"hero_class"} & settled.keys())}
        return [self._field(spec) for spec in specs if spec.name not in left_out]

    @property
    def unplaced_errors(self) -> dict[str, str]:
        """Those that have no field to stand beside."""
        shown = (
            {field.name for field in self.fields if field.widget != "hidden"} if self.errors else ()
        )
        return {name: message for name, message in self.errors.items() if name not in shown}


def _as_text(value: object) -> str:
    if value is None or value is False:
        return ""
    return "true" if value is True else str(value)
