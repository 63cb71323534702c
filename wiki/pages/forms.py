"""A rule's inputs as form fields, which keep what was typed and show what is wrong with it."""

from collections.abc import Callable, Collection
from typing import TypeVar

from rules import InputError, rules_for
from rules.engine import Choice, Flag, Input, Number, Pick, Picks
from wiki.calculate import Calculator, Inputs
from wiki.errors import Refusal, as_refusal
from wiki.hero import DEPENDENTS, FIGHT, circumstances, hero_inputs
from wiki.matchups import ODDS
from wiki.models.entries import AnyEntry
from wiki.pages.fields import Field, list_rows, with_amounts
from wiki.pages.visit import BLANK, Visit
from wiki.parameters import Parameters
from wiki.present.builds import circumstance_phrases
from wiki.ranking import RANKING_RULE

Value = TypeVar("Value")

_HERO_FOLD = "More about you"
_CLASS_INPUTS = ("hero_class", "skin")


def as_text(value: object) -> str:
    if value is None or value is False:
        return ""
    return "true" if value is True else str(value)


class Form:
    """Reads a rule's inputs from the address, and ignores any other parameter.

    `fixed` is an input that the page itself settles. `start` fills what the address leaves out.
    `held` inputs stay in the address, out of sight, as the page uses none of them.
    `specs` are the inputs to ask for, if not all of the rule's.
    """

    def __init__(
        self,
        visit: Visit,
        calculator: Calculator,
        *,
        fixed: tuple[str, AnyEntry] | None = None,
        start: Parameters | None = None,
        held: Collection[str] = (),
        specs: dict[str, Input] | None = None,
    ) -> None:
        self.visit, self.calculator, self.basis = visit, calculator, visit.basis
        self.fixed, self.start, self.held = fixed, start or {}, held
        self.shows_hero = calculator.rule.slug in (FIGHT, ODDS) or bool(held)
        self.specs = specs or calculator.rule.inputs
        self.picks = {n: s.control for n, s in self.specs.items() if isinstance(s.control, Pick)}
        self.hero_names = [name for name in hero_inputs(visit.edition) if name in self.specs]
        self.asked = {name: text for name, text in visit.parameters.items() if name in self.specs}
        if calculator.rule.slug == RANKING_RULE:
            # Its `upgrade` replaces the hero's own, so only one of the two may be in view.
            own = self.asked.get("weapon_upgrade", "")
            self.start = self.start | ({"upgrade": own} if own.isdecimal() else {})
            self.held = (*held, "weapon_upgrade")
        if visit.carried_from:
            self._carry_over()
        self._read()

    def _source(self) -> Calculator | None:
        """The same calculator in the edition where the inputs were entered."""
        edition = self.visit.carried_from
        rule = rules_for(edition).get(self.calculator.rule.slug)
        return Calculator(self.visit.library, edition, rule) if rule else None

    def _source_record(self, name: str, text: str) -> AnyEntry | None:
        source = self._source()
        pick = source.picks.get(name) if source else None
        return self.visit.library.find(self.visit.carried_from, pick.kind, text) if pick else None

    def _carry_over(self) -> None:
        source = self._source()
        for name, text in list(self.visit.parameters.items()):
            if name in self.specs and (entry := self._source_record(name, text)):
                here = (e.slug for e in entry.versions if e.edition == self.visit.edition)
                self.asked[name] = next(here, text)
            elif name not in self.specs and source and name in source.rule.inputs:
                self._leave_out(name)

    def _leave_out(self, name: str) -> None:
        source, text = self._source(), self.visit.parameters.get(name, "")
        spec = self.specs.get(name) or (source or self.calculator).rule.inputs[name]
        entry = self._source_record(name, text)
        said = "" if text == as_text(spec.default) else entry.name if entry else text
        self.visit.leave_out(name, spec.control.label, said)
        self.asked[name] = ""

    def _read(self) -> None:
        picks, asked = self.picks, self.asked
        fresh = not picks.keys() & (asked.keys() | self.start.keys())
        self.typed: Parameters = {
            name: pick.start
            for name, pick in picks.items()
            if pick.start and (fresh or self.specs[name].required)
        }
        self.typed |= self.start
        # Only a menu that may be empty can be cleared. Anything else falls back to its start.
        self.typed |= {
            name: with_amounts(text) if isinstance(picks.get(name), Picks) else text
            for name, text in asked.items()
            if name in self.specs
            and (text.strip() or (name in picks and not self.specs[name].required))
        }
        if self.fixed:
            self.typed[self.fixed[0]] = self.fixed[1].slug
        self.given: Inputs = {}
        self.errors: dict[str, str] = {}
        for name, text in self.typed.items():
            try:
                self.given |= self.calculator.read({name: text})
            except (InputError, Refusal) as error:
                if self._dropped(error):
                    return
        self.circumstances = circumstances(self.calculator, self.given)

    def _dropped(self, error: InputError | Refusal) -> bool:
        """An input from another version that does not fit is left out. Any other is an error."""
        refusal = as_refusal(error)
        name = refusal.parameter or ""
        if self.visit.carried_from and self.asked.get(name, "").strip():
            self._leave_out(name)
            self._read()
            return True
        self.errors[name] = refusal.detail
        return False

    @property
    def inputs(self) -> Inputs:
        """What the rule is run on."""
        used = {name: value for name, value in self.given.items() if name not in self.held}
        return used | self.circumstances

    def attempt(self, work: Callable[[Inputs], Value]) -> Value | None:
        """What `work` makes of the inputs, or None with the fault among `errors`."""
        while not self.errors:
            try:
                return work(self.inputs)
            except (InputError, Refusal) as error:
                self._dropped(error)
        return None

    def _text(self, name: str) -> str:
        if name in self.errors and name in self.typed and name not in self.given:
            return self.typed[name]
        return as_text(self.given.get(name, self.specs[name].default))

    def _unsaid(self, name: str) -> str | None:
        """The value that the address need not hold, or None if it must hold even a blank."""
        pick = self.picks.get(name)
        if name == "level" or name in self.start or (pick and pick.start):
            return None
        return as_text(self.specs[name].default) if name in self.hero_names else ""

    def query_of(self, names: Collection[str]) -> dict[str, object]:
        """Some inputs, written so that a page reads them back as they are."""
        texts = {name: self._text(name) for name in self.specs if name in names}
        return {name: text or BLANK for name, text in texts.items() if text != self._unsaid(name)}

    @property
    def query(self) -> dict[str, object]:
        """Every input, for a page's address. Defaults that nobody typed are left out."""
        cleared = [name for name, pick in self.picks.items() if pick.start]
        return self.query_of({*self.typed, *cleared})

    @property
    def hero_query(self) -> dict[str, object]:
        return self.query_of(self.hero_names)

    @property
    def api_query(self) -> dict[str, object]:
        return {name: as_text(value) for name, value in self.inputs.items()}

    @property
    def own_class(self) -> str | None:
        """The class that the page or the inputs settle."""
        records = self.visit.library.catalog(self.visit.edition)
        chosen = [
            records[self.picks[name].kind][str(self.given[name])]
            for name in ("skin", "subclass")
            if name in self.given
        ]
        fixed = [self.fixed[1]] if self.fixed and self.fixed[0] in _CLASS_INPUTS else []
        owners = [
            self.given.get("hero_class"),
            *(e.facts.get("hero_class") for e in fixed + chosen),
        ]
        return next((str(owner) for owner in owners if owner), None)

    def applies(self, name: str) -> bool:
        """Whether an input can mean anything, given the others. One that is in use always does."""
        if name in self.errors or self._text(name) != as_text(self.specs[name].default):
            return True
        if name == "seal" and self.own_class not in (None, "warrior"):
            return False
        if name in self.picks and not self.calculator.choices(name, self.basis):
            return False
        if name == "inspired":
            return self.applies("talents")
        if name == "second_ring":
            return "ring" in self.given
        needs = [
            n for n, dependents in DEPENDENTS.items() if name in dependents and n in self.specs
        ]
        return all(need in self.given for need in needs)

    def choices(self, name: str, *, any_class: bool = False) -> list[tuple[str, str]]:
        control = self.specs[name].control
        if isinstance(control, Choice):
            return [(option, option[:1].upper() + option[1:]) for option in control.options]
        entries = self.calculator.choices(name, self.basis)
        if name == "subclass" and not any_class and self.given.keys() & set(_CLASS_INPUTS):
            entries = [e for e in entries if e.facts["hero_class"] == self.own_class]
        return [(entry.slug, entry.name) for entry in entries]

    def _options(self, spec: Input, value: str) -> list[tuple[str, str]]:
        options = self.choices(spec.name)
        if value and value not in dict(options):
            options.insert(0, (value, value))
        return options if spec.required or spec.default else [("", "–"), *options]

    def field(self, name: str) -> Field:
        spec, error, value = self.specs[name], self.errors.get(name, ""), self._text(name)
        control, default = spec.control, as_text(spec.default)
        is_fixed = self.fixed is not None and name == self.fixed[0]
        unsaid = value if is_fixed else self._unsaid(name)
        attributes: dict[str, object] = (
            {"data-always": ""} if unsaid is None else {"data-unsaid": unsaid or None}
        )
        secondary = name in self.calculator.rule.folded and name not in self.circumstances
        is_hero = name in self.hero_names and "armor_upgrade" in self.specs
        # A fight's page names the whole hero above the form.
        unusual = bool(error) or (value != default and not (is_hero and self.shows_hero))
        hint, options, rows = control.help, [], []
        if is_fixed or name in self.held:
            widget = "hidden"
        elif isinstance(control, Number):
            widget = "signed" if control.low < 0 else "numeric" if control.whole else "decimal"
            hint = hint or f"{control.low:,} to {control.high:,}"
            # An example hero gives way as a whole, so its values are no defaults.
            start = "" if name in self.hero_names else self.start.get(name, "")
            assumed = "" if name in self.given else as_text(self.circumstances.get(name))
            attributes |= {"placeholder": start or assumed or default or None}
            attributes |= {"data-low": control.low, "data-high": control.high}
        elif isinstance(control, Flag):
            widget = "checkbox"
        elif isinstance(control, Picks) and name == "talents":
            widget = "text"
        elif isinstance(control, Picks):
            widget, rows = "list", list_rows(name, control, value, self.choices(name))
        else:
            widget, options = "select", self._options(spec, value)
            if name in _CLASS_INPUTS:
                attributes["data-clears"] = ",".join(f"[name={n}]" for n in DEPENDENTS[name])
        return Field(
            name,
            control.label,
            widget,
            value,
            hint,
            error,
            options,
            secondary,
            attributes,
            unusual,
            fold=_HERO_FOLD if is_hero else "",
            rows=rows,
        )

    @property
    def fields(self) -> list[Field]:
        # A skin's page has already settled the class.
        settled = {"hero_class"} & (self.fixed[1].facts.keys() if self.fixed else set())
        folded = self.calculator.rule.folded
        return [
            self.field(name)
            for name in self.specs
            if name not in settled and (name not in folded or self.applies(name))
        ]

    @property
    def unplaced_errors(self) -> dict[str, str]:
        """Those that have no field to stand beside."""
        shown = (
            {field.name for field in self.fields if field.widget != "hidden"} if self.errors else ()
        )
        return {name: message for name, message in self.errors.items() if name not in shown}

    @property
    def setting(self) -> str:
        """Names the floor, and whatever else the enemy's numbers depend on."""
        named = circumstance_phrases(self.circumstances)
        if not named:
            return ""
        mob = self.visit.library.records(self.visit.edition, "mobs")[str(self.given["mob"])]
        return f"{mob.name} {', '.join(named)}"
