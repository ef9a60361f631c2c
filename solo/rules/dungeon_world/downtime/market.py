"""Prices, and Supply's roll for goods that are hard to come by."""

from solo.acts import belongings
from solo.engine.definitions import Item
from solo.engine.terms import DAY, Outcome
from solo.engine.turn import Turn
from solo.engine.world import World
from solo.gm import changes, fronts
from solo.rules.dungeon_world.character import gear
from solo.rules.dungeon_world.combat.poisons import POISONS
from solo.rules.dungeon_world.party import followers
from solo.rules.dungeon_world.rolls import last_total, roll
from solo.rules.dungeon_world.table import agrees, choose, refuse, said


def price(world: World, item: Item) -> int | None:
    if item.price is None:
        return None
    haggled = world.hero.stats["cha"] * ("haggled" in item.tags)
    return max(min(1, item.price), item.price - haggled - followers.skill(world, "minstrel"))


def _named(turn: Turn, ids: list[str]) -> list[str]:
    items = turn.scenario.items
    return [id for id in ids if said(turn, items[id].name, *items[id].aliases)]


def supply(turn: Turn, asked_for: bool = False) -> bool:
    """Seek one of the scene's rare goods, if that is what the line wants."""
    rare = list(turn.scene.rare)
    wanted = _named(turn, rare) or rare * asked_for
    if not wanted or turn.hostiles or turn.reading.named in turn.scene.sells:
        if asked_for:
            raise refuse("There is nothing out of the ordinary to be had here.")
        return False
    id = _pick(turn, wanted)
    fair, key = price(turn, turn.scenario.items[id]) or 0, f"sought:{turn.state.scene}:{id}"
    if turn.hero.coins < fair:
        raise refuse(f"It would take {fair} coins at the least, which is more than you have.")
    today = turn.state.minutes // DAY + 1
    if turn.state.tally.get(key) == today:
        raise refuse("You have asked everyone who might have one. Try tomorrow.")
    outcome = roll(turn, "supply", "cha")
    turn.state.tally[key] = today
    fronts.pass_time(turn, 60)
    turn.tell("dw.supply", outcome, item=turn.name(turn.scenario.items[id]))
    if outcome is not Outcome.FAILURE:
        _close_the_deal(turn, id, fair, dear=outcome is Outcome.PARTIAL)
    return True


def _pick(turn: Turn, ids: list[str]) -> str:
    items = turn.scenario.items
    labels = {id: f"{items[id].name}, about {price(turn, items[id]) or 0} coins" for id in ids}
    return choose(turn.ask, "What are you after?", labels)


def _close_the_deal(turn: Turn, id: str, fair: int, dear: bool) -> None:
    cost = fair + (fair + 1) // 2 * dear
    if turn.hero.coins < cost:
        turn.note(f"They want {cost} coins, which is more than you have.")
    elif not dear or agrees(turn, f"They want {cost} coins.", "Pay it", "Walk away"):
        changes.pay(turn, cost)
        belongings.acquire(turn, turn.new_gear(id))


def black_market(turn: Turn) -> None:
    """The thief's Connections, once their roll has been made."""
    goods = [*turn.scene.rare, *(gear.stock_id(turn, id) for id in (*POISONS, "healing_potion"))]
    id = _pick(turn, _named(turn, goods) or goods)
    fair = price(turn, turn.scenario.items[id]) or 0
    _close_the_deal(turn, id, fair, dear=last_total(turn) < 10)
