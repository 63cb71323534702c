"""The JSON API. FastAPI writes its OpenAPI document from the routes."""

from wiki.api import catalog, comparisons, dispatch, records, reports, rules

BUSY_ROUTERS = (catalog.router, records.router)
OTHER_ROUTERS = (reports.router, comparisons.router, rules.router, dispatch.router)
