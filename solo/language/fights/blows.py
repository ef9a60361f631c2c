"""Second thoughts about whether an act is a blow at all."""

from solo.engine.reading import Action, Kind, Ref, Sense
from solo.engine.terms import HOSTILE
from solo.language.act import ATTACKS, Act
from solo.language.fights.attacks import fit_attack
from solo.language.fights.fight_words import fight_words
from solo.language.fights.war_cries import foes_in, foes_of
from solo.language.grammar.casting import FIXED, FOES, HELD
from solo.language.grammar.nouns import SELF, resolve
from solo.language.grammar.phrases import Phrase
from solo.language.lexicon import lexicon
from solo.language.scene import BEINGS, Scene, ref

_ROUGH = (Sense.STRIKE, Sense.PUNCH, Sense.GRAPPLE, Sense.SHOVE, Sense.ATTACK)
_BODILY = (*ATTACKS, Action.USE, Action.EXERT, Action.DROP, Action.GIVE, Action.TAKE)
_BINDING = ("tie", "bind", "truss", "hogtie", "handcuff", "cuff", "rope", "shackle")
_BESIDE = ("over", "past", "behind", "beside", "around", "round", "alongside")
_LEVELLING = (Sense.THREATEN, Sense.PUSH, Sense.GIVE, Sense.USE, Sense.TOUCH, Sense.EQUIP)


def weigh_blow(act: Act, scene: Scene) -> None:
    if act.action is Action.MELEE and act.reading.targets == (SELF,) and not scene.scope.fighting:
        act.update(action=Action.USE, sense=Sense.GESTURE, targets=())  # "I wring myself out"
    if _thrusts_a_flame(act, scene):
        act.update(action=Action.USE, sense=Sense.BURN)
    if _takes_on(act) if scene.scope.fighting else _takes_unawares(act, scene):
        foes = tuple(thing for thing in act.reading.targets if thing.kind is Kind.FOE)
        foes = foes or _on_that_side(act, scene)
        act.update(action=Action.MELEE, sense=Sense.ATTACK, targets=foes, missing_target="")
        act.guessed = False
    limb = act.phrases and act.phrases[0].is_a("body") and act.phrases[0].has("his", "her", "its")
    grabs = limb and act.sense in (Sense.TAKE, Sense.GRAPPLE) and act.verb != "take"
    if scene.scope.fighting and grabs and not any(t.kind in BEINGS for t in act.reading.targets):
        act.update(action=Action.MELEE, sense=Sense.GRAPPLE, targets=(), missing_target="")
    if scene.scope.fighting and (
        _is_at_an_opening(act) or _hammers_at_it(act, scene) or _smashes_it(act)
    ):
        act.update(action=Action.MELEE, sense=Sense.STRIKE, targets=(), missing_target="")
    if scene.standing:
        _drive_into(act, scene)
        _bring_to_bear(act, scene)
    if act.phrases[1:] and (act.sense in _LEVELLING or act.action is Action.DROP):
        _level_it(act, scene)
    if act.sense is Sense.SUBDUE and act.verb in _BINDING and _can_resist(act, scene):
        act.update(sense=Sense.GRAPPLE, tool=None, missing_tool="")
    if act.sense is Sense.GRAPPLE and _is_only(act, "grip") and act.phrases[0].has("my"):
        act.update(action=Action.USE, sense=Sense.GESTURE, targets=())
    lying = act.reading.target and act.reading.target.kind is Kind.ITEM
    if scene.scope.fighting and act.sense is Sense.EQUIP and lying:
        act.update(action=Action.TAKE, sense=Sense.TAKE)
    if scene.standing and _puts_an_arrow(act):
        act.update(action=Action.RANGED, sense=Sense.SHOOT, tool=None, missing_target="")
        act.update(targets=foes_in(act.clause.core[1:], scene))
    if act.action in ATTACKS and any(map(_is_all_ones_might, act.phrases)):
        struck = {"action": Action.MELEE, "sense": Sense.ATTACK} if act.verb == "hit" else {}
        act.update(tool=None, **struck)
    if _cuts_at_a_foe(act):
        act.update(action=Action.MELEE, sense=Sense.STRIKE)
    elif scene.scope.fighting and _rends(act):
        act.update(action=Action.MELEE, sense=Sense.STRIKE, targets=foes_of(act), missing_target="")
        act.guessed = False
    if scene.standing and (act.action in ATTACKS or (act.reading.move and scene.scope.fighting)):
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
    if target and target.kind in BEINGS and scene.tags(target).isdisjoint(HOSTILE):
        _spare_the_peaceful(act, scene)
    if act.action in ATTACKS:
        fit_attack(act, scene)


def _can_resist(act: Act, scene: Scene) -> bool:
    """A foe has to be pinned before being tied up, and neither is a blow."""
    tags = scene.tags(act.reading.target)
    return "alert" in tags and tags.isdisjoint(("helpless", "pinned"))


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


def _on_that_side(act: Act, scene: Scene) -> tuple[Ref, ...]:
    standing = [ref(foe) for foe in scene.standing]
    sides = {"left": standing[:1], "right": standing[-1:]}
    return tuple(sides.get(act.phrases[0].head.word, ()))


def _takes_unawares(act: Act, scene: Scene) -> bool:
    unaware = "unaware" in scene.tags(act.reading.target)
    return (
        unaware and act.verb == "take" and act.action is Action.TAKE and _is_only(act, "him", "her")
    )


def _is_only(act: Act, *words: str) -> bool:
    return len(act.phrases) == 1 and act.phrases[0].head.word in words


def _drive_into(act: Act, scene: Scene) -> None:
    """Whatever the verb, to send a foe into the scenery is a shove."""
    forceful = act.verb in fight_words().shoves
    ways = ("into", "onto", *("toward", "off", "over", "at") * forceful)
    if not (into := [phrase for phrase in act.phrases[1:] if phrase.after(*ways)]):
        return
    into.sort(key=lambda phrase: not phrase.after("into", "onto"))
    first = act.phrases[0]
    hazard = next(iter(resolve(into[0], FIXED, scene).refs), None)
    wielded = act.verb in ("drive", "ram", "jam", "plunge", "thrust") and act.action not in ATTACKS
    if wielded and hazard and hazard.kind is Kind.FOE and first.has("it"):
        prop = next(iter(resolve(first, HELD, scene).refs), None)
        act.update(action=Action.MELEE, sense=Sense.STRIKE, targets=(hazard,), tool=prop)
        return
    shoved = (act.action in _BODILY or forceful) and act.sense not in (
        Sense.TRIP,
        Sense.SHOOT,
        Sense.TOPPLE,
    )
    shoved = shoved and not (first.is_a("body", "weapon") or first.prepositions or first.has("it"))
    shoved = shoved and hazard is not None and hazard.kind in (Kind.THING, Kind.SCENERY)
    if shoved and (foe := resolve(first, FOES, scene)).is_a(Kind.FOE):
        act.update(action=Action.MELEE, sense=Sense.SHOVE, targets=foe.refs, tool=hazard)
        act.guessed = False


def _bring_to_bear(act: Act, scene: Scene) -> None:
    """Whatever the verb, a blade that is sent "at" a foe is a blow, and so is a thrown "jab"."""
    if not act.phrases[1:] or act.action not in (Action.GO, Action.TAKE, Action.RANGED):
        return
    first, mark = act.phrases[0], act.phrases[-1]
    aimed = mark.after("at", "on", "into") and (mark.is_a("foe") or mark.owned)
    if not aimed or first.prepositions:
        return
    held = resolve(first, HELD, scene)
    foes = foes_in(mark.tokens, scene)
    if act.sense is Sense.THROW and first.head.base in fight_words().punches - {"boot", "shoe"}:
        act.update(action=Action.MELEE, sense=Sense.PUNCH, tool=None, missing_tool="")
    elif act.action is not Action.RANGED and held.refs and "melee" in scene.tags(held.refs[0]):
        act.update(action=Action.MELEE, sense=Sense.STRIKE, targets=foes, tool=held.refs[0])
        act.update(missing_target="")
        act.guessed = False


def _level_it(act: Act, scene: Scene) -> None:
    """A weapon that is put to a foe's neck, or in it, is not let go of."""
    first, part = act.phrases[:2]
    bodily = part.has("his", "her", "its") and any("body" in t.classes for t in part.tokens)
    foes = [ref(foe) for foe in scene.standing]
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


def _hammers_at_it(act: Act, scene: Scene) -> bool:
    """A weapon that beats on "the coil around me" beats on the foe."""
    real = any(thing.kind is not Kind.SCENERY for thing in act.reading.targets)
    return act.sense is Sense.KNOCK and "weapon" in scene.classes(act.reading.tool) and not real


def _smashes_it(act: Act) -> bool:
    """In "I raise my shield and smash it", the hero does not turn on the shield."""
    target = act.reading.target
    own = target is not None and target.kind is Kind.CARRIED and _is_only(act, "it")
    return own and act.sense is Sense.FORCE and act.verb in fight_words().blows


def _is_all_ones_might(phrase: Phrase) -> bool:
    return phrase.after("with") and phrase.head.word in ("everything", "all", "whatever")


def _puts_an_arrow(act: Act) -> bool:
    """Whatever of his an arrow is put in, it gets there from a bow."""
    if act.verb not in fight_words().sendings or act.action in ATTACKS or not act.phrases[1:]:
        return False
    aimed = act.phrases[1].owned or act.phrases[1].is_a("foe")
    return act.phrases[0].is_a("missile") and aimed and not act.phrases[1].has("hand", "hands")


def _cuts_at_a_foe(act: Act) -> bool:
    """What would cut or smash a thing is a blow when done to a foe."""
    target = act.reading.target
    rough = act.sense is Sense.CUT or (act.sense is Sense.FORCE and act.verb in fight_words().blows)
    return rough and target is not None and target.kind is Kind.FOE and not act.reading.tool


def _rends(act: Act) -> bool:
    """As in "I tear him open" and "I crack its shell", where nothing is taken from him."""
    if act.verb not in fight_words().rendings or act.action not in (Action.USE, Action.EXERT):
        return False
    theirs = any(phrase.has("his", "her", "its") for phrase in act.phrases[:1]) and not act.grounded
    return (theirs or bool(foes_of(act))) and not act.reading.tool and not act.phrases[1:]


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
    wraps = act.sense is Sense.THROW and any(
        p.after("over", "round", "around") for p in act.phrases
    )
    wraps = wraps and not armed
    if wraps or ((friendly or takes_by) and act.sense in _ROUGH and not armed):
        act.update(action=Action.USE, sense=Sense.GESTURE)
    elif "calm" in scene.tags(target) and act.verb not in sets["violence"] and not armed:
        act.doubted = act.sense is not Sense.SUBDUE
