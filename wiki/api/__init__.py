"""The JSON API. FastAPI writes its OpenAPI document from the routes."""

from wiki.api import catalog, comparisons, dispatch, languages, reports, rules

BUSY_ROUTES = (dispatch.KindRoutes(), *catalog.router.routes)
OTHER_ROUTERS = (
    languages.router,
    reports.router,
    comparisons.router,
    rules.router,
    dispatch.router,
)
