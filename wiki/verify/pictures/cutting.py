"""Cuts frames out of sheets, and enlarges them so that link previews stay sharp."""

import math
from io import BytesIO
from pathlib import Path

from PIL import Image

from wiki.verify.errors import VerifyError
from wiki.verify.pictures.art import Frame, Sprite

# As large as our icons, so that a dewdrop stays smaller than a greatsword.
_LEAST_SIDE = 14
_PREVIEW_SIDE = 200
# How far a mark sticks out, at the top right.
_OVERHANG = 2


class Cutter:
    def __init__(self, assets: Path) -> None:
        self.assets = assets
        self._sheets: dict[str, Image.Image] = {}

    def _sheet(self, name: str) -> Image.Image:
        if name not in self._sheets:
            try:
                with Image.open(self.assets / name, formats=["PNG"]) as sheet:
                    self._sheets[name] = sheet.convert("RGBA")
            except (OSError, SyntaxError, Image.DecompressionBombError):
                raise VerifyError(f"{self.assets / name} is missing or is no picture.") from None
        return self._sheets[name]

    def _cell(self, frame: Frame) -> Image.Image | None:
        """Trimmed to what is drawn in it. None if nothing is."""
        sheet, (width, height) = self._sheet(frame.sheet), frame.size
        if not (0 < width <= sheet.width and 0 < height <= sheet.height):
            return None
        row, column = divmod(frame.number, sheet.width // width)
        left, top = column * width, frame.top + row * height
        cell = sheet.crop((left, top, left + width, top + height))
        return cell.crop(drawn) if (drawn := cell.getbbox()) else None

    def png(self, sprite: Sprite) -> bytes | None:
        if (cell := self._cell(sprite.frame)) is None:
            return None
        mark = self._cell(sprite.mark) if sprite.mark else None
        side = max(_LEAST_SIDE, *cell.size) + (_OVERHANG if mark else 0)
        square = Image.new("RGBA", (side, side))
        if mark:
            square.paste(cell, (0, side - cell.height))
            square.alpha_composite(mark, (side - mark.width, 0))
        else:
            square.paste(cell, ((side - cell.width) // 2, (side - cell.height) // 2))
        enlarged = side * math.ceil(_PREVIEW_SIDE / side)
        file = BytesIO()
        square.resize((enlarged, enlarged), Image.Resampling.NEAREST).save(file, "PNG")
        return file.getvalue()
