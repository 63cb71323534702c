"""The public Python names of release 1.0, each with the parameters that it took."""

import importlib
import inspect
import json
from pathlib import Path

import pytest

from rules import Rule

RELEASED = json.loads(Path(__file__).with_name("python-names.json").read_text(encoding="utf-8"))


def parameters_of(thing):
    """A rule is called with its inputs by name, however its function groups them."""
    if not isinstance(thing, Rule):
        return inspect.signature(thing).parameters
    keyword, needed = inspect.Parameter.KEYWORD_ONLY, inspect.Parameter.empty
    return {"work": inspect.Parameter("work", keyword)} | {
        name: inspect.Parameter(name, keyword, default=needed if spec.required else spec.default)
        for name, spec in thing.inputs.items()
    }


@pytest.mark.parametrize("name", RELEASED)
def test_a_name_imports_and_takes_what_it_took(name):
    module, _, attribute = name.partition(":")
    thing = importlib.import_module(module)
    for step in attribute.split("."):
        thing = getattr(thing, step)
    if RELEASED[name] is None:
        return
    now = parameters_of(thing)
    positional = [each for each, (kind, _) in RELEASED[name].items() if "POSITIONAL" in kind]
    if not isinstance(thing, Rule):
        assert list(now)[: len(positional)] == positional
        assert all(now[each].kind.name == RELEASED[name][each][0] for each in positional)
    assert RELEASED[name].keys() <= now.keys()
    required = {each for each, (_, needed) in RELEASED[name].items() if needed}
    assert {
        each for each, parameter in now.items() if parameter.default is parameter.empty
    } <= required
