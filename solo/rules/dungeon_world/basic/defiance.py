"""Defy Danger, and the moves that take its place: Parley and Tricks of the Trade."""

from solo.acts.targets import refs
from solo.engine.events import Modifier
from solo.engine.reading import Action, Kind, Sense
from solo.engine.ruleset import Risk
from solo.engine.terms import Attitude, Outcome
from solo.engine.turn import Turn
from solo.gm.nature import shaken
from solo.rules.dungeon_world import sheet
from solo.rules.dungeon_world.character import known
from solo.rules.dungeon_world.party import assistance, followers
from solo.rules.dungeon_world.powers import casting, making, shapes
from solo.rules.dungeon_world.rolls import count_as, last_total, roll
from solo.rules.dungeon_world.table import said

_THIEVERY = (Sense.PICK_LOCK, Sense.DISABLE, Sense.STEAL)
_SELF_PRESERVING = (Action.EVADE, Action.DEFEND, Action.FLEE)
_UNOBTRUSIVE = (Action.SNEAK, Action.GO, Action.FLEE)
_NOT_PARLEY = (Sense.LIE, Sense.DISTRACT, Sense.SURRENDER, Sense.ACCUSE)
_DEED_BY_ACTION = {Action.SNEAK: "unseen", Action.EXERT: "reckless"}
_DEED_BY_SENSE = dict.fromkeys((Sense.LIE, Sense.DISTRACT), "deceived") | dict.fromkeys(
    (Sense.FORCE, Sense.TOPPLE, Sense.BURN), "wrecked"
)


def test(turn: Turn, risk: Risk) -> Outcome:
    stat, reading = sheet.NEAREST_STAT.get(risk.stat, risk.stat), turn.reading
    if _flies_over(turn, risk):
        turn.rule("No roll: you had wings.")
        return Outcome.SUCCESS
    if reading.action is Action.CAST and reading.authored and (cast := casting.for_a_test(turn)):
        return cast
    move, modifiers = "defy_danger", list(risk.modifiers)
    people = refs(reading, Kind.PERSON) if reading.targets or reading.tool else None
    person = people[0].id if people else None
    lock = (risk.lesson or "").startswith("exit:")
    if risk.improvised and stat == "cha" and (hold := _leverage(turn, risk, person)):
        move = "parley"
        turn.rule(f"This was Parley, since you had leverage: {hold}.")
        modifiers += assistance.bonuses(turn, move)
        modifiers += [Modifier("pipeleaf", 1)] * turn.hero.hold.pop("pipeleaf", 0)
    elif reading.sense in _THIEVERY and (risk.improvised or lock):
        if stat == "dex" and known.rank(turn, "tricks"):
            move = "tricks_of_the_trade"
        if burglar := followers.best(turn, "burglar"):
            name = followers.name(turn, burglar).text
            modifiers.append(Modifier(name, min(3, burglar.skills["burglar"])))
    for helper in followers.able(turn) if stat == "str" else ():
        if turn.state.tally.get(f"lent:{helper.id}") == turn.state.turn:
            modifiers.append(Modifier(followers.name(turn, helper).text, 1))
            break
    if reading.action in _UNOBTRUSIVE and known.rank(turn, "unseen"):
        modifiers.append(Modifier("unseen", 2))
    protector = followers.best(turn, "protector")
    # The hero may opt for a protector's help, and wants it only to get out of a foe's way.
    shielded = risk.foe is not None and reading.action in _SELF_PRESERVING
    intervenes = protector and shielded and move == "defy_danger" and protector.order == "guard"
    if intervenes:
        modifiers.append(Modifier("protector", 1))
    lesson = f"lesson:{risk.lesson}"
    fresh = risk.lesson is not None and lesson not in turn.state.tally
    outcome = roll(turn, move, stat, risk.foe, modifiers, teaches=fresh)
    if outcome is Outcome.FAILURE:
        if fresh:
            turn.count(lesson)
        return outcome
    if intervenes and outcome is Outcome.SUCCESS:
        turn.note("With a protector intervening, a 10+ counts as a 7–9.")
        outcome = Outcome.PARTIAL
        count_as(turn, outcome)
    if risk.lesson is not None:
        _remember(turn, move)
        making.follow(turn, move, risk.foe, last_total(turn), person)
    return outcome


def _flies_over(turn: Turn, risk: Risk) -> bool:
    """A climb, a leap or a ford is no risk to a druid on the wing, with no foe about."""
    if not shapes.has(turn, "winged") or turn.hostiles:
        return False
    return risk.stat in ("str", "dex", "con") and said(turn, "fly", "flap", "glide", "soar", "wing")


def _leverage(turn: Turn, risk: Risk, person_id: str | None) -> str | None:
    """Something that they need or want. Without it, talk is only Defy Danger."""
    reading, foe = turn.reading, risk.foe
    if reading.action not in (Action.PERSUADE, Action.GIVE) or reading.sense in _NOT_PARLEY:
        return None
    if reading.sense is Sense.BRIBE or reading.action is Action.GIVE:
        return "payment"
    if foe:
        listening = f"listening:{turn.state.scene}:{foe.enemy}" in turn.state.tally
        return "they want this over" if shaken(turn, foe) or listening else None
    if person_id is None:
        return None
    if reading.sense is Sense.THREATEN:
        return "fear"
    if any(turn.carried(item) for item in turn.scenario.people[person_id].wants):
        return "you have what they want"
    if turn.acquaintance(person_id).mood is Attitude.FRIENDLY:
        return "their goodwill"
    return "your promise" if said(turn, "promise", "in return", "in exchange", "offer") else None


def _remember(turn: Turn, move: str) -> None:
    reading = turn.reading
    deeds = [_DEED_BY_SENSE.get(reading.sense), "spurred" if move == "parley" else None]
    if (deed := _DEED_BY_ACTION.get(reading.action)) and (deed != "reckless" or turn.fighting):
        deeds.append(deed)
    for deed in deeds:
        if deed:
            known.note_deed(turn, deed)
