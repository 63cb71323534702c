"""Calculators and tools, filled in with what a question names."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules import InputError, rules_for
from wiki.calculate import Calculator, Inputs, calculators
from wiki.compare import SKINS, WEAPONS
from wiki.formatting import show_output
from wiki.models.entries import AnyEntry
from wiki.present.answers import main_outputs
from wiki.queries.search import CALCULATORS, TOOLS, Hit, Search
from wiki.queries.search.question import Question
from wiki.queries.search.words import in_full, stems_of, words_of
from wiki.ranking import RANKED_INPUT, RANKING_RULE

RANKING_PAGE = "which-weapon"
_FIGHT = "fight"
_MOST_RESULTS = 4
_NUMBER_WORDS = {"upgrade": "+{}", "depth": "floor {}", "strength": "{} strength"}


def _page(search: Search, edition: str, kind: str, slug: str) -> Hit | None:
    thing = search.thing(edition, kind, slug)
    return thing.version(edition) if thing else None


def _takes(calculator: Calculator, name: str, entry: AnyEntry) -> bool:
    fits = name in calculator.picks and calculator.picks[name].kind == entry.kind.name
    return fits and any(choice.slug == entry.slug for choice in calculator.choices(name, "docs"))


def _picks(calculator: Calculator, entries: Sequence[AnyEntry]) -> Inputs:
    """Each record in the first free input that takes it."""
    inputs: Inputs = {}
    for entry in entries:
        free = (name for name in calculator.picks if name not in inputs)
        if name := next((name for name in free if _takes(calculator, name, entry)), None):
            inputs[name] = entry.slug
    return inputs


def _numbers(calculator: Calculator, question: Question, picks: Inputs) -> Inputs:
    """Raises an InputError for one that is out of range."""
    typed = {}
    for name, number in question.numbers.items():
        candidates = (name, *(f"{pick}_{name}" for pick in picks))
        if taker := next((each for each in candidates if each in calculator.rule.inputs), None):
            typed[taker] = str(number)
    return calculator.read(typed)


def _titled(hit: Hit, entries: Sequence[AnyEntry], inputs: Inputs) -> Hit:
    said = [entry.name for entry in entries if entry.name not in hit.name]
    said += [
        _NUMBER_WORDS.get(name.rpartition("_")[2], f"{name} {{}}").format(value)
        for name, value in inputs.items()
        if isinstance(value, int)
    ]
    name = f"{hit.name.rstrip('?')}: {', '.join(said)}".replace(", +", " +") if said else hit.name
    return replace(hit, name=name, inputs=tuple(inputs.items()))


def _result_text(calculator: Calculator, inputs: Inputs, asked: set[str]) -> str:
    """The main results, after any that were asked for. Disputes and warnings are flagged."""
    answer, outputs = calculator.answer(inputs, "docs"), calculator.rule.outputs
    named = [name for name, o in outputs.items() if name in asked and not o.is_distribution]
    shown = [
        f"{outputs[name].label} {show_output(outputs[name], answer.result[name])}"
        for name in dict.fromkeys([*named, *main_outputs(calculator)])
        if answer.result[name] is not None
    ]
    flags = ["sources disagree"] * bool(answer.differs) + ["see its notes"] * bool(answer.warnings)
    return " · ".join(shown[:_MOST_RESULTS] + flags)


def calculators_for(search: Search, entry: AnyEntry, question: Question) -> Iterator[Hit]:
    """Those about the record that take the question's numbers, the most fitting first."""
    asked = set(stems_of(question.asked))
    asked |= set(map(in_full, asked)) | set(question.asked)
    cues = asked.union(*(stems_of(t.cues.split()) for t in question.topics if t.calculated))
    offers = []
    for calculator in calculators(search.library, entry.edition):
        rule, picks = calculator.rule, _picks(calculator, [entry])
        is_home = calculator.home() is entry
        featured = any(calculator.picks[name].featured for name in picks)
        wanted = len(cues.intersection(stems_of(words_of(f"{rule.title} {rule.slug}"))))
        if not rule.slow and (is_home or featured or (picks and wanted)):
            order = -wanted, rule.slug != entry.slug, rule.slug != WEAPONS.rule
            offers.append((order, calculator, picks))
    for _, calculator, picks in sorted(offers, key=lambda offer: offer[0]):
        try:
            numbers = _numbers(calculator, question, picks)
            if question.numbers and not numbers:
                continue
            text = _result_text(calculator, picks | numbers, asked)
        except InputError:
            continue
        if hit := _page(search, entry.edition, CALCULATORS, calculator.rule.slug):
            yield replace(_titled(hit, [entry], picks | numbers), numbers=text)


def _filled(
    search: Search, page: Hit | None, rule: str, entries: Sequence[AnyEntry], question: Question
) -> Hit | None:
    """Too costly to run for a suggestion, so it has no numbers."""
    if page is None:
        return None
    calculator = Calculator.named(search.library, page.edition, rule)
    picks = _picks(calculator, entries)
    if page.slug == RANKING_PAGE:
        picks.pop(RANKED_INPUT, None)
    try:
        inputs = picks | _numbers(calculator, question, picks)
    except InputError:
        inputs = picks
    return _titled(page, [entry for entry in entries if entry.slug in picks.values()], inputs)


def calculator(search: Search, hit: Hit, entries: Sequence[AnyEntry], question: Question) -> Hit:
    """A calculator or the weapon ranking that was asked for by name."""
    rule = RANKING_RULE if hit.slug == RANKING_PAGE else hit.slug
    filled = _filled(search, hit, rule, entries, question) or hit
    named = Calculator.named(search.library, hit.edition, rule)
    if hit.kind != CALCULATORS or named.rule.slow or not filled.inputs:
        return filled
    try:
        return replace(filled, numbers=_result_text(named, dict(filled.inputs), set()))
    except InputError:
        return filled


def fight(search: Search, entries: Sequence[AnyEntry], question: Question) -> Hit | None:
    """If the records are an enemy and something to fight it with."""
    page = _page(search, entries[0].edition, CALCULATORS, _FIGHT)
    hit = _filled(search, page, _FIGHT, entries, question)
    filled = dict(hit.inputs if hit else ())
    return hit if "mob" in filled and filled.keys() & {"weapon", "armor"} else None


def comparison(search: Search, entries: Sequence[AnyEntry], question: Question) -> Hit | None:
    """If the records are all weapons, or all skins."""
    edition = entries[0].edition
    page = _page(search, edition, TOOLS, "compare")
    for subject in (SKINS, WEAPONS):
        if page and len(entries) > 1 and subject.rule in rules_for(edition):
            taker = Calculator.named(search.library, edition, subject.rule)
            if all(_takes(taker, subject.pick, entry) for entry in entries):
                inputs: Inputs = {subject.parameter: ",".join(entry.slug for entry in entries)}
                if (number := question.numbers.get(subject.axis, -1)) in subject.span:
                    inputs[subject.axis] = number
                return _titled(page, entries, inputs)
    return None
