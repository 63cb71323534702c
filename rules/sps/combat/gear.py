"""What the game tells by a weapon's Java class, and a record does not say."""

from rules.combat.gear import Gear

WEAPONS = "items.weapon."


def is_in(gear: Gear | None, package: str) -> bool:
    return gear is not None and (gear.game_class or "").startswith(f"{WEAPONS}{package}.")


def is_relic(gear: Gear | None) -> bool:
    return is_in(gear, "melee.relic")


def is_missile(gear: Gear | None) -> bool:
    """A Kunai and its like stay missiles even in the hand."""
    return is_in(gear, "missiles")


def is_makeshift(gear: Gear | None) -> bool:
    """It can be wielded, but what a class does for melee weapons passes it by."""
    return is_missile(gear) or (gear is not None and (gear.game_class or "").endswith(".Pickaxe"))
