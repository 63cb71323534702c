"""Where each record's picture is on one site."""

from pathlib import Path

from wiki.models.entries import AnyEntry
from wiki.present.pictures.album import Credit, album_file, read_album
from wiki.present.pictures.choosing import Icon, choose_icon, kind_icon
from wiki.queries.library import Library


def _icon_path(icon: Icon) -> str:
    return f"/pictures/{icon.color}/{icon.drawing}.svg"


class Gallery:
    def __init__(self, library: Library, folder: Path | None) -> None:
        self.library = library
        possible = [album_file(folder, edition) for edition in library.editions] if folder else []
        self.files = [file for file in possible if file.is_file()]
        self.albums = {file.stem: read_album(file) for file in self.files}
        self._paths: dict[AnyEntry, str] = {}

    def _lender(self, entry: AnyEntry) -> str | None:
        """The edition whose sprite a record shows: its own, or else the nearest ancestor's."""
        edition: str | None = entry.edition
        while edition:
            if (album := self.albums.get(edition)) and (
                (entry.kind.name, entry.slug) in album.sprites
            ):
                return edition
            edition = self.library.editions[edition].parent
        return None

    def credit(self, entry: AnyEntry) -> Credit | None:
        """None if the picture is our own icon."""
        lender = self._lender(entry)
        return self.albums[lender].credit if lender else None

    @property
    def credits(self) -> list[Credit]:
        return list(dict.fromkeys(album.credit for album in self.albums.values()))

    def path(self, entry: AnyEntry) -> str:
        if entry not in self._paths:
            if lender := self._lender(entry):
                self._paths[entry] = f"/pictures/{lender}/{entry.kind.name}/{entry.slug}.png"
            else:
                self._paths[entry] = _icon_path(choose_icon(entry))
        return self._paths[entry]

    def path_of(self, edition: str, kind: str, slug: str) -> str:
        entry = self.library.catalog(edition).get(kind, {}).get(slug)
        return self.path(entry) if entry else _icon_path(kind_icon(kind))
