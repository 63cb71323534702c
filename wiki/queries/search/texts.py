"""Finds things by the words of their text. In SQLite, the ranking alone cost more than a search."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from wiki.queries.search.hits import Thing
from wiki.queries.search.words import stems_of, words_of

# As in BM25: a word counts for less each time that it recurs, and in a longer text.
_SATURATION, _USUAL_LENGTH = 1.2, 60


class Texts:
    def __init__(self, texts: Mapping[Thing, Iterable[str]]) -> None:
        scored: dict[str, list[tuple[float, int, Thing]]] = defaultdict(list)
        for thing, versions in texts.items():
            counts: Counter[str] = Counter()
            for text in dict.fromkeys(versions):
                counts = Counter({**counts, **Counter(stems_of(words_of(text)))})
            damping = _SATURATION * (0.25 + 0.75 * counts.total() / _USUAL_LENGTH)
            for each, count in counts.items():
                scored[each].append((-count / (count + damping), thing.place, thing))
        self._by_stem = {
            each: tuple(thing for _, _, thing in sorted(rows)) for each, rows in scored.items()
        }

    def knows(self, stem: str) -> bool:
        return stem in self._by_stem

    def holding(self, stems: list[str]) -> list[Thing]:
        """The things whose text holds every one, best first for the rarest."""
        if not stems:
            return []
        rarest, *others = sorted((self._by_stem.get(each, ()) for each in stems), key=len)
        if not others:
            return list(rarest)
        in_all = set(rarest).intersection(*others)
        return [thing for thing in rarest if thing in in_all]
