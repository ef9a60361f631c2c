"""Cast a Spell, for wizards and clerics alike."""

from solo.acts.attempt import answer_threat
from solo.acts.stunts import TRICK_TURNS, crash
from solo.acts.targets import likeliest_foe, named_foes, refs
from solo.engine.abilities import Ability, Aim, Span
from solo.engine.events import Modifier
from solo.engine.reading import Gist, Kind
from solo.engine.terms import Hindrance, Outcome
from solo.engine.turn import Option, Question, Turn
from solo.engine.world import World
from solo.gm import foes, moves
from solo.gm.nature import traits
from solo.rules.dungeon_world.character import known
from solo.rules.dungeon_world.party import followers
from solo.rules.dungeon_world.powers import lasting, making, spellbook, steps
from solo.rules.dungeon_world.powers.use import Use, aim, once_key, suitable
from solo.rules.dungeon_world.rolls import last_total, roll
from solo.rules.dungeon_world.sheet import DATA
from solo.rules.dungeon_world.table import choose, refuse, said, title
from solo.scenario.stock import entries

CONTINGENT = "contingent_spell"
PREPARING = 'Given a quiet hour, you can "prepare spells".'
ATTENTION = Option("attention", "Draw unwelcome attention", ("danger", "spot", "notice"))
STRAIN = Option("strain", "Take −1 to cast until you next prepare", ("penalty", "ongoing", "minus"))
FORGET = Option("forget", "Lose the spell until you next prepare", ("revoke", "revoked", "lose it"))
_ANY_SPELL = ("spell", "cast", "pray", "prayer", "magic", "god", "goddess")
_BLASTING = ("blast", "zap", "fry", "smite")
_ENDS = (
    *("drop", "end", "release", "cancel", "break", "stop", "dismiss", "fade", "lapse", "let go"),
    *("put out", "douse", "extinguish", "snuff", "turn off", "visible", "reappear"),
)
_READYING = ("ready a", "ready my", "get ready to", "at the ready")
_AT_FOES = (Aim.FOE, Aim.FOES, Aim.ANYONE)
_DAZZLING = ("blind", "dazzle", "eyes", "face")
_STARTLING = (
    *("distract", "distraction", "diversion", "startle", "scare", "frighten", "confuse", "lure"),
    *("bang", "noise", "sound", "voice", "footsteps"),
)


def named_spell(turn: Turn) -> str:
    """The prepared spell that the line means."""
    hero, reading, prepared = turn.hero, turn.reading, spellbook.prepared(turn)
    id = next((ref.id for ref in refs(reading, Kind.SPELL)), None)
    called = (each for each in prepared if said(turn, *turn.scenario.spells[each].say))
    id = id or next(called, None)
    # The parser settles for the nearest name, but another spell's whole name is not a slip.
    other = [each for each in entries(DATA, "spells") if "_" in each and said(turn, each)]
    spell = turn.scenario.spells[id] if id else None
    mistaken = other and not (spell and said(turn, spell.name))
    if mistaken or (id is None and reading.missing_tool):
        wanted = title(other[0] if other else reading.missing_tool)
        raise refuse(f"You cannot cast {wanted}. {_on_hand(turn)}")
    if id is None:
        if reading.topic:
            raise refuse(f"None of your spells will do that. {_on_hand(turn)}")
        if not prepared:
            raise refuse(_on_hand(turn))
        if (
            said(turn, *_BLASTING)
            or named_foes(turn)
            or (turn.fighting and not said(turn, *_ANY_SPELL))
        ):
            spells = {each: turn.scenario.spells[each] for each in prepared}
            prepared = [each for each in spells if any(step.damage for step in spells[each].do)]
            prepared = prepared or [each for each in spells if spells[each].target in _AT_FOES]
        if not prepared:
            raise refuse(f"None of your spells is for use on a foe. {_on_hand(turn)}")
        labels = {each: spellbook.label(turn, each) for each in prepared}
        words = {each: turn.scenario.spells[each].say for each in prepared}
        return choose(turn.ask, "Which spell?", labels, optional=True, words=words)
    if id not in hero.prepared and id not in hero.picks.get(CONTINGENT, ()):
        raise refuse(f"{title(turn.scenario.spells[id].name)} is not prepared. {_on_hand(turn)}")
    return id


def without_casting(turn: Turn) -> bool:
    """Answer a line that lists the spells, ends one, or only speaks of one that is going."""
    id = next((ref.id for ref in refs(turn.reading, Kind.SPELL)), "")
    going, afresh = id in turn.hero.ongoing, said(turn, "cast", "recast", "renew", "again")
    if turn.reading.gist is Gist.HELP:
        labels = [spellbook.label(turn, each) for each in spellbook.prepared(turn)]
        turn.note("\n".join([*labels, PREPARING]))
    elif id in turn.hero.prepared and said(turn, *_READYING):
        turn.note(f"{title(turn.scenario.spells[id].name)} is on the tip of your tongue.")
    elif going and said(turn, *_ENDS):
        dismiss(turn)
    elif not id or afresh or not turn.scenario.spells[id].lasts:
        return False
    elif going and not refs(turn.reading, Kind.FOE, Kind.PERSON):
        turn.note(f"{title(turn.scenario.spells[id].name)} is still ongoing.")
    elif said(turn, *(f"{end} {my}" for end in _ENDS for my in ("my", "the"))):
        if said(turn, "to", "so"):
            return False  # "bless me, to stop the bleeding"
        turn.note(f"{title(turn.scenario.spells[id].name)} has already ended.")
    else:
        return False
    turn.free = True
    return True


def _on_hand(world: World) -> str:
    names = spellbook.names(world, spellbook.prepared(world)) or "no spells"
    return f"You have {names}. {PREPARING}"


def blocked_by(world: World, attacking: bool = False) -> str | None:
    """A spell that an attack would end anyway is no bar to one."""
    for id, spell in known.ongoing_spells(world):
        ends = attacking and spell.lasts is Span.ATTACK and not known.is_on_an_ally(world, id)
        if spell.upkeep >= 10 and not ends:
            return title(spell.name)
    return None


def _castable(turn: Turn, id: str) -> Ability:
    spell = turn.scenario.spells[id]
    if blocker := blocked_by(turn, attacking=making.hostile(spell)):
        raise refuse(f'You cannot cast while {blocker} lasts. You could "dismiss {blocker}".')
    return spell


def for_a_test(turn: Turn) -> Outcome | None:
    """An author's test that is met with a spell is rolled as its casting."""
    who = spellbook.caster(turn)
    if who is None or not refs(turn.reading, Kind.SPELL):
        return None
    id = named_spell(turn)
    use = Use(id, _castable(turn, id), spell=True)
    making.engage(turn, use)
    stat, name = who.school.casting or "int", f"Cast {use.name}"
    return roll(turn, "cast_a_spell", stat, None, _modifiers(turn, use), name=name)


def cast(turn: Turn, id: str) -> None:
    who, hero = spellbook.caster(turn), turn.hero
    assert who
    spell = _castable(turn, id)
    use = aim(turn, id, spell, spell=True)
    lasting.expire(turn, Span.CASTING)
    making.engage(turn, use)
    if id in hero.picks.get(CONTINGENT, ()):
        del hero.picks[CONTINGENT]
        turn.rule("No roll: Contingency was holding this spell.")
        _succeed(turn, use)
        return
    modifiers = _modifiers(turn, use)
    stat = who.school.casting or "int"
    outcome = roll(turn, "cast_a_spell", stat, use.foe, modifiers, name=f"Cast {use.name}")
    if outcome is Outcome.FAILURE:
        turn.tell("dw.cast.fails", "arcane" if who.school.spellbook else "divine")
        if not turn.fighting:
            turn.rule("With no foe to press you, a miss costs the spell itself.")
            _forget(turn, use)
        moves.answer_miss(turn, use.foe)
        return
    pays = outcome is Outcome.PARTIAL or _empower(turn, use)
    prompt = f"{use.name} takes shape, at a price. Which?"
    price = turn.ask(Question(prompt, (ATTENTION, STRAIN, FORGET))) if pays else None
    _succeed(turn, use)
    if price == "forget":
        _forget(turn, use)
    elif price == "strain":
        hero.hold[spellbook.STRAIN] = hero.hold.get(spellbook.STRAIN, 0) + 1
        turn.changed("spell", "strain", -1, f"−{hero.hold[spellbook.STRAIN]} to cast")
    elif price and not turn.blacked_out:
        turn.tell("dw.cast.attention")
        steps.trouble(turn, use.foe, "your spell drew attention")


def _succeed(turn: Turn, use: Use) -> None:
    if use.ability.once and not (use.thing and use.ability.target is Aim.ANYONE):
        turn.count(once_key(turn, use.id))
    if use.prop:
        crash(turn, *use.prop)
    elif use.thing and use.ability.target is Aim.ANYONE:
        turn.tell("dw.trifle", what=use.thing)
    else:
        making.take_effect(turn, use, None)
    if not use.ability.level and turn.hostiles:
        _startle(turn)
    if use.ally:
        known.note_deed(turn, "aided")
    if use.ally and use.ability.lasts and use.ability.mods:
        use.ally.forward += 1
        turn.changed(
            "follower", use.ally.id, 1, f"{followers.name(turn, use.ally).the}: +1 forward"
        )
    if any(step.damage for step in use.ability.do):
        known.note_deed(turn, "smote")
    making.follow(turn, "cast_a_spell", use.foe, last_total(turn))


def _startle(turn: Turn) -> None:
    """A cantrip or rote flung in a foe's face works as a trick, once on each foe."""
    foe = next(iter(named_foes(turn)), None) or likeliest_foe(turn)
    if not (foe and foe.hostile and said(turn, *_DAZZLING, *_STARTLING)):
        return
    if "mindless" not in traits(turn, foe) and not turn.count(
        f"startled:{turn.state.scene}:{foe.id}"
    ):
        answer_threat(turn, foe)
        turn.tell("dw.startled", foe=turn.name(foe))
        hindrance = Hindrance.BLINDED if said(turn, *_DAZZLING) else Hindrance.DISTRACTED
        foes.hinder(turn, foe, hindrance, TRICK_TURNS)


def _modifiers(turn: Turn, use: Use) -> list[Modifier]:
    hold = turn.hero.hold
    upkeep = sum(spell.upkeep for id, spell in known.ongoing_spells(turn) if id != use.id)
    adept = followers.best(turn, "adept")
    found = [
        Modifier("ongoing spells", -max(0, upkeep - known.rank(turn, "serenity"))),
        Modifier("strain", -hold.get(spellbook.STRAIN, 0)),
        Modifier("penance", hold.pop("penance", 0)),
    ]
    if found[-1].amount and known.rank(turn, "penitent") > 1:
        use.bonus += turn.hero.level
    if adept and adept.skills["adept"] > use.ability.level:
        use.bonus += adept.skills["adept"]
        found.append(Modifier(followers.name(turn, adept).text, 1))
    return [modifier for modifier in found if modifier.amount]


def _empower(turn: Turn, use: Use) -> bool:
    """On a 10+, a 7–9's price may buy a greater effect. Says whether it is owed."""
    rank, ability = known.rank(turn, "empower"), use.ability
    if not rank:
        return False
    labels = {}
    who = spellbook.caster(turn)
    maximizes = rank == 1 and who is not None and who.school.spellbook
    if any(step.damage or step.heal or (step.hinder and not maximizes) for step in ability.do):
        labels["greater"] = "Maximize its effect" if maximizes else "Double its effect"
    others = [foe for foe in suitable(turn, ability) if foe.hostile and foe is not use.foe]
    if use.foe and ability.target is not Aim.FOES and others and not ability.lasts:
        labels["wider"] = "Double its targets"
    if not labels:
        return False
    free = rank > 1 and last_total(turn) >= 12
    prompt = "Empower the spell?" if free else "Empower the spell, at the price of a 7–9?"
    answer = choose(turn.ask, prompt, labels | {"no": "Cast it as it is"})
    if answer == "wider":
        use.foes.append(others[0])
    elif answer == "greater":
        use.maximized, use.times = maximizes, 1 if maximizes else 2
    return answer != "no" and not free


def _forget(turn: Turn, use: Use) -> None:
    if use.id in turn.hero.prepared:
        turn.hero.prepared.remove(use.id)
        turn.changed("spell", use.id, -1, f"{use.name} is lost until you prepare again")


def dismiss(turn: Turn) -> None:
    ongoing = {id: a for id in turn.hero.ongoing if (a := lasting.ability_of(turn, id))}
    named = [id for id, ability in ongoing.items() if said(turn, ability.name)]
    labels = {id: title(ongoing[id].name) for id in named or ongoing}
    if not labels:
        raise refuse("You are keeping nothing going.")
    id = choose(turn.ask, "Which do you end?", labels, optional=True)
    turn.tell("dw.dismiss")
    turn.free = True
    lasting.end(turn, id)
