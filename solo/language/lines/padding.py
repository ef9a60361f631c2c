"""Stock words around a deed, which say nothing: "it can't hurt to", "and see what happens"."""

from solo.language.grammar.phrases import phrase_end
from solo.language.lines.habits import stock
from solo.language.tokens import BREAKS, Token

_ASKING_LEAVE = (["i", "will", "take"], ["i", "will", "borrow"], ["i", "would", "like"])
_LONGEST_ASIDE = 6  # words
_PUT_BY = frozenset({"hidden", "tucked", "stowed", "safe", "safely", "pocketed", "clutched"})


def trim(tokens: list[Token]) -> list[Token]:
    """The line less its padding, unless that is all there is to it."""
    words, kept, at = [token.word for token in tokens], list[Token](), 0
    while at < len(tokens):
        skips = () if tokens[at].quoted else _LEADING if _opens(tokens, at) else _INNER
        if end := next(filter(None, (skip(tokens, words, at) for skip in skips)), 0):
            at = end
        elif skips is _LEADING and _has_a_subject(kept) and (end := _tail(tokens, words, at)):
            while kept and kept[-1].tag in BREAKS:
                kept.pop()
            at = end
        else:
            kept.append(tokens[at])
            at += 1
    return kept


def _opens(tokens: list[Token], at: int) -> bool:
    return at == 0 or tokens[at - 1].tag in BREAKS


def _has_a_subject(tokens: list[Token]) -> bool:
    """Whether the hero has done something so far, and is not just talking."""
    return any(token.word in ("i", "we") and not token.quoted for token in tokens)


# Each of these gives where the line goes on after its kind of padding, or 0 if there is none.


def _tail(tokens: list[Token], words: list[str], at: int) -> int:
    """As in "and see what happens", or the "bow ready" of "I go down, bow ready"."""
    held = words[at - 1] == "," and "carried" in tokens[at].classes
    if (
        held
        and (poise := stock("poised").match(words, at + 1))
        and words[poise[1] :] in ([], ["."])
    ):
        return poise[1]
    tail = stock("tails").match(words, at)
    if not tail or any(token.tag not in BREAKS for token in tokens[tail[1] : tail[1] + 1]):
        return 0
    return tail[1] + (words[tail[1] :] == ["?"])  # the mark of "Anything?" goes with it


def _opener(tokens: list[Token], words: list[str], at: int) -> int:
    opener = stock("openers").match(words, at)
    return opener[1] if opener and opener[1] < len(tokens) else 0


def _courtesy(tokens: list[Token], words: list[str], at: int) -> int:
    courtesy = stock("courtesies").match(words, at) if words[:3] in _ASKING_LEAVE else None
    return courtesy[1] if courtesy else 0


def _decision(tokens: list[Token], words: list[str], at: int) -> int:
    """As in "The stairs it is. I go up"."""
    stop = words.index(".") if at == 0 and "." in words[:_LONGEST_ASIDE] else 0
    follows = words[stop + 1 : stop + 2] in (["i"], ["we"])
    return stop + 1 if stop > 2 and words[stop - 2 : stop] == ["it", "is"] and follows else 0


def _attention(tokens: list[Token], words: list[str], at: int) -> int:
    """The "look" of "Look, Mara had it all along"."""
    named = any("name" in token.classes for token in tokens[at + 2 : at + 3])
    return at + 2 if at and named and words[at : at + 2] == ["look", ","] else 0


def _regardless(tokens: list[Token], words: list[str], at: int) -> int:
    """The "not" of "hurt or not, I climb" denies nothing."""
    ends = (n for n in range(at + 1, at + 4) if words[n : n + 3] == ["or", "not", ","])
    return next((n + 3 for n in ends if words[n + 3 : n + 4] in (["i"], ["we"])), 0)


def _meanwhile(tokens: list[Token], words: list[str], at: int) -> int:
    """As in "With Hob keeping watch, I pick the lock" and "With the key hidden, I go in"."""
    ends = (n for n in range(at + 3, at + _LONGEST_ASIDE + 2) if words[n : n + 2] == [",", "i"])
    end = next(ends, 0) if words[at] == "with" else 0
    others = end and "being" in tokens[at + 1].classes and words[at + 2].endswith("ing")
    return end + 1 if others or not _PUT_BY.isdisjoint(words[at:end]) else 0


def _self_portrait(tokens: list[Token], words: list[str], at: int) -> int:
    """As in "being an honest sort I pay"."""
    ends = (n for n in range(at + 2, at + _LONGEST_ASIDE) if words[n : n + 1] == ["i"])
    opens = words[at] == "being" and (_opens(tokens, at) or words[at - 1] == "and")
    return next(ends, 0) if opens else 0


def _watchfulness(tokens: list[Token], words: list[str], at: int) -> int:
    """To go "keeping my eyes peeled" is no search."""
    poise = stock("watchful").match(words, at + (words[at] == ",")) if at else None
    return poise[1] if poise else 0


def _while_you(tokens: list[Token], words: list[str], at: int) -> int:
    """The deed of "I'll read the file while you think" is done now, and to nobody."""
    if words[at : at + 2] != ["while", "you"]:
        return 0
    ends = (n for n in range(at + 3, at + 6) if n >= len(tokens) or tokens[n].tag in BREAKS)
    start = max((n + 1 for n in range(at) if tokens[n].tag in BREAKS), default=0)
    mine = words[start : start + 2] == ["i", "will"]
    if end := mine and min(next(ends, 0), len(tokens)):
        tokens[start + 1].become("now")
    return end


def _all_of_us(tokens: list[Token], words: list[str], at: int) -> int:
    return at + 1 if at and words[at - 1 : at + 1] == ["us", "all"] else 0


def _persistence(tokens: list[Token], words: list[str], at: int) -> int:
    """To "keep going to the mill" is to go there, and tells of no future."""
    if words[at : at + 3] != ["keep", "going", "to"]:
        return 0
    tokens[at + 1].become("go")
    return at + 1


def _by_the_way(tokens: list[Token], words: list[str], at: int) -> int:
    """As in "with a nod to Mara"."""
    aside = stock("by_the_way").match(words, at) if at else None
    if aside is None:
        return 0
    end = aside[1]
    return phrase_end(tokens, end) if words[end - 1] == "to" and tokens[end:] else end


def _sworn_on(tokens: list[Token], words: list[str], at: int) -> int:
    if not at or words[at - 1] not in ("swear", "vow") or words[at] not in ("on", "by", "upon"):
        return 0
    ends = (
        n for n, word in enumerate(words[at : at + _LONGEST_ASIDE], at) if word in ("that", "to")
    )
    return next(ends, 0)


def _same_way(tokens: list[Token], words: list[str], at: int) -> int:
    """In "back the way I came, to the yard", only the yard says where."""
    way = stock("retracing").match(words, at) if at else None
    end = way[1] + (words[way[1] : way[1] + 1] == [","]) if way else 0
    return end if words[end : end + 1] == ["to"] else 0


def _in_the_dark(tokens: list[Token], words: list[str], at: int) -> int:
    """To "slip into the shed in the dark" is to go there, and not to hide here."""
    dark = words[at : at + 3] in (["in", "the", "dark"], ["in", "the", "darkness"])
    going = not {"into", "inside", "through", "across"}.isdisjoint(words[max(at - 4, 0) : at])
    ends = all(token.tag in BREAKS for token in tokens[at + 3 : at + 4])
    return at + 3 if dark and going and ends else 0


_ASIDES = (_in_the_dark, _all_of_us, _while_you, _self_portrait, _watchfulness, _courtesy)
_INNER = (*_ASIDES, _persistence, _by_the_way, _sworn_on, _same_way)
_LEADING = (_opener, _regardless, _meanwhile, _decision, _attention, *_INNER)
