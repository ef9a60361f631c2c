"""The actions that an author scripted."""

from solo.acts import finds
from solo.acts.attempt import answer_threat
from solo.acts.defending import dodge_in_passing, rise_in_passing
from solo.acts.targets import named_foes, refs
from solo.engine.definitions import AuthoredAction, Test
from solo.engine.effects import Say
from solo.engine.events import Modifier
from solo.engine.reading import Action, Kind, Sense
from solo.engine.ruleset import Risk
from solo.engine.terms import Outcome
from solo.engine.turn import Refusal, Turn
from solo.engine.world import World
from solo.gm import bargains, effects, foes, fronts, moves

LOOKS = ("examine", "read", "look", "search", "inspect", "study", "check")
EVERYDAY = (Action.TALK, Action.STUDY, Action.MELEE, Action.RANGED)
SPEAKING = (Action.TALK, Action.PERSUADE)
IMPROVISED = (Sense.SHOW, Sense.TOPPLE, Sense.BLIND)
DEFIANT = (Action.EVADE, Action.DEFEND, Action.EXERT, Action.SNEAK, Action.GO, Action.FLEE)


def in_reach(world: World) -> dict[str, AuthoredAction]:
    """Every action that belongs here, most local first, by a key that survives edits."""
    scenario = world.scenario
    owners = [
        (f"scene:{world.state.scene}", world.scene.actions),
        *((f"person:{id}", scenario.people[id].actions) for id in world.people),
        *((f"item:{g.id}", world.item(g).actions) for g in world.hero.gear + world.place.items),
        ("anywhere", scenario.actions),
    ]
    return {
        action_key(owner, action): action
        for owner, actions in owners
        for action in actions
        if action.say
    }


def action_key(owner: str, action: AuthoredAction) -> str:
    return f"{owner}:{action.say[0]}:{action.when.source if action.when else ''}"


def available(world: World, key: str, action: AuthoredAction) -> bool:
    return world.allows(action.when) and not spent(world, key, action)


def matters(action: AuthoredAction) -> bool:
    """Whether it does more than tell something."""
    return action.test is not None or not all(isinstance(effect, Say) for effect in action.do)


def spent(world: World, key: str, action: AuthoredAction) -> bool:
    once = action.test is not None if action.once is None else action.once
    return once and key in world.state.tally


def on_offer(world: World, key: str) -> bool:
    return available(world, key, in_reach(world)[key])


def audible(world: World) -> dict[str, AuthoredAction]:
    """The actions a line can reach: those on offer, then those with something to say if not."""
    actions = in_reach(world)
    live = {key: action for key, action in actions.items() if available(world, key, action)}
    taken = {phrase for action in live.values() for phrase in action.say}
    return live | {
        key: action
        for key, action in actions.items()
        if key not in live
        and (
            action.otherwise
            or (spent(world, key, action) and (action.again or world.allows(action.when)))
        )
        and not taken.issuperset(action.say)
    }


def gives_way(turn: Turn, key: str) -> bool:
    """A used-up action must not stop the hero from talking, looking or fighting as usual."""
    action = in_reach(turn)[key]
    if turn.hostiles and turn.reading.sense in IMPROVISED and not turn.allows(action.when):
        # Nor does one that is meant for later stop a bluff or a stunt with the same thing.
        return key.startswith("item:") or "clear" in (action.when.source if action.when else "")
    return turn.reading.action in EVERYDAY and spent(turn, key, action) and not action.again


def perform(turn: Turn, key: str) -> None:
    action = in_reach(turn)[key]
    if spent(turn, key, action):
        raise Refusal("done_already", words=action.again.render(turn))
    if not turn.allows(action.when):
        raise Refusal("not_now", words=action.otherwise.render(turn))
    wonders = turn.reading.words.endswith("?") and turn.reading.action not in SPEAKING
    if wonders and turn.hostiles and not matters(action):
        turn.free = True  # to be told that a plan will not work costs no turn
        effects.apply(turn, action.do)
        return
    if key.startswith("person:"):
        # Whoever has dealt with the hero is past a first greeting.
        turn.acquaintance(key.split(":")[1]).met = True
    if turn.reading.action in SPEAKING and not _is_stealthy(turn, action):
        foes.notice(turn)
    named = named_foes(turn)
    turn.engaged = named[0] if named else None
    answer_threat(turn, *named)
    rise_in_passing(turn)
    dodge_in_passing(turn)
    turn.rule("The adventure's author wrote what this does.")
    effects.apply(turn, action.do)
    if action.test is None:
        turn.count(key)
        if action.say[0].lower().startswith(LOOKS):
            finds.leave_be(turn, action.do)
        return
    turn.threat_answered |= turn.reading.action in DEFIANT
    outcome = roll_test(turn, action.test, key)
    if outcome is Outcome.FAILURE:
        if action.failure is None:
            turn.tell("fails", turn.reading.action, turn.reading.sense)
            moves.answer_miss(turn, turn.engaged)
        else:
            turn.threat_answered = False
            turn.surprised = True
            fronts.on_miss(turn)
            effects.apply(turn, action.failure)
    elif outcome is Outcome.PARTIAL and action.partial is not None:
        # The author's own partial result may leave the job undone, so it can be tried again.
        if action.once or finishes(action):
            turn.count(key)
        effects.apply(turn, action.partial)
    elif outcome is Outcome.SUCCESS or bargains.bargain(turn, turn.engaged):
        turn.count(key)
        turn.evaded = turn.reading.action is Action.EVADE
        effects.apply(turn, action.success)


def _is_stealthy(turn: Turn, action: AuthoredAction) -> bool:
    """Words to a friend, or that count on surprise, do not give the hero away."""
    surprise = "unaware" in (action.when.source if action.when else "")
    return surprise or action.test is None or bool(refs(turn.reading, Kind.PERSON))


def must_wait(world: World, word: str) -> bool:
    """Whether only the foes here keep the hero from what the author lets be done to a thing."""
    return bool(world.hostiles) and any(
        action.when and action.when.source == "clear" and word in " ".join(action.say).split()
        for action in world.scene.actions
    )


def finishes(action: AuthoredAction) -> bool:
    """Whether the partial result changes everything that success would."""
    changes = [effect for effect in action.success if not isinstance(effect, Say)]
    return all(effect in (action.partial or ()) for effect in changes)


def roll_test(turn: Turn, test: Test, lesson: str) -> Outcome:
    bonus = (Modifier("circumstances", test.bonus),) if test.bonus else ()
    risk = Risk(test.stat, test.skills, test.level, bonus, turn.engaged, False, lesson)
    return turn.rules.test(turn, risk)
