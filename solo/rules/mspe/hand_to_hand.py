"""Hand-to-hand: each side totals its dice and adds, and the losers share the difference."""

from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from solo.engine.dice import Dice, show_faces, signed
from solo.engine.events import Damage, Modifier, Roll
from solo.engine.ruleset import Attack
from solo.engine.state import Foe, Gear
from solo.engine.tags import NO_TAGS
from solo.engine.terms import Outcome
from solo.engine.turn import Forecast, Turn
from solo.gm import blows, foes, moves
from solo.rules.mspe import allies, growth, harm, saving_rolls, sheet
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
    friends = allies.present(turn) if rolling else []
    for ally in friends:
        allies.join(turn, ally)
        dice, modifiers = ally.fighter.hand_to_hand(ally.fighter.best("melee"))
        bonus = sum(modifier.amount for modifier in modifiers)
        label = turn.name(turn.scenario.people[ally.id]).text
        ours = ours.joined(dice, [Modifier(label, bonus)] * bool(bonus))
    for foe in rolling:
        theirs = theirs.joined(*Fighter.of(turn, foe).hand_to_hand(opponents[foe.id]))
    if turn.forecasting and attack:
        raise Forecast(TITLE, ours.modifiers, _odds(ours, theirs))
    margin = _roll(turn, ours, theirs)
    if margin < 0:
        _lose(turn, -margin, rolling, opponents, friends)
    elif margin and attack:
        bruising = hero.unarmed_with(weapon) or attack.nonlethal
        if any(foe.hostile for foe in struck):
            growth.practise(turn, [hero.style(weapon)[1]])
        _win(turn, replace(attack, nonlethal=bruising), struck, margin)
    else:
        name = foes.group_name(turn, struck if margin else struck[:1])
        turn.tell("fend_off" if margin else "stalemate", foe=name)
        if margin:
            turn.note("(You were not attacking, so winning the round only keeps you from harm.)")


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


def _shares(margin: int, count: int, verb: str) -> list[tuple[int, str]]:
    """Even shares, each with its working. Odd points go to those named first."""
    each, odd = divmod(margin, count)
    shares = [each + (index < odd) for index in range(count)]
    return [(n, f"{verb} by {margin}" + f", a share of {n}" * (count > 1)) for n in shares]


def _win(turn: Turn, attack: Attack, losers: list[Foe], margin: int) -> None:
    for foe, (share, working) in zip(losers, _shares(margin, len(losers), "won"), strict=True):
        if not share or foes.impervious(turn, foe):
            continue
        armor = Fighter.of(turn, foe).armor(hand_to_hand=True)
        tags = turn.item(attack.weapon).tags if attack.weapon else NO_TAGS
        amount, working = harm.less_armor(share, working, armor, tags)
        damage = Damage(foe.id, amount, [], working, cue=blows.portray(turn, attack, foe, amount))
        harm.wound_foe(turn, foe, damage, bruising=attack.nonlethal)


def _lose(
    turn: Turn,
    margin: int,
    winners: list[Foe],
    weapons: dict[str, Gear | None],
    friends: list[allies.Ally],
) -> None:
    hero, scene = Fighter.hero(turn), turn.state.scene
    lethal = [foe for foe in winners if not Fighter.of(turn, foe).unarmed_with(weapons[foe.id])]
    leader = (lethal or winners)[0]
    own, *others = _shares(margin, 1 + len(friends), "beaten")
    for ally, (share, working) in zip(friends, others, strict=True):
        if share:
            allies.wound(turn, ally, share, working)
    if Fighter.of(turn, leader).best("firearm"):
        # The usual words for this foe's attack are about its gun.
        turn.tell("foe_strikes", foe=turn.name(leader))
    else:
        moves.press_advantage(turn, leader, "swinging")
    weapon = weapons[leader.id]
    tags = turn.item(weapon).tags if weapon else NO_TAGS
    amount, working = harm.less_armor(*own, hero.armor(hand_to_hand=True), tags)
    if amount < own[0] and hero.armor(hand_to_hand=True) > hero.armor(hand_to_hand=False):
        growth.practise(turn, [id for id in hero.skills if sheet.skills()[id].protects])
    harm.wound_hero(turn, amount, [], working, bruising=not lethal)
    if turn.state.scene == scene:
        moves.follow_through(turn, leader)


def _odds(ours: Side, theirs: Side) -> dict[str, Fraction]:
    odds = {"win": Fraction(0), "tie": Fraction(0), "lose": Fraction(0)}
    their_spread = theirs.dice.spread()
    for total, chance in ours.dice.spread().items():
        for target, share in their_spread.items():
            margin = max(0, total + ours.bonus) - max(0, target + theirs.bonus)
            odds["win" if margin > 0 else "lose" if margin < 0 else "tie"] += chance * share
    return odds
