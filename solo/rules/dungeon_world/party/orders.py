"""Order Hirelings, and followers who fight on their own account."""

from solo.acts import looking
from solo.acts.attempt import answer_threat
from solo.acts.targets import chosen_foes, likeliest_foe, name_for, named_foes, refs
from solo.engine.dice import D4, D6, Dice
from solo.engine.events import Modifier
from solo.engine.reading import Kind, Sense
from solo.engine.state import Foe, Follower
from solo.engine.terms import CLOSE, Outcome, Stance
from solo.engine.turn import Turn
from solo.engine.world import World
from solo.gm import changes, foes, fronts, moves
from solo.rules.dungeon_world.character import known
from solo.rules.dungeon_world.combat import damage, wounds
from solo.rules.dungeon_world.party import casualties, followers, upkeep
from solo.rules.dungeon_world.powers import answers, lasting
from solo.rules.dungeon_world.rolls import last_total, roll, roll_with
from solo.rules.dungeon_world.table import choose, refuse, said

_LABELS = {
    "attack": "Attack",
    "guard": "Guard me",
    "aid": "Stay at my side and help",
    "back": "Keep back",
    "scout": "Scout ahead",
    "search": "Look this place over",
    "heal": "Tend my wounds",
    "dismiss": "Go home",
}


def calls(world: World, follower: Follower) -> tuple[str, ...]:
    person = followers.person(world, follower)
    return (person.name, *person.aliases)


def addressed(turn: Turn) -> Follower | None:
    spoken = (f for f in followers.living(turn) if said(turn, *calls(turn, f)))
    return followers.named(turn) or next(spoken, None)


def give_all(turn: Turn) -> bool:
    """Give the reading's order to each follower that it names."""
    ids = [ref.id for ref in refs(turn.reading, Kind.PERSON)]
    told = [follower for follower in followers.living(turn) if follower.id in ids]
    told = [follower for follower in told if follower.health] or told
    if not told and (follower := addressed(turn) or next(iter(followers.able(turn)), None)):
        told = [follower]
    for follower in told:
        give(turn, follower, turn.reading.bidden)
    # A word called out in passing leaves the turn for the hero's own deed.
    passing = turn.reading.sense is Sense.SHOUT or turn.reading.bidden == "lend"
    turn.free = turn.free or (passing and not turn.missed)
    return bool(told)


def give(turn: Turn, follower: Follower, order: str) -> None:
    name = followers.name(turn, follower)
    order = order or choose(turn.ask, f"What is {name.the} to do?", _LABELS, optional=True)
    if order == "watch" and turn.fighting:
        order = "guard"
    if order == "dismiss":
        _dismiss(turn, follower)
    elif not follower.health:
        raise refuse(f"{name.the} is in no state to do anything.")
    elif order in ("back", "aid", "ease"):
        follower.order = "aid" if order == "ease" else order
        turn.tell("dw.order", order, ally=name)
    elif order in ("watch", "lend"):
        beast = "beast" if followers.is_animal(turn, follower) else "hireling"
        turn.tell("dw.order", order, beast, ally=name)
        if order == "lend":
            turn.state.tally[f"lent:{follower.id}"] = turn.state.turn
    elif order == "menace":
        _menace(turn, follower)
    elif order == "heal":
        first_aid(turn, follower)
    elif order == "track":
        _track(turn, follower)
    elif order in ("scout", "search"):
        _look_about(turn, follower, order)
    else:
        _fight(turn, follower, order)


def _menace(turn: Turn, follower: Follower) -> None:
    """A weapon levelled, and not yet used, adds weight to whatever the hero does next."""
    foe = chosen_foes(turn)[0]
    follower.order, follower.foe = "aid", foe.id
    turn.tell("dw.order", "menace", ally=followers.name(turn, follower), foe=turn.name(foe))
    if not turn.count(f"menaced:{turn.state.scene}:{foe.id}"):
        changes.take_forward(turn, "backed up", 1, foe)


def _track(turn: Turn, follower: Follower) -> None:
    if turn.fighting or not followers.is_animal(turn, follower):
        _look_about(turn, follower, "scout")
        return
    scents = refs(turn.reading, Kind.THING, Kind.ITEM, Kind.CARRIED, Kind.SCENERY)
    scent = name_for(turn, scents[0]) if scents else "the ground"
    turn.tell("dw.order", "track", ally=followers.name(turn, follower), thing=scent)
    # A nose knows what is next door, and which way has not been tried, but no history.
    ways = list(turn.neighbours())
    prey = [(word, f) for word, scene in ways for f in turn.foes_in(scene) if f.hostile]
    fresh = [word for word, scene in ways if not turn.visited(scene)]
    ally = followers.name(turn, follower)
    if prey:
        word, foe = prey[0]
        turn.tell("dw.scent", "foe", ally=ally, way=foes.way(turn, word), foe=turn.species(foe).a)
    elif fresh:
        turn.tell("dw.scent", "fresh", ally=ally, way=foes.way(turn, fresh[0]))
    else:
        turn.tell("dw.scent", "cold", ally=ally)


def _dismiss(turn: Turn, follower: Follower) -> None:
    if followers.is_animal(turn, follower):
        raise refuse(f"{followers.name(turn, follower).the} would only follow you anyway.")
    turn.tell("dw.order", "dismiss", ally=followers.name(turn, follower))
    turn.hero.ongoing.pop(follower.spell or "", None)
    followers.part(turn, follower)


def first_aid(turn: Turn, follower: Follower) -> None:
    name, skill = followers.name(turn, follower), follower.skills.get("priest", 0)
    if not skill:
        raise refuse(f"{name.the} is no healer.")
    if turn.hero.health == turn.hero.max_health:
        raise refuse("You are not hurt.")
    if turn.hero.hold.get("staunched", turn.hero.max_health + 1) <= turn.hero.health:
        raise refuse(f"{name.the} has done what can be done for these wounds.")
    turn.tell("dw.order", "heal", ally=name)
    changes.heal(turn, 2 * skill)
    changes.take_forward(turn, "rough healing", -1)
    turn.hero.hold["staunched"] = turn.hero.health


def _obeys(turn: Turn, follower: Follower, foe: Foe | None) -> bool:
    """Only a hireling thinks twice about a dangerous order."""
    if follower not in followers.hirelings(turn):
        return True
    name = followers.name(turn, follower)
    loyalty = [Modifier("loyalty", follower.loyalty), *[Modifier("unpaid", -1)] * follower.unpaid]
    loyalty += [Modifier("goodwill", follower.forward)] * bool(follower.forward)
    follower.forward = 0
    outcome = roll(turn, "order_hirelings", None, None, loyalty)
    if outcome is Outcome.FAILURE:
        turn.tell("dw.order", "refused", ally=name)
        if turn.reading.sense is Sense.SHOUT:
            turn.rule("The GM's move was to leave you to do the rest of it alone.")
        else:
            moves.answer_miss(turn, foe)
    elif outcome is Outcome.PARTIAL:
        follower.demands += upkeep.fee(turn, follower)
        turn.tell("dw.order", "grudging", ally=name)
        turn.changed("follower", follower.id, 0, f"will want {follower.demands} coins at camp")
    elif last_total(turn) >= 12 and known.rank(turn, "divine_authority"):
        follower.forward = 2
    return outcome is not Outcome.FAILURE


def _fight(turn: Turn, follower: Follower, order: str) -> None:
    standing = [foe for foe in named_foes(turn) if foe.standing]
    spoken = [foe for foe in turn.hostiles if said(turn, turn.enemy(foe).name)]
    foe = next(iter(standing or spoken), None) or likeliest_foe(turn)
    if order == "attack" and foe is None:
        raise refuse("There is nobody here to fight.")
    if order == "attack" and foe and foes.impervious(turn, foe):
        raise refuse(f"Nothing can hurt {turn.name(foe).the} as things stand.")
    if not turn.hostiles or follower.order == order or _obeys(turn, follower, foe):
        if foe and turn.fighting and follower.order != order == "guard":
            answer_threat(turn, foe)
        follower.order, follower.foe = order, foe.id if foe else None
        turn.tell("dw.order", order, ally=followers.name(turn, follower))
        if foe and order == "attack":
            answer_threat(turn, foe)


def _look_about(turn: Turn, follower: Follower, order: str) -> None:
    if turn.fighting:
        raise refuse("There is no time for that in a fight.")
    skill, training = ("tracker", "scout") if order == "scout" else ("burglar", "search")
    trained = follower.skills.get(skill) or followers.animal(turn, training) is follower
    if not trained and order == "scout" and followers.is_animal(turn, follower):
        name = followers.name(turn, follower).the
        raise refuse(f"{name} is not trained to scout, but can search here or follow a scent.")
    safe = trained or order == "search" or followers.spell_on(turn, follower)
    if safe or _obeys(turn, follower, None):
        turn.tell("dw.order", order, ally=followers.name(turn, follower))
        fronts.pass_time(turn, looking.SEARCH_MINUTES)
        searched = ("traps", "hidden") if trained else ("hidden",)
        answers.reveal(turn, ("beyond",) if order == "scout" else searched)


def fight_on(turn: Turn) -> None:
    """Each follower who was sent to attack trades blows once a turn."""
    for follower in followers.able(turn):
        targets = [foe for foe in turn.alert_foes if not foes.impervious(turn, foe)]
        prey = turn.foe(follower.foe) if follower.order == "attack" and follower.foe else None
        veil = followers.spell_on(turn, follower)
        if veil and follower.order == "attack" and not (prey and prey.hostile):
            prey = next(iter(targets), None)
        if prey and (veil or prey.stance is Stance.UNAWARE) and not turn.blacked_out:
            turn.rule("No roll: a foe that does not see the blow coming just takes the damage.")
            turn.tell(
                "dw.follower.attacks",
                Outcome.SUCCESS,
                ally=followers.name(turn, follower),
                foe=turn.name(prey),
            )
            _strike(turn, follower, prey)
            if veil:
                lasting.end(turn, veil)
            foes.notice(turn)
        elif follower.order == "attack" and targets and not turn.blacked_out:
            _trade_blows(turn, follower, min(targets, key=lambda foe: foe.id != follower.foe))


def _might(world: World, follower: Follower) -> int:
    if followers.is_animal(world, follower):
        return followers.animal_figure(world, "ferocity")
    return follower.skills.get("warrior", 0)


def _strike(turn: Turn, follower: Follower, foe: Foe) -> None:
    usual = D4 if followers.is_animal(turn, follower) else D6
    dice = followers.terms(turn, follower).damage or usual
    rolled = turn.roll(dice + Dice(bonus=_might(turn, follower)))
    damage.harm(turn, foe, rolled, rolled.total, str(rolled))


def _trade_blows(turn: Turn, follower: Follower, foe: Foe) -> None:
    name, animal = followers.name(turn, follower), followers.is_animal(turn, follower)
    skill = follower.loyalty if follower.spell else min(_might(turn, follower), 3)
    modifiers = [Modifier("skill", skill), *[Modifier("forward", follower.forward)]]
    modifiers += [Modifier("instinct", 1 - followers.animal_figure(turn, "instinct"))] * animal
    follower.forward, follower.foe, could_answer = 0, foe.id, foe.able
    outcome = roll_with(turn, "hack_and_slash", [m for m in modifiers if m.amount], by=name.text)
    turn.tell("dw.follower.attacks", outcome, ally=name, foe=turn.name(foe))
    if outcome is not Outcome.FAILURE:
        _strike(turn, follower, foe)
    if outcome is not Outcome.SUCCESS and could_answer and foe.standing:
        rolled, tags = wounds.foe_damage(turn, foe), turn.enemy(foe).tags
        turn.tell("dw.follower.struck", ally=name, foe=turn.name(foe))
        if wounds.shields(turn, follower):
            foe.yards = min(foe.yards, CLOSE)
            wounds.take(turn, rolled, rolled.total, str(rolled), tags, foe=foe)
        else:
            casualties.hurt(turn, follower, rolled, rolled.total, str(rolled), tags)
