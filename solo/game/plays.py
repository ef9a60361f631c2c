"""Running a line's acts on copies of the state. Nothing here saves anything."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from solo.acts.dispatch import begin, take_turn
from solo.engine.events import Event, Noted, Told
from solo.engine.reading import Action, Reading, Sense
from solo.engine.state import State
from solo.engine.turn import Asked, Option, Question, Refusal, Turn
from solo.engine.world import World
from solo.game import advice, backstage
from solo.game.scope import read_line
from solo.narration import narrator
from solo.narration.grammar import Grammar
from solo.scenario.load import Loaded
from solo.store.records import Play

MOST_ACTS = 8
# "I shake the rain off my hat and ask about the tankard": an act of a longer line that is refused
# in one of these ways was only colour, unless it is one that players mean in earnest.
SHRUGS = (
    "absent",
    "not_carried",
    "no_danger",
    "no_trade",
    "no_effect",
    "needs_an_object",
    "unyielding",
    "nowhere_to",
    "not_held",
    "on_your_feet",
    "nobody_here",
    "ready_already",
)
EARNEST = (
    Sense.TAKE,
    Sense.GO,
    Sense.CONSUME,
    Sense.HEAL,
    Sense.UNLOCK,
    Sense.GIVE,
    Sense.CAST,
    Sense.ATTACK,
    Sense.STRIKE,
    Sense.SHOOT,
    Sense.PULL,
)
# The opening is played like an act, since an author may begin with a question.
BEGIN = Reading(Action.NONE, Sense.UNKNOWN, move="begin")
OUT_OF_PLAY = {BEGIN.move: begin, backstage.MOVE: backstage.perform}


class Result(Struct):
    """Where a play has got to. While it has a question, `state` is only for show."""

    play: Play
    state: State
    events: list[Event] = []
    reading: Reading | None = None
    # The foe and weapon that the rules chose, where the line named none.
    target: str | None = None
    weapon: str | None = None
    halted: bool = False


class Table:
    def __init__(self, loaded: Loaded) -> None:
        self.loaded = loaded
        self.grammar = Grammar(loaded.scenario, loaded.rules.genre)

    def world(self, state: State) -> World:
        return World(self.loaded.scenario, self.loaded.rules, state)

    def turn(self, state: State, reading: Reading, answers: Sequence[str] = ()) -> Turn:
        """A turn on a copy, which can be thrown away."""
        return Turn(self.loaded.scenario, self.loaded.rules, state.copy(), reading, answers)

    def start(self, state: State, line: str) -> Result:
        """Play a line's acts in order, until a refusal, a question or a surprise."""
        result, pending = Result(Play(), state), [line]
        while pending and not result.halted and len(result.play.readings) < MOST_ACTS:
            world = self.world(result.state)
            reading, later = read_line(world, pending.pop(0))
            pending[:0] = later
            if later and _flourish(world, reading):
                continue
            result.reading = result.reading or reading
            if reading.rivals and not reading.sure:
                self._clarify(result, world, reading)
            elif reading.action is Action.NONE and not reading.authored and result.events:
                pending.insert(0, reading.words)
                result.halted = True
            elif reading.action is Action.NONE and not reading.authored:
                result.events.append(Noted(text=advice.not_understood(world, reading)))
                result.halted = True
            else:
                shown = len(result.events)
                result.play.readings.append(reading)
                refused = self._act(result, reading, ())
                if refused in SHRUGS and (pending or shown) and reading.sense not in EARNEST:
                    _pass_over(result, shown)
        if pending and not result.state.ending:
            result.events.append(Noted(text=f"(Left undone: {'; '.join(pending).rstrip('.?!')}.)"))
        return result

    def rerun(self, state: State, play: Play) -> Result:
        """Play the same acts again from the same state, with the answers given so far."""
        result = Result(Play(list(play.readings), exchanges=list(play.exchanges)), state)
        for number, reading in enumerate(play.readings, 1):
            result.reading = reading
            self._act(result, reading, play.answers if number == len(play.readings) else ())
        return result

    def refusal(self, state: State, refusal: Refusal) -> Event:
        told = Told(cue=replace(refusal.cue, rule=f"refuse.{refusal.cue.rule}"))
        narrator.word([told], self.grammar, state, glance=True)
        return told

    def _act(self, result: Result, reading: Reading, answers: Sequence[str]) -> str | None:
        """Play one act into the result. Returns the rule that refused it, if one did."""
        turn = self.turn(result.state, reading, answers)
        if reading.mended:
            fixes = ", ".join(f'"{typed}" as "{meant}"' for typed, meant in reading.mended)
            turn.note(f"(reading {fixes})")
        prelude = list(turn.events)
        try:
            OUT_OF_PLAY.get(reading.move, take_turn)(turn)
        except Asked as asked:
            result.play.question = asked.question
        except Refusal as refusal:
            result.events += [*prelude, self.refusal(result.state, refusal)]
            if aside := advice.other_way(self.world(result.state), reading, refusal):
                result.events.append(Noted(text=aside))
            result.play.shown = len(result.events)
            result.halted = True
            return refusal.cue.rule
        narrator.word(turn.events, self.grammar, turn.state, glance=turn.free)
        result.play.answers = turn.answers
        result.state = turn.state
        result.events += turn.events
        result.play.shown = len(result.events)
        if reading is result.reading:
            result.target = turn.engaged.id if turn.engaged else None
            result.weapon = turn.weapon
        result.halted = bool(turn.surprised or result.play.question or turn.state.ending)
        return None

    def _clarify(self, result: Result, world: World, reading: Reading) -> None:
        options = tuple(
            Option(f"reading_{number}", *advice.paraphrase(world, rival, reading.rivals))
            for number, rival in enumerate(reading.rivals, 1)
        )
        if len(options) == 1:
            options = (replace(options[0], words=("yes",)), Option("no", "No, something else"))
        result.play.rivals = list(reading.rivals)
        result.play.question = Question("Which do you mean?", options, optional=True)
        result.halted = True


def _flourish(world: World, reading: Reading) -> bool:
    """Colour ahead of the real act, as in "I take off my hat and ask about the ferry"."""
    if reading.authored or reading.move:
        return False
    posing = reading.sense in (Sense.STOW, Sense.GESTURE, Sense.EQUIP) and not (
        reading.target or reading.tool
    )
    # "I wait for him to charge, then sidestep" is one act, and waiting first would be fatal.
    return posing or (world.fighting and reading.sense in (Sense.WAIT, Sense.GUARD))


def _pass_over(result: Result, shown: int) -> None:
    if result.reading is result.play.readings.pop():
        result.reading = None
    del result.events[shown:]
    result.play.shown, result.halted = shown, False
