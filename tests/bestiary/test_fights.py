"""Every stock monster's moves do something, and every monster can be fought."""

import msgspec
import pytest

from solo.acts import dispatch
from solo.engine.events import GmMove
from solo.engine.reading import Action, Reading, Sense
from solo.engine.terms import Deed
from solo.engine.turn import Refusal
from solo.gm import moves, repertoire
from tests.bestiary.book import FIGURES, meeting, monster, turn_of
from tests.support import dungeon

ATTACK = Reading(Action.MELEE, Sense.STRIKE)
WAIT = Reading(Action.WAIT, Sense.WAIT)
every_monster = pytest.mark.parametrize("id", FIGURES)


def mid_fight(id):
    """Both sides are hurt, and the hero has no armor to hide a small blow."""
    state = meeting(id)
    state.hero.health, state.hero.max_health = 500, 1000
    state.hero.gear = [gear for gear in state.hero.gear if gear.id != "chainmail"]
    state.hero.wielding = "warhammer"
    turn = turn_of(state)
    turn.foe(id).health -= 1
    turn.place_of("yard")
    return state


def substance(state):
    """The state without its prose, random streams and the GM's bookkeeping."""
    return msgspec.to_builtins((state.hero, state.places, state.minutes, state.alarm))


@every_monster
def test_every_move_changes_the_state(id):
    for authored in monster(id).moves:
        if authored.do is Deed.ANYTHING:
            continue
        # A bargain has two answers, and each must matter.
        for choice in (0, -1):
            state = mid_fight(id)
            turn = turn_of(state, choice=choice)
            on_offer = repertoire.foe_moves(turn, turn.foe(id))
            (move,) = [move for move in on_offer if move.authored is authored]
            state.threat = turn.standing_threat = move.threat
            state.scripted[:] = [4, 4]
            before = substance(state)
            moves.close_threat(turn)
            assert substance(state) != before, authored.text.source
            landed = next(event for event in turn.events if isinstance(event, GmMove))
            assert landed.cue.words == authored.text.source


@every_monster
def test_a_seeded_fight_plays_out(id):
    state = meeting(id, seed=len(id))
    state.hero.health = state.hero.max_health = 200
    gm_moves = 0
    for reading in [WAIT, WAIT, *[ATTACK] * 10]:
        # The last option refuses any bargain, so the fight goes on.
        turn = turn_of(state.copy(), reading, choice=-1)
        try:
            dispatch.take_turn(turn)
        except Refusal:
            continue
        state, gm_moves = turn.state, gm_moves + len(turn.gm_moves)
    assert state.turn > 2 and gm_moves


def test_naming_a_monster_is_enough_to_fight_it(start):
    player = start(dungeon({"enemies": ["ankheg"]}))
    assert monster("ankheg").text.source in player.say("examine the ankheg").text
    player.script(6, 6, 8)
    assert player.say("attack the ankheg", "safe").state.foes == {"ankheg": 5}


def test_nothing_hurts_the_tarrasque(start):
    player = start(dungeon({"enemies": ["the_tarrasque"]}))
    reply = player.say("attack the tarrasque")
    assert monster("the_tarrasque").impervious.source in reply.text
    assert reply.state.foes == {"the_tarrasque": monster("the_tarrasque").hp}
