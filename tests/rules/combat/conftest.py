from urllib.parse import parse_qsl

import pytest

from wiki.calculate import Calculator


@pytest.fixture(scope="session")
def calc(library):
    """Runs a combat rule on the real content, with inputs as they stand in a URL."""

    def run(query, edition="shattered-3.3.6", rule="fight"):
        calculator = Calculator.named(library, edition, rule)
        return calculator.answer(calculator.read(dict(parse_qsl(query))), "code")

    return run
