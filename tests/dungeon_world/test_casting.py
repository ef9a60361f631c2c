"""Preparing and casting spells, and a druid's hold."""

import pytest

from tests.dungeon_world.sitting import Sitting

MISSILE = "cast magic missile"


def wizard(scene, **sheet):
    return Sitting("wizard", scene, **sheet)


@pytest.mark.parametrize(
    "line",
    [MISSILE, "I blast the brute with magic missile", "magic missile the brute", "cast a spell"],
)
def test_ways_to_cast(line):
    assert wizard("duel").play(f"{line} #6,6,4,4").foe().health == 54


def test_a_forgotten_spell_comes_back_with_preparation():
    game = wizard("duel").play(f"{MISSILE} #4,4,4,4 ?forget")
    assert game.asked == [["attention", "strain", "forget"]]
    assert game.foe().health == 54
    assert game.play(MISSILE).refused
    assert game.play("prepare spells").refused
    assert "magic_missile" in game.play("@shrine | prepare spells").hero.prepared


def test_strain_adds_up_until_the_next_preparation():
    game = wizard("shrine").play("cast light #4,4 ?strain | cast light #4,4 ?strain")
    assert game.play("cast light #6,6").rolls[0].total == 10
    assert game.play("make camp | cast light #6,6").rolls[0].total == 12


def test_attention_brings_a_threat():
    game = wizard("duel").play(f"{MISSILE} #4,4 ?attention")
    assert game.state.threat
    assert game.hero.health == game.hero.max_health


def test_prepared_levels_total_no_more_than_level_plus_one():
    game = wizard("shrine", level=3, spells=("fireball", "sleep", "magic_missile", "alarm"))
    game.play("prepare spells ?change,sleep,alarm")
    assert game.hero.prepared == ["sleep", "alarm", "light", "unseen_servant", "prestidigitation"]


def test_a_cleric_is_granted_nothing_above_their_level():
    game = Sitting("cleric", "shrine", level=2).play("commune ?change")
    assert "cure_moderate_wounds" not in game.asked[1]


@pytest.mark.parametrize("spell", ["fireball", "cure moderate wounds", "detect magic", "wish"])
def test_another_spell_is_never_taken_for_one_that_is_known(spell):
    game = Sitting("cleric", "duel").play(f"cast {spell}")
    assert game.refused
    assert "Cure Light Wounds" in game.last


def test_an_ongoing_spell_costs_one_until_dismissed():
    game = Sitting("cleric", "shrine", spells=("magic_weapon",)).play("cast magic weapon #6,6")
    assert game.play("cast light #6,6").rolls[0].total == 11
    assert game.play("dismiss magic weapon | cast light #6,6").rolls[0].total == 12


def test_invisibility_travels_forbids_casting_and_ends_on_an_attack():
    game = wizard("shrine", spells=("invisibility", "magic_missile"))
    assert game.play("cast invisibility #6,6 | go down").foe().stance == "unaware"
    assert game.play("cast light").refused
    assert not game.play("attack").hero.ongoing


def test_pain_ends_a_binding_and_wakes_a_sleeper():
    held = Sitting("cleric", "duel", level=3, spells=("hold_person",))
    assert not held.play("cast hold person #6,6 | attack #6,6,6 ?safe").foe().hindrances
    sleeper = wizard("duel", level=3, spells=("sleep", "magic_missile"))
    assert sleeper.play(f"cast sleep #6,6,1 | {MISSILE} #6,6,4,4").foe().stance == "alert"


def test_a_healer_who_asks_for_healing_casts():
    game = Sitting("cleric", "shrine").play("health=1 | heal myself #6,6,5")
    assert (game.rolls[0].move, game.hero.health) == ("cast_a_spell", 6)


@pytest.mark.parametrize(("dice", "hold"), [("5,5", 3), ("4,4", 2), ("1,1", 1)])
def test_shapeshifting_holds_even_on_a_miss(dice, hold):
    game = Sitting("druid", "shrine").play(f"I take the form of a wolf #{dice}")
    assert (game.hero.ongoing, game.hero.hold) == ({"shapeshifter": "wolf"}, {"shapeshifter": hold})


def test_a_shape_lasts_as_long_as_its_hold_and_has_no_hands():
    game = Sitting("druid", "duel").play("turn into a bear #4,4")
    assert game.play("shoot the brute").refused
    assert not game.play("maul the brute | maul the brute").hero.ongoing
    assert game.play("turn into a shark").refused


def test_a_fighter_has_no_magic():
    assert Sitting("fighter", "duel").play(MISSILE).refused


def test_healing_is_not_risked_on_the_unhurt():
    assert Sitting("cleric", "shrine").play("cast cure light wounds").refused


@pytest.mark.parametrize(
    ("calling", "scene", "script", "sign"),
    [
        ("wizard", "duel", "I turn invisible #6,6", "Cast Invisibility"),
        ("bard", "duel", "I strike up a battle song #6,6", "+d4 damage forward"),
        ("druid", "shrine", "I shift into wolf form #6,6 | I return to my human form", "own shape"),
        ("paladin", "shrine", "I swear an oath to slay the brute", "Quest is ongoing"),
        ("paladin", "goblins", "I command the goblins to surrender #6,6", "I Am the Law"),
        ("ranger", "duel", "my wolf attacks the brute", "Hack and Slash (Ash)"),
        ("ranger", "shrine", "I send my wolf ahead to scout", "not trained to scout"),
        ("thief", "shrine", "brew poison | I put poison on my mace", "along your blade"),
    ],
)
def test_a_class_move_in_the_players_own_words(calling, scene, script, sign):
    game = Sitting(calling, scene, spells=("invisibility",) * (calling == "wizard"))
    assert sign in game.play(script).last


def test_examining_a_spell_describes_it():
    assert "2d4 damage" in wizard("shrine").play("examine magic missile").last


@pytest.mark.parametrize(
    ("calling", "scene", "script", "first"),
    [
        ("wizard", "duel", "", "cast magic missile at the brute"),
        ("wizard", "shrine", f"@duel | {MISSILE} #4,4 ?forget | @shrine", "prepare spells"),
        ("cleric", "duel", "", "cast bless"),
        ("cleric", "duel", "health=3", "cast cure light wounds"),
        ("cleric", "crypt", "", "turn the undead"),
        ("druid", "duel", "", "turn into a bear"),
        ("druid", "duel", "turn into a bear #6,6", "maul the brute"),
        ("fighter", "shrine", "xp=8", "level up"),
    ],
)
def test_the_best_offer_comes_first_and_works(calling, scene, script, first):
    game = Sitting(calling, scene).play(script)
    assert next(iter(game.world.rules.offers(game.world))) == first
    assert not game.play(first).refused


def test_a_cantrip_flung_in_a_foes_eyes_blinds_it():
    game = Sitting("wizard", "duel").play("I cast light in the brute's eyes #6,6")
    assert list(game.foe().hindrances) == ["blinded"]


def test_a_wizard_who_lets_fly_casts_the_spell_that_hurts():
    game = Sitting("wizard", "duel", gear=("staff",), spells=("magic_missile", "invisibility"))
    assert "Cast Magic Missile" in game.play("I let fly at the brute #6,6").last


def test_speaking_of_an_ongoing_spell_does_not_cast_it_again():
    game = Sitting("cleric", "duel", spells=("bless",)).play("cast bless #6,6 | I bless my mace")
    assert (game.rolls, game.last) == ([], "Bless is still ongoing.")
