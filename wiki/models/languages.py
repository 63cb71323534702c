"""One of a game's translations, as `names/<code>.toml` states it."""

from pydantic import Field

from wiki.models.base import Strict

NAMES_FOLDER = "names"


class Translation(Strict):
    """In a child edition, what is left out is the parent's."""

    offered: bool = Field(default=True, description="False if the game has dropped the language.")
    language: str | None = Field(default=None, description="What the language calls itself.")
    reviewers: list[str] | None = None
    translators: list[str] | None = None
    names: dict[str, dict[str, str]] = Field(
        default_factory=dict, description="By kind and slug. An empty one drops the parent's."
    )
