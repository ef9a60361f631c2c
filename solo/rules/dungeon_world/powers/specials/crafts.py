"""Special steps that make, find or settle something for the hero."""

from solo.engine.terms import DAY
from solo.engine.turn import Turn
from solo.gm import changes, fronts
from solo.rules.dungeon_world.basic import knowledge
from solo.rules.dungeon_world.character import gear, known
from solo.rules.dungeon_world.character.situations import nature
from solo.rules.dungeon_world.combat import poisons
from solo.rules.dungeon_world.downtime import market
from solo.rules.dungeon_world.powers import answers, casting, spellbook
from solo.rules.dungeon_world.powers.use import Use
from solo.rules.dungeon_world.table import choose, refuse, said

VOWS = {"honor": "no ambush or stealth", "truth": "no lies", "valor": "no flight from a fight"}

DOSES = 3


def prepare(turn: Turn, use: Use) -> None:
    spellbook.prepare(turn)


def questions(turn: Turn, use: Use) -> None:
    knowledge.ask_questions(turn, use.ability.rank * use.times, use.person or use.foe)


def vow(turn: Turn, use: Use) -> None:
    vow = turn.state.gm.pick(list(VOWS))
    turn.hero.picks.setdefault(use.id, []).append(vow)
    turn.note(f"Your blessing lasts while you keep a vow of {vow}: {VOWS[vow]}.")


def expertise(turn: Turn, use: Use) -> None:
    field = known.picked_tags(turn, "expertise")
    for foe in turn.hostiles:
        if field.any(*nature(turn, foe)) and not turn.count(f"ballad:{foe.enemy}"):
            turn.tell("dw.ballad", foe=turn.species(foe))
            answers.reveal(turn, ("lore", "weakness"), foe)
            return
    if "history" in field and turn.scene.lore and not turn.count(f"ballad:{turn.state.scene}"):
        answers.reveal(turn, ("lore",))


def brew(turn: Turn, use: Use) -> None:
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
    return f"brewed:{turn.state.minutes // DAY}"


def graft(turn: Turn, use: Use) -> None:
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


def contingency(turn: Turn, use: Use) -> None:
    spells = [id for id in spellbook.repertoire(turn) if 0 < turn.scenario.spells[id].level <= 5]
    labels = {id: spellbook.label(turn, id) for id in spells}
    if labels:
        turn.hero.picks[casting.CONTINGENT] = [choose(turn.ask, "Which spell waits?", labels)]


def empower_place(turn: Turn, use: Use) -> None:
    turn.count(f"power:{turn.state.scene}")


def connections(turn: Turn, use: Use) -> None:
    market.black_market(turn)
