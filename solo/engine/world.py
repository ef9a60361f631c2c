"""Questions about a game as it stands: a scenario, its ruleset and its state, read together."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from solo.engine.conditions import Condition
from solo.engine.definitions import Enemy, Exit, Item, Named, Scenario, Scene, Thing, Topic
from solo.engine.effects import Placement
from solo.engine.names import ORDINALS, Name, name_of, sounds_human
from solo.engine.state import Acquaintance, Foe, Gear, Place, State
from solo.engine.terms import ALERT, DAY, HOSTILE, Stance

if TYPE_CHECKING:
    from solo.engine.ruleset import Ruleset

MOST_FOES = 200


class World:
    __slots__ = ("hero", "place", "rules", "scenario", "scene", "state")

    def __init__(self, scenario: Scenario, rules: "Ruleset", state: State) -> None:
        self.scenario = scenario
        self.rules = rules
        self.state = state
        self.hero = state.hero
        self.move_to(state.scene)

    def move_to(self, scene_id: str) -> None:
        # Kept as attributes, since every rule reads them many times a turn.
        self.state.scene = scene_id
        self.scene: Scene = self.scenario.scenes[scene_id]
        self.place: Place = self.state.places.get(scene_id) or self.place_of(scene_id)

    def place_of(self, scene_id: str) -> Place:
        place = self.state.places.get(scene_id)
        if place is None:
            scene = self.scenario.scenes[scene_id]
            place = Place()
            for item in scene.items:
                place.items.append(self.new_gear(item))
            self.state.places[scene_id] = place
            for placement in scene.enemies:
                self.muster(place, placement)
        return place

    def foes_in(self, scene_id: str) -> list[Foe]:
        """Without setting up a scene that has none."""
        if place := self.state.places.get(scene_id):
            return place.foes
        return self.place_of(scene_id).foes if self.scenario.scenes[scene_id].enemies else []

    def muster(self, place: Place, placement: Placement) -> list[Foe]:
        enemy = self.scenario.enemies[placement.enemy]
        health = self.rules.full_health(enemy)
        foes = [
            Foe(
                placement.enemy,
                placement.enemy,
                health,
                health,
                Stance(placement.state),
                placement.range.yards,
                placement.moving,
                placement.cover,
                [self.new_gear(item) for item in enemy.gear],
            )
            for _ in range(min(placement.count, MOST_FOES - len(place.foes)))
        ]
        for foe in foes:
            self.admit(place, foe)
        return foes

    @staticmethod
    def admit(place: Place, foe: Foe) -> None:
        """Add a foe to a place, under an id that is free there."""
        taken = {other.id for other in place.foes}
        foe.id, number = foe.enemy, 1
        while foe.id in taken:
            number += 1
            foe.id = f"{foe.enemy}_{number}"
        place.foes.append(foe)
        place.contested = True

    def new_gear(self, item_id: str) -> Gear:
        return Gear(item_id, self.scenario.items[item_id].uses)

    def stash(self, gear: Gear) -> None:
        """Add to the hero's gear. Supplies with several uses join any of the same already there."""
        held, item = self.carried(gear.id), self.item(gear)
        if held and item.uses > 1 and not self.rules.arms(item):
            held.uses += gear.uses
        else:
            self.hero.gear.append(gear)

    def item(self, gear: Gear) -> Item:
        return self.scenario.items[gear.id]

    def enemy(self, foe: Foe) -> Enemy:
        enemy = self.scenario.enemies[foe.enemy]
        if foe.person is None or not (who := self.scenario.people.get(foe.person)):
            return enemy
        aliases = (*who.aliases, enemy.name, *enemy.aliases)
        return replace(
            enemy, name=who.name, aliases=aliases, article=who.article, pronoun=who.pronoun
        )

    def foe_topics(self, foe: Foe) -> dict[str, Topic]:
        """What a foe could answer now. Someone who has been fought still knows what they knew."""
        enemy, who = self.scenario.enemies[foe.enemy], self.scenario.people.get(foe.person or "")
        hearsay = {} if foe.hostile else self.scenario.hearsay
        topics = (who and who.topics) or enemy.topics or hearsay
        return {id: topic for id, topic in topics.items() if self.allows(topic.when)}

    def carried(self, item_id: str | None) -> Gear | None:
        for gear in self.hero.gear:
            if gear.id == item_id:
                return gear
        return None

    def carried_with(self, *tags: str) -> list[Gear]:
        items = self.scenario.items
        return [gear for gear in self.hero.gear if not items[gear.id].tags.words.isdisjoint(tags)]

    def foe(self, foe_id: str | None) -> Foe | None:
        for foe in self.place.foes:
            if foe.id == foe_id:
                return foe
        return None

    @property
    def hostiles(self) -> list[Foe]:
        found = []
        for foe in self.place.foes:
            if foe.stance in HOSTILE:
                found.append(foe)
        return found

    @property
    def alert_foes(self) -> list[Foe]:
        return [foe for foe in self.place.foes if foe.stance is ALERT]

    @property
    def fighting(self) -> bool:
        for foe in self.place.foes:  # noqa: SIM110 (a generator costs three times as much)
            if foe.stance is ALERT:
                return True
        return False

    @property
    def under_fire(self) -> bool:
        """Whether any foe here is able to act."""
        for foe in self.place.foes:  # noqa: SIM110
            if foe.stance is ALERT and not foe.hindrances:
                return True
        return False

    @property
    def people(self) -> list[str]:
        moved = self.state.whereabouts
        if not moved:
            return list(self.scene.people)
        stayed = [person for person in self.scene.people if person not in moved]
        return stayed + [person for person, scene in moved.items() if scene == self.state.scene]

    def acquaintance(self, person_id: str) -> Acquaintance:
        if known := self.state.people.get(person_id):
            return known
        attitude = self.scenario.people[person_id].attitude.number
        return self.state.people.setdefault(person_id, Acquaintance(attitude))

    @property
    def things(self) -> dict[str, Thing]:
        return {id: thing for id, thing in self.scene.things.items() if self.allows(thing.when)}

    @property
    def exits(self) -> dict[str, Exit]:
        """The exits that the hero can see, open or not."""
        return {
            word: exit
            for word, exit in self.scene.exits.items()
            if not exit.hidden or self.passable(word)
        }

    def passable(self, word: str, scene_id: str | None = None) -> bool:
        scene_id = scene_id or self.state.scene
        exit = self.scenario.scenes[scene_id].exits[word]
        when = exit.when
        return when is None or when.holds(self) or word in self.place_of(scene_id).opened

    def visited(self, scene_id: str) -> bool:
        return scene_id in self.state.places and self.state.places[scene_id].visited

    def neighbours(self) -> list[tuple[str, str]]:
        """Each open way out that is a short walk, as its word and the scene it leads to."""
        found = []
        for word, exit in self.scene.exits.items():
            walkable = exit.to != self.state.scene and exit.minutes <= 5
            if walkable and (exit.when is None or self.passable(word)):
                found.append((word, exit.to))
        return found

    def allows(self, condition: Condition | None) -> bool:
        return condition is None or condition.holds(self)

    def fact(self, query: str, name: str) -> int:
        state = self.state
        match query:
            case "" if name in self.scenario.flags:
                return state.flags.get(name, self.scenario.flags[name])
            case "has":
                count = 0
                for gear in self.hero.gear:
                    count += gear.id == name
                return count
            case "visited":
                return self.visited(name)
            case "in":
                return state.scene == name
            case "defeated":
                return state.defeated.get(name, 0)
            case "knows":
                return name in state.clues
            case "met":
                return self.acquaintance(name).met
            case "mourns":
                return any(each.dead and each.id == name for each in self.hero.followers)
            case "attitude":
                return self.acquaintance(name).attitude
            case "is":
                return name in (self.hero.id, self.hero.calling)
        if name in self.scenario.fronts:
            return state.clocks[name].portents if name in state.clocks else 0
        return {
            "health": self.hero.health,
            "coins": self.hero.coins,
            "level": self.hero.level,
            "clear": not self.hostiles,
            "unseen": bool(self.hostiles) and not self.alert_foes,
            "hours": state.minutes // 60,
            "alarm": state.alarm,
            "true": 1,
            "false": 0,
        }[name]

    def shown(self, name: str) -> str:
        if name not in self.scenario.flags and name in ("hero", "time"):
            return self.hero.name if name == "hero" else self.time
        return str(int(self.fact("", name)))

    @property
    def clock(self) -> int:
        """Minutes since the midnight before the start."""
        hour, minute = self.scenario.starts_at.split(":")
        return int(hour) * 60 + int(minute) + self.state.minutes

    @property
    def time(self) -> str:
        day, minutes = divmod(self.clock, DAY)
        return f"day {day + 1}, " * bool(day) + f"{minutes // 60}:{minutes % 60:02}"

    def money(self, amount: int) -> str:
        return f"{amount} {self.rules.money.removesuffix('s' * (amount == 1))}"

    def name(self, what: Named | Gear | Foe) -> Name:
        if isinstance(what, Gear):
            what = self.item(what)
        if not isinstance(what, Foe):
            return name_of(
                what.name, what.article, what.pronoun, not isinstance(what, Item | Thing)
            )
        name = self.species(what)
        alike = [foe for foe in self.place.foes if foe.enemy == what.enemy]
        others = [foe for foe in alike if foe is not what and (foe.standing or not foe.beaten)]
        position = next((index for index, foe in enumerate(alike) if foe is what), len(ORDINALS))
        if others and name.article and position < len(ORDINALS):
            return replace(name, text=f"{ORDINALS[position]} {name.text}")
        return name

    def species(self, foe: Foe) -> Name:
        """A foe's name with nothing to tell it from its fellows."""
        enemy = self.enemy(foe)
        person = bool(enemy.stats) or enemy.tags.any("person", "human") or sounds_human(enemy.name)
        return name_of(
            enemy.name, enemy.article, enemy.pronoun, person and "beast" not in enemy.tags
        )
