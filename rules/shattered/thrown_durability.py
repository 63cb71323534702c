"""How many hits a thrown weapon lasts."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SHATTERED_336
from rules.engine import Example, Flag, Number, Pick, Rule, Sweep, Work, output
from rules.java import f32, java_round

UNBREAKABLE_FROM = 100

WEAPON = Pick(
    "Thrown weapon",
    "items",
    start="throwing-knife",
    # Tipped darts are forms of the dart, and wear by a rule of their own.
    where={"category": ("thrown weapon",), "variant_of": (None,)},
    featured=True,
)
UPGRADE = Number("Upgrade", 0, 100)
TALENT = Number("Durable Projectiles", 0, 2, "Points in the talent.")
HOLSTER = Flag("In the Magical Holster")


@dataclass(frozen=True)
class Thrown:
    slug: str
    durability: int


@dataclass(frozen=True)
class Durability:
    uses: int | None = output("Hits for each piece", main=True)
    unbreakable: bool = output("Never breaks", main=True)


@Rule(
    slug="thrown-durability",
    title="Thrown weapon durability",
    summary="How many hits each piece of a thrown weapon lasts at any upgrade level.",
    group="Combat",
    editions=(SHATTERED_336,),
    record="mechanics/combat",
    formula=(
        "Each upgrade multiplies the uses by 1.5, Durable Projectiles by 1.5 or 1.75, and the"
        " holster by 1.2. The result is rounded. From 100 uses the weapon never breaks."
    ),
    sources=(
        "code:items/weapon/missiles/MissileWeapon.java#durabilityPerUse",
        "code:items/bags/MagicalHolster.java",
    ),
    leaves_out=("Augments and the Ring of Sharpshooting.",),
    documented=False,
    sweep=Sweep("upgrade", range(9), ("uses",)),
    examples=(
        Example({"weapon": "throwing-knife", "upgrade": 1}, {"uses": 8}, "code"),
        Example({"weapon": "javelin", "upgrade": 6}, {"uses": 91, "unbreakable": False}, "code"),
        Example({"weapon": "javelin", "upgrade": 7}, {"uses": None, "unbreakable": True}, "code"),
        Example({"weapon": "bolas", "talent": 2, "holster": True}, {"uses": 11}, "code"),
    ),
).declare
def thrown_durability(
    work: Work,
    weapon: Annotated[Thrown, WEAPON],
    upgrade: Annotated[int, UPGRADE] = 0,
    talent: Annotated[int, TALENT] = 0,
    holster: Annotated[bool, HOLSTER] = False,
) -> Durability:
    uses = work.step(
        "Uses", f"{weapon.durability} × 1.5^{upgrade}", weapon.durability * 1.5**upgrade
    )
    if talent:
        factor = 1.25 + 0.25 * talent
        uses = work.step("With Durable Projectiles", f"{uses:g} × {factor:g}", uses * factor)
    if holster:
        uses = work.step("In the holster", f"{uses:g} × 1.2", f32(uses * f32(1.2)))
    if uses >= UNBREAKABLE_FROM:
        return Durability(None, True)
    return Durability(work.step("Rounded", f"round({uses:g})", java_round(uses)), False)
