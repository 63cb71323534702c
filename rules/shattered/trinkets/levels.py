"""What the trinkets' rules share: four levels, and numbers that step with them."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from rules.editions import SHATTERED_336
from rules.engine import Example, Number, Rule, Sweep, Work
from rules.engine.work import Value

MAX_LEVEL = 3
Level = Annotated[int, Number("Trinket level", 0, MAX_LEVEL)]


def trinket_rule(
    slug: str,
    title: str,
    *,
    formula: str,
    sources: tuple[str, ...],
    charted: tuple[str, ...],
    examples: Mapping[int, Mapping[str, float]],
    leaves_out: tuple[str, ...] = (),
) -> Rule:
    """The rule of the item with this slug. `examples` gives results by level."""
    return Rule(
        slug=slug,
        title=title,
        summary=f"The effect of the {title} at each level.",
        group="Trinkets",
        editions=(SHATTERED_336,),
        record=f"items/{slug}",
        formula=formula,
        sources=sources,
        leaves_out=leaves_out,
        documented=False,
        sweep=Sweep("upgrade", range(MAX_LEVEL + 1), charted),
        examples=tuple(
            Example({"upgrade": level}, result, "code") for level, result in examples.items()
        ),
    )


def linear(work: Work, label: str, base: float, step: float, level: int) -> float:
    sign = "−" if step < 0 else "+"
    return work.step(label, f"{base:g} {sign} {abs(step):g} × {level}", base + step * level)


def listed(work: Work, label: str, by_level: Sequence[Value], level: int) -> Value:
    return work.step(label, f"level {level} of {', '.join(map(str, by_level))}", by_level[level])
