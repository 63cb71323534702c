"""The one place that looks up a rule's inputs and runs it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from rules import Answer, InputError, Rule, rules_for
from rules.engine import Input, Pick, Picks, Result
from rules.engine.inputs import quoted
from wiki.errors import Refusal, Suggestion, invalid
from wiki.models.base import Basis
from wiki.models.entries import AnyEntry, Citation
from wiki.models.picking import picked
from wiki.models.sources import Source, split_citation
from wiki.queries.carrying import unchecked_text
from wiki.queries.library import Library
from wiki.text import did_you_mean, nearest, slugify, squash

# A rule's inputs once read: numbers, truths and choices as such, records as their slugs, and
# lists of records as `slug:amount,slug`.
Inputs = dict[str, object]


@dataclass(frozen=True)
class Point:
    """One row of a sweep."""

    at: float | str
    result: Result


@dataclass(frozen=True)
class Calculator:
    """A rule, bound to the records of one edition."""

    library: Library
    edition: str
    rule: Rule

    @classmethod
    def named(cls, library: Library, edition: str, name: str) -> "Calculator":
        known = rules_for(edition)
        if rule := known.get(name) or known.get(slugify(name)):
            return cls(library, edition, rule)
        offers = [
            Suggestion(slug, known[slug].title, "calculators", f"/{edition}/calculators/{slug}")
            for slug in nearest(name, known)
        ]
        detail = f"{library.editions[edition].name} has no rule {quoted(name)}."
        raise Refusal(404, f"{detail} {did_you_mean(name, known)}", "rule", offers)

    @property
    def path(self) -> str:
        return f"/{self.edition}/calculators/{self.rule.slug}"

    @property
    def picks(self) -> dict[str, Pick]:
        inputs = self.rule.inputs.items()
        return {name: spec.control for name, spec in inputs if isinstance(spec.control, Pick)}

    def home(self, basis: Basis = "docs") -> AnyEntry | None:
        kind, _, slug = self.rule.record.partition("/")
        return self.library.records(self.edition, kind, basis).get(slug)

    def sources(self) -> list[Source]:
        """A rule that editions share may cite a document that only one of them has."""
        cited = [Citation(*split_citation(source)) for source in self.rule.sources]
        return [
            self.library.source(self.edition, citation)
            for citation in cited
            if citation.is_code or (self.edition, citation.source) in self.library.documents
        ]

    def basis(self, wanted: Basis) -> Basis:
        return wanted if wanted in self.rule.bases(self.edition) else "code"

    def _candidates(self, spec: Input, pick: Pick, basis: Basis) -> dict[str, object]:
        """By slug, each record as the rule's dataclass, or else the reason that it cannot be."""
        records = self.library.records(self.edition, pick.kind, basis)
        return self.library.once(
            ("candidates", self.edition, basis, spec.type, spec.other_types, pick),
            lambda: {
                slug: picked(entry, pick, spec.type, *spec.other_types)
                for slug, entry in records.items()
            },
        )

    def choices(self, name: str, basis: Basis) -> list[AnyEntry]:
        """The records that an input accepts."""
        spec, pick, basis = self.rule.inputs[name], self.picks[name], self.basis(basis)
        records = self.library.records(self.edition, pick.kind, basis)
        return self.library.once(
            ("choices", self.edition, basis, spec.type, spec.other_types, pick),
            lambda: [
                records[slug]
                for slug, value in self._candidates(spec, pick, basis).items()
                if not isinstance(value, str)
            ],
        )

    def _named(self, name: str, pick: Pick, text: str) -> AnyEntry:
        """Names repeat within a kind, as Corrosion does, so a record that fits the input wins."""
        found = self.library.find(self.edition, pick.kind, text)
        fitting = self.choices(name, "docs")
        wanted = squash(text)
        if found and pick.side and wanted == squash(found.name):
            found = self.library.find(self.edition, pick.kind, f"{found.slug}-{pick.side}") or found
        if found and any(entry.slug == found.slug for entry in fitting):
            return found
        for entry in fitting:
            if wanted in map(squash, (entry.name, *entry.aliases)):
                return entry
        for entry in fitting:
            game_class = entry.facts.get("game_class")
            if game_class and wanted in map(squash, (game_class, game_class.rpartition(".")[2])):
                return entry
        return self.library.get(self.edition, pick.kind, text, parameter=name)

    def read(self, typed: Mapping[str, str]) -> Inputs:
        """Inputs as people type them. A blank one is left to its default."""
        inputs: Inputs = {}
        for name, text in typed.items():
            if name not in self.rule.inputs:
                hint = did_you_mean(name, self.rule.inputs)
                raise invalid(name, f"{self.rule.slug} has no such input. {hint}")
            control = self.rule.inputs[name].control
            if not text.strip():
                continue
            if isinstance(control, Picks):
                listed = control.split(name, text)
                if listed:
                    slugs = [(self._named(name, control, each).slug, n) for each, n in listed]
                    inputs[name] = control.join(slugs)
            elif isinstance(control, Pick):
                inputs[name] = self._named(name, control, text.strip()).slug
            else:
                inputs[name] = control.parse(name, text)
        return inputs

    def _refusal(self, name: str, problem: str, basis: Basis) -> InputError:
        allowed = [entry.slug for entry in self.choices(name, basis)]
        more = ", ..." if len(allowed) > 8 else "."
        return InputError(name, f"{problem} Choose from: {', '.join(allowed[:8])}{more}")

    def _record(self, name: str, pick: Pick, slug: str, basis: Basis) -> object:
        record = self._candidates(self.rule.inputs[name], pick, basis)[slug]
        if isinstance(record, str):
            raise self._refusal(name, record, basis)
        return record

    def _values(self, inputs: Inputs, basis: Basis) -> Inputs:
        values = dict(inputs)
        for name, pick in self.picks.items():
            if name not in inputs:
                if self.rule.inputs[name].required:
                    raise self._refusal(name, "Is required.", basis)
            elif isinstance(pick, Picks):
                listed = pick.split(name, str(inputs[name]))
                values[name] = [(self._record(name, pick, slug, basis), n) for slug, n in listed]
            else:
                values[name] = self._record(name, pick, str(inputs[name]), basis)
        return values

    def answer(self, inputs: Inputs, basis: Basis) -> Answer:
        answer = self.rule.answer(self.edition, basis, lambda each: self._values(inputs, each))
        answer.warnings.extend(self._unchecked(inputs))
        return answer

    def _unchecked(self, inputs: Inputs) -> list[str]:
        """A warning for the rule, and for each record that it read, that is not yet checked."""
        carrying = self.library.carrying
        parts = {"This calculator": carrying.of_rule(self.edition, self.rule.slug)}
        for name, pick in self.picks.items():
            if entry := self.library.records(self.edition, pick.kind).get(str(inputs.get(name))):
                parts[entry.name] = carrying.of_record(entry) or carrying.of_modifier(entry)
        return [unchecked_text(subject, last) for subject, last in parts.items() if last]

    def result(self, inputs: Inputs, basis: Basis) -> Result:
        """The result on one basis alone."""
        basis = self.basis(basis)
        return self.rule.on(self.edition, basis, self._values(inputs, basis)).result

    def sweep(
        self, inputs: Inputs, basis: Basis, name: str, values: Iterable[float | str]
    ) -> list[Point]:
        """Results over one input, without the values that the other inputs rule out."""
        points = []
        for value in values:
            try:
                points.append(Point(value, self.result(inputs | {name: value}, basis)))
            except InputError:
                continue
        return points


def calculators(library: Library, edition: str) -> list[Calculator]:
    return [Calculator(library, edition, rule) for rule in rules_for(edition).values()]
