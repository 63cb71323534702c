"""Healing that comes all at once: dew, the Medical Box and the Performer's fans."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094, SPS_098
from rules.engine import Choice, Example, Number, Rule, Sweep, Work, output
from rules.sps.controls import HIT_POINTS, MAX_HP
from rules.sps.revisions import in_098

DRINKER = Choice("Hero", ("other", "huntress", "warden"))


@dataclass(frozen=True)
class Dew:
    white: int = output("HP from a plain drop", main=True)
    yellow: int = output("HP from a yellow drop", main=True)
    from_vial: float = output("HP a drop from the vial", main=True)


@dataclass(frozen=True)
class Healing:
    healing: int = output("HP healed", main=True)


def _floor_dew(work: Work, hero: str, max_hp: int, depth: int) -> tuple[int, int]:
    if work.by_code:
        extra = int(hero != "other")
        shown = f"1 + floor(({depth} − 1) / 5)" + (" + 1 (Huntress)" if extra else "")
        white = work.step("Plain drop", shown, 1 + (depth - 1) // 5 + extra)
        more = 4 if work.edition == SPS_098 else 1
        return white, work.step("Yellow drop", f"{white} + {more}", white + more)
    if hero == "other":
        white = work.step("Plain drop", "the usual amount", 1)
    else:
        least, percent = (4, 10) if hero == "warden" else (2, 5)
        shown = f"max({least}, floor({max_hp} × {percent}%))"
        white = work.step("Plain drop", shown, max(least, max_hp * percent // 100))
    return white, work.step("Yellow drop", f"5 × {white}", 5 * white)


@Rule(
    slug="dew-healing",
    title="Healing from dew",
    summary="What a drop of dew heals, picked up from the floor or drunk from the vial.",
    group="Items",
    editions=(SPS_094,),
    record="items/dew-drop",
    formula=(
        "A plain drop heals 1 HP; for a Huntress 5% of max HP and at least 2; for a Warden 10% "
        "and at least 4. A yellow one counts five times. From the vial a drop heals 2.5%."
    ),
    code_formula=(
        "A plain drop heals 1 HP, 1 more from floors 6, 11, 16 and so on, and 1 more for any "
        "Huntress. A yellow one heals 1 more than that. From the vial a Warden gets 4%."
    ),
    sources=(
        "sps-heroes#Huntress",
        "sps-heroes#Subclasses",
        "code:items/Dewdrop.java#doPickUp",
        "code:items/DewVial.java#execute",
    ),
    leaves_out=(
        "Dew on the floor heals only if you have no vial or it is full.",
        "A Pastor gets half as much again from the vial.",
    ),
    sweep=Sweep("max_hp", HIT_POINTS, ("white", "from_vial")),
    examples=(
        Example({"hero": "huntress", "max_hp": 30}, {"white": 2, "yellow": 10}),
        Example({"hero": "warden", "max_hp": 30}, {"white": 4, "yellow": 20}),
        Example({"hero": "huntress", "max_hp": 100}, {"white": 5}),
        Example({"hero": "huntress", "depth": 5}, {"white": 2, "yellow": 3}, "code"),
        Example(
            {"hero": "warden", "max_hp": 100, "depth": 6}, {"white": 3, "from_vial": 4}, "code"
        ),
    ),
).declare
def dew_healing(
    work: Work,
    hero: Annotated[str, DRINKER] = "other",
    max_hp: Annotated[int, MAX_HP] = 100,
    depth: Annotated[int, Number("Floor", 1, 100)] = 1,
) -> Dew:
    white, yellow = _floor_dew(work, hero, max_hp, depth)
    percent = 4 if work.by_code and hero == "warden" else 2.5
    return Dew(white, yellow, work.step("Vial", f"{max_hp} × {percent}%", max_hp * percent / 100))


@Rule(
    slug="medical-box",
    title="Medical Box healing",
    summary="What the Doctor's Mass Heal gives back.",
    group="Items",
    editions=(SPS_094,),
    record="items/medical-box",
    formula="It heals half your max HP.",
    code_formula="It heals half your max HP, but only if you are below 75%.",
    sources=("sps-heroes#Spring Festival Skin - Doctor", "code:items/misc/HealBag.java#execute"),
    leaves_out=("Creatures next to you, which it heals too.",),
    sweep=Sweep("max_hp", HIT_POINTS, ("healing",)),
    examples=(
        Example({"max_hp": 30, "percent_left": 80}, {"healing": 15}),
        Example({"max_hp": 31, "percent_left": 74}, {"healing": 15}, "code"),
        Example({"max_hp": 100, "percent_left": 75}, {"healing": 0}, "code"),
    ),
).declare
def medical_box(
    work: Work,
    max_hp: Annotated[int, MAX_HP] = 100,
    percent_left: Annotated[int, Number("Percent of your HP left", 1, 100)] = 50,
) -> Healing:
    if work.by_code and percent_left >= 75:
        return Healing(work.step("Healing", f"{percent_left}% is not below 75%", 0))
    return Healing(work.step("Healing", f"floor({max_hp} / 2)", max_hp // 2))


@Rule(
    slug="fans-accompaniment",
    title="Fans Accompaniment healing",
    summary="What the Performer's fans can heal when he is wounded.",
    group="Skills",
    editions=(SPS_094,),
    not_in=(SPS_098,),
    record="skills/fans-accompaniment",
    formula="Below 75% of his max HP, the fans may heal a quarter of it.",
    sources=("sps-heroes#Performer Jacket", "code:actors/buffs/HighVoice.java#act"),
    leaves_out=("How often it happens.", "The skill's other buffs."),
    sweep=Sweep("max_hp", HIT_POINTS, ("healing",)),
    examples=(
        Example({"max_hp": 100}, {"healing": 25}),
        Example({"max_hp": 75}, {"healing": 18}, "code"),
    ),
).declare
def fans_accompaniment(work: Work, max_hp: Annotated[int, MAX_HP] = 100) -> Healing:
    return Healing(work.step("Healing", f"floor({max_hp} / 4)", max_hp // 4))


dew_healing_098 = in_098(
    dew_healing,
    formula=(
        "A plain drop heals 1 HP, 1 more from floors 6, 11, 16 and so on, and 1 more for any "
        "Huntress. A yellow one heals 4 more than that. From the vial a drop heals 2.5% of max "
        "HP, or 4% for a Warden."
    ),
    sources=(
        "code:items/Dewdrop.java#doPickUp",
        "code:items/YellowDewdrop.java#doPickUp",
        "code:items/DewVial.java#execute",
    ),
    leaves_out=("Dew on the floor heals only if you have no vial.",),
    examples=(
        Example({"depth": 5}, {"white": 1, "yellow": 5, "from_vial": 2.5}, "code"),
        Example({"hero": "warden", "depth": 6}, {"white": 3, "yellow": 7, "from_vial": 4}, "code"),
    ),
).declare(dew_healing.function)
