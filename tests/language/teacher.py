"""A pretrained transformer, tuned to tell kinds of line apart. It is too slow to play with."""

import random

import torch
from transformers import AutoModel, AutoTokenizer

from tests.language.fitting import OPINION

PRETRAINED = "sentence-transformers/all-MiniLM-L12-v2"
BATCH, EPOCHS, LONGEST = 32, 4, 40


class Teacher(torch.nn.Module):
    def __init__(self, outcomes):
        super().__init__()
        self.tokenize = AutoTokenizer.from_pretrained(PRETRAINED)
        self.body = AutoModel.from_pretrained(
            PRETRAINED, attention_probs_dropout_prob=0.0, hidden_dropout_prob=0.0
        )
        # Words that the sentences lack must keep their places among those that they have.
        self.body.embeddings.word_embeddings.weight.requires_grad = False
        self.head = torch.nn.Linear(self.body.config.hidden_size, len(outcomes))

    def forward(self, texts):
        batch = self.tokenize(
            texts, padding=True, truncation=True, max_length=LONGEST, return_tensors="pt"
        )
        states, mask = self.body(**batch).last_hidden_state, batch.attention_mask[..., None]
        return 3 * self.head((states * mask).sum(1) / mask.sum(1))

    @torch.no_grad()
    def odds(self, texts):
        texts = sorted(texts, key=len)
        batches = (self(texts[at : at + BATCH]) for at in range(0, len(texts), BATCH))
        return dict(zip(texts, torch.cat(list(batches)).softmax(-1).tolist(), strict=True))


def tuned(real, written, seed, outcomes=OPINION.outcomes):
    """Each round has all the real sentences, and fewer of the written ones."""
    torch.manual_seed(seed)
    order, batches = random.Random(seed), []
    for epoch in range(EPOCHS):
        rows = real + order.sample(written, len(written) >> epoch)
        rows.sort(key=lambda row: len(row[0]) + 15 * order.random())
        starts = range(0, len(rows), BATCH)
        batches += [rows[at : at + BATCH] for at in order.sample(starts, len(starts))]
    teacher = Teacher(outcomes).train()
    optimizer = torch.optim.AdamW(teacher.parameters(), fused=True)
    pace = torch.optim.lr_scheduler.OneCycleLR(optimizer, 1.5e-4, len(batches), pct_start=0.1)
    for batch in batches:
        odds = teacher([text for text, _ in batch]).log_softmax(-1)
        accepted = torch.tensor([[name in accept for name in outcomes] for _, accept in batch])
        # Any accepted action is right, though each of them should have some share.
        any_one = odds.masked_fill(~accepted, -99).logsumexp(-1)
        every = (odds * accepted).sum(-1) / accepted.sum(-1)
        optimizer.zero_grad()
        (-0.7 * any_one - 0.27 * every - 0.03 * odds.mean(-1)).mean().backward()
        torch.nn.utils.clip_grad_norm_(teacher.parameters(), 1)
        optimizer.step()
        pace.step()
    return teacher.eval()
