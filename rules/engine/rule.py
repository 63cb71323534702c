"""One declaration gives a rule's Python call, route, schema, form, chart, embed and command."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from types import NoneType
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from rules.editions import DOCUMENTED
from rules.engine.inputs import Choice, Input, InputError, Picks, quoted
from rules.engine.results import Answer, OtherReading, Output, outputs_of, tidy
from rules.engine.work import Basis, Step, Work
from rules.lineage import followers, lineage, nearest

BASIS = Choice("Basis", ("docs", "code"))


@dataclass(frozen=True)
class Sweep:
    """The main input, the values over which it is tabulated, and the results that are charted."""

    input: str
    values: Sequence[float] | Sequence[str]
    outputs: tuple[str, ...]


@dataclass(frozen=True)
class Example:
    """A worked case from a document or from the game's code. Each runs as a test.

    Inputs that name a record hold its slug. `result` may hold only some of the keys.
    """

    inputs: Mapping[str, object]
    result: Mapping[str, object]
    basis: Basis = "docs"
    edition: str | None = None


@dataclass(frozen=True, eq=False, kw_only=True)
class Rule:
    """Decorate `function(work, **inputs) -> result dataclass` with `Rule(...).declare`.

    `record` is the `kind/slug` whose page carries the calculator and holds the claims about it.
    `code_formula` is given if the code's differs from `formula`. Without `documented`, the rule
    runs on the code basis alone. A `slow` rule is run off the server's event loop. A form keeps the
    `folded` inputs under "More options", and begins with those in `first`.

    An edition that follows one of `editions` has the rule too, unless it is in `not_in`. The rule
    then runs as the edition that it was declared for, so `work.edition` is always one of those.

    A parameter whose type is a dataclass, with no control, groups inputs that several rules share:
    each field that has a control is an input. A parameter of the same name can redeclare one.
    """

    slug: str
    title: str
    summary: str
    group: str
    editions: tuple[str, ...]
    record: str
    formula: str
    sources: tuple[str, ...]
    sweep: Sweep
    examples: tuple[Example, ...]
    code_formula: str | None = None
    leaves_out: tuple[str, ...] = ()
    folded: tuple[str, ...] = ()
    documented: bool = True
    slow: bool = False
    function: Callable[..., Any] = field(default=NoneType, repr=False)
    first: tuple[str, ...] = ()
    not_in: tuple[str, ...] = ()

    def declare(self, function: Callable[..., Any]) -> "Rule":
        declared = replace(self, function=function)
        for edition in self.editions:
            if _REGISTRY.setdefault(edition, {}).setdefault(self.slug, declared) is not declared:
                raise ValueError(f"{self.slug} is declared twice for {edition}")
        return declared

    @cached_property
    def _groups(self) -> dict[str, tuple[type, dict[str, Input]]]:
        hints = get_type_hints(self.function, include_extras=True)
        _work, *names = inspect.signature(self.function).parameters
        return {
            name: (hints[name], _inputs_of(hints[name]))
            for name in names
            if get_origin(hints[name]) is not Annotated
        }

    @cached_property
    def _own_inputs(self) -> dict[str, Input]:
        return _inputs_of(self.function)

    @cached_property
    def inputs(self) -> dict[str, Input]:
        inputs = dict(self._own_inputs)
        for _, shared in self._groups.values():
            inputs |= {name: spec for name, spec in shared.items() if name not in inputs}
        return {name: inputs[name] for name in self.first} | inputs

    def inputs_in(self, group: str) -> list[str]:
        """The inputs that the parameter of this name groups."""
        return [name for name in self.inputs if name in self._groups[group][1]]

    def _arguments(self, values: Mapping[str, object]) -> dict[str, object]:
        return {name: values[name] for name in self._own_inputs} | {
            name: group(**{each: values[each] for each in shared})
            for name, (group, shared) in self._groups.items()
        }

    @cached_property
    def outputs(self) -> dict[str, Output]:
        return outputs_of(get_type_hints(self.function)["return"])

    def bases(self, edition: str) -> tuple[Basis, ...]:
        return ("docs", "code") if self.documented and edition in DOCUMENTED else ("code",)

    def on(self, edition: str, basis: Basis, values: Mapping[str, object]) -> Answer:
        """The answer on one basis, or on the code's if the rule has no other."""
        for name in values:
            if name not in self.inputs:
                raise InputError(name, f"Unknown input. Choose from: {', '.join(self.inputs)}.")
        checked = {name: spec.check(values.get(name)) for name, spec in self.inputs.items()}
        basis = basis if basis in self.bases(edition) else "code"
        work = Work(nearest(edition, self.editions), basis)
        result = self.function(work, **self._arguments(checked))
        return Answer(
            self.slug,
            work.basis,
            {name: self.inputs[name].shown(value) for name, value in checked.items()},
            {name: tidy(getattr(result, name)) for name in self.outputs},
            [Step(step.label, step.expression, tidy(step.value)) for step in work.steps],
            work.warnings,
        )

    def answer(
        self, edition: str, basis: Basis, values: Callable[[Basis], Mapping[str, object]]
    ) -> Answer:
        """The answer, with the other basis's if it differs. Records differ by basis too."""
        bases = self.bases(edition)
        basis = basis if basis in bases else "code"
        answer = self.on(edition, basis, values(basis))
        for other in (each for each in bases if each != basis):
            try:
                result = self.on(edition, other, values(other)).result
            except InputError as error:
                answer.warnings.append(f"No answer on the {other} basis. {error.message}")
                continue
            if result != answer.result:
                return replace(answer, differs=OtherReading(other, result))
        return answer

    def __call__(
        self, *, basis: Basis = "docs", edition: str | None = None, **values: object
    ) -> Answer:
        BASIS.check("basis", basis)
        following = [each for each in followers() if rules_for(each).get(self.slug) is self]
        editions = tuple(dict.fromkeys([*self.editions, *following]))
        chosen = Choice("Edition", editions).check("edition", edition or self.editions[0])
        return self.answer(chosen, basis, lambda _: values)


def _inputs_of(declared: Callable[..., Any]) -> dict[str, Input]:
    """The parameters of a function, or the fields of a dataclass, that have a control."""
    hints = get_type_hints(declared, include_extras=True)
    order = list(hints)
    if isinstance(declared, type):
        # A subclass lists its inputs in its own order, not in that of the fields it inherits.
        order = [*inspect.get_annotations(declared), *order]
    parameters = inspect.signature(declared).parameters
    inputs = {}
    for name in order:
        if name in parameters and get_origin(hints[name]) is Annotated:
            annotation, control = get_args(hints[name])
            bare, *others = [t for t in get_args(annotation) if t is not NoneType] or [annotation]
            if isinstance(control, Picks):
                # Sequence[Chosen[Record]] | None
                (bare,) = get_args(get_args(bare)[0])
            required = parameters[name].default is inspect.Parameter.empty
            default = None if required else parameters[name].default
            inputs[name] = Input(name, control, bare, required, default, tuple(others))
    return inputs


_REGISTRY: dict[str, dict[str, Rule]] = {}


def rules_for(edition: str) -> Mapping[str, Rule]:
    """Its own, and those of the editions that it follows."""
    known: dict[str, Rule] = {}
    for each in reversed(lineage(edition)):
        known = {slug: rule for slug, rule in known.items() if each not in rule.not_in}
        known |= _REGISTRY.get(each, {})
    return known


def run(edition: str, rule: str, /, *, basis: Basis = "docs", **values: object) -> Answer:
    """Runs a rule by its slug, on plain values."""
    editions = tuple(dict.fromkeys([*_REGISTRY, *followers()]))
    known = rules_for(Choice("Edition", editions).check("edition", edition))
    if rule not in known:
        raise InputError("rule", f"No rule {quoted(rule)}. Choose from: {', '.join(known)}.")
    return known[rule](basis=basis, edition=edition, **values)
