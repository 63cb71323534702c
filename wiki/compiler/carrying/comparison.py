"""How a game's code differs between two commits, and which of that a citation reaches.

A place is `File.java` or `File.java#Inner.method`. Members are named from inside the file's top
class, which is itself named "". Files go by their paths in the newer commit.
"""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from pydantic import Field, ValidationError

from wiki.compiler.faults import ContentError, Fault
from wiki.models.base import Strict

COMPARISON_FILE = "comparison.json"

# These stand in for a member's name.
WHOLE_FILE, NAME, EXTENDS, SETUP, GONE = "(file)", "(name)", "(extends)", "(setup)", "(gone)"


class Change(NamedTuple):
    """A `shared` one is reached only because a cited class inherits from its file."""

    file: str
    member: str
    shared: bool = False


class FileChanges(Strict):
    changed: list[str] = Field(default_factory=list)
    # The names that no member has any more.
    gone: list[str] = Field(default_factory=list)
    # For each member, the changed names that it calls or reads, directly or through others.
    uses: dict[str, list[str]] = Field(default_factory=dict)
    # For each class with a changed ancestor, the place of its superclass.
    extends: dict[str, str] = Field(default_factory=dict)
    # For each class, the changed methods that it replaces without calling on them.
    replaces: dict[str, list[str]] = Field(default_factory=dict)


_UNCHANGED = FileChanges()


def file_of(game_class: str) -> tuple[str, str]:
    """`actors.Imp.Wand` as (`actors/Imp.java`, `Wand`)."""
    parts = game_class.split(".")
    top = next((index for index, part in enumerate(parts) if part[:1].isupper()), len(parts) - 1)
    return "/".join(parts[: top + 1]) + ".java", ".".join(parts[top + 1 :])


def _inside(member: str, holder: str) -> bool:
    return not holder or f"{member}.".startswith(f"{holder}.")


def _answers_to(member: str, name: str) -> bool:
    return f".{name}." in f".{member}."


class Comparison(Strict):
    before: str
    after: str
    moved_files: dict[str, str] = Field(default_factory=dict)
    moved_classes: dict[str, str] = Field(default_factory=dict)
    gone_files: list[str] = Field(default_factory=list)
    gone_classes: list[str] = Field(default_factory=list)
    # New classes of a sort that the parent has records of, with the kind of those.
    added_classes: dict[str, str] = Field(default_factory=dict)
    files: dict[str, FileChanges] = Field(default_factory=dict)

    @cached_property
    def _gone(self) -> set[str]:
        return {*self.gone_files, *self.gone_classes}

    def moved(self, place: str) -> str:
        file, mark, member = place.partition("#")
        return self.moved_files.get(file, file) + mark + member

    def cited_now(self, place: str) -> str:
        """A citation of a member that is gone becomes one of its file."""
        file, _, member = (now := self.moved(place)).partition("#")
        return file if member.rpartition(".")[2] in self._file(file).gone else now

    def is_gone(self, place: str) -> bool:
        return place.partition("#")[0] in self._gone

    def class_now(self, game_class: str) -> str | None:
        """Its path in the newer commit, or None if it is gone."""
        parts = game_class.split(".")
        for end in range(len(parts), 0, -1):
            holder = ".".join(parts[:end])
            if holder in self.moved_classes:
                return ".".join([self.moved_classes[holder], *parts[end:]])
            if holder in self._gone:
                return None
        return game_class

    def reached_by(self, place: str) -> set[Change]:
        """The changes behind a citation of a whole file, or of one member."""
        file, _, name = place.partition("#")
        if self.is_gone(file):
            return {Change(file, GONE)}
        if not name:
            return self._of_class(file, "")
        entry = self._file(file)
        found = {Change(file, each) for each in entry.changed if each in (WHOLE_FILE, EXTENDS)}
        found |= self._of_member(file, name)
        # The name may be that of an inner class.
        return found | self._of_class(file, name)

    def reached_by_class(self, game_class: str) -> set[Change]:
        if (now := self.class_now(game_class)) is None:
            return {Change(file_of(game_class)[0], GONE)}
        found = self._of_class(*file_of(now))
        if file_of(now)[1] != file_of(game_class)[1]:
            found.add(Change(file_of(now)[0], NAME))
        return found

    def _file(self, file: str) -> FileChanges:
        return self.files.get(file, _UNCHANGED)

    def _ancestors(self, file: str, cls: str) -> Iterator[tuple[str, str, set[str]]]:
        """Each with the methods that the classes below it replace."""
        replaced: set[str] = set()
        seen = set()
        while (above := self._file(file).extends.get(cls)) and above not in seen:
            seen.add(above)
            replaced = replaced | set(self._file(file).replaces.get(cls, ()))
            file, _, cls = above.partition("#")
            yield file, cls, replaced

    def _inherited(self, file: str, holder: str) -> Iterator[tuple[str, str, set[str]]]:
        for cls in self._file(file).extends:
            if _inside(cls, holder):
                yield from self._ancestors(file, cls)

    def _of_class(self, file: str, holder: str) -> set[Change]:
        entry = self._file(file)
        found = {
            Change(file, member)
            for member in entry.changed
            if _inside(member, holder) or member == WHOLE_FILE
        }
        for member, names in entry.uses.items() if holder else ():
            if _inside(member, holder):
                found |= {change for name in names for change in self._named(file, name)}
        for above, cls, replaced in self._inherited(file, holder):
            for member in self._file(above).changed:
                own_name = member.removeprefix(f"{cls}.") if cls else member
                if _inside(member, cls) and own_name not in replaced:
                    found.add(Change(above, member, shared=above != file))
        return found

    def _searched(self, file: str, name: str) -> Iterator[tuple[str, str]]:
        """The classes in which a name that is used in this file may be declared."""
        yield file, ""
        for above, cls, replaced in self._inherited(file, ""):
            if name not in replaced:
                yield above, cls

    def _named(self, file: str, name: str) -> set[Change]:
        return {
            Change(holder, member)
            for holder, cls in self._searched(file, name)
            for member in self._file(holder).changed
            if _inside(member, cls) and _answers_to(member, name)
        }

    def _of_member(self, file: str, name: str) -> set[Change]:
        found = self._named(file, name)
        for holder, cls in self._searched(file, name):
            for member, used in self._file(holder).uses.items():
                if _inside(member, cls) and _answers_to(member, name):
                    found |= {change for each in used for change in self._named(holder, each)}
        return found


def read_comparison(folder: Path) -> Comparison:
    try:
        return Comparison.model_validate_json((folder / COMPARISON_FILE).read_bytes())
    except (OSError, ValidationError) as error:
        problem = "is damaged" if isinstance(error, ValidationError) else "cannot be read"
        hint = "Run `almanac release` again to write it."
        file = f"{folder.name}/{COMPARISON_FILE}"
        raise ContentError([Fault(file, "file", problem, hint)]) from None
