"""Second thoughts about an act, from who is here and what for."""

from itertools import pairwise

from msgspec.structs import replace

from solo.engine.reading import Action, Kind, Reading, Ref, Sense
from solo.engine.terms import HOSTILE
from solo.language.act import SPEECH, Act
from solo.language.fights.gambits import as_gambit
from solo.language.fights.reflexes import as_plea_for_advice
from solo.language.fights.spells import as_anothers_rite, as_spell
from solo.language.grammar.duration import minutes_in, times_in
from solo.language.grammar.nouns import SELF, resolve
from solo.language.grammar.phrases import Phrase
from solo.language.lexicon import lexicon
from solo.language.lines.flourishes import is_calm, retell
from solo.language.matching import one_of
from solo.language.phrasebook import phrasebook
from solo.language.scene import BEINGS, Scene, names, ref
from solo.language.talk.conversation import company
from solo.language.talk.follow_ups import spoken_of
from solo.language.talk.gists import calls
from solo.language.talk.inducements import as_inducement
from solo.language.talk.remarks import as_directions, as_peacemaking, as_remark, as_wondering, says
from solo.language.talk.shopping import as_purchase
from solo.language.talk.speech import vocative
from solo.language.tokens import PUNCTUATION, Tag, bases, span, tokenize

NAP, PAUSE = 30, 10  # minutes
_NAPS = ("nap", "doze", "snooze", "catnap")
_PAUSES = ("breather", "breath", "short", "quick", "brief", "briefly", "moment", "bit", "break")
_HANDLING = (Action.STUDY, Action.TAKE, Action.USE, Action.EXERT, Action.RECALL)


def rethink(act: Act, line: str, scene: Scene) -> None:
    if scene.empty or _is_settled(act):
        return
    kept = tuple(thing for thing in act.reading.targets if not _incidental(thing, act, scene))
    act.update(targets=kept)
    # Straight after a price, "I'll have one" is of that ware, whatever else may be ordered.
    quoted = any(ware.id == scene.scope.subject for ware in scene.scope.wares)
    unnamed = quoted and bool(act.phrases) and not any(phrase.tangible for phrase in act.phrases)
    scripted_thoughts = (as_gambit, *[as_purchase] * unnamed)
    for second_thought in scripted_thoughts if act.reading.authored else _SECOND_THOUGHTS:
        if reading := second_thought(act, line, scene):
            act.reading = reading
            act.other_targets, act.other_tools, act.other_acts = (), (), list(reading.rivals)
            act.guessed, act.doubted = bool(reading.rivals), not reading.sure
            act.update(sure=True, rivals=())
            break
    if act.action in (Action.WAIT, Action.REST):
        act.update(until=times_in(span(line, act.tokens)))
    if act.action in (Action.REST, Action.WAIT):
        napping = NAP * (act.verb in _NAPS or says(act, *_NAPS))
        pausing = PAUSE * (act.sense is Sense.REST and says(act, *_PAUSES))
        act.update(minutes=minutes_in(span(line, act.tokens)) or pausing or napping)
        scripted = scene.scope.phrases.get(act.reading.authored or "", ())
        if 0 < act.reading.minutes < NAP and "sleep" in scripted:
            act.update(authored=None)  # what an author says of a night is not true of a pause
    if act.action is Action.HEAL and act.reading.tool and act.reading.tool.kind is Kind.SPELL:
        act.update(action=Action.CAST, sense=Sense.CAST)
    if act.sense is Sense.SEARCH and act.clause.asked and not act.reading.topic:
        act.update(topic=act.reading.missing_target)
    _glimpse(act, scene)
    if _handles_something(act):
        act.update(retold=retell(act, line))
    _name(act, line, scene)


def _is_settled(act: Act) -> bool:
    """An order, or a power that the line describes, has had its second look already."""
    reading = act.reading
    return bool(reading.move and (reading.bidden or act.sense is Sense.USE))


def _handles_something(act: Act) -> bool:
    """Whether the GM may have to tell the deed back, having no ruling for it."""
    reading = act.reading
    bodily = act.action in (Action.USE, Action.EXERT, Action.DROP) or act.sense is Sense.THROW
    if not bodily or reading.retold or reading.authored or not (reading.targets or reading.tool):
        return False
    return bool(act.verb) and act.verb not in lexicon().sets["general_verbs"]


def _incidental(thing: Ref, act: Act, scene: Scene) -> bool:
    """The room in "search the room", and the hero's own shoulder put to a door."""
    if thing.kind is Kind.PLACE:
        return thing.id == scene.scope.here and act.action is not Action.GO
    return thing.kind is Kind.SELF and (act.action is Action.EXERT or act.sense is Sense.CONSUME)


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
            act.update(named=one_of(reading.missing_target, scope.cast))
        return
    known = scope.wares if act.sense is Sense.BUY else scope.cast
    if act.sense is Sense.ACCUSE and says(act, "him", "her") and (meant := spoken_of(act, scene)):
        act.update(named=meant)
        return
    # In "tell the sergeant that Mara did it", the one spoken to is not the one accused; in
    # "accuse Mara of killing Lisko", neither is the one in the topic.
    charged = reading.topic and not reading.missing_target and says(act, "of")
    absent = None if charged else one_of(f"{reading.missing_target} {reading.topic}", known)
    present = (
        noun.id for noun in known if noun.kind is Kind.PERSON and ref(noun) in reading.targets
    )
    act.update(
        named=reading.named
        or absent
        or next(present, None)
        or one_of(span(line, act.tokens), known)
    )


def _as_taking(act: Act, line: str, scene: Scene) -> Reading | None:
    """What lies here is taken by "give me the rifle", and by "and the umbrella"."""
    said = [token.word for token in act.tokens if token.tag not in PUNCTUATION]
    asked_for = said[:2] in (["give", "me"], ["hand", "me"], ["pass", "me"])
    bare = act.verb == "examine" and not says(act, "examine", "x")
    added = bare and (line.lower().startswith(("and ", "also ")) or said[-1:] == ["too"])
    words = [token for token in act.tokens[2 * asked_for :] if token.tag == Tag.WORD]
    found = resolve(Phrase(words), (Kind.ITEM,), scene) if (asked_for or added) and words else None
    lying = found and found.is_a(Kind.ITEM)
    return Reading(Action.TAKE, Sense.TAKE, targets=found.refs) if found and lying else None


def _as_offer(act: Act, line: str, scene: Scene) -> Reading | None:
    """In "here, have a ration, lad" it is not the hero who eats."""
    target, people = act.reading.target, company(scene)
    if act.verb not in ("have", "take", "drink", "eat") or act.clause.lead.subject or not people:
        return None
    tokens = tokenize(line)
    hailed = tokens[0].word == "here" or any(
        mark.tag == Tag.COMMA and calls(name, scene) for mark, name in pairwise(tokens)
    )
    if target is None and act.names("food"):
        provisions = (noun for noun in scene.of_kind(Kind.CARRIED) if "ration" in noun.tags)
        target = next(map(ref, provisions), None)
    if not (hailed and target and target.kind is Kind.CARRIED):
        return None
    spoken_to = [thing for thing in scene.recent if thing.kind is Kind.PERSON][:1]
    hearers = vocative(tokens, scene).refs or tuple(t for t in spoken_to if t in scene.nouns)
    return Reading(Action.GIVE, Sense.GIVE, targets=hearers, tool=target)


def _as_showing(act: Act, line: str, scene: Scene) -> Reading | None:
    """In company, "read this letter" is said while holding it out."""
    target, lead = act.reading.target, act.clause.lead
    if act.sense not in (Sense.READ, Sense.EXAMINE) or lead.subject or act.clause.asked:
        return None
    held_out = target and target.kind is Kind.CARRIED and says(act, "this", "these")
    hearers = scene.strangers()
    if not (held_out and hearers and act.verb in ("read", "look", "take", "have")):
        return None
    return Reading(Action.GIVE, Sense.SHOW, targets=vocative(act.tokens, scene).refs, tool=target)


def _as_feeding(act: Act, line: str, scene: Scene) -> Reading | None:
    """Food thrown to "him" in front of a foe is not for the hireling."""
    reading = act.reading
    if act.action is not Action.GIVE or "ration" not in scene.tags(reading.tool):
        return None
    foes = [ref(foe) for foe in scene.of_kind(Kind.FOE) if foe.tags & HOSTILE]
    said = bases(line)
    named = [ref(n) for n in scene.of_kind(*BEINGS) if any(name[-1] in said for name in names(n))]
    unmeant = "follower" in scene.tags(reading.target) and reading.target not in named
    foes = [foe for foe in foes if foe in named] or foes
    unmeant = unmeant or (reading.target is None and bool(foes) and foes[0] in named)
    return replace(reading, targets=tuple(foes[:1])) if foes and unmeant else None


def _as_crossing(act: Act, line: str, scene: Scene) -> Reading | None:
    """A walk toward what is both a thing and an exit leaves; a step does not cross town."""
    target = act.reading.target
    heads = [tuple(token.base for token in phrase.content) for phrase in act.phrases]
    if act.action is not Action.GO or target is None:
        return None
    if target.kind is Kind.PLACE and heads and all(p.after("past") for p in act.phrases):
        # Nobody crosses the map in order to walk past something.
        return Reading(Action.USE, Sense.GESTURE, retold=retell(act, line))
    steps = act.verb in ("step", "hop", "get", "move", "stand") and not heads[1:]
    steps = steps and not any(phrase.after("into") and phrase.owned for phrase in act.phrases)
    if target.kind is Kind.PLACE and steps:
        near = [words for words in heads if words and words[-1] in scene.described]
        if near:
            return Reading(Action.GO, Sense.APPROACH, targets=(Ref(Kind.SCENERY, near[0][-1]),))
    beside = act.verb == "approach" or (
        says(act, "up", "over", "closer") and not says(act, "toward")
    )
    if target.kind is not Kind.THING or beside:
        return None
    ways = [way for way in scene.of_kind(Kind.EXIT) if any(words in names(way) for words in heads)]
    return Reading(Action.GO, Sense.GO, targets=(ref(ways[0]),)) if ways else None


def _as_self_care(act: Act, line: str, scene: Scene) -> Reading | None:
    unaided = act.sense is Sense.USE and act.reading.targets == (SELF,) and not act.reading.tool
    return Reading(Action.HEAL, Sense.HEAL) if unaided and says(act, "on") else None


def _as_theft(act: Act, line: str, scene: Scene) -> Reading | None:
    """Taking what a foe still carries."""
    wanted = act.reading.missing_target if act.sense in (Sense.TAKE, Sense.STEAL) else ""
    target = act.reading.target
    lifted = act.sense in (Sense.EQUIP, Sense.TAKE) and any(
        p.owned and p.after("off", "from") for p in act.phrases
    )
    if (
        (act.sense is Sense.STEAL or lifted)
        and target
        and target.kind is Kind.CARRIED
        and act.phrases
    ):
        wanted = span(line, act.phrases[0].tokens)  # nobody steals a key of their own
    for foe, gear in scene.scope.held.items() if wanted else ():
        if item := one_of(wanted, gear):
            return Reading(Action.SNEAK, Sense.STEAL, targets=(Ref(Kind.FOE, foe),), named=item)
    return None


def _as_demand(act: Act, line: str, scene: Scene) -> Reading | None:
    """In a fight, "Drop it!" and "Yield, Captain" are what the hero says, not what they do."""
    if not scene.scope.fighting or not act.tokens or says(act, "i", "we", "win"):
        return None
    foes = tuple(thing for thing in act.reading.targets if thing.kind is Kind.FOE)
    shouted = foes or len(act.clause.words) > 3
    ordered = act.sense is Sense.SURRENDER and shouted and not says(act, "to")
    if ordered or (act.sense is Sense.DROP and foes):
        return Reading(Action.PERSUADE, Sense.THREATEN, targets=foes)
    return None


def _as_lying_low(act: Act, line: str, scene: Scene) -> Reading | None:
    """With nobody to hide from, to "lie low for an hour" is to wait."""
    said = span(line, act.tokens) if act.sense is Sense.HIDE else ""
    lasts = said and (minutes_in(said) or times_in(said))
    return Reading(Action.WAIT, Sense.WAIT) if lasts and is_calm(scene) else None


def _as_listening(act: Act, line: str, scene: Scene) -> Reading | None:
    """Whether anyone is down there is for the ears to say."""
    asked = act.clause.asked and act.sense is Sense.SEARCH
    someone = asked and says(act, "someone", "anyone", "somebody", "anybody")
    return Reading(Action.STUDY, Sense.LISTEN) if someone and not says(act, "here") else None


_SECOND_THOUGHTS = (
    as_gambit,
    as_plea_for_advice,
    as_directions,
    as_purchase,
    as_inducement,
    _as_taking,
    _as_offer,
    _as_showing,
    _as_feeding,
    _as_crossing,
    _as_self_care,
    as_remark,
    as_wondering,
    as_peacemaking,
    _as_theft,
    _as_demand,
    _as_listening,
    _as_lying_low,
    as_spell,
    as_anothers_rite,
)
