"""What all answers share: JSON, references, the list envelope and the problem document."""

from collections.abc import Callable, Sequence
from http import HTTPStatus
from operator import attrgetter
from typing import Any, TypeVar, get_args

import orjson
from fastapi import APIRouter, Request, Response

from wiki.api import schemas
from wiki.api.parameters import Paged
from wiki.api.spreadsheet import csv_response
from wiki.errors import Refusal
from wiki.models.entries import AnyEntry
from wiki.parameters import DEFAULT_LIMIT
from wiki.text import slugify
from wiki.web.cache import SHARED_PIECES
from wiki.web.direct import DirectRoute
from wiki.web.site import API, Site, site_of

Member = TypeVar("Member")
Responses = dict[int | str, dict[str, Any]]

_PROBLEM = {"application/problem+json": {"schema": {"$ref": "#/components/schemas/Problem"}}}
_OTHER_ANSWERS: Responses = {
    304: {"description": "The ETag in If-None-Match is current."},
    404: {"description": "No such thing. See `suggestions`.", "content": _PROBLEM},
    414: {"description": "The address is too long.", "content": _PROBLEM},
    422: {"description": "A parameter is at fault. See `parameter`.", "content": _PROBLEM},
    503: {"description": "Too many costly requests wait. See Retry-After.", "content": _PROBLEM},
}
OR_CSV: Responses = {200: {"content": {"text/csv": {"schema": {"type": "string"}}}}}


def api_router() -> APIRouter:
    return APIRouter(
        prefix=API,
        responses=_OTHER_ANSWERS,
        generate_unique_id_function=attrgetter("name"),
        route_class=DirectRoute,
    )


def encode(data: object) -> bytes:
    # The copy drops orjson's spare buffer, which a cache would hold without counting it.
    return bytes(memoryview(orjson.dumps(data)))


def json_response(
    data: object, status: int = 200, media_type: str = "application/json"
) -> Response:
    """Quicker than FastAPI's own check and encoding. A test holds answers to their models."""
    return Response(
        data if isinstance(data, bytes) else encode(data), status, media_type=media_type
    )


def reference(site: Site, entry: AnyEntry) -> schemas.Reference:
    url = site.prefix + entry.path
    return {"slug": entry.slug, "name": entry.name, "kind": entry.kind.name, "url": url}


def problem(site: Site, refusal: Refusal) -> Response:
    """An RFC 9457 problem document."""
    document: schemas.Problem = {
        "type": "about:blank",
        "title": HTTPStatus(refusal.status).phrase,
        "status": refusal.status,
        "detail": str(refusal),
        "parameter": refusal.parameter,
        "suggestions": [
            {"slug": each.slug, "name": each.name, "kind": each.kind, "url": site.url(each.url)}
            for each in refusal.suggestions
        ],
    }
    return json_response(document, refusal.status, "application/problem+json")


def _declared(request: Request) -> list[str]:
    """The fields of a member of the list that this route answers with."""
    (member,) = get_args(request.scope["route"].response_model)
    return [name for name in member.__annotations__ if name in member.__required_keys__]


def _of_kept_records(request: Request, envelope: dict[str, object], rows: list[bytes]) -> Response:
    """The cache holds such a list as its pieces, which it shares with other lists."""
    pieces = [b","] * (2 * len(rows) + 1)
    pieces[0], pieces[-1] = orjson.dumps(envelope)[:-1] + b',"results":[', b"]}"
    pieces[1::2] = rows
    request.scope[SHARED_PIECES] = pieces
    return json_response(b"".join(pieces))


def listed(
    request: Request,
    query: Paged,
    members: Sequence[Member],
    as_json: Callable[[Member], Any],
    header: Sequence[str] = (),
    beside: dict[str, object] | None = None,
) -> Response:
    """One page of a list. A spreadsheet has no `next` to follow, so by default it is whole."""
    as_csv, path = query.format == "csv", request.scope["path"]
    end = query.offset + (query.limit or (len(members) if as_csv else DEFAULT_LIMIT))
    rows = [as_json(member) for member in members[query.offset : end]]
    more = end < len(members)
    following = (
        site_of(request).url(path, {**request.query_params, "offset": end}) if more else None
    )
    if rows and isinstance(rows[0], bytes):
        return _of_kept_records(request, {"count": len(members), "next": following}, rows)
    if not as_csv:
        page = {"count": len(members), "next": following, "results": rows}
        return json_response(page | beside if beside else page)
    name = slugify(path).removeprefix("api-v1-")
    if len(rows) < len(members):
        name += f"-{len(rows)}-of-{len(members)}-rows"
    sheet = csv_response(name, header or list(rows[0] if rows else _declared(request)), rows)
    sheet.headers["X-Total-Count"] = str(len(members))
    if following:
        sheet.headers["Link"] = f'<{following}>; rel="next"'
    return sheet
