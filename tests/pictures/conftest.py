"""A tiny invented game, whose sprites are squares of one color."""

import pytest
from PIL import Image
from typer.testing import CliRunner

from tests.sample import edit
from wiki import compiler
from wiki.cli import app as command

JAVA = {
    "Assets": """class Assets { static final String ITEMS = "things.png", MOTH = "moth.png",
        COOK = "cook.png", CONS_ICONS = "marks.png"; }""",
    "ItemSpriteSheet": """class ItemSpriteSheet { static final int ROW = xy(1, 2);
        static final int KNIFE = ROW + 1, FLASK = 1;
        static int xy(int x, int y) { x -= 1; y -= 1; return x + 2 * y; } }""",
    "Item": "class Item { int image = 0; }",
    "Knife": "class Knife extends Item { { image = ItemSpriteSheet.KNIFE; } }",
    "Potion": "class Potion extends Item { static int[] looks = { ItemSpriteSheet.FLASK }; }",
    "Broth": "class Broth extends Potion { { initials = 1; } }",
    "Mob": "class Mob {}",
    "Moth": "class Moth extends Mob { { spriteClass = MothSprite.Pale.class; } }",
    "Slug": "class Slug extends Mob {}",
    "MothSprite": """abstract class MothSprite {
        MothSprite() {
            int c = offset();
            texture(Assets.MOTH);
            TextureFilm film = new TextureFilm(texture, 10, 8);
            idle.frames(film, c + 1, c);
        }
        static class Pale extends MothSprite { int offset() { return 2; } } }""",
    "actors/hero/Hero": "class Hero { int useskin() { return naked ? 0 : 3 - Dungeon.skins; } }",
}
# Each sheet's size, and the color of the one right frame on it. The rest is grey.
SHEETS = {
    "things.png": ((32, 32), {(16, 16, 32, 32): "red", (16, 0, 32, 16): "blue"}),
    "marks.png": ((14, 14), {(7, 0, 14, 7): "yellow"}),
    "moth.png": ((25, 16), {(10, 8, 20, 16): "white"}),
    "cook.png": ((24, 60), {(0, 30, 12, 45): "lime"}),
}
RECORDS = {
    "items/broth": 'category = "potion"\ngame_class = "Broth"',
    "classes/cook": "",
    "series/feast": "position = 2",
    "skins/baker": 'hero_class = "cook"\nseries = "feast"',
}


@pytest.fixture
def checkout(tmp_path):
    root = tmp_path / "game"
    for name, text in JAVA.items():
        file = root / "src" / f"{name}.java"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
    (root / "assets").mkdir()
    for name, (size, frames) in SHEETS.items():
        sheet = Image.new("RGBA", size, "grey")
        for box, color in frames.items():
            sheet.paste(color, box)
        sheet.save(root / "assets" / name)
    return root


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("ALMANAC_PICTURES", str(tmp_path / "pictures"))
    # No test can reach another machine.
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "file")
    return tmp_path / "pictures"


@pytest.fixture
def cut(content, folder, tmp_path):
    """Runs the command on the sample content, as a game that is written like SPS."""
    for edition in ("toy-1", "toy-2"):
        edit(content, f"{edition}/edition.toml", 'game = "toy"', 'game = "sps"')
    edit(content, "toy-1/items/cooks-knife.md", "tier = 1", 'tier = 1\ngame_class = "Knife"')
    for name, facts in RECORDS.items():
        file = content / "toy-1" / f"{name}.md"
        file.parent.mkdir(exist_ok=True)
        words = f'name = "{file.stem}"\nsummary = "Made up."\nsources = ["manual#All"]'
        file.write_text(f"+++\n{words}\n{facts}\n+++\n")

    def run(*arguments):
        compiler.build(content, tmp_path / "cut.db")
        line = ["pictures", *map(str, arguments), "--db", str(tmp_path / "cut.db")]
        return CliRunner().invoke(command, line)

    return run
