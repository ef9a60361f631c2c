"""Tuning word vectors so that each question lies near the topics that answer it."""

import random
from collections import Counter, defaultdict
from itertools import accumulate

import torch
from torch.nn.functional import embedding_bag, normalize

from solo.language.talk.bearing import KEENNESS, UNLIKE
from solo.language.talk.drift import (
    ANSWER,
    SIZE,
    UNIT,
    Table,
    question_terms,
    topic_of,
    topic_terms,
    untuned,
)
from tests.language.asked import NONE

EPOCHS, RATE, BATCH = 12, 0.005, 200
DROPPED = 0.3  # of a topic's words, so that none is leant on alone
FEWEST = 5  # uses of a pair of words that earn it a vector
SLIGHT = 0.1  # a word that has moved less than this is left out of the table
SCALE = UNIT * SIZE**0.5


def _vocabulary(bags):
    uses, words = Counter(), {}
    for bag in bags:
        for term, word in bag:
            uses[term] += 1
            words[term] = words.get(term) or word
    return {term: word for term, word in words.items() if " " not in term or uses[term] >= FEWEST}


def _stacked(bags, rows):
    kept = [[(rows[t], weight) for (t, _), weight in bag.items() if t in rows] for bag in bags]
    flat = [each for bag in kept for each in bag]
    return (
        torch.tensor([row for row, _ in flat], dtype=torch.long),
        torch.tensor([0, *accumulate(map(len, kept[:-1]))]),
        torch.tensor([float(weight) for _, weight in flat]),
    )


def _summed(stack, vectors, dropped):
    rows, starts, weights = stack
    weights = weights * (torch.rand(len(weights)) > dropped)
    return normalize(embedding_bag(rows, vectors, starts, mode="sum", per_sample_weights=weights))


def _answers(asked):
    fits = [each.id in asked.accept for each in asked.subjects]
    return [*fits, NONE in asked.accept or not any(fits)]


def tuned(examples):
    """The table learnt from pairs of a labelled question and its words."""
    torch.manual_seed(0)
    dice, by_person = random.Random(0), defaultdict(list)
    for asked, words in dice.sample(examples, len(examples)):
        by_person[asked.adventure, asked.scope.listener].append((asked, question_terms(words)))
    topics = {
        who: [topic_terms(topic_of(each)) for each in put[0][0].subjects]
        for who, put in by_person.items()
    }
    bags = [bag for put in by_person.values() for _, bag in put]
    known = _vocabulary([*bags, *(bag for each in topics.values() for t in each for bag in t)])
    rows = {term: row for row, term in enumerate(known)}
    batches = []
    for who, put in by_person.items():
        names, answers = (_stacked(each, rows) for each in zip(*topics[who], strict=True))
        for at in range(0, len(put), BATCH):
            asked, bags = zip(*put[at : at + BATCH], strict=True)
            right = torch.tensor(list(map(_answers, asked)))
            batches.append((_stacked(bags, rows), names, answers, right))
    start = (torch.tensor([list(untuned(*each)) for each in known.items()]) - 128) / SCALE
    vectors = start.clone().requires_grad_()
    adam, steps = torch.optim.Adam([vectors], eps=1e-3, fused=True), EPOCHS * len(batches)
    order = (batch for _ in range(EPOCHS) for batch in dice.sample(batches, len(batches)))
    for step, (asked, names, answers, right) in enumerate(order):
        adam.param_groups[0]["lr"] = RATE * (1 - step / steps)
        topic = _summed(names, vectors, DROPPED) + ANSWER * _summed(answers, vectors, 2 * DROPPED)
        alike = _summed(asked, vectors, DROPPED / 2) @ normalize(topic).T
        keen = KEENNESS * torch.nn.functional.pad(alike, (0, 1), value=UNLIKE)
        loss = keen.logsumexp(1) - keen.masked_fill(~right, -99).logsumexp(1)
        adam.zero_grad()
        (loss.sum() / BATCH).backward()
        adam.step()
    moved = ((vectors - start).norm(dim=1) > SLIGHT).tolist()
    table = (vectors.detach()[moved] * SCALE + 128).round().clamp(0, 255).to(torch.uint8)
    return Table([term for term in known if moved[rows[term]]], table.numpy().tobytes())
