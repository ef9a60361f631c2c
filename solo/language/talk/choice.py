"""Which of a person's topics a question is about, if any.

A very small network weighs the signs for each likely topic, against the chance that none fits.
"""

from collections.abc import Sequence
from itertools import takewhile
from math import inf

from solo.engine.reading import Noun, Subject
from solo.language.drift import drifts
from solo.language.lexicon import DATA
from solo.language.talk.bearing import bearings
from solo.language.talk.relevance import ENOUGH, LOOSE, PLAIN, Match, matches
from solo.language.talk.topics import Words, words_in
from solo.language.weighing import weights

VECTORS, WEIGHTS = DATA / "topics.bin", DATA / "topics.json"
# The odds that a topic needs, below which "I don't know" is the better answer.
LIKELY = 0.55
FAINT = 0.35  # the odds that are worth a bare `ENOUGH`
SURE = 0.6  # the odds from which the words in common count in full
TRUSTED, CERTAIN = 0.6, 0.85  # the odds that outweigh the author's wording, and a stock reply
CURT = 3  # words. Fewer small ones than this lean on what was said before
_DEFINING = (("who", "be"), ("what", "be"))  # as roots
_OPEN_ENDED = "is there anything else what I we should ought need to know"
_CIRCUMSTANCES = "before while first"
TOLD, STALE = 0.7, 0.35  # the pull of a repeat, and of one that leaves something unanswered


def best_topic(asked: Words, subjects: Sequence[Subject], cast: Sequence[Noun]) -> Match | None:
    if asked.content and asked.run[:2] in _DEFINING:
        for each in subjects:
            if each.say and words_in(each.say[0]).run == asked.run[2:]:
                return Match(2 * PLAIN, each.id)
    if named := _asked_about(asked, subjects):
        return Match(2 * PLAIN, named.id)
    if not asked.content:
        # The "who did it" of small words has little but its wording to go by.
        worded = matches(asked, tuple(subjects), tuple(cast))
        best = max((m for m in worded if m.score >= ENOUGH), key=lambda m: m.score, default=None)
        if best or len(asked.run) < CURT:
            return best
    field = _Field(asked, subjects, cast)
    return field.favourite() or (field.best_worded() if asked.content else None)


def _asked_about(asked: Words, subjects: Sequence[Subject]) -> Subject | None:
    """The topic whose own title is all that follows "anything I should know about"."""
    at = asked.run.index("about") if "about" in asked.run else 0
    if not at or not set(asked.run[:at]) <= set(words_in(_OPEN_ENDED).run):
        return None
    rest = tuple(
        takewhile(lambda word: word not in words_in(_CIRCUMSTANCES).run, asked.run[at + 1 :])
    )
    return next((each for each in subjects if each.say and words_in(each.say[0]).run == rest), None)


class _Field:
    """The few topics that a question may be about, each with its pull."""

    def __init__(self, asked: Words, subjects: Sequence[Subject], cast: Sequence[Noun]) -> None:
        found = bearings(asked, subjects, cast, drifts(VECTORS))
        self.asked, self.told = asked, {each.id for each in subjects if each.told}
        self.pulls = {match: weights(WEIGHTS).pull(signs) for match, signs in found}

    def claim(self, match: Match) -> float:
        fresh = 1 if match.topic not in self.told else STALE if match.left else TOLD
        return self.pulls[match] * fresh

    def odds(self, best: Match, most_rivalry: float = inf) -> float:
        rivals = sum(self.claim(match) for match in self.pulls if match is not best)
        return self.pulls[best] / (1 + self.pulls[best] + min(rivals, most_rivalry) / 2)

    def favourite(self) -> Match | None:
        """A topic with such odds needs no word in common with the question."""
        best = max(self.pulls, key=self.claim, default=None)
        odds = self.odds(best) if best else 0
        if best is None or odds < (TRUSTED if self.asked.content else CERTAIN):
            return None
        if odds >= CERTAIN:
            best = best._replace(left=(), by_name=False, certain=True)
        elif any(not each.left and each.score >= max(PLAIN, 2 * best.score) for each in self.pulls):
            return None  # the author has a name for all of it
        return best._replace(score=max(ENOUGH * odds / FAINT, best.score))

    def best_worded(self) -> Match | None:
        """Between less likely topics, the author's own words have the casting vote."""
        asked, pulls = self.asked, self.pulls
        # A word that an answer happens to use is no rival to a name for the whole question.
        named = max((match.score for match in pulls if not match.left), default=0)
        floor = named / 2 if named >= PLAIN else 0
        claimants = (match for match in pulls if match.score >= floor and not match.astray)
        best = max(claimants, key=lambda m: self.claim(m) * (ENOUGH + m.score), default=None)
        if best is None:
            return None
        # Two topics that would both do are no reason to give neither.
        odds = self.odds(best, most_rivalry=pulls[best])
        # A remark needs a surer fit than a question does, or than "you were seen at the mill".
        idle = asked.stated and asked.run[:1] != ("you",) and best.score < LOOSE
        covered = best.score >= ENOUGH and not best.left  # by the author's own words
        # A short "what jammed?" takes up an answer, where "do you smoke?" only shares a word.
        takes_up = asked.run[0] in ("who", "what", "how") and not asked.content[2:]
        if covered and (best.named or takes_up):
            odds = max(odds, SURE if best.score >= PLAIN else FAINT)
        if odds < (SURE if idle else FAINT if covered else LIKELY):
            return None
        return best._replace(score=max(ENOUGH * odds / FAINT, best.score * min(1, odds / SURE)))
