"""How long a skill takes to come back."""

import math
from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, Number, Pick, Rule, Sweep, Work, output
from rules.sps.revisions import in_098

TURNS_A_POINT = 20
ENERGY_BASE = Number("Armor's Energy Base", 1, 10, "It is 1 without an armor.")

# Every duration that the wiki states, but Silent Killing's, which does not fit its own rule.
_WIKI_TURNS = {
    100: "moving-bomb",
    160: "surprise-attack arcane-bombing",
    180: "lightning-arrester",
    200: "source-power shadow-bless hunter-instinct prepare-hunting fans-accompaniment "
    "language-trap",
    240: "mirror-army",
    300: "fighting-arena molten-earth ice-storm fairy-in-bottle living-root pray bless-spell",
    400: "steal-gold falling-attack special-dance curtain-call magic-tricks air-drop fund-raising",
    500: "summon-mech",
}


@dataclass(frozen=True)
class Skill:
    slug: str
    cooldown: int


@dataclass(frozen=True)
class Cooldown:
    turns: float = output("Cooldown", "turns", main=True, less=True)
    points: int = output("Cooldown points", less=True)


@Rule(
    slug="skill-cooldown",
    title="Skill cooldown",
    summary="The turns until you can cast again, by the Energy Base of your armor.",
    group="Skills",
    editions=(SPS_094,),
    record="mechanics/skill-cooldowns",
    formula="Each cooldown point takes 20 turns, divided by the armor's Energy Base.",
    code_formula="The same, but each point is rounded up to whole turns.",
    sources=(
        "sps-heroes#Class skills (former Epic Armor skills)",
        "code:items/skills/ClassSkill.java#gainCharge",
    ),
    leaves_out=("Changing armor during the wait.",),
    sweep=Sweep("energy_base", range(1, 5), ("turns",)),
    examples=(
        *(
            Example({"skill": skill}, {"turns": turns})
            for turns, skills in _WIKI_TURNS.items()
            for skill in skills.split()
        ),
        Example({"skill": "bless-spell", "energy_base": 4}, {"turns": 75}),
        Example({"skill": "bless-spell", "energy_base": 3}, {"turns": 105}, "code"),
        Example({"skill": "curtain-call"}, {"turns": 100}, "code"),
    ),
).declare
def skill_cooldown(
    work: Work,
    skill: Annotated[Skill, Pick("Skill", "skills", start="bless-spell", featured=True)],
    energy_base: Annotated[int, ENERGY_BASE] = 1,
) -> Cooldown:
    shown, point = f"{TURNS_A_POINT} / {energy_base}", TURNS_A_POINT / energy_base
    if work.by_code:
        shown, point = f"ceil({shown})", math.ceil(point)
    turns = work.step("Cooldown", f"{skill.cooldown} × {shown}", skill.cooldown * point)
    return Cooldown(turns, skill.cooldown)


skill_cooldown_098 = in_098(
    skill_cooldown,
    formula=(
        "Each cooldown point takes 20 turns, divided by the armor's Energy Base and rounded up."
    ),
    leaves_out=(
        *skill_cooldown.leaves_out,
        "From level 56, Soul Siphon and Special Dance cost half as much, and Overclock nothing.",
        "Skill Recharge, under which a point takes one turn.",
    ),
    examples=(
        Example({"skill": "bless-spell"}, {"points": 40, "turns": 800}, "code"),
        Example({"skill": "armaments", "energy_base": 3}, {"turns": 140}, "code"),
        Example({"skill": "reprogram", "energy_base": 4}, {"turns": 150}, "code"),
    ),
).declare(skill_cooldown.function)
