"""What a rule can ask for. Each kind of input checks values and reads them as people type them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

_NUMBER = re.compile(r"[+-]?([0-9]{1,15}(\.[0-9]{0,15})?|\.[0-9]{1,15})")
_IN_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]*)?")
_TRUTH = dict.fromkeys(("1", "true", "yes", "on"), True) | dict.fromkeys(
    ("0", "false", "no", "off"), False
)


class InputError(ValueError):
    """Names the input at fault and says what is allowed."""

    def __init__(self, name: str, message: str) -> None:
        super().__init__(f"{name}: {message}")
        self.name = name
        self.message = message


def quoted(value: object) -> str:
    """A value for an error message, cut short."""
    text = str(value)
    return f"'{text[:40]}...'" if len(text) > 40 else f"'{text}'"


@dataclass(frozen=True)
class Number:
    label: str
    low: float
    high: float
    help: str = ""
    whole: bool = True

    @property
    def allowed(self) -> str:
        return f"a {'whole ' if self.whole else ''}number from {self.low:,} to {self.high:,}"

    def check(self, name: str, value: object) -> float:
        if (
            isinstance(value, bool)
            or not isinstance(value, int | float)
            or not self.low <= value <= self.high
            or (self.whole and value != int(value))
        ):
            raise InputError(name, f"Must be {self.allowed}, not {quoted(value)}.")
        return int(value) if self.whole else value

    def parse(self, name: str, text: str) -> float:
        tidy = re.sub(r"^([+-])\s+", r"\1", text.strip().replace("−", "-"))
        if _IN_THOUSANDS.fullmatch(tidy):
            tidy = tidy.replace(",", "")
        if not _NUMBER.fullmatch(tidy):
            return self.check(name, text)
        return self.check(name, float(tidy) if "." in tidy else int(tidy))


@dataclass(frozen=True)
class Flag:
    """A yes or no. Its default must be no, because a form leaves an empty checkbox out."""

    label: str
    help: str = ""

    def check(self, name: str, value: object) -> bool:
        if not isinstance(value, bool):
            raise InputError(name, f"Must be true or false, not {quoted(value)}.")
        return value

    def parse(self, name: str, text: str) -> bool:
        return self.check(name, _TRUTH.get(text.strip().lower(), text))


@dataclass(frozen=True)
class Choice:
    label: str
    options: tuple[str, ...]
    help: str = ""

    def check(self, name: str, value: object) -> str:
        if not isinstance(value, str) or value not in self.options:
            raise InputError(
                name, f"Must be one of {', '.join(self.options)}, not {quoted(value)}."
            )
        return value

    def parse(self, name: str, text: str) -> str:
        spellings = {re.sub(r"[\s_-]+", " ", option.lower()): option for option in self.options}
        return self.check(name, spellings.get(re.sub(r"[\s_-]+", " ", text.strip().lower()), text))


@dataclass(frozen=True, eq=False)
class Pick:
    """A record, which the rule receives as a plain dataclass whose fields are the record's.

    `slug` is a field too. A dataclass field follows a reference, and a tuple holds a relation.
    A record can be picked if it fills each field that cannot be None, and matches `where`.
    `start` is the slug that a fresh form shows. With `featured`, the pages of the records that can
    be picked carry the calculator.
    """

    label: str
    kind: str
    help: str = ""
    start: str | None = None
    where: Mapping[str, tuple[object, ...]] = field(default_factory=dict)
    featured: bool = False


Control = Number | Flag | Choice | Pick


@dataclass(frozen=True)
class Input:
    """One parameter of a rule."""

    name: str
    control: Control
    type: type
    required: bool
    default: object

    def check(self, value: object) -> object:
        if value is None:
            if self.required:
                raise InputError(self.name, "Is required.")
            return self.default
        if not isinstance(self.control, Pick):
            return self.control.check(self.name, value)
        if not isinstance(value, self.type):
            raise InputError(self.name, f"Must be a {self.type.__module__}.{self.type.__name__}.")
        return value
