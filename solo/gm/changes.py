"""Changes to the hero, each with the event that reports it."""

from solo.engine.dice import signed
from solo.engine.events import Cue, Ended, Healed, Modifier
from solo.engine.state import Edge, Foe, Gear
from solo.engine.terms import CORNERED, DISARMED, HELD, POISONED, PRONE, Ending, Plight, Stance
from solo.engine.turn import Over, Turn
from solo.engine.world import World

POISON_TURNS = 4
DARE = "dare"  # the edge that only an attack can use


def discard(pile: list[Gear], gear: Gear) -> None:
    # Two arrows' worth of the same bundle compare equal, so go by identity.
    for index, other in enumerate(pile):
        if other is gear:
            del pile[index]
            return


def gain(turn: Turn, gear: Gear) -> None:
    turn.stash(gear)
    turn.changed("item", gear.id, 1, f"+ {turn.name(gear).text}")
    if DISARMED in turn.hero.plights and turn.rules.arms(turn.item(gear)):
        wield(turn, gear)


def lose(turn: Turn, gear: Gear) -> None:
    discard(turn.hero.gear, gear)
    turn.state.tally[f"had:{gear.id}"] = 1  # so that a playtest can tell that it was ever found
    if turn.hero.wielding == gear.id:
        turn.hero.wielding = None
    turn.changed("item", gear.id, -1, f"− {turn.name(gear).text}")


def let_fall(turn: Turn, gear: Gear) -> None:
    lose(turn, gear)
    turn.place.items.append(gear)


def wield(turn: Turn, gear: Gear) -> None:
    turn.hero.wielding = gear.id
    turn.hero.plights.pop(DISARMED, None)


def disarm(turn: Turn, gear: Gear) -> None:
    let_fall(turn, gear)
    afflict(turn, DISARMED, gear.id)


def spend_use(turn: Turn, gear: Gear) -> None:
    gear.uses -= 1
    if gear.uses > 0 or turn.rules.arms(turn.item(gear)):
        turn.changed("uses", gear.id, -1, f"{turn.name(gear).text}: {gear.uses} left")
    else:
        lose(turn, gear)


def supplies(world: World) -> list[Gear]:
    """What the GM may use up: never something that the story could depend on."""
    return [
        gear
        for gear in world.hero.gear
        if gear.uses > 0
        and ((item := world.item(gear)).tags.any("ammo", "ration") or item.heals)
        and not item.actions
    ]


def best_supply(world: World) -> Gear:
    return max(supplies(world), key=lambda gear: gear.uses)


def pay(turn: Turn, amount: int) -> None:
    amount = min(amount, turn.hero.coins)
    turn.hero.coins -= amount
    if amount:
        turn.changed("coins", "coins", -amount, f"{signed(-amount)} {turn.rules.money}")


def afflict(turn: Turn, plight: Plight, cause: str = "") -> None:
    fresh = plight not in turn.hero.plights
    turn.hero.plights[plight] = cause
    turn.surprised = True
    if fresh:
        turn.changed("condition", plight, 1, plight.capitalize())
    if plight is POISONED:
        turn.hero.poison_ends = turn.state.turn + POISON_TURNS
        turn.rules.poisoned(turn)


def relieve(turn: Turn, plight: Plight) -> None:
    if turn.hero.plights.pop(plight, None) is not None:
        turn.changed("condition", plight, -1, f"no longer {plight}")


def debilitate(turn: Turn, debility: str) -> None:
    if debility not in turn.hero.debilities:
        turn.hero.debilities.append(debility)
        turn.changed("debility", debility, 1, turn.rules.debility(debility))


def heal(turn: Turn, amount: int, working: str = "", cue: Cue | None = None) -> None:
    hero = turn.hero
    amount = max(0, min(amount, hero.max_health - hero.health))
    hero.health += amount
    hero.bruises = min(hero.bruises, hero.max_health - hero.health)
    turn.emit(Healed(amount, working, cue=cue))


def take_forward(turn: Turn, label: str, amount: int, foe: Foe | None = None) -> None:
    # A second edge from the same cause replaces the first, so that they cannot be piled up.
    kept = [edge for edge in turn.hero.forward if edge.label != label]
    turn.hero.forward = [*kept, Edge(label, amount, foe.id if foe else None)]
    turn.changed("forward", label, amount, f"{signed(amount * turn.rules.edge(turn))} forward")


def circumstances(turn: Turn, foe: Foe | None, *, physical: bool) -> list[Modifier]:
    """What helps or hampers the roll about to be made. Edges forward are spent here."""
    hero = turn.hero
    found = []
    if hero.forward:
        spent = [
            edge
            for edge in hero.forward
            if edge.foe in (None, foe and foe.id) and (edge.label != DARE or turn.attacked)
        ]
        hero.forward = [edge for edge in hero.forward if edge not in spent]
        found = [Modifier(edge.label, edge.amount) for edge in spent]
    if foe and foe.hindrances:
        found.append(Modifier(f"foe {next(iter(foe.hindrances))}", 1))
    if physical and hero.plights:
        hampering = (PRONE, HELD, CORNERED)
        # A knife is as good in a clinch as out of one.
        handy = turn.weapon is not None and "hand" in turn.scenario.items[turn.weapon].tags
        felt = [p for p in hampering if p in hero.plights and not (handy and p is HELD)]
        found += [Modifier(plight, -1) for plight in felt[:1]]
    return found


def gain_xp(turn: Turn, amount: int, unit: str = "XP") -> None:
    turn.hero.xp += amount
    turn.changed("xp", "xp", amount, f"+{amount} {unit}")


def regard(turn: Turn, person_id: str, by: int, memory: str = "") -> None:
    known = turn.acquaintance(person_id)
    before, known.attitude = known.attitude, max(-2, min(1, known.attitude + by))
    if memory:
        known.memories = [*(old for old in known.memories if old != memory), memory]
    if known.attitude != before:
        name = turn.name(turn.scenario.people[person_id]).the
        turn.rule(f"People remember how they are treated, so {name} is now {known.mood}.")
        turn.changed("attitude", person_id, known.attitude - before, f"{name}: {known.mood}")


def left_for_dead(turn: Turn) -> None:
    """The hero comes to with one point of health, in a bad spot."""
    turn.hero.health = max(1, turn.hero.health)
    turn.blacked_out = True
    turn.tell("come_to", "foes" if turn.fighting else "alone")
    beneath_notice(turn)


def beneath_notice(turn: Turn) -> None:
    """Any foes knock the hero's weapon aside and turn to other things."""
    hero, watchers = turn.hero, turn.alert_foes
    hero.cover, hero.forward, turn.state.threat = None, [], None
    hero.plights.clear()
    turn.surprised = True
    for foe in watchers:
        foe.stance = Stance.UNAWARE
    if watchers and (weapon := turn.carried(hero.wielding)):
        disarm(turn, weapon)


def end(turn: Turn, ending: Ending) -> Over:
    if ending is Ending.WIN:
        turn.rules.conclude(turn)
    turn.state.ending = ending
    turn.state.threat = None
    turn.emit(Ended(ending))
    return Over()
