"""What authors can make happen. These are data; `solo.gm.effects` carries them out.

An effect is written `key: value`, where the key is its name in EFFECTS and the value is either
its first field or a table of its fields.
"""

from typing import Annotated

from msgspec import Struct, field

from solo.engine import ids
from solo.engine.conditions import Condition
from solo.engine.dice import Dice
from solo.engine.tags import NO_TAGS, Tags
from solo.engine.terms import Awareness, Ending, Plight, Range
from solo.engine.text import Text

MOST_OF_ONE_ENEMY = 100


class Brief(Struct, frozen=True):
    """A definition that may be written as just the value of its first field."""


class Effect(Brief, frozen=True):
    pass


Effects = tuple[Effect, ...]


class Placement(Brief, frozen=True):
    """Foes of one sort, as they stand when met."""

    enemy: ids.EnemyId
    state: Awareness = Awareness.ALERT
    range: Range = Range()
    moving: bool = False
    cover: bool = False
    count: Annotated[int, ids.Between(1, MOST_OF_ONE_ENEMY)] = 1


class Say(Effect, frozen=True):
    text: Text


class Set(Effect, frozen=True):
    flag: ids.FlagId
    to: bool | int = True


class Unset(Effect, frozen=True):
    flag: ids.FlagId


class Add(Effect, frozen=True):
    flag: ids.FlagId
    by: int = 1


class Give(Effect, frozen=True):
    item: ids.ItemId


class Take(Effect, frozen=True):
    item: ids.ItemId


class Place(Effect, frozen=True):
    item: ids.ItemId


class Coins(Effect, frozen=True):
    amount: int


class Hurt(Effect, frozen=True):
    dice: Dice
    tags: Tags = NO_TAGS


class Heal(Effect, frozen=True):
    dice: Dice


class Afflict(Effect, frozen=True):
    condition: Plight


class Cure(Effect, frozen=True):
    condition: Plight


class Debility(Effect, frozen=True):
    name: ids.DebilityId


class Forward(Effect, frozen=True):
    amount: Annotated[int, ids.Between(-5, 5)]


class Xp(Effect, frozen=True):
    amount: ids.Count


class Goto(Effect, frozen=True):
    scene: ids.SceneId


class End(Effect, frozen=True):
    ending: Ending


class Spawn(Effect, frozen=True):
    enemy: ids.EnemyId
    state: Awareness = Awareness.ALERT
    range: Range = Range()
    count: Annotated[int, ids.Between(1, MOST_OF_ONE_ENEMY)] = 1
    scene: ids.SceneId | None = None


class Remove(Effect, frozen=True):
    enemy: ids.EnemyId
    scene: ids.SceneId | None = None


class Wound(Effect, frozen=True):
    enemy: ids.EnemyId
    dice: Dice


class Calm(Effect, frozen=True):
    enemy: ids.EnemyId


class Threaten(Effect, frozen=True):
    enemy: ids.EnemyId


class Noise(Effect, frozen=True):
    everywhere: bool = False


class Send(Effect, frozen=True):
    person: ids.PersonId
    to: ids.SceneId | None = None


class Regard(Effect, frozen=True):
    person: ids.PersonId
    by: int = 1


class Clue(Effect, frozen=True):
    clue: ids.ClueId


class Goal(Effect, frozen=True):
    goal: ids.GoalId


class Achieve(Effect, frozen=True):
    goal: ids.GoalId


class Advance(Effect, frozen=True):
    front: ids.FrontId


class Time(Effect, frozen=True):
    minutes: ids.Count


class Draw(Effect, frozen=True):
    table: ids.TableId


class If(Effect, frozen=True):
    when: Condition = field(name="if")
    then: Effects = ()
    otherwise: Effects = field(name="else", default=())


class Choice(Struct, frozen=True):
    say: tuple[str, ...]
    do: Effects = ()
    when: Condition | None = field(name="if", default=None)


class Ask(Effect, frozen=True):
    question: Text
    options: dict[str, Choice]


EFFECTS: dict[str, type[Effect]] = {
    "text": Say,
    "set": Set,
    "unset": Unset,
    "add": Add,
    "give": Give,
    "take": Take,
    "place": Place,
    "coins": Coins,
    "damage": Hurt,
    "heal": Heal,
    "afflict": Afflict,
    "cure": Cure,
    "debility": Debility,
    "forward": Forward,
    "xp": Xp,
    "goto": Goto,
    "end": End,
    "spawn": Spawn,
    "remove": Remove,
    "wound": Wound,
    "calm": Calm,
    "threaten": Threaten,
    "noise": Noise,
    "send": Send,
    "regard": Regard,
    "clue": Clue,
    "goal": Goal,
    "achieve": Achieve,
    "advance": Advance,
    "time": Time,
    "draw": Draw,
    "ask": Ask,
}
