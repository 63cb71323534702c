"""Reads the talent trees, by letting the game's code fill them for every kind of hero."""

from collections import defaultdict
from collections.abc import Iterator

from wiki.verify import fitting
from wiki.verify.games import Game
from wiki.verify.goods import table_machine
from wiki.verify.java.classes import JavaClass, Sources
from wiki.verify.java.containers import Listing, Table
from wiki.verify.java.machine import Machine, Unfollowable
from wiki.verify.java.values import Instance, Unknown
from wiki.verify.readings import Reading, Readings

TALENT = "actors.hero.Talent"
HERO_CLASS = "actors.hero.HeroClass"
SUBCLASS = "actors.hero.HeroSubClass"
ARMOR_ABILITY = "actors.hero.abilities.ArmorAbility"


class TalentTrees:
    def __init__(self, enum: JavaClass, game: Game) -> None:
        self._enum = enum
        self._machine = table_machine(game, enum.file.sources)
        # The tiers in which each talent stands, by its constant's name.
        self.tiers: dict[str, set[int]] = defaultdict(set)
        self.doubt: Unknown | None = None
        try:
            for method, owner in _owners(self._machine, enum.file.sources):
                self._fill(method, owner)
        except Unfollowable as error:
            self.doubt = Unknown(str(error))

    def _fill(self, method: str, owner: Instance) -> None:
        tree = Listing()
        self._machine.call(self._enum, method, [owner, tree])
        if tree.doubt or not self._enum.overloads(method):
            raise Unfollowable(f"{method}() cannot be followed")
        for tier, talents in enumerate(tree.members, 1):
            if not isinstance(talents, Table) or talents.doubt:
                raise Unfollowable(f"tier {tier} of {owner.label} cannot be followed")
            for talent in talents.entries:
                self.tiers[talent.label].add(tier)

    def read(self, name: str) -> Readings | None:
        """None if the game has no such talent."""
        if name not in self._enum.constants:
            return None
        tiers = self.tiers.get(name, set())
        tier = min(tiers) if len(tiers) == 1 else Unknown(f"stands in {len(tiers)} tiers")
        points = self._machine.call(self._machine.constant(self._enum, name), "maxPoints", [])
        return {
            "tier": Reading(self.doubt or tier, self._enum.file.name),
            "max_points": Reading(fitting.constant(points), self._enum.file.name),
        }


def _owners(machine: Machine, sources: Sources) -> Iterator[tuple[str, Instance]]:
    """Each class, subclass and armor ability, with the method that adds its talents."""
    for method, path in (("initClassTalents", HERO_CLASS), ("initSubclassTalents", SUBCLASS)):
        if enum := sources.find(path):
            yield from ((method, machine.constant(enum, name)) for name in enum.constants)
    if base := sources.find(ARMOR_ABILITY):
        yield from (("initArmorTalents", machine.build(cls)) for cls in base.concrete_heirs())
