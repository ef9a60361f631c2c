"""Train the choice of topic on the model-labelled questions in `questions/`.

    python -m tests.language.train_choice

It needs PyTorch, which the game itself does not. A line of `ADVENTURE.tsv` is the person asked,
the question, and the topics that would do for an answer, with "-" for none.
"""

import random
import re
import sys
from pathlib import Path

import msgspec
from msgspec.structs import replace

from solo.engine.reading import Kind, Noun, Scope, Subject
from solo.game import setup
from solo.language.bearing import SHORTLIST, bearings
from solo.language.choice import WEIGHTS, Weights
from solo.language.inquiry import inquiry
from solo.language.scene import Scene

QUESTIONS = Path(__file__).with_name("questions")
NONE = "-"
HIDDEN, STEPS, DECAY = 12, 300, 0.01
# Other authors give fewer names and fewer topics, and foresee fewer questions.
SPARSE, UNFORESEEN = 0.4, 0.15  # the weights of such versions of a question


def scopes(adventure):
    """Each person alone with the hero, and with every topic open."""
    people = setup.open_scenario(adventure).scenario.people
    cast = tuple(Noun(Kind.PERSON, id, who.name, who.aliases) for id, who in people.items())

    def subject(id, topic):
        said = (re.sub(r"\{[^}]*\}", " ", each.source) for each in (topic.text, topic.more))
        answer, sequel = ("", "") if topic.secret else said
        return Subject(id, topic.say, answer, secret=topic.secret, sequel=sequel)

    return {
        who.id: Scope(
            (who,),
            cast=cast,
            topics={who.id: tuple(subject(*each) for each in people[who.id].topics.items())},
            listener=who.id,
        )
        for who in cast
    }


def questions(folder=QUESTIONS):
    for path in sorted(folder.glob("*.tsv")):
        known = scopes(path.stem)
        for line in path.read_text("utf-8").splitlines():
            who, text, accept = line.split("\t")
            if who in known:
                yield known[who], text, set(accept.split(","))


def versions(subjects, accept, dice):
    yield subjects, 1
    few = dice.sample(subjects, min(len(subjects), dice.randint(2, 10)))
    few = [each for each in subjects if each in few or each.id in accept]
    yield [replace(each, say=each.say[: dice.randint(1, 4)]) for each in few], SPARSE
    if NONE not in accept:
        yield [each for each in subjects if each.id not in accept], UNFORESEEN


def examples():
    """The signs for each likely topic, which of those or of none would do, and a weight."""
    dice = random.Random(0)
    for scope, text, accept in questions():
        asked = inquiry(text, scope.listener, Scene(scope)).words
        for subjects, weight in versions(scope.topics[scope.listener], accept, dice):
            found = bearings(asked, subjects, scope.cast)
            if len(found) == SHORTLIST:
                right = [match.topic in accept for match, _ in found]
                none = NONE in accept or not any(right)
                yield [signs for _, signs in found], [*right, none], weight


def fit(signs, right, weight):
    import torch

    signs, right, weight = torch.tensor(signs), torch.tensor(right), torch.tensor(weight)
    mean, spread = signs.mean((0, 1)), signs.std((0, 1)) + 0.1
    torch.manual_seed(0)
    hidden, output = torch.nn.Linear(len(mean), HIDDEN), torch.nn.Linear(HIDDEN, 1)
    model = torch.nn.Sequential(hidden, torch.nn.ReLU(), output)
    optimiser = torch.optim.Adam(model.parameters(), 0.02, weight_decay=DECAY)
    for _ in range(STEPS):
        odds = torch.nn.functional.pad(model((signs - mean) / spread)[..., 0], (0, 1))
        loss = -odds.log_softmax(1).masked_fill(~right, -99).logsumexp(1)
        optimiser.zero_grad()
        (loss @ weight / weight.sum()).backward()
        optimiser.step()
    scaled = hidden.weight / spread
    rows = torch.column_stack([scaled, hidden.bias - scaled @ mean]).tolist()
    *rows, last = ([round(n, 4) for n in row] for row in (*rows, [*output.weight[0].tolist()]))
    return Weights(rows, [*last, round(output.bias.item(), 4)])


def main():
    found = list(examples())
    try:
        weights = fit(*zip(*found, strict=True))
    except ModuleNotFoundError as error:
        sys.exit(f"Training needs {error.name}: pip install torch")
    WEIGHTS.write_bytes(msgspec.json.encode(weights) + b"\n")
    print(f"{len(found)} examples")


if __name__ == "__main__":
    main()
