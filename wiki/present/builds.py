"""A hero's build in a few words."""

from rules.engine import Flag
from wiki.calculate import Calculator, Inputs
from wiki.hero import hero_inputs

_NUMBERS = {"level": "level {}", "strength": "strength {}", "hp": "{} HP"}
_EMPTY_SLOTS = {"weapon": "unarmed", "armor": "no armor"}


def build_phrases(calculator: Calculator, inputs: Inputs) -> dict[str, str]:
    """By input. An item's phrase holds its upgrade and its curse."""
    phrases = {}
    for name in hero_inputs(calculator.edition):
        spec = calculator.rule.inputs.get(name)
        if spec is None or name.endswith(("_upgrade", "_cursed")):
            continue
        value = inputs.get(name, spec.default)
        if not value:
            phrase = _EMPTY_SLOTS.get(name, "")
        elif pick := calculator.picks.get(name):
            phrase = calculator.library.records(calculator.edition, pick.kind)[str(value)].name
            if f"{name}_upgrade" in calculator.rule.inputs:
                phrase += f" +{inputs.get(f'{name}_upgrade', 0)}"
            if inputs.get(f"{name}_cursed"):
                phrase = f"cursed {phrase}"
        elif isinstance(spec.control, Flag):
            phrase = spec.control.label
        else:
            phrase = _NUMBERS.get(name, f"{spec.control.label.lower()}: {{}}").format(value)
        if phrase:
            phrases[name] = phrase
    return phrases


def build_summary(calculator: Calculator, inputs: Inputs) -> str:
    return ", ".join(build_phrases(calculator, inputs).values())
