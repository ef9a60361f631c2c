"""Reaching an author's `say` phrase by what it means."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from solo.engine.reading import Action, Gist, Kind, Ref, Sense
from solo.language.act import ATTACKS, SPEECH, Act
from solo.language.gists import gist_of, hear
from solo.language.jobs import jobs_of, kindred, same_job
from solo.language.lexicon import lexicon
from solo.language.lookalikes import ANY_KIND, ATHLETIC, MOTION, is_misread, only_resembles
from solo.language.mood import Mood
from solo.language.nouns import resolve
from solo.language.phrasebook import root
from solo.language.phrases import Phrase
from solo.language.scene import BEINGS, Scene, names
from solo.language.tokens import PUNCTUATION, Tag, Token, bases, tokenize
from solo.language.topics import words_in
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
    Gist.YES: ("accept", "agree"),
    Gist.NO: ("refuse", "decline"),
    Gist.COMFORT: ("reassure", "comfort", "console"),
}
# Senses too broad to say that two verbs mean the same.
_BROAD = (Sense.GESTURE, Sense.USE, Sense.TOUCH, Sense.UNKNOWN, Sense.CHATTER)
_CONTRARY = [
    {Sense.BURN, Sense.DOUSE},
    {Sense.OPEN, Sense.CLOSE},
    {Sense.EQUIP, Sense.STOW},
    {Sense.TAKE, Sense.PICK_LOCK},
]
_VESSELS = ("cup", "mug", "glass", "jar", "bowl", "spoon", "ladle")
_WORKINGS = (Sense.PULL, Sense.PUSH, Sense.TURN, Sense.OPEN, Sense.UNLOCK, Sense.TIE, Sense.CONSUME)
_UPKEEP = ("jog", "wash", "mend", "write", "caress", "lift", "sabotage", "stop")
_SAME_JOB = 2.25  # a likeness between that of near senses and that of the same verb
# Acts that lose nothing when the player adds where they do them.
_PLACELESS = (
    *_BROAD,
    *ATHLETIC,
    Sense.LISTEN,
    Sense.SMELL,
    Sense.SHOUT,
    Sense.HIDE,
    Sense.DIG,
    Sense.KNOCK,
    Sense.REST,
    Sense.SLEEP,
    Sense.WAIT,
)


class _Said(NamedTuple):
    """Everything that an act mentions."""

    refs: set[Ref]
    stems: set[str]  # of its own words, and of every name of what it mentions
    typed: set[str]  # of its own words alone
    particles: set[str]


def verbatim(tokens: list[Token], scene: Scene) -> str | None:
    """The authored action whose phrase is exactly these words."""
    articles = lexicon().sets["articles"]
    said = tuple(t.base for t in tokens if t.tag not in PUNCTUATION and t.word not in articles)
    return scene.verbatim.get(said) if said else None


def reach(act: Act, scene: Scene, parse: Callable[[str], Act]) -> str | None:
    """The closest authored action. `parse` reads a phrase as if the player had typed it."""
    if act.sense is Sense.NEGATION or not scene.scope.phrases:
        return None
    if act.clause.lead.mood is Mood.ACT and (key := verbatim(act.clause.core, scene)):
        return key
    if act.sense is Sense.CHATTER and (act.clause.lead.mood is not Mood.ACT or not act.verb):
        return None
    if key := _does_both(act, scene) or _dialled(act, scene):
        return key
    if act.verb == "say" and not act.clause.asked and (key := _promised(act, scene)):
        return key
    if (gist := gist_of(act, scene)) and (key := _same_gist(gist, scene, parse)):
        return key
    comforts = gist and Gist.COMFORT in hear(tokenize(act.reading.topic), scene).gists
    if comforts and (key := _same_gist(Gist.COMFORT, scene, parse)):
        return key
    # An act on something in particular must share a word with a phrase, which spares parsing most.
    loose = act.sense in _PLACELESS or not any(phrase.tangible for phrase in act.phrases)
    said = None if loose else _mentions(act, scene)
    best, best_score = None, 0.0
    for key, texts in scene.scope.phrases.items():
        for text in texts:
            if said and not loose and said.stems.isdisjoint(_stems(text)) and bases(text)[1:]:
                continue
            wanted = parse(text)
            if _likeness(act, wanted, same_way=True) and not only_resembles(act, wanted, scene):
                said = said or _mentions(act, scene)
                score = _fit(act, said, wanted, scene)
                if score > best_score and not is_misread(act, wanted, map(parse, texts)):
                    best, best_score = key, score
    return best or _understood(act, scene, parse)


def _understood(act: Act, scene: Scene, parse: Callable[[str], Act]) -> str | None:
    """With no object, "I force it" or "I drink" means the one thing here that is for that."""
    reading = act.reading
    named = reading.targets or reading.tool or reading.missing_target or reading.missing_tool
    # A cup says no more of what is drunk than "it" does.
    sips = act.sense is Sense.CONSUME and all(p.head.base in _VESSELS for p in act.phrases)
    named = named and not (sips and act.phrases and not scene.classes(reading.target) & {"carried"})
    if named or act.action not in (Action.USE, Action.EXERT) or act.sense in _BROAD:
        return None
    if act.clause.lead.mood is not Mood.ACT or not (
        sips or all(not p.tangible for p in act.phrases)
    ):
        return None
    votes = Counter(
        key
        for key, texts in scene.scope.phrases.items()
        for wanted in map(parse, texts)
        if wanted.sense is act.sense and not wanted.reading.tool
        if act.sense is Sense.FORCE or same_job(act, wanted) or (sips and act.phrases)
    )
    (key, most), (_, next_most), *_ = *votes.most_common(2), (None, 0), (None, 0)
    return key if most > 2 * next_most and not scene.scope.fighting else None


def by_handhold(
    act: Act, hold: list[Token], scene: Scene, parse: Callable[[str], Act]
) -> str | None:
    """The phrase that "grab a willow branch and swing over" reaches: "swing from the willow"."""
    said = set().union(*(kindred(token.base) for token in hold))
    for key, texts in scene.scope.phrases.items() if act.action is not Action.NONE else ():
        for wanted in map(parse, texts):
            things = {root(phrase.head.base) for phrase in wanted.phrases if phrase.content}
            if things and things <= said and same_job(act, wanted):
                return key
    return None


def _promised(act: Act, scene: Scene) -> str | None:
    """Saying "I'll go a round with him" is as good as doing it."""
    said = bases(act.reading.topic)
    starts = [at + 1 for at, word in enumerate(said) if word == "will" and said[at - 1] == "i"]
    return next(filter(None, (scene.verbatim.get(said[at:]) for at in starts)), None)


def _same_gist(gist: Gist, scene: Scene, parse: Callable[[str], Act]) -> str | None:
    """Any way of agreeing reaches "I accept", and any farewell reaches "goodbye"."""
    verbs = _ANSWERS.get(gist, ())
    for key, texts in scene.scope.phrases.items() if gist in _INTERCHANGEABLE else ():
        for wanted in map(parse, texts):
            if wanted.verb in verbs or gist_of(wanted, scene) is gist:
                return key
    return None


def _says_the_same(act: Act, said: _Said, wanted: Act) -> float:
    """How much of a phrase's speech the act has: 0 unless it has all that matters."""
    theirs, mine = words_in(wanted.reading.topic), words_in(act.reading.topic)
    if ("not" in theirs.run) != ("not" in mine.run) and wanted.verb in lexicon().sets["says"]:
        return 0
    if not theirs.content:
        return set(theirs.run) <= set(mine.run) and len(mine.run) <= len(theirs.run) + 2
    if not theirs.content[1:] and len(mine.run) > 5 and wanted.verb not in ("ask", "tell"):
        # One word counts in a long speech only as it stands: "dealt with" is no "deal".
        spelt = {token.word for token in wanted.tokens} & {token.word for token in act.tokens}
        if root(theirs.content[0]) not in map(root, spelt):
            return 0
    # A question is about a thing by any of its names, but a statement is its own words.
    about = wanted.sense is Sense.ASK or any(t.word == "about" for t in wanted.clause.core)
    stems = (said.stems if about else said.typed).union(mine.run)
    heard = [root(word) in stems for word in theirs.content]
    if wanted.verb in lexicon().sets["says"]:
        # A password needs every word, where a line of talk may lose one in three.
        exact = wanted.clause.core[0].word == wanted.verb
        enough = all(heard) or (not exact and sum(heard) * 3 >= len(heard) * 2)
        # One word in common does not make "how much money?" of "I want more money".
        shared = len(set(theirs.run) & set(mine.run))
        enough = enough and (exact or sum(heard) > 1 or shared * 3 >= len(set(theirs.run)) * 2)
    else:
        enough = (about and heard[-1]) or sum(heard) * 2 > len(heard)
    return sum(heard) * enough


@lru_cache(maxsize=4096)
def _stems(text: str) -> frozenset[str]:
    return frozenset(map(root, bases(text)))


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


def _mentions(act: Act, scene: Scene) -> _Said:
    reading = act.reading
    refs = {*reading.targets, *([reading.tool] if reading.tool else ())}
    things = [phrase for phrase in act.phrases if phrase.content and not phrase.idiom]
    cast = (reading.targets, reading.tool, reading.missing_target, reading.missing_tool)
    for phrase in things if len(things) > sum(map(bool, cast)) and not act.other_targets else ():
        refs.update(resolve(phrase, ANY_KIND, scene).refs[:1])
    refs.update(act.other_targets)
    said = {token.base for token in act.clause.core}
    said.update(bases(reading.missing_target), bases(reading.missing_tool))
    typed = set().union(*map(kindred, said))
    for thing in refs:
        known = names(scene.nouns[thing]) if thing in scene.nouns else (bases(thing.id),)
        said.update(word for name in known for word in name)
    stems = set().union(*map(kindred, said))
    return _Said(refs, stems, typed, _particles(act))


def _particles(act: Act) -> set[str]:
    return {act.verb} | {token.word for token in act.clause.core if not token.quoted}


def _fit(act: Act, said: _Said, wanted: Act, scene: Scene) -> float:
    """How closely the act matches the author's phrase: 0 when it is a different act."""
    words = lexicon()
    theirs = _particles(wanted)
    for pair in words.opposites:
        if pair & theirs and pair & said.particles and not pair & theirs & said.particles:
            return 0
    relations = [
        {words.relations.get(word) for word in each} - {None} for each in (theirs, said.particles)
    ]
    shared = bool(relations[0] & relations[1])
    placed = relations[0] & {"under", "behind"}
    astray = (placed and act.sense is not Sense.SEARCH) or relations[1] & {"under", "behind"}
    if relations[0] and astray and not shared and act.action not in SPEECH:
        return 0
    likeness = _likeness(act, wanted, shared)
    things = _things(act, said, wanted, scene) if likeness else 0
    # "Put my shoulder into it" is nearer to "shoulder the door" than to "jimmy the door".
    spelt = 0.25 * (wanted.verb in said.particles)
    return likeness + things + shared + spelt if things else 0


def _likeness(act: Act, wanted: Act, same_way: bool) -> float:
    mine, theirs = act.reading, wanted.reading
    kinship = _kinship(act.verb, mine.action, mine.sense, wanted.verb, theirs.action, theirs.sense)
    by_job = _SAME_JOB if _does_its_job(act, wanted) else 0
    if act.sense is Sense.SEARCH and wanted.sense is Sense.OPEN and _looks_inside(act):
        kinship = 1.5
    if kinship is None and "fiddle" in jobs_of(act):
        kinship = 0
    if not (kinship is not None or by_job) or _is_another_act(act, wanted):
        return 0
    if kinship or by_job:
        return max(kinship or 0, by_job) + 0.25 * bool(by_job)
    words = lexicon()
    for general, other in ((act, wanted), (wanted, act)):
        is_general = general.sense is Sense.USE and general.verb in words.sets["general_verbs"]
        is_general = is_general or (general is act and "fiddle" in jobs_of(act))
        if is_general and other.phrases and (general is act or _is_a_use(act, wanted)):
            applied = any(each.reading.tool or each.reading.missing_tool for each in (act, wanted))
            worked = other.action in (Action.USE, Action.NONE) and other.sense is not Sense.GESTURE
            worked = worked or (other.sense is Sense.PICK_LOCK and "fiddle" in jobs_of(act))
            if worked or (applied and other.action not in (Action.TAKE, Action.STUDY)):
                return 1
    moving = all(each.action in MOTION or each.sense in ATHLETIC for each in (act, wanted))
    if moving and same_way:
        return 1.5
    # A password needs no verb.
    spoken = wanted.verb in words.sets["says"] and act.sense is Sense.UNKNOWN
    return (
        1
        if spoken and bases(wanted.reading.topic) == tuple(t.base for t in act.clause.words)
        else 0
    )


@lru_cache(maxsize=8192)
def _kinship(
    verb: str, action: Action, sense: Sense, its_verb: str, its_action: Action, its_sense: Sense
) -> float | None:
    """How alike two acts are by their verbs: 0 if only their objects can tell, None if unlike."""
    same_verb = bool(verb) and root(verb) in kindred(its_verb)
    exact = 0.5 * (verb == its_verb)
    if {sense, its_sense} in _CONTRARY:
        return None
    if sense is its_sense and (same_verb or sense not in _BROAD):
        return 3 + same_verb + exact
    if same_verb and (sense in _BROAD or its_sense in _BROAD or action is its_action):
        return 2.5 + exact
    if (sense, its_sense) in lexicon().near_senses or sense is its_sense is Sense.TOUCH:
        return 2
    general = not lexicon().sets["general_verbs"].isdisjoint((verb, its_verb))
    moving = action in MOTION or sense in ATHLETIC
    return 0 if general or moving or sense is Sense.UNKNOWN else None


def _does_its_job(act: Act, wanted: Act) -> bool:
    """Whether another verb does the same. Looks, talk and blows only reach their like so."""
    if jobs_of(act).isdisjoint(jobs_of(wanted)) or act.clause.lead.mood is not Mood.ACT:
        return False
    if act.action in ATTACKS and act.reading.target and act.reading.target.kind is Kind.FOE:
        return wanted.action in ATTACKS
    return act.sense not in (Sense.EXAMINE, Sense.LOOK, Sense.ASK) or act.action is wanted.action


def _looks_inside(act: Act) -> bool:
    return "rummage" in jobs_of(act) or any(p.after("in", "inside") for p in act.phrases)


def _is_a_use(act: Act, wanted: Act) -> bool:
    """Whether the act is one way to "use" the thing: working it, or doing something with it."""
    reading, jobs = act.reading, jobs_of(act)
    if reading.tool and reading.tool in (wanted.reading.tool, wanted.reading.target):
        blow = act.action in ATTACKS and reading.target and reading.target.kind in BEINGS
        laid = act.sense in (Sense.PUT, Sense.TOUCH) and not wanted.phrases[1:]
        return wanted.names("weapon") if blow else not laid
    if act.sense is Sense.BURN:
        return act.names("light")
    if act.sense is Sense.READ:
        return any(token.base == "scroll" for token in act.clause.core)
    if act.sense in (Sense.USE, Sense.UNKNOWN):
        return jobs.isdisjoint(_UPKEEP) and not any(p.idiom for p in act.phrases)
    return act.sense in _WORKINGS


def _is_another_act(act: Act, wanted: Act) -> bool:
    """Near senses that still differ: asking is not telling, nor is a blow an arrest."""
    if {act.sense, wanted.sense} in _CONTRARY:
        return True
    if act.action is Action.DROP and jobs_of(act).isdisjoint(jobs_of(wanted)):
        # To let a thing fall is not to hang it, to put it back or to put it up.
        raised = any(token.word == "up" for token in wanted.clause.core)
        placed = wanted.sense is Sense.PUT or not jobs_of(wanted).isdisjoint({"fasten", "restore"})
        return raised or (placed and act.sense is Sense.DROP)
    if wanted.sense is Sense.SUBDUE and wanted.verb in lexicon().sets["arrests"]:
        return act.verb not in lexicon().sets["arrests"]
    told = {act.sense, wanted.sense} == {Sense.ASK, Sense.TELL}
    return told and bool(wanted.reading.topic) and wanted.verb not in lexicon().sets["says"]


def _things(act: Act, said: _Said, wanted: Act, scene: Scene) -> float:
    """How well the act covers the phrase's objects: 0 when one that matters is missing."""
    mine, theirs = act.reading, wanted.reading
    score = 1.0
    if wanted.sense is Sense.ACCUSE and (suspect := _suspect(wanted, scene)):
        return score + 1 if suspect & _suspect(act, scene) else 0
    if wanted.action in SPEECH:
        # What cannot talk has no topics, so any question comes to the same.
        dumb = theirs.target and theirs.target.kind not in BEINGS and theirs.target == mine.target
        chatting = Action.TALK in (wanted.action, act.action) and wanted.sense is not Sense.SHOUT
        if (
            mine.topic
            and not theirs.topic
            and chatting
            and not (dumb or _does_its_job(act, wanted))
        ):
            return 0
        heard = _says_the_same(act, said, wanted) if theirs.topic else 0
        if theirs.topic and (not heard or _is_only_a_mention(act, wanted)):
            return 0
        if theirs.targets or theirs.missing_target:
            named = set(theirs.targets) & set(mine.targets) or any(
                root(word) in said.stems for word in bases(theirs.missing_target)[-1:]
            )
            alone = len(scene.of_kind(*BEINGS)) == 1 and wanted.sense is not Sense.ACCUSE
            alone = alone and bool(act.verb and theirs.target and theirs.target.kind in BEINGS)
            if not named and (mine.targets or mine.missing_target or not (heard or alone)):
                return 0
            if not named and not alone and _is_anothers_floor(theirs.target, scene):
                return 0
            score += bool(named)
        return score + heard
    needed = [
        phrase for phrase in wanted.phrases if phrase.content and not _is_filler(phrase, wanted)
    ]
    if not needed:
        if theirs.targets or theirs.missing_target:
            same = (theirs.targets, theirs.missing_target) == (mine.targets, mine.missing_target)
            return score + 1 if same else 0
        elsewhere = mine.targets or mine.missing_target
        return 0 if elsewhere and wanted.sense not in _PLACELESS else score
    covered = [_covered(phrase, said, scene) for phrase in needed]
    for phrase, cover in zip(needed, covered, strict=True):
        implied = phrase.after("with", "using") and not (mine.tool or mine.missing_tool)
        sought = phrase.after("for") and not mine.topic
        place = phrase is not needed[0] and phrase.after("from", "off")
        if not cover and not ((implied or sought or place) and any(covered)):
            return 0
    # "pull the rope beside the lever" mentions the lever and does nothing to it.
    definite = mine.target and mine.target.kind is not Kind.SCENERY and not act.other_targets
    if definite and theirs.target and mine.target not in _refs(wanted, scene):
        # But in "scoop the water out of the punt" the job is done to the punt.
        return score if _does_its_job(act, wanted) and act.phrases[-1].after("out", "from") else 0
    return score + sum(covered) - 0.25 * covered.count(0)


def _is_only_a_mention(act: Act, wanted: Act) -> bool:
    """To speak of the well is not to "shout down the well"."""
    way = wanted.reading.topic.partition(" ")[0].lower()
    channel = way in ("down", "into", "up", "through")
    return channel and all(t.word not in ("down", "into", "up", "through") for t in act.tokens)


def _is_anothers_floor(hearer: Ref | None, scene: Scene) -> bool:
    """Whether words that name nobody would be taken by someone other than this hearer."""
    people = [noun.id for noun in scene.of_kind(Kind.PERSON) if "follower" not in noun.tags]
    if hearer is None or hearer.kind is Kind.FOE:
        return False
    return bool(people) and hearer.id not in people


def _suspect(act: Act, scene: Scene) -> set[str]:
    """The last words of the names of whoever is accused."""
    if act.reading.target in scene.nouns and not act.reading.missing_target:
        return {name[-1] for name in names(scene.nouns[act.reading.targets[0]])}
    people = [token.base for token in act.clause.core if "being" in token.classes]
    return set(bases(act.reading.missing_target)[-1:] or people[:1])


def _is_filler(phrase: Phrase, wanted: Act) -> bool:
    idiom = (phrase.idiom and phrase.is_a("abstract")) or (
        phrase.idiom and phrase.head.base not in lexicon().classes
    )
    here = phrase.is_a("here") and not phrase.has("a")
    return (idiom and wanted.sense not in _BROAD) or here


def _refs(wanted: Act, scene: Scene) -> set[Ref]:
    found = [resolve(phrase, ANY_KIND, scene) for phrase in wanted.phrases]
    refs = {thing for each in found for thing in (*each.refs, *each.rivals)}
    alike = {scene.nouns[thing].name for thing in refs if thing in scene.nouns}
    twins = {thing for thing, noun in scene.nouns.items() if noun.name in alike}
    return refs | twins | set(wanted.reading.targets)


def _covered(phrase: Phrase, said: _Said, scene: Scene) -> float:
    own = {root(token.base) for token in phrase.content}
    qualities = {root(word) for word in lexicon().sets["qualities"]}
    if own & qualities and said.stems & qualities and not own & qualities & said.stems:
        return 0
    head = phrase.head
    if head.tag == Tag.WORD and root(head.base) in said.stems:
        # The very word counts for more than another name of the same thing.
        return 1 + len(own & said.stems) / len(own) + 0.3 * (root(head.base) in said.typed)
    return 1 if set(resolve(phrase, ANY_KIND, scene).refs) & said.refs else 0
