"""Songs and cures for strangers, who have no figures for a move to change."""

from msgspec.structs import replace

from solo.acts import stunts
from solo.acts.targets import chosen_person, named_foes, refs, strangers
from solo.engine.abilities import Ability, Aim
from solo.engine.reading import Action, Kind, Sense
from solo.engine.turn import Turn
from solo.gm import changes, foes
from solo.rules.dungeon_world.party import followers
from solo.rules.dungeon_world.table import said


def to_an_audience(turn: Turn) -> bool:
    """A song may turn a foe's head, or please a stranger. Says whether it was for either."""
    friend = followers.named(turn)
    if friend and said(turn, "it") and not said(turn, followers.person(turn, friend).name):
        friend = None if turn.hostiles else friend  # "it" is no word for a companion
    if friend or said(turn, "heal", "us", "myself"):
        return False
    for_others = said(turn, "him", "her", "them", "distract", "lull", "lullaby", "hush", "to sleep")
    for_others = for_others or followers.named(turn) is not None
    if turn.hostiles and (for_others or named_foes(turn)):
        feint = replace(turn.reading, action=Action.PERSUADE, sense=Sense.DISTRACT, stat="cha")
        turn.reading = replace(feint, targets=tuple(refs(feint, Kind.FOE)))
        hearers = named_foes(turn) or turn.hostiles
        turn.tell("dw.plays_at", foe=foes.group_name(turn, hearers))
        stunts.trick(turn)
        return True
    if not strangers(turn) or not (for_others or refs(turn.reading, Kind.PERSON)):
        return False
    everyone = said(turn, "them") and not refs(turn.reading, Kind.PERSON)
    audience = strangers(turn) if everyone else list(filter(None, [chosen_person(turn)]))
    for person in audience:
        turn.tell("dw.performance", person=turn.name(turn.scenario.people[person]))
        if not turn.count(f"serenaded:{person}"):
            changes.regard(turn, person, 1)
    return bool(audience)


def to_a_patient(turn: Turn, ability: Ability) -> bool:
    """A cure is a comfort to a stranger, with no roll. Says whether it was for one."""
    patients = [ref.id for ref in refs(turn.reading, Kind.PERSON)]
    if not patients or followers.named(turn) or said(turn, "us", "myself"):
        return False
    if ability.target is not Aim.ALLY or not any(step.heal for step in ability.do):
        return False
    turn.tell("dw.comfort", person=turn.name(turn.scenario.people[patients[0]]))
    if not turn.count(f"comforted:{patients[0]}"):
        changes.regard(turn, patients[0], 1)
    return True
