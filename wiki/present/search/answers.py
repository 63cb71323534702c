"""The site's search, whose first hits answer the question."""

from dataclasses import replace
from itertools import chain

from wiki.models import KINDS
from wiki.models.entries import AnyEntry
from wiki.present.findable import findable
from wiki.present.hubs import grouped, hubs
from wiki.present.kinds import presenter
from wiki.present.search import prefilled
from wiki.present.search.coverage import coverage_notice, version_notice
from wiki.present.search.parts import asked_part, brief
from wiki.queries.library import Library
from wiki.queries.search import CALCULATORS, HUBS, Hit, Results, Search
from wiki.queries.search.finder import Reading, Scope
from wiki.queries.search.hits import Thing
from wiki.queries.search.question import Question
from wiki.queries.search.topics import CALCULATION, COMPARISON
from wiki.queries.search.words import gist, stems_of, words_of
from wiki.text import slugify

# How many of the things that a name can mean are answered for.
_ANSWERED = 3


class AnsweringSearch(Search):
    def __init__(self, library: Library) -> None:
        super().__init__(library, findable(library))

    def answer(
        self, results: Results, question: Question, reading: Reading, scope: Scope
    ) -> Results:
        notices = [version_notice(self.library, question)]
        if reading.subject and not scope.only_kind:
            notices.append(coverage_notice(self.library, reading.subject[0], scope))
        hits = results.hits
        if hits and (question.asked or question.numbers or hits[0].kind == HUBS):
            answered = min(_ANSWERED, len(reading.subject))
            hits = [self._pointed(hit, question, scope) for hit in hits[:answered]] + hits[
                answered:
            ]
            notices.append(self._unanswered(hits[0], question) if answered else "")
            if scope.only_kind in (None, CALCULATORS):
                hits = self._with_tools(hits, question, reading, scope)
            upgrade = question.numbers.get("upgrade")
            if upgrade is not None and not scope.only_kind and hits[0].kind in KINDS:
                edition = self.library.editions[hits[0].edition].name
                notices.append(f"No calculator covers {hits[0].name} at +{upgrade} in {edition}.")
        return Results(hits, " ".join(filter(None, notices)))

    def _entry(self, hit: Hit) -> AnyEntry | None:
        return self.library.records(hit.edition, hit.kind)[hit.slug] if hit.kind in KINDS else None

    def _pointed(self, hit: Hit, question: Question, scope: Scope) -> Hit:
        """Leads to the part that was asked for, in the newest version that has one."""
        if hit.kind == HUBS:
            return self._in_hub(hit, question)
        thing, entry = self.thing(hit.edition, hit.kind, hit.slug), self._entry(hit)
        if not (thing and entry):
            return hit
        depth = question.numbers.get("depth")
        if entry.kind.model.floor_filters and depth in entry.record.depths:
            numbers = presenter(entry.kind, depth).key_numbers(entry)
            return replace(hit, numbers=f"Floor {depth}: {numbers}", inputs=(("depth", depth),))
        versions = [hit] if hit.edition == scope.edition else thing.versions
        for version in versions if question.asked else ():
            each = self.library.records(version.edition, hit.kind)[version.slug]
            if part := asked_part(self.library, each, question):
                return replace(version, numbers=part.text or version.numbers, anchor=part.anchor)
            # Where an edition holds the kind in full, an older answer would be out of date.
            if (version.edition, hit.kind) in self.library.covered or each.prose:
                break
        return hit

    def _in_hub(self, hit: Hit, question: Question) -> Hit:
        """Leads to a group that was named, such as "tier 3" or "exotic scrolls"."""
        hub = hubs(self.library, hit.edition).get(hit.slug)
        tier = question.numbers.get("tier")
        wanted = gist(stems_of(words_of(f"tier {tier}") if tier else question.words))
        if hub is None or wanted == gist(stems_of(words_of(hub.title))):
            return hit
        rows = grouped(self.library, hit.edition, hub, "docs")
        for title in dict(rows):
            if title and gist(stems_of(words_of(title))) == wanted:
                names = [entry.name for group, entry in rows if group == title]
                return replace(hit, numbers=brief(title, names), anchor=slugify(title))
        return hit

    def _unanswered(self, hit: Hit, question: Question) -> str:
        topic, entry = next(iter(question.topics), None), self._entry(hit)
        if not (topic and entry and topic.missing and hit.kind == topic.kinds.split()[0]):
            return ""
        if asked_part(self.library, entry, question):
            return ""
        edition = self.library.editions[hit.edition].name
        return f"The almanac has no {topic.missing} for {hit.name} in {edition}."

    def _named(self, names: list[list[Thing]], edition: str, kind: str = "") -> list[AnyEntry]:
        """For each name, the likeliest record of one edition."""
        entries = []
        for things in names:
            versions = (thing.version(edition) for thing in things if kind in ("", thing.kind))
            if entry := next((e for hit in versions if hit and (e := self._entry(hit))), None):
                entries.append(entry)
        return list(dict.fromkeys(entries))

    def _tool(self, first: Hit, question: Question, reading: Reading, scope: Scope) -> Hit | None:
        """The one that takes several of the things that the question names."""
        names = [reading.subject, *reading.others]
        for things in names:
            hit = scope.version(things[0]) if things else None
            if hit and (hit.slug == prefilled.RANKING_PAGE or hit.kind == CALCULATORS):
                entries = self._named([each for each in names if each is not things], hit.edition)
                if hit.slug == prefilled.RANKING_PAGE or things is reading.subject:
                    return prefilled.calculator(self, hit, entries, question)
        if len(names) < 2:
            return None
        # Both things must be of one edition, which need not be that of the first hit.
        editions = [first.edition] if scope.edition else [first.edition, *self.library.editions]
        for edition in editions if COMPARISON in question.topics else ():
            for kind in {things[0].kind: None for things in names if things}:
                entries = self._named(names, edition, kind)
                if entries and (hit := prefilled.comparison(self, entries, question)):
                    return hit
        entries = self._named(names, first.edition)
        return prefilled.fight(self, entries, question) if entries else None

    def _with_tools(
        self, hits: list[Hit], question: Question, reading: Reading, scope: Scope
    ) -> list[Hit]:
        """A calculator leads only if the question has numbers for it, or asks for one."""
        tool, entry, place = self._tool(hits[0], question, reading, scope), self._entry(hits[0]), 0
        if not tool and entry:
            if not (question.numbers or CALCULATION in question.topics):
                place = 1
            if place == 0 or any(topic.calculated for topic in question.topics):
                # The newest version may be held only in brief, without its calculators.
                versions = [entry] if scope.edition else [entry, *reversed(entry.versions)]
                offers = (prefilled.calculators_for(self, each, question) for each in versions)
                tool = next(chain.from_iterable(offers), None)
        if tool is None or scope.only_kind not in (None, tool.kind):
            return hits
        rest = [hit for hit in hits if hit.lineage != tool.lineage]
        return [*rest[:place], tool, *rest[place:]]
