"""Foes answer what they are asked, as far as they know it."""

import pytest

from solo.delve import open_delve, tables
from solo.delve.draft import key
from solo.delve.notation import id_of, the
from solo.engine.terms import Stance
from tests.delve.drafts import THEMES, draft_with, drafts

themes = pytest.mark.parametrize("theme", THEMES, ids=lambda theme: theme.title)


def posts(draft, enemy):
    scenes = open_delve(draft.seed, "fighter").scenario.scenes
    return [id for id, scene in scenes.items() if any(e.enemy == enemy for e in scene.enemies)]


@themes
def test_every_named_foe_has_an_answer_on_the_usual_subjects(theme):
    assert {"key", "villain", "self", "way", "errand", "place"} <= set(theme.keeper.answers)
    kinds = {goal.__struct_config__.tag for goal in theme.goals} - {"slay"}
    for villain in theme.villains:
        assert {"key", "self", "stop", "place", "edge"} <= set(villain.answers)
        assert set(villain.withholds) == kinds


@themes
def test_the_final_foe_answers_in_a_fight(delve, theme):
    villain = theme.villains[0]
    player = delve(draft_with(villain).seed, scene=key(theme.lair))
    assert villain.answers["stop"] in player.say("What would it take for you to stop?").text


def test_a_question_on_a_foes_topic_needs_no_name_to_reach_it(delve):
    barrow = tables.theme("barrow")
    draft = draft_with(barrow.gate)
    player = delve(draft.seed, scene=posts(draft, id_of(barrow.keeper.name))[0])
    assert "not at present in the room" in player.say("Where has the groom got to?").text


def test_asking_for_the_captive_is_not_an_attempt_to_free_them(delve):
    rescue = next(g for g in tables.theme("bank").goals if isinstance(g, tables.Rescue))
    draft = draft_with(rescue)
    player = delve(draft.seed, scene=key(draft.theme.lair))
    assert draft.villain.withholds["rescue"] in player.say("Release Mrs Tibb!").text


@pytest.mark.parametrize("stance", [Stance.CALM, Stance.SURRENDERED])
def test_the_rank_and_file_repeat_hearsay_and_only_the_beaten_tell_a_secret(delve, stance):
    gaffer = tables.theme("mine").villains[0]
    draft = next(d for d in drafts() if d.villain is gaffer and posts(d, "goblin"))
    player = delve(draft.seed, scene=posts(draft, "goblin")[0])
    for foe in player.game.world.place.foes:
        foe.stance = stance
    assert the(draft.theme.keeper.name) in player.say("Who has the key?").text
    player.say("Does the Gaffer have a weakness?")
    assert ("edge" in player.state.clues) == (stance is Stance.SURRENDERED)


def test_a_beaten_keeper_gives_the_way_to_the_room_in_its_confession(delve):
    places = ((d, posts(d, id_of(d.theme.keeper.name))[0]) for d in drafts())
    draft, post = next((d, post) for d, post in places if post != key(d.side))
    player = delve(draft.seed, scene=post)
    for foe in player.game.world.place.foes:
        foe.stance = Stance.CALM
    player.state.defeated[id_of(draft.theme.keeper.name)] = 1
    assert the(draft.side.way) in player.say(f"Which way is {the(draft.side.title)}?").text
