"""Which of an author's actions a line is driving at, when it has none of the author's words.

The line's drift is set beside each action's, and a very small network weighs the likest few
against the chance that it is some other deed altogether.
"""

from collections.abc import Mapping
from math import log1p

from solo.engine.reading import Action, Kind, Reading, Ref, Scope, Sense
from solo.language.act import ATTACKS, SPEECH
from solo.language.deeds.jobs import jobs_in, jobs_of
from solo.language.drift import Drifts, Terms, Topic, drifts, shares, terms_of
from solo.language.lexicon import DATA, lexicon
from solo.language.reader import phrase_reader
from solo.language.scene import Scene
from solo.language.talk.topics import words_in
from solo.language.weighing import weights

VECTORS, WEIGHTS = DATA / "deeds.bin", DATA / "deeds.json"
SHORTLIST = 3
FAR = 0.15  # the likeness below which no action is worth weighing
_KINDS = (
    (Action.STUDY, Action.RECALL),
    SPEECH,
    ATTACKS,
    (Action.GO, Action.FLEE),
    (Action.TAKE,),
    (Action.NONE,),
)


def hunches(text: str, reading: Reading, scope: Scope) -> dict[str, float]:
    """The odds on the likeliest actions, given the grammar's reading of the text.

    They are given only for actions that the drifts were tuned on. Of any other, a line's drift
    cannot tell "push the lever" from "pull the lever".
    """
    known = drifts(VECTORS)
    familiar = [key for key, say in scope.phrases.items() if known.knows(say[0])]
    if len(scope.phrases) < SHORTLIST or 2 * len(familiar) <= len(scope.phrases):
        return {}  # the weighing was trained on full shortlists, in scenes that it knows
    found = signs(text, reading, scope, known)
    pulls = {key: weights(WEIGHTS).pull(each) for key, each in found.items()}
    return {key: pulls[key] / (1 + sum(pulls.values())) for key in familiar if key in pulls}


def index(scope: Scope) -> None:
    """Work out the drift of each action, before a line has to wait for it."""
    if scope.phrases:
        drifts(VECTORS).likeness({}, topics_of(scope.phrases))


def topics_of(phrases: Mapping[str, tuple[str, ...]]) -> tuple[Topic, ...]:
    return tuple((say[0], say, "") for say in phrases.values())


def line_terms(text: str, reading: Reading, scope: Scope) -> Terms:
    """Its words, with what the grammar took it to do, and to what."""
    terms = terms_of(words_in(text)) | {(f"={reading.sense}", ""): 1}
    for noun in scope.nouns:
        if any(it and (it.kind, it.id) == (noun.kind, noun.id) for it in _things(reading)):
            named = words_in(noun.name)
            terms |= dict.fromkeys(named.forms.items(), 0.7)
            terms[f"={reading.sense} {named.head}", ""] = terms[f"={noun.kind}", ""] = 1
    return terms


def _things(reading: Reading) -> tuple[Ref | None, ...]:
    return *reading.targets[:2], reading.tool


def signs(text: str, reading: Reading, scope: Scope, known: Drifts) -> dict[str, list[float]]:
    """For each of the likest few actions, what speaks for it and against."""
    topics = topics_of(scope.phrases)
    alike = known.likeness(line_terms(text, reading, scope), topics) if topics else []
    if max(alike, default=0) < FAR:
        return {}
    said, parse = words_in(text), phrase_reader(Scene(scope).fixed)
    words = frozenset(text.lower().split())
    jobs = frozenset[str]().union(*(jobs_in(word, words) for word in words))
    things = {thing for thing in _things(reading) if thing}
    line = [
        *(reading.action in kind for kind in _KINDS),
        *(reading.sense is each for each in (Sense.NEGATION, Sense.CHATTER, Sense.GESTURE)),
        *(any(thing.kind is kind for thing in things) for kind in (Kind.THING, Kind.EXIT)),
        *("?" in text, bool(reading.missing_target), bool(said.asks), log1p(len(said.run))),
    ]
    found = {}
    ranked = sorted(zip(alike, shares(alike), scope.phrases, strict=True), reverse=True)
    for likeness, share, key in ranked[:SHORTLIST]:
        phrases = scope.phrases[key]
        names, wanted = [words_in(phrase) for phrase in phrases], parse(phrases[0])
        own = {word for phrase in phrases for word in phrase.split()}
        opposed = (pair for pair in lexicon().opposites if pair & words and pair & own)
        found[key] = [
            *(likeness, ranked[0][0] - likeness, share),
            max(sum(word in said.worth for word in n.run) / (len(n.run) or 1) for n in names),
            any(not pair & words & own for pair in opposed),
            not things.isdisjoint(_things(wanted.reading)),
            *(wanted.action is reading.action, wanted.sense is reading.sense),
            not jobs.isdisjoint(jobs_of(wanted)),
            *(wanted.action in kind for kind in _KINDS[:3]),
            *(reading.authored == key, reading.authored not in (None, key)),
            *line,
        ]
    return found
