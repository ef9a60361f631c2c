"""Which of this game's own moves a line calls for, if any."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from solo.acts import recovery
from solo.acts.targets import named_foes, refs
from solo.engine.abilities import Aim
from solo.engine.reading import Action, Kind, Manner, Noun, Reading, Ref, Sense
from solo.engine.terms import DAY, HOUR
from solo.engine.turn import Turn
from solo.engine.world import World
from solo.gm import fronts
from solo.rules.dungeon_world.basic import bend_bars, knowledge, remedies, standing_by
from solo.rules.dungeon_world.character import advancement, known
from solo.rules.dungeon_world.combat import battle, poisons
from solo.rules.dungeon_world.downtime import camp, market, town, treasure
from solo.rules.dungeon_world.party import followers, hiring, orders, small_talk, speaking
from solo.rules.dungeon_world.powers import (
    casting,
    instinct,
    lasting,
    making,
    performing,
    shapes,
    spellbook,
)
from solo.rules.dungeon_world.powers.answers import QUESTIONS
from solo.rules.dungeon_world.powers.use import Use, hindrance
from solo.rules.dungeon_world.table import mentions, refuse, said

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
BUY, LOOT = Sense.BUY, Sense.LOOT
_GUIDANCE, _BOOK = Ref(Kind.SPELL, "guidance"), Ref(Kind.CARRIED, "spellbook")
_PERUSING = (Sense.EXAMINE, Sense.READ)
_SHIFTS = ("turn into", "change into", "transform", "become", "form of", "shape of", "shift")
_OWN_SHAPE = (
    "back to normal",
    *(f"{own} {form}" for own in ("own", "human", "natural", "true") for form in ("form", "shape")),
)


def named_moves(world: World) -> dict[str, tuple[str, ...]]:
    phrases = ALWAYS | {id: move.say for id, move in making.callable_moves(world).items()}
    if party := followers.living(world):
        names = [followers.person(world, follower).name for follower in party]
        phrases["order_hirelings"] = ("give an order", "give orders", "bring to heel")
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
            tags = person.tags.words
            yield Noun(Kind.PERSON, follower.id, person.name, person.aliases, tags, pronoun)
    for id in spellbook.repertoire(world):
        spell = world.scenario.spells[id]
        yield Noun(Kind.SPELL, id, spell.name, spell.say)


def perform(turn: Turn) -> bool:
    reading = turn.reading
    if reading.move in _BY_NAME and _BY_NAME[reading.move](turn) is not False:
        return True
    if reading.sense in _PERUSING and (spells := refs(reading, Kind.SPELL)):
        return _tell(turn, spellbook.label(turn, spells[0].id))
    leafs = reading.sense is Sense.EXAMINE and _BOOK in reading.targets and not reading.move
    if leafs and spellbook.caster(turn):
        spells_known = [spellbook.label(turn, id) for id in spellbook.repertoire(turn)]
        return _tell(turn, "\n".join([*spells_known, casting.PREPARING]))
    if reading.words:
        poisons.require_some(turn)
    shifted = shapes.SHIFTING in turn.hero.ongoing
    if shifted and said(turn, *_OWN_SHAPE):
        _change_back(turn)
        return True
    if (reading.move or reading.words) and (id := _class_move(turn)):
        if id == shapes.SHIFTING:
            from solo.rules.dungeon_world.powers.specials.shifting import wanted_shapes

            if reading.words.lower().startswith(("what", "which")):
                return _tell(turn, f"You can become: {', '.join(shapes.open_to(turn))}.")
            same = wanted_shapes(turn) == shapes.worn(turn) and turn.hero.hold.get(id)
            if same and _in_passing(turn):
                turn.free = True  # "as a hawk, I fly on" asks for no fresh roll
                return True
        performed = id == "arcane_art" and performing.to_an_audience(turn)
        performed = performed or performing.to_a_patient(turn, turn.scenario.moves[id])
        if not (performed or instinct.gets_past(turn, id)):
            making.make(turn, id)
        turn.free |= id == shapes.SHIFTING and _in_passing(turn)
        return True
    if shifted and instinct.as_a_beast(turn):
        return True
    handler = _BY_ACTION.get(turn.reading.action)
    return handler is not None and handler(turn)


def _tell(turn: Turn, fact: str) -> bool:
    turn.free = True
    turn.note(fact)
    return True


def _class_move(turn: Turn) -> str | None:
    """By name, or by a phrase of several words anywhere in a line that means nothing else."""
    reading, moves = turn.reading, making.callable_moves(turn)
    if refs(reading, Kind.SPELL) and reading.move not in moves:
        return None
    if reading.move == "divine_guidance" and _would_rather_cast(turn):
        turn.reading = Reading(Action.CAST, Sense.CAST, tool=_GUIDANCE, words=reading.words)
        return None
    if reading.move in moves:
        return reading.move
    if reading.action is Action.CAST and shapes.SHIFTING in moves and said(turn, *_SHIFTS):
        return shapes.SHIFTING
    if reading.action in (Action.MELEE, Action.RANGED, Action.GO, Action.TAKE, Action.DROP):
        return None
    asked = reading.sense is Sense.ASK
    if (asked and reading.targets) or any(reading.subjects.values()):
        return None
    for id, move in moves.items():
        if asked and move.target is Aim.ALLY:
            continue  # to ask for a song is not to sing one
        if said(turn, *(phrase for phrase in move.say if " " in phrase)):
            return id
    return None


def _would_rather_cast(turn: Turn) -> bool:
    """A prayer for guidance is the rote, while there is no petition to make."""
    move = Use("divine_guidance", turn.scenario.moves["divine_guidance"])
    asks = said(turn, "guidance") and not said(turn, "divine guidance")
    return asks and _GUIDANCE.id in turn.hero.prepared and hindrance(turn, move) is not None


def _in_passing(turn: Turn) -> bool:
    return Manner.MOVING in turn.reading.manner and not turn.missed


def _change_back(turn: Turn) -> None:
    lasting.end(turn, shapes.SHIFTING)
    turn.free = _in_passing(turn)


def _cast(turn: Turn) -> bool:
    if spellbook.caster(turn) is None:
        return False
    if casting.without_casting(turn):
        return True
    if said(turn, "prepare", "memorize", "memorise", "swap", "exchange", "relearn"):
        if turn.hostiles or turn.state.threat:
            raise refuse("Preparing spells takes a quiet hour.")
        fronts.pass_time(turn, HOUR)
        spellbook.prepare(turn)
        return True
    id = casting.named_spell(turn)
    if not performing.to_a_patient(turn, turn.scenario.spells[id]):
        battle.begin(turn)
        casting.cast(turn, id)
    return True


def _study(turn: Turn) -> bool:
    reading = turn.reading
    if small_talk.check_on(turn):
        return True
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
    if turn.reading.sense is BUY:
        return market.supply(turn)
    return (turn.reading.sense is LOOT or bool(named_foes(turn))) and _loot(turn)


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
    fronts.pass_time(turn, 2 * HOUR)


def _end_session(turn: Turn) -> None:
    if turn.hostiles or not advancement.session_is_over(turn):
        scenes = advancement.SESSION_SCENES
        raise refuse(f"A session ends at a quiet moment, once you have seen {scenes} new places.")
    turn.tell("dw.session")
    advancement.end_of_session(turn)


def _recruit(turn: Turn) -> None:
    named = [ref.id for ref in refs(turn.reading, Kind.PERSON) if not followers.named(turn)]
    if said(turn, "him", "her") and hiring.for_hire(turn):
        named = [id for id in named if turn.scenario.people[id].hire] or hiring.for_hire(turn)
    at_hand = named or hiring.for_hire(turn) * (not hiring.can_recruit(turn))
    if at_hand:
        hiring.hire(turn, at_hand[0])
    else:
        hiring.recruit(turn)


def _recover(turn: Turn) -> None:
    minutes = turn.reading.minutes or camp.days_to_recover(turn) * DAY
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
    follower = followers.named(turn) if turn.hero.followers else None
    if follower and not named_foes(turn):
        raise refuse(f"{followers.name(turn, follower).the} is on your side.")
    return False


def _aid(turn: Turn) -> bool:
    if follower := orders.addressed(turn):
        standing_by.aid(turn, follower)
    return follower is not None


def _dismiss(turn: Turn) -> bool:
    if follower := followers.named(turn):
        orders.give(turn, follower, "dismiss")
    else:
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
    "order_hirelings": orders.give_all,
    "aid_ally": _aid,
    "change_back": _change_back,
    "dismiss": _dismiss,
    "apply_poison": lambda turn: poisons.use(turn, poisons.named(turn) or poisons.carried(turn)[0]),
}
_BY_ACTION: dict[Action, Callable[[Turn], bool]] = {
    Action.MELEE: _spare_followers,
    Action.RANGED: _spare_followers,
    Action.CAST: _cast,
    Action.HEAL: remedies.heal,
    Action.USE: remedies.use,
    Action.DROP: lambda turn: (
        turn.reading.sense is Sense.PUT and bool(poisons.named(turn)) and remedies.use(turn)
    ),
    Action.TALK: speaking.talk,
    Action.PERSUADE: speaking.talk,
    Action.GIVE: speaking.talk,
    Action.STUDY: _study,
    Action.RECALL: knowledge.spout_lore,
    Action.TAKE: _take,
    Action.EXERT: _exert,
    Action.DEFEND: lambda turn: turn.reading.sense is Sense.GUARD and standing_by.defend(turn),
}
