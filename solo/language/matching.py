"""Free words matched to a short list of names."""

from collections.abc import Iterable, Sequence

from solo.engine.reading import Noun
from solo.language.lexicon import lexicon
from solo.language.spelling import nearest
from solo.language.tokens import Tag, Token, bases, check_length, tokenize
from solo.language.words import stem

Table = dict[str, tuple[str, ...]]


def best_match(text: str, candidates: Table) -> str | None:
    """Which candidate, given as id to names, some free words are about."""
    check_length(text)
    tokens = [token for token in mended(text, candidates) if counts(token.word)]
    said = [token.base for token in tokens]
    # Someone else's alibi is a question about that someone.
    owners = [token.base for token in tokens[-2:-1] if token.owner]
    personal = owners and said[-1] in lexicon().sets["personal"]
    return (personal and _best(owners, candidates)) or _best(said, candidates)


def one_of(words: str, nouns: Sequence[Noun]) -> str | None:
    return best_match(words, {n.id: (n.name, *n.aliases) for n in nouns}) if nouns else None


def _best(said: list[str], candidates: Table) -> str | None:
    scores = {
        key: max(_name_fit(said, name) for name in (key, *names))
        for key, names in candidates.items()
    }
    best = max(scores, key=lambda key: scores[key], default=None)
    return best if best is not None and scores[best] > 0 else None


def _name_fit(said: list[str], name: str) -> float:
    words = _content(name)
    fits = [max((likeness(each, word) for each in said), default=0.0) for word in words]
    if not any(fits):
        return 0
    # A name's last word says what it is: "the old mill" is not found by "old" in "the old man".
    whole_query = all(any(likeness(each, word) for word in words) for each in said)
    if not (fits[-1] or whole_query or sum(map(bool, fits)) * 2 > len(words)):
        if all(word in lexicon().sets["qualities"] for word in words if word in said):
            return 0
        return 0.1 * sum(fits)
    about = 0.25 * any(likeness(said[-1], word) for word in words)
    return sum(fits) + sum(fits) / len(words) + about


def likeness(said: str, word: str) -> float:
    if said == word:
        return 1
    if stem(said) == stem(word) or lexicon().past.get(said) == word:
        return 0.9
    return 0.6 if word in lexicon().alike(said) else 0


def counts(word: str) -> bool:
    words = lexicon()
    return word[0].isalnum() and word not in words.tags and word not in words.sets["empty"]


def _content(text: str) -> list[str]:
    return [word for word in bases(text) if counts(word)] or list(bases(text))


def mended(text: str, table: Table, extra: Iterable[str] = ()) -> list[Token]:
    tokens = tokenize(text)
    odd = [t for t in tokens if t.tag == Tag.WORD and not lexicon().is_english(t.word)]
    if odd:
        known = {w for key, texts in table.items() for each in (key, *texts) for w in bases(each)}
        known.update(extra)
        for token in (token for token in odd if token.word[3:] and token.base not in known):
            token.become(nearest(token.word, known) or nearest(token.base, known) or token.word)
    return tokens
