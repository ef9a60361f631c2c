"""A fight's line as one turn: footwork and snatched props are part of the blow they lead to."""

from itertools import zip_longest

from solo.engine.reading import Action, Kind, Manner, Reading, Sense
from solo.engine.terms import REACH
from solo.language.act import ATTACKS, SPEECH, Act
from solo.language.fights.fight_words import fight_words
from solo.language.fights.footwork import is_underfoot
from solo.language.fights.gambits import as_gambit
from solo.language.fights.props import props_in, shelter_in, snatched, wield
from solo.language.fights.war_cries import foes_in, foes_of
from solo.language.grammar.clauses import Link
from solo.language.grammar.nouns import SELF
from solo.language.lines.steps import ATHLETIC, is_journey
from solo.language.scene import Scene
from solo.language.tokens import lemma

_DEFENCES = (Action.EVADE, Action.DEFEND)
_FOOTWORK = (
    *(Sense.DODGE, Sense.PARRY, Sense.GUARD, Sense.COVER, Sense.RESIST),
    *(Sense.WAIT, Sense.REST, Sense.WITHDRAW, Sense.APPROACH),
)
_HAULING = (Sense.HEAVE, Sense.PULL, Sense.DROP, Sense.PUT, Sense.HIDE)
_AFTERMATH = (Sense.DODGE, Sense.PARRY, Sense.GUARD, Sense.WITHDRAW, Sense.USE, Sense.TOUCH)
_WRENCHING = (Sense.PULL, Sense.PUSH, Sense.TURN, Sense.HEAVE)
_FEINTS = ("feint", "pretend", "feign", "fake")
_EVASIONS = (Sense.DODGE, Sense.PARRY, Sense.WITHDRAW)
_SLIGHT = (Action.NONE, Action.GO, Action.USE, Action.EXERT, Action.DROP, Action.TAKE)
_DEEDS = (Sense.CONSUME, Sense.RELOAD, Sense.UNJAM, Sense.BURN, Sense.TOPPLE, Sense.BACK)
_UNCORKING = ("pull", "pop", "yank", "bite", "thumb", "rip", "tear")
_PURSUING = frozenset({"chase", "follow", "pursue"})
_WRECKING = (Sense.TOPPLE, Sense.FORCE)


def folded(acts: list[Act], line: str, scene: Scene) -> list[Act]:
    kept: list[Act] = []
    for act, after in zip_longest(acts, acts[1:]):
        uncorks = after and after.sense is Sense.CONSUME and not foes_of(act)
        doubtful = (act.action not in ATTACKS or act.verb == "let") and not uncorks
        if doubtful and (blow := as_gambit(act, line, scene)):
            # A step that turns out to be a blow has to be known as one before it is folded.
            violent = blow.action in (*ATTACKS, Action.FLEE) or blow.sense is Sense.TOPPLE
            violent = violent or act.action in ATTACKS or blow.action in _DEFENCES
            act.reading = (
                blow if blow.sure and violent and not (blow.gist or blow.rivals) else act.reading
            )
        if uncorks and act.verb in _UNCORKING and not act.grounded:
            continue
        while kept and _leads_into(kept[-1], act, scene):
            act.folded += (Action.EVADE,) * (kept[-1].sense in _EVASIONS)
            act.tokens = kept.pop().tokens + act.tokens
        if kept and _drives_them_on(kept[-1], act):
            act.tokens = kept.pop().tokens + act.tokens
        if kept and kept[-1].sense is act.sense is Sense.THREATEN:
            # The gun at his neck and the words that go with it are one threat.
            first = kept[-1].reading
            act.update(tool=act.reading.tool or first.tool)
            act.update(authored=first.authored or act.reading.authored)
            act.tokens = kept.pop().tokens + act.tokens
        if kept and _follows_through(kept[-1], act, scene):
            kept[-1].tokens = kept[-1].tokens + act.tokens
            continue
        kept.append(act)
    return kept


def _leads_into(first: Act, blow: Act, scene: Scene) -> bool:
    """Whether the first act is only the way into the blow, which then takes what it named."""
    if first.action in SPEECH and blow.action in ATTACKS and _is_mused(first):
        return blow.clause.lead.subject
    if first.reading.authored or first.reading.move:
        return False
    if scene.scope.fighting and _is_watchfulness(first):
        return True
    if first.verb == "let" and blow.verb in fight_words().blunders:
        return False
    if blow.reading.authored:
        aims = first.sense is Sense.AIM and not first.reading.targets
        violent = blow.action in (*ATTACKS, Action.EXERT)
        readies = first.sense in _FOOTWORK and not first.grounded
        ducks = readies and first.sense is Sense.DODGE and blow.clause.link is Link.AND
        return aims or ducks or (violent and (readies or _is_a_courtesy(first)))
    if first.sense is Sense.TAKE and not first.grounded and _is_their_weapon(first):
        return _wrests(blow)
    if _lets_loose(first, blow):
        foes, prop = blow.reading.targets, first.reading.target
        blow.reading = Reading(Action.EXERT, Sense.FORCE, targets=foes, tool=prop)
        blow.guessed, blow.other_tools, blow.other_acts = False, (), []
        return True
    if first.sense is Sense.JUMP and _is_over_a_weapon(first, scene):
        first.update(action=Action.EVADE, sense=Sense.DODGE, targets=(), missing_target="")
    if first.sense is Sense.DODGE and blow.action in (Action.FLEE, Action.GO):
        return True
    if first.sense in (Sense.DODGE, Sense.COVER) and blow.sense in (Sense.RELOAD, Sense.UNJAM):
        blow.update(about=shelter_in(first, scene) if first.sense is Sense.COVER else None)
        return True
    fetches = blow.sense is Sense.TAKE and blow.grounded
    darts = first.sense in (*_FOOTWORK, *ATHLETIC, Sense.CREEP) and not is_journey(first)
    if (first.sense is Sense.DODGE and blow.sense is Sense.STAND) or (darts and fetches):
        return True  # their own roll gets the hero out of harm's way
    if blow.sense is Sense.STEAL and (darts or first.sense in (Sense.UNKNOWN, Sense.TOUCH)):
        blow.update(manner=(*blow.reading.manner, *[Manner.EVASIVE] * (first.sense in _EVASIONS)))
        return True
    if first.action in (Action.FLEE, Action.GO) and _draws_them_on(first):
        return _springs_it(first, blow, scene)
    if first.sense is Sense.PARRY and blow.sense is Sense.PUSH and not blow.phrases:
        blow.update(action=Action.MELEE, sense=Sense.SHOVE)
        blow.guessed = False
    violent = blow.action in (*ATTACKS, Action.CAST) or blow.sense in _WRECKING
    near = any(foe.yards <= REACH and "alert" in foe.tags for foe in scene.of_kind(Kind.FOE))
    if first.sense is Sense.STAND and blow.action is Action.MELEE and near:
        blow.update(manner=(*blow.reading.manner, Manner.MOVING))
        return True
    if violent and (first.verb in _FEINTS or _is_a_courtesy(first)):
        return True
    prop = snatched(first, scene) if violent or blow.action is Action.DEFEND else None
    if prop and wield(prop, blow, scene):
        return True
    if violent and first.action is Action.CAST and not (first.reading.tool or first.grounded):
        return not first.reading.missing_tool  # "Time for magic!", or a word to one's god
    vaults = first.sense is Sense.JUMP or (first.sense is Sense.CLIMB and first.verb == "swing")
    vaults = vaults and scene.scope.fighting and blow.action is Action.MELEE
    if vaults or (violent and first.sense is Sense.STRUGGLE):
        return True
    if first.sense is Sense.STRUGGLE and scene.tags(SELF) & {"held", "cornered"}:
        return False  # nobody runs until that has worked
    slight = scene.scope.fighting and _is_slight(first, scene)
    slight = slight or first.sense is Sense.UNKNOWN
    if slight and blow.action is Action.FLEE and first.action is not Action.DROP:
        return True
    if first.sense is Sense.SHOVE and blow.action in (Action.FLEE, Action.GO):
        return any(phrase.after("past") for phrase in first.phrases)
    if blow.action not in (*ATTACKS, Action.CAST) or not (slight or first.sense in _FOOTWORK):
        return False
    target = first.reading.target
    if target and target.kind is Kind.PERSON:
        return False
    if first.sense is Sense.COVER and blow.action is Action.RANGED:
        hurried = (Manner.MOVING,) * scene.scope.fighting
        blow.update(about=shelter_in(first, scene), manner=(*blow.reading.manner, *hurried))
    if target and target.kind is Kind.FOE and not blow.reading.targets:
        blow.update(targets=first.reading.targets[:1])
    return True


def _drives_them_on(hold: Act, shove: Act) -> bool:
    """To "tackle him and drive him into the pit" is one shove."""
    same = hold.reading.targets == shove.reading.targets and shove.clause.link is Link.AND
    return same and (hold.sense, shove.sense) == (Sense.GRAPPLE, Sense.SHOVE)


def _draws_them_on(act: Act) -> bool:
    """To run "so that it follows me" is a lure, and no flight."""
    said = [token.word for token in act.tokens]
    return "so" in said and not _PURSUING.isdisjoint(map(lemma, act.tokens[said.index("so") :]))


def _springs_it(lure: Act, blow: Act, scene: Scene) -> bool:
    """Whatever the foe has been led under is what the next act brings down."""
    props = props_in(lure.tokens + blow.tokens, scene)
    if not props or blow.action not in (Action.EXERT, Action.USE):
        return False
    if not blow.reading.authored:
        foes = foes_in(lure.tokens, scene)
        blow.reading = Reading(Action.EXERT, Sense.TOPPLE, targets=foes, tool=props[0])
    return True


def _lets_loose(first: Act, blow: Act) -> bool:
    """In "open the valve and blast him with steam", the valve is what does the harm."""
    prop, tool = first.reading.target, blow.reading.tool
    if first.sense not in (*_WRENCHING, Sense.OPEN) or not (prop and prop.kind is Kind.THING):
        return False
    issues = tool.kind in (Kind.THING, Kind.SCENERY) if tool else bool(blow.reading.missing_tool)
    harms = blow.action in (*ATTACKS, Action.CAST, Action.EXERT) and not blow.names("weapon")
    return issues and harms and bool(foes_of(blow))


def _follows_through(blow: Act, after: Act, scene: Scene) -> bool:
    """Neither "and duck back" nor "and drag him into the shadows" takes a second turn."""
    if after.reading.authored or after.reading.move or after.action in SPEECH:
        return False
    if blow.action in _DEFENCES:
        theirs = after.verb in ("let", "make") or after.verb in fight_words().blunders
        same = after.action is blow.action and not after.grounded and after.sense is not Sense.STAND
        return scene.scope.fighting and (after.action is Action.WAIT or theirs or same)
    if blow.sense in (Sense.CONSUME, Sense.RELOAD) and scene.scope.fighting:
        return after.sense is Sense.DODGE and not after.grounded
    if blow.sense is Sense.BURN and any(phrase.has("it") for phrase in after.phrases[:1]):
        return bool(foes_in(after.tokens[2:], scene))  # "and roll it at him"
    if blow.sense is Sense.TAKE and after.sense is Sense.STAND and scene.scope.fighting:
        lying = blow.reading.target is not None and blow.reading.target.kind is Kind.ITEM
        blow.update(manner=(*blow.reading.manner, *[Manner.MOVING] * lying))
        return lying
    if blow.sense is Sense.TAKE and "weapon" in scene.classes(blow.reading.target):
        return after.action not in ATTACKS and any(p.has("hand", "hands") for p in after.phrases)
    if blow.action not in ATTACKS or blow.sense is Sense.AIM:
        return False
    if after.sense in (Sense.ATTACK, blow.sense) and _is_one_blow(blow, after):
        return True
    if blow.sense is Sense.DISARM and any(phrase.has("it") for phrase in after.phrases[:1]):
        return after.action is not Action.MELEE
    darts_out = after.sense is Sense.GO and after.clause.words[-1].word in ("out", "back", "away")
    if not after.phrases and (after.sense in _WRENCHING or (darts_out and after.verb != "go")):
        return blow.action is Action.MELEE
    if after.sense is Sense.STRUGGLE:
        return blow.action is Action.MELEE
    if after.sense is Sense.COVER and blow.action is Action.RANGED:
        blow.update(about=shelter_in(after, scene))
        return True
    things = (*after.reading.targets, after.reading.tool)
    only_foes = all(not thing or thing.kind in (Kind.FOE, Kind.SELF) for thing in things)
    same = after.reading.target is not None and after.reading.target == blow.reading.target
    if same and after.sense in _HAULING:
        return blow.action is Action.MELEE
    vague = after.sense is Sense.GO and not (
        after.reading.targets or after.names("place", "portal")
    )
    vague = vague or (after.sense in ATHLETIC and only_foes and bool(after.reading.targets))
    return vague or (only_foes and after.sense in _AFTERMATH)


def _is_one_blow(blow: Act, after: Act) -> bool:
    """Not so "I trip him and finish him", where the trick is for the sake of what follows."""
    tricked = blow.sense in (Sense.TRIP, Sense.SHOVE, Sense.BLIND) and after.sense is not blow.sense
    again = after.sense is Sense.ATTACK or after.clause.link is Link.AND
    return again and not tricked and after.reading.targets in ((), blow.reading.targets)


def _is_watchfulness(act: Act) -> bool:
    """Where the eyes are kept, or not, is no search."""
    eyes = any(phrase.head.base in ("eye", "gaze") for phrase in act.phrases[:1])
    return eyes and act.verb in ("keep", "avert") and act.action is Action.STUDY


def _is_mused(speech: Act) -> bool:
    """ "Then I must insist" says nothing that the blow after it does not."""
    short = not (speech.phrases or speech.reading.topic or speech.reading.move)
    return short and speech.clause.lead.subject and speech.clause.lead.intent


def _is_a_courtesy(act: Act) -> bool:
    """A bow returned, or a grin, costs no turn."""
    tool = act.reading.tool
    empty_handed = act.action is Action.GIVE and (not tool or tool.kind is Kind.SCENERY)
    agrees = act.verb == "pay" and [token.word for token in act.clause.core[1:]] == ["it"]
    agrees = agrees or (act.verb in ("accept", "take") and _is_a_dare(act))
    return empty_handed or agrees or act.sense in (Sense.GESTURE, Sense.GREET, Sense.THANK)


def _is_a_dare(act: Act) -> bool:
    return any(phrase.head.word in ("risk", "price", "dare") for phrase in act.phrases)


def _is_slight(act: Act, scene: Scene) -> bool:
    """Whether it works on nothing but the fighters and their weapons, and so needs no turn."""
    things = [thing for thing in (*act.reading.targets, act.reading.tool) if thing]
    if act.sense in (Sense.SEARCH, Sense.EXAMINE, Sense.LOOK):
        theirs = any(phrase.has("his", "her", "its", "gap", "opening") for phrase in act.phrases)
        return theirs or act.verb == "keep"
    if act.sense in _DEEDS or not (act.action in _SLIGHT or act.sense in (Sense.CREEP, Sense.TAIL)):
        return False
    if act.names("place", "portal") if act.action is Action.GO else _seeks(act):
        return False
    return all(
        thing.kind in (Kind.FOE, Kind.SELF)
        or is_underfoot(thing)
        or (thing.kind is Kind.CARRIED and "weapon" in scene.classes(thing))
        for thing in things
    )


def _seeks(act: Act) -> bool:
    return act.action is Action.TAKE and bool(act.reading.missing_target)


def _is_over_a_weapon(act: Act, scene: Scene) -> bool:
    return scene.scope.fighting and act.names("weapon")


def _is_their_weapon(act: Act) -> bool:
    lying = any(phrase.has("floor", "ground") for phrase in act.phrases)
    return not lying and any(phrase.owned and phrase.is_a("weapon") for phrase in act.phrases[:1])


def _wrests(act: Act) -> bool:
    """What follows "I grab his spear" is the struggle for it."""
    if not any(phrase.has("it") for phrase in act.phrases[:1]) and act.phrases:
        return False
    foes = tuple(thing for thing in act.reading.targets if thing.kind is Kind.FOE)
    act.update(action=Action.MELEE, sense=Sense.DISARM, targets=foes, tool=None)
    act.update(missing_target="", missing_tool="")
    act.guessed, act.other_targets, act.other_tools = False, (), ()
    return True
