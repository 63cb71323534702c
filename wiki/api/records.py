"""Each kind's two routes: its list, and one record."""

from functools import cache
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import ConfigDict, Field

from rules.engine import Flag
from wiki.api import schemas
from wiki.api.parameters import Edition, OnBasis, Paged, as_typed
from wiki.api.record_json import record_fields, record_json, record_shape
from wiki.api.responses import OR_CSV, api_router, json_response, listed
from wiki.errors import invalid
from wiki.models import KINDS
from wiki.models.base import Facts
from wiki.models.entries import AnyEntry
from wiki.models.shapes import Kind
from wiki.parameters import split_list
from wiki.present.kinds import presenter
from wiki.queries.filters import OPERATORS, Listing, paths_of, sort_keys
from wiki.text import did_you_mean
from wiki.web.site import site_of


class RecordQuery(OnBasis):
    fields: str = Field("", description="Only these fields, separated by commas.")

    def chosen(self, known: list[str]) -> list[str]:
        if not self.fields:
            return []
        names = [name for name in split_list("fields", self.fields) if name]
        for name in names:
            if name not in known:
                raise invalid("fields", f"No such field. {did_you_mean(name, known)}")
        return list(dict.fromkeys(names))


class ListQuery(RecordQuery, Paged):
    """Any other parameter is a filter. One table reads and describes the hundreds of them."""

    model_config = ConfigDict(extra="allow")
    sort: str = Field(
        "", description="Fields, separated by commas; `-hp` is descending. Nulls come last."
    )
    as_shown: Annotated[bool, as_typed("as_shown", Flag("As shown"))] = Field(
        False, description="Filter as pages do: on a stat's range, and on shares as percentages."
    )

    @classmethod
    def other(cls, name: str, value: str) -> str:
        return value


def _filters(kind: Kind) -> Facts:
    """They are one parameter in the document, since a kind has hundreds."""
    tests = ", ".join(f"`{each.suffix}`" for each in OPERATORS if each.suffix)
    fields = ", ".join(f"`{name}`" for name in paths_of(kind.name))
    return {
        "name": "filters",
        "in": "query",
        "style": "form",
        "explode": True,
        "description": f"Any `field=value`; a field may end in {tests}. Fields: {fields}.",
        "schema": {
            "type": "object",
            "additionalProperties": {"type": ["string", "number", "boolean"]},
        },
        "example": {"exists": True},
    }


@cache
def router_of(name: str) -> APIRouter:
    """One kind's routes, made when first needed, as all of them would slow a worker's start."""
    router, kind = api_router(), KINDS[name]
    shape = record_shape(kind)
    known = list(shape.__annotations__)
    relations = [relation for relation in kind.relations.values() if not relation.wording]
    columns = [*sort_keys(kind), *(r.name for r in relations), "aliases", "edition", "sources"]

    @router.get(
        f"/{{edition}}/{kind.name}/{{slug}}",
        name=f"one_{kind.singular}",
        description="By slug, name or alias.",
        tags=[kind.name],
        response_model=shape,
    )
    async def one(
        request: Request, edition: Edition, slug: str, query: Annotated[RecordQuery, Query()]
    ) -> Response:
        site = site_of(request)
        entry = site.library.get(edition, kind.name, slug, query.basis)
        return json_response(record_json(site, query.chosen(known))(entry))

    @router.get(
        f"/{{edition}}/{kind.name}",
        name=f"list_{kind.name}",
        description=kind.description,
        tags=[kind.name],
        response_model=schemas.Listed[shape],  # type: ignore[valid-type]
        responses=OR_CSV,
        openapi_extra={"parameters": [_filters(kind)]},
    )
    async def many(
        request: Request, edition: Edition, query: Annotated[ListQuery, Query()]
    ) -> Response:
        site, fields = site_of(request), query.chosen(known)
        listing = Listing(
            site.library, edition, kind, query.basis, query.model_extra or {}, query.as_shown
        )
        found = listing.select(list(ListQuery.model_fields))
        found = listing.ordered(found, query.sort)
        if query.format == "json":
            return listed(request, query, found, record_json(site, fields))

        def row(entry: AnyEntry) -> Facts:
            phrases = {r.name: presenter(kind).row_texts(entry, r) for r in relations}
            return record_fields(site, entry, fields or columns) | phrases

        return listed(request, query, found, row, fields or columns)

    return router
