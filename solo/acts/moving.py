"""Going places: exits, known routes, flight, and the range to foes."""

import re

from solo.acts.attempt import answer_threat, attempt
from solo.acts.defending import dodge, require_footing, slip_threat, stand
from solo.acts.landmarks import landmark, way_told_of
from solo.acts.routes import best_route, last_seen, route_aboard, route_by, way_label
from solo.acts.routes import known_route as known_route
from solo.acts.targets import likeliest_foe, name_for, named_foes, refs, require_present, ways_out
from solo.engine.events import Entered
from solo.engine.reading import Action, Kind, Manner, Ref, Sense
from solo.engine.state import Foe
from solo.engine.terms import CLOSE, NEAR, NEAR_LIMIT, PRONE, Stance
from solo.engine.turn import Option, Question, Refusal, Turn
from solo.engine.world import World
from solo.gm import bargains, effects, foes, fronts

# Directions that mean only "somewhere else", where no exit is called by them.
VAGUE = ("in", "indoors", "out", "outdoors", "forward", "on", "ahead", "deeper", "onward")
LEAVING = frozenset({"leave", "out", "outside", "exit", "outdoors"})
INWARD = frozenset({"in", "inside", "indoors", "enter"})
ONWARD = frozenset(
    {"on", "onward", "onwards", "ahead", "forward", "deeper", "further", "farther", "continue"}
    | {"proceed", "keep", "in", "inside", "enter", "through", "next", "explore", "advance", "past"}
    | {
        "cross",
        "across",
        "other",
        "another",
        "different",
        "new",
        "unexplored",
        "been",
        "tried",
        "after",
    }
)

EXIT, SNEAK = Kind.EXIT, Action.SNEAK


def go(turn: Turn) -> None:
    reading = turn.reading
    if PRONE in turn.hero.plights and refs(reading, Kind.SELF):
        stand(turn)
    elif exits := refs(reading, EXIT):
        if reading.targets[1:] and (places := refs(reading, Kind.PLACE)):
            travel(turn, places[0].id, exits[0].id)
        else:
            leave(turn, exits[0].id)
    elif places := refs(reading, Kind.PLACE):
        travel(turn, places[0].id)
    elif reading.sense is Sense.BACK or (reading.action is Action.FLEE and way_back(turn)):
        if not (word := way_back(turn)):
            raise Refusal("no_way_back", exits=ways_out(turn) or "none")
        leave(turn, word)
    elif reading.action is not Action.FLEE and named_foes(turn):
        approach(turn)
    elif reading.action is not Action.FLEE and reading.target:
        step_over(turn, reading.target)
    elif reading.topic and reading.topic == reading.missing_target:
        _fetch(turn)
    elif not turn.exits:
        raise Refusal("no_exits")
    elif reading.missing_target not in ("", *VAGUE) and reading.action is not Action.FLEE:
        _seek(turn)
    else:
        leave(turn, choose_exit(turn, likely_exits(turn)))


def _seek(turn: Turn) -> None:
    if scene := landmark(turn, turn.reading.missing_target):
        travel(turn, scene)
    elif word := way_told_of(turn, turn.reading.words):
        leave(turn, word)
    else:
        raise Refusal("no_such_way", exits=ways_out(turn))


def _fetch(turn: Turn) -> None:
    if scene := last_seen(turn, turn.reading.topic):
        travel(turn, scene)
    elif "back" in turn.reading.words.lower().split() and (word := way_back(turn)):
        leave(turn, word)
    else:
        require_present(turn)


def step_over(turn: Turn, thing: Ref) -> None:
    turn.free = True
    turn.tell("already_there", thing=name_for(turn, thing))


def likely_exits(turn: Turn) -> list[str]:
    """What "go on", "go in" or "leave" could mean, when no exit is called that."""
    exits, said = turn.exits, set(re.findall(r"[a-z]+", turn.reading.words.lower()))
    if turn.reading.action is Action.FLEE:
        return list(exits)
    back = way_back(turn)
    if back and re.search(r"\bback (in|inside|indoors)\b", turn.reading.words.lower()):
        return [back]
    if said & LEAVING:
        outward = [word for word, exit in exits.items() if LEAVING & {word, *exit.aliases}]
        return outward or list(exits)
    if said and exits.keys() - {back} and (told := way_told_of(turn, turn.reading.words)):
        return [told]
    if not said & ONWARD:
        return list(exits)
    last = [ref.id for ref in turn.state.mentioned[:1]]
    last += [turn.things[id].name for id in last if id in turn.things]
    looked_at = [word for word, exit in exits.items() if {word, *exit.aliases}.intersection(last)]
    onward = [word for word in exits if word != back]
    if said & INWARD and not looked_at:
        # Going in never leads out, even when the way in is shut.
        inward = [word for word in onward if not LEAVING & {word, *exits[word].aliases}]
        if not inward and onward and back and LEAVING.isdisjoint((back, *exits[back].aliases)):
            return [back]
        if not inward:
            raise Refusal("already_here")
        # Nor is it up or down, if there is a door.
        onward = [word for word in inward if word not in ("up", "down")] or inward
    fresh = [word for word in onward if not turn.visited(exits[word].to)]
    open_ = [word for word in fresh if turn.passable(word)]
    return looked_at[:1] or open_ or fresh or onward or list(exits)


def choose_exit(turn: Turn, words: list[str]) -> str:
    if len(words) == 1:
        return words[0]
    options = tuple(Option(word, way_label(turn, word), turn.exits[word].aliases) for word in words)
    return turn.ask(Question("Which way?", options, optional=True))


def way_back(world: World) -> str | None:
    words = [word for word, exit in world.exits.items() if exit.to == world.state.previous]
    words += [word for word in world.exits if word == "back"]
    return min(words, key=lambda word: not world.passable(word), default=None)


def require_open(turn: Turn, word: str) -> None:
    if not turn.passable(word):
        raise Refusal("way_shut", words=turn.scene.exits[word].otherwise.render(turn))


def leave(turn: Turn, word: str) -> None:
    require_open(turn, word)
    if turn.hero.plights:
        require_footing(turn)
    exit, origin = turn.scene.exits[word], turn.place
    chasers: list[Foe] = []
    if origin.foes and not (turn.evaded or _get_clear(turn, word, chasers)):
        return
    if turn.reading.action is SNEAK and not (turn.hostiles or turn.arrived):
        turn.tell("quietly")
    if word in origin.barred:
        origin.barred.remove(word)
    scene = turn.state.scene
    turn.rules.depart(turn, exit)
    fronts.pass_time(turn, exit.minutes)
    if exit.journey:
        fronts.one_step_at_most(turn)
    if exit.do:
        effects.apply(turn, exit.do)
    if turn.state.scene == scene:
        effects.enter(turn, exit.to)
        for foe in chasers:
            foes.bring(turn, origin, foe, NEAR)
            turn.tell("pursues", foe=turn.species(foe))
        if turn.reading.action is SNEAK and turn.alert_foes and not chasers:
            turn.tell("quietly.in_vain")


def _get_clear(turn: Turn, word: str, chasers: list[Foe]) -> bool:
    """Whether the hero gets past any foes. One that gives chase is added to `chasers`."""
    blockers = [foe for foe in turn.place.foes if foe.able and foe.yards <= NEAR_LIMIT]
    if blockers:
        exit = turn.scene.exits[word]
        beyond = turn.scenario.scenes[exit.to]
        runners = [foe for foe in blockers if foes.roams(turn, foe)]
        pursuit = None
        if runners and exit.minutes <= 5 and not (beyond.ending or "safe" in beyond.tags):
            name = turn.name(runners[0]).the
            option = Option("chase", f"Run with {name} at your heels", ("follow", "pursue"))
            pursuit = bargains.Cost(option, lambda: chasers.append(runners[0]))
        if not attempt(turn, "speed", blockers[0], extra_cost=pursuit):
            return False
        turn.tell(
            "dart_past" if turn.reading.action is SNEAK else "escape",
            foe=foes.group_name(turn, blockers),
        )
        return True
    watchers = [foe for foe in turn.hostiles if foe.stance is Stance.UNAWARE]
    if watchers and word != way_back(turn):
        if not attempt(turn, "dex", watchers[0]):
            return False
        turn.tell("slip_past", foe=foes.group_name(turn, watchers))
    return True


def travel(turn: Turn, goal: str, by: str | None = None) -> None:
    """Walk to a scene that the hero can find, stopping at any danger or shut exit."""
    if goal == turn.state.scene and not by:
        raise Refusal("already_here")
    route = route_by(turn, goal, by) if by else best_route(turn, goal)
    if turn.reading.missing_tool:
        route = route_aboard(turn, goal, turn.reading.missing_tool) or route
    if route is None:
        raise Refusal("no_route", place=turn.scenario.scenes[goal].title)
    for step, word in enumerate(route, 1):
        expected, mark = turn.scene.exits[word].to, len(turn.events)
        familiar = turn.visited(expected)
        leave(turn, word)
        effects.settle(turn)
        if step == len(route) or turn.state.scene != expected:
            return
        perilous = not familiar and any(turn.allows(move.when) for move in turn.scene.moves)
        # Whoever set out to sneak there goes on to try it.
        barred = turn.alert_foes if turn.reading.action is SNEAK else turn.hostiles
        if barred or turn.state.threat or perilous:
            turn.surprised = True
            turn.note(f"(You get no further toward {turn.scenario.scenes[goal].title} for now.)")
            return
        if not turn.passable(route[step]):
            turn.surprised = True
            turn.tell("refuse.way_shut", words=turn.scene.exits[route[step]].otherwise.render(turn))
            return
        if familiar and not (turn.hostiles or turn.scene.enter or turn.surprised):
            _pass_through(turn, mark)


def _pass_through(turn: Turn, mark: int) -> None:
    """Replace the description of a familiar scene with a word in passing."""
    entered = next(i for i in range(mark, len(turn.events)) if isinstance(turn.events[i], Entered))
    del turn.events[entered:]
    turn.note(f"(through {turn.scene.title})")


def approach(turn: Turn) -> None:
    foe = next(iter(named_foes(turn)), None)
    if foe is None and (turn.reading.target or not turn.hostiles):
        go(turn)
        return
    foe = foe or likeliest_foe(turn)
    assert foe
    if foes.close(foe) or not foe.hostile:
        raise Refusal("within_reach", foe=turn.name(foe))
    require_footing(turn)
    if foe.stance is Stance.UNAWARE:
        _creep_up(turn, foe)
    else:
        answer_threat(turn, foe)
        _advance(turn, foe)


def charge(turn: Turn, foe: Foe) -> bool:
    """Close on a foe that is out of reach, and say whether a blow can follow this turn."""
    require_footing(turn)
    if foe.stance is Stance.UNAWARE:
        return _creep_up(turn, foe)
    turn.rule("The foe was out of reach, so you had to close the distance first.")
    _advance(turn, foe)
    return foes.close(foe) and (turn.rules.rounds or Manner.MOVING in turn.reading.manner)


def _advance(turn: Turn, foe: Foe) -> None:
    before, after = foe.yards, turn.rules.stride(turn, foe.yards, closing=True)
    for other in turn.hostiles:
        if other.yards == before:
            other.yards = after
    turn.hero.cover, turn.engaged = None, foe
    reached = "reached" if foes.close(foe) else "short"
    turn.tell("advance", reached, foe=turn.name(foe), distance=turn.rules.distance(after))


def _creep_up(turn: Turn, foe: Foe) -> bool:
    if not attempt(turn, "dex", foe):
        return False
    for other in turn.hostiles:
        if other is not foe and other.yards == foe.yards:
            other.yards = CLOSE
    foe.yards, turn.hero.cover, turn.threat_answered = CLOSE, None, True
    if foe.stance is Stance.UNAWARE:
        turn.tell("creep_up", foe=turn.name(foe))
    else:
        turn.tell("advance", "reached", foe=turn.name(foe), distance=turn.rules.distance(CLOSE))
    return True


def withdraw(turn: Turn) -> None:
    if not turn.hostiles:
        retreats = {"out", "way"} & set(turn.reading.words.lower().split())
        if turn.state.threat:
            dodge(turn)
        elif retreats and (word := way_back(turn)):
            leave(turn, word)
        else:
            raise Refusal("no_danger")
        return
    require_footing(turn)
    pressing = [foe for foe in turn.place.foes if foe.able and foes.close(foe)]
    if pressing and not attempt(turn, "dex", pressing[0]):
        return
    slip_threat(turn)
    for foe in turn.hostiles:
        foe.yards = turn.rules.stride(turn, foe.yards, closing=False)
    turn.hero.cover = None
    turn.tell("withdraw", foe=foes.group_name(turn, turn.hostiles))
