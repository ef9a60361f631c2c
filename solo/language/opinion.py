"""A small network's second opinion on a line that the scene does not bear out."""

from typing import NamedTuple

from solo.engine.reading import Action, Sense
from solo.language.act import ATTACKS, SPEECH, Act
from solo.language.evidence import evidence, hails
from solo.language.grammar.frames import framed, frames_of, plain
from solo.language.grammar.mood import Mood
from solo.language.lexicon import DATA, lexicon
from solo.language.network import Network, load
from solo.language.ranking import principal
from solo.language.scene import BEINGS, Scene
from solo.language.tokens import Tag

WEIGHTS = DATA / "opinion.bin"

VOTE = 0.05  # the grammar's share of the vote, unless it only guessed
SURE = 0.54  # the share that an action needs, or else the game asks
LEAD = 3  # the grammar's action also stands if it has this many times the next one's share
LIKELY = 0.35  # the share that lets idle talk pass

SPARE = 1  # how many words a plain sentence may have beyond its pattern
TERSE = 4  # how many words a command may have

_MARKED = (Sense.NEGATION, Sense.STRUGGLE, Sense.BUY)
_IN_A_FIGHT = (*ATTACKS, Action.DEFEND, Action.EVADE, Action.FLEE)
_USUAL_SENSE = {
    Action.MELEE: Sense.ATTACK,
    Action.RANGED: Sense.SHOOT,
    Action.DEFEND: Sense.GUARD,
    Action.EVADE: Sense.DODGE,
    Action.EXERT: Sense.FORCE,
    Action.SNEAK: Sense.CREEP,
    Action.STUDY: Sense.EXAMINE,
    Action.TALK: Sense.TELL,
    Action.PERSUADE: Sense.CONVINCE,
    Action.NONE: Sense.CHATTER,
}


class Opinion(NamedTuple):
    acts: list[Act]
    favourite: Action | None = None  # another of the line's actions, if that is its real point


def network() -> Network:
    return load(WEIGHTS)


def chief(acts: list[Act]) -> Act:
    reading = principal([act.reading for act in acts])
    return next(act for act in acts if act.reading is reading)


def weigh(acts: list[Act], line: str, scene: Scene) -> Opinion:
    """Confirm the line's chief act, doubt it or replace it."""
    act = chief(acts)
    if act.reading.retold:
        return Opinion(acts)
    if act.sense is Sense.GESTURE and not act.other_acts and not scene.empty:
        act.guessed = False  # it changes nothing, so it is not worth a question
        return Opinion(acts)
    if not _is_open(act, scene) or (_is_plain(act) and len(acts) == 1):
        return Opinion(acts)
    vote = 0 if act.guessed else VOTE
    odds = network().odds(evidence(act))
    shares = {Action(name): share * (1 - vote) for name, share in odds.items()}
    shares[act.action] += vote
    others = {other.action for other in acts} - {act.action, Action.NONE}
    favourite = max([act.action, *sorted(others)], key=shares.__getitem__)
    if favourite is not act.action and shares[favourite] >= SURE:
        return Opinion(acts, favourite)
    # Odds on its own set-up, or on another act of the line, say nothing against an act.
    for action in {*act.folded, *others} - {act.action}:
        shares[act.action] += shares.pop(action)
    judged = _judge(act, shares, line, scene)
    return Opinion([judged if each is act else each for each in acts])


def _judge(act: Act, shares: dict[Action, float], line: str, scene: Scene) -> Act:
    *_, second, best = sorted(shares, key=shares.__getitem__)
    agreed = best is act.action and not act.guessed and shares[best] >= LEAD * shares[second]
    if agreed or shares[best] >= SURE:
        if best is not act.action:
            return _as(best, act, line, scene)
        act.guessed = False
        if best is Action.NONE and act.clause.lead.intent and act.verb:
            act.update(sense=Sense.CHATTER)
        return act
    idle = act.action is Action.NONE and not (act.clause.lead.intent or act.entry)
    if idle and shares[Action.NONE] >= LIKELY:
        return act  # there is nothing likely to ask about
    rival = max(shares.keys() - {act.action, Action.NONE}, key=shares.__getitem__)
    if act.action is Action.NONE:
        act = _as(rival, act, line, scene)
    elif rival is best and best not in (other.action for other in act.other_acts):
        act.other_acts.append(_as(best, act, line, scene).reading)
    act.guessed = True
    return act


def _is_open(act: Act, scene: Scene) -> bool:
    """Commands and acts on something present are the grammar's alone."""
    reading, clause = act.reading, act.clause
    settled = reading.authored or reading.move or act.grounded or act.doubted
    if settled or act.sense in _MARKED or not clause.core:
        return False
    if any(token.base in scene.by_word for token in clause.line):
        return False  # it was trained with no scene, and would misjudge the scene's names
    if reading.action is Action.GO and not (scene.empty or act.phrases) and reading.missing_target:
        return False  # "I go in" is for the scene's exits to settle
    onward = act.sense is Sense.BACK or (act.sense is Sense.GO and clause.words[-1].word == "on")
    if onward and not (scene.empty or act.phrases or act.guessed):
        return False  # and so are "we go on" and "the way I came"
    told = clause.lead.subject and clause.lead.mood in (Mood.PAST, Mood.UNREAL)
    if told or _is_aside(act):
        return False
    martial = act.action in _IN_A_FIGHT or act.sense in (Sense.WITHDRAW, Sense.APPROACH)
    if scene.scope.fighting and martial and not act.guessed:
        return False  # the network cannot see the fight that makes it likely
    spoken = act.action in SPEECH or not clause.lead.subject
    if spoken and scene.of_kind(*BEINGS):
        return False  # who is listening says more than the words do
    return not (_is_terse(act) or _is_opaque(act))


def _is_aside(act: Act) -> bool:
    """Whether its very words mark it as table talk: "brb", "later", "what if he runs?"."""
    listed = act.clause.lead.mood is Mood.REMARK and act.entry is not None
    words, said = lexicon(), [token.word for token in act.tokens]
    elsewhen = not words.sets["away"].isdisjoint(said) or bool(words.habits.search(said))
    return act.action is Action.NONE and (listed or elsewhen)


def _is_opaque(act: Act) -> bool:
    """Whether all hangs on a word that nobody knows: "I will zorch", "I take a shufti"."""
    core = act.clause.core
    last = core[-1] if core[-1].tag == Tag.WORD else core[max(len(core) - 2, 0)]
    alone = last is core[0] or core[core.index(last) - 1].word in ("a", "an")
    return alone and not last.classes and not lexicon().is_english(last.word)


def _is_terse(act: Act) -> bool:
    """Whether it is a short command, and not put to someone."""
    clause = act.clause
    short = len(clause.line or act.tokens) <= TERSE
    return short and not (clause.lead.subject or clause.asked or hails(act))


def _is_plain(act: Act) -> bool:
    """Whether a firm pattern accounts for nearly every word, as in "I put my hands up"."""
    line = act.clause.line or act.tokens
    if act.guessed or act.vague or act.action is Action.NONE or act.entry is None:
        return False
    after = [token for token in line if token.start > act.clause.core[0].start]
    said = [token for token in after if token.tag in (Tag.WORD, Tag.PREPOSITION)]
    slots = [part for part in act.entry.pattern.split() if part not in "*$"]
    return len(said) <= len(slots) + SPARE


def _as(action: Action, act: Act, line: str, scene: Scene) -> Act:
    """The clause read as another action, in the verb's own sense for it if it has one."""
    first, *rest = act.clause.core
    frames = frames_of(act.verb, rest)
    sense = next((f.entry.sense for f in frames if f.entry.action is action), None)
    sense = sense or _USUAL_SENSE.get(action) or Sense(action.value)
    if act.action in SPEECH and action in SPEECH:
        other = Act(act.reading, act.clause, act.tokens, act.verb, act.phrases)
        other.update(action=action, sense=sense)
        return other
    other = framed(act.clause, plain(action, sense), act.verb or first.word, rest, line, scene)
    other.tokens = act.tokens
    return other
