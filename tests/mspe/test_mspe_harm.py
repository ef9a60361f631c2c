import pytest

from tests.mspe.cases import MAKE, MISS, at, case, modifiers, play

PISTOL = {"gear": ["revolver_38"]}
FRAIL = {"stats": {"con": 5}}
DOCTOR = {"stats": {"int": 12}, "skills": {"medicine": 2, "first_aid": 1}}


def shot_down(start, *dice, doctor=DOCTOR):
    """The first of three gunmen fells the hero, with a bystander and a doctor present."""
    people = {"clerk": {}, "doctor": doctor}
    scenario = case(
        at(20, count=3), mook=PISTOL, people=people, scene={"people": list(people)}, **FRAIL
    )
    return play(start(scenario), "wait", *MAKE, 6, 6, 6, *dice)


def hurt(start, wounds=0, bruises=0, **options):
    player = start(case(scene={"tags": ["safe"]}, **options))
    player.hero.health -= wounds + bruises
    player.hero.bruises = bruises
    return player


def test_alone_at_zero_the_hero_dies_and_the_shooting_stops(start):
    player = start(case(at(20, count=3), mook=PISTOL, **FRAIL))
    assert play(player, "wait", *MAKE, 6, 6, 6).reply.state.ending == "lose"


def test_the_best_medic_saves_the_hero_who_is_out_for_months(start):
    player = shot_down(start, 2, 3)
    assert modifiers(player.rolls[-1]) == {"INT": 12, "medicine": 2, "first aid": 1}
    assert (player.reply.state.ending, player.hero.health) == (None, 5)
    assert player.state.minutes // (24 * 60) == 60
    assert {foe.stance for foe in player.game.world.place.foes} == {"unaware"}


def test_failed_treatment_is_death(start):
    assert shot_down(start, 1, 3).reply.state.ending == "lose"


def test_a_hostile_doctor_does_not_help(start):
    player = shot_down(start, *MISS, doctor=DOCTOR | {"attitude": "hostile"})
    assert player.rolls[-1]["by"] == "the clerk"


def test_unarmed_damage_only_knocks_the_hero_out(start):
    player = play(start(case("mook", **FRAIL)), "punch the mook", 1, 6)
    assert (player.reply.state.ending, player.hero.health, player.hero.bruises) == (None, 1, 4)
    assert (player.foe("mook").stance, player.state.minutes) == ("unaware", 61)


@pytest.mark.parametrize(("weapon", "stance"), [("blackjack", "subdued"), ("switchblade", "dying")])
def test_a_foe_is_knocked_out_or_dying(start, weapon, stance):
    player = start(case("mook", gear=[weapon], mook=FRAIL))
    assert play(player, "hit the mook", 6, 6, 1).foe("mook").stance == stance


@pytest.mark.parametrize(
    ("delay", "dice", "stance"), [(2, MAKE, "surrendered"), (2, MISS, "dead"), (6, (), "dead")]
)
def test_a_dying_foe_can_be_saved_within_five_minutes(start, delay, dice, stance):
    player = play(start(case("mook", gear=["switchblade"], mook=FRAIL)), "stab the mook", 6, 6, 1)
    player.say(f"wait {delay} minutes")
    assert play(player, "give first aid to the mook", *dice).foe("mook").stance == stance


@pytest.mark.parametrize(
    ("length", "healed"),
    [("3 hours", 3), ("3 days", 10), ("4 days", 11), ("1 week", 12), ("3 weeks", 16)],
)
def test_bruises_heal_by_the_hour_and_wounds_by_the_week(start, length, healed):
    player = hurt(start, wounds=10, bruises=10)
    assert player.say(f"rest for {length}").state.health == 10 + healed


def test_a_bruise_takes_a_whole_hour_wherever_the_clock_stands(start):
    player = hurt(start)
    player.say("wait 50 minutes")
    player.hero.health, player.hero.bruises = 28, 2
    assert player.say("wait 30 minutes").state.health == 28
    assert player.say("wait 30 minutes").state.health == 29


def test_house_rules_set_both_rates(start):
    rules = {"bruises_per_hour": 0, "wounds_per_week": 7}
    player = hurt(start, wounds=10, bruises=10, house_rules=rules)
    assert player.say("rest for 2 days").state.health == 12


def test_resting_until_healed(start):
    player = hurt(start, wounds=4, bruises=3)
    assert "14 days" in player.say("rest").text
    assert player.say("mended").state.health == 30


def test_first_aid_without_a_kit_works_once_for_each_injury(start):
    player = hurt(start, wounds=10, gear=["smelling_salts"])
    assert play(player, "patch myself up", *MAKE).hero.health == 22
    assert play(player, "patch myself up").hero.health == 22


def test_a_kit_heals_without_a_roll(start):
    player = hurt(start, wounds=10, gear=["first_aid_kit"])
    assert play(player, "patch myself up", 4).hero.health == 25
