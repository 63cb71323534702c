"""The Follower's Faith signs."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Choice, Example, Pick, Rule, Sweep, Work, output
from rules.sps.controls import HIT, INCOMING_HIT
from rules.sps.revisions import in_098
from rules.sps.subclass_damage import damage_dealt, damage_taken

# As the game spells them, "unknow" included.
ENEMY_TYPES = (
    *("alien", "beast", "boss", "demonic", "dragon", "dwarf", "element", "elf", "goblin"),
    *("human", "mech", "miniboss", "orc", "plant", "troll", "undead", "unknow"),
)

SIGN = Pick(
    "Sign",
    "effects",
    start="faith-nature",
    where={"name": ("Faith-Balance", "Faith-Demon", "Faith-Holy", "Faith-Mech", "Faith-Nature")},
    featured=True,
)
ENEMY = Pick("Enemy", "mobs", "Its own types replace the one chosen.")


@dataclass(frozen=True)
class Matchup:
    enemy_type: str
    damage_dealt: float | None = None
    damage_taken: float | None = None


@dataclass(frozen=True)
class Sign:
    slug: str
    matchups: tuple[Matchup, ...]


@dataclass(frozen=True)
class TypedEnemy:
    slug: str
    types: tuple[str, ...]


@dataclass(frozen=True)
class Faith:
    dealt_factor: float = output("Your damage", "factor", main=True)
    taken_factor: float = output("Its damage", "factor", main=True, less=True)
    dealt: int = output("Damage dealt")
    taken: int = output("Damage taken", less=True)


@Rule(
    slug="faith-sign",
    title="Faith signs by enemy type",
    summary="What a sign of the Sign Box does against an enemy or a type of enemy.",
    group="Combat",
    editions=(SPS_094,),
    record="items/sign-box",
    formula=(
        "A sign raises your damage to some types and lowers theirs from others. It counts once, "
        "however many of an enemy's types match."
    ),
    code_formula="The same, but damage taken goes by the enemy that you last attacked in melee.",
    sources=(
        "sps-heroes#Classic skin - Follower",
        "code:actors/hero/Hero.java#attackProc",
        "code:actors/hero/Hero.java#damage",
    ),
    leaves_out=(
        "The enemy's armor, which comes off before the bonus.",
        "Wand damage, which no sign raises.",
    ),
    sweep=Sweep("enemy_type", ENEMY_TYPES, ("dealt_factor", "taken_factor")),
    examples=(
        Example({"sign": "faith-balance", "enemy_type": "boss"}, {"dealt": 30, "taken": 15}),
        Example({"sign": "faith-demon", "enemy_type": "dwarf"}, {"dealt": 30, "taken": 20}),
        Example({"sign": "faith-holy", "enemy_type": "dwarf"}, {"dealt": 20, "taken": 15}),
        Example({"sign": "faith-mech", "enemy_type": "plant"}, {"dealt_factor": 1.5}),
        Example({"sign": "faith-nature", "enemy_type": "plant"}, {"taken_factor": 0.75}),
        Example({"sign": "faith-holy", "enemy_type": "undead", "damage": 5}, {"dealt": 7}, "code"),
    ),
).declare
def faith_sign(
    work: Work,
    sign: Annotated[Sign, SIGN],
    enemy_type: Annotated[str, Choice("Enemy type", ENEMY_TYPES)] = "beast",
    mob: Annotated[TypedEnemy | None, ENEMY] = None,
    damage: Annotated[int, HIT] = 20,
    incoming: Annotated[int, INCOMING_HIT] = 20,
) -> Faith:
    types = mob.types if mob else (enemy_type,)
    matched = [row for row in sign.matchups if row.enemy_type in types]
    against = f"against {', '.join(types) or 'no known type'}"
    more = work.step("Your damage", against, max((m.damage_dealt or 1 for m in matched), default=1))
    less = work.step("Its damage", against, min((m.damage_taken or 1 for m in matched), default=1))
    return Faith(more, less, damage_dealt(work, damage, more), damage_taken(work, incoming, less))


ENEMY_TYPES_098 = tuple(sorted((*ENEMY_TYPES, "fisher")))


@in_098(
    faith_sign,
    formula=(
        f"{faith_sign.formula} Damage taken goes by the enemy that you last attacked in melee."
    ),
    sweep=Sweep("enemy_type", ENEMY_TYPES_098, ("dealt_factor", "taken_factor")),
    examples=(
        Example({"sign": "faith-mech", "enemy_type": "fisher"}, {"dealt": 30, "taken": 20}, "code"),
        Example({"sign": "faith-nature", "enemy_type": "dwarf"}, {"dealt": 30}, "code"),
        Example({"sign": "faith-mech", "enemy_type": "dwarf"}, {"dealt": 20, "taken": 15}, "code"),
        Example({"sign": "faith-demon", "enemy_type": "dwarf"}, {"dealt": 20}, "code"),
    ),
).declare
def faith_sign_098(
    work: Work,
    sign: Annotated[Sign, SIGN],
    enemy_type: Annotated[str, Choice("Enemy type", ENEMY_TYPES_098)] = "beast",
    mob: Annotated[TypedEnemy | None, ENEMY] = None,
    damage: Annotated[int, HIT] = 20,
    incoming: Annotated[int, INCOMING_HIT] = 20,
) -> Faith:
    # Only the choice of types differs.
    faith: Faith = faith_sign.function(work, sign, enemy_type, mob, damage, incoming)
    return faith
