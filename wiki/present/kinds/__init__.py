"""How each kind is shown. One that is not listed here needs nothing of its own."""

from functools import lru_cache
from typing import Any

from wiki.models import KINDS
from wiki.models.base import Record
from wiki.models.creatures import Mob, Npc
from wiki.models.dungeon import Floor, Region
from wiki.models.effects import Challenge, Mechanic
from wiki.models.heroes import HeroClass, Skin, Talent
from wiki.models.items import Item
from wiki.models.recipes import Recipe
from wiki.models.shapes import Kind
from wiki.present.kinds.floors import FloorPresenter
from wiki.present.kinds.guides import GuidePresenter
from wiki.present.kinds.heroes import HeroPresenter, SkinPresenter, TalentPresenter
from wiki.present.kinds.items import ItemPresenter
from wiki.present.kinds.mobs import MobPresenter
from wiki.present.kinds.npcs import NpcPresenter
from wiki.present.kinds.plain import Presenter
from wiki.present.kinds.recipes import RecipePresenter

_SPECIAL: dict[type[Record], type[Presenter[Any]]] = {
    Challenge: GuidePresenter,
    Mechanic: GuidePresenter,
    Region: GuidePresenter,
    Floor: FloorPresenter,
    HeroClass: HeroPresenter,
    Item: ItemPresenter,
    Mob: MobPresenter,
    Npc: NpcPresenter,
    Recipe: RecipePresenter,
    Talent: TalentPresenter,
    Skin: SkinPresenter,
}


def presenter(kind: Kind, depth: int | None = None) -> Presenter[Any]:
    """With a `depth`, it shows the numbers of that floor, for a kind in which they vary."""
    return _presenter(kind.name, depth if kind.model.floor_filters else None)


@lru_cache(maxsize=256)
def _presenter(name: str, depth: int | None) -> Presenter[Any]:
    return _SPECIAL.get(KINDS[name].model, Presenter)(KINDS[name], depth)
