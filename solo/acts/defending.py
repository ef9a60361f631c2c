"""Getting out of harm's way, and out of the conditions that harm leaves."""

from solo.acts.attempt import attempt, familiarity
from solo.acts.targets import likeliest_foe, makeshift, name_for, refs, thing_of, things_with
from solo.engine.names import Name
from solo.engine.reading import Action, Gist, Kind, Manner, Sense
from solo.engine.ruleset import Risk
from solo.engine.state import Threat
from solo.engine.terms import CLOSE, CORNERED, HELD, PRONE, Plight
from solo.engine.turn import Refusal, Turn
from solo.gm import changes, foes
from solo.gm.foe_gambits import FOE_GAMBITS
from solo.gm.nature import traits
from solo.gm.world_gambits import WORLD_GAMBITS


def dodge(turn: Turn) -> None:
    """Dodging, parrying, standing guard, or a roll that the player asks for by name."""
    reading, plights = turn.reading, turn.hero.plights
    if HELD in plights or CORNERED in plights:
        struggle(turn)
        return
    if reading.sense is Sense.DEFY and not turn.state.threat and not turn.fighting:
        _roll_for_its_own_sake(turn)
        return
    if not turn.state.threat and not turn.fighting:
        raise Refusal("no_danger", reading.action)
    foe = likeliest_foe(turn)
    stat = {Sense.GUARD: "con", Sense.PARRY: "str", Sense.RESIST: "con"}.get(reading.sense, "dex")
    facing = "danger" if not foe else "foe" if turn.state.threat or turn.rules.rounds else "poised"
    if reading.action is Action.DEFEND and reading.tool and (prop := makeshift(turn)):
        turn.tell("makeshift", "raised", thing=prop)
    if attempt(turn, stat, foe, may_back_off=False):
        slip_threat(turn)
        if reading.about:
            turn.tell("dodge_to", thing=name_for(turn, reading.about))
        turn.tell("dodge", reading.action, facing, foe=turn.name(foe) if foe else "")
        if foe and foe.able and not turn.hero.forward and not foes.impervious(turn, foe):
            changes.take_forward(turn, "opening", 1, foe)


def _roll_for_its_own_sake(turn: Turn) -> None:
    turn.rule("Nothing was at stake, so the roll brought no experience and no GM move.")
    turn.rules.test(turn, Risk(turn.reading.stat or "luck", turn.reading.skills))
    turn.tell("idle_roll")


def slip_threat(turn: Turn) -> None:
    turn.evaded = True
    if threat := turn.state.threat:
        turn.threat_answered = _dodgeable(threat)


def _dodgeable(threat: Threat) -> bool:
    gambit = (FOE_GAMBITS if threat.foe else WORLD_GAMBITS).get(threat.gambit)
    return gambit is None or gambit.dodgeable


def dodge_in_passing(turn: Turn) -> None:
    """A dodge that leads into an attack stands or falls by the attack's own roll."""
    if Manner.EVASIVE in turn.reading.manner and turn.fighting and not turn.hero.plights:
        threat = turn.state.threat
        turn.threat_answered |= threat is not None and _dodgeable(threat)
        turn.tell("footwork")


def rise_in_passing(turn: Turn) -> None:
    """A blow struck while getting up is no better than one from the ground."""
    plights = turn.hero.plights
    if PRONE in plights and HELD not in plights and Manner.MOVING in turn.reading.manner:
        turn.tell("stand")
        changes.relieve(turn, PRONE)
        changes.take_forward(turn, "rising", -1)


def resist(turn: Turn) -> None:
    if turn.reading.gist is Gist.HELP:
        turn.free = True
        for plight in turn.hero.plights or ["none"]:
            turn.tell("way_out", plight)
        return
    ailments = [p for p in (Plight.STUNNED, Plight.POISONED) if p in turn.hero.plights]
    if not ailments:
        dodge(turn)
    elif attempt(turn, "con", may_back_off=False):
        slip_threat(turn)
        turn.tell("shake_off", ailments[0])
        changes.relieve(turn, ailments[0])


def stand(turn: Turn) -> None:
    if HELD in turn.hero.plights:
        struggle(turn)
    elif PRONE not in turn.hero.plights:
        raise Refusal("on_your_feet")
    elif not turn.state.threat or attempt(turn, "dex", likeliest_foe(turn), may_back_off=False):
        slip_threat(turn)
        turn.tell("stand")
        changes.relieve(turn, PRONE)


def struggle(turn: Turn) -> None:
    plights = turn.hero.plights
    plight = next((p for p in (HELD, CORNERED) if p in plights), None)
    if plight is None:
        if PRONE in plights:
            stand(turn)
        elif turn.state.threat:
            dodge(turn)
        else:
            raise Refusal("not_held")
        return
    stat = "dex" if turn.reading.action is Action.EVADE else "str"
    if attempt(turn, stat, turn.foe(plights[plight]), may_back_off=False):
        slip_threat(turn)
        turn.tell("break_free", plight)
        changes.relieve(turn, plight)


def require_footing(turn: Turn) -> None:
    """Refuse any act that needs the hero to move, while a condition prevents it."""
    for plight in (HELD, PRONE, CORNERED):
        if plight in turn.hero.plights:
            raise Refusal(f"plight.{plight}")


def take_cover(turn: Turn) -> None:
    if HELD in turn.hero.plights:
        raise Refusal("plight.held")
    shelters = things_with(turn, "cover", "heavy")
    named = thing_of(turn)
    scenery = refs(turn.reading, Kind.SCENERY)
    if named and not named[1].tags.any("cover", "heavy"):
        if turn.fighting or turn.state.threat:
            dodge(turn)  # it stops nothing, but the dive itself may be enough
            return
        raise Refusal("poor_cover", thing=turn.name(named[1]))
    if not (named or shelters or scenery):
        if not turn.fighting:
            raise Refusal("no_cover")
        dodge(turn)
        return
    shelter = name_for(turn, scenery[0]) if scenery else turn.name((named or shelters[0])[1])
    if turn.fighting or turn.state.threat:
        if not attempt(turn, "dex", likeliest_foe(turn), may_back_off=False):
            return
        slip_threat(turn)
    get_behind(turn, shelter)


def get_behind(turn: Turn, shelter: Name) -> None:
    if turn.hero.cover == shelter.text and turn.reading.sense is not Sense.COVER:
        return
    turn.hero.cover = shelter.text
    turn.tell("take_cover", thing=shelter)
    turn.changed("condition", "cover", 1, "In cover")


def shelter_in_passing(turn: Turn) -> None:
    """Get behind whatever a gun or a bow is being handled from."""
    if turn.reading.about and not turn.hero.plights:
        get_behind(turn, name_for(turn, turn.reading.about))


def surrender(turn: Turn) -> None:
    captors = [foe for foe in turn.alert_foes if "person" in traits(turn, foe)]
    if not captors:
        raise Refusal("no_quarter" if turn.fighting else "no_danger")
    if attempt(turn, "cha", captors[0], modifiers=familiarity(turn, "surrender")):
        turn.tell("surrender", foe=foes.group_name(turn, captors))
        changes.pay(turn, turn.hero.coins)
        for foe in captors:
            foe.yards = CLOSE
        changes.beneath_notice(turn)
