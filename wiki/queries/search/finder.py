"""Puts what fits a question in order."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from wiki.errors import invalid
from wiki.models import KINDS
from wiki.models.entries import AnyEntry
from wiki.parameters import LONGEST_SEARCH
from wiki.queries.library import Library, numbered_slug
from wiki.queries.search.hits import HUBS, Hit, Thing
from wiki.queries.search.names import Match, Matches, Names
from wiki.queries.search.question import Question, QuestionReader
from wiki.queries.search.subjects import Span, is_one_phrase, is_plain, subjects
from wiki.queries.search.texts import Texts
from wiki.queries.search.topics import CALCULATION, COMPARISON, CUES
from wiki.queries.search.words import FILLER, stem, stems_of, words_of
from wiki.text import fold

_NUMBERED_KINDS = [kind for kind in KINDS.values() if kind.model.numbered]
_NUMBER_FORMS = [kind.model.numbered for kind in KINDS.values() if kind.model.numbered]
# A thing of this weight or more is about another thing, and never hides it.
DERIVED = 10


@dataclass
class Scope:
    """Where the reader is looking."""

    only_edition: str | None
    only_kind: str | None
    edition: str | None
    game: str | None
    # True if the question names the game, which counts for more than the page that it was asked on.
    named: bool

    def version(self, thing: Thing) -> Hit | None:
        if self.only_kind and thing.kind != self.only_kind:
            return None
        if self.only_edition:
            return thing.version(self.only_edition)
        return (self.edition and thing.version(self.edition)) or thing.versions[0]

    def distance(self, thing: Thing) -> int:
        if thing.game != self.game:
            return 2
        return 1 if self.edition and not thing.version(self.edition) else 0


@dataclass
class Reading:
    """What a question is about, and what else fits it. Each list has its best first."""

    subject: list[Thing] = field(default_factory=list)
    # For each further name in the question, what it can mean.
    others: list[list[Thing]] = field(default_factory=list)
    further: list[Thing] = field(default_factory=list)


@dataclass
class Results:
    hits: list[Hit]
    # Says what the edition that was asked about does not cover.
    notice: str = ""


def _things(library: Library, hits: Iterable[Hit]) -> list[Thing]:
    lineages: dict[object, list[Hit]] = defaultdict(list)
    for hit in hits:
        lineages[hit.lineage].append(hit)
    things = [
        Thing(sorted(versions, key=lambda hit: hit.age), library.editions[versions[0].edition].game)
        for versions in lineages.values()
    ]
    games = list(dict.fromkeys(row.game for row in library.editions.values()))

    def weight(thing: Thing) -> float:
        return min(hit.weight for hit in thing.versions)

    def by_name(thing: Thing) -> tuple[object, ...]:
        return weight(thing) >= DERIVED, games.index(thing.game), thing.versions[0].age

    things.sort(key=lambda thing: weight(thing) + games.index(thing.game))
    for place, thing in enumerate(things):
        thing.place = place
    for place, thing in enumerate(sorted(things, key=by_name)):
        thing.place_by_name = place
    return things


class Search:
    def __init__(self, library: Library, hits: Iterable[Hit]) -> None:
        self.library = library
        things = _things(library, hits)
        self._leading_game = next(iter(library.editions.values())).game
        self._by_place: dict[tuple[str, str], dict[str, Thing]] = defaultdict(dict)
        for thing in things:
            for hit in thing.versions:
                self._by_place[hit.edition, hit.kind][hit.slug] = thing

        def thing_of(entry: AnyEntry) -> Thing:
            return self._by_place[entry.edition, entry.kind.name][entry.slug]

        texts: dict[Thing, list[str]] = defaultdict(list)
        translated: dict[tuple[bytes, Thing], None] = {}
        for entry in (each for edition in library.editions for each in library.entries(edition)):
            thing = thing_of(entry)
            texts[thing].append(entry.search_text)
            twins = map(thing_of, entry.counterparts)
            thing.counterparts = list(dict.fromkeys([*thing.counterparts, *twins]))
            translated[library.translated_spellings(entry), thing] = None
        self._texts = Texts(texts)
        self._names = Names(things, list(translated))
        self._reader = QuestionReader(library, self._names.is_name)

    def find(
        self,
        text: str,
        edition: str | None = None,
        kind: str | None = None,
        prefer: str | None = None,
    ) -> list[Hit]:
        """`edition` and `kind` narrow the search. `prefer` only puts an edition's hits first."""
        return self.ask(text, edition, kind, prefer).hits

    def ask(
        self,
        text: str,
        edition: str | None = None,
        kind: str | None = None,
        prefer: str | None = None,
    ) -> Results:
        """As `find`, with a notice of what is not covered."""
        if len(text) > LONGEST_SEARCH:
            raise invalid("q", f"A search is at most {LONGEST_SEARCH} characters long.")
        edition = edition and self.library.edition(edition, 422, "edition").slug
        prefer = prefer and self.library.edition(prefer, 422, "prefer").slug
        words = words_of(text)
        is_name = "+" not in text and self._names.spelled(words)
        # One game may have "9F" as an alias, but both have the floor.
        is_name = is_name and not any(
            pattern.fullmatch("".join(words)) for pattern in _NUMBER_FORMS
        )
        question = Question(words) if is_name else self._reader.read(text)
        scope = self._scope(question, edition, kind, prefer)
        if is_name:
            reading = Reading(self._ranked(self._names.matching(words), scope, typed=fold(text)))
            reading.further = self._in_text(words, scope)
        else:
            reading = self._read(question, scope)
        things = dict.fromkeys(reading.subject)
        for more in (*reading.others, reading.further):
            things |= dict.fromkeys(more)
        hits = [hit for thing in things if (hit := scope.version(thing))]
        return self.answer(Results(hits), question, reading, scope)

    def answer(
        self, results: Results, question: Question, reading: Reading, scope: Scope
    ) -> Results:
        """A subclass turns the hits on what a question names into its answer."""
        return results

    def thing(self, edition: str, kind: str, slug: str) -> Thing | None:
        return self._by_place.get((edition, kind), {}).get(slug)

    def _scope(
        self, question: Question, only: str | None, kind: str | None, prefer: str | None
    ) -> Scope:
        editions = self.library.editions
        edition = only or question.edition or prefer
        if edition and not only and question.game not in (None, editions[edition].game):
            edition = None
        game = editions[edition].game if edition else question.game
        return Scope(only, kind, edition, game, question.game is not None)

    def _ranked(
        self, found: Matches, scope: Scope, kinds: Iterable[str] = (), typed: str = ""
    ) -> list[Thing]:
        """`kinds` are those that the question is likely about."""
        fitting = set(kinds)

        def order(thing: Thing) -> tuple[object, ...]:
            match = found[thing]
            distance = scope.distance(thing) if scope.game else 0
            at_hand = match <= Match.SORTED or thing.game == (scope.game or self._leading_game)
            unfit = not (at_hand and thing.kind in fitting)
            if match > Match.WORDS:
                return 1, scope.named and distance, unfit, match, distance, thing.place
            exact = match <= Match.ALIAS
            return (
                0,
                # "SPS traps" asks for traps, and is told that they are not covered.
                scope.named and distance == 2 and not (exact and thing.kind == HUBS),
                unfit,
                # An exact alias in the reader's edition beats an exact name in another.
                max(match, Match.ALIAS),
                distance,
                not (exact and thing.kind == HUBS and match is Match.NAME),
                match,
                exact and all(fold(hit.name) != typed for hit in thing.versions),
                thing.place_by_name if exact else thing.place,
            )

        ranked = sorted(found, key=order)
        if not scope.game and len(ranked) > 1 and ranked[0].game != self._leading_game:
            same = (t for t in ranked if found[t] <= Match.WORDS and self._stands_for(t, ranked[0]))
            if twin := next(same, None):
                ranked.remove(twin)
                ranked.insert(0, twin)
        return ranked

    def _stands_for(self, thing: Thing, other: Thing) -> bool:
        """The leading game has it too, though its name there is less close: Sewer Snake, Snake."""
        if thing.game != self._leading_game or thing.kind != other.kind:
            return False
        longer = thing.versions[0].name.endswith(f" {other.versions[0].name}")
        return thing in other.counterparts or (longer and thing.place < other.place)

    def _in_text(self, words: list[str], scope: Scope) -> list[Thing]:
        found = self._texts.holding(stems_of(words))
        return sorted(found, key=scope.distance) if scope.game else found

    def _on_each_edition(self, kind: str, slug: str, scope: Scope) -> list[Thing]:
        held = (self.thing(edition, kind, slug) for edition in self.library.editions)
        return self._ranked({thing: Match.NAME for thing in held if thing}, scope)

    def _floors(self, number: str, scope: Scope) -> list[Thing]:
        slugs = ((kind.name, numbered_slug(kind, number)) for kind in _NUMBERED_KINDS)
        return [t for kind, slug in slugs if slug for t in self._on_each_edition(kind, slug, scope)]

    def _read(self, question: Question, scope: Scope) -> Reading:
        numbers = question.numbers
        reading = self._read_words(question, scope)
        named = bool(reading.subject) and reading.subject[0].kind != HUBS
        # "Level 9" is a floor, unless it is somebody's.
        depth = numbers.get("depth", None if named else numbers.get("level"))
        named &= any(is_plain(word) and word not in question.asked for word in question.words)
        content = [word for word in question.words if word not in FILLER]
        if depth is None and len(content) == 1 and content[0].isdecimal():
            return Reading(self._floors(content[0], scope) + reading.subject)
        if depth is not None and named:
            reading.others.append(self._floors(str(depth), scope))
        elif depth is not None:
            question.asked = question.words
            return Reading(self._floors(str(depth), scope), [], reading.subject)
        elif question.game and not content:
            return Reading(self._on_each_edition(HUBS, "", scope))
        return reading

    def _read_words(self, question: Question, scope: Scope) -> Reading:
        names, typed = self._names, question.words
        entire = names.matching(typed)
        words = typed
        if not entire and not names.matching(list(filter(is_plain, typed))):
            words = [
                names.corrected(word)
                if is_plain(word) and not self._texts.knows(stem(word))
                else word
                for word in typed
            ]
            question.words, entire = words, names.matching(words)
        in_text = self._in_text(words, scope)
        as_one_name = self._ranked(entire, scope)
        if len(words) == 1:
            near = {} if entire or in_text else names.near(typed)
            if words != typed:
                in_text += names.within_translations(typed)
            return Reading(as_one_name or self._ranked(near, scope), [], in_text)

        spans = subjects(names, words, set(words) - set(typed))
        best = words[spans[0].start : spans[0].end] if spans else []
        plain = list(filter(is_plain, words))
        cued = {CUES.get(stem(word)) for word in words}
        explained = set(plain) <= set(best)
        if as_one_name and len(stems_of(best)) < len(stems_of(words)):
            # A name that only holds the words must not hide a thing that is named in full.
            first, hides = as_one_name[0], explained and spans and spans[0].whole
            hides = hides or (spans and first.versions[0].weight >= DERIVED)
            is_meant = entire[first] <= Match.SORTED or CALCULATION in cued or not hides
            is_meant = is_meant or first.kind == HUBS
            if not spans or (is_meant and is_one_phrase(names, words)):
                return Reading(as_one_name, [], self._ranked(names.whole(best), scope) + in_text)
        found = names.matching(best)
        scattered = not explained and COMPARISON not in cued and is_one_phrase(names, plain)
        if scattered and (of_plain := names.matching(plain)):
            # The name is not in one piece, is unfinished, or is in another language.
            best, found, spans = plain, of_plain, []
        question.asked = [word for word in words if word not in best]
        kinds = question.topics[0].kinds.split() if question.topics else ()
        titles = (t.versions[0].name for t in found if t.kind == HUBS)
        if kinds != ["mechanics"] and any(
            list(map(stem, words_of(t))) == list(map(stem, best)) for t in titles
        ):
            kinds = [HUBS]
        subject = self._ranked(found or names.near(plain), scope, kinds)
        others = [self._ranked(names.by_words(words[s.start : s.end]), scope) for s in spans[1:]]
        described = self._described(words, scope) if spans and not self._is_sure(spans) else []
        further = as_one_name + in_text + ([] if subject else self._in_text(plain, scope))
        return Reading(described + subject, others, further)

    @staticmethod
    def _is_sure(spans: list[Span]) -> bool:
        return spans[0].whole and not spans[0].category

    def _described(self, words: list[str], scope: Scope) -> list[Thing]:
        """In "piranha room", one word is a sort of thing, and the rest is in its text."""
        plain = list(filter(is_plain, words))
        for word in plain:
            if tagged := self._names.tagged(word):
                rest = [other for other in plain if other != word]
                if found := [thing for thing in self._in_text(rest, scope) if thing in tagged]:
                    return found
        return []
