"""Second thoughts about an act, from who is here and what for."""

from collections.abc import Sequence

from solo.engine.reading import Action, Gist, Kind, Noun, Reading, Ref, Sense
from solo.language.act import ATTACKS, SPEECH, Act
from solo.language.casting import FIXED
from solo.language.conversation import company, match_for
from solo.language.duration import minutes_in
from solo.language.gists import gist_of, hear
from solo.language.lexicon import lexicon
from solo.language.matching import best_match
from solo.language.mood import Mood
from solo.language.nouns import resolve
from solo.language.phrasebook import phrasebook, root
from solo.language.phrases import Phrase
from solo.language.places import place_named
from solo.language.scene import Scene, names, ref
from solo.language.tokens import PUNCTUATION, Tag, bases, span, tokenize
from solo.language.topics import ENOUGH, PLAIN, words_of

_SENSORY = frozenset({"look", "see", "hear", "smell", "seem", "wearing", "say", "lying"})
# A question with one of these asks for more than a glance would show.
_DISCERNING = (
    *(
        "safe",
        "dangerous",
        "danger",
        "trap",
        "traps",
        "trapped",
        "rigged",
        "ambush",
        "lookout",
        "bugged",
    ),
    *("weak", "lying", "truth", "bluffing", "hiding", "honest", "sincere", "followed", "watched"),
    *("happened", "happen", "control", "charge", "useful", "valuable", "appears", "tell", "make"),
)
NAP = 30
_NAPS = ("nap", "doze", "snooze", "catnap", "breather")
_BLASTS = ("blast", "zap", "fry", "nuke", "scorch", "incinerate")
_INVOCATIONS = ("call", "invoke", "pray", "ask", "bestow", "summon", "conjure", "beseech")
_HANDLING = (Action.STUDY, Action.TAKE, Action.USE, Action.EXERT, Action.RECALL)


def rethink(act: Act, line: str, scene: Scene) -> None:
    if scene.empty:
        return
    kept = tuple(thing for thing in act.reading.targets if not _incidental(thing, act, scene))
    act.update(targets=kept)
    for second_thought in () if act.reading.authored else _SECOND_THOUGHTS:
        if reading := second_thought(act, line, scene):
            act.reading = reading
            act.other_targets, act.other_tools, act.other_acts = (), (), []
            act.guessed = act.doubted = False
            break
    if act.action in (Action.REST, Action.WAIT):
        napping = NAP * (act.verb in _NAPS or _says(act, *_NAPS))
        act.update(minutes=minutes_in(span(line, act.tokens)) or napping)
    _glimpse(act, scene)
    _name(act, line, scene)


def _incidental(thing: Ref, act: Act, scene: Scene) -> bool:
    """The room in "search the room", and the hero's own shoulder put to a door."""
    if thing.kind is Kind.PLACE:
        return thing.id == scene.scope.here and act.action is not Action.GO
    return thing.kind is Kind.SELF and act.action is Action.EXERT


def _one_of(words: str, nouns: Sequence[Noun]) -> str | None:
    return best_match(words, {n.id: (n.name, *n.aliases) for n in nouns}) if nouns else None


def _glimpse(act: Act, scene: Scene) -> None:
    """What only a detail has mentioned, or is everywhere, is scenery too."""
    reading = act.reading
    if not reading.missing_target or reading.targets or act.action not in _HANDLING:
        return
    words = [word for word in bases(reading.missing_target) if word not in lexicon().tags]
    everywhere = act.action is Action.STUDY and phrasebook().ambient.intersection(words[-1:])
    glimpsed = set(bases(scene.scope.shown))
    if act.sense is not Sense.BUY and (everywhere or glimpsed.intersection(words[-1:])):
        typed = reading.missing_target.lower().split()
        own = [word for word in typed[:-1] if word in glimpsed and word not in lexicon().tags]
        act.update(targets=(Ref(Kind.SCENERY, " ".join([*own, typed[-1]])),), missing_target="")


def _name(act: Act, line: str, scene: Scene) -> None:
    """The ware, suspect or absent person that the line names."""
    reading, scope = act.reading, scene.scope
    if act.sense not in (Sense.BUY, Sense.ACCUSE):
        if act.action in (*SPEECH, Action.GIVE) and reading.missing_target and not reading.targets:
            act.update(named=_one_of(reading.missing_target, scope.cast))
        return
    known = scope.wares if act.sense is Sense.BUY else scope.cast
    # In "tell the sergeant that Mara did it", the one spoken to is not the one accused; in
    # "accuse Mara of killing Lisko", neither is the one in the topic.
    charged = reading.topic and not reading.missing_target and _says(act, "of")
    absent = None if charged else _one_of(f"{reading.missing_target} {reading.topic}", known)
    present = (
        noun.id for noun in known if noun.kind is Kind.PERSON and ref(noun) in reading.targets
    )
    act.update(
        named=reading.named
        or absent
        or next(present, None)
        or _one_of(span(line, act.tokens), known)
    )


def _says(act: Act, *words: str) -> bool:
    return any(token.word in words for token in act.tokens)


def _asks(act: Act) -> bool:
    first = act.clause.words[0].word if act.clause.words else ""
    return act.clause.asked or (first in lexicon().sets["asks"] and not act.verb)


def _as_directions(act: Act, line: str, scene: Scene) -> Reading | None:
    """With nobody to ask, "where is the inn?" is for the GM."""
    if act.action not in (Action.NONE, Action.STUDY) or company(scene):
        return None
    heard = hear(act.tokens, scene)
    place = heard.gist is Gist.WAY and place_named(list(words_of(heard.rest).content), scene)
    return (
        Reading(Action.STUDY, Sense.EXAMINE, targets=(Ref(Kind.PLACE, place),)) if place else None
    )


def _as_remark(act: Act, line: str, scene: Scene) -> Reading | None:
    """In company, a question or a line that is no act was probably said to them."""
    named = act.grounded and any(token.base in scene.by_word for token in act.tokens)
    wondering = (
        act.clause.asked
        and not (named or _says(act, "it", "him", "her"))
        and act.action not in (*SPEECH, Action.RECALL)
    )
    if scene.scope.fighting or not (wondering or act.action in (Action.NONE, Action.STUDY)):
        return None
    if not (people := company(scene)) or not act.tokens:
        return None
    said, asks = span(line, act.tokens), _asks(act)
    found = [match.score for who in people if (match := match_for(said, who, scene))]
    fit = max(found, default=0)
    # A hireling is always there, and is not asked everything that the player wonders.
    aside = not scene.scope.subject and "follower" in scene.tags(Ref(Kind.PERSON, people[0]))
    if (aside and (fit < PLAIN or act.action is not Action.NONE)) or not _is_for_them(
        act, fit, scene
    ):
        return None
    act.verb = "say"
    return Reading(Action.TALK, Sense.ASK if asks else Sense.TELL, topic=said)


def _is_for_them(act: Act, fit: float, scene: Scene) -> bool:
    words, reading, lead = lexicon(), act.reading, act.clause.lead
    if reading.move:
        return False
    if act.action is Action.STUDY:
        if lead.subject and lead.mood is Mood.ACT and not act.clause.asked:
            wanted = _one_of(reading.topic, scene.scope.cast) or (
                fit >= PLAIN and _says(act, "looking")
            )
            return bool(wanted and reading.topic) and act.verb == "look"
        if _asks(act) and reading.missing_target and fit >= ENOUGH and lead.intent:
            return True
        # "Do I see a ring?" is for the GM, where "See anything last night?" is for a witness.
        if not _asks(act) or lead.subject or (_says(act, "i", "we") and _says(act, *_SENSORY)):
            return False
        if reading.target and (any(t.base in scene.by_word for t in act.tokens) or not fit):
            far = reading.target.kind in (Kind.EXIT, Kind.PLACE)
            talking = scene.scope.subject and not _says(act, "there", *_SENSORY)
            return fit >= PLAIN and bool(far or talking) and reading.target.kind is not Kind.PERSON
        if _says(act, *_SENSORY) and (reading.target or not (fit or reading.missing_target)):
            return False
        talking = scene.scope.subject or (scene.scope.listener and not _says(act, *_DISCERNING))
        return bool(fit or talking or (reading.missing_target and not _says(act, "there")))
    if act.action is not Action.NONE:
        # Leave to do something that cannot simply be done: "can I borrow a uniform?".
        buying = act.sense is Sense.BUY and _one_of(reading.missing_target, scene.scope.wares)
        lacking = reading.missing_target or reading.missing_tool
        return not buying and bool(lacking or act.action in (*ATTACKS, Action.REST))
    if any("rules" in token.classes for token in act.tokens) and not fit:
        return False
    if act.sense is Sense.NEGATION:
        own_act = words.verb(act.clause.core[0].word) if act.clause.core else None
        handles = own_act and all(e.action is not Action.NONE for e in words.verbs[own_act[0]])
        return bool(scene.scope.listener) and (_says(act, "you", "your") or not handles)
    if act.sense is Sense.UNKNOWN and lead.subject and lead.mood is Mood.ACT:
        return False
    plain = [token for token in act.tokens if token.tag == Tag.WORD]
    english = all(words.is_english(t.word) or t.base in scene.words for t in plain)
    ordered = act.sense is Sense.UNKNOWN and act.grounded
    statement = not (plain and words.verb(plain[0].word)) or act.sense is Sense.CHATTER
    chatty = _asks(act) or (
        len(plain) > 1
        and statement
        and (scene.scope.listener or act.sense is Sense.CHATTER or plain[2:])
    )
    return not ordered and bool(fit or (english and chatty))


def _as_wondering(act: Act, line: str, scene: Scene) -> Reading | None:
    """A question to the GM about what is plain to see takes no roll, and alerts nobody."""
    reading, words = act.reading, lexicon()
    if not _asks(act) or reading.move or any(t.quoted or "rules" in t.classes for t in act.tokens):
        return None
    foes = [ref(noun) for noun in scene.of_kind(Kind.FOE) if "fallen" not in noun.tags]
    musing = act.sense is Sense.ASK and act.verb == "say" and foes and not company(scene)
    musing = musing and not (reading.targets or _says(act, "you", "your"))
    plain = act.sense is Sense.ASSESS and not _says(act, *_DISCERNING)
    idle = act.sense is Sense.CHATTER and act.clause.lead.mood is Mood.REMARK
    idle = idle and not _says(act, *words.sets["of_the_game"] | words.sets["first_person"])
    lacking = act.sense is Sense.EXAMINE and not reading.targets
    if not (musing or plain or idle or lacking):
        return None
    if foes and _says(act, "saying", "talking", "discussing"):
        return Reading(Action.STUDY, Sense.LISTEN)
    things = [t for t in act.tokens if t.classes and t.base in words_of(act.tokens).content]
    found = [resolve(Phrase([token]), FIXED, scene).refs for token in things]
    pointed = foes if _says(act, "they", "them", "he", "she", "him", "one", "many") else []
    targets = reading.targets or next(filter(None, found), ()) or tuple(pointed)
    targets = targets or tuple(ref(way) for way in scene.of_kind(Kind.EXIT) if _says(act, way.id))
    if not targets and len(reading.missing_target.split()) == 1 and things:
        return None
    return Reading(Action.STUDY, Sense.EXAMINE, targets=targets, gist=Gist.DETAIL)


def _as_peacemaking(act: Act, line: str, scene: Scene) -> Reading | None:
    """Said to a foe, "I don't want any trouble" is a try at calming them."""
    hostile = any(noun.tags & {"alert", "unaware"} for noun in scene.of_kind(Kind.FOE))
    if not hostile or act.action not in (Action.NONE, Action.TALK) or company(scene):
        return None
    said = tokenize(act.reading.topic) if act.reading.topic else act.tokens
    calming = Gist.COMFORT in hear(said, scene).gists
    return Reading(Action.PERSUADE, Sense.CALM, targets=act.reading.targets) if calming else None


def _as_purchase(act: Act, line: str, scene: Scene) -> Reading | None:
    """In a shop, "I'll take the vest" is an offer to pay for it."""
    if not scene.scope.wares or any(thing.kind is Kind.ITEM for thing in act.reading.targets):
        return None
    offered = any(ware.id == scene.scope.subject for ware in scene.scope.wares)
    pointed = act.phrases and not any(phrase.tangible for phrase in act.phrases)
    takes = act.sense in (Sense.TAKE, Sense.BUY, Sense.CONSUME) and pointed
    if offered and (takes or gist_of(act, scene) is Gist.YES):
        return Reading(Action.TAKE, Sense.BUY, named=scene.scope.subject)
    opening = act.tokens[0] if act.tokens else None
    counted = opening and (opening.word in ("a", "an", "some") or "number" in opening.classes)
    ordered = act.action in (Action.NONE, Action.STUDY) and counted and len(act.clause.words) < 6
    served = act.sense is Sense.CONSUME and act.verb == "have" and not _says(act, "my")
    asked_for = act.sense is Sense.TAKE or ordered or (served and act.clause.lead.intent)
    wanted = (
        asked_for and not _says(act, "my") and _one_of(span(line, act.tokens), scene.scope.wares)
    )
    return Reading(Action.TAKE, Sense.BUY) if wanted else None


def _as_taking(act: Act, line: str, scene: Scene) -> Reading | None:
    """What lies here is taken by "give me the rifle", and by "and the umbrella"."""
    said = [token.word for token in act.tokens if token.tag not in PUNCTUATION]
    asked_for = said[:2] in (["give", "me"], ["hand", "me"], ["pass", "me"])
    bare = act.verb == "examine" and not _says(act, "examine", "x")
    added = bare and (line.lower().startswith(("and ", "also ")) or said[-1:] == ["too"])
    words = [token for token in act.tokens[2 * asked_for :] if token.tag == Tag.WORD]
    found = resolve(Phrase(words), (Kind.ITEM,), scene) if (asked_for or added) and words else None
    lying = found and found.is_a(Kind.ITEM)
    return Reading(Action.TAKE, Sense.TAKE, targets=found.refs) if found and lying else None


def _as_theft(act: Act, line: str, scene: Scene) -> Reading | None:
    """Taking what a foe still carries."""
    wanted = act.reading.missing_target if act.sense is Sense.TAKE else ""
    for foe, gear in scene.scope.held.items() if wanted else ():
        if item := _one_of(wanted, gear):
            return Reading(Action.SNEAK, Sense.STEAL, targets=(Ref(Kind.FOE, foe),), named=item)
    return None


def _as_demand(act: Act, line: str, scene: Scene) -> Reading | None:
    """In a fight, "Drop it!" and "Yield, Captain" are what the hero says, not what they do."""
    if not scene.scope.fighting or not act.tokens or act.tokens[0].word in ("i", "we"):
        return None
    foes = tuple(thing for thing in act.reading.targets if thing.kind is Kind.FOE)
    shouted = foes or len(act.clause.words) > 3
    ordered = act.sense is Sense.SURRENDER and shouted and not _says(act, "to")
    if ordered or (act.sense is Sense.DROP and foes):
        return Reading(Action.PERSUADE, Sense.THREATEN, targets=foes)
    return None


def _as_spell(act: Act, line: str, scene: Scene) -> Reading | None:
    """A caster's "blast him again" is the last spell, and "a blessing" is Bless."""
    reading, spells = act.reading, scene.of_kind(Kind.SPELL)
    if not spells or reading.tool or reading.move or act.clause.lead.mood is not Mood.ACT:
        return None
    blasts = act.verb in _BLASTS and act.action in ATTACKS and not reading.missing_tool
    invoked = act.verb in _INVOCATIONS and not any(t.kind is Kind.PERSON for t in reading.targets)
    if not (blasts or invoked or act.action is Action.CAST):
        return None
    said = {root(token.base) for token in act.clause.core}
    named = [ref(s) for s in spells if any(said.issuperset(map(root, n)) for n in names(s))]
    last = [thing for thing in scene.recent if thing.kind is Kind.SPELL]
    again = blasts or (act.action is Action.CAST and _says(act, "again", "another", "same"))
    spell = next(iter(named + last * again), None)
    if not (spell or blasts):
        return None
    targets = tuple(thing for thing in reading.targets if thing.kind is not Kind.SPELL)
    return Reading(Action.CAST, Sense.CAST, targets=targets, tool=spell)


_SECOND_THOUGHTS = (
    _as_directions,
    _as_purchase,
    _as_taking,
    _as_remark,
    _as_wondering,
    _as_peacemaking,
    _as_theft,
    _as_demand,
    _as_spell,
)
