"""An index's filters in words: quick menus, a filter on any field, and those in force."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from wiki.models.entries import AnyEntry
from wiki.models.shapes import Kind
from wiki.pages.fields import Field
from wiki.pages.visit import Visit
from wiki.parameters import Parameters
from wiki.present.kinds import presenter
from wiki.present.phrases import capitalized, term
from wiki.queries.filters import CONTAINS, IN, ISNULL, OPERATORS, Path, filters_of, paths_of

_LONGEST_MENU = 200
# Of use only to programs. Their addresses still work.
_UNLISTED = (
    "slug",
    "counterpart",
    "game_class",
    "fight_caveat",
    "max_hit_caveat",
    "position",
    "skin_field",
    "variable",
)

Options = list[tuple[str, str]]


def _label(kind: Kind, path: Path) -> str:
    if relation := kind.relations.get(path.name):
        return relation.label
    return "In this version" if path.name == "exists" else path.label


@dataclass(frozen=True)
class FilterForm:
    """For the list at the visit's path, which holds `entries` before any filter."""

    visit: Visit
    kind: Kind
    entries: Iterable[AnyEntry]

    @cached_property
    def _offered(self) -> dict[str, Options]:
        """The fields that these records fill, each with its values if they suit a menu."""

        def offered() -> dict[str, Options]:
            found = {}
            for name, path in paths_of(self.kind.name).items():
                used = {v for entry in self.entries for v in path.values(entry) if v is not None}
                if used and path.column.name not in _UNLISTED:
                    found[name] = self._options(path, used)
            return found

        return self.visit.library.once(("filters", self.visit.path, self.visit.basis), offered)

    def _options(self, path: Path, used: set[object]) -> Options:
        column = path.column
        if column.type is bool:
            return [("true", "Yes"), ("false", "No")]
        if column.target and len(used) <= _LONGEST_MENU:
            targets = self.visit.library.records(self.visit.edition, column.target).values()
            # Under the label "Floor", `Floor 9` is `9`.
            label = f"{column.label} "
            return [(t.slug, t.name.removeprefix(label)) for t in targets if t.slug in used]
        if column.reads == "term":
            return [(name, capitalized(term(name))) for name in sorted(map(str, used))]
        return [(choice, capitalized(choice)) for choice in column.choices if choice in used]

    def _kept(self, shown: set[str]) -> list[Field]:
        typed = self.visit.parameters.items()
        return [Field(name, name, "hidden", text) for name, text in typed if name not in shown]

    def quick(self) -> list[Field]:
        """A box for the name, and a menu for each key column that has few values."""
        typed, paths = self.visit.parameters, paths_of(self.kind.name)
        fields = [Field("name__contains", "Name", "text", typed.get("name__contains", ""))]
        for name, options in self._offered.items():
            column, value = paths[name].column, typed.get(name, "")
            is_key = name in self.kind.columns and column.key
            # A menu would lose a value that is spelled another way, such as `9F`.
            fits = len(options) > 1 and (not value or value in dict(options))
            if fits and (is_key or name in presenter(self.kind).menus):
                fields.append(
                    Field(name, column.label, "select", value, options=[("", "Any"), *options])
                )
        return fields + self._kept({field.name for field in fields})

    def field_menu(self, where: str) -> list[Field]:
        paths = paths_of(self.kind.name)
        # A short name repeats a longer one's column, so each column is offered once.
        names: dict[int, str] = {}
        for name in (*filter(paths.__contains__, [where]), *self._offered):
            names.setdefault(id(paths[name].column), name)
        labels = [(name, _label(self.kind, paths[name])) for name in names.values()]
        options = [("", "Choose…"), *sorted(labels, key=lambda option: option[1].casefold())]
        return [Field("where", "Filter by", "select", where, options=options), *self._kept(set())]

    def test_and_value(self, where: str) -> list[Field]:
        """Only the tests that fit the field."""
        if (path := paths_of(self.kind.name).get(where)) is None:
            return []
        column, values = path.column, self._offered.get(where, [])
        tests = [
            (each.suffix, each.wording)
            for each in OPERATORS
            if each.suits(column) and not (values and each in (IN, CONTAINS))
        ]
        widget = "select" if values else "decimal" if column.numeric else "text"
        label = "Value, in %" if column.unit == "share" else "Value"
        return [
            Field("op", "Test", "select", "", options=tests),
            Field("value", label, widget, "", options=values),
        ]

    def _wording(self, name: str, text: str) -> str:
        if name not in filters_of(self.kind.name):
            return f"{name}: {text}"
        path, test = filters_of(self.kind.name)[name]
        label = _label(self.kind, path)
        if test is ISNULL:
            known = text.strip().lower() in ("false", "no", "0", "off")
            return f"{label} {'is known' if known else test.wording}"
        names = dict(self._offered.get(path.name, []))
        value = ", ".join(names.get(one, one) for one in text.split(",")) if names else text
        percent = "%" if path.column.unit == "share" and text[-1].isdigit() else ""
        return f"{label} {test.wording} {value}{percent}"

    def active(self, filters: Parameters) -> list[tuple[str, str]]:
        """Each filter in words, with the address that removes it."""
        visit = self.visit
        return [
            (self._wording(name, text), visit.url(visit.path, {**visit.parameters, name: ""}))
            for name, text in filters.items()
        ]
