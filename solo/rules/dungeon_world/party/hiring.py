"""Recruit, and taking on someone who is already at hand."""

from solo.engine.abilities import Cost, Hire
from solo.engine.events import Modifier
from solo.engine.terms import Attitude, Outcome
from solo.engine.turn import Turn
from solo.engine.world import World
from solo.gm import changes, fronts
from solo.rules.dungeon_world.character.situations import settled
from solo.rules.dungeon_world.party import followers
from solo.rules.dungeon_world.rolls import roll
from solo.rules.dungeon_world.sheet import DATA
from solo.rules.dungeon_world.table import choose, refuse, said
from solo.scenario.stock import entries

MOST_HIRELINGS = 3
ILL_SUITED = "pip"
SHARE = "share"  # the hold that records a promised share of treasure
_PITCHES = {
    "purpose": "Say what you are setting out to do (+1)",
    "generous": "That, and double pay (+2)",
    "share": "That, double pay and a fifth of any treasure (+3)",
}


def describe(world: World, id: str, times: int = 1) -> str:
    person = world.scenario.people[id]
    hire = person.hire or Hire()
    notes = [f"{skill} {rank}" for skill, rank in hire.skills.items()] + [f"loyalty {hire.loyalty}"]
    notes += [f"in it for {hire.cost}"] * (hire.cost is not Cost.NONE)
    notes += [f"{hire.fee * times} coins"] * bool(hire.fee)
    return f"{person.name} ({', '.join(notes)})"


def for_hire(world: World) -> list[str]:
    company = [follower.id for follower in world.hero.followers]
    return [id for id in world.people if world.scenario.people[id].hire and id not in company]


def can_recruit(world: World) -> bool:
    return bool(world.scene.hirelings) or settled(world)


def _require_room(turn: Turn) -> None:
    if turn.hostiles:
        raise refuse("Nobody is taking work with danger so near.")
    if len(followers.hirelings(turn)) >= MOST_HIRELINGS:
        raise refuse(f"You cannot keep more than {MOST_HIRELINGS} followers in order.")


def take_on(turn: Turn, id: str, fee: int = 0) -> None:
    follower = followers.join(turn, id)
    if id in turn.people:
        turn.state.whereabouts[id] = turn.state.scene
    followers.keep_up(turn)
    turn.tell("dw.follower.joins", ally=followers.name(turn, follower))
    changes.pay(turn, fee)
    turn.changed("follower", id, 1, f"+ {turn.scenario.people[id].name}")
    if follower.bonds:
        turn.note(f"Bond: {follower.bonds[-1]}")


def hire(turn: Turn, id: str) -> None:
    person = turn.scenario.people[id]
    _require_room(turn)
    if not person.hire or not turn.allows(person.hire.when):
        raise refuse(f"{turn.name(person).the} will not come with you, as things stand.")
    if turn.acquaintance(id).mood is Attitude.HOSTILE:
        raise refuse(f"{turn.name(person).the} wants nothing to do with you.")
    if turn.hero.coins < person.hire.fee:
        raise refuse(f"It would take {person.hire.fee} coins, which is more than you have.")
    take_on(turn, id, person.hire.fee)


def volunteers(turn: Turn) -> None:
    for id in for_hire(turn):
        terms = turn.scenario.people[id].hire
        if terms and terms.joins and terms.joins.holds(turn) and not turn.count(f"joined:{id}"):
            take_on(turn, id)
            turn.hero.deeds += ["freed"] * ("freed" not in turn.hero.deeds)


def _applicants(turn: Turn) -> list[str]:
    company = [follower.id for follower in turn.hero.followers]
    people = turn.scenario.people
    stock = [id for id, text in entries(DATA, "people").items() if "hireling" in text]
    pool = turn.scene.hirelings or [id for id in stock if id != ILL_SUITED and id not in people]
    return [
        id for id in pool if id not in company and turn.allows((people[id].hire or Hire()).when)
    ]


def recruit(turn: Turn) -> None:
    _require_room(turn)
    if not can_recruit(turn):
        raise refuse("There is nobody to hire here. Try a tavern or a town.")
    if not (pool := _applicants(turn)):
        raise refuse("Everyone here who would come already has.")
    pitch = choose(turn.ask, "What word do you put out?", _PITCHES, optional=True)
    tally = turn.state.tally
    modifiers = [Modifier("your offer", list(_PITCHES).index(pitch) + 1)]
    modifiers += [Modifier("reputation", 1)] * (
        turn.hero.level > 2 or any(turn.state.goals.values())
    )
    modifiers += [Modifier("turned some away", -1)] * bool(tally.pop("spurned", 0))
    outcome = roll(turn, "recruit", None, None, modifiers)
    fronts.pass_time(turn, 60)
    turn.tell("dw.recruit", outcome)
    if outcome is Outcome.PARTIAL:
        skills = {id: (turn.scenario.people[id].hire or Hire()).skills for id in pool}
        pool = [turn.state.gm.pick([id for id in pool if not said(turn, *skills[id])] or pool)]
    elif outcome is Outcome.FAILURE:
        pool = [ILL_SUITED] * all(follower.id != ILL_SUITED for follower in turn.hero.followers)
    times = 1 if pitch == "purpose" else 2
    fees = {id: (turn.scenario.people[id].hire or Hire()).fee * times for id in pool}
    labels = {id: describe(turn, id, times) for id in pool if fees[id] <= turn.hero.coins}
    if not labels:
        turn.tell("dw.recruit.nobody")
        return
    id = choose(turn.ask, "Whom do you take?", labels | {"nobody": "Nobody"})
    if id in labels:
        take_on(turn, id, fees[id])
        if pitch == "share":
            turn.hero.hold[SHARE] = 1
    elif outcome is not Outcome.SUCCESS:
        turn.count("spurned")
