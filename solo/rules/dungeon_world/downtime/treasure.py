"""The treasure table, rolled on a hoarder's damage die."""

from solo.engine.dice import D4, D6, Dice, Pool
from solo.engine.state import Foe
from solo.engine.turn import Turn
from solo.engine.world import World
from solo.gm import changes
from solo.rules.dungeon_world.character import gear, known
from solo.rules.dungeon_world.party import followers, hiring
from solo.rules.dungeon_world.powers import answers

MEMORABLE = 7
# By the roll: dice of coins and what each pip is worth, or else a stock item or a topic.
COINS = {
    1: ("2d8", 1), 3: ("4d10", 1), 7: ("d4", 100), 11: ("2d4", 100), 18: ("d10", 1000),
}  # fmt: skip
ITEMS = {
    2: "adventuring_gear", 4: "gem", 5: "lucky_charm", 8: "jewel", 9: "treasure_chest",
    10: "healing_potion", 12: "regalia", 13: "work_of_art", 14: "relic",
}  # fmt: skip
TOPICS = {6: "way", 15: "magic", 16: "hidden", 17: "portent"}
ROLL_AGAIN = (15, 16, 17)


def _key(world: World, foe: Foe) -> str:
    return f"looted:{world.state.scene}:{foe.enemy}"


def unlooted(world: World) -> list[Foe]:
    """Beaten foes with a hoard. Each sort has one between them."""
    if world.hostiles:
        return []
    return [
        foe
        for foe in world.place.foes
        if not foe.standing
        and world.enemy(foe).tags.any("hoarder", "treasure")
        and _key(world, foe) not in world.state.tally
    ]


def loot(turn: Turn, foe: Foe) -> None:
    enemy = turn.enemy(foe)
    turn.count(_key(turn, foe))
    sides = ((enemy.damage or D6).pools or D4.pools)[0].sides
    die = Dice((Pool(2, sides, "b") if "hoarder" in enemy.tags else Pool(1, sides),))
    die = sum((D4 for tag in ("lord", "ancient") if tag in enemy.tags), die)
    turn.tell("dw.treasure", foe=turn.name(foe))
    if _find(turn, die) in ROLL_AGAIN:
        _find(turn, die)
    if "far from home" in enemy.tags:
        changes.gain(turn, turn.new_gear(gear.stock_id(turn, "dungeon_rations")))


def _find(turn: Turn, die: Dice) -> int:
    rolled = turn.roll(die)
    result = min(rolled.total, 18)
    turn.changed("treasure", "treasure", result, f"treasure {rolled}")
    if result in COINS:
        dice, worth = COINS[result]
        coins = turn.roll(Dice.parse(dice)).total * worth
        shared = coins // 5 * bool(turn.hero.hold.get(hiring.SHARE) and followers.hirelings(turn))
        changes.pay(turn, shared - coins)
    elif result in ITEMS:
        changes.gain(turn, turn.new_gear(gear.stock_id(turn, ITEMS[result])))
    else:
        turn.tell("dw.treasure.papers")
        answers.reveal(turn, (TOPICS[result],))
    if result >= MEMORABLE:
        known.note_deed(turn, "treasure")
    return result
