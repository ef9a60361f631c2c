"""What a fighter snatches up. A prop that the scene never listed is there all the same."""

from collections.abc import Sequence
from itertools import chain

from solo.engine.reading import Action, Kind, Ref, Sense
from solo.language.act import ATTACKS, Act
from solo.language.fights.fight_words import fight_words
from solo.language.fights.war_cries import foes_of
from solo.language.grammar.casting import FIXED
from solo.language.grammar.nouns import resolve
from solo.language.grammar.phrases import Phrase, phrases
from solo.language.lexicon import lexicon
from solo.language.scene import Scene, ref
from solo.language.tokens import Tag, Token, lemma

PROPS = (Kind.THING, Kind.SCENERY)
_SNATCHING = (Sense.TAKE, Sense.HEAVE, Sense.EQUIP)
_BLOWS = (Sense.ATTACK, Sense.STRIKE)
_WIELDING = (*_BLOWS, Sense.PUNCH, Sense.THROW)
_HANDLED = (*ATTACKS, Action.DEFEND, Action.USE, Action.DROP, Action.EXERT)
# None of these is left lying about for the asking.
_NEVER_LITTER = {"weapon", "missile", "spell", "magic", "remedy", "vehicle", "being", "name"}
_NO_THING = {"abstract", "notion", "rules", "time", "body", "direction"}


def prop_of(act: Act) -> Ref | None:
    things = (act.reading.tool, act.reading.about, *act.reading.targets)
    return next((thing for thing in things if thing and thing.kind in PROPS), None)


def props_in(tokens: Sequence[Token], scene: Scene) -> list[Ref]:
    """The scenery named. "The chandelier falls" is one run of words, so each word is tried."""
    every = phrases(tokens, set())
    words = (t for p in every if not p.has("my") for t in p.content if _is_a_noun(t, scene))
    found = (resolve(Phrase([token]), FIXED, scene) for token in words)
    return [each.refs[0] for each in found if each.is_a(*PROPS)]


def shelter_in(act: Act, scene: Scene) -> Ref | None:
    """What the hero gets behind. A bare "take cover" means whatever here will serve."""
    solid = (ref(noun) for noun in scene.of_kind(Kind.THING) if noun.tags & {"cover", "heavy"})
    return next(chain(props_in(act.tokens, scene), solid), None)


def _is_a_noun(token: Token, scene: Scene) -> bool:
    named = token.base in scene.by_word or bool(token.classes)
    return named and lemma(token) not in fight_words().falls


def throw_solid(act: Act) -> None:
    """A keg does not blind anyone, though the scene calls it a powder keg."""
    if act.sense is not Sense.BLIND or not act.entry or "@grit" not in act.entry.pattern:
        return
    said = {token.base for token in act.clause.line}
    gritty = any("grit" in lexicon().classes.get(word, ()) for word in said)
    if not gritty and said.isdisjoint({"eye", "face", "blind"}):
        act.update(sense=Sense.THROW)


def improvise(act: Act, scene: Scene) -> None:
    if act.action in ATTACKS and act.clause.tokens and not act.reading.authored:
        _keep_hold(act, scene)
    if act.sense is Sense.SHOOT and _is_shot_from_a_hand(act):
        act.update(tool=None, missing_tool="")
    if act.sense is Sense.THROW and (tool := act.reading.tool) and tool.id in ("walls", "floor"):
        # "A rock" may be a name for the walls, but only a loose piece is thrown.
        named = (t for t in act.tokens if tool in map(ref, scene.by_word.get(t.base, ())))
        act.update(tool=next((Ref(Kind.SCENERY, token.word) for token in named), tool))
    _make_do(act)


def _is_shot_from_a_hand(act: Act) -> bool:
    """The sabre of "shoot the sabre out of his hand" is not what the hero shoots with."""
    words = {token.base for token in act.tokens}
    return bool(words & {"out", "from"} and words & {"hand", "grip"}) and "with" not in words


def _keep_hold(act: Act, scene: Scene) -> None:
    """The "it" of "I grab a chair and break it over his head" is the chair."""
    thrown = act.sense is Sense.THROW or any(p.is_a("being") or p.owned for p in act.phrases[1:2])
    if not (thrown and act.phrases and act.phrases[0].has("it")) or act.sense not in _WIELDING:
        return
    before = [token for token in act.clause.line if token.start < act.clause.tokens[0].start]
    articles = ("a", "an", "some", *["the"] * (Action.TAKE in act.folded))
    taken = [phrase for phrase in phrases(before, set()) if phrase.has(*articles)]
    own = act.reading.tool and act.reading.tool.kind not in PROPS
    moved = act.sense is Sense.THROW or act.verb in fight_words().swings
    if taken and moved and not own and (prop := _as_prop(taken[0], scene)):
        wield(prop, act, scene)


def _make_do(act: Act) -> None:
    """What a foe is hit "with" is a kind of blow, a weapon that the hero lacks, or a prop."""
    wanted, words = act.reading.missing_tool.lower(), fight_words()
    if not wanted or act.reading.authored or act.action not in _HANDLED:
        return
    if not (act.action in (*ATTACKS, Action.DEFEND) or foes_of(act)):
        return
    said = wanted.partition(" of ")[0].replace("-", " ").split()[-1]
    head = next((token for token in act.tokens if token.word == said), None)
    if head is None or "'" in wanted:
        return
    if head.base in words.punches and act.action is Action.MELEE:
        act.update(missing_tool="", sense=Sense.PUNCH if act.sense in _BLOWS else act.sense)
    elif head.base in words.strokes | words.blows or (head.classes and head.classes <= _NO_THING):
        act.update(missing_tool="" if head.classes.isdisjoint(_NEVER_LITTER) else wanted)
    elif head.classes.isdisjoint(_NEVER_LITTER) and not act.reading.tool:
        act.update(tool=Ref(Kind.SCENERY, wanted), missing_tool="")


def snatched(act: Act, scene: Scene) -> Ref | None:
    """The chair of "I grab a chair", and the ladle of "I rip a ladle off the wall"."""
    first, target = next(iter(act.phrases), None), act.reading.target
    torn = any(phrase.after("off", "from") for phrase in act.phrases[1:])
    if act.sense not in _SNATCHING and not (torn and act.action in (Action.EXERT, Action.USE)):
        return None
    if first and first.tangible and not resolve(first, FIXED, scene).refs:
        return _as_prop(first, scene)
    lying = target and target.kind is Kind.ITEM and "weapon" in scene.classes(target)
    return target if lying or (target and target.kind in PROPS) else None


def _as_prop(phrase: Phrase, scene: Scene) -> Ref | None:
    if (found := resolve(phrase, FIXED, scene)).refs:
        return found.refs[0] if found.is_a(*PROPS) else None
    rare = phrase.head.classes & _NEVER_LITTER and not phrase.is_a("arm", "thrown")
    if rare or phrase.head.base in fight_words().strokes or not phrase.tangible:
        return None
    if phrase.has("my", "his", "her", "its") or set(phrase.prepositions) - {"up"}:
        return None
    words = (token.word for token in phrase.tokens if token.tag == Tag.WORD and not token.owner)
    return Ref(Kind.SCENERY, " ".join(words))


def wield(prop: Ref, blow: Act, scene: Scene) -> bool:
    """Make what was picked up the means of the act that follows, if it can be."""
    reading = blow.reading
    if prop.kind is Kind.SCENERY and prop.id.split()[-1] not in scene.described:
        meant = reading.tool is None or any(phrase.has("it") for phrase in blow.phrases)
        if not meant:
            return False
    if blow.sense in (Sense.GRAPPLE, Sense.TRIP, Sense.BLIND):
        flung = blow.sense is Sense.BLIND and not any(p.after("over") for p in blow.phrases)
        blow.update(targets=foes_of(blow), tool=None, about=None if flung else prop)
    elif blow.action in ATTACKS or (blow.action is Action.DEFEND and prop.kind in PROPS):
        aims = foes_of(blow) or tuple(t for t in reading.targets if t not in (prop, reading.tool))
        sense = Sense.STRIKE if blow.sense is Sense.PUNCH else blow.sense
        blow.update(sense=sense, targets=aims, tool=prop)
        blow.other_tools = ()
    else:
        return blow.action is Action.EXERT and prop in (*reading.targets, reading.tool)
    blow.update(missing_tool="")
    return True
