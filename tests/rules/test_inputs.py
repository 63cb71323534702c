"""Reading inputs as people type them."""

import math

import pytest

from rules.engine import Choice, Flag, InputError, Number

UPGRADE = Number("Upgrade", 0, 1000)
ARROW = Choice("Arrow", ("armor-break", "fire"))


@pytest.mark.parametrize("text", ["10", "+10", " 10 ", "+ 10", "10.0", "010"])
def test_a_number_as_typed(text):
    value = UPGRADE.parse("upgrade", text)
    assert (value, type(value)) == (10, int)


def test_a_fraction_and_a_typographic_minus():
    assert Number("Shift", -1, 1, whole=False).parse("shift", "−.5") == -0.5


@pytest.mark.parametrize("text", ["ten", "-1", "1001", "1.5", "nan", "inf", "1e2", "9" * 5000])
def test_a_bad_number_names_the_input_and_the_range(text):
    with pytest.raises(InputError, match="whole number from 0 to 1,000") as caught:
        UPGRADE.parse("upgrade", text)
    assert caught.value.name == "upgrade"
    assert len(caught.value.message) < 120


@pytest.mark.parametrize("value", [True, "10", math.nan, math.inf, [10]])
def test_python_values_that_are_no_number(value):
    with pytest.raises(InputError):
        UPGRADE.check("upgrade", value)


@pytest.mark.parametrize(("text", "truth"), [("on", True), (" Yes ", True), ("0", False)])
def test_a_flag_as_typed(text, truth):
    assert Flag("Boss").parse("boss", text) is truth


def test_a_bad_flag():
    with pytest.raises(InputError, match="boss: Must be true or false, not 'maybe'"):
        Flag("Boss").parse("boss", "maybe")


@pytest.mark.parametrize("text", ["armor-break", " Armor Break ", "ARMOR_BREAK"])
def test_a_choice_as_typed(text):
    assert ARROW.parse("arrow", text) == "armor-break"


def test_a_bad_choice_lists_the_options():
    with pytest.raises(InputError, match="one of armor-break, fire, not 'ice'"):
        ARROW.parse("arrow", "ice")
