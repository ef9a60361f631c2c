"""Lines that lean on the one before: "now the window", "let me try that again"."""

import re
from collections.abc import Callable

from solo.engine.reading import Action, Kind, Ref, Scope, Sense
from solo.language.act import ATTACKS, Act
from solo.language.grammar.casting import FIXED
from solo.language.grammar.nouns import resolve
from solo.language.grammar.phrases import phrases
from solo.language.lines.habits import stock, words_of
from solo.language.prepare import prepare
from solo.language.reader import parse, read, read_first
from solo.language.scene import Scene
from solo.language.tokens import BREAKS, MAX_LINE, PUNCTUATION, Tag, Token, span, tag, tokenize

_ONCE_MORE = re.compile(r"\b(again|another|same|(one|once) more)\b", re.IGNORECASE)
_THE_SAME = re.compile(
    r"\bgive ([\w ]+?) (?:more of )?the same(?: treatment| medicine| again)?(?=\W*$)", re.IGNORECASE
)
_HAIL = re.compile(r"^\w+(?: \w+)?, ")
_REPEATABLE = (Action.STUDY, Action.TAKE, Action.DROP, Action.USE, *ATTACKS)


def is_retry(line: str, scope: Callable[[], Scope]) -> bool:
    """Whether the line asks for no more than the last one over again."""
    tokens = tokenize(line)
    tag(tokens)
    # "More carefully" says only how.
    while tokens and (tokens[-1].tag in PUNCTUATION or _is_manner(tokens)):
        tokens.pop()
    breaks = [at for at, t in enumerate(tokens) if t.tag in PUNCTUATION or t.word in ("and", "so")]
    last = tokens[breaks[-1] + 1 :] if breaks else tokens
    said = {token.word for token in last}
    more, trying = words_of("once_more"), words_of("trying")
    plain = said <= more | trying | words_of("retry_padding")
    if "again and again" in line:
        return False
    if not plain or said.isdisjoint(more) or any(token.quoted for token in last):
        return False
    # "Keep going" is a journey, "another shot" may be a gun's, and "one more thing" is talk.
    if said.isdisjoint(trying) and said != {"again"}:
        return False
    if ("keep" in said and "trying" not in said) or ("shot" in said and "give" not in said):
        return False
    before = parse(line[: last[0].start], Scene(scope())) if breaks else []
    idle = (Action.NONE, Action.TALK)
    return all(
        act.sense is Sense.GESTURE or (act.action in idle and not act.grounded) for act in before
    )


def _is_manner(tokens: list[Token]) -> bool:
    last = tokens[-1]
    qualifies = last.word == "more" and tokens[1:] and tokens[-2].word in (",", "again", "but")
    return (
        bool(qualifies) or last.word == "but" or (last.tag == Tag.ADVERB and last.word[-2:] == "ly")
    )


def spelt_out(line: str, last_line: str, scope: Callable[[], Scope]) -> str | None:
    """The last line's act, done to the thing that this one names."""
    if last_line and (same := _asked_of_another(line, last_line) or _blow(line, last_line, scope)):
        return same
    if not last_line or not _looks_elliptical(tokenize(line)) or scope().subject:
        return None
    scene = Scene(scope())
    rest = _object(prepare(line, scene))
    if not rest or any(token.tag not in (Tag.WORD, Tag.DETERMINER, *BREAKS) for token in rest):
        return None
    things = [resolve(phrase, FIXED, scene) for phrase in phrases(rest, set())]
    if not things or not all(found.refs for found in things) or not _is_nominal(rest, scene):
        return None
    act = parse(last_line, scene)[-1]
    # A blow is never carried over to a friend or the furniture, nor anything else to a person.
    wanted = (Kind.FOE,) if act.action in ATTACKS else (*FIXED[:3], Kind.SCENERY)
    stem = _stem(act, last_line)
    if not stem or not all(found.is_a(*wanted) for found in things):
        return None
    return f"{stem} {span(line, rest)}"


def done_instead_to(name: str, last_line: str, scope: Scope) -> str | None:
    """The last line's act, with this in place of its object: "no, I meant the other door"."""
    scene = Scene(scope)
    act, words = parse(last_line, scene)[-1], prepare(name, scene)
    if not words or (words[0].tag != Tag.DETERMINER and words[0].base not in scene.by_word):
        return None
    stem = _stem(act, last_line)
    if act.action in (Action.GO, Action.SNEAK) and act.reading.target:
        verb = "go" if act.action is Action.GO else "sneak"
        stem = f"{verb} to" if words[0].tag == Tag.DETERMINER else verb
    return f"I {stem} {name}"[:MAX_LINE] if stem else None


def _blow(line: str, last_line: str, scope: Callable[[], Scope]) -> str | None:
    """The last attack, for an "another one!" that names no new foe and no weapon."""
    if not (_ONCE_MORE.search(line) and scope().fighting):
        return None
    if treated := _THE_SAME.search(line):
        return _same_again(line, treated, last_line, scope())
    now, later = read_first(line, scope())
    if later or now.sense is not Sense.ATTACK or now.tool or now.move or not now.sure:
        return None
    before = read(last_line, scope())[-1]
    same = not (before.targets and now.targets) or before.targets == now.targets
    if not same or before.action not in (*ATTACKS, Action.CAST):
        return None
    return span(last_line, parse(last_line, Scene(scope()))[-1].clause.tokens)


def _same_again(line: str, treated: re.Match[str], last_line: str, scope: Scope) -> str | None:
    """The last spell or weapon, for "give the other one the same treatment"."""
    before = read(last_line, scope)[-1]
    if before.action not in (*ATTACKS, Action.CAST):
        return None
    tools = (noun for noun in scope.nouns if Ref(noun.kind, noun.id) == before.tool)
    means = next((noun.name for noun in tools), "")
    blow = f"attack {treated[1]}" + f" with my {means}" * bool(means)
    blow = f"cast {means} at {treated[1]}" if before.action is Action.CAST else blow
    return (line[: treated.start()] + blow + line[treated.end() :])[:MAX_LINE]


def _asked_of_another(line: str, last_line: str) -> str | None:
    """The last question over again, for "Mara, same question"."""
    parts = [part.strip(" .?!") for part in line.split(",")]
    for phrase, name in (parts, parts[::-1]) if len(parts) == 2 else ():
        said = phrase.lower().split()
        found = stock("same_question").match(said, 0)
        if found and found[1] == len(said) and len(name + last_line) + 2 <= MAX_LINE:
            return f"{name}, {_HAIL.sub('', last_line)}"
    return None


def _looks_elliptical(tokens: list[Token]) -> bool:
    said = [token.word for token in tokens if token.tag not in PUNCTUATION]
    return 1 < len(said) < 12 and bool(
        stock("and_now").match(said, 0) or said[-1] in words_of("as_well")
    )


def _object(tokens: list[Token]) -> list[Token]:
    while tokens and (tokens[-1].tag in PUNCTUATION or tokens[-1].word in words_of("as_well")):
        tokens = tokens[:-1]
    while found := stock("and_now").match([token.word for token in tokens], 0):
        tokens = tokens[found[1] :]
        tokens = tokens[1:] if tokens and tokens[0].tag in PUNCTUATION else tokens
    return [] if any(token.quoted for token in tokens) else tokens


def _is_nominal(tokens: list[Token], scene: Scene) -> bool:
    """Not "now light lamp", whose first word is its own verb."""
    return tokens[0].tag == Tag.DETERMINER or all(t.base in scene.by_word for t in tokens)


def _stem(act: Act, line: str) -> str:
    """The words up to the act's object: "look under"."""
    things = [phrase for phrase in act.phrases if not phrase.idiom]
    if act.action not in _REPEATABLE or act.sense is Sense.GESTURE or not things:
        return ""
    start, end = act.clause.core[0].start, things[0].tokens[0].start
    trailing = act.clause.words[-1]
    # The "up" of "pick the lamp up" belongs to the verb.
    particle = f" {trailing.word}" * (trailing.tag == Tag.PREPOSITION)
    return line[start:end].strip() + particle if end > start else ""
