"""The chance to notice hidden doors and traps."""

from dataclasses import dataclass, replace
from typing import Annotated

from rules.editions import SPS_094, SPS_098
from rules.engine import Example, Flag, Rule, Sweep, Work, output
from rules.sps.controls import HERO_CLASS, LEVEL

USUAL_AWARENESS = 0.1
LAST_LEVEL_OF_GROWTH = 9

_GROWTH = (
    "Passive awareness is 1 − (1 − a)^((1 + level) / 2), where a is the class's base value. "
    "It stops growing at level 9."
)


@dataclass(frozen=True)
class Searcher:
    slug: str
    awareness: float


@dataclass(frozen=True)
class Awareness:
    passive: float = output("Noticed in passing", "share", main=True)
    active: float = output("Found by searching", "share", main=True)


def _awareness(work: Work, base: float, level: int) -> Awareness:
    counted = min(level, LAST_LEVEL_OF_GROWTH)
    missed = (1 - base) ** ((1 + counted) / 2)
    passive = work.step("Passive", f"1 − {1 - base:g}^((1 + {counted}) / 2)", round(1 - missed, 4))
    if work.by_code:
        return Awareness(passive, work.step("Searching", "always succeeds", 1.0))
    active = work.step("Searching", f"1 − (1 − {passive:g})²", round(1 - missed**2, 4))
    return Awareness(passive, active)


@Rule(
    slug="awareness",
    title="Awareness by level",
    summary="The chance to notice a hidden door or trap beside you.",
    group="Hero",
    editions=(SPS_094,),
    record="stats/awareness",
    formula=f"{_GROWTH} A search is as good as two passive tries.",
    code_formula=f"{_GROWTH} A search always succeeds.",
    sources=(
        "sps-heroes#All classes and skins",
        "code:actors/hero/Hero.java#updateAwareness",
        "code:actors/hero/Hero.java#search",
    ),
    leaves_out=("The Notice buff and a cursed Talisman of Foresight.", "Loading a saved game."),
    sweep=Sweep("level", range(1, 13), ("passive", "active")),
    # The wiki cuts these to one or two digits: 0.4 and 0.65, 0.15 and 0.28, 0.56 and 0.8.
    examples=(
        Example({"level": 1}, {"passive": 0.1, "active": 0.19}),
        Example({"level": 9}, {"passive": 0.4095, "active": 0.6513}),
        Example({"hero_class": "rogue", "level": 1}, {"passive": 0.15, "active": 0.2775}),
        Example({"hero_class": "rogue", "level": 9}, {"passive": 0.5563, "active": 0.8031}),
        Example({"level": 3}, {"passive": 0.19, "active": 1}, "code"),
    ),
).declare
def awareness(
    work: Work,
    hero_class: Annotated[Searcher | None, HERO_CLASS] = None,
    level: Annotated[int, LEVEL] = 1,
) -> Awareness:
    return _awareness(work, hero_class.awareness if hero_class else USUAL_AWARENESS, level)


@replace(
    awareness,
    editions=(SPS_098,),
    formula=(
        "Passive awareness is 1 − 0.9^((1 + level) / 2), and stops growing at level 9. From level "
        "2 on, a Rogue has 0.85 in place of 0.9. A search always succeeds."
    ),
    code_formula=None,
    sources=awareness.sources[1:],
    documented=False,
    examples=(
        Example({"rogue": True, "level": 1}, {"passive": 0.1}, "code"),
        Example({"rogue": True, "level": 3}, {"passive": 0.2775}, "code"),
    ),
).declare
def awareness_098(
    work: Work, level: Annotated[int, LEVEL] = 1, rogue: Annotated[bool, Flag("Rogue")] = False
) -> Awareness:
    # Every class starts alike in this version, so no class record holds the Rogue's base.
    return _awareness(work, 0.15 if rogue and level > 1 else USUAL_AWARENESS, level)
