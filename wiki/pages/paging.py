"""One page of a long list."""

from dataclasses import dataclass

from wiki.pages.visit import Visit
from wiki.parameters import OFFSET, take

_NEARBY_PAGES = 2


def take_offset(visit: Visit) -> int:
    return int(OFFSET.parse("offset", take(visit.parameters, "offset") or "0"))


@dataclass(frozen=True)
class Pager:
    visit: Visit
    count: int
    size: int
    offset: int

    def page_of(self, row: int) -> int:
        """Where the page that holds a row starts. A row past the end is on the last page."""
        return max(0, min(row, self.count - 1)) // self.size * self.size

    @property
    def start(self) -> int:
        return self.page_of(self.offset)

    @property
    def end(self) -> int:
        return min(self.count, self.start + self.size)

    def url(self, start: int) -> str:
        return self.visit.url(self.visit.path, {**self.visit.parameters, "offset": start or ""})

    @property
    def pages(self) -> list[tuple[int, int]]:
        """The number and start of the first, the last and those near this one."""
        near = range(-_NEARBY_PAGES, _NEARBY_PAGES + 1)
        rows = [0, *(self.start + step * self.size for step in near), self.count]
        return [(start // self.size + 1, start) for start in dict.fromkeys(map(self.page_of, rows))]
