"""The content's terse terms, as a player would say them."""

import re
from collections.abc import Iterable

_TERMS = {
    "unknow": "“unknown” type",
    "element": "elemental",
    "mech": "mechanical",
    "special": "special room or event",
    "overt": "shown",
    "semi-hidden": "partly shown",
    "derived": "only a result of other stats",
}
# Phrases that go on from the one before, with no comma between.
CONTINUING = ("per ", "to ", "up to ")
_TARGETS = {"enemy": "on the target", "ally": "on an ally", "area": "over an area"}

# What an occasion's first word becomes: `Drink` is "when drunk".
_DONE_TO_IT = {
    "Drink": "drunk",
    "Eat": "eaten",
    "Eating": "eaten",
    "Read": "read",
    "Throw": "thrown",
    "Shatter": "shattered",
    "Cast": "cast",
    "Use": "used",
    "Trampled": "trampled",
    "Hurt": "hurt",
    "Thrown": "thrown",
    "Damaged": "damaged",
    "Killed": "killed",
    "Planted": "planted",
    "Used": "used",
    "Fully": "fully",
}
_LEADS_A_PHRASE = re.compile(
    r"(?i)(when|while|on|at|in|each|every|with|without|after|before|if|unless|next|always"
    r"|during|from|not|once|only|over|under|below|against|for|until|per|as|by|within)\b"
)
_EVENT = re.compile(
    r"(?i)((?:melee|ranged|thrown|wand|magic|bolt|breath|charged|surprise) )?"
    r"(hit|zap|kill|attack|bolt|explosion|jump|shot|bite|collision|theft|level up)"
    r"\b(?! (?-i:[A-Z]))"
)
_CLAUSE = re.compile(r" (is|dies|reaches|breaks|builds|attacks) |(dies|breaks)$")
# Not `Blazing` or `Blinding dart`, which are names.
_DOING = re.compile(r"(First )?\w+ing (?!dart|blow|[A-Z])|(Landing|Waiting|Breaking|Zapping)$")


def capitalized(text: str) -> str:
    return re.sub(r"\w", lambda first: first[0].upper(), text, count=1)


def term(name: str) -> str:
    return _TERMS.get(name, name.replace("_", " "))


def plain_formula(text: str) -> str:
    """To a player, `floor` is a place."""
    return re.sub(r"floor\((.+? / \d+)\)", r"(\1, rounded down)", text)


def joined(phrases: Iterable[str]) -> str:
    text = "".join(f"{'' if each.startswith(CONTINUING) else ','} {each}" for each in phrases)
    return text.lstrip(", ")


def target(name: str, itself: str) -> str:
    return _TARGETS.get(name, f"on {itself}")


def occasion(text: str, otherwise: str = "with {}") -> str:
    """A trigger or a condition, to be read in the middle of a row: `on a melee hit`.

    What fits no pattern is mostly the name of a move, and goes into `otherwise`.
    """
    first, _, rest = text.partition(" ")
    lowered = text[:1].lower() + text[1:]
    if _LEADS_A_PHRASE.match(text):
        return lowered
    if re.match(r"Zap an? ", text):
        return f"when you {lowered}"
    if _EVENT.match(text):
        return f"on {'an' if lowered[0] in 'aeiou' else 'a'} {lowered}"
    if (done := _DONE_TO_IT.get(first.rstrip(","))) and not re.match(r"(an?|the) |[A-Z]", rest):
        return f"when {done}{text.removeprefix(first.rstrip(','))}"
    if re.match(r"Phase \d", text):
        return f"in {lowered}"
    if re.match(r"\d+(st|nd|rd|th) |First \w+$", text):
        return f"on the {lowered}"
    if _CLAUSE.search(text):
        return f"when {lowered}"
    if _DOING.match(text):
        return f"on {lowered}"
    return otherwise.format(text)
