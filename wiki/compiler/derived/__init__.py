"""Values that follow from other facts. They are worked out once and stored in data.db."""

from wiki.compiler.derived import enemies, floors, heroes
from wiki.models.entries import Catalog

# Each may read what those before it filled in.
_STEPS = (floors.derive, enemies.derive, heroes.derive)


def derive(catalog: Catalog) -> None:
    for step in _STEPS:
        step(catalog)
