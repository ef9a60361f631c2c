"""Loot, hazards and offers, played in words."""

import pytest

from solo.delve import goals, open_delve, tables
from solo.delve.draft import key
from solo.delve.notation import id_of, the, words
from solo.delve.tables import Rescue, Trap
from solo.rules.dungeon_world.character.situations import _has_stone
from tests.delve.drafts import THEMES, draft_with, drafts
from tests.delve.test_descriptions import scenes
from tests.delve.test_playing import SIXES, carries, themes, villains, visit

ROOMS = [r for t in THEMES for r in (t.entrance, *t.chambers, *t.traps, t.gate, t.lair, t.vault)]


def props(kind):
    found = [(room, prop) for room in ROOMS for prop in getattr(room, kind)]
    return pytest.mark.parametrize(("room", "prop"), found, ids=[id_of(p.name) for _, p in found])


def is_described_afresh(player, prop):
    seen = player.say("look").text
    return not any(before in seen for before in prop.changes)


@props("loot")
def test_loot_can_be_taken_once(delve, room, prop):
    player, line = delve(draft_with(room).seed), f"I grab {the(prop.name)}"
    visit(player, room)
    if isinstance(room, Trap):
        assert prop.taken not in player.say(line).text
        player.say("check for traps")
    coins = player.hero.coins
    assert prop.taken in player.say(line).text
    assert prop.taken not in player.say(line).text
    assert player.hero.coins == coins + prop.coins
    assert prop.coins or carries(player, prop.name)
    assert all(before in room.text + getattr(room, "after", "") for before in prop.changes)
    assert is_described_afresh(player, prop)


@props("hazards")
def test_a_hazard_hurts_every_foe_once(delve, room, prop):
    seed = next(
        draft.seed
        for draft in drafts()
        if key(room) in draft.rooms
        and open_delve(draft.seed, "fighter").scenario.scenes[key(room)].enemies
    )
    for line in words(prop.say):
        player = delve(seed)
        visit(player, room, foes=True)
        player.script(6, 6, 1, 1)
        assert prop.works in player.say(line).text, line
        assert all(foe.health < foe.max_health for foe in player.game.world.place.foes)
    player.script(*SIXES)
    assert prop.works not in player.say(line).text
    assert prop.spent in player.say(f"examine {the(prop.name)}").text
    assert all(before in room.text for before in prop.changes)
    assert is_described_afresh(player, prop)


@themes
def test_a_hazard_alone_never_fells_the_final_foe(delve, part):
    draft = draft_with(part.lair)
    for hero in ("bard", "cleric", "fighter"):
        player = delve(draft.seed, hero)
        visit(player, part.lair, foes=True)
        player.script(6, 6, 4)
        assert part.lair.hazards[0].works in player.say(words(part.lair.hazards[0].say)[0]).text
        assert player.foe(id_of(draft.villain.name)).health > 0


def armed_in_the_lair(delve, draft):
    player = delve(draft.seed)
    visit(player, draft.side)
    player.say(f"search {the(draft.side.cache)}")
    visit(player, draft.theme.lair, foes=True)
    return player


@villains
def test_an_offer_of_the_edge_is_its_use_and_a_question_is_not(delve, part):
    draft = next(d for d in drafts() if d.villain is part and goals.subject(d)[0])
    it, prize = the(words(part.edge.name)[1]), the(goals.subject(draft)[0])
    for line, used in (
        (f"I offer {it} in return for {prize}", True),
        (f'"You can have {it} if you stop."', True),
        (f'"What do you know about {it}?"', False),
    ):
        player = armed_in_the_lair(delve, draft)
        player.script(6, 6)
        assert (part.edge.works in player.say(line).text) == used, line


@villains
def test_the_edge_either_wounds_or_weakens_the_blows(delve, part):
    player = armed_in_the_lair(delve, draft_with(part))
    player.say(words(part.edge.say)[0])
    foe = player.foe(id_of(part.name))
    enemy = player.game.world.enemy(foe)
    assert (foe.health < foe.max_health) == (part.edge.plea is None)
    assert (enemy.moves[-1].damage.most < enemy.damage.most) == (part.edge.plea is not None)


@pytest.mark.parametrize("goal", [g for t in THEMES for g in t.goals if isinstance(g, Rescue)])
def test_a_remark_about_a_captive_is_no_attempt_to_free_them(delve, goal):
    player = armed_in_the_lair(delve, draft_with(goal))
    reply = player.say(f'"{words(goal.captive.name)[0]} looks tired."')
    assert tables.common().lines["not_while_watched"] not in reply.text


@themes
def test_an_items_text_names_it(part):
    texts = {part.door.key: part.door.key_text, part.chest.key: part.chest.key_text}
    texts |= part.treasures | {part.heirloom["name"]: part.heirloom["text"]}
    texts |= {villain.edge.name: villain.edge.text for villain in part.villains}
    texts |= {goal.name: goal.text for goal in part.goals if isinstance(goal, tables.Recover)}
    for label, text in texts.items():
        assert any(name.split()[-1].lower() in text.lower() for name in words(label)), label


@themes
def test_words_of_stone_finds_stone_in_every_room(part):
    assert [world.state.scene for world in scenes(part) if not _has_stone(world)] == []
