"""Which of this game's own moves a line calls for, if any."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from solo.acts import recovery
from solo.acts.targets import carried_gear, named_foes, refs
from solo.engine.reading import Action, Kind, Noun, Sense
from solo.engine.turn import Turn
from solo.engine.world import World
from solo.gm import changes, fronts
from solo.rules.dungeon_world.basic import bend_bars, knowledge, standing_by
from solo.rules.dungeon_world.character import advancement, known
from solo.rules.dungeon_world.combat import attacks, battle, poisons
from solo.rules.dungeon_world.downtime import camp, market, town, treasure
from solo.rules.dungeon_world.party import followers, hiring, orders, upkeep
from solo.rules.dungeon_world.powers import casting, lasting, making, shapes, spellbook, steps
from solo.rules.dungeon_world.powers.answers import QUESTIONS
from solo.rules.dungeon_world.powers.use import suitable
from solo.rules.dungeon_world.table import choose, mentions, refuse, said

ALWAYS = {
    "level_up": ("gain a level", "advance a level"),
    "end_of_session": ("end the session", "end session"),
    "carouse": ("throw a party", "celebrate", "buy a round", "revel"),
    "recruit": ("hire", "look for a hireling", "look for help", "put out word"),
    "bolster": ("train for", "practice for", "practise for", "study for", "meditate for"),
    "recuperate": ("convalesce", "rest up", "lie up", "recover from", "recover my strength"),
    "seek_supply": ("ask around for", "shop around"),
    "take_watch": ("keep watch", "stand watch", "set a watch"),
    "interfere": ("interfere with", "hinder", "hamper"),
}
_SHIFTS = ("turn into", "change into", "transform", "become", "form of", "shape of", "shift")
_OWN_SHAPE = (
    "back to normal",
    *(f"{own} {form}" for own in ("own", "human", "natural", "true") for form in ("form", "shape")),
)


def named_moves(world: World) -> dict[str, tuple[str, ...]]:
    phrases = ALWAYS | {id: move.say for id, move in making.callable_moves(world)}
    if party := followers.living(world):
        names = [followers.person(world, follower).name for follower in party]
        phrases["order_hirelings"] = orders.phrases(world)
        phrases["aid_ally"] = tuple(f"{v} {n}" for n in names for v in ("aid", "help", "assist"))
    if shapes.worn(world):
        phrases["change_back"] = ("turn back", "revert", "shift back")
    elif world.hero.ongoing:
        phrases["dismiss"] = ("end the spell", "drop the spell", "cancel")
    if poisons.carried(world):
        phrases["apply_poison"] = ("poison", "coat", "envenom", "dose")
    return phrases


def nouns(world: World) -> Iterator[Noun]:
    for follower in followers.living(world):
        if follower.id not in world.people:
            person = followers.person(world, follower)
            pronoun = followers.name(world, follower).pronoun
            yield Noun(Kind.PERSON, follower.id, person.name, person.aliases, pronoun=pronoun)
    for id in spellbook.repertoire(world):
        spell = world.scenario.spells[id]
        yield Noun(Kind.SPELL, id, spell.name, spell.say)


def perform(turn: Turn) -> bool:
    reading = turn.reading
    if reading.move in _BY_NAME and _BY_NAME[reading.move](turn) is not False:
        return True
    if shapes.worn(turn) and said(turn, *_OWN_SHAPE):
        lasting.end(turn, shapes.SHIFTING)
        return True
    if id := _class_move(turn):
        if id == shapes.SHIFTING:
            from solo.rules.dungeon_world.powers.specials import wanted_shapes

            wanted_shapes(turn)
        making.make(turn, id)
        return True
    if shapes.worn(turn):
        _as_a_beast(turn)
    handler = _BY_ACTION.get(reading.action)
    return handler is not None and handler(turn)


def _class_move(turn: Turn) -> str | None:
    """By name, or by a phrase of several words anywhere in a line that means nothing else."""
    reading, moves = turn.reading, dict(making.callable_moves(turn))
    if refs(reading, Kind.SPELL) and reading.move not in moves:
        return None
    if reading.move in moves:
        return reading.move
    if reading.action is Action.CAST and shapes.SHIFTING in moves and said(turn, *_SHIFTS):
        return shapes.SHIFTING
    if reading.action in (Action.MELEE, Action.RANGED, Action.GO, Action.TAKE, Action.DROP):
        return None
    if reading.sense is Sense.ASK and reading.targets:
        return None
    for id, move in moves.items():
        if said(turn, *(phrase for phrase in move.say if " " in phrase)):
            return id
    return None


def _as_a_beast(turn: Turn) -> None:
    reading = turn.reading
    if reading.action is Action.RANGED or reading.sense in (Sense.EQUIP, Sense.PICK_LOCK):
        raise refuse('That takes hands. You could "change back".')
    if reading.sense in (Sense.ATTACK, Sense.STRIKE):
        turn.reading = replace(reading, sense=Sense.PUNCH, tool=None, missing_tool="")


def _cast(turn: Turn) -> bool:
    if spellbook.caster(turn) is None:
        return False
    id = casting.named_spell(turn)
    battle.begin(turn)
    casting.cast(turn, id)
    return True


def _heal(turn: Turn) -> bool:
    """With no remedy named, a healer's own gifts come before the potions."""
    hero, patient, remedy = turn.hero, followers.named(turn), carried_gear(turn)
    hurt = patient.health < patient.max_health if patient else hero.health < hero.max_health
    if hurt and remedy is None and not said(turn, "bandage", "potion", "bind", "first aid"):
        for id in reversed(hero.prepared) if not casting.blocked_by(turn) else ():
            if any(step.heal for step in turn.scenario.spells[id].do):
                casting.cast(turn, id)
                return True
        for id in ("lay_on_hands", "arcane_art"):
            if id in hero.moves:
                making.make(turn, id)
                return True
    return _tend(turn) or _restore(turn)


def _tend(turn: Turn) -> bool:
    if (patient := followers.named(turn)) is None:
        return False
    remedies = [gear for gear in turn.hero.gear if turn.item(gear).heals]
    remedies = [g for g in remedies if not (turn.fighting and "slow" in turn.item(g).tags)]
    remedy, name = carried_gear(turn) or next(iter(remedies), None), followers.name(turn, patient)
    if patient.health == patient.max_health:
        raise refuse(f"{name.the} is not hurt.")
    if remedy not in remedies or remedy is None or not (dice := turn.item(remedy).heals):
        raise refuse(f"You have nothing that would help {name.the} just now.")
    turn.tell("dw.tend", ally=name, item=turn.name(remedy))
    followers.heal(turn, patient, turn.roll(dice).total)
    changes.spend_use(turn, remedy)
    known.note_deed(turn, "healed")
    return True


def _restore(turn: Turn) -> bool:
    """A healing potion may lift a debility instead."""
    hero, potion = turn.hero, carried_gear(turn)
    if not (potion and hero.debilities and "restorative" in turn.item(potion).tags):
        return False
    labels = {"heal": "Heal your wounds"} if hero.health < hero.max_health else {}
    labels |= {name: f"No longer {name}" for name in hero.debilities}
    answer = choose(turn.ask, "What is it to mend?", labels)
    if answer == "heal":
        return False
    turn.tell("remedy", "quick", item=turn.name(potion))
    steps.cure(turn, answer)
    changes.spend_use(turn, potion)
    return True


def _use(turn: Turn) -> bool:
    reading, item = turn.reading, carried_gear(turn)
    if reading.sense is Sense.RELOAD:
        attacks.reload(turn)
    elif reading.sense in (Sense.USE, Sense.TOUCH, Sense.PUT) and (dose := poisons.named(turn)):
        poisons.use(turn, dose)
    elif item and "pipeleaf" in turn.item(item).tags:
        _share_a_pipe(turn)
    elif item and turn.item(item).heals:
        return _tend(turn) or (reading.sense is not Sense.READ and _restore(turn))
    else:
        return False
    return True


def _share_a_pipe(turn: Turn) -> None:
    leaf = turn.carried_with("pipeleaf")[0]
    if turn.fighting or not turn.people:
        raise refuse("Pipeleaf is for sharing, and there is nobody here to sit down with.")
    turn.tell("dw.pipeleaf")
    turn.hero.hold["pipeleaf"] = 1
    leaf.uses -= leaf.uses > 1
    changes.spend_use(turn, leaf)


def _talk(turn: Turn) -> bool:
    reading = turn.reading
    people = [ref.id for ref in refs(reading, Kind.PERSON)]
    if follower := followers.named(turn):
        paying = reading.sense is Sense.BRIBE or said(turn, "pay", "coin", "wage", "tip")
        if paying and follower in followers.hirelings(turn):
            upkeep.pay(turn, follower)
        elif reading.action is Action.GIVE:
            return _use(turn)
        elif orders.meant(reading.topic) and " about " not in reading.words:
            orders.give(turn, follower)
        else:
            return False
        return True
    if said(turn, "join me", "join us", "come with", "come along", "follow me", "travel with"):
        for id in hiring.for_hire(turn):
            if not people or id in people:
                hiring.hire(turn, id)
                return True
    if reading.action is Action.GIVE:
        return bool(turn.carried_with("pipeleaf")) and said(turn, "pipeleaf") and _use(turn)
    return reading.action is Action.TALK and _beast_speech(turn)


def _beast_speech(turn: Turn) -> bool:
    for id, move in known.with_rule(turn, "beast_speech"):
        meant = named_foes(turn) or ([] if turn.people else turn.hostiles)
        if meant and meant[0] in suitable(turn, move):
            making.make(turn, id)
            return True
    return False


def _study(turn: Turn) -> bool:
    reading = turn.reading
    for_traps = reading.sense is not Sense.LOOK and mentions(reading.topic, ("trap", "ambush"))
    if for_traps and "trap_expert" in turn.hero.moves:
        making.make(turn, "trap_expert")
        return True
    asked = said(turn, *QUESTIONS.values())
    if reading.sense is Sense.ASSESS or for_traps or asked:
        return knowledge.discern_realities(turn)
    return reading.sense is Sense.SEARCH and bool(named_foes(turn)) and _loot(turn)


def _loot(turn: Turn) -> bool:
    hoarders = treasure.unlooted(turn)
    if hoarders:
        treasure.loot(turn, hoarders[0])
    # Anything lying about is still there to be picked up in the same act.
    return bool(hoarders) and not (turn.reading.action is Action.TAKE and turn.place.items)


def _take(turn: Turn) -> bool:
    if turn.reading.sense is Sense.BUY:
        return market.supply(turn)
    return (turn.reading.sense is Sense.LOOT or bool(named_foes(turn))) and _loot(turn)


def _exert(turn: Turn) -> bool:
    forcing = turn.reading.sense in (Sense.FORCE, Sense.HEAVE) and not named_foes(turn)
    return forcing and bool(known.rank(turn, "bend_bars")) and bend_bars.bend_bars(turn)


def _level_up(turn: Turn) -> None:
    if not advancement.can_level(turn):
        hero = turn.hero
        needed = f"Your next level takes {hero.level + 7} XP, and you have {hero.xp}."
        raise refuse("You are at the height of your powers." if hero.level >= 10 else needed)
    if turn.hostiles or turn.state.threat:
        raise refuse("Levelling up takes a few quiet hours.")
    advancement.level_up(turn)
    fronts.pass_time(turn, 2 * camp.HOUR)


def _end_session(turn: Turn) -> None:
    if turn.hostiles or not advancement.session_is_over(turn):
        scenes = advancement.SESSION_SCENES
        raise refuse(f"A session ends at a quiet moment, once you have seen {scenes} new places.")
    turn.tell("dw.session")
    advancement.end_of_session(turn)


def _recruit(turn: Turn) -> None:
    named = [ref.id for ref in refs(turn.reading, Kind.PERSON) if not followers.named(turn)]
    at_hand = named or hiring.for_hire(turn) * (not hiring.can_recruit(turn))
    if at_hand:
        hiring.hire(turn, at_hand[0])
    else:
        hiring.recruit(turn)


def _recover(turn: Turn) -> None:
    minutes = turn.reading.minutes or camp.days_to_recover(turn) * camp.DAY
    turn.reading = replace(turn.reading, minutes=minutes)
    recovery.rest(turn)


def _keep_watch(turn: Turn) -> bool:
    overnight = not turn.hostiles and said(turn, "night", "camp", "sleep", "dawn", "morning")
    if overnight:
        recovery.rest(turn)
    return overnight


def _bolster(turn: Turn) -> bool:
    meant = said(turn, "bolster", "week", "month", "fortnight")
    if meant:
        camp.bolster(turn)
    return meant


def _spare_followers(turn: Turn) -> bool:
    follower = followers.named(turn)
    if follower and not named_foes(turn):
        raise refuse(f"{followers.name(turn, follower).the} is on your side.")
    return False


def _order(turn: Turn) -> bool:
    if follower := orders.addressed(turn):
        orders.give(turn, follower)
    return follower is not None


def _aid(turn: Turn) -> bool:
    if follower := orders.addressed(turn):
        standing_by.aid(turn, follower)
    return follower is not None


def _dismiss(turn: Turn) -> bool:
    if followers.named(turn):
        return _order(turn)
    casting.dismiss(turn)
    return True


# One that returns False leaves the line to be taken at face value.
_BY_NAME: dict[str | None, Callable[[Turn], bool | None]] = {
    "level_up": _level_up,
    "end_of_session": _end_session,
    "carouse": town.carouse,
    "recruit": _recruit,
    "bolster": _bolster,
    "recuperate": _recover,
    "seek_supply": lambda turn: market.supply(turn, asked_for=True),
    "take_watch": _keep_watch,
    "interfere": standing_by.interfere,
    "order_hirelings": _order,
    "aid_ally": _aid,
    "change_back": lambda turn: lasting.end(turn, shapes.SHIFTING),
    "dismiss": _dismiss,
    "apply_poison": lambda turn: poisons.use(turn, poisons.named(turn) or poisons.carried(turn)[0]),
}
_BY_ACTION: dict[Action, Callable[[Turn], bool]] = {
    Action.MELEE: _spare_followers,
    Action.RANGED: _spare_followers,
    Action.CAST: _cast,
    Action.HEAL: _heal,
    Action.USE: _use,
    Action.DROP: lambda turn: (
        turn.reading.sense is Sense.PUT and bool(poisons.named(turn)) and _use(turn)
    ),
    Action.TALK: _talk,
    Action.PERSUADE: _talk,
    Action.GIVE: _talk,
    Action.STUDY: _study,
    Action.RECALL: knowledge.spout_lore,
    Action.TAKE: _take,
    Action.EXERT: _exert,
    Action.DEFEND: lambda turn: turn.reading.sense is Sense.GUARD and standing_by.defend(turn),
}
