"""An author's phrase in other words, blows that are not blows, and spells described."""

import pytest

from solo.engine.reading import Action, Kind, Noun, Scope, Sense
from solo.language import read


def scope(*phrases, nouns=(), **more):
    things = tuple(Noun(Kind.THING, name, name) for name in nouns)
    return Scope(things, phrases={"it": phrases}, **more)


def reaches(line, scope):
    return any(reading.authored for reading in read(line, scope))


@pytest.mark.parametrize(
    ("phrases", "thing", "line", "reached"),
    [
        (["untie the knot"], "knot", "I undo the knot", True),
        (["untie the knot"], "knot", "I work the knot loose", True),
        (["untie the knot"], "knot", "I study the knot", False),
        (["pet the goat"], "goat", "I give the goat a scratch", True),
        (["stir the pot"], "pot", "I give the pot a stir", True),
        (["free the owl"], "owl", "I set the owl free", True),
        (["turn off the pump"], "pump", "I shut down the pump", True),
        (["turn off the pump"], "pump", "I get the pump going", False),
        (["put out the lamp"], "lamp", "I put a match to the lamp", False),
        (["fill the trough"], "trough", "I fill the trough with oats", True),
        (["use the pass"], "pass", "I read the pass", False),
        (["search the box"], "box", "I check the box for traps", False),
        (["follow the tracks"], "tracks", "look", False),
        (["dial 4471"], "dial", "I spin the dial to 4471", True),
        (["dial 4471"], "dial", "I work the dial", False),
        (["dial 4471"], "dial", "dial 4417", False),
        (["force the hatch"], "hatch", "I put my shoulder into it", True),
        (
            ["go over the logs", "jump the logs", "cross the logs"],
            "logs",
            "look at the logs",
            False,
        ),
    ],
)
def test_the_same_job_reaches_a_phrase_and_another_does_not(phrases, thing, line, reached):
    assert reaches(line, scope(*phrases, nouns=[thing])) is reached


def foe(id, stance):
    return Noun(Kind.FOE, id, "bandit", tags=frozenset({stance}), pronoun="he")


SWORD = Noun(Kind.CARRIED, "sword", "sword", tags=frozenset({"melee"}))
PACK = (
    SWORD,
    Noun(Kind.CARRIED, "rations", "rations", tags=frozenset({"ration"})),
    Noun(Kind.CARRIED, "torch", "torch", tags=frozenset({"fire"})),
)
ANN = Noun(Kind.PERSON, "ann", "Ann", pronoun="she")
BRAWL = Scope((foe("bandit", "alert"), foe("bandit_2", "alert"), ANN, *PACK), fighting=True)
TRUCE = Scope((foe("bandit", "calm"), ANN, SWORD))


@pytest.mark.parametrize(
    ("line", "sense"),
    [
        ("I choke the bandit out", Sense.PUNCH),
        ("I slam his head against the wall", Sense.PUNCH),
        ("I aim for his knees", Sense.STRIKE),
        ("I run the bandit through", Sense.STRIKE),
        ("I throw my rations at the bandit", Sense.GIVE),
        ("I thrust the torch in his face", Sense.BURN),
        ("I fire a warning shot", Sense.THREATEN),
    ],
)
def test_the_means_of_a_blow(line, sense):
    assert read(line, BRAWL)[0].sense is sense


def test_their_heads_are_all_of_theirs():
    assert len(read("I crack their heads together", BRAWL)[0].targets) == 2


def test_a_friend_at_ones_side_is_no_target():
    assert read("I attack with Ann at my side", BRAWL)[0].targets == ()


@pytest.mark.parametrize("line", ["I prod the bandit", "I playfully punch Ann on the arm"])
def test_a_friendly_touch_is_no_attack(line):
    assert read(line, TRUCE)[0].sense is Sense.GESTURE


@pytest.mark.parametrize(("line", "sure"), [("I stab the bandit", True), ("I deck him", False)])
def test_only_plain_violence_breaks_a_truce_unasked(line, sure):
    (reading,) = read(line, TRUCE)
    assert (reading.action, reading.sure) == (Action.MELEE, sure)


SPELLS = ("magic_missile", "light", "detect_magic", "cure_light_wounds", "invisibility")
CASTER = Scope(
    (foe("bandit", "alert"), *(Noun(Kind.SPELL, id, id.replace("_", " ")) for id in SPELLS))
)


@pytest.mark.parametrize(
    ("line", "spell"),
    [
        ("I hurl a bolt of arcane force at him", "magic_missile"),
        ("I send darts of light at him", "magic_missile"),
        ("I check for magic", "detect_magic"),
        ("I pray for healing", "cure_light_wounds"),
        ("I vanish", "invisibility"),
        ("I look for the magic sword", None),
        ("I pray", None),
    ],
)
def test_a_spell_is_known_by_its_description(line, spell):
    tool = read(line, CASTER)[0].tool
    assert (tool and tool.id) == spell


@pytest.mark.parametrize(
    "line",
    [
        "I touch the lever",
        "I lean on the lever",
        "I knock on the lever",
        "I clean the lever",
        "I kick the lever",
        "I walk over to the lever",
        "I hide behind the lever",
        "I throw a pebble at the lever",
    ],
)
def test_a_passing_act_sets_nothing_off(line):
    lever = scope("pull the lever", "use the lever", "cut the lever", nouns=["lever"])
    assert reaches("I fiddle with the lever", lever)
    assert not reaches(line, lever)


@pytest.mark.parametrize(
    ("line", "reached"), [("I hop over the plate", True), ("I step on the plate", False)]
)
def test_to_step_on_a_trap_is_not_to_avoid_it(line, reached):
    trap = scope("step over the plate", "go around the plate", nouns=["plate"])
    assert reaches(line, trap) is reached


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ('"I accept, but I want more money"', "haggle"),
        ('"Listen, Ann. Your secret is safe. What did you see?"', "promise"),
        ('"The bell is very loud"', None),
    ],
)
def test_the_part_of_a_speech_that_counts(line, key):
    phrases = {
        "accept": ("I accept",),
        "haggle": ("I want more money",),
        "promise": ("your secret is safe",),
        "absolve": ("tell Ann that she never cracked the bell",),
    }
    assert read(line, Scope((ANN,), phrases=phrases))[0].authored == key


RIFLE = Noun(Kind.CARRIED, "rifle", "rifle", tags=frozenset({"ranged", "firearm"}))
AMBUSH = Scope((*BRAWL.nouns, RIFLE, Noun(Kind.EXIT, "car", "car")), fighting=True)


@pytest.mark.parametrize(
    ("line", "sense"),
    [
        ("I rest my rifle on the wall", Sense.AIM),
        ("I hide the rifle under my coat", Sense.STOW),
        ("I go for the finish", Sense.ATTACK),
        ("I swing my sword at his axe", Sense.DISARM),
        ("I put my sword to his throat", Sense.THREATEN),
        ("I bundle Ann into the car", Sense.GO),
        ("I pull Ann down behind the wall", Sense.COVER),
    ],
)
def test_an_act_is_known_by_its_means(line, sense):
    assert read(line, AMBUSH)[0].sense is sense


def test_an_unknown_verb_on_a_thing_with_one_use_is_asked_about():
    (reading,) = read("I lasso the post", scope("throw the rope over the post", nouns=["post"]))
    assert (reading.authored, reading.sure) == ("it", False)


def test_a_purpose_names_the_job():
    assert reaches("I clap my hands to scare the crows", scope("shoo the crows", nouns=["crows"]))


SHOP = Scope(
    (
        ANN,
        Noun(Kind.CARRIED, "bullet", "bullet"),
        *(Noun(Kind.THING, name, name) for name in ("counter", "chest")),
    )
)


@pytest.mark.parametrize(
    ("line", "sense"),
    [
        ("I ease two fingers into her coat pocket", Sense.STEAL),
        ("I put the bullet on the counter", Sense.GIVE),
        ("what's inside the chest?", Sense.SEARCH),
    ],
)
def test_hands_in_a_shop(line, sense):
    assert read(line, SHOP)[0].sense is sense


def test_a_doctor_is_a_title_before_a_name():
    assert read("Doctor Fell killed him", SHOP)[0].action is not Action.HEAL


def test_to_hurry_a_follower_along_is_no_attack():
    ann = Noun(Kind.PERSON, "ann", "Ann", tags=frozenset({"follower"}))
    scene = Scope((ann, Noun(Kind.THING, "plane", "plane")))
    assert read("I shove Ann toward the plane", scene)[0].sense is Sense.GESTURE


def test_a_leap_with_a_blade_is_a_blow():
    assert read("I leap on him, sword first", BRAWL)[0].sense is Sense.STRIKE
