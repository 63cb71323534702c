"""The hubs: a page for each category, at `/{edition}/{slug}`, with the columns that matter to it.

To add one, add a line to `HUBS`. The navigation, the sitemap and search read it from there.
"""

from collections.abc import Callable
from dataclasses import dataclass

from wiki.models.base import Basis, Record
from wiki.models.creatures import Mob
from wiki.models.dungeon import Floor
from wiki.models.effects import Effect
from wiki.models.entries import AnyEntry
from wiki.models.heroes import Skill, Skin, Talent
from wiki.models.items import Item
from wiki.models.recipes import Recipe
from wiki.present import hub_groups as by
from wiki.queries.library import Library


@dataclass(frozen=True)
class Hub:
    """One whose slug is its kind's name is that kind's index."""

    slug: str
    title: str
    summary: str
    model: type[Record]
    # Its records are those whose `field` is one of `values`. Without values, it has them all.
    values: tuple[str, ...]
    # Fields of the kind, with a range named by its low end, and `summary`.
    columns: str
    groups: Callable[[AnyEntry], list[by.Group]] = by.nothing
    # What people also call it.
    aliases: tuple[str, ...] = ()
    field: str = "category"

    @property
    def kind(self) -> str:
        return self.model.kind

    def holds(self, entry: AnyEntry) -> bool:
        return entry.kind.model is self.model and (
            not self.values or entry.facts[self.field] in self.values
        )


_WEAPON = "damage_min strength damage_min_step accuracy delay"
_ENEMY = "max_hit hp damage_min accuracy evasion armor_min exp spawns"
_USED_UP = "summary value energy_value"
_PROC = "summary proc_chance"

# fmt: off
HUBS = (
    Hub("enemies", "Enemies", "Who lives in each region, and how hard they hit.",
        Mob, ("enemy", "rare variant", "miniboss", "boss", "minion", "neutral"), _ENEMY,
        by.region, ("monsters", "bestiary", "enemies by region"), field="role"),
    Hub("bosses", "Bosses", "The big fights, in the order that you meet them.",
        Mob, ("boss", "miniboss"), _ENEMY, by.rank, ("minibosses",), field="role"),
    Hub("allies", "Allies", "Pets and summons that fight on your side.",
        Mob, ("ally",), "hp damage_min summary", aliases=("pets",), field="role"),
    Hub("weapons", "Weapons", "Melee weapons by tier, with their numbers at +0.",
        Item, ("melee weapon",), f"{_WEAPON} reach special", by.tier, ("melee weapons",)),
    Hub("thrown-weapons", "Thrown weapons", "What you throw, with its numbers at +0.",
        Item, ("thrown weapon",), f"{_WEAPON} durability special", by.tier, ("missiles", "darts")),
    Hub("ranged-weapons", "Ranged weapons", "Weapons that shoot or come back, and their ammo.",
        Item, ("gun", "missile weapon", "ammo"), "tier damage_min strength shots summary",
        by.category, ("guns", "bows", "ammo")),
    Hub("armor", "Armor", "What each suit blocks at +0, and the strength that it needs.",
        Item, ("armor",),
        "block_min strength tier block_min_step weight evasion_factor stealth special",
        by.owner, ("armors", "armour")),
    Hub("wands", "Wands", "What each zap does, with its numbers at +0.",
        Item, ("wand",), "damage_min damage_min_step max_charges summary"),
    Hub("rings", "Rings", "What each ring changes, and by how much.",
        Item, ("ring",), "summary modifiers"),
    Hub("artifacts", "Artifacts", "Gear that levels up in a way of its own.",
        Item, ("artifact",), "summary max_charges max_upgrade", aliases=("artefacts",)),
    Hub("trinkets", "Trinkets", "Carry one to bend the dungeon's odds.",
        Item, ("trinket",), "summary max_upgrade"),
    Hub("hero-items", "Hero items", "What only one class or skin carries.",
        Item, ("hero item", "skill item"), "hero_class summary", aliases=("class items",)),
    Hub("potions", "Potions", "What each one does when it is drunk or thrown.",
        Item, ("potion", "brew", "elixir"), _USED_UP, by.exotic,
        ("exotic potions", "brews", "elixirs")),
    Hub("scrolls", "Scrolls", "What each one does when it is read.",
        Item, ("scroll",), _USED_UP, by.exotic, ("exotic scrolls",)),
    Hub("runestones", "Runestones", "Small magic, mostly thrown.",
        Item, ("runestone",), _USED_UP, aliases=("stones",)),
    Hub("spells", "Spells", "Crystals made at the alchemy pot.",
        Item, ("spell",), _USED_UP),
    Hub("food", "Food", "How long each meal keeps hunger away.",
        Item, ("food",), "satiety summary value", aliases=("foods",)),
    Hub("plants", "Plants and seeds", "What grows, and what stepping on it does.",
        Item, ("plant", "seed"), _USED_UP, by.category, ("seeds", "plants")),
    Hub("bombs", "Bombs", "What each blast does.",
        Item, ("bomb",), _USED_UP),
    Hub("eggs", "Eggs", "What hatches from each.",
        Item, ("egg",), "summons summary"),
    Hub("quest-items", "Keys and quest items", "What opens the way, or is wanted by someone.",
        Item, ("key", "portal", "quest item"), "summary", by.category, ("keys", "portals")),
    Hub("other-items", "Other items", "Bags, tools and everything else.",
        Item, ("container", "other"), "summary value", by.category, ("bags", "containers")),
    Hub("recipes", "Recipes", "What goes in, and what comes out.",
        Recipe, (), "ingredients energy output output_quantity station", by.product,
        ("alchemy", "crafting", "cooking")),
    Hub("enchantments", "Enchantments", "What an enchanted weapon does as it hits.",
        Effect, ("enchantment",), _PROC, by.rarity, ("enchants",)),
    Hub("glyphs", "Glyphs", "What inscribed armor does for its wearer.",
        Effect, ("glyph",), _PROC, by.rarity),
    Hub("curses", "Curses", "What cursed weapons and armor do to you.",
        Effect, ("weapon curse", "armor curse"), _PROC, by.category),
    Hub("buffs", "Buffs", "Effects that help, or do no harm.",
        Effect, ("buff", "neutral"), "summary turns", by.category),
    Hub("debuffs", "Debuffs", "Effects that hurt or hinder.",
        Effect, ("debuff",), "summary turns"),
    Hub("gases", "Gases", "Clouds and other hazards that cover an area.",
        Effect, ("gas",), "summary applies"),
    Hub("champions", "Champions", "The titles that make an enemy stronger.",
        Effect, ("champion",), "summary modifiers"),
    Hub("talents", "Talents", "Each class's tree, tier by tier.",
        Talent, (), "hero_class tier max_points summary", by.hero_class, ("talent trees",)),
    Hub("skills", "Skills", "What each class can do besides attack.",
        Skill, (), "summary category charge_cost cooldown", by.hero_class),
    Hub("armor-abilities", "Armor abilities", "What each class can choose for its armor.",
        Skill, ("armor ability",), "summary charge_cost", by.hero_class),
    Hub("cleric-spells", "Cleric spells", "What the tome casts, and what unlocks each spell.",
        Skill, ("spell",), "summary charge_cost talent subclass"),
    Hub("skins", "Skins", "Every class in every series, and how each starts.",
        Skin, (), "hp strength accuracy dexterity magic_power hero_class series",
        by.hero_class, ("skin gallery",)),
    Hub("floors", "Floors", "Every floor, region by region.",
        Floor, (), "summary", by.floor_region),
)
# fmt: on


def members(library: Library, edition: str, hub: Hub, basis: Basis = "docs") -> list[AnyEntry]:
    return library.once(
        ("hub", edition, hub.slug, basis),
        lambda: list(filter(hub.holds, library.records(edition, hub.kind, basis).values())),
    )


def hubs(library: Library, edition: str) -> dict[str, Hub]:
    """Those that the edition has records for, by slug."""
    return library.once(
        ("hubs", edition), lambda: {hub.slug: hub for hub in HUBS if members(library, edition, hub)}
    )


def grouped(library: Library, edition: str, hub: Hub, basis: Basis) -> list[tuple[str, AnyEntry]]:
    """Its rows in order, each with the title of its group. A record may be in several."""

    def rows() -> list[tuple[str, AnyEntry]]:
        placed = [(g, e) for e in members(library, edition, hub, basis) for g in hub.groups(e)]
        titled = len({group.title for group, _ in placed}) > 1
        placed.sort(key=lambda pair: pair[0])
        return [(group.title if titled else "", entry) for group, entry in placed]

    return library.once(("hub rows", edition, hub.slug, basis), rows)


def hub_of(entry: AnyEntry) -> Hub | None:
    """The narrowest one that lists it."""
    holding = (hub for hub in HUBS if hub.holds(entry))
    return min(holding, key=lambda hub: len(hub.values) or len(HUBS), default=None)
