"""Business with someone who is elsewhere: "take the ring to Mara", "go and show Mara the ring"."""

from solo.engine.reading import Action, Kind, Noun, Reading, Ref, Sense
from solo.language.act import SPEECH, Act
from solo.language.grammar.mood import Mood
from solo.language.grammar.nouns import resolve
from solo.language.grammar.phrases import Phrase, main_part, phrases
from solo.language.journeys.departures import is_put_off
from solo.language.journeys.headings import says_go, send, way_named
from solo.language.journeys.places import place_named
from solo.language.lines.habits import words_of
from solo.language.lines.steps import is_journey
from solo.language.scene import BEINGS, Scene, names
from solo.language.tokens import Token, span

_BUSINESS = (*SPEECH, Action.GIVE)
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
    if is_put_off(_words(clause.words)):
        return False
    found = phrases(main_part(clause.core[1:]), set())
    if act.verb in words_of("carrying") and found and _deliver(act, found, scene):
        return True
    return _visit(act, found, line, scene)


def _visit(act: Act, found: list[Phrase], line: str, scene: Scene) -> bool:
    clause, business = act.clause, act.action in _BUSINESS
    here = any(target.kind in BEINGS for target in act.reading.targets)
    here = here and not (found and found[0].head.word in ("this", "that", "it"))
    if here or (is_journey(act) and act.grounded) or act.sense is Sense.ACCUSE:
        return False
    before = {token.word for token in clause.tokens[: clause.lead.at]}
    goes = says_go(act) and act.action is not Action.STUDY
    # Without a "go", the one called on is the verb's object, and is not just spoken of.
    recipients = [phrase for phrase in found[1:2] if phrase.after("to")]
    calls = act.verb in words_of("calling") and business and "," not in _words(clause.core[:2])
    if goes:
        sought = found
    elif calls or (business and before & _RESOLVED):
        sought = found[:1] + recipients
    else:
        sought = recipients * (act.verb in words_of("carrying") or "let" in before)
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
    gift = " and ".join(
        f"my {scene.nouns[thing].name}"
        for phrase in found
        if phrase is found[0] or (phrase.listed and not phrase.prepositions)
        for thing in resolve(phrase, (Kind.CARRIED,), scene).refs[:1]
        if thing.kind is Kind.CARRIED
    )
    links = ("with",) if act.verb == "drop" else ("at",) if act.verb == "hand" else ("to",)
    for phrase in (
        phrase
        for phrase in found[1:]
        if phrase.after(*links, *["at"] * any(p.after("to") for p in found))
    ):
        if host := _host(phrase, act, scene):
            send(act, host[1])
            act.host, act.sequel = host[0].name, f"I give {gift} to {host[0].name}"
            return True
        way = way_named(phrase, scene, far=True)
        if way and way != Ref(Kind.PLACE, scene.scope.here) and act.verb != "drop":
            send(act, way)
            returns = act.verb in words_of("handing") or phrase.after("back")
            hosts = [who for who in scene.scope.cast if _place_of(who, scene) == way.id]
            returns = returns or any(each.after("to") and each.is_a("being") for each in found)
            if returns and len(hosts) == 1:
                act.sequel = f"I give {gift} to {hosts[0].name}"
            return True
    return False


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
