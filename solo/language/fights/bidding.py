"""Which parts of a line are said to a follower, and to which."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from solo.engine.datafile import parse_tree
from solo.engine.reading import Noun, Ref
from solo.language.lexicon import DATA, Phrases, lexicon
from solo.language.scene import BEINGS, Scene, names, ref
from solo.language.tokens import BREAKS, Tag, Token, tokenize

_JOINS = ("and", "while", "then", "as", "so", "but", "whilst")


class _Cues(NamedTuple):
    orders: Phrases[str]
    openings: Phrases[str]
    everyone: Phrases[str]
    bidding: frozenset[str]
    implied: dict[str, str]
    pets: frozenset[str]
    ourselves: frozenset[str]
    tending: frozenset[str]
    summoning: frozenset[str]


@cache
def order_cues() -> _Cues:
    table = parse_tree((DATA / "orders.yaml").read_bytes())

    def listed(texts: dict[str, str]) -> Phrases[str]:
        cues = ((cue.strip(), key) for key, text in texts.items() for cue in text.split(","))
        return Phrases(([token.base for token in tokenize(cue)], key) for cue, key in cues)

    return _Cues(
        listed(table["orders"]),
        listed({key: table[key] for key in ("asking", "urging", "ceasing")}),
        listed({"everyone": table["everyone"]}),
        frozenset(table["bidding"].split()),
        table["implied"],
        *(frozenset(table[key].split()) for key in ("pets", "ourselves", "tending", "summoning")),
    )


class Bidding(NamedTuple):
    hearers: tuple[Ref, ...]
    words: list[Token]  # what they are to do
    implied: str = ""
    reported: bool = False  # the hero is the subject, as in "I tell Hob to"
    earlier: Sequence[Token] = ()  # what was said before the name


def pieces(
    tokens: list[Token], party: list[Noun], scene: Scene
) -> Iterator[tuple[list[Token], bool]]:
    """The line, cut wherever someone else starts to act, and whether each piece is asked."""
    piece: list[Token] = []
    for at, token in enumerate(tokens):
        after = tokens[at + 1 : at + 5]
        joins = token.tag == Tag.COMMA or token.word in _JOINS
        if token.tag == Tag.STOP or (joins and after and _takes_over(piece, after, party, scene)):
            if piece := _bare(piece):
                yield piece, "?" in token.word
            piece = []
        else:
            piece.append(token)
    if piece := _bare(piece):
        yield piece, False


def _takes_over(piece: list[Token], after: list[Token], party: list[Noun], scene: Scene) -> bool:
    if called_at(piece, 0, party, scene)[1] == len(piece):
        return False  # "Hob and Ash", "Hob, I need you to"
    if after[0].word == "we" and is_the_heros(piece):
        return True
    if after[0].word in ("yelling", "shouting", "calling", "telling"):
        return any(called_at(after, at, party, scene)[0] for at in (1, 2))
    # A bare command that names no follower is the hero's own.
    called = (called_at(piece, at, party, scene)[0] for at in range(len(piece)))
    own = is_the_heros(piece) or not any(called)
    if after[0].word == "i" or (after[0].word in order_cues().bidding and own):
        return after[0].word == "i" or any(called_at(after, at, party, scene)[0] for at in (1, 2))
    hearers, end = called_at(after, 0, party, scene)
    if not (hearers and _bare(after[end:])) or any(t.word == "between" for t in piece[-4:]):
        return False
    # In "keep her off me, Hob, I need a moment" the name ends what went before.
    more = [token.word for token in after[end + 1 : end + 2]]
    ends = more == ["i"] or (scene.scope.fighting and more in (["before"], ["or"], ["you"]))
    ends = ends or (more == ["and"] and after[end].tag == Tag.COMMA)
    closes = ends and not is_the_heros(piece)
    return after[end].tag != Tag.CONJUNCTION and not closes


def _bare(tokens: list[Token]) -> list[Token]:
    words = [at for at, token in enumerate(tokens) if token.tag not in BREAKS]
    return tokens[words[0] : words[-1] + 1] if words else []


def is_the_heros(piece: list[Token]) -> bool:
    return any(token.word in ("i", "we") for token in piece[:3])


def called_at(
    tokens: list[Token], at: int, party: list[Noun], scene: Scene
) -> tuple[tuple[Ref, ...], int]:
    """The followers whose names start here, and where those end."""
    said = [token.base for token in tokens]
    if scene.scope.fighting and (crowd := order_cues().everyone.match(said, at)):
        after = tokens[crowd[1] : crowd[1] + 1]
        hailed = (bool(after) or not at) and (bool(party[1:]) or said[at].startswith("every"))
        hailed = hailed and all(t.tag == Tag.COMMA or t.word in lexicon().verbs for t in after)
        return (tuple(map(ref, party)), crowd[1]) if hailed else ((), at)
    found: list[Ref] = []
    end = at
    while at < len(said):
        at += said[at] in ("my", "the", "our")
        lengths = [
            (len(name), ref(noun))
            for noun in party
            for name in (*names(noun), *_pet_names(noun, scene))
            if tuple(said[at : at + len(name)]) == name and not tokens[at + len(name) - 1].owner
        ]
        if not lengths:
            break
        length, who = max(lengths, key=lambda each: each[0])
        found.append(who)
        end = at + length
        at = end + (end < len(said) and (said[end] == "and" or tokens[end].tag == Tag.COMMA))
    return tuple(dict.fromkeys(found)), end


def _pet_names(noun: Noun, scene: Scene) -> list[tuple[str, ...]]:
    pets = order_cues().pets if "animal companion" in noun.tags else ()
    return [(word,) for word in pets if word not in scene.by_word]


def bidding_in(
    piece: list[Token], hearers: tuple[Ref, ...], party: list[Noun], scene: Scene
) -> Bidding | None:
    """Whom the piece is for: named before it, after it, in "I tell Hob to", or just before."""
    cues, said = order_cues(), [token.base for token in piece]
    for at in range(min(len(piece), 9)):
        called, end = called_at(piece, at, party, scene)
        if not called:
            continue
        verbs = [(lexicon().verb(word) or (word,))[0] for word in said[max(at - 3, 0) : at]]
        verb = next((word for word in reversed(verbs) if word in cues.bidding), "")
        if verb and piece[at - 1].tag != Tag.COMMA and not _is_negated(piece[:at]):
            rest = _bare(piece[end:])
            if [token.word for token in rest[-2:]] == ["on", "you"]:
                return None  # a threat, which is made to someone else
            if verb in cues.summoning and said[end : end + 1] in (["and"], ["then"]):
                continue  # in "I whistle for Ash and go", the going is the hero's
            asks = verb in ("ask", "tell") and rest[:1] and rest[0].word not in ("to", "not")
            return None if asks else Bidding(called, rest, cues.implied.get(verb, ""), True)
        hailed = not at or piece[at - 1].tag == Tag.COMMA or opening_of(said, 0)[1] >= at
        if hailed and said[end : end + 2] != ["and", "i"]:
            before, after = _bare(piece[:at]), _bare(piece[end:])
            # In "wait here, Hob, and come if I call", the order is to wait.
            midway = before and said[end : end + 2] == [",", "and"]
            return Bidding(called, before if midway else after or before, earlier=before)
    commas = [at for at, token in enumerate(piece) if token.tag == Tag.COMMA]
    if commas and (last := called_at(piece, commas[-1] + 1, party, scene))[1] == len(piece):
        return Bidding(last[0], piece[: commas[-1]])
    others = hails_another(piece, scene) or is_the_heros(piece)
    return Bidding(hearers, piece) if hearers and not others else None


def hails_another(piece: list[Token], scene: Scene) -> bool:
    named = scene.by_word.get(piece[0].base, ())
    return any(noun.kind in BEINGS and "follower" not in noun.tags for noun in named)


def _is_negated(tokens: list[Token]) -> bool:
    return any(token.word in ("not", "never", "if", "should") for token in tokens)


def opening_of(said: list[str], at: int) -> tuple[set[str], int]:
    """Step over "could you please" and "don't", as long as something is left."""
    kinds: set[str] = set()
    while at < len(said):
        found = order_cues().openings.match(said, at)
        order = order_cues().orders.match(said, at)
        if not found or found[1] == len(said) or (order and order[1] > found[1]):
            break
        kinds.add(found[0])
        at = found[1]
    return kinds, at
