"""What happened in a turn. Rules emit these and never print; narration gives them words."""

from msgspec import Struct

from solo.engine.names import Name
from solo.engine.terms import Ending, Outcome

Slot = Name | str | int


class Cue(Struct, frozen=True):
    """A request for prose: a rule of the grammar, the tags that narrow it, and its slots.

    The author's own `words` are used instead, unless this fight has already heard them.
    """

    rule: str
    slots: dict[str, Slot] = {}
    tags: tuple[str, ...] = ()
    words: str = ""


def cue(rule: str, *tags: str, words: str = "", **slots: Slot) -> Cue:
    return Cue(rule, slots, tags, words)


class Modifier(Struct, frozen=True):
    label: str
    amount: int


class Event(Struct, kw_only=True, omit_defaults=True, tag_field="type"):
    cue: Cue | None = None
    text: str = ""


class Told(Event, tag="story"):
    """Prose with no figures of its own."""


class Noted(Event, tag="note"):
    """A word from the game rather than the story."""


class Listed(Event, tag="detail"):
    """What is in a scene, under a heading such as Exits."""

    heading: str


class Roll(Event, tag="roll"):
    move: str
    title: str
    dice: list[int]
    modifiers: list[Modifier]
    total: int
    outcome: Outcome
    target: int | None = None
    against: str | None = None  # the other side's working, in an opposed roll
    by: str | None = None  # whoever rolled, if not the hero


class Damage(Event, tag="damage"):
    to: str  # a foe's id, or "hero"
    amount: int
    dice: list[int]
    working: str


class Healed(Event, tag="healed"):
    amount: int
    working: str


class GmMove(Event, tag="gm_move"):
    kind: str
    hard: bool
    gambit: str


class Changed(Event, tag="change"):
    """A change to the sheet or journal, such as a condition, an item, XP or a clue."""

    what: str
    id: str
    amount: int
    summary: str


class Entered(Event, tag="scene"):
    scene: str
    title: str


class Ended(Event, tag="ending"):
    ending: Ending


class Portent(Event, tag="portent"):
    front: str
    step: int
    doom: bool
