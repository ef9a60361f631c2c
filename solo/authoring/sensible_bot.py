"""A bot that plays as a careful player might.

It sees only the present scene and what it has visited. It is credited with two things that a player
gets from the prose: it can guess the actions on offer, and can tell when one would end the story,
which it leaves until there is nothing else to do.
"""

from collections import Counter, deque
from collections.abc import Callable, Iterator

from solo.acts import authored, looking, recovery, talking
from solo.authoring import steps
from solo.authoring.steps import Step
from solo.authoring.walk import walk
from solo.engine import effects as fx
from solo.engine.chance import Stream
from solo.engine.definitions import AuthoredAction
from solo.engine.terms import Plight
from solo.engine.turn import Question
from solo.engine.world import World
from solo.gm import foes

TRIES = 6  # at anything that takes a roll
SWEEPS = 3  # through every known scene without getting anywhere, before it gives up
PREFERRED = ("accept", "accuse", "safe", "ammo", "weak", "time", "noise", "shaken", "supply")
SHUNNED = ("back_off", "weapon", "refuse", "wait")


class SensibleBot:
    def __init__(self, stream: Stream) -> None:
        self.stream = stream
        self.tried: Counter[tuple[str, str]] = Counter()
        self.barred: set[str] = set()  # lines refused since the last turn
        self.turn = -1
        self.progress: object = None
        self.swept: set[str] = set()
        self.sweeps = 0
        self.ending = False
        self.rested_at = -1

    def answer(self, question: Question) -> str:
        ids = [option.id for option in question.options]
        wanted = [id for id in PREFERRED if id in ids]
        return (
            wanted[0] if wanted else self.stream.pick([i for i in ids if i not in SHUNNED] or ids)
        )

    def refused(self, step: Step) -> None:
        self.barred.add(step.line)

    def next_step(self, world: World) -> Step | None:
        if world.state.turn != self.turn:
            self.turn = world.state.turn
            self.barred.clear()
        plans = self._fight(world) if world.hostiles or world.hero.plights else self._explore(world)
        return next((step for step in plans if step.line not in self.barred), None)

    def _again(self, world: World, step: Step, times: int) -> Iterator[Step]:
        """The step, unless it has been tried here that often."""
        key = world.state.scene, step.line
        if self.tried[key] < times and step.line not in self.barred:
            self.tried[key] += 1
            yield step

    def _fight(self, world: World) -> Iterator[Step]:
        hero, plights = world.hero, world.hero.plights
        if Plight.HELD in plights:
            yield steps.STRUGGLE
        if Plight.PRONE in plights:
            yield steps.STAND
        if not world.hostiles:
            yield from self._explore(world)
            return
        if hero.health * 5 <= hero.max_health * 2:
            yield from (steps.use(world, gear.id) for gear in recovery.remedies(world))
        armed = any(world.rules.arms(world.item(gear)) for gear in hero.gear)
        if not armed or (Plight.DISARMED in plights and not world.state.threat):
            arms = [gear for gear in world.place.items if world.rules.arms(world.item(gear))]
            yield from (steps.take(world, gear.id) for gear in arms)
        if all(foes.impervious(world, foe) for foe in world.hostiles):
            yield from self._again(world, steps.ATTACK, 1)
            yield from self._deeds(world)
            yield steps.STRUGGLE if Plight.CORNERED in plights else steps.FLEE
        for line in world.rules.offers(world):
            yield from self._again(world, Step(line), 2 * TRIES)
        yield from (steps.ATTACK, steps.RELOAD, *steps.BRAWL[:1], steps.FLEE, steps.WAIT)

    def _explore(self, world: World) -> Iterator[Step]:
        yield from self._recover(world)
        yield from self._chores(world)
        state = world.state
        progress = (
            *state.flags.items(),
            len(state.clues),
            len(state.defeated),
            len(world.hero.gear),
        )
        if progress != self.progress:
            self.progress, self.swept = progress, set()
        self.swept.add(state.scene)
        while True:
            yield from self._head_for(world, lambda scene: not world.visited(scene))
            yield from self._head_for(world, lambda scene: scene not in self.swept)
            if self.ending and self.sweeps >= SWEEPS:
                return
            # Nothing new is left, so go round again: first for endings, then for second tries.
            self.sweeps += self.ending
            if self.ending:
                self.tried.clear()
                yield from self._again(world, steps.REST, 1)
            self.ending, self.swept = True, {state.scene}
            yield from self._chores(world)

    def _recover(self, world: World) -> Iterator[Step]:
        hero = world.hero
        if hero.health * 5 <= hero.max_health * 3:
            slow = [gear for gear in recovery.remedies(world) if "slow" in world.item(gear).tags]
            yield from (steps.use(world, gear.id) for gear in slow)
            # Sleep costs time, so it is worth it only when badly hurt, and only if it helped.
            if (
                hero.health * 2 <= hero.max_health
                and hero.health != self.rested_at
                and not world.rules.rounds
            ):
                self.rested_at = hero.health
                yield steps.REST
            yield from self._again(world, steps.HEAL, int(world.rules.rounds))
        if any(gear.jammed or gear.unloaded for gear in hero.gear):
            yield steps.RELOAD

    def _chores(self, world: World) -> Iterator[Step]:
        """What is left to do in this scene."""
        for gear in world.place.items:
            yield from self._again(world, steps.take(world, gear.id), TRIES)
        for id in world.people:
            for step in steps.conversation(world, id):
                yield from self._again(world, step, 2)
            known = world.acquaintance(id)
            topics = talking.open_topics(world, id).items()
            if (
                any(t.secret and name not in known.told for name, t in topics)
                or known.attitude < -1
            ):
                yield from self._again(world, steps.persuade(world, id), TRIES)
        if looking.unsearched(world, None):
            yield from self._again(world, steps.SEARCH, 2 * TRIES)
        for id in world.scene.sells:
            item = world.scenario.items[id]
            if not world.carried(id) and (item.heals or id in world.scenario.items):
                yield from self._again(world, steps.buy(world, id), 1)
        yield from self._deeds(world)
        for line in world.rules.offers(world):
            yield from self._again(world, Step(line), 1)
        for word, exit in world.exits.items():
            if (exit.force or exit.pick) and not world.passable(word):
                yield from self._again(world, steps.break_in(word, bool(exit.pick)), 3)
        if self.sweeps:
            usable = [gear for gear in world.hero.gear if world.item(gear).use]
            for gear in usable:
                yield from self._again(world, steps.use(world, gear.id), 1)
        mystery = world.scenario.mystery
        if mystery and world.allows(mystery.when) and (self.sweeps or mystery.proof.holds(world)):
            proven = mystery.proof.holds(world)
            suspect = mystery.culprit if proven else self.stream.pick(mystery.suspects)
            yield from self._again(world, steps.accuse(world, suspect), 1)

    def _deeds(self, world: World) -> Iterator[Step]:
        actions = authored.in_reach(world)
        offered = list(steps.deeds(world))
        while offered:
            key, step = offered.pop(self.stream.below(len(offered)))
            action = actions[key]
            # An ending that had to be earned comes before one that was always there.
            times = TRIES if action.test else 1
            if self.tried[world.state.scene, step.line] < times and (
                self.sweeps or (self.ending and action.when) or not _final(world, action)
            ):
                yield from self._again(world, step, times)

    def _head_for(self, world: World, wanted: Callable[[str], bool]) -> Iterator[Step]:
        """The first step toward the nearest such scene, by ways that it has seen open."""
        scenes, here = world.scenario.scenes, world.state.scene
        first: dict[str, str] = {here: ""}
        frontier = deque([here])
        while frontier:
            scene = frontier.popleft()
            exits = list(scenes[scene].exits.items())
            while exits:
                word, exit = exits.pop(self.stream.below(len(exits)))
                if exit.to in first or not world.passable(word, scene):
                    continue
                ready = self.sweeps or (self.ending and exit.when) or len(scenes[scene].exits) == 1
                if scenes[exit.to].ending and not ready:
                    continue
                first[exit.to] = first[scene] or word
                if wanted(exit.to):
                    yield steps.go(first[exit.to])
                elif world.visited(exit.to) and not self._forbidding(world, exit.to):
                    frontier.append(exit.to)

    @staticmethod
    def _forbidding(world: World, scene: str) -> bool:
        return any(f.hostile and foes.impervious(world, f) for f in world.place_of(scene).foes)


def _final(world: World, action: AuthoredAction) -> bool:
    scenes = world.scenario.scenes
    return any(
        isinstance(effect, fx.End) or (isinstance(effect, fx.Goto) and scenes[effect.scene].ending)
        for _, effect in walk(action)
    )
