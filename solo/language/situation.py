"""Second thoughts about an act, from who is here and what for."""

from collections.abc import Sequence

from solo.engine.reading import Action, Gist, Kind, Noun, Reading, Ref, Sense
from solo.language.act import ATTACKS, SPEECH, Act
from solo.language.conversation import company, match_for
from solo.language.duration import minutes_in
from solo.language.gists import hear
from solo.language.lexicon import lexicon
from solo.language.matching import best_match
from solo.language.mood import Mood
from solo.language.phrasebook import phrasebook, root
from solo.language.places import place_named
from solo.language.scene import Scene, names, ref
from solo.language.tokens import Tag, bases, span
from solo.language.topics import PLAIN, words_of

_SENSORY = frozenset({"look", "see", "hear", "smell", "seem", "wearing", "say", "lying"})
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
        act.update(minutes=minutes_in(span(line, act.tokens)))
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
    act.update(named=absent or next(present, None) or _one_of(span(line, act.tokens), known))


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
    wondering = act.clause.asked and not act.grounded and act.action not in (*SPEECH, Action.RECALL)
    if scene.scope.fighting or not (wondering or act.action in (Action.NONE, Action.STUDY)):
        return None
    if not (people := company(scene)) or not act.tokens:
        return None
    said, asks = span(line, act.tokens), _asks(act)
    found = [match.score for who in people if (match := match_for(said, who, scene))]
    fit = max(found, default=0)
    # A hireling is always there, and is not asked everything that the player wonders.
    aside = not scene.scope.listener and "follower" in scene.tags(Ref(Kind.PERSON, people[0]))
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
        if lead.subject and lead.mood is Mood.ACT:
            return bool(_one_of(reading.topic, scene.scope.cast)) and act.verb == "look"
        # "Do I see a ring?" is for the GM, where "See anything last night?" is for a witness.
        if not _asks(act) or lead.subject or (_says(act, "i", "we") and _says(act, *_SENSORY)):
            return False
        if reading.target and (any(t.base in scene.by_word for t in act.tokens) or not fit):
            far = reading.target.kind in (Kind.EXIT, Kind.PLACE)
            talking = scene.scope.listener and not _says(act, "there", *_SENSORY)
            return fit >= PLAIN and bool(far or talking) and reading.target.kind is not Kind.PERSON
        if _says(act, *_SENSORY) and (reading.target or not (fit or reading.missing_target)):
            return False
        return bool(
            fit or scene.scope.listener or (reading.missing_target and not _says(act, "there"))
        )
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
    chatty = _asks(act) or (len(plain) > 1 and statement and (scene.scope.listener or plain[2:]))
    return not ordered and bool(fit or (english and chatty))


def _as_purchase(act: Act, line: str, scene: Scene) -> Reading | None:
    """In a shop, "I'll take the vest" is an offer to pay for it."""
    if not scene.scope.wares or any(thing.kind is Kind.ITEM for thing in act.reading.targets):
        return None
    opening = act.tokens[0] if act.tokens else None
    counted = opening and (opening.word in ("a", "an", "some") or "number" in opening.classes)
    ordered = act.action in (Action.NONE, Action.STUDY) and counted and len(act.clause.words) < 6
    served = act.sense is Sense.CONSUME and act.verb == "have" and not _says(act, "my")
    asked_for = act.sense is Sense.TAKE or ordered or (served and act.clause.lead.intent)
    wanted = (
        asked_for and not _says(act, "my") and _one_of(span(line, act.tokens), scene.scope.wares)
    )
    return Reading(Action.TAKE, Sense.BUY) if wanted else None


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


_SECOND_THOUGHTS = (_as_directions, _as_purchase, _as_remark, _as_theft, _as_demand, _as_spell)
