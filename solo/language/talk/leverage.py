"""Talk that is really pressure: a plea, a promise, a doubt or a sum of money."""

from collections.abc import Sequence
from itertools import pairwise

from solo.engine.reading import Gist, Sense, Subject
from solo.language.lexicon import lexicon
from solo.language.phrasebook import phrasebook
from solo.language.talk.gists import Heard, parts_of
from solo.language.talk.inquiry import is_question
from solo.language.talk.parlance import parlance
from solo.language.talk.topics import words_of
from solo.language.tokens import PUNCTUATION, Token

_COINS = frozenset({"dollar", "buck", "coin", "gold", "silver", "crown", "shilling"})
_PIECES = ("coin", "dollar", "buck", "shilling")
_HANDING = frozenset(
    {"fine", "all", "it", "is", "are", "make", "here", "there", "call", "your", "take", "the", "a"}
)


def doubts(tokens: Sequence[Token]) -> bool:
    said = [token.word for token in tokens]
    own = said[:2] in (["i", "am"], ["i", "have"]) and {"you", "not"}.isdisjoint(said)
    return not own and bool(parlance().doubts.search(said))


def offers_money(tokens: Sequence[Token], haggling: bool = False) -> bool:
    """While `haggling`, a bare "fine, ten" is an offer too."""
    words = [token for token in tokens if token.tag not in PUNCTUATION]
    said = [token.word for token in words]
    sums = [at for at, word in enumerate(said) if word.isdecimal() or word in lexicon().numbers]
    sums += [at for at, word in enumerate(said[:-1]) if word == "a" and said[at + 1] in _PIECES]
    if not sums or not {"not", "want", "me"}.isdisjoint(said[max(0, sums[0] - 4) : sums[0] + 4]):
        return False
    priced = any(words[at + 1].base in _COINS for at in sums if words[at + 1 :])
    padding = phrasebook().fillers | _COINS | _HANDING
    bare = any(
        part[-1].word != "one"
        and any(words[at] in part for at in sums)
        and all(token.base in padding or words.index(token) in sums for token in part)
        for part in parts_of(list(tokens))
    )
    haggling = haggling or said[0] in ("fine", "okay", "ok", "alright") or said[1:2] == ["then"]
    return (bare and haggling) or (priced and bool(parlance().offers.search(said)))


def pressure(
    tokens: Sequence[Token], heard: Heard, asked: Subject | None, subjects: Sequence[Subject]
) -> Sense | None:
    """How the speech leans on someone with a secret. `asked` is the topic that it raises."""
    kept = [each for each in subjects if each.secret and not each.told]
    balked = any(each.evaded for each in kept)
    if kept and offers_money(tokens, balked):
        return Sense.BRIBE
    if not kept:
        return None
    # "Please, where is the inn?" only asks the way, whatever else is being kept back.
    elsewhere = asked and not (asked.secret or asked.told)
    elsewhere = elsewhere and (not balked or is_question(list(tokens)))
    said = [token.word for token in tokens]
    assured = parlance().assurances.search(said) or parlance().vows.search(said)
    if parlance().menaces.search(said) and not assured and {"did", "why", "not"}.isdisjoint(said):
        return Sense.THREATEN
    appeal = parlance().assurances.search(said) or parlance().pleas.search(said)
    # With anything else to ask for, "please" is only good manners.
    begs = "please" in said and (asked in kept or not words_of(heard.rest).content)
    begs = begs or (".", "please") in pairwise(said[-3:])
    pleads = appeal or assured or begs or Gist.COMFORT in heard.gists
    leans = (assured and (balked or asked in kept)) or (pleads and balked and not elsewhere)
    # An appeal needs no evasion before it, so long as it is all that is said.
    leans = leans or bool(appeal and not asked and not heard.gist and not is_question(list(tokens)))
    leans = leans or bool(parlance().challenges.search(said))
    return Sense.CONVINCE if leans or (doubts(tokens) and (balked or not elsewhere)) else None
