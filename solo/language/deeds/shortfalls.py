"""Acts too mild or too bare to set off what an author's phrase does."""

import re

from solo.engine.reading import Action, Kind, Sense
from solo.language.act import SPEECH, Act
from solo.language.deeds.jobs import jobs_of, kindred, same_job
from solo.language.lexicon import lexicon
from solo.language.phrasebook import root
from solo.language.tokens import Tag

ATHLETIC = (Sense.CLIMB, Sense.JUMP, Sense.SWIM)
_EMPTY = {"it", "a", "the", "my", "him", "her", "them", "they", "his"}
_CATCH_ALLS = (Sense.ASSESS, Sense.EQUIP, Sense.THROW, Sense.USE, Sense.EXAMINE, Sense.CHATTER)
_LOW = frozenset({"under", "beneath", "below", "low", "belly", "knee", "four", "flat", "stomach"})
_FAST = frozenset({"fast", "quick", "quickly", "speed", "run", "dash", "tilt", "pelt", "leg"})
_AROUND = frozenset({"i", "l", "look", "around", "round", "about", "again", "the", "room", "place"})
_AMBIENT = (Sense.LOOK, Sense.SEARCH, Sense.LISTEN, Sense.SMELL, Sense.WAIT)
# Ways of moving about a thing, each with the words that a phrase needs if it is to mean the same.
_BEARINGS = tuple(
    (re.compile(rf"\b(?:{said})\b"), frozenset(needed.split()))
    for said, needed in (
        ("away from|back from|clear of", "away back clear avoid"),
        ("next to|beside|closer|nearer|near", "next beside closer near approach"),
        ("up on|up behind|(?:jump|drop) on", "up on behind stalk ambush toward"),
        ("^\\w+ a?round (?!to)", "around round avoid past circle skirt bypass"),
    )
)


def stops_short(act: Act, wanted: Act) -> bool:
    tests = (_is_only_a_look, _falls_short, _steps_differently, _is_too_bare, _keeps_its_distance)
    more = (_shares_no_word, _lacks_the_gait, _only_looks_around)
    return any(test(act, wanted) for test in (*tests, *more))


def _only_looks_around(act: Act, wanted: Act) -> bool:
    """An author's "look closely" or "look up" must not take a plain "look" from the player."""
    if not (act.sense is wanted.sense is Sense.LOOK):
        return False
    said, theirs = ({t.word for t in each.clause.words} - _AROUND for each in (act, wanted))
    return bool(theirs) and not said


def _lacks_the_gait(act: Act, wanted: Act) -> bool:
    """Whoever only walks on has neither crawled across a trap nor run across it."""
    if wanted.action is not Action.GO or same_job(act, wanted):
        return False
    if wanted.verb == "crawl":
        return _LOW.isdisjoint(token.base for token in act.tokens)
    return "run" in jobs_of(wanted) and _FAST.isdisjoint(token.base for token in act.tokens)


def _shares_no_word(act: Act, wanted: Act) -> bool:
    """A phrase that names no thing has only its verb and its way to be known by."""
    if wanted.action in SPEECH or any(phrase.tangible for phrase in wanted.phrases):
        return False
    said, theirs = ({token.word for token in each.clause.core[1:]} for each in (act, wanted))
    moves = wanted.sense in ATHLETIC or wanted.action in (Action.GO, Action.SNEAK)
    if moves and (said & {"down", "out", "back"}) and not said & theirs:
        return True
    if act.verb == "take" and wanted.verb == "accept" and act.clause.lead.intent:
        return False  # "I'll take it"
    if moves:
        elsewhere = act.reading.missing_target and act.reading.missing_target not in theirs
        if elsewhere and wanted.sense in ATHLETIC and not same_job(act, wanted):
            return True
    elif theirs - _EMPTY and not (said & theirs) - _EMPTY:
        # "Get her out" and "see where they go" mean little without their other words.
        alike = same_job(act, wanted) and wanted.verb not in lexicon().sets["light"] | {"see"}
        if not alike and (wanted.sense is not act.sense or wanted.sense in _CATCH_ALLS):
            return True
    unlike = wanted.action is Action.TAKE or (
        act.sense is Sense.HIDE and wanted.sense is not act.sense
    )
    return unlike and root(act.verb) not in kindred(wanted.verb) and not said & theirs - {"it", "a"}


def _keeps_its_distance(act: Act, wanted: Act) -> bool:
    """To edge closer to a fence, or to walk round it, is not to get over it."""
    if act.action not in (Action.GO, Action.SNEAK) or act.sense in (Sense.STEAL, Sense.PICK_LOCK):
        return False
    said = " ".join(token.word for token in act.clause.core)
    theirs = {token.word for token in wanted.clause.words}
    return any(bearing.search(said) and theirs.isdisjoint(needed) for bearing, needed in _BEARINGS)


def _falls_short(act: Act, wanted: Act) -> bool:
    """Mild or passing acts on a thing, which must not set off what the author has it do."""
    first = act.phrases[0] if act.phrases else None
    if act.sense is Sense.GESTURE and first and first.has("my") and first.head.base == "back":
        return all(token.word != "back" for token in wanted.tokens[-3:-1])
    if act.sense is Sense.GESTURE and wanted.action is Action.PERSUADE and first:
        # To point at a desk is not to point a gun, nor to point out the culprit.
        return not first.is_a("being") and all(t.base != first.head.base for t in wanted.tokens)
    if act.verb == wanted.verb and act.action is not Action.GO:
        return False
    theirs = {token.word for token in wanted.clause.core}
    if act.sense is Sense.APPROACH and act.phrases and act.phrases[-1].after("to", "toward"):
        return theirs.isdisjoint({"to", "toward", "towards", "approach"}) or "from" in theirs
    if act.sense is Sense.TAKE and wanted.sense is Sense.STEAL:
        # Coins may be in a purse, but to pocket coins is not yet to steal one.
        typed = set().union(*(kindred(token.base) for token in act.clause.core[1:]))
        return all(root(p.head.base) not in typed for p in wanted.phrases) and bool(act.phrases)
    if act.sense is Sense.WITHDRAW:
        return wanted.sense not in (Sense.WITHDRAW, Sense.FLEE, Sense.BACK)
    if same_job(act, wanted):
        return False
    if act.sense is Sense.HIDE and any(p.after("behind", "under", "in") for p in act.phrases):
        return theirs.isdisjoint({"behind", "under", "in", "inside", "into", "hide"})
    if act.sense is Sense.TIE and wanted.verb == "use" and not wanted.phrases[1:]:
        # To tie a rope to the windlass uses the rope, and not the windlass.
        tied = {root(phrase.head.base) for phrase in act.phrases[:1]}
        anchored = any(p.after("to", "onto", "round", "around") for p in act.phrases[1:])
        return anchored and all(root(p.head.base) not in tied for p in wanted.phrases)
    if act.sense is wanted.sense is Sense.TOUCH and "probe" in jobs_of(wanted):
        return True  # to brush against a thing is not to prod it
    if act.verb == "lean":
        return all(token.word not in ("weight", "hard", "heavily") for token in act.tokens)
    if act.verb == "kick" and act.action is Action.EXERT:
        return not any(each in lexicon().sets["blunt"] for each in (wanted.verb, *theirs))
    mild = act.sense in (Sense.TOUCH, Sense.KNOCK) or act.verb in ("wipe", "dust", "polish")
    return mild and not act.reading.tool and wanted.sense not in (Sense.TOUCH, Sense.KNOCK)


def _is_too_bare(act: Act, wanted: Act) -> bool:
    """A plain "listen" is not "listen to the tumblers", nor "leave" a way up the wall."""
    if act.reading.topic or any(
        p.content[1:] or (p.content and not p.is_a("here")) for p in act.phrases
    ):
        return False
    if any(token.word in ("leave", "exit", "depart") for token in act.clause.core[:1]):
        return wanted.sense in ATHLETIC
    if act.sense not in _AMBIENT or act.reading.targets:
        return False
    said = set().union(*(kindred(token.base) for token in act.tokens), kindred(act.verb))
    words = [token for token in wanted.clause.words if token.tag == Tag.WORD]
    return any(root(t.base) not in said and "here" not in t.classes for t in words[1:])


def _steps_differently(act: Act, wanted: Act) -> bool:
    """To step on a thing is not to step over it, and taking care not to is the reverse."""
    said = [token.word for token in act.clause.core if not token.quoted]
    clear = {"over", "around", "round", "past"}
    avoids = "avoid" in jobs_of(wanted) or any(t.word in clear for t in wanted.clause.core)
    if "not" in said[1:-1] and said[said.index("not") + 1] == "to" and act.action not in SPEECH:
        return not avoids
    treads = act.verb in ("step", "walk", "stand", "tread", "go", "jump") and not {
        "on",
        "onto",
    }.isdisjoint(said[1:2])
    return treads and avoids and clear.isdisjoint(said)


def _is_only_a_look(act: Act, wanted: Act) -> bool:
    """To look at a man is not to search him, nor is a glance a test of the stones."""
    if act.sense is Sense.LOOK and not act.phrases:
        return any(phrase.tangible for phrase in wanted.phrases)
    if act.action is Action.STUDY and "trap" in act.reading.topic.lower():
        return all(token.base != "trap" for token in wanted.tokens)
    if act.sense is not Sense.EXAMINE or wanted.action is not Action.STUDY:
        return False
    held = act.reading.target and act.reading.target.kind in (Kind.CARRIED, Kind.ITEM)
    if held and any(p.after("through") and not p.is_a("document") for p in wanted.phrases):
        return all(token.word != "through" for token in act.tokens)  # at a scope, not through it
    if wanted.sense is Sense.SEARCH and act.reading.target:
        return act.reading.target.kind is Kind.PERSON
    return "probe" in jobs_of(wanted) and act.verb in ("look", "examine", "x", "study", "watch")
