"""People who take the hero's side in hand-to-hand."""

from msgspec import Struct

from solo.engine.events import Damage, cue
from solo.engine.terms import Attitude
from solo.engine.turn import Turn
from solo.rules.mspe import harm
from solo.rules.mspe.fighter import Fighter


class Ally(Struct, frozen=True):
    id: str
    fighter: Fighter
    # The tally of damage taken. It is kept by scene, since the story needs them whole elsewhere.
    hurt: str

    @property
    def health(self) -> int:
        return self.fighter.stat("con").amount - self.fighter.world.state.tally.get(self.hurt, 0)


def present(turn: Turn) -> list[Ally]:
    allies = []
    for id in turn.people:
        person = turn.scenario.people[id]
        if "ally" in person.tags and turn.acquaintance(id).mood is Attitude.FRIENDLY:
            enemy = turn.scenario.enemies[person.enemy] if person.enemy else None
            gear = [turn.new_gear(item) for item in enemy.gear] if enemy else []
            figures = enemy or person
            fighter = Fighter(turn, figures.stats, figures.skills, gear)
            allies.append(Ally(id, fighter, f"ally_hurt:{turn.state.scene}:{id}"))
    return [ally for ally in allies if ally.health > 0]


def join(turn: Turn, ally: Ally) -> None:
    if not turn.count(f"ally_joined:{turn.state.scene}:{ally.id}"):
        turn.tell("ally_joins", person=turn.name(turn.scenario.people[ally.id]))


def wound(turn: Turn, ally: Ally, share: int, working: str) -> None:
    amount, working = harm.less_armor(share, working, ally.fighter.armor(hand_to_hand=True))
    turn.state.tally[ally.hurt] = turn.state.tally.get(ally.hurt, 0) + amount
    name = turn.name(turn.scenario.people[ally.id])
    words = cue("ally_hurt", "down" if ally.health <= 0 else "up", person=name)
    turn.emit(Damage(ally.id, amount, [], working, cue=words))
