"""Words that are a move: orders, pay, an invitation, or talk with a beast."""

from solo.acts import parley
from solo.acts.targets import named_foes, refs
from solo.engine.reading import Action, Kind, Sense
from solo.engine.turn import Turn
from solo.rules.dungeon_world.basic import remedies
from solo.rules.dungeon_world.character import known
from solo.rules.dungeon_world.party import followers, hiring, small_talk, upkeep
from solo.rules.dungeon_world.powers import answers, making, shapes
from solo.rules.dungeon_world.powers.use import suitable
from solo.rules.dungeon_world.table import mentions, said

_WILDLIFE = (
    *("animal", "beast", "bird", "crow", "raven", "pigeon", "sparrow", "cormorant", "duck"),
    *("fish", "frog", "insect", "mice", "rabbit", "squirrel", "sheep", "goat", "cow", "horse"),
)


def talk(turn: Turn) -> bool:
    reading = turn.reading
    people = [ref.id for ref in refs(reading, Kind.PERSON)]
    paying = reading.sense is Sense.BRIBE or said(turn, "pay", "coin", "wage", "tip")
    paying = paying and not (reading.sense is Sense.ASK and any(reading.subjects.values()))
    if turn.hero.followers and not paying and (hearer := small_talk.unscripted(turn)):
        small_talk.answer(turn, hearer)
        return True
    if follower := followers.named(turn):
        if paying and follower in followers.hirelings(turn):
            upkeep.pay(turn, follower)
        elif reading.action is Action.GIVE:
            return remedies.use(turn)
        else:
            return False
        return True
    if said(turn, "join me", "join us", "come with", "come along", "follow me", "travel with"):
        for id in hiring.for_hire(turn):
            if not people or id in people:
                hiring.hire(turn, id)
                return True
    if reading.action is Action.GIVE:
        return bool(turn.carried_with("pipeleaf")) and said(turn, "pipeleaf") and remedies.use(turn)
    return reading.action is Action.TALK and _beast_speech(turn)


def _beast_speech(turn: Turn) -> bool:
    for id, move in known.with_rule(turn, "beast_speech"):
        meant = named_foes(turn) or ([] if turn.people else turn.hostiles)
        if meant and meant[0] in suitable(turn, move):
            if parley.is_listening(turn, meant[0]) and turn.reading.sense is not Sense.ASK:
                return False  # it has heard the hero once, so this is the parley
            making.make(turn, id)
            return True
        unseen = turn.reading.missing_target
        if not turn.fighting and mentions(unseen, (*shapes.every(), *_WILDLIFE)):
            turn.tell("dw.wildlife")
            answers.reveal(turn, ("recent",))
            return True
    return False
