"""A small network's second opinion on a line that the scene does not bear out."""

from functools import cache

import msgspec

from solo.engine.reading import Action, Sense
from solo.language.act import ATTACKS, SPEECH, Act
from solo.language.evidence import evidence, hails
from solo.language.frames import framed, frames_of, plain
from solo.language.lexicon import DATA, lexicon
from solo.language.mood import Mood
from solo.language.network import Network, Weights
from solo.language.scene import BEINGS, Scene
from solo.language.tokens import Tag

WEIGHTS = DATA / "opinion.bin"

# The odds that the network must give the grammar's action, or else the game asks.
KEEP, CONFIRM = 0.55, 0.6  # for a sure reading, and for a guess
# The odds that it must give another action to put that in its place.
REPLACE, OVERRULE = 0.6, 0.8  # for a guess or a light verb, and for a firm reading

SPARE = 1  # how many words a plain sentence may have beyond its pattern
TERSE = 4  # how many words a command may have

_MARKED = (Sense.NEGATION, Sense.STRUGGLE, Sense.BUY)
# One deed is often both of these, so odds on one do not tell against the other.
_NEAR = [
    *({Action.GO, other} for other in (Action.EXERT, Action.SNEAK, Action.FLEE, Action.EVADE)),
    *({Action.USE, other} for other in (Action.EXERT, Action.TAKE, Action.DROP, Action.STUDY)),
    *({Action.EVADE, other} for other in (Action.DEFEND, Action.SNEAK)),
    {Action.TAKE, Action.EXERT},
    {Action.HEAL, Action.CAST},
    {Action.REST, Action.WAIT},
]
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


@cache
def network() -> Network:
    return Network(msgspec.msgpack.decode(WEIGHTS.read_bytes(), type=Weights))


def weigh(act: Act, line: str, scene: Scene) -> Act:
    """Confirm the reading, doubt it or replace it."""
    if act.sense is Sense.GESTURE and not act.other_acts and not scene.empty:
        act.guessed = False  # it changes nothing, so it is not worth a question
        return act
    if not _is_open(act, scene):
        return act
    odds = {Action(name): share for name, share in network().odds(evidence(act)).items()}
    # Odds on its own set-up say nothing against an act.
    for action in set(act.folded) - {act.action}:
        odds[act.action] += odds.pop(action)
    return _judge(act, odds, line, scene)


def _judge(act: Act, odds: dict[Action, float], line: str, scene: Scene) -> Act:
    best = max(odds, key=odds.__getitem__)
    if odds[act.action] >= CONFIRM:
        act.guessed = False
        if best is Action.NONE and act.clause.lead.intent and act.verb:
            act.update(sense=Sense.CHATTER)
    weak = act.guessed or act.vague or act.action is Action.NONE
    near = () if weak else [other for other in odds if {other, act.action} in _NEAR]
    if odds[act.action] + sum(odds[other] for other in near) >= KEEP:
        return act
    if odds[best] >= (REPLACE if weak else OVERRULE):
        return _as(best, act, line, scene)
    idle = act.action is Action.NONE and not (act.clause.lead.intent or act.entry)
    if idle and (best is Action.NONE or odds[best] < KEEP):
        return act  # there is nothing likely to ask about
    rival = max(odds.keys() - {act.action, Action.NONE}, key=odds.__getitem__)
    if act.action is Action.NONE:
        act = _as(rival, act, line, scene)
    elif rival is best and best not in (other.action for other in act.other_acts):
        act.other_acts.append(_as(best, act, line, scene).reading)
    act.guessed = True
    return act


def _is_open(act: Act, scene: Scene) -> bool:
    """Commands, plain sentences and acts on something present are the grammar's alone."""
    reading, clause = act.reading, act.clause
    settled = reading.authored or reading.move or act.grounded or act.doubted
    if settled or act.sense in _MARKED or not clause.core:
        return False
    if any(token.base in scene.by_word for token in clause.line):
        return False  # it was trained with no scene, and would misjudge the scene's names
    told = clause.lead.subject and clause.lead.mood in (Mood.PAST, Mood.UNREAL)
    if told or _is_aside(act):
        return False
    if scene.scope.fighting and act.action in _IN_A_FIGHT and not act.guessed:
        return False  # the network cannot see the fight that makes it likely
    spoken = act.action in SPEECH or not clause.lead.subject
    if spoken and scene.of_kind(*BEINGS):
        return False  # who is listening says more than the words do
    return not _is_plain(act) and not _is_opaque(act)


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


def _is_plain(act: Act) -> bool:
    """Whether a firm pattern accounts for nearly every word, as in "I put my hands up"."""
    line = act.clause.line or act.tokens
    if not act.clause.lead.subject and (act.clause.asked or hails(act)):
        return False  # it may be put to someone
    if not act.clause.lead.subject and len(line) <= TERSE:
        return True
    if act.guessed or act.vague or act.action is Action.NONE or act.entry is None:
        return False
    after = [token for token in line if token.start > act.clause.core[0].start]
    said = [token for token in after if token.tag in (Tag.WORD, Tag.PREPOSITION)]
    slots = [part for part in act.entry.pattern.split() if part not in "*$"]
    return len(said) <= len(slots) + SPARE


def _as(action: Action, act: Act, line: str, scene: Scene) -> Act:
    """The clause read as another action, in the verb's own sense for it if it has one."""
    first, *rest = act.clause.core
    frames = frames_of(act.verb, rest) if act.verb in lexicon().verbs else []
    sense = next((f.entry.sense for f in frames if f.entry.action is action), None)
    sense = sense or _USUAL_SENSE.get(action) or Sense(action.value)
    if act.action in SPEECH and action in SPEECH:
        other = Act(act.reading, act.clause, act.tokens, act.verb, act.phrases)
        other.update(action=action, sense=sense)
        return other
    other = framed(act.clause, plain(action, sense), act.verb or first.word, rest, line, scene)
    other.tokens = act.tokens
    return other
