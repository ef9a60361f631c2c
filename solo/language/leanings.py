"""Which option a line leans toward, when a choice must be made and none is named outright."""

from collections.abc import Iterable
from functools import cache
from itertools import zip_longest

from solo.engine.datafile import parse_data
from solo.language.lexicon import DATA, Phrases, lexicon
from solo.language.lines.habits import stock
from solo.language.matching import Table, counts, likeness
from solo.language.relatedness import nearest, usage
from solo.language.tokens import BREAKS, Token, bases, tokenize

RELATED = 0.35  # the least nearness in meaning that counts
LEAD = 0.2  # by how much the likeliest option must beat the next
# "No hurry" takes the slow option, where "I can't take another hit" turns the painful one down.
_TAKEN_IF_DENIED = ("time", "lose", "noise")
_OTHERS = frozenset({"he", "she", "it", "they", "him", "her", "them", "you"})
_LOSING = frozenset({"lose", "part"})


@cache
def _stand_ins() -> Phrases[str]:
    table = parse_data((DATA / "choices.yaml").read_bytes(), dict[str, str])
    return Phrases((bases(each), cue) for cue, words in table.items() for each in words.split(","))


def polarise(tokens: list[Token]) -> tuple[list[str], list[str]]:
    """The words that the line asks for, and those under a negation."""
    wanted: list[str] = []
    refused: list[str] = []
    negated = False
    for token, after in zip_longest(tokens, tokens[1:]):
        if token.tag in BREAKS or token.word in ("but", "and", "so"):
            negated = False
        elif token.word in lexicon().sets["denials"] or _passes_over(token, after):
            negated = True
        else:
            (refused if negated else wanted).append(token.base)
    return wanted, refused


def _passes_over(token: Token, after: Token | None) -> bool:
    """What follows "rather ... than" or "instead of" is not wanted."""
    return token.word == "than" or (token.word == "instead" and bool(after and after.word == "of"))


def cue_words(texts: Iterable[str]) -> tuple[set[str], set[str]]:
    parts = [polarise(tokenize(text)) for text in texts]
    return {w for part in parts for w in part[0]}, {w for part in parts for w in part[1]}


def spared(tokens: list[Token], options: Table) -> str | None:
    """The other of two costs, in "I'm keeping my sword" and "anything but the potion"."""
    words = [token.word for token in tokens]
    found = next(
        filter(None, (stock("sparing").match(words, at) for at in range(len(words)))), None
    )
    # "He can keep the food" gives it up.
    if not found or polarise(tokens)[1] or not _OTHERS.isdisjoint(words[: found[1]]):
        return None
    end = next((at for at in range(found[1], len(words)) if words[at] in (",", "and")), len(words))
    kept = _by_meaning(tokens[found[1] : end], options)
    if not kept or _LOSING.isdisjoint(bases(options[kept][0])[:1]):
        return None
    others = [key for key, texts in options.items() if key != kept and "no" not in texts]
    return others[0] if len(others) == 1 else None


def by_stand_in(tokens: list[Token], options: Table) -> str | None:
    """The one option that the line names in other words: "my armour can take a knock"."""
    articles = lexicon().sets["articles"]
    said = [token.base for token in tokens if token.word not in articles]
    refused = polarise(tokens)[1]
    cues = {
        cue
        for at, word in enumerate(said)
        for cue, _ in _stand_ins().matches(said, at)
        if word not in refused or cue in _TAKEN_IF_DENIED
    }
    meant = [
        key for key, texts in options.items() if not cues.isdisjoint(cue_words((key, *texts))[0])
    ]
    return meant[0] if len(meant) == 1 else None


def by_meaning(tokens: list[Token], options: Table) -> str | None:
    """The option whose words are nearest in meaning, for a line that turns nothing down."""
    return None if any(map(counts, polarise(tokens)[1])) else _by_meaning(tokens, options)


def _by_meaning(tokens: list[Token], options: Table) -> str | None:
    cues = {key: set(filter(_tells, cue_words((key, *t))[0])) for key, t in options.items()}
    scores = dict.fromkeys(options, 0.0)
    for word in dict.fromkeys(filter(_tells, (token.base for token in tokens))):
        fits = {key: _fit(word, each) for key, each in cues.items()}
        # A word counts only for what sets one option apart.
        second, first = sorted(options, key=fits.__getitem__)[-2:]
        scores[first] += (fits[first] - fits[second]) * (fits[first] >= RELATED)
    second, first = sorted(options, key=scores.__getitem__)[-2:]
    return first if scores[first] - scores[second] >= LEAD else None


def _tells(word: str) -> bool:
    sets = lexicon().sets
    return counts(word) and word.isalpha() and word not in sets["choosing"] | sets["light"]


def _fit(word: str, cues: set[str]) -> float:
    own, others = usage(word), tuple(each.signature for cue in cues if (each := usage(cue)))
    near = nearest(own.signature, others) if own else 0.0
    return max([near, *(likeness(word, cue) for cue in cues)])
