"""The Pixel Dungeon Almanac. `Almanac` is the way in from Python."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wiki.almanac import Almanac

__all__ = ["Almanac"]


def __getattr__(name: str) -> object:
    # Imported when asked for, so that using one module does not load them all.
    if name == "Almanac":
        from wiki.almanac import Almanac

        return Almanac
    raise AttributeError(f"module 'wiki' has no attribute '{name}'")
