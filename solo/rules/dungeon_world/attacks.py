"""Hack and Slash, Volley, and the blows that need no roll."""

from solo.engine.definitions import Item
from solo.engine.dice import D6, Dice, Pool
from solo.engine.reading import Sense
from solo.engine.ruleset import Attack
from solo.engine.state import Foe, Gear
from solo.engine.terms import NEAR_LIMIT, Outcome, Stance
from solo.engine.turn import Option, Question, Refusal, Turn
from solo.engine.world import World
from solo.gm import changes, foes, moves
from solo.rules.dungeon_world import sheet
from solo.rules.dungeon_world.damage import deal_damage
from solo.rules.dungeon_world.rolls import roll

SAFE = Option(
    "safe", "Deal your damage and stay clear", ("careful", "avoid", "dodge", "no", "evade")
)
PRESS = Option(
    "press",
    "Press on: +1d6 damage, but take its attack",
    ("extra", "more", "harder", "yes", "risk", "all in"),
)
DANGER = Option("danger", "Move for a clear shot, into danger", ("move", "expose", "risk"))
WEAK = Option("weak", "Take what you can get: −1d6 damage", ("less", "graze", "poor"))
AMMO = Option("ammo", "Shoot several times: −1 ammo", ("arrows", "several", "more shots"))
MINUS_D6 = Dice((Pool(1, 6, sign=-1),))


def arms(item: Item) -> frozenset[str]:
    tags = item.tags
    uses = {
        "melee": tags.any("hand", "close", "reach", "thrown"),
        "ranged": tags.any("near", "far", "thrown"),
        "thrown": "thrown" in tags,
    }
    return frozenset(use for use, suited in uses.items() if suited)


def attack(turn: Turn, attack: Attack) -> None:
    if attack.ranged and (obstacle := why_not_shoot(turn, attack.weapon, attack.foes[0])):
        raise obstacle
    if not any(foe.stance is Stance.ALERT for foe in attack.foes):
        ambush(turn, attack)
    elif attack.ranged:
        volley(turn, attack)
    else:
        hack_and_slash(turn, attack)


def hack_and_slash(turn: Turn, attack: Attack) -> None:
    foe = next((foe for foe in attack.foes if foe.able), attack.foes[0])
    precise = attack.weapon is not None and "precise" in turn.item(attack.weapon).tags
    can_answer = foe.able
    outcome = roll(turn, "hack_and_slash", "dex" if precise else "str", foe)
    foes.notice(turn)
    if outcome is Outcome.FAILURE:
        turn.tell("miss.melee", "armed" if attack.weapon else "unarmed", foe=turn.name(foe))
        moves.answer_miss(turn, foe)
        return
    question = Question("You have the upper hand. What do you do with it?", (SAFE, PRESS))
    pressed = outcome is Outcome.SUCCESS and turn.ask(question) == "press"
    deal_damage(turn, attack, extra=D6 if pressed else None)
    # The blows are simultaneous, so a foe that falls still strikes back.
    if (pressed or outcome is Outcome.PARTIAL) and can_answer:
        moves.counterattack(turn, foe)
    elif not can_answer:
        turn.rule("The foe was in no state to strike back.")


def volley(turn: Turn, attack: Attack) -> None:
    foe = attack.foes[0]
    outcome = roll(turn, "volley", "dex", foe)
    foes.notice(turn)
    if outcome is Outcome.FAILURE:
        turn.tell(
            "miss.ranged",
            "thrown" if _throwing(turn, attack.weapon) else "shot",
            foe=turn.name(foe),
        )
        _release(turn, attack.weapon)
        moves.answer_miss(turn, foe)
        return
    choice = None
    if outcome is Outcome.PARTIAL:
        options = (DANGER, WEAK) if _throwing(turn, attack.weapon) else (DANGER, WEAK, AMMO)
        choice = turn.ask(Question("It is not a clean shot. What do you give up?", options))
    deal_damage(turn, attack, extra=MINUS_D6 if choice == "weak" else None)
    _release(turn, attack.weapon)
    if choice == "ammo":
        quivers = sheet.quivers(turn)
        changes.spend_use(turn, attack.weapon if attack.weapon in quivers else quivers[0])
    elif choice == "danger":
        turn.hero.cover = None
        moves.soft_move(turn, foe, "you moved into danger for the shot", threatening=True)


def ambush(turn: Turn, attack: Attack) -> None:
    turn.rule("No roll: a foe that does not see the blow coming just takes your damage.")
    deal_damage(turn, attack)
    if attack.ranged:
        _release(turn, attack.weapon)
    foes.notice(turn)
    if turn.fighting:
        moves.soft_move(turn, attack.foes[0], "the survivors know you are here")


def _throwing(turn: Turn, weapon: Gear | None) -> bool:
    return _thrown(turn, weapon) or turn.reading.sense is Sense.THROW


def _thrown(world: World, weapon: Gear | None) -> bool:
    uses = arms(world.item(weapon)) if weapon else frozenset()
    return "thrown" in uses or "ranged" not in uses


def _release(turn: Turn, weapon: Gear | None) -> None:
    if weapon and _throwing(turn, weapon):
        changes.let_fall(turn, weapon)
    elif weapon and "reload" in turn.item(weapon).tags:
        weapon.unloaded = True
        turn.changed("item", weapon.id, 0, f"{turn.name(weapon).text} needs reloading")


def why_not_shoot(world: World, weapon: Gear | None, foe: Foe) -> Refusal | None:
    if foe.yards > NEAR_LIMIT and not (weapon and "far" in world.item(weapon).tags):
        return Refusal("out_of_range", foe=world.name(foe))
    if weapon is None or _thrown(world, weapon):
        return None
    if not sheet.quivers(world):
        return Refusal("no_ammo", item=world.name(weapon))
    return Refusal("unloaded", item=world.name(weapon)) if weapon.unloaded else None


def reload(turn: Turn) -> None:
    weapon = next((gear for gear in turn.hero.gear if gear.unloaded), None)
    if weapon is None:
        raise Refusal("nothing_to_reload")
    if not sheet.quivers(turn):
        raise Refusal("no_ammo", item=turn.name(weapon))
    weapon.unloaded = False
    turn.tell("reload", item=turn.name(weapon))
