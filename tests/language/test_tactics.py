"""Lines in a fight, orders to followers, and powers that a line only describes."""

import pytest
from msgspec.structs import replace

from solo.engine.reading import Kind
from solo.language import read
from tests.language.scenes import FIGHT, after, noun

BRAWL = after(
    replace(
        FIGHT,
        nouns=(*FIGHT.nouns, noun(Kind.THING, "door")),
        description="Stools lie under a chandelier on a chain. A net is stacked on the crates.",
    ),
    "door",
    "orc",
)
PARTY = replace(
    BRAWL,
    nouns=(
        *BRAWL.nouns,
        noun(Kind.PERSON, "hob", "Hob", tags=["follower"]),
        noun(Kind.PERSON, "ash", "Ash", ["wolf"], ["follower", "animal companion"]),
    ),
    moves={"order_hirelings": ()},
)
CAMP = replace(PARTY, nouns=tuple(n for n in PARTY.nouns if n.kind is not Kind.FOE), fighting=False)
GIFTED = replace(BRAWL, moves=dict.fromkeys(["arcane_art", "turn_undead", "shapeshifter"], ()))


def told(line, scope):
    return "; ".join(
        " ".join(
            filter(
                None,
                [
                    (r.bidden or r.move) if r.move else r.sense,
                    *(target.id for target in r.targets),
                    r.tool and f"+{r.tool.id}",
                    r.about and f"@{r.about.id}",
                ],
            )
        )
        for r in read(line, scope)
    )


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("I kick it", "punch orc"),
        ("I kick it open", "force door"),
        ("I go for the miserable cur", "attack orc"),
        ("I'll take the other one", "attack goblin_2"),
        ("I duck. Then I stab the orc", "strike orc"),
        ("I wait for my moment, then sidestep and cut it down", "strike orc"),
        ("I feint low and thrust high", "strike"),
        ("I dive behind the crates and shoot the orc", "shoot orc @crates"),
        ("I swing a stool at the orc", "strike orc +stool"),
        ("I pick up a stool and hurl it at the orc", "throw orc +stool"),
        ("I grab the net and fling it round his ankles", "trip orc @net"),
        ("I toss the net over the orc", "blind orc @net"),
        ("I grab his axe and wrench it away", "disarm"),
        ("I cut the chain so the chandelier drops on the orc", "topple orc +chandelier"),
        ("No quarter!", "attack"),
        ("I meet the orc with my hammer", "attack orc +hammer"),
        ("I swing one-handed at the orc", "strike orc"),
        ("I seize my chance", "attack"),
        ("I shoot the orc and duck back behind the crates", "shoot orc @crates"),
        ("I make a dash for the crates", "cover crates"),
        ("I bow, then punch the orc", "punch orc"),
        ("I pretend to stumble", "distract"),
        ("I run for it", "flee"),
        ("I sidestep and let him blunder into the brazier", "trip +brazier"),
        ("I feint, then kick the orc", "punch orc"),
        ("I drive the orc back", "shove orc"),
        ("I shoot the axe out of his hand", "disarm orc"),
        ("Screaming, I bury my sword in the orc", "strike orc +sword"),
        ("I draw my sword and put him to rest", "attack orc +sword"),
        ("I boot the orc off the ledge into the pit", "shove orc +pit"),
    ],
)
def test_a_line_in_a_fight_is_one_turn_against_a_foe(line, meant):
    assert told(line, BRAWL) == meant


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("Get him, Ash!", "attack ash orc"),
        ("Hob, deal with the dragon", "attack hob dragon"),
        ("I set my wolf on the orc", "attack ash orc"),
        ("Hob and Ash, attack!", "attack hob ash"),
        ("Hob, watch my back", "guard hob"),
        ("Hob, get behind me!", "back hob"),
        ("Hob, don't attack", "ease hob"),
        ("Stab the orc. Cover me, Hob!", "guard hob; strike orc"),
        ("I pull free and stab the orc while Ash bites him", "attack ash orc; strike orc"),
        ("I tell Hob to stay back and shoot the dragon", "back hob; shoot dragon"),
        ("I shoot the dragon while Ash goes for the orc", "attack ash orc; shoot dragon"),
        ("I tell Hob to cover me and I stab the orc", "guard hob; strike orc"),
    ],
)
def test_orders_in_a_fight(line, meant):
    assert told(line, PARTY) == meant


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("Hob, you can stop guarding me", "ease hob"),
        ("Hob, keep a lookout, would you?", "watch hob"),
        ("I let Ash sniff the door", "track ash door"),
        ("Could you open the door, Hob?", "lend hob door; open door"),
    ],
)
def test_orders_at_peace(line, meant):
    assert told(line, CAMP) == meant


@pytest.mark.parametrize(
    "line",
    [
        "Hob, do you know how to get past the guards?",
        "Hob, I think we should head back",
        "Hob, we need to get help",
        "I ask Hob about the attack",
    ],
)
def test_talk_to_a_follower_is_no_order(line):
    assert [reading.move for reading in read(line, CAMP)] == [None]


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("I belt out a marching song", "arcane_art"),
        ("I lift my symbol high and bid them begone", "turn_undead"),
        ("I let the bear take me", "shapeshifter"),
        ("I point, and bolts of force fly from my fingers", "magic_missile"),
        ("I don't sing", None),
        ("I look into the pit for any sign of a mouse", None),
        ("I ask Mara to sing", None),
    ],
)
def test_a_power_is_known_by_its_description(line, meant):
    (reading,) = read(line, GIFTED)
    assert (reading.move or (reading.tool and reading.tool.id)) == meant


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("I clutch my hammer tight", "dodge"),
        ("I won't let him pin me", "dodge"),
        ("I don't let him escape", "attack"),
        ("I shut my eyes", "resist"),
        ("I haul myself upright", "stand"),
        ("I get up and stab the orc", "strike orc"),
        ("I slip away", "creep"),
        ("How do I shake this poison?", "resist"),
    ],
)
def test_a_hero_in_trouble_is_defending_themselves(line, meant):
    self = noun(Kind.SELF, "self", tags=["troubled", "prone"])
    nouns = [replace(n, tags=n.tags | {"alert"}) if n.kind is Kind.FOE else n for n in BRAWL.nouns]
    assert told(line, replace(BRAWL, nouns=(*nouns, self))) == meant


def test_a_taunt_about_everyone_is_no_order():
    readings = read("Everyone knows you are a coward. Stop that and fight.", PARTY)
    assert not any(reading.move for reading in readings)


def test_rough_handling_in_a_fight_is_meant_for_the_foe():
    scope = after(PARTY, "hob", "orc")
    assert told("I shove him into the pit", scope) == "shove orc +pit"
    assert told("I jam my sword into his ribs", scope) == "strike orc +sword"


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("I slip round behind him and stab him", "strike orc"),
        ("I drop my bow and stab the orc", "strike orc"),
        ("I work my way behind the orc", "dodge orc"),
        ("Now the other one", "attack goblin_2"),
        ("I swat at the orc", "attack orc"),
        ("Don't hold back", "attack"),
        ("I slap him into the pit", "shove orc +pit"),
        ("I open the brazier to scorch the orc", "force orc +brazier"),
        ("I stun him with the hammer haft", "subdue orc +hammer"),
        ("Hob and I rush the orc", "attack hob orc; strike orc"),
        ("Hob, squelch that thing", "attack hob"),
        ("Hob, don't wait, stab the orc", "attack hob orc"),
        ("Keep him off me, Hob, I need a moment", "guard hob"),
        ("Help me, Hob!", "attack hob"),
    ],
)
def test_what_is_loosely_said_in_a_fight_is_meant_for_the_foe(line, meant):
    assert told(line, after(PARTY, "hob", "orc")) == meant


@pytest.mark.parametrize("line", ["Bear shape! I maul the orc", "I go bear and bite the orc"])
def test_a_shape_is_taken_on_the_way_to_the_blow(line):
    shift, blow = read(line, GIFTED)
    assert (shift.move, shift.manner, blow.target.id) == ("shapeshifter", ("moving",), "orc")


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("I shoot over Hob's head", "shoot"),
        ("I sweep the orc off his feet", "trip orc"),
        ("I crawl behind the crates", "cover crates"),
        ("I ram a stool between the orc's legs", "trip orc @stool"),
        ("None shall pass", "guard"),
        ("Ash, throat!", "attack ash"),
        ("Hob, buy me a moment", "guard hob"),
        ("Call Ash off, step back and shoot the orc", "ease ash; shoot orc"),
        ("I barge past the orc and run for it", "flee"),
    ],
)
def test_a_bystanding_word_does_not_change_the_deed(line, meant):
    assert told(line, PARTY) == meant


def test_a_weapon_put_to_a_neck_stays_in_hand():
    assert told("I put my sword to the back of his neck", BRAWL) == "threaten orc +sword"


def test_what_a_follower_does_meanwhile_is_not_the_heros_deed():
    assert told("I examine the door while Hob eats a ration", CAMP).count("consume") == 0


def test_what_is_not_understood_in_a_fight_is_a_choice_of_blow_or_dodge():
    (reading,) = read("I outclass him", BRAWL)
    assert [rival.sense for rival in reading.rivals] == ["attack", "dodge"]


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("I lunge for the gizzard", "strike"),
        ("I vault the crates and stab the orc", "strike orc"),
        ("I parry and try again", "attack"),
    ],
)
def test_the_blow_is_not_lost_in_its_wording(line, meant):
    (reading,) = read(line, BRAWL)
    assert (told(line, BRAWL), reading.missing_target) == (meant, "")


def test_a_threat_to_loose_the_wolf_is_no_order():
    assert not any(reading.move for reading in read("Talk, or I set the wolf on you", CAMP))


def test_a_speech_about_being_shot_is_no_shot():
    line = "Captain, the chief means to have you shot for this. It's all here, see for yourself."
    assert not {each.action for each in read(line, BRAWL)} & {"ranged", "melee"}
