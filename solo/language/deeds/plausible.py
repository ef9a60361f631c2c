"""Second thoughts about an act once its objects are known."""

from solo.engine.reading import Action, Kind, Manner, Sense
from solo.language.act import ATTACKS, Act
from solo.language.deeds.handiwork import as_handiwork
from solo.language.deeds.means import by_its_means
from solo.language.deeds.presenting import present
from solo.language.fights.blows import weigh_blow
from solo.language.grammar.mood import Mood
from solo.language.grammar.nouns import SELF
from solo.language.grammar.phrases import Phrase
from solo.language.lexicon import lexicon
from solo.language.scene import BEINGS, Scene, classes_of, ref

_BLOWS = (Sense.ATTACK, Sense.STRIKE, Sense.PUNCH)

_HANDY = (Kind.THING, Kind.ITEM, Kind.CARRIED)
_WONDERING = ("see", "check", "find", "look", "examine", "study", "work", "figure")
_EMBEDDING = ("what", "whatever", "how", "where")
_PARTS_OF_WEAPONS = ("pommel", "hilt", "haft", "butt", "flat", "point", "edge")

_BY_STEALTH = {
    Sense.TAKE: Sense.STEAL,
    **dict.fromkeys((Sense.GO, Sense.APPROACH), Sense.CREEP),
    **dict.fromkeys((Sense.COVER, Sense.DODGE, Sense.WAIT, Sense.WITHDRAW), Sense.HIDE),
    **dict.fromkeys((Sense.PUT, Sense.DROP, Sense.GESTURE), Sense.HIDE),
}


def reconsider(act: Act, scene: Scene, drawn: frozenset[str] = frozenset()) -> None:
    """`drawn` is the kind of thing that an earlier clause put in the hero's hand."""
    reading = act.reading
    target = reading.target
    tool = scene.classes(reading.tool) or _tool_classes(act) or drawn
    if _wields_spell(act):
        aimed = tuple(each for each in reading.targets if "fallen" not in scene.tags(each))
        act.update(action=Action.CAST, sense=Sense.CAST, targets=aimed)
    if act.sense is Sense.USE and not reading.move:
        _use(act, scene, tool)
    if act.sense is Sense.ATTACK and not reading.move:
        _attack(act, tool)
    elif act.sense is Sense.STRIKE and act.verb == "hit" and not reading.move:
        if "missile" in tool or ("launcher" in tool and "firearm" not in tool):
            act.update(action=Action.RANGED, sense=Sense.SHOOT)
    elif act.sense is Sense.PUNCH and "arm" in tool:
        act.update(sense=Sense.STRIKE)
    elif act.sense is Sense.SHOOT and "thrown" in tool and "launcher" not in tool:
        act.update(sense=Sense.THROW)
    by_its_means(act, scene)
    present(act, scene)
    target = act.reading.target
    if act.action is Action.MELEE and act.sense in _BLOWS and target:
        lifeless = target.kind in (Kind.THING, Kind.ITEM, Kind.EXIT)
        if lifeless or (target.kind is Kind.SCENERY and not act.names("being", "body")):
            act.update(action=Action.EXERT, sense=Sense.FORCE)
    weigh_blow(act, scene)
    _by_its_object(act, scene, tool)
    as_handiwork(act, scene)
    if target and act.sense is Sense.WITHDRAW and target.kind in (Kind.EXIT, Kind.PLACE):
        act.update(sense=Sense.GO if act.phrases and act.phrases[-1].after("to") else act.sense)
    if target and act.sense in (Sense.GO, Sense.APPROACH):
        leaving = target.kind in (Kind.EXIT, Kind.PLACE)
        act.update(sense=Sense.GO if leaving else Sense.APPROACH)
    if act.action is Action.GO and _is_quiet(act):
        act.update(action=Action.SNEAK, sense=Sense.CREEP)
    if act.sense is Sense.GUARD:
        act.update(targets=tuple(ward for ward in reading.targets if ward.kind is not Kind.FOE))
    if target and act.verb == "take" and act.sense in (Sense.TAKE, Sense.CONSUME):
        # One takes a potion from the floor, or from the pack to the lips.
        swallowed = target.kind is Kind.CARRIED and "food" in scene.classes(target)
        if swallowed:
            act.update(action=Action.USE, sense=Sense.CONSUME)
        elif target.kind is Kind.ITEM and not _is_a_helping(act):
            act.update(action=Action.TAKE, sense=Sense.TAKE)
    if target and act.sense is Sense.TAKE:
        if target.kind in (Kind.EXIT, Kind.PLACE):
            act.update(action=Action.GO, sense=Sense.GO)
        elif target.kind in BEINGS and "fallen" in scene.tags(target):
            act.update(sense=Sense.LOOT)
    if act.sense in _BY_STEALTH and _is_furtive(act):
        act.update(action=Action.SNEAK, sense=_BY_STEALTH[act.sense])
    if act.sense in (Sense.STRUGGLE, Sense.STAND):
        held_by = tuple(thing for thing in reading.targets if thing.kind is not Kind.SELF)
        act.update(targets=held_by, missing_target="")
    swung = act.names("weapon", "goods", "body") and any(p.after("over") for p in act.phrases)
    if act.sense is Sense.JUMP and scene.of_kind(Kind.FOE) and swung and not act.grounded:
        act.update(action=Action.EVADE, sense=Sense.DODGE, missing_target="")
    if _places_an_order(act, scene):
        act.update(action=Action.TAKE, sense=Sense.BUY)
    if target and act.sense is Sense.PUT and "fallen" in scene.tags(target):
        act.update(targets=())
    elif target and act.sense is Sense.PUT and target.kind in BEINGS:
        act.update(action=Action.GIVE, sense=Sense.GIVE)
    if act.sense is Sense.EXAMINE and not act.reading.targets and not reading.missing_target:
        pointed = any(phrase.head.word in ("it", "him", "her", "them") for phrase in act.phrases)
        if not pointed and not reading.topic and (act.names("here") or not act.phrases):
            act.update(sense=Sense.LOOK)


def get_up(act: Act, scene: Scene) -> None:
    """For a hero on the ground, "scramble up" and "get up off the floor" are standing."""
    said = [token.word for token in act.clause.core]
    rises = (
        said[1:2] == ["up"] and said[2:3] in ([], ["off"], ["from"]) and act.action not in ATTACKS
    )
    if (
        rises
        and act.action is not Action.NONE
        and "prone" in scene.tags(SELF)
        and said[0] != "give"
    ):
        act.update(action=Action.EVADE, sense=Sense.STAND, targets=(), missing_target="")
        act.guessed = False


def _by_its_object(act: Act, scene: Scene, tool: frozenset[str]) -> None:
    """Verbs that mean another act when done to this kind of thing."""
    reading, target = act.reading, act.reading.target
    if act.sense is Sense.OPEN and any(map(_is_with_picks, act.phrases)):
        act.update(action=Action.SNEAK, sense=Sense.PICK_LOCK, tool=None, missing_tool="")
    if act.sense is Sense.THROW and not tool & {"weapon"} and _is_at_the_eyes(act):
        act.update(sense=Sense.BLIND)
    if act.verb == "leave" and act.phrases and _lets_it_be(act):
        act.update(action=Action.NONE, sense=Sense.NEGATION)
    if target and target.kind is Kind.THING and act.verb == "take" and act.action is Action.GO:
        # A thing may share an alias with a window, and still be picked up.
        kinds = {kind for p in act.phrases for kind in lexicon().classes.get(p.head.base, ())}
        if kinds.isdisjoint({"portal", "place", "vehicle"}):
            act.update(action=Action.TAKE, sense=Sense.TAKE)
    calm = not scene.empty and all("fallen" in foe.tags for foe in scene.of_kind(Kind.FOE))
    if calm and act.action is Action.MELEE and act.verb in ("go", "come") and not target:
        act.update(action=Action.GO, sense=Sense.GO, tool=None)  # "go in with my sword out"
    if (
        act.sense is Sense.USE
        and act.phrases
        and act.phrases[0].after("toward")
        and not reading.tool
    ):
        act.update(action=Action.GO, sense=Sense.APPROACH)
    denied = any(token.word in ("nobody", "no", "not", "never") for token in act.tokens)
    if act.sense is Sense.THREATEN and act.verb == "promise" and denied:
        act.update(sense=Sense.CALM)
    peeks = act.verb in ("peek", "peer", "look") and not act.phrases and act.action is Action.STUDY
    if peeks and act.clause.words[-1].word in ("in", "inside", "through") and not target:
        ways = [thing for thing in scene.recent[:1] if thing.kind in (Kind.THING, Kind.EXIT)]
        act.update(sense=Sense.EXAMINE, targets=tuple(ways))
    wonders = act.sense in (Sense.ASSESS, Sense.EXAMINE) and act.verb in _WONDERING
    wonders = wonders or (act.sense is Sense.SEARCH and act.clause.asked and act.verb == "")
    if wonders and not target:
        # "I see what the ledger says"
        named = scene.called(act.clause.core)
        last = scene.recent[:1] if any(t.word == "it" for t in act.clause.core) else []
        if not scene.of_kind(*BEINGS) and any(t.word in ("he", "him") for t in act.clause.core):
            last = [ref(n) for word in ("body", "corpse") for n in scene.by_word.get(word, ())]
        if thing := next((t for t in (*map(ref, named), *last) if t.kind in _HANDY), None):
            inside = any(token.word in ("in", "inside") for token in act.clause.core)
            sense = Sense.SEARCH if inside else Sense.EXAMINE
            act.update(sense=sense, targets=(thing,), missing_target="", topic="")
        elif calm and {"there", "any"} <= {token.word for token in act.clause.core}:
            act.update(sense=Sense.SEARCH)  # "I see if there is any post"
    if act.sense in (Sense.READ, Sense.EXAMINE) and not act.reading.targets:
        _by_its_clause(act, scene)
    closer = act.action is Action.STUDY and act.clause.words[-2:-1] and not reading.topic
    if closer and act.clause.words[-2].word == "closer" and not (target or reading.missing_target):
        # "I take a closer look" is at whatever was last spoken of.
        meant = tuple(thing for thing in scene.recent[:1] if thing.kind in _HANDY)
        act.update(sense=Sense.EXAMINE, targets=meant)
    held_in = act.clause.asked and any(t.word in ("in", "inside") for t in act.clause.core[:3])
    if held_in and act.sense is Sense.EXAMINE and "container" in scene.classes(target):
        act.update(sense=Sense.SEARCH)  # "what's in the chest?"
    if act.verb == "pick" and act.sense is Sense.HEAVE and target and target.kind in _HANDY:
        act.update(action=Action.TAKE, sense=Sense.TAKE)
    if act.verb == "fall" and act.sense is Sense.FLEE and scene.of_kind(Kind.FOE) and not target:
        act.update(action=Action.GO, sense=Sense.WITHDRAW)
    turned = act.verb == "turn" and act.action is Action.GIVE and not act.names("being")
    if turned and not scene.empty and (thing := reading.tool or target) and thing.kind in _HANDY:
        # To turn a thing over, with nobody to turn it over to, is to look at its back.
        act.update(action=Action.STUDY, sense=Sense.EXAMINE, targets=(thing,), tool=None)
    if reading.missing_tool.lower().rpartition(" ")[2] in _PARTS_OF_WEAPONS:
        act.update(missing_tool="")
    if target and target.kind is Kind.FOE and act.verb == "turn" and act.action is Action.USE:
        act.update(action=Action.MELEE, sense=Sense.ATTACK)
    if (
        target
        and target.kind is not Kind.CARRIED
        and act.verb == "leave"
        and act.action is Action.DROP
        and not (act.phrases and act.phrases[0].has("a", "an", "some"))
    ):
        act.update(action=Action.NONE, sense=Sense.NEGATION)
    raised = (
        act.sense is Sense.EQUIP and act.verb == "hold" and any(t.word == "up" for t in act.tokens)
    )
    if (
        raised
        and target
        and scene.of_kind(Kind.PERSON)
        and scene.classes(target).isdisjoint({"weapon", "light"})
    ):
        act.update(action=Action.GIVE, sense=Sense.SHOW, targets=(), tool=target)
    held_fast = target and target.kind in (Kind.THING, Kind.PERSON)
    if held_fast and act.sense is Sense.DROP and act.verb in ("release", "let"):
        act.verb = "release"
        act.update(action=Action.USE, sense=Sense.USE)
    if (
        act.sense is Sense.SEARCH
        and act.verb == "look"
        and reading.missing_target
        and not scene.empty
    ):
        inside = any(p.after("in", "inside", "into") and p.head.classes for p in act.phrases[:1])
        act.update(sense=Sense.EXAMINE if inside and not reading.topic else act.sense)
    if target and act.sense is Sense.AIM and target.kind is Kind.PERSON:
        act.update(action=Action.PERSUADE, sense=Sense.THREATEN)
    if act.sense is Sense.DROP and act.verb == "lower" and "weapon" in scene.classes(target):
        act.update(action=Action.USE, sense=Sense.STOW)
    if target and target.kind is Kind.EXIT and act.action is Action.USE and _goes_by(act):
        act.update(action=Action.GO, sense=Sense.GO)
    if target and act.sense is Sense.GRAPPLE and target.kind in (Kind.THING, Kind.ITEM):
        act.update(action=Action.TAKE, sense=Sense.TAKE)


def _by_its_clause(act: Act, scene: Scene) -> None:
    """The sign is what is read in "read what is written on the sign"."""
    core = act.clause.core
    at = next((at for at, token in enumerate(core[1:4], 1) if token.word in _EMBEDDING), None)
    if at is None or act.reading.missing_target or act.clause.lead.mood is not Mood.ACT:
        return
    named = [noun for noun in scene.called(core[at:]) if noun.kind in _HANDY]
    if act.sense is Sense.READ and not any("document" in classes_of(noun) for noun in named):
        papers = [n for n in scene.of_kind(Kind.THING) if "document" in classes_of(n)]
        named = papers if len(papers) == 1 else named
    if named:
        act.update(targets=(ref(named[0]),), topic="")
        act.guessed = False


def _is_with_picks(phrase: Phrase) -> bool:
    return phrase.after("with", "using") and (phrase.is_a("lockpick") or phrase.head.base == "pick")


def _lets_it_be(act: Act) -> bool:
    said = " ".join(token.word for token in act.clause.words)
    return said.endswith((" alone", " be", " untouched", " it is", " they are", " it lies"))


def _is_a_helping(act: Act) -> bool:
    return any(token.base in lexicon().sets["helpings"] for token in act.tokens)


def _goes_by(act: Act) -> bool:
    """Whether an exit is followed, not handled: "set off along the road", "use the stairs"."""
    used = (
        act.sense is Sense.USE
        and act.verb in ("use", "try")
        and not act.reading.tool
        and not act.reading.missing_tool
    )
    return used or any(phrase.after("along", "through", "toward") for phrase in act.phrases)


def _is_at_the_eyes(act: Act) -> bool:
    return any(p.head.base in ("eye", "face") and p.prepositions for p in act.phrases)


def _is_furtive(act: Act) -> bool:
    """Whether the act is meant to go unseen: "on the sly", "where they can't spot me"."""
    words = lexicon()
    said = [token.word for token in act.tokens if not token.quoted]
    if act.sense in (Sense.TAKE, Sense.GO) and not words.sets["furtive"].isdisjoint(said):
        return True
    if act.grounded and act.action is Action.DROP:
        return False  # the thing must still leave the hero's hands
    return bool(words.stealth.search(said)) or any(
        word in words.sets["unwitnessed"]
        and said[at - 2 : at - 1] != ["i"]
        and not words.sets["spotting"].isdisjoint(said[at + 1 : at + 4])
        for at, word in enumerate(said)
    )


def _wields_spell(act: Act) -> bool:
    """Whatever the verb, a spell is not thrown, put or swung but cast."""
    handled = act.action in (*ATTACKS, Action.DROP, Action.GIVE) and not act.reading.move
    means = [p for p in act.phrases if not p.after("at", "to", "into", "on", "from", "through")]
    tool = act.reading.tool
    if tool and tool.kind is Kind.SPELL and act.action in (Action.USE, Action.EXERT):
        return any(phrase.after("with", "using") for phrase in means) and not act.reading.move
    return handled and (not tool or tool.kind is Kind.SPELL) and any(p.is_a("spell") for p in means)


def _places_an_order(act: Act, scene: Scene) -> bool:
    """Whether "I'll have a pint" asks someone for what is not lying here."""
    if act.sense not in (Sense.TAKE, Sense.CONSUME) or act.verb not in ("have", "take", "get"):
        return False
    wanted = act.phrases[0] if act.phrases and act.clause.lead.intent else None
    if wanted is None or not act.reading.missing_target or not wanted.is_a("object"):
        return False
    any_one = wanted.has("a", "an", "some", "another") or "number" in wanted.tokens[0].classes
    any_one = any_one or any(token.word == "will" for token in act.clause.tokens)
    return any_one and bool(scene.of_kind(Kind.PERSON)) and not scene.scope.fighting


def _is_quiet(act: Act) -> bool:
    return Manner.QUIET in lexicon().manners.search([token.word for token in act.clause.tokens])


def _tool_classes(act: Act) -> frozenset[str]:
    """What the lexicon knows of a tool that the scene does not have."""
    for phrase in act.phrases:
        wielded = phrase.after("with", "using") or (
            act.sense is Sense.USE and not phrase.prepositions
        )
        if wielded and not phrase.idiom:
            return phrase.head.classes
    return frozenset()


def _use(act: Act, scene: Scene, tool: frozenset[str]) -> None:
    reading = act.reading
    alone = reading.tool is None and not reading.missing_tool
    thing = (scene.classes(reading.target) or tool) if alone else tool
    at_being = act.names("being") and (reading.target is None or reading.target.kind in BEINGS)
    if "spell" in thing:
        act.update(action=Action.CAST, sense=Sense.CAST)
    elif "remedy" in thing and "food" not in thing:
        act.update(action=Action.HEAL, sense=Sense.HEAL)
    elif "lockpick" in thing:
        act.update(action=Action.SNEAK, sense=Sense.PICK_LOCK)
    elif "weapon" in thing and (at_being or (alone and scene.scope.fighting)):
        act.update(action=Action.MELEE, sense=Sense.ATTACK)
        _attack(act, thing)
    else:
        return
    if alone:
        act.update(targets=(), tool=reading.target)
        act.update(missing_target="", missing_tool=reading.missing_target)
        act.other_targets, act.other_tools = (), act.other_targets


def _attack(act: Act, tool: frozenset[str]) -> None:
    """A weapon implies its attack."""
    if "spell" in tool:
        act.update(action=Action.CAST, sense=Sense.CAST)
    elif tool & {"launcher", "missile"}:
        act.update(action=Action.RANGED, sense=Sense.SHOOT)
    elif "thrown" in tool and "arm" not in tool:
        act.update(action=Action.RANGED, sense=Sense.THROW)
    elif "arm" in tool:
        act.update(sense=Sense.STRIKE)
    elif "body" in tool:
        act.update(sense=Sense.PUNCH)
