"""Words that belong to another part of the line than the one they stand in."""

import re

from solo.engine.reading import Kind
from solo.language.lexicon import lexicon
from solo.language.lines.habits import words_of
from solo.language.scene import Scene

_ERRAND = re.compile(
    r"(?:\w+,? )?(?:I|we) (?:need|want|have) to (?:know|find out|check|learn) "
    r"(?P<question>(?:whether|if|wh\w+|how) [^.?!]+)\. (?P<errand>[^.?!]* ask (?:the )?\w+)\.?",
    re.IGNORECASE,
)
_ORDER = re.compile(
    r"\b(?:I|we) (?:tell|signal|motion|order|warn|ask|whisper)(?: to| for)? (?:the )?\w+ to "
    r"(?P<order>\w+)",
    re.IGNORECASE,
)
_INVITATION = re.compile(
    r"(?P<name>[A-Z]\w+), "
    r"(?P<journey>(?:I|we)(?:['’]m| am|['’]re| are) (?:going|heading|off) [^.?!]+)"
    r"[.!] (?P<invitation>(?i:(?:will you |want to )?come (?:with|along)|join)[^.?!]*)[.?!]?"
)
_PLAN = re.compile(
    r"then (?:I|we)(?:['’]ll| will| shall) (?:talk|speak|see|ask|visit|have a word)\b[^.?!\"]*\. "
    r"(?P<deed>(?:I|we) (?!will|shall|go|head|walk)\w+ .+)",
    re.IGNORECASE,
)
_TWO_HEARERS = re.compile(
    r"[\"“]?(?P<first>(?P<one>\w+), [^.?!\"“”]+[.?!]) (?P<second>(?P<two>\w+), [^\"“”]+)[\"”]?"
)
_NEXT = re.compile(r"(?:,? and|,) (?=(?P<verb>\w+) (?P<object>\w+))")


def invited_first(line: str) -> str:
    """In "Mara, I am going to the mill. Come with me", she is asked before the hero has left."""
    found = _INVITATION.fullmatch(line)
    return f"{found['name']}, {found['invitation']}. {found['journey']}." if found else line


def less_a_plan(line: str) -> str:
    """In "Then we'll see Mara. We row ashore", only the rowing is for now."""
    found = _PLAN.fullmatch(line)
    return found["deed"] if found else line


def by_hearer(line: str, scene: Scene) -> list[str]:
    """A speech cut where it turns to someone else: "Ann, you're hired. Tom, who is that?"."""
    found = _TWO_HEARERS.fullmatch(line)
    named = [scene.by_word.get(found[at].lower(), [])[:1] for at in ("one", "two") if found]
    people = {who.id for each in named for who in each if who.kind is Kind.PERSON}
    if not found or len(people) < 2:
        return []
    return [found["first"], found["second"]]


def with_its_question(line: str) -> str:
    """What is asked in "I need to know who came. I go and ask the porter"."""
    found = _ERRAND.fullmatch(line)
    return f"{found['errand']} {found['question']}" if found else line


def after_a_stay(line: str) -> str:
    """It is the hero who crawls in "I tell her to keep down, and crawl to the gate"."""
    order = _ORDER.search(line)
    if not order or order["order"].lower() not in words_of("keeping_still"):
        return line
    sentence = re.split(r"[.!?\"“]|\b(?:then|while|I|until|if)\b", line[order.end() :])[0]
    for joint in _NEXT.finditer(sentence):
        verb = joint["verb"].lower()
        theirs = verb in words_of("keeping_still") | words_of("standing_by")
        if verb in lexicon().verbs and not theirs and joint["object"] not in ("me", "us"):
            start, end = (order.end() + at for at in joint.span())
            return f"{line[:start]}. I {line[end:]}"
    return line
