"""What is special about showing an item."""

from wiki.models.base import Facts
from wiki.models.entries import Entry
from wiki.models.items import Item
from wiki.present.kinds.plain import Presenter


class ItemPresenter(Presenter[Item]):
    def page_extras(self, entry: Entry[Item]) -> Facts:
        """`peers` is the gear that a player weighs this item against."""
        item = entry.record
        others = entry.catalog.of(Item).values() if item.tier else ()
        peers = [
            other
            for other in others
            if (other.record.category, other.record.tier) == (item.category, item.tier)
            and other is not entry
        ]
        return {"peers": peers}
