"""All that is needed to declare a rule."""

from rules.engine.inputs import (
    Choice,
    Chosen,
    Flag,
    Input,
    InputError,
    Number,
    Pick,
    Picks,
    rows_about,
)
from rules.engine.results import Answer, Distribution, Output, Result, output
from rules.engine.rule import Example, Rule, Sweep, rules_for, run
from rules.engine.work import Basis, Step, Work

__all__ = [
    "Answer",
    "Basis",
    "Choice",
    "Chosen",
    "Distribution",
    "Example",
    "Flag",
    "Input",
    "InputError",
    "Number",
    "Output",
    "Pick",
    "Picks",
    "Result",
    "Rule",
    "Step",
    "Sweep",
    "Work",
    "output",
    "rows_about",
    "rules_for",
    "run",
]
