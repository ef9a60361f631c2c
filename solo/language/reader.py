"""A typed line to its readings."""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise

from msgspec.structs import replace

from solo.engine.reading import Action, Kind, Reading, Ref, Scope, Sense
from solo.language.act import SPEECH, Act
from solo.language.deeds.authored import by_handhold, reach, verbatim
from solo.language.deeds.plausible import get_up
from solo.language.deeds.situation import rethink
from solo.language.fights.tactics import regroup
from solo.language.fights.theft import pilfer
from solo.language.grammar.clauses import Clause, Link, clauses
from solo.language.grammar.declared import doubt_conditions
from solo.language.grammar.manner import describe
from solo.language.grammar.meaning import understand
from solo.language.grammar.mood import Lead
from solo.language.grammar.nouns import demote_spell_words
from solo.language.journeys.calls import pay_a_call
from solo.language.journeys.departures import cut_at_departure
from solo.language.journeys.errands import go_to_do, go_to_fetch, go_to_look, go_to_talk, in_earnest
from solo.language.journeys.headings import set_out
from solo.language.journeys.places import redirect
from solo.language.journeys.travel import one_journey
from solo.language.lexicon import lexicon
from solo.language.lines.briefings import (
    after_a_stay,
    by_hearer,
    invited_first,
    less_a_plan,
    with_its_question,
)
from solo.language.lines.chronology import in_order
from solo.language.lines.flourishes import drop_colour, is_business, mark
from solo.language.lines.intentions import put_plainly
from solo.language.lines.loose_ends import (
    handled_somehow,
    keep_going,
    look_instead,
    names_a_sight,
    tie_up,
)
from solo.language.lines.padding import trim
from solo.language.lines.remnants import remnants
from solo.language.lines.sequence import as_meant, carries_over, combine
from solo.language.lines.shorthand import in_full
from solo.language.lines.steps import comes_first, is_a_leg, is_attempt, pinned, texts
from solo.language.lines.tending import as_first_aid
from solo.language.lines.voices import (
    bid,
    drop_banter,
    is_a_heading,
    is_announced,
    keep_hearer,
    own_deeds,
    quote_cry,
    said_not_done,
    starts_afresh,
    still_urging,
)
from solo.language.opinion import weigh
from solo.language.prepare import prepare
from solo.language.ranking import principal
from solo.language.scene import Fixed, Scene, ref
from solo.language.talk.accusing import accuse
from solo.language.talk.conversation import raise_subject
from solo.language.talk.demands import make_demand
from solo.language.talk.dialogue import direct_speech, holds_the_floor, join_speech
from solo.language.talk.gists import note_gist
from solo.language.talk.speech import close_quotations
from solo.language.tokens import MAX_LINE, Tag, Token, check_length, span

_HANDY = (Kind.THING, Kind.ITEM, Kind.CARRIED)
_NO_SCENE = Scope()
_CONCRETE = ("object", "being", "place", "portal", "container", "furniture", "barrier", "vehicle")


def read(line: str, scope: Scope = _NO_SCENE) -> list[Reading]:
    """The acts of a line in order. A line with none gives one reading of action `none`."""
    scene = Scene(scope)
    line = _in_order(line, scene)
    return [_finish(act, line, scene) for act in _acts(line, scene)]


def read_chief(line: str, scope: Scope = _NO_SCENE) -> Reading:
    """The one act that speaks for the line."""
    scene = Scene(scope)
    acts, favourite = weigh(parse(line, scene), line, scene)
    readings = [_finish(act, line, scene) for act in acts]
    return principal([each for each in readings if each.action is favourite] or readings)


def read_first(line: str, scope: Scope = _NO_SCENE) -> tuple[Reading, list[str]]:
    """The line's first act, and the text of what follows, to be read when its turn comes."""
    scene = Scene(scope)
    line = _in_order(line, scene)
    acts = _acts(line, scene)
    steps = [] if scope.fighting else by_hearer(line, scene)
    if steps := steps or cut_at_departure(line, acts, scene, _rereader(scene)):
        first, later = read_first(steps[0], scope)
        return first, later + steps[1:]
    words, *later = texts(line, acts)
    first = _finish(acts[0], line, scene)
    later[:0] = remnants(acts, line, scene, _rereader(scene))
    later = [pinned(text, acts, scope) for text in later]
    rivals = tuple(replace(rival, words=words) for rival in first.rivals)
    return replace(first, words=words, rivals=rivals), later


def _rereader(scene: Scene) -> Callable[[str], Act]:
    """Gives the first act of some other words, and leaves the scene's pronouns alone."""
    return lambda text: parse(text[:MAX_LINE], Scene(scene.scope))[0]


def _in_order(line: str, scene: Scene) -> str:
    check_length(line)
    if scene.empty:
        return line
    recast = less_a_plan(invited_first(quote_cry(line)))
    recast = as_first_aid(after_a_stay(with_its_question(recast)), scene)
    recast = in_order(in_full(recast, scene), scene, _rereader(scene))
    if recast == line or len(recast) > MAX_LINE:
        return line
    return line if verbatim(prepare(line, scene), scene) else recast


def _acts(line: str, scene: Scene) -> list[Act]:
    return weigh(parse(line, scene), line, scene).acts


def parse(line: str, scene: Scene) -> list[Act]:
    """The acts as the grammar alone reads them."""
    check_length(line)
    tokens = prepare(line, scene)
    key = verbatim(tokens, scene)
    plain = tokens if scene.empty else put_plainly(trim(tokens), scene)
    parts = _clause_acts(plain, line, scene, authored=True)
    acts = one_journey(combine(parts, scene))
    if key:
        act = max(acts, key=lambda each: each.action is not Action.NONE)
        act.tokens = tokens
        _author(act, key)
        return [act]
    for act in acts if scene.scope.phrases else ():
        listed = act.action is Action.STUDY and act.reading.targets[1:]
        if not (act.reading.authored or listed) and len(act.tokens) > len(act.clause.tokens):
            set_up = [token for token in act.tokens if token.start < act.clause.tokens[0].start]
            _author(act, _reach(act, scene) or _by_handhold(act, set_up, scene))
    for first, second in list(pairwise(acts)) if scene.scope.phrases else ():
        if _takes_hold(first) and (key := _by_handhold(second, first.tokens, scene)):
            second.tokens = first.tokens + second.tokens
            _author(second, key)
            acts.remove(first)
    acts = tie_up(parts, drop_colour(acts, scene), scene)
    return keep_going(parts, drop_banter(regroup(acts, tokens, line, scene), scene), scene)


def _takes_hold(act: Act) -> bool:
    target = act.reading.target
    fixed = target is None or target.kind in (Kind.THING, Kind.SCENERY)
    return fixed and act.sense in (Sense.TAKE, Sense.TOUCH) and not act.reading.authored


def _by_handhold(act: Act, hold: list[Token], scene: Scene) -> str | None:
    if act.reading.authored or not hold:
        return None
    return by_handhold(act, hold, scene, phrase_reader(scene.fixed))


def _clause_acts(tokens: list[Token], line: str, scene: Scene, authored: bool) -> list[Act]:
    demote_spell_words(tokens, scene)
    close_quotations(tokens)
    acts: list[Act] = []
    speech: Act | None = None
    for sentence in _sentences(clauses(tokens, scene)):
        parts = _parts(sentence, line, scene, authored)
        if speech and still_urging(speech, parts, line):
            continue
        if deeds := own_deeds(parts, scene):
            done, parts = parts[:deeds], parts[deeds:]
            for act in done if authored else ():
                mark(act, line, scene)
            doubt_conditions(done)
            acts, speech = acts + done, None
            sentence = [act.clause for act in parts]
            if not sentence or (_is_idle(parts) and not sentence[-1].asked):
                acts += [act for act in parts if names_a_sight(act, scene)]
                continue
        spoken = said_not_done(sentence, parts, line, scene)
        if not (spoken or is_a_heading(parts) or is_announced(parts[0])):
            spoken = direct_speech(sentence, parts, line, scene, speech is not None)
        if spoken:
            bid(spoken, parts, line)
            accuse(spoken, line, scene)
            make_demand(spoken, scene)
            _author(spoken, _reach(spoken, scene) if authored else None)
            if speech and not starts_afresh(speech, spoken, scene):
                join_speech(speech, spoken, line)
                continue
            if speech:
                keep_hearer(speech, spoken, scene)
            if acts and acts[-1].sense in (Sense.UNKNOWN, Sense.CHATTER):
                # What meant nothing alone was the start of this speech.
                spoken.tokens = acts.pop().tokens + spoken.tokens
                spoken.update(topic=span(line, spoken.tokens))
            parts = [spoken]
        speech = spoken or (parts[-1] if holds_the_floor(parts[-1], scene) else None)
        for act in parts if authored else ():
            mark(act, line, scene)
        doubt_conditions(parts)
        acts += parts
    if not acts:
        return [Act.of(Clause([], Lead(), Link.SENTENCE), Action.NONE, Sense.UNKNOWN)]
    return as_meant(acts)


def _parts(sentence: list[Clause], line: str, scene: Scene, authored: bool) -> list[Act]:
    """What each clause of a sentence does, taken alone."""
    parts: list[Act] = []
    for clause in sentence:
        act = in_earnest(clause, line, scene) or understand(clause, line, scene)
        if parts and carries_over(parts[-1], act, scene):
            continue
        set_out(act, scene)
        meant = act.reading
        redirect(act, scene)
        get_up(act, scene)
        pilfer(act, scene)
        accuse(act, line, scene)
        make_demand(act, scene)
        if authored and not is_business(act):
            _author(act, _reach(act, scene))
        errand = _errand(act, meant, line, scene) if authored else None
        if act.action not in (Action.NONE, Action.TALK):
            scene.mention(*act.reading.targets, act.reading.tool)
        else:
            # "Whose boots are those? I pick them up."
            named = (n for t in clause.tokens for n in scene.by_word.get(t.base, ())[:1])
            scene.mention(*(ref(noun) for noun in named if noun.kind in _HANDY))
            scene.mention(*act.reading.targets * (act.action is Action.TALK))
        parts += [act, errand] if errand else [act]
    return parts


def _errand(act: Act, meant: Reading, line: str, scene: Scene) -> Act | None:
    """What is left to do once the act has been made a journey."""
    if pay_a_call(act, line, scene):
        return None
    errand = go_to_talk(act, meant, scene) or go_to_look(act, scene) or go_to_do(act, scene)
    return errand or go_to_fetch(act, scene)


def _is_idle(acts: list[Act]) -> bool:
    return all(act.action is Action.NONE and not is_attempt(act) for act in acts)


def _sentences(found: list[Clause]) -> list[list[Clause]]:
    sentences: list[list[Clause]] = []
    for clause in found:
        if clause.link is Link.SENTENCE:
            sentences.append([])
        sentences[-1].append(clause)
    return sentences


def _reach(act: Act, scene: Scene) -> str | None:
    return reach(act, scene, phrase_reader(scene.fixed)) if scene.scope.phrases else None


@lru_cache(maxsize=32)
def phrase_reader(fixed: Fixed) -> Callable[[str], Act]:
    """Reads an author's phrases among these nouns, each only once."""

    @lru_cache(maxsize=512)
    def parse(text: str) -> Act:
        nouns, vocabulary, known = fixed
        scene = Scene(Scope(nouns, phrases={"": (text,)}, vocabulary=dict(vocabulary), known=known))
        return combine(_clause_acts(prepare(text, scene), text, scene, authored=False), scene)[-1]

    return parse


def _author(act: Act, key: str | None) -> None:
    if key is None:
        return
    act.update(authored=key)
    if act.action is Action.NONE:
        act.update(action=Action.USE, sense=Sense.USE)


def _finish(act: Act, line: str, scene: Scene) -> Reading:
    before = act.action
    rethink(act, line, scene)
    if act.action is Action.TALK and before is not Action.TALK:
        _author(act, _reach(act, scene))
    note_gist(act, scene)
    raise_subject(act, scene)
    look_instead(act, scene)
    describe(act, scene)
    said = act.reading.topic if act.verb in lexicon().sets["says"] else ""
    mended = [(t.typed, t.word) for t in act.tokens if t.typed and t.tag != Tag.COMMA]
    act.update(mended=tuple(dict.fromkeys(pair for pair in mended if pair[0] not in said.lower())))
    if act.action is Action.NONE:
        # An act was declared and not understood, so the game must ask.
        lead = act.clause.lead
        declared = lead.intent or (lead.subject and act.names(*_CONCRETE))
        declared = declared or (act.grounded and is_attempt(act))
        declared = declared or (not scene.empty and (is_a_leg(act) or comes_first(act)))
        sure = not ((act.sense is Sense.UNKNOWN and declared) or handled_somehow(act, scene))
        return Reading(Action.NONE, act.sense, sure, mended=act.reading.mended)
    if act.reading.authored:
        act.update(missing_target="", missing_tool="")
    rivals = _rivals(act)
    return replace(act.reading, sure=not rivals, rivals=tuple(rivals[:4]))


def _rivals(act: Act) -> list[Reading]:
    reading = act.reading
    if act.doubted:
        return [reading]
    if reading.authored:
        return []
    if act.other_targets:
        return [
            replace(reading, targets=_swap(reading.targets, act.other_targets, t))
            for t in act.other_targets
        ]
    if act.other_tools:
        return [replace(reading, tool=tool) for tool in act.other_tools]
    if act.other_acts and all(each.action in SPEECH for each in (reading, *act.other_acts)):
        return []  # a player does not care whether words are called talk or persuasion
    if act.guessed and (act.other_acts or not act.grounded):
        return [reading, *act.other_acts]
    return []


def _swap(targets: tuple[Ref, ...], options: tuple[Ref, ...], choice: Ref) -> tuple[Ref, ...]:
    return tuple(dict.fromkeys(choice if target == options[0] else target for target in targets))
