"""The text of a line's later acts, each to be read again in the scene where it will happen."""

import re
from itertools import dropwhile, takewhile

from solo.engine.reading import Action, Kind, Scope, Sense
from solo.language.act import SPEECH, Act
from solo.language.grammar.clauses import Link
from solo.language.grammar.mood import Mood
from solo.language.lexicon import lexicon
from solo.language.tokens import BREAKS, Tag, Token
from solo.language.words import Form

_WAYS = ("through", "into", "across", "along", "up", "down", "over", "on", "out", "back", "toward")
_PEERING = ("under", "beneath", "behind", "in", "inside", "into", "at")
_BACK_HERE = re.compile(r"\bback here\b")
_TO_THEM = re.compile(r"\bto (him|her)(?=$|[.,!]| and )")
_THERE = re.compile(r"\bthere(?=$|[.,!]| and )")
ATHLETIC = (Sense.CLIMB, Sense.JUMP, Sense.SWIM)


def is_journey(act: Act) -> bool:
    """Whether the act may end in another scene."""
    moves = act.action in (Action.GO, Action.FLEE) or act.sense in (Sense.CREEP, *ATHLETIC)
    target = act.reading.target
    if target:
        return moves and target.kind in (Kind.EXIT, Kind.PLACE)
    return moves and act.sense not in (Sense.APPROACH, Sense.WITHDRAW, Sense.STAND)


def texts(line: str, acts: list[Act]) -> list[str]:
    """One text for each act, except that all which follows a journey stays in one piece."""
    first, *later = _texts(line, acts)
    return [first, *filter(None, [acts[0].sequel]), *later]


def pinned(text: str, acts: list[Act], scope: Scope) -> str:
    """With "here", "there" and "to her" spelt out, since it will be read out of its context."""
    if is_journey(acts[0]) and scope.here in scope.places:
        text = _BACK_HERE.sub(lambda _: f"back to {scope.places[scope.here][0]}", text)
    if host := next((act.host for act in acts[1:] if act.host), ""):
        text = _TO_THEM.sub(lambda _: f"to {host}", text, count=1)
    thither = (act for act in acts[1:] if act.clause.words and act.clause.words[-1].word == "there")
    place = next((a.reading.target for a in thither if is_journey(a) and not a.doubted), None)
    if place and place.kind is Kind.PLACE and place.id in scope.places:
        return _THERE.sub(lambda _: f"to {scope.places[place.id][0]}", text, count=1)
    return text


def _texts(line: str, acts: list[Act]) -> list[str]:
    found: list[str] = []
    for at, act in enumerate(acts):
        before = acts[at - 1] if at else None
        opening = _opening(act, before) if before else ""
        if before and is_journey(act):
            return [*found, opening + _from(line, act, acts[:at])]
        rest = _beyond(line, act, acts[1:2]) if is_journey(act) else ""
        if not (acts[1:] or rest):
            return [line.strip()]
        tokens = act.tokens + _passed_over(act, acts) if before else act.tokens
        if before and not opening:
            tokens = _pointed_back_at(act, before) + tokens
        found.append(opening + line[_start(tokens) : _end(line, tokens)].strip())
        if rest:
            return [*found, rest]
    return found


def _pointed_back_at(act: Act, before: Act) -> list[Token]:
    """The remark that names what "it" is: "That book looks worn. I pull it"."""
    if not any(phrase.head.word in ("it", "them") for phrase in act.phrases):
        return []
    start, end = max(token.end for token in before.tokens), _start(act.tokens)
    between = (token for token in act.clause.line if start <= token.start < end)
    remark = list(dropwhile(lambda token: token.tag in BREAKS, between))
    return remark * any(not token.classes.isdisjoint(("thing", "portable")) for token in remark)


def _passed_over(act: Act, acts: list[Act]) -> list[Token]:
    """The end of the last act's sentence, which may mean more when its turn comes."""
    end = max(token.end for each in acts for token in each.tokens)
    rest = (token for token in act.clause.line if token.start >= end)
    return list(takewhile(lambda token: token.tag != Tag.STOP, rest)) * (act.tokens[-1].end == end)


def _from(line: str, act: Act, done: list[Act]) -> str:
    """The line from this act on, less whatever has been brought forward."""
    start = _start(act.tokens)
    for each in sorted(done, key=lambda each: -_start(each.tokens)):
        if (cut := _start(each.tokens)) > start:
            line = line[:cut].rstrip(", ") + line[_end(line, each.tokens) :]
    return line[start:].strip()


def _beyond(line: str, journey: Act, following: list[Act]) -> str:
    """The words after a journey, whatever they seemed to mean in the scene that it leaves."""
    end = max(token.end for token in journey.tokens)
    words = [t for t in journey.clause.line if t.start >= end and t.tag not in BREAKS]
    if words[1:] and words[0].word == "to" and words[1].word in lexicon().verbs:
        del words[0]  # of a purpose
    for act in following:
        if not words or _start(act.tokens) <= words[0].start:
            return _opening(act, journey) + line[_start(act.tokens) :].strip()
    if not words:
        return ""
    first = next((token for token in words if token.tag != Tag.ADVERB), words[0])
    bare = first.word in lexicon().verbs and first.word != "let" and not first.quoted
    same_sentence = not set(line[end : words[0].start]) & set(".!?")
    subject = "I " * (bare and same_sentence and journey.clause.lead.subject)
    if subject and [token.word for token in words[:2]] == ["see", "the"]:
        subject = "let me "
    return subject + line[_start(words[:1]) :].strip()


def _opening(act: Act, before: Act) -> str:
    """The words that an act leaves to be understood from the one before."""
    if act.opening:
        return act.opening
    if is_journey(before) and _is_a_stop(act):
        return "go to "
    if is_journey(before) and _is_a_call(act):
        return "I go "
    if is_journey(before) and act.clause.link is Link.PURPOSE and act.tokens[0].word == "see":
        return "let me "
    if is_journey(before) and _is_a_message(act):
        return "I go and "
    said = [token.word for token in act.tokens[:2]]
    peers = (said[0] in _PEERING and not is_journey(act)) or (said[0] in _WAYS and "at" in said)
    if before.action is Action.STUDY and peers:
        return "I look "
    if before.sense is Sense.ASK and act.tokens[0].word == "about":
        return "I ask "
    return _subject(act, terse=before.action not in (*SPEECH, Action.NONE))


def _start(tokens: list[Token]) -> int:
    return max(min(token.start for token in tokens) - tokens[0].quoted, 0)


def _end(line: str, tokens: list[Token]) -> int:
    end = max(token.end for token in tokens)
    return end + (tokens[-1].quoted or line[end : end + 1] in ("?", "!", '"', "”"))


def _is_a_stop(act: Act) -> bool:
    """The "the cooperage" of "I go to the inn, then the cooperage"."""
    words = act.clause.words
    named = words[0].word == "the" and all(token.tag == Tag.WORD for token in words[1:])
    named = named or (act.clause.link is Link.THEN and not words[1:])
    return named and len(words) < 5 and not words[-1].classes.isdisjoint({"place", "being"})


def _is_a_call(act: Act) -> bool:
    """The "see the doctor" of "I go uptown and see the doctor"."""
    first, *rest = act.tokens[:4]
    seen = first.word == "see" and not any(
        token.word in lexicon().sets["wonders"] for token in rest
    )
    return seen and any("being" in token.classes for token in rest)


def _is_a_message(act: Act) -> bool:
    """Whoever "I go down and tell Mara" is for may be further on."""
    meant = act.action in (Action.TALK, Action.GIVE) and bool(act.reading.missing_target)
    bare = act.tokens[0].word in lexicon().verbs and act.clause.link is not Link.SENTENCE
    return meant and bare and not act.clause.lead.at and act.names("name")


def _subject(act: Act, terse: bool) -> str:
    """Cut loose from its "I", "wait here" or "go home" would sound like an order."""
    lead = act.clause.lead
    first = next((token for token in act.tokens if token.tag != Tag.ADVERB), None)
    # After one bare command, another is the hero's own too.
    handles = act.action is Action.USE and any(phrase.has("the") for phrase in act.phrases)
    own = lead.subject or (terse and handles and act.clause.link is Link.AND)
    if not (first and own and lead.mood is Mood.ACT) or first.quoted:
        return ""
    verb = lexicon().verb(first.word) if first.tag == Tag.WORD else None
    plain = verb[1] is Form.PLAIN if verb else act.sense is Sense.UNKNOWN and is_attempt(act)
    return "I " * (plain and first.word != "let" and len(act.clause.words) > 1)


def is_a_leg(act: Act) -> bool:
    """Whether words not understood have the shape of a way taken: "through the trellis"."""
    said = [token.word for token in act.clause.core[:4]]
    named = not {"the", "to", "toward"}.isdisjoint(said)
    return named and said[0] in _WAYS


def comes_first(act: Act) -> bool:
    """Whether words not understood name what is to be seen to first: "first the rope"."""
    said = [token.word for token in act.clause.words]
    name = [token for token in act.clause.words if token.word != "first"]
    return "first" in said[:1] + said[-1:] and len(name) in (2, 3) and name[0].tag == Tag.DETERMINER


def is_attempt(act: Act) -> bool:
    """Whether words not understood have the shape of a deed: "zorch the lamp"."""
    core = act.clause.core
    if act.clause.lead.mood is not Mood.ACT or not core or core[0].tag != Tag.WORD:
        return False
    if lexicon().is_participle(core[0].word) or core[0].owner or core[0].word == "of":
        return False
    if any(token.word in ("you", "yourself") for token in core):
        return False
    acted_on = (
        core[1:]
        and [t.word for t in core[1:]] != ["all"]
        and core[1].tag in (Tag.DETERMINER, Tag.PRONOUN, Tag.PREPOSITION)
    )
    return bool(acted_on) and (core[1].tag != Tag.PREPOSITION or not core[0].classes)
