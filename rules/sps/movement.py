"""How fast the hero walks."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, Flag, Rule, Sweep, Work, output
from rules.sps.controls import SKIN, SUBCLASS, UPGRADE, UPGRADES, ring
from rules.sps.revisions import in_098
from rules.sps.subclasses import Subclass, modifier_of, require_own_subclass
from rules.sps.sums import total


@dataclass(frozen=True)
class Walker:
    slug: str
    hero_class: str
    speed: float


@dataclass(frozen=True)
class Speed:
    speed: float = output("Steps a turn", main=True)
    step_time: float = output("Time a step takes", "turns", less=True)


def _haste(work: Work, upgrade: int) -> float:
    return work.step("Ring of Haste", f"min(4, 1 + {upgrade} / 10)", min(4, 1 + upgrade / 10))


def _speed(work: Work, speed: float) -> Speed:
    return Speed(speed, work.step("Time a step takes", f"1 / {speed:g}", 1 / speed))


@Rule(
    slug="movement-speed",
    title="Movement speed",
    summary="Steps a turn by skin, subclass and Ring of Haste.",
    group="Hero",
    editions=(SPS_094,),
    record="stats/movement-speed",
    formula=(
        "Start from 1 step a turn. A Ring of Haste adds 0.1 an upgrade, up to +30, and a fast "
        "skin adds its extra speed. The subclass multiplies the sum."
    ),
    sources=(
        "sps-heroes#All classes and skins",
        "sps-heroes#Subclasses",
        "code:actors/hero/Hero.java#speed",
    ),
    leaves_out=("Buffs and debuffs.", "Starving, which stops a Freerunner's sprint."),
    sweep=Sweep("ring_of_haste", UPGRADES, ("speed",)),
    examples=(
        Example({}, {"speed": 1}),
        Example({"skin": "taurcen"}, {"speed": 2, "step_time": 0.5}),
        Example({"subclass": "freerunner"}, {"speed": 1.5}),
        Example({"subclass": "freerunner", "invisible": True}, {"speed": 2.5}),
        Example({"skin": "taurcen", "ring_of_haste": 10}, {"speed": 2.5}, "code"),
        Example({"subclass": "freerunner", "ring_of_haste": 10}, {"speed": 3}, "code"),
    ),
).declare
def movement_speed(
    work: Work,
    skin: Annotated[Walker | None, SKIN] = None,
    subclass: Annotated[Subclass | None, SUBCLASS] = None,
    ring_of_haste: Annotated[int | None, ring("Haste")] = None,
    invisible: Annotated[bool, Flag("Invisible")] = False,
) -> Speed:
    if skin and subclass:
        require_own_subclass(skin.hero_class, subclass.slug, subclass.hero_class)
    hasted = 1.0 if ring_of_haste is None else _haste(work, ring_of_haste)
    speed = total(work, "Speed", hasted, skin=skin.speed - 1 if skin else 0.0)
    sprint = modifier_of(subclass, "movement-speed", "invisible" if invisible else None).factor
    if sprint != 1:
        speed = work.step("With the subclass", f"{speed:g} × {sprint:g}", speed * sprint)
    return _speed(work, speed)


@Rule(
    slug="ring-of-haste",
    title="Ring of Haste",
    summary="Steps a turn with a Ring of Haste.",
    group="Rings",
    editions=(SPS_094,),
    record="items/ring-of-haste",
    formula="At +u, speed is 1 + u / 10 steps a turn, and stops at 4.",
    sources=("sps-heroes#Tips", "code:actors/hero/Hero.java#speed"),
    leaves_out=("Skin, subclass and buffs.", "Cursed rings."),
    sweep=Sweep("upgrade", UPGRADES, ("speed",)),
    examples=(
        Example({"upgrade": 5}, {"speed": 1.5}),
        Example({"upgrade": 10}, {"speed": 2}),
        Example({"upgrade": 15}, {"speed": 2.5}),
        Example({"upgrade": 20}, {"speed": 3}),
        Example({"upgrade": 50}, {"speed": 4, "step_time": 0.25}, "code"),
    ),
).declare
def ring_of_haste(work: Work, upgrade: Annotated[int, UPGRADE] = 10) -> Speed:
    return _speed(work, _haste(work, upgrade))


@in_098(
    movement_speed,
    formula=(
        "Start from 1 step a turn. A Ring of Haste adds 0.1 an upgrade, up to +30. A fast skin "
        "and the subclass add their extra speed."
    ),
    leaves_out=("Buffs and debuffs.", "Starving, which cuts a Freerunner's bonus to 0.25."),
    examples=(
        Example({"skin": "taurcen"}, {"speed": 1.25, "step_time": 0.8}, "code"),
        Example({"subclass": "freerunner", "ring_of_haste": 10}, {"speed": 2.75}, "code"),
        Example({"subclass": "monk", "ring_of_haste": 50}, {"speed": 4.25}, "code"),
    ),
).declare
def movement_speed_098(
    work: Work,
    skin: Annotated[Walker | None, SKIN] = None,
    subclass: Annotated[Subclass | None, SUBCLASS] = None,
    ring_of_haste: Annotated[int | None, ring("Haste")] = None,
) -> Speed:
    if skin and subclass:
        require_own_subclass(skin.hero_class, subclass.slug, subclass.hero_class)
    hasted = 1.0 if ring_of_haste is None else _haste(work, ring_of_haste)
    sprint = modifier_of(subclass, "movement-speed").add or 0.0
    extra = skin.speed - 1 if skin else 0.0
    return _speed(work, total(work, "Speed", hasted, skin=extra, subclass=sprint))
