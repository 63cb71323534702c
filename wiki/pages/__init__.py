"""The HTML pages."""

from wiki.pages import (
    calculators,
    comparison,
    hero_tools,
    home,
    indexes,
    offline,
    records,
    reports,
)

BUSY_ROUTER = records.busy_router
# Fixed paths come before those that take any edition or kind.
ROUTERS = (
    home.router,
    offline.router,
    comparison.router,
    hero_tools.router,
    calculators.router,
    reports.router,
    indexes.router,
    records.router,
)
