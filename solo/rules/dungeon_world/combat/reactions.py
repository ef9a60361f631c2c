"""What the hero may do about a blow as it lands. With nothing to offer, nothing is asked."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct

from solo.engine.dice import D4, Dice, Rolled
from solo.engine.state import Foe, Gear
from solo.engine.terms import Outcome
from solo.engine.turn import Turn
from solo.gm import changes, foes
from solo.rules.dungeon_world import sheet
from solo.rules.dungeon_world.character import gear, known
from solo.rules.dungeon_world.character.situations import nature
from solo.rules.dungeon_world.combat import damage
from solo.rules.dungeon_world.party import followers
from solo.rules.dungeon_world.powers import lasting, shapes, spellbook
from solo.rules.dungeon_world.rolls import roll
from solo.rules.dungeon_world.table import choose, title


class Blow(Struct):
    amount: int
    working: str
    foe: Foe | None
    rolled: Rolled

    def change(self, amount: int, how: str) -> None:
        self.amount, self.working = max(0, amount), f"{self.working}, {how}"


Reaction = tuple[str, str, Callable[[], None]]  # an id, a label, and doing it


# The rules that let a hero with no hold do anything about a blow.
_REACTIVE = frozenset({
    "shed", "armor_mastery", "bloody_aegis", "best_friend", "penitent", "reroll", "spell_defense",
    "counterspell",
})  # fmt: skip


def react(turn: Turn, blow: Blow) -> None:
    if not turn.hero.hold and _REACTIVE.isdisjoint(known.powers(turn).ranks):
        return
    used: list[str] = []
    while blow.amount:
        offers = [*_defending(turn, blow), *_own_moves(turn, blow), *_magic(turn, blow)]
        offered = {id: (label, do) for id, label, do in offers if id not in used}
        if not offered:
            return
        labels = {id: label for id, (label, _) in offered.items()} | {"take_it": "Take it"}
        answer = choose(turn.ask, f"{blow.amount} damage is coming. What do you do?", labels)
        if answer not in offered:
            return
        used.append(answer)
        offered[answer][1]()


def _defending(turn: Turn, blow: Blow) -> Iterator[Reaction]:
    foe, level = blow.foe, turn.hero.level
    if foe is None or not turn.hero.hold.get("defend"):
        return

    def halve() -> None:
        lasting.spend_hold(turn, "defend")
        blow.change(blow.amount // 2, "halved")

    def riposte() -> None:
        lasting.spend_hold(turn, "defend")
        damage.hurt_foes(turn, [foe], Dice(bonus=level))

    def open_up() -> None:
        lasting.spend_hold(turn, "defend")
        if allies := followers.helping(turn):
            allies[0].forward = 1
        changes.take_forward(turn, "opening", 1, foe)

    yield "halve", "Halve it (1 hold)", halve
    if foe.standing and not foes.impervious(turn, foe):
        yield "strike_back", f"Strike back for {level} damage (1 hold)", riposte
        yield "open_up", "Open the attacker up: +1 forward (1 hold)", open_up


def _own_moves(turn: Turn, blow: Blow) -> Iterator[Reaction]:
    hero = turn.hero
    rules = {move.rule: move.rank for _, move in known.moves(turn)}
    if hero.hold.get("intervention"):
        yield "intervention", "Call on your deity (1 hold)", partial(_intervene, turn, blow)
    if "shed" in rules and shapes.worn(turn):
        yield "shed", "Shed your shape, and the wound with it", partial(_shed, turn, blow)
    if "armor_mastery" in rules:
        for piece in gear.worn(turn):
            if turn.item(piece).tags.any("armor", "+armor"):
                label = f"Let your {turn.name(piece).text} take it, and lose 1 armor"
                yield f"brunt_{piece.id}", label, partial(_brunt, turn, blow, piece)
    if "bloody_aegis" in rules and len(hero.debilities) < len(sheet.DEBILITIES):
        yield "aegis", "Take a debility instead", partial(_aegis, turn, blow)
    if "best_friend" in rules and (animal := followers.animal(turn)) and not animal.worn:
        label = f"Let {followers.name(turn, animal).the} take it, and lose its ferocity"
        yield "best_friend", label, partial(_best_friend, turn, blow)
    if "penitent" in rules:
        yield "penitent", "Embrace it: +1d4 damage, +1 to cast", partial(_penance, turn, blow)
    hard = blow.foe and blow.rolled.dice.pools and blow.rolled.total * 2 > blow.rolled.dice.most
    if hard and damage.may_reroll(turn):
        yield "reroll", "Have it rolled again (once a battle)", partial(_reroll, turn, blow)


def _magic(turn: Turn, blow: Blow) -> Iterator[Reaction]:
    if blow.foe is None:
        return
    if known.rank(turn, "spell_defense"):
        for id, spell in known.ongoing_spells(turn):
            if spell.level:
                label = f"End {title(spell.name)} to turn {spell.level} damage"
                yield f"end_{id}", label, partial(_spell_defense, turn, blow, id, spell.level)
    if known.rank(turn, "counterspell") and "magical" in nature(turn, blow.foe):
        stakes = [id for id in spellbook.prepared(turn) if turn.scenario.spells[id].level]
        if stakes:
            label = f"Counter it, staking {title(turn.scenario.spells[stakes[-1]].name)}"
            yield "counterspell", label, partial(_counter, turn, blow, stakes[-1])


def _intervene(turn: Turn, blow: Blow) -> None:
    turn.tell("dw.intervention")
    lasting.spend_hold(turn, "intervention")
    blow.change(0, "turned aside")


def _shed(turn: Turn, blow: Blow) -> None:
    lasting.end(turn, shapes.SHIFTING)
    blow.change(0, "shed")


def _brunt(turn: Turn, blow: Blow, piece: Gear) -> None:
    tags = turn.item(piece).tags
    piece.wear += 1
    turn.tell("dw.brunt", item=turn.name(piece))
    if piece.wear >= tags["armor"] + tags["+armor"]:
        changes.lose(turn, piece)
    if known.rank(turn, "armor_mastery") > 1:
        changes.take_forward(turn, "Armored Perfection", 1, blow.foe)
    blow.change(0, "taken on armor")


def _aegis(turn: Turn, blow: Blow) -> None:
    left = {d: turn.rules.debility(d) for d in sheet.DEBILITIES if d not in turn.hero.debilities}
    changes.debilitate(turn, choose(turn.ask, "What does it cost you?", left))
    blow.change(0, "endured")


def _best_friend(turn: Turn, blow: Blow) -> None:
    if animal := followers.animal(turn):
        animal.worn = 1
        turn.tell("dw.takes_the_brunt", ally=followers.name(turn, animal))
        blow.change(0, "taken for you")


def _penance(turn: Turn, blow: Blow) -> None:
    more = turn.roll(D4).total
    turn.hero.hold["penance"] = 1
    blow.change(blow.amount + more, f"+{more} embraced")


def _reroll(turn: Turn, blow: Blow) -> None:
    turn.count("battle:reroll")
    again = turn.roll(blow.rolled.dice)
    blow.change(blow.amount + again.total - blow.rolled.total, f"rerolled as {again}")


def _spell_defense(turn: Turn, blow: Blow, id: str, level: int) -> None:
    lasting.end(turn, id)
    blow.change(blow.amount - level, f"−{level} Spell Defense")


def _counter(turn: Turn, blow: Blow, stake: str) -> None:
    outcome = roll(turn, "counterspell", "int", blow.foe)
    if outcome is not Outcome.FAILURE:
        blow.change(0, "countered")
    if outcome is not Outcome.SUCCESS:
        turn.hero.prepared.remove(stake)
        turn.changed("spell", stake, -1, f"{title(turn.scenario.spells[stake].name)} is lost")
