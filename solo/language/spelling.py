"""Mending typos, and only typos."""

from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from itertools import groupby

from rapidfuzz import process
from rapidfuzz.distance import OSA

from solo.language.lexicon import lexicon
from solo.language.scene import Scene
from solo.language.tokens import PUNCTUATION, Tag, Token

_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS = {key: (row, col) for row, keys in enumerate(_KEY_ROWS) for col, key in enumerate(keys)}


def nearest(word: str, choices: Collection[str]) -> str | None:
    """The choice that the word is most plausibly a slip for."""
    slips = _slips(word, choices)
    return min(slips)[1] if slips else None


def _slips(word: str, choices: Collection[str]) -> list[tuple[float, str]]:
    if len(word) < 3 or not word.isalpha():
        return []
    reach = 2 if len(word) >= 8 else 1
    close = process.extract(word, choices, scorer=OSA.distance, score_cutoff=reach, limit=None)
    costs = ((_cost(word, choice) + 2 * (edits - 1), choice) for choice, edits, _ in close)
    return [(cost, choice) for cost, choice in costs if cost < _UNLIKELY]


_UNLIKELY = 9.0


def _cost(typed: str, meant: str) -> float:
    """How unusual the slip is: swapped letters are the commonest."""
    if sorted(typed) == sorted(meant):
        return 0
    if len(typed) != len(meant):
        if len(meant) < 3 or (typed[0] != meant[0] and len(typed) < 5):
            return _UNLIKELY
        if _undoubled(typed) == _undoubled(meant):
            return 0.5
        return 1 if len(typed) < len(meant) else 2
    wrong, right = next(pair for pair in zip(typed, meant, strict=True) if pair[0] != pair[1])
    (row, col), (other_row, other_col) = _KEYS.get(wrong, (9, 9)), _KEYS.get(right, (-9, -9))
    if abs(row - other_row) <= 1 and abs(col - other_col) <= 1:
        return 2 if len(typed) > 3 else 3
    if {wrong, right} in ({"c", "k"}, {"s", "z"}):
        return 2
    if len(typed) > 3 and {wrong, right} <= set("aeiouy"):
        return 2
    return 3 if len(typed) > 4 and typed[0] == meant[0] else _UNLIKELY


def _undoubled(word: str) -> list[str]:
    return [letter for letter, _ in groupby(word)]


@cache
def _known_words() -> tuple[str, ...]:
    return tuple(sorted(lexicon().vocabulary))


@lru_cache(maxsize=1024)
def _known_slips(word: str) -> list[tuple[float, str]]:
    return _slips(word, _known_words())


def mend(tokens: Sequence[Token], scene: Scene) -> None:
    words = lexicon()
    for at, token in enumerate(tokens):
        if token.tag in PUNCTUATION or token.quoted or token.base in scene.words:
            continue
        before = tokens[at - 1].word if at else "."
        if _is_introduced(tokens, at):
            continue
        wants_verb = before in words.sets["before_verb"] or before in ".,?"
        reflexive = at + 1 < len(tokens) and tokens[at + 1].word in ("myself", "my")
        if (
            wants_verb
            and not (before == "to" and _is_a_destination(tokens, at))
            and token.word in words.sound_alikes
            and not (reflexive and words.verb(token.word))
            and not _describes(token, tokens[at + 1 : at + 2], scene)
        ):
            meant: str | None = words.sound_alikes[token.word]
        elif words.is_english(token.word):
            continue
        elif [after.word for after in tokens[at + 1 : at + 2]] in (["i"], ["we"]) and (
            modal := nearest(token.word, ("could", "would", "should", "shall"))
        ):
            meant = modal
        else:
            meant = _meant(token, scene, wants_verb, _may_be_a_name(tokens, at))
        if meant:
            token.typed = token.word
            token.become(meant)


def _is_introduced(tokens: Sequence[Token], at: int) -> bool:
    """Whether it is a name being given: "I'm Pell"."""
    said = [token.word for token in tokens[max(at - 2, 0) : at]]
    alone = all(token.tag in PUNCTUATION for token in tokens[at + 1 : at + 2])
    given = said == ["i", "am"] and alone and not tokens[at].word.endswith(("ing", "ign", "ed"))
    return given or said in (["name", "is"], ["call", "me"])


def _is_a_destination(tokens: Sequence[Token], at: int) -> bool:
    """After "to", a place with no verb's object is not a verb misspelt: "go to pier 12"."""
    placed = "place" in lexicon().classes.get(tokens[at].word, ())
    return placed and all(after.word.isdecimal() for after in tokens[at + 1 : at + 2])


def _describes(token: Token, following: Sequence[Token], scene: Scene) -> bool:
    """Whether it is an adjective after all: "poor old dog", "poor Mara", but "poor oil"."""
    words = lexicon()
    if not following or token.word not in words.sets["also_adjectives"]:
        return False
    after = following[0]
    kinds = scene.classify(after) | words.everyday.get(after.base, frozenset())
    describing = after.word in words.sets["placeholders"] or after.word in words.sets["qualities"]
    pitied = token.word == "poor" and after.base in ("soul", "thing", "devil", "wretch")
    return describing or pitied or "being" in kinds or not words.is_english(after.word)


def _may_be_a_name(tokens: Sequence[Token], at: int) -> bool:
    words = lexicon()
    said = [token.word for token in tokens[max(at - 6, 0) : at]]
    if tokens[at].owner or not said:
        return tokens[at].owner
    if tokens[at - 1].tag == Tag.COMMA and all(t.tag == Tag.STOP for t in tokens[at + 1 :]):
        return True  # "Nice shot, Dave!"
    if said[-1] in words.sets["before_name"] or said[-1] in words.sets["titles"]:
        return True
    if words.leads.ends(said) or not any(token.word == "i" for token in tokens[:at]):
        return False
    return words.tags.get(said[-1]) == "preposition" or words.verb(said[-1]) is not None


def _meant(token: Token, scene: Scene, wants_verb: bool, naming: bool) -> str | None:
    words = lexicon()
    local = [(cost - 1.5, word) for cost, word in _slips(token.word, scene.words)]
    if token.base != token.word:
        local += [(cost - 1, word + "s") for cost, word in _slips(token.base, scene.words)]
    general = _known_slips(token.word)
    if naming:
        # It may be a name, which only the scene can correct.
        general = [(cost, word) for cost, word in general if cost < 1 or word in words.tags]
    if wants_verb:
        # A far-fetched slip is believable only for a common verb.
        general = [(c, word) for c, word in general if c < 3 or len(words.verbs.get(word, ())) > 3]
    else:
        general = [(cost, word) for cost, word in general if cost < (3 if token.word[5:] else 2)]

    def rank(slip: tuple[float, str]) -> tuple[float, int, str]:
        cost, word = slip
        fits = word in words.tags or word in (words.verbs if wants_verb else words.classes)
        # A verb with many patterns is a common one.
        return cost - 2 * fits, -len(words.verbs.get(word, ())), word

    return min(local + general, key=rank)[1] if local or general else None
