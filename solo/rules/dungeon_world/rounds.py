"""What these rules do as a scene begins and as a turn ends."""

from solo.engine.definitions import Exit
from solo.engine.events import Changed
from solo.engine.reading import Action, Sense
from solo.engine.turn import Turn
from solo.gm import changes
from solo.rules.dungeon_world.character import known
from solo.rules.dungeon_world.combat import battle
from solo.rules.dungeon_world.downtime import journey, town
from solo.rules.dungeon_world.party import followers, hiring, orders
from solo.rules.dungeon_world.powers import lasting, making
from solo.rules.dungeon_world.table import sentence

_FURTIVE = (Sense.CREEP, Sense.HIDE, Sense.STEAL)


def arrive(turn: Turn) -> None:
    state = turn.state
    if "quest" in turn.hero.ongoing:
        _keep_vows(turn, fled="battle" in state.tally and turn.reading.action is Action.FLEE)
    if turn.hero.ongoing or turn.hero.boons:
        lasting.leave_scene(turn)
    if "battle" in state.tally:
        battle.finish(turn)
    if turn.hero.followers:
        followers.keep_up(turn)
        for follower in turn.hero.followers:
            follower.foe = None
        if turn.narrated and state.previous is None:
            _introduce(turn)
    for id, acquaintance in state.people.items():
        if acquaintance.met and id not in turn.people:
            state.tally[f"parted:{id}"] = 1
    powers = known.powers(turn)
    if powers.ranks.get("unseen"):
        making.vanish(turn)
    if turn.scene.people and "tavern" in turn.scene.tags and followers.skill(turn, "minstrel"):
        for id in turn.scene.people:
            if not turn.count(f"welcomed:{id}") and not turn.acquaintance(id).memories:
                changes.regard(turn, id, 1)
    if turn.scene.tags.words:
        town.arrive(turn)
    if "arrive" in powers.after:
        making.follow(turn, "arrive")
    if turn.scene.people or state.whereabouts:
        hiring.volunteers(turn)


def _introduce(turn: Turn) -> None:
    """Whoever came with the hero, and whom the author may know nothing of."""
    for follower in followers.living(turn):
        about = followers.person(turn, follower).text.render(turn)
        turn.note(f"{sentence(followers.name(turn, follower).the)} is with you. {about}".strip())


def depart(turn: Turn, exit: Exit) -> None:
    # Someone won over as the last turn ended has had no chance to say so yet.
    if turn.scene.people or turn.state.whereabouts:
        hiring.volunteers(turn)
    if exit.journey:
        journey.depart(turn, exit)


def end_round(turn: Turn) -> None:
    """Foes act only through the GM's moves, but followers take their turn here."""
    hero = turn.hero
    if "battle" not in turn.state.tally:
        battle.begin(turn)
    if hero.followers:
        orders.fight_on(turn)
    if "battle" in turn.state.tally and not turn.fighting:
        battle.finish(turn)
    if "quest" in hero.ongoing:
        _keep_vows(turn, fled=False)
    debilitated = False
    for event in turn.events:
        if type(event) is Changed and event.amount > 0:
            debilitated |= event.what == "debility"
            if event.what == "item" and "treasure" in turn.scenario.items[event.id].tags:
                _found_treasure(turn, event.id)
    if debilitated:
        making.follow(turn, "debility", turn.engaged)
    if turn.scene.people or turn.state.whereabouts:
        hiring.volunteers(turn)


def _found_treasure(turn: Turn, item: str) -> None:
    """Each treasure is memorable once, however often it is put down and picked up."""
    if not turn.count(f"treasured:{item}"):
        known.note_deed(turn, "treasure")


def _keep_vows(turn: Turn, fled: bool) -> None:
    reading = turn.reading
    ambushed = turn.state.tally.pop("ambushes", 0) and turn.attacked
    witnesses = [*turn.hostiles, *({*turn.people} - {each.id for each in turn.hero.followers})]
    if turn.arrived and turn.state.previous:
        witnesses += [foe for foe in turn.place_of(turn.state.previous).foes if foe.hostile]
    broken = {
        "honor": ambushed or (reading.sense in _FURTIVE and bool(witnesses)),
        "truth": reading.sense is Sense.LIE,
        "valor": fled,
    }
    if vow := next((each for each in turn.hero.picks.get("quest", ()) if broken.get(each)), None):
        turn.tell("dw.vow_broken", vow=vow)
        lasting.end(turn, "quest")
