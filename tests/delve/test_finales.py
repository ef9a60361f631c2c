"""The last fight: the foe opens it, the edge turns it, and the hero has to finish it."""

import pytest

from solo.acts.stunts import SEVERITY
from solo.delve import open_delve
from solo.delve.draft import key
from solo.delve.notation import id_of, words
from tests.delve.drafts import THEMES, draft_with
from tests.delve.test_playing import each, overcome, villains, visit

pleas = each((v for t in THEMES for v in t.villains if v.edge.plea), lambda v: id_of(v.name))


def walk_in(delve, villain):
    """Into the lair by its door, with the edge."""
    draft = draft_with(villain)
    player = delve(draft.seed)
    visit(player, draft.side)
    player.say(words(draft.side.rifle)[0])
    visit(player, draft.theme.gate)
    player.state.flags["lair_unlocked"] = 1
    player.say(draft.link_to(draft.theme.lair).direction)
    return player


def turn_the_fight(delve, villain):
    player = walk_in(delve, villain)
    player.say(words(villain.edge.say)[0])
    return player


@villains
def test_the_final_foe_moves_first(delve, part):
    player = walk_in(delve, part)
    assert player.state.threat.foe == id_of(part.name)
    assert any(move.warn in player.reply.text for move in (part.blow, part.taunt, part.power))


@villains
def test_the_edge_is_answered_and_changes_how_the_foe_fights_and_talks(delve, part):
    player, edge = turn_the_fight(delve, part), part.edge
    assert all(text in player.reply.text for text in (edge.works, edge.reply, edge.throes.warn))
    assert edge.retort in player.say('"Lovely weather for turnips this year, I hear."').text
    overcome(player)
    assert f"{part.last_words} {part.fallen}" in player.reply.text


@pleas
@pytest.mark.parametrize("rolls", [[(6, 6)], [(3, 4), (3, 4)], [(1, 1), (6, 6)]], ids=str)
def test_a_plea_takes_one_good_answer_or_two_halting_ones(delve, part, rolls):
    player, plea = turn_the_fight(delve, part), part.edge.plea
    for dice in rolls:
        assert player.foe(id_of(part.name)).hostile
        player.script(*dice)
        told = player.say(words(plea.say)[0]).text
    assert plea.persuades in told
    assert part.fallen in told
    assert part.last_words not in told
    assert not player.foe(id_of(part.name)).hostile


@pleas
def test_a_failed_plea_is_paid_for(delve, part):
    player = turn_the_fight(delve, part)
    player.script(1, 1)
    told = player.say(words(part.edge.plea.say)[0]).text
    assert part.edge.plea.rebuffs in told
    assert part.edge.throes.text in told


@villains
@pytest.mark.parametrize("hero", ["bard", "cleric", "thief"])
def test_no_scenery_fells_the_final_foe_at_one_go(part, hero):
    draft = draft_with(part)
    scenario = open_delve(draft.seed, hero).scenario
    things = scenario.scenes[key(draft.theme.lair)].things.values()
    worst = max(dice.most for tag, dice in SEVERITY.items() if any(tag in t.tags for t in things))
    assert worst < scenario.enemies[id_of(part.name)].hp
