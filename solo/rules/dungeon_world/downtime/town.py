"""Carouse and Outstanding Warrants."""

from solo.engine.abilities import Cost, Pick
from solo.engine.events import Modifier
from solo.engine.terms import DAY, Outcome
from solo.engine.turn import Turn
from solo.engine.world import World
from solo.gm import changes, effects, fronts
from solo.rules.dungeon_world.character import known
from solo.rules.dungeon_world.character.situations import SETTLEMENTS, settled
from solo.rules.dungeon_world.party import followers, upkeep
from solo.rules.dungeon_world.powers import answers, making
from solo.rules.dungeon_world.powers.steps import pick_several
from solo.rules.dungeon_world.rolls import roll
from solo.rules.dungeon_world.table import agrees, choose, refuse

PARTY = 100
FINE = 25
_REVELS = {
    "unscathed": Pick("You come out of it free of entanglements"),
    "friend": Pick("You make a useful friend"),
    "rumor": Pick("You hear of an opportunity"),
    "information": Pick("You learn something useful"),
}


def triumphs(world: World) -> int:
    return sum(world.state.defeated.values()) + sum(world.state.goals.values())


def why_not_carouse(world: World) -> str | None:
    if not settled(world) or world.hostiles:
        return "There is nobody here to celebrate with. Find a tavern or a town."
    if triumphs(world) <= world.state.tally.get("celebrated", 0):
        return "You have nothing new to celebrate."
    if world.hero.coins < PARTY:
        return f"A proper party costs {PARTY} coins, which is more than you have."
    return None


def carouse(turn: Turn) -> None:
    if why := why_not_carouse(turn):
        raise refuse(why)
    purses = range(min(4, turn.hero.coins // PARTY))
    labels = {f"spend_{(n + 1) * PARTY}": f"{(n + 1) * PARTY} coins (+{n})" for n in purses}
    extra = list(labels).index(choose(turn.ask, "How much do you spend?", labels, optional=True))
    turn.state.tally["celebrated"] = triumphs(turn)
    turn.tell("dw.carouse")
    changes.pay(turn, (extra + 1) * PARTY)
    modifiers = [Modifier("coin", extra)]
    for keg in turn.carried_with("keg")[:1]:
        changes.lose(turn, keg)
        modifiers.append(Modifier("stout", 1))
    outcome = roll(turn, "carouse", None, None, modifiers)
    count = 3 if outcome is Outcome.SUCCESS else 1
    chosen = pick_several(turn, "What comes of the night?", _REVELS, count)
    fronts.pass_time(turn, 8 * 60)
    upkeep.satisfy(turn, Cost.DEBAUCHERY, Cost.GLORY)
    if "friend" in chosen:
        _befriend(turn)
    if "rumor" in chosen:
        _rumor(turn)
    if "information" in chosen:
        answers.reveal(turn, ("way",))
        known.note_deed(turn, "learned")
    if "unscathed" not in chosen:
        turn.tell("dw.carouse.tricked")
        changes.pay(turn, turn.hero.coins // 10)
        changes.take_forward(turn, "hung over", -1)
    if outcome is Outcome.FAILURE:
        turn.tell("dw.carouse.riot")
        turn.count(f"trouble:{turn.state.scene}")
        changes.debilitate(turn, "sick")


def _befriend(turn: Turn) -> None:
    company = [follower.id for follower in turn.hero.followers]
    cool = [id for id in turn.people if turn.acquaintance(id).attitude < 1 and id not in company]
    if cool:
        turn.tell("dw.carouse.friend", person=turn.name(turn.scenario.people[cool[0]]))
        changes.regard(turn, cool[0], 3)
    else:
        turn.tell("dw.carouse.patron")
        changes.gain(turn, turn.new_gear("stock_healing_potion"))


def _rumor(turn: Turn) -> None:
    heard = turn.count(f"rumors:{turn.state.scene}")
    if heard < len(turn.scene.rumors):
        effects.apply(turn, turn.scene.rumors[heard])
    else:
        answers.reveal(turn, ("portent", "beyond"))


def arrive(turn: Turn) -> None:
    """Coming back to a settlement from outside it."""
    state, tally = turn.state, turn.state.tally
    outside = turn.scenario.scenes.get(state.previous or "")
    if not settled(turn) or not turn.count(f"stayed:{state.scene}"):
        return
    if outside is None or outside.tags.any(*SETTLEMENTS):
        return
    making.follow(turn, "return")
    wronged = [f"{deed}:{id}" for id in turn.scene.people for deed in ("attacked", "robbed")]
    trouble = sum(tally.get(key, 0) for key in (f"trouble:{state.scene}", *wronged))
    if trouble > tally.get(f"answered:{state.scene}", 0):
        tally[f"answered:{state.scene}"] = trouble
        _outstanding_warrants(turn)


def _outstanding_warrants(turn: Turn) -> None:
    outcome = roll(turn, "outstanding_warrants", "cha")
    turn.surprised = True
    turn.tell("dw.warrants", outcome)
    complications = [_warrant, _bounty, *[_friend_in_a_spot] * bool(followers.hirelings(turn))]
    if outcome is Outcome.PARTIAL:
        turn.state.gm.pick(complications)(turn)
    elif outcome is Outcome.FAILURE:
        _warrant(turn)
        _bounty(turn)


def _warrant(turn: Turn) -> None:
    turn.tell("dw.warrants.arrest")
    fine = f"Pay a fine of {FINE} coins"
    if turn.hero.coins >= FINE and agrees(
        turn, "How do you settle it?", fine, "A day in the cells"
    ):
        changes.pay(turn, FINE)
    else:
        turn.changed("time", "time", DAY, "a day in the cells")
        fronts.pass_time(turn, DAY)


def _bounty(turn: Turn) -> None:
    turn.tell("dw.warrants.bounty")
    changes.take_forward(turn, "hunted", -1)
    for id in turn.scene.people:
        changes.regard(turn, id, -1 * (turn.acquaintance(id).attitude > -1))


def _friend_in_a_spot(turn: Turn) -> None:
    follower = followers.hirelings(turn)[0]
    follower.loyalty -= 1
    turn.tell("dw.warrants.friend", ally=followers.name(turn, follower))
    turn.changed("follower", follower.id, -1, f"loyalty {follower.loyalty}")
