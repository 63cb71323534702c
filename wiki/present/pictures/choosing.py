"""Chooses a record's icon by the rules in `choices.toml`."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from wiki.models.entries import AnyEntry
from wiki.present.pictures.drawing import COLORS, drawings

UNKNOWN_KIND = "question"


class Icon(NamedTuple):
    drawing: str
    color: str
    is_fallback: bool = False


class Rule(NamedTuple):
    """It fits if a record has every clue of one of the `alternatives`."""

    outcome: str
    alternatives: list[frozenset[str]]


@cache
def table() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("choices.toml").read_text(encoding="utf-8"))


@cache
def _rules(section: str, *lists: str) -> list[Rule]:
    return [
        Rule(outcome, [frozenset(clue.split("+")) for clue in clues.split()])
        for name in lists
        for outcome, clues in table()[section][name]
    ]


def _word_clues(words: Iterable[str]) -> Iterator[str]:
    for word in words:
        yield word
        for cut in range(len(word)):
            yield f"*{word[cut:]}"
            yield f"{word[: cut + 1]}*"


def _clues(entry: AnyEntry) -> set[str]:
    *packages, _ = (entry.facts.get("game_class") or "").split(".")
    clues = {entry.slug, f"kind:{entry.kind.name}", *_word_clues(entry.slug.split("-"))}
    clues.update(f"in:{package}" for package in packages)
    for name, held in entry.facts.items():
        for value in held if isinstance(held, list | tuple) else [held]:
            if isinstance(value, str):
                clues.add(f"{name}:{value.replace(' ', '-')}")
    return clues


def _class_clues(entry: AnyEntry) -> set[str]:
    name = (entry.facts.get("game_class") or "").rpartition(".")[2]
    return set(_word_clues(word.lower() for word in re.findall("[A-Z][a-z]+", name)))


def _outcome(entry: AnyEntry, rules: list[Rule], clues: set[str]) -> str | Icon | None:
    """What the first fitting rule says, or the icon of the record to which it leads."""
    for outcome, alternatives in rules:
        if not any(map(clues.issuperset, alternatives)):
            continue
        if not outcome.startswith("@"):
            return outcome
        column = entry.kind.columns[outcome[1:]]
        if slug := entry.facts[column.name]:
            other = entry.target(column, slug)
            # One step within a kind, so that records that name each other cannot loop.
            if other.kind is not entry.kind or not other.facts[column.name]:
                return choose_icon(other)
    return None


def kind_icon(kind: str) -> Icon:
    name = table()["kinds"].get(kind, {}).get("fallback", UNKNOWN_KIND)
    return Icon(name, drawings()[name].usual_color, is_fallback=True)


def _chosen(entry: AnyEntry, clues: set[str]) -> str | Icon | None:
    lists = table()["kinds"].get(entry.kind.name, {}).get("lists", ())
    # A Java name is often an old one, so it counts only against the last list, the most general.
    named, every = _rules("icons", *lists[:-1]), _rules("icons", *lists)
    return _outcome(entry, named, clues) or _outcome(entry, every, clues | _class_clues(entry))


def choose_icon(entry: AnyEntry) -> Icon:
    clues = _clues(entry)
    chosen = _chosen(entry, clues)
    if isinstance(chosen, Icon):
        return chosen
    drawing, _, color = (chosen or kind_icon(entry.kind.name).drawing).partition(" ")
    if not color:
        found = _outcome(entry, _rules("colors", "rules"), clues)
        color = found.color if isinstance(found, Icon) else found or ""
    return Icon(drawing, color if color in COLORS else drawings()[drawing].usual_color, not chosen)
