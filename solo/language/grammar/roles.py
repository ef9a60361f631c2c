"""Which object is the target, which the tool, and what is only the topic."""

from solo.engine.reading import Action, Kind, Sense
from solo.language.act import ATTACKS, SPEECH, Act
from solo.language.deeds.jobs import jobs_of
from solo.language.grammar.casting import FIXED, FOES, FRIENDS, HELD, WITH, Casting
from solo.language.grammar.nouns import resolve
from solo.language.grammar.parts import whole_for_part
from solo.language.grammar.phrases import Phrase, phrases
from solo.language.journeys.travel import is_this_room, look_along, travel
from solo.language.lexicon import lexicon
from solo.language.lines.habits import words_of
from solo.language.scene import Scene, names, ref
from solo.language.talk.speech import address
from solo.language.tokens import Tag, Token, span, tokenize

_TRAVELS = (
    Sense.GO,
    Sense.BACK,
    Sense.APPROACH,
    Sense.FLEE,
    Sense.CREEP,
    Sense.CLIMB,
    Sense.JUMP,
    Sense.SWIM,
)
_HANDED = (Sense.GIVE, Sense.SHOW, Sense.SELL, Sense.PUT, Sense.THROW, Sense.BLIND, Sense.TOPPLE)
_PATHS = ("under", "underneath", "beneath", "over", "past", "round", "around", "between", "through")
_EXCEPT = ("but", "except")


def cast_roles(act: Act, rest: list[Token], line: str, scene: Scene) -> None:
    """Fill in the act's objects from `rest`, the words after its verb."""
    roles = Casting(act, line, scene)
    if act.action in (Action.TAKE, Action.DROP, Action.USE) and not scene.empty:
        roles.left = [p for at, p in enumerate(roles.left) if not _is_beside_it(p, at, roles.left)]
    if act.action in SPEECH:
        address(act, rest, line, scene)
        if act.sense in (Sense.BRIBE, Sense.THREATEN, Sense.DISTRACT):
            roles.instrument()
            if act.reading.tool and act.reading.topic.lower().startswith(WITH):
                act.update(topic="")
    elif act.sense in _TRAVELS:
        travel(roles, rest)
    elif act.sense in _HANDED:
        _handing(roles)
    elif act.action in ATTACKS:
        _attack(roles)
    elif act.action is Action.CAST:
        _spell(roles)
    elif act.action in (Action.STUDY, Action.RECALL):
        _inquiry(roles, rest)
    elif act.sense is not Sense.DEFY:
        _handling(roles)
    whole_for_part(act, scene)
    _each_of_them(act, scene)


def _is_beside_it(phrase: Phrase, at: int, objects: list[Phrase]) -> bool:
    """Neither "half" in "half the pie" nor whoever a deed is "for" is what it is done to."""
    if at == 0:
        return [token.word for token in phrase.tokens] == ["half"] and bool(objects[1:])
    return phrase.prepositions[-1:] == ("for",) and (phrase.is_a("being") or phrase.has("dead"))


def _each_of_them(act: Act, scene: Scene) -> None:
    """After the cups, "each" and "both" are the cups, and not the furniture."""
    last = scene.recent[0] if scene.recent else None
    if not (last in scene.nouns and last and last.kind is Kind.THING and act.phrases):
        return
    words = {token.word for token in act.phrases[0].tokens}
    every = words & {"each", "both"} and words <= {"each", "both", "one", "of", "them"}
    if every and act.action in (Action.STUDY, Action.USE) and not scene.scope.fighting:
        things = [thing for thing in scene.recent[:2] if thing.kind is Kind.THING]
        plural = any(t.base != t.word for t in tokenize(scene.nouns[last].name)[-1:])
        act.update(targets=tuple(things[: 1 if plural else 2]))


def _attack(roles: Casting) -> None:
    act = roles.act
    for phrase in roles.left:
        found = resolve(phrase, HELD, roles.scene)
        held = found.is_a(Kind.CARRIED) and bool(phrase.content) and not phrase.has("one")
        held = held and phrase.head.word not in lexicon().ordinals
        swung = bool(phrase.content) or phrase is not act.phrases[-1] or phrase.after(*WITH)
        armed = phrase.is_a("weapon") and swung and not (phrase.idiom or phrase.after("at"))
        theirs = phrase.owned or (act.sense is Sense.DISARM and not phrase.after(*WITH))
        if phrase.is_a("missile") and not phrase.is_a("thrown"):
            # Arrows and bullets stand for whatever shoots them.
            roles.left = [other for other in roles.left if other is not phrase]
        elif phrase.is_a("body") and phrase.has("my"):
            roles.left = [other for other in roles.left if other is not phrase]
            if phrase.after(*WITH) and act.sense in (Sense.ATTACK, Sense.STRIKE):
                act.update(sense=Sense.PUNCH)
        elif (held or armed) and not theirs and not act.reading.tool:
            roles.tool([phrase])
    if not roles.act.reading.tool and not roles.act.reading.missing_tool:
        roles.instrument()
    # "in a wide arc" is how the blow falls, not what it falls on.
    flourishes = [p for p in roles.left if p.after("in", "with") and not p.is_a("being", "body")]
    # Nor is the way that it takes, in "stab under the rim".
    paths = (p for p in roles.left if p.after(*_PATHS) and not p.is_a("being", "body"))
    if roles.scene.scope.fighting:
        found_on = ((p, resolve(p, FOES, roles.scene)) for p in paths)
        flourishes += [p for p, it in found_on if not it.refs or it.is_a(Kind.SCENERY)]
    allies = [
        p for p in roles.left if p.after("with", "beside", "alongside") and _is_ally(p, roles)
    ]
    # In "shoot the drums beside them", they only say which drums.
    beside = [p for p in roles.left[1:] if p.after("next", "beside", "near", "behind", "above")]
    mark = roles.left[roles.left.index(beside[0]) - 1] if beside else None
    aimed = mark and resolve(mark, FOES, roles.scene).is_a(Kind.THING)
    aimed = mark and aimed and not mark.after("from", "behind", "over")
    allies += beside if aimed else []
    roles.target([p for p in roles.left if p not in flourishes + allies], beings_first=True)
    if roles.act.sense is Sense.SHOVE:
        roles.tool([phrase for phrase in roles.left if phrase.prepositions], FIXED)


def _is_ally(phrase: Phrase, roles: Casting) -> bool:
    """In a fight, "with Mara at my side" names no target."""
    found = resolve(phrase, FRIENDS, roles.scene)
    friend = found.is_a(Kind.PERSON) or (not found.refs and phrase.is_a("name"))
    return friend and bool(roles.scene.of_kind(Kind.FOE))


def _handing(roles: Casting) -> None:
    """Acts with a thing that moves and somewhere that it goes."""
    act = roles.act
    if roles.left[1:] and roles.left[0].tokens[1:] and roles.left[0].tokens[-1].word == "half":
        roles.left[0] = Phrase(roles.left[0].tokens[:-1])  # "give Ash half | the potion"
    roles.left = [p for p in roles.left if p.head.word != "half"] or roles.left
    direct = [p for p in roles.left if not p.prepositions or p is roles.left[0]]
    if act.action is Action.GIVE:  # "hold out the ring and the key"
        listed = [p for p in roles.left[1:2] if p.listed and not p.is_a("being")]
        roles.left = [p for p in roles.left if p in direct or p not in listed]
    if len(direct) == 1 and act.action is Action.GIVE:
        direct = _two_objects(roles, direct[0])
    aimed = ("at", "to", "into", "onto", "toward", "towards")
    if direct and direct[0].after(*aimed):
        direct = []
    thrown = act.sense is Sense.THROW and any(p.is_a("food", "carried") for p in direct[1:])
    receiver = bool(direct) and direct[0].is_a("being", "body") and act.sense is not Sense.PUT
    if len(direct) > 1 and direct[0].head.word == "it" and (act.action is Action.GIVE or thrown):
        # What is given something, and called "it", is a beast before it is a person.
        receiver = not direct[1].listed
        if receiver and roles.scene.of_kind(Kind.FOE):
            roles.kinds = (Kind.FOE, Kind.PERSON, Kind.THING)
        elif receiver:
            roles.kinds = (Kind.PERSON, Kind.THING)
    if receiver and (len(direct) > 1 or act.action is Action.GIVE) and not _sent(roles):
        roles.target(direct[:1])
        roles.tool([p for p in roles.left if p in direct or p.after(*WITH)])
    elif receiver and act.sense in (Sense.BLIND, Sense.TOPPLE):
        roles.target(direct[:1])
        roles.instrument()
    elif act.sense is Sense.TOPPLE and not any(p.is_a("being") for p in roles.left[1:]):
        roles.kinds = FIXED
        roles.target(roles.left)
    else:
        roles.tool(direct[:1], FIXED if act.sense is Sense.TOPPLE else HELD)
        roles.left = [phrase for phrase in roles.left if phrase not in direct]
        roles.target(roles.left, beings_first=act.sense is not Sense.PUT)
    if act.sense is Sense.PUT and not (act.reading.targets or act.reading.missing_target):
        put = act.reading
        act.update(sense=Sense.DROP, targets=(put.tool,) if put.tool else (), tool=None)
        act.update(missing_target=put.missing_tool, missing_tool="")
        act.other_targets, act.other_tools = act.other_tools, ()


def _sent(roles: Casting) -> bool:
    return any(phrase.after("to") and phrase.is_a("being") for phrase in roles.left[1:])


def _two_objects(roles: Casting, phrase: Phrase) -> list[Phrase]:
    """Part "guard key" and "her gold", unless the thing goes "to" someone."""
    words = phrase.tokens
    cuts = [n for n in range(1, len(words)) if "being" in words[n - 1].classes]
    if not cuts or words[cuts[-1] - 1].owner or "being" in words[-1].classes or _sent(roles):
        return [phrase]
    parts = [Phrase(words[: cuts[-1]]), Phrase(words[cuts[-1] :])]
    roles.left = parts + roles.left[1:]
    return parts


def _spell(roles: Casting) -> None:
    spells = [phrase for phrase in roles.left if any("spell" in t.classes for t in phrase.tokens)]
    named = spells or [p for p in roles.left[:1] if roles.act.verb == "cast" and not p.prepositions]
    for phrase in named[:1]:
        words = [token for token in phrase.tokens if token.base not in ("spell", "cantrip")]
        ends = [n + 1 for n, token in enumerate(words) if "spell" in token.classes]
        cut = ends[-1] if ends else len(words)
        roles.left.remove(phrase)
        if words[cut:]:
            roles.left.insert(0, Phrase(words[cut:]))
        if words:
            _spell_named(roles, words[:cut])
    if not named:
        known = [n for n in roles.scene.by_word.get(roles.act.verb, ()) if n.kind is Kind.SPELL]
        roles.act.update(tool=ref(known[0]) if known else None)
    marks = [p for p in roles.left if not p.is_a("magic") and p.prepositions[:1] != ("from",)]
    roles.target(marks, beings_first=True)


def _spell_named(roles: Casting, words: list[Token]) -> None:
    said = {token.base for token in words if token.tag == Tag.WORD}
    if said == {"magic"} and not roles.scene.empty:
        return
    fits = {
        ref(noun): max(len(said & set(name)) / len(said | set(name)) for name in names(noun))
        for noun in roles.scene.of_kind(Kind.SPELL)
        if any(said & set(name) - {"of"} for name in names(noun))
    }
    best = tuple(spell for spell, fit in fits.items() if fit == max(fits.values()))
    if best:
        roles.act.update(tool=best[0])
        roles.act.other_tools = best[:4] if len(best) > 1 else ()
    elif said:
        roles.act.update(missing_tool=roles.text(Phrase(words)))


def _inquiry(roles: Casting, rest: list[Token]) -> None:
    act = roles.act
    marks = ("about", "of", "on", "regarding") if act.action is Action.RECALL else ("for",)
    cuts = [at for at, token in enumerate(rest) if token.word in marks]
    sought = [phrase for phrase in roles.left if phrase.after("for")]
    if act.verb in lexicon().sets["seeks"] and roles.left and not roles.left[0].prepositions:
        sought = roles.left[:1]
    if act.clause.asked and not act.verb and not sought:  # "any sign of a guard?"
        sought = [p for p in roles.left[:1] if p.has("a", "an") and p.is_a("being")]
    sought = [phrase for phrase in sought if not phrase.is_a("time")]
    if act.action is Action.RECALL:
        act.update(topic=span(roles.line, rest[cuts[0] + 1 :] if cuts else rest))
        topical = [p for p in roles.left if not cuts or p.tokens[0].start > rest[cuts[0]].start]
        roles.kinds = (*FOES, Kind.CARRIED, Kind.PLACE, Kind.SPELL)
        # In "do I know what these runes are?" the subject lies inside the question.
        inner = [p for p in phrases(rest, set()) if p.content] if not topical else []
        roles.target(topical or inner, report=False)
        return
    if sought and roles.left == sought[:1] and _is_in_plain_sight(sought[0], roles.scene):
        act.update(sense=Sense.EXAMINE)
        roles.target(sought)
        return
    if sought:
        act.update(topic=span(roles.line, sought[0].tokens))
        hopeful = act.sense is Sense.EXAMINE and sought[0].head.word in ("anything", "something")
        if (act.sense is Sense.LOOK or hopeful) and not roles.scene.empty:
            act.update(sense=Sense.SEARCH)  # "have a look round for coins"
    elif asked := [at for at, t in enumerate(rest) if t.word in lexicon().sets["wonders"]]:
        act.update(topic=span(roles.line, rest[asked[0] :]))
    if sought and act.sense is Sense.SEARCH:
        # Whoever has a sack is not what is searched "for anything in a sack".
        after = [p for p in roles.left if p.tokens[0].start > sought[0].tokens[0].start]
        sought += [p for p in after if resolve(p, roles.kinds, roles.scene).is_a(Kind.PERSON)]
    roles.left = [phrase for phrase in roles.left if phrase not in sought]
    roles.left = [p for p in roles.left if not (is_this_room(p) and _is_next_door(p, roles))]
    lenses = [p for p in roles.left[1:] if p.after("through") and p.has("my")]
    roles.left = [phrase for phrase in roles.left if phrase not in lenses]
    # In "run my fingers over the seam" it is not the fingers that are studied.
    roles.left = [p for p in roles.left if not _is_own_body(p)] or roles.left
    roles.left = [p for p in roles.left if p.head.word != "myself"] or roles.left
    if roles.left[1:] and roles.left[0].is_a("light") and _is_shone(roles.left[0], act):
        roles.tool(roles.left[:1])  # "shine my torch under the bed"
    roles.instrument()
    if act.verb != "look" or roles.left or not look_along(roles, rest):
        roles.target(roles.left)


def _is_next_door(phrase: Phrase, roles: Casting) -> bool:
    found = resolve(phrase, roles.kinds, roles.scene).refs[:1]
    ways = [roles.scene.nouns[way] for way in found if way.kind is Kind.EXIT]
    return any(way.id != phrase.head.base for way in ways)


def _is_in_plain_sight(sought: Phrase, scene: Scene) -> bool:
    """To find "the cup" that is lying here takes no search, though "another cup" may."""
    definite = sought.has("the", "that") or any(token.owner for token in sought.tokens)
    found = resolve(sought, FIXED, scene)
    beast = found.is_a(Kind.THING) and sought.is_a("being")
    return definite and (beast or found.is_a(Kind.ITEM, Kind.PERSON))


def _is_own_body(phrase: Phrase) -> bool:
    feeler = phrase.has("a", "an") and phrase.head.base in ("finger", "hand", "eye", "thumb")
    return feeler or (phrase.has("my") and phrase.is_a("body"))


def _is_shone(light: Phrase, act: Act) -> bool:
    return light.has("my") or act.verb in ("hold", "raise", "lift", "bring", "shine")


def _handling(roles: Casting) -> None:
    act = roles.act
    _single_out_door(roles)
    if act.sense is Sense.PICK_LOCK and not roles.scene.empty:
        roles.left = [p for p in roles.left if not (p.is_a("lockpick") or p.head.base == "pick")]
    if act.sense is Sense.TAKE and act.verb in words_of("pocketing"):
        roles.kinds = (Kind.ITEM, Kind.CARRIED, *roles.kinds)  # the file in hand, not the files
    served = act.sense in (Sense.TAKE, Sense.CONSUME)
    if roles.left[1:] and (served or not (roles.left[1].prepositions or roles.left[1].listed)):
        roles.left = [p for p in roles.left if p.head.word not in ("myself", "ourselves")]
    if act.sense is Sense.TAKE and act.verb in ("fill", "stuff") and roles.left[1:]:
        roles.left = [p for p in roles.left if p.after(*WITH)] or roles.left
    if act.verb == "take" and roles.left[1:] and roles.left[1].prepositions == ("up", "on"):
        roles.left = roles.left[1:]  # "take him up on the tea"
    applied = [p for p in roles.left[1:] if (p.prepositions and p.tangible) or p.is_a("being")]
    first = roles.left[0] if roles.left else None
    if first and applied and not first.prepositions and not first.idiom:
        fitted = act.sense in (Sense.USE, Sense.TIE) and not first.is_a("being")
        # "Fill the bowl with food" is done to the bowl, and "use the key with the door" is not.
        fitted = fitted and (act.verb == "use" or not applied[0].after(*WITH))
        fitted = fitted and (act.verb == "use" or not _is_a_part(first, applied[0], roles.scene))
        fitted = fitted or (act.sense is Sense.BAR and applied[0].after("under", "in", "into"))
        if fitted or (act.sense is Sense.HEAL and first.is_a("remedy", "food")):
            roles.kinds = FRIENDS if act.sense is Sense.HEAL else FIXED
            roles.tool([first])
            roles.target(roles.left)
            return
    if act.action is Action.EXERT:
        roles.left = [p for p in roles.left if not _is_own_effort(p)]
    if act.sense in (Sense.HEAL, Sense.GUARD, Sense.PARRY):
        roles.tool([p for p in roles.left if p.is_a("remedy", "carried") or p.after(*WITH)])
        roles.left = [p for p in roles.left if not (p.has("my") and p.is_a("weapon", "garment"))]
    elif act.action not in (Action.TAKE, Action.DROP) and not _only_with(act, roles.left):
        roles.instrument()
    if act.action in (Action.TAKE, Action.DROP) and act.sense is not Sense.LOOT:
        direct = [p for p in roles.left if p.prepositions == roles.left[0].prepositions]
        roles.target([p for p in direct if not p.idiom] or roles.left)
        _leave_out(roles)
        _destination(roles)
    else:
        roles.target(roles.left, report=act.action not in (Action.WAIT, Action.REST, Action.EVADE))


def _is_a_part(first: Phrase, second: Phrase, scene: Scene) -> bool:
    """As in "wiggle the catch on the trunk", where the hero has no catch."""
    return first.has("the") and second.after("on", "in") and not resolve(first, HELD, scene).refs


def _only_with(act: Act, objects: list[Phrase]) -> bool:
    """What is fiddled or tampered "with" is the object, and no tool."""
    return len(objects) == 1 and not jobs_of(act).isdisjoint({"fiddle", "sabotage"})


def _is_own_effort(phrase: Phrase) -> bool:
    """The "my weight" of "throw my weight on the crank"."""
    effort = phrase.is_a("body") or phrase.head.base in ("weight", "strength", "boot", "heel")
    return effort and phrase.has("my", "our")


def _single_out_door(roles: Casting) -> None:
    """Among several doors, "the door to the office" is the way to the office."""
    if roles.left[1:] and roles.left[0].is_a("portal") and roles.left[1].after("to", "into"):
        beyond = resolve(roles.left[1], (Kind.EXIT,), roles.scene)
        if beyond.is_a(Kind.EXIT) and resolve(roles.left[0], FIXED, roles.scene).rivals:
            roles.left, roles.kinds = roles.left[1:], (Kind.EXIT,)


def _destination(roles: Casting) -> None:
    """Dropping a thing into something is putting it there."""
    dropped = roles.act.reading.targets
    if roles.act.sense is not Sense.DROP or len(dropped) != 1:
        return
    for phrase in roles.left:
        found = resolve(phrase, FIXED, roles.scene)
        if phrase.prepositions and found.is_a(Kind.THING, Kind.EXIT):
            roles.act.update(sense=Sense.PUT, targets=found.refs, tool=dropped[0])
            roles.act.other_tools, roles.act.other_targets = roles.act.other_targets, found.rivals
            return


def _leave_out(roles: Casting) -> None:
    spared = [p for p in roles.left if p.after(*_EXCEPT)]
    refs = {r for phrase in spared for r in resolve(phrase, roles.kinds, roles.scene).refs}
    roles.act.update(targets=tuple(r for r in roles.act.reading.targets if r not in refs))
