"""A speech of several sentences, weighed for what it wants to know."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

from solo.engine.reading import Gist, Subject
from solo.language.lexicon import lexicon
from solo.language.matching import mended
from solo.language.scene import Scene, names
from solo.language.talk.choice import best_topic
from solo.language.talk.gists import (
    COURTESIES,
    MOST_SENTENCES,
    Heard,
    calls,
    hear,
    overhear,
    parts_of,
    sets_aside,
)
from solo.language.talk.parlance import parlance
from solo.language.talk.relevance import ENOUGH, PLAIN, Match, named_in_full
from solo.language.talk.topics import Words, words_in, words_of
from solo.language.tokens import Tag, Token

# How much a word counts, by where it stands.
EARLIER, BACKGROUND, SETTING, ASIDE, OWN_AFFAIRS, COURTESY = 0.9, 0.8, 0.8, 0.55, 0.6, 0.4
_SETTINGS = frozenset({"in", "on", "at", "by", "off", "than", "from", "into", "besides"})
_CONDITIONS = frozenset({"if", "when", "because", "before", "after", "while", "since", "until"})
_POINTERS = frozenset({"he", "she", "him", "his", "her", "it", "that", "they", "them", "those"})
_PROMPTS = frozenset(
    {
        "tell",
        "explain",
        "describe",
        "account",
        "brief",
        "list",
        "any",
        "anything",
        "anyone",
        "anybody",
    }
)
_BRIEFING = ("walk", "talk", "fill", "remind")
_INDIRECT = ("whether", "if", "who", "what", "where", "why", "how")
_EXCEPTING = (["apart", "from"], ["other", "than"], ["aside", "from"])
_STATING = frozenset({"i", "we", "is", "are", "was", "were"})
_OPENERS = frozenset({"and", "but", "so", "then", "now", "well", "okay", "ok", "first"})


class Inquiry(NamedTuple):
    tokens: list[Token]
    heard: Heard
    words: Words
    question: Words | None  # the sentence that wants an answer, if there are others too


class Part(NamedTuple):
    """One of several questions: its topic, or else the roots that no topic has."""

    topic: str
    unknown: tuple[str, ...] = ()


def inquiry(text: str, person: str, scene: Scene) -> Inquiry:
    """The speech as this person hears it: a typo is mended to a topic of theirs."""
    return _inquiry(text, person if _has_typos(text, scene) else "", scene)


@lru_cache(maxsize=32)
def _has_typos(text: str, scene: Scene) -> bool:
    words = {token.word for token in overhear(text, scene)[0] if token.tag == Tag.WORD}
    return not all(lexicon().is_english(word) or word in scene.words for word in words)


@lru_cache(maxsize=32)
def _inquiry(text: str, person: str, scene: Scene) -> Inquiry:
    if person:
        tokens = mended(text, {each.id: each.say for each in scene.scope.topics.get(person, ())})
        heard = hear(tokens, scene)
    else:
        tokens, heard = overhear(text, scene)
    sentences = sentences_of(tokens)[-MOST_SENTENCES:]
    stress = _stress(sentences)
    stress = {token: stress[token] for token in _uncalled(list(chain(*sentences)), scene)}
    for gist, part in zip(heard.gists, heard.parts, strict=True):
        # In "any advice about the ghost?" the advice is only the way of asking.
        leads_in = gist is Gist.ADVICE and bool(words_of(heard.rest).content)
        if leads_in or (gist in COURTESIES and heard.gist is not gist):
            stress |= {
                t: ASIDE if leads_in else COURTESY
                for t in part
                if t in stress and t not in heard.rest
            }
    said = _without_frames(_without_source([token for token in tokens if token in stress], scene))
    said = _without_exceptions(said)
    if said[2:] and calls(said[0], scene) and said[1].word in lexicon().sets["asks"] - {"is"}:
        said = said[1:]  # "Rosa where were you" is not about Rosa
    asked = [sentence for sentence in sentences[1:] if _is_question(sentence)]
    last = [
        token
        for token in said
        if asked and asked[-1][0].start <= token.start <= asked[-1][-1].start
    ]
    words = words_of(said, stress)._replace(stated=_only_states(tokens))
    return Inquiry(tokens, heard, words, words_of(last, stress) if last else None)


def _only_states(tokens: list[Token]) -> bool:
    """The bare "the mill" of "ask about the mill" is a question too."""
    said = {token.word for token in tokens}
    whole = bool(tokens) and (tokens[-1].tag == Tag.STOP or not said.isdisjoint(_STATING))
    return whole and not is_question(tokens)


def _without_source(tokens: list[Token], scene: Scene) -> list[Token]:
    """Drop the witness from "Mara says you were out", which is not about Mara."""
    said = [token.word for token in tokens]
    cast = {word for who in scene.scope.cast for name in names(who) for word in name}
    for at in range(1, len(said) - 3):
        start = at
        while start and tokens[start - 1].base in cast and not tokens[start - 1].owner:
            start -= 1
        opening = said[max(0, start - 2) : start]
        asked = not lexicon().sets["asks"].isdisjoint(opening)
        if start < at and not asked:
            if opening == ["according", "to"]:
                if tokens[at].base not in cast:
                    return tokens[: start - 2] + tokens[at:]
            elif (report := parlance().testimony.match(said, at)) and said[report[1] + 1 :]:
                return tokens[:start] + tokens[report[1] :]
    return tokens


def _without_exceptions(tokens: list[Token]) -> list[Token]:
    """The one person that "who else is there, besides Mara?" is not about is Mara."""
    said = [token.word for token in tokens]
    for at in range(3, len(said)) if "who" in said or "else" in said else ():
        if said[at] in ("besides", "except") or said[at : at + 2] in _EXCEPTING:
            return tokens[:at]
    return tokens


def _without_frames(tokens: list[Token]) -> list[Token]:
    """Drop the "do you think" of "who do you think did it?", unless that is all it asks."""
    said, kept, at = [token.word for token in tokens], [], 0
    while at < len(said):
        frame = parlance().frames.match(said, at)
        if frame and said[frame[1] :]:
            at = frame[1]
        else:
            kept.append(tokens[at])
            at += 1
    return kept


def match_for(text: str, person: str, scene: Scene) -> Match | None:
    """The person's topic that these words are about."""
    subjects, asked = scene.scope.topics.get(person, ()), inquiry(text, person, scene)
    if len(asked.tokens) < 12 and (topic := named_in_full(words_in(text), subjects)):
        return Match(3 * PLAIN, topic)
    rest = asked.heard.rest
    # Someone else's alibi is a question about that someone.
    personal = rest[1:] and rest[-2].owner and rest[-1].base in lexicon().sets["personal"]
    owner = best_topic(words_of(rest[-2:-1]), subjects, scene.scope.cast) if personal else None
    found = owner or _before_when(asked.tokens, subjects, scene)
    found = found or best_topic(asked.words, subjects, scene.scope.cast)
    # A long preamble must not drown a short question.
    own = best_topic(asked.question, subjects, scene.scope.cast) if asked.question else None
    if own and asked.question:
        # The "that" of "that revolver" leans on nothing said before.
        last = sentences_of(asked.tokens)[-1]
        nouns = lexicon().classes
        own_noun = {a for a, b in pairwise(last) if a.word in ("that", "those") and b.base in nouns}
        pointing = any(token.word in _POINTERS and token not in own_noun for token in last)
        settled = own.score >= PLAIN and not (own.left[1:] or pointing)
        return own if settled or not (found and found.score >= PLAIN) else found
    return found


def _before_when(tokens: list[Token], subjects: Sequence[Subject], scene: Scene) -> Match | None:
    """In "where were you when Mara died?", Mara only gives the time."""
    last = _uncalled(sentences_of(tokens)[-1], scene) if tokens else []
    at = next((at for at, token in enumerate(last) if token.word in ("when", "while")), 0)
    main = words_of([token for token in last[:at] if token.word not in _OPENERS])
    found = best_topic(main, subjects, scene.scope.cast) if at > 2 and not main.content else None
    return found if found and found.score >= PLAIN and "you" in main.run else None


def questions_in(text: str, person: str, scene: Scene) -> list[Part]:
    """What each of several questions asks, or each half of "Mara and the mill"."""
    tokens, scope = inquiry(text, person, scene).tokens, scene.scope
    sentences = sentences_of(tokens)[-MOST_SENTENCES:]
    asking = [each for each in sentences if _is_question(each) or each[0].word == "and"]
    pieces = [piece for each in asking for piece in halves(each)]
    pieces = [each for each in pieces[:-1] if _asks_anew(each, person, scene)] + pieces[-1:]
    joints = [at for at, token in enumerate(tokens) if token.word in ("and", "or")]
    least = ENOUGH
    if not pieces[1:] and joints and not sentences[1:] and not _only_states(tokens):
        pieces, least = _listed(tokens, joints[-1]), PLAIN
    subjects, parts = scope.topics[person], list[Part]()
    for piece in pieces if pieces[1:] else ():
        words = words_of(_without_frames(_uncalled(piece, scene)))
        if parts and words.asks == "where" and set(words.content) <= {"find"}:
            parts.append(parts[-1])  # "Who is Mara, and where would I find her?"
            continue
        found = best_topic(words, subjects, scope.cast)
        if found and found.score >= least and (least == ENOUGH or not found.left[1:]):
            parts.append(Part(found.topic))
        elif not found and least == ENOUGH and piece[3:] and not _only_presses(piece):
            parts.append(Part("", tuple(words.forms)))
    return parts


def _only_presses(piece: list[Token]) -> bool:
    """As "and did they come?" and "anything odd?" do, whose answer is the other question's."""
    said = [token.word for token in piece]
    coaxes = said[1:3] == ["you", "be"]
    closed = said[0] not in lexicon().sets["wonders"] and said[1] in ("he", "she", "it", "they")
    return coaxes or closed or (said[0] == "anything" and "about" not in said)


def _asks_anew(piece: list[Token], person: str, scene: Scene) -> bool:
    """As a clipped "going somewhere?" does. "Home all night?" only says an answer back."""
    if any(token.word in lexicon().sets["asks"] for token in piece):
        return True
    subjects, said = scene.scope.topics[person], _uncalled(piece, scene)
    heard = {word for each in subjects if each.told for word in words_in(each.answer).run}
    words = words_of(said)
    if not said[1:] or heard.issuperset(words.run):
        return False
    found = best_topic(words, subjects, scene.scope.cast)
    fresh = [each.id for each in subjects if not each.told]
    return bool(found and found.topic in fresh and found.score >= PLAIN and not found.left)


def _listed(tokens: list[Token], last: int) -> list[list[Token]]:
    """The items of "about Mara, the mill and the key", given where its last "and" is."""
    said = [token.word for token in tokens[:last]]
    bare = lexicon().sets["asks"].isdisjoint(said)
    start = said.index("about") if "about" in said else 0 if bare else last
    joints = [at for at in range(start, last) if tokens[at].word in (",", "and")]
    return [tokens[one + 1 : two] for one, two in pairwise([-1, *joints, last, len(tokens)])]


def halves(sentence: list[Token]) -> list[list[Token]]:
    """Cut "where is it, and who has it?" before each further question."""
    asks = lexicon().sets["asks"] | {"tell"}
    wonders = lexicon().sets["wonders"] - {"if", "whether", "which"} | {"when"}
    for at, (joint, word) in enumerate(pairwise(sentence)):
        inverted = joint.word == "," and [t.word for t in sentence[at + 2 : at + 3]] == ["you"]
        joined = joint.word == "and" or (inverted and at > 3 and sentence[0].word in ("i", "give"))
        joined = joined or (joint.word == "," and {sentence[0].word, word.word} <= wonders)
        joined = joined or (joint.word == "or" and word.word in wonders)
        if at > 1 and joined and word.word in asks and sentence[at + 3 :]:
            return [sentence[:at], *halves(sentence[at + 1 :])]
    return [sentence]


def _uncalled(speech: list[Token], scene: Scene) -> list[Token]:
    """The words, less the listener's name and whatever is set aside."""
    parts = parts_of(speech)
    names = [part[1:] if part[1:] and part[0].word == "the" else part for part in parts[:1]]
    hails = [all(calls(token, scene) for token in name) for name in (*names, *parts[1:])]
    kept = [part for part, hail in zip(parts, hails, strict=True) if not (hail and parts[1:])]
    kept = [part for part in kept[:-1] if not sets_aside(part)] + kept[-1:]
    return list(chain(*kept))


def sentences_of(tokens: list[Token]) -> list[list[Token]]:
    """Each with its stop."""
    sentences: list[list[Token]] = [[]]
    for token in tokens:
        sentences[-1].append(token)
        if token.tag == Tag.STOP:
            sentences.append([])
    return [sentence for sentence in sentences if sentence]


def is_question(speech: list[Token]) -> bool:
    return any(map(_is_question, sentences_of(speech)))


def is_a_regret(words: Sequence[Token]) -> bool:
    """The "didn't" of "sorry, didn't mean it" asks nothing."""
    said = [token.word for token in words[:3]]
    return said[:2] == ["did", "not"] and bool(said[2:]) and said[2] in lexicon().verbs


def _is_question(sentence: list[Token]) -> bool:
    parts = [part for part in parts_of(sentence) if not is_a_regret(part)]
    openings = [next((t.word for t in part if t.word not in _OPENERS), "") for part in parts]
    asks = lexicon().sets["asks"] - ({"do"} if "not" in [t.word for t in sentence[:2]] else set())
    clipped = sentence[1:] and openings[:1] in (["got"], ["know"], ["seen"], ["heard"])
    bids = [[token.word for token in part[:2]] for part in parts]
    briefing = any(verb in _BRIEFING and whom == ["me"] for verb, *whom in bids)
    # "I hate to ask whether" asks all the same.
    hedged = any(a.word == "ask" and b.word in _INDIRECT for a, b in pairwise(sentence))
    return (
        bool(clipped or briefing or (hedged and sentence[0].word == "i"))
        or sentence[-1].word == "?"
        or any(word in asks or word in _PROMPTS for word in openings)
    )


def _stress(sentences: list[list[Token]]) -> dict[Token, float]:
    questions = [sentence for sentence in sentences if _is_question(sentence)]
    stated = _only_states(list(chain(*sentences)))
    main = (questions or sentences or [[]])[-1]
    points_back = any(token.word in _POINTERS for token in main)
    stress: dict[Token, float] = {}
    for sentence in sentences:
        if sentence is main or (points_back and sentence[0].start < main[0].start):
            level = 1.0
        else:
            level = BACKGROUND if questions and sentence not in questions else EARLIER
        if sentence not in questions and _is_own_affair(sentence):
            level *= OWN_AFFAIRS
        for part in parts_of(sentence):
            aside = setting = False
            # "Not the doctor" and "I don't box" say what the speech is not about.
            denies = "not" in [t.word for t in part[:3]] and part[0].word in ("not", "i")
            denies = denies and len(part) < sum(map(len, sentences)) - 3
            for at, token in enumerate(part):
                asking = at < 2 and (token.word == "when" or len(part) >= len(sentence) - 1)
                aside |= token.word in _CONDITIONS and not (asking or _supposes(part, at))
                standing = COURTESY if denies else ASIDE if aside else SETTING if setting else 1
                # To say "this is Mara's hat" is not to ask after Mara.
                standing = min(standing, COURTESY) if token.owner and stated else standing
                stress[token] = level * standing
                setting |= token.word in _SETTINGS
    return stress


def _supposes(part: list[Token], at: int) -> bool:
    """In "what happens if I am caught?" the condition is the whole question."""
    return at < 5 and not words_of(part[:at]).content and at > 0


def _is_own_affair(sentence: list[Token]) -> bool:
    """Tells "my feet are killing me" from "I hear there was a killing"."""
    said = [token.word for token in sentence]
    return said[0] in ("i", "my") and parlance().reports.isdisjoint(said[1:4])
