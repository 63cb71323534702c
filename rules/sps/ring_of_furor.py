"""The Ring of Furor."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, Number, Rule, Sweep, Work, output
from rules.sps.controls import UPGRADE, UPGRADES
from rules.sps.revisions import in_098

DELAY = Number("Weapon's delay", 0.05, 10, "Bare fists have 1.", whole=False)


@dataclass(frozen=True)
class Furor:
    attacks_per_turn: float = output("Attacks a turn", main=True)
    delay: float = output("Time an attack takes", "turns", main=True, less=True)
    speed: float = output("Attack speed", "factor")


@Rule(
    slug="ring-of-furor",
    title="Ring of Furor",
    summary="Attacks a turn with a Ring of Furor.",
    group="Rings",
    editions=(SPS_094,),
    record="items/ring-of-furor",
    formula="At +u, the time that an attack takes is divided by 1 + u / 10, which stops at 4.",
    sources=("code:items/weapon/Weapon.java#speedFactor", "code:actors/hero/Hero.java#attackDelay"),
    leaves_out=("Wands, which it does not speed up.", "Too little Strength for the weapon."),
    documented=False,
    sweep=Sweep("upgrade", UPGRADES, ("attacks_per_turn",)),
    examples=(
        Example({"upgrade": 10}, {"attacks_per_turn": 2, "delay": 0.5}, "code"),
        Example({"upgrade": 50, "delay": 2}, {"speed": 4, "delay": 0.5}, "code"),
    ),
).declare
def ring_of_furor(
    work: Work, upgrade: Annotated[int, UPGRADE] = 10, delay: Annotated[float, DELAY] = 1
) -> Furor:
    speed = work.step("Attack speed", f"min(4, 1 + {upgrade} / 10)", min(4, 1 + upgrade / 10))
    return Furor(
        work.step("Attacks a turn", f"{speed:g} / {delay:g}", speed / delay),
        work.step("Time an attack takes", f"{delay:g} / {speed:g}", delay / speed),
        speed,
    )


@dataclass(frozen=True)
class DamagingFuror(Furor):
    bonus_damage: int = output("Damage of each hit", "bonus", main=True)


@in_098(
    ring_of_furor,
    summary="Attacks a turn with a Ring of Furor, and the damage that it adds.",
    formula=f"{ring_of_furor.formula} Each hit also deals u more damage, without a cap.",
    sources=(*ring_of_furor.sources, "code:actors/hero/Hero.java#damageRoll"),
    examples=(
        Example({"upgrade": 10}, {"attacks_per_turn": 2, "bonus_damage": 10}, "code"),
        Example({"upgrade": 50, "delay": 2}, {"delay": 0.5, "bonus_damage": 50}, "code"),
    ),
).declare
def ring_of_furor_098(
    work: Work, upgrade: Annotated[int, UPGRADE] = 10, delay: Annotated[float, DELAY] = 1
) -> DamagingFuror:
    furor: Furor = ring_of_furor.function(work, upgrade, delay)
    bonus = work.step("Bonus damage", "1 an upgrade", upgrade)
    return DamagingFuror(furor.attacks_per_turn, furor.delay, furor.speed, bonus)
