"""End of Session and Level Up."""

from solo.engine.abilities import Cost
from solo.engine.turn import Turn
from solo.engine.world import World
from solo.gm import changes
from solo.rules.dungeon_world import sheet
from solo.rules.dungeon_world.character import known, learning
from solo.rules.dungeon_world.party import followers, upkeep
from solo.rules.dungeon_world.powers import spellbook
from solo.rules.dungeon_world.table import choose, first_option, title

# A session is measured in new ground, so that ending one after another earns nothing.
SESSION_SCENES = 3
DEEDS = (
    "aided", "deceived", "defused", "divined", "freed", "healed", "learned", "merciless",
    "notable", "protected", "reckless", "smote", "spared_beast", "spurred", "terrified",
    "treasure", "unnatural", "unseen", "wrecked",
)  # fmt: skip
_STAT_NAMES = {
    name[:3]: (name,)
    for name in ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
}


def _explored(world: World) -> int:
    return sum([place.visited for place in world.state.places.values()])


def session_is_over(world: World) -> bool:
    return _explored(world) - world.state.tally.get("session:scenes", 0) >= SESSION_SCENES


def end_of_session(turn: Turn) -> None:
    hero, state = turn.hero, turn.state
    alignment = known.class_of(turn).alignments.get(hero.alignment or "")
    learned = "learned" in hero.deeds or len(state.clues) > state.tally.get("session:clues", 0)
    earned = {
        "You learned something new about the world.": learned,
        "You overcame a notable foe.": "notable" in hero.deeds,
        "You looted a memorable treasure.": "treasure" in hero.deeds,
        f"You lived up to your alignment: {hero.alignment}.": bool(
            alignment and alignment.deed in hero.deeds
        ),
    }
    for follower in followers.hirelings(turn):
        old = follower.bonds[-1:]
        if old and follower.tested and (bond := followers.write_bond(turn, follower)):
            follower.tested = False
            follower.loyalty = min(upkeep.MOST_LOYALTY, follower.loyalty + 1)
            earned[f'A bond is resolved, and a new one written: "{bond}"'] = True
            break
    if reasons := [reason for reason, done in earned.items() if done]:
        turn.tell("dw.answer", words=" ".join(["Time to take stock (End of Session).", *reasons]))
        changes.gain_xp(turn, len(reasons))
    if hero.followers:
        upkeep.satisfy(turn, *[Cost.KNOWLEDGE] * learned, *[Cost.GOOD] * any(state.goals.values()))
        upkeep.fall_due(turn)
    hero.deeds.clear()
    state.tally["session:scenes"], state.tally["session:clues"] = _explored(turn), len(state.clues)


def can_level(world: World) -> bool:
    return world.hero.xp >= sheet.next_level(world.hero) and world.hero.level < sheet.TOP_LEVEL


def level_up(turn: Turn) -> bool:
    """Take every level that the hero has the XP for, and say whether there was one."""
    hero, before = turn.hero, turn.hero.level
    while can_level(turn):
        hero.xp -= sheet.next_level(hero)
        hero.level += 1
        turn.tell("dw.level_up")
        turn.changed("level", "level", 1, f"level {hero.level}")
        _new_move(turn)
        learning.add_spell(turn, turn.ask)
        _raise_stat(turn)
    return hero.level > before


def _new_move(turn: Turn) -> None:
    ids = learning.open_moves(turn, known.class_of(turn).advanced, turn.hero.level)
    if not ids:
        return
    id = choose(turn.ask, "Which move do you learn?", {id: learning.label(turn, id) for id in ids})
    was_caster = spellbook.caster(turn) is not None
    for item in learning.learn(turn, id, turn.ask):
        changes.gain(turn, turn.new_gear(item))
    turn.changed("move", id, 1, f"+ {title(turn.scenario.moves[id].name)}")
    if spellbook.caster(turn) and not was_caster:
        # The level itself adds one more.
        for _ in range(learning.FIRST_SPELLS - 1):
            learning.add_spell(turn, turn.ask)
        spellbook.ready(turn, spellbook.choose_spells(turn, first_option))


def _raise_stat(turn: Turn) -> None:
    hero = turn.hero
    stats = sorted(sheet.STATS, key=lambda stat: -hero.stats[stat])
    labels = {
        stat: f"{stat.upper()} {score} to {score + 1}"
        + ", a better modifier" * (sheet.modifier(score + 1) > sheet.modifier(score))
        for stat in stats
        if (score := hero.stats[stat]) < sheet.BEST_SCORE
    }
    if labels:
        stat = choose(turn.ask, "Which stat goes up?", labels, words=_STAT_NAMES)
        hero.stats[stat] += 1
        hero.max_health += stat == "con"
        hero.health += stat == "con"
        turn.changed("stat", stat, 1, f"{stat.upper()} {hero.stats[stat]}")
