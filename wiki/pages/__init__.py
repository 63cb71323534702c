"""The HTML pages."""

from wiki.pages import calculators, comparison, hero_tools, home, indexes, records, reports

# Fixed paths come before those that take any edition or kind.
ROUTERS = (
    home.router,
    comparison.router,
    hero_tools.router,
    calculators.router,
    reports.router,
    indexes.router,
    records.router,
)
