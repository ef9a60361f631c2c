"""Words beside a deed that would only draw a shrug, and so are better left unanswered."""

import re

from solo.acts import authored
from solo.acts.dispatch import MONEY
from solo.engine.reading import Action, Gist, Kind, Reading, Sense
from solo.engine.world import World
from solo.game import scope, strays
from solo.game.chains import is_journey, words_in
from solo.language.act import SPEECH
from solo.language.lexicon import lexicon
from solo.language.lines.habits import words_of

_LACKING = ("absent", "none_to_hand", "not_held", "only_told")
_UNREAL = frozenset({"notion", "abstract", "time", "rules", "measure"})
_WISH = re.compile(
    r"\b((need|want|have|time|got) to|better|must|should|(I|we)['’]ll|let['’]s)\b", re.I
)
_HOLDING = re.compile(r"(holding|keeping|gripping|clinging|steadying|leaning)\b")
_ON_THE_WAY = re.compile(r"[a-z]+ing (under|past|over|round|around|by|clear|away|out of)\b")
_TO_USE_IT = re.compile(r"\btell \w+ to (drink|eat|keep|use|take|wear) (it|them)\b")
_GOOD_EVENING = re.compile(r"\bsay good (evening|day|night)\b")
_INTENDING = re.compile(r"(Then )?I['’]ll (convince|persuade|win over|talk round) [\w ]+")
_CURIOUS = re.compile(r"let['’]s see (what|how|who|if)\b", re.IGNORECASE)
_BARE_LOOK = re.compile(r"(let me|I['’]ll) (have|take) a look", re.IGNORECASE)
_OF_A_THIRD = re.compile(
    r"(what|why)(['’]s| is| has| does) (he|she)\b(?!.*\byour?\b)", re.IGNORECASE
)
_GLOSS = re.compile(
    r"(I )?see (who|what happens)\b.*|where (?!(i|we|is|are|do|does|can)\b)[^?]+", re.IGNORECASE
)


def is_idle(reading: Reading, rule: str) -> bool:
    """Whether a refusal is only of a figure of speech, or of a thought spoken aloud."""
    if reading.missing_target and f"without {reading.missing_target}" in reading.words:
        return True
    if reading.gist in (Gist.FAREWELL, Gist.THANKS) and reading.missing_target:
        return True
    if rule == "no_foe":
        # An arrow is nocked for whatever may come, and a curtain is pulled aside to see.
        things = (
            all(ref.kind is Kind.THING for ref in reading.targets) and not reading.missing_target
        )
        return things and reading.sense in (Sense.AIM, Sense.DISTRACT)
    if rule == "not_carried" and reading.missing_tool:
        return f"your {reading.missing_tool}" in reading.words  # a follower has brought it
    if rule == "no_answer":
        return reading.sense is Sense.THANK
    if rule == "nobody_here":
        aloud = reading.sense is not Sense.ASK or reading.words.startswith(('"', "“"))
        return aloud and not (reading.targets or reading.missing_target)
    return rule in _LACKING and _is_a_notion(reading.missing_tool or reading.missing_target)


def _is_a_notion(words: str) -> bool:
    head = lexicon().singular(words.lower().rpartition(" ")[2])
    kinds = lexicon().classes.get(head) or lexicon().everyday.get(head)
    return bool(kinds) and _UNREAL.issuperset(kinds or ())


def leads_on(world: World, reading: Reading, later: list[str]) -> bool:
    """Whether the act is only the reason for the next one, or the way into it."""
    if later and world.hostiles and _INTENDING.fullmatch(reading.words) and later[0][:2] == "I ":
        return True  # the deed that follows is how
    if not later or reading.authored or reading.move:
        return False
    if reading.action in (Action.GO, Action.FLEE) and strays.may_be_footwork(reading):
        return strays.is_only_footwork(world, reading, scope.read_line(world, later[0])[0])
    if (
        reading.sense is Sense.EXAMINE
        and _BARE_LOOK.fullmatch(reading.words)
        and not reading.targets
    ):
        return True
    if reading.sense is Sense.ASK and _OF_A_THIRD.match(reading.words):
        # "What is he hiding? I look at his hands" asks it of the GM.
        return scope.read_line(world, later[0])[0].sense is Sense.EXAMINE
    if reading.action is Action.RECALL and later[0].endswith("?") and "?" not in reading.words:
        return scope.read_line(world, later[0])[0].action is Action.RECALL
    if reading.sense is Sense.DISTRACT and reading.words.endswith(" attention"):
        return scope.read_line(world, later[0])[0].action in SPEECH
    if reading.gist is Gist.HELLO and _GOOD_EVENING.search(reading.words):
        return is_journey(scope.read_line(world, later[0])[0])  # it is a goodbye
    wishes = reading.action in (Action.STUDY, Action.RECALL) and _WISH.search(reading.words)
    here = any(ref.kind is not Kind.SCENERY for ref in reading.targets)
    if (wishes and not here and reading.sense is not Sense.LOOK) or _opens_some_door(reading):
        following = scope.read_line(world, later[0])[0]
        return is_journey(following) and bool(following.targets)
    if reading.action is Action.NONE and not reading.sure:
        # "I jostle him and lift his purse"
        return scope.read_line(world, later[0])[0].sense is Sense.STEAL
    if reading.action is Action.STUDY and _CURIOUS.match(reading.words):
        following = scope.read_line(world, later[0])[0]
        return following.sense in (Sense.READ, Sense.EXAMINE) and bool(following.targets)
    if reading.sense is Sense.SHOW and reading.missing_tool and not world.hostiles:
        # Notes that the hero only carries in mind are shown by speaking of them.
        return scope.read_line(world, later[0])[0].action in SPEECH
    if reading.sense is Sense.GREET and world.hostiles:
        # A foe does not wait for the second sentence.
        following = scope.read_line(world, later[0])[0]
        return following.action in SPEECH or bool(following.authored)
    return False


def _opens_some_door(reading: Reading) -> bool:
    return reading.sense is Sense.OPEN and bool(reading.rivals[1:])


def says_it_again(reading: Reading, last: Reading, moved: bool) -> bool:
    """Whether it only puts the last act in other words."""
    if reading.authored:
        return False
    named = reading.targets or reading.tool or reading.missing_target or reading.missing_tool
    if moved and is_journey(reading) and _ON_THE_WAY.match(reading.words):
        return True
    if moved:
        # "I lower her down the rope, then follow"
        return bool(last.authored) and reading.sense is Sense.APPROACH and not named
    if _only_echoes(reading, last):
        return True
    if last.authored and _HOLDING.match(reading.words):
        return True
    if last.authored and reading.sense is Sense.TOPPLE and reading.tool in last.targets:
        return True  # "I cut the rope and drop the cage on him"
    if reading.action is last.action is Action.CAST and reading.tool == last.tool:
        return not reading.targets and "again" not in words_in(reading.words)
    if last.sense is Sense.BUY and reading.action is Action.GIVE and not reading.tool:
        return bool(MONEY.search(reading.words))  # "I put my money on the counter"
    if last.move and reading.action is Action.HEAL and not reading.tool:
        return "pray" in words_in(reading.words)  # "I lay hands on her and pray for her wound"
    if last.move and reading.action is Action.CAST:
        return not (reading.tool or reading.missing_tool)  # "and call on my god"
    if last.authored and reading.action is last.action is Action.RANGED:
        return not named  # "I aim at the flame and loose"
    foes = [ref for ref in reading.targets if ref.kind is Kind.FOE]
    coaxes = reading.action in SPEECH and reading.sense is not Sense.ASK
    return coaxes and last.action is Action.PERSUADE and bool(foes or not named)


def _only_echoes(reading: Reading, last: Reading) -> bool:
    """Whether it only takes in what was seen, or goes with a gift, or rewords a question."""
    said = words_in(reading.words)
    if last.action is Action.STUDY or last.sense is Sense.READ:
        unseen = reading.missing_target and not reading.targets
        return bool(unseen) and not said.isdisjoint(words_of("recording"))
    if reading.action is not Action.TALK or reading.order or reading.gist:
        return False
    if last.sense is Sense.GIVE and _TO_USE_IT.search(reading.words):
        return True
    if last.sense is Sense.GIVE and reading.words.startswith(('"', "“")):
        return said.isdisjoint(lexicon().sets["asks"] | {"tell", "about"})
    unmet = not (any(reading.subjects.values()) or reading.matter or reading.about)
    answered = any(last.subjects.get(who) for who in reading.subjects)
    return reading.sense is Sense.ASK and unmet and answered and not reading.referral


def only_explains(world: World, reading: Reading, last: Reading, moved: bool) -> bool:
    """Whether it only glosses the last act, or is the rest of a plan that has been ruled out."""
    if moved:
        return bool(_GLOSS.fullmatch(reading.words))
    action = authored.in_reach(world).get(last.authored or "")
    futile = action is not None and not authored.matters(action)
    return futile and is_journey(reading) and reading.words.endswith("?")
