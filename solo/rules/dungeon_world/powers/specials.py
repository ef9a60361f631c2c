"""The few steps that need a procedure of their own, by the names that `special` takes."""

from collections.abc import Callable

from solo.acts import moving
from solo.acts.targets import refs
from solo.engine.abilities import Pick
from solo.engine.dice import D4, D6, D8, Dice, Pool
from solo.engine.events import Healed
from solo.engine.reading import Kind
from solo.engine.terms import Hindrance, Plight, Stance
from solo.engine.turn import Turn
from solo.gm import changes, effects, foes, fronts, moves
from solo.gm.nature import shaken
from solo.rules.dungeon_world import sheet
from solo.rules.dungeon_world.basic import knowledge
from solo.rules.dungeon_world.character import gear, known
from solo.rules.dungeon_world.character.situations import nature
from solo.rules.dungeon_world.combat import damage, poisons, wounds
from solo.rules.dungeon_world.downtime import market
from solo.rules.dungeon_world.party import followers
from solo.rules.dungeon_world.powers import answers, casting, shapes, spellbook, steps
from solo.rules.dungeon_world.powers.use import Use
from solo.rules.dungeon_world.table import choose, refuse, said

VOWS = {"honor": "no ambush or stealth", "truth": "no lies", "valor": "no flight from a fight"}
RESURRECTION_FEE = 100
DOSES = 3


def _prepare(turn: Turn, use: Use) -> None:
    spellbook.prepare(turn)


def _questions(turn: Turn, use: Use) -> None:
    knowledge.ask_questions(turn, use.ability.rank * use.times, use.person or use.foe)


def _confess(turn: Turn, use: Use) -> None:
    if use.foe and not turn.count(f"confession:{use.foe.enemy}"):
        effects.apply(turn, turn.enemy(use.foe).confession)


def _turncoat(turn: Turn, use: Use) -> None:
    """The target attacks its nearest ally, or with none is left reeling."""
    foe = use.foe
    if foe is None or not foe.standing:
        return
    allies = [f for f in turn.hostiles if f is not foe and not foes.impervious(turn, f)]
    if not allies:
        foes.hinder(turn, foe, Hindrance.DISTRACTED)
        return
    victim = min(allies, key=lambda other: abs(other.yards - foe.yards))
    turn.tell("dw.turncoat", foe=turn.name(foe), victim=turn.name(victim))
    rolled = wounds.foe_damage(turn, foe)
    damage.harm(turn, victim, rolled, rolled.total, str(rolled))


def _splash(turn: Turn, use: Use) -> None:
    """Someone else is caught as well: another foe, or failing that the hero."""
    others = [f for f in turn.hostiles if f is not use.foe and not foes.impervious(turn, f)]
    dice = next((step.damage for step in use.ability.do if step.damage), D4)
    if others:
        rolled = turn.roll(dice)
        damage.harm(turn, others[0], rolled, rolled.total, str(rolled))
    else:
        turn.tell("dw.backlash")
        turn.rules.hurt_hero(turn, D4, damage.IGNORES_ARMOR)


def _few(turn: Turn, use: Use) -> None:
    use.foes = use.foes[: turn.roll(D4).total * use.times]


def _kin(turn: Turn, use: Use) -> None:
    use.foes = [foe for foe in turn.hostiles if use.foe and foe.enemy == use.foe.enemy]


def _everyone(turn: Turn, use: Use) -> None:
    use.foes = turn.hostiles


def _transfer(turn: Turn, use: Use) -> None:
    """The wound that was just healed becomes the hero's. It never takes the last point."""
    for event in reversed(turn.events):
        if isinstance(event, Healed) or getattr(event, "what", "") == "follower":
            amount = min(getattr(event, "amount", 0), turn.hero.health - 1)
            if use.ally is None:
                amount //= 2
            turn.hero.health -= amount
            turn.changed("health", "hero", -amount, f"you take {amount} of it on yourself")
            return


def _law(turn: Turn, use: Use) -> None:
    if use.person:
        turn.tell("persuaded", "convince", person=turn.name(turn.scenario.people[use.person]))
        turn.acquaintance(use.person).confiding = True
    elif foe := use.foe:
        kind = nature(turn, foe)
        if "fearless" in kind or foe.enraged or not (shaken(turn, foe) or foe.max_health <= 6):
            turn.tell("dw.law", "defies", foe=turn.name(foe))
            moves.soft_move(turn, foe, "it chose to defy your order", threatening=True)
        else:
            stance = Stance.FLED if "cowardly" in kind else Stance.SURRENDERED
            turn.tell("dw.law", stance, foe=turn.name(foe))
            foes.take_out(turn, foe, stance)


def _vow(turn: Turn, use: Use) -> None:
    vow = turn.state.gm.pick(list(VOWS))
    turn.hero.picks.setdefault(use.id, []).append(vow)
    turn.note(f"Your blessing lasts while you keep a vow of {vow}: {VOWS[vow]}.")


def _rally(turn: Turn, use: Use) -> None:
    for follower in followers.helping(turn):
        follower.forward = 1
        turn.changed(
            "follower", follower.id, 1, f"{followers.name(turn, follower).the}: +1 forward"
        )


def _expertise(turn: Turn, use: Use) -> None:
    field = known.picked_tags(turn, "expertise")
    for foe in turn.hostiles:
        if field.any(*nature(turn, foe)) and not turn.count(f"ballad:{foe.enemy}"):
            turn.tell("dw.ballad", foe=turn.species(foe))
            answers.reveal(turn, ("lore", "weakness"), foe)
            return
    if "history" in field and turn.scene.lore and not turn.count(f"ballad:{turn.state.scene}"):
        answers.reveal(turn, ("lore",))


def wanted_shapes(turn: Turn) -> list[str]:
    """The shapes that the line names. Raises Refusal for one that the hero cannot take."""
    forms = shapes.open_to(turn)
    named = [form for form in forms if said(turn, form)]
    if not named and (turn.reading.missing_target or said(turn, *shapes.every())):
        raise refuse(f"That shape is not in you. You can become: {', '.join(forms)}.")
    return named


def _shapeshift(turn: Turn, use: Use) -> None:
    hero, named = turn.hero, wanted_shapes(turn)
    labels = {
        form: f"{form}: {', '.join(turn.scenario.moves[m].name for m in shapes.shape(form).moves)}"
        for form in shapes.open_to(turn)
    }
    forms = named[: 3 if known.rank(turn, "chimera") else 1]
    hero.ongoing[use.id] = "+".join(forms or [choose(turn.ask, "What shape?", labels)])
    turn.tell("dw.shapeshift", shape=" and ".join(shapes.worn(turn)))
    if crafting := known.rank(turn, "formcrafter"):
        best = sorted(sheet.STATS, key=lambda stat: -hero.stats[stat])
        raised = choose(turn.ask, "Which stat takes +1?", {stat: stat.upper() for stat in best})
        lowered = turn.state.gm.pick([stat for stat in best if stat != raised])
        hero.picks["crafted_form"] = [raised, lowered]
        turn.changed("stat", raised, 1, f"+1 {raised.upper()}, −1 {lowered.upper()}")
    if crafting > 1:
        gifts = {"thick_hide": "+1 armor", "long_claws": "+1d4 damage"}
        hero.picks["shaped_form"] = [choose(turn.ask, "What else does it have?", gifts)]
    phrases = [f'"{turn.scenario.moves[move].say[0]}"' for move in shapes.moves(turn)]
    turn.note(f'For 1 hold each, with no roll: {", ".join(phrases)}. Or "change back".')


def _study(turn: Turn, use: Use) -> None:
    beasts = [foe for foe in turn.place.foes if "beast" in nature(turn, foe)]
    fresh = [name for foe in beasts if (name := turn.enemy(foe).name) not in shapes.open_to(turn)]
    if not fresh:
        raise refuse("There is no beast here whose shape you lack.")
    turn.hero.picks.setdefault(shapes.STUDIED, []).append(fresh[0].replace("+", " "))
    fronts.pass_time(turn, 60)
    turn.tell("dw.essence", shape=fresh[0])


def _channel(turn: Turn, use: Use) -> None:
    if not (balance := turn.hero.hold.pop("balance", 0)):
        raise refuse("You have no balance to spend. Dealing damage earns it.")
    steps.heal(turn, use, Dice((Pool(balance, 4),)))


def _brew(turn: Turn, use: Use) -> None:
    rank, hero = known.rank(turn, "brewer"), turn.hero
    kinds = [*known.picks(turn, "poisoner"), *hero.picks.get(poisons.HANDLED, []) * bool(rank)]
    kinds = list(dict.fromkeys(kinds + list(poisons.POISONS) * (rank > 1)))
    named = [kind for kind in kinds if said(turn, kind)]
    labels = {kind: turn.scenario.items[f"stock_{kind}"].name for kind in named or kinds}
    kind = choose(turn.ask, "Which poison?", labels)
    held = [each for each in poisons.carried(turn) if poisons.kind_of(turn, each) == kind]
    # It spoils in quantity, so there is no brewing a fortune to sell.
    if (wanted := DOSES - sum(each.uses for each in held)) <= 0 or turn.count(_today(turn)):
        raise refuse("You have brewed all that will keep for now.")
    turn.tell("dw.brew")
    for _ in range(wanted):
        changes.gain(turn, turn.new_gear(gear.stock_id(turn, kind)))
    fronts.pass_time(turn, 120)


def _today(turn: Turn) -> str:
    return f"brewed:{turn.state.minutes // (24 * 60)}"


def _graft(turn: Turn, use: Use) -> None:
    donors = {
        each.id: turn.name(each).the
        for each in turn.carried_with("magic", "magical")
        if turn.rules.arms(item := turn.item(each)) and not item.actions and not item.use
    }
    if not donors:
        raise refuse("You have no magical weapon to melt down.")
    donor = turn.carried(choose(turn.ask, "Which weapon goes into the fire?", donors))
    assert donor
    turn.tell("dw.graft", item=turn.name(donor))
    turn.hero.picks.setdefault(use.id, []).extend(turn.item(donor).tags.written)
    changes.lose(turn, donor)


def _escape(turn: Turn, use: Use) -> None:
    ways = [word for word in turn.exits if turn.passable(word)]
    named = [ref.id for ref in refs(turn.reading, Kind.EXIT) if ref.id in ways]
    word = next((w for w in (*named, moving.way_back(turn), *ways) if w in ways), None)
    if word is None:
        turn.tell("dw.no_way_out")
        return
    for plight in (Plight.HELD, Plight.CORNERED, Plight.PRONE):
        changes.relieve(turn, plight)
    for foe in turn.alert_foes:
        foe.hindrances[Hindrance.DISTRACTED] = 1
    moving.leave(turn, word)


def _leave_something(turn: Turn, use: Use) -> None:
    if changes.supplies(turn):
        changes.spend_use(turn, changes.best_supply(turn))
    else:
        changes.pay(turn, 10)


def _walk(turn: Turn, use: Use) -> None:
    """Step to a place already seen. The way there must be open, so no lock is passed."""
    seen = [id for id in turn.state.places if id != turn.state.scene and turn.visited(id)]
    if use.ability.rule == "recall":
        seen = [id for id in seen if "safe" in turn.scenario.scenes[id].tags] or seen[:1]
    reachable = [id for id in seen if moving.known_route(turn, id)]
    named = [id for id in reachable if said(turn, turn.scenario.scenes[id].title)]
    labels = {id: turn.scenario.scenes[id].title for id in named or reachable}
    if labels:
        effects.enter(turn, choose(turn.ask, "Where to?", labels))
    else:
        turn.tell("dw.no_way_out")


def _traits(turn: Turn, use: Use) -> None:
    creature = turn.hero.followers[-1]
    options = {
        "durable": Pick(f"Durable: +{2 * turn.hero.level} HP"),
        "talented": Pick("Talented: +1 to its rolls"),
        "savage": Pick("Savage: +2 damage"),
        "watchful": Pick("Watchful: it shields you as a protector"),
    }
    count = turn.roll(D6 if use.ability.level >= 5 else D4).total
    for trait in steps.pick_several(turn, "What is it like?", options, count):
        if trait == "durable":
            creature.health = creature.max_health = creature.max_health + 2 * turn.hero.level
        elif trait == "talented":
            creature.loyalty += 1
        else:
            skill = "warrior" if trait == "savage" else "protector"
            creature.skills[skill] = creature.skills.get(skill, 0) + 2


def _dominate(turn: Turn, use: Use) -> None:
    orders = {"attack": "Turn on an ally", "yield": "Drop your weapon", "speak": "Tell the truth"}
    for _ in range(turn.roll(D4).total):
        if not (foe := use.foe) or not foe.standing:
            return
        match choose(turn.ask, f"What is {turn.name(foe).the} to do?", orders):
            case "attack":
                _turncoat(turn, use)
            case "yield":
                foe.disarmed = True
                turn.changed("foe", foe.id, 1, f"{turn.name(foe).text} disarmed")
            case _:
                _confess(turn, use)
                answers.reveal(turn, ("beyond", "hidden"), foe)


def _dispel(turn: Turn, use: Use) -> None:
    for foe in turn.hostiles:
        if "magical" in nature(turn, foe) or "unnatural" in nature(turn, foe):
            foe.enraged, foe.extra_armor = False, min(0, foe.extra_armor)
            if not foes.impervious(turn, foe):
                foes.hinder(turn, foe, Hindrance.STUNNED, 2)


def _contingency(turn: Turn, use: Use) -> None:
    spells = [id for id in spellbook.repertoire(turn) if 0 < turn.scenario.spells[id].level <= 5]
    labels = {id: spellbook.label(turn, id) for id in spells}
    if labels:
        turn.hero.picks[casting.CONTINGENT] = [choose(turn.ask, "Which spell waits?", labels)]


def _consume(turn: Turn, use: Use) -> None:
    if foe := use.foe:
        left = foe.health
        foes.take_out(turn, foe, Stance.DEAD)
        changes.heal(turn, left)


def _resurrect(turn: Turn, use: Use) -> None:
    if turn.hero.coins < RESURRECTION_FEE:
        raise refuse(f"The rite takes {RESURRECTION_FEE} coins in offerings.")
    fallen = next(follower for follower in reversed(turn.hero.followers) if follower.dead)
    changes.pay(turn, RESURRECTION_FEE)
    fallen.dead, fallen.order = False, "aid"
    followers.keep_up(turn)
    turn.tell("dw.follower.rises", ally=followers.name(turn, fallen))
    followers.heal(turn, fallen, turn.roll(D8).total)


def _empower_place(turn: Turn, use: Use) -> None:
    turn.count(f"power:{turn.state.scene}")


def _connections(turn: Turn, use: Use) -> None:
    market.black_market(turn)


SPECIALS: dict[str, Callable[[Turn, Use], None]] = {
    "prepare": _prepare,
    "questions": _questions,
    "confess": _confess,
    "turncoat": _turncoat,
    "splash": _splash,
    "few": _few,
    "kin": _kin,
    "everyone": _everyone,
    "transfer": _transfer,
    "law": _law,
    "vow": _vow,
    "rally": _rally,
    "expertise": _expertise,
    "shapeshift": _shapeshift,
    "study": _study,
    "channel": _channel,
    "brew": _brew,
    "graft": _graft,
    "escape": _escape,
    "leave_something": _leave_something,
    "walk": _walk,
    "traits": _traits,
    "dominate": _dominate,
    "dispel": _dispel,
    "contingency": _contingency,
    "consume": _consume,
    "resurrect": _resurrect,
    "place_of_power": _empower_place,
    "connections": _connections,
}
