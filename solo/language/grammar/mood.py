"""What stands before the verb: hedges, tense, negation and the shape of a question."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from solo.language.lexicon import lexicon
from solo.language.scene import Scene
from solo.language.tokens import BREAKS, Tag, Token
from solo.language.words import Form


class Mood(Enum):
    ACT = auto()  # "I open", "can I open", "open"
    QUERY = auto()  # "do I hear": an act only if it is noticing or knowing
    PAST = auto()
    UNREAL = auto()  # "I could", "what if I"
    NEGATED = auto()
    REMARK = auto()  # about someone or something else


class Lead(NamedTuple):
    """A clause's opening, up to its verb."""

    mood: Mood = Mood.ACT
    at: int = 0  # where the verb is, or should be
    subject: bool = False
    intent: bool = False  # "going to", "can I": an act is surely meant


_VISITED = {"being", "place", "here"}
_ONWARD = ("on", "proceed", "continue", "hurry")
_INFERRING = ("means", "suggests", "implies")  # "smoke means fire"
_NEEDS_SUBJECT = ("auxiliary", "unreal", "past")


def read_lead(tokens: Sequence[Token], words: Sequence[str], at: int, scene: Scene) -> Lead:
    """Step over everything that only leads up to the verb."""
    lead = Lead(at=at)
    while lead.at < len(tokens) and not tokens[lead.at].quoted:
        step = _step(tokens, words, lead, scene)
        if step is None:
            break
        lead = step
    if lead.at >= len(tokens) or lead.mood is not Mood.ACT:
        return lead
    word = words[lead.at]
    if not lead.subject and words[lead.at - 1 : lead.at] == ["no"] and word.endswith("ing"):
        return lead._replace(mood=Mood.NEGATED)  # "no shooting"
    if not lead.subject and _is_remark(words[lead.at : lead.at + 2]):
        return lead._replace(mood=Mood.REMARK)
    if _is_past(word, lead.subject and not lead.intent):
        return lead._replace(mood=Mood.PAST)
    return lead


def _is_remark(words: Sequence[str]) -> bool:
    if words[0] in ("do", "have"):
        # "do they know" asks, but "do a flip" and "have a look" act.
        return words[-1] in ("you", "they", "these", "those", "any")
    return words[0] in lexicon().sets["remarks"] or words[-1] in _INFERRING


def _is_past(word: str, subject: bool) -> bool:
    verb = lexicon().verb(word)
    return verb[1] is Form.PAST if verb else subject and word.endswith("ed")


def _step(tokens: Sequence[Token], words: Sequence[str], lead: Lead, scene: Scene) -> Lead | None:
    for role, end in lexicon().leads.matches(words, lead.at):
        if _applies(role, tokens, lead, end, scene):
            return _advance(role, lead._replace(at=end))
    token = tokens[lead.at]
    if "being" in token.classes and list(words[lead.at + 1 : lead.at + 3]) == ["and", "i"]:
        return lead._replace(at=lead.at + 2) if not lead.subject else None  # "Mara and I push"
    last = lead.at + 1 == len(tokens) or tokens[lead.at + 1].tag == Tag.STOP
    if token.tag in (Tag.COMMA, Tag.CONJUNCTION) or (token.tag == Tag.ADVERB and not last):
        return lead._replace(at=lead.at + 1)
    if lead.subject and token.tag in (Tag.PREPOSITION, Tag.SUBORDINATOR):
        return _skip_aside(tokens, lead)
    return None


def _skip_aside(tokens: Sequence[Token], lead: Lead) -> Lead | None:
    """Step over the aside in "I will, with great care, open it"."""
    if tokens[lead.at - 1].tag == Tag.COMMA:
        for at in range(lead.at, len(tokens)):
            if tokens[at].tag == Tag.COMMA:
                return lead._replace(at=at)
    return None


def _applies(role: str, tokens: Sequence[Token], lead: Lead, end: int, scene: Scene) -> bool:
    """Whether a phrase leads up to a verb here, or is itself the point of the clause."""
    rest = [token for token in tokens[end : end + 4] if token.tag != Tag.ADVERB]
    after = rest[0] if rest else None
    if role in _NEEDS_SUBJECT:
        return lead.subject
    if role == "supposing" and tokens[end - 1].word == "have":
        return after is not None and (after.word in lexicon().past or after.word.endswith("ed"))
    if role == "supposing" and tokens[end - 1].word == "wish":
        lucky = any(token.word == "luck" for token in tokens[end + 1 : end + 4])
        return not lucky and (after is None or after.word not in ("him", "her", "them"))
    if role == "supposing" and tokens[lead.at].word in ("say", "imagine"):
        return not lead.subject
    if role in ("subject", "request", "query", "negation", "supposing"):
        return True
    if after is None or after.tag == Tag.STOP:
        return False
    verb = lexicon().verb(after.word) if after.tag == Tag.WORD else None
    match role:
        case "interjection":
            follower = rest[1].word if len(rest) > 1 else ""
            starts = follower in lexicon().sets["clause_starts"] | lexicon().sets["remarks"]
            return not lead.subject and after.tag == Tag.COMMA and (starts or follower == "no")
        case "filler":
            if tokens[end - 1].word in ("up", "on") and after.tag == Tag.DETERMINER:
                return False  # "straight up the road"
            if tokens[end - 1].word != "like":
                return True
            quoting = end > 1 and tokens[end - 2].word == "am" and after.tag == Tag.COMMA
            liked = after.tag in (Tag.DETERMINER, Tag.PRONOUN) and after.word != "i"
            return not quoting and not liked
        case "allowed":
            return lead.mood is Mood.QUERY
        case "prefix":
            return verb is not None
        case "thought":
            return lead.subject and after.word in ("i", "we")
        case "opinion":
            return after.tag == Tag.COMMA or after.word in ("i", "we", "let")
        case "emphatic":
            return lead.subject and after.word in ("want", "need", "have", "try", "wish")
        case "polite":
            return after.word in ("like", "love")
        case "perfect":
            return lead.subject and (
                after.word in ("not", "come", "run") or _is_past(after.word, True)
            )
        case "aspect":
            return lexicon().is_participle(after.word) and not after.classes & {"thing", "portable"}
        case "serial":
            named = after.classes & {"direction", "exit", "thing", "portable", "foe", "name"}
            named = named or after.classes & {"body"}
            if after.word in ("see", "find", "meet") and any(
                t.classes & _VISITED for t in rest[1:3]
            ):
                return False  # "go see the doctor" is a journey
            return verb is not None and verb[1] in (Form.PLAIN, Form.ING) and not named
        case "future":
            return not _is_destination(rest, scene)
        case "hedge" if tokens[end - 1].word in ("at", "about", "on"):
            return lexicon().is_participle(after.word)  # not "have a go at the lock"
        case "hedge" if tokens[end - 1].word == "to" and tokens[end - 2].word in _ONWARD:
            return not _is_destination(rest, scene)  # "go on to the hut"
    return True


def _is_destination(rest: Sequence[Token], scene: Scene) -> bool:
    """Tell "going to the inn" and "going to town" from "going to hide"."""
    first = rest[0]
    if first.tag in (Tag.DETERMINER, Tag.PRONOUN) or first.owner:
        return True
    alone = len(rest) == 1 or rest[1].tag in BREAKS
    if lexicon().verb(first.word):
        return alone and "exit" in first.classes
    return bool(first.classes & {"place", "furniture"}) or (alone and "being" in first.classes)


def _advance(role: str, lead: Lead) -> Lead:
    acting = lead.mood is Mood.ACT
    match role:
        case "subject":
            # A fresh subject restarts a sentence that stumbled: "I could, I will open it".
            return lead._replace(subject=True)
        case "request":
            return lead._replace(subject=True, intent=True)
        case "query":
            return lead._replace(subject=True, mood=Mood.QUERY if acting else lead.mood)
        case "future" | "hedge" | "polite" | "serial":
            return lead._replace(intent=True)
        case "negation" if lead.mood is not Mood.QUERY:
            return lead._replace(mood=Mood.NEGATED)
        case "unreal" | "supposing" if acting:
            return lead._replace(subject=True, mood=Mood.UNREAL)
        case "past" | "perfect" if acting:
            return lead._replace(mood=Mood.PAST)
    return lead
