"""The kinds of record. To add one, declare it in a subject's module and list it here."""

from wiki.models.creatures import Mob, Npc
from wiki.models.dungeon import Floor, Quest, Region, Room, Trap
from wiki.models.effects import Challenge, Effect, Mechanic, Weather
from wiki.models.heroes import HeroClass, Series, Skill, Skin, Stat, Subclass, Talent
from wiki.models.items import Item
from wiki.models.recipes import Recipe
from wiki.models.shapes import Kind, shape_of

KINDS: dict[str, Kind] = {
    model.kind: shape_of(model)
    for model in (
        HeroClass,
        Subclass,
        Series,
        Skin,
        Skill,
        Talent,
        Stat,
        Item,
        Recipe,
        Effect,
        Mob,
        Npc,
        Quest,
        Region,
        Floor,
        Room,
        Trap,
        Weather,
        Challenge,
        Mechanic,
    )
}
