"""Hand-to-hand: each side totals its dice and adds, and the losers share the difference."""

from fractions import Fraction

from msgspec import Struct

from solo.engine.dice import Dice, show_faces, signed
from solo.engine.events import Damage, Modifier, Roll
from solo.engine.ruleset import Attack
from solo.engine.state import Foe, Gear
from solo.engine.terms import Outcome
from solo.engine.turn import Forecast, Turn
from solo.gm import blows, moves
from solo.rules.mspe import harm, saving_rolls
from solo.rules.mspe.fighter import Fighter

TITLE = "Hand-to-hand"


class Side(Struct, frozen=True):
    """What one side rolls. A fighter with no roll this round adds nothing to it."""

    dice: Dice = Dice()
    modifiers: tuple[Modifier, ...] = ()

    @property
    def bonus(self) -> int:
        return sum(modifier.amount for modifier in self.modifiers)

    def joined(self, dice: Dice, modifiers: list[Modifier]) -> "Side":
        return Side(self.dice + dice, (*self.modifiers, *modifiers))


def exchange(
    turn: Turn, attack: Attack | None, opponents: dict[str, Gear | None], *, guard_down: bool
) -> None:
    """One round between the hero and the foes within reach.

    `opponents` holds the weapon of each foe that has a roll. Without an `attack` the hero only
    fends them off, and with `guard_down` has no roll at all.
    """
    hero = Fighter.hero(turn)
    rolling = [foe for foe in turn.place.foes if foe.id in opponents]
    struck = list({foe.id: foe for foe in [*(attack.foes if attack else []), *rolling]}.values())
    weapon = attack.weapon if attack else turn.carried(turn.hero.wielding)
    ours = theirs = Side()
    if not guard_down:
        dice, modifiers = hero.hand_to_hand(weapon)
        edges = saving_rolls.edges(turn, struck[0], physical=True) if attack else []
        ours = ours.joined(dice, modifiers + edges)
    for foe in rolling:
        theirs = theirs.joined(*Fighter.of(turn, foe).hand_to_hand(opponents[foe.id]))
    if turn.forecasting and attack:
        raise Forecast(TITLE, ours.modifiers, _odds(ours, theirs))
    margin = _roll(turn, ours, theirs)
    if margin < 0:
        leader = rolling[0]
        bruising = all(Fighter.of(turn, f).unarmed_with(opponents[f.id]) for f in rolling)
        amount, working = harm.less_armor(
            -margin, f"beaten by {-margin}", hero.armor(hand_to_hand=True)
        )
        moves.press_advantage(turn, leader, "swinging")
        harm.wound_hero(turn, amount, [], working, bruising=bruising)
        moves.follow_through(turn, leader)
    elif margin and attack:
        _share(turn, attack, struck, margin, hero.unarmed_with(weapon) or attack.nonlethal)
    else:
        turn.tell("fend_off" if margin else "stalemate", foe=turn.name(struck[0]))


def _roll(turn: Turn, ours: Side, theirs: Side) -> int:
    our_dice, their_dice = turn.roll(ours.dice), turn.roll(theirs.dice)
    total, target = max(0, our_dice.total + ours.bonus), max(0, their_dice.total + theirs.bonus)
    against = show_faces(their_dice.faces) + (f" {signed(theirs.bonus)}" if theirs.bonus else "")
    outcome = Outcome.SUCCESS if total > target else Outcome.FAILURE
    outcome = Outcome.PARTIAL if total == target else outcome
    modifiers = list(ours.modifiers)
    turn.emit(
        Roll("hand_to_hand", TITLE, our_dice.faces, modifiers, total, outcome, target, against)
    )
    return total - target


def _share(turn: Turn, attack: Attack, losers: list[Foe], margin: int, bruising: bool) -> None:
    each, odd = divmod(margin, len(losers))
    for index, foe in enumerate(losers):
        share = each + (index < odd)
        working = f"won by {margin}" + (f", {share} of it" if losers[1:] else "")
        amount, working = harm.less_armor(
            share, working, Fighter.of(turn, foe).armor(hand_to_hand=True)
        )
        damage = Damage(foe.id, amount, [], working, cue=blows.portray(turn, attack, foe, amount))
        harm.wound_foe(turn, foe, damage, bruising=bruising)


def _odds(ours: Side, theirs: Side) -> dict[str, Fraction]:
    odds = {"win": Fraction(0), "tie": Fraction(0), "lose": Fraction(0)}
    their_spread = theirs.dice.spread()
    for total, chance in ours.dice.spread().items():
        for target, share in their_spread.items():
            margin = max(0, total + ours.bonus) - max(0, target + theirs.bonus)
            odds["win" if margin > 0 else "lose" if margin < 0 else "tie"] += chance * share
    return odds
