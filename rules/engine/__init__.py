"""All that is needed to declare a rule."""

from rules.engine.inputs import Choice, Flag, Input, InputError, Number, Pick
from rules.engine.results import Answer, Distribution, Output, Result, output
from rules.engine.rule import Example, Rule, Sweep, rules_for, run
from rules.engine.work import Basis, Step, Work

__all__ = [
    "Answer",
    "Basis",
    "Choice",
    "Distribution",
    "Example",
    "Flag",
    "Input",
    "InputError",
    "Number",
    "Output",
    "Pick",
    "Result",
    "Rule",
    "Step",
    "Sweep",
    "Work",
    "output",
    "rules_for",
    "run",
]
