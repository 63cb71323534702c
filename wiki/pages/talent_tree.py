"""A hero's talents by tier, as menus that offer only the points that the game would."""

from dataclasses import replace

from rules.engine import Picks
from rules.shattered.combat.equip import TIER_LEVELS
from rules.shattered.combat.inputs import INSPIRATION_POINTS
from wiki.models.entries import Entry
from wiki.models.heroes import Talent
from wiki.pages.fields import Field, Group
from wiki.pages.forms import Form

_NAME = "talents"
_INSPIRED = "inspired"
_SUBCLASS_TIER = 3
_ABILITY_TIER = 4

Talents = list[Entry[Talent]]


def _spent(form: Form, talents: Talents) -> dict[str, int]:
    control = form.specs[_NAME].control
    assert isinstance(control, Picks)
    most = {talent.slug: talent.record.max_points for talent in talents}
    listed = control.split(_NAME, str(form.given.get(_NAME, "")))
    return {slug: most.get(slug, 0) if points is None else points for slug, points in listed}


def _points_menu(talent: Entry[Talent], points: int, free: int, hint: str) -> Field:
    steps = range(max(points, talent.record.max_points) + 1)
    values = [f"{talent.slug}:{step}" if step else "" for step in steps]
    most = talent.record.max_points
    return Field(
        _NAME,
        talent.name,
        "select",
        values[points],
        hint,
        options=[(value, f"{step} of {most}") for step, value in enumerate(values)],
        barred=frozenset(values[points + free + 1 :]),
        key=f"talent-{talent.slug}",
    )


def _borrowing_menu(tier: int, others: Talents) -> Field:
    options = [("", "–"), *((f"{talent.slug}:1", talent.name) for talent in others)]
    label, key = "Another class's", f"talent-of-another-{tier}"
    return Field(_NAME, label, "select", "", "By Metamorphosis.", options=options, key=key)


def _tier(form: Form, tier: int, talents: Talents, spent: dict[str, int], bonus: int) -> Group:
    level, subclass = int(str(form.given.get("level", 1))), form.given.get("subclass")
    first, end = TIER_LEVELS[tier - 1 : tier + 1]
    # The game opens a tier one level before its first point.
    locked = level < first - 1 or (tier == _SUBCLASS_TIER and not subclass)
    earned = 0 if locked else min(level + 1, end) - first + bonus
    chosen = [talent for talent in talents if spent.get(talent.slug)]
    used = sum(spent[talent.slug] for talent in chosen)
    key, title, free = f"tier-{tier}", f"Talents, tier {tier}", max(0, earned - used)
    if not earned and not used:
        needs = " and a subclass" if tier == _SUBCLASS_TIER else ""
        return Group(key, title, [], f"Needs level {first}{needs}.")
    own = [
        talent
        for talent in talents
        if talent.record.hero_class in (None, form.own_class)
        and talent.record.subclass in (None, subclass)
    ]
    abilities = {talent.record.ability for talent in chosen} - {None}
    skills = form.visit.library.records(form.visit.edition, "skills")
    fields = []
    for talent in dict.fromkeys(own + chosen):
        ability = talent.record.ability
        # A hero has one armor ability.
        barred = abilities and ability and ability not in abilities
        hint = skills[ability].name if ability else ""
        fields.append(_points_menu(talent, spent.get(talent.slug, 0), 0 if barred else free, hint))
    if free and tier != _ABILITY_TIER:
        others = [t for t in talents if t not in own + chosen and not t.record.subclass]
        fields.append(_borrowing_menu(tier, others))
    over = f" That is {used - earned} too many for this hero." if used > earned else ""
    return Group(key, title, fields, f"{used} of {earned} points spent.{over}")


def _tiers(form: Form) -> list[Group]:
    talents = form.calculator.choices(_NAME, form.basis) if _NAME in form.specs else []
    typed = form.field(_NAME) if _NAME in form.specs else None
    if typed is None or not (talents or typed.value):
        return []
    if typed.error:
        # The tree cannot show a list that is at fault, so it is shown as it was typed.
        return [Group(_NAME, "Talents", [replace(typed, secondary=False)])]
    if not form.own_class and not typed.value:
        return [Group(_NAME, "Talents", [], "Choose a class to see its talents.")]
    spent, inspired = _spent(form, talents), bool(form.given.get(_INSPIRED))
    groups = [
        _tier(
            form,
            tier,
            [talent for talent in talents if talent.record.tier == tier],
            spent,
            INSPIRATION_POINTS * inspired,
        )
        for tier in range(1, _ABILITY_TIER + 1)
    ]
    # Of the tiers to come, the next one is enough.
    return [g for g in groups if g.fields or g is next(x for x in groups if not x.fields)]


def talent_groups(form: Form) -> list[Group]:
    groups = _tiers(form)
    if _INSPIRED not in form.specs:
        return groups
    potion = replace(form.field(_INSPIRED), secondary=False)
    if open_tiers := [group for group in groups if group.fields]:
        open_tiers[-1].fields.append(potion)
    elif potion.value:
        # Without its box, the next edit would drop it from the hero.
        groups.append(Group(_INSPIRED, potion.label, [potion]))
    return groups
