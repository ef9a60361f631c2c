"""Spells, shapes and class moves in a player's own words, played as whole lines."""

import pytest

from solo.engine.dice import Dice
from solo.engine.terms import Plight
from solo.rules.dungeon_world.powers.answers import damage_in_words
from tests.dungeon_world.sitting import Sitting

SPELLS = ("magic_missile", "invisibility")


def play(game, line):
    """The result of a whole line, with every die showing a six."""
    game.state.scripted[:] = [6] * 12
    return game.table.start(game.state, line)


def told(result):
    return " ".join(event.text for event in result.events if event.text)


def druid(scene):
    return Sitting("druid", scene, picks={"born_of_the_soil": ("forest",)})


def wizard(scene):
    return Sitting("wizard", scene, spells=SPELLS, gear=("staff", "spellbook"))


@pytest.mark.parametrize(
    ("line", "shape", "deed"),
    [
        ("I become a bear to frighten the brute", "bear", "threaten"),
        ("I turn into a wolf and snarl at the brute", "wolf", "threaten"),
        ("I turn into an owl and scout ahead", "owl", "take_wing"),
        ("I change into a wolf and drag the brute down", "wolf", "bring_down"),
        ("I become a hawk and peck at the brute's eyes", "hawk", "rake"),
        ("I turn into a boar and stand my ground", "boar", "shrug_off"),
        ("I attack the brute in bear form", "bear", "attack"),
    ],
)
def test_the_deed_that_a_shape_is_taken_for_is_played(line, shape, deed):
    result = play(druid("duel"), line)
    shift, done = result.play.readings
    assert (shift.move, done.move or done.sense) == ("shapeshifter", deed)
    assert result.state.hero.ongoing["shapeshifter"] == shape


@pytest.mark.parametrize(
    "line", ["I creep up the way as a mouse", "I become a hawk and swoop past the brute"]
)
def test_a_shape_gets_past_a_foe_for_one_hold(line):
    state = play(druid("duel"), line).state
    assert (state.scene, state.hero.hold["shapeshifter"]) == ("shrine", 2)


def test_a_simile_is_no_shape():
    assert not play(druid("duel"), "I go up, as quiet as a mouse").state.hero.ongoing


def test_a_bird_is_chosen_from_the_birds():
    question = play(druid("yard"), "I turn into a bird").play.question
    assert [option.id for option in question.options] == ["hawk", "owl"]


@pytest.mark.parametrize("line", ["which shapes can I take?", "I become a moth"])
def test_the_shapes_are_listed_without_a_roll(line):
    result = play(druid("yard"), line)
    assert "You can become: bear, wolf" in told(result)
    assert not result.state.hero.ongoing


@pytest.mark.parametrize(
    "line",
    [
        "I teleport behind the brute",
        "I put the brute to sleep with a spell",
        "I freeze the brute in place",
        "I use a spell to unlock the way up",
        "I levitate the brute",
    ],
)
def test_magic_that_no_spell_does_is_not_a_missile(line):
    result = play(wizard("duel"), line)
    assert "None of your spells will do that" in told(result)
    assert result.state.turn == wizard("duel").state.turn


@pytest.mark.parametrize(
    "line",
    [
        "I fling eldritch energy at the brute",
        "the same spell once more",
        "I give the brute all I have got, magic missile!",
    ],
)
def test_a_described_missile_is_cast_once(line):
    assert told(play(wizard("duel"), line)).count("Cast Magic Missile") == 1


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("I cast light on the urn", "settles on the urn"),
        ("I make my staff shine", "settles on your staff"),
        ("I make the urn dance with a touch of magic", "plays over the urn"),
        ("I have my invisible helper fetch the crown", "cannot see to the crown"),
        ("I ready a magic missile", "on the tip of your tongue"),
        ("I leaf through my spellbook", "Invisibility (level 1)"),
    ],
)
def test_a_spell_falls_on_what_is_named(line, reply):
    assert reply in told(play(wizard("shrine"), line))


def test_a_search_for_magic_is_the_spell():
    game = Sitting("wizard", "shrine", spells=("detect_magic", "magic_missile"))
    assert "Cast Detect Magic" in told(play(game, "I check the urn for magic"))


def test_a_second_target_is_not_passed_over_in_silence():
    assert "one at a time" in told(play(wizard("mob"), "I cast magic missile at all of them"))


def test_a_blessing_needs_a_foe_but_not_a_fight():
    waiting, alone = (Sitting("cleric", scene, spells=("bless",)) for scene in ("ambush", "inn"))
    assert "bless" in play(waiting, "I cast bless").state.hero.ongoing
    assert "words over Mara" in told(play(alone, "I give Mara my blessing"))


@pytest.mark.parametrize(
    ("calling", "line", "move"),
    [
        ("cleric", "I chant a healing prayer and step back", "cure_light_wounds"),
        ("cleric", "I pray for light", "light"),
        ("cleric", "I exorcise the skeleton", "turn_undead"),
        ("paladin", "I press my wound and call on my god", "lay_on_hands"),
        ("thief", "I scan the floor for pressure plates", "trap_expert"),
        ("ranger", "I search the mud for tracks", "hunt_and_track"),
        ("bard", "I hum to steady my nerves", "arcane_art"),
    ],
)
def test_a_power_is_known_by_its_description(calling, line, move):
    game = Sitting(calling, "crypt" if move == "turn_undead" else "yard")
    reading = play(game, line).reading
    assert (reading.move or reading.tool.id) == move


def test_poison_that_is_not_carried_steals_nothing():
    assert "You have no poison" in told(play(Sitting("fighter", "ambush"), "I poison his ale"))


def test_a_weapon_can_be_shot_from_a_hand():
    result = play(Sitting("ranger", "ambush"), "I shoot the club out of his hand")
    assert result.state.places["ambush"].foes[0].disarmed


def veiled_hob():
    game = Sitting("wizard", "shrine", spells=SPELLS, followers=("hob",))
    return game.play("cast invisibility on Hob #6,6 | go down")


def test_invisibility_on_a_follower_hides_the_follower_and_not_the_caster():
    game = veiled_hob()
    assert game.foe().stance == "alert"
    assert game.play("cast magic missile").refused
    assert game.play("attack #6,6").hero.ongoing == {"invisibility": "ally:hob"}
    assert game.play("attack #1,1").hero.followers[0].health == 10


def test_an_invisible_follower_strikes_with_no_roll_and_is_then_seen():
    game = veiled_hob()
    whole = game.foe().health
    game.play("Hob, attack #6,6,6")
    assert [roll.by for roll in game.rolls if roll.by] == []
    assert (game.foe().health < whole, game.hero.ongoing) == (True, {})


@pytest.mark.parametrize(
    ("calling", "line"),
    [("paladin", "I lay hands on Mara"), ("cleric", "I cast cure light wounds on Mara")],
)
def test_a_cure_comforts_a_stranger_once(calling, line):
    game = Sitting(calling, "inn")
    game.world.acquaintance("mara").attitude = -1
    game.play(f"{line} | {line}")
    assert (game.world.acquaintance("mara").attitude, game.rolls) == (0, [])


@pytest.mark.parametrize(
    "line", ["By my oath, drop your club!", "In the name of the crown, lower your weapon"]
)
def test_an_order_on_a_paladins_authority_is_one_move(line):
    readings = play(Sitting("paladin", "duel"), line).play.readings
    assert [reading.move for reading in readings] == ["i_am_the_law"]


@pytest.mark.parametrize("line", ["I ask Ash what she can smell", "Got a scent, boy?"])
def test_a_beast_asked_about_a_scent_follows_it(line):
    assert "goes over the ground" in told(play(Sitting("ranger", "shrine"), line))


def test_a_weapon_is_picked_up_on_the_way_to_ones_feet():
    game = Sitting("fighter", "duel")
    mace = game.world.carried("mace")
    game.hero.gear.remove(mace)
    game.world.place.items.append(mace)
    game.hero.plights[Plight.PRONE] = "brute"
    state = play(game, "I snatch up my mace and get to my feet").state
    assert (game.table.world(state).carried("mace"), state.hero.plights) == (mace, {})


@pytest.mark.parametrize(
    ("line", "turns"),
    [("I turn it", True), ("I turn the skeleton away", True), ("I turn to the skeleton", False)],
)
def test_a_cleric_who_turns_one_of_the_dead_makes_the_move(line, turns):
    assert ("Turn Undead" in Sitting("cleric", "crypt").play(line).last) is turns


def test_a_roar_that_fails_is_not_told_as_words():
    game = druid("duel").play("I become a bear #6,6")
    game.foe().enraged = True
    assert game.play("I roar at the brute").last == "The brute is past being frightened."


@pytest.mark.parametrize(
    ("dice", "words"),
    [("d6+1", "d6+1 damage"), ("w[2d4]", "w[2d4] damage (the lowest of 2 dice)")],
)
def test_best_and_worst_are_explained(dice, words):
    assert damage_in_words(Dice.parse(dice)) == words


def test_a_lullaby_for_a_beast_is_not_sung_to_a_follower():
    game = Sitting("bard", "sett", followers=("hob",)).play("I sing it to sleep #6,6")
    assert list(game.foe("badger").hindrances) == ["distracted"]
