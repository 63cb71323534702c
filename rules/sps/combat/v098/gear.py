"""What the game tells by a weapon's or an armor's Java class, and a record does not say."""

from rules.combat.gear import Gear

WEAPONS = "items.weapon."
# These fire the common bullet. The Toy Gun and the Technology Shotgun have their own.
GUNS = tuple(f"{WEAPONS}guns.{name}" for name in ("GunA", "GunB", "GunC", "GunD", "GunE", "Sling"))
ELF_BOW = f"{WEAPONS}missiles.ElfBow"
ROEK_CANNON = f"{WEAPONS}missiles.MegaCannon"
WITHOUT_CRITICAL_SHOTS = (f"{WEAPONS}guns.ToyGun", f"{WEAPONS}missiles.ShootGun")
MAGICAL_ARMORS = (
    *(
        f"items.armor.normalarmor.{name}Robe"
        for name in ("Beginner", "Practice", "Regular", "Senior", "Master", "Superme")
    ),
    *(
        f"items.armor.specialarmor.{name}Armor"
        for name in ("Mage", "Huntress", "Performer", "Ascetic")
    ),
)


def _is_in(gear: Gear | None, package: str) -> bool:
    return gear is not None and (gear.game_class or "").startswith(f"{WEAPONS}{package}.")


def is_bow(gear: Gear | None) -> bool:
    return _is_in(gear, "ranges")


def is_relic(gear: Gear | None) -> bool:
    return _is_in(gear, "melee.relic")


def is_missile(gear: Gear | None) -> bool:
    """A Kunai and its like stay missiles even in the hand."""
    return _is_in(gear, "missiles")


def is_makeshift(gear: Gear | None) -> bool:
    """It can be wielded, but what a class does for melee weapons passes it by."""
    return is_missile(gear) or (gear is not None and (gear.game_class or "").endswith(".Pickaxe"))
