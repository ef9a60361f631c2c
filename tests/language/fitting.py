"""The parser's kind of network in PyTorch: fitting it, and writing it out in whole numbers."""

import random
from collections import Counter
from typing import NamedTuple

import torch
from torch import nn

from solo.engine.reading import Action
from solo.language.network import UNIT, WEIGHT, Weights

BATCH = 96
RAREST = 5  # a word or trait of fewer labelled sentences would only remember them
TAUGHT, SMOOTH = 0.8, 0.03  # the teacher's share against the grammar's; what a label leaves open
BLIND = 0.15  # how often the grammar's reading is hidden, so that the words are learnt too


class Plan(NamedTuple):
    outcomes: list[str]
    size: int  # of a word's vector
    width: int
    epochs: int


OPINION = Plan([action.value for action in Action], 72, 256, 5)


def _common(groups):
    counts = Counter(name for group in groups for name in set(group))
    names = sorted(name for name, count in counts.items() if count >= RAREST)
    return {name: row for row, name in enumerate(names, 1)}


def _table(names, size, spread):
    table = nn.EmbeddingBag(len(names) + 1, size, mode="sum", padding_idx=0)
    nn.init.normal_(table.weight[1:], std=spread)
    return table


def _padded(rows, length):
    return [row + [0] * (length - len(row)) for row in rows]


class Model(nn.Module):
    """Row 0 of every table stands for nothing."""

    def __init__(self, words, vectors, examples, plan):
        super().__init__()
        self.outcomes, size, width, _ = plan
        seen = [example.evidence for example in examples if not example.odds]
        self.words = {word: row for row, word in enumerate(words, 1)}
        self.own = _common([word for word in each.words if word in self.words] for each in seen)
        self.traits = _common([t for traits in each.traits for t in traits] for each in seen)
        self.readings = _common(each.reading for each in seen)
        self.vectors = torch.cat([torch.zeros(1, vectors.shape[1]), vectors])
        self.project = nn.Linear(vectors.shape[1], size, bias=False)
        self.own_vectors = _table(self.own, size, 0.1)
        self.trait_vectors = _table(self.traits, size, 0.1)
        self.reading_vectors = _table(self.readings, width, 0.05)
        self.window = nn.Linear(3 * size, width, bias=False)
        self.verb = nn.Linear(size, width)
        self.output = nn.Linear(2 * width, len(self.outcomes))
        # Whether each action would be a fair reading. It steadies the odds, and is not kept.
        self.fair = nn.Linear(2 * width, len(self.outcomes))
        nn.init.constant_(self.fair.bias, -3)

    def encode(self, seen):
        length = max(len(each.words) for each in seen)
        traits = [
            [[self.traits[t] for t in word if t in self.traits] for word in each.traits]
            + [[]] * (length - len(each.words))
            for each in seen
        ]
        most = max(len(word) for each in traits for word in each)
        readings = [[self.readings.get(name, 0) for name in each.reading] for each in seen]
        return [
            torch.tensor(rows)
            for rows in (
                _padded([[self.words.get(w, 0) for w in each.words] for each in seen], length),
                _padded([[self.own.get(w, 0) for w in each.words] for each in seen], length),
                [_padded(each, most) for each in traits],
                [each.verb for each in seen],
                _padded(readings, max(map(len, readings))),
            )
        ]

    def _kept(self, share, *shape):
        return torch.rand(shape) >= share if self.training else torch.ones(shape, dtype=torch.bool)

    def _drop(self, values, share):
        return values * self._kept(share, *values.shape) / (1 - share) if self.training else values

    def forward(self, words, own, traits, verb, reading):
        count, length = words.shape
        each = torch.arange(count)
        vectors = self.project(self._drop(self.vectors[words], 0.06))
        learnt = self.own_vectors((own * self._kept(0.3, count, length)).view(-1, 1))
        learnt = learnt + self.trait_vectors(traits.flatten(0, 1))
        vectors = self._drop(vectors + learnt.view(count, length, -1), 0.08)
        padded = nn.functional.pad(vectors, (0, 0, 1, 1))
        runs = torch.cat([padded[:, :-2], vectors, padded[:, 2:]], -1)
        shared = self.reading_vectors(reading) * self._kept(BLIND, count, 1)
        shared = shared + self.verb(vectors[each, verb])
        responses = torch.relu(self.window(runs) + shared[:, None]) * (traits[..., :1] > 0)
        pooled = torch.cat([responses.max(1).values, responses[each, verb]], -1)
        pooled = self._drop(pooled, 0.12)
        return self.output(pooled), self.fair(pooled)

    @torch.no_grad()
    def weights(self):
        words = self.project(self.vectors[1:])
        for word, row in self.own.items():
            words[self.words[word] - 1] += self.own_vectors.weight[row]
        window = [self.window.weight.T, self.verb.weight.T, self.verb.bias[None]]
        output = [self.output.weight.T, self.output.bias[None]]
        return Weights(
            self.outcomes,
            " ".join(self.words),
            _whole((words * UNIT).clamp(-127, 127), "i1"),
            list(self.traits),
            _whole(self.trait_vectors.weight[1:] * UNIT),
            list(self.readings),
            _whole(self.reading_vectors.weight[1:] * WEIGHT),
            _whole(torch.cat(window) * WEIGHT),
            _whole(torch.cat(output) * WEIGHT),
        )


def _whole(table, kind="<i2"):
    return table.detach().round().numpy().astype(kind).tobytes()


def _accepted(examples, outcomes):
    return torch.tensor([[float(name in each.accept) for name in outcomes] for each in examples])


def _company(examples, outcomes):
    """For each action, how often each other one is accepted beside it in real sentences."""
    accepted = _accepted([each for each in examples if each.weight > 1] or examples, outcomes)
    shares = accepted / accepted.sum(1, keepdim=True).clamp(min=1)
    return shares.T @ accepted / shares.sum(0)[:, None].clamp(min=1e-3)


def _lessons(batch, company, outcomes):
    """The odds that the network should give, and the chance that each action is fair."""
    accepted = _accepted(batch, outcomes)
    taught = torch.tensor([[bool(each.odds)] for each in batch])
    teachers = torch.tensor([each.odds or [0.0] * len(outcomes) for each in batch])
    # Of several right actions, the grammar's own needs no change.
    own = [[f"action:{name}" in each.evidence.reading for name in outcomes] for each in batch]
    labels = accepted * (1 + 2 * torch.tensor(own)) + SMOOTH / len(outcomes)
    odds = torch.where(taught, TAUGHT * teachers + (1 - TAUGHT) * accepted, labels)
    odds /= odds.sum(1, keepdim=True)
    sure = accepted * (1 - SMOOTH) + SMOOTH / len(outcomes)
    return odds, torch.where(taught, odds @ company, sure)


def fit(words, vectors, examples, plan=OPINION):
    torch.manual_seed(0)
    order = random.Random(0)
    model, company = Model(words, vectors, examples, plan), _company(examples, plan.outcomes)
    # Lines of like length share a batch, so little is spent on padding.
    examples = sorted(examples, key=lambda each: len(each.evidence.words) + 4 * order.random())
    batches = [
        (
            model.encode([example.evidence for example in batch]),
            *_lessons(batch, company, plan.outcomes),
            torch.tensor([example.weight for example in batch]),
        )
        for batch in (examples[at : at + BATCH] for at in range(0, len(examples), BATCH))
    ]
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    steps = plan.epochs * len(batches)
    pace = torch.optim.lr_scheduler.OneCycleLR(optimizer, 6e-3, steps, pct_start=0.15)
    for _ in range(plan.epochs):
        order.shuffle(batches)
        for inputs, odds, fair, weight in batches:
            scores, fairness = model(*inputs)
            misses = nn.functional.binary_cross_entropy_with_logits(
                fairness, fair, reduction="none"
            )
            loss = (weight * (misses - scores.log_softmax(-1) * odds).sum(-1)).mean() / 2
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            pace.step()
    return model.eval()
