"""Reads the game's own lists of what it holds. A list that a version lacks is left out."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from wiki.verify.errors import VerifyError
from wiki.verify.games import Game
from wiki.verify.goods import table_machine
from wiki.verify.java import containers
from wiki.verify.java.classes import JavaClass, Sources
from wiki.verify.java.machine import Unfollowable
from wiki.verify.java.values import Instance, Unknown, Value
from wiki.verify.talents import ARMOR_ABILITY, HERO_CLASS, SUBCLASS, TALENT, TalentTrees


@dataclass
class Catalog:
    """Each list holds paths as `game_class` spells them."""

    lists: dict[str, list[str]] = field(default_factory=dict)
    unreadable: dict[str, str] = field(default_factory=dict)

    def paths(self) -> set[str]:
        return {path for paths in self.lists.values() for path in paths}


def _paths(listing: Value) -> Iterator[str]:
    """Of a list of classes, or of objects."""
    members = containers.members(listing)
    for member in [members] if isinstance(members, Unknown) else members:
        cls = member.cls if isinstance(member, Instance) else member
        if not isinstance(cls, JavaClass):
            raise Unfollowable(cls.reason if isinstance(cls, Unknown) else "it lists no classes")
        yield cls.path


def _journal(method: str, enum: JavaClass, game: Game) -> list[str]:
    machine = table_machine(game, enum.file.sources)
    pages = [machine.call(machine.constant(enum, name), method, []) for name in enum.constants]
    return [path for page in pages for path in _paths(page)]


def _constants(enum: JavaClass, _: Game) -> list[str]:
    return [f"{enum.path}.{name}" for name in enum.constants if name != "NONE"]


def _talents(enum: JavaClass, game: Game) -> list[str]:
    trees = TalentTrees(enum, game)
    if trees.doubt:
        raise Unfollowable(trees.doubt.reason)
    return [f"{enum.path}.{name}" for name in trees.tiers]


def _spells(base: JavaClass, game: Game) -> list[str]:
    return list(_paths(table_machine(game, base.file.sources).call(base, "getAllSpells", [])))


def _challenges(holder: JavaClass, _: Game) -> list[str]:
    masks = holder.fields.get("MASKS")
    if masks is None or masks.initial is None:
        raise Unfollowable(f"{holder.name} has no MASKS")
    return [f"{holder.path}.{name.text}" for name in masks.initial.find("identifier")]


def _heirs(base: JavaClass, _: Game) -> list[str]:
    return [cls.path for cls in base.concrete_heirs()]


# Each list's title, the class that it is read from, and how.
_LISTS: tuple[tuple[str, str, Callable[[JavaClass, Game], list[str]]], ...] = (
    ("journal", "journal.Catalog", partial(_journal, "items")),
    ("bestiary", "journal.Bestiary", partial(_journal, "entities")),
    ("classes", HERO_CLASS, _constants),
    ("subclasses", SUBCLASS, _constants),
    ("talents", TALENT, _talents),
    ("armor abilities", ARMOR_ABILITY, _heirs),
    ("spells", "actors.hero.spells.ClericSpell", _spells),
    ("challenges", "Challenges", _challenges),
    ("champions", "actors.buffs.ChampionEnemy", _heirs),
    ("special rooms", "levels.rooms.special.SpecialRoom", _heirs),
    ("secret rooms", "levels.rooms.secret.SecretRoom", _heirs),
)


def read_catalog(game: Game, sources: Sources) -> Catalog:
    catalog = Catalog()
    for title, path, read in _LISTS if game.has_catalog else ():
        try:
            if cls := sources.find(path):
                catalog.lists[title] = read(cls, game)
        except (Unfollowable, VerifyError) as error:
            catalog.unreadable[title] = str(error)
    return catalog
