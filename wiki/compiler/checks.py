"""Checks that look beyond one value: references, sources, claims and ranges."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from rules import rules_for
from wiki.compiler.content import Content
from wiki.compiler.faults import Fault
from wiki.compiler.records import Compiled, Header
from wiki.compiler.rule_tables import wording_faults
from wiki.markup import RuleTable, WikiLink, directives, lines_of_text
from wiki.models import KINDS
from wiki.models.base import BASES, Basis, Facts, Finding
from wiki.models.bounds import LARGEST_NUMBER
from wiki.models.differences import differences, keyed_rows
from wiki.models.shapes import Column
from wiki.models.sources import BEHAVIOR, CODE, split_citation
from wiki.text import did_you_mean

# `hp = 6` or `[code]`
_KEY = re.compile(r"(\w+) ?= ?(?:[-\"'\[{]|true$|false$|[\d.]+$)|\[(\w+)\]$")


def _prefix(record: Compiled, basis: Basis, field: str) -> str:
    return "code." if basis == "code" and field in record.header.code else ""


def _references(record: Compiled, content: Content) -> Iterator[Finding]:
    for basis in BASES:
        for relation, column, holder in record.kind.references(record.readings[basis]):
            known = content.slugs[record.edition, str(column.target)]
            if (slug := holder[column.name]) not in known:
                top = relation.name if relation else column.name
                field = _prefix(record, basis, top) + top + (f".{column.name}" if relation else "")
                yield (
                    field,
                    f"dangling reference to {column.target}/{slug}",
                    did_you_mean(slug, known),
                )
    if twin := record.readings["docs"]["counterpart"]:
        game = content.editions[record.edition].game
        kind = twin.partition("/")[0]
        known = {
            f"{kind}/{slug}"
            for name, edition in content.editions.items()
            if edition.game != game
            for slug in content.slugs[name, kind]
        }
        if twin not in known:
            yield "counterpart", f"the other game has no {twin}", did_you_mean(twin, known)


def _wiki_links(record: Compiled, content: Content) -> Iterator[Finding]:
    for link in directives(record.prose):
        if not isinstance(link, WikiLink):
            continue
        edition, kind, slug = link.resolve(record.edition)
        problem = f"dangling wiki link [[{link.target}]]"
        if edition not in content.editions:
            yield "prose", problem, did_you_mean(edition, content.editions)
        elif kind not in KINDS:
            yield "prose", problem, f"Write [[kind/slug]]. {did_you_mean(kind, KINDS)}"
        elif slug not in content.slugs[edition, kind]:
            yield "prose", problem, did_you_mean(slug, content.slugs[edition, kind])


def _rules(record: Compiled, content: Content) -> Iterator[Finding]:
    for table in directives(record.prose):
        if isinstance(table, RuleTable):
            yield from (
                ("prose", *found) for found in wording_faults(table, record.edition, content)
            )
    known = rules_for(record.edition)
    for index, claim in enumerate(record.header.claims):
        if claim.rule and claim.rule not in known:
            yield (
                f"claims[{index}].rule",
                f"no rule '{claim.rule}'",
                did_you_mean(claim.rule, known),
            )


def _sources(record: Compiled, content: Content) -> Iterator[Finding]:
    header, code = record.header, record.code_header
    documents = content.editions[record.edition].documents
    if not (header.sources or header.read_from or record.carried):
        yield "sources", "missing source", 'Add sources = ["code:path/File.java"] or a document.'
    cited = [("sources", source) for source in header.sources]
    cited += [("claims.source", claim.source) for claim in header.claims]
    cited += [("code.source", code.source)] if code.source else []
    for name, table in (("read_from", header.read_from), ("code.read_from", code.read_from)):
        cited += [(name, source) for source in table]
        for field in {f for fields in table.values() for f in fields} - set(record.kind.fields):
            yield name, f"unknown key '{field}'", did_you_mean(field, record.kind.fields)
    for field, citation in cited:
        source, place = split_citation(citation)
        if source != CODE and source not in documents:
            yield field, f"unknown source '{source}'", did_you_mean(source, [*documents, "code:"])
        elif not place:
            yield field, f"'{citation}' names no place", "Write document#Section or code:File.java."
    if code.source is None:
        sourced = {field for fields in code.read_from.values() for field in fields}
        for found in differences(record.kind, record.readings["docs"], record.readings["code"]):
            if found.field not in sourced:
                yield f"code.{found.field}", "missing source", 'Add source = "code:..." to [code].'


def _claims(record: Compiled, _: Content) -> Iterator[Finding]:
    for index, claim in enumerate(record.header.claims):
        field = f"claims[{index}]"
        relation = record.kind.relations.get(claim.field)
        if claim.field == BEHAVIOR:
            if not claim.about:
                yield f"{field}.about", "missing", "Name the behavior in a few words."
        elif claim.field not in record.kind.fields:
            hint = did_you_mean(claim.field, [*record.kind.fields, BEHAVIOR])
            yield f"{field}.field", f"unknown key '{claim.field}'", hint
        elif relation:
            names = {
                name
                for facts in record.readings.values()
                for name, _n in keyed_rows(relation, facts)
            }
            if claim.about and claim.about not in names:
                yield f"{field}.about", f"no row '{claim.about}'", did_you_mean(claim.about, names)
            if claim.column and claim.column not in relation.columns:
                hint = did_you_mean(claim.column, relation.columns)
                yield f"{field}.column", f"unknown key '{claim.column}'", hint
        if isinstance(claim.value, int | float) and abs(claim.value) > LARGEST_NUMBER:
            yield f"{field}.value", "too large", f"Numbers stop at {LARGEST_NUMBER}."


def _ranges(columns: dict[str, Column], facts: Facts) -> Iterator[Finding]:
    for name, column in columns.items():
        value = facts[name]
        if value is None:
            continue
        if isinstance(value, str) and not value.strip():
            yield name, "blank", "Fill it in, or leave the key out."
        elif isinstance(value, str) and "[[" in value:
            yield name, "holds a wiki link", "Facts are plain text; links belong in the prose."
        elif column.numeric and (found := column.within.fault(value)):
            yield name, *found
        elif (top := facts.get(column.top or column.at_most or "")) is not None and value > top:
            yield name, f"{value} is above the maximum, {top}", "Correct one of the two."
    for subject, column in pairwise(columns.values()):
        if column.stands_in and facts[column.name] is None and facts[subject.name] is None:
            yield subject.name, "missing", f"Give `{subject.name}` or `{column.name}`."


def _columns(record: Compiled, basis: Basis) -> Iterator[Finding]:
    facts = record.readings[basis]
    for name, problem, hint in _ranges(record.kind.columns, facts):
        yield _prefix(record, basis, name) + name, problem, hint
    for name, field in (record.kind.stored_columns | record.kind.stored_relations).items():
        if field.derived and facts[name]:
            yield name, "is derived from other records", "Remove it."
    for top, relation in record.kind.relations.items():
        for index, row in enumerate(relation.rows(facts)):
            for name, problem, hint in _ranges(relation.columns, row):
                yield f"{_prefix(record, basis, top)}{top}[{index}].{name}", problem, hint


def _values(record: Compiled, content: Content) -> Iterator[Finding]:
    found = [*_references(record, content)]
    found += [finding for basis in BASES for finding in _columns(record, basis)]
    yield from found
    # A kind's own checks compute with its values, so those must be sound first.
    if not found:
        for facts in record.readings.values():
            yield from record.kind.typed(facts).faults(record.slug)


def _prose(record: Compiled, _: Content) -> Iterator[Finding]:
    keys = {*record.kind.fields, *Header.model_fields}
    for line in lines_of_text(record.prose):
        key = _KEY.match(line)
        if "<!--" in line:
            hint = "Readers would see it. Write it as a # comment between the `+++` lines."
            yield "prose", "holds an HTML comment", hint
        elif line == "+++" or (key and (key[1] or key[2]) in keys):
            yield (
                "prose",
                f"`{line:.40}` stands below the closing `+++`",
                "Move the facts above it.",
            )


CHECKS: tuple[Callable[[Compiled, Content], Iterator[Finding]], ...] = (
    _prose,
    _wiki_links,
    _rules,
    _sources,
    _claims,
    _values,
)


def cross_check(content: Content) -> list[Fault]:
    faults = []
    seen: dict[tuple[str | None, str, str | None], set[tuple[str, str]]] = {}
    for record in content.records():
        findings = [finding for check in CHECKS for finding in check(record, content)]
        seen[record.edition, record.kind.name, record.slug] = {found[:2] for found in findings}
        # What a record merely inherits is reported once, in the file that holds it.
        earlier = content.editions[record.edition].parent, record.kind.name, record.predecessor
        inherited = seen.get(earlier, ()) if record.header.inherits else ()
        faults += [Fault(record.file, *found) for found in findings if found[:2] not in inherited]
    return faults
