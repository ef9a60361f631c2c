"""What a loosely worded line comes to with a foe about: props, footwork, pointing and theft."""

import pytest
from msgspec.structs import replace

from solo.engine.reading import ASSAILANT, QUARRY, Kind, Manner, foe_of
from solo.language import read
from tests.language.scenes import FIGHT, HOUSE, after, changed, noun
from tests.language.test_tactics import PARTY, told


def with_plights(scope, *plights):
    return replace(scope, nouns=(*scope.nouns, noun(Kind.SELF, "self", "Wren", tags=plights)))


PRESSED = with_plights(changed(PARTY, "orc", tags=frozenset({"alert", "threat"})), "troubled")
HELD = with_plights(PARTY, "troubled", "held")
DISARMED = replace(
    with_plights(FIGHT, "troubled", "disarmed"),
    nouns=(
        *with_plights(FIGHT, "troubled", "disarmed").nouns,
        noun(Kind.ITEM, "axe", tags=["melee"]),
    ),
)
MELEE = changed(PARTY, "goblin", tags=frozenset({ASSAILANT}))
MELEE = changed(MELEE, "goblin_2", tags=frozenset({foe_of("hob")}))
MELEE = changed(MELEE, "goblin_3", tags=frozenset({QUARRY}))
SENTRY = replace(
    HOUSE,
    nouns=(noun(Kind.FOE, "guard", tags=["unaware"], pronoun="he"), *HOUSE.nouns[5:]),
    held={"guard": (noun(Kind.ITEM, "whistle", "tin whistle"),)},
)


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("I brain the orc with a saucepan", "strike orc +saucepan"),
        ("I tear a candlestick off the wall and swing it at the orc", "strike orc +candlestick"),
        ("I grab a tray and block with it", "parry +tray"),
        ("I finish the orc with a wide swipe", "attack orc"),
        ("I finish the orc with an uppercut", "punch orc"),
        ("I empty a teapot over the orc", "blind orc +teapot"),
        ("I plant an arrow between the orc's tusks", "shoot orc"),
        ("I somersault over the orc", "dodge orc"),
        ("I let the orc swing and stumble", "dodge orc"),
        ("I hop onto the bench", "climb bench"),
        ("I duck through the east door", "flee east"),
        ("I edge toward the bridge", "withdraw"),
        ("I tug my hood down", "dodge"),
        ("I yank Hob out of the way", "guard hob"),
        ("Stay there, orc", "threaten orc"),
        ("Hob, keep your spear on the orc", "menace hob orc"),
        ("I duck while Hob runs the orc through", "attack hob orc; dodge"),
    ],
)
def test_a_loose_line_falls_back_on_the_nearest_move(line, meant):
    assert told(line, PRESSED) == meant


@pytest.mark.parametrize(
    ("line", "foe"),
    [
        ("I stab the goblin that bit me", "goblin"),
        ("I go for the one who tripped me", "goblin"),
        ("I shoot the one on Hob", "goblin_2"),
        ("I stab the goblin Hob is fighting", "goblin_2"),
        ("I shoot the one I winged", "goblin_3"),
        ("I shoot the nearest goblin", "goblin_2"),
    ],
)
def test_a_foe_is_known_by_its_part_in_the_fight(line, foe):
    assert [target.id for target in read(line, MELEE)[0].targets] == [foe]


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("I leap over the orc and seize my axe", "take axe"),
        ("I scramble to where the axe landed", "take axe"),
        ("I snatch up the axe and chop at the orc", "strike orc +axe"),
    ],
)
def test_a_dropped_weapon_is_fetched_in_one_move(line, meant):
    assert told(line, DISARMED) == meant


@pytest.mark.parametrize("line", ["Let go of me!", "I knee him to break his hold"])
def test_a_hold_is_fought_against(line):
    assert told(line, HELD) == "struggle"


def test_a_dodge_goes_with_the_blow_that_it_leads_into():
    (blow,) = read("I sidestep and stab the orc", PRESSED)
    assert Manner.EVASIVE in blow.manner


@pytest.mark.parametrize(
    ("line", "scope", "meant"),
    [
        ("I work two fingers into the butler's pocket", HOUSE, "steal butler"),
        ("I relieve Mara of her purse", HOUSE, "steal mara"),
        ("I unclip the whistle from his belt", SENTRY, "steal guard"),
        ("I tiptoe up to the guard and ease the whistle away", SENTRY, "steal guard"),
        ("I put the ring in my pocket", HOUSE, "take ring"),
    ],
)
def test_a_hand_in_another_pocket_is_a_theft(line, scope, meant):
    assert told(line, scope) == meant


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("I brace behind my hammer and take it", "guard"),
        ("I raise my hammer to catch the blow", "parry +hammer"),
        ("I won't flinch, and I won't look away", "resist"),
        ("I keep moving", "dodge"),
        ("Mara, get down! I take the shot.", "shoot"),
    ],
)
def test_a_defence_is_no_blow_and_a_warning_no_target(line, meant):
    assert told(line, PRESSED) == meant


@pytest.mark.parametrize(
    ("line", "scope", "meant"),
    [
        ("I rush the orc and push him into the crates", PARTY, "shove orc +crates"),
        ("I charge the orc and grab him", PARTY, "grapple orc"),
        ("I rip the orc open", PARTY, "strike orc"),
        ("I crack his carapace open", PARTY, "strike"),
        ("Again, and with more feeling this time!", PARTY, "attack"),
        ("One more arrow, point blank", PARTY, "shoot"),
        ("I yank his hat off", PARTY, "distract"),
        ("I twist free and run east", HELD, "struggle; go east"),
        ("I lob a pebble to make the orc turn", PARTY, "distract"),
        ("I step to the right", PARTY, "dodge"),
        ("I plant my boot on his neck", PARTY, "grapple orc"),
        ("I come in low with my sword", PARTY, "attack +sword"),
        ("Keeping my eyes on the floor, I run east", PARTY, "go east"),
        ("I shift my weight back and haul the orc into the crates", HELD, "shove orc +crates"),
        ("I shout 'Here they come!' and steal the orc's purse", PARTY, "distract; steal orc"),
        ("I cut the chain so the crates roll into the orc", PARTY, "topple orc +crates"),
        ("I nod, and in the same motion stab the orc", PARTY, "strike orc"),
        ("I crawl closer", PARTY, "approach"),
        ("Hob, help me up", with_plights(PARTY, "prone"), "lend hob; stand"),
        ("Everybody, run!", PARTY, "flee"),
        ("You two, run!", PARTY, "back hob ash"),
        ("Hob, carry the orc outside", PARTY, "lend hob orc; heave orc"),
    ],
)
def test_the_deed_is_not_lost_in_what_goes_with_it(line, scope, meant):
    assert told(line, scope) == meant


def test_a_foes_arms_are_not_the_man_at_arms():
    scope = changed(PARTY, "hob", aliases=("man-at-arms",))
    assert told("I slash at his arms", scope) == "strike orc"


def test_unnamed_cover_before_a_shot_is_whatever_will_serve():
    scope = replace(FIGHT, nouns=(*FIGHT.nouns, noun(Kind.THING, "wagon", tags=["cover"])))
    (shot,) = read("I take cover, then shoot the orc", scope)
    assert shot.about.id == "wagon"


@pytest.mark.parametrize(("missile", "meant"), [("a sack", "throw"), ("flour", "blind")])
def test_only_the_grit_itself_blinds(missile, meant):
    scope = replace(FIGHT, nouns=(*FIGHT.nouns, noun(Kind.THING, "sack", "flour sack", ["flour"])))
    assert read(f"I throw {missile} at the orc", scope)[0].sense == meant


@pytest.mark.parametrize(
    ("line", "senses"),
    [
        ("Surrender, and give me that horn", ["threaten"]),
        ("I trip the orc. Give up.", ["trip", "threaten"]),
        ("Yield and I will spare you", ["threaten"]),
        ("surrender", ["surrender"]),
        ("I sigh and surrender", ["surrender"]),
    ],
)
def test_only_the_heros_own_surrender_is_one(line, senses):
    assert [reading.sense for reading in read(line, FIGHT)] == senses


def test_what_is_thrown_at_one_foe_is_not_another():
    scope = after(replace(FIGHT, nouns=(*FIGHT.nouns, noun(Kind.THING, "pan"))), "goblin", "pan")
    assert told("I throw it at the orc", scope) == "throw orc +pan"


def test_scenery_brought_down_by_a_shot_takes_dexterity():
    (shot,) = read("I shoot the chain so that the chandelier falls on the orc", PARTY)
    assert (shot.sense, shot.stat) == ("topple", "dex")
