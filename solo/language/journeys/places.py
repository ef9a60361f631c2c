"""Destinations beyond this scene: a place that the hero could find, or whoever is there."""

from collections.abc import Sequence

from solo.engine.reading import Action, Kind, Noun, Ref, Sense
from solo.language.act import Act
from solo.language.grammar.clauses import Link
from solo.language.grammar.mood import Mood
from solo.language.grammar.phrases import Phrase
from solo.language.journeys.travel import is_left, is_set_off
from solo.language.lexicon import lexicon
from solo.language.lines.habits import words_of
from solo.language.scene import BEINGS, Scene, names, ref
from solo.language.tokens import Token, bases

_JOURNEYS = (Sense.GO, Sense.BACK, Sense.APPROACH, Sense.CREEP, Sense.FLEE)
_SETTING_OUT = frozenset({"go", "head", "visit", "board", "enter", "aboard"})
_DELIVERING = ("take", "bring", "carry")
_RESOLVED = frozenset({"will", "should", "ought", "better", "must", "going", "before"})
NO_TOPIC = ("", "a word", "a chat")
_WAYS = (Kind.EXIT, Kind.PLACE)
_CALLS = ("visit", "see", "find")


def place_named(words: list[str], scene: Scene) -> str | None:
    """The findable place whose names hold all these words, or that is called just the last."""
    place = _best_named(words, scene) or _only_one(words, scene) or _within(words, scene)
    if place or not words[1:] or words[-1] in lexicon().classes or words[-1] in lexicon().everyday:
        return place
    return _best_named(words[:-1], scene)  # "to the mill alone"


def _within(words: list[str], scene: Scene) -> str | None:
    """Whoever makes for "the Mill Lane forge" gets as far as Mill Lane, at least."""
    titles = {id: bases(known[0]) for id, known in scene.scope.places.items()}
    streets = (id for id, title in titles.items() if tuple(words[:-1]) == title)
    street = next(streets, None) if words[2:] else None
    return street and (_best_named(words[-1:], scene) or street)


def _only_one(words: list[str], scene: Scene) -> str | None:
    """With one kitchen and one doctor, "the farm kitchen" and "the good doctor" can be no other."""
    if not words[1:] or "of" in words or "here" in lexicon().classes.get(words[-1], ()):
        return None
    places = {id: [*map(bases, known)] for id, known in scene.scope.places.items()}
    alike = [id for id, known in places.items() if any(n[-1:] == (words[-1],) for n in known)]
    plain = [id for id in alike if (words[-1],) in places[id]]
    # "The doctor's kitchen" would be somebody else's.
    taken = any(word in scene.absent or word in ("other", "next") for word in words[:-1])
    person = "being" in lexicon().classes.get(words[-1], ()) or words[-1] in scene.absent
    return plain[0] if plain and (person or not (alike[1:] or taken)) else None


def place_in(tokens: Sequence[Token], scene: Scene) -> str | None:
    """The last place other than this one that the words name, itself or by whoever is there."""
    return next(iter(places_in([token.base for token in tokens], scene)), None)


def places_in(words: Sequence[str], scene: Scene) -> list[str]:
    text, ends = f" {' '.join(words)} ", dict[str, tuple[int, int]]()
    for id, known in scene.scope.places.items():
        for name in (f" {' '.join(bases(each))} " for each in known):
            if id != scene.scope.here and name.strip() and (at := text.rfind(name)) >= 0:
                ends[id] = max(ends.get(id, (0, 0)), (at + len(name), len(name)))
    return sorted(ends, key=ends.__getitem__, reverse=True)


def _best_named(words: list[str], scene: Scene) -> str | None:
    alike, grammar = lexicon().alike, lexicon().grammar
    best, best_fit = None, 0.0
    for id, known in scene.scope.places.items() if words else ():
        own = {word for name in known for word in bases(name)}
        said = [word for word in words if word in own or word not in grammar]
        if not said or not all(alike(word) & own for word in said):
            continue
        for rank, name in enumerate(map(bases, known)):
            shared = sum(1 if word in name else 0.6 * bool(alike(word) & {*name}) for word in said)
            # "The church" is neither the church road nor the way to the churchyard gate.
            says_what = bool(name) and any(name[-1] in alike(word) for word in said)
            fit = shared / max(len(name), len(said)) + says_what - rank / 100
            if shared and fit > best_fit:
                best, best_fit = id, fit
    return best


def _may_be_a_request(scene: Scene) -> bool:
    """Said in the middle of a talk, it may be asking for an introduction."""
    return bool(scene.scope.listener)


def _by_way_of(act: Act, goal: Phrase, scene: Scene) -> list[Ref]:
    """The exit that "take the skiff to the village" starts by."""
    means = [p for p in act.phrases if p is not goal and not p.after("from", "to", "with")]
    said = {(phrase.head.base,) for phrase in means}
    return [ref(way) for way in scene.of_kind(Kind.EXIT) if not said.isdisjoint(names(way))][:1]


def _is_new_ground(way: Noun, phrase: Phrase, act: Act, scene: Scene) -> bool:
    """Whether "back to the table" has only hit on a word in the title of somewhere unseen."""
    if way.kind is not Kind.EXIT or not way.aliases or not phrase.after("to"):
        return False
    returns = act.verb == "return" or any(token.word == "back" for token in act.clause.words)
    been = any(place.name == way.aliases[-1] for place in scene.of_kind(Kind.PLACE))
    title, said = bases(way.aliases[-1]), {token.base for token in phrase.content}
    shown = any(phrase.head.base in name for name in names(way) if name != title)
    return returns and not (been or shown or said.issuperset(title[-2:]))


def _go_back(act: Act, words: list[str], scene: Scene) -> None:
    been = [ref(p) for p in scene.of_kind(Kind.PLACE) if words[-1] in bases(p.name)]
    act.update(targets=tuple(been[:1]), missing_target="" if been else " ".join(words))
    act.other_targets = tuple(been) if been[1:] else ()


def redirect(act: Act, scene: Scene) -> None:
    """Send a movement to a findable place, when that fits its words better than anything here."""
    said = [token.word for token in act.clause.tokens]
    sets_out = not _SETTING_OUT.isdisjoint(said[: act.clause.lead.at + 2]) or act.verb == "find"
    sets_out = sets_out or said[:2] in (["we", "will"], ["let", "us"]) or "better" in said[:3]
    sets_out = sets_out or said[:2] == ["time", "to"] or act.clause.link is Link.PURPOSE
    sets_out = sets_out or (said[:1] == ["see"] and not act.clause.asked)
    absent = act.action is Action.TALK and bool(act.reading.missing_target)
    if absent and act.verb in words_of("from_afar") and {"on", "at", "in"}.isdisjoint(said):
        return
    calling = (act.verb in _CALLS or absent) and sets_out and not act.grounded
    calling = calling or (act.sense is Sense.WITHDRAW and "to" in said and not act.grounded)
    delivers = act.action is Action.GIVE and act.verb in _DELIVERING and "to" in said
    calling = calling or (delivers and bool(act.reading.missing_target))
    # "I want to talk to Dutch" may or may not be worth the walk.
    if not act.grounded and act.clause.lead.mood is Mood.ACT and act.names("being"):
        hunts = act.sense is Sense.SEARCH and act.verb in ("track", "look", "seek", "hunt", "find")
        hearers = scene.strangers()
        # To someone here, "I'm looking for Mara" is an inquiry.
        hunts = hunts and not ("looking" in said and hearers)
        calling = calling or hunts or (act.sense is Sense.ACCUSE and sets_out)
    sought = [tuple(t.base for t in p.content) for p in act.phrases[:1] if p.after("for")]
    if sought and act.sense is Sense.SEARCH and act.clause.lead.mood is Mood.ACT:
        titled = any(sought[0] == bases(id.replace("_", " ")) for id in scene.scope.places)
        placed = act.phrases[0].is_a("place") and any(t.owner for t in act.phrases[0].tokens)
        titled = titled or (placed and place_named(list(sought[0]), scene) is not None)
        calling = calling or (titled and all(t.kind in _WAYS for t in act.reading.targets))
    wants = act.clause.lead.intent or act.verb in ("want", "need", "like", "pay", "call")
    wishing = absent and not calling and wants and act.reading.topic in NO_TOPIC
    calling = calling or (absent and said[:2] == ["let", "us"])
    calling = calling or (act.sense is Sense.CLIMB and "to" in said and not act.grounded)
    if not scene.scope.places or not (act.sense in _JOURNEYS or calling or wishing):
        return
    target = act.reading.target
    here = scene.nouns.get(target) if target else None
    for phrase in sorted(act.phrases, key=lambda phrase: not phrase.after("to")):
        present = (n for t in phrase.content for n in scene.by_word.get(t.base, ()))
        aside = not phrase.prepositions and any(noun.kind in BEINGS for noun in present)
        if is_left(phrase, act, scene) or aside:
            continue
        beside = phrase.after("from", "using") or (phrase.after("with") and not absent)
        passage = phrase.is_a("portal") and not phrase.content[1:]
        beside = beside or (passage and phrase.after("through"))
        beside = beside or (phrase.after("past") and phrase is not act.phrases[-1])
        beside = beside or phrase.is_a("time") or is_set_off(phrase, act.clause.core)
        if beside or not (phrase.tangible or phrase.content[1:]):
            continue
        words = [token.base for token in phrase.content]
        if here and _is_new_ground(here, phrase, act, scene):
            _go_back(act, words, scene)
            return
        # The ferry is beyond the ferry pier, if any place is called just that.
        exact = any(tuple(words) in map(bases, known) for known in scene.scope.places.values())
        partly = here and here.kind in _WAYS and exact and tuple(words) not in names(here)
        # "The roofs" are not the Market Roof next door, when some place is called just that.
        typed = " ".join(token.word for token in phrase.content)
        if (
            here
            and here.kind is Kind.EXIT
            and words != typed.split()
            and typed in scene.scope.places
        ):
            partly = partly or typed not in (here.id, *here.aliases)
        titles = {bases(known[0]) for known in scene.scope.places.values()}
        beyond = phrase.after("onto") and tuple(words) in titles
        partly = partly or (
            here and here.kind is Kind.EXIT and beyond and bases(here.aliases[-1]) != tuple(words)
        )
        if here and not partly and {word for name in names(here) for word in name} >= set(words):
            # What is only seen from here, like a far tower, is reached by going there.
            afar = exact and tuple(words) != bases(here.name) and phrase.after("to", "for")
            if here.kind is not Kind.THING or not (sets_out or (afar and words[1:])):
                return
        elif here and here.kind in (Kind.FOE, Kind.PERSON):
            return
        owners = [
            token.base for token in phrase.content if token.owner and "being" in token.classes
        ]
        place = typed if partly and typed in scene.scope.places else place_named(words, scene)
        place = place or (None if here else place_named(owners, scene))
        if place and (place != scene.scope.here or not target):
            targets = (Ref(Kind.PLACE, place), *_by_way_of(act, phrase, scene))
            act.update(targets=targets, missing_target="", topic="")
            if not targets[1:] and (vehicle := [p for p in act.phrases if p.is_a("vehicle")]):
                act.update(missing_tool=vehicle[0].head.base * (vehicle[0] is not phrase))
            act.other_targets, act.other_acts, act.guessed = (), [], False
            act.doubted |= wishing and _RESOLVED.isdisjoint(said) and _may_be_a_request(scene)
            if act.action not in (Action.SNEAK, Action.FLEE):
                act.update(action=Action.GO, sense=Sense.GO)
            return
        if (
            not target
            and phrase.is_a("here")
            and not phrase.has("my")
            and lexicon().grammar.isdisjoint(words[:-1])
        ):
            # Unlike "the next room", "the boiler room" is one place in particular.
            act.update(missing_target=" ".join(words) * (act.action is Action.GO))
