"""Everything that changes in play. It is saved as it stands, so a new field needs a default."""

import msgspec
from msgspec import Struct

from solo.engine.chance import Stream
from solo.engine.reading import Ref
from solo.engine.terms import (
    ALERT,
    CLOSE,
    DOWN,
    HOSTILE,
    Attitude,
    Difficulty,
    Ending,
    Hindrance,
    Plight,
    Stance,
)


class Gear(Struct, omit_defaults=True):
    """One item, carried or lying about."""

    id: str
    uses: int = 0
    unloaded: bool = False
    jammed: bool = False
    stowed: bool = False  # armor taken off
    wear: int = 0  # points of armor lost


class Edge(Struct, frozen=True, omit_defaults=True):
    """A bonus or penalty forward: it lasts for one roll."""

    label: str
    amount: int
    foe: str | None = None


class Boon(Struct, frozen=True, omit_defaults=True):
    """Damage or armor forward: it lasts for one blow."""

    label: str
    to: str
    dice: str
    foe: str | None = None


class Follower(Struct, omit_defaults=True):
    """A hireling, a companion, an animal or something conjured. Its id is a person's."""

    id: str
    health: int
    max_health: int
    loyalty: int = 0
    skills: dict[str, int] = {}
    order: str = "aid"
    foe: str | None = None
    forward: int = 0
    worn: int = 0  # skill lost to blows taken for the hero, until it mends
    unpaid: bool = False
    demands: int = 0  # coins wanted by the next camp
    bonds: list[str] = []
    tested: bool = False  # has come through a fight with the hero since the last bond
    spell: str | None = None  # what keeps it here
    dead: bool = False


class Hero(Struct, omit_defaults=True):
    id: str
    name: str
    calling: str
    stats: dict[str, int]
    health: int
    max_health: int
    race: str | None = None
    skills: dict[str, int] = {}
    level: int = 1
    xp: int = 0
    coins: int = 0
    gear: list[Gear] = []
    wielding: str | None = None
    # Each condition, with the foe or item behind it.
    plights: dict[Plight, str] = {}
    poison_ends: int = 0  # the turn on which it has run its course
    debilities: list[str] = []
    forward: list[Edge] = []
    cover: str | None = None
    bruises: int = 0  # the part of lost health that heals fast
    mending: int = 0  # minutes toward the next point of slow healing
    treated: bool = False
    practice: dict[str, int] = {}  # points that each skill has earned toward its next level
    alignment: str | None = None
    moves: dict[str, int] = {}  # each with the level at which it was learned
    picks: dict[str, list[str]] = {}
    spells: list[str] = []  # a spellbook
    prepared: list[str] = []
    ongoing: dict[str, str] = {}  # lasting moves and spells, each with its target
    hold: dict[str, int] = {}
    boons: list[Boon] = []
    followers: list[Follower] = []
    deeds: list[str] = []  # what this session has seen, for its end


class Foe(Struct, omit_defaults=True):
    id: str
    enemy: str
    health: int
    max_health: int
    stance: Stance = Stance.ALERT
    yards: int = CLOSE
    moving: bool = False
    cover: bool = False
    gear: list[Gear] = []
    hindrances: dict[Hindrance, int] = {}  # turns left
    disarmed: bool = False
    enraged: bool = False
    extra_armor: int = 0
    beaten: bool = False
    person: str | None = None  # who it was before the fight
    fell_at: int = 0
    marks: list[str] = []  # poisons, curses and the like

    @property
    def standing(self) -> bool:
        return self.stance not in DOWN

    @property
    def hostile(self) -> bool:
        return self.stance in HOSTILE

    @property
    def able(self) -> bool:
        return self.stance is ALERT and not self.hindrances


class Place(Struct, omit_defaults=True):
    """A scene as it now stands. It is made when first needed, so unseen scenes cost nothing."""

    visited: bool = False
    items: list[Gear] = []
    foes: list[Foe] = []
    contested: bool = False  # foes have stood here since it was last cleared
    wrecked: list[str] = []
    opened: list[str] = []
    barred: list[str] = []
    quarrels: dict[str, str] = {}  # the foe that last hit the hero, and the one last attacked


class Acquaintance(Struct, omit_defaults=True):
    attitude: int
    met: bool = False
    confiding: bool = False
    memories: list[str] = []
    told: list[str] = []
    evaded: list[str] = []

    @property
    def mood(self) -> Attitude:
        return list(Attitude)[self.attitude + 2]


class Threat(Struct, frozen=True, omit_defaults=True):
    """A soft move that the player has yet to answer."""

    gambit: str
    foe: str | None = None
    authored: str | None = None


class Clock(Struct, omit_defaults=True):
    ticks: int = 0
    portents: int = 0
    minutes: int = 0


class State(Struct):
    scene: str
    hero: Hero
    dice: Stream
    gm: Stream
    prose: Stream
    oracle: Stream
    scripted: list[int] = []
    own_dice: bool = False
    difficulty: Difficulty = Difficulty.STANDARD
    turn: int = 0
    minutes: int = 0
    ending: Ending | None = None
    previous: str | None = None
    flags: dict[str, int] = {}
    places: dict[str, Place] = {}
    people: dict[str, Acquaintance] = {}
    whereabouts: dict[str, str | None] = {}
    defeated: dict[str, int] = {}
    # How often each thing that is worth counting has happened, by a stable key.
    tally: dict[str, int] = {}
    clocks: dict[str, Clock] = {}
    clues: list[str] = []
    goals: dict[str, bool] = {}
    alarm: bool = False
    threat: Threat | None = None
    recent_gambits: list[str] = []
    idle: int = 0
    mentioned: list[Ref] = []
    rulings: list[str] = []
    said: dict[str, int] = {}  # checksums of recent prose, with the turn of each
    shown: list[str] = []  # the author's prose that this visit to the scene has shown, newest last
    talk: tuple[str, str] | None = None  # who spoke last, and on which topic, while the talk lasts

    def copy(self) -> "State":
        return self.unpack(self.packed())

    def packed(self) -> bytes:
        return msgspec.msgpack.encode(self)

    @staticmethod
    def unpack(packed: bytes) -> "State":
        return _DECODER.decode(packed)


_DECODER = msgspec.msgpack.Decoder(State)
