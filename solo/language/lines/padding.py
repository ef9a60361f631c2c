"""Stock words around a deed, which say nothing: "it can't hurt to", "and see what happens"."""

from solo.language.grammar.phrases import phrase_end
from solo.language.lines.habits import stock
from solo.language.tokens import BREAKS, Tag, Token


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
        if kept and (way := stock("retracing").match(words, at)):
            onward = way[1] + (words[way[1] : way[1] + 1] == [","])
            if words[onward : onward + 1] == ["to"] and words[at] != "back":
                at = onward  # "the way I came, to the yard"
                continue
        if opens and kept and words[at : at + 2] == ["look", ","] and _is_named(tokens[at + 2 :]):
            at += 2  # it only asks for attention
            continue
        if kept and words[at - 1] == "," and "carried" in tokens[at].classes:
            poise = stock("poised").match(words, at + 1)
            if poise and words[poise[1] :] in ([], ["."]) and _has_a_subject(kept):
                return kept[:-1]  # "I go down, bow ready"
        if kept and kept[-1].word in ("swear", "vow") and words[at] in ("on", "by", "upon"):
            end = next((n for n in range(at, len(words)) if words[n] in ("that", "to")), 0)
            if 0 < end - at < 6:
                at = end  # whatever it is sworn on
                continue
        if words[at : at + 3] == ["keep", "going", "to"] and not tokens[at].quoted:
            tokens[at + 1].become("go")  # it tells of no future
            at += 1
        if not kept and (settled := _decision(tokens, at)):
            at = settled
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


def _is_named(tokens: list[Token]) -> bool:
    return any("name" in token.classes for token in tokens[:1])


def _decision(tokens: list[Token], at: int) -> int:
    """Where the line goes on after an opening "The stairs it is.", if it does."""
    stop = next((n for n in range(at, min(at + 6, len(tokens))) if tokens[n].tag == Tag.STOP), 0)
    said = [token.word for token in tokens[at : stop + 1]]
    follows = any(token.word in ("i", "we") for token in tokens[stop + 1 : stop + 2])
    return stop + 1 if said[-3:] == ["it", "is", "."] and said[3:] and follows else 0


def _has_a_subject(tokens: list[Token]) -> bool:
    """Whether the hero has done something so far, and is not just talking."""
    return any(token.word in ("i", "we") and not token.quoted for token in tokens)
