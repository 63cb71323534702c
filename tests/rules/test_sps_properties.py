"""What holds for every SPS rule: a full declaration, its examples, bounds and monotonicity."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import InputError, rules_for
from rules.editions import SPS, SPS_094, SPS_098
from rules.engine import Choice, Flag, Number, Pick
from rules.sps.awareness import Searcher
from rules.sps.faith import Matchup, Sign, TypedEnemy
from rules.sps.handling import UpgradeChange
from rules.sps.hero_stats import Growth, HeroClass, Skin
from rules.sps.item_charges import Action, ChargedItem
from rules.sps.movement import Walker
from rules.sps.reach import ReachingWeapon
from rules.sps.ring_of_evasion import DodgingArmor
from rules.sps.ring_of_force import ForcedWeapon
from rules.sps.skills.cooldown import Skill
from rules.sps.stealth import QuietArmor, Sneak
from rules.sps.strength import Bearer, BearerSubclass, Gear
from rules.sps.subclasses import Modifier, Subclass
from rules.sps.wand_power import Caster
from rules.sps.wand_zaps import Zapper, ZapperSubclass

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=20)

RULES = [
    pytest.param(rule, edition, id=f"{edition}/{rule.slug}")
    for edition in SPS
    for rule in rules_for(edition).values()
    if rule.function.__module__.startswith("rules.sps.")
]
# An edition that only follows a rule has neither its wiki basis nor its examples.
DECLARED = [case for case in RULES if case.values[1] in case.values[0].editions]

_SKIN = Skin("any", Growth("rogue", 12, 1, 1), 10, 10, 10, -28, 3, 4, 5, 1)
_CHANGES = (Modifier("movement-speed", multiply=1.5), Modifier("stealth", add=5))
RECORDS = {
    type(record): record
    for record in (
        _SKIN,
        HeroClass("rogue", _SKIN),
        Subclass("any", "rogue", _CHANGES),
        Searcher("rogue", 0.15),
        Walker("any", "rogue", 1.5),
        Sneak("any", "rogue", 9),
        Caster("any", "rogue", 3),
        Zapper("rogue", 2 / 3),
        ZapperSubclass("any", Zapper("rogue", 1), 1 / 3),
        Bearer("rogue", 2),
        BearerSubclass("any", 2, 2, hero_class="rogue"),
        Gear("any", "melee weapon", 20, True, (UpgradeChange(5, strength=18),)),
        ReachingWeapon("any", 2, (UpgradeChange(7, reach=3),)),
        ForcedWeapon("any", 1, 10, 0.5, 4),
        QuietArmor("any", -0.5),
        DodgingArmor("any", 0),
        ChargedItem("any", 1000, 0.4, "turn", (Action("Use", 50, 40),)),
        Sign("any", (Matchup("beast", 1.5, 0.75),)),
        TypedEnemy("any", ("beast", "boss")),
        Skill("any", 25),
    )
}

RISING = {
    "hero-stats": ("level", "hp accuracy dexterity armor"),
    "experience": ("level", "to_next total"),
    "awareness": ("level", "passive active"),
    "movement-speed": ("ring_of_haste", "speed"),
    "stealth": ("ring_of_evasion", "stealth"),
    "reach": ("ring_of_accuracy", "reach"),
    "strength-requirement": ("strength", "bonus_damage accuracy"),
    "ring-of-force": ("upgrade", "min max multiplier"),
    "ring-of-might": ("upgrade", "hp strength"),
    "ring-of-haste": ("upgrade", "speed"),
    "ring-of-magic": ("upgrade", "magic_power"),
    "ring-of-sharpshooting": ("upgrade", "multiplier accuracy"),
    "ring-of-evasion": ("upgrade", "stealth factor_bonus"),
    "ring-of-furor": ("upgrade", "attacks_per_turn"),
    "wand-power": ("ring_of_magic", "multiplier"),
    "wand-zaps": ("turns", "zaps"),
    "rainbow-cannon": ("magic_power", "min max"),
    "soul-mark": ("upgrade", "chance turns"),
    "centaur-bow-arrows": ("upgrade", "min max"),
    "wooden-shield": ("level", "min max"),
    "plumbers-shoes": ("level", "damage"),
    "hadoken": ("level", "min max unhurt_max"),
    "pulse-pistol": ("percent_lost", "damage"),
    "demon-contract": ("level", "min max"),
    "gladiator-combo": ("hits", "bonus_percent damage"),
    "living-root": ("level", "trees"),
    "pray": ("turns", "multiplier damage"),
}
FALLING = {
    "ring-of-accuracy": ("upgrade", "evasion"),
    "ring-of-energy": ("upgrade", "turns"),
    "wand-recharge": ("ring_of_energy", "turns until_full"),
    "item-charges": ("charges", "next_use refill"),
    "skill-cooldown": ("energy_base", "turns"),
    "barkskin": ("turns", "armor"),
}
RISING_098 = {
    "barkskin": ("level", "armor"),
    "chaos-storm": ("level", "damage"),
    "curtain-call": ("magic_power", "damage"),
    "earthquake": ("depth", "damage"),
    "fund-raising": ("level", "gold"),
    "pray": ("turns", "multiplier damage gold_cost"),
    "ring-of-force": ("upgrade", "max critical_max multiplier"),
    "ring-of-knowledge": ("upgrade", "multiplier drops"),
    "ring-of-might": ("upgrade", "hp strength"),
    "ring-of-sharpshooting": ("upgrade", "multiplier critical"),
    "summon-mech": ("level", "shield mech"),
    "wand-power": ("ring_of_magic", "multiplier"),
}
FALLING_098 = {
    "ring-of-energy": ("upgrade", "turns"),
    "wand-recharge": ("ring_of_energy", "turns until_full"),
}
TRENDS = [
    pytest.param(edition, slug, name, outputs, falling, id=f"{edition}/{slug}")
    for edition, tables in ((SPS_094, (RISING, FALLING)), (SPS_098, (RISING_098, FALLING_098)))
    for falling, table in zip((False, True), tables, strict=True)
    for slug, (name, outputs) in table.items()
]


def values_of(spec):
    match spec.control:
        case Number(low=low, high=high, whole=whole):
            anywhere = st.integers(low, high) if whole else st.floats(low, high)
            return st.sampled_from((low, high)) | anywhere
        case Flag():
            return st.booleans()
        case Choice(options=options):
            return st.sampled_from(options)
    return st.just(RECORDS[spec.type])


def inputs_of(rule):
    """Any inputs in bounds. The necklace is left out because it must agree with the level."""
    specs = {name: spec for name, spec in rule.inputs.items() if name != "necklace_levels"}
    needed = {name for name, spec in specs.items() if spec.required or spec.type is Skin}
    return st.fixed_dictionaries(
        {name: values_of(specs[name]) for name in specs if name in needed},
        optional={name: values_of(specs[name]) for name in specs if name not in needed},
    )


def records_for(rule):
    return {name: RECORDS[spec.type] for name, spec in rule.inputs.items() if spec.type in RECORDS}


@pytest.mark.parametrize(("rule", "edition"), DECLARED)
def test_the_declaration_is_complete(rule, edition):
    assert rule.group in ("Hero", "Rings", "Wands", "Items", "Combat", "Skills")
    assert rule.summary and rule.formula and rule.sources and rule.leaves_out
    assert 1 <= sum(output.main for output in rule.outputs.values()) <= 5
    assert {example.basis for example in rule.examples} == set(rule.bases(edition))
    assert rule.documented == any(not source.startswith("code:") for source in rule.sources)
    for spec in rule.inputs.values():
        assert not spec.required or spec.control.start
        assert not isinstance(spec.control, Flag) or spec.default is False


@pytest.mark.parametrize(("rule", "edition"), RULES)
def test_the_sweep_is_in_bounds_and_charts_numbers(rule, edition):
    assert 2 <= len(rule.sweep.values) <= 40
    for basis in rule.bases(edition):
        for value in rule.sweep.values:
            result = rule.on(edition, basis, records_for(rule) | {rule.sweep.input: value}).result
            assert all(isinstance(result[name], int | float) for name in rule.sweep.outputs)


@pytest.mark.parametrize(
    ("rule", "edition", "example"),
    [
        pytest.param(*case.values, example, id=case.id)
        for case in DECLARED
        for example in case.values[0].examples
        if not any(isinstance(case.values[0].inputs[name].control, Pick) for name in example.inputs)
    ],
)
def test_an_example_that_names_no_record(rule, edition, example):
    result = rule.on(edition, example.basis, example.inputs).result
    assert {name: result[name] for name in example.result} == example.result


@pytest.mark.slow
@pytest.mark.parametrize(("rule", "edition"), RULES)
@SEEDED
@given(data=st.data())
def test_anything_in_bounds_has_a_finite_answer(rule, edition, data):
    inputs = data.draw(inputs_of(rule))
    for basis in rule.bases(edition):
        answer = rule.on(edition, basis, inputs)
        assert answer.steps
        values = [*answer.result.values(), *(step.value for step in answer.steps)]
        assert all(math.isfinite(value) for value in values if isinstance(value, float))
        assert answer.result.get("min", 0) <= answer.result.get("max", 0)
        for name, output in rule.outputs.items():
            assert output.unit != "share" or 0 <= answer.result[name] <= 1


@pytest.mark.parametrize(("rule", "edition"), RULES)
def test_a_number_out_of_bounds_is_refused_by_name(rule, edition):
    for name, spec in rule.inputs.items():
        if isinstance(spec.control, Number):
            for value in (spec.control.low - 1, spec.control.high + 1):
                with pytest.raises(InputError, match=f"^{name}: Must be a"):
                    rule.on(edition, "code", records_for(rule) | {name: value})


@pytest.mark.slow
@pytest.mark.parametrize(("edition", "slug", "name", "outputs", "falling"), TRENDS)
@SEEDED
@given(data=st.data())
def test_results_move_one_way(edition, slug, name, outputs, falling, data):
    rule = rules_for(edition)[slug]
    inputs = data.draw(inputs_of(rule))
    drawn = data.draw(st.lists(values_of(rule.inputs[name]), min_size=2, max_size=4))
    points = sorted({*drawn, *range(1, 6)}, reverse=falling)
    for basis in rule.bases(edition):
        results = [rule.on(edition, basis, inputs | {name: at}).result for at in points]
        for output in outputs.split():
            line = [result[output] for result in results]
            assert line == sorted(line)
