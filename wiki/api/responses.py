"""The shapes that all answers share: JSON, the list envelope and the problem document."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from http import HTTPStatus
from typing import TypeVar

from fastapi import Request, Response

from rules.engine import Choice
from wiki.api.records import encode
from wiki.api.spreadsheet import csv_response
from wiki.errors import Refusal
from wiki.models.base import Facts
from wiki.parameters import DEFAULT_LIMIT, LIMIT, OFFSET, Parameters, take, take_number
from wiki.text import slugify
from wiki.web.site import Site

Member = TypeVar("Member")
PAGING = ("limit", "offset", "format")
FORMAT = Choice("Format", ("json", "csv"))


def json_response(
    data: object, status: int = 200, media_type: str = "application/json"
) -> Response:
    return Response(encode(data), status, media_type=media_type)


def problem(site: Site, refusal: Refusal) -> Response:
    """An RFC 9457 problem document."""
    document = {
        "type": "about:blank",
        "title": HTTPStatus(refusal.status).phrase,
        "status": refusal.status,
        "detail": str(refusal),
        "parameter": refusal.parameter,
        "suggestions": [s._asdict() | {"url": site.url(s.url)} for s in refusal.suggestions],
    }
    return json_response(document, refusal.status, "application/problem+json")


@dataclass(frozen=True)
class Page:
    """The part of a list that a request asks for."""

    site: Site
    path: str
    asked: Parameters
    as_csv: bool
    limit: int
    offset: int

    @classmethod
    def take(cls, site: Site, request: Request, parameters: Parameters) -> "Page":
        asked = dict(parameters)
        as_csv = FORMAT.parse("format", take(parameters, "format") or "json") == "csv"
        # A spreadsheet has no `next` to follow, so it gets every row unless it asks for fewer.
        limit = take_number(
            parameters, "limit", LIMIT, int(OFFSET.high) if as_csv else DEFAULT_LIMIT
        )
        offset = take_number(parameters, "offset", OFFSET, 0)
        return cls(site, request.scope["path"], asked, as_csv, limit, offset)

    def of(self, members: Sequence[Member]) -> Sequence[Member]:
        return members[self.offset : self.offset + self.limit]

    def envelope(self, count: int, results: Sequence[object]) -> Response:
        end = self.offset + self.limit
        following = self.site.url(self.path, {**self.asked, "offset": end}) if end < count else None
        return json_response({"count": count, "next": following, "results": results})

    def spreadsheet(self, header: Sequence[str], rows: Sequence[Facts]) -> Response:
        return csv_response(slugify(self.path).removeprefix("api-v1-"), header, rows)

    def respond(self, members: Sequence[Member], as_json: Callable[[Member], Facts]) -> Response:
        rows = [as_json(member) for member in self.of(members)]
        if self.as_csv:
            return self.spreadsheet(list(rows[0]) if rows else [], rows)
        return self.envelope(len(members), rows)
