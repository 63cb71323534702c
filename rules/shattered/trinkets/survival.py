"""Trinkets that trade one of the hero's needs for another: sight, food and healing."""

from dataclasses import dataclass
from typing import Annotated

from rules.engine import Number, Work, output
from rules.java import f32, java_round
from rules.shattered.trinkets.levels import Level, linear, listed, trinket_rule

MAX_HP = Number("Max HP", 1, 1000)
_USUAL_SIGHT = 8


@dataclass(frozen=True)
class Newt:
    sight: float = output("Sight", "factor", main=True)
    sight_tiles: int = output("Sight on an ordinary floor", "tiles", main=True)
    mind_vision: int = output("Mind vision", "tiles", main=True)


@trinket_rule(
    "eye-of-newt",
    "Eye of Newt",
    formula="Sight is multiplied by 0.875 − 0.125 × level. Mind vision reaches 2 + level tiles.",
    sources=("code:items/trinkets/EyeOfNewt.java", "code:levels/Level.java#updateFieldOfView"),
    leaves_out=("Dark floors and the Farsight talent.",),
    charted=("sight_tiles", "mind_vision"),
    examples={0: {"sight_tiles": 7, "mind_vision": 2}, 3: {"sight": 0.5, "mind_vision": 5}},
).declare
def eye_of_newt(work: Work, upgrade: Level = 0) -> Newt:
    sight = linear(work, "Sight", 0.875, -0.125, upgrade)
    tiles = work.step("Tiles", f"{_USUAL_SIGHT} × {sight:g}", java_round(_USUAL_SIGHT * sight))
    return Newt(sight, tiles, work.step("Mind vision", f"2 + {upgrade}", 2 + upgrade))


@dataclass(frozen=True)
class Salt:
    food: float = output("Food lasts", "factor", main=True)
    regeneration: float = output("Natural healing", "factor", main=True)


@trinket_rule(
    "salt-cube",
    "Salt Cube",
    formula="Food lasts 1.25 + 0.25 × level times as long. Each level has its own rate of healing.",
    sources=("code:items/trinkets/SaltCube.java", "code:actors/buffs/Regeneration.java#act"),
    charted=("food", "regeneration"),
    examples={0: {"food": 1.25, "regeneration": 0.84}, 3: {"food": 2, "regeneration": 0.6}},
).declare
def salt_cube(work: Work, upgrade: Level = 0) -> Salt:
    return Salt(
        linear(work, "Food lasts", 1.25, 0.25, upgrade),
        listed(work, "Natural healing", (0.84, 0.73, 0.66, 0.6), upgrade),
    )


@dataclass(frozen=True)
class Vial:
    healing: float = output("Total healing", "factor", main=True)
    per_turn: int = output("Most HP healed a turn", main=True)


@trinket_rule(
    "vial-of-blood",
    "Vial of Blood",
    formula=(
        "Healing is multiplied by 1.125 + 0.125 × level. A turn heals at most 4 − level HP, plus"
        " 15%, 10%, 7% or 5% of your max HP."
    ),
    sources=("code:items/trinkets/VialOfBlood.java", "code:actors/buffs/Healing.java"),
    charted=("healing", "per_turn"),
    examples={0: {"healing": 1.125, "per_turn": 19}, 3: {"healing": 1.5, "per_turn": 6}},
).declare
def vial_of_blood(work: Work, upgrade: Level = 0, max_hp: Annotated[int, MAX_HP] = 100) -> Vial:
    healing = linear(work, "Total healing", 1.125, 0.125, upgrade)
    share = listed(work, "Share of max HP a turn", (0.15, 0.1, 0.07, 0.05), upgrade)
    per_turn = work.step(
        "Most HP a turn",
        f"4 − {upgrade} + round({share} × {max_hp})",
        4 - upgrade + java_round(f32(f32(share) * max_hp)),
    )
    return Vial(healing, per_turn)
