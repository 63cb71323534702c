"""Wands, darts and what scales their damage. Values are worked from the Java."""

from dataclasses import replace

import pytest

from rules.combat.combatants import meet
from rules.combat.gear import Wand
from rules.combat.mobs import Defense
from rules.combat.modifier import Modifier
from rules.combat.simulation import Fights
from rules.combat.state import HIT, HP, NOW
from rules.combat.turns import attack
from rules.editions import SHATTERED_131, SHATTERED_336
from rules.engine import Work
from rules.shattered.combat import conditions
from rules.shattered.combat.enemies import RAGE
from rules.shattered.combat.inputs import ShatteredEncounter, ShatteredLoadout
from tests.rules.combat.test_modifiers import DUMMY, buff, named, result, subclass
from tests.rules.combat.test_whole_fights import club, enemy, played

DEATH_MARK = [(named("actors.hero.abilities.rogue.DeathMark.DeathMarkTracker"), None)]
# So much HP that no damage here breaks a paralysis.
GIANT = enemy(10**6, 1)


def wand(name, damage, charges=2):
    return Wand(
        slug="wand",
        name="Wand",
        damage_min=damage,
        damage_max=damage,
        max_charges=charges,
        game_class=f"items.wands.WandOf{name}",
    )


def dart(tip, damage=1):
    return club(
        damage, category="thrown weapon", game_class=f"items.weapon.missiles.darts.{tip}Dart"
    )


def fight_with(mob, edition=SHATTERED_336, mob_buffs=None, **build):
    """One fight, to be moved by hand."""
    met = ShatteredEncounter(depth=6, mob_buffs=mob_buffs)
    hero, _ = meet(Work(edition, "code"), mob, ShatteredLoadout(**build), met)
    return Fights(hero, 1)


def zap_at(fight, *times):
    for now in times:
        fight.enemy[NOW] = now
        fight.hero.who.modifiers.narrow(Modifier.act, fight.hero)


ICY = replace(DUMMY, types=("icy",))
KING = replace(DUMMY, game_class="actors.mobs.DwarfKing")
PHANTOM = replace(DUMMY, game_class="actors.mobs.PhantomPiranha")


@pytest.mark.parametrize(
    ("inputs", "dealt"),
    [
        # round(4 × 1.67 × 1.25) = round(8.35), in whichever order they are listed.
        ({"weapon": club(4), "mob_buffs": buff("Doom") + DEATH_MARK}, 8),
        ({"weapon": club(4), "mob_buffs": DEATH_MARK + buff("Doom")}, 8),
        ({"weapon": club(6), "mob_buffs": DEATH_MARK}, 8),
        # round(4 × 1.67 × 0.5) = round(3.34)
        ({"mob": ICY, "wand": wand("Frost", 4), "mob_buffs": buff("Doom")}, 3),
        # The King is immune to Doom after his first phase.
        ({"mob": KING, "mob_hp": 51, "mob_buffs": buff("Doom")}, 33),
        ({"mob": KING, "mob_hp": 50, "mob_buffs": buff("Doom")}, 20),
        # round(20 × 0.9333^4) = round(15.17), and no more than 10 turns count.
        ({"wand": wand("Frost", 20), "mob_buffs": buff("Chill", 4)}, 15),
        ({"wand": wand("Frost", 20), "mob_buffs": buff("Chill", 30)}, 10),
        ({"wand": wand("Frost", 20), "mob_buffs": buff("Frost")}, 0),
        ({"wand": wand("Lightning", 15), "point_blank": True}, 11),
        # It would heal one that is charmed, so the club is used.
        (
            {
                "mob": replace(DUMMY, types=("undead",)),
                "wand": wand("Transfusion", 5),
                "mob_buffs": buff("Charm"),
            },
            20,
        ),
        # The dart's 1 is whole. The shock of 5 to 10 is halved and rounded up, to a mean of 4.
        ({"mob": PHANTOM, "weapon": dart("Shocking"), "point_blank": True, "depth": 1}, 1 + 4),
        ({"mob": PHANTOM, "wand": wand("MagicMissile", 8), "point_blank": True}, 8),
    ],
)
def test_the_first_hit(inputs, dealt):
    assert result(SHATTERED_336, **inputs)["mean_damage"] == pytest.approx(dealt)


def test_a_zap_ends_preparation():
    # Two zaps of 10 and eight hits of 10. Prepared, the first hit would deal 15 and execute.
    inputs = {"wand": wand("MagicMissile", 10), "buffs": buff("Preparation", 9)}
    assert played(enemy(100, 1), **inputs)["hits_to_kill"] == 10


@pytest.mark.parametrize(
    ("inputs", "turns"),
    [
        ({"weapon": club(10, category="thrown weapon")}, 3),
        ({"wand": wand("MagicMissile", 10, charges=3)}, 3),
        # After two zaps he waits for the charm to end, after turn 10.
        ({"wand": wand("MagicMissile", 10)}, 12),
    ],
)
def test_a_charm_stops_blows_but_not_throws_and_zaps(inputs, turns):
    result = played(enemy(30, 1), buffs=buff("Charm", 10), point_blank=True, **inputs)
    assert result["turns_to_kill"] == turns


def test_each_full_fireblast_adds_to_the_paralysis():
    # 10 and then 7 charges both spend 3.
    fight = fight_with(GIANT, wand=wand("Fireblast", 1), wand_upgrade=8)
    zap_at(fight, 0, 1)
    assert fight.enemy[conditions.PARALYSED] == 4 + 4


def test_rock_armor_holds_twice_what_makes_a_guardian():
    fight = fight_with(GIANT, wand=wand("LivingEarth", 6, charges=3))
    zap_at(fight, 0, 1, 2)
    assert fight.hero.who.modifiers.apply(Modifier.defend, fight.hero, 100) == 100 - 2 * 8


def test_a_renewed_barrier_begins_to_fade_afresh():
    fight = fight_with(replace(GIANT, types=("undead",)), wand=wand("Transfusion", 3))
    # A barrier of 5 loses a point every fourth turn.
    for now in (0, 3):
        zap_at(fight, now)
        for _ in range(3):
            conditions.BARRIER_FADES.tick(fight.hero)
    assert fight.hero[conditions.BARRIER] == 5


def test_chilling_darts_do_not_add_up_on_one_that_resists_them():
    resists = (Defense(effect=named("actors.buffs.Chill"), response="resists"),)
    fight = fight_with(replace(GIANT, defenses=resists), weapon=dart("Chilling"))
    attack(fight.hero)
    attack(fight.hero)
    assert fight.enemy[conditions.CHILLED] == 6 / 2


@pytest.mark.parametrize(("edition", "left"), [(SHATTERED_336, 25 - 3), (SHATTERED_131, 0)])
def test_damage_taken_while_paralysed_is_forgotten_afterwards(edition, left):
    fight = fight_with(GIANT, edition, mob_buffs=buff("Paralysis", 2))
    fight.enemy.hurt(25, HIT)
    ((_, forgets),) = (each for each in fight.clocks if each[0] is fight.enemy.who)
    for now in range(4):
        fight.enemy[NOW] = now
        forgets.tick(fight.enemy)
    assert fight.enemy[conditions.PARALYSIS_DAMAGE] == left


def test_a_soul_mark_heals_once_and_from_shields_too():
    build = subclass("warlock") | {"weapon": club(10), "wand": wand("MagicMissile", 1), "hp": 1}
    # At +32 a zap always marks.
    fight = fight_with(GIANT, mob_buffs=buff("SoulMark"), wand_upgrade=32, **build)
    zap_at(fight, 0)
    fight.enemy[HP], fight.enemy[RAGE] = 1, 20
    attack(fight.hero)
    assert fight.hero[HP] == 1 + 4
