"""Stock words around a deed, which say nothing: "it can't hurt to", "and see what happens"."""

from solo.language.grammar.phrases import phrase_end
from solo.language.lines.habits import stock
from solo.language.tokens import BREAKS, Token


def trim(tokens: list[Token]) -> list[Token]:
    """The line less its padding, unless that is all there is to it."""
    words, kept, at = [token.word for token in tokens], list[Token](), 0
    while at < len(tokens):
        opens = not tokens[at].quoted and (at == 0 or tokens[at - 1].tag in BREAKS)
        if opens and (opener := stock("openers").match(words, at)) and opener[1] < len(tokens):
            at = opener[1]
            continue
        courtesy = None if tokens[at].quoted else stock("courtesies").match(words, at)
        if courtesy and " ".join(words[:3]) in ("i will take", "i will borrow", "i would like"):
            at = courtesy[1]
            continue
        if not tokens[at].quoted and kept and (aside := stock("by_the_way").match(words, at)):
            at = aside[1]
            if words[at - 1] == "to":  # whoever the nod is for
                at = phrase_end(tokens, at) if tokens[at:] else at
            continue
        tail = stock("tails").match(words, at) if opens and _has_a_subject(kept) else None
        if tail and all(token.tag in BREAKS for token in tokens[tail[1] : tail[1] + 1]):
            while kept and kept[-1].tag in BREAKS:
                kept.pop()
            # The question mark of "Anything?" goes with it.
            at = tail[1] + (words[tail[1] :] == ["?"])
            continue
        kept.append(tokens[at])
        at += 1
    return kept


def _has_a_subject(tokens: list[Token]) -> bool:
    """Whether the hero has done something so far, and is not just talking."""
    return any(token.word in ("i", "we") and not token.quoted for token in tokens)
