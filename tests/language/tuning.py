"""Tuning word vectors so that a line lies near what it is for, and then weighing the signs."""

import random
from collections import Counter, defaultdict
from itertools import accumulate

import torch
from torch.nn.functional import embedding_bag, normalize

from solo.language.drift import ANSWER, KEENNESS, SIZE, UNIT, UNLIKE, Table, topic_terms, untuned
from solo.language.weighing import Weights

EPOCHS, RATE, BATCH = 12, 0.005, 200
DROPPED = 0.3  # of a topic's words, so that none is leant on alone
FEWEST = 5  # uses of a pair of words that earn it a vector
SLIGHT = 0.1  # a word that has moved less than this is left out of the table
HIDDEN, STEPS, SAMPLE, DECAY = 12, 600, 2000, 0.001  # for the weighing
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


def tuned(examples):
    """An example is some topics, a line's terms, and whether each topic and then none would do."""
    torch.manual_seed(0)
    dice, by_topics = random.Random(0), defaultdict(list)
    for offered, *line in dice.sample(examples, len(examples)):
        by_topics[offered].append(line)
    topics = {offered: list(map(topic_terms, offered)) for offered in by_topics}
    bags = [bag for put in by_topics.values() for bag, _ in put]
    known = _vocabulary([*bags, *(bag for each in topics.values() for t in each for bag in t)])
    rows = {term: row for row, term in enumerate(known)}
    batches = []
    for offered, put in by_topics.items():
        names, answers = (_stacked(each, rows) for each in zip(*topics[offered], strict=True))
        for at in range(0, len(put), BATCH):
            bags, right = zip(*put[at : at + BATCH], strict=True)
            batches.append((_stacked(bags, rows), names, answers, torch.tensor(right)))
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
    ids = frozenset(id for offered in by_topics for id, *_ in offered)
    return Table([term for term in known if moved[rows[term]]], table.numpy().tobytes(), ids)


def fit(signs, right, weight):
    """Adam, on the chance of choosing any of the answers that would do."""
    torch.manual_seed(0)
    signs, right, weight = (
        torch.tensor(signs).float(),
        torch.tensor(right),
        torch.tensor(weight).float(),
    )
    mean, spread = signs.mean((0, 1)), signs.std((0, 1)) + 0.1
    hidden, output = torch.nn.Linear(len(mean), HIDDEN), torch.nn.Linear(HIDDEN, 1)
    adam = torch.optim.Adam([*hidden.parameters(), *output.parameters()], weight_decay=DECAY)
    for step in range(STEPS):
        adam.param_groups[0]["lr"] = 0.02 * (1 - step / STEPS)
        rows = weight.multinomial(SAMPLE, replacement=True)
        pulls = output(hidden((signs[rows] - mean) / spread).relu())[..., 0]
        odds = torch.nn.functional.pad(pulls, (0, 1)).log_softmax(1)
        adam.zero_grad()
        (-odds.masked_fill(~right[rows], -99).logsumexp(1).mean()).backward()
        adam.step()
    scaled = hidden.weight / spread
    rows = torch.column_stack([scaled, hidden.bias - scaled @ mean])
    last = torch.cat([output.weight[0], output.bias])
    return Weights(*(each.double().round(decimals=4).tolist() for each in (rows, last)))
