"""Checks the `rule` blocks of prose: how they are written, and that each row has an answer."""

from collections.abc import Iterator

from rules import InputError, Rule, rules_for
from rules.engine import Pick
from wiki.compiler.content import Content
from wiki.compiler.faults import Fault
from wiki.markup import RuleTable, directives
from wiki.models.base import Basis
from wiki.models.picking import picked
from wiki.text import did_you_mean

MOST_ROWS = 60


def wording_faults(table: RuleTable, edition: str, content: Content) -> Iterator[tuple[str, str]]:
    known = rules_for(edition)
    if (rule := known.get(table.rule)) is None:
        yield f"no rule '{table.rule}'", did_you_mean(table.rule, known)
        return
    if sum(len(values) > 1 for values in table.inputs.values()) > 1 or not table.inputs:
        yield f"{rule.slug} must vary one input", "Give one input several values: level=1,10,20."
    elif len(table.inputs[table.varied]) > MOST_ROWS:
        yield f"{rule.slug} has too many rows", f"Give at most {MOST_ROWS} values."
    for name in table.repeated:
        yield f"{rule.slug} is given '{name}' twice", f"Write it once: {name}=a,b."
    for name in set(table.show) - set(rule.outputs):
        yield f"{rule.slug} has no result '{name}'", did_you_mean(name, rule.outputs)
    for name in table.show:
        if name in rule.outputs and rule.outputs[name].is_distribution:
            yield f"'{name}' is a distribution", "A cell holds one value. Show another result."
    for name, spec in rule.inputs.items():
        if spec.required and name not in table.inputs:
            yield f"{rule.slug} needs '{name}'", f"Add {name}=..."
    for name, values in table.inputs.items():
        if name not in rule.inputs:
            yield f"{rule.slug} has no input '{name}'", did_you_mean(name, rule.inputs)
            continue
        control = rule.inputs[name].control
        for text in values:
            if isinstance(control, Pick):
                if text not in (slugs := content.slugs[edition, control.kind]):
                    yield f"dangling reference to {control.kind}/{text}", did_you_mean(text, slugs)
                continue
            try:
                control.parse(name, text)
            except InputError as error:
                yield f"bad value for '{name}'", error.message


def _refusal(
    rule: Rule, row: dict[str, str], edition: str, basis: Basis, content: Content
) -> str | None:
    """Why the rule gives no answer for one row, if it gives none."""
    values: dict[str, object] = {}
    for name, text in row.items():
        spec = rule.inputs[name]
        if isinstance(spec.control, Pick):
            entry = content.catalog(edition, basis)[spec.control.kind][text]
            values[name] = value = picked(entry, spec.control, spec.type, *spec.other_types)
            if isinstance(value, str):
                return value
        else:
            values[name] = spec.control.parse(name, text)
    try:
        rule.on(edition, basis, values)
    except InputError as error:
        return str(error)
    return None


def _unanswered(table: RuleTable, edition: str, content: Content) -> Iterator[tuple[str, str]]:
    """A row may be missing on one basis, as a record may be, but no table may be empty."""
    rule = rules_for(edition)[table.rule]
    first = {name: values[0] for name, values in table.inputs.items()}
    texts = table.inputs[table.varied]
    by_basis = [
        [_refusal(rule, first | {table.varied: text}, edition, basis, content) for text in texts]
        for basis in rule.bases(edition)
    ]
    if empty := next(filter(all, by_basis), None):
        yield f"{rule.slug} gives an empty table", str(empty[0])
        return
    for text, *refusals in zip(texts, *by_basis, strict=True):
        if all(refusals):
            yield f"{rule.slug} has no answer for {table.varied}={text}", str(refusals[0])


def answer_faults(content: Content) -> list[Fault]:
    return [
        Fault(record.file, "prose", *found)
        for record in content.records()
        if "rule" in record.prose
        for table in directives(record.prose)
        if isinstance(table, RuleTable)
        for found in _unanswered(table, record.edition, content)
    ]
