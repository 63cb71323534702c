"""The controls that forms are drawn from."""

from dataclasses import dataclass, field
from html import escape

from markupsafe import Markup

from rules.engine import Picks
from rules.engine.inputs import MOST_CHOSEN


@dataclass(frozen=True)
class Field:
    """`attributes` go on the control. static/live.js says what its `data-` ones mean."""

    name: str
    label: str
    widget: str
    value: str
    hint: str = ""
    error: str = ""
    options: list[tuple[str, str]] = field(default_factory=list)
    secondary: bool = False
    attributes: dict[str, object] = field(default_factory=dict)
    # Opens the fold of a secondary field. It stays in the fold, so as not to jump while in use.
    unusual: bool = False
    fold: str = ""
    # Tells apart the controls that share a name.
    key: str = ""
    barred: frozenset[str] = frozenset()
    rows: "list[Field]" = field(default_factory=list)

    @property
    def options_html(self) -> Markup:
        """Built here and not in a macro, since a menu may hold hundreds."""
        return Markup(
            "".join(
                f'<option value="{escape(value)}"{" selected" * (value == self.value)}'
                f"{' disabled' * (value in self.barred)}>{escape(label)}</option>"
                for value, label in self.options
            )
        )


@dataclass(frozen=True)
class Group:
    key: str
    title: str
    fields: list[Field]
    note: str = ""


def list_rows(name: str, control: Picks, text: str, choices: list[tuple[str, str]]) -> list[Field]:
    """A menu for each entry of a list, with a box for its amount, and a spare menu."""
    rows = []
    entries = [part.strip().partition(":") for part in text.split(",") if part.strip()]
    for index, (slug, _, amount) in enumerate([*entries[:MOST_CHOSEN], ("", "", "")], 1):
        unknown = [(slug, slug)] if slug and slug not in dict(choices) else []
        options, key = [("", "–"), *unknown, *choices], f"{name}-{index}"
        label = control.label if index == 1 else f"{control.label}, {index}"
        clears: dict[str, object] = {"data-clears": f"#field-{key}-amount"}
        rows.append(Field(name, label, "select", slug, options=options, attributes=clears, key=key))
        if slug and control.amount:
            label, hint = control.amount.label, "If it has one."
            rows.append(Field(name, label, "numeric", amount, hint, key=f"{key}-amount"))
    return rows


def with_amounts(text: str) -> str:
    """A list as its form sends it, `barkskin,5,bless`, as the rule takes it: `barkskin:5,bless`."""
    parts: list[str] = []
    for part in text.split(","):
        if not part.strip().lstrip("+-").isdecimal():
            parts.append(part)
        elif parts and parts[-1].strip():
            parts[-1] += f":{part}"
    return ",".join(part for part in parts if part.strip())
