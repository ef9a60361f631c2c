"""Make Camp, Take Watch, Recover and Bolster."""

from solo.engine.abilities import Figure, Span
from solo.engine.dice import Dice
from solo.engine.effects import Placement
from solo.engine.state import Foe
from solo.engine.terms import CLOSE, DAY, HOUR, NEAR, Outcome, Range
from solo.engine.turn import Turn
from solo.engine.world import World
from solo.gm import changes, foes, fronts, moves
from solo.rules.dungeon_world.character import advancement, gear, known, mods, situations
from solo.rules.dungeon_world.party import assistance, followers, upkeep
from solo.rules.dungeon_world.powers import lasting, making, spellbook, steps
from solo.rules.dungeon_world.rolls import roll
from solo.rules.dungeon_world.table import choose, refuse, said

NIGHT = 8 * HOUR
BOLSTERING = {"week": (7, 1), "month": (30, 3)}  # days, and the preparation they give


def rest(turn: Turn) -> int:
    """Returns how many minutes it takes."""
    days = turn.reading.minutes // DAY
    safe = situations.safe(turn)
    if safe and days:
        _recover(turn, days)
    elif not safe and _take_watch(turn):
        return 2 * HOUR
    else:
        _make_camp(turn, safe)
    turn.count("camps")
    turn.hero.hold.pop("staunched", None)
    turn.hero.forward = [edge for edge in turn.hero.forward if edge.amount > 0]
    lasting.expire(turn, Span.REST)
    upkeep.reckon(turn)
    if advancement.session_is_over(turn):
        advancement.end_of_session(turn)
    levelled = advancement.level_up(turn)
    if spellbook.caster(turn):
        spellbook.prepare(turn, afresh=levelled)
    making.follow(turn, "make_camp")
    return days * DAY if safe and days else NIGHT


def needs_food(world: World) -> bool:
    return not known.rank(world, "sustained") and not known.picked(world, "tireless")


def eat(turn: Turn, meals: int) -> int:
    """Mark off rations, and return how many meals were missed."""
    while meals > 0 and (rations := gear.rations(turn)):
        eaten = min(meals, max(1, rations[0].uses))
        rations[0].uses -= eaten - 1
        changes.spend_use(turn, rations[0])
        meals -= eaten
    return max(0, meals)


def _make_camp(turn: Turn, safe: bool) -> None:
    forages = known.rank(turn, "forager") and not situations.outdoors(turn)
    hungry = needs_food(turn) and not safe and not forages
    fed = not hungry or bool(gear.rations(turn))
    turn.tell("camp", "hungry" if not fed else "fed" if hungry else "foraged")
    if not fed:
        return
    eat(turn, int(hungry))
    # Only what names Make Camp helps here: a gift for healing spells does not.
    boosts = mods.applying(turn, Figure.HEALING, situations.Moment("make_camp"))
    extra = sum((mods.dice_of(mod) for _, mod in boosts if mod.on), Dice())
    extra += Dice(bonus=followers.skill(turn, "priest"))
    hero = turn.hero
    if hero.health < hero.max_health:
        rolled = turn.roll(extra + Dice(bonus=(hero.max_health + 1) // 2))
        changes.heal(turn, rolled.total, str(rolled) if rolled.faces else "")
    for follower in followers.living(turn):
        follower.worn = 0
        if follower.health < follower.max_health:
            followers.heal(turn, follower, (follower.max_health + 1) // 2 + extra.bonus)


def _prowlers(turn: Turn) -> list[Foe]:
    """Whatever comes in the night: the author's prowlers once, or a roused neighbour."""
    if turn.scene.prowlers and not turn.count(f"prowled:{turn.state.scene}"):
        placed = [Placement(enemy, range=Range(NEAR)) for enemy in turn.scene.prowlers]
        return [foe for each in placed for foe in turn.muster(turn.place, each)]
    for _, place, foe in foes.reinforcements(turn, roused_only=True)[:1]:
        foes.bring(turn, place, foe, NEAR)
        return [foe]
    return []


def _take_watch(turn: Turn) -> bool:
    """Whether something broke the night's rest."""
    if not (band := _prowlers(turn)):
        return False
    turn.surprised = True
    turn.tell("dw.watch.begins")
    if known.rank(turn, "alarm"):
        turn.rule("No roll: your magic woke you in good time.")
        outcome = Outcome.SUCCESS
    else:
        outcome = roll(turn, "take_watch", "wis", None, assistance.bonuses(turn, "take_watch"))
    if outcome is Outcome.FAILURE and known.rank(turn, "never_surprised"):
        outcome = Outcome.PARTIAL
    turn.tell("dw.watch", outcome, foe=foes.group_name(turn, band))
    if outcome is Outcome.SUCCESS:
        changes.take_forward(turn, "ready", 1)
    elif outcome is Outcome.FAILURE:
        for foe in band:
            foe.yards = CLOSE
        moves.answer_miss(turn, band[0])
    return True


def _recover(turn: Turn, days: int) -> None:
    hero = turn.hero
    turn.tell("dw.recover")
    if hero.health < hero.max_health:
        changes.heal(turn, hero.max_health)
    healer = "healer" in turn.scene.tags or followers.skill(turn, "priest")
    for _ in range(min(days // (2 if healer else 3), len(hero.debilities))):
        labels = {name: turn.rules.debility(name) for name in hero.debilities}
        steps.cure(turn, choose(turn.ask, "Which debility mends?", labels))
    for follower in followers.living(turn):
        follower.health, follower.worn = follower.max_health, 0


def days_to_recover(turn: Turn) -> int:
    """None where it is not safe, so that the rest is only a night's camp."""
    if not situations.safe(turn):
        return 0
    healer = "healer" in turn.scene.tags or followers.skill(turn, "priest")
    return max(1, len(turn.hero.debilities) * (2 if healer else 3))


def bolster(turn: Turn) -> None:
    if turn.hostiles or not situations.safe(turn):
        raise refuse("Weeks of study or practice need a safe place.")
    labels = {"week": "A week: 1 preparation", "month": "A month: 3 preparation"}
    named = {span: label for span, label in labels.items() if said(turn, span)}
    days, gained = BOLSTERING[choose(turn.ask, "For how long?", named or labels, optional=True)]
    hold = turn.hero.hold
    hold["preparation"] = min(3, hold.get("preparation", 0) + gained)
    turn.tell("dw.bolster")
    turn.changed("hold", "preparation", gained, f"{hold['preparation']} preparation")
    fronts.pass_time(turn, days * DAY)
