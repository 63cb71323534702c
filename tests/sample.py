"""A tiny invented game, in two versions."""

EDITION = """\
game = "toy"
game_name = "Toy Dungeon"
short_name = "Toy"
version = "{version}"
coverage = "A cellar."
repository = "https://example.org/toy"
commit = "0123456789012345678901234567890123456789"
code_root = "src"
covers = ["mobs", "floors"]
"""

FILES = {
    "toy-1/edition.toml": EDITION.format(version=1)
    + '[documents.manual]\ntitle = "Manual"\npublisher = "Toy"\nurl = "https://example.org/m"\n',
    "toy-1/floors/1.md": """+++
name = "Floor 1"
summary = "The cellar."
sources = ["manual#Floors"]
depth = 1
+++
""",
    "toy-1/items/cooks-knife.md": """+++
name = "Cook's Knife"
summary = "A short blade."
sources = ["manual#Items"]
category = "melee weapon"
tier = 1
+++
""",
    "toy-1/mobs/moth.md": """+++
name = "Moth"
summary = "It eats the cook's coat."
aliases = ["Miller"]
sources = ["manual#Moth"]
hp = 6
speed = 1.5
spawns = [{ floor = "1" }]
drops = [{ item = "cooks-knife", chance = 0.5 }]

[code]
source = "code:Moth.java#init"
speed = 2
drops = [{ item = "cooks-knife", chance = 0.25 }]
+++
Swat it with the [[items/cooks-knife|cook's knife]].
""",
    "toy-1/mobs/slug.md": """+++
name = "Slug"
summary = "Slow."
sources = ["code:Slug.java"]
hp = 9
+++
""",
    "toy-2/edition.toml": EDITION.format(version=2) + 'parent = "toy-1"\n',
    "toy-2/floors/1.md": '+++\ninherits = true\nsources = ["code:Cellar.java"]\n+++\n',
    "toy-2/mobs/moth.md": """+++
inherits = true
sources = ["code:Moth.java"]
hp = 8
unset = ["drops"]
+++
""",
}
MOTH = "toy-1/mobs/moth.md"


def write_sample(root):
    for name, text in FILES.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    return root


def edit(root, name, old, new):
    text = (root / name).read_text(encoding="utf-8")
    assert old in text
    (root / name).write_text(text.replace(old, new, 1), encoding="utf-8")
