"""A line made ready for the grammar: the author's words, typos, names and word classes."""

from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from solo.language.grammar.pointing import fold_descriptions
from solo.language.grammar.proper import mark_names
from solo.language.lexicon import lexicon
from solo.language.scene import Scene
from solo.language.spelling import mend
from solo.language.tokens import PUNCTUATION, Tag, Token, bases, tag, tokenize
from solo.language.words import Form, roots

_NAMED = ("name", "being", "place")


def prepare(line: str, scene: Scene) -> list[Token]:
    tokens = tokenize(line)
    _unquote_names(tokens)
    mend(tokens, scene)
    tokens = _spell_out_is(_join_pairs(_join_compass(tokens)))
    if scene.scope.vocabulary:
        tokens = _translate(tokens, scene)
    tag(tokens)
    _classify(tokens, scene)
    tokens = fold_descriptions(tokens, scene)
    tokens = _join_moves(tokens, scene)
    _bind_names(tokens, scene)
    mark_names(tokens, scene)
    _bind_phrases(tokens, scene)
    return tokens


def _classify(tokens: list[Token], scene: Scene) -> None:
    words = lexicon()
    owned = False
    for token in tokens:
        if token.tag in PUNCTUATION:
            continue
        token.classes = scene.classify(token)
        here = token.base in scene.by_word
        if token.tag == Tag.ADVERB:
            # Molly is no adverb, whether or not she is here.
            named = token.word not in words.tags and not token.classes.isdisjoint(_NAMED)
            token.tag = Tag.WORD if named or (here and token is not tokens[0]) else token.tag
        if not here and owned and token.base in words.sets["also_body"]:
            token.classes = frozenset({"body"})
        owned = token.owner or token.word in ("his", "her", "its", "their")


def _unquote_names(tokens: list[Token]) -> None:
    """Quotation marks straight after a verb that is not speech only set off a name."""
    speech = lexicon().sets["speech"]
    for at, token in enumerate(tokens):
        if not token.quoted or at == 0 or tokens[at - 1].tag in PUNCTUATION:
            continue
        spoken = any((lexicon().verb(t.word) or ("",))[0] in speech for t in tokens[:at])
        if not spoken and not tokens[at - 1].quoted and tokens[at - 1].word not in ("go", "like"):
            token.quoted = False


def _join_compass(tokens: list[Token]) -> list[Token]:
    """Make one word of "north-east"."""
    joined: list[Token] = []
    for token in tokens:
        if joined and joined[-1].word in ("north", "south") and token.word in ("east", "west"):
            joined[-1].become(joined[-1].word + token.word)
            joined[-1].end = token.end
        else:
            joined.append(token)
    return joined


def _join_pairs(tokens: list[Token]) -> list[Token]:
    """Make one word of "those two" at the end of a clause, and of "one more" before a noun."""
    words = [*(token.word for token in tokens), "."]
    for at in range(1, len(tokens)):
        pair = words[at] == "two" and words[at - 1] in ("those", "these")
        if pair and words[at + 1] in (",", ".", "and", "then"):
            tokens[at - 1].end = tokens[at].end
            return tokens[:at] + tokens[at + 1 :]
        if words[at - 2 : at + 1] == ["with", "one", "more"] and words[at + 1].isalpha():
            tokens[at - 1].become("another")
            tokens[at - 1].end = tokens[at].end
            return tokens[:at] + tokens[at + 1 :]
    return tokens


def _spell_out_is(tokens: list[Token]) -> list[Token]:
    """Nothing is owned in "see if the porter's in his shed"."""
    for at, (token, after) in enumerate(pairwise(tokens)):
        asked = any(each.word in ("if", "whether") for each in tokens[max(at - 3, 0) : at])
        if asked and token.owner and after.word in ("in", "at", "inside", "still", "home"):
            token.owner = False
            return [*tokens[: at + 1], Token("is", token.end, token.end, "is"), *tokens[at + 1 :]]
    return tokens


def _translate(tokens: list[Token], scene: Scene) -> list[Token]:
    singulars = [token.base for token in tokens]
    forms = {root for token in tokens for root in _present_roots(token.word)}.union(singulars)
    if not any(map(scene.vocabulary.__contains__, forms)):
        return tokens
    result: list[Token] = []
    at = 0
    while at < len(tokens):
        token, found = tokens[at], None
        for root in (token.base, *_present_roots(token.word)):
            if root in scene.vocabulary:
                found = found or scene.vocabulary.match([root, *singulars[at + 1 :]], 0)
        if found is None or token.tag in PUNCTUATION:
            result.append(token)
            at += 1
            continue
        known, length = found
        end = tokens[at + length - 1].end
        result += [
            replace(word, start=token.start, end=end, quoted=token.quoted)
            for word in tokenize(known)
        ]
        at += length
    return result


@lru_cache(maxsize=4096)
def _present_roots(word: str) -> tuple[str, ...]:
    return tuple(root for root, form in roots(word) if form is not Form.PAST)


def _join_moves(tokens: list[Token], scene: Scene) -> list[Token]:
    """Drop the comma from a move's name, as in "bend bars, lift gates"."""
    words = [token for token in tokens if token.tag != Tag.COMMA]
    said = [token.base for token in words]
    for at in range(len(words)) if len(words) < len(tokens) else ():
        if found := scene.moves.match(said, at):
            start, end = words[at].start, words[found[1] - 1].end
            tokens = [t for t in tokens if t.tag != Tag.COMMA or not start < t.start < end]
    return tokens


def _bind_names(tokens: list[Token], scene: Scene) -> None:
    """Keep a name whole though it holds a conjunction or a preposition."""
    words = lexicon()
    plain = [token.word for token in tokens]
    singulars = [token.base for token in tokens]
    known = scene.long_names
    for at, word in enumerate(plain):
        if not (singulars[at] in known or word in words.compounds or word in words.spells):
            continue
        ends = [end for _, end in known.matches(singulars, at)]
        ends += [end for _, end in words.compounds.matches(plain, at)]
        spell = words.spells.match(plain, at)
        if spell and singulars[spell[1] - 1] not in scene.by_word:
            ends.append(spell[1])
            for token in tokens[at : spell[1]]:
                token.classes = frozenset({"spell"})
        bound = tokens[at : max(ends, default=at)]
        # "up and down the street" is one preposition, and no name.
        path = len(bound) == 3 and bound[0].tag == bound[2].tag == Tag.PREPOSITION
        for token in bound:
            if token.tag != Tag.DETERMINER:
                token.tag = Tag.PREPOSITION if path else Tag.WORD


def _bind_phrases(tokens: list[Token], scene: Scene) -> None:
    """An author's "kneel and pray" is one act."""
    articles = lexicon().sets["articles"]
    words = [t for t in tokens if t.tag not in PUNCTUATION and t.word not in articles]
    said = tuple(token.base for token in words)
    for texts in scene.scope.phrases.values() if "and" in said else ():
        for phrase in map(bases, texts):
            for at in range(len(said)) if "and" in phrase else ():
                if said[at : at + len(phrase)] == phrase:
                    words[at + phrase.index("and")].tag = Tag.PREPOSITION
