"""Checks a Shattered build, and gives each side its modifiers."""

from collections import Counter
from collections.abc import Sequence

from rules.combat.combatants import Enemy, Hero
from rules.combat.gear import Gear
from rules.combat.records import Named
from rules.engine import Chosen, InputError
from rules.shattered.combat.buffs import MAGIC_IMMUNE
from rules.shattered.combat.conditions import ASCENSION, STARVING, Conditions
from rules.shattered.combat.heroes import NaturalHealing
from rules.shattered.combat.inputs import INSPIRATION_POINTS, ShatteredEncounter, ShatteredLoadout
from rules.shattered.combat.missiles import BOW
from rules.shattered.combat.resistances import Resistances
from rules.shattered.combat.spells import HOLY_WARD, HOLY_WEAPON, PALADIN
from rules.shattered.combat.talents import is_class, points

# The level at which each tier of talents gets its first point, and the last tier's end.
TIER_LEVELS = (2, 7, 13, 21, 31)


def equip(hero: Hero, enemy: Enemy, build: ShatteredLoadout, met: ShatteredEncounter) -> None:
    """A modifier may ask for those before it, so the order matters."""
    _check(build)
    enemy.modifiers.add(Resistances(enemy.mob.name, 0, enemy))
    for side in (hero, enemy):
        side.modifiers.add(Conditions("Conditions", 0, side))
    _character(hero, build)
    for buff, amount in _immunity_first(build.buffs):
        (enemy if buff.game_class == ASCENSION else hero).add_record(buff, amount or 0)
    for challenge, _ in build.challenges or ():
        hero.add_record(challenge)
    _strengthen(enemy, met, build.ascension)
    _gear(hero, build)
    _talents(hero, build)
    if STARVING not in hero.levels:
        hero.modifiers.add(NaturalHealing("Natural healing", 0, hero))
    if hero.hp > hero.max_hp:
        hero.work.warn(f"{hero.hp} HP is more than this hero's {hero.max_hp} max HP.")


def _immunity_first(buffs: Sequence[Chosen[Named]] | None) -> list[Chosen[Named]]:
    return sorted(buffs or (), key=lambda chosen: chosen[0].game_class != MAGIC_IMMUNE)


def _check(build: ShatteredLoadout) -> None:
    if build.subclass:
        build.subclass.require_class(build.hero_class.slug if build.hero_class else None)
    needs = {
        "weapon_augment": "weapon",
        "enchantment": "weapon",
        "armor_augment": "armor",
        "glyph": "armor",
        "seal": "armor",
    }
    for name, needed in needs.items():
        if getattr(build, name) and not isinstance(getattr(build, needed), Gear):
            raise InputError(name, f"Needs {'a weapon' if needed == 'weapon' else 'an armor'}.")
    if build.seal and build.class_slug != "warrior":
        raise InputError("seal", "Only the Warrior has the Broken Seal.")
    if build.wand and build.zapped and build.zapped[0] is not build.wand:
        raise InputError("wand", "Must be blank, as the weapon is already a wand.")
    for talent, spent in build.talents or ():
        if (spent or 0) > talent.max_points:
            most = talent.max_points
            raise InputError("talents", f"{talent.name} takes at most {most} points, not {spent}.")
        if talent.subclass and build.subclass and talent.subclass != build.subclass.slug:
            owner = f"belongs to {talent.subclass}, not {build.subclass.slug}"
            raise InputError("talents", f"{talent.name} {owner}.")


def _character(hero: Hero, build: ShatteredLoadout) -> None:
    hero.levels[f"classes/{build.class_slug}"] = 1
    if build.waited:
        hero.levels["waited"] = 1
    # Buffs and wands ask for the points of the talents that improve them.
    for talent, spent in build.spent:
        hero.levels[talent.game_class or ""] = spent
    if build.subclass:
        hero.add(build.subclass.key, build.subclass.name)


def _strengthen(enemy: Enemy, met: ShatteredEncounter, ascension: bool) -> None:
    if ascension and ASCENSION not in enemy.levels:
        enemy.add(ASCENSION, "Ascension")
    if met.champion and {"boss", "miniboss"} & set(enemy.mob.types):
        raise InputError("champion", f"{enemy.mob.name} is never a champion.")
    enemy.add_record(met.champion)
    for buff, amount in _immunity_first(met.mob_buffs):
        if buff.game_class not in enemy.levels:
            enemy.add_record(buff, amount or 0)
    held = {
        "holds a weapon": (met.mob_weapon, met.mob_enchantment),
        "wears armor": (met.mob_armor, met.mob_glyph),
    }
    for key, chosen in held.items():
        for unused in filter(None, chosen if key not in enemy.levels else ()):
            enemy.work.warn(f"{unused.name} is not counted, as {enemy.mob.name} has no such gear.")


def _gear(hero: Hero, build: ShatteredLoadout) -> None:
    if build.weapon_augment:
        name = f"{build.weapon_augment.capitalize()} augment"
        hero.add(f"weapon_augment/{build.weapon_augment}", name)
    if build.armor_augment:
        name = f"{build.armor_augment.capitalize()} augment"
        hero.add(f"armor_augment/{build.armor_augment}", name, hero.armor_level)
    hero.add_record(build.trinket, build.trinket_upgrade)
    iron_will = points(hero, "IRON_WILL")
    if build.seal:
        hero.add("seal", "Broken Seal", 3 + 2 * hero.armor_tier + iron_will)
    elif iron_will and not is_class(hero, "warrior"):
        hero.add("seal", "Iron Will", iron_will)

    zapped = build.zapped
    if MAGIC_IMMUNE in hero.levels:
        rings = (worn.ring for worn in build.rings)
        for idle in filter(None, (build.enchantment, build.glyph, zapped and zapped[0], *rings)):
            hero.work.warn(f"{idle.name} does nothing while you are immune to magic.")
        return
    hero.wear_rings()
    is_bow = hero.weapon is not None and hero.weapon.game_class == BOW
    level = build.level // 5 if is_bow else hero.weapon_level
    _inscribe(hero, build.enchantment, level, HOLY_WEAPON)
    _inscribe(hero, build.glyph, hero.armor_level, HOLY_WARD)
    if zapped:
        hero.add(zapped[0].game_class, zapped[0].name, zapped[1])
        if not hero.zap and not hero.weapon:
            hero.work.warn("These numbers are for your bare fists.")


def _inscribe(hero: Hero, effect: Named | None, level: int, replaced_by: str) -> None:
    """A Cleric's spell takes the place of all but a curse, unless he is a Paladin."""
    replaced = replaced_by in hero.levels and PALADIN not in hero.levels
    if effect and replaced and ".curses." not in (effect.game_class or ""):
        hero.work.warn(f"{effect.name} does nothing while your spell takes its place.")
    else:
        hero.add_record(effect, level)


def _talents(hero: Hero, build: ShatteredLoadout) -> None:
    by_tier: Counter[int] = Counter()
    for talent, spent in build.spent:
        by_tier[talent.tier] += spent
        hero.add_record(talent, spent)
    for tier, spent in by_tier.items():
        first, end = TIER_LEVELS[tier - 1 : tier + 1]
        earned = max(0, min(build.level + 1, end) - first)
        # The game opens a tier one level before its first point.
        if build.inspired and build.level >= first - 1:
            earned += INSPIRATION_POINTS
        if spent > earned:
            hero.work.warn(
                f"Level {build.level} earns {earned} points in tier {tier}, not {spent}."
            )
