"""Shots and throws: a Dexterity saving roll, at a level set by range, movement and size."""

from msgspec import Struct
from msgspec.structs import replace

from solo.acts import stunts
from solo.acts.targets import named_foes
from solo.engine.dice import D6, Dice, Rolled
from solo.engine.events import Damage, Modifier, cue
from solo.engine.reading import Action, Manner, Sense
from solo.engine.ruleset import Attack
from solo.engine.state import Foe, Gear
from solo.engine.tags import NO_TAGS, Tags
from solo.engine.terms import Outcome
from solo.engine.turn import Refusal, Turn
from solo.engine.world import World
from solo.gm import blows, changes, foes, moves
from solo.rules.mspe import growth, guns, harm, marksmen, relevance, saving_rolls, sheet
from solo.rules.mspe.fighter import Fighter
from solo.rules.mspe.sheet import figure


class Shot(Struct, frozen=True):
    """One roll's worth of fire at one target."""

    shooter: Fighter
    weapon: Gear | None
    yards: int
    # Which of the figures for movement and size apply.
    factors: dict[str, bool]
    burst: bool = False
    aimed: bool = False

    @property
    def tags(self) -> Tags:
        return self.shooter.world.item(self.weapon).tags if self.weapon else NO_TAGS

    @property
    def gun(self) -> Gear | None:
        return self.weapon if guns.is_gun(self.shooter.world, self.weapon) else None

    @property
    def level(self) -> int:
        scenario = self.shooter.world.scenario
        scope = figure(scenario, "scope_factor") if self.aimed and "scope" in self.tags else 1
        bands = sum(self.yards > scope * figure(scenario, f"level_{n}_yards") for n in (1, 2))
        added = sum(figure(scenario, name) for name, holds in self.factors.items() if holds)
        return max(1, 1 + bands + added)

    @property
    def skills(self) -> list[str | None]:
        occasions = {
            "aimed": self.aimed,
            "burst": self.burst,
            "explosive": "explosive" in self.tags,
            "on_the_run": self.factors["shooter_moving"],
        }
        own = self.shooter.world.item(self.gun).skill if self.gun else "throwing"
        return [own, *relevance.serving([name for name, holds in occasions.items() if holds])]

    @property
    def spent(self) -> bool:
        """Whether this is a charge of shot that has scattered too far to do much."""
        reach = figure(self.shooter.world.scenario, "spread_yards")
        return "spread" in self.tags and self.yards > reach


def why_not_shoot(world: World, weapon: Gear | None, foe: Foe) -> Refusal | None:
    if weapon and guns.is_gun(world, weapon):
        if guns.usable(world, weapon):
            return None
        return Refusal("jammed" if weapon.jammed else "unloaded", item=world.name(weapon))
    if foe.yards > figure(world.scenario, "throw_yards"):
        return Refusal("out_of_range", foe=world.name(foe))
    explosive = weapon and "explosive" in world.item(weapon).tags
    if explosive and foe.yards <= figure(world.scenario, "blast_yards"):
        return Refusal("too_close_to_throw", foe=world.name(foe))
    return None


def _fire(turn: Turn, shot: Shot, extras: list[Modifier], lesson: str = "") -> int:
    """Roll, spend the rounds, and return how many of them hit."""
    shooter, gun = shot.shooter, shot.gun
    modifiers = [shooter.stat("dex"), *shooter.skill(*shot.skills), *extras]
    if "spread" in shot.tags and not shot.spent:
        modifiers.append(Modifier("spread", figure(turn.scenario, "edge")))
    by = turn.name(shooter.foe).the if shooter.foe else None
    rolled = saving_rolls.roll(turn, "ranged", modifiers, shot.level, by)
    rounds = figure(turn.scenario, "burst_rounds") if shot.burst else 1
    if gun:
        if turn.item(gun).shots:
            rounds = min(rounds, gun.uses)
            gun.uses -= rounds
        gun.jammed = sum(rolled.dice) < saving_rolls.FLOOR
    if lesson:
        growth.learn(turn, lesson, rolled, shot.level)
    if rolled.outcome is not Outcome.SUCCESS:
        return 0
    margin = rolled.total - (rolled.target or 0)
    return min(rounds, 1 + margin // figure(turn.scenario, "burst_margin"))


def _roll_damage(turn: Turn, shot: Shot) -> Rolled:
    dice = (turn.item(shot.weapon).damage if shot.weapon else None) or D6
    adds = sheet.missile_adds(shot.shooter.stats) + shot.aimed * figure(turn.scenario, "aim_damage")
    return turn.roll(dice + Dice(bonus=adds))


def _harm(shot: Shot, rolled: Rolled, target: Fighter) -> tuple[int, list[int], str]:
    amount, working = rolled.total, str(rolled)
    if shot.spent:
        amount, working = amount // 2, f"half of {working}"
    amount, working = harm.less_armor(amount, working, target.armor(hand_to_hand=False), shot.tags)
    return amount, rolled.faces, working


def hero_shoots(turn: Turn, attack: Attack) -> None:
    weapon, (targets, burst) = attack.weapon, _targets(turn, attack)
    if weapon and burst:
        crowd = "several" if targets[1:] else "one"
        turn.tell("burst", crowd, item=turn.name(weapon), foe=foes.group_name(turn, targets))
    sweep = figure(turn.scenario, "burst_sweep") * (len(targets) - 1)
    for foe in targets:
        if foe.standing and not why_not_shoot(turn, weapon, foe):
            shot = Shot(
                Fighter.hero(turn),
                weapon,
                foe.yards,
                _factors(turn, foe),
                burst,
                guns.aimed_at(turn, foe),
            )
            _shoot_at(turn, attack, foe, shot, [Modifier("sweep", -sweep)] * bool(sweep))
    if weapon and "explosive" in turn.item(weapon).tags:
        changes.lose(turn, weapon)
    elif weapon and not guns.is_gun(turn, weapon):
        changes.let_fall(turn, weapon)


def _targets(turn: Turn, attack: Attack) -> tuple[list[Foe], bool]:
    """Whom the hero fires at, and whether it is a burst. Naming several targets asks for one."""
    first = attack.foes[0]
    others = [
        foe
        for foe in named_foes(turn)
        if foe is not first and foe.hostile and not foes.impervious(turn, foe)
    ]
    wanted = bool(others) or Manner.BURST in turn.reading.manner
    if not (wanted and attack.weapon and guns.is_gun(turn, attack.weapon)):
        return [first], False
    if "automatic" not in turn.item(attack.weapon).tags:
        turn.note(f"(Your {turn.name(attack.weapon).text} fires one shot a round.)")
        return [first], False
    return [first, *others][: figure(turn.scenario, "burst_targets")], True


def _factors(turn: Turn, foe: Foe) -> dict[str, bool]:
    tags = turn.enemy(foe).tags
    return {
        "shooter_moving": Manner.MOVING in turn.reading.manner,
        "target_moving": foe.moving,
        "target_dodging": "dodging" in tags and foe.able,
        "target_small": "small" in tags or (foe.cover and not foes.close(foe)),
        "target_tiny": "tiny" in tags or turn.reading.sense is Sense.DISARM,
        "target_huge": "huge" in tags,
    }


def _shoot_at(turn: Turn, attack: Attack, foe: Foe, shot: Shot, extras: list[Modifier]) -> None:
    weapon = shot.weapon
    edges = saving_rolls.edges(turn, foe, physical=True, shot=True)
    hits = _fire(turn, shot, edges + extras, lesson=f"{turn.state.scene}:shot:{foe.id}")
    if hits and foe.hostile:
        growth.practise(turn, shot.skills)
    if weapon and "explosive" in shot.tags:
        turn.tell("blast" if hits else "blast.wide", item=turn.name(weapon))
        if hits:
            _blast(turn, shot)
    elif hits and turn.reading.sense is Sense.DISARM:
        stunts.knock_away(turn, foe, "trick_shot")
    elif hits:
        _hit(turn, attack, foe, shot, hits)
    elif weapon and weapon.jammed:
        turn.tell("jam", item=turn.name(weapon))
        turn.changed("item", weapon.id, 0, f"{turn.name(weapon).text} jammed")
    else:
        turn.tell("miss.ranged", "shot" if shot.gun else "thrown", foe=turn.name(foe))


def _hit(turn: Turn, attack: Attack, foe: Foe, shot: Shot, hits: int) -> None:
    bruising = not (shot.weapon and turn.item(shot.weapon).damage) or "stun" in shot.tags
    for number in range(hits):
        if not foe.standing:
            return
        amount, dice, working = _harm(shot, _roll_damage(turn, shot), Fighter.of(turn, foe))
        words = blows.portray(turn, replace(attack, nonlethal=bruising), foe, amount)
        if number and amount < foe.health:
            words = cue("burst.again", foe=turn.name(foe))
        harm.wound_foe(
            turn, foe, Damage(foe.id, amount, dice, working, cue=words), bruising=bruising
        )


def _blast(turn: Turn, shot: Shot) -> None:
    rolled, reach = _roll_damage(turn, shot), figure(turn.scenario, "blast_yards")
    for foe in turn.place.foes:
        if foe.standing and abs(foe.yards - shot.yards) <= reach and not foes.impervious(turn, foe):
            amount, dice, working = _harm(shot, rolled, Fighter.of(turn, foe))
            words = cue("harmed", blows.severity(foe, amount), foe=turn.name(foe))
            damage = Damage(foe.id, amount, dice, working, cue=words)
            harm.wound_foe(turn, foe, damage, bruising="stun" in shot.tags)


def foe_shoots(turn: Turn, foe: Foe, gun: Gear) -> None:
    reading, name = turn.reading, turn.name(foe)
    covered = turn.hero.cover is not None and not foes.close(foe)
    factors = {
        "shooter_moving": foe.moving,
        "target_moving": reading.action in (Action.GO, Action.FLEE)
        or Manner.MOVING in reading.manner,
        "target_dodging": turn.evaded or reading.sense is Sense.DODGE,
        "target_small": covered,
    }
    burst = "trigger happy" in turn.enemy(foe).tags and "automatic" in turn.item(gun).tags
    aimed = marksmen.end_aim(turn, foe)
    shot = Shot(Fighter.of(turn, foe), gun, foe.yards, factors, burst, aimed)
    steadied = Modifier(
        saving_rolls.AIM, figure(turn.scenario, "aim_edge") * figure(turn.scenario, "edge")
    )
    if burst:
        turn.tell("foe_bursts", foe=name)
    if hits := _fire(turn, shot, [steadied] * aimed):
        moves.press_advantage(turn, foe, "shooting")
    else:
        turn.tell("foe_jams" if gun.jammed else "foe_misses", *["covered"] * covered, foe=name)
    for _ in range(hits):
        if not turn.blacked_out:
            wound = _harm(shot, _roll_damage(turn, shot), Fighter.hero(turn))
            harm.wound_hero(turn, *wound, bruising="stun" in shot.tags)
    if not turn.blacked_out and not guns.foe_gun(turn, foe):
        turn.tell("foe_out_of_ammo", foe=name)
