"""Running a line's acts on copies of the state. Nothing here saves anything."""

import re
from collections.abc import Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from solo import language
from solo.acts.opening import begin
from solo.engine.events import Event, Noted, Roll, Told
from solo.engine.reading import Action, Gist, Kind, Reading, Sense
from solo.engine.state import State
from solo.engine.terms import Outcome
from solo.engine.turn import Asked, Option, Question, Refusal, Turn
from solo.engine.world import World
from solo.game import backstage, chains, quarrels, referents
from solo.narration import narrator
from solo.narration.grammar import Grammar
from solo.scenario.load import Loaded
from solo.store.records import Play

MOST_ACTS = 8
SUGGESTING = "You could ask about"
MOST_STEPS = 3 * MOST_ACTS  # counting those passed over
_READYING = (Sense.AIM, Sense.RELOAD, Sense.UNJAM, Sense.STAND, Sense.STRUGGLE)
TALKING = (Action.TALK, Action.PERSUADE, Action.GIVE)
# Questions to the GM that have the same answer wherever they come in a line.
MATTERS_OF_FACT = (
    *(Gist.SHEET, Gist.HEALTH, Gist.INVENTORY, Gist.PURSE),
    *(Gist.TIME, Gist.DEADLINE, Gist.EXITS, Gist.MAP, Gist.UNMET),
)
ABOUT_THE_HERO = re.compile(r"\b(i|me|my|we|our)\b", re.IGNORECASE)
_RECAP = re.compile(r"\?$|\b(remind me|my (own )?(notes|journal)|what I know)\b", re.IGNORECASE)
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
    just_met: bool = False  # whether that is only foes found on arrival, who have yet to move
    # What has turned up or gone amiss, which the player should see before moving on.
    lingering: str = ""
    refused: str = ""  # the rule by which the last act was refused
    # What is only worth telling if the line comes to nothing else.
    muted: list[Event] = []
    remarks: list[Event] = []  # on parts that were not understood
    queries: list[str] = []  # parts that only ask the GM something
    beside: bool = False  # whether an answer to a menu came first in the same line
    before: State | None = None  # as the last act found it


class Table:
    def __init__(self, loaded: Loaded) -> None:
        self.loaded = loaded
        self.grammar = Grammar(loaded.scenario, loaded.rules.genre)

    def world(self, state: State) -> World:
        return World(self.loaded.scenario, self.loaded.rules, state)

    def turn(self, state: State, reading: Reading, answers: Sequence[str] = ()) -> Turn:
        """A turn on a copy, which can be thrown away."""
        return Turn(self.loaded.scenario, self.loaded.rules, state.copy(), reading, answers)

    def start(self, state: State, line: str, beside: bool = False) -> Result:
        """Play a line's acts in order, until a refusal, a question or a surprise."""
        from solo.game import sights

        result = self._play(state, [line], beside)
        steps = sights.in_steps(self.world(state), line, result)
        return self._play(state, steps, beside) if steps else result

    def _play(self, state: State, steps: list[str], beside: bool) -> Result:
        result = Result(Play(), state, beside=beside)
        self._go_on(result, steps, 0)
        return self._forestalled(state, result)

    def rerun(self, state: State, play: Play) -> Result:
        """Play the same acts again with the answers given so far, then the rest of the line."""
        result = Result(Play(list(play.readings), exchanges=list(play.exchanges)), state)
        pending = list(play.pending)
        for number, reading in enumerate(play.readings, 1):
            result.reading = reading
            last = number == len(play.readings) and not pending
            answers = play.answers[len(result.play.answers) :]
            self._act(result, reading, answers, alone=last and number == 1, last=last)
        if play.readings:
            _follow_through(result, play.readings[-1], pending)
        self._go_on(result, pending, play.shown)
        return self._forestalled(state, result)

    def _forestalled(self, state: State, result: Result) -> Result:
        """An author's question is not put if the rest of the line has answered it."""
        play = result.play
        if not (play.question and play.question.authored and play.pending):
            return result
        answer = language.hear_ahead(play.pending[0], play.question)
        if answer is None:
            return result
        ahead = replace(play, answers=[*play.answers, answer], pending=play.pending[1:])
        return replace(self.rerun(state, ahead), reading=result.reading)

    def _go_on(self, result: Result, pending: list[str], shown: int) -> None:
        for _ in range(MOST_STEPS):
            if not pending or result.halted == chains.CHOICE or not self._step(result, pending):
                break
        if not (result.events[shown:] or result.remarks or result.play.question or result.beside):
            result.events += result.muted
        # The remarks are not counted as shown, since a rerun does not make them.
        result.play.shown = len(result.events)
        result.events += result.remarks
        if result.play.question:
            result.play.pending = pending
        elif pending and not result.state.ending:
            result.events.append(chains.undone(pending, result.halted or chains.TOO_LONG))

    def _step(self, result: Result, pending: list[str]) -> bool:
        """Play or pass over the first act of the first text. False if it has to wait."""
        from solo.game import advice, overlap, second_reading, shrugs, sights, wondering
        from solo.game.scope import read_line
        from solo.game.worth import is_a_blow

        world, done = self.world(result.state), result.play.readings
        reading, later = read_line(world, pending[0])
        read = partial(read_line, world)
        if not world.fighting and (steps := language.cut_between(pending[0], reading, later, read)):
            pending[:1] = steps
            return True
        if steps := second_reading.recut(self, result.state, pending[0], reading, later):
            pending[:1] = steps
            return True
        if overlap.is_covered(self, result, reading, later or pending[1:]):
            pending[:1] = later
            return True
        reading = sights.sized_up(world, chains.as_stealthily(reading, done))
        if result.just_met and chains.faces_the_foe(world, reading):
            result.halted, result.just_met = "", False
        ordered = done and all(each.bidden for each in done) and is_a_blow(world, reading)
        if result.halted in (chains.DANGER, chains.SETBACK) and ordered:
            result.halted = ""  # an order that falls flat does not hold back the hero's own blow
        if result.halted == chains.DANGER and chains.follows_on(world, reading, result.events):
            result.halted = ""
        if result.halted:
            if not chains.goes_without_saying(world, reading, result.halted):
                return False
            if reading.sense is not Sense.EQUIP:
                pending[:1] = later
                return True
        if steps := shrugs.way_to_it(world, reading, done):
            pending[:1] = [*steps, *later]
            return True
        reading = shrugs.as_meant(world, reading, [*later, *pending[1:]], done)
        reading = advice.with_distinct_rivals(world, reading)
        alone = not (result.reading or later or pending[1:] or result.beside)
        pending[:1] = later
        result.reading = result.reading or reading
        if not (alone or reading.authored or reading.tool) and is_for_the_gm(reading.words):
            result.queries.append(reading.words)
        elif reading.action is Action.NONE and not reading.authored:
            asks = wondering.is_a_question(reading)
            text = (wondering.answer if asks else advice.not_understood)(world, reading)
            _pass_over(result, reading, Noted(text=text), alone)
        elif len(done) >= MOST_ACTS or (result.lingering and chains.can_wait(world, reading)):
            pending.insert(0, reading.words)
            result.halted = result.lingering or chains.TOO_LONG
            return False
        elif reading.rivals and not reading.sure:
            self._clarify(result, world, reading)
        else:
            done.append(reading)
            self._act(result, reading, (), alone=alone, last=not pending)
            _follow_through(result, reading, pending)
        return True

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
        for deed in reading.flourishes:
            turn.tell("flourish", deed=deed)
        prelude, result.refused, result.before = list(turn.events), "", result.state
        try:
            OUT_OF_PLAY.get(reading.move, _take_turn)(turn)
        except Asked as asked:
            result.play.question = asked.question
        except Refusal as refusal:
            narrator.word(prelude, self.grammar, result.state, glance=True)
            self._refuse(result, reading, refusal, prelude, alone)
            return
        finally:
            result.play.answers += turn.answers
        referents.keep_shown(turn.state, turn.events, turn.arrived)
        if reading.authored or reading.action is Action.STUDY or reading.sense is Sense.BUY:
            referents.keep_found(result.state, turn.state)
        referents.keep_track(turn)
        if reading.sense is Sense.ASK and not last:
            referents.keep_asked_about(turn, reading.words)
        quarrels.keep(turn)
        if not turn.free and reading.action not in (Action.GO, Action.STUDY, *TALKING):
            referents.keep_opened(self.world(result.state), turn)
        if (talk := turn.state.talk) and not (turn.free or reading.action in TALKING):
            turn.state.talk = None if turn.arrived else (talk[0], "")
        own = turn.events[len(prelude) :]
        passing = turn.free and chains.is_passing(reading, own, last)
        passing = not alone and (passing or chains.is_an_unasked_repeat(reading, own))
        shown = own if last else chains.less_asides(reading, own)
        narrator.word(turn.events, self.grammar, turn.state, glance=turn.free)
        result.state = turn.state
        if result.lingering == chains.AMISS and not turn.free:
            result.lingering = ""  # the line has got past it
        result.events += prelude
        # A hint that an earlier act of the line has given is not given again.
        fresh = [each for each in shown if not (isinstance(each, Noted) and each in result.events)]
        if not last:
            fresh = [each for each in fresh if not each.text.startswith(SUGGESTING)]
        (result.muted if passing else result.events).extend(fresh)
        result.play.shown = len(result.events)
        if reading is result.reading:
            result.target = turn.engaged.id if turn.engaged else None
            result.weapon = turn.weapon
        if result.play.question or turn.state.ending:
            result.halted = chains.CHOICE
        elif turn.surprised and _is_in_danger(turn):
            result.halted = chains.DANGER
            untouched = not (turn.state.threat or turn.gm_moves or any(map(_went_badly, own)))
            result.just_met = turn.arrived and untouched
        elif turn.surprised and turn.missed:
            result.halted = chains.SETBACK
        elif turn.surprised and any(map(_went_badly, turn.events)):
            result.lingering = chains.COST
        elif turn.surprised and reading.action is Action.STUDY:
            result.lingering = chains.FIND * chains.leaves_a_choice(self.world(result.before), turn)

    def _refuse(
        self, result: Result, reading: Reading, refusal: Refusal, prelude: list[Event], alone: bool
    ) -> None:
        from solo.game import asides, surplus

        world, result.refused = self.world(result.state), refusal.cue.rule
        refusal = asides.reworded(world, reading, refusal)
        added = asides.after(world, reading, refusal)
        told = [*prelude, self.refusal(result.state, refusal), *added]
        musing = refusal.cue.rule == "nobody_here" and reading.sense is Sense.TELL
        musing = musing or surplus.is_idle(reading, refusal.cue.rule)
        repeated = any(event.text == told[-1].text for event in result.events)
        if not alone and (musing or repeated or refusal.cue.rule in chains.IMPLIED):
            result.muted += told
            return
        result.events += told
        result.play.shown = len(result.events)
        if reading.targets:
            result.state = result.state.copy()
            referents.mention(result.state, (*reading.targets, *filter(None, [reading.tool])))
        if refusal.cue.rule not in chains.HARMLESS:
            if world.hostiles or world.state.threat:
                result.halted = chains.AMISS
            elif chains.may_be_needed(world, reading):
                result.lingering = chains.AMISS

    def _clarify(self, result: Result, world: World, reading: Reading) -> None:
        from solo.game import advice

        options = tuple(
            Option(f"reading_{number}", *advice.paraphrase(world, rival, reading.rivals))
            for number, rival in enumerate(reading.rivals, 1)
        )
        prompt = "Which do you mean?" if options[1:] else "Is this what you mean?"
        if len(options) == 1:
            options = (replace(options[0], words=("yes",)), Option("no", "No, something else"))
        result.play.rivals = list(reading.rivals)
        result.play.question = Question(prompt, options, optional=True)
        result.halted = chains.CHOICE


def is_for_the_gm(words: str) -> bool:
    gist = language.query(words)
    return gist in MATTERS_OF_FACT or (gist is Gist.GOALS and bool(_RECAP.search(words)))


def _pass_over(result: Result, reading: Reading, advice: Event, alone: bool) -> None:
    """An aside goes unremarked, where a deed that was not understood is owned up to."""
    if alone or reading.sure:
        (result.events if alone else result.muted).append(advice)
    else:
        result.remarks.append(chains.not_followed(reading))
        result.lingering = chains.AMISS


def _is_in_danger(turn: Turn) -> bool:
    """Foes who were here already, and still have not seen the hero, are no news."""
    if turn.reading.sense in _READYING and not (turn.missed or any(turn.gm_moves)):
        return False  # the blow that it leads up to is the way to face it
    return bool(turn.state.threat or turn.fighting or (turn.hostiles and turn.arrived))


def _went_badly(event: Event) -> bool:
    return isinstance(event, Roll) and not event.by and event.outcome != Outcome.SUCCESS


def _follow_through(result: Result, reading: Reading, pending: list[str]) -> None:
    """Stop, or drop, whatever rested on an act that did not come off as it was meant."""
    if result.halted or not result.before:
        return
    moved = result.state.scene != result.before.scene
    if moved and reading.sense is Sense.SEARCH and not reading.authored:
        pending.insert(0, "search")  # a room has to be entered first
    elif not pending:
        return
    elif result.refused in chains.FINAL:
        pending[:] = [text for text in pending if chains.ASKS_ELSE.match(text)]
    elif chains.is_journey(reading) and not moved and not _is_a_scripted_step(reading):
        result.halted = chains.ASTRAY * (result.refused not in chains.IMPLIED)
    elif result.refused and chains.leans_on(reading, pending[0]):
        result.halted = chains.AMISS


def _is_a_scripted_step(reading: Reading) -> bool:
    """An author's action need not leave the scene, unless the player was bound for another."""
    return bool(reading.authored) and all(ref.kind is not Kind.PLACE for ref in reading.targets)


def _take_turn(turn: Turn) -> None:
    # Imported late, like `advice` and `scope`, so that the opening is shown sooner.
    from solo.acts.dispatch import take_turn

    take_turn(turn)
