"""Running a line's acts on copies of the state. Nothing here saves anything."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from solo.acts.opening import begin
from solo.engine.events import Entered, Event, GmMove, Noted, Roll, Told
from solo.engine.reading import Action, Kind, Reading, Ref, Sense
from solo.engine.state import State
from solo.engine.turn import Asked, Option, Question, Refusal, Turn
from solo.engine.world import World
from solo.game import backstage, chains
from solo.narration import narrator
from solo.narration.grammar import Grammar
from solo.scenario.load import Loaded
from solo.store.records import Play

MOST_ACTS = 8
MOST_STEPS = 3 * MOST_ACTS  # counting those passed over
MOST_SHOWN = 16
MOST_MENTIONED = 6
TALKING = (Action.TALK, Action.PERSUADE, Action.GIVE)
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
    # Why no more of the line can be played.
    halted: str = ""
    # What has turned up or gone amiss, which the player should see before moving on.
    lingering: str = ""
    refused: str = ""  # the rule by which the last act was refused
    # What is only worth telling if the line comes to nothing else.
    muted: list[Event] = []
    remarks: list[Event] = []  # on parts that were not understood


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

        result, pending, before = Result(Play(), state), [line], state
        done = result.play.readings
        for _ in range(MOST_STEPS):
            if not pending or result.halted in (chains.CHOICE, chains.ASTRAY):
                break
            world, text = self.world(result.state), pending.pop(0)
            reading, later = read_line(world, text)
            moved = before.scene != result.state.scene
            again = moved and chains.restates_arrival(world, reading, done[-1], before)
            # "Take the roll and read it" may be one action twice over.
            again = again or any(reading.authored == r.authored for r in done if r.authored)
            if result.halted and not (again or chains.goes_without_saying(world, reading)):
                pending.insert(0, text)
                break
            alone = not (result.reading or later)
            pending[:0] = later
            if again or (result.halted and reading.sense is not Sense.EQUIP):
                continue
            result.reading = result.reading or reading
            if reading.action is Action.NONE and not reading.authored:
                told = Noted(text=advice.not_understood(world, reading))
                _pass_over(result, reading, told, alone)
            elif len(done) == MOST_ACTS or (result.lingering and chains.can_wait(reading)):
                pending.insert(0, reading.words)
                result.halted = result.lingering or chains.TOO_LONG
            elif reading.rivals and not reading.sure:
                self._clarify(result, world, reading)
            else:
                before = result.state
                done.append(reading)
                self._act(result, reading, (), alone=alone, last=not pending)
                _follow_through(result, reading, before, pending)
        if not (result.events or result.remarks or result.play.question):
            result.events = result.muted
        # The remarks are not counted as shown, since a rerun does not make them.
        result.play.shown = len(result.events)
        result.events += result.remarks
        # An author's action that moves the hero into trouble tells the rest of the way itself.
        carried = before.scene != result.state.scene and done[-1].authored
        if pending and not (result.state.ending or carried):
            result.events.append(chains.undone(pending, result.halted or chains.TOO_LONG))
        return result

    def rerun(self, state: State, play: Play) -> Result:
        """Play the same acts again from the same state, with the answers given so far."""
        result = Result(Play(list(play.readings), exchanges=list(play.exchanges)), state)
        for number, reading in enumerate(play.readings, 1):
            result.reading = reading
            last = number == len(play.readings)
            answers = play.answers if last else ()
            self._act(result, reading, answers, alone=last and number == 1, last=last)
        if not (result.events[play.shown :] or result.play.question):
            result.events += result.muted
        return result

    def refusal(self, state: State, refusal: Refusal) -> Event:
        told = Told(cue=replace(refusal.cue, rule=f"refuse.{refusal.cue.rule}"))
        narrator.word([told], self.grammar, state, glance=True)
        return told

    def _act(
        self, result: Result, reading: Reading, answers: Sequence[str], alone: bool, last: bool
    ) -> None:
        turn = self.turn(result.state, reading, answers)
        if reading.mended:
            fixes = ", ".join(f'"{typed}" as "{meant}"' for typed, meant in reading.mended)
            turn.note(f"(reading {fixes})")
        prelude, result.refused = list(turn.events), ""
        try:
            OUT_OF_PLAY.get(reading.move, _take_turn)(turn)
        except Asked as asked:
            result.play.question = asked.question
        except Refusal as refusal:
            self._refuse(result, reading, refusal, prelude, alone)
            return
        _keep_shown(turn.state, turn.events, turn.arrived)
        if reading.authored or reading.action is Action.STUDY:
            _keep_found(result.state, turn.state)
        if (talk := turn.state.talk) and not (turn.free or reading.action in TALKING):
            turn.state.talk = None if turn.arrived else (talk[0], "")
        passing = not alone and turn.free and chains.is_passing(turn.events, last)
        narrator.word(turn.events, self.grammar, turn.state, glance=turn.free)
        result.play.answers = turn.answers
        result.state = turn.state
        (result.muted if passing else result.events).extend(turn.events)
        result.play.shown = len(result.events)
        if reading is result.reading:
            result.target = turn.engaged.id if turn.engaged else None
            result.weapon = turn.weapon
        if result.play.question or turn.state.ending:
            result.halted = chains.CHOICE
        elif turn.surprised and (turn.hostiles or turn.state.threat):
            result.halted = chains.DANGER
        elif turn.surprised and any(isinstance(event, Roll) for event in turn.events):
            result.halted = chains.SETBACK
        elif turn.surprised and reading.action is Action.STUDY:
            result.lingering = chains.FIND

    def _refuse(
        self, result: Result, reading: Reading, refusal: Refusal, prelude: list[Event], alone: bool
    ) -> None:
        from solo.game import asides

        world, result.refused = self.world(result.state), refusal.cue.rule
        refusal = asides.reworded(world, reading, refusal)
        added = asides.after(world, reading, refusal)
        told = [*prelude, self.refusal(result.state, refusal), *added]
        musing = refusal.cue.rule == "nobody_here" and reading.sense is Sense.TELL
        repeated = any(event.text == told[-1].text for event in result.events)
        if not alone and (musing or repeated or refusal.cue.rule in chains.IMPLIED):
            result.muted += told
            return
        result.events += told
        result.play.shown = len(result.events)
        if reading.targets:
            result.state = result.state.copy()
            _mention(result.state, reading.targets)
        if refusal.cue.rule not in chains.HARMLESS:
            if world.hostiles or world.state.threat:
                result.halted = chains.AMISS
            elif reading.action is not Action.STUDY:
                result.lingering = chains.AMISS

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
        result.halted = chains.CHOICE


def _pass_over(result: Result, reading: Reading, advice: Event, alone: bool) -> None:
    """An aside goes unremarked, where a deed that was not understood is owned up to."""
    if alone or reading.sure:
        (result.events if alone else result.muted).append(advice)
    else:
        result.remarks.append(chains.not_followed(reading))
        result.lingering = chains.AMISS


def _follow_through(result: Result, reading: Reading, before: State, pending: list[str]) -> None:
    """Stop, or drop, whatever rested on an act that did not come off as it was meant."""
    if not pending or result.halted:
        return
    moved = result.state.scene != before.scene
    if result.refused in chains.FINAL:
        pending.clear()
    elif chains.is_journey(reading) and not (moved or reading.authored):
        result.halted = chains.ASTRAY * (result.refused not in chains.IMPLIED)
    elif result.refused and chains.leans_on(reading, pending[0]):
        result.halted = chains.AMISS


def _mention(state: State, things: Sequence[Ref]) -> None:
    state.mentioned = list(dict.fromkeys((*things, *state.mentioned)))[:MOST_MENTIONED]


def _keep_found(before: State, state: State) -> None:
    """After "look under the mat", "it" is whatever was there."""
    if state.scene != before.scene or state.scene not in before.places:
        return
    for kind, old, new in (
        (Kind.ITEM, before.places[state.scene].items, state.places[state.scene].items),
        (Kind.CARRIED, before.hero.gear, state.hero.gear),
    ):
        if len(new) > len(old):
            _mention(state, [Ref(kind, gear.id) for gear in new if gear not in old])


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
