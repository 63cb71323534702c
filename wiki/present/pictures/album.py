"""One edition's sprites and their credit, kept as one zip file so that it is replaced whole."""

import json
import os
import zlib
from dataclasses import asdict, dataclass
from pathlib import Path
from zipfile import BadZipFile, ZipFile, ZipInfo

from wiki.settings import SettingsError

_CREDIT = "credit.json"


@dataclass(frozen=True)
class Credit:
    """Whose a sprite is, and under what terms."""

    game: str
    authors: str
    repository: str
    licence: str
    licence_url: str


@dataclass(frozen=True)
class Album:
    credit: Credit
    # PNG files by kind and slug.
    sprites: dict[tuple[str, str], bytes]


def album_file(folder: Path, edition: str) -> Path:
    return folder / f"{edition}.zip"


def read_album(file: Path) -> Album:
    try:
        with ZipFile(file) as archive:
            names = [Path(name) for name in archive.namelist() if name != _CREDIT]
            sprites = {(n.parent.name, n.stem): archive.read(n.as_posix()) for n in names}
            return Album(Credit(**json.loads(archive.read(_CREDIT))), sprites)
    except (OSError, BadZipFile, zlib.error, KeyError, TypeError, ValueError) as error:
        raise SettingsError(
            f"{file} is damaged ({error}). Delete it, or run: almanac pictures {file.stem}"
        ) from None


def write_album(file: Path, album: Album) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_suffix(f".{os.getpid()}.draft")
    try:
        with ZipFile(draft, "w") as archive:
            # A bare ZipInfo has a fixed date, so the same sprites give the same ETag.
            archive.writestr(ZipInfo(_CREDIT), json.dumps(asdict(album.credit)))
            for (kind, slug), png in sorted(album.sprites.items()):
                archive.writestr(ZipInfo(f"{kind}/{slug}.png"), png)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
