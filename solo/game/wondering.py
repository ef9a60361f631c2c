"""The last resort for a question that nothing else has answered."""

import re

from solo import language
from solo.acts import routes
from solo.acts.landmarks import keywords, landmark
from solo.engine.reading import Reading, Scope
from solo.engine.world import World
from solo.game import advice
from solo.gm.nature import traits

_ASKS = re.compile(r"\?|^(what|who|where|why|how|which|when)\b", re.IGNORECASE)
_THE_WAY = re.compile(
    r"\b(?:how (?:do|can|would) (?:i|we) (?:get|find|reach)(?: back)?(?: to)?|where(?:'s| is| are)"
    r"|which way(?: is| to)?|the way to) (?P<place>[^?.!,]+)",
    re.IGNORECASE,
)
_AT_A_LOSS = re.compile(
    r"\b(how (do|can|could|should|would|am|are) (i|we)|(what|where|who) (do|can|should) (i|we)"
    r"|should (i|we)|any (way|ideas?))\b",
    re.IGNORECASE,
)
_OF_THE_GAME = re.compile(r"\b(i|my|me|we|roll|dice|hp|xp|rules?|turn|damage)\b", re.IGNORECASE)
_IDLE = frozenset(keywords("what why how when does did can could would you your not any about"))


def is_a_question(reading: Reading) -> bool:
    return bool(_ASKS.search(reading.words))


def asks_the_way(reading: Reading) -> bool:
    """No look at the walls answers "which way is the chapel?"."""
    unaimed = not reading.authored and reading.about in (None, reading.target)
    return unaimed and reading.words.lower().startswith(("which way is ", "which way to "))


def put_to_a_foe(world: World, reading: Reading, scope: Scope) -> Reading | None:
    """A foe who can talk is asked it, unless it is about the hero's own next move."""
    words = reading.words.replace('"', "")
    own = _OF_THE_GAME.search(words) and not _THE_WAY.search(words)
    talkers = [
        foe
        for foe in world.place.foes
        if foe.standing and not (foe.hostile and (own or not foe.able))
        if traits(world, foe).isdisjoint(("beast", "mindless"))
    ]
    if not talkers or len(words) > language.MAX_LINE - len('say ""'):
        return None
    said = language.read_first(f'say "{words}"', scope)[0]
    # In a fight it would cost a turn, which only a real answer is worth.
    return said if any(said.subjects.values()) or not world.hostiles else None


def answer(world: World, reading: Reading) -> str:
    """The way, what the journal says, or else a hint."""
    way = _THE_WAY.search(reading.words)
    if way and (scene := landmark(world, way["place"])):
        title = world.scenario.scenes[scene].title
        if route := routes.best_route(world, scene):
            return f"For {title}, go {', then '.join(route)}."
    if not _AT_A_LOSS.search(reading.words) and (known := _recalled(world, reading.words)):
        return f"What you know so far: {known}"
    opening = "You do not know the way yet." if way else "You cannot tell yet."
    asks_advice = _AT_A_LOSS.search(reading.words) and not way
    return advice.hint(world) if asks_advice else f"{opening} {advice.hint(world)}"


def _recalled(world: World, question: str) -> str:
    """The clue or goal that has most of the question's words, if one has half."""
    wanted, scenario = set(keywords(question)) - _IDLE, world.scenario
    notes = [scenario.clues[id].render(world) for id in reversed(world.state.clues)]
    notes += [scenario.goals[id].render(world) for id in world.state.goals]
    shared = {note: len(wanted.intersection(keywords(note))) for note in notes}
    best = max(shared, key=shared.__getitem__, default="")
    return best if best and shared[best] * 2 >= len(wanted) > 0 else ""
