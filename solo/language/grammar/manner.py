"""How an act is done: the stat it leans on, the skills it brings and its manner."""

from functools import lru_cache

from solo.engine.reading import Action, Manner, Sense
from solo.language.act import ATTACKS, Act
from solo.language.grammar.nouns import SELF
from solo.language.lexicon import lexicon
from solo.language.scene import Scene
from solo.language.tokens import Tag, bases
from solo.language.words import Form, stem

_ANY_ACTS = (Manner.QUIET, Manner.CAREFUL, Manner.EVASIVE)


def describe(act: Act, scene: Scene) -> None:
    words = lexicon()
    tokens = [token for token in act.tokens if not token.quoted and token.tag != Tag.COMMA]
    plain = [token.word for token in tokens]
    lemmas = [_lemma(token.word) if token.base not in scene.by_word else "" for token in tokens]
    # An adverb says more about the manner than the verb it qualifies.
    adverbs = words.stat_cues.search([t.word for t in tokens if t.tag == Tag.ADVERB])
    stats = words.stat_names.search(plain) or adverbs or words.stat_cues.search(lemmas)
    manner = [*act.reading.manner, *words.manners.search(lemmas)]
    if act.sense is Sense.SUBDUE:
        manner.append(Manner.NONLETHAL)
    if act.action not in ATTACKS and not (act.reading.move or _rises_to(act, scene)):
        manner = [way for way in manner if way in _ANY_ACTS]
    act.update(
        stat=stats[0] if stats and act.action is not Action.NONE else act.reading.stat,
        skills=_skills([token.base for token in tokens], scene),
        manner=tuple(dict.fromkeys(manner)),
    )


def _rises_to(act: Act, scene: Scene) -> bool:
    """Whether getting up has been folded into it."""
    return Manner.MOVING in act.reading.manner and "prone" in scene.tags(SELF)


@lru_cache(maxsize=4096)
def _lemma(word: str) -> str:
    verb = lexicon().verb(word)
    return verb[0] if verb and verb[1] is Form.ING else word


def _skills(said: list[str], scene: Scene) -> tuple[str, ...]:
    if not scene.scope.skills:
        return ()
    articles = lexicon().sets["articles"]
    text = f" {' '.join(stem(word) for word in said if word not in articles)} "
    return tuple(
        skill
        for skill, cues in scene.scope.skills.items()
        if any(bases(cue) and _key(cue) in text for cue in (skill, *cues))
    )


@lru_cache(maxsize=4096)
def _key(cue: str) -> str:
    return f" {' '.join(map(stem, bases(cue)))} "
