"""How each kind is shown. One that is not listed here needs nothing of its own."""

from typing import Any

from wiki.models import KINDS
from wiki.models.base import Record
from wiki.models.creatures import Mob
from wiki.models.dungeon import Floor
from wiki.models.heroes import HeroClass, Skin
from wiki.models.items import Item
from wiki.models.shapes import Kind
from wiki.present.kinds.floors import FloorPresenter
from wiki.present.kinds.heroes import HeroPresenter, SkinPresenter
from wiki.present.kinds.items import ItemPresenter
from wiki.present.kinds.mobs import MobPresenter
from wiki.present.kinds.plain import Presenter

_SPECIAL: dict[type[Record], type[Presenter[Any]]] = {
    Floor: FloorPresenter,
    HeroClass: HeroPresenter,
    Item: ItemPresenter,
    Mob: MobPresenter,
    Skin: SkinPresenter,
}
_PRESENTERS = {name: _SPECIAL.get(kind.model, Presenter)(kind) for name, kind in KINDS.items()}


def presenter(kind: Kind) -> Presenter[Any]:
    return _PRESENTERS[kind.name]
