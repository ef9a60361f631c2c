"""Roundabout ways to declare a deed, put plainly: "time I left", "see where the tracks go"."""

from itertools import pairwise

from solo.engine.reading import Kind
from solo.language.grammar.phrases import phrase_end
from solo.language.journeys.places import place_in, place_named
from solo.language.lexicon import lexicon
from solo.language.lines.habits import by_kind, stock, words_of
from solo.language.scene import BEINGS, PORTABLE, Scene, names
from solo.language.tokens import BREAKS, Tag, Token, tag, tokenize

_LEADING = frozenset({"go", "goes", "lead", "leads", "went", "end", "ends", "take", "takes"})
_LEADING |= {"come", "comes", "head", "heads", "run", "runs"}
_PATHS = frozenset(
    {"over", "up", "down", "through", "into", "across", "along", "to", "back", "out", "off"}
)
_LYING = frozenset({"is", "are", "lies", "lie"})
_LEVELS = {"below": "down", "down there": "down", "above": "up", "up there": "up"}
_TELLING = frozenset({"say", "says", "know", "knows", "think", "thinks", "makes", "tell"})
_HELD = frozenset({"weapon", "light", "body", "carried"})

_KINDS = (
    *("overdue", "meant", "tracing", "sounding", "starting", "seeking", "weighing", "going"),
    *("leaving", "contents", "viewing", "proposing", "returning", "proceeding", "locating"),
    *("dismissing", "swaggering"),
)


def put_plainly(tokens: list[Token], scene: Scene) -> list[Token]:
    tokens = _punctuated(_poised(_subject_first(_hailed(tokens, scene))))
    words, plain, at = [token.word for token in tokens], list[Token](), 0
    while at < len(tokens):
        found = None if tokens[at].quoted else by_kind(_KINDS).match(words, at)
        if found and (recast := _recast(found[0], tokens, at, found[1], scene)):
            plain += recast[0]
            at = recast[1]
        else:
            plain.append(tokens[at])
            at += 1
    return plain


def _hailed(tokens: list[Token], scene: Scene) -> list[Token]:
    """The "Captain!" that opens a speech is part of it, and no greeting of its own."""
    at = next((at for at, token in enumerate(tokens[:4]) if token.tag != Tag.WORD), 0)
    if not (at and tokens[at + 2 :]) or tokens[at].word != "." or tokens[at].quoted:
        return tokens
    called = tuple(token.base for token in tokens[:at])
    addressed = any(token.word in ("you", "your") for token in tokens[at:])
    if addressed and any(called in names(who) for who in scene.of_kind(*BEINGS)):
        tokens[at] = Token(",", tokens[at].start, tokens[at].end, ",", Tag.COMMA)
    return tokens


def _subject_first(tokens: list[Token]) -> list[Token]:
    """The usual order for "over the stile I go"."""
    start = 0
    for at, token in enumerate(tokens):
        ends = all(after.tag in BREAKS for after in tokens[at + 1 : at + 2])
        if token.tag in BREAKS:
            start = at + 1
        elif ends and token.word == "go" and at > start + 1 and not token.quoted:
            subject = tokens[at - 1]
            if subject.word in ("i", "we") and _is_a_path(tokens[start : at - 1], start):
                moved = [subject, token, *tokens[start : at - 1]]
                for each in moved[:2]:
                    each.start = tokens[start].start
                return tokens[:start] + moved + tokens[at + 1 :]
    return tokens


def _poised(tokens: list[Token]) -> list[Token]:
    """Nobody is speared in "spear in hand, I go on", which only lacks its "with my"."""
    words = [token.word for token in tokens]
    for at, token in enumerate(tokens):
        opens = not token.quoted and (at == 0 or tokens[at - 1].tag == Tag.STOP)
        if not (opens and token.classes & _HELD):
            continue
        named = at + 1 + ("carried" in tokens[min(at + 1, len(tokens) - 1)].classes)
        if not (poise := stock("poised").match(words, named)):
            continue
        end = poise[1] + (words[poise[1] - 1] in ("my", "the"))
        subject, verb, *_ = *(word for word in words[end : end + 3] if word != ","), "", ""
        if subject in ("i", "we") and verb not in {"will", "am", "are", *lexicon().sets["stative"]}:
            armed = not token.classes.isdisjoint(("weapon", "light", "body"))
            if armed or "it" in words[end:]:
                return [*tokens[:at], *_saying("with my", [token]), *tokens[at:]]
            return tokens[:at] + tokens[words.index(subject, end) :]
    return tokens


def _punctuated(tokens: list[Token]) -> list[Token]:
    """With the comma that "if it seems safe open it" lacks."""
    start = next((at for at, t in enumerate(tokens) if t.word == "if" and not t.quoted), None)
    if start is None or (start and tokens[start - 1].tag not in BREAKS):
        return tokens
    for at, token in enumerate(tokens[start + 1 : start + 8], start + 1):
        if token.tag in BREAKS:
            break
        deed = token.word in ("i", "we") or (token.word in lexicon().verbs and tokens[at + 1 :])
        if deed and tokens[at - 1].word in words_of("findings"):
            comma = Token(",", token.start, token.start, ",", Tag.COMMA)
            return [*tokens[:at], comma, *tokens[at:]]
    return tokens


def _is_a_path(tokens: list[Token], start: int) -> bool:
    if tokens[1:]:
        return tokens[0].word in _PATHS
    return start > 0 and tokens[0].word in ("in", "out", "up", "down")


def _recast(
    kind: str, tokens: list[Token], at: int, after: int, scene: Scene
) -> tuple[list[Token], int] | None:
    """The plain words for a frame, and where the line carries on."""
    if kind == "weighing" and tokens[after : after + 1] and tokens[after].tag == Tag.COMMA:
        after += 1  # "First stop: the mill"
    end = next((n for n in range(after, len(tokens)) if tokens[n].tag in BREAKS), len(tokens))
    frame, rest = tokens[at:after], tokens[after:end]
    opens = at == 0 or tokens[at - 1].tag in BREAKS
    if kind == "going":
        then = "then " * (frame[0].word == "then")
        bound = all(token.tag == Tag.PREPOSITION for token in rest[:1])
        return (_saying(then + "i set off", frame), after) if opens and bound else None
    if kind == "returning":
        return (_saying("i go back", frame), after) if opens else None
    if kind == "proceeding":
        return (_saying("let us", frame), after) if opens and _is_a_verb(rest[:1]) else None
    if kind == "dismissing":
        goes_on = at == 0 and tokens[after + 1 :] and tokens[after].tag == Tag.COMMA
        return ([], after + 1) if goes_on else None
    if kind == "swaggering":
        # It is a bluff only if there is somebody to be taken in.
        watched = bool(scene.strangers(Kind.PERSON, Kind.FOE))
        return None if watched or rest else ([], after)
    if kind == "contents":
        return frame[:1], after
    if kind == "leaving":
        return _saying("leave", frame), after
    if not rest or any(token.word in ("you", "your") for token in rest):
        return None
    if kind == "locating":
        name = rest[: phrase_end(rest, 0)]
        far = opens and any("place" in t.classes for t in name) and _is_elsewhere(name, scene)
        return (_saying("where is the", frame) + name, end) if far else None
    if kind == "viewing":
        if rest[0].tag != Tag.DETERMINER:
            return None
        if _is_elsewhere(rest, scene):
            return _saying("i go to", frame), after
        seen = scene.by_word.get(rest[phrase_end(rest, 0) - 1].base, ())
        in_view = any(noun.kind in (Kind.THING, Kind.ITEM) for noun in seen)
        return (_saying("i look at", frame), after) if in_view else None
    if kind == "overdue":
        verb = lexicon().verb(rest[0].word)
        if not (verb and (opens or tokens[at - 1].word in ("think", "reckon", "guess", "maybe"))):
            return None
        rest[0].become(verb[0])
        return _saying("we will", frame), after
    if kind == "meant":
        if not opens or rest[0].word == "to":
            return (_saying("i want", frame), after) if opens and _is_a_verb(rest[1:2]) else None
        if rest[0].word in lexicon().directions and not rest[1:]:
            return _saying("i go", frame), after
        return (_saying("i go to", frame), after) if _is_elsewhere(rest, scene) else None
    # With someone there to ask, "what about the mill?" is a question.
    if kind == "weighing" or (kind == "proposing" and not scene.of_kind(Kind.PERSON, Kind.FOE)):
        return (_saying("i will go to", frame), after) if _is_elsewhere(rest, scene) else None
    if kind == "proposing" or not _is_own(tokens[:at]):
        return None
    if kind in ("starting", "seeking"):
        bound = _is_elsewhere(rest[:5], scene) and (kind == "starting" or _sets_out(tokens[:at]))
        return (_saying("go to", frame), after) if bound else None
    if kind == "tracing":
        verb_at = next((n for n, t in enumerate(rest) if n and t.word in _LEADING), 0)
        return (_saying("follow", frame) + rest[:verb_at], end) if verb_at else None
    if rest[0].word in _LYING and rest[1:] and _is_a_way(rest[1:]):
        return _saying("go", [*frame, rest[0]]), after + 1
    if rest[0].word in _LYING and (way := _LEVELS.get(" ".join(t.word for t in rest[1:]))):
        return _saying(f"go {way}", [*frame, *rest]), end
    if frame[-1].word == "who" and rest[0].word == "is" and _is_a_sound(rest[1:]):
        return _saying("go toward the", [*frame, rest[0]]), after + 1
    # A list of names does not end "whether Tom, Dick and Harry are at the inn".
    stop = next((n for n in range(end, len(tokens)) if tokens[n].tag == Tag.STOP), len(tokens))
    asked = tokens[after:stop] if frame[-1].word in ("if", "whether") else rest
    for n, (being, token) in enumerate(pairwise(asked), 2):
        lies = being.word in _LYING and token.word in ("in", "inside", "at")
        if lies and _is_elsewhere(asked[n:], scene):
            return _saying("go to", [*frame, *asked[:n]]), after + n
    subject = next(
        (n for n, t in enumerate(rest) if t.word in ("has", "can", "sells", *_TELLING)), 0
    )
    who = rest[: min(subject, phrase_end(rest, 0))]
    named = (noun for token in who for noun in scene.by_word.get(token.base, ()))
    away = all(noun.kind in (Kind.EXIT, Kind.PLACE) for noun in named)
    if subject and away and place_in(who, scene):
        return _saying("go see", frame) + who, end
    return None


def _is_elsewhere(tokens: list[Token], scene: Scene) -> bool:
    """Whether the words name a place, and nothing that is to hand."""
    named = tokens[: phrase_end(tokens, 0)]
    if not named or named[0].word in ("my", "his", "her"):
        return False
    head = named[-1].base
    nouns = scene.by_word.get(head, ())
    # The doctor is not "the doctor's gun".
    kinds = {
        n.kind for n in nouns if n.kind not in PORTABLE or (head,) in (w[-1:] for w in names(n))
    }
    if not kinds.isdisjoint({Kind.PERSON, Kind.FOE, Kind.CARRIED, Kind.ITEM}):
        return False
    place = place_named([token.base for token in named if token.tag == Tag.WORD], scene)
    return place != scene.scope.here if place else kinds == {Kind.EXIT}


def _sets_out(before: list[Token]) -> bool:
    return any(token.word in ("go", "head", "off") for token in before[-2:])


def _is_a_verb(tokens: list[Token]) -> bool:
    return any(token.word in lexicon().verbs and token.word != "say" for token in tokens)


def _is_own(before: list[Token]) -> bool:
    """Whether the hero is to find out, and is not asking or telling someone else."""
    opening = [token.word for token in before[-3:]]
    if opening[-2:] == ["we", "will"]:
        return False  # "we'll see what she says"
    return {"you", "did", "do", "can", "could", "not", "him", "her"}.isdisjoint(opening)


def _is_a_way(tokens: list[Token]) -> bool:
    """The "north" or "down the stairs" of "see what is north"."""
    said = [token.word for token in tokens]
    if said[-1] in lexicon().sets["compass"] or said in (["upstairs"], ["downstairs"]):
        return True
    along = said[0] in ("up", "down", "along", "beyond", "through", "across", "further")
    return along and "exit" in tokens[-1].classes


def _is_a_sound(tokens: list[Token]) -> bool:
    """The "singing" of "see who is singing", when it comes from some way out."""
    return any("exit" in t.classes and lexicon().is_participle(t.word) for t in tokens[:1])


def _saying(words: str, frame: list[Token]) -> list[Token]:
    """Other words for a run of tokens, which keep its place in the line."""
    tokens = tokenize(words)
    tag(tokens)
    for token in tokens:
        token.start, token.end = frame[0].start, frame[-1].end
    return tokens
