"""What `--author` adds to play: going anywhere, setting flags and seeing hidden state."""

from contextlib import suppress

from solo.engine.errors import did_you_mean
from solo.engine.reading import Action, Reading, Sense
from solo.engine.reply import Line, Style
from solo.engine.turn import Over, Refusal, Turn
from solo.engine.world import World
from solo.gm import effects

MOVE = "backstage"
VALUES = {"true": 1, "yes": 1, "on": 1, "false": 0, "no": 0, "off": 0}


def reading_of(line: str) -> Reading | None:
    """`goto` and `set` are played as turns, so that they are saved and can be undone."""
    verb, *rest = line.replace("=", " ").split() or [""]
    # "set fire to the straw" is still an act.
    if verb.lower() == "goto" or (verb.lower() == "set" and len(rest) <= 2 and "the" not in rest):
        return Reading(Action.NONE, Sense.UNKNOWN, move=MOVE, words=" ".join([verb.lower(), *rest]))
    return None


def perform(turn: Turn) -> None:
    verb, _, rest = turn.reading.words.partition(" ")
    with suppress(Over):
        (_goto if verb == "goto" else _set)(turn, rest)
        effects.settle(turn)
    turn.state.turn += 1


def _goto(turn: Turn, scene: str) -> None:
    if scene not in turn.scenario.scenes:
        raise Refusal(
            "not_now", words=f"No scene '{scene}'{did_you_mean(scene, turn.scenario.scenes)}"
        )
    turn.state.ending = None
    effects.enter(turn, scene)


def _set(turn: Turn, words: str) -> None:
    flag, _, value = words.partition(" ")
    if flag not in turn.scenario.flags:
        raise Refusal("not_now", words=f"No flag '{flag}'{did_you_mean(flag, turn.scenario.flags)}")
    number = VALUES.get(value.lower() or "true")
    if number is None and not (value.removeprefix("-").isdecimal() and len(value) < 10):
        raise Refusal("not_now", words=f"'{value}' is not true, false or a whole number.")
    turn.state.flags[flag] = int(value) if number is None else number
    turn.note(f"{flag} = {_shown(turn, flag)}")


def _shown(world: World, flag: str) -> str:
    value = world.fact("", flag)
    return str(bool(value)).lower() if isinstance(world.scenario.flags[flag], bool) else str(value)


def hidden_state(world: World) -> list[Line]:
    state, scenario = world.state, world.scenario
    clocks = [
        (id, scenario.fronts[id], c) for id, c in state.clocks.items() if id in scenario.fronts
    ]
    rows = {
        "Scene": [state.scene],
        "Time": [world.time, *["alarm raised"] * state.alarm],
        "Flags": [f"{flag} = {_shown(world, flag)}" for flag in scenario.flags],
        "Fronts": [
            f"{id}: step {clock.portents} of {len(front.portents) + 1},"
            f" ticks {clock.ticks} of {front.pace}"
            for id, front, clock in clocks
        ],
        "Exits": [
            f"{word} to {exit.to}"
            + f" (shut: {exit.when and exit.when.source})" * (not world.passable(word))
            for word, exit in world.scene.exits.items()
        ],
        "Foes": [
            f"{f.id} {f.health}/{f.max_health} {f.stance} at {f.yards} yards"
            for f in world.place.foes
        ],
        "Threat": [f"{state.threat.gambit} from {state.threat.foe or 'the place'}"]
        if state.threat
        else [],
        "People": [f"{id} {known.mood}" for id, known in state.people.items()],
        "Clues": state.clues,
        "Defeated": [f"{id} ×{count}" for id, count in state.defeated.items()],
    }
    return [
        Line(Style.DETAIL, f"{name}: {'; '.join(parts)}") for name, parts in rows.items() if parts
    ]
