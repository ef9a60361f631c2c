"""Acts that are really another, because of the weapon, the foe or the friend in them."""

from itertools import pairwise

from solo.engine.reading import Action, Kind, Ref, Sense
from solo.language.act import ATTACKS, Act
from solo.language.grammar.casting import FIXED, FRIENDS, HELD
from solo.language.grammar.nouns import SELF, resolve
from solo.language.grammar.phrases import Phrase
from solo.language.scene import Scene, ref

_HANDS_UP: tuple[str, ...] = (
    "put",
    "boost",
    "pull",
    "push",
    "bundle",
    "help",
    "lift",
    "haul",
    "drag",
    "load",
)
_HANDS_UP += ("shove", "hustle", "hurry", "steer", "usher", "stuff")
_TREADS = ("stamp", "stomp", "step", "tread")
_PRESSING = (Sense.FORCE, Sense.USE, Sense.PULL, Sense.PUSH, Sense.HEAVE, Sense.BAR)


def by_its_means(act: Act, scene: Scene) -> None:
    if scene.empty or act.reading.move:
        return
    _with_a_weapon(act, scene)
    if act.sense in (Sense.PUT, Sense.TOUCH) and _dips_a_pocket(act):
        act.update(action=Action.SNEAK, sense=Sense.STEAL, missing_tool="")
    laid = act.sense is Sense.SHOOT and act.verb == "put" and act.phrases[1:]
    if laid and act.phrases[1].after("on", "onto") and not act.phrases[1].is_a("being", "body"):
        # A bullet put on the counter is not put through it.
        act.update(action=Action.DROP, sense=Sense.PUT)
    if scene.standing:
        _among_foes(act, scene)
    if act.verb in _HANDS_UP and act.phrases[1:]:
        _with_a_friend(act, scene)


def _become(act: Act, action: Action, sense: Sense, **fields: object) -> None:
    blank = {"targets": (), "tool": None, "missing_target": "", "missing_tool": ""}
    act.update(action=action, sense=sense, **blank | fields)
    act.other_targets, act.other_tools, act.other_acts, act.guessed = (), (), [], False


def _dips_a_pocket(act: Act) -> bool:
    hand = any(phrase.head.base in ("hand", "finger") for phrase in act.phrases[:1])
    return hand and any(p.owned and p.head.base in ("pocket", "purse") for p in act.phrases[1:])


def _with_a_weapon(act: Act, scene: Scene) -> None:
    """A rifle is rested to aim it, and hidden by putting it away."""
    if act.sense not in (Sense.REST, Sense.HIDE) or not act.phrases or act.phrases[0].prepositions:
        return
    held = resolve(act.phrases[0], HELD, scene)
    if not held.is_a(Kind.CARRIED):
        return
    if act.sense is Sense.HIDE:
        _become(act, Action.USE, Sense.STOW, targets=held.refs)
    elif "ranged" in scene.tags(held.refs[0]):
        _become(act, Action.RANGED, Sense.AIM, tool=held.refs[0])


def _among_foes(act: Act, scene: Scene) -> None:
    reading, fighting = act.reading, scene.scope.fighting
    foes = tuple(thing for thing in reading.targets if thing.kind is Kind.FOE)
    if act.sense is Sense.REST and act.verb == "lie":
        _become(act, Action.EVADE, Sense.COVER, targets=reading.targets)
    elif fighting and act.verb == "go" and _goes_for_a_foe(act):
        _become(act, Action.MELEE, Sense.ATTACK)
    elif fighting and act.action is Action.GIVE and act.verb == "let" and act.names("weapon"):
        _become(act, Action.MELEE, Sense.ATTACK, targets=foes, tool=reading.tool)
    elif act.verb in ("punch", "knock") and any(_is_his_lights(phrase) for phrase in act.phrases):
        _become(act, Action.MELEE, Sense.PUNCH)
    elif act.verb in ("leap", "jump", "pounce", "dive") and _leads_with_a_blade(act):
        _become(act, Action.MELEE, Sense.STRIKE, targets=foes)
    elif act.action is Action.MELEE and _is_at_his_weapon(act):
        _become(act, Action.MELEE, Sense.DISARM, targets=foes)
    elif fighting and (act.sense in _PRESSING or act.verb in _TREADS) and _is_on_a_weapon(act):
        threatened = "troubled" in scene.tags(SELF)
        _become(act, *(Action.DEFEND, Sense.PARRY) if threatened else (Action.MELEE, Sense.DISARM))


def _is_his_lights(phrase: Phrase) -> bool:
    """Whatever of his is punched, it is no lantern or candle."""
    return phrase.has("his", "her") and phrase.is_a("thing", "light") and not phrase.is_a("body")


def _goes_for_a_foe(act: Act) -> bool:
    """In "go for the nearest one" and "go for the knockout", but not "go for the door"."""
    aims = [phrase for phrase in act.phrases if phrase.after("for")]
    elsewhere = ("portal", "place", "exit", "object", "thing", "mechanism", "barrier")
    if not aims or (act.action in ATTACKS and act.grounded):
        return False
    word = aims[0].head.word
    return word == "one" or not (act.grounded or aims[0].is_a(*elsewhere) or word in ("it", "help"))


def _leads_with_a_blade(act: Act) -> bool:
    """As in "I leap on her, sword first"."""
    pairs = pairwise(act.clause.tokens)
    return any("arm" in one.classes and other.word in ("first", "raised") for one, other in pairs)


def _is_at_his_weapon(act: Act) -> bool:
    return any(p.after("at") and p.owned and p.is_a("weapon") for p in act.phrases)


def _is_on_a_weapon(act: Act) -> bool:
    """Whether the hero stamps on, or drags at, a weapon that is not theirs."""
    if any(phrase.after("behind", "beside", "past", "round") for phrase in act.phrases[:1]):
        return False
    target: Ref | None = act.reading.target
    own = target is not None and target.kind in (Kind.CARRIED, Kind.ITEM)
    armed = bool(act.phrases) and act.phrases[0].is_a("weapon") and not act.phrases[0].has("my")
    return armed and not own and act.verb != "use"


def _with_a_friend(act: Act, scene: Scene) -> None:
    """Whoever is bundled into a car, or pulled down behind one, is taken along."""
    first, place = act.phrases[0], act.phrases[1]
    friend = resolve(first, FRIENDS, scene)
    if not (friend.is_a(Kind.PERSON) and first.is_a("being")) or place.is_a("body", "being"):
        return
    where = resolve(place, (Kind.EXIT, *FIXED), scene)
    ways = [noun for noun in scene.by_word.get(place.head.base, ()) if noun.kind is Kind.EXIT]
    if place.after("behind"):
        _become(act, Action.EVADE, Sense.COVER, targets=where.refs)
    elif place.after("in", "into", "through", "onto", "aboard") and ways:
        _become(act, Action.GO, Sense.GO, targets=(ref(ways[0]),))
    elif "follower" in scene.tags(friend.refs[0]) and act.action in ATTACKS:
        _become(act, Action.USE, Sense.GESTURE, targets=friend.refs)
