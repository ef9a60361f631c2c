"""How much of an author's phrase a line has: its objects, its way and its speech."""

import re
from typing import NamedTuple

from solo.engine.reading import Action, Kind, Ref, Sense
from solo.language.act import SPEECH, Act
from solo.language.deeds.jobs import jobs_of, kindred
from solo.language.deeds.likeness import BROAD, does_its_job, likeness
from solo.language.deeds.lookalikes import ANY_KIND
from solo.language.deeds.shortfalls import ATHLETIC
from solo.language.grammar.nouns import resolve
from solo.language.grammar.phrases import Phrase, main_part
from solo.language.grammar.qualities import clash
from solo.language.lexicon import lexicon
from solo.language.phrasebook import root
from solo.language.scene import BEINGS, Scene, names, ref
from solo.language.talk.topics import words_in
from solo.language.tokens import Tag, bases

# Acts that lose nothing when the player adds where they do them.
PLACELESS = (
    *BROAD,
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
# A promise of something else is not the bare "I promise" that somebody is waiting for.
_ERRAND = re.compile(r"\bpromise to (?!keep|say|protect)", re.IGNORECASE)


class Said(NamedTuple):
    """Everything that an act mentions."""

    refs: set[Ref]
    stems: set[str]  # of its own words, and of every name of what it mentions
    typed: set[str]  # of its own words alone
    particles: set[str]
    words: set[str]  # its own and those of the names, unstemmed
    modifiers: dict[str, set[str]]  # of each of its nouns


def mentions(act: Act, scene: Scene) -> Said:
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
    modifiers = {p.head.base: {t.base for t in p.content if t is not p.head} for p in things}
    return Said(refs, stems, typed, _particles(act), said, modifiers)


def _particles(act: Act) -> set[str]:
    return {act.verb} | {token.word for token in act.clause.core if not token.quoted}


def fit(act: Act, said: Said, wanted: Act, scene: Scene) -> float:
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
    upon = wanted.sense is Sense.PUT and bool({"on", "onto"} & theirs)
    if (relations[0] or upon) and astray and not shared and act.action not in SPEECH:
        return 0
    alike = likeness(act, wanted, shared)
    things = _things(act, said, wanted, scene) if alike else 0
    # "Put my shoulder into it" is nearer to "shoulder the door" than to "jimmy the door".
    spelt = 0.25 * (wanted.verb in said.particles)
    counted = 3 * any(t.word == "times" for t in wanted.clause.core)
    return alike + things + shared + spelt + counted if things else 0


def _things(act: Act, said: Said, wanted: Act, scene: Scene) -> float:
    """How well the act covers the phrase's objects: 0 when one that matters is missing."""
    mine, theirs = act.reading, wanted.reading
    score = 1.0
    if wanted.sense is Sense.ACCUSE and (suspect := _suspect(wanted, scene)):
        return score + 1 if suspect & _suspect(act, scene) else 0
    if wanted.action in SPEECH:
        # What cannot talk has no topics, so any question comes to the same.
        dumb = theirs.target and theirs.target.kind not in BEINGS and theirs.target == mine.target
        calling = wanted.sense is Sense.SHOUT and (act.sense is Sense.SHOUT or not theirs.targets)
        chatting = Action.TALK in (wanted.action, act.action) and not calling
        if mine.topic and not theirs.topic and chatting and not (dumb or does_its_job(act, wanted)):
            return 0
        heard = _says_the_same(act, said, wanted, scene) if theirs.topic else 0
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
        # "Take what is in the hat" has no object of its own, and is still about the hat.
        clause = wanted.clause.core[len(main_part(wanted.clause.core)) :]
        if about := {root(t.base) for t in clause if t.base in scene.by_word and t.tag == Tag.WORD}:
            return score + 1 if about & said.stems else 0
        elsewhere = mine.targets or mine.missing_target
        tapped = mine.target and mine.target.kind is Kind.THING and act.sense is Sense.TOUCH
        if (
            tapped
            and wanted.sense is Sense.KNOCK
            and not act.names("portal")
            and len(wanted.tokens) < 3
        ):
            return 0  # a tap on a jar is no knock at the door
        return 0 if elsewhere and wanted.sense not in PLACELESS else score
    covered = [_covered(phrase, said, scene) for phrase in needed]
    for phrase, cover in zip(needed, covered, strict=True):
        implied = phrase.after("with", "using") and not (mine.tool or mine.missing_tool)
        sought = phrase.after("for") and not mine.topic
        place = phrase is not needed[0] and phrase.after("from", "off")
        implied = implied or _is_the_receiver(phrase, act, scene)
        if not cover and not ((implied or sought or place) and any(covered)):
            return 0
    # "pull the rope beside the lever" mentions the lever and does nothing to it.
    definite = mine.target and mine.target.kind is not Kind.SCENERY and not act.other_targets
    if definite and theirs.target and mine.target not in _refs(wanted, scene):
        # But in "scoop the water out of the punt" the job is done to the punt.
        emptied = any(phrase.after("out", "from") for phrase in act.phrases[-1:])
        alike = {"bail", "rummage", "gather"} & jobs_of(act) & jobs_of(wanted)
        return score if emptied and alike else 0
    return score + sum(covered) - 0.25 * covered.count(0)


def _is_the_receiver(phrase: Phrase, act: Act, scene: Scene) -> bool:
    """A thing held out to nobody by name is for whoever is there to take it."""
    if act.action is not Action.GIVE or act.reading.targets or act.reading.missing_target:
        return False
    whom = resolve(phrase, BEINGS, scene)
    return whom.is_a(*BEINGS) and not _is_anothers_floor(whom.refs[0], scene)


def _says_the_same(act: Act, said: Said, wanted: Act, scene: Scene) -> float:
    """How much of a phrase's speech the act has: 0 unless it has all that matters."""
    theirs, mine = words_in(wanted.reading.topic), words_in(act.reading.topic)
    if ("not" in theirs.run) != ("not" in mine.run) and wanted.verb in lexicon().sets["says"]:
        return 0
    if wanted.reading.topic.lower() == "i promise" and _ERRAND.search(act.reading.topic):
        return 0
    if not theirs.content:
        return set(theirs.run) <= set(mine.run) and len(mine.run) <= len(theirs.run) + 2
    if wanted.verb == "say" and wanted.clause.core[0].word != "say" and _only_hails(wanted, scene):
        # To call a man by his name is not to ask "are you the captain?".
        others = set(theirs.run) - set(map(root, theirs.content))
        if len(others & set(mine.run)) < len(others):
            return 0
    if not theirs.content[1:] and len(mine.run) > 5 and wanted.verb not in ("ask", "tell"):
        # One word counts in a long speech only as it stands: "dealt with" is no "deal".
        spelt = {token.word for token in wanted.tokens} & {token.word for token in act.tokens}
        if root(theirs.content[0]) not in map(root, spelt):
            return 0
    # A question is about a thing by any of its names, but a statement is its own words.
    about = wanted.sense is Sense.ASK or any(t.word == "about" for t in wanted.clause.core)
    stems = (said.stems if about else said.typed).union(mine.run)
    content = [word for word in theirs.content if word != "never"] or theirs.content
    heard = [root(word) in stems for word in content]
    if wanted.verb in lexicon().sets["says"]:
        # A password needs every word, where a line of talk may lose one in three.
        exact = wanted.clause.core[0].word == wanted.verb
        enough = all(heard) or (not exact and sum(heard) * 3 >= len(heard) * 2)
        # One word in common does not make "how much money?" of "I want more money".
        shared = len(set(theirs.run) & set(mine.run))
        exact = exact and len(theirs.run) < 4
        enough = enough and (exact or sum(heard) > 1 or shared * 3 >= len(set(theirs.run)) * 2)
    else:
        enough = (about and heard[-1]) or sum(heard) * 2 > len(heard)
        # Nor does one word make "I will wind her up" of any remark on the winding.
        if not (about or heard[1:]) and theirs.run[:1] == ("i",):
            enough = enough and any(t.word in ("i", "we", "me", "us") for t in act.tokens)
    return sum(heard) * enough


def _only_hails(wanted: Act, scene: Scene) -> bool:
    topic = wanted.reading.topic
    return all(
        word.title() in topic[1:] or any(n.kind in BEINGS for n in scene.by_word.get(word, ()))
        for word in words_in(topic).content
    )


def _is_only_a_mention(act: Act, wanted: Act) -> bool:
    """To speak of the well is not to "shout down the well"."""
    way = wanted.reading.topic.partition(" ")[0].lower()
    channel = way in ("down", "into", "up", "through")
    return channel and all(t.word not in ("down", "into", "up", "through") for t in act.tokens)


def _is_anothers_floor(hearer: Ref | None, scene: Scene) -> bool:
    """Whether words that name nobody would be taken by someone other than this hearer."""
    people = [noun.id for noun in scene.strangers()]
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
    here = (phrase.is_a("here") and not phrase.has("a")) or phrase.head.word == "times"
    return (idiom and wanted.sense not in BROAD) or here


def _refs(wanted: Act, scene: Scene) -> set[Ref]:
    found = [resolve(phrase, ANY_KIND, scene) for phrase in wanted.phrases]
    refs = {thing for each in found for thing in (*each.refs, *each.rivals)}
    alike = {scene.nouns[thing].name for thing in refs if thing in scene.nouns}
    twins = {thing for thing, noun in scene.nouns.items() if noun.name in alike}
    return refs | twins | set(wanted.reading.targets)


def _covered(phrase: Phrase, said: Said, scene: Scene) -> float:
    own = {root(token.base) for token in phrase.content}
    if clash(said.words, {token.base for token in phrase.content}):
        return 0
    # "The car door" is not "the back door", though each is a door.
    kinds = said.modifiers.get(phrase.head.base, set()) if phrase.content[1:] else set()
    meant = resolve(phrase, ANY_KIND, scene).refs if kinds else ()
    others = [ref(noun) for word in kinds for noun in scene.by_word.get(word, ())]
    if others and own.isdisjoint(map(root, kinds)) and set(meant).isdisjoint(others):
        return 0
    head = phrase.head
    if head.tag == Tag.WORD and root(head.base) in said.stems:
        # The very word counts for more than another name of the same thing.
        return 1 + len(own & said.stems) / len(own) + 0.3 * (root(head.base) in said.typed)
    return 1 if set(resolve(phrase, ANY_KIND, scene).refs) & said.refs else 0
