"""The pages of an edition that are neither a record, an index nor one calculator."""

from typing import NamedTuple

from rules import rules_for
from wiki.present.hubs import hubs
from wiki.present.overviews import overviews
from wiki.queries.library import Library


class Tool(NamedTuple):
    slug: str
    title: str
    summary: str
    icon: str
    aliases: tuple[str, ...] = ()


_HERO_TOOLS = (
    Tool(
        "hero",
        "My hero",
        "Enter your build once. Every enemy and floor then answers for it.",
        "classes",
        ("build", "loadout", "talent tree", "character planner"),
    ),
    Tool(
        "which-weapon",
        "Which weapon?",
        "Every weapon by your damage a turn, after misses and armor.",
        "items",
        ("best weapon", "dps"),
    ),
    Tool(
        "builds",
        "Compare builds",
        "Two or three builds against one enemy or a floor.",
        "compare",
    ),
    Tool(
        "next-upgrade",
        "Where should my next Scroll of Upgrade go?",
        "Tries it on each piece of your gear, against the floor's enemies.",
        "stats",
        ("upgrade advice", "what to upgrade"),
    ),
)
HERO_TOOLS = {tool.slug: tool for tool in _HERO_TOOLS}


def tools(library: Library, edition: str) -> list[Tool]:
    """Those that the edition has data for. The edition's page, search and the sitemap list them."""
    rules, parent = rules_for(edition), library.editions[edition].parent
    compared = "skins" if library.records(edition, "skins") else "weapons"
    disputes = sum(len(entry.claims) for entry in library.entries(edition))
    offered = (
        (
            "fight" in rules,
            Tool(
                "calculators/fight",
                "Can it kill me?",
                "Your chance to win, and the damage both ways.",
                "mobs",
            ),
        ),
        *(("fight" in rules, tool) for tool in HERO_TOOLS.values()),
        (rules, Tool("compare", "Compare", f"Up to six {compared} side by side.", "compare")),
        (
            rules,
            Tool(
                "calculators",
                "Calculators",
                f"{len(rules)} formulas, with their steps.",
                "calculators",
            ),
        ),
        (
            library.records(edition, "floors"),
            Tool("map", "Map", "Every floor and the way to it.", "floors", ("dungeon map",)),
        ),
        (
            disputes,
            Tool(
                "disputes", "Disputes", f"{disputes} points on which sources disagree.", "disputes"
            ),
        ),
        (
            parent,
            Tool(
                "changes",
                "What changed",
                "Since the edition before this one.",
                "series",
                ("changelog",),
            ),
        ),
    )
    return [tool for available, tool in offered if available]


def edition_pages(library: Library, edition: str) -> list[str]:
    """The path, after the edition's own, of each of its pages but the records."""

    def paths() -> list[str]:
        pages = ["tables", *(kind.name for kind in library.kinds(edition))]
        pages += hubs(library, edition)
        pages += [tool.slug for tool in tools(library, edition)]
        pages += [f"calculators/{slug}" for slug in rules_for(edition)]
        pages += [f"tables/{slug}" for slug in overviews(library, edition)]
        return ["", *(f"/{page}" for page in dict.fromkeys(pages))]

    return library.once(("pages", edition), paths)
