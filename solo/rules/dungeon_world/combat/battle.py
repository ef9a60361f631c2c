"""The start and end of a fight, and what a victory counts for."""

from solo.engine.abilities import Cost, Span
from solo.engine.state import Foe
from solo.engine.terms import Stance
from solo.engine.turn import Turn
from solo.rules.dungeon_world.character import known
from solo.rules.dungeon_world.character.situations import nature, settled
from solo.rules.dungeon_world.party import followers, upkeep
from solo.rules.dungeon_world.powers import lasting, making

NOTABLE_HP = 10


def begin(turn: Turn) -> None:
    if "battle" not in turn.state.tally and turn.fighting:
        turn.count("battle")
        making.follow(turn, "battle")


def finish(turn: Turn) -> None:
    tally = turn.state.tally
    if tally.pop("battle", None) is None:
        return
    tally.pop("battle:reroll", None)
    turn.hero.hold.pop("defend", None)
    lasting.expire(turn, Span.BATTLE)
    for follower in followers.living(turn):
        follower.tested, follower.foe = True, None
        if follower.order != "back" and not follower.spell:
            follower.order = "aid"
        if not follower.health:
            follower.health = 1
            turn.tell("dw.follower.stirs", ally=followers.name(turn, follower))


def overcome(turn: Turn, foe: Foe) -> None:
    """Victories give no XP of themselves, but the session's end remembers them."""
    kind, first = nature(turn, foe), turn.state.defeated.get(foe.enemy) == 1
    spared = foe.stance in (Stance.CALM, Stance.SURRENDERED)
    helpless = "execute" in [event.cue.rule for event in turn.events if event.cue]
    notable = first and (foe.max_health >= NOTABLE_HP or not turn.species(foe).article)
    deeds = {
        "notable": notable,
        "defused": spared,
        "spared_beast": spared and "beast" in kind,
        "unnatural": "unnatural" in kind,
        "merciless": helpless and foe.stance is Stance.DEAD,
    }
    for deed, done in deeds.items():
        if done:
            known.note_deed(turn, deed)
    if turn.hero.followers:
        upkeep.satisfy(turn, Cost.VICTORY, *[Cost.GLORY] * notable, *[Cost.GOOD] * spared)
    if settled(turn) and "person" in kind and foe.stance is Stance.DEAD:
        turn.count(f"trouble:{turn.state.scene}")
