"""What a line asks of the GM."""

import re
from itertools import pairwise

from solo.engine.reading import Gist
from solo.language.lexicon import lexicon
from solo.language.phrasebook import phrasebook
from solo.language.talk.gists import QUERIES, fit_in, opens_a_question, parts_of
from solo.language.talk.inkling import POSSIBLE, inkling, is_an_aside
from solo.language.tokens import PUNCTUATION, Token, tokenize

_JOINT = re.compile(r"(?<=[.?!]) |,? and (?=(?:wh|how)\w*\b)", re.IGNORECASE)
_STOP = re.compile(r"[.!?;]")
_PAIR = re.compile(r"\b(\w+) and (?:my )?(\w+)")
_PLEASANTRIES = frozenset({"thanks", "thank you", "right", "okay", "ok", "good", "hmm", "wait"})


def query(line: str, guess: bool = True) -> Gist | None:
    """What a line asks of the GM, if that is all it does. The network may `guess` at it."""
    parts, stalling = parts_of(tokenize(line)), lexicon().sets["stalling"]
    while parts[1:] and stalling.issuperset(token.word for token in parts[0]):
        del parts[0]  # "Hang on, what am I carrying?"
    words = [token for part in parts for token in part]
    if any(one.word == "and" and opens_a_question([two]) for one, two in pairwise(words[2:-2])):
        return None  # a second question must not pass for the tail of the first
    found = fit_in(phrasebook().queries, words, None)
    # The network knows better than a pattern what follows "remind me".
    loose = bool(found[1]) if found else guess and not _is_no_query(words, line)
    gist = inkling(words) if loose else None
    return gist if gist in QUERIES else found[0] if found else None


def possible_query(line: str) -> Gist | None:
    """What a line may ask of the GM, for when the story has only a shrug for it."""
    words = [token for token in tokenize(line) if token.tag not in PUNCTUATION]
    gist = None if _is_no_query(words, line) else inkling(words, POSSIBLE)
    return gist if gist in QUERIES else None


def _is_no_query(words: list[Token], line: str) -> bool:
    """A name makes it about someone in particular, and a second sentence may be a deed.

    To "dab at my wounds" is not to ask after them, as to "check my wounds" is.
    """
    said = [token.word for token in words[:2]]
    verb = said[1] if said[1:] and said[0] in ("i", "we") else "".join(said[:1])
    declared = verb in lexicon().verbs and verb not in phrasebook().consulting
    several = bool(words) and _STOP.search(line, words[0].end, words[-1].start)
    return declared or bool(several) or any(token.quoted or _is_a_name(token) for token in words)


def _is_a_name(token: Token) -> bool:
    return token.word.isalpha() and len(token.word) > 2 and not lexicon().is_english(token.word)


def queries(line: str) -> list[Gist]:
    """What a line asks of the GM, if it is several such questions and perhaps a courtesy."""
    pieces = [piece for piece in _JOINT.split(line) if piece.strip(" .?!")]
    found: list[Gist] = []
    for piece in pieces if len(pieces) < 5 else ():
        gists = _two_in_one(piece) or (list(filter(None, [query(piece)])) if pieces[1:] else [])
        if not (gists or _is_a_murmur(piece)):
            return []
        found += gists
    return list(dict.fromkeys(found))


def _two_in_one(question: str) -> list[Gist]:
    """Both halves of "what spells and gear do I have?"."""
    pair = _PAIR.search(question)
    halves = (
        [f"{question[: pair.start()]}{word}{question[pair.end() :]}" for word in pair.groups()]
        if pair
        else []
    )
    gists = {query(half): None for half in halves}
    return [] if None in gists or len(gists) < 2 else list(filter(None, gists))


def _is_a_murmur(sentence: str) -> bool:
    """Such as "Ha!" or "Poor things", before a question."""
    tokens = tokenize(sentence)
    if sentence.strip(" .!,").lower() in _PLEASANTRIES:
        return True
    doings = (
        token.word in lexicon().verbs or token.word in lexicon().directions for token in tokens
    )
    if len(tokens) > 4 or "?" in sentence or any(doings):
        return False
    return is_an_aside(sentence) or inkling(tokens, POSSIBLE) is Gist.NOTED
