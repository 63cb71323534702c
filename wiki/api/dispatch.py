"""Hands a request on to the route of its rule or kind, however the address spells that.

The OpenAPI document describes those that they lead to.
"""

import re
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response
from starlette.routing import BaseRoute, Match, Router
from starlette.types import Receive, Scope, Send

from wiki.api import matchups, records
from wiki.api.parameters import Edition
from wiki.api.rule_routes import router_of
from wiki.calculate import Calculator
from wiki.matchups import ODDS
from wiki.models import KINDS
from wiki.ranking import RANKING_RULE
from wiki.web.direct import DirectRoute
from wiki.web.site import API, site_of

router = APIRouter(prefix=API, include_in_schema=False, route_class=DirectRoute)


class KindRoutes(BaseRoute):
    """Goes straight to the routes of a kind that is spelled as its name. The rest come last."""

    _ADDRESS = re.compile(rf"{API}/[^/]+/({'|'.join(KINDS)})(?:/|$)")

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        if found := self._ADDRESS.match(scope["path"]):
            for route in records.router_of(found[1]).routes:
                if (matched := route.matches(scope))[0] is Match.FULL:
                    return matched
        return Match.NONE, {}

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        await scope["route"].handle(scope, receive, send)


class _Forward(Response):
    """Answers as another address would, since not every program follows a redirect."""

    def __init__(self, request: Request, router: Router, path: str, **query: str) -> None:
        super().__init__()
        self.router = router
        asked = urlencode({**request.query_params, **query}).encode()
        self.address = {"path": API + path, "query_string": asked, "path_params": {}}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self.router({**scope, **self.address}, receive, send)


@router.get("/{edition}/rules/{rule}")
async def any_rule(request: Request, edition: Edition, rule: str) -> Response:
    found = Calculator.named(site_of(request).library, edition, rule).rule
    return _Forward(request, router_of(found), f"/{edition}/rules/{found.slug}")


@router.get("/{edition}/which-weapon")
async def any_ranking(request: Request, edition: Edition) -> Response:
    found = Calculator.named(site_of(request).library, edition, RANKING_RULE).rule
    return _Forward(request, router_of(found), f"/{edition}/which-weapon")


@router.get("/{edition}/danger")
@router.get("/{edition}/builds")
@router.get("/{edition}/next-upgrade")
async def any_matchups(request: Request, edition: Edition) -> Response:
    found = Calculator.named(site_of(request).library, edition, ODDS).rule
    name = request.scope["path"].rpartition("/")[2]
    return _Forward(request, matchups.router_of(found), f"/{edition}/{name}")


@router.get("/{edition}/{kind}")
async def any_list(request: Request, edition: Edition, kind: str) -> Response:
    found = site_of(request).library.kind(edition, kind.removesuffix(".csv"))
    query = {"format": "csv"} if kind.endswith(".csv") else {}
    return _Forward(request, records.router_of(found.name), f"/{edition}/{found.name}", **query)


@router.get("/{edition}/{kind}/{slug}")
async def any_record(request: Request, edition: Edition, kind: str, slug: str) -> Response:
    found = site_of(request).library.kind(edition, kind)
    return _Forward(request, records.router_of(found.name), f"/{edition}/{found.name}/{slug}")
