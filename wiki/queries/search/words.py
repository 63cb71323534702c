"""Words as search compares them."""

import re
from collections.abc import Iterable
from functools import lru_cache

from wiki.text import fold, letters

_POSSESSIVE = re.compile(r"'s\b|'")
_WORD = re.compile(r"[^\W_]+")
_ENDINGS = (("ies", "y"), ("ves", "f"), ("sses", "ss"), ("ss", "ss"), ("us", "us"), ("s", ""))
_VERB = re.compile(r"(.{2,}?)(?:([bgmnpt])\2|(.))(?:ing|ed)")

_FILLER = """
    a about against all am an and any anyone are as at be been being but by can could did do does
    doesnt doing dont each every exactly explain explained for from gets give gives go good had has
    have he her him his how hows i if im in info information into is isnt it its just know like
    list many me mean means meaning much my need needed needs of on or page please pls really she
    should show so some table tell than that the their them then there these they this those to use
    used using very want was way ways we were what whats when which who whos why wiki will with
    worth would you your
"""
FILLER = frozenset(_FILLER.split())

# What players write for a word of a name.
_OTHER_WORDS = {
    "armour": "armor",
    "dmg": "damage",
    "dwarf": "dwarves",
    "exp": "experience",
    "health": "healing",
    "hp": "healing",
    "id": "identify",
    "invis": "invisibility",
    "mob": "enemy",
    "monster": "enemy",
    "pot": "potion",
    "regen": "regeneration",
    "str": "strength",
    "strongest": "best",
    "tele": "teleportation",
    "teleport": "teleportation",
    "top": "best",
    "tp": "teleportation",
    "wep": "weapon",
    "xp": "experience",
}


def words_of(text: str) -> list[str]:
    """Without case, accents or possessive endings."""
    found = _WORD.findall(_POSSESSIVE.sub("", fold(text)))
    return found if text.isascii() else [word for word in map(letters, found) if word]


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """One form for `thief` and `thieves`, or `heal` and `healing`. It need not be a word."""
    if len(word) > 3:
        for ending, plain in _ENDINGS:
            if word.endswith(ending):
                word = word.removesuffix(ending) + plain
                break
    if verb := _VERB.fullmatch(word):
        word = verb[1] + (verb[2] or verb[3])
    return word.removesuffix("e") if len(word) > 4 else word


_SAME_AS = {stem(short): stem(full) for short, full in _OTHER_WORDS.items()}


def stems_of(words: Iterable[str]) -> list[str]:
    return [stem(word) for word in words if word not in FILLER]


def in_full(stemmed: str) -> str:
    return _SAME_AS.get(stemmed, stemmed)


def gist(stems: Iterable[str]) -> str:
    """The same for "healing potions" and "Potion of Healing"."""
    return " ".join(sorted(stems))
