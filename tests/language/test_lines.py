"""Whole lines: moving about, sequences, speech, mood and spelling."""

import pytest

from solo.engine.reading import Action, Kind, Manner, Scope, Sense
from solo.language import MAX_LINE, LineTooLong, read, read_first
from solo.language.ranking import principal
from tests.language.scenes import FIGHT, HOUSE, brief, noun, one, told


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("n", "go north"),
        ("North.", "go north"),
        ("go north", "go north"),
        ("I head to the gatehouse", "go north"),
        ("hall", "go hall"),
        ("enter the great hall", "go hall"),
        ("I'm going to the hall", "go hall"),
        ("go through the door", "go east"),
        ("u", "go up"),
        ("go upstairs", "go up"),
        ("take the ladder", "go up"),
        ("climb up", "climb up"),
        ("sneak north", "creep north"),
        ("sw", "go ?southwest"),
        ("go south west", "go ?southwest"),
        ("go down", "go ?down"),
        ("walk north-east", "go ?northeast"),
        ("back", "back"),
        ("I leave the room", "go"),
        ("go back", "back"),
        ("go to the cellar", "go cellar"),
        ("go back to the cellar", "go cellar"),
        ("go to the moon", "go ?moon"),
        ("walk to the desk", "approach desk"),
    ],
)
def test_moving(line, meant):
    assert told(line, HOUSE) == meant


@pytest.mark.parametrize("line", ["back", "go back", "I head back"])
def test_back_is_the_exit_of_that_name(line):
    assert told(line, FIGHT) == "go back"


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("I draw my sword and charge the orc", "strike orc +sword"),
        ("I take out my bow and attack the orc", "shoot orc +bow"),
        ("I grab my dagger and throw it at the orc", "throw orc +dagger"),
        ("I use my sword to stab the orc", "strike orc +sword"),
        ("I aim my bow and take a shot at the orc", "shoot orc +bow"),
        ("I run up to the orc and swing", "strike orc"),
        ("I leap out and bring my sword down in a sweeping arc!", "strike +sword"),
        ("I've had enough of this! I wallop the orc.", "strike orc"),
        ("I won't let you betray me again, orc! I run him through.", "strike orc"),
        ("I pull out the potion and drink it", "consume potion"),
        ("With my sword I stab the orc", "strike orc +sword"),
        ("Without a word I stab the orc", "strike orc"),
        ("I draw and fire", "shoot"),
        ('"Die!" I shout, and stab the orc', "strike orc"),
        ("hit the orc, then flee east", "strike orc; flee east"),
    ],
)
def test_set_ups_fold_into_the_act(line, meant):
    assert told(line, FIGHT) == meant


SEQUENCES = [
    ("take the lamp, then go north", "take lamp; go north"),
    ("take lamp. n", "take lamp; go north"),
    ("take the lamp and go north", "take lamp; go north"),
    ("I'm going to take the lamp and light it", "take lamp; burn lamp"),
    ("go north and take the crown", "go north; take ?crown"),
    ("n, e, u", "go north; go east; go up"),
    ("zorch the lamp, then go north", "unknown (unsure); go north"),
    ("open the door and go through it", "open east; go east"),
    ("draw my sword and go north", "equip sword; go north"),
    ('say "open up, then" and go north', "tell 'open up, then'; go north"),
    ("ask the widow about the ring and go north", "ask mara 'the ring'; go north"),
    ("I walk over to the well and peer down it", "examine well"),
    ("go north then zorch", "go north; unknown"),
]


@pytest.mark.parametrize(("line", "meant"), SEQUENCES)
def test_sequences(line, meant):
    assert told(line, HOUSE) == meant


@pytest.mark.parametrize("line", [line for line, _ in SEQUENCES])
def test_each_part_of_a_split_reads_by_itself(line):
    first, later = read_first(line, HOUSE)
    parts = [first.sense, *(reading.sense for text in later for reading in read(text, HOUSE))]
    assert parts == [reading.sense for reading in read(line, HOUSE)]


def test_a_later_act_can_be_read_again_in_the_next_scene():
    _, (later,) = read_first("go north and take the crown", HOUSE)
    assert told(later, Scope((noun(Kind.ITEM, "crown"),))) == "take crown"


def test_the_principal_act_is_the_weightiest():
    assert principal(read("I go north and shoot the sentry")).action is Action.RANGED
    assert principal(read("take the lamp, then go north", HOUSE)).action is Action.TAKE


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("ask the widow about the ring", "ask mara 'the ring'"),
        ("ask about the ring", "ask 'the ring'"),
        ("talk to the butler", "greet butler"),
        ("good evening, Mrs. Voss", "greet mara 'Mrs. Voss'"),
        ("I ask her who shot the judge", "ask mara 'who shot the judge'"),
        ("Where were you last night?", "ask 'Where were you last night'"),
        ("Mara, who has the key?", "ask mara 'Mara, who has the key'"),
        ("Mara, open the door", "tell mara 'Mara, open the door'"),
        ('"Drop the knife and run!"', "tell 'Drop the knife and run'"),
        ("I say to the butler, take the lamp and go", "tell butler 'take the lamp and go'"),
        ('I whisper "run away" to Mara', "tell mara 'run away'"),
        ("threaten the butler with my sword", "threaten butler +sword"),
        ("ask the cook about dinner", "ask ?cook 'dinner'"),
    ],
)
def test_speech(line, meant):
    assert told(line, HOUSE) == meant


@pytest.mark.parametrize(
    ("line", "sense"),
    [
        ("I don't attack the goblin", Sense.NEGATION),
        ("never hit the orc", Sense.NEGATION),
        ("I'm not going to shoot or stab anyone", Sense.NEGATION),
        ("I hit the orc. No, scratch that.", Sense.NEGATION),
        ("what if I hit the orc?", Sense.CHATTER),
        ("I could shoot the orc", Sense.CHATTER),
        ("I already hit the orc", Sense.CHATTER),
        ("do I get a modifier here?", Sense.CHATTER),
        ("I rolled a nine", Sense.CHATTER),
        ("the orc is going to kill me", Sense.CHATTER),
        ("flibber the wozzle", Sense.UNKNOWN),
        ("", Sense.UNKNOWN),
    ],
)
def test_lines_that_declare_nothing(line, sense):
    reading = one(line, FIGHT)
    assert (reading.action, reading.sense, reading.targets) == (Action.NONE, sense, ())


@pytest.mark.parametrize(
    "line",
    [
        "Okay, so I'm gonna try and hit the orc",
        "can I hit the orc?",
        "I think I'll just go ahead and hit the orc",
        "I'd like to, um, hit the orc please",
        "let's go hit the orc",
        "I'm hitting the orc",
        "I'll hit the orc, thank you",
        "I hit the orc if I can, thanks",
        "I don't wait, I hit the orc",
        "HIT THE ORC!!!",
        "I’ll hít the örc…",
    ],
)
def test_hedges_case_and_accents_do_not_matter(line):
    assert told(line, FIGHT) == "strike orc"


@pytest.mark.parametrize(
    "line", ["I stabbed the orc", "if he moves, I stab the orc", "I stab the orc if he moves"]
)
def test_a_doubtful_declaration_is_offered_back(line):
    reading = one(line, FIGHT)
    assert not reading.sure
    assert [brief(rival) for rival in reading.rivals] == ["strike orc"]


@pytest.mark.parametrize(
    ("line", "move", "meant", "stat"),
    [
        ("volley orc", "volley", "shoot orc", None),
        ("hack and slash the orc", "hack_and_slash", "strike orc", None),
        ("defy danger with dex", "defy_danger", "defy", "dex"),
        ("I defy danger using my constitution", "defy_danger", "defy", "con"),
        ("luck save", "defy_danger", "defy", "luck"),
        ("make a saving roll on IQ", "defy_danger", "defy", "int"),
        ("discern realities", "discern_realities", "assess", None),
        ("spout lore about dragons", "spout_lore", "recall dragon 'dragons'", None),
        ("parley with the orc", "parley", "convince orc", None),
    ],
)
def test_moves_by_name(line, move, meant, stat):
    reading = one(line, FIGHT)
    assert (reading.move, brief(reading), reading.stat) == (move, meant, stat)


def test_a_rulesets_own_moves():
    assert one("I use turn undead", FIGHT).move == "turn_undead"
    assert one("bend bars, lift gates", FIGHT).move == "bend_bars"


@pytest.mark.parametrize(
    ("line", "stat"),
    [
        ("I power through", "str"),
        ("I dive out of the way", "dex"),
        ("I grit my teeth", "con"),
        ("I think fast", "int"),
        ("I clear my mind", "wis"),
        ("I talk my way out", "cha"),
        ("I trust to luck", "luck"),
        ("I dodge with str", "str"),
        ("I open the hatch", None),
    ],
)
def test_the_manner_picks_the_stat(line, stat):
    assert one(line, FIGHT).stat == stat


def test_skills_come_from_their_cues():
    assert one("I try picking the lock", HOUSE).skills == ("lockpicking",)
    assert one("I'm searching the desk", HOUSE).skills == ("observation",)
    assert one("open the desk", HOUSE).skills == ()


@pytest.mark.parametrize(
    ("line", "manner"),
    [
        ("I quietly open the door", Manner.QUIET),
        ("I carefully search the pit", Manner.CAREFUL),
        ("I charge the orc", Manner.MOVING),
        ("knock the orc out", Manner.NONLETHAL),
        ("fire a burst at the orc", Manner.BURST),
    ],
)
def test_manner(line, manner):
    assert one(line, FIGHT).manner == (manner,)


def test_typos_are_mended_visibly():
    reading = one("atack the gobiln with my swrod", FIGHT)
    assert brief(reading) == "strike goblin_2 +sword"
    assert reading.mended == (("atack", "attack"), ("gobiln", "goblin"), ("swrod", "sword"))


@pytest.mark.parametrize("line", ["I tickle the orc", "I lull the orc", "I attach the orc"])
def test_real_words_are_not_mended(line):
    assert one(line, FIGHT).mended == ()


def test_the_authors_words_are_not_mended():
    scope = Scope((noun(Kind.FOE, "stabb", "Stabb"),), phrases={"word": ("opne",)})
    assert (told("hit stabb", scope), one("hit stabb", scope).mended) == ("strike stabb", ())
    assert (one("opne", scope).authored, one("opne", scope).mended) == ("word", ())


def test_an_author_can_add_vocabulary():
    assert told("I yoink the glim", HOUSE) == "take lamp"
    assert told("give the slip to the butler", HOUSE) == "creep butler"


def test_with_no_scene_a_missing_noun_is_no_doubt():
    assert told("I stab the goblin with my spear", Scope()) == "strike ?goblin +?spear"


def test_a_long_line_is_refused_with_its_length():
    assert read("x" * MAX_LINE)[0].action is Action.NONE
    with pytest.raises(LineTooLong, match=f"{MAX_LINE + 1} characters.*limit is {MAX_LINE}"):
        read("x" * (MAX_LINE + 1))


def test_a_direction_is_not_a_title_that_holds_it():
    scope = Scope((noun(Kind.EXIT, "east", aliases=["The North Tower"]),))
    assert told("go north", scope) == "go ?north"
    assert told("go to the north tower", scope) == "go east"
