"""The ways in which a hub divides its records. Each gives the groups that one record is in."""

from typing import NamedTuple

from wiki.models.creatures import Mob
from wiki.models.dungeon import Floor, Region
from wiki.models.effects import Effect
from wiki.models.entries import AnyEntry, Entry
from wiki.models.heroes import HeroClass, Skill, Skin, Talent
from wiki.models.items import Item
from wiki.models.recipes import Recipe

_LAST = 1000
_MOST_HOME_REGIONS = 3
_PLURALS = {
    "ammo": "Ammo",
    "armor": "Armor",
    "food": "Food",
    "neutral": "Neutral effects",
    "other": "Others",
}


class Group(NamedTuple):
    place: int
    title: str
    # The record's place within the group. Records that tie keep their usual order.
    within: int = 0


def nothing(entry: AnyEntry) -> list[Group]:
    return [Group(0, "")]


def category(entry: AnyEntry) -> list[Group]:
    name = entry.facts["category"]
    place = entry.kind.columns["category"].choices.index(name)
    return [Group(place, _PLURALS.get(name, f"{name.capitalize()}s"))]


def tier(item: Entry[Item]) -> list[Group]:
    number = item.record.tier
    return [Group(number, f"Tier {number}") if number else Group(_LAST, "Others")]


def owner(item: Entry[Item]) -> list[Group]:
    if item.record.tier:
        return [Group(0, "Ordinary armor", item.record.tier)]
    return [Group(1, "Class armor") if item.record.hero_class else Group(_LAST, "Others")]


def exotic(item: Entry[Item]) -> list[Group]:
    (group,) = category(item)
    if item.record.variant_of:
        return [Group(2 * group.place + 1, f"Exotic {group.title.lower()}")]
    return [Group(2 * group.place, group.title)]


def product(recipe: Entry[Recipe]) -> list[Group]:
    made = recipe.record.output
    return category(recipe.peer(Item, made)) if made else [Group(_LAST, "The result varies")]


def rarity(effect: Entry[Effect]) -> list[Group]:
    name = effect.record.rarity
    if name is None:
        return [Group(_LAST, "Others")]
    return [Group(effect.kind.columns["rarity"].choices.index(name), name.capitalize())]


def hero_class(entry: Entry[Skill] | Entry[Skin] | Entry[Talent]) -> list[Group]:
    if not entry.record.hero_class:
        return [Group(_LAST, "Any class")]
    hero = entry.peer(HeroClass, entry.record.hero_class)
    return [Group(hero.record.position or 0, hero.name)]


def rank(mob: Entry[Mob]) -> list[Group]:
    depth = min(mob.record.usual_depths, default=_LAST)
    return [
        Group(0, "Bosses", depth) if mob.record.role == "boss" else Group(1, "Minibosses", depth)
    ]


def floor_region(floor: Entry[Floor]) -> list[Group]:
    if not floor.record.region:
        return [Group(_LAST, "Elsewhere")]
    home = floor.peer(Region, floor.record.region)
    return [Group(home.record.position or 0, home.name)]


def region(mob: Entry[Mob]) -> list[Group]:
    """In each region the ordinary enemies come first, by the floor on which they first appear."""
    first_depths: dict[str, int] = {}
    for depth in mob.record.usual_depths:
        if slug := mob.peer(Floor, str(depth)).record.region:
            first_depths.setdefault(slug, depth)
    if not first_depths:
        return [Group(_LAST, "Summoned or elsewhere")]
    if len(first_depths) > _MOST_HOME_REGIONS:
        return [Group(_LAST - 1, "All over the dungeon")]
    role = mob.kind.columns["role"].choices.index(mob.record.role)
    regions = {mob.peer(Region, slug): depth for slug, depth in first_depths.items()}
    return [
        Group(home.record.position or 0, home.name, role * _LAST + depth)
        for home, depth in regions.items()
    ]
