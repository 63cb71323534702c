"""Search: reads a question, finds the thing that it names, and ranks what else fits."""

from wiki.queries.search.finder import Results, Search
from wiki.queries.search.hits import CALCULATORS, HUBS, SEARCH_KINDS, TABLES, TOOLS, Hit

__all__ = ["CALCULATORS", "HUBS", "SEARCH_KINDS", "TABLES", "TOOLS", "Hit", "Results", "Search"]
