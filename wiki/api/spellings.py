"""Addresses that spell a kind or a rule another way, such as `monsters` or `skins.csv`.

These routes come last. Each finds the real address or says that there is none.
"""

from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response
from starlette.types import Receive, Scope, Send

from wiki.api.parameters import Edition
from wiki.calculate import Calculator
from wiki.ranking import RANKING_RULE
from wiki.web.site import API, site_of

router = APIRouter(prefix=API, include_in_schema=False)


class _Forward(Response):
    """Answers as another address would, since not every program follows a redirect."""

    def __init__(self, request: Request, path: str, **query: str) -> None:
        super().__init__()
        asked = urlencode({**request.query_params, **query}).encode()
        self.address = {"path": API + path, "query_string": asked, "path_params": {}}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await scope["app"].router({**scope, **self.address}, receive, send)


@router.get("/{edition}/rules/{rule}")
async def any_rule(request: Request, edition: Edition, rule: str) -> Response:
    calculator = Calculator.named(site_of(request).library, edition, rule)
    return _Forward(request, f"/{edition}/rules/{calculator.rule.slug}")


@router.get("/{edition}/which-weapon")
async def any_ranking(request: Request, edition: Edition) -> Response:
    Calculator.named(site_of(request).library, edition, RANKING_RULE)
    return _Forward(request, f"/{edition}/which-weapon")


@router.get("/{edition}/{kind}")
async def any_list(request: Request, edition: Edition, kind: str) -> Response:
    found = site_of(request).library.kind(edition, kind.removesuffix(".csv"))
    query = {"format": "csv"} if kind.endswith(".csv") else {}
    return _Forward(request, f"/{edition}/{found.name}", **query)


@router.get("/{edition}/{kind}/{slug}")
async def any_record(request: Request, edition: Edition, kind: str, slug: str) -> Response:
    found = site_of(request).library.kind(edition, kind)
    return _Forward(request, f"/{edition}/{found.name}/{slug}")
