"""The JSON API. FastAPI writes its OpenAPI document from the routes."""

from wiki.api import catalog, comparisons, dispatch, languages, records, reports, rules

BUSY_ROUTERS = (catalog.router, records.router)
OTHER_ROUTERS = (
    languages.router,
    reports.router,
    comparisons.router,
    rules.router,
    dispatch.router,
)
