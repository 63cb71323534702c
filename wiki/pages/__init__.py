"""The HTML pages."""

from wiki.pages import (
    calculators,
    comparison,
    home,
    indexes,
    offline,
    records,
    reports,
    which_weapon,
)

# Fixed paths come before those that take any edition or kind.
ROUTERS = (
    home.router,
    offline.router,
    comparison.router,
    calculators.router,
    which_weapon.router,
    reports.router,
    indexes.router,
    records.router,
)
