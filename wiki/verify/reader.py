"""Finds each record's class, and reads it in the way that its kind needs."""

from collections.abc import Callable
from functools import cached_property, partial

from wiki.compiler.records import Compiled
from wiki.models.base import Facts
from wiki.models.sources import CODE, split_citation
from wiki.verify.comparison import CLASS_FIELD
from wiki.verify.games import ARMOR, ITEM, MOB, RECIPE, WEAPON, Game
from wiki.verify.goods import read_goods
from wiki.verify.items import CATEGORIES, read_item
from wiki.verify.java.classes import JavaClass, Sources
from wiki.verify.java.machine import Unfollowable
from wiki.verify.java.values import Unknown
from wiki.verify.mobs import ATTACK_FIELDS, read_mob
from wiki.verify.readings import Reading, Readings
from wiki.verify.recipes import POT_SLOTS, read_recipe
from wiki.verify.talents import TALENT, TalentTrees


def code_facts(record: Compiled) -> Facts:
    return record.readings["code"]


class Reader:
    def __init__(self, game: Game, sources: Sources, records: list[Compiled]) -> None:
        self._game = game
        self._sources = sources
        self._item_classes = {
            record.slug: code_facts(record)[CLASS_FIELD]
            for record in records
            if record.kind.name == "items"
        }

    def read(self, record: Compiled) -> Readings | None:
        """None if the checkout has no such class."""
        path = code_facts(record)[CLASS_FIELD]
        if record.kind.name == "talents":
            holder, _, name = path.rpartition(".")
            return self._trees.read(name) if holder == TALENT and self._trees else None
        cls = self._sources.find(path)
        read = {"mobs": self._mob, "items": self._item, "recipes": self._recipe}[record.kind.name]
        return read(cls, record) if cls else None

    @cached_property
    def _trees(self) -> TalentTrees | None:
        enum = self._sources.find(TALENT)
        return TalentTrees(enum, self._game) if enum else None

    def _mob(self, cls: JavaClass, record: Compiled) -> Readings:
        skipped = () if code_facts(record)["attacks"] else ATTACK_FIELDS
        readings = self._attempt(read_mob, cls, MOB)
        return {name: reading for name, reading in readings.items() if name not in skipped}

    def _item(self, cls: JavaClass, record: Compiled) -> Readings:
        # A plant is an item to the almanac, but not to the game.
        readings = self._goods(cls, record) if cls.descends_from(ITEM) else {}
        if code_facts(record)["category"] in CATEGORIES:
            return self._attempt(read_item, cls, WEAPON, ARMOR) | readings
        return readings

    def _goods(self, cls: JavaClass, record: Compiled) -> Readings:
        """A record of a whole family may cite one member for a value, which is then read there."""
        readings = self._attempt(read_goods, cls, ITEM)
        for citation, names in record.header.read_from.items():
            source, place = split_citation(citation)
            path = place.partition(".java")[0].replace("/", ".")
            member = self._sources.find(path) if source == CODE else None
            if member and cls in member.lineage[1:]:
                own = self._attempt(read_goods, member, ITEM)
                readings |= {name: own[name] for name in names if name in own}
        return readings

    def _recipe(self, cls: JavaClass, record: Compiled) -> Readings:
        ingredients = [
            self._sources.find(self._item_classes.get(row["item"], ""))
            for row in code_facts(record)["ingredients"]
            for _ in range(min(row["quantity"], POT_SLOTS))
        ]
        return self._attempt(partial(read_recipe, ingredients=ingredients), cls, RECIPE)

    def _attempt(
        self, read: Callable[[JavaClass, Game], Readings], cls: JavaClass, *bases: str
    ) -> Readings:
        try:
            if cls.descends_from(*bases):
                return read(cls, self._game)
            reason = f"{cls.name} is not a kind of {' or '.join(bases)}"
        except Unfollowable as error:
            reason = str(error)
        except RecursionError:
            reason = "its code nests too deeply"
        return {"stats": Reading(Unknown(reason), cls.file.name)}
