"""The fixed words that definitions, state and events share."""

from enum import StrEnum

from msgspec import Struct

CLOSE, NEAR, FAR = 1, 15, 60  # yards
REACH = 3
NEAR_LIMIT = 30


def range_word(yards: int) -> str:
    return "close" if yards <= REACH else "near" if yards <= NEAR_LIMIT else "far"


class Range(Struct, frozen=True):
    yards: int = CLOSE

    @classmethod
    def parse(cls, text: str) -> "Range":
        word = text.lower().removesuffix("yards").removesuffix("yard").strip()
        named = {"hand": CLOSE, "close": CLOSE, "reach": REACH, "near": NEAR, "far": FAR}
        if word in named:
            return cls(named[word])
        if word.isascii() and word.isdigit() and len(word) <= 5:
            return cls(int(word))
        raise ValueError(f"'{text}' is not a range; write close, near, far or a number of yards")


class Outcome(StrEnum):
    SUCCESS = "success"
    PARTIAL = "partial"
    FAILURE = "failure"


class Ending(StrEnum):
    WIN = "win"
    LOSE = "lose"


class Difficulty(StrEnum):
    STORY = "story"
    STANDARD = "standard"
    GRIM = "grim"


class Awareness(StrEnum):
    """How an author may place a foe."""

    ALERT = "alert"
    UNAWARE = "unaware"
    HELPLESS = "helpless"


class Stance(StrEnum):
    ALERT = "alert"
    UNAWARE = "unaware"
    HELPLESS = "helpless"
    CALM = "calm"  # talked down
    SURRENDERED = "surrendered"
    FLED = "fled"  # only until the end of the turn
    SUBDUED = "subdued"  # out cold or tied up
    DYING = "dying"
    DEAD = "dead"


class Plight(StrEnum):
    """A condition on the hero."""

    HELD = "held"
    PRONE = "prone"
    DISARMED = "disarmed"
    POISONED = "poisoned"
    STUNNED = "stunned"
    CORNERED = "cornered"


class Hindrance(StrEnum):
    """A condition on a foe."""

    STUNNED = "stunned"
    BLINDED = "blinded"
    PRONE = "prone"
    PINNED = "pinned"
    DISTRACTED = "distracted"


class Attitude(StrEnum):
    HOSTILE = "hostile"
    WARY = "wary"
    NEUTRAL = "neutral"
    FRIENDLY = "friendly"

    @property
    def number(self) -> int:
        return list(Attitude).index(self) - 2


class Pronoun(StrEnum):
    HE = "he"
    SHE = "she"
    IT = "it"
    THEY = "they"


class Deed(StrEnum):
    """What an author's move for a creature, place or front does."""

    DAMAGE = "damage"
    GANG_UP = "gang_up"
    POISON = "poison"
    GRAB = "grab"
    DISARM = "disarm"
    ALARM = "alarm"
    KNOCK_DOWN = "knock_down"
    STUN = "stun"
    CORNER = "corner"
    HURL = "hurl"
    SPOIL = "spoil"
    ENRAGE = "enrage"
    FALL_BACK = "fall_back"
    MEND = "mend"
    FLEE = "flee"
    SURRENDER = "surrender"
    EFFECTS = "effects"  # nothing but its `then`
    ANYTHING = "anything"  # the GM's whole repertoire as well


# In Python 3.11, finding a member on its class costs more than a call does. The members that
# every turn asks about therefore have plain names as well.
SUCCESS, PARTIAL, FAILURE = Outcome.SUCCESS, Outcome.PARTIAL, Outcome.FAILURE
ALERT, UNAWARE = Stance.ALERT, Stance.UNAWARE
HELD, PRONE, DISARMED = Plight.HELD, Plight.PRONE, Plight.DISARMED
POISONED, STUNNED, CORNERED = Plight.POISONED, Plight.STUNNED, Plight.CORNERED
HOSTILE = frozenset({ALERT, UNAWARE})
DOWN = frozenset({Stance.FLED, Stance.SUBDUED, Stance.DYING, Stance.DEAD})

HOUR = 60  # game time is kept in minutes
DAY = 24 * HOUR
