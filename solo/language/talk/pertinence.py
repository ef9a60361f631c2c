"""Which topic, if any, answers a speech that asks for nothing."""

from collections.abc import Sequence
from itertools import pairwise

from solo.engine.reading import Gist, Purport, Reading, Subject
from solo.language.lexicon import lexicon
from solo.language.phrasebook import root
from solo.language.scene import Scene
from solo.language.talk.gists import overhear
from solo.language.talk.purport import clauses_of, purports_of, wording
from solo.language.talk.relevance import PLAIN, Match
from solo.language.talk.topics import COMMON, Words, words_in

STATEMENT = 7  # words
_DOINGS = frozenset(
    {
        Purport.SUSPICION,
        Purport.ORDER,
        Purport.WARNING,
        Purport.PLAN,
        Purport.OFFER,
        Purport.REPROACH,
    }
)
_CIVILITIES = (Gist.THANKS, Gist.FAREWELL)


def asks_nothing(reading: Reading, scene: Scene) -> bool:
    """Whether it orders, promises, offers, thanks or takes leave, and wants no facts."""
    if Purport.QUESTION in reading.purports or reading.gist is Gist.INVITE:
        return False
    said = clauses_of(overhear(reading.topic, scene)[0], scene)
    if reading.gist not in _CIVILITIES and _DOINGS.isdisjoint(reading.purports):
        return False
    return Purport.SUSPICION in reading.purports or not any(map(_wants_an_answer, said))


def _wants_an_answer(said: list[str]) -> bool:
    """Whether a clause is a "tell me", or a statement weighty enough to be taken up."""
    if said[0] in wording().telling and "me" in said[1:2]:
        return True
    return len(said) >= STATEMENT and _DOINGS.isdisjoint(purports_of(said))


def foreseen(text: str, subjects: Sequence[Subject], scene: Scene) -> Match | None:
    """The topic that the author named for the deed itself, and not for a thing it mentions."""
    found = []
    for said in clauses_of(overhear(text, scene)[0], scene):
        clause = words_in(" ".join(said))
        verb = _verb(said)
        for subject in subjects:
            names = (words_in(name) for name in subject.say)
            found += [(len(n.run), subject.id) for n in names if _names(n, clause, verb)]
    return Match(2 * PLAIN, max(found, key=lambda each: each[0])[1]) if found else None


def _verb(said: list[str]) -> str:
    """The root of the first verb that does more than lead up to another."""
    words = lexicon()
    light = ("is", "are", "am", "will", "shall", "do", "going", "would", "like", "promise")
    marked = {word for before, word in pairwise(said) if before in words.sets["articles"]}
    verbs = (word for word in said if word not in (*light, *marked) and words.verb(word))
    return root(next(verbs, ""))


def _names(name: Words, clause: Words, verb: str) -> bool:
    """Whether the clause has all of the name, and the name has the verb or is a phrase."""
    if not name.run or name.asks or not set(name.run).issubset(clause.run):
        return False
    if clause.run[:2] == words_in("do not").run and "not" not in name.run:
        return False
    return verb in name.run or sum(worth >= COMMON for worth in name.worth.values()) > 1
