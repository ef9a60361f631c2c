"""Several clauses to the acts they add up to: set-ups fold in, true sequences stay apart."""

from solo.engine.reading import Action, Kind, Manner, Sense
from solo.language.act import ATTACKS, SPEECH, Act
from solo.language.clauses import Link
from solo.language.lexicon import lexicon
from solo.language.plausible import reconsider
from solo.language.scene import BEINGS, Scene

_NO_TOOL = (Action.GO, Action.FLEE, Action.REST, Action.WAIT, Action.TAKE, Action.TALK)
_CRIES = (Sense.TELL, Sense.SHOUT, Sense.INSULT)  # words flung with a blow take no turn
_SELF_DIRECTED = (Action.GO, Action.FLEE, Action.REST, Action.WAIT, Action.DROP, Action.EVADE)


def combine(acts: list[Act], scene: Scene) -> list[Act]:
    kept: list[Act] = []
    for act in acts:
        if _cancels(act):
            kept = [Act.of(act.clause, Action.NONE, Sense.NEGATION)]
            continue
        if act.action is Action.NONE:
            if kept and _may_be_next_scene(kept[-1], act):
                kept.append(act)
            continue
        if kept and kept[-1].sense is Sense.NEGATION:
            kept.pop()
        while kept and _sets_up(kept[-1], act, scene):
            _absorb(act, kept.pop(), scene)
        if kept and _trails(kept[-1], act):
            _extend(kept[-1], act, scene)
        else:
            kept.append(act)
    return kept or [_idle(acts)]


def _idle(acts: list[Act]) -> Act:
    """The one reading for a line with no act."""
    order = (Sense.NEGATION, Sense.CHATTER, Sense.UNKNOWN)
    meant = [act for act in acts if act.sense is Sense.UNKNOWN and act.clause.lead.subject]
    act = meant[0] if meant else min(acts, key=lambda each: order.index(each.sense))
    act.tokens = [token for each in acts for token in each.tokens]
    return act


def _cancels(act: Act) -> bool:
    words = [token.word for token in act.clause.words]
    spoken = act.action in SPEECH or act.reading.authored
    return bool(lexicon().retractions.search(words)) and len(words) < 6 and not spoken


def _may_be_next_scene(before: Act, act: Act) -> bool:
    """Words unknown here may mean something where the last act leads."""
    target = before.reading.target
    left = target is not None and target.kind in (Kind.EXIT, Kind.PLACE)
    return act.sense is Sense.UNKNOWN and (left or before.sense in (Sense.BACK, Sense.UNKNOWN))


def _sets_up(first: Act, second: Act, scene: Scene) -> bool:
    """Whether the first act is only the way into the second."""
    if first.reading.authored or first.reading.move or first.action is Action.NONE:
        return False
    link = second.clause.link
    if first.sense is Sense.GESTURE:
        return True
    if first.sense is Sense.FLEE and first.verb == "run" and not first.phrases and link is Link.AND:
        return len(first.clause.core) == 1  # "I run and jump" is a run-up
    if _readies(first):
        changes_gear = second.sense in (Sense.EQUIP, Sense.STOW, Sense.GESTURE)
        return second.action not in _NO_TOOL and not changes_gear and not first.names("garment")
    if link is Link.PURPOSE and first.sense is Sense.USE:
        return True
    if first.sense is Sense.AIM:
        return second.action in (*ATTACKS, Action.CAST)
    if first.sense in _CRIES and second.action in ATTACKS:
        return link is not Link.THEN
    if link is Link.SENTENCE or second.sense is Sense.GESTURE:
        return False
    if (
        link is not Link.THEN
        and not first.grounded
        and (first.guessed or first.sense is Sense.TOUCH)
    ):
        return not second.guessed
    lingers = first.action is Action.WAIT and first.verb in ("take", "stop", "pause")
    if link is Link.PURPOSE and (
        lingers or (first.vague and first.action is not Action.GO and not first.grounded)
    ):
        return True
    posture = first.verb in ("sit", "stand") and second.action not in (Action.WAIT, Action.GO)
    if posture and link is Link.AND:
        return first.sense is not Sense.STAND or second.action in SPEECH
    if first.sense is Sense.COVER and second.sense is Sense.HIDE:
        return True
    if _repositions(first, second):
        return second.action is not Action.WAIT and not second.guessed
    if first.sense in (Sense.LOOK, Sense.EXAMINE) and link is not Link.THEN:
        return second.action in SPEECH and (first.names("being") or not first.phrases)
    grabs = first.sense is Sense.GRAPPLE and link is not Link.THEN
    return grabs and first.verb == "grab" and second.action in SPEECH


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
    if reading.target and reading.target.kind in (Kind.EXIT, Kind.PLACE):
        return False
    if first.sense in (Sense.APPROACH, Sense.WITHDRAW):
        return True
    if first.sense is Sense.GO:
        compass = reading.missing_target in lexicon().sets["compass"]
        bare = not first.phrases and first.verb in lexicon().sets["directed"]
        stairs = reading.missing_target in ("up", "down") and first.verb == "go"
        stairs = stairs and second.action not in (*ATTACKS, *SPEECH)
        return not (compass or bare or stairs or first.names("place", "portal"))
    if second.action not in ATTACKS:
        return False
    if first.sense is Sense.CREEP:
        return True
    return first.sense in (Sense.JUMP, Sense.DODGE, Sense.STAND) and not (
        reading.missing_target or (reading.target and reading.target.kind not in BEINGS)
    )


def _absorb(act: Act, setup: Act, scene: Scene) -> None:
    """Give the real act whatever its set-up named."""
    before, reading = setup.reading, act.reading
    act.tokens = setup.tokens + act.tokens
    act.clause.link = setup.clause.link
    no_target = not reading.targets and not reading.missing_target
    no_tool = not reading.tool and not reading.missing_tool
    if _readies(setup) or setup.sense is Sense.USE:
        itself = any(phrase.head.word in ("it", "them") for phrase in act.phrases[:1])
        handled = act.action in (Action.USE, Action.STUDY, Action.DROP) and (
            itself or not act.phrases
        )
        if handled and no_target:
            act.update(targets=before.targets, missing_target=before.missing_target)
        elif no_tool and not (before.target and before.target in reading.targets):
            missing = before.missing_target if act.action is not Action.CAST else ""
            act.update(tool=before.target, missing_tool=missing)
            act.other_tools = setup.other_targets
            drawn = setup.phrases[0].head.classes if setup.phrases else frozenset()
            reconsider(act, scene, drawn)
        return
    if no_tool and setup.sense is Sense.AIM:
        act.update(tool=before.tool, missing_tool=before.missing_tool)
        reconsider(act, scene)
    if no_target and act.action not in _SELF_DIRECTED and act.sense is not Sense.LOOK:
        wants_being = act.action in (*ATTACKS, *SPEECH, Action.GIVE, Action.CAST, Action.HEAL)
        if before.target and (before.target.kind in BEINGS or not wants_being):
            act.update(targets=before.targets)
            act.other_targets = setup.other_targets
        elif setup.names("being") if wants_being else act.phrases and before.missing_target:
            act.update(missing_target=before.missing_target)
    if setup.sense is Sense.CREEP:
        act.update(manner=(*act.reading.manner, Manner.QUIET))
    elif setup.sense is Sense.JUMP:
        act.update(manner=(*act.reading.manner, Manner.MOVING))


def _trails(first: Act, second: Act) -> bool:
    """Whether the second clause only colours the first act, or says it again."""
    if second.reading.authored or first.action is Action.NONE:
        return False
    if second.sense is Sense.GESTURE:
        return True
    link, one, two = second.clause.link, first.reading, second.reading
    travels = first.action in (Action.GO, Action.TAKE) and second.action is not Action.WAIT
    if link is Link.PURPOSE and not travels:
        return True
    participle = second.clause.core[0].word.endswith("ing") and not second.clause.lead.at
    if link is Link.OR or (link is Link.AND and participle):
        return not first.clause.core[0].word.endswith("ing") or link is Link.OR
    if link is Link.THEN:
        return False
    same_target = not two.targets or not one.targets or one.targets == two.targets
    if first.action in SPEECH and second.action in SPEECH:
        return same_target and not (one.topic and two.topic and link is Link.SENTENCE)
    if link is Link.SENTENCE:
        return False
    if second.verb == "see" and two.topic and first.action is not Action.GO:
        return True
    if first.action in ATTACKS and second.action in ATTACKS:
        return same_target
    repeats = first.action is second.action and not two.targets and not two.missing_target
    return repeats and first.action not in (Action.USE, Action.GO, Action.TAKE, Action.CAST)


def _extend(act: Act, more: Act, scene: Scene) -> None:
    act.tokens = act.tokens + more.tokens
    one, two = act.reading, more.reading
    kin = any(act.action in group and more.action in group for group in (ATTACKS, SPEECH))
    if not kin and act.action is not more.action:
        return
    if not one.targets and (two.targets or not one.missing_target):
        act.update(targets=two.targets, missing_target=two.missing_target)
        act.other_targets = more.other_targets
    if not one.tool and not one.missing_tool:
        act.update(tool=two.tool, missing_tool=two.missing_tool)
    act.update(topic=one.topic or two.topic)
    if more.sense is Sense.SUBDUE:
        act.update(manner=(*one.manner, Manner.NONLETHAL))
    vague = one.sense in (Sense.ATTACK, Sense.LOOK, Sense.GREET) and not one.authored
    if more.sense is not Sense.GESTURE and (vague or (act.action, more.action) == SPEECH):
        act.update(action=two.action, sense=two.sense)
    reconsider(act, scene)
