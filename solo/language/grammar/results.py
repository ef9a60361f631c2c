"""Words for how a thing is to end up: "get it open", "cut open the sack", "work the bar loose"."""

import re
from collections.abc import Sequence

from solo.language.tokens import Tag, Token

# Each result, with the verb that brings it about.
_RESULTS = {
    "open": "open",
    "undone": "unlock",
    "unlocked": "unlock",
    "shut": "close",
    "closed": "close",
    "lit": "light",
    "loose": "pry",
    "free": "",
    "clean": "",
    "flat": "",
    "wide": "",
}
_MANNERS = re.compile(
    r"\b(?:(?!inch)(\w+) by \1|one after (?:another|the other)|one at a time|from top to bottom"
    r"|(?:from )?cover to cover|for good measure|in turn|for luck|to be (?:sure|safe)$"
    r"|(?:the rest of|all) the way$|with all my \w+$"
    r"|out of curiosity|for (?:a start|starters)|on the off chance|just in case$)"
    r"(?= |$)|\bwhat(?:ever)? (?:is left|remains) of(?= )"
)
_POINTERS = ("this", "that")
_CAUSES = ("get", "work")
_OBJECTS = (Tag.DETERMINER, Tag.PRONOUN)


def settle_result(verb: str, rest: Sequence[Token]) -> tuple[str, list[Token]]:
    """Keep a result from being read as a thing, and let it stand in for a verb that says less."""
    for at, token in enumerate(rest):
        if token.word in _RESULTS and _is_a_result(rest, at):
            token.tag = Tag.ADVERB
            if at == 1 and rest[0].word in _POINTERS:
                rest[0].tag = Tag.PRONOUN
                rest[0].become("it")
            personal = any("being" in before.classes for before in rest[:at])
            if verb in _CAUSES and at and _RESULTS[token.word] and not personal:
                return _RESULTS[token.word], [other for other in rest if other is not token]
    return verb, list(rest)


def less_manner(rest: list[Token]) -> list[Token]:
    """Leave out "one by one" and its like, whose nouns are not things."""
    said = " ".join(token.word for token in rest)
    found = _MANNERS.search(said)
    if found is None:
        return rest
    start = said[: found.start()].count(" ")
    return rest[:start] + rest[start + found[0].count(" ") + 1 :]


def _is_a_result(rest: Sequence[Token], at: int) -> bool:
    after = rest[at + 1] if at + 1 < len(rest) else None
    if rest[at].quoted or rest[at].classes & {"thing", "portable", "being"}:
        return False
    if at == 0:
        return after is not None and after.tag in _OBJECTS
    # Only the verb's own object has a result: not "the door that is open", nor "to open".
    named = all(token.tag in (Tag.WORD, Tag.ADVERB, *_OBJECTS) for token in rest[:at])
    ends = after is None or after.tag != Tag.WORD or after.word in _RESULTS
    stated = any(token.word in ("is", "are", "was", "not") for token in rest[:at])
    pointer = at == 1 and rest[0].word in _POINTERS
    return named and ends and not stated and (pointer or rest[at - 1].tag != Tag.DETERMINER)
