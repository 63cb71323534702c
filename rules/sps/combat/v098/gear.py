"""What the game tells by a weapon's or an armor's Java class, and a record does not say."""

from rules.combat.gear import Gear
from rules.sps.combat.gear import WEAPONS, is_in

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


def is_bow(gear: Gear | None) -> bool:
    return is_in(gear, "ranges")
