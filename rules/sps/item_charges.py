"""Uses and refill time of any item that gathers charges."""

import math
from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, InputError, Number, Pick, Rule, Sweep, Work, output
from rules.sps.revisions import in_098

ITEM = Pick("Item", "items", start="ankh-shield", featured=True)


@dataclass(frozen=True)
class Action:
    name: str
    cost: int | None = None
    needs: int | None = None

    @property
    def threshold(self) -> int:
        return self.needs or self.cost or 0


@dataclass(frozen=True)
class ChargedItem:
    slug: str
    max_charges: int
    charge_rate: float
    charged_by: str
    actions: tuple[Action, ...] = ()


@dataclass(frozen=True)
class Charges:
    uses: int | None = output("Uses from full", main=True)
    next_use: int | None = output("Wait for a use", main=True, less=True)
    refill: int = output("Wait until full", main=True, less=True)
    counted_in: str = output("Waits are counted in", main=True)
    fewest_uses: int | None = output("Uses of its costliest action")


def _uses(work: Work, action: Action, cost: int, full: int) -> int:
    """An action can need more or fewer charges than it spends."""
    label, needs = f"Uses of {action.name}", action.threshold
    if needs == cost:
        return work.step(label, f"floor({full} / {cost})", full // cost)
    uses = max(0, (full - needs) // cost + 1)
    return work.step(label, f"floor(({full} − {needs}) / {cost}) + 1", uses)


def _wait(work: Work, label: str, item: ChargedItem, charges: int, goal: int) -> int:
    short = max(0, goal - charges)
    wait = math.ceil(round(short / item.charge_rate, 6))
    return work.step(label, f"ceil({short} / {item.charge_rate:g})", wait)


@Rule(
    slug="item-charges",
    title="Item charges",
    summary="How often a charged item can be used in a row, and how long it takes to refill.",
    group="Items",
    editions=(SPS_094,),
    record="items/ankh-shield",
    formula=(
        "Uses are the full charge divided by the cheapest action's cost. A wait is the charges "
        "lacking divided by the rate at which they come."
    ),
    sources=(
        "sps-heroes#Classic skin - Performer",
        "sps-heroes#Classic skin - Soldier",
        "code:actors/hero/Hero.java#act",
    ),
    leaves_out=(
        "Charges gained between uses, or from a second source such as kills.",
        "Upgrades, which change how artifacts charge.",
        "Most hero items count your actions as turns, so fast actions charge them sooner.",
    ),
    sweep=Sweep("charges", (*range(0, 10, 2), *range(10, 50, 5), *range(50, 251, 25)), ("refill",)),
    examples=(
        Example({"item": "ankh-shield"}, {"uses": 2, "next_use": 125, "refill": 250}),
        Example({"item": "jump-shoes-of-warrior"}, {"uses": 2}),
        Example({"item": "jump-shoes-of-mage"}, {"uses": 3}),
        Example({"item": "jump-shoes-of-rogue"}, {"uses": 4}),
        Example({"item": "jump-shoes-of-huntress"}, {"uses": 3}),
        Example({"item": "jump-shoes-of-performer"}, {"uses": 2}),
        Example({"item": "jump-shoes-of-soldier"}, {"uses": 3}),
        Example({"item": "jump-shoes-of-follower"}, {"uses": 3}),
        Example({"item": "wooden-shield"}, {"uses": 5, "fewest_uses": 1}),
        Example({"item": "wonder-flask"}, {"refill": 100}),
        Example({"item": "shovel"}, {"uses": 3}),
        Example({"item": "vtubers-effect-button"}, {"next_use": 75}),
        Example({"item": "learn-lion-dance"}, {"uses": 2}),
        Example({"item": "pulse-pistol"}, {"uses": 3, "refill": 113}),
        Example({"item": "ryus-hadoken"}, {"next_use": 10, "counted_in": "melee hits"}),
        Example({"item": "shovel"}, {"uses": 2, "next_use": 40, "refill": 120}, "code"),
        Example({"item": "pulse-pistol", "charges": 25}, {"next_use": 50, "refill": 200}, "code"),
    ),
).declare
def item_charges(
    work: Work,
    item: Annotated[ChargedItem, ITEM],
    charges: Annotated[int, Number("Charges now", 0, 1000)] = 0,
) -> Charges:
    full = item.max_charges
    if charges > full:
        raise InputError("charges", f"Must be at most {full} for {item.slug}.")
    uses = [_uses(work, action, action.cost, full) for action in item.actions if action.cost]
    first = min((action.threshold for action in item.actions if action.threshold), default=None)
    return Charges(
        uses=max(uses, default=None),
        next_use=None if first is None else _wait(work, "Wait for a use", item, charges, first),
        refill=_wait(work, "Wait until full", item, charges, full),
        counted_in=f"{item.charged_by}s",
        fewest_uses=min(uses, default=None),
    )


item_charges_098 = in_098(
    item_charges,
    formula=item_charges.formula,
    sources=("code:actors/hero/Hero.java#spend", "code:actors/hero/Hero.java#attackProc"),
    examples=(
        Example({"item": "pulse-pistol"}, {"uses": 3, "next_use": 75, "refill": 225}, "code"),
        Example({"item": "vtubers-effect-button"}, {"uses": 2, "next_use": 65}, "code"),
        Example({"item": "wonder-flask", "charges": 30}, {"next_use": 20, "refill": 70}, "code"),
    ),
).declare(item_charges.function)
