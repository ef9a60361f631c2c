"""Hack and Slash, Volley, and the blows that need no roll."""

from msgspec.structs import replace

from solo.engine.abilities import Span
from solo.engine.definitions import Item
from solo.engine.dice import D6, Dice, Pool
from solo.engine.memo import per_definition
from solo.engine.reading import Sense
from solo.engine.ruleset import Attack
from solo.engine.state import Foe, Gear
from solo.engine.terms import ALERT, FAILURE, NEAR_LIMIT, PARTIAL, SUCCESS
from solo.engine.turn import Option, Question, Refusal, Turn
from solo.engine.world import World
from solo.gm import changes, foes, moves
from solo.rules.dungeon_world.character import gear, known
from solo.rules.dungeon_world.combat import battle
from solo.rules.dungeon_world.combat.damage import deal_damage
from solo.rules.dungeon_world.powers import lasting, making
from solo.rules.dungeon_world.powers.use import Use
from solo.rules.dungeon_world.rolls import last_total, roll
from solo.rules.dungeon_world.table import choose, said, title

SAFE = Option(
    "safe", "Deal your damage and stay clear", ("careful", "avoid", "dodge", "no", "evade")
)
PRESS = Option(
    "press",
    "Press on: +1d6 damage, but take its attack",
    ("extra", "more", "harder", "yes", "risk", "all in"),
)
SAFE_OR_PRESS = Question("You have the upper hand. What do you do with it?", (SAFE, PRESS))
DANGER = Option("danger", "Move for a clear shot, into danger", ("move", "expose", "risk"))
WEAK = Option("weak", "Take what you can get: −1d6 damage", ("less", "graze", "poor"))
AMMO = Option("ammo", "Shoot several times: −1 ammo", ("arrows", "several", "more shots"))
MINUS_D6 = Dice((Pool(1, 6, sign=-1),))


@per_definition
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
    if turn.hero.ongoing:
        lasting.expire(turn, Span.ATTACK)
    battle.begin(turn)
    if attack.foes[0].stance is not ALERT and ALERT not in [foe.stance for foe in attack.foes]:
        ambush(turn, attack)
        return
    for _, move in known.with_rule(turn, _ambush_rule(attack)):
        if said(turn, move.name):
            turn.note(f"({title(move.name)} needs a foe who is unaware of you, or helpless.)")
    if attack.ranged:
        volley(turn, attack)
    else:
        hack_and_slash(turn, attack)


def hack_and_slash(turn: Turn, attack: Attack) -> None:
    foe = attack.foes[0]
    if len(attack.foes) > 1:
        foe = next((foe for foe in attack.foes if foe.able), foe)
    precise = attack.weapon is not None and "precise" in gear.tags_of(turn, attack.weapon).words
    can_answer = foe.able
    stat = "dex" if precise else "str"
    outcome = roll(turn, "hack_and_slash", stat, foe, teaches=True, weapon=attack.weapon)
    total = last_total(turn)
    foes.notice(turn)
    if outcome is FAILURE:
        turn.tell("miss.melee", "armed" if attack.weapon else "unarmed", foe=turn.name(foe))
        if attack.weapon and "awkward" in turn.item(attack.weapon).tags.words:
            changes.disarm(turn, attack.weapon)
        moves.answer_miss(turn, foe)
        return
    pressed = outcome is SUCCESS and turn.ask(SAFE_OR_PRESS) == "press"
    deal_damage(turn, attack, D6 if pressed else None, "hack_and_slash")
    making.follow(turn, "hack_and_slash", foe, total)
    # The blows are simultaneous, so a foe that falls still strikes back.
    if (pressed or outcome is PARTIAL) and can_answer:
        moves.counterattack(turn, foe)
    elif not can_answer:
        if pressed and foe.standing:
            turn.tell("dw.unanswered", foe=turn.name(foe))
        turn.rule("The foe was in no state to strike back.")


def volley(turn: Turn, attack: Attack) -> None:
    foe = attack.foes[0]
    attack = _blot_out_the_sun(turn, attack)
    outcome = roll(turn, "volley", "dex", foe, teaches=True, weapon=attack.weapon)
    total = last_total(turn)
    foes.notice(turn)
    if outcome is FAILURE:
        turn.tell(
            "miss.ranged",
            "thrown" if _throwing(turn, attack.weapon) else "shot",
            foe=turn.name(foe),
        )
        _release(turn, attack.weapon)
        moves.answer_miss(turn, foe)
        return
    choice = None
    if outcome is PARTIAL:
        spare = not _throwing(turn, attack.weapon) and gear.quivers(turn)
        options = (DANGER, WEAK, AMMO) if spare else (DANGER, WEAK)
        choice = turn.ask(Question("It is not a clean shot. What do you give up?", options))
    deal_damage(turn, attack, MINUS_D6 if choice == "weak" else None, "volley")
    making.follow(turn, "volley", foe, total)
    _release(turn, attack.weapon)
    if choice == "ammo":
        quivers = gear.quivers(turn)
        changes.spend_use(turn, attack.weapon if attack.weapon in quivers else quivers[0])
    elif choice == "danger":
        turn.hero.cover = None
        moves.soft_move(turn, foe, "you moved into danger for the shot", threatening=True)


def _blot_out_the_sun(turn: Turn, attack: Attack) -> Attack:
    """Each point of ammo beyond the last buys another target."""
    if not known.rank(turn, "blot_out") or _throwing(turn, attack.weapon) or turn.forecasting:
        return attack
    others = [f for f in turn.hostiles if f is not attack.foes[0] and not foes.impervious(turn, f)]
    spare = min(len(others), turn.rules.ammo(turn) - 1)
    labels = {f"targets_{n + 1}": f"{n + 1}, for {n} ammo" for n in range(spare + 1)}
    extra = list(labels).index(choose(turn.ask, "How many do you shoot at?", labels))
    for _ in range(extra):
        changes.spend_use(turn, gear.quivers(turn)[0])
    return replace(attack, foes=[*attack.foes, *others[:extra]])


def _ambush_rule(attack: Attack) -> str:
    return "ambush_ranged" if attack.ranged else "ambush_melee"


def _sneak_attack(turn: Turn, attack: Attack) -> Use | None:
    """Backstab or Called Shot, if the hero has it and would sooner roll."""
    for id, move in known.with_rule(turn, _ambush_rule(attack)) if attack.weapon else ():
        cues = [word for step in move.do for pick in step.options.values() for word in pick.say]
        labels = {"damage": "Just deal your damage", id: f"{title(move.name)}: {move.text}"}
        asked_for = said(turn, move.name, "in the back", *cues)
        if asked_for or choose(turn.ask, "You have the drop on them. How?", labels) == id:
            return Use(id, move, attack.foes[:1], attack=attack)
    return None


def ambush(turn: Turn, attack: Attack) -> None:
    turn.count("ambushes")
    if use := _sneak_attack(turn, attack):
        making.carry_out(turn, use)
        if attack.ranged:
            _release(turn, attack.weapon)
        foes.notice(turn)
        return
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
    if not gear.quivers(world):
        return Refusal("no_ammo", item=world.name(weapon))
    return Refusal("unloaded", item=world.name(weapon)) if weapon.unloaded else None


def reload(turn: Turn) -> None:
    weapon = next((each for each in turn.hero.gear if each.unloaded), None)
    if weapon is None:
        raise Refusal("nothing_to_reload")
    if not gear.quivers(turn):
        raise Refusal("no_ammo", item=turn.name(weapon))
    weapon.unloaded = False
    turn.tell("reload", item=turn.name(weapon))
