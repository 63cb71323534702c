"""A hero's build, and how an enemy is met, in a few words."""

from rules.engine import Flag, Picks
from wiki.calculate import Calculator, Inputs
from wiki.hero import hero_inputs

_CLASS = ("hero_class", "skin", "subclass")
_NUMBERS = {"level": "level {}", "strength": "strength {}", "hp": "{} HP"}
_CIRCUMSTANCES = {"depth": "on floor {}", "mob_level": "at its level {}", "gold": "with {} gold"}
_EMPTY_SLOTS = {"weapon": "unarmed", "armor": "no armor"}


def build_phrases(calculator: Calculator, inputs: Inputs) -> dict[str, str]:
    """By input. An item's phrase holds its upgrade and its curse."""
    phrases = {}
    for name in sorted(hero_inputs(calculator.edition), key=lambda name: name not in _CLASS):
        spec = calculator.rule.inputs.get(name)
        if spec is None or name.endswith(("_upgrade", "_cursed")):
            continue
        value = inputs.get(name, spec.default)
        if not value:
            phrase = _EMPTY_SLOTS.get(name, "")
        elif isinstance(spec.control, Picks):
            records = calculator.library.records(calculator.edition, spec.control.kind)
            listed = spec.control.split(name, str(value))
            phrase = ", ".join(
                f"{records[slug].name} {n or ''}".strip() for slug, n in listed if n != 0
            )
        elif pick := calculator.picks.get(name):
            phrase = calculator.library.records(calculator.edition, pick.kind)[str(value)].name
            if f"{name}_upgrade" in calculator.rule.inputs:
                phrase += f" +{inputs.get(f'{name}_upgrade', 0)}"
            if inputs.get(f"{name}_cursed"):
                phrase = f"cursed {phrase}"
        elif isinstance(spec.control, Flag):
            phrase = "just waited" if name == "waited" else spec.control.label
        else:
            phrase = _NUMBERS.get(name, f"{spec.control.label.lower()}: {{}}").format(value)
        if phrase:
            phrases[name] = phrase
    return phrases


def build_summary(calculator: Calculator, inputs: Inputs) -> str:
    return ", ".join(build_phrases(calculator, inputs).values())


def circumstance_phrases(circumstances: Inputs) -> list[str]:
    return [_CIRCUMSTANCES[name].format(value) for name, value in circumstances.items()]
