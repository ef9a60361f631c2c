"""What the engine asks of a game's rules. The GM picks the threat; these decide timing and harm."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Protocol

from msgspec import Struct

from solo.engine.chance import Stream
from solo.engine.definitions import Enemy, Exit, HeroSheet, Item, Scenario
from solo.engine.dice import Dice
from solo.engine.events import Modifier
from solo.engine.reading import Noun
from solo.engine.state import Foe, Gear, Hero
from solo.engine.tags import Tags
from solo.engine.terms import Outcome
from solo.engine.turn import Question, Turn
from solo.engine.world import World

# The keys that lead to a definition, then what is wrong with it.
Flaw = tuple[tuple[str, ...], str]


class Risk(Struct, frozen=True):
    """Something chancy that the hero attempts."""

    stat: str
    skills: tuple[str, ...] = ()
    level: int = 1
    modifiers: tuple[Modifier, ...] = ()
    foe: Foe | None = None
    # The GM's own ruling rather than an author's test, so the rules choose the skills.
    improvised: bool = True
    # Experience is earned once for each key, so that trying again cannot farm it.
    lesson: str | None = None


class Attack(Struct, frozen=True):
    foes: list[Foe]
    weapon: Gear | None
    ranged: bool
    nonlethal: bool = False


class Ruleset(Protocol):
    """A game subclasses this, and inherits the hooks that it has no use for."""

    id: str
    title: str
    genre: str
    money: str
    # Foes attack each round by the rules, rather than through the GM's moves.
    rounds: bool
    # A folder of stock items, heroes and enemies, in the scenario format.
    stock: Path

    def words(self, kind: str) -> Collection[str]:
        """Every stat, skill, class, debility or figure that a scenario may name."""

    def flaws(self, scenario: Scenario) -> Iterator[Flaw]: ...

    def skill_cues(self) -> Mapping[str, tuple[str, ...]]: ...

    def named_moves(self, world: World) -> Mapping[str, tuple[str, ...]]:
        """This game's own moves that the hero could call for, with the phrases that do."""
        return {}

    def nouns(self, world: World) -> Iterable[Noun]:
        """What else the player could mean under these rules, such as spells and followers."""
        return ()

    def offers(self, world: World) -> Iterable[str]:
        """Lines that would use the hero's own moves well just now, for suggestions and bots."""
        return ()

    def arrive(self, turn: Turn) -> None:
        """The hero has entered a scene, which has been described."""
        return

    def depart(self, turn: Turn, exit: Exit) -> None:
        """The hero is setting out by this exit."""
        return

    def conclude(self, turn: Turn) -> None:
        """The adventure has been won. This may ask no questions."""
        return

    def outfit(self, world: World, sheet: HeroSheet) -> None:
        """Finish a new hero, whose gear is in place."""
        return

    def price(self, world: World, item: Item) -> int | None:
        return item.price

    def roll_hero(self, scenario: Scenario, model: HeroSheet, stream: Stream) -> HeroSheet:
        """A hero like the model, with stats newly rolled."""

    def create_hero(
        self, scenario: Scenario, ask: Callable[[Question], str], stream: Stream
    ) -> HeroSheet:
        """Guided creation. The first option of every question is a sensible default."""

    def reference(self, scenario: Scenario) -> dict[str, str]:
        """A short entry for every rule, by its name in lower case."""

    def new_hero(self, id: str, hero: HeroSheet) -> Hero:
        """A hero at full health, before any gear."""

    def full_health(self, enemy: Enemy) -> int: ...

    def arms(self, item: Item, /) -> frozenset[str]:
        """Which of melee, ranged, thrown and firearm an item is good for."""

    def can_shoot(self, world: World, foe: Foe) -> bool: ...

    def stride(self, world: World, yards: int, closing: bool) -> int:
        """The range after the hero spends a turn closing or opening it."""

    def ready(self, world: World, weapon: Gear, foe: Foe) -> bool:
        """Whether a shot or throw with this weapon could be made at this foe now."""

    def perform(self, turn: Turn) -> bool:
        """Carry out the turn's reading if it is a move of this game's own, and say if it was."""

    def attack(self, turn: Turn, attack: Attack, /) -> None: ...

    def test(self, turn: Turn, risk: Risk) -> Outcome: ...

    def foes_strike(self, turn: Turn, foes: Sequence[Foe], dice: Dice | None, /) -> None:
        """Deal these foes' damage to the hero, or `dice` in its place."""

    def hurt_hero(self, turn: Turn, dice: Dice, tags: Tags) -> None: ...

    def hurt_foes(self, turn: Turn, foes: Sequence[Foe], dice: Dice, /) -> None:
        """Harm from the surroundings, which ignores armor."""

    def overcome(self, turn: Turn, foe: Foe) -> None:
        """Any reward for a foe that has been beaten."""

    def debility(self, name: str) -> str:
        """A debility with its effect, for the player."""

    def edge(self, world: World) -> int:
        """What one point of advantage is worth on a roll."""

    def distance(self, yards: int) -> str: ...

    def poisoned(self, turn: Turn) -> None:
        """Whatever these rules add to the poisoned condition."""

    def end_round(self, turn: Turn) -> None: ...

    def rest(self, turn: Turn) -> int:
        """Begin a rest, and return how many minutes it takes."""

    def time_passes(self, turn: Turn, minutes: int) -> None: ...

    def ammo(self, world: World) -> int: ...

    def vitals(self, world: World) -> list[str]:
        """The figures for the status bar."""

    def sheet(self, world: World) -> list[tuple[str, str]]: ...
