"""Words that belong to another part of the line than the one they stand in."""

import re

from solo.language.lexicon import lexicon
from solo.language.lines.habits import words_of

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
_NEXT = re.compile(r"(?:,? and|,) (?=(?P<verb>\w+) (?P<object>\w+))")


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
