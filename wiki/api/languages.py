"""Routes for the games' translations."""

from typing import Annotated

from fastapi import Path, Query, Request, Response
from typing_extensions import TypedDict

from wiki.api import schemas
from wiki.api.parameters import Edition, Paged, Parameters
from wiki.api.responses import OR_CSV, api_router, json_response, listed
from wiki.models.tables import LanguageRow
from wiki.web.site import site_of

router = api_router()


class Language(TypedDict):
    code: str
    name: str
    reviewers: list[str]
    translators: list[str]


class LanguageNames(Language):
    """`names` is keyed by `kind/slug`."""

    names: dict[str, str]


def _language_json(row: LanguageRow) -> Language:
    return {
        "code": row.code,
        "name": row.name,
        "reviewers": row.reviewers.splitlines(),
        "translators": row.translators.splitlines(),
    }


@router.get(
    "/{edition}/languages",
    tags=["languages"],
    response_model=schemas.Listed[Language],
    responses=OR_CSV,
)
async def list_languages(
    request: Request, edition: Edition, query: Annotated[Paged, Query()]
) -> Response:
    languages = site_of(request).library.languages[edition]
    return listed(request, query, list(languages.values()), _language_json)


@router.get("/{edition}/languages/{code}", tags=["languages"], response_model=LanguageNames)
async def names_in_a_language(
    request: Request,
    edition: Edition,
    code: Annotated[str, Path(examples=["zh"])],
    _: Annotated[Parameters, Query()],
) -> Response:
    library = site_of(request).library
    language = library.language(edition, code)
    names = {
        f"{entry.kind.name}/{entry.slug}": name
        for entry in library.entries(edition)
        if (name := entry.names.get(language.code))
    }
    return json_response({**_language_json(language), "names": names})
