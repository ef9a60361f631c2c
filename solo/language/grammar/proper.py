"""Telling a proper name from a common noun, without trusting capitals."""

from collections.abc import Sequence

from solo.language.lexicon import lexicon
from solo.language.scene import Scene
from solo.language.tokens import Tag, Token

_SOMEONE = frozenset({"name", "being"})
_TITLE = frozenset({"name"})


def mark_names(tokens: Sequence[Token], scene: Scene) -> None:
    """A name is no English word, or else a noun with no article where a sentence needs one."""
    words = lexicon()
    # Terse commands drop their articles, so there a bare noun proves nothing.
    sentence = any(token.word in ("i", "we") for token in tokens)
    for at, token in enumerate(tokens):
        if token.tag != Tag.WORD or token.base in scene.words or "spell" in token.classes:
            continue
        before = tokens[at - 1] if at else None
        if before and before.tag == Tag.DETERMINER and not token.owner:
            continue
        after = tokens[at + 1] if at + 1 < len(tokens) else None
        last = token.owner or after is None or after.tag != Tag.WORD
        if before and before.word in words.sets["titles"]:
            token.classes = _SOMEONE
        elif sentence and _is_plain_spell(tokens, at):
            token.classes = frozenset({"spell"})
        elif sentence and _calls_power(tokens, at):
            for word in tokens[at : _run_end(tokens, at)]:
                word.classes |= _TITLE
        elif token.word in words.patterned or not token.word.isalpha():
            continue
        elif not words.is_english(token.word):
            if token.owner or (_is_bare(tokens, at) and (sentence or _follows_particle(before))):
                token.classes = _SOMEONE
        elif sentence and last and _could_be_a_name(token) and _is_bare(tokens, at):
            token.classes = _SOMEONE


def _follows_particle(before: Token | None) -> bool:
    return before is not None and before.tag == Tag.PREPOSITION


def _could_be_a_name(token: Token) -> bool:
    words = lexicon()
    endings = tuple(words.sets["common_endings"])
    known = token.base in words.vocabulary and not token.owner
    abstract = not token.classes.isdisjoint({"notion", "time"}) or token.word.endswith(endings)
    return token.base == token.word and not (known or abstract or token.word in words.past)


def _is_bare(tokens: Sequence[Token], at: int) -> bool:
    """Whether the word stands as an object, with no article before it."""
    if at == 0:
        return False
    words, before = lexicon(), tokens[at - 1]
    if words.leads.ends([token.word for token in tokens[max(at - 6, 0) : at]]):
        return False  # "going to zorch" names a deed
    if before.word in ("to", "and"):
        follower = tokens[at + 1].tag if at + 1 < len(tokens) else None
        return follower not in (Tag.DETERMINER, Tag.PRONOUN)
    if before.tag in (Tag.PREPOSITION, Tag.SUBORDINATOR) or before.classes == _SOMEONE:
        return True
    if before.word == "of":
        return at > 1 and not tokens[at - 2].classes & {"object", "container"}
    noun = at > 1 and (tokens[at - 2].tag == Tag.DETERMINER or tokens[at - 2].owner)
    copula = before.word in ("be", "am", "do", "feel", "look", "go", "stay", "become", "seem")
    return words.verb(before.word) is not None and not noun and not copula


def _is_plain_spell(tokens: Sequence[Token], at: int) -> bool:
    """Whether an everyday word is a spell's title: "I throw Fly on her"."""
    words = lexicon()
    if tokens[at].word not in words.sets["plain_spells"] or _run_end(tokens, at) > at + 1:
        return False
    before = [token.word for token in tokens[max(at - 2, 0) : at]]
    levelled = before[-1:] == ["level"]
    return levelled or (bool(before) and before[-1] in words.sets["calls_spell"])


def _calls_power(tokens: Sequence[Token], at: int) -> bool:
    """Whether the word opens the title in "I use Iron Skin"."""
    words = lexicon()
    before = tokens[at - 1].word if at else ""
    if before != "do" and before not in words.sets["calls_power"]:
        return False
    run = tokens[at : _run_end(tokens, at)]
    if before == "do" and (len(run) == 1 or run[0].word in words.verbs):
        return False
    last = run[-1]
    if last.word in words.sets["placeholders"] or run[0].word in words.sets["partitives"]:
        return False
    if any(token.classes & {"rules", "number", "magic"} or token.word == "not" for token in run):
        return False
    if len(run) > 1:
        return "object" not in last.classes and last.word not in words.sets["saves"]
    return last.word not in words.patterned and last.classes <= {"notion"}


def _run_end(tokens: Sequence[Token], start: int) -> int:
    ends = (at for at in range(start, len(tokens)) if tokens[at].tag != Tag.WORD)
    return next(ends, len(tokens))
