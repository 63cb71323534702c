from pathlib import Path

from wiki.verify import ordinary, spawning


def test_every_assumption_is_documented():
    guide = (Path(__file__).parents[2] / "docs" / "verify.md").read_text(encoding="utf-8")
    names = [
        *ordinary.ANSWERS,
        *ordinary.CALM_FIELDS,
        *ordinary.SETTLED_FIELDS,
        *ordinary.LATER_EVENTS,
        *ordinary.MADE_ENCHANTED,
        *spawning.LEVEL_SETTERS,
        ordinary.STEP_COUNTER,
    ]
    assert [name for name in names if f"`{name}`" not in guide] == []
