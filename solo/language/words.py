"""The shapes of single words: folding, plurals and verb endings."""

import unicodedata
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache


class Form(Enum):
    PLAIN = auto()
    THIRD = auto()  # "opens"
    ING = auto()
    PAST = auto()


_UNDECOMPOSED = str.maketrans({"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ı": "i"})


def fold(text: str) -> str:
    """Lower case, without accents."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_UNDECOMPOSED)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def regular_singular(word: str) -> str:
    if len(word) < 4 or not word.endswith("s") or word.endswith(("ss", "us", "is")):
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    if word.endswith(("ches", "shes", "sses", "xes", "zzes")):
        return word[:-2]
    return word[:-1]


def roots(word: str) -> Iterator[tuple[str, Form]]:
    """Every verb that the word could be a regular form of, likeliest first."""
    yield word, Form.PLAIN
    for ending, form in (("ing", Form.ING), ("ed", Form.PAST)):
        stem = word.removesuffix(ending)
        if stem == word or len(stem) < 2:
            continue
        # A short stem would have doubled its consonant: "staring" is not "star".
        short = stem[-2] in "aeiou" and stem[-1] not in "aeiouwxy"
        for root in (stem + "e", stem) if short else (stem, stem + "e"):
            yield root, form
        if stem[-1] == stem[-2]:
            yield stem[:-1], form
        if stem[-1] == "i":
            yield stem[:-1] + "y", form
        if stem[-1] == "y":
            yield stem[:-1] + "ie", form
    if word.endswith("s") and not word.endswith("ss"):
        yield word[:-1], Form.THIRD
        yield regular_singular(word), Form.THIRD


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """A rough key shared by a word's forms: "murder", "murdered" and "murderer"."""
    for ending in ("ing", "ance", "ed", "ly", "er"):
        if word.endswith(ending) and len(word) - len(ending) >= (4 if ending == "er" else 3):
            word = word.removesuffix(ending)
            break
    if len(word) > 5:
        word = word.removesuffix("er")
    if len(word) > 3 and (word[-1] == word[-2] or word[-1] in "eyi"):
        return word[:-1]
    return word
