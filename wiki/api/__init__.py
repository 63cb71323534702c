"""The JSON API. FastAPI writes its OpenAPI document from the routes."""

from wiki.api import catalog, comparisons, dispatch, records, reports, rules

BUSY_ROUTERS = (catalog.router, records.router)
OTHER_ROUTERS = (reports.router, comparisons.router, rules.router, dispatch.router)

INTRODUCTION = """\
Facts and formulas of Special Surprise and Shattered Pixel Dungeon. No key is needed, and any origin
may call it.

- Each path starts with an **edition**, one game at one version: `/api/v1/sps-0.9.4/skins/demon`.
  A record is found by slug, name or alias. `null` means unknown.
- `basis=docs`, the default, is what the wikis say, and `basis=code` what the game's code does. A
  record's `claims` and a rule's `differs` hold the other reading.
- Lists take **filters** on each field (`strength__gte=14`, `__lte`, `__gt`, `__lt`, `__in`,
  `__contains`, `__isnull`) and across relations (`skins?item=ethereal-chains`, `mobs?floor=9`),
  `sort=-hp,name`, `fields=name,hp`, `limit`, `offset` and `format=csv`.
- A mob's stat that grows with the depth is `null`. Use `by_floor`, `max_hp` and `max_hit`.
- Errors are RFC 9457 problem documents that name the `parameter` at fault.
"""
