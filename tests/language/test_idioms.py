"""The usual traps, with no scene to help."""

import pytest

from solo.engine.reading import Action
from solo.language import read_chief

LINES = {
    Action.MELEE: [
        "I take a swipe at the goon",
        "I bring the stool down on his back",
        "I kick him in the shin",
        "I smoosh the rat with my mace",
        "I grab the porter",
    ],
    Action.RANGED: ["I come up firing", "I put two in his chest", "I give him both barrels"],
    Action.CAST: ["I use my action to do a fireball", "I turn the abbot into a newt"],
    Action.DEFEND: ["I keep the kid behind me", "I hold them off at the gate"],
    Action.EVADE: ["I try not to panic", "I steel myself", "I get behind something solid"],
    Action.EXERT: ["I carry her down the stairs", "I kick out the window", "I kick the door in"],
    Action.SNEAK: ["I go in through the window without a sound", "I lift his wallet"],
    Action.STUDY: ["I see what's in the envelope", "Do I see those?", "I give the car a once-over"],
    Action.RECALL: ["Have I met her before?", "I think back to the briefing"],
    Action.TALK: ["I get the desk on the phone", "I'm like, who are you?", "I let the chief know"],
    Action.PERSUADE: ["I say I'm with the police", "I fast-talk the clerk", "I grease his palm"],
    Action.GO: [
        "I take the elevator",
        "I'm going to town",
        "I go outside to wait",
        "I go back outdoors",
    ],
    Action.FLEE: ["I make tracks", "I'm out of here", "I beat a hasty retreat"],
    Action.TAKE: [
        "I grab her umbrella",
        "I go get my boots",
        "I clean out the safe",
        "take the gizmo",
    ],
    Action.DROP: ["I let the knife fall", "I kick the gun away"],
    Action.GIVE: ["I toss the boy a coin", "I stand him a drink"],
    Action.USE: [
        "I kill the engine",
        "I put the mittens on",
        "I tie it to the post",
        "I take out my map",
    ],
    Action.HEAL: ["I put pressure on it", "I get a bandage on him"],
    Action.REST: ["I take five", "I go to bed", "I'm going to sleep"],
    Action.WAIT: ["I cool my heels", "I let him talk", "I do nothing"],
    Action.NONE: [
        "I always check for traps",
        "I'll talk to her later",
        "I wear spectacles",
        "I still have a drink",
        "So I get a free attack?",
        "I bet they lie and steal",
        "Can you say that again?",
        "I get plus eleven",
        "I saw a bear",
        "I read it after he left",
        "I see what you mean",
    ],
}


@pytest.mark.parametrize(
    ("line", "action"), [(line, action) for action, lines in LINES.items() for line in lines]
)
def test_read_rightly_and_surely(line, action):
    reading = read_chief(line)
    assert (reading.action, reading.sure) == (action, True)


@pytest.mark.parametrize("line", ["I give him a noogie", "I take a shufti", "I'll get a jiggle on"])
def test_an_idiom_it_does_not_know_is_not_taken_literally(line):
    reading = read_chief(line)
    assert not reading.sure or reading.action is Action.NONE
