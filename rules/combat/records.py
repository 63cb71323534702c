"""Records that matter to a fight through their modifiers."""

from dataclasses import dataclass

from rules.engine import InputError


@dataclass(frozen=True)
class Named:
    """A ring, an effect, a challenge or the like. Its modifier is found by `game_class`."""

    slug: str
    name: str
    game_class: str | None = None


@dataclass(frozen=True)
class ClassChoice:
    slug: str
    name: str


@dataclass(frozen=True)
class SubclassChoice:
    slug: str
    name: str
    hero_class: str
    weapon_strength_relief: int | None = None
    armor_strength_relief: int | None = None

    @property
    def key(self) -> str:
        """A subclass is no Java class of its own."""
        return f"subclasses/{self.slug}"

    def require_class(self, hero_class: str | None) -> None:
        if hero_class not in (None, self.hero_class):
            raise InputError(
                "subclass",
                f"Must be a subclass of {hero_class}; {self.slug} belongs to {self.hero_class}.",
            )


@dataclass(frozen=True, kw_only=True)
class Talent(Named):
    tier: int
    max_points: int
    subclass: str | None = None
