"""Finds things by name: whole, in part, misspelled or in another language."""

from array import array
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from itertools import accumulate

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from wiki.queries.search.hits import Thing
from wiki.queries.search.topics import TOPICS
from wiki.queries.search.words import FILLER, gist, in_full, stem, stems_of, words_of
from wiki.text import squash

_NOTHING: frozenset[Thing] = frozenset()
_MOST_PARTS = 300


class Match(IntEnum):
    NAME = 0
    ALIAS = 1
    INITIALS = 2
    # The same words in another form or order, or what follows the "of".
    GIST = 3
    # The same of an alias, or a name and its sort: "blazing enchantment".
    SORTED = 4
    WORDS = 5
    PREFIX = 6
    TRANSLATED = 7
    PART = 8
    NEAR = 9


Matches = dict[Thing, Match]


class _Haystack:
    """Many strings as one, which is small and is searched in one pass."""

    def __init__(self, pieces: Sequence[bytes]) -> None:
        self._text = b"".join(pieces)
        self._ends = list(accumulate(map(len, pieces)))

    def holding(self, needle: str) -> Iterator[int]:
        """The index of each piece that holds it."""
        wanted, start = needle.encode(errors="replace"), 0
        for _ in range(_MOST_PARTS):
            if (at := self._text.find(wanted, start)) < 0:
                return
            index = bisect_right(self._ends, at)
            yield index
            start = self._ends[index]


class _Translations:
    """Whole names by their hashes, in a tenth of the memory that a dict of them would take."""

    def __init__(self, translated: Sequence[tuple[bytes, Thing]]) -> None:
        rows = sorted(
            {(hash(name), at) for at, (names, _) in enumerate(translated) for name in names.split()}
        )
        self._hashes = array("q", (hashed for hashed, _ in rows))
        self._owners = [translated[at][1] for _, at in rows]
        self._haystack = _Haystack([names for names, _ in translated])
        self._things = [thing for _, thing in translated]

    def named(self, key: str) -> list[Thing]:
        hashed = hash(key.encode(errors="replace"))
        return self._owners[bisect_left(self._hashes, hashed) : bisect_right(self._hashes, hashed)]

    def holding(self, needle: str) -> list[Thing]:
        return [self._things[at] for at in self._haystack.holding(needle)]


def _starting(ordered: list[str], prefix: str) -> list[str]:
    return ordered[bisect_left(ordered, prefix) : bisect_left(ordered, prefix + "~")]


class Names:
    def __init__(self, things: Iterable[Thing], translated: Sequence[tuple[bytes, Thing]]) -> None:
        self._spellings: dict[str, Matches] = defaultdict(dict)
        self._initials: dict[str, set[Thing]] = defaultdict(set)
        self._gists: dict[str, Matches] = defaultdict(dict)
        self._cores: dict[str, set[Thing]] = defaultdict(set)
        self._by_stem: dict[str, set[Thing]] = defaultdict(set)
        self._by_tag: dict[str, set[Thing]] = defaultdict(set)
        vocabulary: set[str] = set()
        for thing in things:
            names = {name: Match.ALIAS for h in thing.versions for name in (h.slug, *h.aliases)}
            for name, match in (names | {hit.name: Match.NAME for hit in thing.versions}).items():
                vocabulary.update(self._add(thing, name, match))
            for tag in stems_of(words_of(thing.versions[0].tags)):
                self._by_tag[tag].add(thing)
        self._sorted = sorted(self._spellings)
        self._words = sorted(vocabulary - FILLER)
        self._correct = [*self._words, *(cue for topic in TOPICS for cue in topic.cues.split())]
        self._inside = _Haystack([f"{key}\n".encode() for key in self._sorted])
        self._translated = _Translations(translated)

    def _add(self, thing: Thing, name: str, match: Match) -> list[str]:
        words = words_of(name)
        for key in {"".join(words), squash(name) if "'" in name else ""} - {""}:
            self._spellings[key][thing] = min(match, self._spellings[key].get(thing, match))
        if stems := stems_of(words):
            alike = Match.GIST if name == thing.versions[0].name else Match.SORTED
            same = self._gists[gist(stems)]
            same[thing] = min(alike, same.get(thing, alike))
        for each in stems:
            self._by_stem[each].add(thing)
        if match is Match.NAME and "of" in words[1:-1]:
            # Players write `SoU` for Scroll of Upgrade.
            self._initials["".join(word[0] for word in words)].add(thing)
            if core := stems_of(words[words.index("of") :]):
                self._cores[gist(core)].add(thing)
        return words

    def is_name(self, text: str) -> bool:
        return squash(text) in self._spellings

    def spelled(self, words: Sequence[str]) -> bool:
        """Whether they are a name as it is written, in any language."""
        key = "".join(words)
        return key in self._spellings or bool(self._translated.named(key))

    def tagged(self, word: str) -> set[Thing] | frozenset[Thing]:
        return self._by_tag.get(in_full(stem(word)), _NOTHING)

    def whole(self, words: Sequence[str]) -> Matches:
        """The things of which these words are a whole name."""
        key, stems = "".join(words), stems_of(words)
        found: Matches = {}
        for same in (gist(stems), gist(map(in_full, stems))):
            found |= self._gists.get(same, {})
        if len(words) == 1:
            found |= dict.fromkeys(self._initials.get(key, ()), Match.INITIALS)
        singular = self._spellings.get(key.removesuffix("s"), {}) if len(key) > 3 else {}
        return dict.fromkeys(singular, Match.GIST) | found | self._spellings.get(key, {})

    def _by_words(self, words: list[str], *, begun: bool) -> set[Thing]:
        """Each word is in the name or says what sort of thing it is. `begun` ones are prefixes."""
        named = []
        for word in words:
            stems = {stem(word), in_full(stem(word))}
            if begun and (len(word) > 2 or word is words[-1]):
                stems.update(map(stem, _starting(self._words, word)))
            named.append(set[Thing]().union(*(self._by_stem.get(each, ()) for each in stems)))
        if len(named) < 2:
            return named[0] if named else set()
        fitting = (things | self.tagged(word) for word, things in zip(words, named, strict=True))
        return set[Thing]().union(*named).intersection(*fitting)

    def by_words(self, words: Sequence[str]) -> Matches:
        """As `whole`, and the things whose names hold every word."""
        content = [word for word in words if word not in FILLER]
        found = dict.fromkeys(self._by_words(content, begun=False), Match.WORDS)
        stems = stems_of(content)
        for at, word in enumerate(content if len(content) > 1 else ()):
            if tagged := self.tagged(word):
                rest = self._gists.get(gist(stems[:at] + stems[at + 1 :]), {})
                found |= dict.fromkeys(rest.keys() & tagged, Match.SORTED)
        found |= dict.fromkeys(self._cores.get(gist(stems), ()), Match.GIST)
        whole = self.whole(words)
        return found | {thing: min(m, found.get(thing, m)) for thing, m in whole.items()}

    def matching(self, words: Sequence[str]) -> Matches:
        """All that has these words in a name, each with its best match."""
        key = "".join(words)
        if not key:
            return {}
        content = [word for word in words if word not in FILLER]
        found: Matches = {}
        for at in self._inside.holding(key) if len(key) > 2 else ():
            found |= dict.fromkeys(self._spellings[self._sorted[at]], Match.PART)
        begun = self._by_words(content, begun=True)
        for spelling in _starting(self._sorted, key):
            begun.update(self._spellings[spelling])
        found |= dict.fromkeys(self._translated.named(key), Match.TRANSLATED)
        found |= dict.fromkeys(begun, Match.PREFIX) | self.by_words(words)
        if not key.isascii():
            parts = self._in_translations(key, Match.NEAR)
            return parts | self._in_translations(f"\n{key}", Match.PART) | found
        if len(words) > 1 and not found and any(stem(w) not in self._by_stem for w in content):
            return self._in_translations(f"\n{key}", Match.PART)
        return found

    def _in_translations(self, needle: str, match: Match) -> Matches:
        return dict.fromkeys(self._translated.holding(needle), match)

    def near(self, words: Sequence[str]) -> Matches:
        """The last resort: a name that is spelled much alike, or a part of a translated one."""
        key = "".join(words)
        if len(key) < 4:
            return {}
        close = process.extract(key, self._sorted, scorer=fuzz.ratio, score_cutoff=78, limit=3)
        best = [name for name, score, _ in close if score == close[0][1]]
        found = {thing: Match.NEAR for name in best for thing in self._spellings[name]}
        return found or self.within_translations(words)

    def within_translations(self, words: Sequence[str]) -> Matches:
        key = "".join(words)
        return self._in_translations(key, Match.NEAR) if len(key) > 3 else {}

    def corrected(self, word: str) -> str:
        """The word of a name or a question that a misspelling stands for, if one is close."""
        if len(word) < 4 or not word.isalpha() or _starting(self._words, word):
            return word
        slips = 1 if len(word) < 6 else 2
        close = process.extract(word, self._correct, scorer=OSA.distance, score_cutoff=slips)
        # A slip is rare in the first letter.
        ranked = [(distance, each[0] != word[0], each) for each, distance, _ in close]
        return min((r for r in ranked if r[0] + r[1] <= 2), default=(0, 0, word))[2]
