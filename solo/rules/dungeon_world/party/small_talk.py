"""What a follower says for whom no author has written any lines."""

from solo.acts.targets import refs, strangers
from solo.engine.definitions import Thing
from solo.engine.reading import Action, Gist, Kind, Purport, Sense
from solo.engine.state import Follower
from solo.engine.turn import Turn
from solo.rules.dungeon_world.party import followers, orders
from solo.rules.dungeon_world.powers import answers
from solo.rules.dungeon_world.table import said

_KINDLY = (Gist.THANKS, Gist.PRAISE, Gist.SORRY)
_SENSING = ("smell", "scent", "sniff", "nose", "hear", "sense", "which way", "trail")
_HEALTH = (
    "hurt",
    "injury",
    "injuries",
    "wound",
    "injured",
    "alright",
    "all right",
    "okay",
    "doing",
)


def unscripted(turn: Turn) -> Follower | None:
    """The follower spoken to, unless they or someone else here has an answer written."""
    reading = turn.reading
    others = refs(reading, Kind.PERSON, Kind.FOE)
    if reading.sense is Sense.SHOUT and turn.hostiles and not others:
        return None
    if (
        Purport.ARGUMENT in reading.purports
        and not others
        and any(f.standing for f in turn.place.foes)
    ):
        return None  # nobody makes a speech to a follower with someone else in the way
    follower = followers.named(turn) if others else orders.addressed(turn)
    if not (follower or others or strangers(turn)) and said(turn, "boy", "girl"):
        follower = followers.animal(turn)
    if follower is None or reading.action is not Action.TALK or any(reading.subjects.values()):
        return None
    return None if followers.person(turn, follower).topics else follower


def answer(turn: Turn, follower: Follower) -> None:
    reading, name = turn.reading, followers.name(turn, follower)
    turn.free = True
    if followers.is_animal(turn, follower) and (reading.gist is Gist.HOW or said(turn, *_HEALTH)):
        look_over(turn, follower)
    elif followers.is_animal(turn, follower) and said(turn, *_SENSING) and not turn.fighting:
        turn.free = False
        orders.give(turn, follower, "track")
    elif followers.is_animal(turn, follower):
        turn.tell("dw.beast_listens", reading.sense, ally=name)
    elif reading.gist is Gist.WHO:
        terms = followers.person(turn, follower).text.render(turn)
        turn.tell("dw.follower.listens", "tell", words=terms, ally=name)
    elif reading.gist in (Gist.ADVICE, Gist.WAY):
        turn.tell("dw.follower.advises", ally=name)
        answers.reveal(turn, ("way",))
    elif reading.gist is Gist.HOW:
        hurt = follower.health < follower.max_health
        turn.tell("dw.follower.fares", "hurt" if hurt else "well", ally=name)
    elif reading.gist in _KINDLY or reading.sense is Sense.THANK:
        turn.tell("dw.follower.pleased", ally=name)
    elif reading.sense is Sense.ASK and (seen := _thing_named(turn)):
        turn.tell("dw.follower.looks", ally=name, thing=turn.name(seen))
        turn.tell("dw.answer", words=seen.text.render(turn))
    else:
        asked = reading.sense is Sense.ASK
        shrug = followers.person(turn, follower).shrug.render(turn) * asked
        shrug = "" if shrug in turn.state.shown[-2:] else shrug
        turn.tell("dw.follower.listens", "ask" if asked else "tell", words=shrug, ally=name)


def check_on(turn: Turn) -> bool:
    """Whether the line looks a follower over for wounds, which it then answers."""
    follower = followers.named(turn) if turn.hero.followers else None
    if follower is None or not said(turn, *_HEALTH):
        return False
    look_over(turn, follower)
    return True


def look_over(turn: Turn, follower: Follower) -> None:
    turn.free = True
    lost = follower.max_health - follower.health
    state = "well" if not lost else "hurt" if follower.health else "down"
    health = f"{follower.health} of {follower.max_health} HP"
    turn.tell("dw.follower.state", state, ally=followers.name(turn, follower), health=health)


def _thing_named(turn: Turn) -> Thing | None:
    described = (thing for thing in turn.things.values() if thing.text)
    return next((t for t in described if said(turn, t.name, *t.aliases)), None)
