"""One game played by a bot on the real rules, in place and without prose."""

from collections.abc import Callable
from typing import Protocol

from msgspec import Struct

from solo.acts.dispatch import take_turn
from solo.acts.opening import begin
from solo.authoring.random_bot import RandomBot
from solo.authoring.sensible_bot import SensibleBot
from solo.authoring.steps import Step
from solo.engine.chance import Stream
from solo.engine.memo import per_definition
from solo.engine.reading import Reading
from solo.engine.state import State
from solo.engine.terms import Difficulty
from solo.engine.turn import NO_ACT, Question, Refusal, Turn, UnreadTurn
from solo.engine.world import World
from solo.game import setup
from solo.game.scope import read_line
from solo.scenario import stock
from solo.scenario.load import Loaded

# A game that is still going after this many tries for each scene is stuck.
TRIES_A_SCENE, LEAST_TRIES = 60, 400


class Bot(Protocol):
    def next_step(self, world: World) -> Step | None:
        """None when it has run out of things to try."""

    def answer(self, question: Question) -> str: ...

    def refused(self, step: Step) -> None: ...


BOTS: dict[str, Callable[[Stream], Bot]] = {"sensible": SensibleBot, "random": RandomBot}


class Plan(Struct, frozen=True):
    """Everything that decides how a bot's game goes."""

    hero: str
    seed: int
    bot: str = "sensible"
    difficulty: Difficulty = Difficulty.STANDARD


class Move(Struct, frozen=True):
    """A turn that a bot played, from which a save can be made."""

    line: str
    reading: Reading
    answers: list[str]


def read(world: World, line: str) -> Reading:
    reading = read_line(world, line)[0]
    return reading.rivals[0] if reading.rivals else reading


@per_definition
def _beginnings(loaded: Loaded) -> dict[tuple[str, Difficulty], bytes]:
    return {}


def _new_state(loaded: Loaded, plan: Plan) -> State:
    """Outfitting a hero takes as long as several turns, so it is done once for each."""
    beginnings, key = _beginnings(loaded), (plan.hero, plan.difficulty)
    if key not in beginnings:
        beginnings[key] = setup.new_state(loaded, plan.hero, difficulty=plan.difficulty).packed()
    state = State.unpack(beginnings[key])
    # The other streams only choose words, so they need no seed of their own.
    state.dice, state.gm = Stream.seeded(plan.seed, "dice"), Stream.seeded(plan.seed, "gm")
    return state


def play(loaded: Loaded, plan: Plan, watch: Callable[[Move, Turn], None] | None = None) -> State:
    """Play to an ending, or until stuck. `watch` sees the opening and then every turn."""
    scenario, state = loaded.scenario, _new_state(loaded, plan)
    bot, answers = BOTS[plan.bot](Stream(plan.seed)), []

    def answer(question: Question) -> str:
        answers.append(bot.answer(question))
        return answers[-1]

    turn = UnreadTurn(scenario, loaded.rules, state, answerer=answer if watch else bot.answer)
    try:
        begin(turn)
    except Refusal:
        return state
    if watch:
        watch(Move("", NO_ACT, answers[:]), turn)
    world = World(scenario, loaded.rules, state)  # which, unlike the turn, knows things by name
    for _ in range(max(LEAST_TRIES, TRIES_A_SCENE * len(scenario.scenes))):
        world.scene, world.place = turn.scene, turn.place
        if state.ending or (step := bot.next_step(world)) is None:
            break
        reading = step.reading or read(world, step.line)
        turn.start(reading)
        answers.clear()
        try:
            take_turn(turn)
        except Refusal:
            bot.refused(step)
            continue
        if turn.free:
            bot.refused(step)
        if watch:
            watch(Move(step.line, reading, answers[:]), turn)
    return state


def warm_up(loaded: Loaded, plan: Plan) -> None:
    """Load the parser and the rules' data now, rather than in whichever game first needs them."""
    folder = loaded.rules.stock
    for section in ("classes", "moves", "spells"):
        for id in stock.entries(folder, section):
            stock.entry(folder, section, id)
    read(World(loaded.scenario, loaded.rules, play(loaded, plan)), "I look around")
