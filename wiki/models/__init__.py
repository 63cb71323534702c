"""The kinds of record. To add one, declare it in a subject's module and list it here."""

from wiki.models.creatures import Mob, Npc
from wiki.models.dungeon import Floor, Quest, Region
from wiki.models.effects import Effect, Mechanic, Weather
from wiki.models.heroes import HeroClass, Series, Skill, Skin, Stat, Subclass
from wiki.models.items import Item
from wiki.models.shapes import Kind, shape_of

KINDS: dict[str, Kind] = {
    model.kind: shape_of(model)
    for model in (
        HeroClass,
        Subclass,
        Series,
        Skin,
        Skill,
        Stat,
        Item,
        Effect,
        Mob,
        Npc,
        Quest,
        Region,
        Floor,
        Weather,
        Mechanic,
    )
}
