"""Routes for editions and search."""

from typing import Annotated, cast
from weakref import WeakKeyDictionary

from fastapi import Query, Request, Response
from pydantic import Field

from rules.engine import Choice
from wiki.api import schemas
from wiki.api.parameters import Edition, Paged, Parameters, as_typed
from wiki.api.responses import OR_CSV, api_router, listed
from wiki.models import KINDS
from wiki.parameters import LONGEST_SEARCH
from wiki.queries.search import SEARCH_KINDS, Hit
from wiki.web.site import API, Site, site_of

router = api_router()


class SearchQuery(Paged):
    q: str = Field(
        "",
        description=f"A name in any language, or a question; up to {LONGEST_SEARCH} characters.",
        examples=["goo"],
    )
    edition: str | None = Field(None, description="Only this edition.")
    prefer: str | None = Field(None, description="This edition first.")
    kind: Annotated[str | None, as_typed("kind", Choice("Kind", SEARCH_KINDS))] = Field(
        None, description=f"Only this kind: {', '.join(SEARCH_KINDS)}."
    )


def _hit_json(site: Site, hit: Hit) -> schemas.Hit:
    return {
        "slug": hit.slug,
        "name": hit.name,
        "kind": hit.kind,
        "url": site.prefix + hit.url,
        "edition": hit.edition,
        "summary": hit.summary,
        "key_numbers": hit.numbers,
        "picture": site.picture_of(hit.edition, hit.kind, hit.slug),
    }


@router.get("/search", tags=["search"], response_model=schemas.Found[schemas.Hit], responses=OR_CSV)
async def search(request: Request, query: Annotated[SearchQuery, Query()]) -> Response:
    site = site_of(request)

    # Those of the index last; an answer's goes when its request ends.
    kept: WeakKeyDictionary[Hit, schemas.Hit] = site.library.once("hit json", WeakKeyDictionary)

    def hit_json(hit: Hit) -> schemas.Hit:
        return kept.get(hit) or kept.setdefault(hit, _hit_json(site, hit))

    found = site.search.ask(query.q, query.edition, query.kind, query.prefer)
    return listed(request, query, found.hits, hit_json, beside={"notice": found.notice or None})


def _edition_json(site: Site, slug: str) -> schemas.Edition:
    library = site.library
    row = library.editions[slug]
    described = {
        "slug": slug,
        "name": row.name,
        **row.model_dump(),
        "newest": library.versions(slug)[-1] is row,
        "url": site.url(f"/{slug}"),
        "covers": [kind for kind in KINDS if (slug, kind) in library.covered],
        "counts": {k.name: len(library.records(slug, k.name)) for k in library.kinds(slug)},
    }
    return cast(schemas.Edition, described)


@router.get("", tags=["editions"], responses={500: {"model": schemas.Problem}})
async def entry_points(request: Request) -> dict[str, str]:
    paths = {"editions": f"{API}/editions", "openapi": "/openapi.json", "docs": "/docs"}
    return {name: site_of(request).url(path) for name, path in paths.items()}


@router.get(
    "/editions", tags=["editions"], response_model=schemas.Listed[schemas.Edition], responses=OR_CSV
)
async def list_editions(request: Request, query: Annotated[Paged, Query()]) -> Response:
    site = site_of(request)
    return listed(request, query, list(site.library.editions), lambda e: _edition_json(site, e))


@router.get("/{edition}", tags=["editions"])
async def one_edition(
    request: Request, edition: Edition, _: Annotated[Parameters, Query()]
) -> schemas.Edition:
    return _edition_json(site_of(request), edition)
