"""Faults in content, gathered so that one run reports them all."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, get_args

from pydantic import BaseModel, ValidationError

from wiki.text import did_you_mean

_EXPECTED = {
    "int_type": "a whole number, without quotes",
    "float_type": "a number, without quotes",
    "finite_number": "a finite number",
    "string_type": "text in quotes",
    "bool_type": "true or false",
    "list_type": "a list in square brackets",
    "model_type": "a table, such as { key = value }",
    "model_attributes_type": "a table, such as { key = value }",
    "dict_type": "a table, such as { key = value }",
}


@dataclass(frozen=True, order=True)
class Fault:
    file: str
    field: str
    problem: str
    suggestion: str

    def __str__(self) -> str:
        return f"{self.file}: {self.field}: {self.problem}. {self.suggestion}"


class ContentError(Exception):
    def __init__(self, faults: list[Fault]) -> None:
        self.faults = sorted(set(faults))
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


def validation_faults(
    file: str,
    model: type[BaseModel],
    error: ValidationError,
    prefix: str = "",
    other_keys: tuple[str, ...] = (),
) -> Iterator[Fault]:
    """Pydantic's errors in a contributor's words. `other_keys` are also valid at the top."""
    for found in error.errors():
        path = found["loc"]
        field = prefix + "".join(f"[{p}]" if isinstance(p, int) else f".{p}" for p in path)[1:]
        if found["type"] == "extra_forbidden":
            known = [
                *_model_at(model, path[:-1]).model_fields,
                *(other_keys if len(path) == 1 else ()),
            ]
            hint = did_you_mean(str(path[-1]), known)
            if len(path) > 1:
                hint += " A key of the record itself must stand above the first [table]."
            yield Fault(file, field, "unknown key", hint)
        elif found["type"] == "missing":
            yield Fault(file, field, "missing", f"Add `{path[-1]} = ...`.")
        elif found["type"] in _EXPECTED:
            hint = f"Write {_EXPECTED[found['type']]}."
            yield Fault(file, field, f"wrong type: {found['input']!r:.60}", hint)
        else:
            yield Fault(file, field, f"bad value {found['input']!r:.60}", f"{found['msg']}.")


def _model_at(model: type[BaseModel], path: tuple[int | str, ...]) -> type[BaseModel]:
    for step in path:
        if isinstance(step, str) and step in model.model_fields:
            annotation: Any = model.model_fields[step].annotation
            for option in (annotation, *get_args(annotation)):
                if isinstance(option, type) and issubclass(option, BaseModel):
                    model = option
    return model
