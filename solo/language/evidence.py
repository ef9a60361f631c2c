"""A line and the grammar's reading of it, as the network's input."""

from solo.engine.reading import Action
from solo.language.act import Act
from solo.language.grammar.patterns import ranked
from solo.language.lexicon import lexicon
from solo.language.network import Evidence
from solo.language.tokens import Tag, Token, lemma

BEFORE, AFTER = 10, 14  # how many words are read on each side of the verb


def evidence(act: Act) -> Evidence:
    clause = act.clause
    tokens = list(clause.line) or act.tokens
    own = clause.tokens or tokens
    verb = (clause.core or own)[0]
    at = next((at for at, token in enumerate(tokens) if token.start >= verb.start), 0)
    at = tokens.index(verb) if verb in tokens else at
    first = max(at - BEFORE, 0)
    places = range(first, min(at + AFTER + 1, len(tokens)))
    traits = []
    for place in places:
        start = tokens[place].start
        inside = own[0].start <= start <= own[-1].start
        side = "verb" if place == at else "before" if place < at else "after"
        traits.append([f"{side}:{'in' if inside else 'out'}", *_traits(tokens, place, place == at)])
    words = [lemma(tokens[place]) for place in places]
    return Evidence(words, traits, at - first, _reading(act))


def _traits(tokens: list[Token], at: int, main: bool) -> list[str]:
    token, words = tokens[at], lexicon()
    found = [token.word if token.tag == Tag.STOP else token.tag]
    found += [f"@{kind}" for kind in sorted(token.classes)] + ["quoted"] * token.quoted
    if verb := words.verb(token.word):
        found.append(verb[1].name)
        if not main and token.tag == Tag.WORD and verb[0] in words.verbs:
            frames = ranked(words.verbs[verb[0]], tokens[at + 1 : at + 6])
            found += [f"could:{frame.entry.action}" for frame in frames[:1]]
    return found


def _reading(act: Act) -> list[str]:
    lead, strength = act.clause.lead, _strength(act)
    mood = f"{lead.mood.name}:{lead.subject:d}{lead.intent:d}"
    found = {f"action:{act.action}", f"sense:{act.sense}", strength, f"{act.action}:{strength}"}
    found |= {mood, f"{mood}:{strength}"}
    found |= {f"also:{action}" for action in act.runners_up if action is not act.action}
    found |= {
        f"clue:{frame.entry.action}" for frame in ranked(lexicon().clues, act.clause.core[1:])
    }
    found |= {"hailed", f"hailed:{mood}"} if hails(act) else set()
    return sorted(found)


def hails(act: Act) -> bool:
    """Whether the line opens or closes by calling to someone: "Doctor, ...", "..., madam?"."""
    line = [token for token in act.clause.line or act.tokens if token.tag != Tag.STOP]
    ends = ((line[0], line[1]), (line[-1], line[-2])) if len(line) > 2 else ()
    pet_names = lexicon().sets["pet_names"]
    return any(
        beside.tag == Tag.COMMA and ("being" in name.classes or name.word in pet_names)
        for name, beside in ends
    )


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
