"""A bot that does anything a player could, at random. It is for finding faults."""

from solo.authoring import steps
from solo.authoring.steps import Step
from solo.engine.chance import Stream
from solo.engine.turn import Question
from solo.engine.world import World


class RandomBot:
    def __init__(self, stream: Stream) -> None:
        self.stream = stream

    def answer(self, question: Question) -> str:
        return self.stream.pick(question.options).id

    def refused(self, step: Step) -> None:
        """It learns nothing."""

    def next_step(self, world: World) -> Step | None:
        choices = [steps.go(word) for word in world.exits]
        choices += [steps.take(world, gear.id) for gear in world.place.items]
        choices += [step for _, step in steps.deeds(world)]
        if world.hostiles:
            choices += [steps.ATTACK] * 6 + [steps.DODGE, self.stream.pick(steps.BRAWL)]
        if world.hero.plights:
            choices += [steps.STRUGGLE, steps.STAND]
        # The rarer acts share one chance, so that they do not drown out progress.
        if not choices or self.stream.chance(0.2):
            choices = self._rarer(world)
        return self.stream.pick(choices)

    def _rarer(self, world: World) -> list[Step]:
        choices = [steps.WAIT, steps.SEARCH, steps.HEAL, steps.RELOAD, steps.REST]
        choices += [steps.use(world, gear.id) for gear in world.hero.gear if world.item(gear).use]
        choices += [steps.buy(world, id) for id in world.scene.sells[:3]]
        choices += [Step(line) for line in world.rules.offers(world)]
        for id in world.people:
            choices += [*steps.conversation(world, id), steps.persuade(world, id)]
            choices += [steps.accuse(world, id)] * bool(world.scenario.mystery)
        for word, exit in world.exits.items():
            choices += [steps.break_in(word, bool(exit.pick))] * bool(exit.pick or exit.force)
        return choices
