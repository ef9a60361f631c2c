"""Acts that have much in common with an author's phrase, and are not it."""

from collections.abc import Iterable

from solo.engine.reading import Action, Kind, Ref, Sense
from solo.language.act import ATTACKS, SPEECH, Act
from solo.language.deeds.hearsay import only_speaks_of
from solo.language.deeds.jobs import jobs_of, kindred, same_job
from solo.language.deeds.shortfalls import ATHLETIC, stops_short
from solo.language.grammar.mood import Mood
from solo.language.grammar.nouns import resolve
from solo.language.lexicon import lexicon
from solo.language.lines.flourishes import only_sits
from solo.language.phrasebook import root
from solo.language.scene import Scene, names
from solo.language.tokens import Tag

ANY_KIND = tuple(Kind)
MOTION = (Action.GO, Action.EVADE, Action.SNEAK, Action.FLEE)
_UNDOING = (Sense.CLOSE, Sense.DOUSE, Sense.STOW)
_LOOKS = ("look", "examine", "x", "inspect", "study", "check", "see", "read", "peer", "search")
_COUNTS = {"twice": 2, "two": 2, "2": 2, "thrice": 3, "three": 3, "3": 3, "four": 4, "4": 4}
_OPEN = frozenset({"what", "why", "how", "where", "who", "when", "which"})
_QUESTIONING = (Sense.ASK, Sense.GREET)


def only_resembles(act: Act, wanted: Act, scene: Scene) -> bool:
    mine, theirs = act.reading, wanted.reading
    if act.action is wanted.action is Action.REST and only_sits(act) != only_sits(wanted):
        return "sit" not in jobs_of(act) & jobs_of(wanted)
    if stops_short(act, wanted) or lacks_the_code(act, wanted) or _is_a_tale(act, wanted):
        return True
    if _is_only_promised(act, wanted) or only_speaks_of(act, wanted) or _only_asks(act, wanted):
        return True
    if act.verb in ("swing", "hang", "dangle") and wanted.verb == "climb":
        return not {"up", "down", "across", "over"} & {token.word for token in act.clause.core}
    if act.action is Action.GO and (act.sense is Sense.BACK or _is_a_way(mine.target)):
        # Plainly taking an exit is not a phrase about going somewhere else.
        there = scene.nouns.get(mine.target) if mine.target else None
        said = {token.base for token in act.tokens}
        said.update(name[-1] for name in (names(there) if there else ()))
        last = wanted.clause.words[-1:]
        if (wanted.sense in ATHLETIC and not act.phrases) or wanted.clause.lead.mood is Mood.REMARK:
            return True
        return not ((last and last[0].base in said) or "guide" in jobs_of(act) & jobs_of(wanted))
    if act.action in ATTACKS and mine.target and mine.target.kind is Kind.FOE:
        if wanted.action in (Action.USE, Action.TAKE, Action.STUDY, Action.DROP):
            about = wanted.names("being", "body") or (
                mine.tool and mine.tool in (theirs.tool, theirs.target)
            )
            if not about and not same_job(act, wanted):
                return True
        # A jab at a foe is not "hit him with a chair".
        props = [
            p for p in wanted.phrases if p.content and not p.is_a("being", "body") and not p.idiom
        ]
        said = set().union(*(kindred(token.base) for token in act.tokens))
        armed = mine.tool and mine.tool == theirs.tool
        if props and not armed and all(root(p.head.base) not in said for p in props):
            return not any(mine.tool in resolve(p, ANY_KIND, scene).refs for p in props)
    paying = wanted.sense is Sense.BRIBE or wanted.names("money")
    if (
        paying
        and act.action is Action.GIVE
        and not any(t.classes & {"money", "number"} for t in act.tokens)
    ):
        return act.verb not in ("pay", "tip")
    walks = act.action is Action.GO and not same_job(act, wanted)
    if walks and wanted.action not in MOTION and wanted.sense not in (*ATHLETIC, Sense.USE):
        return True
    if [t.word for t in wanted.clause.words[:1]] == ["help"] and all(
        t.word != "help" for t in act.tokens
    ):
        return act.action is Action.GO and not same_job(act, wanted)
    if (_wonders(act) or act.verb in _LOOKS[:5]) and "follow" in jobs_of(wanted):
        return True
    if _wonders(act) and act.action is Action.STUDY and not wanted.clause.asked:
        # A question about the hero's own gear asks for no look through it.
        own = any(token.word == "my" for token in act.clause.core[:3])
        if own and all(token.word != "my" for token in wanted.tokens):
            return True
    if _wonders(act) and wanted.sense not in _QUESTIONING and wanted.action is not Action.STUDY:
        return not wanted.clause.asked
    if _wonders(wanted) and wanted.action is Action.STUDY and not act.clause.asked:
        return not theirs.target or theirs.target != mine.target
    if act.sense in _UNDOING and wanted.sense is not act.sense and act.verb != wanted.verb:
        return True
    if wanted.action is Action.TALK and _is_other_talk(act, wanted):
        return True
    if any(token.word == "aloud" for token in wanted.tokens) and act.action is Action.STUDY:
        return True
    if act.reading.move and not theirs.move and act.verb != wanted.verb:
        return True
    # "You're lying" reassures nobody, and a blade at the throat is no challenge.
    unlike = act.action in SPEECH and act.sense is not wanted.sense and not theirs.topic
    if unlike and (act.sense is Sense.THREATEN or not (mine.topic or mine.targets)):
        return True
    return not theirs.targets and _is_a_figure(wanted) and not _echoes(act, wanted)


def _only_asks(act: Act, wanted: Act) -> bool:
    """To ask what the winch does is not to "ask her to turn the winch"."""
    if act.sense is not Sense.ASK or _OPEN.isdisjoint(act.reading.topic.lower().split()[:1]):
        return False
    said = [token.word for token in wanted.tokens]
    if wanted.verb != "ask" or "to" not in said[:-1] or not _OPEN.isdisjoint(said):
        return False
    return "about" not in said and said[said.index("to") + 1] not in lexicon().sets["speech"]


def _is_milder(act: Act, phrases: list[Act]) -> bool:
    """To take aim takes nothing, and to pick a thing up neither drinks it nor knocks it over."""
    senses = {each.sense for each in phrases}
    if act.sense is Sense.AIM:
        return senses == {Sense.TAKE}
    lifts = act.sense in (Sense.TAKE, Sense.EQUIP) and act.verb in ("pick", "raise", "carry")
    return (
        lifts
        and not senses.isdisjoint({Sense.CONSUME, Sense.TOPPLE})
        and act.verb not in {each.verb for each in phrases}
    )


def _is_done_to_another(act: Act, phrases: list[Act]) -> bool:
    """Among ways to comfort one person, "hold her hand" is not done to somebody else."""
    target, first = act.reading.target, phrases[1:] and phrases[1].reading.target
    if act.sense is Sense.SEARCH and target and target.kind is Kind.FOE and first:
        return first.kind is Kind.THING and any(p.has("his", "her") for p in act.phrases[:1])
    mine = {who for who in act.reading.targets if who.kind is Kind.PERSON}
    named = [each for each in phrases if each.phrases and each.phrases[0].is_a("being")]
    theirs = {who for each in named for who in each.reading.targets if who.kind is Kind.PERSON}
    return act.action not in SPEECH and bool(mine and theirs) and mine.isdisjoint(theirs)


def is_misread(act: Act, wanted: Act, siblings: Iterable[Act]) -> bool:
    """Whether the act shares only an idiom that the author's other phrases show was not meant.

    Among ways of crossing a brook, "go over the stones" is no way of studying them.
    """
    others = [sibling for sibling in siblings if sibling is not wanted]
    if _is_done_to_another(act, [wanted, *others]) or _is_milder(act, [wanted, *others]):
        return True
    actions = [wanted.action, *(other.action for other in others)]
    bodily = act.sense is Sense.GESTURE or (
        wanted.action is Action.TAKE and act.sense is Sense.FORCE
    )
    if bodily and act.verb != wanted.verb and sum(map(_moves, others)) > 1:
        return True  # "bow" may be a way of getting under something, and to kneel is not
    if actions.count(wanted.action) * 2 >= len(actions):
        return False
    if act.action in ATTACKS and act.reading.target and act.reading.target.kind is Kind.FOE:
        return not same_job(act, wanted) and not wanted.phrases[1:]
    if sum(action in SPEECH for action in actions) * 2 > len(actions):
        # Among promises, "fetch the cup" is one more, and takes no cup.
        return act.action is Action.TAKE and wanted.verb not in (act.verb, "accept")
    if _wonders(act) and wanted.action is Action.STUDY and not wanted.clause.asked:
        return True  # "shine the lamp around" is a way to light it, and answers no question
    if wanted.action is Action.STUDY and _stays_outside(act, wanted):
        return True
    if act.sense is Sense.EXAMINE and act.verb in _LOOKS and wanted.verb not in _LOOKS:
        return bool(wanted.verb)  # among ways to move a book, "leaf through it" is one more
    glances = act.sense is Sense.EXAMINE and wanted.sense is Sense.SEARCH
    # Nor is "cut down the net" a walk, though "cut down the alley" is.
    walks = wanted.action in (Action.GO, Action.FLEE) and not any(map(_moves, others))
    doubtful = walks or wanted.verb in lexicon().sets["light"] or wanted.verb == "shine"
    if not glances and (not doubtful or same_job(act, wanted)):
        return False
    if (
        wanted.action not in (Action.STUDY, Action.REST, Action.GO, Action.FLEE)
        or wanted.entry is None
    ):
        return False
    literal = wanted.action is Action.GO and wanted.verb in ("go", "run", "come", "move")
    return not literal


def _stays_outside(act: Act, wanted: Act) -> bool:
    """Where "look in the box" is a way to open it, a look at it or a hand over it is not."""
    inward = {"in", "inside", "into", "under", "behind"}
    said = {token.word for token in act.clause.core}
    shallow = act.sense is Sense.EXAMINE or (act.verb == "run" and "over" in said)
    return shallow and inward.isdisjoint(said) and any(t.word in inward for t in wanted.tokens)


def _moves(act: Act) -> bool:
    return act.action in MOTION or act.sense in ATHLETIC


def _is_only_promised(act: Act, wanted: Act) -> bool:
    """To take a cup off its hook is not to say "I'll fetch the cup"."""
    promise = [token.word for token in wanted.clause.tokens[:2]] == ["i", "will"]
    if not promise or act.action in (*SPEECH, *ATTACKS) or act.verb == wanted.verb:
        return False
    return all(token.word != "will" for token in act.tokens)


def lacks_the_code(act: Act, wanted: Act) -> bool:
    codes = {t.word for t in wanted.clause.core if t.word.isdecimal() and len(t.word) > 2}
    if count := _count(wanted):
        return count != _count(act)
    return bool(codes) and codes.isdisjoint(token.word for token in act.tokens)


def _count(act: Act) -> int:
    """How many times a thing is done, where a phrase turns on that: "knock three times"."""
    said = [token.word for token in act.clause.core]
    counted = not {"times", "twice", "thrice"}.isdisjoint(said) or act.verb in (
        "knock",
        "rap",
        "tap",
        "ring",
    )
    counted = counted or "knock" in jobs_of(act)
    return next((_COUNTS[word] for word in said if word in _COUNTS), 0) * counted


def _is_a_tale(act: Act, wanted: Act) -> bool:
    """One word, such as "deal", is not reached by a sentence that happens to use it."""
    lone = len(wanted.clause.words) == 1 and wanted.action in (Action.NONE, Action.TALK)
    told = act.clause.lead.mood is not Mood.ACT or act.action is Action.NONE
    return lone and told and len(act.clause.words) > 3


def _is_other_talk(act: Act, wanted: Act) -> bool:
    """A plain question asks for nothing to be done, and not all talk is "complain"."""
    theirs, first = wanted.reading, "".join(token.word for token in act.clause.words[:1])
    request = wanted.verb == "ask" and any(t.word in ("to", "for") for t in wanted.clause.core[:4])
    if request and first in lexicon().sets["wonders"]:
        return True
    bare = not (theirs.topic or theirs.targets or theirs.missing_target)
    return bare and wanted.sense is Sense.TELL and root(act.verb) not in kindred(wanted.verb)


def _wonders(act: Act) -> bool:
    """Whether it is a question, and no request to act such as "can I pull it?"."""
    asks = act.clause.lead.mood is Mood.REMARK and act.action is Action.STUDY
    return asks or (act.clause.asked and act.action in (Action.TALK, Action.STUDY))


def _is_a_figure(wanted: Act) -> bool:
    """Whether its words mean more than its act: "I'll find him", "abandon the mission"."""
    if wanted.action in (Action.GO, Action.FLEE, Action.EVADE, *SPEECH):
        return len(wanted.clause.core) > 1 and not wanted.reading.topic
    return bool(wanted.phrases) and not any(phrase.content for phrase in wanted.phrases)


def _echoes(act: Act, wanted: Act) -> bool:
    said = set().union(*(kindred(token.base) for token in act.tokens), kindred(act.verb))
    relations = lexicon().relations
    ways = {relations.get(token.word) for token in act.tokens} - {None}
    after = [t for t in wanted.clause.core[1:] if t.tag in (Tag.WORD, Tag.PREPOSITION, Tag.ADVERB)]
    if not after or wanted.action not in (Action.GO, Action.FLEE, Action.EVADE, *SPEECH):
        return root(wanted.verb) in said
    return root(after[-1].base) in said or relations.get(after[-1].word) in ways


def _is_a_way(target: Ref | None) -> bool:
    return target is not None and target.kind in (Kind.EXIT, Kind.PLACE)
