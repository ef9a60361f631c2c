"""Words for how a thing is to end up: "get it open", "cut open the sack", "work the bar loose"."""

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
_CAUSES = ("get", "work")
_OBJECTS = (Tag.DETERMINER, Tag.PRONOUN)


def settle_result(verb: str, rest: Sequence[Token]) -> tuple[str, list[Token]]:
    """Keep a result from being read as a thing, and let it stand in for a verb that says less."""
    for at, token in enumerate(rest):
        if token.word in _RESULTS and _is_a_result(rest, at):
            token.tag = Tag.ADVERB
            personal = any("being" in before.classes for before in rest[:at])
            if verb in _CAUSES and at and _RESULTS[token.word] and not personal:
                return _RESULTS[token.word], [other for other in rest if other is not token]
    return verb, list(rest)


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
    return named and ends and not stated and rest[at - 1].tag != Tag.DETERMINER
