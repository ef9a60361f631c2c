"""Business with someone who is elsewhere: "take the ring to Mara", "go and show Mara the ring"."""

from solo.engine.reading import Action, Kind, Noun, Reading, Ref, Sense
from solo.language.act import SPEECH, Act
from solo.language.grammar.mood import Mood
from solo.language.grammar.nouns import resolve
from solo.language.grammar.phrases import Phrase, main_part, phrases
from solo.language.journeys.departures import is_put_off
from solo.language.journeys.places import place_in, place_named
from solo.language.journeys.ways import is_a_passage, says_go, send, way_named
from solo.language.lines.habits import words_of
from solo.language.lines.steps import is_journey
from solo.language.scene import BEINGS, Scene, names
from solo.language.tokens import Token, span

_BUSINESS = (*SPEECH, Action.GIVE)
_LINKS = {"drop": "with", "hand": "at"}
_RESOLVED = frozenset({"let", "will", "going", "better"})


def pay_a_call(act: Act, line: str, scene: Scene) -> bool:
    """Make a journey of it, and note what is to be done on arriving."""
    clause = act.clause
    if clause.lead.mood is not Mood.ACT or not clause.core or act.reading.authored:
        return False
    if scene.scope.fighting or not scene.scope.places or (clause.asked and not clause.lead.intent):
        return False
    if any(token.quoted or token.word in ("you", "your") for token in clause.tokens):
        return False
    said = _words(clause.words)
    if is_put_off(said) or ("will" in said and not words_of("conditions").isdisjoint(said)):
        return False
    found = phrases(main_part(clause.core[1:]), set())
    if act.verb in words_of("carrying") and found and _deliver(act, found, scene):
        return True
    return _visit(act, found, line, scene)


def _visit(act: Act, found: list[Phrase], line: str, scene: Scene) -> bool:
    clause = act.clause
    social = act.verb == "pay" and not {"call", "visit"}.isdisjoint(_words(clause.core))
    business = act.action in _BUSINESS and not social
    here = any(target.kind in BEINGS for target in act.reading.targets)
    here = here and not (found and found[0].head.word in ("this", "that", "it"))
    if here or (is_journey(act) and act.grounded) or act.sense is Sense.ACCUSE:
        return False
    before = {token.word for token in clause.tokens[: clause.lead.at]}
    goes = says_go(act) and act.action is not Action.STUDY
    # Without a "go", the one called on is the verb's object, and is not just spoken of.
    recipients = [phrase for phrase in found[1:2] if phrase.after("to")]
    calls = act.verb in words_of("calling") and business and "," not in _words(clause.core[:2])
    calls = calls or (act.action is Action.GIVE and act.verb in words_of("carrying"))
    calls = calls or (act.verb == "report" and any(phrase.after("to") for phrase in found[:1]))
    calls = calls or social or (act.verb == "catch" and bool(before & _RESOLVED))
    if goes and "whoever" in _words(clause.core) and (place := place_in(clause.core, scene)):
        send(act, Ref(Kind.PLACE, place))
        return True
    if goes:
        sought = found
    elif calls or (business and before & _RESOLVED and act.verb not in words_of("from_afar")):
        sought = found[:1] + recipients
    else:
        tells = any(phrase.head.word in words_of("tidings") for phrase in found[:1])
        sought = recipients * (tells and (act.verb in words_of("carrying") or "let" in before))
    for phrase in sought:
        if not phrase.after("about", "of", "for") and (host := _host(phrase, act, scene)):
            send(act, host[1])
            act.sequel = f"I {span(line, clause.core)}" * (business and bool(clause.core[3:]))
            sure = goes or calls or not business or "let" in before
            act.doubted = not sure and bool(scene.scope.listener)
            return True
    return False


def _words(tokens: list[Token]) -> list[str]:
    return [token.word for token in tokens]


def _deliver(act: Act, found: list[Phrase], scene: Scene) -> bool:
    load = resolve(found[0], (Kind.CARRIED, Kind.ITEM), scene)
    if found[0].after("to") or not (found[0].content or found[0].has("it")):
        return False
    if load.is_a(Kind.ITEM) and not found[0].has("my"):
        return _pick_up(act, load.refs[0], found, scene)
    if not load.is_a(Kind.CARRIED):
        return False
    recipients = [phrase for phrase in found[1:] if phrase.after(_LINKS.get(act.verb, "to"))]
    venues = [phrase for phrase in found[1:] if phrase.after("at") and recipients]
    for phrase in recipients + venues:
        if host := _host(phrase, act, scene):
            send(act, host[1])
            act.host, act.sequel = host[0].name, _giving(found, host[0], scene)
            return True
        # To "take my axe to the door" is no errand.
        way = None if is_a_passage(phrase) else way_named(phrase, scene, far=True)
        if way and way != Ref(Kind.PLACE, scene.scope.here) and act.verb != "drop":
            send(act, way)
            hands = act.verb in words_of("handing") or recipients[0].after("back")
            hosts = [who for who in scene.scope.cast if _place_of(who, scene) == way.id]
            if (hands or recipients[0].is_a("being")) and len(hosts) == 1:
                act.sequel = _giving(found, hosts[0], scene)
            return True
    return False


def _giving(found: list[Phrase], host: Noun, scene: Scene) -> str:
    listed = [found[0], *(p for p in found[1:] if p.listed and not p.prepositions)]
    things = (thing for p in listed for thing in resolve(p, (Kind.CARRIED,), scene).refs[:1])
    gifts = (f"my {scene.nouns[thing].name}" for thing in things if thing.kind is Kind.CARRIED)
    return f"I give {' and '.join(gifts)} to {host.name}"


def _pick_up(act: Act, load: Ref, found: list[Phrase], scene: Scene) -> bool:
    """What is still lying here has to be taken first."""
    hosts = (_host(phrase, act, scene) for phrase in found[1:] if phrase.after("to"))
    if not (host := next(filter(None, hosts), None)):
        return False
    act.reading, act.guessed = Reading(Action.TAKE, Sense.TAKE, targets=(load,)), False
    act.host = host[0].name
    act.sequel = f"I carry my {scene.nouns[load].name} to {host[0].name}"
    return True


def _host(phrase: Phrase, act: Act, scene: Scene) -> tuple[Noun, Ref] | None:
    """Whom the words name, if that is someone elsewhere, and the place where they are."""
    said = [] if phrase.is_a("place") and not phrase.is_a("being") else phrase.content
    said = [phrase.head] if phrase.head.base in scene.absent else said
    if phrase.head.word in ("him", "her"):
        said = [token for token in act.clause.line if token.end <= act.clause.tokens[0].start]
    for token in (token for token in reversed(said) if not token.owner):
        if any(noun.kind in BEINGS for noun in scene.by_word.get(token.base, ())):
            return None
        named = "being" in token.classes or token.base in scene.absent
        place = place_named([token.base], scene) if named else None
        for who in scene.scope.cast if place and place != scene.scope.here else ():
            if any(token.base in name for name in names(who)) and _place_of(who, scene) == place:
                return who, Ref(Kind.PLACE, str(place))
    return None


def _place_of(who: Noun, scene: Scene) -> str | None:
    return next((id for id, known in scene.scope.places.items() if who.name in known[1:]), None)
