"""How far each clause of a line leans toward each option of a menu."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from heapq import nlargest

from solo.engine.turn import Option
from solo.language.lexicon import lexicon
from solo.language.matching import counts
from solo.language.menus.wording import (
    HINT,
    PHRASE,
    SLIGHT,
    WORD,
    Cue,
    Menu,
    phrases,
    root,
    roots,
    singles,
    spoken,
    stand_ins,
    yes_and_no,
)
from solo.language.relatedness import nearest, usage
from solo.language.tokens import PUNCTUATION, Tag, Token, tokenize

RELATED = 0.25  # the least nearness in meaning that counts
SYNONYM = 0.6
_ACCEPTING = ("accepting", "needless")
_TURNS = ("refusing", "accepting", "sparing", "needless", "ruling_out", "doing")


@dataclass(slots=True)
class Leaning:
    """One clause, weighed."""

    tokens: list[Token]
    asked: bool
    cues: list[Cue] = field(default_factory=list)
    telling: list[Token] = field(default_factory=list)  # the words that gave them
    stray: list[Token] = field(default_factory=list)  # words that no option accounts for
    refuses: bool = False


def weigh(tokens: list[Token], menu: Menu) -> list[Leaning]:
    runs = _clauses(spoken(tokens))
    leanings, asked = list[Leaning](), False
    for run in runs:
        stop = next((t for t in tokens if t.tag == Tag.STOP and t.start >= run[-1].end), None)
        asked = stop is not None and stop.word == "?" and (asked or _opens_a_question(run))
        leaning = Leaning(run, asked)
        if menu.asks or not asked:
            _weigh(leaning, menu, opens=not leanings, alone=not runs[1:])
        leanings.append(leaning)
    return leanings


def totals(leanings: Sequence[Leaning], menu: Menu) -> dict[str, float]:
    scores = dict.fromkeys(menu.ids, 0.0)
    for cue in (cue for leaning in leanings for cue in leaning.cues):
        scores[cue.option] += cue.weight
    return scores


def _clauses(tokens: list[Token]) -> list[list[Token]]:
    words, runs = [root(token) for token in tokens], [list[Token]()]
    for at, token in enumerate(tokens):
        idiom = token.word == "but" and phrases(*_TURNS).ends(words[max(at - 2, 0) : at + 1])
        if token.tag in PUNCTUATION or (token.word in ("and", "but", "then") and not idiom):
            runs.append([])
        else:
            runs[-1].append(token)
    return [run for run in runs if run]


def _opens_a_question(run: list[Token]) -> bool:
    polite = phrases("polite").match([root(token) for token in run], 0)
    return not polite and (run[0].word in lexicon().sets["asks"] or len(run) > 3)


def _weigh(leaning: Leaning, menu: Menu, opens: bool, alone: bool) -> None:
    tokens = leaning.tokens
    words = [root(token) for token in tokens]
    if opens and menu.put_off and phrases("pausing").match(words, 0):
        # "Wait here" is said to the others, and what follows may be the answer.
        weight = HINT if tokens[-1].word in ("here", "there") and not alone else 2 * PHRASE
        leaning.cues, leaning.telling = [Cue(menu.put_off, weight)], tokens
        return
    at, sign, mood = _yes_or_no(leaning, words, menu, alone), 1, ""
    while at < len(tokens):
        found, turn = menu.cues.matches(words, at), phrases(*_TURNS).match(words, at)
        end = found[0][1] if found else at + 1
        if words[end - 1] == "not" and at + 1 < end < len(words):
            found, end = [], at + 1  # "I'd rather not" is an answer, until it goes on
        if turn and (not found or turn[1] > end or (turn[1] == end and turn[0] == "refusing")):
            leaning.stray += [tokens[at]] * (turn[0] == "doing")
            kind, at = turn
            sign = -1 if kind == "refusing" and not menu.asks else sign
            mood = kind
            leaning.refuses = leaning.refuses or kind not in _ACCEPTING
            if kind == "needless":
                leaning.cues += [Cue(id, sign * HINT) for id in menu.ids if id in menu.losses]
            if kind == "ruling_out":
                leaning.cues = [Cue(id, -abs(weight)) for id, weight in leaning.cues]
            continue
        cues = [cue for cue, stop in found if stop == end] or _by_synonym(tokens[at], menu)
        sharing = sum(cue.weight > SLIGHT for cue in cues) or 1
        for id, weight in cues * (sharing < len(menu.ids) or sharing == 1):
            # "I need the rope" keeps it, and "I don't need quiet" accepts a noise.
            turned = id in menu.losses if mood == "sparing" else mood in _ACCEPTING and weight < 0
            leaning.cues.append(Cue(id, weight / sharing * (-sign if turned else sign)))
        if any(abs(cue.weight) > SLIGHT for cue in cues):
            leaning.telling += tokens[at:end]
        elif not cues and _tells(tokens[at]):
            leaning.stray.append(tokens[at])
        at = end
    if not opens and words[:3] == ["it", "is", "not"]:
        # "Go home, it's not safe" gives a reason, and turns nothing down.
        leaning.cues = [cue for cue in leaning.cues if cue.weight > 0]


def _yes_or_no(leaning: Leaning, words: list[str], menu: Menu, alone: bool) -> int:
    """Weigh a yes or no that stands by itself, and give where the clause goes on."""
    for at, token in enumerate(leaning.tokens[:3]):
        side, end = yes_and_no().match(words, at) or ("", 0)
        rest = leaning.tokens[end:]
        own = menu.cues.match(words, at)
        bare = all(root(t) in singles("idle") or t.word in ("that", "it", "you") for t in rest)
        # "No hurry" and "go on the floor" say something else.
        parted = end == at + 1 and (token.word == "yes" or words[end : end + 1] == ["i"])
        if side in menu.sides and (bare or parted) and not (own and own[1] > end):
            if alone or not phrases("fillers").match(words, at):
                leaning.cues.append(Cue(menu.sides[side], PHRASE if menu.polar else HINT))
                leaning.telling += leaning.tokens[at:end]
            return len(words) if bare else end
        if side or _tells(token) or phrases("refusing").match(words, at):
            break
    return 0


def _by_synonym(token: Token, menu: Menu) -> list[Cue]:
    if not _tells(token):
        return []
    alike = (menu.cues.matches(roots(word), 0) for word in sorted(lexicon().alike(token.base)))
    cues = (cue for found in alike for cue, _ in found if WORD <= cue.weight < PHRASE)
    return [Cue(id, SYNONYM) for id in dict.fromkeys(cue.option for cue in cues)]


def _tells(token: Token) -> bool:
    idle = token.word in lexicon().sets["choosing"] or root(token) in singles("idle")
    return counts(token.word) and not idle and root(token) not in singles("slight")


def by_meaning(leanings: Sequence[Leaning], menu: Menu) -> dict[str, float]:
    """How near in meaning to each option are the words that none of them accounts for."""
    own = {option.id: _signatures(option) for option in menu.options}
    scores = dict.fromkeys(own, 0.0)
    for each in leanings if menu.ids[1:] else ():
        for use in filter(None, (usage(token.base) for token in each.stray)):
            fits = {id: _fit(use.signature, signatures) for id, signatures in own.items()}
            # A word counts only for what sets one option apart.
            second, first = sorted(own, key=fits.__getitem__)[-2:]
            if fits[first] >= RELATED:
                scores[first] += (fits[first] - fits[second]) * (-1 if each.refuses else 1)
    return scores


def _fit(signature: int, others: list[int]) -> float:
    """To the two nearest, since one may be near by chance."""
    return sum(nlargest(2, (nearest(signature, (other,)) for other in others))) / 2


@lru_cache(maxsize=64)
def _signatures(option: Option) -> list[int]:
    others = (text for text in stand_ins(option) if text.isalpha())
    tokens = tokenize(" ".join((option.label, *option.words, *others)))
    return list({use.signature for t in tokens if _tells(t) and (use := usage(t.base))})
