"""Declaring 0.9.8's version of a rule."""

from dataclasses import replace
from typing import Any

from rules.editions import SPS_098
from rules.engine import Example, Rule


def in_098(rule: Rule, *, formula: str, examples: tuple[Example, ...], **changes: Any) -> Rule:
    """A copy for 0.9.8. The wiki describes 0.9.4, so the copy cites and runs the code alone."""
    cited = tuple(source for source in rule.sources if source.startswith("code:"))
    return replace(
        replace(rule, editions=(SPS_098,), sources=cited, code_formula=None, documented=False),
        formula=formula,
        examples=examples,
        **changes,
    )
