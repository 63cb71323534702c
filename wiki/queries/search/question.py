"""Takes the game, the version and the numbers out of what was typed."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from wiki.queries.library import Library
from wiki.queries.search.topics import CUES, TOPICS, Topic
from wiki.queries.search.words import stem, words_of
from wiki.text import fold

_MOST_WORDS = 14
_VERSION = re.compile(r"(?:\bv|\bversion |(?<![\d.+]))(\d{1,4}(?:\.\d{1,4}){1,2})[a-z]?\b")
_NUMBER = r"0*([0-9]{1,4})"
_NUMBERS = {
    name: re.compile(pattern.replace("N", _NUMBER))
    for name, pattern in {
        "upgrade": r"(?:\+ ?|\bplus )N\b|\bN upgrades?\b",
        "depth": r"\b(?:floor|depth|f|d)[ -]?Nf?\b|\bN(?:st|nd|rd|th)? ?(?:f|floor)\b",
        "level": r"\b(?:level|lvl|lv)[ -]?N\b",
        "strength": r"\bN ?(?:str|strength)\b|\b(?:str|strength) N\b",
        "tier": r"\b(?:tier|t)[ -]?N\b",
    }.items()
}
# What a number is most likely about, if it stands alone.
_IMPLIED = {"upgrade": "weapon damage", "tier": "weapons", "strength": "best weapon"}
_DIGIT = re.compile("[0-9]")


@dataclass
class Question:
    words: list[str]
    # By the name that calculators give the input.
    numbers: dict[str, int] = field(default_factory=dict)
    game: str | None = None
    edition: str | None = None
    # A version that was named, but that no edition has.
    unknown_version: str | None = None
    # The words that are not the thing's name, once that is found.
    asked: list[str] = field(default_factory=list)

    @property
    def topics(self) -> list[Topic]:
        cued = [CUES.get(stem(word)) for word in self.asked]
        return [topic for topic in TOPICS if topic in cued] if any(cued) else []


class QuestionReader:
    def __init__(self, library: Library, is_name: Callable[[str], bool]) -> None:
        self._editions = library.editions
        self._is_name = is_name
        self._games: dict[str, str] = {}
        for row in library.editions.values():
            full = fold(row.game_name)
            own = full.removesuffix(" pixel dungeon")
            initials = "".join(word[0] for word in full.split())
            short = fold(row.short_name)
            for name in (full, own, f"{own} pd", initials, short, f"{short}pd", f"{own[:2]}pd"):
                self._games.setdefault(name, row.game)
        names = "|".join(map(re.escape, sorted(self._games, key=len, reverse=True)))
        self._game = re.compile(rf"\b({names})(?:-pd)?(?![a-z])|\bpixel dungeon\b")

    def read(self, typed: str) -> Question:
        text, question = fold(typed), Question([])
        for found in self._game.finditer(text):
            # Not the "Shattered" of Shattered Honeypot.
            following = words_of(text[found.end() :])[:1]
            if not (following and self._is_name(found[0] + following[0])):
                question.game = self._games.get(found[1], question.game)
                text = text.replace(found[0], " " * len(found[0]), 1)
        if _DIGIT.search(text):
            if version := _VERSION.search(text):
                self._name_version(question, version[1])
                text = text.replace(version[0], " ")
            for name, pattern in _NUMBERS.items():
                if number := pattern.search(text):
                    question.numbers[name] = int(number[1] or number[2])
                    text = f"{text[: number.start()]} {text[number.end() :]}"
        question.words = words_of(text)[:_MOST_WORDS]
        if not question.words:
            implied = (_IMPLIED.get(name, "") for name in question.numbers)
            question.words = next(implied, "").split()
        return question

    def _name_version(self, question: Question, version: str) -> None:
        """`1.3` is the newest 1.3.x. One that is not held stands for the closest that is."""
        rows = [row for row in self._editions.values() if question.game in (None, row.game)]
        wanted = version.split(".")
        for length in range(len(wanted), 0, -1):
            if alike := [r for r in rows if r.version.split(".")[:length] == wanted[:length]]:
                question.game, question.edition = alike[-1].game, alike[-1].slug
                if length == len(wanted):
                    return
                break
        question.unknown_version = version
