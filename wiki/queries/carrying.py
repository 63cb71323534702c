"""What editions carried over from their parents, and what of that is not yet checked."""

from collections import Counter

from rules.lineage import follow
from wiki.models.entries import AnyEntry, Citation
from wiki.models.sources import MODIFIERS, RULES
from wiki.models.tables import CarriedOver, EditionRow, MovedFile, Unchecked
from wiki.queries.store import Store


def unchecked_text(subject: str, last: EditionRow) -> str:
    return f"{subject} is not yet checked for this version. It was last checked for {last.name}."


class Carrying:
    """Each `of_` method gives the last edition that a thing was checked for, if not its own."""

    def __init__(self, store: Store, editions: dict[str, EditionRow]) -> None:
        self.editions = {row.edition for row in store.models(CarriedOver)}
        for edition in sorted(self.editions):
            follow(edition, str(editions[edition].parent))
        self._moved = {(row.edition, row.before): row.after for row in store.models(MovedFile)}
        self._last_checked = {
            (row.edition, row.kind, row.slug): editions[row.last_checked]
            for row in store.models(Unchecked)
        }
        self._left = Counter(edition for edition, _, _ in self._last_checked)

    def left(self, edition: str) -> int:
        return self._left[edition]

    def of_record(self, entry: AnyEntry) -> EditionRow | None:
        return self._last_checked.get((entry.edition, entry.kind.name, entry.slug))

    def of_rule(self, edition: str, slug: str) -> EditionRow | None:
        return self._last_checked.get((edition, RULES, slug))

    def of_modifier(self, entry: AnyEntry) -> EditionRow | None:
        return self._last_checked.get((entry.edition, MODIFIERS, entry.facts.get("game_class", "")))

    def moved(self, edition: str, citation: Citation) -> Citation:
        """A rule cites a file where the edition that it was declared for has it."""
        file, mark, member = citation.place.partition("#")
        return citation._replace(place=self._moved.get((edition, file), file) + mark + member)
