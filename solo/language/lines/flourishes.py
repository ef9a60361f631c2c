"""Colour: what a player does for show, which takes no time and changes nothing."""

from itertools import pairwise

from solo.engine.reading import Action, Gist, Kind, Sense
from solo.engine.terms import HOSTILE
from solo.language.act import SPEECH, Act
from solo.language.grammar.duration import minutes_in
from solo.language.grammar.mood import Mood
from solo.language.grammar.nouns import SELF
from solo.language.grammar.phrases import Phrase
from solo.language.lexicon import lexicon
from solo.language.lines.habits import words_of
from solo.language.lines.steps import is_journey
from solo.language.phrasebook import phrasebook
from solo.language.scene import BEINGS, Scene
from solo.language.talk.gists import gist_of
from solo.language.tokens import Tag

_MILD = (Action.NONE, Action.USE, Action.REST, Action.WAIT, Action.EXERT, Action.EVADE)
_HANDLING = (*_MILD, Action.TAKE, Action.DROP, Action.GIVE, Action.HEAL)
_URGED = (Action.WAIT, Action.REST, Action.SNEAK, Action.EVADE, Action.DEFEND, Action.GO)
_REFLEXES = (Sense.DODGE, Sense.RESIST, Sense.STRUGGLE, Sense.COVER, Sense.WITHDRAW)
_REAL = (Kind.CARRIED, Kind.ITEM, Kind.EXIT, Kind.PLACE, Kind.FOE, Kind.SPELL)
# Players mean these in earnest, and should hear if they cannot be done.
_EARNEST = (Action.GO, Action.FLEE, Action.TAKE, Action.HEAL, Action.CAST, Action.GIVE)
_EARNEST_SENSES = (Sense.CONSUME, Sense.UNLOCK, Sense.PULL, Sense.RELOAD)
_WORKED = ("mechanism", "weapon", "container", "portal", "remedy", "lockpick", "light")
_CARESSES = ("scratch", "pat", "pet", "stroke", "rub", "tickle", "ruffle", "hug", "nudge", "clap")
_ALL = frozenset({"everything", "all", "things"})
_RESTING = frozenset({"rest", "camp", "recover", "sleep", "nap", "wait"})
_YOU = {"i": "you", "we": "you", "me": "you", "us": "you", "my": "your", "our": "your"}
_YOU |= {"myself": "yourself", "ourselves": "yourselves", "mine": "yours", "am": "are"}


def only_sits(act: Act) -> bool:
    """Taking a seat must not cost a night and a ration."""
    said = {act.verb, *(token.base for token in act.tokens)}
    said -= {token.base for phrase in act.phrases for token in phrase.content[:-1]}  # "camp bed"
    seated = not said.isdisjoint({"sit", "seat", "chair", "stool", "bench", "perch", "lean"})
    seated = seated or act.verb in (
        "flop",
        "slump",
        "sprawl",
        "sink",
        "collapse",
        "lounge",
        "settle",
    )
    return act.sense is Sense.REST and seated and not (said & _RESTING or _lasts(act))


def _lasts(act: Act) -> bool:
    return minutes_in(" ".join(token.word for token in act.tokens)) > 0


def mark(act: Act, line: str, scene: Scene) -> None:
    """Make a gesture of an act that is only for show, with the words to tell it back in."""
    reading = act.reading
    if scene.empty or reading.authored or reading.move or not act.clause.core:
        return
    if act.sense is Sense.GESTURE and reading.missing_target and not _is_for_show(act, scene):
        return
    if act.sense is Sense.GESTURE or _is_for_show(act, scene):
        at_foe = reading.target and reading.target.kind is Kind.FOE
        people = tuple(thing for thing in reading.targets if thing.kind is Kind.PERSON)
        if not (at_foe and act.action is Action.TALK):
            act.update(action=Action.USE, sense=Sense.GESTURE, targets=people, tool=None, topic="")
            act.update(missing_target="", missing_tool="", retold=retell(act, line))
            act.other_targets, act.other_tools, act.other_acts = (), (), []
            act.guessed = act.doubted = False
    elif act.grounded and _has_own_verb(act) and (act.sense is Sense.USE or _sips(act)):
        act.update(retold=retell(act, line))


def is_business(act: Act) -> bool:
    """Finishing one's coffee or putting on a voice, which no author's action should answer."""
    first = act.phrases[0] if act.phrases else None
    if first and first.head.base in words_of("airs") and not act.phrases[1:]:
        return act.verb in words_of("assuming")
    if first is None or act.verb not in words_of("finishing") or not first.has("my"):
        return False
    return first.head.base in phrasebook().refreshments and not _holds(act, _REAL)


def _holds(act: Act, kinds: tuple[Kind, ...]) -> bool:
    return any(thing and thing.kind in kinds for thing in (*act.reading.targets, act.reading.tool))


def _is_a_habit(act: Act, scene: Scene) -> bool:
    """Small doings that need nothing from the scene: taking notes, stamping off the snow."""
    things = [phrase for phrase in act.phrases if phrase.content]
    verb, said = act.verb or act.clause.core[0].word, [token.word for token in act.clause.core]
    tidies = said[-1:] == ["back"] or "back" in said[2:4]
    if is_business(act) or (verb == "put" and tidies and not _ALL.isdisjoint(said[1:3])):
        return True
    target = act.reading.target
    if act.sense in (Sense.SHOVE, Sense.GRAPPLE) and target and target.kind is Kind.PERSON:
        # A companion hurried toward the door is not being attacked.
        ways = [p for p in things[1:] if p.after("toward", "into", "out", "through", "behind")]
        onward = any(
            phrase.is_a("exit", "vehicle", "portal") or phrase.after("out") for phrase in ways
        )
        onward = onward and not any(phrase.head.base == "window" for phrase in ways)
        return bool(ways) and (onward or "follower" in scene.tags(target))
    if act.sense is Sense.REST and things and not things[0].prepositions:
        return things[0].is_a("weapon", "portable")  # "rest the rifle on the sill"
    if not things or not is_calm(scene):
        return False
    if act.sense is Sense.CLOSE:
        return "behind" in said and said[-1] in ("me", "us")
    if verb in words_of("recording"):
        return act.action in (Action.NONE, Action.USE) and not _holds(act, (Kind.FOE,))
    first = things[0]
    if act.sense is Sense.TOUCH and first.after("past"):
        return True
    if verb in words_of("tidying") and first.head.base in words_of("grime"):
        return not _holds(act, (Kind.THING, Kind.FOE, Kind.PERSON)) or "off" in said
    if verb in words_of("clasping") and first.owned and not first.prepositions:
        return first.head.base in words_of("clasped") and not things[1:]
    anywhere = phrasebook().belongings | phrasebook().ambient
    loose = act.sense is Sense.USE and _has_own_verb(act) and not act.grounded
    return loose and all(phrase.head.base in anywhere for phrase in things)


def _sips(act: Act) -> bool:
    return act.sense is Sense.CONSUME and any("food" in token.classes for token in act.tokens)


def _has_own_verb(act: Act) -> bool:
    """Whether it says what is done, as "I copy the drawing" does and "use the drawing" does not."""
    return bool(act.verb) and act.verb not in lexicon().sets["general_verbs"]


def drop_colour(acts: list[Act], scene: Scene) -> list[Act]:
    """A line's acts, less those that only dress up the others."""
    kept: list[Act] = []
    for at, act in enumerate(acts):
        # Nothing is known yet of the scene that an earlier act leads to.
        moved = any(each.action in (Action.GO, Action.FLEE, Action.SNEAK) for each in kept)
        last = at == len(acts) - 1
        speaks = not last and acts[at + 1].action in SPEECH
        if not (scene.empty or speaks or (last and not kept)) and _is_body_language(act, scene):
            continue
        if _is_a_word_to_company(act, acts, scene):
            continue
        if scene.empty or moved or (last and not kept) or not _only_dresses(act, last, scene):
            kept.append(act)
    return kept


def _is_a_word_to_company(act: Act, acts: list[Act], scene: Scene) -> bool:
    """The first half of "Stay close. We make for the gate" is not the hero's own doing."""
    lead, reading = act.clause.lead, act.reading
    own = any(each.clause.lead.subject and each.grounded for each in acts if each is not act)
    opening = [token.word for token in act.clause.words[:2]]
    if opening in (["come", "on"], ["bring", "it"], ["come", "at"]) and scene.scope.fighting:
        return act is not acts[-1] and not act.reading.authored
    if opening in (["come", "on"], ["come", "along"]) and not is_journey(act):
        # To nobody in particular, before setting off, it is only said to the party.
        rallies = not reading.targets and len(act.tokens) < 7 and is_journey(acts[-1])
        return act is not acts[-1] and (act.action is Action.GO or rallies) and not reading.authored
    if opening[:1] == ["let"] and opening[1:] in (["him"], ["her"], ["them"], ["it"]):
        declared = any(each.clause.lead.subject for each in acts if each is not act)
        return declared and scene.scope.fighting  # "Let her have it, I snatch the cup"
    if opening[:1] == ["bring"] and act.sense is Sense.USE and not reading.authored:
        return bool(acts[1:] and scene.of_kind(Kind.PERSON))
    if lead.subject or act.grounded or reading.authored or reading.move or act.action not in _URGED:
        return False
    bound = act.action is Action.GO and bool(reading.missing_target)
    return own and not bound and bool(scene.of_kind(Kind.PERSON))


def _is_body_language(act: Act, scene: Scene) -> bool:
    """Knuckles cracked, a glance over the shoulder, a muttered curse."""
    things = [phrase for phrase in act.phrases if phrase.content]
    scripted = act.reading.authored and act.action not in SPEECH
    if not things or act.grounded or scripted or act.reading.move or act.verb == "pray":
        return False
    if act.action in (Action.HEAL, Action.CAST, Action.GO, Action.FLEE) or not is_calm(scene):
        return False
    if act.action in SPEECH and things[0].head.base in words_of("oaths"):
        return not things[1:] and not any(token.quoted for token in act.tokens)
    own = phrasebook().belongings
    mine = all(p.has("my") and (p.is_a("body") or p.head.base in own) for p in things)
    return mine and not any(p.is_a("wound") or p.head.base == "pocket" for p in things)


def _only_dresses(act: Act, last: bool, scene: Scene) -> bool:
    reading = act.reading
    if reading.authored or reading.move or (act.verb == "pray" and act.phrases):
        return False
    # "I wait for him to charge, then sidestep" is one act, and waiting first would be fatal.
    if scene.scope.fighting and act.sense in (Sense.WAIT, Sense.GUARD):
        return not last
    if act.sense is Sense.WAIT and not _lasts(act) and (act.verb == "say" or not act.phrases):
        return not last and not scene.of_kind(Kind.FOE)
    if act.sense is Sense.CREEP and not act.grounded and any(t.word == "over" for t in act.tokens):
        return not last
    if act.sense is Sense.WAIT and act.verb == "stick":
        return not last  # "I'll stick with this one"
    if [token.word for token in act.clause.words] == ["is", "it"]:
        return not last
    muses = act.clause.asked or [t.word for t in act.clause.words[:1]] == ["there"]
    if act.action is Action.STUDY and muses and reading.missing_target:
        return not last  # "What's that noise? I open the door."
    if act.action is Action.RECALL and lexicon().is_participle(act.clause.words[0].word):
        return not last  # "Remembering her warning, I look up"
    if act.action is Action.TALK:
        return gist_of(act, scene) is Gist.NOTED
    # "Use the key" and "ring the bell" look for a result, where "stamp my feet" does not.
    working = act.sense is Sense.USE and (act.names(*_WORKED) or not _has_own_verb(act))
    if act.verb in words_of("wiping") and act.sense is Sense.USE and act.names("weapon"):
        return not last
    working = working or (act.sense is Sense.BURN and act.names("light"))
    if act.sense is Sense.RELOAD and act.verb == "work":
        return not last  # to work the bolt takes no fresh magazine
    working = working or act.sense in (Sense.RELOAD, Sense.UNJAM)
    if act.action in _EARNEST or act.sense in _EARNEST_SENSES or working:
        return False
    if act.sense in _REFLEXES or act.sense is Sense.STAND:
        return is_calm(scene)
    if (act.sense is Sense.READ or (last and act.sense is Sense.OPEN)) and _is_definite(act):
        return False  # it may be somewhere near
    idle = act.action in (Action.USE, Action.EXERT, Action.DROP) and not act.grounded
    return idle and (not last or bool(reading.missing_target or reading.missing_tool))


def _is_definite(act: Act) -> bool:
    return any(phrase.has("the", "his", "her") for phrase in act.phrases)


def is_calm(scene: Scene) -> bool:
    return not scene.standing and "troubled" not in scene.tags(SELF)


def _is_for_show(act: Act, scene: Scene) -> bool:
    reading, book = act.reading, phrasebook()
    if act.clause.lead.mood is not Mood.ACT or act.clause.asked:
        return False
    if only_sits(act) or _is_a_habit(act, scene):
        return True
    if act.verb in _CARESSES and reading.target and not reading.tool:
        # Scratching a dog behind the ears is no attack, unless it is fighting.
        hostile = scene.tags(reading.target) & HOSTILE
        if reading.target.kind in BEINGS and not hostile and act.action is not Action.HEAL:
            return True
    if _holds(act, _REAL):
        return False
    said = [token.word for token in act.clause.core if token.tag != Tag.STOP]
    if act.verb == "look" and reading.missing_target and said[1:] == [reading.missing_target]:
        # "I look disappointed" looks at nothing.
        return said[1].endswith(("ed", "ous", "ful", "y")) and not act.clause.core[1].classes
    things = [phrase for phrase in act.phrases if phrase.content]
    verb = act.verb or act.clause.core[0].word
    if verb in book.gestures and act.action in (*_MILD, Action.TALK):
        lasting = _lasts(act) or not _RESTING.isdisjoint(t.word for t in act.tokens)
        if lasting or reading.topic or (act.action is not Action.USE and not is_calm(scene)):
            return False
        return not reading.missing_target or all(_is_at_hand(p, scene) for p in things[:1])
    if not is_calm(scene):
        return False
    if act.sense is Sense.USE and reading.targets == (SELF,) and not reading.tool:
        return _has_own_verb(act)
    if act.sense is Sense.CREEP and act.verb == "duck" and things and not act.grounded:
        return True
    if act.sense is Sense.STAND or (act.sense in _REFLEXES and things):
        return bool(act.clause.lead.subject)
    handed = (
        reading.missing_tool.lower().split()[-1:] if act.action in (Action.GIVE, Action.USE) else []
    )
    if handed and lexicon().singular(handed[0]) in book.belongings | book.refreshments:
        return True
    aimless = not (
        reading.targets or reading.tool or reading.missing_target or reading.missing_tool
    )
    if aimless and things and act.sense in (Sense.USE, Sense.TOUCH, Sense.CONSUME):
        return _has_own_verb(act) and act.clause.lead.subject
    if not things or act.sense in (Sense.BUY, Sense.LOOT, Sense.CHATTER, Sense.NEGATION):
        return False
    # In "wrap my cloak tighter" the cloak is still the thing.
    first = things[0]
    worn = not book.belongings.isdisjoint(token.base for token in (first.content[0], first.head))
    if act.sense in (Sense.THROW, Sense.PUT):
        loose = first.has("a", "an", "some") and first.head.base in (*book.ambient, "stone", "rock")
        if loose and not act.names("being"):
            return True
    own = first.has("my") or (first.has("a", "an", "some") and not act.grounded)
    if act.sense is Sense.CONSUME and first.head.base in book.refreshments:
        free = first.has("my") or (first.head.base == "water" and not reading.target)
        return free or (bool(scene.of_kind(Kind.PERSON)) and not reading.target)
    if act.action not in _HANDLING or not own or (reading.targets and act.action is Action.GIVE):
        return False
    if act.action is Action.NONE and not lexicon().is_english(verb):
        return False
    fetches = act.action is Action.TAKE and not first.has("my")
    bodily = first.is_a("body") and act.action in (Action.NONE, Action.USE) and not act.grounded
    if reading.missing_target and not all(
        _is_at_hand(p, scene) or p.is_a("body") for p in things[1:]
    ):
        return False
    return bodily or (worn and not fetches)


def _is_at_hand(phrase: Phrase, scene: Scene) -> bool:
    book, word = phrasebook(), phrase.head.base
    anywhere = word in book.belongings or word in book.ambient or word in book.refreshments
    fixture = phrase.is_a("furniture", "portal", "barrier")
    return anywhere or not phrase.tangible or (fixture and not phrase.after("through"))


def retell(act: Act, line: str) -> str:
    """The deed as the GM would say it back: "tip my hat" as "tip your hat"."""
    core = [token for token in act.clause.core if token.tag != Tag.STOP]
    while core and core[-1].tag in (Tag.COMMA, Tag.CONJUNCTION):
        core.pop()
    verb = lexicon().verb(core[0].word) if core else None
    told = verb or (core and core[0].word in phrasebook().gestures) or act.clause.lead.subject
    if not told or not 0 < len(core) < 16 or any(t.quoted or t.word == "you" for t in core):
        return ""
    words = [verb[0] if verb else core[0].word]
    for before, token in pairwise(core):
        typed = line[token.start : token.end]
        shared = sum(other.start == token.start for other in core) > 1
        word = _YOU.get(token.word) or (token.word if shared or token.typed else typed)
        word = "yourselves" if token.word == "us" and before is core[0] else word
        words.append(word if token.tag == Tag.COMMA else " -"[line[before.end :][:1] == "-"] + word)
    return "".join(words)
