"""One whole turn: the act that a reading calls for, then the world's answer."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from solo.acts import (
    accusing,
    authored,
    belongings,
    defending,
    fighting,
    gifts,
    handling,
    locks,
    looking,
    moving,
    parley,
    recovery,
    stealth,
    stunts,
    talking,
    trade,
)
from solo.acts.opening import begin as begin
from solo.acts.targets import (
    chosen_foes,
    chosen_person,
    likeliest_foe,
    named_foes,
    prop_of,
    refs,
    require_present,
    strangers,
)
from solo.engine.events import Roll
from solo.engine.reading import Action, Kind, Ref, Sense
from solo.engine.ruleset import Risk
from solo.engine.terms import STUNNED, Outcome, Plight
from solo.engine.turn import Over, Refusal, Turn
from solo.gm import changes, foes, moves, pacing

Act = Callable[[Turn], None]
REMEMBERED = 6


def take_turn(turn: Turn) -> None:
    """Play the turn's reading, changing its state in place. Raises Refusal or Asked."""
    state, reading = turn.state, turn.reading
    idle, scene = state.idle, state.scene
    try:
        if STUNNED not in turn.hero.plights or _gathers_wits(turn):
            if reading.authored and not authored.gives_way(turn, reading.authored):
                authored.perform(turn, reading.authored)
            elif not turn.rules.perform(turn):
                (BY_SENSE.get(reading.sense) or BY_ACTION[reading.action])(turn)
        if not turn.free:
            state.idle *= state.idle > idle
            pacing.close_turn(turn)
    except Over:
        pass
    # An order called out in passing does not change whom "him" means.
    called_out = reading.sense is Sense.SHOUT and reading.bidden
    if state.scene == scene and (reading.targets or reading.tool) and not called_out:
        fresh = [*reading.targets, reading.tool] if reading.tool else reading.targets
        state.mentioned = list(dict.fromkeys((*fresh, *state.mentioned)))[:REMEMBERED]
    if not turn.free:
        state.turn += 1
    if turn.narrated:
        rolls = [event for event in turn.events if isinstance(event, Roll) and not event.by]
        if rolls or not turn.free:
            state.rulings = [
                *(f"You rolled {r.title}: {r.total}, {r.outcome}." for r in rolls),
                *turn.rulings,
            ]


def _gathers_wits(turn: Turn) -> bool:
    """A stunned hero has to defy the daze before doing anything at all."""
    reading = turn.reading
    passive = reading.action in (Action.STUDY, Action.RECALL, Action.WAIT, Action.REST)
    if passive or reading.sense is Sense.RESIST:
        if reading.action is Action.WAIT:
            changes.relieve(turn, Plight.STUNNED)
        return True
    turn.rule("You were stunned, so acting at all took a roll.")
    outcome = turn.rules.test(turn, Risk("con", lesson=f"{turn.state.scene}:stunned"))
    turn.tell("daze", outcome)
    if outcome is Outcome.FAILURE:
        moves.answer_miss(turn, likeliest_foe(turn))
        return False
    changes.relieve(turn, Plight.STUNNED)
    if outcome is Outcome.PARTIAL:
        changes.take_forward(turn, "groggy", -1)
    return True


def _address(turn: Turn) -> None:
    """Talk, persuasion and gifts, to whoever is meant."""
    reading = turn.reading
    if reading.action is Action.GIVE and re.search(r"\beverything\b", reading.words):
        raise Refusal("one_at_a_time")
    named = named_foes(turn)
    bystanders = [foe for foe in turn.place.foes if foe.standing]
    unaddressed = not refs(reading, Kind.PERSON) and (
        turn.fighting or not (strangers(turn) or reading.subjects)
    )
    if reading.named in turn.scenario.people and reading.named not in turn.people and not named:
        if not turn.acquaintance(reading.named).met:
            require_present(turn)  # rather than give away the name of someone not yet met
        raise Refusal("person_absent", person=turn.name(turn.scenario.people[reading.named]))
    if reading.sense is Sense.SHOUT and not named and unaddressed and not turn.fighting:
        turn.tell("shout")
        foes.noise(turn)
    elif named or (unaddressed and bystanders):
        foe = named[0] if named else likeliest_foe(turn) or bystanders[0]
        gifts.hold_out(turn, foe)
        parley.address(turn, foe)
    elif person := chosen_person(turn):
        if reading.bidden and reading.action is Action.TALK and not any(reading.subjects.values()):
            who = turn.name(turn.scenario.people[person])
            raise Refusal("not_at_your_orders", person=who, deed=reading.bidden)
        turn.reading = replace(reading, targets=(Ref(Kind.PERSON, person), *reading.targets))
        paying = reading.action is Action.GIVE and not refs(reading, Kind.CARRIED)
        fixed = reading.words * bool(refs(reading, Kind.THING, Kind.SCENERY))
        if paying and SMALL_CHANGE.search(reading.missing_tool):
            turn.free = True
            turn.tell("gift.small_change", person=turn.name(turn.scenario.people[person]))
            return
        if paying and MONEY.search(f"{reading.missing_tool} {reading.missing_target} {fixed}"):
            turn.reading = replace(turn.reading, action=Action.PERSUADE, sense=Sense.BRIBE)
        SOCIAL[turn.reading.action](turn, person)
    else:
        require_present(turn)
        if reading.action is Action.TALK and (things := refs(reading, Kind.THING)):
            raise Refusal("no_answer", thing=handling.called(turn, things[0]))
        raise Refusal("nobody_here")


def _accuse(turn: Turn) -> None:
    if turn.scenario.mystery and not turn.fighting:
        accusing.accuse(turn, turn.scenario.mystery)
    else:
        _address(turn)


def _trick(turn: Turn) -> None:
    target = turn.reading.target
    if target and target.kind is Kind.PERSON:
        (_address if turn.reading.sense is Sense.DISTRACT else fighting.attack)(turn)
    elif target and not named_foes(turn) and turn.reading.sense is Sense.SHOVE:
        stunts.strike_object(turn)
    else:
        stunts.trick(turn)


def _throw(turn: Turn) -> None:
    aimed = refs(turn.reading, Kind.FOE, Kind.PERSON)
    armed = turn.hostiles and not belongings.is_kept_about_one(turn.reading)
    if aimed or armed or not refs(turn.reading, Kind.CARRIED):
        fighting.attack(turn)
    else:
        belongings.drop(turn)


def _take(turn: Turn) -> None:
    if turn.state.threat and not turn.hostiles and refs(turn.reading, Kind.THING, Kind.SCENERY):
        defending.dodge(turn)  # it is grabbed for dear life
        return
    armed = turn.place.foes and [foe for foe in named_foes(turn) if foe.hostile]
    (stealth.steal if armed else belongings.take)(turn)
    if turn.hero.plights and not turn.missed:
        defending.rise_in_passing(turn)


def _push(turn: Turn) -> None:
    thing = prop_of(turn)
    (stunts.topple if thing and thing[1].tags.any("heavy", "loose") else belongings.use)(turn)


def _pull(turn: Turn) -> None:
    # A lever pulled in a fight is still only a lever, unless it is pulled at somebody.
    if not (named_foes(turn) and stunts.divert(turn)):
        belongings.use(turn)


def _tie(turn: Turn) -> None:
    if named_foes(turn):
        turn.reading = replace(
            turn.reading, action=Action.MELEE, sense=Sense.SUBDUE, tool=None, missing_tool=""
        )
        fighting.attack(turn)
    else:
        belongings.use(turn)


def _tamper(turn: Turn) -> None:
    """To set a charge that one is carrying is to use it."""
    target = turn.reading.target
    (belongings.use if target and target.kind is Kind.CARRIED else locks.pick_lock)(turn)


def _aim(turn: Turn) -> None:
    foe = chosen_foes(turn)[0]
    if not fighting.best_weapon(turn, "ranged"):
        raise Refusal("nothing_to_shoot")
    turn.engaged = foe
    defending.shelter_in_passing(turn)
    turn.tell("aim", foe=turn.name(foe))
    changes.take_forward(turn, "aim", 1, foe)


def _refuse(rule: str) -> Act:
    def refuse(turn: Turn) -> None:
        raise Refusal(rule)

    return refuse


MONEY = re.compile(r"\b(coins?|gold|silver|money|cash|dollars?|bucks?|bills?|[0-9]+)\b")
SMALL_CHANGE = re.compile(r"pence\b|penn(y|ies)\b|\b(farthing|nickel|dime|cent)s?\b")
SOCIAL = {Action.TALK: talking.talk, Action.PERSUADE: talking.persuade, Action.GIVE: gifts.give}

BY_ACTION: dict[Action, Act] = {
    Action.MELEE: fighting.attack,
    Action.RANGED: fighting.attack,
    Action.CAST: _refuse("no_magic"),
    Action.DEFEND: defending.dodge,
    Action.EVADE: defending.dodge,
    Action.EXERT: stunts.exert,
    Action.SNEAK: stealth.creep,
    Action.STUDY: looking.examine,
    Action.RECALL: looking.recall,
    Action.TALK: _address,
    Action.PERSUADE: _address,
    Action.GIVE: _address,
    Action.GO: moving.go,
    Action.FLEE: moving.go,
    Action.TAKE: _take,
    Action.DROP: belongings.drop,
    Action.USE: belongings.use,
    Action.HEAL: recovery.heal,
    Action.REST: recovery.rest,
    Action.WAIT: recovery.wait,
    Action.NONE: _refuse("not_an_act"),
}
BY_SENSE: dict[Sense, Act] = {
    Sense.GRAPPLE: _trick,
    Sense.TRIP: _trick,
    Sense.SHOVE: _trick,
    Sense.BLIND: _trick,
    Sense.DISTRACT: _trick,
    Sense.DISARM: stunts.disarm,
    Sense.THROW: _throw,
    Sense.AIM: _aim,
    Sense.COVER: defending.take_cover,
    Sense.RESIST: defending.resist,
    Sense.STAND: defending.stand,
    Sense.STRUGGLE: defending.struggle,
    Sense.SURRENDER: defending.surrender,
    Sense.CLIMB: stunts.climb,
    Sense.JUMP: stunts.climb,
    Sense.SWIM: stunts.climb,
    Sense.TOPPLE: stunts.topple,
    Sense.BURN: stunts.burn,
    Sense.BAR: locks.bar,
    Sense.PICK_LOCK: locks.pick_lock,
    Sense.DISABLE: _tamper,
    Sense.HIDE: stealth.hide,
    Sense.STEAL: stealth.steal,
    Sense.DISGUISE: _refuse("no_disguise"),
    Sense.SEARCH: looking.search,
    Sense.LISTEN: looking.sense,
    Sense.SMELL: looking.sense,
    Sense.ASSESS: looking.assess,
    Sense.APPROACH: moving.approach,
    Sense.WITHDRAW: moving.withdraw,
    Sense.EQUIP: belongings.equip,
    Sense.STOW: belongings.stow,
    Sense.PUSH: _push,
    Sense.PULL: _pull,
    Sense.TIE: _tie,
    Sense.BUY: trade.buy,
    Sense.SELL: trade.sell,
    Sense.ACCUSE: _accuse,
    Sense.RELOAD: _refuse("nothing_to_reload"),
    Sense.UNJAM: _refuse("not_jammed"),
}
