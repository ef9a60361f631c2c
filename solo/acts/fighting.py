"""Attacks: whom, with what, and whether there is anything to roll for."""

import re

from msgspec.structs import replace

from solo.acts import belongings, defending, stunts, talking
from solo.acts.attempt import answer_threat
from solo.acts.targets import chosen_foes, gear_of, makeshift, name_for, refs, require_tool
from solo.engine.names import NUMBERS
from solo.engine.reading import Action, Kind, Manner, Ref, Sense
from solo.engine.ruleset import Attack
from solo.engine.state import Foe, Gear
from solo.engine.terms import HELD, REACH, Stance
from solo.engine.turn import Refusal, Turn
from solo.engine.world import World
from solo.gm import changes, foes, moves

MOST_AT_ONE_BLOW = 3
BONDS = re.compile(r"\b(tie|tying|bind|truss|(hand)?cuff|shackle|arrest)")
DEFENCELESS = frozenset({Stance.HELPLESS, Stance.SURRENDERED})
PUNCH, THROW, CALM = Sense.PUNCH, Sense.THROW, Stance.CALM
MELEE, RANGED, SUBDUE, NONLETHAL = Action.MELEE, Action.RANGED, Sense.SUBDUE, Manner.NONLETHAL


def attack(turn: Turn) -> None:
    if turn.reading.tool and turn.reading.tool.kind is Kind.ITEM and not _snatch_up(turn):
        return
    reading = turn.reading
    target = reading.target
    if target and target.kind is Kind.PERSON:
        if not (foe := talking.assault(turn, target.id)):
            return
        if reading.sense in stunts.TRICKS:
            turn.reading = replace(reading, targets=(Ref(Kind.FOE, foe.id),))
            stunts.trick(turn)
            return
        targets = [foe]
    elif target and target.kind is Kind.SELF:
        raise Refusal("not_yourself")
    elif target and not refs(reading, Kind.FOE) and target.kind is not Kind.CARRIED:
        stunts.strike_object(turn)
        return
    else:
        targets = chosen_foes(turn)
    foe = targets[0] if len(targets) == 1 else min(targets, key=lambda each: each.yards)
    weapon, ranged = _arm(turn, foe)
    if len(targets) > 1:
        targets = _within_one_blow(turn, targets, ranged)
    if ranged or reading.action is not MELEE:
        turn.reading = replace(reading, action=RANGED if ranged else MELEE)
    if ranged and HELD in turn.hero.plights and not _is(turn, weapon, "firearm"):
        raise Refusal("plight.held")
    if HELD in turn.hero.plights and weapon and foes.unwieldy(turn, weapon):
        raise Refusal("no_room", item=turn.name(weapon))
    turn.engaged, turn.weapon = foe, weapon.id if weapon else None
    answer_threat(turn, *targets)
    if reading.manner:
        defending.dodge_in_passing(turn)
    if turn.hero.plights and not ranged:
        defending.rise_in_passing(turn)
    if not ranged and foe.yards > REACH and foe.hostile and not stunts.close_with(turn, foe):
        return
    if not ranged:
        turn.hero.cover = None
    else:
        defending.shelter_in_passing(turn)
    if weapon is None and reading.sense not in (SUBDUE, PUNCH) and (prop := makeshift(turn)):
        turn.tell("makeshift", "thrown" if ranged else "swung", thing=prop, foe=turn.name(foe))
    at_hand = weapon and weapon.id == turn.hero.wielding and not turn.hero.plights
    if weapon and not at_hand and not (ranged and _is(turn, weapon, "thrown")):
        tied = reading.sense is SUBDUE and not foe.hostile
        if not (reading.tool or tied) and turn.hero.wielding != weapon.id:
            sparing = ", and not to kill" * (reading.sense is SUBDUE)
            turn.note(f"(with your {turn.name(weapon).text}{sparing})")
        if turn.rules.arms(turn.item(weapon)):
            changes.wield(turn, weapon)
    vulnerable, stances = [], set()
    for each in targets:
        if not foes.impervious(turn, each):
            vulnerable.append(each)
            stances.add(each.stance)
    nonlethal = reading.sense is SUBDUE or NONLETHAL in reading.manner
    if not vulnerable:
        _glance_off(turn, foe)
    elif (stances <= DEFENCELESS and not ranged) or (stances == {CALM} and _binds(turn)):
        _finish(turn, vulnerable, nonlethal)
    else:
        if CALM in stances:
            _betray(turn)
        turn.attacked = True
        turn.rules.attack(turn, Attack(vulnerable, weapon, ranged, nonlethal))


def _within_one_blow(turn: Turn, meant: list[Foe], ranged: bool) -> list[Foe]:
    """Those of several foes that the attack can take in. The player is told which."""
    meant = sorted(meant, key=lambda foe: foe.yards)
    reached = [foe for foe in meant if foe.yards <= max(meant[0].yards, REACH)]
    reached = reached[: 1 if ranged else MOST_AT_ONE_BLOW]
    share = "all" if len(reached) == len(meant) else "shot" if ranged else "some"
    turn.tell("several", share, foe=foes.group_name(turn, reached), count=NUMBERS[len(reached) - 1])
    return reached


def _snatch_up(turn: Turn) -> bool:
    """Pick up the weapon that the blow is to be struck with, and say whether it can follow."""
    blow, lying = turn.reading, turn.reading.tool
    if not (lying and turn.hostiles):
        return True
    turn.reading = replace(blow, action=Action.TAKE, sense=Sense.TAKE, targets=(lying,), tool=None)
    belongings.take(turn)
    turn.reading = replace(blow, tool=Ref(Kind.CARRIED, lying.id))
    return bool(turn.carried(lying.id)) and not (turn.missed or turn.blacked_out)


def best_weapon(world: World, use: str) -> Gear | None:
    """The weapon in hand if it will do, else the one that hits hardest."""
    suited = [
        gear for gear in world.hero.gear if use in world.rules.arms(world.scenario.items[gear.id])
    ]
    return _best(world, suited)


def _best(world: World, suited: list[Gear]) -> Gear | None:
    if len(suited) < 2:
        return suited[0] if suited else None
    if not world.hero.plights:
        for gear in suited:
            if gear.id == world.hero.wielding:
                return gear
    return max(suited, key=lambda gear: _merit(world, gear))


def _merit(world: World, gear: Gear) -> tuple[bool, bool, bool, bool, int]:
    item = world.item(gear)
    might = item.damage.most if item.damage else item.tags["damage"] + item.tags["piercing"]
    usable = not (HELD in world.hero.plights and foes.unwieldy(world, gear))
    stats = world.hero.stats
    suits = "precise" not in item.tags or stats.get("dex", 0) >= stats.get("str", 0)
    return usable, gear.id == world.hero.wielding, not item.tags.any("stun", "thrown"), suits, might


def _is(world: World, gear: Gear | None, use: str) -> bool:
    return gear is not None and use in world.rules.arms(world.scenario.items[gear.id])


def _arm(turn: Turn, foe: Foe) -> tuple[Gear | None, bool]:
    """The weapon, if any, and whether the attack is at range."""
    reading = turn.reading
    weapon = None
    for ref in (reading.tool, *reading.targets):
        if ref and (weapon := gear_of(turn, ref)):
            if ref.kind is Kind.ITEM:
                raise Refusal("pick_up_first", item=name_for(turn, ref))
            break
    throwing = reading.sense is THROW
    if weapon and "ammo" in turn.item(weapon).tags and not turn.rules.arms(turn.item(weapon)):
        weapon, throwing = None, False  # "put an arrow in him" means the bow
    if reading.sense is PUNCH:
        return None, False
    if weapon:
        only_ranged = _is(turn, weapon, "ranged") and not _is(turn, weapon, "melee")
        vague = reading.sense is Sense.ATTACK
        return weapon, reading.action is RANGED or (vague and only_ranged)
    if (reading.tool or reading.missing_tool) and makeshift(turn):
        return None, reading.action is RANGED
    if reading.missing_tool:
        _do_without(turn)
        return best_weapon(turn, "melee"), False
    missiles, blades = [], []
    for gear in turn.hero.gear:
        uses = turn.rules.arms(turn.scenario.items[gear.id])
        if "ranged" in uses:
            missiles.append(gear)
        if "melee" in uses:
            blades.append(gear)
    if throwing:
        missiles = [gear for gear in missiles if _is(turn, gear, "thrown")]
    if len(missiles) > 1:
        missiles.sort(key=lambda gear: (turn.rules.ready(turn, gear, foe), _merit(turn, gear)))
    if reading.action is RANGED:
        if not missiles:
            raise Refusal("nothing_to_throw" if throwing else "nothing_to_shoot")
        return missiles[-1], True
    blade = _best(turn, blades)
    if missiles and reading.sense is Sense.ATTACK and turn.rules.ready(turn, missiles[-1], foe):
        in_hand = missiles[-1].id == turn.hero.wielding and _is(turn, missiles[-1], "firearm")
        # Nobody pulls a gun on an unarmed man at arm's length without saying so.
        fists_will_do = _is(turn, missiles[-1], "firearm") and not foes.attack_name(turn, foe)
        held_back = foes.close(foe) and (blade or fists_will_do)
        if Manner.QUIET in reading.manner and _is_loud(turn, missiles[-1]):
            return blade, False
        if in_hand or not (held_back or (blade and _is(turn, missiles[-1], "thrown"))):
            return missiles[-1], True
    return blade, False


def _do_without(turn: Turn) -> None:
    """A blow goes ahead with another weapon, but no gun or bomb stands in for a blade."""
    if turn.reading.action is RANGED or not (turn.fighting and best_weapon(turn, "melee")):
        require_tool(turn)
    turn.note(f"(You have no {turn.reading.missing_tool}.)")
    turn.reading = replace(turn.reading, missing_tool="")


def _is_loud(world: World, gear: Gear) -> bool:
    return _is(world, gear, "firearm") and "silenced" not in world.item(gear).tags


def _binds(turn: Turn) -> bool:
    """Whoever has been talked out of a fight does not start another over a rope."""
    return turn.reading.sense is SUBDUE and bool(BONDS.search(turn.reading.words.lower()))


def _glance_off(turn: Turn, foe: Foe) -> None:
    enemy = turn.enemy(foe)
    turn.rule("No roll: this foe cannot be hurt that way, as things stand.")
    turn.tell("impervious", words=enemy.impervious.render(turn), foe=turn.name(foe))
    if not enemy.impervious:
        weak_spot = [alias for alias in enemy.aliases if alias not in enemy.name.lower()]
        parts = [alias for alias in weak_spot if any(part in alias for part in WEAK_SPOTS)]
        turn.tell(
            "impervious.hint",
            *["spot"] * bool(parts),
            foe=turn.name(foe),
            spot=parts[0] if parts else "",
        )
    foes.notice(turn)
    moves.soft_move(turn, foe, "your attack could not hurt it")


def _finish(turn: Turn, victims: list[Foe], nonlethal: bool) -> None:
    turn.rule("No roll: a foe that cannot fight back is at your mercy.")
    for foe in victims:
        turn.tell("subdue" if nonlethal else "execute", foe=turn.name(foe))
        foes.take_out(turn, foe, Stance.SUBDUED if nonlethal else Stance.DEAD)


def _betray(turn: Turn) -> None:
    for foe in turn.place.foes:
        if foe.stance is Stance.CALM:
            foe.stance, foe.enraged = Stance.ALERT, True


WEAK_SPOTS = ("belly", "eye", "throat", "heart", "gap", "joint", "mouth", "wound", "core", "neck")
