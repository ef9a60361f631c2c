"""A bot that plays as a careful player might.

It sees only the present scene and what it has visited. It is credited with what a player gets from
the prose: it can guess the actions on offer, can tell small talk and idle acts from those that lead
somewhere, and can tell when an act would end the story. It leaves an ending until there is nothing
else to do, or time is short, or, in a few games, the whim takes it.
"""

from msgspec import Struct

from solo.acts import authored, looking, recovery, talking
from solo.authoring import steps, wayfinding
from solo.authoring.steps import Step
from solo.authoring.walk import walk
from solo.engine import effects as fx
from solo.engine.chance import Stream
from solo.engine.definitions import AuthoredAction
from solo.engine.memo import per_definition
from solo.engine.state import Foe
from solo.engine.terms import CORNERED, DISARMED, HELD, PRONE, Ending
from solo.engine.turn import Question
from solo.engine.world import World
from solo.gm import foes, fronts

TRIES = 6  # at anything that takes a roll
SWEEPS = 3  # through every known scene without getting anywhere, before it gives up
RASH = 8  # the percentage of games in which it does not put off an act that ends the story
INVENTIVE = 0.35  # the chance, on each turn of a fight, that it tries something the author offers
CHATTY = 25  # the percentage of games in which it makes small talk with a clock running
LAST_MINUTES = 25  # with no more left than this, it takes its chances
PREFERRED = ("accept", "accuse", "safe", "ammo", "weak", "time", "noise", "shaken", "supply")
SHUNNED = ("back_off", "weapon", "refuse", "wait", "enough")
LAST_RESORTS = (steps.ATTACK, steps.RELOAD, steps.BRAWL[0], steps.FLEE, steps.WAIT)


class SensibleBot:
    """Each private method returns the step that it would take, or None to leave it to the next."""

    def __init__(self, stream: Stream) -> None:
        self.stream = stream
        self.tried: dict[tuple[str, str], int] = {}
        self.barred: set[str] = set()  # lines refused since the last turn
        self.turn = -1
        self.progress: object = None
        self.seen: set[str] = set()
        self.swept: set[str] = set()
        self.sweeps = 0
        self.ending = False
        self.temper = temper = stream.below(10_000)
        self.rash = temper % 100 < RASH
        self.chatty = temper // 100 < CHATTY
        self.hurried = self.desperate = False
        self.rested_at = -1

    def answer(self, question: Question) -> str:
        ids = [option.id for option in question.options]
        for id in PREFERRED:
            if id in ids:
                return id
        return self.stream.pick([id for id in ids if id not in SHUNNED] or ids)

    def refused(self, step: Step) -> None:
        self.barred.add(step.line)

    def next_step(self, world: World) -> Step | None:
        if world.state.turn != self.turn:
            self.turn = world.state.turn
            self.barred.clear()
        self.seen.add(world.state.scene)
        plights = world.hero.plights
        if plights and (step := self._get_free(world)):
            return step
        hostiles = world.place.foes and world.hostiles
        return self._fight(world, hostiles) if hostiles else self._explore(world)

    def _open(self, *choices: Step) -> Step | None:
        for step in choices:
            if step.line not in self.barred:
                return step
        return None

    def _again(self, world: World, step: Step, times: int) -> Step | None:
        """The step, unless it has been tried here that often."""
        key = world.state.scene, step.line
        tried = self.tried.get(key, 0)
        if tried >= times or step.line in self.barred:
            return None
        self.tried[key] = tried + 1
        return step

    def _offer(self, world: World, times: int) -> Step | None:
        for line in world.rules.offers(world):
            if step := self._again(world, Step(line), times):
                return step
        return None

    def _get_free(self, world: World) -> Step | None:
        plights = world.hero.plights
        step = self._open(steps.STRUGGLE) if HELD in plights else None
        return step or (self._open(steps.STAND) if PRONE in plights else None)

    def _fight(self, world: World, hostiles: list[Foe]) -> Step | None:
        hero = world.hero
        if hero.health * 5 <= hero.max_health * 2 and (
            step := self._open(*[steps.use(world, gear.id) for gear in recovery.remedies(world)])
        ):
            return step
        if world.place.items and (step := self._rearm(world)):
            return step
        for foe in hostiles:
            if not foes.impervious(world, foe):
                break
        else:
            way_out = steps.STRUGGLE if CORNERED in hero.plights else steps.FLEE
            step = self._again(world, steps.ATTACK, 1) or self._deed(world) or self._open(way_out)
            if step:
                return step
        if world.scene.actions and self.stream.chance(INVENTIVE):
            step = self._deed(world, under_fire=True)
            if step:
                return step
        step = self._offer(world, 2 * TRIES)
        return step or (self._open(*LAST_RESORTS) if self.barred else steps.ATTACK)

    def _rearm(self, world: World) -> Step | None:
        hero, arms = world.hero, world.rules.arms
        if (DISARMED not in hero.plights or world.state.threat) and any(
            arms(world.item(gear)) for gear in hero.gear
        ):
            return None
        lying = [gear for gear in world.place.items if arms(world.item(gear))]
        return self._open(*[steps.take(world, gear.id) for gear in lying])

    def _explore(self, world: World) -> Step | None:
        state = world.state
        if world.scenario.fronts:
            self._watch_the_clock(world)
        if step := self._recover(world) or self._chore(world):
            return step
        progress = (
            *state.flags.values(),
            len(state.clues),
            len(state.defeated),
            len(world.hero.gear),
        )
        if progress != self.progress:
            self.progress, self.swept = progress, set()
        self.swept.add(state.scene)
        whim = (self.temper + 1) * (state.turn + 7) ** 2 % 10_007  # cheaper than a random number
        while True:
            earned, any_ending = self.ending or self.hurried, self.rash or self.sweeps > 0
            for done in (self.seen, self.swept):
                if step := wayfinding.first_step(
                    world, whim, done, self.barred, earned=earned, any_ending=any_ending
                ):
                    return step
            if self.ending and self.sweeps >= SWEEPS:
                return None
            # Nothing new is left, so go round again: first for endings, then for second tries.
            self.sweeps += self.ending
            again, self.ending, self.swept = self.ending, True, {state.scene}
            if again:
                self.tried.clear()
                if step := self._again(world, steps.REST, int(not self.hurried)):
                    return step
            if step := self._chore(world):
                return step

    def _watch_the_clock(self, world: World) -> None:
        self.hurried = self.desperate = False
        for _, front, clock in fronts.running(world):
            self.hurried |= 0 < len(front.portents) <= clock.portents
            if front.every and fronts.minutes_left(front, clock) <= LAST_MINUTES:
                self.hurried = self.desperate = True

    def _recover(self, world: World) -> Step | None:
        hero = world.hero
        if hero.health * 5 <= hero.max_health * 3:
            slow = [gear for gear in recovery.remedies(world) if "slow" in world.item(gear).tags]
            if step := self._open(*[steps.use(world, gear.id) for gear in slow]):
                return step
            # Sleep costs time, so it is worth it only when badly hurt, and only if it helped.
            weary = hero.health * 2 <= hero.max_health and hero.health != self.rested_at
            if weary and not (world.rules.rounds or self.hurried):
                self.rested_at = hero.health
                return steps.REST
            if step := self._again(world, steps.HEAL, int(world.rules.rounds)):
                return step
        for gear in hero.gear:
            if gear.jammed or gear.unloaded:
                return self._open(steps.RELOAD)
        return None

    def _chore(self, world: World) -> Step | None:
        """What is left to do in this scene."""
        scene = world.scene
        if world.scenario.mystery and (step := self._accuse(world, self.desperate)):
            return step
        for gear in world.place.items:
            if step := self._again(world, steps.take(world, gear.id), TRIES):
                return step
        for id in world.people if scene.people or world.state.whereabouts else ():
            if step := self._talk(world, id):
                return step
        searchable = (scene.search or scene.things) and looking.unsearched(world, None)
        if searchable and (step := self._again(world, steps.SEARCH, 2 * TRIES)):
            return step
        for id in scene.sells:
            wanted = world.scenario.items[id].heals or id in world.scenario.items
            if (
                wanted
                and not world.carried(id)
                and (step := self._again(world, steps.buy(world, id), 1))
            ):
                return step
        if step := (self._deed(world) if _scripted(world) else None) or self._offer(world, 1):
            return step
        for word, exit in scene.exits.items():
            shut = (exit.force or exit.pick) and word in world.exits and not world.passable(word)
            if shut and (step := self._again(world, steps.break_in(word, bool(exit.pick)), 3)):
                return step
        for gear in world.hero.gear if self.sweeps else ():
            if world.item(gear).use and (step := self._again(world, steps.use(world, gear.id), 1)):
                return step
        return self._accuse(world, guessing=True) if self.sweeps else None

    def _accuse(self, world: World, guessing: bool) -> Step | None:
        mystery = world.scenario.mystery
        if not (mystery and world.allows(mystery.when)):
            return None
        if mystery.proof.holds(world):
            return self._again(world, steps.accuse(world, mystery.culprit), 1)
        suspect = guessing and self.stream.pick(mystery.suspects)
        return self._again(world, steps.accuse(world, suspect), 1) if suspect else None

    def _at_leisure(self, world: World) -> bool:
        timed = any(front.every for _, front, _ in fronts.running(world))
        return not self.hurried and (self.chatty or not timed)

    def _talk(self, world: World, id: str) -> Step | None:
        for each in steps.conversation(world, id, self._at_leisure(world)):
            if step := self._again(world, each, 2):
                return step
        known = world.acquaintance(id)
        topics = talking.open_topics(world, id).items()
        if known.attitude < -1 or any(t.secret and name not in known.told for name, t in topics):
            return self._again(world, steps.persuade(world, id), TRIES)
        return None

    def _deed(self, world: World, under_fire: bool = False) -> Step | None:
        offered = list(authored.in_reach(world).items())
        # Misses may feed a front, so a roll is pressed only once nothing else has worked.
        tries = TRIES if self.ending or not world.scenario.fronts else 2
        while offered:
            key, action = offered.pop(self.stream.below(len(offered)))
            times = tries if action.test else 1
            if self.tried.get((world.state.scene, action.say[0]), 0) >= times:
                continue
            # Colour is worth seeing only once, and only with time to spare.
            if _foresee(action).idle and (key in world.state.tally or not self._at_leisure(world)):
                continue
            endings = _endings(world, action)
            # A win that had to be earned comes before an ending that was always there.
            earned = (self.ending or self.hurried) and action.when and Ending.WIN in endings
            useful = not under_fire or (key.startswith("scene:") and _foresee(action).telling)
            if (
                useful
                and (not endings or earned or self.sweeps or self.rash)
                and authored.available(world, key, action)
                and (step := self._again(world, steps.deed(key, action.say[0]), times))
            ):
                return step
        return None


def _scripted(world: World) -> bool:
    """Whether any authored action could be in reach. Most turns have none."""
    if (
        world.scene.actions
        or world.scenario.actions
        or world.scene.people
        or world.state.whereabouts
    ):
        return True
    for gear in world.hero.gear + world.place.items:
        if world.scenario.items[gear.id].actions:
            return True
    return False


class _Prospect(Struct, frozen=True):
    endings: list[Ending]
    scenes: list[str]
    telling: bool  # it could turn a fight
    idle: bool  # it only says something


@per_definition
def _foresee(action: AuthoredAction) -> _Prospect:
    effects = [effect for _, effect in walk(action)]
    return _Prospect(
        [effect.ending for effect in effects if isinstance(effect, fx.End)],
        [effect.scene for effect in effects if isinstance(effect, fx.Goto)],
        any(isinstance(e, fx.Wound | fx.Calm | fx.Remove | fx.Set | fx.Goto) for e in effects),
        not action.test and all(isinstance(effect, fx.Say) for effect in action.do),
    )


def _endings(world: World, action: AuthoredAction) -> list[Ending]:
    prospect, scenes = _foresee(action), world.scenario.scenes
    return prospect.endings + [ending for id in prospect.scenes if (ending := scenes[id].ending)]
