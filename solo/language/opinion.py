"""A linear model's second opinion on a sentence that the scene does not bear out."""

import math
from functools import cache

import msgspec

from solo.engine.reading import Action, Sense
from solo.language.act import Act
from solo.language.evidence import Evidence, evidence
from solo.language.frames import framed, plain
from solo.language.lexicon import DATA, lexicon
from solo.language.mood import Mood
from solo.language.scene import Scene
from solo.language.tokens import Tag

WEIGHTS = DATA / "opinion.json"

# The model's odds on an action: to confirm a guess, to doubt a reading, and to replace one.
CONFIRM, DOUBT, OVERRULE = 0.5, 0.2, 0.6

SPARE = 1  # how many words a plain sentence may have beyond its pattern

_MARKED = (Sense.NEGATION, Sense.ACCUSE, Sense.STRUGGLE, Sense.BUY)
_USUAL_SENSE = {
    Action.MELEE: Sense.ATTACK,
    Action.RANGED: Sense.SHOOT,
    Action.DEFEND: Sense.GUARD,
    Action.EVADE: Sense.DODGE,
    Action.EXERT: Sense.FORCE,
    Action.SNEAK: Sense.CREEP,
    Action.STUDY: Sense.EXAMINE,
    Action.TALK: Sense.TELL,
    Action.PERSUADE: Sense.CONVINCE,
    Action.NONE: Sense.CHATTER,
}


class Weights(msgspec.Struct):
    words: dict[str, dict[Action, float]] = {}
    ties: dict[str, float] = {}

    def odds(self, found: Evidence) -> dict[Action, float]:
        scores = dict.fromkeys(Action, 0.0)
        for word in found.words & self.words.keys():
            for action, weight in self.words[word].items():
                scores[action] += weight
        for action, ties in found.ties.items():
            scores[action] += sum(self.ties.get(tie, 0) for tie in ties)
        powers = {action: math.exp(score) for action, score in scores.items()}
        total = sum(powers.values())
        return {action: power / total for action, power in powers.items()}


@cache
def weights() -> Weights:
    return msgspec.json.decode(WEIGHTS.read_bytes(), type=Weights)


def is_sentence(act: Act) -> bool:
    clause = act.clause
    return clause.lead.subject and clause.lead.mood is Mood.ACT and bool(clause.core)


def _is_open(act: Act) -> bool:
    """Commands, plain sentences and acts on something present are the grammar's alone."""
    reading = act.reading
    settled = reading.authored or reading.move or act.grounded or act.doubted
    if settled or act.sense in _MARKED or not is_sentence(act):
        return False
    return not _is_plain(act) and not _is_opaque(act)


def _is_opaque(act: Act) -> bool:
    """Whether all hangs on a word that nobody knows: "I will zorch", "I take a shufti"."""
    core = act.clause.core
    last = core[-1] if core[-1].tag == Tag.WORD else core[max(len(core) - 2, 0)]
    alone = last is core[0] or core[core.index(last) - 1].word in ("a", "an")
    return alone and not last.classes and not lexicon().is_english(last.word)


def _is_plain(act: Act) -> bool:
    """Whether a firm pattern accounts for nearly every word, as in "I put my hands up"."""
    if act.guessed or act.vague or act.action is Action.NONE or act.entry is None:
        return False
    said = [token for token in act.clause.core[1:] if token.tag in (Tag.WORD, Tag.PREPOSITION)]
    return len(said) <= len(act.entry.pattern.split()) + SPARE


def weigh(act: Act, line: str, scene: Scene) -> Act:
    """Confirm the reading, doubt it or replace it."""
    if not _is_open(act):
        return act
    odds = weights().odds(evidence(act))
    best = max(odds, key=odds.__getitem__)
    if best is act.action and odds[best] >= CONFIRM:
        act.guessed = False
        if best is Action.NONE and act.clause.lead.intent and act.verb and odds[best] >= OVERRULE:
            act.update(sense=Sense.CHATTER)
    elif odds[best] >= OVERRULE and (act.guessed or act.vague):
        return _as(best, act, line, scene)
    elif odds[act.action] < DOUBT:
        _doubt(act, best, line, scene)
    return act


def _as(action: Action, act: Act, line: str, scene: Scene) -> Act:
    frame = plain(action, _USUAL_SENSE.get(action) or Sense(action.value))
    first, *rest = act.clause.core
    other = framed(act.clause, frame, act.verb or first.word, rest, line, scene)
    other.tokens = act.tokens
    return other


def _doubt(act: Act, best: Action, line: str, scene: Scene) -> None:
    if act.action is Action.NONE:
        act.update(sense=Sense.UNKNOWN)
        return
    act.guessed = True
    if best not in (act.action, Action.NONE, *(other.action for other in act.other_acts)):
        act.other_acts.append(_as(best, act, line, scene).reading)
