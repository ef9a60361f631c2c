"""What an attack is made with, what kind it is, and where it falls."""

from solo.engine.reading import Action, Kind, Manner, Sense
from solo.engine.terms import HOSTILE, REACH
from solo.language.act import Act
from solo.language.fights.fight_words import fight_words
from solo.language.fights.war_cries import foes_in
from solo.language.grammar.casting import FIXED
from solo.language.grammar.nouns import SELF, resolve
from solo.language.grammar.phrases import Phrase
from solo.language.lexicon import lexicon
from solo.language.scene import BEINGS, Scene, classes_of, ref
from solo.language.tokens import Tag, bases

_SOLID = ("being", "name", "portal", "furniture", "container", "light", "vehicle", "mechanism")
_VANTAGES = ("from", "behind", "past", "round", "around", "across")
_SWUNG = (Sense.STRIKE, Sense.PUNCH, Sense.ATTACK)


def fit_attack(act: Act, scene: Scene) -> None:
    _choose_the_means(act, scene)
    _find_the_mark(act, scene)
    _find_the_prop(act, scene)


def _choose_the_means(act: Act, scene: Scene) -> None:
    reading, sets = act.reading, lexicon().sets
    at_foe = reading.target and reading.target.kind is Kind.FOE
    means = [token for p in act.phrases if p.after("with") for token in p.content]
    parts = (noun for token in means for noun in scene.by_word.get(token.base, ()))
    whole = next((n for n in parts if n.kind is Kind.CARRIED and "weapon" in classes_of(n)), None)
    unarmed = not reading.tool or reading.tool in reading.targets
    if whole and unarmed and act.action is Action.MELEE:
        act.update(tool=ref(whole), missing_tool="")  # "with the rifle butt"
    if act.sense is Sense.DISARM and not reading.targets and act.names("weapon"):
        act.update(missing_target="")
    if act.sense is Sense.THROW and reading.tool and reading.tool.kind is Kind.FOE:
        act.update(action=Action.MELEE, sense=Sense.SHOVE, targets=(reading.tool,), tool=None)
    elif act.sense is Sense.THROW and "ration" in scene.tags(reading.tool) and at_foe:
        act.update(action=Action.GIVE, sense=Sense.GIVE)
    elif act.sense is Sense.AIM and _picks_a_spot(act, scene):
        far = all(foe.yards > REACH for foe in scene.standing)
        sense = Sense.ATTACK if far and scene.scope.fighting else Sense.STRIKE
        act.update(action=Action.MELEE, sense=sense, missing_target="")
    elif act.sense is Sense.SHOOT and _is_only_a_count(act):
        act.update(action=Action.MELEE, sense=Sense.ATTACK)  # "one more to the jaw"
    elif act.sense is Sense.GRAPPLE and any(_is_a_stroke(phrase) for phrase in act.phrases):
        act.update(sense=Sense.STRIKE)  # "I catch him with a backswing"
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


def _is_only_a_count(act: Act) -> bool:
    called = any(token.word == "called" for token in act.tokens)
    return not (act.verb or called or act.names("missile", "launcher")) and act.names("body")


def _is_a_stroke(phrase: Phrase) -> bool:
    return phrase.after("with") and phrase.head.base in fight_words().strokes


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
        aloft = (p for p in act.phrases if p.head.word in ("air", "ceiling"))
        winged = ("out", "of", "from")  # "out of the air" is at something
        return any(p.has("warning") for p in act.phrases) or any(
            not p.after(*winged) for p in aloft
        )
    held = act.verb in ("put", "hold", "press", "lay", "rest", "set") and act.names("weapon")
    return held and any(p.after("to", "against", "on") and p.is_a("body") for p in act.phrases)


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
    if phrase.after("for", "at") and not phrase.is_a(*_SOLID):
        return lexicon().is_english(phrase.head.word)  # "for the gills"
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
    first, aimed = (
        next(iter(act.phrases), None),
        any(p.after("into", "at") for p in act.phrases[1:]),
    )
    loose = first and first.has("a", "an") and first.tangible and not first.prepositions
    if first and loose and aimed and act.sense in _SWUNG and not reading.tool:
        act.update(missing_tool=" ".join(token.word for token in first.content))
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
    standing = [ref(foe) for foe in scene.of_kind(Kind.FOE) if foe.tags & HOSTILE]
    if not standing:
        return
    passed = any(p.after("past", "over") and p.is_a("being") for p in act.phrases[:-1])
    if passed and act.action is Action.RANGED and act.phrases[-1].after("at"):
        act.update(targets=resolve(act.phrases[-1], FIXED, scene).refs or reading.targets)
    vantage = act.phrases and all(p.after(*_VANTAGES) or p.is_a("weapon") for p in act.phrases)
    if vantage and reading.target and reading.target.kind not in BEINGS:
        act.update(targets=())  # "I shoot from the floor"
    if reading.targets == (SELF,) and act.phrases[1:] and act.phrases[-1].has("myself"):
        act.update(targets=())  # "I take a shot myself"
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
    if act.sense is Sense.AIM and not act.names("being", "name", "object"):
        act.update(missing_target="")  # "on the spot"
    owners = [token for token in act.clause.core if token.owner]
    if not act.reading.targets and (foes := foes_in(owners, scene)):
        act.update(targets=foes, missing_target="")  # any part of "the orc's" is the orc
