"""One turn in progress: its events, its dice and its questions."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from msgspec import Struct

from solo.engine.definitions import Named, Person, Scenario
from solo.engine.dice import Dice, Rolled
from solo.engine.events import Changed, Cue, Event, Modifier, Noted, Slot, Told
from solo.engine.names import Name
from solo.engine.reading import Action, Reading, Sense
from solo.engine.state import Foe, Gear, State
from solo.engine.text import Text
from solo.engine.world import World

if TYPE_CHECKING:
    from solo.engine.ruleset import Ruleset

NO_ACT = Reading(Action.NONE, Sense.UNKNOWN)


class Option(Struct, frozen=True):
    id: str
    label: str
    words: tuple[str, ...] = ()  # other ways to say it


class Question(Struct, frozen=True, omit_defaults=True):
    """A choice between options, or else a request for real dice as (count, sides)."""

    prompt: str
    options: tuple[Option, ...] = ()
    dice: tuple[int, int] | None = None
    # It only clears up what the line meant, so a different line may replace it.
    optional: bool = False
    # The ids are an author's own, which the player never sees.
    authored: bool = False

    def faces(self, line: str) -> list[int] | None:
        """The dice that a line reports, if it fits the request."""
        count, sides = self.dice or (0, 0)
        faces = [int(face) for face in re.findall(r"-?[0-9]{1,6}", line)]
        fits = faces and len(faces) == count and all(1 <= face <= sides for face in faces)
        return faces if fits else None


class Asked(Exception):
    """The turn needs an answer it has not been given. It is run again once there is one."""

    def __init__(self, question: Question) -> None:
        self.question = question


class Refusal(Exception):
    """The act cannot be done, and costs nothing. Raise it before changing anything."""

    def __init__(self, rule: str, *tags: str, words: str = "", **slots: Slot) -> None:
        self.cue = Cue(rule, slots, tags, words)


class Forecast(Exception):
    """Stops a turn that was only run to learn its odds, at the hero's first roll."""

    def __init__(self, title: str, modifiers: Sequence[Modifier], odds: dict[str, Fraction]):
        self.title, self.modifiers, self.odds = title, modifiers, odds


class Over(Exception):
    """Nothing more happens this turn: the game has ended."""


class Turn(World):
    __slots__ = (
        "_answerer",
        "_answers",
        "answers",
        "arrived",
        "assailant",
        "attacked",
        "blacked_out",
        "effect_depth",
        "effects_run",
        "engaged",
        "evaded",
        "events",
        "foes_acted",
        "forecasting",
        "free",
        "gm_moves",
        "menace",
        "minutes",
        "missed",
        "narrated",
        "reading",
        "rulings",
        "standing_threat",
        "surprised",
        "threat_answered",
        "weapon",
    )  # fmt: skip

    def __init__(
        self,
        scenario: Scenario,
        rules: "Ruleset",
        state: State,
        reading: Reading = NO_ACT,
        answers: Sequence[str] = (),
        answerer: Callable[[Question], str] | None = None,
    ) -> None:
        super().__init__(scenario, rules, state)
        self._answers = list(reversed(answers))
        self.answers: list[str] = []  # the recorded ones that were used
        self._answerer = answerer
        self.forecasting = False
        # Whether anyone will read this turn. Work that only serves the prose is skipped if not.
        self.narrated = not isinstance(self, UnreadTurn)
        self.start(reading)

    def start(self, reading: Reading) -> None:
        """Forget the last turn. A bot plays a whole game on one object."""
        self.reading = reading
        self.events: list[Event] = []
        self.rulings: list[str] = []
        # A look or a glance takes no time, so the world does not answer it.
        self.free = False
        # Something went wrong or turned up, so the rest of a chain of acts should wait.
        self.surprised = False
        self.arrived = False
        self.minutes = 1  # what the turn itself takes
        self.standing_threat = self.state.threat
        self.threat_answered = False
        self.foes_acted = False
        self.evaded = False
        self.attacked = False
        self.missed = False
        self.blacked_out = False
        self.engaged: Foe | None = None
        self.assailant: Foe | None = None  # whose move last landed on the hero
        self.menace: Foe | None = None  # a foe that the author wants to end the turn on a threat
        self.weapon: str | None = None
        self.gm_moves: list[bool] = []  # whether each was hard
        self.effects_run = 0
        self.effect_depth = 0

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def tell(self, rule: str, *tags: str, words: str = "", **slots: Slot) -> None:
        self.events.append(Told(cue=Cue(rule, slots, tags, words)))

    def say(self, text: Text) -> None:
        if self.narrated and (words := text.render(self)):
            self.events.append(Told(text=words))

    def note(self, text: str) -> None:
        self.events.append(Noted(text=text))

    def changed(self, what: str, id: str, amount: int, summary: str) -> None:
        self.events.append(Changed(what, id, amount, summary))

    def rule(self, reason: str) -> None:
        """Record a ruling, for `why`."""
        self.rulings.append(reason)

    def ask(self, question: Question) -> str:
        if self._answers:
            answer = self._answers.pop()
            if question.faces(answer) or any(option.id == answer for option in question.options):
                self.answers.append(answer)
                return answer
            # The rules have changed since this was answered, so the rest cannot be trusted.
            self._answers.clear()
        if self._answerer:
            return self._answerer(question)
        raise Asked(question)

    def faces(self, count: int, sides: int) -> list[int]:
        """Roll the rules' dice: scripted ones first, then the player's own or seeded ones."""
        state = self.state
        if not (state.scripted or state.own_dice):
            return state.dice.faces(count, sides)
        faces: list[int] = []
        while state.scripted and len(faces) < count:
            face = state.scripted.pop(0)
            if face > sides:
                self.note(f"The scripted {face} does not fit a d{sides}, so that die was rolled.")
                face = state.dice.below(sides) + 1
            faces.append(face)
        count -= len(faces)
        if count and state.own_dice and not self.forecasting:
            request = Question(f"Roll {count}d{sides} and type what you get.", dice=(count, sides))
            return faces + [int(face) for face in self.ask(request).split()]
        return faces + state.dice.faces(count, sides)

    def roll(self, dice: Dice) -> Rolled:
        return dice.roll(self.faces)

    def working(self, rolled: Rolled) -> str:
        """The dice as they are shown beside their result."""
        return str(rolled) if self.narrated else ""

    def count(self, key: str) -> int:
        """Tally one more of something, and return how many came before."""
        before = self.state.tally.get(key, 0)
        self.state.tally[key] = before + 1
        return before


class UnreadTurn(Turn):
    """A bot's turn: the same rules and dice, with no care taken over names."""

    __slots__ = ()
    _anyone = Name("")

    def name(self, what: Named | Gear | Foe) -> Name:
        # A bond keeps the name of its follower, so people's names are part of the state.
        return super().name(what) if type(what) is Person else self._anyone

    def rule(self, reason: str) -> None:
        """Nobody will ask why."""

    def changed(self, what: str, id: str, amount: int, summary: str) -> None:
        # The rules look back only at these.
        if what in ("item", "debility", "follower"):
            self.events.append(Changed(what, id, amount, summary))
