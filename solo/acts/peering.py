"""Looking through an exit, which may be a glimpse or a step inside."""

import re

from solo.acts import locks, moving
from solo.acts.mentions import mention_of
from solo.acts.targets import DIRECTIONS
from solo.engine.names import counted
from solo.engine.turn import Turn

_PEEK = re.compile(
    r"\b((peek|peer|peep|look)\w* (through|past|round|around)|pee[kp]\w* (in|into|inside|down))\b"
)


def _looks_into(turn: Turn, word: str) -> bool:
    """A look "in the shed" takes the hero there, if it is a step away and nothing lurks in it."""
    exit, said = turn.scene.exits[word], set(turn.reading.words.lower().split())
    inside = said & {"in", "inside", "around", "round", "search"} and not said & {
        "peek",
        "peer",
        "for",
    }
    if not locks.just_opened(turn, word) and (not inside or word in DIRECTIONS):
        return False
    if exit.minutes > 2 or said & {"peek", "peer"} or turn.reading.words.endswith("?"):
        return False
    ending = turn.scenario.scenes[exit.to].ending
    return not (ending or turn.hostiles or any(f.hostile for f in turn.place_of(exit.to).foes))


def peeks(turn: Turn) -> bool:
    return bool(_PEEK.search(turn.reading.words))


def look_beyond(turn: Turn) -> bool:
    """After "I open the door", a look inside is a look through it."""
    said = set(turn.reading.words.lower().split())
    for word in turn.exits if said & {"inside", "in", "through", "see", "peek"} else ():
        if locks.just_opened(turn, word):
            turn.free = True
            peer(turn, word)
            return True
    return False


def peer(turn: Turn, word: str) -> None:
    exit = turn.scene.exits[word]
    lurking = [foe for foe in turn.foes_in(exit.to) if foe.hostile] if exit.minutes <= 2 else []
    glimpsed = exit.minutes <= 2 and (locks.just_opened(turn, word) or peeks(turn))
    if turn.passable(word) and _looks_into(turn, word):
        turn.free = False
        moving.leave(turn, word)
        return
    turn.say(exit.text)
    if not turn.passable(word):
        turn.tell("refuse.way_shut", words=exit.otherwise.render(turn))
    elif lurking and glimpsed:
        turn.tell("peer", "lurking", foes=counted([turn.name(turn.enemy(f)) for f in lurking]))
    elif glimpsed and not turn.visited(exit.to):
        turn.tell("peer", "people" if turn.scenario.scenes[exit.to].people else "empty")
    elif turn.visited(exit.to):
        turn.tell("peer", "known", place=turn.scenario.scenes[exit.to].title)
    elif not exit.text:
        named = (mention_of(turn, name) for name in (word, *exit.aliases) if name not in DIRECTIONS)
        seen = next((mention for mention in named if mention and not mention.heard), None)
        turn.tell("peer", "named" if seen else "unknown", sentence=seen.sentence if seen else "")
