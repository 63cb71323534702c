"""Running a rule: defaults, steps, the two bases and refusals."""

from dataclasses import replace

import pytest

import rules
from rules.engine import InputError, Step, Work
from rules.sps.experience import experience
from rules.sps.hero_stats import hero_stats
from rules.sps.ring_of_force import ring_of_force
from rules.sps.ring_of_furor import ring_of_furor
from rules.sps.skills.cooldown import Skill, skill_cooldown


def test_a_rule_runs_by_slug():
    answer = rules.run("sps-0.9.4", "ring-of-force", upgrade=10)
    assert (answer.rule, answer.basis, answer.result["max"]) == ("ring-of-force", "docs", 84)


def test_steps_have_the_numbers_filled_in():
    assert experience(level=5).steps[0] == Step("To the next level", "4 + 6 × 5", 34)


def test_inputs_come_back_with_defaults_and_slugs():
    answer = skill_cooldown(skill=Skill("pray", 15), energy_base=None)
    assert answer.inputs == {"skill": "pray", "energy_base": 1}


def test_the_other_basis_comes_along_only_when_it_differs():
    assert ring_of_force(upgrade=10).differs is None
    other = ring_of_force(upgrade=30).differs
    assert (other.basis, other.result["max"]) == ("code", 306)
    assert ring_of_force(upgrade=30, basis="code").differs.result["max"] == 408


def test_a_rule_without_a_document_runs_on_the_code():
    answer = ring_of_furor(basis="docs")
    assert (answer.basis, answer.differs) == ("code", None)


def test_a_refusal_on_the_other_basis_is_a_warning():
    def values(basis):
        return {"skill": Skill("pray", 15)} if basis == "docs" else {}

    answer = skill_cooldown.answer("sps-0.9.4", "docs", values)
    assert answer.result["turns"] == 300
    assert answer.warnings == ["No answer on the code basis. Is required."]


def test_binary_noise_is_dropped():
    assert rules.run("sps-0.9.4", "ring-of-sharpshooting", upgrade=2).result["accuracy"] == 1.21


def test_a_warning_is_given_once():
    work = Work("sps-0.9.4", "docs")
    work.warn("Careful.")
    work.warn("Careful.")
    assert work.warnings == ["Careful."]


@pytest.mark.parametrize(
    ("call", "name", "hint"),
    [
        (lambda: rules.run("sps-9", "experience"), "edition", "sps-0.9.4"),
        (lambda: rules.run("sps-0.9.4", "xp"), "rule", "experience"),
        (lambda: experience(lvl=3), "lvl", "level"),
        (lambda: experience(level=0), "level", "from 1 to 1,000"),
        (lambda: experience(basis="wiki"), "basis", "docs, code"),
        (lambda: experience(edition="shattered-1.3.1"), "edition", "sps-0.9.4"),
        (lambda: skill_cooldown(), "skill", "required"),
        (lambda: hero_stats(skin="demon"), "skin", "rules.sps.hero_stats.Skin"),
    ],
)
def test_a_refusal_names_the_input_and_what_is_allowed(call, name, hint):
    with pytest.raises(InputError) as caught:
        call()
    assert caught.value.name == name
    assert hint in caught.value.message


def test_a_slug_is_declared_once_in_an_edition():
    with pytest.raises(ValueError, match="declared twice"):
        replace(experience, title="Another").declare(experience.function)
    assert rules.rules_for("sps-0.9.4")["experience"] is experience
