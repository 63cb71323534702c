"""Editions that follow their parent: what is not declared for one is taken from the one before."""

import tomllib
from collections.abc import Container
from pathlib import Path

# Lets `rules.run` know the almanac's own editions without a database.
PARENTS_FILE = Path(__file__).with_name("parents.toml")

_PARENTS: dict[str, str] = tomllib.loads(PARENTS_FILE.read_text(encoding="utf-8"))


def follow(edition: str, parent: str) -> None:
    """Gives an edition the rules, the ruleset and the modifiers that it does not declare."""
    if edition in lineage(parent):
        raise ValueError(f"{edition} cannot follow {parent}, which follows it")
    _PARENTS[edition] = parent


def followers() -> list[str]:
    return list(_PARENTS)


def lineage(edition: str) -> list[str]:
    """The edition, then each one that it follows."""
    line = [edition]
    while line[-1] in _PARENTS:
        line.append(_PARENTS[line[-1]])
    return line


def nearest(edition: str, declared: Container[str]) -> str:
    """The first of its lineage that something is declared for, or else the edition itself."""
    return next((each for each in lineage(edition) if each in declared), edition)
