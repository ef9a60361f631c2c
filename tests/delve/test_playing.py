"""Each theme's traps, locks, edges and goals, played in words."""

import pytest

from solo.delve import notation, open_delve, tables
from solo.delve.draft import key
from solo.delve.notation import id_of, the, words
from solo.delve.tables import Recover, Rescue, Wreck
from solo.engine.terms import Stance
from tests.delve.drafts import THEMES, draft_with, drafts

SIXES = [6] * 8


def each(parts, name):
    return pytest.mark.parametrize("part", list(parts), ids=name)


traps = each((trap for theme in THEMES for trap in theme.traps), lambda trap: trap.title)
villains = each((v for theme in THEMES for v in theme.villains), lambda v: id_of(v.name))
goals = each((goal for theme in THEMES for goal in theme.goals), lambda goal: goal.journal)
themes = each(THEMES, lambda theme: theme.title)


def visit(player, room, foes=False):
    player.game.author = True
    if not foes:
        player.game.world.place_of(key(room)).foes.clear()
    player.say(f"goto {key(room)}")
    assert player.state.scene == key(room)


def overcome(player):
    for foe in player.game.world.place.foes:
        foe.health, foe.stance = 1, Stance.HELPLESS
    for foe in player.game.world.place.foes:
        player.say(f"attack {player.game.world.name(foe).the}")


def carries(player, label):
    return id_of(label) in player.reply.state.items


def at_trap(delve, trap):
    draft = draft_with(trap)
    onward = next(link for link in draft.links if link.near == key(trap))
    return delve(draft.seed, scene=key(trap)), onward


@traps
def test_a_trap_spares_only_the_right_reaction(delve, part):
    player, onward = at_trap(delve, part)
    for reaction, say in tables.common().reactions.items():
        player.script(6)
        assert part.springs in player.say(onward.direction).text
        player.say(say[1])
        assert player.state.scene == onward.far
        assert (player.hero.health == player.hero.max_health) == (reaction == part.escape)
        player.say("undo", "undo")


@traps
def test_a_harmless_trap_is_no_longer_described_as_set(delve, part):
    player, _ = at_trap(delve, part)
    assert part.text in player.say("look").text
    player.script(*SIXES)
    player.say(words(part.disarm)[0])
    seen = player.say("look").text
    assert part.after in seen
    assert part.text not in seen
    for label in list(part.things)[:2]:
        assert part.spent in player.say(f"examine {the(label)}").text


@traps
def test_a_trap_can_be_found_dodged_or_disarmed(delve, part):
    player, onward = at_trap(delve, part)
    tell = the(next(iter(part.things)))
    for line, result in (
        ("I check for traps", part.found),
        (f"look at {tell}", part.found),
        (words(part.disarm)[0], part.disarmed),
        (notation.phrases(part.escape, tell)[0], part.escaped),
        (f"I carefully step over {tell}", part.past),
    ):
        player, _ = at_trap(delve, part)
        player.script(*SIXES)
        assert result in player.say(line).text
        if player.state.scene == key(part):
            player.say(onward.direction)
        assert (player.state.scene, player.hero.health) == (onward.far, player.hero.max_health)


@themes
def test_the_keepers_key_opens_the_lair(delve, part):
    draft = draft_with(part.gate)
    player, way = delve(draft.seed), draft.link_to(part.lair).direction
    visit(player, part.gate)
    assert part.door.shut in player.say(way).text
    visit(player, part.refuge)
    told = player.say("where is the key?").text
    scenes = player.game.world.scenario.scenes
    post = next(room for room in draft.chambers if the(room.title) in told)
    assert scenes[key(post)].enemies[0].enemy == id_of(part.keeper.name)
    visit(player, post, foes=True)
    overcome(player)
    player.say("take the key")
    visit(player, part.gate)
    assert part.door.opens in player.say("unlock the door with the key").text
    assert player.say(way).state.scene == key(part.lair)


@themes
def test_the_secret_way_leads_to_a_chest_whose_key_is_hidden_elsewhere(delve, part):
    draft = draft_with(part.vault)
    player, link = delve(draft.seed), draft.link_to(part.vault)
    visit(player, part.vault)
    assert part.chest.shut in player.say("open the chest").text
    for room in draft.chambers:
        visit(player, room)
        assert room.found in player.say(f"search {the(room.cache)}").text
    visit(player, draft.rooms[link.near])
    assert player.say(link.direction).state.scene == link.near
    player.say(f"push {the(part.secret.name)}", link.direction, "open the chest")
    assert carries(player, part.heirloom["name"])


@pytest.mark.parametrize("stance", [Stance.UNAWARE, Stance.ALERT])
def test_the_secret_way_can_be_opened_behind_the_backs_of_foes(delve, stance):
    for draft in drafts():
        room = draft.link_to(draft.theme.vault).near
        if open_delve(draft.seed, "fighter").scenario.scenes[room].enemies:
            break
    player = delve(draft.seed, scene=room)
    for foe in player.game.world.place.foes:
        foe.stance = stance
    player.say(f"push {the(draft.theme.secret.name)}")
    assert bool(player.state.flags.get("secret_found")) == (stance is Stance.UNAWARE)


@villains
def test_the_clue_leads_to_an_edge_that_tells(delve, part):
    draft = draft_with(part)
    player = delve(draft.seed)
    scenes = player.game.world.scenario.scenes
    clue = id_of(part.edge.clue.name)
    visit(player, next(room for room in draft.chambers if clue in scenes[key(room)].things))
    assert the(draft.side.title) in player.say(f"read {the(part.edge.clue.name)}").text
    visit(player, draft.side)
    player.say(f"search {the(draft.side.cache)}")
    assert carries(player, part.edge.name)
    visit(player, draft.theme.lair, foes=True)
    player.script(6, 6)
    assert part.edge.works in player.say(words(part.edge.say)[0]).text
    foe = player.foe(id_of(part.name))
    assert foe.hostile
    assert foe.health == foe.max_health if part.edge.plea else foe.health < foe.max_health * 0.7


@villains
def test_dawdling_brings_each_portent_and_then_doom(delve, part):
    draft = draft_with(part)
    player = delve(draft.seed, scene=key(draft.theme.refuge))
    told = " ".join(player.say("sleep for the night").text for _ in range(8))
    assert all(text in told for text in (*part.portents.values(), part.doom))
    assert player.state.ending == "lose"


@goals
def test_the_way_out_opens_when_the_errand_is_done(delve, part):
    draft = draft_with(part)
    player = delve(draft.seed)
    assert player.say("go out").state.ending is None
    visit(player, draft.theme.lair, foes=True)
    overcome(player)
    match part:
        case Recover():
            player.say(f"take {the(part.name)}")
        case Rescue():
            assert part.freed in player.say(f"I free {notation.name(part.captive.name)}").text
        case Wreck():
            assert part.wrecked in player.say(words(part.say)[0]).text
    assert part.won in player.say(f"leave by {the(draft.theme.bolthole.name)}").text
    assert player.state.ending == "win"
    assert player.say("undo", f"leave the {draft.theme.site[0]}").state.ending == "win"


@pytest.mark.parametrize("theme", THEMES, ids=lambda theme: theme.title)
def test_the_denizen_can_be_asked_about_each_chamber_and_trap(delve, theme):
    draft = draft_with(theme.goals[0])
    player = delve(draft.seed, scene=key(theme.refuge))
    for room in (draft.side, *draft.chambers, *draft.traps):
        reply = player.say(f"What can you tell me about {the(room.title)}?").text
        assert room.gossip.strip("“”") in reply
        assert theme.denizen.directions.partition("{ways}")[2] in reply


@villains
@pytest.mark.parametrize("stance", [Stance.ALERT, Stance.UNAWARE])
def test_the_final_foe_greets_only_a_hero_whom_it_notices(delve, part, stance):
    draft = draft_with(part)
    player = delve(draft.seed)
    for foe in player.game.world.place_of(key(draft.theme.lair)).foes:
        foe.stance = stance
    visit(player, draft.theme.lair, foes=True)
    assert (part.seen if stance is Stance.ALERT else part.spied) in player.reply.text


@villains
def test_playing_along_with_the_final_foe_works_once(delve, part):
    draft = draft_with(part)
    player = delve(draft.seed)
    visit(player, draft.theme.lair, foes=True)
    [(say, text)] = part.humoured.items()
    assert text in player.say(words(say)[0]).text
    assert text not in player.say(words(say)[0]).text


@themes
def test_the_denizen_answers_every_usual_subject(delve, part):
    player = delve(draft_with(part.goals[0]).seed, scene=key(part.refuge))
    topics = player.game.world.scenario.people[id_of(part.denizen.name)].topics
    assert set(tables.common().subjects) <= set(topics)
    for subject, line in [
        ("trust", "Which side are you on?"),
        ("exit", "Is there a back way out?"),
    ]:
        assert part.denizen.answers[subject] in player.say(line).text


@themes
def test_the_denizen_keeps_up_with_what_the_hero_has_done(delve, part):
    player = delve(draft_with(part.goals[0]).seed, scene=key(part.refuge))
    since = part.denizen.since["keeper"]
    assert since not in player.say(f"Tell me about {the(part.keeper.name)}").text
    player.state.defeated[id_of(part.keeper.name)] = 1
    assert since in player.say("Who has the key?").text
    assert "key" not in player.state.clues


@pytest.mark.parametrize("theme", THEMES, ids=lambda theme: theme.title)
def test_a_cache_yields_to_the_deed_that_its_description_invites(delve, theme):
    draft = draft_with(theme.goals[0])
    player = delve(draft.seed)
    visit(player, draft.side)
    player.say(words(draft.side.rifle)[0])
    assert carries(player, draft.villain.edge.name)


@traps
def test_a_trap_yields_to_caution_and_to_its_safe_way(delve, part):
    for line, result in (
        ("I tap the floor ahead with my sword", part.found),
        ("toss a stone down the passage", part.spent),
        *((f"I walk along {the(label)}", part.past) for label in part.skirt),
    ):
        player, _ = at_trap(delve, part)
        player.script(*SIXES)
        assert result in player.say(line).text
        assert player.hero.health == player.hero.max_health


@themes
def test_directions_name_each_way_in_turn(delve, part):
    draft = draft_with(part.goals[0])
    player = delve(draft.seed, scene=key(part.refuge))
    told = player.say(f"How do I get to {the(draft.side.title)}?").text
    ways = (the(draft.traps[0].way), the(draft.side.way))
    assert f"{ways[0]} and then {ways[1]}" in told


@themes
def test_the_secret_way_is_known_by_what_hid_it(delve, part):
    draft = draft_with(part.vault)
    player, secret = delve(draft.seed), the(part.secret.name)
    room = draft.rooms[draft.link_to(part.vault).near]
    visit(player, room)
    assert notation.name(part.vault.way) in player.say(f"push {secret}").text
    for line in (f"I go through the gap behind {secret}", f"step through {secret}"):
        assert player.say(line).state.scene == key(part.vault)
        visit(player, room)
    assert player.say(f"examine {secret}").state.scene == key(room)


@themes
def test_the_bolthole_is_taken_in_its_own_words_once_the_errand_is_done(delve, part):
    draft = draft_with(part.goals[0])
    for line in (*words(part.bolthole.say), f"I climb into {the(part.bolthole.name)}"):
        player = delve(draft.seed)
        visit(player, part.lair, foes=True)
        assert player.say(line).state.ending is None
        overcome(player)
        assert player.say(line).state.ending == "win"


@themes
def test_the_lair_can_be_spied_on_through_its_lock(delve, part):
    draft = draft_with(part.gate)
    player = delve(draft.seed)
    visit(player, part.gate)
    assert "no trap" in player.say(f"Is {the(part.lair.way)} trapped?").text
    assert the(draft.villain.name) in player.say("I peek through the keyhole").text


@themes
def test_the_denizens_directions_can_be_followed_by_the_rooms_name(delve, part):
    draft = draft_with(part.goals[0])
    player, gate = delve(draft.seed), part.gate
    for room in draft.rooms.values():
        player.game.world.place_of(key(room)).foes.clear()
    visit(player, part.refuge)
    player.say(f"ask about {the(gate.title)}")
    for _ in draft.rooms:  # a trap on the way stops the journey
        if player.state.scene != key(gate):
            player.say("1" if player.reply.options else f"go to {the(gate.title)}")
    assert player.state.scene == key(gate)
