"""Words in an act's stretch of the line that name something which the act has left out."""

from collections.abc import Callable, Iterator
from itertools import dropwhile, groupby

from solo.engine.reading import Action, Kind, Sense
from solo.language.act import Act
from solo.language.grammar.mood import Mood
from solo.language.lexicon import lexicon
from solo.language.lines.flourishes import is_calm
from solo.language.lines.steps import is_journey
from solo.language.scene import Scene
from solo.language.tokens import BREAKS, Tag, Token, span

_SIGHTS = (Kind.THING, Kind.ITEM)
_JOINING = frozenset(
    {"finally", "lastly", "also", "next", "last", "from", "there", "after", "that"}
)
_ALIKE = (
    Sense.EXAMINE,
    Sense.SEARCH,
    Sense.READ,
    Sense.SMELL,
    Sense.LISTEN,
    Sense.TAKE,
    Sense.OPEN,
)
_LISTING = ("and", "then")
_MOST = 3  # each is read afresh


def remnants(acts: list[Act], line: str, scene: Scene, read: Callable[[str], Act]) -> list[str]:
    """A step for each further object of the first act: "look behind it and under the mat"."""
    act = acts[0]
    travels = is_journey(act) and act.grounded
    if not (travels or act.sense in _ALIKE) or act.clause.lead.mood is not Mood.ACT:
        return []
    if not (act.clause.core and is_calm(scene)) or scene.empty:
        return []
    dealt, steps = {*act.reading.targets, act.reading.tool}, list[str]()
    if travels and _is_a_round(act):
        dealt = {act.reading.target}
    for words in list(_pieces(acts, travels))[:_MOST]:
        step = f"I {_verb(act, words, travels)} {span(line, words)}"
        more = read(step)
        target = more.reading.target
        if travels:
            fresh = is_journey(more) and more.grounded
        else:
            fresh = target is not None and target.kind in _SIGHTS
        scripted = act.reading.authored and act.reading.authored == more.reading.authored
        if fresh and target not in dealt and not scripted:
            dealt.add(target)
            steps.append(step)
    return steps


def _pieces(acts: list[Act], travels: bool) -> Iterator[list[Token]]:
    """The verbless items of a list, from after the act's own object up to the next act."""
    act = acts[0]
    start = act.clause.core[0].start
    ends = [each.tokens[0].start for each in acts[1:2] if each.tokens]
    ends += [max(token.end for token in act.tokens)] * travels
    tokens = [t for t in act.clause.line if start <= t.start < min(ends, default=t.end + 1)]
    runs = [list(run) for _, run in groupby(tokens, lambda token: token.tag in BREAKS)]
    for before, joint, run in zip(runs[::2], runs[1::2], runs[2::2], strict=False):
        if any(token.word == "between" for token in before):
            continue
        words = list(dropwhile(lambda token: token.word in _JOINING, run))
        listed = any(token.word in _LISTING for token in joint)
        if words and words[0].tag == Tag.PREPOSITION and not travels:
            listed = any(t.word in _LISTING for t in tokens if t.start >= joint[0].start)
        if not (listed and words[1:]) or any(token.quoted for token in words):
            continue
        if run is runs[-1] and acts[1:] and acts[1].tokens[:1] and acts[1].tokens[0].word == "i":
            continue  # "and at the bridge I jump" says when
        opens = words[0].tag == Tag.PREPOSITION or words[0].word == "the"
        if travels and words[0].word == "the" and before is not runs[0]:
            continue
        if opens and not any(token.word in lexicon().sets["remarks"] for token in words[2:]):
            yield words


def _is_a_round(journey: Act) -> bool:
    """Whether its targets are each to be visited, and not a place and the way to it."""
    return len({target.kind for target in journey.reading.targets}) == 1


def _verb(act: Act, words: list[Token], travels: bool) -> str:
    if travels:
        return "go to" if words[0].word == "the" else "go"
    if words[0].tag == Tag.PREPOSITION:
        return act.verb if act.action is Action.STUDY else "look"
    return act.sense.value if act.sense is not Sense.LISTEN else "listen at"
