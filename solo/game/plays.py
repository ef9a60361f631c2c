"""Running a line's acts on copies of the state. Nothing here saves anything."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from solo.acts.opening import begin
from solo.engine.events import Entered, Event, GmMove, Noted, Roll, Told
from solo.engine.reading import Action, Reading, Sense
from solo.engine.state import State
from solo.engine.turn import Asked, Option, Question, Refusal, Turn
from solo.engine.world import World
from solo.game import backstage
from solo.narration import narrator
from solo.narration.grammar import Grammar
from solo.scenario.load import Loaded
from solo.store.records import Play

MOST_ACTS = 8
MOST_SHOWN = 16
LEAVING = (Action.GO, Action.FLEE, Action.SNEAK)
STAYING = (Action.TAKE, Action.STUDY, Action.TALK)
TALKING = (Action.TALK, Action.PERSUADE, Action.GIVE)
# An act refused in one of these ways did no harm, so the rest of its line goes ahead.
HARMLESS = (
    "no_effect",
    "ready_already",
    "on_your_feet",
    "no_danger",
    "not_held",
    "already_here",
    "done_already",
    "have_already",
    "take_person",
    "within_reach",
    "nobody_here",
    "nothing_to_take",
    "nothing_to_loot",
)
# Late in a line, these say only that an earlier act has seen to it.
IMPLIED = ("already_here", "needs_an_object", "no_danger")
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
    # Something has turned up or gone amiss, which the player should see before moving on.
    lingering: bool = False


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
        from solo.game import advice
        from solo.game.scope import read_line

        result, pending = Result(Play(), state), [line]
        while pending and not result.halted and len(result.play.readings) < MOST_ACTS:
            world = self.world(result.state)
            reading, later = read_line(world, pending.pop(0))
            pending[:0] = later
            if reading.authored and any(
                reading.authored == r.authored for r in result.play.readings
            ):
                continue  # "take the roll and read it" may be one action twice over
            if result.lingering and reading.action not in STAYING:
                pending.insert(0, reading.words)
                break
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
                result.play.readings.append(reading)
                self._act(result, reading, ())
        # An author's action that moves the hero tells the rest of the way itself.
        carried = result.state.scene != state.scene and any(
            r.authored for r in result.play.readings[-1:]
        )
        if pending and not (result.state.ending or carried):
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

    def _act(self, result: Result, reading: Reading, answers: Sequence[str]) -> None:
        turn = self.turn(result.state, reading, answers)
        if reading.mended:
            fixes = ", ".join(f'"{typed}" as "{meant}"' for typed, meant in reading.mended)
            turn.note(f"(reading {fixes})")
        prelude = list(turn.events)
        try:
            OUT_OF_PLAY.get(reading.move, _take_turn)(turn)
        except Asked as asked:
            result.play.question = asked.question
        except Refusal as refusal:
            from solo.game import asides

            if refusal.cue.rule in IMPLIED and result.events:
                return
            world = self.world(result.state)
            refusal = asides.reworded(world, reading, refusal)
            added = asides.after(world, reading, refusal)
            result.events += [*prelude, self.refusal(result.state, refusal), *added]
            if any(isinstance(event, Told) for event in added):
                result.state = result.state.copy()
                _keep_shown(result.state, added)
            result.play.shown = len(result.events)
            if refusal.cue.rule not in HARMLESS:
                result.lingering |= reading.action is not Action.STUDY
                result.halted = (
                    bool(world.hostiles or world.state.threat) or reading.action in LEAVING
                )
            return
        _keep_shown(turn.state, turn.events, turn.arrived)
        if (talk := turn.state.talk) and not (turn.free or reading.action in TALKING):
            turn.state.talk = None if turn.arrived else (talk[0], "")
        narrator.word(turn.events, self.grammar, turn.state, glance=turn.free)
        result.play.answers = turn.answers
        result.state = turn.state
        result.events += turn.events
        result.play.shown = len(result.events)
        if reading is result.reading:
            result.target = turn.engaged.id if turn.engaged else None
            result.weapon = turn.weapon
        rolled = any(isinstance(event, Roll) for event in turn.events)
        alarming = (
            turn.hostiles or turn.state.threat or rolled or (turn.arrived and reading.authored)
        )
        result.lingering |= turn.surprised and reading.action is Action.STUDY
        result.halted = bool(
            (turn.surprised and alarming) or result.play.question or turn.state.ending
        )

    def _clarify(self, result: Result, world: World, reading: Reading) -> None:
        from solo.game import advice

        options = tuple(
            Option(f"reading_{number}", *advice.paraphrase(world, rival, reading.rivals))
            for number, rival in enumerate(reading.rivals, 1)
        )
        if len(options) == 1:
            options = (replace(options[0], words=("yes",)), Option("no", "No, something else"))
        result.play.rivals = list(reading.rivals)
        result.play.question = Question("Which do you mean?", options, optional=True)
        result.halted = True


def _keep_shown(state: State, events: Sequence[Event], arrived: bool = False) -> None:
    """Keep the author's prose, so that the player can look at whatever it names."""
    for before, event in zip([None, *events], events, strict=False):
        words = event.cue.words if event.cue else event.text
        if isinstance(event, Entered) and arrived:
            state.shown = []
        elif isinstance(event, Told | GmMove) and words and not isinstance(before, Entered):
            state.shown = [*(text for text in state.shown if text != words), words][-MOST_SHOWN:]


def _take_turn(turn: Turn) -> None:
    # Imported late, like `advice` and `scope`, so that the opening is shown sooner.
    from solo.acts.dispatch import take_turn

    take_turn(turn)
