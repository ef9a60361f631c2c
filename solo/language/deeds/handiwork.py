"""Verbs that come to a plainer act when they are done to a thing that is here."""

from solo.engine.reading import Action, Kind, Ref, Sense
from solo.language.act import ATTACKS, Act
from solo.language.grammar.casting import FIXED, HELD
from solo.language.grammar.mood import Mood
from solo.language.grammar.nouns import resolve
from solo.language.lexicon import lexicon
from solo.language.scene import BEINGS, Scene, ref

_FIXTURES = (Kind.THING, Kind.SCENERY)
_WANTED = (Kind.ITEM, Kind.THING, Kind.CARRIED)
_SWAPS = ("swap", "trade", "exchange", "switch", "change", "ditch", "drop")
_LOOKS = (Sense.SEARCH, Sense.EXAMINE, Sense.LOOK)
_GATHERING = ("go", "wrap", "unhook", "unpin", "unclip")
_HANDING = ("give", "hand", "pass", "slip", "offer", "lend")
_STRIPPING = ("tear", "rip", "peel", "pull", "take", "break", "strip")
_TITBITS = ("scrap", "bone", "crust", "treat", "morsel", "titbit")
_TUNES = ("reel", "song", "tune", "jig", "ballad", "verse", "shanty", "chorus", "lullaby")
_LITTER = ("pebble", "stone", "rock", "twig", "stick", "coin", "penny", "crumb", "match")
_TRIALS = ("fit", "fits", "work", "works", "turns", "opens")
_HIDING_PLACES = ("behind", "under", "beneath", "inside")


def as_handiwork(act: Act, scene: Scene) -> None:
    if scene.empty or act.reading.move:
        return
    first = act.reading.target or act.reading.tool
    if (
        act.sense is Sense.TAKE
        and act.phrases
        and act.phrases[0].has("my")
        and first in scene.recent
    ):
        act.other_targets = ()  # of two pistols on the floor, "my pistol" is the one just dropped
    if act.sense is Sense.STOW:  # only what is in hand can be lowered
        drawn = tuple(each for each in act.other_targets if "wielded" in scene.tags(each))
        act.update(targets=drawn or act.reading.targets)
        act.other_targets = () if drawn else act.other_targets
    calm = all("fallen" in foe.tags for foe in scene.of_kind(Kind.FOE))
    if act.verb in _SWAPS and act.phrases[1:] and act.phrases[1].after("for"):
        _swap(act, scene)
    elif first and first.kind in BEINGS and _is_handed_over(act, calm):
        gift = act.phrases[1]
        held = next(iter(resolve(gift, HELD, scene).refs), None)
        lacking = "" if held else " ".join(token.word for token in gift.content)
        act.update(action=Action.GIVE, sense=Sense.GIVE, tool=held, missing_tool=lacking)
    elif _puts_it_on(act):
        act.update(action=Action.USE, sense=Sense.EQUIP, targets=(act.reading.tool,), tool=None)
    elif first and first.kind is Kind.CARRIED and _puts_it_up(act):
        act.update(action=Action.USE, sense=Sense.USE)
    elif first and first.kind is Kind.ITEM and act.sense is Sense.DISARM:
        act.update(action=Action.USE, sense=Sense.TOUCH)  # a gun on the floor, kicked away
    elif first and first.kind is Kind.ITEM and _picks_up(act):
        _take_them(act, scene)
    elif first and first.kind in (Kind.ITEM, Kind.THING) and _pockets_it(act):
        act.update(action=Action.TAKE, sense=Sense.TAKE, targets=(first,), tool=None)
        act.update(missing_target="", missing_tool="")
    elif first and first.kind is Kind.THING and (item := _just_put_there(act, scene)):
        act.update(targets=(item,))
    elif not first and act.sense is Sense.TAKE and _takes_the_lot(act):
        act.update(targets=tuple(map(ref, scene.of_kind(Kind.ITEM))), missing_target="")
    elif act.verb == "give" and act.sense is Sense.GESTURE and _names_a_tune(act):
        act.verb = "sing"
        act.update(targets=(), missing_target="")
    elif not first and (item := _just_spoken_of(act, scene)):
        act.update(targets=(item,))
    elif not first and (thing := _looked_under(act, scene)):
        act.update(sense=Sense.SEARCH, targets=(thing,), missing_target="")
    elif first and first.kind is Kind.CARRIED and _is_a_trial(act):
        act.verb = "use"
        act.update(action=Action.USE, sense=Sense.USE, topic="")
    elif calm and _is_litter(act):
        where = (resolve(phrase, FIXED, scene) for phrase in act.phrases[1:])
        things = next((found.refs for found in where if found.is_a(Kind.THING)), ())
        action, sense = (Action.DROP, Sense.PUT) if things else (Action.USE, Sense.GESTURE)
        if things and any(token.word == "see" for token in act.clause.core):
            action, sense = Action.STUDY, Sense.EXAMINE  # "to see how deep it is"
        act.update(action=action, sense=sense, targets=things, missing_target="")
    elif calm and _is_only_colour(act):
        act.verb = "improvise" if act.verb == "use" else act.verb
        people = tuple(thing for thing in act.reading.targets if thing.kind is Kind.PERSON)
        act.update(action=Action.USE, sense=Sense.GESTURE, targets=people)
    elif calm and _is_paperwork(act):
        papers = act.reading.tool or act.reading.target
        act.update(action=Action.USE, sense=Sense.READ, tool=None, missing_tool="")
        act.update(targets=(papers,) if papers else (), missing_target="" if papers else "papers")
    elif act.verb == "take" and act.sense is Sense.GRAPPLE and _is_lifted_from(act):
        act.update(action=Action.TAKE, sense=Sense.TAKE)
    elif act.reading.target and act.reading.target.kind in _FIXTURES:
        _on_scenery(act)


def _swap(act: Act, scene: Scene) -> None:
    """The new thing is taken, or readied if the hero has it. The old one is kept as the tool."""
    old, new = resolve(act.phrases[0], HELD, scene), resolve(act.phrases[1], _WANTED, scene)
    if old.is_a(Kind.CARRIED) and new.is_a(*_WANTED):
        owned = new.is_a(Kind.CARRIED)
        action, sense = (Action.USE, Sense.EQUIP) if owned else (Action.TAKE, Sense.TAKE)
        act.update(action=action, sense=sense, targets=new.refs[:1], missing_target="")
        act.update(tool=None if owned else old.refs[0], missing_tool="")
        act.guessed = False


def _on_scenery(act: Act) -> None:
    opening = [token.word for token in act.clause.core[:4]]
    asked = act.clause.lead.mood is Mood.REMARK
    if act.sense is Sense.EXAMINE and asked and any(word in _HIDING_PLACES for word in opening):
        act.update(sense=Sense.SEARCH)  # "what's behind the tapestry?"
    elif act.sense is Sense.GIVE and act.phrases and act.phrases[0].is_a("body"):
        act.update(action=Action.USE, sense=Sense.GESTURE)  # a finger held out to a bird
    elif act.sense is Sense.STEAL and act.phrases[1:] and act.phrases[0].is_a("body"):
        act.update(action=Action.STUDY, sense=Sense.SEARCH)  # a hand in a coat that nobody wears
    elif _takes_it_down(act):
        act.update(action=Action.TAKE, sense=Sense.TAKE)
    elif act.names("being"):
        return
    elif (act.sense is Sense.PUT and act.names("money")) or (
        act.sense is Sense.GIVE and act.verb not in ("give", "offer", "feed", "pay")
    ):
        # What is dropped into a hat is put there, and a coin for it is small change.
        act.update(action=Action.DROP, sense=Sense.PUT, missing_tool="")
    elif act.verb == "plug" and act.action is Action.RANGED:
        act.update(action=Action.USE, sense=Sense.USE)
    elif act.verb == "knock" and act.sense is Sense.SUBDUE:
        act.update(action=Action.EXERT, sense=Sense.FORCE)


def _takes_it_down(act: Act) -> bool:
    """To take down a picture wrecks nothing, and to tear off a notice is not to run away."""
    if act.names("portal", "barrier", "place") or not act.phrases:
        return False
    torn = act.action is Action.FLEE and act.phrases[0].prepositions in ((), ("off",), ("away",))
    return (torn and act.verb in _STRIPPING) or (act.verb == "take" and act.sense is Sense.FORCE)


def _puts_it_on(act: Act) -> bool:
    """What is put round one's own neck is worn, and not left behind."""
    target, tool = act.reading.target, act.reading.tool
    own = target is not None and target.kind is Kind.SELF
    return act.sense is Sense.PUT and own and tool is not None and tool.kind is Kind.CARRIED


def _puts_it_up(act: Act) -> bool:
    """An umbrella that is put up is not put down."""
    raised = act.verb == "put" and any(token.word == "up" for token in act.clause.core)
    return raised and act.sense is Sense.DROP and not (act.phrases[1:] or act.names("weapon"))


def _is_handed_over(act: Act, calm: bool) -> bool:
    """It is no blow to toss a dog a bone or, in peace, to give a man the bullet."""
    if act.action not in ATTACKS or not act.phrases[1:] or act.phrases[1].prepositions:
        return False
    gift = act.phrases[1]
    if act.sense is Sense.THROW:
        return gift.is_a("food") or gift.head.base in _TITBITS
    handed = calm and act.verb in _HANDING and gift.has("the", "my", "this")
    return handed and not act.names("body")


def _picks_up(act: Act) -> bool:
    """Whatever is chosen, wrapped up, prised loose or slung on one's back is taken."""
    worn = any(p.has("my") and p.is_a("body", "garment") and p.prepositions for p in act.phrases)
    chosen = act.verb in _GATHERING and act.action is Action.USE
    slung = act.action in (Action.EXERT, Action.DROP) or act.sense is Sense.TIE
    prised = act.sense is Sense.FORCE and any(p.after("from", "out") for p in act.phrases[1:])
    worn = worn or (
        act.verb in ("tuck", "put") and any(t.word in ("away", "safe") for t in act.tokens)
    )
    return chosen or prised or (worn and slung)


def _pockets_it(act: Act) -> bool:
    """Whatever the verb, what goes into the hero's coat is taken."""
    kept = [p for p in act.phrases[1:2] if p.after("in", "into", "inside") and p.has("my")]
    worn = any(p.is_a("garment") or p.head.base in ("pocket", "bag", "pack") for p in kept)
    return worn and act.action is Action.USE and act.verb not in ("sketch", "copy", "note")


def _just_spoken_of(act: Act, scene: Scene) -> Ref | None:
    """After a look at the salve, "I eat some" is not said of the rations."""
    if act.sense is not Sense.CONSUME or act.reading.missing_target:
        return None
    if any(phrase.tangible and not phrase.has("little", "bit") for phrase in act.phrases):
        return None
    edible = (t for t in scene.recent[:1] if scene.classes(t) & {"food", "remedy"})
    return next((thing for thing in edible if thing.kind in (Kind.CARRIED, Kind.ITEM)), None)


def _takes_the_lot(act: Act) -> bool:
    said = [token.word for token in act.clause.words]
    return said[-2:] == ["the", "lot"] or (said[-2:-1] == ["all"] and act.names("number"))


def _names_a_tune(act: Act) -> bool:
    return any(phrase.head.base in _TUNES for phrase in act.phrases)


def _just_put_there(act: Act, scene: Scene) -> Ref | None:
    """After "I put the cup on the table", to pick "it" up is not to lift the table."""
    if act.sense is not Sense.TAKE or any(phrase.content for phrase in act.phrases[:1]):
        return None
    again = any(token.word in ("back", "again") for token in act.clause.core)
    if not (again or scene.classes(act.reading.target) & {"furniture", "container"}):
        return None
    return next((thing for thing in scene.recent[1:2] if thing.kind is Kind.ITEM), None)


def _looked_under(act: Act, scene: Scene) -> Ref | None:
    """A bare "look underneath" or "look inside" is about whatever was last handled."""
    last = act.clause.words[-1].word if act.clause.words else ""
    thing = next((thing for thing in scene.recent[:1] if thing.kind is Kind.THING), None)
    if act.sense not in _LOOKS or thing is None:
        return None
    kinds = scene.classes(thing)
    if last == "down":
        return None if kinds.isdisjoint({"gap", "water", "container", "portal"}) else thing
    doorway = last == "inside" and "portal" in kinds
    return thing if last in (*_HIDING_PLACES, "underneath") and not doorway else None


def _take_them(act: Act, scene: Scene) -> None:
    named = [*act.reading.targets, act.reading.tool]
    named += [thing for p in act.phrases for thing in resolve(p, (Kind.ITEM,), scene).refs]
    items = tuple(dict.fromkeys(thing for thing in named if thing and thing.kind is Kind.ITEM))
    act.update(action=Action.TAKE, sense=Sense.TAKE, targets=items, tool=None)
    act.update(missing_target="", missing_tool="")


def _is_a_trial(act: Act) -> bool:
    """As in "I see if the key fits" and "does the key fit?"."""
    said = {token.word for token in act.clause.core}
    if act.action is not Action.STUDY:
        return False
    return not said.isdisjoint(_TRIALS if act.verb in ("see", "check") else _TRIALS[:1])


def _is_litter(act: Act) -> bool:
    """A pebble can be tossed without its being on the hero's sheet."""
    if act.sense is not Sense.DROP or not (act.reading.missing_target and act.phrases):
        return False
    return act.phrases[0].has("a", "an", "some") and act.phrases[0].head.base in _LITTER


def _is_only_colour(act: Act) -> bool:
    """An umbrella used as a walking stick is not put up, and a cloak over a sleeper is no guard."""
    said = " ".join(token.word for token in act.clause.core)
    own = act.reading.target is not None and act.reading.target.kind is Kind.CARRIED
    if act.verb == "use" and own:
        return " as a " in said or " as an " in said
    return act.verb == "cover" and act.sense is Sense.GUARD and act.names("garment")


def _is_paperwork(act: Act) -> bool:
    """To "pull the files on the widow" brings nothing down on her."""
    if act.verb != "pull" or act.action is not Action.EXERT or not act.phrases[1:]:
        return False
    kinds = lexicon().classes.get(act.phrases[0].head.base, ())
    return "document" in kinds and act.phrases[1].after("on", "for", "about")


def _is_lifted_from(act: Act) -> bool:
    """As in "I take the charm from around his neck"."""
    return any(p.after("from") for p in act.phrases[1:2]) and not act.phrases[0].is_a("being")
