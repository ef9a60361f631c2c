"""Reaching an author's `say` phrase by what it means."""

import re
from collections import Counter
from collections.abc import Callable
from functools import cache, lru_cache
from weakref import WeakKeyDictionary

from solo.engine.reading import Action, Gist, Kind, Sense
from solo.language.act import ATTACKS, SPEECH, Act
from solo.language.deeds.coverage import PLACELESS, Said, fit, mentions
from solo.language.deeds.hearsay import is_stray, only_muses
from solo.language.deeds.jobs import kindred, same_job
from solo.language.deeds.likeness import BROAD, likeness
from solo.language.deeds.lookalikes import is_misread, lacks_the_code, only_resembles
from solo.language.deeds.shortfalls import stops_short
from solo.language.grammar.mood import Mood
from solo.language.grammar.phrases import main_part
from solo.language.grammar.results import less_manner
from solo.language.lexicon import lexicon
from solo.language.phrasebook import root
from solo.language.scene import Scene, names, ref
from solo.language.talk.gists import gist_of, hear
from solo.language.talk.topics import words_in
from solo.language.tokens import PUNCTUATION, Tag, Token, bases, lemma, tokenize
from solo.language.words import stem

_INTERCHANGEABLE = (
    Gist.INVITE,
    Gist.YES,
    Gist.NO,
    Gist.FAREWELL,
    Gist.THANKS,
    Gist.SORRY,
    Gist.COMFORT,
)
_ANSWERS = {
    **dict.fromkeys(("accept", "agree"), Gist.YES),
    **dict.fromkeys(("refuse", "decline"), Gist.NO),
}
_LONGEST_REMARK = 16
_PHRASE_GISTS: WeakKeyDictionary[Act, Gist | None] = WeakKeyDictionary()
_ACCEPTING = re.compile(
    r"\bi(?:['’](?:ll|d)| will| would| could) (?:gladly |just )?"
    r"(?:take you up on|take|have|try|accept|love|like|use|do with) (?!to )(?P<what>[^,.!?;]+)",
    re.IGNORECASE,
)
_AFTERTHOUGHTS = ("again", "first", "now", "too", "instead", "anyway", "then", "please", ".")
_VESSELS = ("cup", "mug", "glass", "jar", "bowl", "spoon", "ladle")


def verbatim(tokens: list[Token], scene: Scene) -> str | None:
    """The authored action whose phrase is exactly these words."""
    articles = lexicon().sets["articles"]
    said = tuple(t.base for t in tokens if t.tag not in PUNCTUATION and t.word not in articles)
    return scene.verbatim.get(said) if said else None


def reach(act: Act, scene: Scene, parse: Callable[[str], Act]) -> str | None:
    """The closest authored action. `parse` reads a phrase as if the player had typed it."""
    if act.sense is Sense.NEGATION or not scene.scope.phrases:
        return None
    settles = [token.word for token in act.clause.words[-2:]] == ["it", "is"]
    if settles and (key := verbatim(act.clause.words[:-2], scene)):
        return key
    if only_muses(act):
        return _asked_outright(act, scene, parse)
    if act.clause.lead.mood is Mood.ACT and (key := _spelt_out(act, scene)):
        return key
    if act.sense is Sense.CHATTER and (act.clause.lead.mood is not Mood.ACT or not act.verb):
        return None
    if act.action is Action.NONE and act.clause.core and act.clause.core[0].tag == Tag.DETERMINER:
        return _dialled(act, scene)  # "the key is in the cradle" has no verb to do anything with
    if act.action in SPEECH and (key := _in_part(act, scene, parse)):
        return key
    if key := _does_both(act, scene) or _dialled(act, scene):
        return key
    if act.verb == "say" and not act.clause.asked and (key := _promised(act, scene)):
        return key
    if act.action is Action.TALK and (key := _same_gist(act, scene, parse)):
        return key
    if _takes_it_on(act) and (key := _gists(scene, parse).get(Gist.YES)):
        return key
    said = mentions(act, scene)
    stems = said.stems.union(words_in(act.reading.topic).run)
    # An act on something in particular must share a word with a phrase, which spares parsing most.
    loose = act.sense in PLACELESS or not any(phrase.tangible for phrase in act.phrases)
    loose = loose and not (act.action is Action.STUDY and act.clause.lead.mood is Mood.REMARK)
    tool = scene.nouns.get(act.reading.tool) if act.reading.tool else None
    means = {root(name[-1]) for name in names(tool)} if tool else set()
    telling = stems - _small_stems()
    if act.action in SPEECH or any(phrase.tangible for phrase in act.phrases):
        telling -= _verb_stems(act)
    best, best_score = None, 0.0
    for key, texts in scene.scope.phrases.items():
        for text in texts:
            shares = not stems.isdisjoint(_stems(text))
            if not (shares or loose or _is_one_word(text)) or _is_about_other(text, telling, scene):
                continue
            wanted = parse(text)
            if wanted.sense is Sense.SHOUT and _names_another(act, wanted):
                continue
            needed = _needed_stems(wanted)
            handed = means and wanted.action is Action.GIVE and not needed
            if handed and means.isdisjoint(_all_stems(texts)):
                continue  # "hand them over" is said of the papers, and of nothing else
            if needed and stems.isdisjoint(needed) and not (shares and wanted.action not in SPEECH):
                continue
            if likeness(act, wanted, same_way=True) and not only_resembles(act, wanted, scene):
                score = fit(act, said, wanted, scene)
                # Of two ways to force a safe, the one that speaks of the hero's crowbar is meant.
                score += 0.5 * bool(score and means and means & _all_stems(texts))
                # An action is chiefly what its first phrase says.
                score += 0.3 * bool(score and parse(texts[0]).sense is act.sense)
                if score <= best_score or is_stray(act, wanted, scene):
                    continue
                if not is_misread(act, wanted, map(parse, texts)):
                    best, best_score = key, score
    return best or _understood(act, scene, parse) or _guessed(act, said, scene, parse)


def _is_about_other(text: str, stems: set[str], scene: Scene) -> bool:
    """Whether a phrase names something, and has no word of the line. Parsing it would be waste."""
    if not stems.isdisjoint(_stems(text)):
        return False
    return " the " in text or any(word in scene.by_word for word in bases(text)[1:])


def _verb_stems(act: Act) -> set[str]:
    """The words that the line has only through its verb."""
    others = (token.base for token in act.tokens if lemma(token) != act.verb)
    named = (ref.id for ref in act.reading.targets)
    return set(kindred(act.verb)).difference(*map(kindred, (*others, *named)))


@cache
def _small_stems() -> frozenset[str]:
    return frozenset(map(root, lexicon().tags))


def _spelt_out(act: Act, scene: Scene) -> str | None:
    """The phrase itself, less a trailing "again" or "while I can", or after a first "and"."""
    core = act.clause.core
    if (key := verbatim(core, scene)) or (act.action in SPEECH and act.sense is not Sense.SHOUT):
        return key
    main = less_manner(main_part(core))
    main = main[: next((at for at, t in enumerate(main) if t.tag == Tag.COMMA), len(main))]
    while main[1:] and main[-1].word in _AFTERTHOUGHTS:
        main = main[:-1]
    if any(token.word in ("if", "unless", "not") for token in core[len(main) :]):
        return None
    joint = next((at + 1 for at, token in enumerate(main) if token.word == "and"), 0)
    # An author's own verb, such as "butter", is not known to start a clause.
    unsplit = main[joint:] if joint and main[joint:] and main[joint].tag == Tag.WORD else []
    return (verbatim(main, scene) if main[1:] else None) or verbatim(unsplit, scene)


def _asked_outright(act: Act, scene: Scene, parse: Callable[[str], Act]) -> str | None:
    """Musing reaches only a phrase that muses too: "what would happen if I pulled the lever"."""
    said = mentions(act, scene)
    for key, texts in scene.scope.phrases.items():
        for wanted in map(parse, filter(_is_a_question, texts)):
            things = {root(t.base) for t in wanted.tokens if t.base in scene.by_word}
            if things and things <= said.stems:
                return key
    return None


def _is_a_question(text: str) -> bool:
    return text.lower().startswith(("what would", "what if", "what happens", "should i"))


def _takes_it_on(act: Act) -> bool:
    """With nothing that "it" could be, "I'll take it" is a yes."""
    said = [token.word for token in act.clause.words]
    return said[-3:] == ["will", "take", "it"] and not act.reading.targets


def _names_another(act: Act, wanted: Act) -> bool:
    """Words to one person by name are no call to somebody else."""
    target = act.reading.target
    spoken_to = act.sense is Sense.TELL and target is not None and target.kind is Kind.PERSON
    return spoken_to and target != wanted.reading.target


@lru_cache(maxsize=4096)
def _is_one_word(text: str) -> bool:
    return len(bases(text)) < 2


@lru_cache(maxsize=4096)
def _needed_stems(wanted: Act) -> frozenset[str]:
    """The words of a phrase's speech or objects, of which the line must have at least one."""
    if wanted.action in SPEECH:
        return frozenset(map(root, words_in(wanted.reading.topic).content))
    things = [phrase for phrase in wanted.phrases if phrase.tangible]
    return frozenset(root(token.base) for phrase in things for token in phrase.content)


def _in_part(act: Act, scene: Scene, parse: Callable[[str], Act]) -> str | None:
    """What follows "but" counts most in a speech, and then any clause that is a whole phrase."""
    _, but, rest = act.reading.topic.lower().partition(" but ")
    if but and " but " not in rest and (key := reach(parse(rest), scene, parse)):
        return key
    parts = re.split(r"[,.!?;]", act.reading.topic)
    said = [words for words in map(bases, parts if parts[1:] else ()) if words[2:]]
    for at, words in enumerate(said):
        if key := scene.verbatim.get(words):
            # "I am not here for the pin" only clears the ground for what follows it.
            rest = ". ".join(" ".join(more) for more in said[at + 1 :]) * ("not" in words)
            return (reach(parse(f'say "{rest}"'), scene, parse) if rest else None) or key
    return None


def _understood(act: Act, scene: Scene, parse: Callable[[str], Act]) -> str | None:
    """With no object, "I force it" or "I drink" means the one thing here that is for that."""
    reading = act.reading
    named = any((reading.targets, reading.tool, reading.missing_target, reading.missing_tool))
    # A cup says no more of what is drunk than "it" does.
    sips = act.sense is Sense.CONSUME and all(p.head.base in _VESSELS for p in act.phrases)
    named = named and not (sips and act.phrases and not scene.classes(reading.target) & {"carried"})
    picking = act.sense is Sense.PICK_LOCK
    named = named and not (picking and not (reading.targets or reading.missing_target))
    if named or not (picking or act.action in (Action.USE, Action.EXERT)) or act.sense in BROAD:
        return None
    if act.clause.lead.mood is not Mood.ACT or not (
        sips or picking or all(not p.tangible for p in act.phrases)
    ):
        return None
    votes = Counter(
        key
        for key, texts in scene.scope.phrases.items()
        for wanted in map(parse, texts)
        if wanted.sense is act.sense and not wanted.reading.tool
        if not (lacks_the_code(act, wanted) or stops_short(act, wanted))
        if act.sense is Sense.FORCE or picking or same_job(act, wanted) or (sips and act.phrases)
    )
    (key, most), (_, next_most), *_ = *votes.most_common(2), (None, 0), (None, 0)
    return key if most > 2 * next_most and not scene.scope.fighting else None


def _guessed(act: Act, said: Said, scene: Scene, parse: Callable[[str], Act]) -> str | None:
    """An unknown verb on a thing that has just one scripted use may mean it, so the game asks."""
    things = {thing for thing in said.refs if thing.kind is Kind.THING}
    strange = act.sense in (Sense.UNKNOWN, Sense.USE) and act.entry is None
    direct = bool(act.phrases) and not act.phrases[0].prepositions
    if not (strange and things and direct and act.clause.lead.subject):
        return None
    keys = {
        key
        for key, texts in scene.scope.phrases.items()
        for wanted in map(parse, texts[:1])
        if wanted.action not in SPEECH and things & {*wanted.reading.targets, wanted.reading.tool}
    }
    act.doubted = act.doubted or len(keys) == 1
    return keys.pop() if len(keys) == 1 else None


def by_handhold(
    act: Act, hold: list[Token], scene: Scene, parse: Callable[[str], Act]
) -> str | None:
    """The phrase that "grab a willow branch and swing over" reaches: "swing from the willow"."""
    said = set().union(*(kindred(token.base) for token in hold))
    bodily = act.action is not Action.NONE and act.action not in SPEECH
    for key, texts in scene.scope.phrases.items() if bodily else ():
        for wanted in (parse(text) for text in texts if not said.isdisjoint(_stems(text))):
            things = {root(phrase.head.base) for phrase in wanted.phrases if phrase.content}
            blow = act.action in ATTACKS and wanted.action not in ATTACKS
            deed = wanted.clause.lead.mood is Mood.ACT
            if things and things <= said and deed and same_job(act, wanted) and not blow:
                return key
    return None


def _promised(act: Act, scene: Scene) -> str | None:
    """Saying "I'll go a round with him" is as good as doing it."""
    said = bases(act.reading.topic)
    starts = [at + 1 for at, word in enumerate(said) if word == "will" and said[at - 1] == "i"]
    if key := next(filter(None, (scene.verbatim.get(said[at:]) for at in starts)), None):
        return key
    accepted = _ACCEPTING.search(act.reading.topic)
    if accepted is None or not lexicon().sets["timing"].isdisjoint(t.word for t in act.tokens):
        return None
    # "I'll take you up on that tea" and "I'd love some tea" take what has been offered.
    named = set(bases(accepted["what"])[:3])
    offers = {
        w[-1]: key for w, key in scene.verbatim.items() if w[0] in ("accept", "order") and w[1:]
    }
    if named <= {"some", "one", "please", "cup", "drop"} and len(set(offers.values())) == 1:
        return offers.popitem()[1]
    return next((key for what, key in offers.items() if what in named), None)


def _same_gist(act: Act, scene: Scene, parse: Callable[[str], Act]) -> str | None:
    """Any way of agreeing reaches "I accept", and any farewell reaches "goodbye"."""
    if len(act.tokens) > _LONGEST_REMARK or not (gist := gist_of(act, scene)):
        return None
    comforts = Gist.COMFORT in hear(tokenize(act.reading.topic), scene).gists
    answered = _gists(scene, parse) if comforts or gist in _INTERCHANGEABLE else {}
    key = answered.get(gist) or (answered.get(Gist.COMFORT) if comforts else None)
    return (
        key if key and not _is_for_another(act, parse(scene.scope.phrases[key][0]), scene) else None
    )


def _is_for_another(act: Act, wanted: Act, scene: Scene) -> bool:
    """Comfort for a child does not "reassure the cockerel"."""
    theirs = wanted.reading.target
    named = [ref(noun) for token in act.tokens for noun in scene.by_word.get(token.base, ())]
    hearers = [who.id for who in (*act.reading.targets, *named) if who.kind is Kind.PERSON]
    if theirs is None or theirs in named:
        return False
    if theirs.kind is Kind.THING:
        return bool(scene.strangers())
    return theirs.kind is Kind.PERSON and bool(hearers) and theirs.id not in hearers


@lru_cache(maxsize=1)
def _gists(scene: Scene, parse: Callable[[str], Act]) -> dict[Gist, str]:
    """The most local action for each remark that comes to the same in any words."""
    found: dict[Gist, str] = {}
    for key, texts in scene.scope.phrases.items():
        for wanted in map(parse, filter(_may_be_said, texts)):
            if wanted not in _PHRASE_GISTS:
                _PHRASE_GISTS[wanted] = _ANSWERS.get(wanted.verb) or gist_of(wanted, scene)
            # "We have to leave" is no goodbye.
            together = any(token.word in ("we", "us") for token in wanted.tokens)
            gist = _PHRASE_GISTS[wanted]
            if gist and gist in _INTERCHANGEABLE and not (together and gist is Gist.FAREWELL):
                found.setdefault(gist, key)
    return found


@lru_cache(maxsize=4096)
def _may_be_said(text: str) -> bool:
    """A phrase of the form "pull the lever" is a remark only if its verb can be one."""
    verb, _, rest = text.lower().partition(" ")
    entries = lexicon().verbs.get(verb)
    if not entries or verb in _ANSWERS or "the" not in rest.split():
        return True
    return any(entry.action is Action.TALK and not entry.pattern for entry in entries)


@lru_cache(maxsize=4096)
def _stems(text: str) -> frozenset[str]:
    return frozenset(map(root, bases(text)))


def _all_stems(texts: tuple[str, ...]) -> frozenset[str]:
    return frozenset().union(*map(_stems, texts))


def _does_both(act: Act, scene: Scene) -> str | None:
    """A phrase of two verbs is reached by all its words: "I kneel down and pray"."""
    for words, key in scene.twofold if act.clause.lead.mood is Mood.ACT else ():
        if words <= {stem(token.base) for token in act.tokens}:
            return key
    return None


def _dialled(act: Act, scene: Scene) -> str | None:
    """A code is entered by any handling that names its number."""
    codes = [t.word for t in act.clause.core if t.word.isdecimal() and len(t.word) > 2]
    if not codes or act.action not in (Action.USE, Action.NONE, Action.DROP, Action.SNEAK):
        return None
    if act.clause.lead.mood is not Mood.ACT:
        return None
    return next((key for words, key in scene.verbatim.items() if words[-1:] == (codes[-1],)), None)
