"""Second thoughts about a blow: whether it is one at all, and what it is struck with."""

from solo.engine.reading import Action, Kind, Manner, Sense
from solo.language.act import ATTACKS, Act
from solo.language.casting import FIXED, FOES, HELD
from solo.language.fight_words import fight_words
from solo.language.lexicon import lexicon
from solo.language.nouns import resolve
from solo.language.phrases import Phrase
from solo.language.scene import BEINGS, Scene, classes_of, ref
from solo.language.tokens import Tag, bases

_HOSTILE = frozenset({"alert", "unaware"})
_ROUGH = (Sense.STRIKE, Sense.PUNCH, Sense.GRAPPLE, Sense.SHOVE, Sense.ATTACK)
_BODILY = (*ATTACKS, Action.USE, Action.EXERT, Action.DROP, Action.GIVE, Action.TAKE)
_BESIDE = ("over", "past", "behind", "beside", "around", "round", "alongside")
_LEVELLING = (Sense.THREATEN, Sense.PUSH, Sense.GIVE, Sense.USE, Sense.TOUCH, Sense.EQUIP)
_SWUNG = (Sense.STRIKE, Sense.PUNCH, Sense.ATTACK)


def weigh_blow(act: Act, scene: Scene) -> None:
    if _thrusts_a_flame(act, scene):
        act.update(action=Action.USE, sense=Sense.BURN)
    if _takes_on(act) if scene.scope.fighting else _takes_unawares(act, scene):
        foes = tuple(thing for thing in act.reading.targets if thing.kind is Kind.FOE)
        act.update(action=Action.MELEE, sense=Sense.ATTACK, targets=foes, missing_target="")
        act.guessed = False
    if scene.scope.fighting and _is_at_an_opening(act):
        act.update(action=Action.MELEE, sense=Sense.STRIKE, targets=(), missing_target="")
    if scene.scope.fighting:
        _drive_into(act, scene)
    if act.phrases[1:] and (act.sense in _LEVELLING or act.action is Action.DROP):
        _level_it(act, scene)
    if act.sense is Sense.GRAPPLE and _is_only(act, "grip") and act.phrases[0].has("my"):
        act.update(action=Action.USE, sense=Sense.GESTURE, targets=())
    if _cuts_at_a_foe(act):
        act.update(action=Action.MELEE, sense=Sense.STRIKE)
    if scene.scope.fighting and (act.action in ATTACKS or act.reading.move):
        # There is no time to ask which sword.
        in_hand = [tool for tool in act.other_tools if "wielded" in scene.tags(tool)]
        act.update(tool=next(iter(in_hand), act.reading.tool))
        act.other_tools = ()
    if scene.empty or act.action not in ATTACKS or act.reading.move:
        return
    target = act.reading.target
    if act.sense is Sense.AIM and not (target or scene.of_kind(Kind.FOE)):
        _make_ready(act, scene)
    if "follower" in scene.tags(target) and act.phrases and act.phrases[0].after(*_BESIDE):
        target = None  # a shot "over Hob's head" is at someone else
        act.update(targets=tuple(thing for thing in act.reading.targets if thing.kind is Kind.FOE))
    if scene.scope.fighting and not act.phrases:
        act.guessed = False
    if target and target.kind in BEINGS and scene.tags(target).isdisjoint(_HOSTILE):
        _spare_the_peaceful(act, scene)
    if act.action in ATTACKS:
        _choose_the_means(act, scene)
        _find_the_mark(act, scene)
        _find_the_prop(act, scene)


def _make_ready(act: Act, scene: Scene) -> None:
    """An arrow nocked with nothing to shoot at puts the bow in hand."""
    bows = [ref(noun) for noun in scene.of_kind(Kind.CARRIED) if "ranged" in noun.tags]
    if bows and act.names("missile"):
        bow = act.reading.tool if act.reading.tool in bows else bows[0]
        act.update(action=Action.USE, sense=Sense.EQUIP, targets=(bow,), tool=None, missing_tool="")


def _takes_on(act: Act) -> bool:
    """In "I'll take the big one", "the left" or "the opening", nothing is picked up."""
    if act.verb not in ("take", "seize", "use") or act.action in ATTACKS or not act.phrases:
        return False
    first, target = act.phrases[0], act.reading.target
    if first.head.word in ("opening", "chance", "opportunity", "dare") and not act.clause.core[3:]:
        return first.has("the", "my", "that")
    if act.action not in (Action.TAKE, Action.GO):
        return False
    side = first.head.word in ("left", "right") and first.has("the") and target is None
    one = first.is_a("foe") and first.head.word == "one"
    return side or one or (_is_only(act, "him", "her") and bool(target and target.kind is Kind.FOE))


def _takes_unawares(act: Act, scene: Scene) -> bool:
    unaware = "unaware" in scene.tags(act.reading.target)
    return (
        unaware and act.verb == "take" and act.action is Action.TAKE and _is_only(act, "him", "her")
    )


def _is_only(act: Act, *words: str) -> bool:
    return len(act.phrases) == 1 and act.phrases[0].head.word in words


def _drive_into(act: Act, scene: Scene) -> None:
    """Whatever the verb, to send a foe into the scenery is a shove."""
    if not (into := [phrase for phrase in act.phrases[1:] if phrase.after("into", "onto")]):
        return
    first = act.phrases[0]
    hazard = next(iter(resolve(into[0], FIXED, scene).refs), None)
    shoved = act.action in _BODILY and act.sense not in (Sense.TRIP, Sense.SHOOT, Sense.TOPPLE)
    shoved = shoved and not (first.is_a("body", "weapon") or first.prepositions or first.has("it"))
    shoved = shoved and hazard is not None and hazard.kind in (Kind.THING, Kind.SCENERY)
    if shoved and (foe := resolve(first, FOES, scene)).is_a(Kind.FOE):
        act.update(action=Action.MELEE, sense=Sense.SHOVE, targets=foe.refs, tool=hazard)
        act.guessed = False


def _level_it(act: Act, scene: Scene) -> None:
    """A weapon that is put to a foe's neck, or in it, is not let go of."""
    first, part = act.phrases[:2]
    bodily = part.has("his", "her", "its") and any("body" in t.classes for t in part.tokens)
    foes = [ref(foe) for foe in scene.of_kind(Kind.FOE) if "fallen" not in foe.tags]
    if not (foes and bodily) or part.has("hand", "hands", "feet", "lap") or first.owned:
        return
    weapon = next(iter(resolve(first, HELD, scene).refs), None)
    if first.head.word in ("muzzle", "barrel"):
        weapon = next((ref(n) for n in scene.of_kind(Kind.CARRIED) if "firearm" in n.tags), None)
    if "weapon" not in scene.classes(weapon):
        return
    foe = next((thing for thing in scene.recent if thing in foes), foes[0])
    if part.after("in", "into", "through") and "firearm" not in scene.tags(weapon):
        act.update(action=Action.MELEE, sense=Sense.STRIKE, topic="")
    else:
        act.update(action=Action.PERSUADE, sense=Sense.THREATEN)
    act.update(targets=(foe,), tool=weapon, missing_target="", missing_tool="")
    act.guessed, act.other_targets = False, ()


def _is_at_an_opening(act: Act) -> bool:
    """The gap that is struck at is the one in a foe's guard, and no way out."""
    aimed = any(p.head.word in ("gap", "opening", "chink") for p in act.phrases)
    foe = act.reading.target is not None and act.reading.target.kind is Kind.FOE
    struck = act.sense is Sense.STRIKE or act.verb in fight_words().blows
    return aimed and struck and not foe and act.action is not Action.RANGED


def _cuts_at_a_foe(act: Act) -> bool:
    """What would cut or smash a thing is a blow when done to a foe."""
    target = act.reading.target
    rough = act.sense is Sense.CUT or (act.sense is Sense.FORCE and act.verb in fight_words().blows)
    return rough and target is not None and target.kind is Kind.FOE and not act.reading.tool


def _thrusts_a_flame(act: Act, scene: Scene) -> bool:
    target, lit = act.reading.target, "fire" in scene.tags(act.reading.tool)
    at_foe = lit and target and target.kind is Kind.FOE
    return bool(at_foe) and act.verb in lexicon().sets["thrusts"]


def _spare_the_peaceful(act: Act, scene: Scene) -> None:
    """A prod is only a prod, and anything short of plain violence is asked about first."""
    sets, said = lexicon().sets, {token.word for token in act.tokens if not token.quoted}
    target, armed = act.reading.target, act.names("weapon")
    friendly = act.verb in sets["jogs"] or not said.isdisjoint(sets["playfully"])
    takes_by = act.verb in ("grab", "take", "catch", "hold") and said & {"hand", "shoulder", "arm"}
    if (friendly or takes_by) and act.sense in _ROUGH and not armed:
        act.update(action=Action.USE, sense=Sense.GESTURE)
    elif "calm" in scene.tags(target) and act.verb not in sets["violence"] and not armed:
        act.doubted = act.sense is not Sense.SUBDUE


def _choose_the_means(act: Act, scene: Scene) -> None:
    reading, sets = act.reading, lexicon().sets
    at_foe = reading.target and reading.target.kind is Kind.FOE
    means = [token for p in act.phrases if p.after("with") for token in p.content]
    parts = (noun for token in means for noun in scene.by_word.get(token.base, ()))
    whole = next((n for n in parts if n.kind is Kind.CARRIED and "weapon" in classes_of(n)), None)
    unarmed = not reading.tool or reading.tool in reading.targets
    if whole and unarmed and act.action is Action.MELEE:
        act.update(tool=ref(whole), missing_tool="")  # "with the rifle butt"
    if reading.missing_tool.lower().rpartition(" ")[2] in fight_words().strokes:
        act.update(missing_tool="")
    if act.sense is Sense.DISARM and not reading.targets and act.names("weapon"):
        act.update(missing_target="")
    if act.sense is Sense.THROW and reading.tool and reading.tool.kind is Kind.FOE:
        act.update(action=Action.MELEE, sense=Sense.SHOVE, targets=(reading.tool,), tool=None)
    elif act.sense is Sense.THROW and "ration" in scene.tags(reading.tool) and at_foe:
        act.update(action=Action.GIVE, sense=Sense.GIVE)
    elif act.sense is Sense.AIM and _picks_a_spot(act, scene):
        act.update(action=Action.MELEE, sense=Sense.STRIKE, missing_target="")
    elif act.sense is Sense.ATTACK and act.verb in ("rush", "storm") and not reading.tool:
        act.update(sense=Sense.STRIKE)
    elif act.sense is Sense.SHOOT and _is_a_trick_shot(act, scene):
        act.update(sense=Sense.DISARM, tool=None, missing_tool="", missing_target="")
    elif _is_a_warning(act):
        act.update(action=Action.PERSUADE, sense=Sense.THREATEN, missing_target="")
    elif act.verb in sets["sunders"] and act.names("weapon") and _is_at_a_weapon(act):
        act.update(sense=Sense.DISARM, tool=None, missing_tool="")
    elif act.sense in (Sense.STRIKE, Sense.SUBDUE) and _is_bodily(act):
        nonlethal = (Manner.NONLETHAL,) * (act.sense is Sense.SUBDUE)
        act.update(sense=Sense.PUNCH, manner=(*reading.manner, *nonlethal))


def _picks_a_spot(act: Act, scene: Scene) -> bool:
    """With a blade in hand, or nothing to shoot, "aim for his legs" says where the blow falls."""
    gear = scene.of_kind(Kind.CARRIED)
    blade = any({"wielded", "melee"} <= noun.tags for noun in gear) and not act.reading.tool
    spot = act.names("body") or (scene.scope.fighting and any(p.owned for p in act.phrases))
    return spot and (blade or not any("ranged" in noun.tags for noun in gear))


def _is_a_trick_shot(act: Act, scene: Scene) -> bool:
    """A gun shot out of a hand."""
    held = any(p.after("out", "from") and p.owned and p.is_a("body") for p in act.phrases[1:])
    gunman = any("firearm" in noun.tags for noun in scene.of_kind(Kind.CARRIED))
    return held and gunman and act.phrases[0].is_a("weapon")


def _is_a_warning(act: Act) -> bool:
    """A shot in the air, or a knife held to a throat."""
    if act.sense is Sense.SHOOT:
        return any(p.has("warning") or p.head.word in ("air", "ceiling") for p in act.phrases)
    held = act.verb in ("put", "hold", "press", "lay") and act.names("weapon")
    return held and any(p.after("to", "against") and p.is_a("body") for p in act.phrases)


def _is_at_a_weapon(act: Act) -> bool:
    first, tool = act.phrases[0], act.reading.tool
    others = not (first.has("my") or (tool and tool.kind is Kind.CARRIED))
    return others and first.is_a("weapon") and not first.prepositions and not act.reading.targets


def _is_bodily(act: Act) -> bool:
    """Nobody chokes a man, or slams his head on a table, with a sword."""
    if act.reading.tool or act.reading.missing_tool or act.names("weapon"):
        return False
    first = act.phrases[0] if act.phrases else None
    moved = first and first.is_a("body") and first.owned and not first.prepositions
    against = any(phrase.after("against", "into", "onto", "on", "to") for phrase in act.phrases[1:])
    crowned = first and not first.is_a("being") and any(p.after("over") for p in act.phrases[1:])
    return act.verb in lexicon().sets["barehanded"] or bool((moved and against) or crowned)


def _is_part_of_the_blow(phrase: Phrase, act: Act) -> bool:
    """The "his sleeve" that is pinned, and the "to wound" that a shot is for."""
    meant = phrase.head.word in act.reading.missing_target.lower()
    if not meant or phrase.has("his", "her", "its", "their"):
        return meant
    # Nor is a bare "high" or "two-handed", in a full sentence, anyone who could be absent.
    bare = phrase.tokens[0].tag == Tag.WORD and not phrase.is_a("being", "name")
    wordy = (
        phrase.head.word in fight_words().blows
        or act.clause.lead.subject
        or bool(act.phrases[1:])
        or bool(phrase.prepositions)
    )
    return bare and (wordy or phrase.head.word in fight_words().ways)


def _find_the_prop(act: Act, scene: Scene) -> None:
    """The stool that is swung at him, and the drum that a round is put in."""
    reading = act.reading
    if act.sense is Sense.SHOVE and act.phrases[2:] and act.phrases[-1].after("into", "down"):
        # In "off the stair into the well", it is the well that hurts.
        if (end := resolve(act.phrases[-1], FIXED, scene)).is_a(Kind.THING, Kind.SCENERY):
            act.update(tool=end.refs[0], missing_tool="")
        return
    means = reading.tool and reading.tool.kind in (Kind.THING, Kind.SCENERY)
    if act.sense is Sense.TRIP and means and any(p.after("with") for p in act.phrases):
        act.update(tool=None, about=reading.tool)
        return
    for phrase in act.phrases[:2]:
        found = resolve(phrase, FIXED, scene) if phrase.content else None
        if not (found and found.is_a(Kind.THING, Kind.SCENERY)) or phrase.is_a("being", "body"):
            continue
        at_foe = reading.target is not None and reading.target.kind is Kind.FOE
        swung = phrase is act.phrases[0] and not phrase.prepositions and not phrase.owned
        if at_foe and swung and act.sense in _SWUNG and not reading.tool:
            act.update(sense=Sense.STRIKE, tool=found.refs[0], missing_tool="")
        elif at_foe and act.sense is Sense.TRIP and phrase.after("over", "into", "across"):
            act.update(sense=Sense.SHOVE, tool=found.refs[0])
        elif act.sense is Sense.SHOOT and phrase.after("in", "into") and not reading.targets:
            act.update(targets=found.refs)


def _find_the_mark(act: Act, scene: Scene) -> None:
    """In a fight, a blow at "the crack" just described, or at "the last one", is at the foe."""
    reading = act.reading
    standing = [ref(foe) for foe in scene.of_kind(Kind.FOE) if foe.tags & _HOSTILE]
    if not standing:
        return
    if (
        reading.missing_target
        and set(bases(reading.missing_target)[-1:]) <= set(bases(scene.scope.shown))
    ) or (reading.missing_target and any(_is_part_of_the_blow(p, act) for p in act.phrases)):
        act.update(missing_target="")
    elif "fallen" in scene.tags(reading.target) and any(p.has("last") for p in act.phrases):
        act.update(targets=(standing[-1],))
    elif any(
        p.has("their") and p.is_a("body") and p.head.word != p.head.base for p in act.phrases
    ) or (not reading.targets and any(p.has("them", "all", "both") for p in act.phrases)):
        act.update(targets=tuple(standing))
