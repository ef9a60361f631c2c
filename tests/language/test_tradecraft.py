"""The idioms of detectives and spies, and the plain sentences that resemble them."""

import pytest

from solo.engine.reading import Action, Kind, Scope
from solo.language import read_chief
from tests.language.scenes import noun, told

IDIOMS = {
    Action.MELEE: ["I slap the bracelets on the forger", "I loosen his teeth"],
    Action.RANGED: ["I hose down the truck", "I go loud"],
    Action.DEFEND: ["I run interference", "I provide overwatch"],
    Action.EVADE: ["I kiss the asphalt", "I take it on the chin"],
    Action.SNEAK: ["I clone her keycard", "I stay on his bumper", "I beat the cameras"],
    Action.STUDY: ["I fling a glance at the clock", "I dive into the ledgers", "I run the tags"],
    Action.RECALL: ["I flip through my mental index"],
    Action.TALK: ["I toss a question at the cook", "I shoot her a wink", "I put out an APB"],
    Action.PERSUADE: ["I rattle his cage", "I stay in character", "I line his pockets"],
    Action.GO: ["I scramble into the jeep", "I step up the pace"],
    Action.FLEE: ["I do a runner", "I scrub the mission"],
    Action.USE: ["I feed the jukebox", "I belt down a bourbon", "I swap mags"],
    Action.HEAL: ["I cinch the tourniquet"],
    Action.WAIT: ["I let the dust settle"],
}
LITERAL = {
    Action.GIVE: ["I give the widow the ring", "I pass him the note", "I give the guard the rope"],
    Action.DROP: ["I put the glass on the table"],
    Action.USE: ["I read the sign", "I secure the rope", "I pour the oil on the floor"],
    Action.MELEE: ["I run him through", "I punch it again"],
}


@pytest.mark.parametrize(
    ("line", "action"),
    [(line, key) for table in (IDIOMS, LITERAL) for key, lines in table.items() for line in lines],
)
def test_read_rightly_and_surely(line, action):
    reading = read_chief(line)
    assert (reading.action, reading.sure) == (action, True)


@pytest.mark.parametrize(
    ("line", "sense"),
    [
        ("I crouch behind the bins where nobody will spot me", "hide"),
        ("I take the ledger while the clerk is distracted", "steal"),
        ("I cross the yard without anyone noticing", "creep"),
        ('"Open up, or else."', "threaten"),
        ('"There is ten in it for you."', "convince"),
        ("I tell her I sell brushes and hope she falls for it", "lie"),
        ("How often does the ferry call at the pier?", "assess"),
        ("Do the curtains match the carpet?", "assess"),
        ("Does my rifle skill count here?", "chatter"),
        ("I sit down and ask where the owner went", "ask"),
        ("Once the lights go out I climb the fence", "climb"),
        ("Left jab to the nose", "strike"),
        ("I hop a bus uptown", "go"),
        ("I should like to search the trunk", "search"),
        ("I see to the cut on her arm", "heal"),
        ("No climbing", "negation"),
        ("I nip over to the bakery", "go"),
        ("I reach the colonel on the wireless", "tell"),
        ("I chop through the undergrowth", "cut"),
        ("After supper we walk to the pier", "go"),
        ("I analyse the ash", "examine"),
        ("I bribe the guards so they will turn and run", "bribe"),
        ("What if the butler has a gun?", "chatter"),
        ("getting a drink, brb", "chatter"),
    ],
)
def test_the_rest_of_the_sentence_decides(line, sense):
    reading = read_chief(line)
    assert (reading.sense, reading.sure) == (sense, True)


KENNEL = Scope(
    nouns=(
        noun(Kind.FOE, "mastiff"),
        noun(Kind.PERSON, "groom", pronoun="he"),
        noun(Kind.CARRIED, "rations"),
        noun(Kind.EXIT, "east", aliases=["The Tack Room"]),
    )
)


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("I toss it some of my rations", "give mastiff +rations"),
        ("I throw it some of my bacon", "give mastiff +?bacon"),
        ("I toss it to the groom", "give groom +rations"),
        ("is this room trapped?", "assess"),
        ("is this place bugged?", "assess"),
        ("buy a drink", "buy ?drink"),
    ],
)
def test_in_a_scene(line, meant):
    assert told(line, KENNEL) == meant
