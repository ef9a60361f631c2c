"""New sentences made of the parts of old ones, for the teacher to label.

Many come out odd. That is no harm: they show the student where the teacher draws its lines.
"""

import random
import re
from collections import Counter, defaultdict
from typing import NamedTuple

from solo.engine.reading import Scope
from solo.language.reader import parse
from solo.language.scene import Scene

LONGEST = 22  # words
NEIGHBOURS = 12
SMALL_WORD = 0.025  # a word in more than this share of the sentences is never swapped
LINKS = "to|at|in|on|with|from|for|into|over|off|out|up|down|and|so|because"
NOUN_PHRASE = re.compile(
    rf"\b((the|a|my|his|her|some|this|that) [a-z]+(?= ({LINKS})\b|[.,?!])|him|it|them)\b"
)
JOINS = (" and ", " and ", ", and I ", ", and then I ")


class Parts(NamedTuple):
    lead: str
    verb: str
    tail: str


def cut(text):
    """The sentence around its verb, if that is in its plain form."""
    act = parse(text, Scene(Scope()))[0]
    start = act.clause.core[0].start if act.clause.core else 0
    if act.verb and re.match(rf"{re.escape(act.verb)}\b(?!')", text[start:], re.IGNORECASE):
        return Parts(text[:start], act.verb, text[start + len(act.verb) :])
    return None


def first_clause(text):
    return re.split(r"[,.?!]| and ", text)[0]


class Variations:
    def __init__(self, spoken, written, words, vectors, seed):
        """The `spoken` sentences set the register, and the `written` add to what is said."""
        self.random, self.spoken = random.Random(seed + 1), spoken
        self.own = list(filter(None, map(cut, spoken)))
        self.others = list(filter(None, map(cut, written))) or self.own
        self.tails = defaultdict(list)
        for parts in self.own + self.others:
            self.tails[parts.verb].append(parts.tail)
        texts = spoken + written
        self.nouns = [found[0] for text in texts for found in NOUN_PHRASE.finditer(text)]
        counts = Counter(word for text in texts for word in re.findall("[a-z]{3,}", text))
        rows = {word: row for row, word in enumerate(words)}
        loose = [word for word in counts if word in rows and counts[word] < SMALL_WORD * len(texts)]
        vectors = vectors / vectors.norm(dim=1, keepdim=True)
        nearest = (vectors[[rows[word] for word in loose]] @ vectors.T).topk(NEIGHBOURS + 1)
        self.near = {
            word: [words[row] for row in found[1:]]
            for word, found in zip(loose, nearest.indices.tolist(), strict=True)
        }

    def many(self, count):
        ways = (self.reworded, self.relaunched, self.retailed, self.reverbed, self.joined)
        made = {}
        for _ in range(3 * count):
            text = self.random.choices(ways, (32, 25, 23, 10, 10))[0]()
            text = self.renamed(text) if self.random.random() < 0.4 else text
            text = self.loosened(text, self.random.choice((0, 0.15))).rstrip(".?! ")
            if len(made) < count and len(text.split()) <= LONGEST:
                made[text + ("?" if re.search(r"(?i)\b(can|could|do) i\b", text) else ".")] = None
        return list(made)

    def reworded(self):
        words = self.loosened(self.random.choice(self.spoken), 0.3).split()
        return " ".join(words[: self.random.randint(3, LONGEST)])

    def relaunched(self):
        return self.any().lead + self.deed()

    def retailed(self):
        verb = self.any().verb
        return self.any().lead + verb + self.random.choice(self.tails[verb])

    def reverbed(self):
        return self.any().lead + self.any().verb + first_clause(self.any().tail)

    def joined(self):
        deeds = first_clause(self.deed()), first_clause(self.deed())
        return self.any().lead + self.random.choice(JOINS).join(deeds)

    def any(self):
        return self.random.choice(self.own)

    def deed(self):
        parts = self.any() if self.random.random() < 0.65 else self.random.choice(self.others)
        return parts.verb + parts.tail

    def renamed(self, text):
        return NOUN_PHRASE.sub(lambda old: self.swap(old[0], self.nouns, 0.6), text)

    def loosened(self, text, share):
        return re.sub(
            r"\b[a-z]+\b(?!')", lambda old: self.swap(old[0], self.near.get(old[0]), share), text
        )

    def swap(self, old, new, share):
        return self.random.choice(new) if new and self.random.random() < share else old
