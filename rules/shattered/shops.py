"""What shops charge and pay."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SHATTERED_336
from rules.engine import Example, Flag, Number, Pick, Rule, Sweep, Work, output
from rules.java import f32, java_round

ITEM = Pick("Item", "items", start="potion-of-healing")
DEPTH = Number("Floor", 1, 26, "Shops stand on floors 6, 11, 16 and 20.")
UPGRADE = Number("Upgrade", 0, 100, "Counts only once you know the item's level.")
QUANTITY = Number("How many", 1, 999)
ENCHANTED = Flag("Enchanted", "A weapon's enchantment or an armor's glyph that is not a curse.")
CURSED = Flag("Known to be cursed")
UNIDENTIFIED = Flag("Unidentified", "For a potion or scroll whose type you do not know.")

ENCHANTABLE = ("melee weapon", "thrown weapon", "missile weapon", "armor")
UPGRADABLE = (*ENCHANTABLE, "wand", "ring")
TOP_ARTIFACT_LEVEL = 10

# Stones are valued like any thrown weapon of their tier, and halved only at the end.
THROWING_STONE = "throwing-stone"
TIER_1_THROWN_VALUE = 5

# An unknown potion or scroll: the plain kind's value, and the exotic kind's.
UNKNOWN_VALUES = {"potion": (30, 50), "scroll": (30, 60)}

# Things priced by the batch that a recipe makes, so a stack is not its size times the value of one.
BATCHES = {
    "alchemize": (20, 8),
    "aqua-brew": (60, 8),
    "beacon-of-returning": (60, 5),
    "curse-infusion": (60, 4),
    "phase-shift": (60, 6),
    "reclaim-trap": (60, 5),
    "recycle": (60, 12),
    "telekinetic-grab": (50, 8),
    "wild-energy": (60, 5),
}


@dataclass(frozen=True)
class Ware:
    slug: str
    category: str
    value: int
    variant_of: str | None = None

    @property
    def is_dart(self) -> bool:
        return self.slug == "dart" or self.slug.endswith("-dart")


@dataclass(frozen=True)
class ShopPrice:
    price: int = output("A shop charges", main=True, less=True)
    value: int = output("A shop pays", main=True)


def _stack_value(work: Work, item: Ware, quantity: int, unidentified: bool) -> int:
    each = item.value
    if unidentified and item.category in UNKNOWN_VALUES:
        plain, exotic = UNKNOWN_VALUES[item.category]
        each = exotic if item.variant_of else plain
    elif unidentified:
        work.warn("Only potions and scrolls have a price of their own while unidentified.")

    if item.slug in BATCHES:
        batch_value, size = BATCHES[item.slug]
        value = int(f32(batch_value * f32(quantity / size)))
        return work.step("Value", f"floor({batch_value} × {quantity} / {size})", value)
    if item.is_dart:
        exact = 2.5 if item.slug == "dart" else 7.5
        return work.step("Value", f"round({exact} × {quantity})", java_round(exact * quantity))
    if item.slug == THROWING_STONE:
        each = TIER_1_THROWN_VALUE
    return work.step("Value", f"{each} × {quantity}", each * quantity)


def _artifact_value(work: Work, value: int, upgrade: int, cursed: bool) -> int:
    if upgrade > TOP_ARTIFACT_LEVEL:
        work.warn(f"Artifacts stop at +{TOP_ARTIFACT_LEVEL}.")
    if level := min(upgrade, TOP_ARTIFACT_LEVEL):
        value = work.step("Upgraded", f"{value} + 20 × {level}", value + 20 * level)
    if cursed:
        value = work.step("Cursed", f"floor({value} / 2)", value // 2)
    return value


def _gear_value(work: Work, value: int, upgrade: int, enchanted: bool, cursed: bool) -> int:
    if enchanted:
        value = work.step("Enchanted", f"floor({value} × 1.5)", value * 3 // 2)
    if cursed:
        value = work.step("Cursed", f"floor({value} / 2)", value // 2)
    if upgrade:
        value = work.step("Upgraded", f"{value} × ({upgrade} + 1)", value * (upgrade + 1))
    return value


def _example(inputs: dict[str, object], price: int, value: int) -> Example:
    return Example(inputs, {"price": price, "value": value}, "code", SHATTERED_336)


@Rule(
    slug="shop-price",
    title="Shop prices",
    summary="What a shop charges for an item on a floor, and what it pays for one.",
    group="Items",
    editions=(SHATTERED_336,),
    record="mechanics/shops",
    formula=(
        "A shop pays an item's value, and charges value × 5 × (floor / 5 + 1), with the division"
        " rounded down. An enchantment adds half to the value, a known curse halves it, and known"
        " upgrades multiply it by upgrade + 1. An artifact instead gains 20 for each level."
    ),
    sources=(
        "code:actors/mobs/npcs/Shopkeeper.java#sellPrice",
        "code:items/weapon/melee/MeleeWeapon.java#value",
        "code:items/weapon/missiles/MissileWeapon.java#value",
        "code:items/weapon/missiles/ThrowingStone.java#value",
        "code:items/weapon/missiles/darts/Dart.java#value",
        "code:items/weapon/missiles/darts/TippedDart.java#value",
        "code:items/armor/Armor.java#value",
        "code:items/wands/Wand.java#value",
        "code:items/rings/Ring.java#value",
        "code:items/artifacts/Artifact.java#value",
        "code:items/potions/Potion.java#value",
        "code:items/scrolls/Scroll.java#value",
    ),
    leaves_out=(
        "Whether a shop stocks the item, or will buy it.",
        "Armor that bears the Broken Seal, and a Dried Rose that holds gear, which cannot be sold.",
    ),
    documented=False,
    folded=("enchanted", "cursed", "unidentified"),
    sweep=Sweep("depth", (6, 11, 16, 20), ("price",)),
    examples=(
        _example({"item": "ankh", "depth": 20}, 1250, 50),
        _example({"item": "alchemize", "depth": 6, "quantity": 3}, 70, 7),
        _example({"item": "sword", "upgrade": 2, "cursed": True}, 900, 90),
    ),
).declare
def shop_price(
    work: Work,
    item: Annotated[Ware, ITEM],
    depth: Annotated[int, DEPTH] = 6,
    upgrade: Annotated[int, UPGRADE] = 0,
    quantity: Annotated[int, QUANTITY] = 1,
    enchanted: Annotated[bool, ENCHANTED] = False,
    cursed: Annotated[bool, CURSED] = False,
    unidentified: Annotated[bool, UNIDENTIFIED] = False,
) -> ShopPrice:
    value = _stack_value(work, item, quantity, unidentified)
    if enchanted and item.category not in ENCHANTABLE:
        work.warn("Only weapons and armor can be enchanted.")
        enchanted = False

    if item.value == 0:
        work.warn("Shops neither buy nor sell this.")
    elif item.category == "artifact":
        value = _artifact_value(work, value, upgrade, cursed)
    elif item.category in UPGRADABLE and not item.is_dart:
        value = _gear_value(work, value, upgrade, enchanted, cursed)
    elif upgrade or enchanted or cursed:
        work.warn("Upgrades, enchantments and curses do not change this item's value.")
    if item.slug == THROWING_STONE:
        value = work.step("Stones count half", f"round({value} / 2)", java_round(value / 2))

    markup = work.step("Markup", f"5 × (floor({depth} / 5) + 1)", 5 * (depth // 5 + 1))
    return ShopPrice(work.step("Price", f"{value} × {markup}", value * markup), value)
