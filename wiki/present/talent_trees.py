"""A class's talents as the game lays them out: by tier, then by subclass or armor ability."""

from typing import NamedTuple

from wiki.models.entries import Entry
from wiki.models.heroes import HeroClass, Skill, Subclass, Talent


class Branch(NamedTuple):
    # What must be chosen to have these talents, if anything.
    needs: Entry[Subclass] | Entry[Skill] | None
    talents: list[Entry[Talent]]


def _needs(talent: Entry[Talent]) -> Entry[Subclass] | Entry[Skill] | None:
    if talent.record.ability:
        return talent.peer(Skill, talent.record.ability)
    return talent.peer(Subclass, talent.record.subclass) if talent.record.subclass else None


def talent_tree(hero: Entry[HeroClass]) -> dict[int, list[Branch]]:
    """By tier. Talents that every class has are included."""
    talents = hero.catalog.of(Talent).values()
    own = [talent for talent in talents if talent.record.hero_class == hero.slug]
    shared = [talent for talent in talents if talent.record.hero_class is None]
    tiers: dict[int, dict[Entry[Subclass] | Entry[Skill] | None, list[Entry[Talent]]]] = {}
    for talent in own + shared:
        branches = tiers.setdefault(talent.record.tier, {None: []})
        branches.setdefault(_needs(talent), []).append(talent)
    return {
        tier: [Branch(needs, found) for needs, found in tiers[tier].items() if found]
        for tier in sorted(tiers)
    }
