"""Clauses that only lead into an act: drawing a sword, walking over, taking aim."""

from solo.engine.reading import Action, Kind, Manner, Ref, Sense
from solo.language.act import ATTACKS, SPEECH, Act
from solo.language.deeds.plausible import reconsider
from solo.language.grammar.clauses import Link
from solo.language.grammar.nouns import SELF
from solo.language.lexicon import lexicon
from solo.language.lines.habits import words_of
from solo.language.lines.steps import is_journey
from solo.language.scene import BEINGS, Scene, names
from solo.language.tokens import Tag

_NO_TOOL = (Action.GO, Action.FLEE, Action.REST, Action.WAIT, Action.TAKE, Action.TALK)
_STARTING = ("go", "move", "get", "set", "take", "use", "try")
_STEELING = ("grit", "clench", "bite")
_FIXTURES = (Kind.THING, Kind.SCENERY)
_CRIES = (Sense.TELL, Sense.SHOUT, Sense.INSULT)  # words flung with a blow take no turn
_SHRUGS = (Sense.DODGE, Sense.RESIST)  # with no foe about, only crouching or shaking off the rain
_SELF_DIRECTED = (Action.GO, Action.FLEE, Action.REST, Action.WAIT, Action.DROP, Action.EVADE)


def sets_up(first: Act, second: Act, scene: Scene) -> bool:
    """Whether the first act is only the way into the second."""
    if second.opening:
        return False
    if first.reading.authored and second.action in ATTACKS and _waits(first):
        return second.clause.link is not Link.SENTENCE
    if second.reading.authored and second.clause.link is Link.PURPOSE and _is_means(first):
        return True
    if first.sense is Sense.THROW and second.clause.link is Link.PURPOSE and second.grounded:
        return second.action is Action.EXERT and not first.phrases[1:]  # "throw it to cut the rope"
    if _is_one_motion(first, second, scene) and not first.reading.authored:
        return True
    if _opens_a_speech(first, second):
        return True
    if _holds_up(first, second) and not first.reading.authored:
        return True
    if first.reading.authored or first.reading.move or first.action is Action.NONE:
        return False
    link = second.clause.link
    if first.sense is Sense.GESTURE or _sets_off(first, second, scene):
        return True
    if (
        _draws_on(first, second)
        or _menaces(first, second)
        or _is_a_stance(first, second)
        or _is_business(first, second, scene)
    ):
        return True
    if _readies(first):
        changes_gear = second.sense in (Sense.EQUIP, Sense.STOW, Sense.GESTURE)
        handled = second.action not in _NO_TOOL and not (is_journey(second) and second.grounded)
        changes_gear = changes_gear or any(token.word == "instead" for token in first.clause.core)
        return handled and not changes_gear and not first.names("garment")
    if first.sense is Sense.CONSUME and first.verb == "take" and link is Link.AND:
        return any(phrase.has("it") for phrase in second.phrases)  # "take my potion and throw it"
    if first.sense is Sense.RESIST and first.verb in _STEELING and link is Link.AND:
        return True  # "I grit my teeth and stand"
    if first.sense is Sense.GRAPPLE and second.action is Action.MELEE and _is_a_grip(first):
        return True
    if first.sense is Sense.AIM:
        return second.action in (*ATTACKS, Action.CAST) and link is Link.AND
    if first.sense in _CRIES and second.action in ATTACKS:
        return link is not Link.THEN
    if link is Link.SENTENCE or second.sense is Sense.GESTURE:
        return False
    if link is Link.PURPOSE and first.action is Action.CAST and second.action is Action.TALK:
        return first.verb == "use" and not first.reading.tool  # "use my magic to ask the cow"
    if link is Link.PURPOSE and _is_means(first):
        return True
    if link is not Link.THEN and _is_preamble(first, second):
        return True
    if _enters(first, second, scene) or _goes_to_meet(first, second, scene):
        return False
    return _repositions(first, second) and second.action is not Action.WAIT and not second.guessed


def _waits(act: Act) -> bool:
    """Whether it only picks the moment: "I wait until he looks away"."""
    return [token.word for token in act.clause.core[:2]] in (["wait", "until"], ["wait", "for"])


def _is_a_grip(act: Act) -> bool:
    """What is gripped "in both hands" before a blow is the weapon."""
    hands = any(phrase.head.base == "hand" and phrase.prepositions for phrase in act.phrases)
    return hands and act.phrases[0].has("it")


def _goes_to_meet(first: Act, second: Act, scene: Scene) -> bool:
    """With nobody here, whoever steps through and speaks does so in the next room."""
    alone = all(who.tags & {"follower", "fallen"} for who in scene.of_kind(*BEINGS))
    inward = first.sense is Sense.GO and first.clause.words[-1].word in ("in", "inside", "through")
    return inward and alone and second.action in (*SPEECH, *ATTACKS) and not scene.empty


def _enters(first: Act, second: Act, scene: Scene) -> bool:
    """To go to a hut that is both a thing and an exit, and look around, is to go in."""
    target = first.reading.target
    if first.sense is not Sense.APPROACH or not target or target.kind is not Kind.THING:
        return False
    said = [tuple(token.base for token in phrase.content) for phrase in first.phrases]
    if not any(words in names(way) for way in scene.of_kind(Kind.EXIT) for words in said):
        return False
    at_the_door = second.sense in (Sense.KNOCK, Sense.LISTEN) or target in second.reading.targets
    return not at_the_door and (second.action is Action.STUDY or not second.grounded)


def _sets_off(first: Act, second: Act, scene: Scene) -> bool:
    """In "I leave and go to the inn", the leaving is not a journey of its own."""
    bound = second.reading.target and is_journey(second)
    if bound and first.sense is Sense.HIDE and not first.clause.lead.subject:
        return lexicon().is_participle(first.clause.words[0].word)  # "Keeping low, I go"
    if bound and second.clause.link is Link.PURPOSE and first.sense in (Sense.GO, Sense.BACK):
        return not first.reading.targets  # "up the hill to see the widow"
    if not bound or first.sense not in (Sense.GO, Sense.CREEP) or second.clause.link is Link.THEN:
        return False
    if first.sense is Sense.CREEP and second.clause.words[0].tag == Tag.PREPOSITION:
        return not is_journey(first)  # "creep behind the barrels and down the stairs"
    if any(phrase.after("past") for phrase in first.phrases):
        return not is_journey(first) or not first.reading.targets
    if _glosses(first, second):
        return True
    aimless = not (first.reading.targets or first.reading.missing_target)
    aimless = aimless and (not first.phrases or second.clause.link is Link.SENTENCE)
    if aimless and first.verb in _STARTING and not scene.empty:
        return True  # "Let's go. I climb aboard."
    figurative = any(phrase.head.base in words_of("subjects") for phrase in first.phrases[:1])
    if figurative and not first.grounded:
        return True  # "Back to business. I go north."
    here = first.reading.targets in ((), (Ref(Kind.PLACE, scene.scope.here),))
    here = here or not any(phrase.prepositions for phrase in first.phrases)
    return here and first.verb in ("leave", "exit", "depart") and not scene.empty


def _glosses(first: Act, second: Act) -> bool:
    """Whether the second only says which way is meant: "the back way in, through the culvert"."""
    line, opening = second.clause.line, second.clause.tokens[0]
    comma = opening in line and line[line.index(opening) - 1].tag == Tag.COMMA
    vague = first.clause.words[-1].word in ("in", "out", "inside", "outside")
    near = second.reading.target is not None and second.reading.target.kind is Kind.EXIT
    return comma and vague and near and opening.tag == Tag.PREPOSITION


def _is_one_motion(first: Act, second: Act, scene: Scene) -> bool:
    """In a fight there is no second turn for "and twist free", or "and stuff it in the tube"."""
    if not scene.of_kind(Kind.FOE) or second.clause.link is not Link.AND:
        return False
    if second.sense is Sense.STRUGGLE:
        return first.action is Action.MELEE and "troubled" in scene.tags(SELF)
    snatched = first.reading.target if first.sense is Sense.TAKE else None
    return bool(snatched and second.reading.authored and second.reading.tool == snatched)


def _opens_a_speech(first: Act, second: Act) -> bool:
    """Raised hands are no surrender before a plea, and a smile is no plea of its own."""
    said = {token.base for token in first.clause.core}
    hands = (
        said >= {"my", "hand"} and (first.verb == "raise" or "up" in said) and not first.grounded
    )
    hands = hands and {"surrender", "yield", "give"}.isdisjoint(t.word for t in second.tokens)
    smiles = first.action is Action.PERSUADE and "smile" in said
    speaks = second.action in SPEECH and second.clause.link is Link.AND
    return speaks and (hands or smiles) and not first.reading.authored


def _holds_up(first: Act, second: Act) -> bool:
    """What is held up during a speech is part of the speech."""
    said = [token.word for token in first.clause.core]
    raised = first.verb in ("raise", "wave", "brandish") or (first.verb == "hold" and "up" in said)
    return (
        raised
        and not first.names("foe")
        and first.sense is not Sense.SHOW
        and second.action in SPEECH
        and not first.names("weapon", "light")
    )


def _draws_on(first: Act, second: Act) -> bool:
    """Whether words come with a weapon drawn, which makes them a threat."""
    orders = second.sense in (Sense.TELL, Sense.ASK, Sense.SHOUT) and second.clause.link is Link.AND
    heard = not second.reading.missing_target
    return orders and heard and first.sense is Sense.EQUIP and first.names("weapon")


def _menaces(first: Act, second: Act) -> bool:
    """Whatever is brandished at a foe makes a threat of the words that follow."""
    shaken = first.verb in ("brandish", "flourish", "level") and first.names("foe")
    return shaken and second.action is Action.TALK


def _is_a_stance(first: Act, second: Act) -> bool:
    """Squaring up, or waiting for an opening, is part of the move that follows."""
    if second.clause.link is Link.SENTENCE or first.names("time"):
        return False
    if first.sense is Sense.GUARD:
        return second.action in ATTACKS and not first.grounded
    if first.verb == "leave" and first.action is Action.WAIT:
        return True  # "I leave it alone and go"
    if first.verb == "stay" and second.clause.link is Link.AND:
        return second.action in (*ATTACKS, Action.CAST)
    timed = first.verb == "wait" and any(t.word in ("for", "until") for t in first.clause.core)
    return timed and second.action in (*ATTACKS, Action.EVADE, Action.DEFEND)


def _is_business(first: Act, second: Act, scene: Scene) -> bool:
    """Doffing a hat that the sheet never listed, or sitting down, only colours the talk."""
    doffs = first.sense is Sense.STOW and first.names("garment") and not first.grounded
    shifts = first.verb == "sit" or (first.sense in _SHRUGS and not scene.of_kind(Kind.FOE))
    return second.action in SPEECH and (doffs or (shifts and not first.grounded))


def _is_means(act: Act) -> bool:
    """Whether "to ..." after this act is the real one: "use the key to", "stop to"."""
    if act.sense is Sense.USE or (act.action is Action.WAIT and act.verb != "wait"):
        return True
    if act.sense is Sense.RELOAD and act.verb == "work":
        return True  # "work the bolt to clear the jam"
    return act.vague and act.action is not Action.GO and not act.grounded


def _is_preamble(first: Act, second: Act) -> bool:
    if first.verb in ("crouch", "kneel", "squat") and second.action is Action.GIVE:
        return True
    if first.action is Action.GIVE and first.reading.targets == (SELF,) and not first.reading.tool:
        return second.action in SPEECH  # "I hold out my hand and speak softly"
    if not first.grounded and (first.guessed or first.sense is Sense.TOUCH):
        return not second.guessed
    held = first.reading.target if first.sense is Sense.TAKE else None
    if held and held.kind in _FIXTURES and first.verb not in words_of("pocketing"):
        return second.action in (Action.USE, Action.EXERT)  # "grab the lever and pull"
    if first.verb == "run" and len(first.clause.core) == 1:
        return True  # "I run and jump" is a run-up, not a flight
    if first.verb in ("sit", "stand") and first.sense is not Sense.STAND:
        return second.action not in (Action.WAIT, Action.GO)
    if first.verb in ("put", "set", "lean") and first.sense is Sense.FORCE:
        return second.action in (Action.EXERT, Action.USE)  # "put my shoulder to it and heave"
    if first.sense is Sense.COVER:
        return second.sense is Sense.HIDE
    glances = first.sense in (Sense.LOOK, Sense.EXAMINE) and (
        first.names("being") or not first.phrases
    )
    glances = glances and all(seen.kind in BEINGS for seen in first.reading.targets)
    if first.sense is Sense.TAKE and is_journey(second) and first.reading.targets:
        return all(who.kind is Kind.PERSON for who in first.reading.targets)  # "I fetch her and go"
    buttonholes = first.sense is Sense.GRAPPLE and first.verb in ("grab", "catch", "collar")
    if buttonholes and second.action in (Action.GO, Action.FLEE) and not first.names("foe"):
        return all(t.kind is Kind.PERSON for t in first.reading.targets)  # "I grab her and we run"
    return second.action in SPEECH and (glances or buttonholes or first.sense is Sense.STAND)


def _readies(act: Act) -> bool:
    """Whether the act only gets something of the hero's own in hand."""
    target = act.reading.target
    if act.sense not in (Sense.EQUIP, Sense.TAKE) or (target and target.kind is Kind.ITEM):
        return False
    mine = any(phrase.has("my") for phrase in act.phrases[:1])
    return act.sense is Sense.EQUIP or mine or (target is not None and target.kind is Kind.CARRIED)


def _repositions(first: Act, second: Act) -> bool:
    """Whether the first act is a few steps taken within the scene."""
    reading = first.reading
    if _walks_up(first, second):
        return True
    if reading.target and reading.target.kind in (Kind.EXIT, Kind.PLACE):
        return False
    if first.sense in (Sense.APPROACH, Sense.WITHDRAW):
        return True
    if first.sense is Sense.GO:
        compass = reading.missing_target in lexicon().sets["compass"]
        returns = any(token.word == "back" for token in first.clause.core[1:2])
        compass = compass or (returns and any(phrase.after("to") for phrase in first.phrases))
        bare = not first.phrases and first.verb in lexicon().sets["directed"]
        stairs = reading.missing_target in ("up", "down") and first.verb == "go"
        inward = first.clause.words[-1].word in ("in", "inside", "outside", "through")
        stairs = stairs or (inward and not first.phrases)
        stairs = stairs and second.action not in (*ATTACKS, *SPEECH)
        return not (compass or bare or stairs or first.names("place", "portal"))
    if second.action not in ATTACKS:
        return False
    if first.sense is Sense.CREEP:
        # To "creep back in" is to return to a foe who is not here.
        return bool(second.reading.targets) or all(t.word != "back" for t in first.clause.core)
    if first.sense is Sense.JUMP and any(p.after("off", "from", "over") for p in first.phrases):
        return second.clause.link is Link.AND
    if first.sense in (Sense.DODGE, Sense.PARRY) and second.clause.link is Link.AND:
        return not (reading.target and reading.target.kind is Kind.THING)
    return first.sense in (Sense.JUMP, Sense.DODGE, Sense.STAND) and not (
        reading.missing_target or (reading.target and reading.target.kind not in BEINGS)
    )


def _walks_up(first: Act, second: Act) -> bool:
    """Whether "up" is only closer, as in "sneak up and steal the key"."""
    bare = [token.word for token in first.clause.core[1:] if token.tag != Tag.ADVERB] == ["up"]
    moves = first.sense in (Sense.GO, Sense.APPROACH, Sense.CREEP)
    rises = first.verb in ("go", "head", "continue") and not second.grounded
    here = not rises and second.action not in (Action.GO, Action.FLEE)
    return bare and moves and here and second.clause.link is Link.AND


def absorb(act: Act, setup: Act, scene: Scene) -> None:
    """Give the real act whatever its set-up named."""
    before, reading = setup.reading, act.reading
    threatens = _draws_on(setup, act)
    act.tokens = setup.tokens + act.tokens
    act.folded += (*setup.folded, setup.action)
    act.clause.link = setup.clause.link
    no_target = not reading.targets and not reading.missing_target
    no_tool = not reading.tool and not reading.missing_tool
    if threatens or _menaces(setup, act):
        act.update(action=Action.PERSUADE, sense=Sense.THREATEN)
    if _readies(setup) or setup.sense is Sense.USE:
        itself = any(phrase.head.word in ("it", "them") for phrase in act.phrases[:1])
        handled = act.action in (Action.USE, Action.STUDY, Action.DROP) and (
            itself or not act.phrases
        )
        if handled and no_target:
            act.update(targets=before.targets, missing_target=before.missing_target)
        elif no_tool and not (before.target and before.target in reading.targets):
            missing = before.missing_target or before.missing_tool
            act.update(tool=before.target or before.tool)
            act.update(missing_tool=missing if act.action is not Action.CAST else "")
            act.other_tools = setup.other_targets
            drawn = setup.phrases[0].head.classes if setup.phrases else frozenset()
            reconsider(act, scene, drawn)
        return
    if no_tool and setup.sense is Sense.AIM:
        act.update(tool=before.tool, missing_tool=before.missing_tool)
        reconsider(act, scene)
    if act.action is Action.STUDY and not act.phrases and setup.phrases and before.target:
        # In "go to the window and look in", "in" is not the way in.
        no_target = no_target or before.target.kind is Kind.THING
    way = before.target and before.target.kind is Kind.EXIT and not setup.phrases
    if no_target and not way and act.action not in _SELF_DIRECTED and act.sense is not Sense.LOOK:
        wants_being = act.action in (*ATTACKS, *SPEECH, Action.GIVE, Action.CAST, Action.HEAL)
        if before.target and (before.target.kind in BEINGS or not wants_being):
            act.update(targets=before.targets)
            act.other_targets = setup.other_targets
        elif setup.names("being") if wants_being else act.phrases and before.missing_target:
            act.update(missing_target=before.missing_target)
    if setup.sense in (Sense.CREEP, Sense.HIDE) and act.action is Action.GO:
        act.update(action=Action.SNEAK, sense=Sense.CREEP)
    if setup.sense is Sense.CREEP:
        act.update(manner=(*act.reading.manner, Manner.QUIET))
    elif setup.sense is Sense.JUMP:
        act.update(manner=(*act.reading.manner, Manner.MOVING))
