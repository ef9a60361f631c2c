"""Constructions that the grammar reads with no help from a scene or the second opinion."""

import pytest

from solo.engine.reading import Scope
from solo.language.grammar.duration import minutes_in, times_in
from solo.language.ranking import principal
from solo.language.reader import parse, read
from solo.language.scene import Scene


@pytest.mark.parametrize(
    ("line", "sense"),
    [
        ('"We are only bakers," I lie.', "lie"),
        ('"We are only bakers," I say.', "tell"),
        ("I could open the hatch. Yes, I'll do that.", "open"),
        ("I could open the hatch.", "chatter"),
        ("Might as well open the hatch", "open"),
        ("I'm thinking I open the hatch", "open"),
        ("coud I open the hatch", "open"),
        ("I donkey kick the sentry", "punch"),
        ("I'd kind of like to open the hatch", "open"),
        ("I was sort of hoping to open the hatch", "open"),
        ("I leave the chest alone", "chatter"),
        ("I dig up who owns the mill", "search"),
        ("I strip the rifle off the sentry", "take"),
        ("Lovely weather, Dave!", "unknown"),
        ("Goggles on.", "equip"),
        ("New clip.", "reload"),
        ("Down the coal chute I go.", "go"),
        ("Over the wall, glass and all.", "climb"),
        ("Would my character know that flag?", "recall"),
        ("Nah, I won't bother with the porter.", "negation"),
        ("Does cover count against grenades?", "chatter"),
        ("Open the safe or I'll break your arm.", "threaten"),
        ("I'll haste the archer", "cast"),
        ("I kick the thin one in the ankle", "punch"),
        ("drop the hose", "drop"),
        ("get everything", "take"),
        ("go on to the hut", "go"),
        ("down we go", "go"),
        ("In I go", "go"),
        ("I catch the porter and ask about the trunk", "ask"),
        ("I lie down behind the boulders", "cover"),
        ("I lie on my side", "rest"),
        ("I rest the rifle on the wall", "aim"),
        ("I call down a blessing on myself", "cast"),
        ("have I heard tell of these weirmen?", "recall"),
        ("I pray over my wounds", "heal"),
        ("I warm my hands at the fire", "use"),
        ("I give the password", "tell"),
        ("I swear on my honour that I will pay", "tell"),
        ("I mutter a curse", "insult"),
        ("can I get around them?", "approach"),
        ("I scratch the cat behind the ears", "touch"),
        ("I swing myself over to the other bank", "jump"),
        ("I get up off the floor", "stand"),
        ("I duck in through the skylight", "go"),
        ("I put it in her hand", "give"),
        ("I give him my sandwich", "give"),
    ],
)
def test_the_grammar_alone(line, sense):
    assert principal([act.reading for act in parse(line, Scene(Scope()))]).sense == sense


@pytest.mark.parametrize(
    ("line", "mended"),
    [
        ("I wait until three o'clock", ()),
        *((f"poor {whom}", ()) for whom in ("thing", "old mule", "Zdenka")),
        *((f"poor {what}", (("poor", "pour"),)) for what in ("oil", "the wine", "it out")),
    ],
)
def test_only_typos_are_mended(line, mended):
    assert read(line)[0].mended == mended


@pytest.mark.parametrize(
    ("line", "minutes"),
    [
        ("wait forty-five minutes", 45),
        ("rest for sixteen hours", 960),
        ("wait half an hour", 30),
        ("sleep a couple of days", 2880),
        ("wait 90 min", 90),
        ("wait a week", 10080),
        ("wait", 0),
    ],
)
def test_lengths_of_time(line, minutes):
    assert minutes_in(line) == minutes


@pytest.mark.parametrize(
    ("line", "times"),
    [
        ("wait until midnight", ["0:00"]),
        ("wait for noon", ["12:00"]),
        ("wait till ten, then go in", ["10:00", "22:00"]),
        ("wait until ten thirty-five", ["10:35", "22:35"]),
        ("wait until 10:30 p.m.", ["22:30"]),
        ("wait until 12am", ["0:00"]),
        ("wait until 2300", ["23:00"]),
        ("wait until 04:15", ["4:15"]),
        ("wait until two in the morning", ["2:00"]),
        ("wait until a quarter to midnight", ["23:45"]),
        ("wait until half past six in the evening", ["18:30"]),
        ("wait for seven o’clock", ["7:00", "19:00"]),
        ("wait for ten", []),
        ("wait for one in the hall", []),
        ("wait for ten minutes", []),
        ("wait until one of them leaves", []),
        ("wait until 31:99", []),
    ],
)
def test_times_of_day(line, times):
    assert [f"{time // 60}:{time % 60:02}" for time in times_in(line)] == times
