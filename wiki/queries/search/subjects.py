"""Tells the words that name a thing from those that ask something about it."""

from collections.abc import Iterator
from itertools import dropwhile
from typing import NamedTuple

from wiki.queries.search.hits import HUBS
from wiki.queries.search.names import Match, Names
from wiki.queries.search.topics import CUES, GROUPING_KINDS
from wiki.queries.search.words import FILLER, stem

_LONGEST_NAME = 6
_WITHIN_NAMES = frozenset(("of", "the", "a"))


class Span(NamedTuple):
    """Some words of a question that name something."""

    score: float
    start: int
    end: int
    # Whether they are all of a name, and whether that is only a category's.
    whole: bool
    category: bool


def is_plain(word: str) -> bool:
    """Neither filler nor a cue, so most likely a part of a name."""
    return word not in FILLER and stem(word) not in CUES


def is_one_phrase(names: Names, words: list[str]) -> bool:
    """Not "floor is Tengu", whose words are those of a name, nor "Sewers enemies"."""
    if any(
        word in FILLER and word not in _WITHIN_NAMES
        for word in dropwhile(FILLER.__contains__, words[:-1])
    ):
        return False
    if len(words) > 1 and words[-1].endswith("s") and names.tagged(words[-1]):
        return not any(thing.kind in GROUPING_KINDS for thing in names.whole(words[:-1]))
    return True


def _worth(word: str) -> float:
    return 0 if word in FILLER else 1 if is_plain(word) else 0.2


def _spans(names: Names, words: list[str], guessed: set[str]) -> Iterator[Span]:
    for start in range(len(words)):
        for end in range(start + 1, min(start + _LONGEST_NAME, len(words)) + 1):
            part = words[start:end]
            found = names.whole(part)
            if part[0] in FILLER or part[-1] in FILLER or not is_one_phrase(names, part):
                # "On Diet" and "Which weapon?" count only as they are written.
                found = {t: m for t, m in found.items() if m <= Match.ALIAS and len(part) > 1}
                if not found:
                    continue
            whole = bool(found)
            if not whole and is_plain(part[0]) and is_plain(part[-1]):
                found = names.by_words(part)
                whole = Match.SORTED in found.values()
            if not found:
                continue
            category = any(t.kind == HUBS for t in found) and whole
            category &= part[0] not in FILLER
            score = sum(_worth(word) - 0.3 * (word in guessed) for word in part) + len(part) / 100
            if not whole:
                # The fewer things have a word in their names, the more it says.
                score -= 0.25 + min(len(found), 20) / 100
            yield Span(score * (0.6 if category else 1), start, end, whole, category)


def subjects(names: Names, words: list[str], guessed: set[str]) -> list[Span]:
    """The names in a question, the likeliest subject first. `guessed` words were misspelled."""
    chosen: list[Span] = []
    for span in sorted(_spans(names, words, guessed), key=lambda span: (-span.score, span.start)):
        apart = all(span.end <= other.start or other.end <= span.start for other in chosen)
        if apart and (not chosen or any(map(is_plain, words[span.start : span.end]))):
            chosen.append(span)
    return chosen
