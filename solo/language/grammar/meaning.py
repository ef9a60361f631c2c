"""What one clause does."""

from dataclasses import replace
from itertools import pairwise

from solo.engine.reading import Action, Kind, Sense
from solo.language.act import Act
from solo.language.deeds.implied import implied_act
from solo.language.grammar.clauses import Clause, Link
from solo.language.grammar.declared import is_declared
from solo.language.grammar.frames import by_clue, by_purpose, by_verb, framed, plain
from solo.language.grammar.mood import Mood
from solo.language.grammar.named import bare_exit, bare_noun, named_move, named_spell
from solo.language.grammar.nouns import SELF
from solo.language.grammar.patterns import ranked
from solo.language.grammar.phrases import main_part, phrases
from solo.language.grammar.roles import cast_roles
from solo.language.lexicon import Entries, lexicon
from solo.language.scene import Scene
from solo.language.talk.speech import spoken_line
from solo.language.tokens import PUNCTUATION, Tag

_OBJECT_STARTS = (Tag.DETERMINER, Tag.PRONOUN)
_PLURAL_QUESTIONS = [["do", word] for word in ("the", "his", "her", "their")]
_VISIBLE = {"object", "portal", "container", "furniture", "barrier", "vehicle", "mechanism"}
_VISIBLE |= {"place", "here", "water", "hazard", "body", "wound", "being", "thing"}


def understand(clause: Clause, line: str, scene: Scene) -> Act:
    for token in clause.tokens:
        if token.word == "it":
            token.classes = scene.classify_it()
    for owner, owned in pairwise(clause.tokens):
        if owner.owner and "portable" in owner.classes:
            owned.classes -= {"rules", "abstract"}  # a rifle's action is no part of a turn
    mood = clause.lead.mood
    for before, joint, after in zip(
        clause.core[1:], clause.core[2:], clause.core[3:], strict=False
    ):
        hyphened = line[before.end : joint.start] == "-"
        if hyphened and joint.tag == Tag.PREPOSITION and after.tag == Tag.WORD:
            joint.tag = Tag.WORD  # "the worn-out shoes"
        elif joint.word == "hard" and before.word in ("a", "good") and after.tag == Tag.WORD:
            joint.tag = Tag.WORD  # "a good hard shove"
    if implied := implied_act(clause, line, scene):
        return implied
    if mood is Mood.NEGATED:
        return Act.of(clause, Action.NONE, Sense.NEGATION)
    if not lexicon().sets["away"].isdisjoint(token.word for token in clause.tokens):
        return Act.of(clause, Action.NONE, Sense.CHATTER)
    # The "outside" of "was it inside or outside?" is still part of the question.
    alternative = mood is Mood.REMARK and clause.link is Link.OR
    if not alternative and (act := bare_exit(clause, scene)):
        return act
    if mood is Mood.UNREAL or not clause.core:
        return Act.of(clause, Action.NONE, Sense.CHATTER)
    if clause.core[0].quoted:
        return _tagged(spoken_line(clause, line, scene))
    # "do the windows open?" asks, where "do the dishes" acts.
    opening = [token.word for token in clause.tokens[:2]]
    if mood is Mood.REMARK or (clause.asked and opening in _PLURAL_QUESTIONS):
        asked = _verbless(lexicon().questions, clause, line, scene)
        return (
            asked
            or _about_the_scene(clause, line, scene)
            or Act.of(clause, Action.NONE, Sense.CHATTER)
        )
    # "left hook to the jaw" only looks like a past tense.
    fragment = mood is Mood.PAST and not clause.lead.subject
    if fragment and (act := _verbless(lexicon().fragments, clause, line, scene)):
        return act
    act = (
        named_move(clause, line, scene)
        or named_spell(clause, line, scene)
        or by_verb(clause, line, scene)
        or _verbless(lexicon().fragments, clause, line, scene)
        or bare_noun(clause, line, scene)
        or _unknown(clause, line, scene)
    )
    if _is_literal(act) and not scene.scope.fighting:
        act = framed(clause, plain(Action.USE, Sense.USE), act.verb, clause.core[1:], line, scene)
    return act if is_declared(act, scene) else Act.of(clause, Action.NONE, Sense.CHATTER)


def _tagged(speech: Act) -> Act:
    """What follows a quotation may say what it is for: `"We're cousins," I lie`."""
    words = lexicon()
    after = [token for token in speech.clause.words if not token.quoted]
    if after[1:] and after[0].word == "i" and after[1].word in words.verbs:
        for frame in ranked(words.verbs[after[1].word], after[2:])[:1]:
            if frame.entry.action is Action.PERSUADE:
                speech.update(action=Action.PERSUADE, sense=frame.entry.sense)
    return speech


def _verbless(entries: Entries, clause: Clause, line: str, scene: Scene) -> Act | None:
    """Questions to the GM, and fragments such as "sword to the face"."""
    core = clause.core
    frames = ranked(entries, core)
    if clause.lead.subject and not clause.lead.intent:
        frames = [frame for frame in frames if frame.entry.action in (Action.FLEE, Action.GO)]
    if not frames:
        return None
    spelt = set(frames[0].match.idiom)
    asking = clause.lead.mood is Mood.REMARK
    rest = [token for token in core if token.tag == Tag.PREPOSITION or token not in spelt]
    if asking:
        empty = lexicon().sets["empty"] - {"of"}
        rest = [t for t in rest if t.tag != Tag.SUBORDINATOR and t.word not in empty]
    act = framed(clause, frames[0], "", rest, line, scene)
    stated = asking and core[0].word in ("that", "this") and not clause.asked
    if stated and act.reading.missing_target and not scene.empty:
        return None  # "so that's his game" asks for no look
    if act.sense is Sense.ASSESS and [token.word for token in core[2:4]] == ["am", "i"]:
        act.update(sense=Sense.EXAMINE, targets=(SELF,), missing_target="")  # "how hurt am I?"
    return act


def _about_the_scene(clause: Clause, line: str, scene: Scene) -> Act | None:
    """With nobody to put it to, a question about something tangible asks for a closer look."""
    said, sets = [token.word for token in clause.core], lexicon().sets
    opens = clause.asked and clause.link is Link.SENTENCE
    if not opens or said[0] not in sets["factual"] or scene.of_kind(Kind.PERSON):
        return None
    kinds = [token.classes for token in clause.core if token.tag == Tag.WORD]
    if not sets["first_person"].isdisjoint(said[:3]) or not sets["of_the_game"].isdisjoint(said):
        return None
    if any("rules" in each for each in kinds) or not any(each & _VISIBLE for each in kinds):
        return None
    named = [p for p in phrases(clause.core, set()) if p.is_a("thing") and p.has("the")]
    sense = Sense.ASSESS if not named else Sense.SEARCH if named[0].after("in") else Sense.EXAMINE
    words = named[0].tokens if named else []
    return framed(clause, plain(Action.STUDY, sense), "", words, line, scene)


def _unknown(clause: Clause, line: str, scene: Scene) -> Act:
    first, *rest = clause.core
    lead = clause.lead
    acted_on = rest[:1] and (rest[0].tag in _OBJECT_STARTS or "being" in rest[0].classes)
    if lead.intent and acted_on and first.word in lexicon().sets["plain_spells"]:
        # "I'll haste the monk"
        return framed(clause, plain(Action.CAST, Sense.CAST), "cast", clause.core, line, scene)
    if compound := _compound(clause, line, scene):
        return compound
    verblike = first.tag == Tag.WORD and (lead.subject or any(t.tag != Tag.WORD for t in rest[:1]))
    if "being" in first.classes and not lead.subject:
        verblike = False  # "Captain, they will have you shot" hails someone
    if verblike and (clued := by_clue(clause, first.word, rest, line, scene)):
        return clued
    if verblike and first.word.startswith("un") and rest[:1] and rest[0].tag in _OBJECT_STARTS:
        # Whatever "unstopper" undoes, it is done by hand.
        return framed(clause, plain(Action.USE, Sense.USE), first.word, rest, line, scene)
    if verblike and lead.subject and (aimed := by_purpose(clause, rest, line, scene)):
        return aimed
    act = Act.of(clause, Action.NONE, Sense.CHATTER if _is_table_talk(clause) else Sense.UNKNOWN)
    act.verb, act.phrases = first.word, phrases(main_part(rest), set())
    if act.sense is Sense.UNKNOWN and "being" not in first.classes:
        # An author's phrase may know the verb, and will want its objects.
        cast_roles(act, rest, line, scene)
        lying = act.reading.target is not None and act.reading.target.kind is Kind.ITEM
        if lying and lead.subject and any(p.after("from", "out", "off") for p in act.phrases[1:]):
            act.update(action=Action.TAKE, sense=Sense.TAKE)  # "I ease the cup from his fingers"
        elif _is_harmless(act, scene):
            act.update(
                action=Action.USE, sense=Sense.GESTURE if SELF in act.reading.targets else Sense.USE
            )
    return act


def _is_harmless(act: Act, scene: Scene) -> bool:
    """A strange verb on scenery can be told back and let be."""
    reading, core = act.reading, act.clause.core
    things = [thing for thing in (*reading.targets, reading.tool) if thing]
    terse = [token.word for token in core[1:2]] == ["the"] and not scene.of_kind(Kind.PERSON)
    bidden = act.clause.lead.subject or terse
    if not (things and bidden and act.clause.lead.mood is Mood.ACT) or act.clause.asked:
        return False
    if scene.standing:
        return False
    if core[0].tag != Tag.WORD or not lexicon().is_english(act.verb):
        return False
    return things[0].kind in (Kind.THING, Kind.SCENERY) or (things[0] == SELF and bool(things[1:]))


def _is_literal(act: Act) -> bool:
    """A verb of table talk, done to a thing that is here, is a deed: "I roll up the mat"."""
    plain_verb = act.action is Action.NONE and act.entry is not None and act.fit <= 0
    tangible = (
        bool(act.phrases) and act.phrases[0].is_a("thing") and act.phrases[0].has("the", "it")
    )
    tangible = tangible and set(act.phrases[0].prepositions) <= {"up", "down", "back", "out"}
    return plain_verb and tangible and act.verb not in lexicon().sets["stative"] | {"keep"}


def _compound(clause: Clause, line: str, scene: Scene) -> Act | None:
    """The verb may come second, after a word for its style: "I penguin slide down the hall"."""
    first, second = (*clause.core, None)[:2]
    styled = first and first.tag == Tag.WORD and not first.owner and "rules" not in first.classes
    if not (styled and clause.lead.subject and second and second.word in lexicon().verbs):
        return None
    if second.tag != Tag.WORD or second.word in lexicon().sets["light"] or not clause.core[2:]:
        return None
    shorter = replace(clause, lead=clause.lead._replace(at=clause.lead.at + 1))
    act = by_verb(shorter, line, scene)
    return act if act and act.action is not Action.NONE else None


def _is_table_talk(clause: Clause) -> bool:
    core, asides = clause.core, lexicon().sets["asides"]
    return (
        any("rules" in token.classes for token in core)
        or all(token.word in asides or token.tag in PUNCTUATION for token in core)
        or any(token.word in ("is", "are", "was", "were") for token in core[1:5])
        or (clause.lead.subject and core[0].tag != Tag.WORD)
    )
