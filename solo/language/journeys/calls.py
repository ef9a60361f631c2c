"""Business with someone who is elsewhere: "take the ring to Mara", "go and show Mara the ring"."""

from solo.engine.reading import Action, Kind, Noun, Ref
from solo.language.act import Act
from solo.language.grammar.mood import Mood
from solo.language.grammar.nouns import resolve
from solo.language.grammar.phrases import Phrase, main_part, phrases
from solo.language.journeys.headings import send, way_named
from solo.language.journeys.places import place_named
from solo.language.lines.habits import words_of
from solo.language.lines.steps import is_journey
from solo.language.scene import BEINGS, Scene, names
from solo.language.tokens import span


def pay_a_call(act: Act, line: str, scene: Scene) -> bool:
    """Make a journey of it, and note what is to be done on arriving."""
    clause = act.clause
    if clause.lead.mood is not Mood.ACT or not clause.core or act.reading.authored:
        return False
    if scene.scope.fighting or not scene.scope.places or (clause.asked and not clause.lead.intent):
        return False
    if any(token.quoted or token.word in ("you", "your") for token in clause.tokens):
        return False
    found = phrases(main_part(clause.core[1:]), set())
    if act.verb in words_of("carrying") and found and _deliver(act, found, scene):
        return True
    goes = not words_of("setting_out").isdisjoint(t.word for t in clause.tokens[: clause.lead.at])
    here = any(target.kind in BEINGS for target in act.reading.targets)
    if not goes or here or (is_journey(act) and act.grounded) or act.action is Action.STUDY:
        return False
    for phrase in found:
        if not phrase.after("about", "of", "for") and (host := _host(phrase, act, scene)):
            send(act, host[1])
            act.on_arrival = f"I {span(line, clause.core)}"
            return True
    return False


def _deliver(act: Act, found: list[Phrase], scene: Scene) -> bool:
    load = resolve(found[0], (Kind.CARRIED,), scene)
    if found[0].after("to") or not found[0].content or not load.is_a(Kind.CARRIED):
        return False
    gift = " and ".join(
        f"my {scene.nouns[thing].name}"
        for phrase in found
        if phrase is found[0] or (phrase.listed and not phrase.prepositions)
        for thing in resolve(phrase, (Kind.CARRIED,), scene).refs[:1]
        if thing.kind is Kind.CARRIED
    )
    for phrase in (phrase for phrase in found[1:] if phrase.after("to")):
        if host := _host(phrase, act, scene):
            send(act, host[1])
            act.on_arrival = f"I give {gift} to {host[0].name}"
            return True
        way = way_named(phrase, scene, far=True)
        if way and way != Ref(Kind.PLACE, scene.scope.here):
            send(act, way)
            returns = act.verb in words_of("handing") or phrase.after("back")
            hosts = [who for who in scene.scope.cast if _place_of(who, scene) == way.id]
            if returns and len(hosts) == 1 and act.verb != "carry":
                act.on_arrival = f"I give {gift} to {hosts[0].name}"
            return True
    return False


def _host(phrase: Phrase, act: Act, scene: Scene) -> tuple[Noun, Ref] | None:
    """Whom the words name, if that is someone elsewhere, and the place where they are."""
    said = [phrase.head]
    if phrase.head.word in ("him", "her"):
        said = [token for token in act.clause.line if token.end <= act.clause.tokens[0].start]
    for token in (token for token in reversed(said) if not token.owner):
        if any(noun.kind in BEINGS for noun in scene.by_word.get(token.base, ())):
            return None
        place = place_named([token.base], scene) if "being" in token.classes else None
        for who in scene.scope.cast if place and place != scene.scope.here else ():
            if any(token.base in name for name in names(who)) and _place_of(who, scene) == place:
                return who, Ref(Kind.PLACE, str(place))
    return None


def _place_of(who: Noun, scene: Scene) -> str | None:
    return next((id for id, known in scene.scope.places.items() if who.name in known[1:]), None)
