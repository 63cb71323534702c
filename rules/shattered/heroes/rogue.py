"""The Assassin's preparation and the Freerunner's momentum."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SHATTERED_336
from rules.engine import Example, Number, Rule, Sweep, Work, output
from rules.shattered.controls import LEVEL


@dataclass(frozen=True)
class Stage:
    turns: int
    damage: float
    rolls: int
    kills_below: tuple[float, ...]  # by points in Enhanced Lethality
    blink: tuple[int, ...]  # by points in Assassin's Reach


STAGES = (
    Stage(1, 1.1, 1, (0.03, 0.04, 0.05, 0.06), (1, 1, 2, 2)),
    Stage(3, 1.2, 1, (0.1, 0.13, 0.17, 0.2), (2, 3, 4, 5)),
    Stage(5, 1.35, 2, (0.2, 0.27, 0.33, 0.4), (3, 4, 6, 7)),
    Stage(9, 1.5, 3, (0.5, 0.67, 0.83, 1.0), (4, 6, 8, 10)),
)


@dataclass(frozen=True)
class Prepared:
    damage: float = output("Damage", "factor", main=True)
    rolls: int = output("Best of this many rolls")
    kills_below: float = output("Kills below", "share", main=True)
    kills_boss_below: float = output("Kills a boss below", "share")
    blink: int = output("Blink", "tiles", main=True)


@Rule(
    slug="preparation",
    title="Assassin's preparation",
    summary="What an Assassin's attack gains from the turns that he has been invisible.",
    group="Hero",
    editions=(SHATTERED_336,),
    record="subclasses/assassin",
    formula=(
        "Preparation steps up after 1, 3, 5 and 9 turns. An enemy that the hit leaves below the"
        " step's share of its HP dies; for bosses and minibosses the share is a fifth as large."
    ),
    sources=("code:actors/buffs/Preparation.java",),
    leaves_out=("Invulnerable enemies, which cannot be finished off.",),
    documented=False,
    sweep=Sweep("turns", range(1, 10), ("kills_below",)),
    examples=(
        Example({"turns": 4}, {"damage": 1.2, "rolls": 1, "kills_below": 0.1, "blink": 2}, "code"),
        Example(
            {"turns": 9, "enhanced_lethality": 3, "assassins_reach": 2},
            {"damage": 1.5, "rolls": 3, "kills_below": 1, "kills_boss_below": 0.2, "blink": 8},
            "code",
        ),
    ),
).declare
def preparation(
    work: Work,
    turns: Annotated[int, Number("Turns invisible", 1, 100)] = 9,
    enhanced_lethality: Annotated[int, Number("Points in Enhanced Lethality", 0, 3)] = 0,
    assassins_reach: Annotated[int, Number("Points in Assassin's Reach", 0, 3)] = 0,
) -> Prepared:
    reached = sum(stage.turns <= turns for stage in STAGES)
    stage = STAGES[work.step("Preparation level", f"at turn {turns}", reached) - 1]
    share = stage.kills_below[enhanced_lethality]
    boss_share = work.step("Against a boss", f"{share:g} / 5", share / 5)
    return Prepared(stage.damage, stage.rolls, share, boss_share, stage.blink[assassins_reach])


@dataclass(frozen=True)
class Freerun:
    turns: int = output("Freerunning lasts", "turns", main=True)
    cooldown: int = output("Cooldown, from its start", "turns", main=True, less=True)
    evasion: int = output("Evasion", "bonus", main=True)


@Rule(
    slug="freerunning",
    title="Freerunning",
    summary="How long a Freerunner runs on his momentum, and the evasion that he gains.",
    group="Hero",
    editions=(SHATTERED_336,),
    record="subclasses/freerunner",
    formula=(
        "He runs for 2 × momentum turns, with a cooldown of 10 + 4 × momentum. He gains half his"
        " level as evasion, rounded down, plus his spare strength for each point in Evasive Armor."
    ),
    sources=(
        "code:actors/buffs/Momentum.java#doAction",
        "code:actors/buffs/Momentum.java#evasionBonus",
    ),
    leaves_out=("Speedy Stealth, which can pause the run. Without armor he gains no evasion.",),
    documented=False,
    sweep=Sweep("momentum", range(1, 11), ("turns", "cooldown")),
    examples=(
        Example({"momentum": 10, "level": 15}, {"turns": 20, "cooldown": 50, "evasion": 7}, "code"),
        Example({"level": 20, "spare_strength": 4, "evasive_armor": 3}, {"evasion": 22}, "code"),
    ),
).declare
def freerunning(
    work: Work,
    momentum: Annotated[int, Number("Momentum", 1, 10)] = 10,
    level: Annotated[int, LEVEL] = 15,
    spare_strength: Annotated[int, Number("Strength above the armor's need", 0, 100)] = 0,
    evasive_armor: Annotated[int, Number("Points in Evasive Armor", 0, 3)] = 0,
) -> Freerun:
    return Freerun(
        work.step("Turns", f"2 × {momentum}", 2 * momentum),
        work.step("Cooldown", f"10 + 4 × {momentum}", 10 + 4 * momentum),
        work.step(
            "Evasion",
            f"floor({level} / 2) + {spare_strength} × {evasive_armor}",
            level // 2 + spare_strength * evasive_armor,
        ),
    )
