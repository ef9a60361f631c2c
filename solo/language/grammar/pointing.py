"""Words after a noun that say which one: "the goblin on the left", "the one with the horn"."""

from dataclasses import replace
from itertools import pairwise

from solo.engine.reading import ASSAILANT, QUARRY, Kind, foe_of
from solo.language.fights.fight_words import fight_words
from solo.language.grammar.nouns import SELF
from solo.language.grammar.phrases import phrase_end
from solo.language.lexicon import lexicon
from solo.language.scene import BEINGS, Scene, bears, ref
from solo.language.tokens import BREAKS, Tag, Token


def fold_descriptions(tokens: list[Token], scene: Scene) -> list[Token]:
    """Leave plain noun phrases, which carry what described them."""
    if scene.standing:
        _face_the_foes(tokens, scene)
    at = 0
    while at < len(tokens) - 2:
        token = tokens[at]
        if not token.quoted and (token.word == "one" or _is_present(token, scene)):
            marked = _front_selector(tokens, at) or _by_its_part(tokens, at, scene)
            tokens = marked or _mark(tokens, at, scene) or tokens
            at = tokens.index(token)
        at += 1
    return tokens


def _face_the_foes(tokens: list[Token], scene: Scene) -> None:
    """In a fight, "the other one" and "the wretch" are foes, and so is the "it" that is struck."""
    words, foes = fight_words(), scene.standing
    handled = struck = False
    for at, (before, token) in enumerate(pairwise(tokens)):
        chosen = before.word in lexicon().selectors or before.word in lexicon().ordinals
        lead = {each.word for each in tokens[max(at - 2, 0) : at + 1]}
        pointed = token.base == "one" and (chosen or not lead.isdisjoint(("the", "that", "this")))
        named = token.tag == Tag.WORD and token.base in scene.by_word
        named = named and token.word not in lexicon().selectors
        handled = handled or (named and "foe" not in token.classes and _is_a_fixture(token, scene))
        if token.word in ("whichever", "whoever") and _points_alone(tokens[at + 1 :], scene):
            token.become("one")
            token.tag, pointed = Tag.PRONOUN, True
        cursed = token.base in words.epithets and before.tag != Tag.CONJUNCTION
        if (pointed and not handled) or (cursed and not named and before.word not in ("i", "to")):
            token.classes = frozenset({"being", "foe"})
        struck = before.word in words.blows or (struck and before.word in ("at", "into"))
        struck = struck or (before.word == "cut" and _is_felled(tokens, token))
        stalked = before.word in ("behind", "on") and tokens[at - 1].word == "up"
        # The door that the hero came in by is no match for a foe, even one who is unaware.
        unrivalled = scene.scope.fighting or all(r.kind is Kind.EXIT for r in scene.recent[:1])
        aimed = stalked or (struck and unrivalled)
        if token.word == "it" and aimed and not (handled or _is_forced(tokens, token)):
            last = [thing for thing in scene.recent if thing in map(ref, foes)]
            nearest = min(foes, key=lambda foe: ("threat" not in foe.tags, foe.yards))
            scene.mention(last[0] if last else ref(nearest))


def _points_alone(words: list[Token], scene: Scene) -> bool:
    """Whether a "whichever" means "the one", as in "whichever Hob is fighting"."""
    named = (noun for token in words[1:4] for noun in scene.by_word.get(token.base, ()))
    return any("follower" in noun.tags for noun in named) and words[1].word != "one"


def _is_a_fixture(token: Token, scene: Scene) -> bool:
    return all(noun.kind in (Kind.THING, Kind.EXIT) for noun in scene.by_word[token.base])


def _is_felled(tokens: list[Token], it: Token) -> bool:
    return it.word == "it" and [t.word for t in tokens[tokens.index(it) + 1 :][:1]] == ["down"]


def _is_forced(tokens: list[Token], it: Token) -> bool:
    """Only a door is kicked open, and only furniture over."""
    after = [token.word for token in tokens[tokens.index(it) + 1 :][:2]]
    return after[:1] in (["open"], ["shut"], ["onto"]) or after in (["over"], ["over", "onto"])


def _is_present(token: Token, scene: Scene) -> bool:
    return "foe" in token.classes or ("being" in token.classes and token.base in scene.by_word)


def _front_selector(tokens: list[Token], at: int) -> list[Token] | None:
    words, token = lexicon(), tokens[at]
    found = words.postmodifiers.match([t.word for t in tokens[at + 1 : at + 5]], 0)
    end = at + 1 + found[1] if found else len(tokens)
    chooses = token.word == "one" or "foe" in token.classes
    if not chooses or end >= len(tokens) or tokens[end].word not in words.selectors:
        return None
    selector = replace(tokens[end], start=token.start, end=token.end, tag=Tag.WORD)
    token.end = tokens[end].end
    return [*tokens[:at], selector, token, *tokens[end + 1 :]]


def _by_its_part(tokens: list[Token], at: int, scene: Scene) -> list[Token] | None:
    """A foe by its part in the fight: "the elf who hit me", "the one I cut", "the one on Hob"."""
    token, link = tokens[at], tokens[at + 1]
    picked = token.word == "one" or any(t.word == "the" for t in tokens[max(at - 2, 0) : at])
    if "foe" not in token.classes or not picked:
        return None
    ends = (n for n in range(at + 2, len(tokens)) if _ends_description(tokens[n]))
    said = tokens[at + 1 : next(ends, len(tokens))]
    named = {t: n for t in said for n in scene.by_word.get(t.base, ()) if "follower" in n.tags}
    beside = link.word in fight_words().besides and said[1:] and token.word == "one"
    if not (_is_relative(link) or beside or link.word == "i" or link in named):
        return None
    words = {each.word for each in said}
    if named:
        marks = {foe_of(follower.id) for follower in named.values()} | (words & {"not"})
    elif "i" in words and said[1:]:
        marks = {QUARRY}
    elif words & {"me", "my"} and not beside:
        coming = any(lexicon().is_participle(word) for word in words) and "threat"
        held = {"held", "prone"} & scene.tags(SELF) and words & {"holding", "over"}
        marks = {ASSAILANT if held or not coming else coming}
    else:
        return None
    token.marks, token.end = frozenset(marks), said[-1].end
    return [*tokens[: at + 1], *tokens[at + 1 + len(said) :]]


def _mark(tokens: list[Token], at: int, scene: Scene) -> list[Token] | None:
    token, link = tokens[at], tokens[at + 1]
    # Only "the one" cannot stand without its description.
    needy = token.word == "one" and at > 0 and tokens[at - 1].word == "the"
    if link.word in ("with", "in"):
        end = phrase_end(tokens, at + 2)
        said = tokens[at + 2 : end]
        if not said or said[0].word == "my" or (said[-1].classes & {"body"} and link.word == "in"):
            return None
        marks = _marks(said)
        borne = any(bears(noun, marks) for noun in scene.of_kind(*BEINGS))
        own = any(bears(noun, marks) for noun in scene.of_kind(Kind.CARRIED, Kind.SPELL))
        named = token.word != "one" and said[-1].base in scene.by_word and link.word == "in"
        if not (needy or (borne and not own and not named)):
            return None
    elif link.word in lexicon().sets["bearing"] or (needy and _is_relative(link)):
        ends = (n for n in range(at + 2, len(tokens)) if _ends_description(tokens[n]))
        end = next(ends, len(tokens))
        marks = _marks(tokens[at + 1 : end])
    else:
        return None
    token.marks, token.end = marks, tokens[end - 1].end
    return [*tokens[: at + 1], *tokens[end:]]


def _is_relative(token: Token) -> bool:
    return token.word in ("that", "who", "which") or lexicon().is_participle(token.word)


def _ends_description(token: Token) -> bool:
    return token.tag in BREAKS or token.word in (
        "with",
        "using",
        "about",
        "to",
        "if",
        "into",
        "off",
    )


def _marks(tokens: list[Token]) -> frozenset[str]:
    empty = lexicon().sets["empty"]
    return frozenset(t.base for t in tokens if t.tag == Tag.WORD and t.word not in empty)
