"""Which of the scene's nouns a phrase means."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from solo.engine.reading import Kind, Noun, Ref, foe_of
from solo.engine.terms import HOSTILE
from solo.language.grammar.phrases import Phrase
from solo.language.grammar.qualities import clash
from solo.language.lexicon import lexicon
from solo.language.scene import BEINGS, PORTABLE, Scene, bears, classes_of, names, ref
from solo.language.tokens import Tag, Token

SELF = Ref(Kind.SELF, "self")
Kinds = Sequence[Kind]

_GENERAL = {"weapon": "weapon", "blade": "arm", "gun": "firearm", "armor": "garment"}
_GENERAL |= {"pommel": "arm", "hilt": "arm", "haft": "arm", "crossguard": "arm", "butt": "weapon"}
_MACHINERY = ("mechanism", "machinery", "machine", "device", "contraption", "apparatus", "control")

_LOCKABLE = frozenset({"container", "portal", "place", "vehicle", "furniture"})

_HINDERED = {word: word for word in ("blinded", "stunned", "prone", "pinned", "distracted")}
_HINDERED |= {"blind": "blinded", "dazed": "stunned", "tripped": "prone", "charging": "threat"}

# The noun with the least of the measure is the one meant.
_MEASURES: dict[str, Callable[[Noun], float]] = {
    "wounded": lambda noun: noun.health,
    "unhurt": lambda noun: -noun.health,
    "nearest": lambda noun: noun.yards,
    "farthest": lambda noun: -noun.yards,
}


class Found(NamedTuple):
    refs: tuple[Ref, ...] = ()
    rivals: tuple[Ref, ...] = ()  # when the phrase fits several different things

    def is_a(self, *kinds: Kind) -> bool:
        return bool(self.refs) and self.refs[0].kind in kinds


def resolve(phrase: Phrase, kinds: Kinds, scene: Scene) -> Found:
    """Resolve a phrase, preferring the kinds of noun that the act is usually done to."""
    sets = lexicon().sets
    if phrase.head.word in sets["self"] or (phrase.has("my") and phrase.is_a("body", "wound")):
        selves = scene.of_kind(Kind.SELF)
        return Found((ref(selves[0]) if selves else SELF,))
    if kinds[0] is Kind.ITEM and (both := _pair(phrase, scene)):
        return both
    if scene.scope.fighting and phrase.head.word == "other" and not phrase.prepositions:
        return _pointed(phrase, kinds, scene)
    nouns = _named(phrase, kinds, scene)
    if phrase.head.word == "one" and phrase.is_a("foe"):
        nouns = [noun for noun in nouns if noun.kind is Kind.FOE]
    if nouns:
        return _select(nouns, phrase, scene)
    if phrase.is_a("body", "wound") or phrase.head.base == "pocket":
        return _owner(phrase, kinds, scene)
    if phrase.idiom and not phrase.is_a("foe"):
        return Found()
    if _is_pointer(phrase):
        return _pointed(phrase, kinds, scene)
    if nouns := _described(phrase, kinds, scene):
        return _select(nouns, phrase, scene, vague=True)
    return _scenery(phrase, scene)


def _pair(phrase: Phrase, scene: Scene) -> Found | None:
    """A "bow and arrows" is one weapon to shoot with, and two things to pick up."""
    joint = next((at for at, token in enumerate(phrase.tokens[:-1]) if token.word == "and"), 0)
    halves = (phrase.tokens[:joint], phrase.tokens[joint + 1 :]) if joint else ()
    found = [resolve(Phrase(half), (Kind.ITEM,), scene) for half in halves]
    refs = tuple(dict.fromkeys(thing for each in found for thing in each.refs))
    return Found(refs) if refs[1:] else None


def demote_spell_words(tokens: list[Token], scene: Scene) -> None:
    """A weapon is only a weapon, unless the rest of Magic Weapon is said too."""
    words, said = lexicon(), {token.base for token in tokens}
    for token in tokens if scene.of_kind(Kind.SPELL) and "cast" not in said else ():
        nouns = scene.by_word.get(token.base, ())
        spells = [noun for noun in nouns if noun.kind is Kind.SPELL]
        general = words.classes.get(token.base) or words.everyday.get(token.base)
        if not spells or not general or not {"spell", "magic"}.isdisjoint(general):
            continue
        if not any(said.issuperset(name) for noun in spells for name in names(noun)):
            others = [classes_of(noun) for noun in nouns if noun.kind is not Kind.SPELL]
            token.classes = frozenset().union(*others or [frozenset(general)])


def _named(phrase: Phrase, kinds: Kinds, scene: Scene) -> list[Noun]:
    """The nouns whose names fit best."""
    content = [token for token in phrase.content if not token.owner] or phrase.content
    head = phrase.head
    scored: dict[Noun, tuple[float, int]] = {}
    for token in content:
        for word in lexicon().alike(token.base) if not phrase.idiom else (token.base,):
            for noun in scene.by_word.get(word, ()):
                if noun.kind is Kind.SPELL and "spell" not in token.classes:
                    continue
                if noun not in scored and (fit := _fit(noun, phrase, head)) > 0:
                    scored[noun] = fit, -kinds.index(noun.kind) if noun.kind in kinds else -99
    bodily = phrase.has("his", "her") and "body" in lexicon().classes.get(head.word, ())
    if bodily and scene.strangers():
        # "His face" is not among the faces at the window.
        scored = {n: fit for n, fit in scored.items() if head.word in (n.name, *n.aliases)}
    if head.word != head.base and sum(noun.kind is Kind.FOE for noun in scored) > 1:
        # "The warriors" are not the one who was hired.
        scored = {noun: fit for noun, fit in scored.items() if noun.kind is not Kind.PERSON}
    if phrase.has("my"):
        # "My sword" may be the one on the floor.
        mine = PORTABLE if kinds[0] is Kind.ITEM else (Kind.CARRIED,)
        scored = {n: fit for n, fit in scored.items() if n.kind in mine} or scored
    elif phrase.owned:
        scored = {n: fit for n, fit in scored.items() if _may_be_theirs(n, head, kinds)} or (
            {} if phrase.is_a("weapon") and Kind.CARRIED not in kinds[:1] else scored
        )
    if len(scored) < 2:
        return list(scored)
    best = max(scored.values())
    return [noun for noun in scene.scope.nouns if scored.get(noun) == best]


def _may_be_theirs(noun: Noun, head: Token, kinds: Kinds) -> bool:
    """To "give her her cup" is to hand over the one carried, though the shelf has "cups"."""
    if noun.kind is Kind.THING and kinds[0] is Kind.CARRIED:
        return noun.name.lower().endswith(head.word)
    return noun.kind is not Kind.CARRIED and "own" not in noun.tags


@lru_cache(maxsize=2048)
def _name_words(known: tuple[tuple[str, ...], ...]) -> tuple[frozenset[str], frozenset[str]]:
    """Every word of a noun's names, and the words that say what it is."""
    heads = (name[name.index("of") - 1 if "of" in name else -1] for name in known)
    return frozenset().union(*known), frozenset(heads)


def _fit(noun: Noun, phrase: Phrase, head: Token) -> float:
    words = lexicon()
    own, heads = _name_words(names(noun))
    said = {token.base for token in phrase.content}
    qualities = words.sets["qualities"]
    if clash(said, own):
        return 0  # "the brass key" is not the iron one
    if noun.kind is Kind.PERSON and phrase.owned and "body" in head.classes:
        return 0  # "his arms" are not the man-at-arms
    here = phrase.has("this") and (head.base,) not in names(noun)
    if (here or noun.kind is Kind.PLACE) and said <= {"room", "place"}:
        return 0  # "the room" is this one
    any_way = (head.base,) in names(noun) and "portal" in head.classes
    if noun.kind in (Kind.EXIT, Kind.PLACE) and not any_way and said & own == {head.base}:
        # Nor is "the pay office" the Company Office, though "the inn door" is the door.
        before = phrase.content[: phrase.content.index(head)] if head in phrase.content else []
        other = {token.base for token in before} - qualities
        if any(w in words.verbs or w in words.classes or w in words.everyday for w in other):
            return 0
    fit = len(said & own - {head.base}) * 1.0
    if head.base in own:
        # A being goes by any of its names' words, but "the guard" is not the Guard Hall.
        if head.base in heads or noun.kind in BEINGS:
            # "The troll" is whoever is called just that, before the small troll.
            return fit + 2 + 0.25 * (noun.kind is Kind.PERSON and (head.base,) in names(noun))
        # Nor are "the lights" a light vest.
        kinds = words.classes.get(head.base, ())
        if noun.kind in PORTABLE and "key" in heads and not _LOCKABLE.isdisjoint(kinds):
            return 0  # nor is the locker its key
        return 0 if "being" in kinds or (kinds and head.base in qualities) else fit + 1.5
    if words.alike(head.base) & heads:
        return fit + 1.2
    # "the goblin archer" is still the goblin, but "the goblin's sword" and "the iron door" are
    # other things than the goblin and the iron key.
    if noun.kind is Kind.EXIT and head.classes & {"portal", "place", "abstract"}:
        return fit
    unknown = head.base not in words.classes and head.classes <= {"notion", "name", "object"}
    if noun.kind in BEINGS:
        return fit if unknown or head.classes & {"being", "body", "number"} else 0
    partial = unknown or head.base in words.sets["placeholders"] or phrase.has("of")
    return fit if partial and (said & heads or head.word == "one") else 0


def _is_pointer(phrase: Phrase) -> bool:
    """Whether the phrase names nothing and only points: "him", "the other one", "both"."""
    words = lexicon()
    head = phrase.head
    if head.tag == Tag.PRONOUN or head.word in ("one", "ones"):
        return head.word not in ("you", "us", "something", "anything", "nothing", "nobody")
    if head.word in words.directions:
        return False
    return head.word in words.selectors or head.word in words.ordinals or head.word.isdecimal()


def _pointed(phrase: Phrase, kinds: Kinds, scene: Scene) -> Found:
    word = phrase.head.word
    choosing = phrase.head.marks or _selectors(phrase) or _ordinal(phrase) is not None
    word = {"he": "him", "she": "her"}.get(word, word)
    if word in ("him", "her", "everyone", "everybody"):
        found = _being(word, phrase, kinds, scene)
        if word == "her" and not found.refs and kinds[0] not in BEINGS:
            # A boat or a bell may be a she.
            return Found(tuple(t for t in scene.recent[:1] if t.kind is Kind.THING))
        return found
    lone = word == "one" and not phrase.tokens[1:] and scene.scope.fighting
    if not (choosing or lone) and word not in ("them", "those", "these"):
        recent = [t for t in scene.recent if t in scene.nouns or t.kind is Kind.SCENERY]
        if word == "it":
            recent = [t for t in recent if not _is_somebody(t, scene)] or recent
        usual = [t for t in recent if t.kind in kinds and scene.tags(t).isdisjoint({"fallen"})]
        if kinds[0] is Kind.FOE and scene.scope.fighting:
            usual = [thing for thing in usual if thing.kind is Kind.FOE]
        elif kinds[0] in PORTABLE:
            usual = [thing for thing in usual if thing.kind not in BEINGS]
        if word == "it" and kinds[0] in PORTABLE:
            recent = [thing for thing in recent if thing.kind is not Kind.PERSON]
        if usual or (recent and kinds[0] not in BEINGS):
            return Found(((usual or recent)[0],))
        pool = scene.of_kind(kinds[0])
        if kinds[0] is not Kind.FOE and len(pool) != 1:
            return Found()
        return _select(pool, phrase, scene, vague=True)
    standing = scene.standing
    picked = lone or word in ("both", "other") or word in lexicon().ordinals
    paired = picked and scene.scope.fighting and kinds[0] not in PORTABLE
    if standing and (paired or phrase.is_a("foe")):
        return _select(scene.of_kind(Kind.FOE), phrase, scene, vague=True)
    if (
        not choosing
        and kinds[0] is Kind.CARRIED
        and (held := [t for t in scene.recent if t.kind in PORTABLE])
    ):
        return Found((held[0],))
    crowd = not choosing and standing[1:] and kinds[0] not in PORTABLE and word == "them"
    if crowd:
        return Found(tuple(map(ref, standing)))
    if not choosing and kinds[0] not in BEINGS and scene.recent:
        newest = scene.recent[0]
        lying = tuple(thing for thing in scene.recent if thing.kind is Kind.ITEM)
        if lying[1:] and word in ("those", "these"):
            return Found(lying)
        if newest.kind in PORTABLE:
            return Found((newest,))
    fixtures = scene.recent and scene.recent[0].kind in (Kind.THING, Kind.SCENERY)
    if fixtures and not (
        choosing or (scene.of_kind(kinds[0]) and kinds[0] in (*BEINGS, Kind.ITEM))
    ):
        return Found((scene.recent[0],))
    if marked := [noun for noun in scene.of_kind(*kinds) if bears(noun, phrase.head.marks)]:
        marked = [noun for noun in marked if noun.kind in BEINGS or kinds[0] not in BEINGS]
    if marked:
        return _select([n for n in marked if n.kind is kinds[0]] or marked, phrase, scene, True)
    if kinds[0] in (Kind.EXIT, Kind.THING) and not choosing:
        # Nobody means all the ways out, or all the furniture.
        return Found(tuple([thing for thing in scene.recent if thing.kind in PORTABLE][:1]))
    pool = scene.of_kind(kinds[0])
    engaged = kinds[0] is Kind.EXIT or any(t.kind is Kind.FOE for t in scene.recent[:3])
    if standing and kinds[0] not in BEINGS and engaged:
        pool = pool if "all" in _selectors(phrase) else scene.of_kind(Kind.FOE)
    elif kinds[0] not in BEINGS and "all" not in _selectors(phrase):
        # "the other one" is another of whatever came last.
        pool = scene.of_kind(scene.recent[0].kind if scene.recent else Kind.FOE) or pool
    return _select(pool, phrase, scene, vague=True)


def _is_hostile(foe: Noun) -> bool:
    return not foe.tags.isdisjoint(HOSTILE)


def _is_somebody(thing: Ref, scene: Scene) -> bool:
    return thing.kind is Kind.PERSON and scene.nouns[thing].pronoun in ("he", "she")


def _being(pronoun: str, phrase: Phrase, kinds: Kinds, scene: Scene) -> Found:
    """Whom "him" or "her" means. A blow is never meant for a friend while there is a foe."""
    wrong = {"him": ("she", "her"), "her": ("he", "him")}.get(pronoun, ())
    right = {"him": ("he", "him"), "her": ("she", "her")}.get(pronoun, ())
    everyone = scene.of_kind(*BEINGS)
    pool = [noun for noun in everyone if noun.pronoun not in wrong]
    foes = [noun for noun in pool if noun.kind is Kind.FOE and "fallen" not in noun.tags]
    if kinds[0] is Kind.FOE or (kinds[0] is not Kind.PERSON and any(map(_is_hostile, foes))):
        pool = foes or [noun for noun in pool if "follower" not in noun.tags]
    elif scene.scope.fighting:
        pool = [noun for noun in pool if noun.pronoun in right] or pool
    strangers = [n for n in pool if n.pronoun in right and "follower" not in n.tags]
    if strangers and kinds[0] is Kind.PERSON:
        # A hireling was named some time ago, and has been standing by since.
        pool = [noun for noun in pool if noun in strangers or ref(noun) in scene.recent[:1]]
    if not any(ref(noun) in scene.recent for noun in pool):
        # A follower is always at hand, so "him" is someone else unless the act is a friend's.
        others = [noun for noun in pool if "follower" not in noun.tags]
        pool = others or (pool if kinds[0] is Kind.PERSON else [])
        pool = [noun for noun in pool if noun.pronoun in right] or pool
        pool = [noun for noun in pool if noun.kind is kinds[0]] or pool
    return _select(pool, phrase, scene, vague=True)


def _owner(phrase: Phrase, kinds: Kinds, scene: Scene) -> Found:
    """A body part stands for whoever it belongs to."""
    for token in phrase.content[:-1]:
        if (found := resolve(Phrase([token]), kinds, scene)).is_a(*BEINGS):
            return found
    bodies = [
        n
        for n in scene.of_kind(Kind.THING)
        if {name[-1] for name in names(n)} & lexicon().sets["any_body"]
    ]
    if phrase.head.base == "pocket" and bodies and not phrase.has("her"):
        return Found((ref(bodies[0]),))
    fallen = [foe for foe in scene.of_kind(Kind.FOE) if "fallen" in foe.tags]
    if phrase.head.base == "pocket" and fallen and not (scene.standing or scene.strangers()):
        return Found((ref(fallen[-1]),))  # and not a hireling's
    for possessive, pronoun in (("his", "him"), ("her", "her"), ("its", "it"), ("their", "it")):
        if phrase.has("their") and kinds[0] is Kind.FOE and phrase.head.base != phrase.head.word:
            return Found(tuple(ref(n) for n in scene.standing))
        if phrase.has(possessive):
            return _being(pronoun, Phrase(phrase.tokens[:1]), kinds, scene)
    return _scenery(phrase, scene) if not phrase.idiom else Found()


def _described(phrase: Phrase, kinds: Kinds, scene: Scene) -> list[Noun]:
    """The nouns that a general word covers: "the enemy", "my weapon", "the door"."""
    sets = lexicon().sets
    word = phrase.head.base
    if word in sets["any_foe"] or phrase.is_a("foe"):
        return scene.of_kind(Kind.FOE)
    if word in sets["any_body"]:
        return [noun for noun in scene.of_kind(*BEINGS) if "fallen" in noun.tags]
    if word in sets["any_man"] | sets["any_woman"] and word not in scene.described:
        wrong = ("she", "her") if word in sets["any_man"] else ("he", "him")
        pool = [noun for noun in scene.of_kind(*BEINGS) if noun.pronoun not in wrong]
        return [noun for noun in pool if noun.kind is kinds[0]] or pool
    if word in sets["any_man"] | sets["any_woman"] and kinds[0] in BEINGS:
        return scene.of_kind(kinds[0]) or scene.of_kind(*BEINGS)
    if word in sets["any_exit"] and Kind.EXIT in kinds:
        exits = scene.of_kind(Kind.EXIT)
        if len(exits) == 1 and (kinds[0] is Kind.EXIT or word not in scene.described):
            return exits
    if word in _MACHINERY and word not in scene.described:
        return [noun for noun in scene.of_kind(Kind.THING) if "mechanism" in classes_of(noun)][:1]
    if word in _GENERAL and not phrase.owned:
        pool = [n for n in scene.of_kind(*PORTABLE) if _GENERAL[word] in classes_of(n)]
        pool = [noun for noun in pool if noun.kind is kinds[0]] or pool
        return [noun for noun in pool if ("wielded" in noun.tags) != phrase.has("other")] or pool
    return []


def _scenery(phrase: Phrase, scene: Scene) -> Found:
    if phrase.head.base not in scene.described or phrase.head.tag != Tag.WORD:
        return Found()
    if phrase.is_a("here", "direction", "number", "time") or phrase.head.word in ("up", "down"):
        return Found()
    words = [t.word for t in phrase.content if t.base in scene.described and not t.owner]
    return Found((Ref(Kind.SCENERY, " ".join(words) or phrase.head.word),))


def _selectors(phrase: Phrase) -> set[str]:
    selectors = lexicon().selectors
    return {selectors[token.word] for token in phrase.tokens if token.word in selectors}


def _ordinal(phrase: Phrase) -> int | None:
    words = lexicon()
    for token in phrase.tokens:
        if token.word in words.ordinals:
            return words.ordinals[token.word]
    last = phrase.tokens[-1].word
    if last.isdecimal() and len(last) < 4:
        return int(last)
    named = len(phrase.tokens) > 1 and "being" in phrase.tokens[-2].classes
    return words.numbers.get(last) if named else None


def _select(nouns: list[Noun], phrase: Phrase, scene: Scene, vague: bool = False) -> Found:
    """Narrow the nouns that fit to the ones meant."""
    if not nouns:
        return Found()
    own = {word for noun in nouns for name in names(noun) for word in name} if not vague else set()
    rest = Phrase(
        [token for token in phrase.tokens if token.base not in own or token is phrase.head]
    )
    chosen = _selectors(rest)
    if (place := _ordinal(rest)) is not None:
        if place < 0:
            nouns = [noun for noun in nouns if "fallen" not in noun.tags] or nouns
        return Found((ref(nouns[place - 1 if place > 0 else -1]),) if place <= len(nouns) else ())
    if marks := phrase.head.marks:
        bearers = [noun for noun in nouns if bears(noun, marks) != ("not" in marks)]
        nouns, chosen = bearers or nouns, chosen | (set() if bearers else {"threat"})
    fallen = [noun for noun in nouns if "fallen" in noun.tags]
    standing = [noun for noun in nouns if "fallen" not in noun.tags]
    nouns = (fallen if "fallen" in chosen else standing) or nouns
    if phrase.has("my") or phrase.owned:
        nouns = [noun for noun in nouns if ("own" in noun.tags) == phrase.has("my")] or nouns
    if "other" in chosen:
        in_hand = [ref(noun) for noun in nouns if "wielded" in noun.tags]
        last = next((t for t in (*in_hand, *scene.recent) if t in map(ref, nouns + fallen)), None)
        last = last or (ref(_likeliest(nouns, scene)) if not fallen else None)
        nouns = [noun for noun in nouns if ref(noun) != last] or nouns
    if chosen & {"leftmost", "rightmost"} and nouns[0].kind in BEINGS:
        nouns = nouns[:1] if "leftmost" in chosen else nouns[-1:]
    if rest.has("middle", "centre", "center") and nouns[0].kind in BEINGS:
        nouns = [nouns[len(nouns) // 2]]
    for tag in ("unaware", "helpless", "threat"):
        if tag in chosen:
            nouns = [noun for noun in nouns if tag in noun.tags] or nouns
    for tag in (_HINDERED[token.word] for token in rest.tokens if token.word in _HINDERED):
        nouns = [noun for noun in nouns if tag in noun.tags] or nouns
    for selector, measure in _MEASURES.items():
        if selector in chosen:
            least = min(map(measure, nouns))
            nouns = [noun for noun in nouns if measure(noun) == least]
            # Of equals, it is not the one that a follower has just been sent at.
            taken = {foe_of(person.id) for person in scene.of_kind(Kind.PERSON)}
            nouns = [noun for noun in nouns if taken.isdisjoint(noun.tags)] or nouns
    head = phrase.head
    plural = head.word in ("them", "those", "these") or (
        head.base != head.word and head.tag == Tag.WORD and not phrase.is_a("body")
    )
    plural = plural or (phrase.has("two") and phrase.has("the") and nouns[0].kind is Kind.FOE)
    if "all" in chosen or (plural and not phrase.has("one")):
        pair = sorted(nouns, key=lambda noun: noun.yards)[:2]
        return Found(tuple(map(ref, pair if phrase.has("both", "two") else nouns)))
    pick = _likeliest(nouns, scene)
    distinct = {noun.name: noun for noun in (*reversed(nouns), pick)}
    beings = pick.kind in BEINGS and (vague or bool(chosen))
    if len(distinct) == 1 or beings or phrase.has("a", "an", "any"):
        return Found((ref(pick),))
    others = [noun for noun in nouns if noun is not pick and noun is distinct[noun.name]]
    return Found((ref(pick),), tuple(map(ref, [pick, *others][:4])))


def _likeliest(nouns: list[Noun], scene: Scene) -> Noun:
    def rank(noun: Noun) -> tuple[int, bool, int]:
        seen = scene.recent.index(ref(noun)) if ref(noun) in scene.recent else len(scene.recent)
        return seen, "threat" not in noun.tags, noun.yards

    return min(nouns, key=rank)
