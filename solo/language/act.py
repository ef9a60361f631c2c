"""A reading together with the words it came from."""

from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from solo.engine.reading import Action, Kind, Reading, Ref, Sense
from solo.language.grammar.clauses import Clause
from solo.language.grammar.phrases import Phrase
from solo.language.lexicon import Entry
from solo.language.tokens import Token

ATTACKS = (Action.MELEE, Action.RANGED)
NOTICING = (Action.STUDY, Action.RECALL)
SPEECH = (Action.TALK, Action.PERSUADE)


@dataclass(slots=True, eq=False, weakref_slot=True)
class Act:
    reading: Reading
    clause: Clause
    tokens: list[Token]  # the clause's, and those of any clauses folded into it
    verb: str = ""
    phrases: list[Phrase] = field(default_factory=list)
    # Other things that the target or the tool could be.
    other_targets: tuple[Ref, ...] = ()
    other_tools: tuple[Ref, ...] = ()
    # Other acts that the words could mean.
    other_acts: list[Reading] = field(default_factory=list)
    entry: Entry | None = None  # the winning pattern
    fit: float = 0  # how much it pins down
    runners_up: tuple[Action, ...] = ()  # of the verb's other patterns that fit
    folded: tuple[Action, ...] = ()  # of the set-ups that it took in
    vague: bool = False  # a light verb that no pattern explains
    guessed: bool = False  # the words alone do not settle the action
    doubted: bool = False  # the player may not be declaring it
    opening: str = ""  # words that its own text needs, to be read alone
    host: str = ""  # the name of whoever an errand is to
    sequel: str = ""  # the text of what it leaves to do, such as a journey's errand

    @classmethod
    def of(cls, clause: Clause, action: Action, sense: Sense, **fields: Any) -> "Act":
        return cls(Reading(action, sense, **fields), clause, clause.tokens)

    @property
    def action(self) -> Action:
        return self.reading.action

    @property
    def sense(self) -> Sense:
        return self.reading.sense

    @property
    def grounded(self) -> bool:
        """Whether it is about something that the scene really has."""
        things = (*self.reading.targets, self.reading.tool)
        return any(thing and thing.kind not in (Kind.SCENERY, Kind.SELF) for thing in things)

    def update(self, **fields: Any) -> None:
        self.reading = replace(self.reading, **fields)

    def names(self, *classes: str) -> bool:
        """Whether any of its objects is of one of these kinds."""
        return any(phrase.is_a(*classes) for phrase in self.phrases)
