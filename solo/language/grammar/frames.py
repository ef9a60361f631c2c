"""A verb's best pattern, and how far to trust it."""

from itertools import pairwise

from solo.engine.reading import Action, Kind, Sense
from solo.language.act import ATTACKS, NOTICING, Act
from solo.language.deeds.misfits import refit
from solo.language.deeds.plausible import reconsider
from solo.language.grammar.clauses import Clause, Link
from solo.language.grammar.mood import Mood
from solo.language.grammar.patterns import Frame, Match, ranked
from solo.language.grammar.phrases import Phrase, main_part, phrases
from solo.language.grammar.results import less_manner, settle_result
from solo.language.grammar.roles import cast_roles
from solo.language.lexicon import Entry, lexicon
from solo.language.scene import Scene
from solo.language.tokens import PUNCTUATION, Tag, Token
from solo.language.words import Form


def plain(action: Action, sense: Sense) -> Frame:
    return Frame(Entry(action, sense, "", guess=False), Match(0, ()))


def framed(
    clause: Clause, frame: Frame, verb: str, rest: list[Token], line: str, scene: Scene
) -> Act:
    act = Act.of(clause, frame.entry.action, frame.entry.sense)
    act.verb, act.guessed = verb, frame.entry.guess
    act.entry, act.fit = frame.entry, frame.match.score
    main = main_part(rest)
    # The "it" of "leg it" is nothing, but the "it" of "put it on" is something.
    handled = act.action not in (Action.GO, Action.FLEE, Action.REST, Action.WAIT, Action.EVADE)
    idiom = {token for token in frame.match.idiom if not (handled and token.tag == Tag.PRONOUN)}
    act.phrases = phrases(main, idiom)
    if act.action is not Action.NONE:
        cast_roles(act, rest, line, scene)
        reconsider(act, scene)
        refit(act, scene)
    return act


def by_verb(clause: Clause, line: str, scene: Scene) -> Act | None:
    """The act of the verb's best pattern, or None if the clause has no known verb."""
    first, *rest = clause.core
    verb, form = lexicon().verb(first.word) or ("", None)
    if not verb or first.owner or (form is Form.THIRD and (first.classes or clause.lead.subject)):
        return None
    if verb not in lexicon().sets["speech"]:
        verb, rest = settle_result(verb, less_manner(rest))
    frames = frames_of(verb, rest)
    if clause.lead.mood is Mood.QUERY and verb in lexicon().sets["stative"]:
        frames = [frame for frame in frames if frame.entry.action in NOTICING]
    if not frames:
        return None
    frames = [frame for frame in frames if not _takes_a_name(frame, rest, scene)] or frames
    frames = _in_peace(_ground(frames, clause, verb, rest, line, scene), rest, scene)
    best = frames[0].match.score
    literal = best <= 0 or frames[0].entry.action is Action.GIVE
    literal = literal or (verb == "give" and any("thing" in token.classes for token in rest))
    if literal and (act := _by_noun(clause, verb, rest, line, scene)):
        return act
    act = framed(clause, frames[0], verb, rest, line, scene)
    act.runners_up = tuple(frame.entry.action for frame in frames[1:])
    act.vague = best <= 0 and verb in lexicon().sets["light"]
    if _needs_clue(act, best) and (clued := by_clue(clause, verb, rest, line, scene)):
        aimed = by_purpose(clause, rest, line, scene) if clued.action is Action.GO else None
        return aimed or clued
    unsettled = act.guessed or (act.vague and act.action not in (Action.GO, Action.GIVE))
    means = unsettled and not act.grounded and verb not in lexicon().sets["governs"]
    if means and (aimed := by_purpose(clause, rest, line, scene)):
        return aimed
    if (act.vague and _smells_of_idiom(act, main_part(rest))) or _is_opinion(act, rest):
        act.guessed = True
    if best <= 0 and _is_figurative(act):
        act.guessed = True
    tied = [frame for frame in frames[1:] if frame.match.score == best]
    if tied and not act.grounded:
        rivals = (framed(clause, frame, verb, rest, line, scene).reading for frame in tied)
        others = {r.action: r for r in rivals if r.action not in (act.action, Action.NONE)}
        act.other_acts = list(others.values()) if act.guessed else []
    return act


def _ground(
    frames: list[Frame], clause: Clause, verb: str, rest: list[Token], line: str, scene: Scene
) -> list[Frame]:
    """Pass over table talk when the scene gives "get it" something to get."""
    acts = [frame for frame in frames if frame.entry.action is not Action.NONE]
    if acts and acts[0].entry.sense is Sense.SURRENDER and scene.scope.fighting:
        return acts
    if acts and verb == "ask" and clause.link is not Link.SENTENCE:
        return acts  # "can I ask" opens a line; "who did it, I ask" closes one
    pointed = any(token.word in ("those", "these") for token in rest[:1])
    telling = clause.lead.subject and not (clause.lead.intent or pointed)
    if telling or not acts or acts[0] is frames[0]:
        return frames
    act = framed(clause, acts[0], verb, rest, line, scene)
    return acts if act.grounded and not act.names("rules") else frames


def _takes_a_name(frame: Frame, rest: list[Token], scene: Scene) -> bool:
    """Beside a demolition charge, to "take the charge" is not to take charge."""
    named = (
        token
        for article, token in pairwise(rest)
        if article.word == "the" and token in frame.match.idiom and "[" not in frame.entry.pattern
    )
    return any(n.kind is Kind.ITEM for token in named for n in scene.by_word.get(token.base, ()))


def _in_peace(frames: list[Frame], rest: list[Token], scene: Scene) -> list[Frame]:
    """With nobody to fight, the "out" of "take her out onto the roof" only says where."""
    idiom, harmful = frames[0].match.idiom, (*ATTACKS, Action.CAST)
    if scene.empty or not idiom or frames[0].entry.action not in harmful:
        return frames
    if any(token.tag == Tag.WORD and "being" not in token.classes for token in idiom):
        return frames
    if scene.standing:
        return frames
    after = phrases(main_part([t for t in rest if t.start > idiom[-1].start]), set())
    meant = any(phrase.is_a("being", "spell", "weapon") for phrase in after[:1])
    placed = any(token.base in scene.by_word for phrase in after for token in phrase.content)
    mild = [frame for frame in frames if frame.entry.action not in harmful]
    return mild if mild and placed and not meant else frames


def _by_noun(clause: Clause, verb: str, rest: list[Token], line: str, scene: Scene) -> Act | None:
    """The act lies in the noun: "give the lever a yank", "have a rummage in the desk"."""
    words = lexicon()
    objects = phrases(main_part(rest), set())
    deeds = objects[1:2] if verb == "give" else objects[:1]
    if verb not in words.sets["supports"] or not deeds or clause.lead.mood is not Mood.ACT:
        return None
    deed, noun = deeds[0], deeds[0].head
    # "give the bell a ring" rings it, but "give the widow a ring" may hand one over.
    lifeless = objects[0].is_a("thing") or not objects[0].is_a("being")
    lifeless = lifeless and verb == "give" and not objects[0].prepositions
    concrete = noun.classes - {"abstract", "notion"} and not (lifeless and objects[0].content)
    counted = deed.has("a", "an") or (lifeless and "number" in deed.tokens[0].classes)
    counted = counted or (lifeless and deed.has("the", "another", "one"))
    done = deed_in(deed)
    if deed.prepositions or not counted or deed.has("of") or concrete or done not in words.verbs:
        return None
    rest = [token for token in rest if token not in deed.tokens]
    frames = frames_of(done, rest)
    if not frames or frames[0].entry.action is Action.NONE or done in words.sets["supports"]:
        return None
    return framed(clause, frames[0], done, rest, line, scene)


def deed_in(phrase: Phrase) -> str:
    """The verb in "a good kick". A hard blow is struck, where any other may be a breath."""
    noun = phrase.head
    if noun.base == "blow" and phrase.has("hard", "heavy", "mighty", "sharp", "smart"):
        return "smash"
    return noun.word if noun.word in lexicon().verbs else noun.base


def _needs_clue(act: Act, score: float) -> bool:
    lead = act.clause.lead
    # "I get sneak attack" is something the rules grant, whatever it names.
    if act.grounded or (act.verb == "get" and lead.subject and not lead.intent):
        return False
    dice_talk = act.action is Action.NONE and (act.names("rules") or score <= 0)
    return (act.vague and act.verb != "fire") or (dice_talk and lead.intent)


def frames_of(verb: str, rest: list[Token]) -> list[Frame]:
    words = lexicon()
    set_off = bool(rest) and (rest[0].tag == Tag.COMMA or rest[0].quoted)
    if verb == "go" and any(
        t.tag in (Tag.PREPOSITION, Tag.ADVERB) or words.is_participle(t.word) for t in rest[1:2]
    ):
        set_off = rest[0].quoted
    if set_off and verb in words.sets["says"] and verb != "be":
        # What follows is speech, whatever its words.
        return ranked(words.verbs["say" if verb in ("go", "cry", "like") else verb], [])
    start = next((at for at, token in enumerate(rest) if token.tag != Tag.COMMA), 0)
    unquoted = [token for token in rest[start:] if not token.quoted]
    return ranked(words.verbs[verb], unquoted) if verb in words.verbs else []


def by_clue(clause: Clause, verb: str, rest: list[Token], line: str, scene: Scene) -> Act | None:
    """When the verb says little, the words around it may still give the act away."""
    lead = clause.lead
    if lead.mood is not Mood.ACT or (verb in ("be", "have") and not lead.intent):
        return None
    frames = ranked(lexicon().clues, main_part(rest))
    # The punch in a bowl is no clue to a blow.
    frames = [f for f in frames if all("thing" not in t.classes for t in f.match.idiom)]
    if verb in ("go", "come", "run", "move"):
        frames = [frame for frame in frames if frame.entry.action in (Action.CAST, Action.SNEAK)]
    return framed(clause, frames[0], verb, rest, line, scene) if frames else None


def by_purpose(clause: Clause, rest: list[Token], line: str, scene: Scene) -> Act | None:
    """When the verb says little, what it is for may say more: "I keep low to dodge the darts"."""
    words, main = lexicon(), main_part(rest)
    for at in range(1, len(main)) if clause.lead.mood is Mood.ACT else ():
        verb, form = words.verb(main[at].word) or ("", None)
        linked = (main[at - 1].word, form) in (("to", Form.PLAIN), ("by", Form.ING))
        if not linked or main[at].classes - {"abstract"} or verb in words.sets["light"]:
            continue
        frames = frames_of(verb, rest[at + 1 :])
        if frames and frames[0].entry.action is not Action.NONE and not frames[0].entry.guess:
            return framed(clause, frames[0], verb, rest[at + 1 :], line, scene)
    return None


def _is_opinion(act: Act, rest: list[Token]) -> bool:
    """Whether "I'll say ..." may be the player's own view, spoken to nobody in the story."""
    words = [token.word for token in rest if token.tag != Tag.COMMA]
    if act.verb != "say" or not act.clause.lead.intent or words[:1] == ["to"]:
        return False
    spoken = any(token.quoted for token in rest) or "you" in words or "your" in words
    return not spoken and (
        words[:1] in (["if"], ["that"]) or not {"is", "was"}.isdisjoint(words[:5])
    )


def _is_figurative(act: Act) -> bool:
    """Whether force is put on what no hand can touch: "break the spell", "shoot the breeze"."""
    if act.action not in (*ATTACKS, Action.EXERT, Action.DROP) or act.grounded or not act.phrases:
        return False
    thing = act.phrases[0]
    return not thing.prepositions and thing.is_a("notion")


def _smells_of_idiom(act: Act, rest: list[Token]) -> bool:
    """Whether a light verb has company that its literal sense does not explain."""
    if act.action not in (Action.TAKE, Action.GIVE, Action.DROP, Action.USE):
        return False
    words = [token for token in rest if token.tag not in (*PUNCTUATION, Tag.ADVERB)]
    if words and Tag.PREPOSITION in (words[0].tag, words[-1].tag):
        return True
    things = [phrase for phrase in act.phrases if not phrase.prepositions]
    if not things:
        return False
    if act.action is Action.GIVE:
        return len(things) > 1 and things[1].has("a", "an") and not things[1].is_a("object")
    thing = things[0]
    if act.action is Action.TAKE and act.clause.lead.subject and not thing.is_a("object"):
        # "take a guess", "get it over to him"
        sent = any(phrase.after("to", "over", "into") for phrase in act.phrases)
        if sent or thing.has("a", "an") or (act.verb == "get" and not thing.has("the", "it")):
            return True
    return thing.is_a("being", "abstract", "notion", "time", "body")
