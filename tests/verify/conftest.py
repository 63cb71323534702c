"""Two toy games, written for these tests in the manner of the real ones."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pytest

from wiki.verify.command import run
from wiki.verify.games import GAMES, MOB
from wiki.verify.items import read_item
from wiki.verify.java.classes import Sources
from wiki.verify.java.values import Unknown
from wiki.verify.mobs import read_mob

CHAR = """class Char {
    int HP, HT, pos;
    float baseSpeed = 1;
    boolean flying;
    HashSet<Property> properties = new HashSet<>();
    enum Property { BOSS, UNDEAD, IMMOVABLE }
    enum Alignment { ENEMY, NEUTRAL }
    Alignment alignment;
    HashSet<Property> properties() { return new HashSet<>(properties); }
    int ACCURACY(Char target) { return 0; }
    Buff buff(Class type) { return buffs.get(type); }
    int damageRoll() { return 1; }
    int drRoll() { return 0; }
    float speed() { return buff(Slow.class) == null ? baseSpeed : 0.1f; }
}"""
COMMON = [
    CHAR,
    """class Mob extends Char {
        int EVASION, EXP = 1, maxLvl = 30;
        int EVASION(Char enemy) { return EVASION; }
        float attackDelay() { return 1; }
    }""",
    "class Dungeon { static int depth, gold, seed; static Hero hero; static Level level; }",
    "class Statistics { static int batsKilled; }",
    """class Item {
        int level, quantity = 1;
        boolean levelKnown;
        boolean isUpgradable() { return true; }
        boolean isKnown() { return handler.isKnown(this); }
        Item quantity(int value) { quantity = value; return this; }
        int value() { return 0; }
        int price() { return 0; }
        int energyVal() { return 0; }
    }""",
    "class Food extends Item { float energy = 300; }",
    "class Wand extends Item { int chargesPerCast() { return Dungeon.seed; } }",
    "class MissileWeapon extends Weapon {}",
]
GEAR = {
    "shattered": [
        """class Weapon extends Item {
            int tier, RCH = 1;
            float ACC = 1, DLY = 1;
            int min(int lvl) { return tier + lvl; }
            int max(int lvl) { return 10 + lvl; }
            int STRReq(int lvl) { return 9 + tier - lvl; }
            int damageRoll(Char owner) { return Random.NormalIntRange(min(level), max(level)); }
            float accuracyFactor(Char owner) { return ACC; }
            float delayFactor(Char owner) { return DLY; }
            int reachFactor(Char owner) { return RCH; }
            int defenseFactor(Char owner) { return 0; }
        }""",
        """class Armor extends Item {
            int tier;
            Armor(int tier) { this.tier = tier; }
            int STRReq(int lvl) { return 9 + tier; }
            int DRMin() { return level; }
            int DRMax() { return tier * (3 + level); }
        }""",
    ],
    "sps": [
        """class Weapon extends Item {
            int MIN = 1, MAX = 5, STR = 10, RCH = 1;
            float ACU = 1, DLY = 1;
            Item upgrade() { return upgrade(false); }
            Item upgrade(int times) { MAX = -1; return this; }
            Item upgrade(boolean enchant) { MIN++; MAX += 2; return this; }
            int damageRoll(Hero hero) { return Random.NormalIntRange(MIN, MAX) + hero.STR() - STR; }
            float acuracyFactor(Hero hero) { return ACU; }
            float speedFactor(Hero hero) { return DLY; }
            int reachFactor(Hero hero) { return RCH; }
        }""",
        """class Armor extends Item {
            int MIN = 2, MAX = 6, STR = 11;
            Item upgrade() { MAX += 3; return this; }
            int drRoll(Hero hero) { return Random.NormalIntRange(MIN, MAX); }
            float dexterityFactor(Hero hero) { return 1.4f; }
            float stealthFactor(Hero hero) { return -0.5f; }
            int energyFactor(Hero hero) { return 3; }
        }""",
    ],
}
EDITION = """game = "{game}"
game_name = "Toy {game}"
short_name = "Toy"
version = "1"
coverage = "Toys."
repository = "https://example.org/{game}"
commit = "{commit}"
code_root = "{game}"
covers = ["mobs", "items"]
{parent}
[documents.guide]
title = "Guide"
publisher = "Us"
url = "https://example.org/"
"""


@dataclass
class Toy:
    """A checkout of one toy game, and content for editions 1 and 2 of it."""

    game: str
    checkout: Path
    content: Path

    def java(self, *classes: str, package: str = "") -> None:
        """Every file sees the classes of the main package."""
        names = GAMES[self.game]
        folder = (self.checkout / self.game).joinpath(*package.split("."))
        folder.mkdir(parents=True, exist_ok=True)
        head = f"package {names.package}.{package}; import {names.package}.*;"
        for source in classes:
            name = re.search(r"(?:class|enum) (\w+)", source)[1]
            text = source.replace("ACCURACY", names.mob_accuracy)
            text = text.replace("EVASION", names.mob_evasion)
            (folder / f"{name}.java").write_text(
                f"{head}\n{text}" if package else f"package {names.package};\n{text}"
            )

    def sources(self) -> Sources:
        return Sources(self.checkout / self.game, GAMES[self.game].package)

    def read(self, path: str) -> dict[str, Any]:
        """The class's values, with "?" for those that cannot be read."""
        cls = self.sources().find(path)
        assert cls
        readings = (read_mob if cls.descends_from(MOB) else read_item)(cls, GAMES[self.game])
        return {n: "?" if isinstance(r.value, Unknown) else r.value for n, r in readings.items()}

    def mob(self, body: str) -> dict[str, Any]:
        self.java(f"class Imp extends Mob {{ {body} }}")
        return self.read("Imp")

    def record(self, front: str, version: int = 1, file: str = "mobs/imp.md") -> Path:
        path = self.content / f"{self.game}-{version}" / file
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"+++\n{front}+++\nProse stays.\n")
        return path

    def entry(self, file: str, game_class: str, front: str = "") -> Path:
        """A record of edition 1, named after its file."""
        name = Path(file).name
        head = f'name = "{name}"\nsummary = "A toy."\nsources = ["code:Item.java"]\n'
        if file.startswith("items/") and "category" not in front:
            head += 'category = "other"\n'
        return self.record(f'{head}game_class = "{game_class}"\n{front}\n', file=f"{file}.md")

    def verify(self, write: bool = False, version: int = 1) -> int:
        return run(f"{self.game}-{version}", self.checkout, self.content, write)


def _toy(game: str, folder: Path) -> Toy:
    toy = Toy(game, folder / f"{game}-checkout", folder / "content")
    (toy.checkout / game).mkdir(parents=True)
    toy.java(*COMMON, *GEAR[game])
    for version, parent in ((1, ""), (2, f'parent = "{game}-1"')):
        edition = toy.content / f"{game}-{version}"
        edition.mkdir(parents=True)
        text = EDITION.format(game=game, parent=parent, commit="a" * 40)
        (edition / "edition.toml").write_text(text)
    return toy


@pytest.fixture
def shattered(tmp_path: Path) -> Toy:
    return _toy("shattered", tmp_path)


@pytest.fixture
def sps(tmp_path: Path) -> Toy:
    return _toy("sps", tmp_path)
