"""A second look at a whole line in a fight, for what only shows across its clauses."""

from itertools import pairwise

from solo.engine.reading import Action, Kind, Manner, Reading, Sense
from solo.language.act import ATTACKS, SPEECH, Act
from solo.language.fights.fight_words import fight_words
from solo.language.fights.folding import folded
from solo.language.fights.gambits import as_gambit
from solo.language.fights.orders import with_orders
from solo.language.fights.powers import with_powers
from solo.language.fights.props import improvise, throw_solid
from solo.language.fights.summons import with_a_summons
from solo.language.fights.war_cries import as_ruse, foes_in, foes_of
from solo.language.grammar.clauses import clauses
from solo.language.grammar.meaning import understand
from solo.language.grammar.nouns import SELF
from solo.language.scene import BEINGS, Scene, ref
from solo.language.tokens import PUNCTUATION, Tag, Token, bases, span

_RECOVERING = (Sense.STAND, Sense.STRUGGLE, Sense.DODGE, Sense.PARRY, Sense.RESIST)


def regroup(acts: list[Act], tokens: list[Token], line: str, scene: Scene) -> list[Act]:
    acts = with_orders(acts, tokens, line, scene) or with_powers(acts, tokens, line, scene)
    if scene.scope.fighting:
        for act in acts:
            if act.reading.authored and _is_only_a_defence(act, scene):
                act.update(authored=None)
        acts = [_with_the_thing(act, line, scene) for act in acts]
        for first, second in pairwise(acts):
            # A ruse is no banter when a theft depends on it.
            if first.action is Action.TALK and second.sense in (Sense.STEAL, Sense.TAKE):
                first.reading = as_ruse(first, set(), scene) or first.reading
        acts = with_a_summons(acts, line, scene)
        acts = [_blow_within(act, line, scene) or act for act in acts]
        acts += _blow_after(acts[-1], line, scene) if acts else []
        for act in acts:
            _leave_to_another(act, tokens, line, scene)
    if all("fallen" in foe.tags for foe in scene.of_kind(Kind.FOE)):
        return acts
    for act in acts:
        throw_solid(act)
    acts = folded(acts, line, scene) if acts[1:] else acts
    for act in acts:
        improvise(act, scene)
        _spare_the_hearer(act, scene)
        if act.action in (*ATTACKS, Action.CAST) or act.reading.authored or _is_a_stunt(act):
            act.update(manner=(*act.reading.manner, *_on_the_way(act, tokens, scene)))
    return acts


def _is_a_stunt(act: Act) -> bool:
    return act.sense in (Sense.TOPPLE, Sense.FORCE) and bool(foes_of(act))


def _with_the_thing(act: Act, line: str, scene: Scene) -> Act:
    """The "it" that is tipped over one foe is the pot just spoken of, and not another foe."""
    if not (act.phrases[1:] and act.phrases[0].has("it") and foes_of(act)) or act.reading.authored:
        return act
    onto = act.phrases[1].after("over", "on", "onto", "at")
    marks = foes_in(act.clause.core[:1] + act.phrases[1].tokens, scene) if onto else ()
    things = [thing for thing in scene.scope.recent if thing.kind not in BEINGS]
    if not (marks and things) or marks == foes_of(act):
        return act
    recent, scene.recent = scene.recent, things
    meant = understand(act.clause, line, scene)
    scene.recent, meant.tokens = recent, act.tokens
    return meant


def _spare_the_hearer(blow: Act, scene: Scene) -> None:
    """Whoever a word was said to, just before a blow, is not the one struck."""
    hearer = blow.reading.target
    if blow.action in ATTACKS and hearer and hearer.kind is Kind.PERSON:
        said = (noun for token in blow.clause.tokens for noun in scene.by_word.get(token.base, ()))
        blow.update(targets=blow.reading.targets * (hearer in map(ref, said)))


def _on_the_way(blow: Act, line: list[Token], scene: Scene) -> list[Manner]:
    """The getting up, or the getting clear, that has been folded into a blow."""
    start = blow.clause.tokens[0].start if blow.clause.tokens else 0
    before = {token.word for token in line if token.start < start}
    if "prone" in scene.tags(SELF):
        return [Manner.MOVING] * bool(before & {"up", "feet", "upright"})
    steps_back = Action.GO in blow.folded and before & {"back", "aside", "away", "clear"}
    leaps = Action.EXERT in blow.folded and "troubled" in scene.tags(SELF) and "over" in before
    return [Manner.EVASIVE] * bool(steps_back or leaps or Action.EVADE in blow.folded)


def _is_only_a_defence(act: Act, scene: Scene) -> bool:
    """A dodge, a parry or a struggle is an author's deed only if that is one too."""
    if act.sense not in (Sense.STRUGGLE, Sense.PARRY, Sense.DODGE):
        return False
    phrases = [bases(text) for text in scene.scope.phrases.get(act.reading.authored or "", ())]
    if act.sense is Sense.DODGE and any(phrase.after("from") for phrase in act.phrases):
        return True
    if act.sense is Sense.DODGE:
        verbs = {phrase[0] for phrase in phrases if phrase}
        return verbs.isdisjoint({act.verb, *fight_words().dodges})
    said = {token.base for token in act.tokens if token.tag == Tag.WORD} | {"free", "escape"}
    return all(map(said.isdisjoint, phrases))


def _blow_within(speech: Act, line: str, scene: Scene) -> Act | None:
    """What follows "Roaring," is no part of the roar."""
    tokens = speech.tokens
    if speech.action not in SPEECH or speech.reading.authored or speech.reading.move:
        return None
    starts = [at for at, t in enumerate(tokens) if at and t.word == "i" and not t.quoted]
    if not starts or tokens[starts[-1] - 1].tag not in PUNCTUATION:
        return None
    rest = tokens[starts[-1] :]
    if any(token.word in ("you", "your", "will", "would", "if", "or") for token in rest):
        return None
    act = understand(clauses(rest, scene)[0], line, scene)
    act.tokens = tokens
    return act if act.action in ATTACKS and not (act.guessed or act.doubted) else None


def _blow_after(last: Act, line: str, scene: Scene) -> list[Act]:
    """The "and try again" that follows getting up, which is no act by itself."""
    if last.sense not in _RECOVERING or last.reading.authored or not last.clause.tokens:
        return []
    rest = [token for token in last.clause.line if token.start >= last.clause.tokens[-1].end]
    if not any(token.tag == Tag.WORD for token in rest):
        return []
    act = understand(clauses(rest, scene)[-1], line, scene)
    again = act.verb == "try" and act.clause.words[-1].word == "again"
    blow = Reading(Action.MELEE, Sense.ATTACK) if again else as_gambit(act, line, scene)
    if not (blow and blow.action in ATTACKS and blow.sure and not blow.rivals):
        return []
    act.reading, act.guessed, act.opening = blow, False, "I attack, "
    last.tokens = [token for token in last.tokens if token not in rest]
    return [act]


def _leave_to_another(act: Act, tokens: list[Token], line: str, scene: Scene) -> None:
    """A blow "with your rope" is asked of whoever the line has called to."""
    theirs = any(phrase.after("with") and phrase.has("your") for phrase in act.phrases)
    if act.action not in ATTACKS or not theirs or act.clause.lead.subject:
        return
    named = (noun for token in tokens for noun in scene.by_word.get(token.base, ()))
    if person := next((ref(noun) for noun in named if noun.kind is Kind.PERSON), None):
        deed = span(line, act.clause.words).lower().partition(" with your")[0]
        act.reading = Reading(Action.TALK, Sense.TELL, targets=(person,), bidden=deed)
