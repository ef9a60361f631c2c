"""Undertake a Perilous Journey, on an exit that its author marked as one."""

from solo.engine.abilities import Journey
from solo.engine.definitions import Exit
from solo.engine.effects import Placement
from solo.engine.events import Modifier
from solo.engine.terms import CLOSE, NEAR, Awareness, Outcome, Range
from solo.engine.turn import Turn
from solo.gm import changes, fronts
from solo.rules.dungeon_world.character import known
from solo.rules.dungeon_world.downtime import camp
from solo.rules.dungeon_world.party import assistance, followers
from solo.rules.dungeon_world.rolls import roll, roll_with
from solo.rules.dungeon_world.table import choose

JOBS = {
    "scout": "Scout: see trouble before it sees you",
    "trailblazer": "Trailblazer: find the quickest way",
    "quartermaster": "Quartermaster: make the food last",
}
MOVE = "perilous_journey"
_RANKED = list(Outcome)  # best first


def depart(turn: Turn, exit: Exit) -> None:
    if (journey := exit.journey) is None:
        return
    turn.tell("dw.journey")
    results = _do_the_jobs(turn, journey)
    for job in JOBS:
        turn.tell(f"dw.journey.{job}", results[job])
        if job == "quartermaster" and camp.needs_food(turn):
            meals = journey.rations + _RANKED.index(results[job]) - 1
            if camp.eat(turn, meals):
                turn.tell("dw.journey.hunger")
                changes.debilitate(turn, "weak")
    # The exit's own time is that of the quickest way.
    fronts.pass_time(
        turn, (0, exit.minutes // 3, exit.minutes)[_RANKED.index(results["trailblazer"])]
    )
    if journey.dangers and not turn.count(f"journeyed:{turn.state.scene}:{exit.to}"):
        _meet(turn, exit.to, journey, results["scout"])
    turn.surprised = True


def _do_the_jobs(turn: Turn, journey: Journey) -> dict[str, Outcome]:
    if followers.skill(turn, "tracker") > journey.rations:
        turn.rule("No roll: your tracker knows a road this short.")
        return dict.fromkeys(JOBS, Outcome.SUCCESS)
    results: dict[str, Outcome] = {}
    left, roles = dict(JOBS), known.rank(turn, "two_jobs")
    for _ in range(2 if roles else 1):
        job = choose(turn.ask, "Which job do you take on the road?", left)
        del left[job]
        if known.rank(turn, "pathfinder"):
            results[job] = Outcome.SUCCESS
        else:
            helped = assistance.bonuses(turn, MOVE)
            results[job] = roll(turn, MOVE, "wis", None, helped, name=job.capitalize())
    if roles > 1:
        results = dict.fromkeys(results, min(results.values(), key=_RANKED.index))
    for job, follower in zip(list(left), followers.hirelings(turn), strict=False):
        skill = [Modifier("tracker", rank) for rank in [follower.skills.get("tracker")] if rank]
        by = followers.name(turn, follower).text
        results[job] = roll_with(turn, MOVE, skill, job.capitalize(), by)
    if len(results) < len(JOBS):
        turn.rule("A job that nobody takes counts as a 6.")
    return dict.fromkeys(JOBS, Outcome.FAILURE) | results


def _meet(turn: Turn, scene: str, journey: Journey, scouted: Outcome) -> None:
    """The road's dangers wait at its end."""
    if scouted is Outcome.FAILURE and known.rank(turn, "never_surprised"):
        scouted = Outcome.PARTIAL
    state = Awareness.UNAWARE if scouted is Outcome.SUCCESS else Awareness.ALERT
    yards = Range(CLOSE if scouted is Outcome.FAILURE else NEAR)
    for enemy in journey.dangers:
        turn.muster(turn.place_of(scene), Placement(enemy, state, yards))
    if scouted is Outcome.FAILURE:
        changes.take_forward(turn, "ambushed", -1)
