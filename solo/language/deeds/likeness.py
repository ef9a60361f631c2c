"""How alike an act and an author's phrase are, their objects aside."""

from functools import lru_cache

from solo.engine.reading import Action, Kind, Sense
from solo.language.act import ATTACKS, SPEECH, Act
from solo.language.deeds.jobs import jobs_of, kindred
from solo.language.deeds.lookalikes import MOTION
from solo.language.deeds.shortfalls import ATHLETIC
from solo.language.grammar.mood import Mood
from solo.language.lexicon import lexicon
from solo.language.phrasebook import root
from solo.language.scene import BEINGS
from solo.language.tokens import bases

# Senses too broad to say that two verbs mean the same.
BROAD = (Sense.GESTURE, Sense.USE, Sense.TOUCH, Sense.UNKNOWN, Sense.CHATTER)
_CONTRARY = [
    {Sense.BURN, Sense.DOUSE},
    {Sense.OPEN, Sense.CLOSE},
    {Sense.EQUIP, Sense.STOW},
    {Sense.TAKE, Sense.PICK_LOCK},
]
_WORKINGS = (Sense.PULL, Sense.PUSH, Sense.TURN, Sense.OPEN, Sense.UNLOCK, Sense.TIE, Sense.CONSUME)
UPKEEP = frozenset({"jog", "wash", "shine", "oil", "write", "caress", "record"})
_MEDDLING = UPKEEP | {"block", "mend", "lift", "sabotage", "stop"}
_OPERATING = ("wind", "haul", "start", "work", "fiddle", "key", "phone", "beat", "board", "sound")
_UNMAKING = ("loosen", "remove", "cut", "block", "sabotage")
_SAME_JOB = 2.25  # a likeness between that of near senses and that of the same verb


def likeness(act: Act, wanted: Act, same_way: bool) -> float:
    mine, theirs = act.reading, wanted.reading
    kinship = _kinship(act.verb, mine.action, mine.sense, wanted.verb, theirs.action, theirs.sense)
    by_job = _SAME_JOB if does_its_job(act, wanted) else 0
    if act.sense is Sense.SEARCH and wanted.sense is Sense.OPEN and _looks_inside(act):
        kinship = 1.5
    if not kinship and (_gets_at(act, wanted) or _undoes(act, wanted)):
        kinship = 1.25
    if not kinship and act.action is Action.PERSUADE and wanted.sense is Sense.TELL:
        # A plea or a threat still tells what it tells.
        kinship = 2 if mine.topic and theirs.topic else kinship
    if kinship is None and "fiddle" in jobs_of(act):
        kinship = 0
    if not (kinship is not None or by_job) or _is_another_act(act, wanted):
        return 0
    if kinship or by_job:
        return max(kinship or 0, by_job) + 0.25 * bool(by_job)
    words = lexicon()
    for general, other in ((act, wanted), (wanted, act)):
        is_general = general.sense is Sense.USE and general.verb in words.sets["general_verbs"]
        is_general = is_general and not (general is wanted and general.verb == "trigger")
        is_general = is_general or (general is act and "fiddle" in jobs_of(act))
        if is_general and other.phrases and (general is act or _is_a_use(act, wanted)):
            applied = any(each.reading.tool or each.reading.missing_tool for each in (act, wanted))
            worked = other.action in (Action.USE, Action.NONE) and other.sense is not Sense.GESTURE
            worked = worked and "being" not in other.clause.words[0].classes  # a form of address
            applied = applied and (worked or other.action is not Action.NONE)
            worked = worked or (other.sense is Sense.PICK_LOCK and "fiddle" in jobs_of(act))
            beings = [p for p in general.phrases if p.is_a("being") and not p.owned]
            if other.action in (Action.GIVE, *SPEECH) and not beings:
                continue  # a key tried in a door is handed to nobody
            if other.action in SPEECH and general.reading.tool:
                continue
            if worked or (applied and other.action not in (Action.TAKE, Action.STUDY)):
                return 1
    moving = all(each.action in MOTION or each.sense in ATHLETIC for each in (act, wanted))
    if moving and same_way:
        return 1.5
    # A password needs no verb.
    spoken = wanted.verb in words.sets["says"] and act.sense is Sense.UNKNOWN
    return (
        1
        if spoken and bases(wanted.reading.topic) == tuple(t.base for t in act.clause.words)
        else 0
    )


@lru_cache(maxsize=8192)
def _kinship(
    verb: str, action: Action, sense: Sense, its_verb: str, its_action: Action, its_sense: Sense
) -> float | None:
    """How alike two acts are by their verbs: 0 if only their objects can tell, None if unlike."""
    same_verb = bool(verb) and root(verb) in kindred(its_verb)
    exact = 0.5 * (verb == its_verb)
    if verb in lexicon().sets["light"] and (action in MOTION) != (its_action in MOTION):
        same_verb = False  # "put some distance" and "put my hand in"
    if {sense, its_sense} in _CONTRARY:
        return None
    if sense is its_sense and (same_verb or sense not in BROAD):
        return 3 + same_verb + exact
    if same_verb and (sense in BROAD or its_sense in BROAD or action is its_action):
        return 2.5 + exact
    if (sense, its_sense) in lexicon().near_senses or sense is its_sense is Sense.TOUCH:
        return 2
    general = not lexicon().sets["general_verbs"].isdisjoint((verb, its_verb))
    moving = action in MOTION or sense in ATHLETIC
    return 0 if general or moving or sense is Sense.UNKNOWN else None


def does_its_job(act: Act, wanted: Act) -> bool:
    """Whether another verb does the same. Looks, talk and blows only reach their like so."""
    if jobs_of(act).isdisjoint(jobs_of(wanted)) or act.clause.lead.mood is not Mood.ACT:
        return False
    lying = act.reading.target is not None and act.reading.target.kind is Kind.ITEM
    if lying and act.action is Action.TAKE and wanted.action is Action.USE:
        return False  # to pick a lamp up is not to raise it
    if wanted.action is Action.PERSUADE and act.verb == "hold" and act.action not in SPEECH:
        return False  # to hold still, or to hold out a flask, is to hold nobody at gunpoint
    if act.action in ATTACKS and act.reading.target and act.reading.target.kind is Kind.FOE:
        return wanted.action in ATTACKS or act.verb == wanted.verb
    return act.sense not in (Sense.EXAMINE, Sense.LOOK, Sense.ASK) or act.action is wanted.action


def _looks_inside(act: Act) -> bool:
    return "rummage" in jobs_of(act) or any(p.after("in", "inside") for p in act.phrases)


def _gets_at(act: Act, wanted: Act) -> bool:
    """Papers are taken up to be read, and a thing is opened or dug into to be searched."""
    target = act.reading.target
    if target is None or target.kind is not Kind.THING:
        return False
    if (
        act.sense in (Sense.TAKE, Sense.EQUIP, Sense.OPEN, Sense.HEAVE)
        and wanted.sense is Sense.READ
    ):
        return act.names("document")
    opens = act.sense in (Sense.OPEN, Sense.DIG) or (
        act.sense is Sense.CUT and "open" in jobs_of(act)
    )
    return opens and wanted.sense is Sense.SEARCH


def _undoes(act: Act, wanted: Act) -> bool:
    """A device is disabled by unpicking or wedging it, and a pin knocked out is pulled."""
    unmakes = act.verb.startswith(("un", "dis")) or not jobs_of(act).isdisjoint(_UNMAKING)
    if wanted.sense in (Sense.TAKE, Sense.PULL) and act.action is Action.EXERT:
        return "remove" in jobs_of(act) and not wanted.names("being")
    return wanted.sense is Sense.DISABLE and unmakes and act.clause.lead.mood is Mood.ACT


def _is_a_use(act: Act, wanted: Act) -> bool:
    """Whether the act is one way to "use" the thing: working it, or doing something with it."""
    reading, jobs = act.reading, jobs_of(act)
    if reading.tool and reading.tool in (wanted.reading.tool, wanted.reading.target):
        blow = act.action in ATTACKS and reading.target and reading.target.kind in BEINGS
        laid = act.sense in (Sense.PUT, Sense.TOUCH) and not wanted.phrases[1:]
        laid = laid or act.sense is Sense.SHOW
        return wanted.names("weapon") if blow else not laid
    if act.sense is Sense.BURN:
        return act.names("light")
    if act.sense is Sense.READ:
        return any(token.base == "scroll" for token in act.clause.core)
    if act.sense in (Sense.USE, Sense.UNKNOWN):
        joined = sum(phrase.is_a("thing") for phrase in act.phrases) > 1
        if reading.target and reading.target.kind is Kind.THING and not joined:
            return not jobs.isdisjoint(_OPERATING)  # to oil a windlass is not to work it
        return jobs.isdisjoint(_MEDDLING) and not any(p.idiom for p in act.phrases)
    return act.sense in _WORKINGS and not (act.sense is Sense.TIE and act.names("mechanism"))


def _is_another_act(act: Act, wanted: Act) -> bool:
    """Near senses that still differ: asking is not telling, nor is a blow an arrest."""
    if {act.sense, wanted.sense} in _CONTRARY:
        return True
    if "douse" in jobs_of(act) - jobs_of(wanted) and wanted.sense is Sense.BURN:
        return True
    if act.action is Action.DROP and jobs_of(act).isdisjoint(jobs_of(wanted)):
        # To let a thing fall is not to hang it, to put it back or to put it up.
        raised = any(token.word == "up" for token in wanted.clause.core)
        placed = wanted.sense is Sense.PUT or not jobs_of(wanted).isdisjoint({"fasten", "restore"})
        return raised or (placed and act.sense is Sense.DROP)
    if wanted.sense is Sense.SUBDUE and wanted.verb in lexicon().sets["arrests"]:
        return act.verb not in lexicon().sets["arrests"]
    told = {act.sense, wanted.sense} == {Sense.ASK, Sense.TELL}
    return told and bool(wanted.reading.topic) and wanted.verb not in lexicon().sets["says"]
