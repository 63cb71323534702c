"""The typed parameters that routes share."""

from typing import Annotated, Any, Literal

from fastapi import Depends, Request
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from rules.engine import Choice, Flag, Number
from wiki.errors import invalid
from wiki.models.base import BASES, Basis
from wiki.parameters import DEFAULT_LIMIT, LIMIT, OFFSET
from wiki.text import did_you_mean
from wiki.web.site import site_of


def as_typed(name: str, control: Number | Flag | Choice) -> BeforeValidator:
    """Reads a value as people type it: `+10`, `Yes` or `melee_weapon`."""
    return BeforeValidator(lambda value: control.parse(name, str(value)))


class Parameters(BaseModel):
    """A route's query. A blank value means the default, and an unknown name is refused."""

    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, given: dict[str, Any]) -> dict[str, Any]:
        # A rule that lacks a required input says what it would take, which FastAPI cannot.
        tidy = {name: "" for name, field in cls.model_fields.items() if field.is_required()}
        for name, value in given.items():
            if name in cls.model_fields:
                if value is not None and (text := str(value).strip()):
                    tidy[name] = text
            else:
                tidy[name] = cls.other(name, value)
        return tidy

    @classmethod
    def other(cls, name: str, value: str) -> str:
        known = cls.model_fields
        hint = did_you_mean(name, known) if known else "This address takes none."
        raise invalid(name, f"Unknown parameter. {hint}")


class OnBasis(Parameters):
    basis: Annotated[Basis, as_typed("basis", Choice("Basis", BASES))] = Field(
        "docs", description="What the documents say, or what the game's code does."
    )


class Formatted(Parameters):
    format: Annotated[
        Literal["json", "csv"], as_typed("format", Choice("Format", ("json", "csv")))
    ] = Field("json", description="CSV holds every row unless `limit` is given.")


class Paged(Formatted):
    limit: Annotated[int | None, as_typed("limit", LIMIT)] = Field(
        None,
        ge=LIMIT.low,
        le=LIMIT.high,
        description=f"Results a page; {DEFAULT_LIMIT} if left out.",
    )
    offset: Annotated[int, as_typed("offset", OFFSET)] = Field(
        0, ge=OFFSET.low, le=OFFSET.high, description="Results to skip."
    )


async def _edition(request: Request, edition: str) -> str:
    return site_of(request).library.edition(edition).slug


Edition = Annotated[str, Depends(_edition)]
