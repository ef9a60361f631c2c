"""A gambit is one concrete way to make one of the twelve GM moves."""

from collections.abc import Callable
from enum import StrEnum

from msgspec import Struct

from solo.engine.dice import Dice
from solo.engine.events import Slot
from solo.engine.reading import Action
from solo.engine.state import Foe
from solo.engine.terms import Deed, Difficulty
from solo.engine.turn import Turn


class GmMoveKind(StrEnum):
    MONSTER_MOVE = "monster_move"
    UNWELCOME_TRUTH = "unwelcome_truth"
    APPROACHING_THREAT = "approaching_threat"
    DEAL_DAMAGE = "deal_damage"
    USE_UP_RESOURCES = "use_up_resources"
    TURN_MOVE_BACK = "turn_move_back"
    SEPARATE = "separate"
    CLASS_OPPORTUNITY = "class_opportunity"
    DOWNSIDE = "downside"
    OPPORTUNITY = "opportunity"
    PUT_IN_A_SPOT = "put_in_a_spot"
    TELL_CONSEQUENCES = "tell_consequences"


class Pace(StrEnum):
    THREAT = "threat"  # soft as a warning, hard when it lands
    SOFT = "soft"  # takes effect at once, and does no lasting harm
    HARD = "hard"  # only ever the result of a miss


class Sort(Struct, frozen=True):
    """What never changes about a creature."""

    traits: frozenset[str] = frozenset()
    tags: frozenset[str] = frozenset()
    instinct: str = ""
    armored: bool = False
    # The author's moves, with their weights. None where there is no creature.
    listed: tuple[tuple[Deed, int], ...] | None = None

    @property
    def brawls(self) -> bool:
        """Whether it has a body, and fights with it."""
        tags = self.tags
        aloof = tags & {"near", "far"} and not tags & {"hand", "close", "reach"}
        return not (aloof or tags & {"insubstantial", "incorporeal"})


class Occasion(Struct, frozen=True):
    """The few plain facts that rule most moves out. The GM keeps a menu for each occasion."""

    action: Action
    difficulty: Difficulty
    rounds: bool
    fighting: bool
    watched: bool  # there are foes who have yet to notice the hero
    addressing: bool  # the act is aimed at a person
    sort: Sort = Sort()
    close: bool = False
    hurt: bool = False
    shaken: bool = False
    company: bool = False
    shoots: bool = False

    @property
    def peaceful(self) -> bool:
        return not (self.fighting or self.watched)


class Traits(Struct, frozen=True, kw_only=True):
    kind: GmMoveKind
    pace: Pace
    weight: float = 1
    # It can be a counterattack.
    aggressive: bool = False
    # Getting out of the way answers it. That does not stop a shout for help.
    dodgeable: bool = True
    # It helps the hero, so it never answers a miss.
    boon: bool = False
    # Whether the GM would think of it on such an occasion. An author's listed move always suits.
    suits: Callable[[Occasion], object] = lambda occasion: True


class FoeGambit(Traits, frozen=True, kw_only=True):
    """Something a creature does."""

    land: Callable[[Turn, Foe, Dice | None], None]
    # Whether it can happen at all, which binds an author's listed move too.
    possible: Callable[[Turn, Foe], bool] = lambda turn, foe: True
    # Whether this one would just now, when no author says so.
    fitting: Callable[[Turn, Foe], bool] | None = None
    slots: Callable[[Turn, Foe], dict[str, Slot]] = lambda turn, foe: {}


class WorldGambit(Traits, frozen=True, kw_only=True):
    """Something that comes of the place, the hero's gear or the act itself."""

    land: Callable[[Turn], None]
    possible: Callable[[Turn], bool] = lambda turn: True
    slots: Callable[[Turn], dict[str, Slot]] = lambda turn: {}
