"""A line cut wherever a new deed, speech or remark may begin, with no regard to the scene.

The grammar reads these together, and folds one into another. The stretches are for a second
reading, one at a time, which finds what the folding has lost.
"""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from solo.language.lexicon import lexicon
from solo.language.lines.habits import stock, words_of
from solo.language.tokens import BREAKS, MAX_LINE, PUNCTUATION, Tag, Token, tag, tokenize
from solo.language.words import Form

_SUBJECTS = ("i", "we")
_OBJECTS = (Tag.DETERMINER, Tag.PRONOUN, Tag.PREPOSITION, Tag.ADVERB)
_LOOKING = ("look", "glance", "peer", "squint", "gaze", "stare", "glare")
_HEADING = re.compile(
    r"(then )?((a quick (run|trip|walk)|off) (?=to )|(?<=then ))"
    r"(?P<way>((back|over|down|up|out|on) )?(to|into) [^,]+)",
    re.IGNORECASE,
)
_SLANTS = ("up", "down", "over", "across", "back", "round")


class Voice(Enum):
    DEED = auto()  # the hero's own, declared
    MEANWHILE = auto()  # "checking the wall"
    SPEECH = auto()  # in quotation marks
    QUESTION = auto()
    REMARK = auto()


class Stretch(NamedTuple):
    text: str  # which can be read alone
    typed: str
    voice: Voice
    opens: bool  # its sentence


@lru_cache(maxsize=32)
def stretches(line: str) -> tuple[Stretch, ...]:
    tokens = tokenize(line)
    tag(tokens)
    found = [each for run in _sentences(tokens) for each in _cut(run, line)]
    kept: list[Stretch] = []
    for each in found:
        if kept and each.voice is kept[-1].voice is Voice.SPEECH:
            typed = f"{kept.pop().typed} {each.typed}"
            each = each._replace(text=f'"{typed}"', typed=typed)
        if kept and each.opens and each.voice is Voice.DEED and _is_a_plan(kept[-1]):
            kept[-1] = kept[-1]._replace(voice=Voice.REMARK)
        kept.append(each)
    return tuple(kept)


def _is_a_plan(stretch: Stretch) -> bool:
    """Before a deed that is done now, "we'll see Mara" is for later."""
    return stretch.opens and "will" in (token.word for token in tokenize(stretch.text)[:4])


def joined(parts: Sequence[Stretch]) -> str:
    """These stretches as a line of their own."""
    text = ""
    for part in parts:
        if not text or part.opens:
            text += "." * (text[-1:] not in '".?!') + f" {part.text}"
        else:
            text += f"{', and' if part.voice is Voice.DEED else ','} {part.typed}"
    return text.strip()[:MAX_LINE]


def _sentences(tokens: list[Token]) -> list[list[Token]]:
    """A quotation is a sentence of its own, unless a deed's verb or preposition leads into it."""
    runs: list[list[Token]] = [[]]
    for before, token in zip([None, *tokens], tokens, strict=False):
        within = runs[-1] and not runs[-1][0].quoted and before and before.quoted
        turns = before is not None and before.quoted != token.quoted
        if turns and before and (before.tag == Tag.STOP or (before.quoted and not within)):
            runs.append([])
        runs[-1].append(token)
        if token.tag == Tag.STOP and (runs[-1][0].quoted or not token.quoted):
            runs.append([])
    return [run for run in runs if any(token.tag not in BREAKS for token in run)]


def _cut(sentence: list[Token], line: str) -> list[Stretch]:
    typed = _typed(sentence, line)
    if sentence[0].quoted:
        return [Stretch(f'"{typed}"', typed, Voice.SPEECH, True)]
    said = {token.word for token in sentence if not token.quoted}
    if sentence[-1].word == "?":
        return [Stretch(typed, typed, Voice.QUESTION, True)]
    opening = next(token.word for token in sentence if token.tag not in BREAKS)
    if opening in words_of("conditions") - words_of("sooner_or_later") or said & {"you", "your"}:
        return [Stretch(typed, typed, Voice.REMARK, True)]
    pieces: list[list[Token]] = [[]]
    for at, token in enumerate(sentence):
        if pieces[-1] and _starts_anew(pieces[-1], sentence[at:]):
            pieces.append([])
        pieces[-1].append(token)
    found: list[Stretch] = []
    for piece in filter(None, map(_bare, pieces)):
        own = any(each.voice is Voice.DEED for each in found)
        found.append(_stretch(piece, line, own, opens=not found))
    return found


def _is_a_joint(token: Token) -> bool:
    return not token.quoted and (token.tag in BREAKS or token.word == "so")


def _bare(piece: list[Token]) -> list[Token]:
    kept = [at for at, token in enumerate(piece) if not _is_a_joint(token)]
    return piece[kept[0] : kept[-1] + 1] if kept else []


def _typed(tokens: list[Token], line: str) -> str:
    closes = tokens[-1].quoted and not tokens[0].quoted
    return line[tokens[0].start : tokens[-1].end + closes]


def _core(piece: list[Token]) -> list[Token]:
    """From the subject or verb on."""
    for at, token in enumerate(piece):
        if (found := stock("in_due_course").match([each.word for each in piece], at)) and at < 2:
            return _core(piece[found[1] :])
        if token.tag != Tag.ADVERB and not _is_a_joint(token):
            return piece[at:]
    return []


def _starts_anew(so_far: list[Token], rest: list[Token]) -> bool:
    if not _is_a_joint(so_far[-1]) or _is_a_joint(rest[0]) or rest[0].quoted:
        return False
    core, before = _core(rest), _bare(so_far)
    if not (core and before):
        return False
    joint = {token.word for token in so_far[so_far.index(before[-1]) + 1 :]}
    said = [token.word for token in before if not token.quoted]
    if joint == {"and"} and said[-1] in words_of("setting_out") | {"try", "come"}:
        return False  # "go and see"
    if "or" in joint or not words_of("conditions").isdisjoint(said[2:]):
        return False
    reports = not lexicon().sets["speech"].isdisjoint(said[:3]) and not before[-1].quoted
    urges = [token.word for token in core[:2]] in (["let", "us"], ["let", "me"])
    if [token.word for token in core[:2]] == ["where", "i"] and "," in joint:
        return True
    if core[0].word in _SUBJECTS or urges:
        return not reports or bool(joint & {"then", "and"} and "," in joint)
    # Nobody lets him in, in "I will not open it and let him in".
    firm = "then" in joint or joint >= {",", "and"} or "but" in joint
    if not firm and not words_of("unreal").isdisjoint(said):
        return False
    if (poise := stock("poised").match([token.word for token in core], 1)) and joint == {","}:
        return not all(token.tag in BREAKS for token in core[poise[1] :][:1])  # "file in hand"
    if reports and not (firm or core[0].word == "ask" or ("," in joint and "to" not in said)):
        return False
    return _is_a_verb(core) or _is_a_participle(core, joint) or _looks_on(said, core)


def _is_a_verb(core: list[Token]) -> bool:
    first, after = core[0], core[1] if core[1:] else None
    verb = lexicon().verb(first.word)
    if first.owner or first.word == "of":
        return False
    if verb is None:
        aimed = after is not None and after.tag in (Tag.DETERMINER, Tag.PRONOUN)
        return aimed and first.tag == Tag.WORD and not first.word.endswith(("ing", "s", "ed"))
    ends = after is None or after.tag in BREAKS
    noun = first.base in lexicon().classes or first.tag != Tag.WORD
    if verb[1] is not Form.PLAIN:
        return False
    if first.tag == Tag.WORD and after and after.word in lexicon().directions:
        return True
    return not noun or not (ends or (after and after.tag not in _OBJECTS) or first.tag != Tag.WORD)


def _is_a_participle(core: list[Token], joint: set[str]) -> bool:
    return joint == {","} and bool(core[2:]) and lexicon().is_participle(core[0].word)


def _looks_on(said: list[str], core: list[Token]) -> bool:
    """As "and then up at the roof" does."""
    words = [token.word for token in core[:2]]
    aimed = words[0] == "at" or (words[0] in _SLANTS and words[1:] == ["at"])
    return (
        aimed
        and "at" in said
        and any(word in _LOOKING for word in (*said, "look" * (said[0] == "at")))
    )


def _stretch(piece: list[Token], line: str, own: bool, opens: bool) -> Stretch:
    typed, core = _typed(piece, line), _core(piece) or piece
    if [token.word for token in core[:2]] == ["where", "i"] and not opens:
        return Stretch(_typed(core[1:], line), typed, Voice.DEED, opens)
    first, rest = core[0], _typed(core, line)
    verb = lexicon().verb(first.word)
    if opener := stock("openers").match([token.word for token in core], 0):
        deed = _bare(core[opener[1] :])
        if _is_a_verb(deed or core) and deed:
            return Stretch(f"I {_typed(deed, line)}", typed, Voice.DEED, opens)
    if first.word in (*_SUBJECTS, "let"):
        told = any(each.word in lexicon().past or each.word.endswith("ed") for each in core[1:2])
        return Stretch(typed, typed, Voice.REMARK if told else Voice.DEED, opens)
    if verb and verb[1] is Form.ING and core[2:] and core[1].tag in _OBJECTS:
        return Stretch(f"I {verb[0]} {_typed(core[1:], line)}", typed, Voice.MEANWHILE, opens)
    if (heading := _HEADING.match(typed)) and "?" not in typed:
        return Stretch(f"I go {heading['way']}", typed, Voice.DEED, opens)
    if own and first.word in ("at", *_SLANTS) and first.tag != Tag.WORD:
        return Stretch(f"I look {rest}", typed, Voice.DEED, opens)
    bidden = verb and verb[1] is Form.PLAIN and core[1:] and core[1].tag is Tag.DETERMINER
    if (own or bidden) and first.tag not in PUNCTUATION:
        return Stretch(f"I {typed}", typed, Voice.DEED, opens)
    return Stretch(typed, typed, Voice.REMARK, opens)
