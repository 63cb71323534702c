"""What people ask about a thing, and where a record holds the answer."""

from dataclasses import dataclass

from wiki.queries.search.words import stem


@dataclass(frozen=True)
class Topic:
    """Each field is a list of words. A field or section that is asked for by name needs none."""

    cues: str
    # The fields and sections that answer it, the best first.
    parts: str
    # The kinds that it is asked of. They lead when a name is shared.
    kinds: str = ""
    # What to call it when a record of the first of those kinds has none.
    missing: str = ""
    # Whether a calculator that takes the record has more to say.
    calculated: bool = False


_SOURCES = (
    "dropped-by comes-from found-in found-on guaranteed-in sold-by given-by reward-of made-from"
)
_FIGHTERS = "mobs items skins classes"

TACTICS = Topic(
    "beat kill defeat fight counter tactic strategy strat tip guide survive deal handle dying die"
    " avoid advice help win cheese solve play build",
    "counters solutions tips phases notes",
    "mobs rooms classes subclasses skins traps floors quests",
    "tactics",
)
COMPARISON = Topic("vs versus compare comparison better difference between", "")
CALCULATION = Topic("calculator calc calculate formula", "")

# A question's cues are tried in this order, so "where to buy" is about buying.
TOPICS = (
    Topic("drop loot farm", f"drops loot {_SOURCES}", "mobs items rooms regions", "drops"),
    Topic("buy sell sold", "sold-by stock value", "items npcs"),
    Topic("price cost value", "value charge_cost energy sold-by", "items skills", calculated=True),
    Topic("make craft recipe ingredient cook", "made-from ingredients", "items", "recipe"),
    Topic("cure rid stop", "cured-by prevented-by cures", "effects"),
    Topic("reward", "rewards options gifts reward-of quests", "quests npcs"),
    Topic("start gear kit loadout", "starting-items who-starts-with-this", "classes skins"),
    Topic("weakness weak immune immunity resist resistance resistant", "defenses", "mobs"),
    Topic("hp health hitpoints", "hp", "mobs skins classes"),
    Topic("strength str requirement require req", "strength", "items skins classes"),
    Topic("max biggest hard hardest", "max_hit max_upgrade damage_min", _FIGHTERS),
    Topic("damage dmg hit", "damage_min max_hit", _FIGHTERS, calculated=True),
    Topic("armor defense defence block dr", "block_min armor_min", _FIGHTERS),
    Topic("evasion dodge", "evasion dexterity evasion_factor", _FIGHTERS),
    Topic("accuracy", "accuracy", _FIGHTERS),
    Topic("xp exp", "exp", "mobs"),
    Topic("speed fast", "speed delay attack_speed", _FIGHTERS),
    Topic("duration long", "turns", "effects"),
    Topic("phase stage", "phases stages", "mobs"),
    Topic("chance rate odds", "proc_chance variant_chance", calculated=True),
    TACTICS,
    Topic(
        "where find found location locate spawn get obtain floor appear unlock",
        f"spawns appearances route entrances regions floors {_SOURCES}",
        "mobs npcs items floors rooms traps regions quests classes subclasses skins",
    ),
    Topic("work mechanic", "", "mechanics"),
    Topic("stat effect best strongest top pick choose", ""),
    COMPARISON,
    CALCULATION,
)
CUES = {stem(cue): topic for topic in TOPICS for cue in topic.cues.split()}

# Kinds that a category can be asked for within: "sewers enemies", "mage talents".
GROUPING_KINDS = ("regions", "classes", "series")
