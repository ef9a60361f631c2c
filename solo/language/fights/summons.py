"""A call on a foe to give up, which has the same words as the hero's own surrender."""

from solo.engine.reading import Action, Kind, Sense
from solo.language.act import Act
from solo.language.grammar.clauses import Clause, Link
from solo.language.scene import Scene
from solo.language.tokens import Tag, span


def with_a_summons(acts: list[Act], line: str, scene: Scene) -> list[Act]:
    """A "Yield" with no "I" is said to the foe, along with the terms that follow it."""
    at = next((at for at, act in enumerate(acts) if _is_a_summons(act, scene)), None)
    if at is None:
        return acts
    summons, rest = acts[at], acts[at + 1 :]
    while rest and _is_a_term(rest[0].clause):
        summons.tokens = summons.tokens + rest.pop(0).tokens
    topic = span(line, summons.tokens)
    summons.update(action=Action.PERSUADE, sense=Sense.THREATEN, topic=topic, missing_target="")
    summons.opening = "I threaten: " * bool(at)
    return [*acts[:at], summons, *rest]


def _is_a_term(clause: Clause) -> bool:
    spoken = not clause.lead.subject or any(token.word == "you" for token in clause.words)
    return spoken and clause.link is not Link.SENTENCE


def _is_a_summons(act: Act, scene: Scene) -> bool:
    clause = act.clause
    if act.verb == "spare" and any(phrase.has("you", "your") for phrase in act.phrases):
        return True
    if act.sense is not Sense.SURRENDER or clause.lead.subject or clause.link is not Link.SENTENCE:
        return False
    if any(token.word in ("i", "we", "my", "myself", "to") for token in clause.words):
        return False
    # By itself the word is a command to the game, unless the foe is the one who is down.
    more = any(token.tag == Tag.WORD and token not in clause.tokens for token in clause.line)
    return more or any(foe.tags & {"prone", "pinned"} for foe in scene.of_kind(Kind.FOE))
