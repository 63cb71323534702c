"""The shapes of the API's answers. Those of kinds and rules are made from their declarations."""

from typing import Any, Generic, Literal, NotRequired, TypeVar

from typing_extensions import TypedDict

from wiki.models.base import Basis
from wiki.models.sources import ClaimValue, Source
from wiki.present.pictures.album import Credit

Member = TypeVar("Member")
Result = TypeVar("Result")
Span = tuple[int, int] | None


def shape(name: str, fields: dict[str, Any], *, total: bool = True) -> Any:
    """A shape whose fields are known only at run time."""
    make: Any = TypedDict
    return make(name, fields, total=total)


class Listed(TypedDict, Generic[Member]):
    count: int
    next: str | None
    results: list[Member]


class Found(Listed[Member], Generic[Member]):
    """`notice` says what the edition that was asked about does not cover."""

    notice: str | None


class Reference(TypedDict):
    slug: str
    name: str
    kind: str
    url: str


class Elsewhere(Reference):
    edition: str


class Problem(TypedDict):
    type: str
    title: str
    status: int
    detail: str
    parameter: str | None
    suggestions: list[Reference]


class Edition(TypedDict):
    slug: str
    name: str
    game: str
    game_name: str
    short_name: str
    version: str
    parent: str | None
    coverage: str
    repository: str
    commit: str
    code_root: str
    verified_records: int | None
    verified_values: int | None
    unreadable_values: int | None
    newest: bool
    url: str
    covers: list[str]
    counts: dict[str, int]


class Hit(Elsewhere):
    summary: str
    key_numbers: str
    picture: str


class RecordSource(Source):
    fields: list[str]


class Subject(TypedDict):
    field: str
    about: str | None
    column: str | None
    subject: str


class Claim(Subject):
    value: ClaimValue
    source: Source
    note: str
    origin: str
    rule: str | None


class _Held(TypedDict):
    record: Reference
    held: ClaimValue


# In the order of its spreadsheet's columns.
class Dispute(_Held, Claim):
    pass


class Change(Subject):
    before: ClaimValue
    after: ClaimValue


Revision = TypedDict(
    "Revision", {"from": str, "to": str, "changes": list[Change], "notes": list[str]}
)


class Unchecked(TypedDict):
    """Carried over from an earlier edition although its code changed."""

    note: str
    last_checked: str


class Changed(Reference):
    changes: list[Change]
    notes: list[str]


class Changes(TypedDict):
    edition: str
    parent: str | None
    kinds: list[str]
    added: list[Reference]
    removed: list[Reference]
    changed: list[Changed]
    unchecked: int


class Linking(Reference):
    """A record that points here, with the rows that do: their chance, price or condition."""

    rows: list[dict[str, Reference | ClaimValue]]


class Links(TypedDict):
    label: str
    kind: str
    field: str
    records: list[Linking]


class AnyRecord(Elsewhere):
    """What a record has besides its kind's fields."""

    basis: Basis
    api_url: str
    picture: str
    picture_credit: Credit | None
    aliases: list[str]
    names: dict[str, str]
    prose: str
    prose_html: str
    sources: list[RecordSource]
    claims: list[Claim]
    linked_from: list[Links]
    versions: list[Elsewhere]
    counterparts: list[Elsewhere]
    history: list[Revision]
    unchecked: Unchecked | None


class Reading(TypedDict):
    by: str
    text: str


class Cell(TypedDict):
    text: str
    number: int | float | None
    records: list[Reference]
    notes: list[str]
    others: list[Reading]


class Grid(TypedDict):
    title: str
    columns: list[str]
    rows: list[list[Cell]]


class Table(Reference):
    summary: str
    grids: NotRequired[list[Grid]]


class Input(TypedDict):
    name: str
    label: str
    help: str
    required: bool
    default: Any
    type: Literal["integer", "number", "choice", "record", "records", "boolean"]
    minimum: NotRequired[float]
    maximum: NotRequired[float]
    options: NotRequired[tuple[str, ...]]
    kind: NotRequired[str]


class Output(TypedDict):
    name: str
    label: str
    unit: str | None


class Rule(Reference):
    api_url: str
    summary: str
    record: Reference | None
    bases: tuple[Basis, ...]
    formula: str
    code_formula: str | None
    leaves_out: tuple[str, ...]
    inputs: list[Input]
    outputs: list[Output]
    sources: list[Source]
    unchecked: Unchecked | None


class Step(TypedDict):
    label: str
    expression: str
    value: ClaimValue


class OtherReading(TypedDict, Generic[Result]):
    basis: Basis
    result: Result


class Answer(OtherReading[Result], Generic[Result]):
    rule: str
    inputs: dict[str, Any]
    steps: list[Step]
    warnings: list[str]
    differs: OtherReading[Result] | None


class Contender(Reference):
    stats: dict[str, ClaimValue]
    differs: OtherReading[dict[str, ClaimValue]] | None
    best: list[str]
    growth: dict[str, list[float]]
    upgrade: NotRequired[int]
    hidden_stats: NotRequired[dict[str, float | None]]
    hero_class: NotRequired[Reference]
    subclass: NotRequired[Reference | None]
    kit: NotRequired[dict[str, list[dict[str, Reference | ClaimValue]]]]
    perks: NotRequired[list[dict[str, str]]]
    skills: NotRequired[list[Reference]]


class Matchup(TypedDict):
    mob: Reference
    how: str
    circumstances: dict[str, int]
    result: dict[str, ClaimValue] | None
    warnings: list[str]


class Build(TypedDict):
    inputs: dict[str, ClaimValue]
    matchups: list[Matchup]


class Builds(TypedDict):
    builds: list[Build]


class UpgradeGain(TypedDict):
    slot: str
    item: Reference
    upgrade: int
    win_chance: float
    win_chance_gain: float
    margin: float
    hp_saved: float
    damage_gain: float


class UpgradeAdvice(TypedDict):
    gains: list[UpgradeGain]
    cannot_upgrade: list[Reference]
    now: list[Matchup]


class Axis(TypedDict, total=False):
    level: int
    upgrade: int


class Crossing(Axis):
    stat: str
    riser: str
    leader: str
    tie: bool


class Comparison(Axis):
    edition: str
    basis: Basis
    skins: NotRequired[list[Contender]]
    weapons: NotRequired[list[Contender]]
    growth_from: int
    crossings: list[Crossing]
