"""The last word on a line's clauses: none that deals with something here is lost in the folding."""

from solo.engine.reading import Action, Kind, Ref, Sense
from solo.language.act import Act
from solo.language.grammar.clauses import Link
from solo.language.grammar.mood import Mood
from solo.language.lexicon import lexicon
from solo.language.lines.flourishes import is_calm
from solo.language.lines.habits import stock, words_of
from solo.language.lines.sequence import cancels
from solo.language.lines.steps import is_journey
from solo.language.phrasebook import phrasebook
from solo.language.scene import Scene, names, ref
from solo.language.tokens import Token

_SIGHTS = (Kind.THING, Kind.ITEM)
# Each of these has a result of its own, so no other act can stand for it.
_DEEDS = frozenset(
    {Sense.EXAMINE, Sense.SEARCH, Sense.READ, Sense.LISTEN, Sense.SMELL, Sense.TAKE, Sense.LOOT}
    | {Sense.OPEN, Sense.CLOSE, Sense.UNLOCK, Sense.PULL, Sense.PUSH, Sense.KNOCK, Sense.CONSUME}
    | {Sense.BURN, Sense.DOUSE, Sense.GIVE, Sense.SHOW, Sense.DROP, Sense.PUT, Sense.HEAL}
)


def tie_up(parts: list[Act], acts: list[Act], scene: Scene) -> list[Act]:
    """The line's acts, with whichever of its parts should not have been passed over."""
    if not parts[1:] or scene.empty or not is_calm(scene) or any(map(cancels, parts)):
        return acts
    acts = list(acts)
    for part in [part for part in parts if part not in acts and part.clause.words]:
        start = part.clause.words[0].start
        at = sum(_start(act) < start for act in acts)
        if any(map(is_journey, acts[:at])):
            # Later words are read again on arrival, except for what is done along the way.
            if at == 1 and _is_meanwhile(part) and _is_a_deed(part, acts):
                _restore(part, acts, 0)
        elif (
            _is_a_deed(part, acts) or _is_unanswered(part, acts, scene) or _vows(part, acts, scene)
        ):
            _restore(part, acts, at)
        elif at and (name := _left_out(part, acts, scene)):
            _restore(part, acts, at)
            part.opening, part.tokens = _what_is_done_with(part, acts[at - 1]), name
        elif part.sense is Sense.GESTURE and part.reading.retold and _is_aimed(part, scene):
            if not at:
                acts[at].update(flourishes=(*acts[at].reading.flourishes, part.reading.retold))
            else:
                _restore(part, acts, at)
    return [act for act in acts if act.tokens] or acts


def keep_going(parts: list[Act], acts: list[Act], scene: Scene) -> list[Act]:
    """The hero's own journey is not swallowed by the words to a follower that go before it."""
    last = parts[-1]
    own = last.clause.lead.subject and last.clause.lead.mood is Mood.ACT and not last.doubted
    if last in acts or not (own and is_journey(last) and last.grounded and is_calm(scene)):
        return acts
    if acts[-1].action is not Action.TALK or any(map(is_journey, acts)):
        return acts
    _restore(last, acts, len(acts))
    return [act for act in acts if act.tokens]


def handled_somehow(act: Act, scene: Scene) -> Ref | None:
    """The thing or way out that a clause with a real verb names, though it was not understood."""
    core, known = act.clause.core, lexicon()
    if act.action is not Action.NONE or act.sense is Sense.NEGATION or act.clause.asked:
        return None
    if act.clause.lead.mood is not Mood.ACT or not core[2:] or core[0].word not in known.verbs:
        return None
    musing = known.sets["stative"] | known.sets["light"] | known.sets["speech"] | {"need", "want"}
    if core[0].word in musing or any(token.word in ("you", "your") for token in core):
        return None
    return next(iter(_named(act, scene, (*_SIGHTS, Kind.EXIT))), None)


def names_a_sight(act: Act, scene: Scene) -> bool:
    return bool(_named(act, scene, _SIGHTS))


def look_instead(act: Act, scene: Scene) -> None:
    """A question about something here, which nobody takes up, is answered by a look at it."""
    sight = _asked_about(act, scene) if act.action is Action.NONE else _echoed(act, scene)
    if sight:
        act.update(action=Action.STUDY, sense=Sense.EXAMINE, targets=(sight,), missing_target="")
        act.guessed = act.doubted = False


def _echoed(act: Act, scene: Scene) -> Ref | None:
    """The thing whose name is all of a question, though it starts like a verb: "Cracked jug?"."""
    said = tuple(token.base for token in act.clause.words) if act.clause.asked else ()
    things = scene.of_kind(*_SIGHTS) if said[1:] and act.action is Action.USE else ()
    return next((ref(noun) for noun in things if said in names(noun)), None)


def _start(act: Act) -> int:
    return act.clause.tokens[0].start if act.clause.tokens else 0


def _restore(part: Act, acts: list[Act], at: int) -> None:
    for act in acts:
        act.tokens = [token for token in act.tokens if token not in part.tokens]
    acts.insert(at, part)


def _is_meanwhile(part: Act) -> bool:
    return part.clause.link is Link.AND and lexicon().is_participle(part.clause.words[0].word)


def _is_a_deed(part: Act, acts: list[Act]) -> bool:
    target = part.reading.target
    if part.sense not in _DEEDS or part.guessed or part.doubted or part.clause.link is Link.OR:
        return False
    if not target or target.kind not in _SIGHTS or part.clause.lead.mood is not Mood.ACT:
        return False
    if part.sense is Sense.TAKE and target.kind is Kind.THING:
        return False  # only a grip on it
    # An author's action may well tell of handling it.
    scripted = any(act.reading.authored and part.tokens[0] in act.tokens for act in acts)
    return not _is_dealt_with(target, acts) and (part.action is Action.STUDY or not scripted)


def _is_dealt_with(thing: Ref, acts: list[Act]) -> bool:
    readings = (act.reading for act in acts if act.action is not Action.NONE)
    return any(thing in (*each.targets, each.tool, each.about) for each in readings)


def _is_unanswered(part: Act, acts: list[Act], scene: Scene) -> bool:
    sight = _asked_about(part, scene) if part.action is Action.NONE else None
    sight = sight or handled_somehow(part, scene)
    held = any(part.tokens[0] in act.tokens for act in acts)
    # Walking off along a trail says nothing of whose it is.
    staying = [act for act in acts if act.action is not Action.GO or not part.clause.asked]
    return sight is not None and not held and not _is_dealt_with(sight, staying)


def _left_out(part: Act, acts: list[Act], scene: Scene) -> list[Token]:
    """The name of a thing that the hero turns to in so few words that no act was made of it."""
    clause, said = part.clause, [token.word for token in part.clause.words]
    thing = next(iter(_named(part, scene, _SIGHTS)), None)
    if thing is None or clause.asked or _is_dealt_with(thing, acts):
        return []
    if not stock("likewise").search(said):
        held = any(part.tokens[0] in act.tokens for act in acts)
        turns = clause.link in (Link.AND, Link.THEN) and bool(stock("turning_to").search(said))
        if held or not turns or part.action is not Action.NONE or part.sense is Sense.NEGATION:
            return []
    elif part.action not in (Action.NONE, Action.USE) or not {"is", "are"}.isdisjoint(said):
        return []
    own = {word for name in names(scene.nouns[thing]) for word in name}
    return [token for token in clause.words if token.base in own]


def _what_is_done_with(part: Act, before: Act) -> str:
    """The same as with the last thing, if the words say so. A look does no harm otherwise."""
    same = stock("likewise").search([token.word for token in part.clause.words])
    repeatable = before.sense in (Sense.SEARCH, Sense.READ, Sense.SMELL, Sense.TAKE, Sense.OPEN)
    return f"I {before.sense.value if same and repeatable else 'examine'} the "


def _vows(part: Act, acts: list[Act], scene: Scene) -> bool:
    """A promise means nothing beside a deed, but is speech when read alone."""
    core, held = part.clause.core, any(part.tokens[0] in act.tokens for act in acts)
    promises = bool(core[1:]) and core[0].word in words_of("undertaking")
    return promises and not held and bool(scene.of_kind(Kind.PERSON))


def _asked_about(act: Act, scene: Scene) -> Ref | None:
    raised = act.clause.asked or _is_next_in_turn(act)
    if not raised or act.sense is Sense.NEGATION or not is_calm(scene):
        return None
    if any("rules" in token.classes for token in act.tokens):
        return None
    return next(iter(_named(act, scene, _SIGHTS)), None)


def _is_next_in_turn(act: Act) -> bool:
    """Whether it is only a thing and its turn: "First the cups", "the desk next"."""
    said = [token.word for token in act.clause.words]
    name = [word for word in said if word not in words_of("in_turn")]
    return act.grounded and name != said and name[:1] == ["the"] and len(name) < 4


def _is_aimed(gesture: Act, scene: Scene) -> bool:
    """Whether it is done to something, and is not a mere nod or shrug."""
    own = gesture.clause.lead.subject and any(p.has("my", "a") for p in gesture.phrases[:1])
    return bool(own or gesture.reading.targets or _named(gesture, scene, (*_SIGHTS, Kind.PERSON)))


def _named(act: Act, scene: Scene, kinds: tuple[Kind, ...]) -> list[Ref]:
    return [
        ref(noun)
        for token in act.clause.words[1:]
        for noun in scene.by_word.get(token.base, ())
        if token.base not in phrasebook().ambient
        if noun.kind in kinds and any(name[-1:] == (token.base,) for name in names(noun))
    ]
