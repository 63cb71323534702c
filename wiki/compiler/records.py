"""Checks one file and resolves it into a record on both bases."""

from dataclasses import dataclass
from typing import TypeVar

from pydantic import BaseModel, Field, ValidationError

from wiki.compiler.faults import Fault, validation_faults
from wiki.models.base import Basis, Facts, Strict
from wiki.models.shapes import Kind
from wiki.models.sources import WrittenClaim
from wiki.text import did_you_mean

Model = TypeVar("Model", bound=BaseModel)

_STAND_INS = {"name": "?", "summary": "?"}


class Header(Strict):
    """The keys of a file that say where its facts come from."""

    aliases: list[str] = Field(default_factory=list)
    sources: list[str] = Field(default_factory=list)
    read_from: dict[str, list[str]] = Field(default_factory=dict)
    claims: list[WrittenClaim] = Field(default_factory=list)
    inherits: bool | str = False
    inherits_prose: bool = False
    unset: list[str] = Field(default_factory=list)
    changes: list[str] = Field(default_factory=list)
    code: Facts = Field(default_factory=dict)


class CodeHeader(Strict):
    """The same for the `[code]` table."""

    source: str | None = None
    note: str | None = None
    read_from: dict[str, list[str]] = Field(default_factory=dict)
    unset: list[str] = Field(default_factory=list)


@dataclass
class Compiled:
    file: str
    edition: str
    kind: Kind
    slug: str
    header: Header
    code_header: CodeHeader
    readings: dict[Basis, Facts]
    # By file, the fields whose values stand in it, and `prose` if it has some.
    files: dict[str, list[str]]
    aliases: list[str]
    prose: str
    predecessor: str | None
    # Whether it rests on the parent's citations, in an edition that carries records over.
    carried: bool = False


def validate(
    model: type[Model],
    data: Facts,
    file: str,
    faults: list[Fault],
    prefix: str = "",
    other_keys: tuple[str, ...] = (),
) -> Model | None:
    """Reports what is wrong, then drops it, so that the rest of the file is still checked."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        faults.extend(validation_faults(file, model, error, prefix, other_keys))
        sound = _without(data, [found["loc"] for found in error.errors()])
    try:
        return model.model_validate(sound)
    except ValidationError:
        return None


def _without(data: Facts, paths: list[tuple[int | str, ...]]) -> Facts:
    sound = {}
    for key, value in data.items():
        inner = {path[1] if len(path) > 1 else None for path in paths if path[:1] == (key,)}
        if not inner:
            sound[key] = value
        elif isinstance(value, list) and all(isinstance(index, int) for index in inner):
            sound[key] = [row for index, row in enumerate(value) if index not in inner]
    return sound


def _split(front: Facts, header: type[BaseModel]) -> tuple[Facts, Facts]:
    own = {key: value for key, value in front.items() if key in header.model_fields}
    return own, {key: value for key, value in front.items() if key not in own}


def _files(
    file: str, stated: list[str], has_prose: bool, header: Header, earlier: Compiled | None
) -> dict[str, list[str]]:
    def inherited(field: str) -> bool:
        if field == "prose":
            return header.inherits_prose
        return bool(header.inherits) and field not in (*stated, *header.unset)

    files = {file: [*dict.fromkeys(stated), *["prose"] * has_prose]}
    for other, fields in earlier.files.items() if earlier else ():
        files[other] = list(filter(inherited, fields))
    return {name: fields for name, fields in files.items() if fields}


def compile_record(
    file: str,
    edition: str,
    kind: Kind,
    slug: str,
    page: tuple[Facts, str],
    of_parent: dict[str, Compiled],
    faults: list[Fault],
) -> Compiled | None:
    """`of_parent` are the parent edition's records of this kind."""
    front, prose = page
    own, stated = _split(front, Header)
    header = validate(Header, own, file, faults) or Header()
    own, overrides = _split(header.code, CodeHeader)
    code_header = validate(CodeHeader, own, file, faults, "code.") or CodeHeader()

    def reading(base: Facts, facts: Facts, head: Header | CodeHeader, prefix: str) -> Facts | None:
        for name in set(head.unset) - set(kind.fields):
            faults.append(
                Fault(
                    file, f"{prefix}unset", f"unknown key '{name}'", did_you_mean(name, kind.fields)
                )
            )
        merged = {key: value for key, value in base.items() if key not in head.unset} | facts
        record = validate(kind.model, merged, file, faults, prefix, tuple(type(head).model_fields))
        if record is None:
            # With stand-ins for a missing name or summary, the other checks can still run.
            record = validate(kind.model, _STAND_INS | merged, file, [])
        return record.model_dump() if record else None

    earlier_slug = header.inherits if isinstance(header.inherits, str) else slug
    earlier = of_parent.get(earlier_slug)
    inherited: Facts = {}
    aliases = header.aliases
    if header.inherits or header.inherits_prose:
        if earlier is None:
            problem = f"the parent edition has no {kind.singular} '{earlier_slug}'"
            faults.append(Fault(file, "inherits", problem, did_you_mean(earlier_slug, of_parent)))
            return None
        if header.inherits:
            inherited = earlier.readings["code"] | {"exists": True}
            aliases = [*earlier.aliases, earlier.readings["code"]["name"], *aliases]
        if header.inherits_prose:
            prose = f"{earlier.prose}\n\n{prose}".strip()

    docs = reading(inherited, stated, header, "")
    if docs is None:
        return None
    code = reading(docs, overrides, code_header, "code.") or dict(docs)
    return Compiled(
        file,
        edition,
        kind,
        slug,
        header,
        code_header,
        {"docs": docs, "code": code},
        _files(file, [*stated, *overrides], bool(page[1]), header, earlier),
        [alias for alias in dict.fromkeys(aliases) if alias != docs["name"]],
        prose,
        earlier_slug if earlier else None,
    )
