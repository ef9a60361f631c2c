"""The model-written, model-labelled questions in `questions/`.

A line of `ADVENTURE.tsv` is the person asked, the question, and the topics that would do for an
answer, with "-" for none. Those in `delve.tsv` are put to the denizen of each theme.
"""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from solo.delve import open_delve
from solo.engine.reading import Kind, Noun, Scope, Subject
from solo.game import setup

QUESTIONS = Path(__file__).with_name("questions")
NONE = "-"
DELVES = (1, 2, 3, 4, 9, 14)  # a seed for each theme


class Asked(NamedTuple):
    adventure: str
    scope: Scope
    text: str
    accept: set[str]

    @property
    def subjects(self):
        return self.scope.topics[self.scope.listener]


def _subject(id, topic):
    said = (re.sub(r"\{[^}]*\}", " ", each.source) for each in (topic.text, topic.more))
    answer, sequel = ("", "") if topic.secret else said
    return Subject(id, topic.say, answer, secret=topic.secret, sequel=sequel)


def _scopes(people):
    cast = tuple(Noun(Kind.PERSON, id, who.name, who.aliases) for id, who in people.items())
    return {
        who.id: Scope(
            (who,),
            cast=cast,
            topics={who.id: tuple(_subject(*each) for each in people[who.id].topics.items())},
            listener=who.id,
        )
        for who in cast
    }


@cache
def scopes(adventure):
    """Each person alone with the hero, and with every topic open."""
    if adventure != "delve":
        return _scopes(setup.open_scenario(adventure).scenario.people)
    casts = (_scopes(open_delve(seed, "fighter").scenario.people) for seed in DELVES)
    return {id: scope for cast in casts for id, scope in cast.items()}


def questions(folder=QUESTIONS):
    for path in sorted(folder.glob("*.tsv")):
        known = scopes(path.stem)
        for line in path.read_text("utf-8").splitlines():
            who, text, accept = line.split("\t")
            if who in known:
                yield Asked(path.stem, known[who], text, set(accept.split(",")))
