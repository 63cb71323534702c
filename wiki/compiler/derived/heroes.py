"""What skins take from their class, and which of them start away from a stat's default."""

from operator import itemgetter

from wiki.models.entries import Catalog
from wiki.models.heroes import HeroClass, Skin, Stat


def derive(catalog: Catalog) -> None:
    skins = catalog.of(Skin).values()
    for skin in skins:
        if skin.record.hp is not None:
            hero_class = skin.peer(HeroClass, skin.record.hero_class)
            shared = [name for name, column in skin.kind.columns.items() if column.from_class]
            skin.fill({name: hero_class.facts[name] for name in shared if skin.facts[name] is None})
    for stat in catalog.of(Stat).values():
        if field := stat.record.skin_field:
            exceptions = [
                {"skin": skin.slug, "value": skin.facts[field]}
                for skin in skins
                if skin.facts[field] not in (None, stat.record.default)
            ]
            stat.fill({"exceptions": sorted(exceptions, key=itemgetter("value", "skin"))})
