"""What there is to say for and against each action, as features for a linear model."""

from collections import defaultdict
from typing import NamedTuple

from solo.engine.reading import Action
from solo.language.act import Act
from solo.language.lexicon import lexicon
from solo.language.patterns import ranked
from solo.language.phrases import main_part, phrases
from solo.language.tokens import PUNCTUATION, Tag, Token


class Evidence(NamedTuple):
    words: set[str]  # each has a weight for every action
    ties: dict[Action, set[str]]  # each has one weight, whichever action it speaks for


def evidence(act: Act) -> Evidence:
    return Evidence(_words(act), _ties(act))


def _verb(token: Token) -> str:
    verb = lexicon().verb(token.word)
    return verb[0] if verb else "?" if lexicon().is_english(token.word) else "??"


def _kinds(token: Token) -> list[str]:
    """The lexicon's own words stand for themselves. No other word is ever a feature."""
    known = token.base in lexicon().vocabulary or token.base in lexicon().patterned
    return [token.base] * known + [f"@{kind}" for kind in token.classes] or ["?"]


def _words(act: Act) -> set[str]:
    clause = act.clause
    first, *rest = clause.core
    verb, main = _verb(first), main_part(rest)
    modals = lexicon().sets["modals"]
    lead = "-".join(t.word for t in clause.tokens[: clause.lead.at] if t.word in modals)
    found = {"bias", f"verb:{verb}", f"lead:{lead}", f"read:{act.sense}", f"how:{_strength(act)}"}
    found |= {f"lead:{lead}:{_strength(act)}", f"size:{min(len(act.tokens) // 5, 5)}"}
    found |= {"asked"} if clause.asked else set()
    found |= {f"{verb}+{kind}" for token in rest[:1] for kind in _kinds(token)}
    found |= {f"{verb}+$"} if not main else set()
    for phrase in phrases(main, set())[:3]:
        role = "".join(phrase.prepositions[-1:]) or "object"
        for kind in _kinds(phrase.head):
            found |= {f"{role}:{kind}", f"{verb}:{role}:{kind}"}
    head = clause.tokens[: clause.lead.at + 1]
    for token in act.tokens:
        if token.tag not in PUNCTUATION and not token.quoted and token not in head:
            found |= {f"{'in' if token in main else 'by'}:{kind}" for kind in _kinds(token)}
    return found


def _strength(act: Act) -> str:
    """How firm the grammar's reading is."""
    if act.action is Action.NONE:
        return f"{act.sense}{'' if not act.verb else '-idiom' if act.fit > 0 else '-verb'}"
    if act.guessed:
        return "guess"
    if act.vague:
        return "light"
    return (
        "verb" if act.fit <= 0 else "loose" if act.fit < 2.5 else "fair" if act.fit < 4 else "tight"
    )


def _ties(act: Act) -> dict[Action, set[str]]:
    words, strength = lexicon(), _strength(act)
    first, *rest = act.clause.core
    ties: dict[Action, set[str]] = defaultdict(set)
    meant = "meant" if act.clause.lead.intent else "told"
    ties[act.action] |= {"read", f"read:{strength}", f"read:{strength}:{meant}"}
    ties[act.action] |= {f"read:{_verb(first)}", f"read:{act.sense}:{strength}"}
    ties[act.action] |= {f"read:size:{min(len(rest) // 3, 4)}"}
    for action in act.runners_up:
        ties[action] |= {"also", f"also:{strength}"}
    for frame in ranked(words.clues, rest):
        ties[frame.entry.action] |= {"clue", f"clue:{strength}"}
    for at, token in enumerate(act.tokens):
        verb = words.verb(token.word)
        if not verb or token is first or token.tag != Tag.WORD or token.quoted:
            continue
        if token in act.clause.tokens[: act.clause.lead.at]:
            continue
        noun = at > 0 and act.tokens[at - 1].tag == Tag.DETERMINER
        use = "light" if verb[0] in words.sets["light"] else "noun" if noun else "verb"
        for frame in ranked(words.verbs[verb[0]], act.tokens[at + 1 : at + 7])[:1]:
            ties[frame.entry.action] |= {f"other:{use}", f"other:{use}:{strength}"}
    return ties
