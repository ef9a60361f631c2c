"""Several clauses to the acts they add up to: set-ups fold in, true sequences stay apart."""

from itertools import pairwise, zip_longest

from solo.engine.reading import Action, Kind, Manner, Sense
from solo.language.act import ATTACKS, NOTICING, SPEECH, Act
from solo.language.deeds.plausible import reconsider
from solo.language.grammar.casting import FIXED
from solo.language.grammar.clauses import Link
from solo.language.grammar.nouns import SELF, resolve
from solo.language.grammar.phrases import phrases
from solo.language.lexicon import lexicon
from solo.language.lines.habits import words_of
from solo.language.lines.setups import absorb, sets_up
from solo.language.lines.steps import is_attempt, is_journey
from solo.language.phrasebook import phrasebook
from solo.language.scene import Scene
from solo.language.tokens import PUNCTUATION, Tag, Token

_CORRECTIONS = {
    ("no", "wait"),
    ("wait", "no"),
    ("actually", "no"),
    ("no", "actually"),
    ("on", "second"),
}
# A trick is a turn of its own, and the blow that it makes room for is another.
_OPENINGS = (Sense.BLIND, Sense.TRIP, Sense.SHOVE)
_BLOWS = (Sense.ATTACK, Sense.STRIKE, Sense.PUNCH, Sense.SHOOT)
_ONE_MORE = (["one", "more"], ["one", "last"])
_AGAIN = frozenset({"again", "further", "farther", "keep", "continue", "another", "more", "next"})


def as_meant(acts: list[Act]) -> list[Act]:
    """Less what the player takes back, and what is someone else's doing."""
    acts = [
        act
        for before, act in zip([None, *acts], acts, strict=False)
        if not _is_reported(act, before)
    ]
    return _corrected(acts)


def combine(acts: list[Act], scene: Scene) -> list[Act]:
    kept: list[Act] = []
    for act, following in zip_longest(acts, acts[1:]):
        if following and (_is_a_filler(act, following) or _is_a_reason(act, following)):
            continue
        if cancels(act):
            kept = [Act.of(act.clause, Action.NONE, Sense.NEGATION)]
            continue
        if act.action is Action.NONE:
            if _is_a_step(act, kept[-1] if kept else None, following):
                kept.append(act)
            continue
        if kept and kept[-1].sense is Sense.NEGATION:
            kept.pop()
        while kept and not _rises(kept[-1], scene) and sets_up(kept[-1], act, scene):
            absorb(act, kept.pop(), scene)
        if kept and _is_muttered(kept[-1], act):
            kept.pop()
        if kept and is_journey(kept[-1]) and _is_taken_along(act):
            kept.insert(-1, act)
        elif kept and not _rises(act, scene) and _trails(kept[-1], act):
            _extend(kept[-1], act, scene)
        else:
            kept.append(act)
    return kept or [_idle(acts)]


def carries_over(act: Act, more: Act, scene: Scene) -> bool:
    """Give an act the object of a verbless clause: "read the plan, and then the log"."""
    core = [token for token in more.clause.core if token.tag not in PUNCTUATION]
    bare = more.action is Action.NONE or (more.action is Action.STUDY and more.verb == "examine")
    listing = act.action in (Action.STUDY, Action.TAKE) and act.reading.targets
    if not (bare and listing and core) or more.clause.lead.at or more.clause.asked:
        return False
    core = [token for token in core if token.tag != Tag.ADVERB]
    if not all(t.tag in (Tag.DETERMINER, Tag.CONJUNCTION) or t.base in scene.by_word for t in core):
        return False
    found = [ref for each in phrases(core, set()) for ref in resolve(each, FIXED, scene).refs]
    act.update(targets=tuple(dict.fromkeys((*act.reading.targets, *found))))
    act.tokens = act.tokens + more.tokens
    return True


def _corrected(acts: list[Act]) -> list[Act]:
    """Less whatever "no, wait" takes back."""
    line = acts[0].clause.line if acts[1:] else ()
    words = [token for token in line if token.tag not in PUNCTUATION and not token.quoted]
    for token, after in reversed(list(pairwise(words))):
        if (token.word, after.word) in _CORRECTIONS and token is not words[0]:
            opens = line[line.index(token) - 1].tag in PUNCTUATION
            later = [act for act in acts if act.tokens and act.tokens[-1].end > after.end]
            if opens and later:
                return later
    return acts


def _is_a_filler(act: Act, following: Act) -> bool:
    """The "Right." that opens a line is no direction."""
    said = [token.word for token in act.clause.words]
    unmeant = not act.grounded or following.clause.lead.subject
    return said in (["right"], ["right", "then"], ["right", "now"]) and unmeant


def _is_a_reason(act: Act, following: Act) -> bool:
    """In "I want a word with her, so I go to the inn", only the going is done."""
    wishes = any(token.word in ("want", "like", "need") for token in act.clause.words[:4])
    hence = any(token.word == "so" for token in following.clause.words[:1])
    return wishes and hence and is_journey(following)


def _is_muttered(first: Act, second: Act) -> bool:
    """No turn goes on the first half of "So much for talk. I swing at it"."""
    if first.reading.authored or first.action not in SPEECH:
        return False
    aloud = any(token.quoted or token.word in ("you", "your") for token in first.tokens)
    if is_journey(second) and first.sense is Sense.TELL and not first.reading.targets:
        # Nor is "I'm done here" said to anyone.
        return not aloud and any(token.word == "here" for token in first.tokens[-2:])
    if second.action not in ATTACKS or not second.clause.lead.subject:
        return False
    return not (aloud or first.clause.lead.subject or first.clause.asked)


def _rises(act: Act, scene: Scene) -> bool:
    """Getting off the ground is an act of its own, whatever it leads into."""
    return act.sense is Sense.STAND and "prone" in scene.tags(SELF)


def _is_reported(act: Act, before: Act | None) -> bool:
    """Whether the verb is someone else's, as in "I hear they rob and kill"."""
    if before is None or act.clause.lead.at:
        return False
    ending = [token.word for token in before.clause.core[-4:-1]]
    if ending[:2] in (["so", "they"], ["so", "he"], ["so", "she"]) and act.clause.link is Link.AND:
        return ending[2:] in (["will"], ["can"])  # "so they will stay and fight"
    if before.sense is not Sense.CHATTER:
        return False
    others = any(token.word in ("you", "they", "he", "she") for token in before.clause.core[1:-1])
    return others and act.clause.link in (Link.AND, Link.OR) and before.clause.lead.subject


def _idle(acts: list[Act]) -> Act:
    """The one reading for a line with no act."""
    order = (Sense.NEGATION, Sense.CHATTER, Sense.UNKNOWN)
    meant = [act for act in acts if act.sense is Sense.UNKNOWN and act.clause.lead.subject]
    act = meant[0] if meant else min(acts, key=lambda each: order.index(each.sense))
    act.tokens = [token for each in acts for token in each.tokens]
    return act


def cancels(act: Act) -> bool:
    words = [token.word for token in act.clause.words]
    spoken = act.action in SPEECH or act.reading.authored
    bare = act.sense is Sense.NEGATION and not act.clause.core and act.clause.lead.subject
    if bare and "am" not in words:
        return True  # "I want to hit him, but I won't"
    return bool(lexicon().retractions.search(words)) and len(words) < 6 and not spoken


def _is_a_step(act: Act, before: Act | None, following: Act | None) -> bool:
    """Whether words not understood were meant as one act of a sequence."""
    if before and is_journey(before) and before.grounded and act.sense is not Sense.NEGATION:
        return True  # only the next scene can tell
    if act.sense is not Sense.UNKNOWN:
        return False
    if following and following.clause.link is Link.THEN and following.action is not Action.NONE:
        return True
    if (before or following) and act.grounded and is_attempt(act):
        return True
    if following and [token.word for token in act.clause.words[:2]] in _ONE_MORE:
        return act.grounded  # "One more arrow, and I tell him so"
    if before is None or act.clause.link is Link.THEN:
        return before is not None
    # They may mean something in the scene that the last act leads to.
    core = act.clause.core
    onward = core[0].tag == Tag.PREPOSITION or core[-1].classes & {"place"} or not core[1:]
    return is_journey(before) and bool(onward or is_attempt(act))


def _trails(first: Act, second: Act) -> bool:
    """Whether the second clause only colours the first act, or says it again."""
    if first.reading.move and first.reading.move == second.reading.move:
        return second.clause.link is Link.AND
    if second.clause.core[:1] and second.clause.core[0].word == "using" and first.verb:
        return not second.clause.lead.subject or not second.clause.lead.at
    if [token.word for token in second.clause.words] == ["ready"] or _carries_out(first, second):
        return True
    stops = second.action is Action.WAIT and second.verb in ("stop", "halt")
    if _is_the_same_way(first, second) or (stops and is_journey(first)):
        return True
    watchful = second.action in (Action.STUDY, Action.DEFEND) and not second.grounded
    watchful = watchful and lexicon().is_participle(second.clause.words[0].word)
    if _seeks_there(first, second):
        return False
    if watchful and first.action is Action.GO and not _is_progressive(first):
        return True  # "I walk on, keeping my eyes open"
    if second.reading.authored or first.action is Action.NONE:
        return False
    if first.reading.authored and first.sense is Sense.AIM and second.sense is not Sense.AIM:
        return False
    shelters = any(phrase.head.base in phrasebook().ambient for phrase in second.phrases)
    courtesy = second.sense is Sense.THANK and len(second.clause.words) <= 2
    if second.sense is Sense.GESTURE or (courtesy and not second.reading.targets):
        # A bow made on arriving may mean something there.
        along = lexicon().is_participle(second.clause.words[0].word)
        arrives = is_journey(first) and first.grounded
        if second.clause.link is Link.THEN and second.verb == "pray":
            return False  # it may be for a spell
        return along or not arrives or (second.clause.link is Link.PURPOSE and shelters)
    link, one, two = second.clause.link, first.reading, second.reading
    travels = first.action in (Action.GO, Action.TAKE) or (is_journey(first) and first.grounded)
    travels = travels and second.action is not Action.WAIT
    travels = travels or (first.sense is Sense.CLIMB and second.action is Action.STUDY)
    if link is Link.PURPOSE and (not travels or (shelters and second.action is not Action.STUDY)):
        return True
    if link is Link.PURPOSE and second.action is Action.STUDY and _is_a_notion(second):
        return True  # "to check his story"
    participle = any(lexicon().is_participle(token.word) for token in second.clause.core[:1])
    participle = participle and not second.clause.lead.at
    participle = participle and not _is_weighty(first, second)
    if link is Link.OR or (link is Link.AND and participle):
        return link is Link.OR or not _is_progressive(first)
    if link is Link.THEN:
        return False
    same_target = not two.targets or not one.targets or one.targets == two.targets
    if first.action in SPEECH and second.action in SPEECH:
        if one.authored and two.topic and second.sense is Sense.ASK:
            return False
        return same_target and not (one.topic and two.topic and link is Link.SENTENCE)
    if link is Link.SENTENCE:
        return False
    if second.verb == "see" and two.topic and first.action not in (Action.GO, Action.TAKE):
        return not second.folded
    if first.action in ATTACKS and second.action in ATTACKS:
        return same_target and not (first.sense in _OPENINGS and second.sense in _BLOWS)
    repeats = first.action is second.action and not two.targets and not two.missing_target
    repeats = repeats and not (is_journey(first) and second.phrases and not is_journey(second))
    if second.action is Action.STUDY and any(token.word == "i" for token in second.clause.core):
        return False  # "and check what I'm carrying"
    return repeats and first.action not in (Action.USE, Action.GO, Action.TAKE, Action.CAST)


def _carries_out(first: Act, second: Act) -> bool:
    """In "Can we drop the weight on it? I cut it loose", the plan and the deed are one act."""
    proposed = first.clause.asked and first.clause.lead.intent and first.grounded
    same = any(phrase.has("it") for phrase in second.phrases[:1]) and not second.reading.authored
    forceful = (Action.EXERT, *ATTACKS)
    return proposed and same and second.action in forceful and first.action not in NOTICING


def _is_a_notion(act: Act) -> bool:
    return bool(act.phrases) and act.phrases[0].head.base in words_of("accounts")


def _seeks_there(first: Act, second: Act) -> bool:
    """To go somewhere "looking for the grave" is to search there, unlike "looking for traps"."""
    said = {token.base for token in second.clause.core}
    seeks = second.action is Action.STUDY and "for" in said and said.isdisjoint(words_of("perils"))
    return seeks and is_journey(first) and first.grounded


def _is_weighty(first: Act, second: Act) -> bool:
    """Whether an "-ing" clause is a deed in itself: "I thank her, heading for the door"."""
    leaves = is_journey(second) and second.grounded and not is_journey(first)
    far = second.reading.target is not None and second.reading.target.kind is Kind.PLACE
    onward = is_journey(first) and is_journey(second) and far
    handles = first.action in (*SPEECH, Action.TAKE, Action.USE, Action.STUDY)
    cries = is_journey(first) and second.action in SPEECH and second.tokens[-1].quoted
    return onward or cries or (leaves and handles) or _is_taken_along(second)


def _is_taken_along(act: Act) -> bool:
    """In "I go out, grabbing the lamp", the lamp is taken first."""
    target, words = act.reading.target, act.clause.words
    lying = act.sense is Sense.TAKE and target is not None and target.kind is Kind.ITEM
    earlier = lexicon().is_participle(words[0].word)
    return lying and earlier and act.clause.link is Link.AND


def _is_the_same_way(first: Act, second: Act) -> bool:
    """To "step into the car and ride up" is one journey, and "north and north again" is two."""
    if not (is_journey(first) and is_journey(second) and second.clause.link is Link.AND):
        return False
    said = [[token.word for token in act.clause.core] for act in (first, second)]
    repeated = said[0][-1:] == said[1][-1:] or not _AGAIN.isdisjoint(said[1])
    if repeated or not lexicon().sets["compass"].isdisjoint(said[1]):
        return False
    named = [p for p in second.phrases if p.tangible and not p.head.classes & {"exit"}]
    named += [p for p in second.phrases if any(_is_elsewhere(token) for token in p.content)]
    # The car that is taken may be waiting in the room that is entered.
    rides = second.verb in ("take", "catch", "board") and not first.names("vehicle")
    named += [p for p in second.phrases if rides and p.is_a("vehicle")]
    same = first.reading.targets and first.reading.targets == second.reading.targets
    return bool(same) and not named


def _is_elsewhere(token: Token) -> bool:
    return "place" in token.classes and "exit" not in token.classes


def _is_progressive(act: Act) -> bool:
    """Whether a later "-ing" is a second act, as in "I'm taking it and leaving"."""
    before = [token.word for token in act.clause.tokens[: act.clause.lead.at]]
    return lexicon().is_participle(act.clause.core[0].word) and before[-1:] in ([], ["am"], ["are"])


def _extend(act: Act, more: Act, scene: Scene) -> None:
    act.tokens = act.tokens + more.tokens
    one, two = act.reading, more.reading
    kin = any(act.action in group and more.action in group for group in (ATTACKS, SPEECH))
    if not kin and act.action is not more.action:
        return
    if not one.targets and (two.targets or not one.missing_target):
        act.update(targets=two.targets, missing_target=two.missing_target)
        act.other_targets = more.other_targets
    if not one.tool and not one.missing_tool:
        act.update(tool=two.tool, missing_tool=two.missing_tool)
    act.update(topic=one.topic or two.topic)
    if more.sense is Sense.SUBDUE:
        act.update(manner=(*one.manner, Manner.NONLETHAL))
    vague = one.sense in (Sense.ATTACK, Sense.LOOK, Sense.GREET) and not one.authored
    # The swing of "swing at his sword and knock it away" is only the way to the trick.
    run_up = act.verb in ("charge", "rush") or bool(two.tool and not one.tool)
    if more.sense is Sense.SHOVE and two.tool and two.tool.kind is Kind.THING and not one.authored:
        run_up = True  # "bash him and drive him into the pit"
        act.update(tool=two.tool)
    tricks = (Sense.DISARM, Sense.TRIP, *(Sense.SHOVE, Sense.GRAPPLE) * run_up)
    vague = vague or (more.sense in tricks and not one.authored)
    if more.sense is not Sense.GESTURE and (vague or (act.action, more.action) == SPEECH):
        act.update(action=two.action, sense=two.sense)
    reconsider(act, scene)
