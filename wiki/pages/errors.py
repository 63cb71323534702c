"""Pages for requests that cannot be answered."""

from fastapi import Request, Response

from wiki.errors import Refusal
from wiki.pages.visit import Visit
from wiki.parameters import LONGEST_SEARCH


def error_page(request: Request, refusal: Refusal) -> Response:
    site = request.app.state.site
    steps = request.scope["path"].removeprefix("/embed").strip("/").split("/")
    # Only the basis is read again, since the query may be the very thing at fault.
    visit = Visit(site, request, {}, steps[0] if steps[0] in site.library.editions else "")
    if "basis=code" in visit.raw_query.lower().split("&"):
        visit.basis = "code"
    sought = steps[-1].replace("-", " ")[:LONGEST_SEARCH] if refusal.status == 404 else ""
    offered = {suggestion.url for suggestion in refusal.suggestions}
    hits = [
        hit for hit in site.search.find(sought, prefer=visit.edition) if hit.path not in offered
    ]
    return visit.render("error.html", {"refusal": refusal, "hits": hits[:5]}, refusal.status)
