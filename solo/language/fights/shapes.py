"""The deed that a druid takes a shape for, wherever the line puts it."""

from itertools import pairwise, takewhile

from solo.engine.reading import Action, Manner, Reading, Sense
from solo.language.act import SPEECH, Act
from solo.language.lexicon import lexicon
from solo.language.scene import BEINGS, Scene
from solo.language.talk.remarks import says
from solo.language.tokens import Tag, Token, span

SHAPES = SHIFT, REVERT = "shapeshifter", "change_back"
_CRIES = ("roar", "growl", "snarl", "howl", "hiss", "screech", "bellow", "bark")
_SIMILES = ("quiet", "quietly", "silent", "silently", "strong", "quick", "fast", "big", "small")


def lead_on(acts: list[Act], tokens: list[Token], line: str, beasts: frozenset[str]) -> None:
    """A shape is taken on the way to what is done in it."""
    shift, *rest = acts
    end = rest[0].tokens[0].start if rest and rest[0].tokens else len(line)
    shift.sequel = _deed_after([token for token in tokens if token.start < end], line, beasts)
    if rest or shift.sequel:
        shift.update(manner=(Manner.MOVING,))


def _deed_after(tokens: list[Token], line: str, beasts: frozenset[str]) -> str:
    """That of "to scare him", "so I can fly across" or "and scout ahead"."""
    named = next((at for at, token in enumerate(tokens) if token.base in beasts), 1)
    for at in range(named + 2, len(tokens)):
        verb = lexicon().verb(tokens[at].word)
        plain = verb and verb[0] == tokens[at].word and verb[0] not in beasts
        if plain and tokens[at - 1].word in ("to", "can", "and", "then"):
            rest = takewhile(lambda token: token.tag != Tag.STOP, tokens[at:])
            return f"I {span(line, list(rest))}"
    return ""


def shape_named_last(act: Act, line: str, beasts: frozenset[str]) -> bool:
    """Make "I go down as a mouse" a change of shape, with the going still to do."""
    tokens = act.tokens
    if act.action in (*SPEECH, Action.NONE, Action.CAST) or act.reading.move:
        return False
    for at in range(1, len(tokens) - 2):
        first, second, third = (token.base for token in tokens[at : at + 3])
        guise = first == "as" and second in ("a", "an") and third in beasts
        form = first == "in" and second in beasts and third in ("form", "shape")
        if (guise or form) and act.grounded and not is_a_simile(act):
            act.sequel = line[: tokens[at].start] + line[tokens[at + 2].end :].lstrip()
            act.reading = Reading(Action.USE, Sense.USE, move=SHIFT, manner=(Manner.MOVING,))
            act.other_targets, act.other_tools, act.other_acts = (), (), []
            act.guessed = act.doubted = False
            return True
    return False


def is_a_simile(act: Act) -> bool:
    words = pairwise(token.word for token in act.clause.line)
    return any(first in _SIMILES and second == "as" for first, second in words)


def as_a_cry(act: Act, scene: Scene) -> None:
    """A beast's roar is a threat, and has no words in it for anyone to answer."""
    voiced = act.action in SPEECH or act.sense is Sense.GESTURE
    if REVERT not in scene.scope.moves or not voiced or not says(act, *_CRIES):
        return
    heard = tuple(thing for thing in act.reading.targets if thing.kind in BEINGS)
    if heard or scene.standing:
        act.reading = Reading(Action.PERSUADE, Sense.THREATEN, targets=heard)
