"""A modifier is what one ring, enchantment, talent, buff or enemy does to a fight."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from rules.combat.dice import Dice
from rules.combat.gear import Gear
from rules.combat.mobs import Mob
from rules.combat.state import Fighter, Harm
from rules.combat.values import Values

if TYPE_CHECKING:
    from rules.combat.combatants import Combatant, Enemy, Hero
    from rules.combat.simulation import Simulated


@dataclass(eq=False)
class Modifier:
    """Override the stages that it changes. They stand here in the order in which they are reached.

    `level` is a ring's bonus, a talent's points, an item's upgrade or a buff's amount. `me` is the
    side that has the modifier.
    """

    name: str
    level: int
    owner: "Combatant"

    # Within a stage, a lower one goes first.
    order: ClassVar[int] = 0
    # A warning of what it leaves out.
    caveat: ClassVar[str] = ""
    shows_share: ClassVar[bool] = True
    # Whether the damage that it deals on its own is followed together with the hit, which it
    # precedes. If not, the exact attack adds the two as unrelated rolls, which costs less.
    lands_first: ClassVar[bool] = False
    # Whether the hits, or only the turns, to kill the enemy have to be simulated.
    changes_hits = False
    changes_turns = False
    # Whether the enemy's special attack can come again before the hero's move.
    repeats_special: ClassVar[bool] = False

    @property
    def hero(self) -> "Hero":
        return self.owner.hero

    @property
    def enemy(self) -> "Enemy":
        return self.owner.hero.enemy

    # Before the fight.

    def applies(self) -> bool:
        """If not, the answer says that it is not counted."""
        return True

    def prepare(self) -> None:
        """Sets what its owner starts with."""

    def record(self, mob: Mob) -> Mob:
        return mob

    def weapon(self, weapon: Gear) -> Gear:
        return weapon

    def max_hp(self, hp: int) -> int:
        return hp

    def strength(self, strength: int) -> int:
        return strength

    def upgrade(self, upgrade: int) -> int:
        """The level at which each piece of gear works."""
        return upgrade

    def damage_upgrade(self, upgrade: int) -> int:
        """The level from which the weapon's damage is taken."""
        return upgrade

    def punch(self, roll: Dice) -> Dice:
        return roll

    def die(self, roll: Dice) -> Dice:
        """Each separate roll that goes into the hero's damage."""
        return roll

    def weapon_roll(self, roll: Dice) -> Dice:
        """Before spare strength is added."""
        return roll

    def damage_roll(self, roll: Dice) -> Dice:
        return roll

    def block_range(self, ends: tuple[int, int]) -> tuple[int, int]:
        """The worn armor's own."""
        return ends

    def armor(self, roll: Dice) -> Dice:
        return roll

    def shielding(self, shielding: int) -> int:
        """What would stand between a deadly hit and the hero's HP."""
        return shielding

    def resist(self, factor: float, harm: Harm) -> float:
        """Scales a harm's damage or duration. 0 is immunity."""
        return factor

    # A move.

    def act(self, me: "Simulated") -> "Simulated":
        """Spends the move on something else, and returns the fights in which it has not."""
        return me

    def reach(self, me: Fighter, tiles: Values) -> Values:
        return tiles

    # An attack's chance to land.

    def accuracy(self, me: Fighter, accuracy: Values) -> Values:
        """An enemy's accuracy, or the factor on the hero's before it is rounded."""
        return accuracy

    def point_blank(self, me: Fighter, factor: Values) -> Values:
        """On the accuracy of a throw at an adjacent enemy."""
        return factor

    def evasion(self, me: Fighter, evasion: Values) -> Values:
        """Before armor and rounding."""
        return evasion

    def armor_evasion(self, me: Fighter, bonus: Values) -> Values:
        """What is added to the armor's own effect on evasion."""
        return bonus

    def foe_evasion(self, me: Fighter, evasion: Values) -> Values:
        return evasion

    def aim(self, me: Fighter, accuracy: Values) -> Values:
        """Scales the draw, so it is not rounded."""
        return accuracy

    def dodge(self, me: Fighter, evasion: Values) -> Values:
        """Scales the draw, so it is not rounded."""
        return evasion

    def parry(self, me: "Simulated") -> "Simulated":
        """Returns the fights in which the attack was not parried."""
        return me

    # A landed hit. The ruleset gives the order, up to `take`.

    def rolled(self, me: Fighter, damage: Values) -> Values:
        """May replace the attacker's roll."""
        return damage

    def boost(self, me: Fighter, damage: Values) -> Values:
        """The attacker's multipliers."""
        return damage

    def ward(self, me: Fighter, damage: Values) -> Values:
        """The defender's multipliers."""
        return damage

    def glyph_power(self, me: Fighter, power: Values) -> Values:
        return power

    def defend(self, me: Fighter, damage: Values) -> Values:
        """The defender's procs that change the damage."""
        return damage

    def when_hit(self, me: "Simulated", damage: Values) -> None:
        """The defender's other procs."""

    def pierces(self, me: Fighter, pierces: Values) -> Values:
        """Whether the attacker ignores armor."""
        return pierces

    def expose(self, me: Fighter, damage: Values) -> Values:
        """The defender's changes to what the armor let through."""
        return damage

    def enchant_power(self, me: Fighter, power: Values) -> Values:
        return power

    def strike(self, me: Fighter, damage: Values) -> Values:
        """The attacker's procs that change the damage, or deal their own."""
        return damage

    def on_hit(self, me: "Simulated", damage: Values) -> None:
        """The attacker's other procs."""

    # Damage from any source.

    def take(self, me: Fighter, damage: Values, harm: Harm) -> Values:
        return damage

    def absorb(self, me: "Simulated", damage: Values, harm: Harm) -> Values:
        """Just before shields."""
        return damage

    def shield_broke(self, me: "Simulated") -> None: ...

    def clamp(self, me: Fighter, hp: Values) -> Values:
        """The HP that the damage leaves. `me[HP]` is still what it was."""
        return hp

    def wounded(self, me: "Simulated", damage: Values) -> None: ...

    def survives(self, me: "Simulated", survives: Values) -> Values:
        """At 0 HP."""
        return survives

    def last_stand(self, damage: Dice, chance: float, delay: float) -> float:
        """The further hits that it takes after reaching 0 HP."""
        return 0

    def died(self, me: "Simulated") -> None: ...

    # After an attack.

    def after_hit(self, me: "Simulated") -> None: ...

    def attacked(self, me: "Simulated") -> None:
        """Hit or miss."""

    def delay(self, me: Fighter, turns: Values) -> Values:
        """The time that an attack takes."""
        return turns

    def pace(self, me: Fighter, turns: Values) -> Values:
        """The time that any move takes."""
        return turns

    def acted(self, me: "Simulated") -> None: ...


class CountedElsewhere(Modifier):
    """The numbers of its record, or another modifier, already count it."""
