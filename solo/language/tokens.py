"""Text to tagged words that remember where they came from."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from solo.language.lexicon import lexicon
from solo.language.words import fold

MAX_LINE = 500


class LineTooLong(ValueError):
    def __init__(self, length: int) -> None:
        super().__init__(
            f"That line is {length} characters long, and the limit is {MAX_LINE}. "
            "Say it in fewer words, or one act at a time."
        )


def check_length(line: str) -> None:
    if len(line) > MAX_LINE:
        raise LineTooLong(len(line))


class Tag:
    """Parts of speech. Every loop tests them, and an enum's members are slow to look up."""

    WORD: Final = "word"
    DETERMINER: Final = "determiner"
    PRONOUN: Final = "pronoun"
    PREPOSITION: Final = "preposition"  # particles too
    ADVERB: Final = "adverb"
    SUBORDINATOR: Final = "subordinator"
    CONJUNCTION: Final = "conjunction"
    COMMA: Final = "comma"
    STOP: Final = "stop"


PUNCTUATION = (Tag.COMMA, Tag.STOP)
BREAKS = (Tag.COMMA, Tag.STOP, Tag.CONJUNCTION)


@dataclass(slots=True, eq=False)
class Token:
    word: str
    start: int
    end: int
    base: str = ""  # the singular
    tag: str = Tag.WORD
    classes: frozenset[str] = frozenset()
    quoted: bool = False
    owner: bool = False  # "goblin's"
    marks: frozenset[str] = frozenset()  # the "horn" of "the one with the horn"
    typed: str = ""  # the typo, once mended

    def become(self, word: str) -> None:
        self.word, self.base = word, lexicon().singular(word)


_APOSTROPHES = str.maketrans("’‘ʼ`´“”„«»", "'''''\"\"\"\"\"")
_PIECE = re.compile(
    r"""(?P<word>[^\W_](?:[^\W_]|[\u0300-\u036f]|'(?=[^\W_]))*)
      | (?P<stop>  # not the dot of a .38, or those inside "11.45 p.m"
            (?!(?<![^\s\d])\.\d | (?<=[\s\d][apAP])\.[mM]\b) [.!?;\n]+)
      | (?P<comma>[,:()—–…]|\s-+\s|--)
      | (?P<sign>[&+"'])""",
    re.VERBOSE,
)
_CHECKING = ("check", "verify", "confirm")
_CLITICS = {"m": "am", "re": "are", "ll": "will", "ve": "have", "d": "would"}


def tokenize(line: str) -> list[Token]:
    text = line if line.isascii() and "`" not in line else line.translate(_APOSTROPHES)
    singular = lexicon().singular
    tokens: list[Token] = []
    quote = ""
    for piece in _PIECE.finditer(text):
        raw, (start, end) = piece.group(), piece.span()
        if raw in ('"', "'"):
            if raw == quote:
                quote = ""
            elif not quote and (raw == '"' or _opens_single_quote(text, start)):
                quote = raw
            continue
        if piece.lastgroup == "word" or raw in "&+":
            words, owner = _words(raw)
            if tokens and text[start - 2 : start] == "  " and _leads_to_speech(tokens, words):
                tokens.append(Token(",", start - 2, start, ",", Tag.COMMA, quoted=bool(quote)))
            for word in words:
                tokens.append(
                    Token(word, start, end, singular(word), quoted=bool(quote), owner=owner)
                )
        elif raw == "." and tokens and tokens[-1].word in lexicon().sets["titles"]:
            continue
        else:
            stops = piece.lastgroup == "stop" and not raw.startswith("..")
            mark = ("?" if "?" in raw else ".") if stops else ","
            tokens.append(Token(mark, start, end, mark, Tag.STOP if stops else Tag.COMMA))
            tokens[-1].quoted = bool(quote)
    return tokens


def _leads_to_speech(before: list[Token], words: list[str]) -> bool:
    """Whether a wide gap stands for a colon, and is not a slip of the thumb."""
    known, first = lexicon(), "".join(words[:1])
    if len(before) < 2 or before[-1].tag in PUNCTUATION or first in known.directions:
        return False
    if before[-1].word in known.sets["says"]:
        return known.tags.get(first) != "preposition"
    return len(words) > 1 or first in ("i", "you", "hey")


def _opens_single_quote(text: str, at: int) -> bool:
    closed = re.search(r"\S'(?!\w)", text[at + 1 :])
    return (at == 0 or not text[at - 1].isalnum()) and closed is not None


@lru_cache(maxsize=4096)
def _words(raw: str) -> tuple[list[str], bool]:
    words, owner = _expand({"&": "and", "+": "plus"}.get(raw) or fold(raw))
    return [word for word in words if word], owner


def _expand(word: str) -> tuple[list[str], bool]:
    """A contraction's words, and whether the word is a possessive."""
    words = lexicon()
    if word in words.contractions:
        return words.contractions[word].split(), False
    if word.endswith("n't"):
        return [word[:-3], "not"], False
    if word in ("ma'am", "maam"):
        return ["madam"], False
    head, _, clitic = word.rpartition("'")
    if head and clitic in _CLITICS:
        return [head, _CLITICS[clitic]], False
    if head and clitic == "s":
        return ([head, "is"], False) if head in words.sets["takes_is"] else ([head], True)
    return [word.replace("'", "")], False


def tag(tokens: Sequence[Token]) -> None:
    """Give each word its part of speech, as far as the grammar needs one."""
    words = lexicon()
    articles = words.sets["articles"]
    for at, token in enumerate(tokens):
        if token.tag in PUNCTUATION:
            continue
        token.tag = _usual_tag(token.word)
        before = tokens[at - 1] if at else None
        # "the back door", "a friendly guard", "the goblin's back"
        in_noun = before is not None and (before.word in articles or before.owner)
        closed = token.tag in (Tag.PREPOSITION, Tag.ADVERB, Tag.SUBORDINATOR)
        if before and before.owner and token.tag == Tag.SUBORDINATOR and token.word != "like":
            continue  # "into Mara's before she shuts"
        if in_noun and (closed or token.word == "mine"):
            token.tag = Tag.WORD
    for at, token in enumerate(tokens):
        after = tokens[at + 1] if at + 1 < len(tokens) else None
        if token.word in ("her", "that", "this", "those", "these"):
            if after is None or after.tag != Tag.WORD:
                token.tag = Tag.PRONOUN
            checks = token.word == "that" and at and tokens[at - 1].word in _CHECKING
            if checks and after and after.tag == Tag.DETERMINER:
                token.become("if")  # "check that the rope is sound"
                token.tag = Tag.SUBORDINATOR
            relative = token.word == "that" and at > 1 and tokens[at - 1].tag == Tag.WORD
            if relative and after and after.word in words.sets["clause_starts"]:
                token.tag = Tag.SUBORDINATOR


@lru_cache(maxsize=4096)
def _usual_tag(word: str) -> str:
    return lexicon().tags.get(word) or (Tag.ADVERB if _is_adverb(word) else Tag.WORD)


def _is_adverb(word: str) -> bool:
    words = lexicon()
    if not word.endswith("ly") or len(word) < 5:
        return False
    return not (word in words.verbs or word in words.classes or word in words.sets["not_adverbs"])


@lru_cache(maxsize=4096)
def lemma(token: Token) -> str:
    """The plain form of a verb, or else the singular."""
    return (lexicon().verb(token.word) or (token.base,))[0]


@lru_cache(maxsize=8192)
def bases(text: str) -> tuple[str, ...]:
    """The words of a name or phrase, singular and without articles."""
    articles = lexicon().sets["articles"]
    return tuple(t.base for t in tokenize(text) if t.tag == Tag.WORD and t.word not in articles)


def span(line: str, tokens: Sequence[Token]) -> str:
    """The player's own text for a run of tokens, without the punctuation around it."""
    words = [token for token in tokens if token.tag not in PUNCTUATION]
    return line[words[0].start : words[-1].end] if words else ""
