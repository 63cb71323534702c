"""The form of a whole hero, and those of the builds that are set against it."""

from dataclasses import replace

from rules import InputError
from rules.engine import Flag, Number, Picks
from wiki.errors import Refusal
from wiki.hero import hero_inputs
from wiki.matchups import NOTHING, VARIANTS, changes_in
from wiki.pages.fields import Field, Group
from wiki.pages.forms import Form
from wiki.pages.talent_tree import talent_groups

_WHO = ("hero_class", "skin", "subclass", "level", "strength", "hp")
_SLOTS = {
    "Weapon": ("weapon", "weapon_upgrade", "enchantment", "weapon_augment"),
    "Armor": ("armor", "armor_upgrade", "glyph", "armor_augment", "seal"),
    "Rings": tuple(
        ring + part for ring in ("ring", "second_ring") for part in ("", "_upgrade", "_cursed")
    ),
    "Wand and trinket": ("wand", "wand_upgrade", "trinket", "trinket_upgrade"),
}
_OFTEN_VARIED = ("weapon", "weapon_upgrade", "armor", "armor_upgrade")
_SAME = "As in A"


def hero_groups(form: Form) -> list[Group]:
    """The class first, and then only what applies to the hero so far."""

    def group(title: str, names: tuple[str, ...]) -> Group:
        fields = [form.field(n) for n in names if n in form.hero_names and form.applies(n)]
        return Group(names[0], title, [replace(each, secondary=False) for each in fields])

    placed = {*_WHO, *(name for names in _SLOTS.values() for name in names), "talents", "inspired"}
    others = (name for name in form.hero_names if name not in placed)
    rest = tuple(sorted(others, key=lambda name: name in form.picks))
    groups = [group("Who you are", _WHO), *(group(*slot) for slot in _SLOTS.items())]
    groups += talent_groups(form)
    if rest:
        groups.append(group("Buffs and the run", rest))
    return [each for each in groups if each.fields or each.note]


def variant_query(form: Form) -> dict[str, str]:
    """How the further builds differ from the first, less what another version cannot take."""
    visit, query = form.visit, {}
    for prefix in VARIANTS:
        edition = visit.carried_from or visit.edition
        for name, text in changes_in(visit.parameters, prefix, edition).items():
            try:
                if visit.carried_from and (text != NOTHING or name not in form.specs):
                    form.calculator.read({name: text})
            except (InputError, Refusal):
                label = f"{name.replace('_', ' ')} of build {prefix[0].upper()}"
                visit.leave_out(prefix + name, label, text)
            else:
                query[prefix + name] = text
    return query


def _variant_field(form: Form, prefix: str, name: str) -> Field:
    """Blank stands for the first build's value."""
    own, control = form.field(name), form.specs[name].control
    value = form.visit.parameters.get(prefix + name, "").strip()
    error = form.errors.get(prefix + name, "")
    varied = Field(
        prefix + name,
        own.label,
        "select",
        value,
        error=error,
        secondary=name not in _OFTEN_VARIED,
        unusual=bool(value or error),
        fold="More differences",
    )
    if isinstance(control, Number | Picks):
        widget = "numeric" if isinstance(control, Number) else "text"
        return replace(varied, widget=widget, attributes={"placeholder": own.value or _SAME})
    if isinstance(control, Flag):
        options = [("true", "Yes"), ("false", "No")]
    else:
        options = [(NOTHING, "None"), *form.choices(name, any_class=True)]
    if value and value not in dict(options):
        options.insert(0, (value, value))
    return replace(varied, options=[("", _SAME), *options])


def variant_groups(form: Form) -> list[Group]:
    """The third build is offered once there is a second."""
    groups: list[Group] = []
    for prefix in VARIANTS:
        fields = [_variant_field(form, prefix, name) for name in hero_inputs(form.visit.edition)]
        if (
            any(each.value for each in fields)
            or not groups
            or any(f.value for f in groups[-1].fields)
        ):
            groups.append(Group(prefix[0], f"Build {prefix[0].upper()}", fields))
    return groups
